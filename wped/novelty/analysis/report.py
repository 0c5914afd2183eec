"""The `analyse_report` stage: the paragraphs, words, entities, quantities and quotes of a text."""

from bisect import bisect_right
from collections import Counter
from dataclasses import dataclass
from functools import cached_property
from itertools import chain
from operator import itemgetter

from wped.api import Detector
from wped.detector.records import Detection
from wped.lang.reporting import Reporting, load_reporting
from wped.novelty.analysis.actors import ActorFilter
from wped.novelty.quantities import Quantity, find_quantities
from wped.novelty.quotes import Quote, find_quotes
from wped.novelty.records import Report, ReportId
from wped.novelty.words import find_content_words
from wped.text.boilerplate import mask_boilerplate
from wped.text.segmentation import find_paragraphs, find_sentences


@dataclass(frozen=True)
class AnalysedReport:
    """`body` is `text` with its boilerplate masked; offsets are valid in both.

    The properties are lazy, so that a skipped report does not pay for them.
    """

    report: Report
    lang: Reporting
    text: str
    body: str
    detection: Detection
    paragraphs: list[tuple[int, int]]
    paragraph_words: list[list[str]]
    actors: ActorFilter

    @property
    def id(self) -> ReportId:
        return "" if self.report.id is None else self.report.id

    @cached_property
    def word_counts(self) -> Counter[str]:
        return Counter(chain.from_iterable(self.paragraph_words))

    @cached_property
    def name_words(self) -> frozenset[str]:
        """The content words that occur in a mention."""
        names = " ".join(name for entity in self.detection.entities for name in entity.instances)
        return frozenset(find_content_words(names, self.lang))

    @cached_property
    def quantities(self) -> list[Quantity]:
        return find_quantities(self.body, self.lang.code)

    @cached_property
    def quotes(self) -> list[Quote]:
        return find_quotes(self.body, self.detection.entities, self.lang.code)

    @cached_property
    def sentences(self) -> list[tuple[int, int]]:
        return find_sentences(self.body, self.lang.language)

    def get_paragraph_index(self, offset: int) -> int:
        """Return the index of the paragraph that contains `offset`."""
        return max(bisect_right(self.paragraphs, offset, key=itemgetter(0)) - 1, 0)

    def get_sentence(self, offset: int) -> str:
        """Return the text of the sentence that contains `offset`."""
        index = max(bisect_right(self.sentences, offset, key=itemgetter(0)) - 1, 0)
        return self.text[slice(*self.sentences[index])]


def analyse_report(report: Report, detector: Detector, ner: str | None = None) -> AnalysedReport:
    """Analyse a report whose `text` is loaded. `ner` names a configured recogniser."""
    lang = load_reporting(detector.info.language)
    text = report.text or ""
    body = mask_boilerplate(text, lang.language, report.title)
    detection = detector.detect(body, ner=ner)
    paragraphs = find_paragraphs(body)
    words = [find_content_words(body[start:end], lang) for start, end in paragraphs]
    actors = ActorFilter(body, detection.entities, paragraphs, detector, report.source, report.url)
    return AnalysedReport(report, lang, text, body, detection, paragraphs, words, actors)
