"""The second stage of a build: joining and counting the staged files, out of core, in DuckDB."""

import glob
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from pathlib import Path

import duckdb
import numpy as np

from wped.builder.dumps.side_tables import SIDE_COLUMNS
from wped.builder.staging.shards import LINK_COLUMNS, PAGE_COLUMNS
from wped.builder.staging.stage import Staged
from wped.corpus.manifest import Counts
from wped.errors import BuildError
from wped.lang.language import load_language
from wped.text.normalization import MAX_NAME_CHARS, normalize_name

Tables = duckdb.DuckDBPyConnection

_ROWS_PER_GROUP = 40_960


@contextmanager
def open_tables(scratch: Path, memory_mb: int, threads: int) -> Iterator[Tables]:
    """Open an empty database that spills into `scratch` past `memory_mb`."""
    config: dict[str, str | bool | int | float | list[str]] = {
        "memory_limit": f"{memory_mb}MB",
        # Each thread needs its own memory for joins and sorts.
        "threads": max(1, min(threads, memory_mb // 500)),
        "temp_directory": str(scratch),
        "autoinstall_known_extensions": False,
    }
    with duckdb.connect(config=config) as tables:
        tables.execute("SET enable_progress_bar = false")
        try:
            yield tables
        except duckdb.OutOfMemoryException as error:
            raise BuildError(
                f"The build needs more than {memory_mb} MB of memory, or more free disk space in "
                f"{scratch.parent}. Raise --memory, or free disk space."
            ) from error
        except duckdb.IOException as error:
            raise OSError(str(error).partition("\n")[0]) from error
        except RuntimeError as error:
            # DuckDB reports Ctrl-C during a query in this way.
            if isinstance(error.__cause__, KeyboardInterrupt):
                raise KeyboardInterrupt from None
            raise


def escape_glob(path: Path) -> str:
    """DuckDB reads a path as a pattern, in which a character must be escaped to be itself."""
    return glob.escape(str(path))


def create_tsv_view(
    tables: Tables, name: str, files: Sequence[Path], columns: dict[str, str]
) -> None:
    """Make staged TSV files readable as the view `name`."""
    if not files:
        fields = ", ".join(f'"{column}" {kind}' for column, kind in columns.items())
        tables.execute(f"CREATE TABLE {name} ({fields})")
        return
    tables.read_csv(
        [escape_glob(path) for path in files],
        columns=columns,
        header=False,
        sep="\t",
        quotechar="",
        escapechar="",
        auto_detect=False,
        hive_partitioning=False,
    ).create_view(name)


def _create_parquet_view(
    tables: Tables, name: str, files: Sequence[Path], columns: dict[str, str], scratch: Path
) -> Path:
    """Copy staged files to one Parquet file, view that as `name`, and return its path.

    DuckDB takes any TSV file for a few rows, and so would hold all the links in a join's memory.
    """
    path = scratch / f"{name}.parquet"
    create_tsv_view(tables, f"{name}_files", files, columns)
    tables.sql(f"FROM {name}_files").write_parquet(str(path), row_group_size=_ROWS_PER_GROUP)
    tables.read_parquet(escape_glob(path), hive_partitioning=False).create_view(name)
    return path


def aggregate_tables(
    tables: Tables, staged: Staged, scratch: Path, partial: bool, training_rows: list[int]
) -> Counts:
    """Create entries, aliases, redirects, links, categories, infoboxes and training_links."""
    inputs = [
        ("staged_pages", staged.pages, PAGE_COLUMNS),
        ("staged_links", staged.links, LINK_COLUMNS),
        *((f"side_{name}", staged.side.get(name, []), SIDE_COLUMNS[name]) for name in SIDE_COLUMNS),
    ]
    copies = [_create_parquet_view(tables, *each, scratch) for each in inputs]
    tables.register("training_rows", {"row": np.array(training_rows, np.int64)})
    wiki, language = staged.site.conventions, load_language(staged.site.language)
    lists, qualifiers = wiki.list_titles.pattern, wiki.disambiguation_qualifiers.pattern
    variables = {
        "partial": partial,
        "dotless_i": language.dotless_i,
        "article": f"^(?:{'|'.join(sorted(language.articles))}) (.+)",
        "max_name_chars": MAX_NAME_CHARS,
        "other_entity_categories": f"(?i)^(?:{wiki.other_entity_categories.pattern})$",
        "subtopic": f"(?i)^(?:{wiki.subtopic_prefixes.pattern}) $",
        "not_an_entity": rf"(?i)^(?:{lists})$| \((?:{qualifiers})\)$",
    }
    for name, value in variables.items():
        tables.execute(f"SET VARIABLE {name} = {duckdb.ConstantExpression(value)}")
    tables.create_function("normalize_name", normalize_name)
    # A title of plain ASCII is its own key, which spares most calls into Python.
    tables.execute(
        "CREATE MACRO key_of(title) AS "
        "CASE WHEN regexp_matches(title, '[^ -_a-~]') THEN normalize_name(title) ELSE title END"
    )
    _run_script(tables, "pages.sql")
    resolved_redirects = count_rows(tables, "redirect_targets")
    if partial:
        _run_script(tables, "guessed_redirects.sql")
    _run_script(tables, "aggregate.sql")
    kinds = dict(tables.sql("SELECT kind, count(*) FROM pages GROUP BY kind").fetchall())
    articles, redirects = kinds.get("article", 0), kinds.get("redirect", 0)
    counts = Counts(
        articles=articles,
        missing_pages=count_rows(tables, "entries") - articles,
        redirects=redirects,
        broken_redirects=redirects - resolved_redirects,
        disambiguation_pages=kinds.get("disambiguation", 0),
        lists=kinds.get("list", 0),
        links=count_rows(tables, "links"),
        broken_markup=staged.recovered,
    )
    for name in ("pages", "redirect_targets", "listings", "inlinks"):
        tables.execute(f"DROP TABLE {name}")
    for path in copies:
        path.unlink()
    return counts


def _run_script(tables: Tables, name: str) -> None:
    tables.execute(Path(__file__).with_name(name).read_text("utf-8"))


def count_rows(tables: Tables, source: str) -> int:
    """Return the number of rows in a table, or in whatever else may follow FROM."""
    rows: int = tables.sql(f"SELECT count(*) FROM {source}").fetchall()[0][0]
    return rows
