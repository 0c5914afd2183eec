"""Parsing a request's body and query string into records."""

import codecs
import re
from collections.abc import Iterable
from itertools import accumulate
from typing import Any
from urllib.parse import unquote_to_bytes

import msgspec
from flask import Request
from werkzeug.exceptions import BadRequest, UnsupportedMediaType
from werkzeug.http import parse_options_header
lazy from werkzeug.sansio.multipart import Data, Epilogue, Field, File, MultipartDecoder

from wped.errors import InputError, LimitError
from wped.formats.decoding import decode_text, resolve_label
from wped.formats.jsonl import merge_defaults

JSON = "application/json"
JSON_LINES = "application/x-ndjson"
FORM = "application/x-www-form-urlencoded"
MULTIPART = "multipart/form-data"
TEXT = "text/plain"
HTML = "text/html"

# The key of the WSGI environment under which `wped serve` passes the complete, checked body.
BODY = "wped.body"

MAX_FIELDS = 100
MAX_JSON_DEPTH = 64
# Decoding `{}` into a record multiplies its size by 40.
MAX_JSON_CONTAINERS = 2_000_000

_BYTE_ORDER_MARKS = (codecs.BOM_UTF8, codecs.BOM_UTF16_LE, codecs.BOM_UTF16_BE)
# Ends only before a "%", so that no escape is split.
_URLENCODED_CHUNK = re.compile(rb".{1,65536}[^%]*", re.DOTALL)
_DEPTH_CHANGES = dict(zip(b"[{]}", (1, 1, -1, -1), strict=True))
_NON_STRUCTURAL_BYTES = bytes(set(range(256)) - set(b'[{]}"'))

type Fields = list[tuple[str, str]]


def create_body_limit_error(max_bytes: int) -> LimitError:
    return LimitError(f"The body is over the limit of {max_bytes >> 20} MiB. Send it in parts.")


def create_media_type_error(request: Request, *supported: str) -> UnsupportedMediaType:
    return UnsupportedMediaType(
        f"This path does not read {request.mimetype!r}. "
        f"Set Content-Type to {' or '.join(supported)}."
    )


def read_body(request: Request) -> bytes:
    """Return the complete body. Raise if it is compressed, too large or truncated."""
    if (request.environ.get("HTTP_CONTENT_ENCODING") or "identity") != "identity":
        raise UnsupportedMediaType("The body has a Content-Encoding. Send it uncompressed.")
    if BODY in request.environ:
        return bytes(request.environ[BODY])
    # Flask silently truncates at `max_content_length`, so that is one byte over the limit.
    max_bytes, declared_bytes = (request.max_content_length or 0) - 1, request.content_length or 0
    if declared_bytes > max_bytes or len(data := request.get_data()) > max_bytes:
        raise create_body_limit_error(max_bytes)
    if len(data) < declared_bytes:
        raise BadRequest("The body was cut off. Send it again.")
    return data


def get_charset(request: Request) -> str | None:
    """Return the codec that Content-Type declares, if any."""
    try:
        return (label := request.mimetype_params.get("charset")) and resolve_label(label)
    except InputError as error:
        raise UnsupportedMediaType(str(error)) from error


def read_text(request: Request, is_html: bool = False) -> str:
    return _decode(read_body(request), "The body", get_charset(request), is_html)


def _decode(data: bytes, name: str, charset: str | None, is_html: bool = False) -> str:
    try:
        return decode_text(data, name, charset, is_html=is_html)
    except InputError as error:
        raise BadRequest(str(error)) from error


def read_json[Record](
    request: Request, record_type: type[Record], query_type: type | None = None
) -> Record:
    """Return the body as a `record_type`, with the query string's `query_type` as defaults."""
    # curl labels every body a form by default.
    if not request.is_json and request.mimetype not in (FORM, ""):
        raise create_media_type_error(request, JSON)
    data, charset = read_body(request), get_charset(request) or "utf-8"
    if charset != "utf-8" or data.startswith(_BYTE_ORDER_MARKS):
        data = _decode(data, "The body", charset).encode()
    return _decode_json(data, record_type, "The body", parse_defaults(request, query_type))


def _decode_json[Record](
    data: bytes, record_type: type[Record], name: str, defaults: dict[str, Any] | None = None
) -> Record:
    check_json_limits(data, name)
    try:
        return msgspec.json.decode(merge_defaults(data, defaults), type=record_type)
    except msgspec.ValidationError as error:
        raise InputError(f"{error}. See /docs for the fields.") from error
    except (msgspec.DecodeError, UnicodeError) as error:
        _decode(data, name, "utf-8")  # Invalid UTF-8 is reported with its offset in the body.
        raise BadRequest(f"{name} is not valid JSON: {error}.") from error


