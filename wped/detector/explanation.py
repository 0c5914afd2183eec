"""Explanations: why each mention has its entity, and why other names are not in the reply.

The stages record nothing for this. A spotting or coreference rule is reported for a mention if the
mention is different when those stages run without the rule.
"""

import re
from bisect import bisect_right
from collections.abc import Callable, Iterable, Iterator
from math import log
from operator import attrgetter, itemgetter

from msgspec import Struct

from wped.detector.coreference.clusters import MentionCluster
from wped.detector.document import Document
from wped.detector.gazetteer.overlay import GazetteerLexicon
from wped.detector.lexicon.lexicon import Lexicon, Role
from wped.detector.linking.context import ContextLinker
from wped.detector.linking.linker import Link, Linker, Ranking, Section
from wped.detector.linking.listed_names import LISTED_RULES, MIN_SCORE, explain_listed_choice
from wped.detector.records import DetectRequest, Entity, Explanation, Rejection
from wped.detector.spotting.spans import MentionSpan
from wped.text.segmentation import Span
from wped.text.unicode import CAPITALS

_CAPITALISED_WORD = re.compile(rf"(?<![\w'])[{CAPITALS}]\w+")
_ROLE_REASONS = {Role.TITLE: "title", Role.CALENDAR: "calendar_word", Role.LEGAL_FORM: "legal_form"}

type Features = dict[str, float]
# What the later stages read of a mention: its cluster's name, type hint and candidates.
type _Outcome = tuple[str, str | None, list[int]]


class Trace(Struct, frozen=True):
    """The stages' outputs for one request. `links` includes those with too low a score."""

    request: DetectRequest
    document: Document
    spans: list[MentionSpan]
    clusters: list[MentionCluster]
    linker: Linker
    sections: list[Section]
    links: list[Link]


