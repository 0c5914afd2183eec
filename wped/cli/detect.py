"""`wped detect`: the entities of one text, of a stream of requests, or of an archive."""

import os
import sys
from collections.abc import Iterator
from typing import Any

import click
lazy from tqdm import tqdm

from wped.cli.rendering.detection import render_detection
from wped.cli.rendering.terminal import format_one_line
from wped.cli.support.lines import write_replies, write_reply
from wped.cli.support.options import (
    DetectorSettings,
    decode_argument,
    encoding_option,
    jsonl_option,
    print_sample_notice,
    request_options,
)
from wped.detector.batch import JsonLinesProcessor
from wped.detector.records import MAX_TEXT_CHARS, DetectRequest
from wped.errors import InputError
from wped.formats.inputs import (
    STANDARD_INPUT,
    get_input_name,
    open_input,
    parse_document,
    read_input,
)
from wped.formats.jsonl import Line, read_lines
lazy from wped.archive.tagging import tag_archive
lazy from wped.cli.support.parallel import detect_in_parallel

# No encoding spends more than four bytes on a character, or on its byte-order mark.
MAX_TEXT_BYTES = 4 * (MAX_TEXT_CHARS + 1)
_TABLE_FORMATS = ("csv", "parquet")
_REMEDY = "Use --input for a table, an export or a directory, or --jsonl for requests."


@click.command()
@click.argument("arguments", metavar="[TEXT]", nargs=-1)
@click.option(
    "--file",
    metavar="FILE",
    help="Read the text, the web page or the --jsonl requests from this file.",
)
@click.option(
    "--input",
    "inputs",
    multiple=True,
    metavar="PATH...",
    help="Tag CSV, Parquet, JSON Lines, HTML or text files, or directories: a row per mention.",
)
@click.option(
    "--text-field", metavar="FIELD", help="The text in --input. Default: text, body or content."
)
@click.option("--id-field", metavar="FIELD", help="The id in --input. Default: id, else FILE:LINE.")
@click.option(
    "--keep-field",
    "keep_fields",
    multiple=True,
    metavar="FIELD",
    help="Copy this field of --input to each row; may be repeated.",
)
@click.option("--out", metavar="FILE", help="Write the rows of --input to this file.")
@encoding_option
@jsonl_option
@click.option(
    "--format",
    "output_format",
    type=click.Choice(["json", "xml", "text", *_TABLE_FORMATS], case_sensitive=False),
    help="Default: text on a terminal, else json. With --input: the suffix of --out, else csv.",
)
@request_options
@click.option(
    "--explain", is_flag=True, help="Say why each page was chosen, and why names were left out."
)
@click.option(
    "--workers",
    type=click.IntRange(1, 1024),
    default=1,
    metavar="N",
    help="Process --input or --jsonl in this many processes.",
)
@click.option(
    "--scheduler", metavar="ADDRESS", help="Answer --jsonl requests on this Dask cluster."
)
def command(
    arguments: tuple[str, ...],
    file: str | None,
    inputs: tuple[str, ...],
    encoding: str | None,
    jsonl: bool,
    output_format: str | None,
    settings: DetectorSettings,
    options: dict[str, Any],
    explain: bool,
    workers: int,
    scheduler: str | None,
    **table_options: Any,
) -> None:
    """Find the entities in a text and link them to Wikipedia.

    With no TEXT, --file or --input, standard input is read. With --jsonl, a line's own fields
    override the flags. With --jsonl or --input, an invalid line is reported and the run continues.
    """
    if explain:
        options |= {"explain": True}
    if inputs:
        if file or jsonl or scheduler or explain:
            raise click.UsageError(
                "--input cannot be combined with --file, --jsonl, --scheduler or --explain."
            )
        table_options |= {"output_format": output_format, "encoding": encoding, "workers": workers}
        _tag_inputs([*inputs, *arguments], settings, **table_options, **options)
        return
    if any(table_options.values()) or output_format in _TABLE_FORMATS:
        raise click.UsageError(
            "--text-field, --id-field, --keep-field, --out and table formats need --input."
        )
    if arguments and (file or jsonl):
        raise click.UsageError(
            "TEXT cannot be combined with --file or --jsonl. For a file, use --file."
        )
    if jsonl and output_format not in (None, "json"):
        raise click.UsageError("--jsonl writes JSON, so it takes no other --format.")
    if scheduler and (not jsonl or workers > 1):
        raise click.UsageError("--scheduler needs --jsonl, and replaces --workers.")
    file = file or STANDARD_INPUT
    if not arguments and file == STANDARD_INPUT and os.isatty(0):
        click.echo("Reading standard input. End it with Ctrl-D.", err=True)

    if not jsonl:
        text = _parse_text(arguments) if arguments else _read_text(file, encoding)
        detection = settings.open().answer(DetectRequest(text=text, **options))
        write_reply(detection, output_format, lambda: render_detection(text, detection))
    elif scheduler or workers > 1:
        lines = _read_requests(file, encoding)
        detect_in_parallel(lines, settings.open(), options, workers, scheduler)
    else:
        processor = JsonLinesProcessor(DetectRequest, settings.open().answer, options)
        write_replies(processor([line]) for line in _read_requests(file, encoding))


def _tag_inputs(
    paths: list[str], settings: DetectorSettings, out: str | None, **options: Any
) -> None:
    summary = tag_archive(
        settings.open(notice=False),
        paths,
        None if out == "-" else out,
        progress=True,
        on_error=lambda message: tqdm.write(format_one_line(message), sys.stderr),
        **options,
    )
    print_sample_notice(summary.corpus.name)
    counts = f"Documents: {summary.document_count:,}. Mentions: {summary.mention_count:,}."
    if summary.failure_count:
        raise InputError(f"{counts} Failures: {summary.failure_count:,}, listed above.")
    click.echo(counts, err=True)


def _parse_text(arguments: tuple[str, ...]) -> str:
    if os.path.exists(arguments[0]):  # noqa: PTH110 - Path raises on a text too long for a name.
        raise click.UsageError(
            f"TEXT is the path {arguments[0]!r}. Use --file for one document, --input for a table "
            "or directory, or standard input for that literal text."
        )
    if len(arguments) > 1:
        raise click.UsageError(f"TEXT is {len(arguments)} arguments. Put it in quotation marks.")
    return decode_argument(arguments[0])


def _read_text(file: str, encoding: str | None) -> str:
    kind, data = read_input(file, MAX_TEXT_BYTES)
    return parse_document(kind, data, get_input_name(file), encoding, remedy=_REMEDY).text


def _read_requests(file: str, encoding: str | None) -> Iterator[Line]:
    # Not sys.stdin: a reader thread that still holds its lock would abort the interpreter's exit.
    with open(0, "rb", closefd=False) if file == STANDARD_INPUT else open_input(file) as stream:
        yield from read_lines(stream, encoding)
