"""Run the build on generated tables of English Wikipedia's size, and measure each step.

    python scripts/make_full_size_corpus.py DUMP... --out DIRECTORY [--scale 0.2]

The dumps are staged as usual. Generated pages, links and SQL tables are added to the staged files,
and the builder's own code then runs every later stage with the default memory setting. Only the
real dumps have prose; 150,000 articles fill the prose sample. The corpus is for timing: its
answers mean nothing.
"""

import _thread
import dataclasses
import re
import shutil
import threading
import time
from collections.abc import Iterable
from contextlib import suppress
from itertools import groupby
from pathlib import Path
from typing import Any

import click
import duckdb
import msgspec
from bench.meter import GIGABYTE, Meter, Step, steps_table, total
from loky import cpu_count

from wped.builder.build import DEFAULT_MEMORY_MB, create_manifest, open_context
from wped.builder.disk_space import measure_directory
from wped.builder.dumps.side_tables import SIDE_COLUMNS
from wped.builder.stages import compile_corpus
from wped.builder.staging.shards import LINK_COLUMNS, PAGE_COLUMNS
from wped.builder.staging.stage import Staged, stage_sources
from wped.builder.tables.aggregate import Tables, create_tsv_view
from wped.corpus.files import LINKER_WEIGHTS
from wped.corpus.store import WORK_DIRECTORY, check_destination, finalize_build, publish_build
from wped.training.fit import SHIPPED_WEIGHTS
from wped.workers import Pool

STEPS_FILE = "steps.json"
# Estimates for English Wikipedia. The keys of SIDE_COLUMNS count the rows that staging keeps.
ROW_COUNTS = {
    "articles": 7_100_000,
    "disambiguations": 370_000,
    "links": 250_000_000,
    "redirect": 11_500_000,
    "page_props": 14_240_000,
    "categorylinks": 170_000_000,
    "linktarget": 2_600_000,
    "category_pages": 2_600_000,
    "other_entity_templates": 1000,
}
# The largest tables are compressed. One row in this many is not, to measure them.
_PLAIN_FRACTION = 50
_COMPRESSED_TABLES = ("links", "categorylinks")
_MIN_FREE_BYTES = 8 * GIGABYTE


def write_shards(
    tables: Tables, name: str, columns: Iterable[str], rows: range, directory: Path, extension: str
) -> list[Path]:
    """Write generated rows as small files, like staging. DuckDB buffers a large one whole."""
    if not rows:
        return []
    output_directory = directory / f"{name}-{rows.start}"
    selected = ", ".join(f'"{column}"' for column in columns)
    compression = "zstd" if extension.endswith(".zst") else "none"
    tables.execute(
        f"COPY (SELECT {selected} FROM generate_{name}({rows.start}, {rows.stop})) TO ? "
        f"(FORMAT csv, DELIMITER '\t', HEADER false, QUOTE '', COMPRESSION {compression}, "
        f"FILE_EXTENSION '{extension}', FILE_SIZE_BYTES '16MB')",
        [str(output_directory)],
    )
    return sorted(output_directory.iterdir())


def generate_tables(staged: Staged, directory: Path, scale: float) -> tuple[Staged, int]:
    """Return `staged` with generated files added, and the bytes saved by compressing those."""
    counts = {name: int(count * scale) for name, count in ROW_COUNTS.items()}
    counts["pages"] = counts["articles"] + counts["redirect"] + counts["disambiguations"]
    paths, saved_bytes = {}, 0
    directory.mkdir()
    with duckdb.connect(
        config={"threads": 1, "temp_directory": str(directory / "spill")}
    ) as tables:
        create_tsv_view(tables, "real_links", staged.links, LINK_COLUMNS)
        create_tsv_view(tables, "page_files", staged.pages, PAGE_COLUMNS)
        tables.execute("CREATE TABLE real_pages AS FROM page_files")
        for name, count in counts.items():
            tables.execute(f"SET VARIABLE {name} = {count}::BIGINT")
        tables.execute((Path(__file__).parent / "bench" / "full_size.sql").read_text("utf-8"))
        for name, columns in {"pages": PAGE_COLUMNS, "links": LINK_COLUMNS, **SIDE_COLUMNS}.items():
            count = counts[name]
            split = count // _PLAIN_FRACTION if name in _COMPRESSED_TABLES else count
            plain = write_shards(tables, name, columns, range(split), directory, "tsv")
            packed = write_shards(tables, name, columns, range(split, count), directory, "tsv.zst")
            paths[name] = plain + packed
            if packed:
                saved_bytes += sum(path.stat().st_size for path in plain) * _PLAIN_FRACTION
                saved_bytes -= sum(path.stat().st_size for path in paths[name])
    pages, links = staged.pages + paths.pop("pages"), staged.links + paths.pop("links")
    side = {name: staged.side.get(name, []) + files for name, files in paths.items()}
    return dataclasses.replace(staged, pages=pages, links=links, side=side), saved_bytes


