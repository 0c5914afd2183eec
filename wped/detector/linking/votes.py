"""Applying a recogniser's labels to the links of the spans that it found."""

from msgspec.structs import replace

from wped.detector.classification.labels import FULL_NAME_WEIGHT
from wped.detector.lexicon.lexicon import Lexicon
from wped.detector.linking.linker import Link
from wped.detector.records import ORGANIZATION, PERSON, PLACE, ROOT_TYPES, TEAM
from wped.detector.spotting.spans import WIKIPEDIA, MentionSpan
from wped.detector.thresholds import LINKING

# A label weighs more with a type hint, and MISC weighs less.
_TYPE_HINT_WEIGHT, _UNTYPED_WEIGHT = 2, 0.5
Types = tuple[str, ...]


def apply_votes(lexicon: Lexicon, links: list[Link]) -> list[Link]:
    """Set `ner_types` and `sources`, and undo the weak links that a confident label contradicts."""
    return [_apply_labels(lexicon, link) for link in links]


def _apply_labels(lexicon: Lexicon, link: Link) -> Link:
    cluster, form = link.cluster, link.cluster.form
    if not (spans := [span for span in cluster.spans if span.sources is not WIKIPEDIA]):
        # A type inferred from the words alone is usually wrong if the recogniser saw no name.
        is_supported = cluster.type_hint or form.root_type == PERSON
        return link if is_supported else replace(link, ner_types=())
    types = _count_votes(spans)
    if (
        link.entry_id is not None
        and link.score < LINKING.firm_link_score
        and not form.is_in_gazetteer
        and any(span.is_ner_confident for span in spans)
        and _are_conflicting(types, lexicon.entries[link.entry_id].types)
    ):
        # The linked entry is ruled out, so its probability joins that of NIL.
        nil_score = min(link.ranking.nil_score + link.score, 1)
        score = round(LINKING.recognised_name_score * nil_score, 3)
        link = Link(cluster, None, score, link.ranking, "apply_votes")
    is_spotted = any(span.sources[:1] == WIKIPEDIA for span in cluster.spans)
    sources = link.sources if is_spotted or link.entry_id is not None else ()
    return replace(link, ner_types=types, sources=(*sources, spans[0].sources[-1]))


def _count_votes(spans: list[MentionSpan]) -> Types:
    votes: dict[Types, float] = {}
    for span in spans:
        types = (span.type_hint,) if span.type_hint else span.ner_types
        weight = _TYPE_HINT_WEIGHT if span.type_hint else 1 if types else _UNTYPED_WEIGHT
        if len(span.form.words) > 1:
            weight *= FULL_NAME_WEIGHT
        votes[types] = votes.get(types, 0) + weight
    return max(votes, key=votes.__getitem__)


def _are_conflicting(label: Types, page: Types) -> bool:
    """A city and its team do not conflict, in either direction: one stands for the other."""
    if not label or not page or (label[0], page[0]) == (ORGANIZATION, PLACE):
        return False
    is_team = label[0] == PLACE and TEAM in page
    return not is_team and label[0] in ROOT_TYPES and label[0] != page[0]
