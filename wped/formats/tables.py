"""Reading delimited tables as spreadsheets save them, and writing CSV that is safe in one."""

import csv
import io
import re
from collections.abc import Callable, Collection, Iterable, Iterator, Sequence
from contextlib import ExitStack
from itertools import batched, chain, islice
from pathlib import Path
from typing import NamedTuple

from wped.errors import InputError
from wped.formats.writing import replace_atomically, write_output

DELIMITERS = ",;\t|"
WHITESPACE = " "
"""The delimiter that stands for any run of white space, with no quoting."""

MAX_CELL_CHARS = 50_000_000
# A sheet can have a title and notes above its header.
_MAX_HEADER_LINE = 30
_WRITE_BATCH_ROWS = 500
_FORMULA_START = re.compile(r"[\t\r]|\s*[-=+@－＝＋＠]")
_NUMBER = re.compile(r"-\d+(\.\d+)?([eE][-+]?\d+)?")


class Row(NamedTuple):
    """`line` is where the row starts, from 1. `error` is set if the row is malformed."""

    line: int
    cells: list[str]
    error: str | None = None


class Table(NamedTuple):
    """The header's cells, stripped, and the rows below it, padded to the same length."""

    columns: list[str]
    rows: Iterator[Row]


def split_rows(
    lines: Iterable[str], delimiter: str, first_line: int = 1, skip_spaces: bool = True
) -> Iterator[Row]:
    """Yield the rows that are not blank. `skip_spaces` drops spaces after a delimiter."""
    if delimiter == WHITESPACE:
        rows = (Row(number, line.split()) for number, line in enumerate(lines, first_line))
        yield from (row for row in rows if row.cells)
        return
    csv.field_size_limit(max(csv.field_size_limit(), MAX_CELL_CHARS))
    reader = csv.reader(lines, delimiter=delimiter, skipinitialspace=skip_spaces, strict=True)
    while True:
        line = first_line + reader.line_num
        try:
            if any(map(str.strip, cells := next(reader))):
                yield Row(line, cells)
        except csv.Error as error:
            last_line = first_line + reader.line_num - 1
            extent = f" up to line {last_line}" if last_line > line else ""
            yield Row(line, [], f"invalid CSV{extent} ({error}). Check its quotation marks")
        except StopIteration:
            return


def read_table(
    source: str | Iterable[str],
    is_header: Callable[[list[str]], bool],
    delimiters: str = DELIMITERS,
    *,
    verbatim: bool = False,
) -> Table | None:
    """Return the table in `source`, a text or its lines, or None if it has no header.

    The header is the first line whose stripped cells satisfy `is_header`, split by the delimiter
    that gives the most. Repeats of it, as in concatenated files, are skipped. Rows are lazy.
    With `verbatim`, short rows are not padded, and cells keep their leading spaces unless the
    header has them too.
    """
    lines = iter(io.StringIO(source, newline="") if isinstance(source, str) else source)
    head = list(islice(lines, _MAX_HEADER_LINE))
    for index, line in enumerate(line.removeprefix("\ufeff") for line in head):
        headers = {
            delimiter: columns
            for delimiter in delimiters
            for row in split_rows([line], delimiter)
            if is_header(columns := _strip_cells(row.cells))
        }
        if headers:
            # White space also splits the names in a delimited header, so it ranks last.
            delimiter = max(headers, key=lambda each: (each != WHITESPACE, len(headers[each])))
            skip_spaces = not verbatim or f"{delimiter} " in line
            rows = split_rows(chain(head[index + 1 :], lines), delimiter, index + 2, skip_spaces)
            return Table(headers[delimiter], _align_rows(rows, headers[delimiter], not verbatim))
    return None


def find_field(names: Collection[str], *requested: str) -> str | None:
    """Return the first of `requested` among `names`, ignoring case if there is no exact match."""
    folded = {name.strip().casefold(): name for name in names}
    matches = (name if name in names else folded.get(name.casefold()) for name in requested)
    return next(filter(None, matches), None)


def require_valid(rows: Iterable[Row], name: object) -> Iterator[Row]:
    """Yield `rows` with stripped cells, raising InputError at the first malformed one."""
    for row in rows:
        if row.error:
            raise InputError(f"{name}, line {row.line}: {row.error}.")
        yield Row(row.line, _strip_cells(row.cells))


def write_csv(
    path: str | Path | None, columns: Sequence[str], rows: Iterable[Sequence[object]]
) -> None:
    """Replace `path`, or write standard output, with UTF-8 CSV in which no cell is a formula."""
    with ExitStack() as stack:
        file = None
        if path:
            file = stack.enter_context(stack.enter_context(replace_atomically(path)).open("wb"))
        for batch in batched(chain([columns], rows), _WRITE_BATCH_ROWS, strict=False):
            buffer = io.StringIO()
            csv.writer(buffer).writerows(map(_escape_formula, row) for row in batch)
            write_output(buffer.getvalue().encode(), file)


def _escape_formula(value: object) -> object:
    if isinstance(value, str) and _FORMULA_START.match(value) and not _NUMBER.fullmatch(value):
        return f"'{value}"
    return value


def _strip_cells(cells: list[str]) -> list[str]:
    return [cell.removeprefix("\ufeff").strip() for cell in cells]


def _align_rows(rows: Iterable[Row], columns: list[str], pad: bool) -> Iterator[Row]:
    width = len(columns)
    for row in rows:
        line, cells, error = row
        if len(cells) != width:
            if surplus := next(filter(str.strip, cells[width:]), None):
                error = f"{surplus[:40]!r} is under no column. Quote a cell that has the delimiter"
            cells = cells[:width] + [""] * (width - len(cells) if pad else 0)
            row = Row(line, cells, error)
        if error or columns[0] not in cells[0] or _strip_cells(cells) != columns:
            yield row