class Explainer:
    """`find_clusters_without(rule)` returns the clusters found with one of `rules` disabled."""

    def __init__(
        self,
        lexicon: Lexicon,
        trace: Trace,
        rules: Iterable[str],
        find_clusters_without: Callable[[str], list[MentionCluster]],
    ) -> None:
        self._lexicon, self._trace = lexicon, trace
        outcomes = _collect_outcomes(trace.clusters)
        # By a span's offsets: the rules that affect it, or the rule without which it would exist.
        self._rules: dict[Span, list[str]] = {}
        self._suppressed: dict[Span, str] = {}
        for rule in rules:
            ablated = _collect_outcomes(find_clusters_without(rule))
            for offsets, outcome in outcomes.items():
                if ablated.get(offsets) != outcome:
                    self._rules.setdefault(offsets, []).append(rule)
            for offsets in sorted(ablated.keys() - outcomes.keys()):
                self._suppressed.setdefault(offsets, rule)

    def explain_mentions(self, entities: list[Entity]) -> None:
        """Set the `explanation` of each mention."""
        trace, by_start = self._trace, {}
        for link, features in zip(trace.links, self._compute_features(), strict=True):
            rounded = ((name, round(value, 3)) for name, value in features.items())
            ranked = sorted(filter(itemgetter(1), rounded), key=lambda item: -abs(item[1]))
            link_rules = (*link.ranking.rules, *filter(None, [link.rule]))
            for span in link.cluster.spans:
                rules = (*self._rules.get((span.start, span.end), ()), *link_rules)
                by_start[self._get_original_span(span)[0]] = Explanation(dict(ranked), rules)
        for entity in entities:
            for mention in entity.mentions:
                mention.explanation = by_start[mention.start]

    def _compute_features(self) -> Iterator[Features]:
        """Yield the contributions for each link. A link that a rule set has none."""
        trace, linker = self._trace, self._trace.linker
        ranked = [link for link in trace.links if link.entry_id is None or not link.rule]
        chosen = {span.start: link.entry_id for link in ranked for span in link.cluster.spans}
        by_start: dict[int, Features] = {}
        if isinstance(linker, ContextLinker):
            for section in trace.sections:
                entry_ids = [self._get_choice(cluster, chosen) for cluster in section.clusters]
                choices = linker.explain_choices(trace.document, section, entry_ids)
                for cluster, features in zip(section.clusters, choices, strict=True):
                    by_start |= dict.fromkeys((span.start for span in cluster.spans), features)
        for link in trace.links:
            if link.entry_id is not None and link.rule:
                yield {}
            elif not LISTED_RULES.isdisjoint(link.ranking.rules):
                yield explain_listed_choice(link)
            elif isinstance(linker, ContextLinker):
                yield by_start[link.cluster.spans[0].start]
            else:
                yield _explain_baseline(trace.request.strategy, link.ranking)

    def _get_choice(self, cluster: MentionCluster, chosen: dict[int, int | None]) -> int | None:
        """Return the cluster's entry, or None if the linker did not rank it."""
        entry_id = next((chosen[s.start] for s in cluster.spans if s.start in chosen), None)
        return entry_id if entry_id is not None and entry_id < self._lexicon.index.size else None

    def list_rejections(self, kept: list[Entity]) -> list[Rejection]:
        """Return the disjoint spans that are not mentions of `kept`, in order."""
        original = self._trace.document.original
        taken = sorted((m.start, m.end) for entity in kept for m in entity.mentions)
        rejections = []
        for (start, end), reason in self._generate_rejections():
            index = bisect_right(taken, start, key=itemgetter(1))
            if index == len(taken) or end <= taken[index][0]:
                taken.insert(index, (start, end))
                rejections.append(Rejection(original[start:end], start, end, reason))
        return sorted(rejections, key=attrgetter("start"))

    def _generate_rejections(self) -> Iterator[tuple[Span, str]]:
        """Yield possible names by original offsets. For a span, the first reason is the cause."""
        trace, lexicon = self._trace, self._lexicon
        text, to_original = trace.document.flat_text, trace.document.normalized.get_original_span
        is_given = trace.request.spans is not None
        for link in trace.links:
            if not (link.score or is_given):
                reason = link.rule or "no_candidate"
            else:
                reason = "min_score" if link.score < (trace.request.min_score or 0) else "types"
            yield from ((self._get_original_span(span), reason) for span in link.cluster.spans)
        if is_given:
            return
        for cluster in trace.clusters:
            yield from ((self._get_original_span(span), "apply_votes") for span in cluster.spans)
        if isinstance(lexicon, GazetteerLexicon):
            for match in lexicon.index.matcher.find_matches(text):
                if match.is_blocked:
                    yield to_original(match.start, match.end), "blocked"
        for span in trace.spans:
            reason = self._suppressed.get((span.start, span.end), "common_word")
            yield self._get_original_span(span), reason
        for word in _CAPITALISED_WORD.finditer(text):
            statistics = lexicon.words[word[0]]
            if statistics.role in _ROLE_REASONS:
                yield to_original(*word.span()), _ROLE_REASONS[statistics.role]
            elif statistics.role is Role.NAME:
                reason = "common_word" if statistics.is_often_lower else "not_spotted"
                yield to_original(*word.span()), self._suppressed.get(word.span(), reason)

    def _get_original_span(self, span: MentionSpan) -> Span:
        if given := span.given_span:
            return given.start, given.end
        return self._trace.document.normalized.get_original_span(span.start, span.end)


def _collect_outcomes(clusters: Iterable[MentionCluster]) -> dict[Span, _Outcome]:
    outcomes: dict[Span, _Outcome] = {}
    for cluster in clusters:
        outcome = cluster.form.text, cluster.type_hint, [s.entry for s in cluster.form.senses]
        outcomes |= dict.fromkeys(((span.start, span.end) for span in cluster.spans), outcome)
    return outcomes


def _explain_baseline(strategy: str, ranking: Ranking) -> Features:
    """A baseline has one feature, which is named after it."""
    scores = sorted((max(score, MIN_SCORE) for score in ranking.scores), reverse=True)
    return {strategy: log(scores[0] / scores[1])} if len(scores) > 1 else {}
