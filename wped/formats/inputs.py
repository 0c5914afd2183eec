"""Opening input files and recognising their kind."""

import csv
import gzip
import io
import os
import re
import shutil
import sys
import zlib
from collections.abc import Iterator
from contextlib import contextmanager, nullcontext
from enum import StrEnum
from itertools import filterfalse
from pathlib import Path
from typing import IO, Any, cast
lazy import tempfile

lazy from natsort import natsorted

from wped.errors import InputError, LimitError
from wped.formats.decoding import decode_text, detect_encoding
from wped.formats.html import Article, extract_article

STANDARD_INPUT = "-"
HEAD_BYTES = 16_384
MAX_DOCUMENT_BYTES = 200_000_000

_ENCODING_SAMPLE_BYTES = 100_000
_MAX_SAMPLE_LINE_BYTES = 10_000_000
_GZIP_SIGNATURE = b"\x1f\x8b"
_PARQUET_SIGNATURE = b"PAR1"
# Then bzip2, xz, Zstandard, zip (with Word and Excel), older Office, PDF and RTF.
BINARY_SIGNATURES = (
    *(_GZIP_SIGNATURE, _PARQUET_SIGNATURE, b"BZh9", b"\xfd7zXZ", b"\x28\xb5\x2f\xfd"),
    *(b"PK\x03\x04", b"\xd0\xcf\x11\xe0", b"%PDF-", b"{\\rtf"),
)
_HTML_START = re.compile(
    r"\s*(?:<\?xml[^>]*>\s*)?<(?:!doctype html|!--|(?:html|head|body|article|meta|title|div|p|h1)"
    r"[\s>])",
    re.IGNORECASE,
)
_XML_START = re.compile(r"\s*<(?:\?xml|rss|feed)\s")
_JSON_START = re.compile(r'\s*(?:\[\s*)?\{\s*"(?:[^"\\\n]|\\.)*"\s*:')
_JSON_LINE = re.compile(r"\s*\{.*\}[ \t]*[\r\n]+\s*\{")
_TEXT_COLUMNS = {"text", "body", "content"}


class InputKind(StrEnum):
    """The values are phrases for error messages."""

    TEXT = "plain text"
    HTML = "a web page"
    XML = "an XML document"
    JSON = "JSON"
    JSON_LINES = "JSON Lines"
    CSV = "a CSV table"
    PARQUET = "a Parquet table"
    DIRECTORY = "a directory"
    BINARY = "a binary or formatted file"


_KIND_BY_SUFFIX = {
    **dict.fromkeys((".txt", ".text", ".md"), InputKind.TEXT),
    **dict.fromkeys((".html", ".htm", ".xhtml"), InputKind.HTML),
    **dict.fromkeys((".jsonl", ".ndjson"), InputKind.JSON_LINES),
    **dict.fromkeys((".csv", ".tsv"), InputKind.CSV),
    ".json": InputKind.JSON,
    ".parquet": InputKind.PARQUET,
}


def get_input_name(path: str | Path) -> str:
    """Return `path` as valid Unicode, for a message or a document id."""
    if path == STANDARD_INPUT:
        return "Standard input"
    return os.fsencode(path).decode(errors="replace")


def get_suffix_kind(path: str | Path) -> InputKind | None:
    """Return the kind that the suffix of `path` declares, ignoring a final `.gz`."""
    return _KIND_BY_SUFFIX.get(Path(str(path).lower().removesuffix(".gz")).suffix)


def detect_kind(head: bytes, path: str | Path = "") -> InputKind:
    """Return the kind of a file from its first `HEAD_BYTES` bytes and the suffix of `path`."""
    if head.startswith(BINARY_SIGNATURES):
        return InputKind.PARQUET if head.startswith(_PARQUET_SIGNATURE) else InputKind.BINARY
    head = head[:HEAD_BYTES]
    # Markup is ASCII in every encoding but UTF-16 and UTF-32, whose text has NUL bytes.
    codec = detect_encoding(head) if b"\0" in head else "utf-8"
    text = head.decode(codec, "replace").removeprefix("\ufeff")
    suffix_kind = get_suffix_kind(path)
    if _JSON_START.match(text):
        is_lines = suffix_kind is InputKind.JSON_LINES or _JSON_LINE.match(text)
        return InputKind.JSON_LINES if is_lines and text.lstrip()[0] == "{" else InputKind.JSON
    if suffix_kind not in (None, InputKind.TEXT):
        return suffix_kind
    if _HTML_START.match(text) and not (str(path).endswith(".md") and "<html" not in text.lower()):
        return InputKind.HTML
    if _XML_START.match(text):
        return InputKind.XML
    first_line = next(iter(text.lower().splitlines()), "")
    cells = next(csv.reader([re.sub("[;\t]", ",", first_line)]), [])
    is_header = len(cells) > 1 and not _TEXT_COLUMNS.isdisjoint(cells)
    return InputKind.CSV if is_header else InputKind.TEXT


