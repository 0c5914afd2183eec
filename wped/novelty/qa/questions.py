"""The sentences that answer a factual question, and which of their answers are new."""

import math
import re
from bisect import bisect_left
from collections import Counter, defaultdict
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from itertools import chain
from typing import NamedTuple

from wped.novelty.analysis.report import AnalysedReport
from wped.novelty.qa.answers import Candidate, CandidateFinder, Question, find_terms
from wped.novelty.qa.model import AnswerModel
from wped.novelty.records import Answer, AnswerSentence
from wped.novelty.words import hash_word
from wped.text.segmentation import Span

# Log odds that a sentence answers the question. docs/questions.md defines the features.
_WEIGHTS = {"names": 3.4, "terms": 1.2, "fit": 1.7, "nearness": 1.5, "support": 2.3, "length": 1.3}
_BIAS = -7.5
# With a model: the score from the weights above, and the model's log odds.
_MODEL_WEIGHTS = {"rules": 2.52, "model": 0.26}
_MODEL_BIAS = -6.66
_TOKEN = re.compile(r"[^\W\d_]+")


class AnswerThresholds(NamedTuple):
    min_score: float = 0.2
    # Shares of the best sentence's score, and of its candidate's score.
    min_score_share: float = 0.5
    min_candidate_share: float = 0.6
    # Higher, because a role's holder is adjacent to it: "Judge Lee", not "Ray told the judge".
    min_role_share: float = 0.9
    # A report gives one answer, or several figures if they score this share of its best.
    max_figures_per_report: int = 2
    second_figure_share: float = 0.9
    # A name in a report's lead, or repeated, is partly credited to later sentences.
    lead_chars: int = 400
    earlier_name_weight: float = 0.5
    # The distance at which nearness is 0.5, and the weight of a name against another term.
    near_chars: int = 40
    name_weight: int = 2
    base_candidate_score: float = 0.2
    full_sentence_words: int = 15
    # The sentences that a model reads for one question, and the score that an answer then needs.
    min_model_input_score: float = 0.1
    model_sentences_per_report: int = 3
    max_model_sentences: int = 200
    min_model_score: float = 0.4


THRESHOLDS = AnswerThresholds()


class _Sentence(NamedTuple):
    report: int
    start: int
    end: int
    terms: set[str]


@dataclass(slots=True)
class _Match:
    """A sentence that shares terms with a question, and each phrase's nearness to them."""

    sentence: _Sentence
    features: dict[str, float]
    candidates: dict[Candidate, float] = field(default_factory=dict)
    best: Candidate | None = None
    model_features: dict[str, float] | None = None

    def score_candidate(self, candidate: Candidate) -> float:
        return candidate.fit * (THRESHOLDS.base_candidate_score + self.candidates[candidate])

    @property
    def score(self) -> float:
        bias, weights = (_MODEL_BIAS, _MODEL_WEIGHTS) if self.model_features else (_BIAS, _WEIGHTS)
        features = self.model_features or self.features
        log_odds = bias + sum(weights[name] * value for name, value in features.items())
        return (1 + math.tanh(log_odds / 2)) / 2


def answer_questions(
    questions: Sequence[Question],
    reports: Sequence[AnalysedReport],
    seen: Mapping[str, list[str]],
    model: AnswerModel | None = None,
) -> tuple[list[Answer], dict[str, list[str]]]:
    """Return the answers, and the updated entries of `seen`, which has digests by question."""
    index = _SentenceIndex(reports if questions else ())
    answers, updated = [], {}
    for question in questions:
        if not question.terms:
            answers.append(Answer(question.text, [], "It has no content word. Add its subject."))
            continue
        known = dict.fromkeys(seen.get(question.text, ()))
        matches = index.find_matches(question)
        if model:
            matches = _select_with_model(matches, question, reports, model)
        else:
            matches = _select_by_rule(matches, question)
        matches = _limit_per_report(matches, question)
        sentences = [index.build_answer(match, question, known) for match in matches]
        answers.append(Answer(question.text, sentences))
        updated[question.text] = list(known)
    return answers, updated


