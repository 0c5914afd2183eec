"""Building a corpus from dumps: the order of the stages, their checks, and cleanup on failure."""

import hashlib
import logging
import os
import secrets
import shutil
import sys
from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager, suppress
from pathlib import Path

from filelock import FileLock, Timeout
from msgspec.structs import replace
lazy from loky import cpu_count
lazy from tqdm import tqdm

from wped import __version__
from wped.builder import disk_space
from wped.builder.download import fetch_sources
from wped.builder.download.records import DownloadPlan
from wped.builder.staging.stage import Staged, inspect_sources, stage_sources
from wped.corpus import store
from wped.corpus.manifest import FORMAT_VERSION, Manifest, record_skipped_pages
from wped.corpus.replacement import Contents, check_replacement, read_contents
from wped.errors import BuildError, InputError
from wped.formats.writing import write_atomically
from wped.ontology.ontology import load_shipped_ontology
from wped.paths import (
    get_default_corpus_directory,
    get_default_pointer_path,
    get_download_directory,
)
from wped.workers import Pool
lazy from wped.builder.stages import BuildContext, compile_corpus
lazy from wped.builder.tables.aggregate import open_tables
lazy from wped.builder.tables.imported_types import open_type_source

logger = logging.getLogger(__name__)

DEFAULT_MEMORY_MB = 3000
MIN_MEMORY_MB = 500
# DuckDB's share of the memory setting; the workers and Python need the rest.
_TABLES_MEMORY_SHARE = 0.7
# The contents of a build's work directory.
_STAGED, _STAGING_COMPLETE, _BUILD, _SCRATCH = "staged", "staging-complete", "build", "scratch"

Source = str | Path


def build(
    sources: Source | Sequence[Source],
    out: str | Path | None = None,
    *,
    partial: bool = False,
    types_from: str | Path | None = None,
    workers: int | None = None,
    memory_mb: int = DEFAULT_MEMORY_MB,
    mirror: str | None = None,
    force: bool = False,
    check_space: bool = True,
    progress: bool = False,
) -> Manifest:
    """Build a corpus from dump files, SQL table dumps, URLs or a wiki's name.

    The corpus appears in `out` atomically. Without `out` it goes in the user's data directory and
    becomes the default. `partial` keeps link targets whose pages are missing. `force` allows
    replacing a corpus with another wiki, or losing most of its articles or Wikidata ids.
    `types_from` is another wiki's corpus, whose types are copied by Wikidata id.
    An interrupted build, run again, skips the shards that it has staged.
    """
    if memory_mb < MIN_MEMORY_MB:
        raise InputError(f"A build needs {MIN_MEMORY_MB} MB of memory or more, not {memory_mb}.")
    if out == "":
        raise InputError("The corpus directory's name is empty. Name one, or leave out --out.")
    root = get_default_pointer_path().parent if out is None else Path(out).expanduser().absolute()

    type_source = None if types_from is None else open_type_source(types_from)

    def check_destination(contents: Contents) -> Path:
        directory = get_default_corpus_directory(contents.wiki) if out is None else root
        store.check_destination(directory)
        if not force:
            check_replacement(directory, contents)
        return directory

    def check_plan(plan: DownloadPlan) -> None:
        if plan.wiki:
            check_destination(Contents(plan.wiki, None, 0 if plan.lacks_page_props else None))
        _check_disk_space(plan, root, check_space, progress)

    try:
        if out is not None:
            store.check_destination(root)
        files = fetch_sources(
            [sources] if isinstance(sources, str | Path) else sources,
            get_download_directory(),
            mirror=mirror,
            progress=progress,
            check_plan=check_plan,
        )
        site, _, tables = inspect_sources(files)
        has_page_props = any(table.name == "page_props" for table in tables.values())
        if type_source and not has_page_props:
            raise InputError(
                "--types-from joins pages by Wikidata id, and the sources have none. "
                "Add the wiki's page_props table to them."
            )
        directory = check_destination(Contents(site.name, None, None if has_page_props else 0))
        with _open_work_directory(root, files) as work, Pool(workers or cpu_count()) as pool:
            staged = stage_sources(files, work / _STAGED, pool, progress)
            (work / _STAGING_COMPLETE).touch()
            manifest = create_manifest(staged, files, partial, store.find_current_build(directory))
            if type_source:
                manifest = replace(
                    manifest, has_ontology=True, types_from=type_source.manifest.name
                )
            with _open_stage_reporter(progress) as report_stage:
                with open_context(work, pool, memory_mb, report_stage) as context:
                    manifest = compile_corpus(context, staged, manifest, type_source)
                manifest = record_skipped_pages(context.build, manifest, _list_skipped(staged))
                report_stage("Computing checksums")
                manifest = store.finalize_build(context.build, manifest)
            check_destination(read_contents(context.build))
            store.publish_build(context.build, manifest, directory)
            if out is None:
                write_atomically(get_default_pointer_path(), directory.name.encode())
            return manifest
    except OSError as error:
        raise BuildError(
            f"Cannot build in {root}: {error.strerror or error}. "
            "Check the free space and the permissions there, or choose another --out."
        ) from error