def detect_path_kind(path: str | Path) -> InputKind:
    """Return the kind of the regular file or directory at `path`."""
    if Path(path).is_dir():
        return InputKind.DIRECTORY
    with open_input(path) as stream:
        return detect_kind(stream.read(HEAD_BYTES), path)


@contextmanager
def open_input(path: str | Path) -> Iterator[IO[bytes]]:
    """Open the file at `path`, or standard input for "-", decompressing gzip."""
    try:
        file: Any = nullcontext(sys.stdin.buffer) if path == STANDARD_INPUT else open(path, "rb")  # noqa: PTH123, SIM115
    except OSError as error:
        raise InputError(f"Cannot read {path}: {error.strerror}. Check the path.") from error
    with file as stream:
        if not hasattr(stream, "peek"):
            stream = io.BufferedReader(stream)
        try:
            is_compressed = stream.peek(2).startswith(_GZIP_SIGNATURE)
            yield cast(IO[bytes], gzip.GzipFile(fileobj=stream)) if is_compressed else stream
        except (EOFError, zlib.error, gzip.BadGzipFile) as error:
            raise InputError(
                f"{get_input_name(path)} is not a complete gzip file: {error}. Copy it again."
            ) from error


@contextmanager
def make_seekable(path: str | Path) -> Iterator[str | Path]:
    """Yield a path that can be opened repeatedly: a pipe is copied to an unnamed file."""
    if path != STANDARD_INPUT and Path(path).is_file():
        yield path
        return
    with open_input(path) as stream, tempfile.TemporaryFile() as copy:
        shutil.copyfileobj(stream, copy)
        copy.flush()
        yield f"/dev/fd/{copy.fileno()}"


@contextmanager
def open_text(path: str | Path, encoding: str | None = None) -> Iterator[IO[str]]:
    """Open a regular file of any size as text. Invalid bytes become lone surrogates."""
    with open_input(path) as stream:
        sample = stream.read(HEAD_BYTES)
        if not encoding and b"\0" not in sample:
            # Only the lines that are not ASCII tell encodings apart.
            stream.seek(0)
            lines = iter(lambda: stream.readline(_MAX_SAMPLE_LINE_BYTES), b"")
            sample = b""
            for line in filterfalse(bytes.isascii, lines):
                if len(sample := sample + line) > _ENCODING_SAMPLE_BYTES:
                    break
        codec = detect_encoding(sample, encoding)
        stream.seek(0)
        try:
            yield io.TextIOWrapper(stream, codec, "surrogateescape", newline="")
        except UnicodeDecodeError as error:
            raise InputError(f"{path} is not valid {codec.upper()}. Save it as UTF-8.") from error


def read_input(path: str | Path, max_bytes: int = MAX_DOCUMENT_BYTES) -> tuple[InputKind, bytes]:
    """Return the kind and content of `path`, reading it once, so that it may be a pipe."""
    if path != STANDARD_INPUT and Path(path).is_dir():
        return InputKind.DIRECTORY, b""
    with open_input(path) as stream:
        data = stream.read(max_bytes + 1)
    kind = detect_kind(data, path)
    if len(data) > max_bytes:
        raise LimitError(
            f"{get_input_name(path)} is {kind} of over {max_bytes:,} bytes, the limit for one "
            "document. Split it, or use `wped detect --input` for a collection."
        )
    return kind, data


def parse_document(
    kind: InputKind, data: bytes, name: str, encoding: str | None = None, *, remedy: str = ""
) -> Article:
    """Return plain text unchanged, or a web page's article. Raise InputError for other kinds.

    `remedy` ends the message for a collection of documents, and names the option that reads one.
    """
    if kind is InputKind.HTML:
        return extract_article(data, name, encoding)
    if kind is InputKind.TEXT:
        return Article(decode_text(data, name, encoding))
    if not remedy or kind in (InputKind.BINARY, InputKind.XML):
        remedy = "Convert it to plain text or HTML."
    raise InputError(f"{name} is {kind}, not one text or web page. {remedy}")


def read_document(path: str | Path, encoding: str | None = None, *, remedy: str = "") -> Article:
    """Return the document in the file at `path` ("-" for standard input): see `parse_document`."""
    return parse_document(*read_input(path), get_input_name(path), encoding, remedy=remedy)


def list_files(directory: str | Path) -> list[Path]:
    """Return the files under `directory` that are not hidden, with "2.txt" before "10.txt"."""

    def raise_unreadable(error: OSError) -> None:
        raise InputError(f"Cannot read {error.filename}: {error.strerror}.") from error

    paths = []
    for parent, directories, names in Path(directory).walk(on_error=raise_unreadable):
        directories[:] = [name for name in directories if not name.startswith(".")]
        paths += [parent / name for name in names if not name.startswith(".")]
    return natsorted(filter(Path.is_file, sorted(paths)), key=str)
