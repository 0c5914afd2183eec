"""Ranking a watch list's entity against the other senses of its name.

The list sets the prior odds, whatever the corpus's links say. The text's evidence for another
sense is the factor by which the linker's odds for it exceed those for the name on its own.
"""

from collections.abc import Iterator
from math import log

from msgspec.structs import replace

from wped.detector.cache import cache_method
from wped.detector.coreference.clusters import MentionCluster
from wped.detector.document import prepare_document
from wped.detector.gazetteer.overlay import get_listed_entry_id
from wped.detector.lexicon.lexicon import Lexicon, SurfaceForm
from wped.detector.linking.linker import Link, Linker, Ranking, Section
from wped.detector.records import ORGANIZATION, PERSON
from wped.detector.spotting.spans import MentionSpan

# The least odds of the listed entity against all other senses together, before the text is read.
# Above 4, context rarely overrules a wrong entity; below it, a correct one is lost more often.
PRIOR_ODDS = 4.0
# Scores have three decimals, so a smaller one is indistinguishable from zero.
MIN_SCORE = 0.001
OWN = ("own",)
LISTED_RULES = frozenset(["prefer_listed_name", "yield_to_context"])


class ListedNameRanker:
    def __init__(self, lexicon: Lexicon, context_linker: Linker) -> None:
        self._lexicon, self._context_linker = lexicon, context_linker
        self._baselines = cache_method(self._rank_without_context)

    def rerank_candidates(
        self, section: Section, rankings: list[Ranking], linker: Linker
    ) -> list[Ranking]:
        """Return `rankings`, which `linker` gave, with the listed entities among the candidates."""
        reranked = []
        for cluster, ranking in zip(section.clusters, rankings, strict=True):
            entry_id = get_listed_entry_id(cluster.form)
            if entry_id is None or cluster.form.is_in_gazetteer:
                reranked.append(ranking)
            elif self._contradicts_type_hint(cluster, entry_id):
                reranked.append(_exclude_entry(ranking, entry_id))
            else:
                has_context = linker is self._context_linker
                baseline = self._baselines[cluster.form] if has_context else ranking
                reranked.append(_prefer_entry(ranking, baseline, entry_id))
        return reranked

    def _contradicts_type_hint(self, cluster: MentionCluster, entry_id: int) -> bool:
        """Return True for a company after "Mr.", or a person before "Inc."."""
        entry, hint = self._lexicon.entries[entry_id], cluster.type_hint
        if hint == ORGANIZATION:
            return entry.types[:1] == (PERSON,)
        if hint != PERSON or self._lexicon.may_have_type(entry_id, PERSON):
            return False
        return bool(entry.types) or len(cluster.form.words) == 1

    def _rank_without_context(self, form: SurfaceForm) -> Ranking:
        document = prepare_document(form.text)
        cluster = MentionCluster(form, (MentionSpan(0, len(document.text) - 2, form),))
        section = Section(0, len(document.text), [cluster])
        return self._context_linker.rank_candidates(document, section, False)[0]


def finish_listed_link(link: Link) -> Link:
    """Link a reranked name even below the threshold, and set the source of a listed entity."""
    ranking = link.ranking
    if link.entry_id is None and not LISTED_RULES.isdisjoint(ranking.rules):
        score = max(ranking.scores)
        link = Link(link.cluster, ranking.entry_ids[ranking.scores.index(score)], score, ranking)
    is_listed = link.entry_id is not None and link.entry_id == get_listed_entry_id(
        link.cluster.form
    )
    return replace(link, sources=OWN) if is_listed else link


def explain_listed_choice(link: Link) -> dict[str, float]:
    """Split the log-odds between the listed entity and its best rival, for the one chosen."""
    listed, *rivals = (max(score, MIN_SCORE) for score in link.ranking.scores)
    sign = 1 if link.entry_id == link.ranking.entry_ids[0] else -1
    context = log(listed / max(rivals) / PRIOR_ODDS) if rivals else 0
    return {"watch_list": sign * log(PRIOR_ODDS), "context": sign * context}


def _get_scores(ranking: Ranking) -> dict[int, float]:
    return dict(zip(ranking.entry_ids, ranking.scores, strict=True))


def _exclude_entry(ranking: Ranking, entry_id: int) -> Ranking:
    scores = _get_scores(ranking)
    nil_score = ranking.nil_score + scores.pop(entry_id, 0)
    rules = (*ranking.rules, "yield_to_type_hint")
    return Ranking(list(scores), list(scores.values()), nil_score if scores else 1.0, rules)


def _prefer_entry(ranking: Ranking, baseline: Ranking, entry_id: int) -> Ranking:
    odds = {entry_id: PRIOR_ODDS, **dict(_compute_rival_odds(ranking, baseline, entry_id))}
    total = sum(odds.values())
    scores = [round(value / total, 3) for value in odds.values()]
    rule = "prefer_listed_name" if max(scores) == scores[0] else "yield_to_context"
    return Ranking(list(odds), scores, 0.0, (*ranking.rules, rule))


def _compute_rival_odds(
    ranking: Ranking, baseline: Ranking, entry_id: int
) -> Iterator[tuple[int, float]]:
    """Yield the other senses' odds. Without evidence they sum to 1, or to the corpus's if less.

    NIL stands for a listed entity that the linker did not rank, such as one without a page.
    """
    scores, priors = _get_scores(ranking), _get_scores(baseline)
    score, prior = scores.pop(entry_id, ranking.nil_score), priors.pop(entry_id, baseline.nil_score)
    listed_gain = max(score, MIN_SCORE) / max(prior, MIN_SCORE)
    rival_total = max(sum(priors.values()), prior, MIN_SCORE)
    for rival_id, rival_score in scores.items():
        yield rival_id, rival_score / rival_total / listed_gain
