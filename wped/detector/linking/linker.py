"""The `Linker` protocol, which the strategies implement, and the records of the linking stages."""

from bisect import bisect_right
from collections.abc import Sequence
from typing import Protocol

from msgspec import Struct
from msgspec.structs import replace

from wped.detector.coreference.clusters import MentionCluster
from wped.detector.document import Document
from wped.detector.spotting.spans import WIKIPEDIA, MentionSpan
from wped.detector.thresholds import LINKING


class Section(Struct, frozen=True):
    """The clusters that are linked together, with `Document.text[start:end]` as their context."""

    start: int
    end: int
    clusters: list[MentionCluster]


class Ranking(Struct, frozen=True, gc=False):
    """A cluster's candidates and their probabilities, unsorted. `rules` have adjusted them."""

    entry_ids: Sequence[int]
    scores: Sequence[float]
    nil_score: float = 0.0
    rules: tuple[str, ...] = ()


NO_CANDIDATES = Ranking((), (), 1.0)


class Link(Struct, frozen=True, gc=False):
    """A cluster and its entry, if any. With `score` 0 it is not a name, and `rule` says why."""

    cluster: MentionCluster
    entry_id: int | None
    score: float
    ranking: Ranking = NO_CANDIDATES
    rule: str | None = None  # the rule that set `score`, if `ranking` did not
    sources: tuple[str, ...] = WIKIPEDIA
    ner_types: tuple[str, ...] | None = None  # None defers to the type inferred from the words


class Linker(Protocol):
    link_threshold: float  # a cluster whose best candidate scores less is unlinked
    resolves_metonymy: bool

    def rank_candidates(
        self, document: Document, section: Section, must_link: bool
    ) -> list[Ranking]:
        """Return a ranking for each of `section.clusters`. With `must_link`, each is a name."""


def split_sections(document: Document, clusters: list[MentionCluster]) -> list[Section]:
    """Divide a long text evenly. A cluster is split where a later section repeats its full name."""
    clusters = [part for cluster in clusters for part in _split_given_spans(cluster)]
    length = len(document.text)
    count = -(-length // LINKING.section_chars)
    if count == 1:
        return [Section(0, length, clusters)]
    size = -(-length // count)
    sections = [Section(index * size, (index + 1) * size, []) for index in range(count)]
    for cluster in clusters:
        full_name = cluster.spans[0].form.text
        indexes = sorted({s.start // size for s in cluster.spans if s.form.text == full_name})
        parts: dict[int, list[MentionSpan]] = {index: [] for index in indexes}
        for span in cluster.spans:
            parts[indexes[max(bisect_right(indexes, span.start // size) - 1, 0)]].append(span)
        for index, spans in parts.items():
            sections[index].clusters.append(replace(cluster, spans=tuple(spans)))
    return sections


def _split_given_spans(cluster: MentionCluster) -> Sequence[MentionCluster]:
    """Link each given span of an ambiguous name by its own context: "a French word, French wine".

    The first keeps the cluster's short forms, and the spans that the caller did not give.
    """
    form = cluster.form
    if not form.is_given_span or len(form.senses) < 2:
        return (cluster,)
    given = [span for span in cluster.spans if span.given_span and span.form.text == form.text]
    others = [span for span in cluster.spans if not span.given_span or span.form.text != form.text]
    groups = [(*given[:1], *others), *((span,) for span in given[1:])]
    return [replace(cluster, spans=spans) for spans in groups]