def _check_disk_space(plan: DownloadPlan, root: Path, is_enforced: bool, progress: bool) -> None:
    """Refuse a download whose build cannot fit. With only local files, log a warning instead."""
    scratch_bytes = disk_space.estimate_scratch_bytes(plan.source_sizes)
    # An interrupted build's files are either reused or deleted.
    reusable_bytes = disk_space.measure_directory(root / store.WORK_DIRECTORY)
    required = {root: max(scratch_bytes - reusable_bytes, 0)}
    if plan.remaining_bytes:
        required[get_download_directory()] = plan.remaining_bytes
    if plan.remaining_bytes and progress:
        download, scratch = map(disk_space.format_size, (plan.remaining_bytes, scratch_bytes))
        print(f"Download size: {download}. Scratch space: about {scratch}.", file=sys.stderr)
    if not is_enforced:
        return
    remedy = "Free some space, set WPED_HOME and --out to a larger disk, or pass --no-space-check."
    try:
        disk_space.check_free_space(required, remedy)
    except BuildError as error:
        if plan.remaining_bytes:
            raise
        # A local file may be a history dump, which needs far less than the estimate.
        logger.warning("%s", error)


@contextmanager
def open_context(
    work: Path, pool: Pool, memory_mb: int, report_stage: Callable[[str], None]
) -> Iterator[BuildContext]:
    """Yield the context for the stages after staging, with empty directories under `work`."""
    _delete_outputs(work)
    for name in _BUILD, _SCRATCH:
        (work / name).mkdir()
    tables_mb = int(memory_mb * _TABLES_MEMORY_SHARE)
    with open_tables(work / _SCRATCH / "spill", tables_mb, pool.workers) as tables:
        yield BuildContext(tables, work / _BUILD, work / _SCRATCH, pool, report_stage)


def _list_skipped(staged: Staged) -> list[tuple[int | None, str]]:
    """Return each skipped page's id and reason, with the routine soft redirects last."""
    pages = sorted(staged.skipped, key=lambda page: page.reason == "soft redirect")
    return [(page.page_id, page.reason) for page in pages]


def _delete_outputs(work: Path) -> None:
    for name in _BUILD, _SCRATCH:
        shutil.rmtree(work / name, ignore_errors=True)


def create_manifest(
    staged: Staged, files: Sequence[Path], partial: bool, replaces: str | None
) -> Manifest:
    site = staged.site
    return Manifest(
        build_id=secrets.token_hex(8),
        name=site.name,
        language=site.language,
        date=staged.date,
        base_url=site.base_url,
        partial=partial,
        caseless=False,
        has_ontology=load_shipped_ontology(site.language) is not None,
        sources=tuple(path.name for path in files),
        replaces=replaces,
    )


@contextmanager
def _open_work_directory(root: Path, files: list[Path]) -> Iterator[Path]:
    """Lock `root`, and yield the directory for the intermediate files of these sources."""
    stamps = [(str(path.resolve()), path.stat().st_size, path.stat().st_mtime_ns) for path in files]
    key = hashlib.sha256(os.fsencode(repr((__version__, FORMAT_VERSION, stamps)))).hexdigest()[:16]
    work = root / store.WORK_DIRECTORY / key
    is_new = not root.exists()
    root.mkdir(parents=True, exist_ok=True)
    try:
        lock = FileLock(root / store.LOCK_FILE).acquire(blocking=False)
    except Timeout as error:
        raise BuildError(f"Another build is writing to {root}. Wait for it to end.") from error
    try:
        with lock:
            for stale in set(work.parent.glob("*")) - {work}:
                shutil.rmtree(stale)
            work.mkdir(parents=True, exist_ok=True)
            try:
                yield work
            except BuildError, OSError:
                # A failure during staging keeps nothing. A later one keeps the staged files.
                if (work / _STAGING_COMPLETE).exists():
                    _delete_outputs(work)
                else:
                    shutil.rmtree(work.parent, ignore_errors=True)
                raise
            shutil.rmtree(work.parent, ignore_errors=True)
    finally:
        if is_new and {path.name for path in root.iterdir()} <= {store.LOCK_FILE}:
            with suppress(OSError):
                (root / store.LOCK_FILE).unlink(missing_ok=True)
                root.rmdir()


@contextmanager
def _open_stage_reporter(is_visible: bool) -> Iterator[Callable[[str], None]]:
    """Yield a function that displays the current stage's name and the elapsed time."""
    if not is_visible:
        yield lambda _: None
    elif not sys.stderr.isatty():
        yield lambda name: print(f"{name}.", file=sys.stderr)
    else:
        with tqdm(bar_format="{desc}{elapsed}", leave=False) as bar:
            yield bar.set_description
