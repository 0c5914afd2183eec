"""Joining two spellings of one name: "Borg-Warner" and "Borg Warner"."""

from collections.abc import Collection

from wped.detector.coreference.clusters import ClusterBuilder
from wped.detector.thresholds import COREFERENCE
from wped.lang.language import Language
from wped.text.unicode import strip_accents


def _fold_spelling(text: str, language: Language) -> str:
    plain = strip_accents(text) if language.drops_accents else text
    return plain.lower().replace(" ", "").replace("-", "").replace(".", "")


def join_variants(
    clusters: list[ClusterBuilder], spellings: Collection[str], language: Language
) -> None:
    """Move the spans of each unknown name to a cluster that has it in another spelling."""
    # Few texts have variants, so test all `spellings` in one call.
    if len(set(_fold_spelling("\n".join(spellings), language).split("\n"))) >= len(spellings):
        return

    def build_key(text: str) -> tuple[str, bool]:
        folded = _fold_spelling(text, language)
        return folded, text.isupper() and len(folded) <= COREFERENCE.max_acronym_chars

    by_key: dict[tuple[str, bool], ClusterBuilder] = {}
    for cluster in sorted(clusters, key=lambda each: not each.form.senses):
        form, spans, target = cluster.form, cluster.spans, cluster
        if not (form.senses or form.inferred_senses) and build_key(form.text) in by_key:
            target = by_key[build_key(form.text)]
            target.spans += spans
            target.type_hint = target.type_hint or cluster.type_hint
            cluster.spans = []
        for span in spans:
            by_key.setdefault(build_key(span.form.text), target)
