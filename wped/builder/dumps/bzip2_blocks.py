"""Reading a bzip2 file from the middle, so that every worker can decompress its own part.

A file is a series of streams, and a stream is a header, blocks and a footer. Blocks start offset
any bit, with a 48-bit magic number, and carry their own checksum. Each is wrapped as a stream and
decompressed alone. The bits between blocks are checked too, so no data is skipped silently.
indexed_bzip2's own parallel reader is no substitute: it can silently drop a damaged stream.
"""

import io
import re
from collections.abc import Iterator
from itertools import islice, tee
from typing import BinaryIO

lazy import indexed_bzip2

_BLOCK_MAGIC, _END_MAGIC = 0x314159265359, 0x177245385090
_MAGIC_BITS, _CHECKSUM_BITS = 48, 32
_SCAN_BYTES = 1 << 17
_OVERLAP_BYTES = 1 << 10
_STREAM_END_BYTES = 11
_READ_BYTES = 1 << 20
# A block holds 900,000 bytes, and compression can only grow them a little.
_MAX_BLOCK_BITS = 8 * 1_200_000
_STREAM_HEADER = re.compile(rb"BZh[1-9]")
# The five whole bytes after the first byte of a magic number, for each bit offset.
_SEARCH_PATTERNS = {
    magic: [(magic << (8 - shift)).to_bytes(7)[1:6] for shift in range(8)]
    for magic in (_BLOCK_MAGIC, _END_MAGIC)
}


class CorruptStreamError(OSError):
    """The file is not valid bzip2."""


def read_blocks(file: BinaryIO, start: int) -> Iterator[tuple[int, bytes]]:
    """Yield (bit offset, data) for each block from byte `start` to the end of the file.

    Compressed data can contain a magic number by chance, so the first match may be skipped.
    The caller makes sure that the first block is the one that the preceding part ends before.
    """
    matches = _scan_magic(file, start)
    current = next(matches, None)
    if start == 0 and (current is None or current[0] != 8 * len(b"BZh9")):
        raise CorruptStreamError("no first block")
    may_be_false_match = start > 0
    while current is not None:
        matches, ahead = tee(matches)
        following = list(islice(ahead, 2))
        bit, magic = current
        if magic == _END_MAGIC:
            if not _is_valid_stream_end(file, bit, following) and not may_be_false_match:
                raise CorruptStreamError("bad stream header") if following else EOFError
        elif not following:
            raise EOFError
        elif (data := _decompress_block(file, bit, following[0][0])) is not None:
            yield bit, data
        elif (data := _decompress_block(file, bit, following[-1][0])) is not None:
            next(matches)
            yield bit, data
        elif not may_be_false_match:
            raise CorruptStreamError("bad block")
        may_be_false_match = False
        current = next(matches, None)


def _scan_magic(file: BinaryIO, position: int) -> Iterator[tuple[int, int]]:
    """Yield (bit, magic) for every magic number that starts offset or after a byte."""
    while True:
        file.seek(position)
        data = file.read(_SCAN_BYTES + _OVERLAP_BYTES)
        if not data:
            return
        found = set(_find_magic(data, _BLOCK_MAGIC, 0, len(data)))
        # A stream only ends before another's header, or near the end of the file.
        if len(data) < _SCAN_BYTES + _OVERLAP_BYTES:
            found.update(_find_magic(data, _END_MAGIC, 0, len(data)))
        for header in _STREAM_HEADER.finditer(data):
            start = max(header.start() - _STREAM_END_BYTES, 0)
            found.update(_find_magic(data, _END_MAGIC, start, header.start()))
        for bit, magic in sorted(found):
            if bit < 8 * _SCAN_BYTES:
                yield 8 * position + bit, magic
        position += _SCAN_BYTES


def _find_magic(data: bytes, magic: int, start: int, end: int) -> Iterator[tuple[int, int]]:
    for shift, pattern in enumerate(_SEARCH_PATTERNS[magic]):
        offset = start
        while (offset := data.find(pattern, offset + 1, end)) >= 0:
            window = int.from_bytes(data[offset - 1 : offset + 6].ljust(7, b"\0"))
            if (window >> (8 - shift)) % (1 << _MAGIC_BITS) == magic:
                yield 8 * (offset - 1) + shift, magic


def validate_ending(file: BinaryIO, size: int) -> None:
    """Raise EOFError for a file that stops within a stream, without reading all of it."""
    matches = list(_scan_magic(file, max(size - _OVERLAP_BYTES, 0)))
    if not matches or matches[-1][1] != _END_MAGIC:
        raise EOFError


def _is_valid_stream_end(file: BinaryIO, bit: int, following: list[tuple[int, int]]) -> bool:
    """Return True if a footer is followed by the next stream's header, or by nothing."""
    end = (bit + _MAGIC_BITS + _CHECKSUM_BITS + 7) // 8
    file.seek(end - 1)
    last_byte, after = file.read(1), file.read(_OVERLAP_BYTES)
    if following:
        return following[0][0] == 8 * (end + 4) and bool(_STREAM_HEADER.match(after))
    return bool(last_byte) and not after.strip(b"\0\r\n")


def _decompress_block(file: BinaryIO, start: int, end: int) -> bytes | None:
    """Return the data of the block between two bits, or None if that is not a valid block."""
    length = end - start
    if not _MAGIC_BITS + _CHECKSUM_BITS < length < _MAX_BLOCK_BITS:
        return None
    file.seek(start // 8)
    bits = int.from_bytes(file.read((end + 7) // 8 - start // 8)) >> (-end % 8)
    bits &= (1 << length) - 1
    # The checksum of a one-block stream is the block's.
    checksum = (bits >> (length - _MAGIC_BITS - _CHECKSUM_BITS)) & 0xFFFFFFFF
    stream = bits << (_MAGIC_BITS + _CHECKSUM_BITS) | _END_MAGIC << _CHECKSUM_BITS | checksum
    length += _MAGIC_BITS + _CHECKSUM_BITS
    compressed = b"BZh9" + (stream << (-length % 8)).to_bytes((length + 7) // 8)
    try:
        with indexed_bzip2.open(io.BytesIO(compressed), parallelization=1) as reader:
            return b"".join(iter(lambda: reader.read(_READ_BYTES), b"")) or None
    except RuntimeError, ValueError, OSError, IndexError:
        return None
