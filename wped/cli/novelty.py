"""`wped novelty`: what other reports of a story add."""

import re
import sys
from collections.abc import Iterator
from contextlib import nullcontext
from functools import partial
from pathlib import Path
from typing import Any

import click
from msgspec.structs import astuple

from wped.cli.support import options
from wped.cli.support.lines import answer_lines, write_json, write_replies, write_text
from wped.detector.batch import JsonLinesProcessor, Replies
from wped.detector.state import StateFile
from wped.formats.jsonl import read_lines
from wped.formats.writing import wait_until_consumed, write_output
from wped.novelty.records import Novelty, NoveltyRequest, Report
lazy from wped.cli.rendering.novelty import render_novelty
lazy from wped.novelty.fetch import Fetcher
lazy from wped.novelty.ingest.files import read_reports
lazy from wped.novelty.leads import load_lexicon
lazy from wped.novelty.qa.model import TransformersAnswerModel
lazy from wped.novelty.reader import TellMeMore, build_partial_state, tell_me_more
lazy from wped.novelty.rendering.page import render_html
lazy from wped.novelty.search import Archive, RssSearch

_URL = re.compile("https?://", re.IGNORECASE)
# The cost of a save is linear in the state, so a stream saves when it has grown by this share.
_MAX_UNSAVED_SHARE = 0.02


@click.command()
@click.argument("inputs", nargs=-1, metavar="SEED [REPORT]...")
@click.option("--no-seed", is_flag=True, help="Read every argument as a report: none is known.")
@click.option(
    "--archive",
    "archives",
    multiple=True,
    metavar="PATH",
    help="Search this directory or JSONL file for reports of the seed.",
)
@click.option(
    "--rss",
    "feeds",
    multiple=True,
    metavar="URL",
    help="Search this RSS feed, whose URL has {query} in it, and fetch its links.",
)
@click.option(
    "--allow-private/--public-only",
    default=None,
    help="Fetch all, or no, report URLs at private addresses. Default: only URL arguments.",
)
@click.option(
    "--question",
    "questions",
    multiple=True,
    type=options.decode_argument,
    metavar="QUESTION",
    help="Follow the answer to a factual question across the reports.",
)
@click.option(
    "--answer-model",
    metavar="MODEL",
    help="Answer questions with this extractive Hugging Face model, by name or directory.",
)
@click.option("--compare", is_flag=True, help="Show which outlets have what, ignoring the order.")
@click.option(
    "--digest",
    type=click.IntRange(1, 100_000),
    metavar="WORDS",
    help="Write an update of at most this many words from the new sentences.",
)
@click.option("--lexicon", metavar="FILE", help="Rank with the lead words from `wped leads`.")
@click.option(
    "--state",
    "state_path",
    type=click.Path(dir_okay=False, path_type=Path),
    help="Keep the history in this file, so that what earlier runs showed is not new.",
)
@options.jsonl_option
@click.option(
    "--format",
    "output_format",
    type=click.Choice(["text", "json", "html"], case_sensitive=False),
    help="Default: text on a terminal, else json.",
)
@click.option(
    "--top",
    type=click.IntRange(0),
    default=5,
    metavar="N",
    help="Paragraphs shown in each section of text or html; 0 for all. Default: 5.",
)
@options.encoding_option
@options.detector_options
def command(
    inputs: tuple[str, ...],
    no_seed: bool,
    archives: tuple[str, ...],
    feeds: tuple[str, ...],
    allow_private: bool | None,
    answer_model: str | None,
    lexicon: str | None,
    state_path: Path | None,
    jsonl: bool,
    output_format: str | None,
    top: int,
    encoding: str | None,
    settings: options.DetectorSettings,
    **fields: Any,
) -> None:
    """Show the names, numbers, quotes and paragraphs that other reports add to a story.

    SEED and each REPORT is a text or HTML file, a URL, or - for standard input. A JSONL file or a
    directory holds several reports; as SEED, its first is the seed.
    """
    if jsonl and (inputs or output_format not in (None, "json")):
        raise click.UsageError("--jsonl reads standard input and writes JSON: give it no files.")
    if not jsonl and not inputs:
        raise click.UsageError("Give the seed story and other reports of it, or use --jsonl.")
    fields |= {"search": bool(archives or feeds), "ner": settings.get_request_fields().get("ner")}
    fields = {name: value for name, value in fields.items() if value}
    urls = {url: [Report(id=url, url=url)] for url in inputs if _URL.match(url)}
    reports = [
        report for each in inputs for report in urls.get(each) or read_reports(each, encoding)
    ]
    seed = reports.pop(0) if reports and not no_seed else None
    if not (jsonl or reports or state_path or "questions" in fields or "search" in fields):
        raise click.UsageError("There is only the seed. Add reports, --archive or --rss.")
    trusted_urls = urls if allow_private is None else ()
    resources: dict[str, Any] = {
        "lexicon": load_lexicon(lexicon) if lexicon else None,
        "fetcher": Fetcher(allow_private=bool(allow_private), trusted_urls=trusted_urls),
        "sources": [*(Archive(path, encoding) for path in archives), *map(RssSearch, feeds)],
        "answer_model": TransformersAnswerModel(answer_model) if answer_model else None,
    }
    detector = settings.open()
    if jsonl and not state_path:
        answer = partial(tell_me_more, detector, **resources)
        return answer_lines(NoveltyRequest, answer, fields, encoding=encoding)
    with StateFile(state_path) if state_path else nullcontext() as file:
        previous = file.load() if file else None
        reader = TellMeMore(detector, state=previous, **resources)
        if jsonl and file:
            return _answer_stream(reader, fields, file, encoding)
        reply = reader.tell(reports, seed=seed, **fields)
        reply.state = state = reader.state
        output_format = output_format or ("text" if sys.stdout.isatty() else "json")
        if file and output_format == "text" and top:
            sections = astuple(reply.sections)
            displayed = {pointer for section in sections for pointer in section[:top]}
            if not all(map(displayed.issuperset, sections)):
                state = build_partial_state(detector, previous, reply, displayed, fields.get("ner"))
        with file.stage(state) if file else nullcontext():
            _write_reply(reply, output_format, top)
            if file:
                wait_until_consumed()


def _answer_stream(
    reader: TellMeMore, fields: dict[str, Any], file: StateFile, encoding: str | None
) -> None:
    """Answer the lines of standard input from one history, which is saved to `file`."""
    processor = JsonLinesProcessor(NoveltyRequest, reader.answer, fields)
    unsaved_count = 0

    def generate_replies() -> Iterator[Replies]:
        nonlocal unsaved_count
        saved_count = 0
        for line in read_lines(sys.stdin.buffer, encoding):
            # Until this reply is written, the history has undelivered items and must not be saved.
            delivered_count, unsaved_count = unsaved_count, 0
            yield processor([line])
            wait_until_consumed(timeout=0.1)
            unsaved_count = delivered_count + 1
            if unsaved_count >= _MAX_UNSAVED_SHARE * saved_count:
                file.save(state := reader.state)
                unsaved_count, saved_count = 0, state.documents_read

    try:
        write_replies(generate_replies())
    finally:
        if unsaved_count:
            file.save(reader.state)


def _write_reply(reply: Novelty, output_format: str, top: int) -> None:
    if output_format == "json":
        write_json(reply)
    elif output_format == "html":
        write_output(render_html(reply, top).encode())
    else:
        write_text("\n".join(render_novelty(reply, top)).lstrip("\n"))