def _select_by_rule(matches: list[_Match], question: Question) -> list[_Match]:
    top = max(matches, key=lambda match: match.score, default=None)
    if top is None or top.score < THRESHOLDS.min_score:
        return []
    min_score = max(THRESHOLDS.min_score, THRESHOLDS.min_score_share * top.score)
    candidate_scores: defaultdict[str, float] = defaultdict(float)
    for match in matches:
        if best := match.best:
            candidate_scores[best.key] = max(
                candidate_scores[best.key], match.score_candidate(best)
            )
    share = THRESHOLDS.min_role_share if question.asks_role else THRESHOLDS.min_candidate_share
    min_candidate_score = share * top.score_candidate(top.best) if top.best else 0

    def has_weak_candidate(match: _Match) -> bool:
        """Return True if the candidate scores low in every sentence that has it."""
        if match.best is None or (question.is_numeric and match.best.fit == 1):
            return False
        return candidate_scores[match.best.key] < min_candidate_score

    def is_correction(match: _Match) -> bool:
        """Return True if only support separates `match` from the best, as in a correction."""
        own = ("names", "terms", "fit")
        return bool(match.best) and all(match.features[f] >= top.features[f] for f in own)

    accepted = (m for m in matches if m.score >= min_score or is_correction(m))
    return [match for match in accepted if not has_weak_candidate(match)]


def _select_with_model(
    matches: list[_Match], question: Question, reports: Sequence[AnalysedReport], model: AnswerModel
) -> list[_Match]:
    """Let `model` read the best sentences of each report, select their answers and rescore them."""
    counts: Counter[int] = Counter()
    shortlist = []
    for match in sorted(matches, key=lambda match: -match.score):
        counts[match.sentence.report] += 1
        is_top = counts[match.sentence.report] <= THRESHOLDS.model_sentences_per_report
        if is_top and match.score >= THRESHOLDS.min_model_input_score:
            shortlist.append(match)
    del shortlist[THRESHOLDS.max_model_sentences :]
    texts = [reports[m.sentence.report].body[m.sentence.start : m.sentence.end] for m in shortlist]
    spans = model.extract_answers(question.text, texts)
    for match, text, span in zip(shortlist, texts, spans, strict=True):
        start, end = match.sentence.start + span.start, match.sentence.start + span.end
        typed = [each for each in match.candidates if each.start < end and start < each.end]
        terms = find_terms(text[span.start : span.end], reports[match.sentence.report].lang)
        # A typed candidate's key equates the spellings of one answer.
        untyped = Candidate(start, end, " ".join(sorted(terms)), 0)
        match.best = max(typed, key=lambda each: each.fit, default=untyped)
        match.model_features = {"rules": match.score, "model": span.log_odds}
    top_score = max((match.score for match in shortlist), default=0)
    min_score = max(THRESHOLDS.min_model_score, THRESHOLDS.min_score_share * top_score)
    return [match for match in shortlist if match.score >= min_score]


def _limit_per_report(matches: list[_Match], question: Question) -> list[_Match]:
    """Keep each report's best match, and those with another figure that score almost as much."""
    kept: defaultdict[int, list[_Match]] = defaultdict(list)
    for match in sorted(matches, key=lambda match: -match.score):
        own = kept[match.sentence.report]
        if not own or (
            question.is_numeric
            and len(own) < THRESHOLDS.max_figures_per_report
            and match.score >= THRESHOLDS.second_figure_share * own[0].score
            and all(match.best and each.best and match.best.key != each.best.key for each in own)
        ):
            own.append(match)
    return sorted(chain.from_iterable(kept.values()), key=lambda match: match.sentence[:2])


