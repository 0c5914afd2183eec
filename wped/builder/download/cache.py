"""The download cache: filling it and evicting from it."""

import gzip
import logging
import shutil
import sys
import threading
import time
import zlib
from collections.abc import Callable, Sequence
from contextlib import closing
from multiprocessing.pool import ThreadPool
from pathlib import Path

import msgspec
from filelock import FileLock, Timeout
from tqdm import tqdm

from wped.builder.disk_space import check_free_space
from wped.builder.download.catalogue import Catalogue, find_file
from wped.builder.download.records import Download, DownloadPlan, RemoteFile, WikiName
from wped.builder.download.transfer import (
    CONNECTIONS,
    MAX_LISTING_BYTES,
    DumpClient,
    get_cached_size,
)
from wped.errors import BuildError

logger = logging.getLogger(__name__)

MAX_UNUSED_DAYS = 21

# Only a subdirectory with this file is ever evicted. Its mtime is the time of last use.
_USED_MARKER = ".wped-download"
_PINNED_MARKER = ".wped-pinned"


def download_sources(
    sources: Sequence[Path | WikiName | str],
    directory: Path,
    progress: bool,
    check_plan: Callable[[DownloadPlan], None],
) -> list[Path]:
    """Return the sources' files in order. A string is the URL of one file."""
    sizes: dict[Path, int] = {}
    downloads: list[Download] = []
    files: dict[Path, RemoteFile] = {}
    with closing(DumpClient()) as client:
        for source in sources:
            if isinstance(source, Path):
                sizes[source] = source.stat().st_size
            elif download := (
                find_file(client, source)
                if isinstance(source, str)
                else Catalogue(client, source).find_dump()
            ):
                downloads.append(download)
                files |= {directory / download.name / file.name: file for file in download.files}
                sizes |= {path: file.size or 0 for path, file in files.items()}
        wiki = next((source.wiki for source in sources if isinstance(source, WikiName)), None)
        remaining_bytes = sum(max(sizes[path] - get_cached_size(path), 0) for path in files)
        lacks_ids = len(sources) == 1 and not any(file.is_page_props for file in files.values())
        check_plan(DownloadPlan(sizes, remaining_bytes, wiki, lacks_ids))
        try:
            directory.mkdir(parents=True, exist_ok=True)
            check_free_space({directory: remaining_bytes}, "Set WPED_HOME to a larger disk.")
            with _get_lock(directory, progress):
                for download in downloads:
                    _mark_used(directory / download.name, download.is_pinned)
                label = ", ".join(map(_get_label, downloads))
                skipped = _fetch_all(client, files, label, progress)
                paths = [path for path in sizes if path not in skipped]
                _evict(directory, downloads, paths)
        except OSError as error:
            raise BuildError(
                f"Cannot write to {directory}: {error.strerror}. Fix that, or set WPED_HOME to "
                "another directory, and run the same command again."
            ) from error
    return paths


def _get_label(download: Download) -> str:
    return download.files[0].name if len(download.files) == 1 else download.name


def _get_lock(directory: Path, progress: bool) -> FileLock:
    """One download at a time, which also keeps several builds within the connection limit."""
    lock = FileLock(directory / ".lock")
    try:
        with lock.acquire(blocking=False):
            return lock
    except Timeout:
        if progress:
            print(f"Waiting for another download into {directory}.", file=sys.stderr)
        return lock


def _mark_used(directory: Path, is_pinned: bool) -> None:
    directory.mkdir(exist_ok=True)
    (directory / _USED_MARKER).touch()
    if is_pinned:
        (directory / _PINNED_MARKER).touch()


def _fetch_all(
    client: DumpClient, files: dict[Path, RemoteFile], label: str, progress: bool
) -> set[Path]:
    """Download `files`, and return the paths of the optional ones that are unusable."""
    cached_size = {path: get_cached_size(path) for path in files}
    sizes = [file.size or 0 for file in files.values()]
    counter_lock = threading.Lock()
    bar = tqdm(
        desc=f"Downloading {label}",
        total=sum(sizes) if all(sizes) else None,
        initial=sum(cached_size.values()),
        unit="B",
        unit_scale=True,
        disable=None if progress else True,
    )
    if progress and bar.disable:
        print(f"Downloading {label}.", file=sys.stderr)

    def fetch_file(path: Path) -> Path | None:
        def report(size: int) -> None:
            with counter_lock:
                bar.update(size - cached_size[path])
                cached_size[path] = size

        try:
            client.fetch(files[path], path, report)
            if files[path].is_siteinfo:
                _check_siteinfo(path)
        except BuildError as error:
            if not files[path].is_siteinfo:
                raise
            logger.warning("Continuing without the optional siteinfo file. %s", error)
            return path
        return None

    # Unlike an executor's, this pool's threads do not delay Ctrl-C while they wait on a server.
    with bar, ThreadPool(CONNECTIONS) as pool:
        return set(filter(None, pool.imap_unordered(fetch_file, files)))


def _check_siteinfo(path: Path) -> None:
    """An error page has been published as this file, with a matching checksum."""
    try:
        with gzip.open(path) as file:
            msgspec.json.decode(file.read(MAX_LISTING_BYTES))["query"]["namespaces"].values()
    except OSError, EOFError, zlib.error, ValueError, LookupError, TypeError, AttributeError:
        raise BuildError(f"{path.name} is not gzipped siteinfo JSON.") from None


def _evict(directory: Path, downloads: Sequence[Download], needed: Sequence[Path]) -> None:
    """Delete the versions that these replace, and those unused for MAX_UNUSED_DAYS."""
    in_use = {path.resolve().parent for path in needed}
    renewed = {download.series for download in downloads if not download.is_pinned}
    for marker in list(directory.glob(f"*/{_USED_MARKER}")):
        cached = marker.parent
        is_replaced = (
            cached.name.rpartition("-")[0] in renewed and not (cached / _PINNED_MARKER).exists()
        )
        is_stale = time.time() - marker.stat().st_mtime > MAX_UNUSED_DAYS * 24 * 3600
        if (is_replaced or is_stale) and cached.resolve() not in in_use:
            shutil.rmtree(cached, ignore_errors=True)