class StepLog:
    """Prints each step's CPU time, peak memory and peak scratch space when it ends."""

    def __init__(self, meter: Meter, directory: Path) -> None:
        self.stage = meter.steps[-1].name
        self.saved_bytes = self.peak_bytes = self._step_bytes = 0
        self._meter, self._directory, self._detail = meter, directory, ""
        threading.Thread(target=self._watch_disk, daemon=True).start()
        print("   CPU s  Private GB  Mapped GB  Scratch GB  Step", flush=True)

    def begin_stage(self, name: str) -> None:
        self.stage = name
        self.begin_step()

    def begin_step(self, detail: str = "") -> None:
        self._sample_disk()
        self._meter.begin(self.stage)
        step = self._meter.steps[-2]
        if self._detail or step.cpu_seconds >= 1:
            sizes = (step.private, step.resident, self._step_bytes)
            figures = "".join(f"{size / GIGABYTE:11.2f}" for size in sizes)
            print(f"{step.cpu_seconds:8.1f}{figures}   {self._detail or step.name}", flush=True)
        self._detail, self._step_bytes = detail, 0

    def _sample_disk(self) -> None:
        size = measure_directory(self._directory) + self.saved_bytes
        self._step_bytes, self.peak_bytes = max(self._step_bytes, size), max(self.peak_bytes, size)

    def _watch_disk(self) -> None:
        with suppress(FileNotFoundError):
            while shutil.disk_usage(self._directory).free > _MIN_FREE_BYTES:
                self._sample_disk()
                time.sleep(1)
            print(f"Stopping: under {_MIN_FREE_BYTES // GIGABYTE} GB of disk is free.", flush=True)
            _thread.interrupt_main()


class LoggedTables:
    """A DuckDB connection that logs each statement that fills a table as a step."""

    def __init__(self, tables: duckdb.DuckDBPyConnection, log: StepLog) -> None:
        self._tables, self._log = tables, log

    def __getattr__(self, name: str) -> Any:
        return getattr(self._tables, name)

    def execute(self, script: str, *parameters: Any) -> duckdb.DuckDBPyConnection:
        for statement in self._tables.extract_statements(script):
            pattern = r"^\s*((?:CREATE (?:OR REPLACE )?TABLE|INSERT INTO|UPDATE|DELETE FROM) \w+)"
            if match := re.search(pattern, statement.query, re.MULTILINE):
                self._log.begin_step(match[1])
            self._tables.execute(statement.query, *parameters)
            if match:
                self._log.begin_step()
        return self._tables


def total_by_stage(steps: list[Step]) -> list[Step]:
    groups = groupby(steps, lambda step: step.name)
    return [dataclasses.replace(total(list(group)), name=name) for name, group in groups]


@click.command(help=__doc__)
@click.argument("dumps", nargs=-1, required=True, type=click.Path(exists=True, path_type=Path))
@click.option("--out", required=True, type=click.Path(path_type=Path, resolve_path=True))
@click.option("--scale", default=1.0, help="The fraction of the full size.")
@click.option("--partial", is_flag=True, help="Build as with `wped build --partial`.")
@click.option("--memory", "memory_mb", default=DEFAULT_MEMORY_MB, metavar="MB")
@click.option("--workers", default=cpu_count())
def main(
    dumps: tuple[Path, ...], out: Path, scale: float, partial: bool, memory_mb: int, workers: int
) -> None:
    check_destination(out)
    work = out / WORK_DIRECTORY
    work.mkdir(parents=True)
    try:
        with Meter("Reading the real dumps") as meter, Pool(workers) as pool:
            log = StepLog(meter, work)
            staged = stage_sources(dumps, work / "staged", pool)
            log.begin_stage("Generating tables")
            staged, log.saved_bytes = generate_tables(staged, work / "generated", scale)
            manifest = create_manifest(staged, dumps, partial, replaces=None)
            with open_context(work, pool, memory_mb, log.begin_stage) as context:
                context = dataclasses.replace(context, tables=LoggedTables(context.tables, log))
                manifest = compile_corpus(context, staged, manifest)
            # Weights fitted to generated links would link few names, which lowers detection times.
            shutil.copyfile(SHIPPED_WEIGHTS, context.build / LINKER_WEIGHTS.name)
            log.begin_stage("Computing checksums")
            manifest = finalize_build(context.build, manifest)
            log.begin_step()
        publish_build(context.build, manifest, out)
    finally:
        shutil.rmtree(work)
    # The first two stages replace a real build's reading.
    stages, counts = total_by_stage(meter.steps)[2:], manifest.counts
    (out / STEPS_FILE).write_bytes(msgspec.json.encode(stages))
    corpus_bytes = sum(file.size for file in manifest.files.values())
    print(
        f"\n{steps_table(stages)}\n{counts.articles + counts.missing_pages:,} entries, "
        f"{counts.names:,} names and {counts.links:,} links in {corpus_bytes / GIGABYTE:.2f} GB. "
        f"Peak memory {total(stages).resident / GIGABYTE:.2f} GB, "
        f"peak scratch space {log.peak_bytes / GIGABYTE:.2f} GB."
    )


if __name__ == "__main__":
    main()
