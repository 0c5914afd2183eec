"""Parsing a watch list, as CSV or JSON Lines."""

import io
import re
from collections.abc import Iterator
from difflib import SequenceMatcher
from functools import lru_cache
from operator import itemgetter
from typing import Any

import msgspec
from msgspec import Struct

from wped.detector.records import ROOT_TYPES
from wped.errors import InputError
from wped.formats.jsonl import parse_records, read_lines
from wped.formats.tables import read_table
from wped.text.normalization import MAX_NAME_CHARS, normalize_name

_JSON_START = re.compile(r'\s*(?:\{|\[\s*[{"\]])')
_ALPHANUMERIC = re.compile(r"[^\W_]")
_ALIAS_SEPARATOR = re.compile(r"[|;\r\n]")
_TYPE_SEPARATOR = re.compile(r"[/|;,]")
_MISSPELLING_SIMILARITY = 0.85
_SINGULAR_COLUMNS = {"alias": "aliases", "type": "types", "block": "blocked", "note": "notes"}
# The detector and recognisers know these types by their exact spelling.
_ROOTS = {root.lower(): root for root in ROOT_TYPES}
_BOOLEANS = {
    **dict.fromkeys(("yes", "y", "true", "1", "x"), True),
    **dict.fromkeys(("no", "n", "false", "0", ""), False),
}
_IS_ALWAYS = {"always": True, "context": False, "": False}


class GazetteerRow(Struct, frozen=True, gc=False):
    """A validated row. `names` has the normalised name and aliases; an absent value is empty."""

    name: str
    names: list[str]
    title: str
    id: str
    types: tuple[str, ...]
    description: str
    url: str
    is_blocked: bool
    is_always: bool
    attributes: dict[str, Any]


class _JsonRow(Struct):
    """The known columns, in the order of the parameters of `_build_row`."""

    name: str
    aliases: list[str] | str | None = None
    title: str | None = None
    id: str | int | None = None
    types: list[str] | str | None = None
    description: str | None = None
    url: str | None = None
    blocked: bool | None = None
    match: str | None = None


_FIELDS = _JsonRow.__struct_fields__
_KNOWN_COLUMNS = (*_FIELDS, "notes")


def parse_rows(text: str, source: str) -> Iterator[GazetteerRow]:
    """Yield the rows of `text`, whose content determines its format. Errors name `source`."""
    return _parse_json(text, source) if _JSON_START.match(text) else _parse_table(text, source)


def _build_row(
    name: str,
    aliases: list[str] | str,
    title: str,
    id: str,
    types: tuple[str, ...] | str,
    description: str,
    url: str,
    blocked: str,
    match: str,
    attributes: dict[str, Any],
) -> GazetteerRow:
    name = " ".join(name.split())
    if not (name[:1].isalnum() or _ALPHANUMERIC.search(name)):
        raise ValueError("The name is empty, or has no letter or digit")
    names = [longest := normalize_name(name)]
    if aliases:
        items = _ALIAS_SEPARATOR.split(aliases) if isinstance(aliases, str) else aliases
        names += filter(None, map(normalize_name, items))
        longest = max(names, key=len)
    if len(longest) > MAX_NAME_CHARS:
        raise ValueError(f"A name is over {MAX_NAME_CHARS} characters long")
    if (is_blocked := _BOOLEANS.get(blocked.lower())) is None:
        raise ValueError(f"`blocked` is {blocked[:40]!r}, not yes or no")
    if (is_always := _IS_ALWAYS.get(match.lower())) is None:
        raise ValueError(f"`match` is {match[:40]!r}, not context or always")
    if is_blocked and (title or id):
        raise ValueError("A blocked name is blocked in every sense, so it has no title or id")
    title = title and " ".join(title.replace("_", " ").split())
    path = _parse_types(types)
    return GazetteerRow(
        name, names, title, id, path, description, url, is_blocked, is_always, attributes
    )