class _SentenceIndex:
    """The reports' sentences, searchable by term."""

    def __init__(self, reports: Sequence[AnalysedReport]) -> None:
        self._reports = reports
        self._finders = [CandidateFinder(report) for report in reports]
        self._sentences = [
            _Sentence(report_index, start, end, find_terms(report.body[start:end], report.lang))
            for report_index, report in enumerate(reports)
            for start, end in report.sentences
        ]
        self._counts = Counter(word for sentence in self._sentences for word in sentence.terms)

    def _compute_coverage(self, expected: Sequence[str], found: set[str]) -> float:
        """Return the share of `expected` terms in `found`, weighted by IDF."""
        total = len(self._sentences)
        # A term that occurs in no sentence gets the minimum weight.
        weights = {
            word: 1 + math.log(total / (self._counts[word] or total)) / 2 for word in expected
        }
        return sum(weights[word] for word in expected if word in found) / sum(weights.values())

    def find_matches(self, question: Question) -> list[_Match]:
        """Score every sentence that has a term of the question and a phrase of the right type."""
        names = [word for word in question.terms if word in question.names] or question.terms
        others = [word for word in question.terms if word not in question.names] or question.terms
        named: defaultdict[int, Counter[str]] = defaultdict(Counter)
        matches = []
        for sentence in self._sentences:
            if sentence.terms.isdisjoint(question.terms):
                continue
            mentions = named[sentence.report]
            for name in sentence.terms & question.names:
                mentions[name] += 2 if sentence.start < THRESHOLDS.lead_chars else 1
            earlier = {name for name, count in mentions.items() if count > 1}
            carried = THRESHOLDS.earlier_name_weight * self._compute_coverage(names, earlier)
            features = {
                "names": max(self._compute_coverage(names, sentence.terms), carried),
                "terms": self._compute_coverage(others, sentence.terms),
                "length": min(1, len(sentence.terms) / THRESHOLDS.full_sentence_words),
            }
            match = _Match(sentence, features, self._score_nearness(sentence, question))
            on_subject = features["names"] > 0 or not question.names
            if on_subject and (match.candidates or question.answer_type == "other"):
                matches.append(match)
        _select_candidates(matches, question)
        # A sentence that shares only names needs another sentence with the same answer.
        keys = {m.best.key for m in matches if m.best and m.features["terms"]}
        if question.answer_type in (("name",) if keys else ("name", "place", "other")):
            return matches  # Its other terms may only describe the answer: "which film".
        return [m for m in matches if m.features["terms"] or (m.best and m.best.key in keys)]

    def _score_nearness(self, sentence: _Sentence, question: Question) -> dict[Candidate, float]:
        report, (_, start, end, _) = self._reports[sentence.report], sentence
        term_spans: defaultdict[str, list[Span]] = defaultdict(list)
        for token in _TOKEN.finditer(report.body, start, end):
            for term in find_terms(token[0], report.lang).intersection(question.terms):
                term_spans[term].append(token.span())
        weights = {t: THRESHOLDS.name_weight if t in question.names else 1 for t in question.terms}
        return {
            each: sum(
                weights[t] * _compute_nearness(report, each, s) for t, s in term_spans.items()
            )
            / sum(weights.values())
            for each in self._finders[sentence.report].find_candidates(start, end, question)
            if each.fit
        }

    def build_answer(
        self, match: _Match, question: Question, known: dict[str, None]
    ) -> AnswerSentence:
        """Return `match` as an answer, and add its keys to `known`."""
        (report_index, start, end, terms), best = match.sentence, match.best
        id, text = self._reports[report_index].id, self._reports[report_index].body
        # An untyped answer is keyed by its sentence's terms, and is new if most of them are.
        keys = [*map(hash_word, [best.key] if best else sorted(terms.difference(question.terms)))]
        is_new = 2 * sum(key not in known for key in keys) > len(keys)
        known.update(dict.fromkeys(keys))
        answer, score = text[best.start : best.end] if best else None, round(match.score, 4)
        return AnswerSentence(id, start, end, text[start:end], score, answer, is_new)


def _compute_nearness(report: AnalysedReport, candidate: Candidate, spans: list[Span]) -> float:
    """Return 1 if `candidate` is adjacent to one of `spans`, and less as the distance grows."""
    unit, distances = THRESHOLDS.near_chars, []
    index = bisect_left(spans, (candidate.start, 0))
    for span in spans[max(0, index - 1) : index + 1]:
        start, end = min(span[1], candidate.end), max(span[0], candidate.start)
        gap = report.body[start : min(end, start + 4 * unit)]
        distances.append(max(0, end - start) + unit * (report.lang.questions.coordinator in gap))
    return unit / (unit + min(distances))


def _select_candidates(matches: list[_Match], question: Question) -> None:
    """Set `best` and the answer features of each match."""
    sentence_votes = [_collect_votes(match, question) for match in matches]
    votes: defaultdict[str, float] = defaultdict(float)
    for own_votes in sentence_votes:
        for key, vote in own_votes.items():
            votes[key] += vote
    max_votes = max(votes.values(), default=0) or 1
    for match, own_votes in zip(matches, sentence_votes, strict=True):
        # Support does not affect `best`, or a corrected value would lose to the old one.
        match.best = best = max(match.candidates, key=match.score_candidate, default=None)
        match.features["fit"] = best.fit if best else 0.5
        match.features["nearness"] = match.candidates[best] if best else match.features["terms"] / 2
        match.features["support"] = max((votes[key] for key in own_votes), default=0) / max_votes


def _collect_votes(match: _Match, question: Question) -> dict[str, float]:
    """Return a sentence's vote for each of its candidate answers."""
    relevance = (match.features["names"] + match.features["terms"]) ** 2
    if not match.candidates:
        return dict.fromkeys(match.sentence.terms.difference(question.terms), relevance)
    # Ascending, so that each key keeps its highest score.
    ranked = sorted(match.candidates, key=match.score_candidate)
    return {each.key: relevance * match.score_candidate(each) for each in ranked}
