"""Passing the joined tables to the database writer, which runs while the index is compiled."""

from collections.abc import Iterator, Sequence
from functools import partial
from pathlib import Path
from typing import Any

import duckdb

from wped.corpus.index import PREDICTABLE_TYPES, Source
from wped.corpus.manifest import Manifest
lazy from wped.builder.tables.aggregate import escape_glob
lazy from wped.corpus.database_writer import write_table

# Each query gives the columns of the table of that name in `schema`, in the order of its key.
EARLY_TABLES = {name: f"FROM {name}" for name in ("links", "redirects", "categories", "infoboxes")}
LATE_TABLES = {
    "aliases": f"""
        SELECT entry_id, name, links,
               sources & {Source.TITLE | Source.BARE_TITLE:d} > 0 AS is_title,
               sources & {Source.REDIRECT:d} > 0 AS is_redirect,
               sources & {Source.LISTED:d} > 0 AS is_listed,
               round(linked / seen, 3) AS link_probability
        FROM aliases LEFT JOIN occurrences USING (name)
        -- A title's ending is only the detector's guess, until some page uses it as a name.
        WHERE sources <> {Source.ENDING:d} OR links > 0 ORDER BY entry_id, name""",
}
# `predicted` has the code in `files.PREDICTED_TYPES` of each entry that has one.
FINAL_TABLES = {
    "entries": f"""
        SELECT id, entity_id, title, page_id, wikidata, description, opening,
               coalesce(types, {list(PREDICTABLE_TYPES)}[code], '') AS types,
               inlinks, outlinks, capitalised
        FROM entries JOIN typed USING (id) LEFT JOIN predicted USING (id) ORDER BY id"""
}
_BATCH_ROWS = 8000


def export_tables(
    tables: duckdb.DuckDBPyConnection, queries: dict[str, str], scratch: Path
) -> list[Path]:
    """Write each query's rows to a Parquet file named after its table."""
    paths = [scratch / f"{name}.parquet" for name in queries]
    for path, query in zip(paths, queries.values(), strict=True):
        tables.sql(query).write_parquet(str(path))
    return paths


def write_tables(build: Path, manifest: Manifest, files: Sequence[Path]) -> None:
    """Load each Parquet file into the table that it is named after, and delete the file."""
    for path in files:
        write_table(build, manifest.build_id, path.stem, partial(_read_rows, path))
        path.unlink()


def _read_rows(path: Path, columns: list[str]) -> Iterator[tuple[Any, ...]]:
    with duckdb.connect(config={"threads": 1}) as reader:
        reader.read_parquet(escape_glob(path), hive_partitioning=False).create_view("rows")
        cursor = reader.execute(f"SELECT {', '.join(columns)} FROM rows")
        while rows := cursor.fetchmany(_BATCH_ROWS):
            yield from rows
