"""Writing replies, and the --jsonl loop: one request a line in, one reply a line out, in order."""

import os
import sys
from collections.abc import Callable, Iterable, Mapping
from typing import IO, Any

import click
import msgspec

from wped.detector.batch import JsonLinesProcessor, Replies
from wped.detector.output.xml import to_xml
from wped.errors import InputError
from wped.formats.jsonl import encode_line, read_lines
from wped.formats.writing import write_output


def answer_lines[Request](
    request_type: type[Request],
    answer: Callable[[Request], object],
    defaults: Mapping[str, Any] | None = None,
    source: IO[bytes] | None = None,
    encoding: str | None = None,
) -> None:
    """Answer each line of `source` (standard input), then raise InputError if any line failed."""
    processor = JsonLinesProcessor(request_type, answer, defaults)
    write_replies(processor([line]) for line in read_lines(source or sys.stdin.buffer, encoding))


def write_replies(batches: Iterable[Replies]) -> None:
    """Write each batch at once, so that a caller may wait for a reply before it sends more."""
    failure_count, first_failure = 0, None
    for content, failed in batches:
        write_output(content)
        failure_count += len(failed)
        first_failure = first_failure or next(iter(failed), None)
    if first_failure and failure_count == 1:
        raise InputError(f"Line {first_failure.line} failed: {first_failure.error}")
    if first_failure:
        raise InputError(
            f"{failure_count:,} lines failed, each with an `error` reply. "
            f"The first is line {first_failure.line}: {first_failure.error}"
        )


def write_json(reply: object) -> None:
    """Write one reply to standard output, in the same bytes as the loop would."""
    write_output(encode_line(reply))


def write_text(text: str) -> None:
    """Write `text` and a newline, with its styles only on a terminal and without NO_COLOR."""
    if os.environ.get("NO_COLOR") or not sys.stdout.isatty():
        text = click.unstyle(text)
    write_output(f"{text}\n".encode(errors="backslashreplace"))


def write_reply(
    reply: msgspec.Struct, output_format: str | None, render: Callable[[], Iterable[str]]
) -> None:
    """Write a reply in the given format, else as `view` on a terminal and as JSON to a pipe."""
    output_format = output_format or ("text" if sys.stdout.isatty() else "json")
    if output_format == "text":
        write_text("\n".join(render()))
    elif output_format == "xml":
        write_output(to_xml(reply))
    else:
        write_json(reply)
