"""The two strategies of Iacobelli and others (2010): popularity and proximity."""

from collections.abc import Iterable
from itertools import islice
from operator import itemgetter

import numpy as np

from wped.detector.cache import cache_method
from wped.detector.document import Document
from wped.detector.lexicon.lexicon import Lexicon, SurfaceForm
from wped.detector.linking.candidates import generate_plausible_candidates
from wped.detector.linking.linker import NO_CANDIDATES, Ranking, Section
from wped.detector.records import PERSON
from wped.detector.thresholds import LINKING


def _is_linkable(form: SurfaceForm) -> bool:
    """Return False for what has a page but is no entity: common words, concepts, given names."""
    entry, min_probability = form.top_entry, LINKING.min_link_probability
    if entry is None or entry.is_concept:
        return False
    if len(form.words) > 1 or (entry.name == form.text and entry.types):
        return form.link_probability >= min_probability / 2
    if form.is_given_name and form.root_type == PERSON and entry.name.startswith(form.text + " "):
        return False
    is_ambiguous = form.is_given_name or form.is_common
    return form.link_probability >= min_probability * (3 if is_ambiguous else 1)


def _build_ranking(scored: Iterable[tuple[int, float]]) -> Ranking:
    ranked = sorted(scored, key=itemgetter(1), reverse=True)
    return Ranking(*zip(*ranked, strict=True)) if ranked else NO_CANDIDATES  # type: ignore[arg-type]


class PopularityLinker:
    """Ranks plausible candidates by their share of the in-links."""

    link_threshold, resolves_metonymy = 0.0, False

    def __init__(self, lexicon: Lexicon) -> None:
        self._lexicon = lexicon
        self._rankings = cache_method(self._rank_by_inlinks)

    def _rank_by_inlinks(self, form: SurfaceForm) -> tuple[Ranking, bool]:
        entry_ids = generate_plausible_candidates(form)
        if len(entry_ids) == 1:
            return Ranking(tuple(entry_ids), (1.0,)), _is_linkable(form)
        inlinks = {each: self._lexicon.entries[each].inlinks + 1 for each in entry_ids}
        total = sum(inlinks.values())
        scored = ((each, round(count / total, 3)) for each, count in inlinks.items())
        return _build_ranking(scored), _is_linkable(form)

    def rank_candidates(
        self, document: Document, section: Section, must_link: bool
    ) -> list[Ranking]:
        rankings, may_have_type = [], self._lexicon.may_have_type
        for cluster in section.clusters:
            ranking, is_linkable = self._rankings[cluster.form]
            if cluster.form.is_in_gazetteer or not (is_linkable or must_link):
                ranking = NO_CANDIDATES
            elif (hint := cluster.type_hint) and len(cluster.form.words) == 1:
                scored = zip(ranking.entry_ids, ranking.scores, strict=True)
                ranking = _build_ranking(each for each in scored if may_have_type(each[0], hint))
            rankings.append(ranking)
        return rankings


class ProximityLinker(PopularityLinker):
    """Ranks candidates by their proximity to the other clusters' most popular candidates.

    The proximity of A to B is A's links to B over all of A's links, and both directions are
    summed. With no such link, popularity decides.
    """

    def rank_candidates(
        self, document: Document, section: Section, must_link: bool
    ) -> list[Ranking]:
        rankings, index = super().rank_candidates(document, section, must_link), self._lexicon.index
        if all(len(ranking.entry_ids) < 2 for ranking in rankings):
            return rankings
        pairs = [(i, each) for i, ranking in enumerate(rankings) for each in ranking.entry_ids]
        cluster_indexes, entry_ids = np.array(pairs, np.int32).T
        is_top = np.diff(cluster_indexes, prepend=-1) > 0
        outlinks = np.maximum(index.outlinks[entry_ids], 1)
        proximities = np.zeros(len(pairs))
        for row, (cluster_index, entry_id) in enumerate(pairs):
            start, end = index.link_starts[entry_id : entry_id + 2]
            if start == end:
                continue
            offsets = index.link_sources[start:end].searchsorted(entry_ids)
            links = start + np.minimum(offsets, end - start - 1)
            is_source = index.link_sources[links] == entry_ids
            is_source &= cluster_indexes != cluster_index
            incoming = is_source * index.link_counts[links] / outlinks
            proximities[row] += incoming @ is_top
            if is_top[row]:
                proximities += incoming
        remaining = iter(proximities.tolist())
        for position, ranking in enumerate(rankings):
            values = list(islice(remaining, len(ranking.entry_ids)))
            if total := sum(values):
                scores = (round(value / total, 3) for value in values)
                rankings[position] = _build_ranking(zip(ranking.entry_ids, scores, strict=True))
        return rankings
