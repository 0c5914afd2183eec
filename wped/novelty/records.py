"""Requests and replies of Tell Me More: one set of types for library, CLI and HTTP."""

from typing import Annotated, Literal, NamedTuple

from msgspec import Meta, Struct, field

from wped.detector.records import CorpusInfo, DocumentId
from wped.detector.state import State

ReportId = str | int
SkipReason = Literal["duplicate", "off-topic", "compendium", "spam", "unreachable"]
Number = int | float


class Skip(NamedTuple):
    """Why a report is skipped."""

    reason: SkipReason
    detail: str


class Report(Struct, kw_only=True, omit_defaults=True):
    """One account of a story: its `text`, else its `html`, else a `url` to fetch.

    Other fields are ignored, so that an archive's records can be sent as they are.
    """

    id: Annotated[
        DocumentId, Meta(description="By default, its position among the reports, from 1.")
    ] = None
    text: str | None = None
    html: Annotated[str | None, Meta(description="A web page; its article is read.")] = None
    title: str | None = None
    source: Annotated[str | None, Meta(description="The outlet.")] = None
    url: Annotated[str | None, Meta(description="Fetched if there is no text or html.")] = None
    published: str | None = None


class NoveltyRequest(Struct, kw_only=True, forbid_unknown_fields=True, omit_defaults=True):
    """A story, other reports of it in reading order, and what to say about them."""

    id: Annotated[DocumentId, Meta(description="Echoed in the reply.")] = None
    seed: Annotated[Report | None, Meta(description="The story that the reader knows.")] = None
    reports: list[Report] = []
    questions: Annotated[list[str], Meta(description="Factual questions to follow.")] = []
    compare: Annotated[bool, Meta(description="Also list the items by outlet.")] = False
    digest: Annotated[
        Annotated[int, Meta(ge=1, le=100_000)] | None,
        Meta(description="Also write an extractive update of at most this many words."),
    ] = None
    search: Annotated[
        bool, Meta(description="Also look for reports of the seed in the configured sources.")
    ] = False
    ner: Annotated[str | None, Meta(description="A configured recogniser's name.")] = None
    language: Annotated[
        str | None,
        Meta(
            description="The corpus's language code. Unset, a server identifies it from the text."
        ),
    ] = None
    state: Annotated[State | None, Meta(description="An earlier reply's state.")] = None


class NewName(Struct):
    """The first mention of a person, place or organisation. `text` is as the report spells it."""

    id: str
    name: str
    title: str | None
    url: str | None
    types: tuple[str, ...]
    text: str
    start: int
    end: int


class EarlierFigure(Struct, frozen=True):
    """A figure read before. Offsets are into the text of `report`, which may be the seed."""

    report: ReportId
    source: str | None
    text: str
    value: Number
    high: Number | None
    unit: str | None
    start: int
    end: int


class NewNumber(Struct):
    """A quantity. A range runs from `value` to `high`."""

    text: str
    value: Number
    high: Number | None
    unit: str | None
    differs_from: EarlierFigure | None
    start: int
    end: int


class FigureCitation(Struct):
    """A figure in its sentence, which begins at `sentence_start`. Offsets are into `report`.

    `sentence` is null if the report is known only from a state, which holds no prose.
    """

    report: ReportId
    source: str | None
    text: str
    start: int
    end: int
    sentence_start: int | None
    sentence: str | None


class Disagreement(Struct):
    """A new number that has `differs_from`, and the earlier figure that it differs from."""

    figure: FigureCitation
    earlier: FigureCitation


class NewQuote(Struct):
    """A direct quotation."""

    text: str
    speaker: str | None
    start: int
    end: int


class Paragraph(Struct):
    """A paragraph with something new. Every offset is into the report's text.

    It is `supplementary` if it has no new name, number or quote but is unlike all read before.
    """

    start: int
    end: int
    text: str
    importance: float
    supplementary: bool
    names: list[NewName]
    numbers: list[NewNumber]
    quotes: list[NewQuote]


class ReportResult(Struct):
    """What a report adds, or why it was `skipped`, which `detail` puts in a sentence.

    `text` is given for the seed, and where the caller lacks it: a page's article, a search result.
    """

    id: ReportId
    title: str | None
    source: str | None
    url: str | None
    published: str | None
    text: str | None
    skipped: SkipReason | None
    detail: str | None
    paragraphs: list[Paragraph]


class ParagraphPointer(Struct, frozen=True):
    """A paragraph's indexes in the reply: `reports[report].paragraphs[paragraph]`."""

    report: int
    paragraph: int


class Sections(Struct):
    """The paragraphs that add each kind of thing, most important first."""

    names: list[ParagraphPointer]
    numbers: list[ParagraphPointer]
    quotes: list[ParagraphPointer]
    supplementary: list[ParagraphPointer]


class AnswerSentence(Struct):
    """A sentence that answers a question. It is `new` if its answer was not given before."""

    report: ReportId
    start: int
    end: int
    text: str
    score: float
    answer: str | None
    new: bool


class Answer(Struct):
    """The sentences that answer a question, in reading order. `error` says why it is unusable."""

    question: str
    sentences: list[AnswerSentence]
    error: str | None = None


class DigestSentence(Struct):
    """A sentence of the extractive update."""

    report: ReportId
    start: int
    end: int
    text: str


class ComparedName(Struct):
    """A name, as a report spells it in `text`. `only` is the outlet, if one alone has it."""

    id: str
    name: str
    title: str | None
    url: str | None
    types: tuple[str, ...]
    text: str
    outlets: list[str]
    only: str | None


class ComparedFigure(Struct):
    """One value, the outlets that give it, and a sentence that holds it."""

    text: str
    value: Number
    high: Number | None
    unit: str | None
    sentence: str
    outlets: list[str]


class ComparedNumber(Struct):
    """The figures given for one thing. They `disagree` if outlets give different values."""

    unit: str | None
    disagree: bool
    figures: list[ComparedFigure]
    outlets: list[str]
    only: str | None


class ComparedQuote(Struct):
    """The longest form of a quote, and the outlets that have it or part of it."""

    text: str
    speaker: str | None
    outlets: list[str]
    only: str | None


class Comparison(Struct):
    """Items by outlet, in any report order. An outlet is a report's `source`, else its id."""

    outlets: list[str]
    names: list[ComparedName]
    numbers: list[ComparedNumber]
    quotes: list[ComparedQuote]


class SearchAttempt(Struct):
    """A query sent to a source: how many reports it `found`, or its `error`."""

    source: str
    query: str
    found: int
    error: str | None = None


class Novelty(Struct, kw_only=True):
    """What the reports add. `comparison`, `digest` and `search` are null unless asked for."""

    id: DocumentId
    corpus: CorpusInfo
    seed: ReportResult | None
    reports: list[ReportResult]
    sections: Sections
    disagreements: list[Disagreement] = field(default_factory=list)
    answers: list[Answer] = field(default_factory=list)
    comparison: Comparison | None = None
    digest: list[DigestSentence] | None = None
    search: list[SearchAttempt] | None = None
    state: State | None = None
