"""The stages of Tell Me More, in order.

`prepare_request` does all I/O and validation, and does not use the history. `process_request`
updates the history and raises no input error, so a refused request records nothing.
"""

import dataclasses
from collections.abc import Sequence, Set
from typing import NamedTuple

from msgspec.structs import replace

from wped.api import Detector
from wped.errors import InputError
from wped.lang.reporting import load_reporting
from wped.novelty import limits
from wped.novelty.analysis.report import AnalysedReport, analyse_report
from wped.novelty.comparison.delta import compare_report
from wped.novelty.comparison.importance import build_sections, rank_paragraphs
from wped.novelty.comparison.outlets import compare_outlets
from wped.novelty.filters import StoryTopic, compute_topic, filter_report
from wped.novelty.history.history import History
from wped.novelty.ingest.loading import LoadedReport, load_reports, load_seed
from wped.novelty.qa.answers import Question, parse_question
from wped.novelty.qa.model import AnswerModel
from wped.novelty.qa.questions import answer_questions
from wped.novelty.records import Novelty, NoveltyRequest, Report, ReportResult, SearchAttempt, Skip
from wped.novelty.rendering.digest import build_digest
from wped.novelty.search import Source, search_sources
lazy from wped.novelty.fetch import Fetcher


class Resources(NamedTuple):
    """What the operator has configured. Without a `fetcher`, no URL is fetched."""

    detector: Detector
    lexicon: Set[str] | None = None
    fetcher: Fetcher | None = None
    sources: Sequence[Source] = ()
    answer_model: AnswerModel | None = None


class PreparedRequest(NamedTuple):
    """`reports` pairs each loaded report with its analysis, which is None if it has no text."""

    request: NoveltyRequest
    seed: AnalysedReport | None
    reports: list[tuple[LoadedReport, AnalysedReport | None]]
    questions: list[Question]
    attempts: list[SearchAttempt] | None


def prepare_request(
    request: NoveltyRequest, seed: AnalysedReport | None, resources: Resources
) -> PreparedRequest:
    """Load and analyse the reports. `seed` is used if `request` has none."""
    detector, fetcher, ner = resources.detector, resources.fetcher, request.ner
    limits.check_limit(len(request.reports), limits.MAX_REPORTS, "reports")
    limits.check_limit(len(request.questions), limits.MAX_QUESTIONS, "questions")
    lang = load_reporting(detector.info.language)
    questions = [parse_question(question, lang) for question in request.questions]
    if request.search and not resources.sources:
        raise InputError("`search` is set but no source is configured. Add an archive or RSS feed.")
    if request.seed:
        seed_report = load_seed(request.seed, fetcher)
        limits.check_text_size([seed_report.text or ""], request.compare)
        seed = analyse_report(seed_report, detector, ner)
    if request.search and seed is None:
        raise InputError("`search` needs a seed to build its query from. Set `seed`.")
    loaded, attempts = load_reports(request.reports, fetcher), None
    if request.search and seed:
        found, attempts = search_sources(seed, resources.sources, is_required=not loaded)
        loaded += found
    limits.check_text_size([each.report.text or "" for each in loaded], request.compare)
    reports, entity_count = [], 0
    for each in loaded:
        analysed = None if each.error else analyse_report(each.report, detector, ner)
        entity_count += len(analysed.detection.entities) if analysed else 0
        limits.check_limit(entity_count, limits.MAX_ITEMS, "entities")
        reports.append((each, analysed))
    return PreparedRequest(request, seed, reports, questions, attempts)


def process_request(
    prepared: PreparedRequest, history: History, resources: Resources, seed_answers: bool
) -> Novelty:
    """Compare each report with `history` and commit it. `seed_answers`: search the seed too."""
    request, seed, stored = prepared.request, prepared.seed, history.stored
    if seed and request.seed:
        stored.topic = compute_topic(seed, history.rarity)
        history.commit(seed, compare_report(seed, history).record)
    results, accepted, disagreements = [], [], []
    story_topic = StoryTopic(stored.topic, history.rarity)
    for loaded, report in prepared.reports:
        stored.report_count += 1
        metadata = loaded.report
        if metadata.id is None:
            metadata = replace(metadata, id=stored.report_count)
            report = report and dataclasses.replace(report, report=metadata)
        result = _build_result(metadata, include_text=not loaded.is_inline)
        skip = filter_report(report, story_topic) if report else Skip("unreachable", loaded.error)
        if report and not skip:
            delta = compare_report(report, history)
            history.commit(report, delta.record)
            result.paragraphs = rank_paragraphs(report, delta, history, resources.lexicon)
            skip = delta.skip
            disagreements += delta.disagreements
            # A duplicate still counts for its outlet, and can answer a question.
            accepted.append(report)
        result.skipped, result.detail = skip or (None, None)
        results.append(result)
    story = [seed, *accepted] if seed else accepted
    searched = story if seed_answers else accepted
    answers, answer_keys = answer_questions(
        prepared.questions, searched, stored.answers, resources.answer_model
    )
    stored.answers |= answer_keys
    lang = load_reporting(resources.detector.info.language)
    seed_text = seed.body if seed else ""
    return Novelty(
        id=request.id,
        corpus=resources.detector.info,
        seed=_build_result(seed.report, include_text=True) if seed else None,
        reports=results,
        sections=build_sections(results),
        disagreements=disagreements,
        answers=answers,
        comparison=compare_outlets(story, resources.detector) if request.compare else None,
        digest=build_digest(results, request.digest, seed_text, lang) if request.digest else None,
        search=prepared.attempts,
    )


def _build_result(report: Report, include_text: bool) -> ReportResult:
    id, text = "" if report.id is None else report.id, report.text if include_text else None
    return ReportResult(
        id, report.title, report.source, report.url, report.published, text, None, None, []
    )
