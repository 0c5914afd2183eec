"""The third stage of a build: from the aggregated tables to the trie and the arrays of the index.

Arrays are filled in their files a slice at a time. Only the tries are built in memory.
"""

from collections.abc import Iterator
from functools import partial
from itertools import chain
from pathlib import Path
from typing import Any

import numpy as np

from wped.builder.tables.aggregate import Tables, count_rows, create_tsv_view
from wped.builder.tables.entries import TYPE_COLUMNS, describe_entries
from wped.corpus import files
from wped.corpus.index import WordCounts
from wped.corpus.manifest import Manifest
from wped.workers import Pool

_SLICE_ROWS = 2_000_000
_ENTRIES_PER_JOB = 10_000


def read_slices(tables: Tables, table: str, columns: str) -> Iterator[tuple[slice, dict[str, Any]]]:
    """Yield the rows of a table in order, as arrays, with their row range."""
    size = count_rows(tables, table)
    for start in range(0, size, _SLICE_ROWS):
        stop = min(start + _SLICE_ROWS, size)
        query = f"SELECT {columns} FROM {table} WHERE rowid >= {start} AND rowid < {stop}"
        yield slice(start, stop), tables.execute(query).fetchnumpy()


def _compile_trie(
    tables: Tables, table: str, build: Path, trie_file: files.TrieFile, array: files.ArrayFile
) -> int:
    """Write the trie of a table's `name` column, and an array of its other columns by trie id."""
    parts = (part["name"].tolist() for _, part in read_slices(tables, table, "name"))
    trie_file.write(build, chain.from_iterable(parts))
    trie = trie_file.open(build)
    columns = [column for column in tables.table(table).columns if column != "name"]
    values = array.create(build, len(trie), len(columns))
    for _, part in read_slices(tables, table, "*"):
        name_ids = np.fromiter(map(trie.get, part["name"].tolist()), np.int64)
        values[name_ids] = np.column_stack([part[column] for column in columns])
    return len(trie)


def compile_names(tables: Tables, build: Path) -> int:
    """Write the trie of names and their senses, and return the number of names."""
    columns = {
        "entry_id": files.SENSE_ENTRIES,
        "links": files.SENSE_LINKS,
        "sources": files.SENSE_SOURCES,
    }
    arrays = {
        name: file.create(build, count_rows(tables, "aliases")) for name, file in columns.items()
    }
    for rows, part in read_slices(tables, "aliases", ", ".join(columns)):
        for name, array in arrays.items():
            array[rows] = part[name]
    tables.execute(
        "CREATE TABLE names AS SELECT name, min(rowid) AS first, count(*) AS senses "
        "FROM aliases GROUP BY name ORDER BY first"
    )
    names = _compile_trie(tables, "names", build, files.NAMES, files.NAME_SENSES)
    tables.execute("DROP TABLE names")
    return names


def compile_links(tables: Tables, build: Path) -> None:
    """Write each entry's in-links and its number of outgoing links."""
    size, links = count_rows(tables, "entries"), count_rows(tables, "links")
    sources, counts = (
        files.LINK_SOURCES.create(build, links),
        files.LINK_COUNTS.create(build, links),
    )
    starts = files.LINK_STARTS.create(build, size + 1)
    for rows, part in read_slices(
        tables, "links", "target_id, source_id, least(count, 255) AS count"
    ):
        sources[rows], counts[rows] = part["source_id"], part["count"]
        targets, repeats = np.unique(part["target_id"], return_counts=True)
        starts[targets + 1] += repeats
    np.cumsum(starts, out=starts)
    outlinks = files.OUTLINKS.create(build, size)
    for rows, part in read_slices(tables, "entries", "outlinks"):
        outlinks[rows] = part["outlinks"]


