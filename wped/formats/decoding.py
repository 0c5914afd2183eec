"""The one policy for decoding bytes to text.

A byte-order mark or a declared encoding wins. Otherwise the text is UTF-8 if it is valid as such,
and chardet decides if it is not. Damaged UTF-8 is refused rather than read as a code page.
"""

import codecs
import re
from pathlib import Path

lazy import chardet
lazy from w3lib.encoding import html_body_declared_encoding, resolve_encoding

from wped.errors import InputError

# UTF-32 LE comes first, because its mark begins with that of UTF-16 LE.
_BOM_ENCODINGS = {
    codecs.BOM_UTF32_LE: "utf-32-le",
    codecs.BOM_UTF32_BE: "utf-32-be",
    codecs.BOM_UTF16_LE: "utf-16-le",
    codecs.BOM_UTF16_BE: "utf-16-be",
    codecs.BOM_UTF8: "utf-8",
}
# Python also has codecs for escapes and host names, some of which take quadratic time.
_NON_WEB_CODECS = re.compile(r"cp\d+|iso8859-\d+|mac-\w+|utf-(8|16|32)(-[lb]e|-sig)?")
_DETECTION_SAMPLE_BYTES = 200_000


class UnknownEncodingError(InputError):
    """A declared encoding label names no supported encoding."""


class DecodingError(InputError):
    """Bytes are binary, or invalid in their encoding."""


def resolve_label(label: str) -> str:
    """Return the codec for `label` as the WHATWG maps it: "ISO-8859-1" means Windows-1252."""
    try:
        web_codec = resolve_encoding(label)
        codec = codecs.lookup(web_codec or label).name
        if (web_codec and codec != "replacement") or _NON_WEB_CODECS.fullmatch(codec):
            return "gb18030" if codec == "gbk" else codec
    except LookupError, ValueError:
        pass
    raise UnknownEncodingError(
        f"Unknown encoding {label[:40]!r}. Use a label such as utf-8 or windows-1250."
    )


def detect_encoding(data: bytes, declared: str | None = None, *, is_html: bool = False) -> str:
    """Return the codec of `data`, which may be a sample. Binary data is reported as UTF-8."""
    for mark, codec in _BOM_ENCODINGS.items():
        if data.startswith(mark):
            return codec
    if declared := declared or (html_body_declared_encoding(data) if is_html else None):
        return resolve_label(declared)
    try:
        data.decode()
    except UnicodeDecodeError as error:
        offset = max(0, error.start - _DETECTION_SAMPLE_BYTES // 2) // 4 * 4
    else:
        if b"\0" not in data:  # UTF-16 with no byte-order mark can be valid UTF-8.
            return "utf-8"
        offset = 0
    sample = data[offset : offset + _DETECTION_SAMPLE_BYTES]
    if b"\0" not in sample and _is_mostly_utf8(data):
        return "utf-8"
    # With the DOS and Mac code pages allowed, a short Windows text is often taken for one.
    era = chardet.EncodingEra.MODERN_WEB | chardet.EncodingEra.LEGACY_ISO
    return chardet.detect(sample, encoding_era=era, prefer_superset=True)["encoding"] or "utf-8"


def _is_mostly_utf8(data: bytes) -> bool:
    """Return True if `data` has more valid multi-byte sequences than a code page has by chance."""
    valid_text = data.decode(errors="ignore")
    sequence_count = len(valid_text) - len(valid_text.encode("ascii", "ignore"))
    return 2 * sequence_count >= len(data) - len(valid_text.encode())


def decode_text(
    data: bytes, name: str, encoding: str | None = None, *, is_html: bool = False
) -> str:
    """Return the text of `data`, without a byte-order mark and with line endings unchanged.

    `name` is the subject of error messages. `encoding` is a declared label. With `is_html`, the
    page's `meta` element is a declaration too.
    """
    codec = detect_encoding(data, encoding, is_html=is_html)
    try:
        text = data.decode(codec)
    except UnicodeDecodeError as error:
        if b"\0" not in data or codec.lower().startswith(("utf-16", "utf-32")):
            raise DecodingError(
                f"{name} is not valid {codec.upper()}: byte 0x{data[error.start]:02x} at offset "
                f"{error.start}. Correct that byte, or declare the actual encoding."
            ) from error
        text = "\0"
    if "\0" in text:
        raise DecodingError(f"{name} has a NUL character, so it is binary. Save it as UTF-8 text.")
    return text.removeprefix("\ufeff")


def read_text(path: str | Path, encoding: str | None = None) -> str:
    """Return the text of the file at `path`, decoded by `decode_text`."""
    try:
        return decode_text(Path(path).read_bytes(), str(path), encoding)
    except OSError as error:
        raise InputError(f"Cannot read {path}: {error.strerror}. Check the path.") from error
