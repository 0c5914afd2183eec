"""Request validation."""

from collections.abc import Iterable, Mapping
from itertools import pairwise
from typing import Any

import msgspec

from wped.detector.records import MAX_EXPLAINED_CHARS, MAX_TEXT_CHARS, DetectRequest
from wped.errors import InputError, LimitError
from wped.lang.loader import normalize_language_code


def parse_request(text: str, options: Mapping[str, Any]) -> DetectRequest:
    """Return the request that a library call's arguments make."""
    try:
        fields = msgspec.to_builtins(options) if options else {}
        return msgspec.convert({"text": text, **fields}, DetectRequest)
    except (msgspec.ValidationError, TypeError) as error:
        raise InputError(f"Bad request: {error}. See the fields of DetectRequest.") from error


def check_text(text: str, field: str, limit: int) -> None:
    if len(text) > limit:
        raise LimitError(
            f"The {field} has {len(text):,} characters, and the limit is {limit:,}. Shorten it."
        )
    try:
        text.isascii() or text.encode()
    except UnicodeEncodeError as error:
        raise InputError(
            f"The {field} has a lone surrogate at offset {error.start}. Send valid Unicode."
        ) from error


def check_types(requested: list[str], known: Iterable[str]) -> None:
    """Raise `InputError` if a `requested` type is not in `known`, which is read only as needed."""
    missing, seen = {name.casefold(): name for name in requested}, set()
    for name in known:
        seen.add(name)
        missing.pop(name.casefold(), None)
        if not missing:
            return
    raise InputError(
        f"Unknown type {next(iter(missing.values()))[:100]!r} in `types`. "
        f"Use one of: {', '.join(sorted(seen))}."
    )


def check_request(request: DetectRequest, language_code: str) -> None:
    if request.language is not None and normalize_language_code(request.language) != language_code:
        raise InputError(
            f"`language` is {request.language[:20]!r}, but the corpus is in {language_code!r}. "
            "Omit `language`, or open a corpus of that language."
        )
    text = request.text
    check_text(text, "text", MAX_TEXT_CHARS)
    if request.explain:
        check_text(text, "text to explain", MAX_EXPLAINED_CHARS)
    given = [
        name for name in ("spans", "ner", "ner_entities") if getattr(request, name) is not None
    ]
    if len(given) > 1:
        raise InputError(
            f"`{given[0]}` and `{given[1]}` cannot be used together. Send one of them."
        )
    for span in request.spans or request.ner_entities or ():
        if not 0 <= span.start < span.end <= len(text):
            raise InputError(
                f"`{given[0]}` has {span.start}-{span.end}, which is empty or outside the text's "
                f"{len(text)} characters. Count code points, with `end` exclusive."
            )
    for first, second in pairwise(sorted(request.spans or (), key=lambda span: span.start)):
        if second.start < first.end:
            raise InputError(
                f"The spans {first.start}-{first.end} and {second.start}-{second.end} overlap. "
                "Send one of them."
            )
