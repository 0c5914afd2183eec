"""The history: everything read so far, indexed for comparison and serialisable as a state."""

from dataclasses import dataclass

import msgspec
from msgspec.structs import replace

from wped.api import Detector
from wped.consolidation.consolidator import Consolidator, DocumentPreview
from wped.detector.state import State
from wped.lang.reporting import load_reporting
from wped.novelty.analysis.report import AnalysedReport
from wped.novelty.history.names import NameIndex
from wped.novelty.history.paragraphs import ParagraphIndex
from wped.novelty.history.quantities import QuantityIndex, get_figure_sentence
from wped.novelty.history.quotes import QuoteIndex
from wped.novelty.history.schema import ReportRecord, decode_history
from wped.novelty.rarity import WordRarity


@dataclass
class PendingRecord:
    """A report's record, and forks of the history's indexes that already hold its items."""

    stored: ReportRecord
    preview: DocumentPreview
    names: NameIndex
    quantities: QuantityIndex
    quotes: QuoteIndex
    paragraphs: ParagraphIndex


class History:
    """`stored` is the serialisable data, from which the indexes are built. Not thread-safe."""

    def __init__(self, detector: Detector, state: State | None = None) -> None:
        lang = load_reporting(detector.info.language)
        self.rarity = WordRarity(detector.corpus.index, lang)
        self.stored = decode_history(state.novelty if state else None, self.rarity.get_weight)
        self.consolidator = Consolidator(detector, state, same_story=True)
        self.names = NameIndex(lang)
        self.quantities = QuantityIndex(lang)
        self.quotes = QuoteIndex(lang)
        self.paragraphs = ParagraphIndex()
        # For each sentence fingerprint, the index of the first report that had it.
        self.sentence_sources: dict[str, int] = {}
        # By report index and quantity start. Never saved, because a state holds no prose.
        self.figure_sentences: dict[int, dict[int, tuple[int, str]]] = {}
        for index, record in enumerate(self.stored.reports):
            self._index_record(record, index)

    def begin_record(self, report: AnalysedReport) -> PendingRecord:
        """Return an empty record for `report`. The history is unchanged until `commit`."""
        return PendingRecord(
            ReportRecord(report.id, report.report.source),
            self.consolidator.preview_detection(report.detection, report.body),
            self.names.fork(),
            self.quantities.fork(),
            self.quotes.fork(),
            self.paragraphs.fork(),
        )

    def commit(self, report: AnalysedReport, record: PendingRecord | None) -> None:
        """Add `record`, which was begun for `report` since the last commit."""
        if record is None:
            return
        index = len(self.stored.reports)
        self.consolidator.commit_preview(record.preview)
        self.names.merge_fork(record.names)
        self.quantities.merge_fork(record.quantities)
        self.quotes.merge_fork(record.quotes)
        self.paragraphs.merge_fork(record.paragraphs)
        self.figure_sentences[index] = {
            quantity.start: get_figure_sentence(report, quantity) for quantity in report.quantities
        }
        self._index_sentences(record.stored, index)
        self.stored.reports.append(record.stored)

    def to_state(self) -> State:
        """Return a snapshot that shares no mutable data with this history."""
        novelty = msgspec.json.decode(msgspec.json.encode(self.stored))
        return replace(self.consolidator.state, novelty=novelty)

    def _index_sentences(self, record: ReportRecord, index: int) -> None:
        for fingerprint in record.sentences:
            self.sentence_sources.setdefault(fingerprint, index)

    def _index_record(self, record: ReportRecord, index: int) -> None:
        self._index_sentences(record, index)
        for paragraph in record.paragraphs:
            self.paragraphs.add_item(tuple(paragraph.split()))
        for name in record.names:
            self.names.add_item(name)
        for quantity in record.quantities:
            self.quantities.add_item(replace(quantity, report_index=index))
        for quote in record.quotes:
            self.quotes.add_item(quote)
