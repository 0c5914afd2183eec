"""The view model of a reply, and its export as a self-contained HTML page."""

from collections.abc import Iterator
from importlib.resources import files
from itertools import pairwise
from typing import NamedTuple

lazy from jinja2 import Environment, StrictUndefined

from wped.novelty.records import (
    EarlierFigure,
    FigureCitation,
    NewName,
    NewNumber,
    NewQuote,
    Novelty,
    ReportId,
    ReportResult,
)
from wped.text.segmentation import find_paragraphs

# With more outlets, a row lists its outlets by name, so that the page's size is linear.
_MAX_OUTLET_COLUMNS = 8
_TITLES = {
    "names": "Additional names",
    "numbers": "New numbers",
    "quotes": "Additional quotes",
    "supplementary": "Supplementary information",
}


class Label(NamedTuple):
    """Display text and the URL that it links to."""

    text: str
    url: str | None = None


class Card(NamedTuple):
    """A paragraph in a section. Its `segments` alternate: plain text, new text, plain text..."""

    labels: list[Label]
    segments: list[str]
    source: Label
    earlier_figures: list[FigureCitation]  # those that its numbers differ from


def get_safe_url(url: str | None) -> str | None:
    """Return a URL if it is safe to link to, that is, if its scheme is http or https."""
    return url if url and url.lower().startswith(("http://", "https://")) else None


def build_card_sections(novelty: Novelty) -> Iterator[tuple[str, list[Card]]]:
    """Yield the title and cards of each section, with the most important paragraph first."""
    earlier_by_figure = {
        (each.figure.report, each.figure.start): each.earlier for each in novelty.disagreements
    }
    for name, title in _TITLES.items():
        cards = []
        for pointer in getattr(novelty.sections, name):
            report = novelty.reports[pointer.report]
            paragraph = report.paragraphs[pointer.paragraph]
            items = [] if name == "supplementary" else getattr(paragraph, name)
            labels = list(dict.fromkeys(filter(None, map(_build_item_label, items))))
            offsets = [each - paragraph.start for item in items for each in (item.start, item.end)]
            segments = [paragraph.text[start:end] for start, end in pairwise([0, *offsets, None])]
            numbers = paragraph.numbers if name == "numbers" else []
            earlier = (earlier_by_figure.get((report.id, number.start)) for number in numbers)
            cited = [figure for figure in earlier if figure and figure.sentence]
            cards.append(Card(labels, segments, build_source_label(report), cited))
        yield title, cards


def build_source_label(report: ReportResult) -> Label:
    return Label(report.source or _format_id(report.id), get_safe_url(report.url))


def build_source_labels(novelty: Novelty) -> dict[ReportId, Label]:
    """Return the source label of the seed and of each report, by id."""
    reports = [novelty.seed, *novelty.reports] if novelty.seed else novelty.reports
    return {report.id: build_source_label(report) for report in reports}


def format_figure_source(figure: EarlierFigure | FigureCitation) -> str:
    return figure.source or _format_id(figure.report)


def _format_id(id: ReportId) -> str:
    return f"report {id}" if isinstance(id, int) else "the seed" if id == "seed" else id


def _build_item_label(item: NewName | NewNumber | NewQuote) -> Label | None:
    if isinstance(item, NewName):
        # The mention's text: a page title would attribute a wrong link to the report.
        return Label(item.text, get_safe_url(item.url))
    if isinstance(item, NewQuote):
        return Label(item.speaker) if item.speaker else None
    if earlier := item.differs_from:
        return Label(f"{item.text} ({format_figure_source(earlier)} had {earlier.text})")
    return Label(item.text)


def render_html(novelty: Novelty, top: int = 5) -> str:
    """Return a self-contained page. Cards after the first `top` of a section are collapsed."""
    environment = Environment(
        autoescape=True, undefined=StrictUndefined, trim_blocks=True, lstrip_blocks=True
    )
    template = environment.from_string(files(__package__).joinpath("page.html").read_text("utf-8"))
    seed = (novelty.seed.text or "") if novelty.seed else ""
    return template.render(
        novelty=novelty,
        seed_paragraphs=[seed[start:end] for start, end in find_paragraphs(seed)],
        sections=build_card_sections(novelty),
        sources=build_source_labels(novelty),
        build_source_label=build_source_label,
        format_figure_source=format_figure_source,
        max_outlet_columns=_MAX_OUTLET_COLUMNS,
        get_safe_url=get_safe_url,
        top=top or None,
    )
