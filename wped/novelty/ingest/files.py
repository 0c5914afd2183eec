"""Reading reports from files, directories and standard input."""

import io
from collections.abc import Iterator
from pathlib import Path

import msgspec
from msgspec.structs import replace

from wped.errors import InputError
from wped.formats.decoding import decode_text
from wped.formats.inputs import (
    STANDARD_INPUT,
    InputKind,
    get_input_name,
    get_suffix_kind,
    list_files,
    parse_document,
    read_input,
)
from wped.formats.jsonl import read_lines
from wped.novelty.ingest.loading import check_content
from wped.novelty.records import Report

_MAX_FILE_BYTES = 2_000_000_000
_REPORT_KINDS = (InputKind.TEXT, InputKind.HTML, InputKind.JSON, InputKind.JSON_LINES)


def read_reports(
    path: str | Path, encoding: str | None = None, base_id: str | None = None
) -> Iterator[Report]:
    """Yield the reports of a text, HTML, JSON or JSON Lines file, or of a directory of them.

    The id of a report that has none starts with `base_id`, by default `path`.
    """
    kind, data = read_input(path, _MAX_FILE_BYTES)
    name = "stdin" if path == STANDARD_INPUT else get_input_name(path)
    base_id = base_id or name
    if kind is InputKind.DIRECTORY:
        files = [file for file in list_files(path) if get_suffix_kind(file) in _REPORT_KINDS]
        if not files:
            raise InputError(f"{name} has no .txt, .html or .jsonl file. Check the directory.")
        for file in files:
            file_id = get_input_name(Path(base_id, Path(file).relative_to(path)))
            yield from read_reports(file, encoding, file_id)
    elif kind is InputKind.HTML:
        # The article is extracted later, so that a page without one skips only that report.
        yield Report(id=base_id, html=decode_text(data, name, encoding, is_html=True))
    elif kind is InputKind.JSON:
        yield from _decode_reports([(name, decode_text(data, name, encoding))], name, base_id)
    elif kind is InputKind.JSON_LINES:
        lines = read_lines(io.BytesIO(data), encoding)
        yield from _decode_reports(
            [(f"{name}, line {n}", line) for n, line in lines], name, base_id
        )
    else:
        remedy = "Convert it to JSON Lines, with a `text` on each line."
        yield Report(
            id=base_id, text=parse_document(kind, data, name, encoding, remedy=remedy).text
        )


def _decode_reports(
    documents: list[tuple[str, str | bytes]], name: str, base_id: str
) -> Iterator[Report]:
    """Decode JSON `documents`, each paired with its location for an error message."""
    count = 0
    for location, document in documents:
        try:
            decoded = msgspec.json.decode(document, type=Report | list[Report])
        except (ValueError, RecursionError) as error:
            raise InputError(f"{location}: {error}. Expected a report in JSON.") from error
        for report in decoded if isinstance(decoded, list) else [decoded]:
            count += 1
            check_content(report, f"{location}: report {count}")
            yield replace(report, id=f"{base_id}:{count}") if report.id is None else report
    if not count:
        raise InputError(f"{name} has no reports. Put one JSON object on each line.")
