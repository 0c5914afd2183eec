"""Opening a watch list. A large one is compiled once, into a cache file that processes map.

The file's name is a digest of all that determines its content: the list's bytes and encoding, the
corpus's build, and the code and language data that compile it. So a cache file is never stale.
"""

import hashlib
import logging
import mmap
import os
import time
from collections.abc import Buffer, Sequence
from contextlib import ExitStack, suppress
from functools import cache
from pathlib import Path

from msgspec import Struct
from msgspec.structs import replace
lazy from filelock import FileLock

from wped import __version__
from wped.corpus.store import Corpus
from wped.detector.gazetteer.compiled import CompiledList, is_intact
from wped.detector.gazetteer.compiler import ListCompiler
from wped.detector.gazetteer.reader import parse_rows
from wped.errors import InputError
from wped.formats.decoding import DecodingError, decode_text
from wped.formats.writing import write_atomically
from wped.paths import get_data_directory

logger = logging.getLogger(__name__)

# A list up to this size compiles in milliseconds, so it is kept in memory and pickled whole.
MAX_INLINE_BYTES = 128_000
MAX_CACHE_BYTES = 2_000_000_000
MAX_CACHE_IDLE_SECONDS = 30 * 24 * 3600
_COMPILER_FILES = (
    "detector/gazetteer/*.py",
    "formats/*.py",
    "text/*.py",
    "corpus/*.py",
    "lang/data/*/language.toml",
)


class ListFile(Struct, frozen=True):
    """A file as it was when read. `content` is None if it must be read again from `path`."""

    path: str
    digest: str
    content: bytes | None

    def release_content(self) -> ListFile:
        """Return this file without its content, unless that is small or came from a pipe."""
        is_large = len(self.content or b"") > MAX_INLINE_BYTES and Path(self.path).is_file()
        return (
            replace(self, path=str(Path(self.path).absolute()), content=None) if is_large else self
        )


def read_list_file(path: str | Path) -> ListFile:
    try:
        content = Path(path).read_bytes()
    except OSError as error:
        raise InputError(f"Cannot read {path}: {error.strerror}. Check the path.") from error
    return ListFile(str(path), hashlib.sha256(content).hexdigest(), content)


def load_list(corpus: Corpus, files: Sequence[ListFile], encoding: str | None) -> CompiledList:
    """Return the list that has the rows of all `files`."""
    if all(f.content is not None and len(f.content) <= MAX_INLINE_BYTES for f in files):
        buffer: Buffer = _compile_files(corpus, files, encoding)
    else:
        buffer = _load_cached(corpus, files, encoding)
    return CompiledList(buffer, corpus.index.size)


def log_warnings(compiled: CompiledList, files: Sequence[ListFile]) -> None:
    for warning in compiled.header.warnings:
        logger.warning("%s: %s", _join_paths(files), warning)


def _join_paths(files: Sequence[ListFile]) -> str:
    return " with ".join(file.path for file in files)


def _compile_files(corpus: Corpus, files: Sequence[ListFile], encoding: str | None) -> bytes:
    compiler = ListCompiler(corpus, _join_paths(files))
    for file in files:
        current = read_list_file(file.path) if file.content is None else file
        if current.digest != file.digest or current.content is None:
            raise InputError(
                f"{file.path} has changed since the detector was created. Create a new detector."
            )
        compiler.add_rows(parse_rows(_decode_list(current.content, file.path, encoding), file.path))
    return compiler.serialize()


def _decode_list(content: bytes, path: str, encoding: str | None) -> str:
    """Valid UTF-8 overrides `encoding`, which a command may have been given for its input."""
    try:
        return decode_text(content, path, encoding and "utf-8")
    except DecodingError:
        if encoding is None:
            raise
        return decode_text(content, path, encoding)


def _load_cached(corpus: Corpus, files: Sequence[ListFile], encoding: str | None) -> Buffer:
    inputs = (_compute_code_digest(), corpus.manifest.build_id, encoding, [f.digest for f in files])
    directory = get_data_directory() / "watch-lists"
    path = directory / f"{hashlib.sha256(repr(inputs).encode()).hexdigest()}.list"
    if mapped := _map_file(path):
        return mapped
    with ExitStack() as stack:
        with suppress(OSError):
            directory.mkdir(0o700, parents=True, exist_ok=True)
            # One worker compiles, and the others map its result.
            stack.enter_context(FileLock(directory / "compile.lock"))
        if mapped := _map_file(path):
            return mapped
        compiled = _compile_files(corpus, files, encoding)
        try:
            _evict_files(directory)
            write_atomically(path, compiled, mode=0o600)
        except OSError as error:
            logger.warning(
                "Cannot cache the watch list in %s: %s. Each process will compile it. "
                "Set WPED_HOME to a writable directory.",
                directory,
                error.strerror,
            )
        return _map_file(path) or compiled


def _map_file(path: Path) -> mmap.mmap | None:
    """Return the mapped cache file, or None if it is missing or damaged."""
    try:
        with path.open("rb") as file:
            mapped = mmap.mmap(file.fileno(), 0, access=mmap.ACCESS_READ)
    except OSError, ValueError:
        return None
    with suppress(OSError):
        os.utime(path)
    return mapped if is_intact(mapped) else None


def _evict_files(directory: Path) -> None:
    """Delete the least recently opened files. A process that has one mapped is unaffected."""
    statuses = {path: path.stat() for path in directory.glob("*.list")}
    total_bytes, oldest = 0, time.time() - MAX_CACHE_IDLE_SECONDS
    for path in sorted(statuses, key=lambda each: -statuses[each].st_mtime):
        total_bytes += statuses[path].st_size
        if total_bytes > MAX_CACHE_BYTES or statuses[path].st_mtime < oldest:
            path.unlink(missing_ok=True)


@cache
def _compute_code_digest() -> str:
    digest, package = hashlib.sha256(__version__.encode()), Path(__file__).parents[2]
    for pattern in _COMPILER_FILES:
        for path in sorted(package.glob(pattern)):
            digest.update(path.read_bytes())
    return digest.hexdigest()
