"""Streaming Parquet tables through DuckDB."""

import tempfile
from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from contextlib import contextmanager
from pathlib import Path
from typing import Any

import msgspec
lazy import duckdb

from wped.errors import InputError, WpedError
from wped.formats.writing import replace_atomically

_FETCH_ROWS = 256
_ROW_GROUP_BYTES = 32 << 20
_MAX_ROW_BYTES = 24 << 20
_CONFIG: dict[str, Any] = {
    "threads": 1,
    "enable_external_file_cache": False,
    "autoinstall_known_extensions": False,
    "temp_directory": "",
}


@contextmanager
def _open_table(path: str | Path, name: str) -> Iterator[tuple[duckdb.DuckDBPyConnection, str]]:
    """Yield a connection and the table expression for `path`."""
    try:
        # Given the path itself, DuckDB would expand the wildcards in it.
        with Path(path).open("rb") as file, duckdb.connect(config=_CONFIG) as connection:
            yield connection, f"read_parquet('/dev/fd/{file.fileno()}')"
    except duckdb.Error as error:
        raise InputError(f"{name} is not a complete Parquet file. Export it again.") from error


def read_column_types(path: str | Path, name: str) -> dict[str, str]:
    """Return the DuckDB type of each column. `name` is the subject of error messages."""
    with _open_table(path, name) as (connection, table):
        return {row[0]: row[1] for row in connection.execute(f"DESCRIBE FROM {table}").fetchall()}


def read_columns(path: str | Path, name: str, columns: Iterable[str]) -> Iterator[Sequence[Any]]:
    """Yield the values of `columns` in each row, as text or None."""
    selection = ", ".join(f"CAST({_quote_identifier(column)} AS VARCHAR)" for column in columns)
    with _open_table(path, name) as (connection, table):
        result = connection.execute(f"SELECT {selection} FROM {table}")
        while rows := result.fetchmany(_FETCH_ROWS):
            yield from rows


def write_parquet(
    path: str | Path, rows: Iterable[Sequence[Any]], get_types: Callable[[], Mapping[str, str]]
) -> None:
    """Replace `path` with `rows`. `get_types` gives each column's type once `rows` is exhausted."""
    # The rows are spooled beside the output, since the temporary directory may be in memory.
    with (
        replace_atomically(path) as temporary_path,
        tempfile.TemporaryFile(dir=temporary_path.parent) as spool,
    ):
        spool.writelines(msgspec.json.encode({"row": row}) + b"\n" for row in rows)
        spool.flush()
        selection = ", ".join(
            f"CAST(row[{index}] AS {column_type}) AS {_quote_identifier(column)}"
            for index, (column, column_type) in enumerate(get_types().items(), 1)
        )
        source = (
            f"read_ndjson('/dev/fd/{spool.fileno()}', columns = {{row: 'VARCHAR[]'}}, "
            f"maximum_object_size = {_MAX_ROW_BYTES})"
        )
        try:
            with duckdb.connect(config=_CONFIG) as connection:
                # A limit in bytes requires this setting. One thread keeps the order regardless.
                connection.execute("SET preserve_insertion_order = false")
                connection.execute(
                    f"COPY (SELECT {selection} FROM {source}) TO ? (FORMAT parquet, "
                    f"USE_TMP_FILE false, ROW_GROUP_SIZE_BYTES {_ROW_GROUP_BYTES})",
                    [str(temporary_path)],
                )
        except duckdb.Error as error:
            raise WpedError(f"Cannot write {path}: {error}") from error


def _quote_identifier(name: str) -> str:
    return '"' + name.replace('"', '""') + '"'