@lru_cache(1024)
def _parse_types(value: tuple[str, ...] | str) -> tuple[str, ...]:
    names = map(str.strip, _TYPE_SEPARATOR.split(value) if isinstance(value, str) else value)
    return tuple(_ROOTS.get(name.lower(), name) for name in names if name)


def _normalize_column(column: str) -> str:
    return _SINGULAR_COLUMNS.get(name := column.strip().lower(), name)


@lru_cache(256)
def _normalize_header(header: tuple[str, ...]) -> list[str]:
    """Return the normalised column names. Raise ValueError for a repeat or a likely misspelling."""
    columns, seen = list(map(_normalize_column, header)), set()
    absent = [field for field in _FIELDS if field not in columns]
    for column in filter(None, columns):
        if column in seen:
            raise ValueError(f"The column {column!r} occurs twice")
        seen.add(column)
        for field in absent if column not in _KNOWN_COLUMNS else ():
            similarity = SequenceMatcher(None, column, field).ratio()
            if similarity >= _MISSPELLING_SIMILARITY or sorted(column) == sorted(field):
                raise ValueError(f"The column {column!r} resembles {field!r}, so is ambiguous")
    return columns


def _parse_table(text: str, source: str) -> Iterator[GazetteerRow]:
    # StringIO would hold four bytes for each character.
    lines = io.TextIOWrapper(io.BytesIO(text.encode()), "utf-8", newline="")
    table = read_table(lines, lambda cells: "name" in map(_normalize_column, cells), ",;\t")
    if table is None:
        raise InputError(
            f"{source} has no header row with a `name` column. "
            "Start it with name,aliases,title,types, or write one JSON object on every line."
        )
    try:
        columns = _normalize_header(tuple(table.columns))
    except ValueError as error:
        raise InputError(f"{source}: {error}. Rename that column.") from error
    # An absent column reads the empty cell that is appended to each row.
    get_fields = itemgetter(*(columns.index(f) if f in columns else -1 for f in _FIELDS))
    extra = [(i, table.columns[i]) for i, name in enumerate(columns) if name not in _KNOWN_COLUMNS]
    for line, raw_cells, fault in table.rows:
        if fault:
            raise InputError(f"{source}, line {line}: {fault}.")
        cells = [*map(str.strip, raw_cells), ""]
        attributes = {column: cells[index] for index, column in extra if cells[index]}
        try:
            if "" in attributes:
                raise ValueError(
                    f"{attributes[''][:40]!r} is under no column. Quote a cell that has a comma"
                )
            yield _build_row(*get_fields(cells), attributes)  # type: ignore[call-arg]
        except ValueError as error:
            raise InputError(f"{source}, line {line}: {error}. Correct that row.") from error


def _parse_json(text: str, source: str) -> Iterator[GazetteerRow]:
    if text.lstrip().startswith("["):
        unit, records = (
            "element",
            enumerate(map(bytes, parse_records(text, msgspec.Raw, source)), 1),
        )
        items: Iterator[tuple[int, bytes]] = records
    else:
        unit, items = "line", read_lines(io.BytesIO(text.encode()))
    decode = msgspec.json.Decoder(dict[str, Any]).decode
    for number, content in items:
        try:
            yield _convert_object(decode(content))
        except (ValueError, RecursionError, msgspec.DecodeError) as error:
            raise InputError(f"{source}, {unit} {number}: {error}. Correct that object.") from error


def _convert_object(values: dict[str, Any]) -> GazetteerRow:
    keys = dict(zip(_normalize_header(tuple(values)), values, strict=True))
    row = msgspec.convert({column: values[key] for column, key in keys.items()}, _JsonRow)
    return _build_row(
        row.name,
        row.aliases or "",
        row.title or "",
        "" if row.id is None else str(row.id).strip(),
        tuple(row.types) if isinstance(row.types, list) else row.types or "",
        row.description or "",
        row.url or "",
        "yes" if row.blocked else "",
        (row.match or "").strip(),
        {
            key: values[key]
            for column, key in keys.items()
            if column not in _KNOWN_COLUMNS and values[key] not in (None, "")
        },
    )
