"""JSON Lines, and default values for JSON requests."""

import codecs
import io
from collections.abc import Iterator, Mapping
from pathlib import Path
from typing import IO, Any, NamedTuple

import msgspec

from wped.errors import InputError
from wped.formats.decoding import detect_encoding
from wped.formats.inputs import BINARY_SIGNATURES, open_input


class Line(NamedTuple):
    """A line as UTF-8, without its terminator. `number` counts from 1."""

    number: int
    content: bytes


def read_lines(stream: IO[bytes], encoding: str | None = None) -> Iterator[Line]:
    """Yield each non-blank line as it arrives. Invalid bytes are kept, to fail only their line.

    JSON is UTF-8 unless a byte-order mark or `encoding` declares otherwise.
    """
    source: Any = stream
    buffered = source if hasattr(stream, "peek") else io.BufferedReader(source)
    head = buffered.peek(8)[:8]
    codec = detect_encoding(head, encoding or "utf-8")
    errors = "surrogatepass" if codec.startswith(("utf-16", "utf-32")) else "surrogateescape"
    lines = io.TextIOWrapper(buffered, codec, errors)
    try:
        if head.startswith(BINARY_SIGNATURES):
            raise InputError("The input is compressed or binary. Decompress it to JSON Lines.")
        for number, line in enumerate(lines, 1):
            # Concatenated files have a byte-order mark on later lines too.
            content = line.rstrip("\n").encode("utf-8", errors).removeprefix(codecs.BOM_UTF8)
            if content and not content.isspace():
                yield Line(number, content)
    except UnicodeError as error:
        raise InputError(f"The input is not valid {codec.upper()}. Save it as UTF-8.") from error
    finally:
        # Either wrapper would close the caller's stream when it is collected.
        if not lines.closed:
            lines.detach()
            if buffered is not stream:
                buffered.detach()


def read_jsonl[Record](
    path: str | Path, record_type: type[Record], encoding: str | None = None
) -> Iterator[Record]:
    """Yield the record on each non-blank line of the file at `path`, which may be gzipped."""
    with open_input(path) as stream:
        yield from parse_jsonl(stream, record_type, path, encoding)


def parse_jsonl[Record](
    stream: IO[bytes], record_type: type[Record], name: object, encoding: str | None = None
) -> Iterator[Record]:
    """Yield the record on each non-blank line of `stream`, which errors call `name`."""
    decoder = msgspec.json.Decoder(record_type)
    for number, content in read_lines(stream, encoding):
        try:
            yield decoder.decode(content)
        except (ValueError, RecursionError, msgspec.DecodeError) as error:
            raise InputError(
                f"{name}, line {number}: {error}. Put one JSON object a line, in UTF-8."
            ) from error


def parse_records[Record](text: str, record_type: type[Record], name: object) -> list[Record]:
    """Return the records in `text`, which is JSON Lines or one JSON array."""
    if not text.lstrip().startswith("["):
        return list(parse_jsonl(io.BytesIO(text.encode()), record_type, name))
    try:
        return msgspec.json.decode(text, type=list[record_type])  # type: ignore[valid-type]
    except (msgspec.DecodeError, RecursionError) as error:
        raise InputError(f"{name}: {error}. Correct that element of the array.") from error


def encode_line(record: object) -> bytes:
    """Return `record` as one line of JSON, with its terminator."""
    return msgspec.json.encode(record) + b"\n"


def merge_defaults(request: bytes, defaults: Mapping[str, Any] | None) -> bytes:
    """Return the JSON object `request` with `defaults` for the fields that it omits.

    Raises what `msgspec.json.decode` raises if `request` is not a JSON object.
    """
    if not defaults:
        return request
    fields = msgspec.json.decode(request, type=dict[str, msgspec.Raw])
    return msgspec.json.encode({**defaults, **fields})
