"""Opening the files given to a build, and telling by their content what they are."""

import bz2
import codecs
import gzip
import lzma
import re
import shlex
import zlib
from collections.abc import Callable, Iterator
from contextlib import closing, contextmanager
from dataclasses import dataclass
from pathlib import Path
from typing import Any, BinaryIO, Literal

from wped.builder.dumps.bzip2_blocks import validate_ending
from wped.errors import BuildError

CHUNK_BYTES = 1 << 20
BZIP2 = b"BZh"

_HEAD_BYTES = 1 << 16
_DECOMPRESSORS: dict[bytes, Callable[[BinaryIO], Any]] = {
    BZIP2: bz2.open,
    b"\x1f\x8b": gzip.open,
    b"\xfd7zXZ\0": lzma.open,
}
_ARCHIVES = {b"7z\xbc\xaf\x27\x1c": "7z x", b"PK\x03\x04": "unzip", b"\x28\xb5\x2f\xfd": "unzstd"}
_UTF_16 = {
    codecs.BOM_UTF16_LE: "utf-16",
    codecs.BOM_UTF16_BE: "utf-16",
    b"<\0": "utf-16-le",
    b"\0<": "utf-16-be",
}
_XML_DUMP = re.compile(rb"\s*+(?:<[?!][^>]*+>\s*+)*<mediawiki[\s>]")
_SQL_DUMP = re.compile(rb"^CREATE TABLE ", re.MULTILINE)
_INDEX = re.compile(rb"\d+:\d+:.")

Kind = Literal["xml", "sql", "json", "index"]


@dataclass(frozen=True, slots=True)
class Source:
    """A file of `size` bytes. `compression` is its magic number, and `head` its start as UTF-8."""

    path: Path
    size: int
    kind: Kind
    compression: bytes
    is_utf_16: bool
    head: bytes


def make_truncation_error(path: Path) -> BuildError:
    return BuildError(f"{path} is truncated: it ends before the dump does. Download it again.")


def make_damage_error(path: Path, reason: object) -> BuildError:
    return BuildError(f"{path} is damaged ({reason}). Download it again.")


@contextmanager
def open_source(path: Path) -> Iterator[BinaryIO]:
    """Open a source, and turn any failure to read or decompress it into a BuildError."""
    try:
        with path.open("rb") as file:
            yield file
    except EOFError as error:
        raise make_truncation_error(path) from error
    except (OSError, zlib.error, lzma.LZMAError, UnicodeError) as error:
        if isinstance(error, OSError) and error.strerror:
            raise BuildError(f"Cannot read {path}: {error.strerror}.") from error
        raise make_damage_error(path, error) from error


class Chunks:
    """A source's content from start to end, decompressed and as UTF-8."""

    def __init__(self, path: Path, chunk_bytes: int = CHUNK_BYTES) -> None:
        self.path = path
        self._chunk_bytes = chunk_bytes
        self.compression = b""
        self.encoding: str | None = None
        self.bytes_read = 0

    def __iter__(self) -> Iterator[bytes]:
        with open_source(self.path) as file:
            magic = file.read(8)
            file.seek(0)
            for start, command in _ARCHIVES.items():
                if magic.startswith(start):
                    raise BuildError(
                        f"{self.path} is an archive that WPED does not read. "
                        f"Unpack it first: {command} {shlex.quote(str(self.path))}"
                    )
            self.compression = next(filter(magic.startswith, _DECOMPRESSORS), b"")
            with closing(
                _DECOMPRESSORS[self.compression](file) if self.compression else file
            ) as stream:
                chunk = stream.read(self._chunk_bytes).removeprefix(codecs.BOM_UTF8)
                self.encoding = _UTF_16.get(chunk[:2])
                decoder = codecs.getincrementaldecoder(self.encoding)() if self.encoding else None
                while chunk:
                    self.bytes_read = file.tell()
                    yield decoder.decode(chunk).encode() if decoder else chunk
                    chunk = stream.read(self._chunk_bytes)


def identify_source(path: Path) -> Source:
    """Detect the kind of `path` from its first bytes. Raise BuildError if it is not a dump."""
    if path.exists() and not path.is_file():
        raise BuildError(f"{path} is not a regular file. Name the dump files themselves.")
    chunks = Chunks(path, _HEAD_BYTES)
    head = next(iter(chunks), b"")
    kind: Kind
    if _XML_DUMP.match(head):
        kind = "xml"
    elif head.lstrip().startswith(b"{"):
        kind = "json"
    elif _INDEX.match(head):
        kind = "index"
    elif _SQL_DUMP.search(head) and not head.lstrip().startswith(b"<"):
        kind = "sql"
    else:
        raise BuildError(
            f"{path} is {'not' if head else 'empty, so not'} a MediaWiki dump. "
            "Give a pages-articles XML file, or a wiki's name such as simplewiki."
        )
    size = path.stat().st_size
    if chunks.compression == BZIP2:
        with open_source(path) as file:
            validate_ending(file, size)
    return Source(path, size, kind, chunks.compression, bool(chunks.encoding), head)
