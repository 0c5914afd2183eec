"""Reading the rows of a mysqldump file. It is parsed as bytes: sort keys are often not UTF-8."""

import re
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass
from operator import itemgetter
from pathlib import Path

from wped.builder.dumps.sources import Source, make_damage_error, make_truncation_error

# mysqldump ends a line about every megabyte.
MAX_LINE_BYTES = 64 << 20

_CREATE = re.compile(rb"CREATE TABLE (?:IF NOT EXISTS )?`?(\w+)`? ?\((.*?)\)[^()]*?;", re.DOTALL)
_COLUMN = re.compile(rb"(?:^|,)\s*+`(\w+)`\s++\w")
_DATABASE = re.compile(rb"^-- Host: .*Database: (\w+)", re.MULTILINE)
_VALUE = rb"(?:_binary )?'[^'\\]*+(?:\\.[^'\\]*+)*'|[\w.+-]++"
_BETWEEN_ROWS = (
    rb"INSERT INTO `?\w++`? VALUES|--[^\n]*+|/\*[^\n]*?\*/;?"
    rb"|(?i:(?:UN)?LOCK TABLES|SET |COMMIT)[^\n;]*+;"
)
_ESCAPE = re.compile(rb"\\(.)", re.DOTALL)
_ESCAPED = {b"n": b"\n", b"r": b"\r", b"t": b"\t", b"0": b"\0", b"Z": b"\x1a"}
_TAIL_BYTES = 4096


@dataclass(frozen=True, slots=True)
class Table:
    """A dumped table. `rows_start` is the offset that follows its definition."""

    path: Path
    name: str
    columns: tuple[str, ...]
    database: str | None
    rows_start: int


def read_definition(source: Source) -> Table:
    created = _CREATE.match(source.head, source.head.find(b"CREATE TABLE "))
    if created is None:
        raise make_damage_error(source.path, "its CREATE TABLE is incomplete")
    columns = tuple(column.decode() for column in _COLUMN.findall(created[2]))
    database = _DATABASE.search(source.head)
    name = created[1].decode()
    return Table(source.path, name, columns, database and database[1].decode(), created.end())


def split_rows(chunks: Iterable[bytes], table: Table, size: int) -> Iterator[bytes]:
    """Split the rows into shards of whole lines, and validate the dump's end."""
    buffer = bytearray()
    skip = table.rows_start
    tail = b""
    has_footer = False
    for chunk in chunks:
        if skip:
            has_footer = b"DISABLE KEYS */" in chunk
        buffer += chunk[skip:]
        tail = (tail + chunk[max(skip, len(chunk) - _TAIL_BYTES) :])[-_TAIL_BYTES:]
        skip = max(skip - len(chunk), 0)
        if len(buffer) >= size and (end := buffer.rfind(b"\n") + 1):
            yield bytes(buffer[:end])
            del buffer[:end]
        if len(buffer) > MAX_LINE_BYTES:
            raise make_damage_error(table.path, f"a line is over {MAX_LINE_BYTES >> 20} MB")
    last_line = tail.rstrip().rpartition(b"\n")[2]
    is_complete = not last_line or last_line.startswith(b"--") or last_line.endswith(b";")
    if not is_complete or (has_footer and b"ENABLE KEYS" not in tail):
        raise make_truncation_error(table.path)
    yield bytes(buffer)


def read_rows(data: bytes, table: Table, columns: Sequence[str]) -> list[tuple[bytes, ...]]:
    """Return the values of `columns`, still quoted. One that the table lacks is empty."""
    values = b",".join(
        (b"(%b)" if column in columns else b"(?:%b)") % _VALUE for column in table.columns
    )
    # The last group takes whatever is not understood, so that no row is skipped.
    pattern = rb"\(%b\)[,;]\s*+|\s++|%b|(.+)()" % (values, _BETWEEN_ROWS)
    found = re.findall(pattern, data, re.DOTALL)
    if found and found[-1][-2]:
        raise make_damage_error(
            table.path, f"cannot read {found[-1][-2][:40].decode(errors='replace')!r}"
        )
    present = [column for column in table.columns if column in columns]
    pick = itemgetter(*(present.index(column) if column in present else -1 for column in columns))
    return [pick(row) for row in found if row[0]]


def unquote(value: bytes) -> bytes:
    """Return the bytes that a value stands for. NULL is empty."""
    if not value.endswith(b"'"):
        return b"" if value == b"NULL" else value
    value = value[value.index(b"'") + 1 : -1]
    if b"\\" in value:
        return _ESCAPE.sub(lambda escape: _ESCAPED.get(escape[1], escape[1]), value)
    return value
