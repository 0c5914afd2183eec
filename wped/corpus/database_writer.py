"""Writing a corpus's SQLite database."""

from collections.abc import Callable, Iterable
from itertools import batched, chain
from pathlib import Path
from typing import Any

from sqlalchemy import URL, NullPool, create_engine
from sqlalchemy.exc import OperationalError
from sqlalchemy.schema import CreateTable

from wped.corpus.database import DATABASE_FILE
from wped.corpus.schema import metadata

# A multi-row INSERT is twice as fast as one for each row.
_ROWS_PER_STATEMENT = 80


def write_table(
    build: Path, build_id: str, name: str, read_rows: Callable[[list[str]], Iterable[Any]]
) -> None:
    """Create, fill and index the table `name`. `read_rows(columns)` yields rows in key order."""
    table = metadata.tables[name]
    url = URL.create("sqlite", database=str(build / DATABASE_FILE))
    # An unpublished build needs no journal. `user_version` ties the file to its build.
    version = f"user_version = {int(build_id[:7], 16)}"
    placeholders = f"({','.join('?' * len(table.columns))})"
    try:
        with create_engine(url, poolclass=NullPool).begin() as connection:
            for pragma in "journal_mode = OFF", "synchronous = OFF", "cache_size = -65536", version:
                connection.exec_driver_sql(f"PRAGMA {pragma}")
            connection.execute(CreateTable(table))
            for rows in batched(
                read_rows(table.columns.keys()), _ROWS_PER_STATEMENT * 100, strict=False
            ):
                size = _ROWS_PER_STATEMENT if len(rows) % _ROWS_PER_STATEMENT == 0 else 1
                connection.exec_driver_sql(
                    f"INSERT INTO {name} VALUES {','.join([placeholders] * size)}",
                    [tuple(chain.from_iterable(part)) for part in batched(rows, size, strict=True)],
                )
            for index in sorted(table.indexes, key=lambda index: str(index.name)):
                index.create(connection)
    except OperationalError as error:
        raise OSError(str(error.orig)) from error
