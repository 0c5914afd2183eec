"""Reconciling one column of a delimited table, a row at a time."""

from collections.abc import Callable, Iterable, Iterator
from dataclasses import dataclass
from itertools import tee
from pathlib import Path
from typing import IO

from wped.errors import InputError
from wped.formats.inputs import (
    InputKind,
    detect_path_kind,
    get_input_name,
    make_seekable,
    open_text,
)
from wped.formats.tables import Row, Table, find_field, read_table, write_csv
from wped.knowledge.records import ReconciliationCandidate

ADDED_COLUMNS = ("wped_id", "wped_title", "wped_score")

type Reconciler = Callable[[Iterable[str]], Iterable[list[ReconciliationCandidate]]]


@dataclass
class TableSummary:
    """`linked_count` rows got an id, of which `matched_count` need no review."""

    row_count: int = 0
    linked_count: int = 0
    matched_count: int = 0


def reconcile_table(
    reconcile: Reconciler,
    path: str | Path,
    column: str,
    out: str | Path | None = None,
    *,
    min_score: float = 0,
    encoding: str | None = None,
) -> TableSummary:
    """Write the table at `path` to `out` (standard output) as CSV, with ADDED_COLUMNS.

    `reconcile` is the method of a `Detector` or a `Client`, with any `types` bound. A table that
    already has ADDED_COLUMNS gets new values for them. `out` may be `path`.
    """
    name, summary = get_input_name(path), TableSummary()
    if Path(path).is_dir():
        raise InputError(f"{name} is a directory. Give the path of a CSV file.")
    with make_seekable(path) as source:
        if (kind := detect_path_kind(source)) not in (InputKind.CSV, InputKind.TEXT):
            raise InputError(f"{name} is {kind}, not a delimited table. Save it as CSV.")
        with open_text(source, encoding) as lines:
            table, name_index = _read_table(lines, column, name)
            kept = [i for i, each in enumerate(table.columns) if each not in ADDED_COLUMNS]
            rows, queries = tee(_validate_rows(table, name))
            results = reconcile(cells[name_index] for cells in queries)

            def generate_rows() -> Iterator[list[object]]:
                for cells, candidates in zip(rows, results, strict=True):
                    summary.row_count += 1
                    added: tuple[object, ...] = ("", "", "")
                    if candidates and (best := candidates[0]).score >= min_score:
                        added = best.id, best.name, best.score
                        summary.linked_count += 1
                        summary.matched_count += best.match
                    yield [*(cells[index] for index in kept), *added]

            header = [*(table.columns[index] for index in kept), *ADDED_COLUMNS]
            write_csv(out, header, generate_rows())
    return summary


def _read_table(lines: IO[str], column: str, name: str) -> tuple[Table, int]:
    """Return the table whose header has `column`, and that column's index."""

    def is_header(cells: list[str]) -> bool:
        return find_field(cells, column.strip()) is not None

    table = read_table(lines, is_header, verbatim=True)
    if table is not None and len(table.columns) == 1:
        # A plain list has no delimiter, so "Merkel, Angela" need not be quoted.
        lines.seek(0)
        table = read_table(lines, is_header, "\t", verbatim=True) or table
    if table is None:
        lines.seek(0)
        first_line = next(filter(None, map(str.strip, lines)), "").removeprefix("\ufeff")
        raise InputError(
            f"{name} has no column {column!r}: its first line is {first_line[:200]!r}. "
            "Set --column to a name in the header row."
        )
    if table.columns.count(found := find_field(table.columns, column.strip()) or "") > 1:
        raise InputError(f"{name} has the column {found!r} twice. Rename one.")
    _check_decoding(Row(1, table.columns), name)
    return table, table.columns.index(found)


def _validate_rows(table: Table, name: str) -> Iterator[list[str]]:
    for row in table.rows:
        if row.error:
            raise InputError(f"{name}, line {row.line}: {row.error}.")
        _check_decoding(row, name)
        yield row.cells + [""] * (len(table.columns) - len(row.cells))


def _check_decoding(row: Row, name: str) -> None:
    try:
        "".join(row.cells).encode()
    except UnicodeEncodeError as error:
        raise InputError(
            f"{name}, line {row.line}: invalid byte. Correct it, or set --encoding."
        ) from error