def check_json_limits(data: bytes, name: str) -> None:
    """Raise LimitError if the arrays and objects are too many or too deep, without decoding."""
    if data.count(b"[") + data.count(b"{") <= MAX_JSON_DEPTH:
        return
    tokens = data.replace(b"\\\\", b"").replace(b'\\"', b"").translate(None, _NON_STRUCTURAL_BYTES)
    brackets = b"".join(tokens.replace(b'""', b"").split(b'"')[::2])
    if len(brackets) > 2 * MAX_JSON_CONTAINERS:
        raise LimitError(
            f"{name} has over {MAX_JSON_CONTAINERS:,} arrays and objects. Send it in parts."
        )
    if max(accumulate(map(_DEPTH_CHANGES.__getitem__, brackets)), default=0) > MAX_JSON_DEPTH:
        raise LimitError(f"{name} is nested over {MAX_JSON_DEPTH} deep. See /docs for its schema.")


def read_query(request: Request) -> Fields:
    return _parse_urlencoded(request.query_string, "The query string", "utf-8")


def parse_query[Record](request: Request, record_type: type[Record], **values: Any) -> Record:
    """Return the query string, together with `values`, as a `record_type`."""
    return convert_fields([*read_query(request), *values.items()], record_type)


def parse_defaults(request: Request, query_type: type | None) -> dict[str, Any]:
    """Return the validated parameters of the query string, for the body to override."""
    if not request.query_string:
        return {}
    if query_type is None:
        raise InputError("This path takes no query string. Put the options in the body.")
    fields = read_query(request)
    record: Any = convert_fields(fields, query_type)
    return {name: getattr(record, name) for name, _ in fields}


def read_form(request: Request) -> Fields:
    """Return the fields of a form. The value of an uploaded file is its text.

    `request.form` replaces invalid bytes, which would shift offsets, so values are decoded here.
    """
    data = read_body(request)
    if request.mimetype == MULTIPART:
        return _parse_multipart(data, request.mimetype_params.get("boundary", ""))
    if data and request.mimetype not in (FORM, ""):
        raise create_media_type_error(request, FORM)
    return _parse_urlencoded(data, "The form", get_charset(request) or "utf-8")


def _parse_urlencoded(data: bytes, name: str, charset: str) -> Fields:
    def unquote_value(value: bytes) -> str:
        # `parse_qsl` unquotes a value in one call, which takes 30 times its size in memory.
        chunks = _URLENCODED_CHUNK.findall(value.replace(b"+", b" "))
        return b"".join(map(unquote_to_bytes, chunks)).decode(charset)

    if data.count(b"&") >= MAX_FIELDS:
        raise LimitError(f"{name} has over {MAX_FIELDS} fields. Encode each & as %26.")
    try:
        fields = (field.partition(b"=") for field in data.split(b"&") if field)
        return [(unquote_value(key), unquote_value(value)) for key, _, value in fields]
    except UnicodeError as error:
        raise BadRequest(
            f"{name} is not valid {charset.upper()}. Percent-encode its values as UTF-8."
        ) from error


def _parse_multipart(data: bytes, boundary: str) -> Fields:
    decoder = MultipartDecoder(boundary.encode(), max_parts=MAX_FIELDS)
    decoder.receive_data(data)
    decoder.receive_data(None)
    parts: list[tuple[str, str | None, bytearray]] = []
    try:
        while not isinstance(event := decoder.next_event(), Epilogue):
            if isinstance(event, Field | File):
                _, parameters = parse_options_header(event.headers.get("Content-Type"))
                parts.append((event.name or "", parameters.get("charset"), bytearray()))
            elif isinstance(event, Data):
                parts[-1][2].extend(event.data)
    except ValueError as error:
        raise BadRequest("The multipart form is malformed or cut off. Send it again.") from error
    return [
        (name, _decode(bytes(value), f"The field {name!r}", charset))
        for name, charset, value in parts
    ]


def convert_fields[Record](fields: Iterable[tuple[str, str]], record_type: type[Record]) -> Record:
    """Return form or query fields as a `record_type`. Structured values are given as JSON."""
    values: dict[str, Any] = {}
    for name, value in fields:
        if name == "types":
            if type_names := [each.strip() for each in value.split(",") if each.strip()]:
                values.setdefault(name, []).extend(type_names)
        elif name in values:
            raise InputError(f"The field {name[:100]!r} is given twice. Give it once.")
        elif name in ("spans", "ner_entities", "ontology") and value.lstrip()[:1] in ("[", "{"):
            values[name] = _decode_json(value.encode(), object, f"The field {name!r}")
        else:
            values[name] = value
    try:
        return msgspec.convert(values, record_type, strict=False)
    except msgspec.ValidationError as error:
        cause = str(error) if len(str(error)) < 200 else f"{str(error)[:150]}…"
        remedy = "See /docs for the fields"
        if "unknown field" in cause:
            remedy += ". Percent-encode values, or send a bare text as text/plain"
        raise InputError(f"{cause}. {remedy}.") from error