def compile_entries(
    tables: Tables, build: Path, scratch: Path, manifest: Manifest, pool: Pool
) -> int:
    """Write the entries' records, make the table `typed`, and return how many have a type."""
    size = count_rows(tables, "entries")
    # Two titles that differ only in case would get one `name:` id. The less linked keeps its case.
    tables.execute(
        "CREATE TABLE id_collisions AS SELECT id FROM entries WHERE page_id IS NULL QUALIFY "
        "row_number() OVER (PARTITION BY lower(key_of(title)) ORDER BY inlinks DESC, title) > 1"
    )
    cursor = tables.cursor()

    def generate_jobs() -> Iterator[tuple[Path, list[tuple[Any, ...]]]]:
        for start in range(0, size, _ENTRIES_PER_JOB):
            bounds = f"BETWEEN {start} AND {start + _ENTRIES_PER_JOB - 1}"
            labels = (
                f"SELECT entry_id AS id, list(name) AS names FROM %s WHERE id {bounds} GROUP BY id"
            )
            query = (
                "SELECT id, title, page_id, wikidata, description, opening, inlinks, is_small, "
                f"is_concept, id IN (FROM id_collisions WHERE id {bounds}), c.names, i.names, "
                "imported "
                f"FROM entries LEFT JOIN ({labels % 'categories'}) c USING (id) "
                f"LEFT JOIN (FROM imported_types WHERE id {bounds}) USING (id) "
                f"LEFT JOIN ({labels % 'infoboxes'}) i USING (id) WHERE id {bounds} ORDER BY id"
            )
            yield scratch / f"entries-{start}", cursor.execute(query).fetchall()

    parts = list(pool.map(partial(describe_entries, manifest), generate_jobs()))
    starts = files.RECORD_STARTS.create(build, size + 1)
    np.cumsum(np.concatenate([[0], *(sizes for _, sizes in parts)]), out=starts)
    records = files.RECORDS.create(build, int(starts[-1]))
    for job_index, (path, sizes) in enumerate(parts):
        start = starts[job_index * _ENTRIES_PER_JOB]
        records[start : start + sizes.sum()] = np.fromfile(path, np.uint8)
        path.unlink()
    create_tsv_view(
        tables, "typed_files", [path.with_suffix(".tsv") for path, _ in parts], TYPE_COLUMNS
    )
    tables.execute("CREATE TABLE typed AS FROM typed_files")
    return count_rows(tables, "typed WHERE types IS NOT NULL")


def compile_words(tables: Tables, build: Path, word_files: list[Path]) -> None:
    """Write how each word is used, from the counts in prose and from the typed entries' names."""
    create_tsv_view(tables, "counted", word_files, {"name": "VARCHAR", "uses": "BIGINT"})
    sums = ", ".join(
        f"coalesce(sum(uses) FILTER (role = '{role}'), 0)::BIGINT AS {role}"
        for role in WordCounts._fields
    )
    tables.execute(
        f"""
        CREATE TABLE words AS
        WITH titles AS MATERIALIZED (
            SELECT string_split(split_part(e.name, ', ', 1), ' ') AS words,
                   split_part(t.types, '/', 1) AS root
            FROM entries e JOIN typed t USING (id)
            WHERE t.types IS NOT NULL AND contains(split_part(e.name, ', ', 1), ' ')
        ), roles AS (
            SELECT words[1] AS name, if(root = 'Person', 'given_name', 'opens_other') AS role,
                   1 AS uses FROM titles WHERE root IN ('Person', 'Place', 'Organization')
            UNION ALL
            SELECT words[-1], if(root = 'Person', 'surname', 'in_' || lower(root)), 1 FROM titles
            WHERE root IN ('Person', 'Place', 'Organization')
            UNION ALL SELECT name, 'uses', uses FROM counted
        )
        SELECT name, {sums} FROM roles WHERE name <> '' GROUP BY name ORDER BY name
        """
    )
    _compile_trie(tables, "words", build, files.WORDS, files.WORD_COUNTS)
