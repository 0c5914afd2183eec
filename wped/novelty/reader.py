"""The public interface of Tell Me More: a stateful reader, and stateless functions."""

import threading
from collections.abc import Iterable, Sequence, Set
from typing import Any

import msgspec
from msgspec.structs import replace

from wped.api import Detector
from wped.detector.state import State
from wped.errors import InputError
from wped.novelty.analysis.report import AnalysedReport, analyse_report
from wped.novelty.comparison.delta import compare_report
from wped.novelty.history.history import History
from wped.novelty.history.schema import decode_history
from wped.novelty.pipeline import Resources, prepare_request, process_request
from wped.novelty.qa.model import AnswerModel
from wped.novelty.records import Novelty, NoveltyRequest, ParagraphPointer, Report, ReportResult
from wped.novelty.search import Source
lazy from wped.novelty.fetch import Fetcher

ReportLike = Report | str | dict[str, Any]


class TellMeMore:
    """Reads the reports of one story and keeps their history. Thread-safe.

    Without a `fetcher`, no URL is fetched. `sources` are searched if a request sets `search`.
    Without an `answer_model`, questions are answered by rule.
    """

    def __init__(
        self,
        detector: Detector,
        seed: ReportLike | None = None,
        *,
        state: State | None = None,
        lexicon: frozenset[str] | None = None,
        fetcher: Fetcher | None = None,
        sources: Sequence[Source] = (),
        answer_model: AnswerModel | None = None,
    ) -> None:
        self.detector = detector
        self._resources = Resources(detector, lexicon, fetcher, sources, answer_model)
        self._history = History(detector, state)
        self._seed: AnalysedReport | None = None
        self._seed_questions: set[str] = set()
        self._lock = threading.Lock()
        if seed is not None:
            self.tell(seed=seed)

    @property
    def state(self) -> State:
        """A snapshot to save or to start another reader from. Its cost is linear in its size."""
        with self._lock:
            return self._history.to_state()

    def read(self, report: ReportLike) -> ReportResult:
        """Read one report and return what it adds."""
        return self.tell([report]).reports[0]

    def tell(
        self, reports: Iterable[ReportLike] = (), *, seed: ReportLike | None = None, **fields: Any
    ) -> Novelty:
        """Read `reports` in order. `fields` are the other fields of `NoveltyRequest`."""
        if isinstance(reports, str):
            raise InputError("`reports` is one string. Pass a list, or call read().")
        fields |= {"reports": [*map(_wrap_text, reports)], "seed": _wrap_text(seed)}
        try:
            request = msgspec.convert(fields, NoveltyRequest)
        except msgspec.ValidationError as error:
            raise InputError(f"{error}.") from error
        return self.answer(request)

    def answer(self, request: NoveltyRequest) -> Novelty:
        """Answer `request` from this reader's history. A refused request records nothing."""
        if request.state is not None:
            raise InputError("This reader keeps its own state. Omit `state` from the request.")
        prepared = prepare_request(request, self._seed, self._resources)
        with self._lock:
            if request.seed:
                self._seed, self._seed_questions = prepared.seed, set()
            # The seed answers a question once, not with every report of a stream.
            seed_answers = not self._seed_questions.issuperset(request.questions)
            self._seed_questions.update(request.questions)
            return process_request(prepared, self._history, self._resources, seed_answers)


def tell_me_more(detector: Detector, request: NoveltyRequest, **options: Any) -> Novelty:
    """Answer a request that carries its own state. `options` are those of `TellMeMore`."""
    reader = TellMeMore(detector, state=request.state, **options)
    return replace(reader.answer(replace(request, state=None)), state=reader.state)


def build_partial_state(
    detector: Detector,
    previous: State | None,
    reply: Novelty,
    displayed: Set[ParagraphPointer],
    ner: str | None = None,
) -> State:
    """Return `previous` plus only the seed, the answers and the `displayed` paragraphs of `reply`.

    A paragraph with nothing new is also left out, because it may repeat one that was not displayed.
    """
    history = History(detector, previous)
    complete = decode_history(reply.state.novelty if reply.state else None)
    history.stored = replace(complete, reports=history.stored.reports)
    excerpts = [(reply.seed, reply.seed.text or "")] if reply.seed else []
    for report_index, result in enumerate(reply.reports):
        text = ""
        for index, paragraph in enumerate(result.paragraphs):
            if ParagraphPointer(report_index, index) in displayed:
                # Padding keeps the offsets that `differs_from` reports.
                text = text.ljust(paragraph.start, "\n") + paragraph.text
        excerpts.append((result, text))
    for result, text in excerpts:
        title = result.title if result is reply.seed else None
        excerpt = Report(id=result.id, text=text, title=title, source=result.source)
        report = analyse_report(excerpt, detector, ner)
        history.commit(report, compare_report(report, history).record)
    return history.to_state()


def _wrap_text(report: ReportLike | None) -> Report | dict[str, Any] | None:
    return Report(text=report) if isinstance(report, str) else report
