"""Rendering a Tell Me More reply for a terminal."""

import re
import shutil
from collections.abc import Iterator

import click

from wped.cli.rendering.terminal import escape_controls, format_one_line
from wped.novelty.records import Comparison, Novelty
from wped.novelty.rendering import page

_MAX_WIDTH = 100
_SPACES = re.compile(r"\s+")


def render_novelty(novelty: Novelty, top: int) -> Iterator[str]:
    """Yield the lines to print: `top` paragraphs of each section, or all of them if it is 0."""
    labels = page.build_source_labels(novelty)
    if novelty.digest is not None:
        yield _format_heading("In short")
        for line in novelty.digest:
            yield _wrap_text(f"{format_one_line(line.text)} {_format_source(labels[line.report])}")
        if not novelty.digest:
            yield "  No new sentence fits."
    for answer in novelty.answers:
        yield _format_heading(answer.question)
        for sentence in answer.sentences:
            value = format_one_line(sentence.answer or "")
            status = _highlight(f"{value} (new)".strip()) if sentence.new else f"{value} (again)"
            source = _format_source(labels[sentence.report])
            yield f"  {status}\n" + _wrap_text(f"{format_one_line(sentence.text)} {source}", 4)
        if not answer.sentences:
            yield _wrap_text(format_one_line(answer.error or "No sentence answers this."))
    if novelty.comparison:
        yield from _render_comparison(novelty.comparison)
    for title, cards in page.build_card_sections(novelty):
        yield _format_heading(title)
        yield "\n\n".join(map(_format_card, cards[: top or None])) or "  None."
        if top and cards[top:]:
            yield click.style(f"\n  And {len(cards) - top} more: --top 0 shows all.", dim=True)
    yield from _render_summary(novelty)


def _format_heading(title: str) -> str:
    return "\n" + click.style(format_one_line(title), bold=True, underline=True)


def _highlight(text: str) -> str:
    return click.style(text, fg="yellow", bold=True)


def _format_source(source: page.Label) -> str:
    url = f" {source.url}" if source.url and source.url != source.text else ""
    return click.style(format_one_line(f"[{source.text}{url}]"), dim=True)


def _wrap_text(text: str, indent: int = 2) -> str:
    """Wrap styled text. A URL is never split, so that the terminal can link it."""
    width = min(shutil.get_terminal_size().columns, _MAX_WIDTH) - indent
    lines: list[list[str]] = [[]]
    used = 0
    for word in text.split(" "):
        length = len(click.unstyle(word))
        if used and used + length > width:
            lines.append([])
            used = 0
        lines[-1].append(word)
        used += length + 1
    return "\n".join(" " * indent + " ".join(line) for line in lines)


def _format_card(card: page.Card) -> str:
    segments = [escape_controls(_SPACES.sub(" ", segment)) for segment in card.segments]
    segments[1::2] = map(_highlight, segments[1::2])
    labels = format_one_line(" · ".join(label.text for label in card.labels))
    body = _wrap_text(f"{''.join(segments)} {_format_source(card.source)}", 4)
    for figure in card.earlier_figures:
        line = f"Against {page.format_figure_source(figure)}: {figure.sentence}"
        body += "\n" + _wrap_text(click.style(format_one_line(line), dim=True), 4)
    return f"{_wrap_text(click.style(labels, bold=True))}\n{body}" if labels else body


def _render_comparison(comparison: Comparison) -> Iterator[str]:
    def format_outlets(outlets: list[str], only: str | None) -> str:
        names = "all" if outlets == comparison.outlets else format_one_line(", ".join(outlets))
        return _highlight(format_one_line(f"only {only}")) if only else names

    yield _format_heading("Numbers by outlet")
    for number in comparison.numbers:
        if number.disagree:
            yield "  " + click.style("Figures disagree", fg="red", bold=True)
        indent = 4 if number.disagree else 2
        for figure in number.figures:
            text = click.style(format_one_line(figure.text), bold=True)
            yield _wrap_text(f"{text}: {format_outlets(figure.outlets, number.only)}", indent)
            yield _wrap_text(click.style(format_one_line(figure.sentence), dim=True), indent + 2)
    yield _format_heading("Names by outlet")
    groups: dict[str, list[str]] = {}
    for name in comparison.names:
        groups.setdefault(format_outlets(name.outlets, name.only), []).append(name.text)
    for outlets, names in groups.items():
        yield _wrap_text(f"{outlets}: {format_one_line(' · '.join(names))}")
    yield _format_heading("Quotes by outlet")
    for quote in comparison.quotes:
        speaker = f" ({format_one_line(quote.speaker)})" if quote.speaker else ""
        yield _wrap_text(format_outlets(quote.outlets, quote.only) + speaker)
        yield _wrap_text(f"“{format_one_line(quote.text)}”", 4)


def _render_summary(novelty: Novelty) -> Iterator[str]:
    skipped = [report for report in novelty.reports if report.skipped]
    yield _format_heading(
        f"Reports: {len(novelty.reports) - len(skipped)} read, {len(skipped)} skipped"
    )
    for report in skipped:
        name = report.id if isinstance(report.id, str) else page.build_source_label(report).text
        yield _wrap_text(format_one_line(f"{name}: {report.skipped}. {report.detail}"))
    for attempt in novelty.search or []:
        outcome = attempt.error or f"{attempt.found} found."
        yield _wrap_text(
            format_one_line(f"Searched {attempt.source} for {attempt.query}: {outcome}")
        )
