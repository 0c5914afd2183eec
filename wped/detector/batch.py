"""JSON Lines in, JSON Lines out: the same bytes from the command line and the service."""

import json
import re
from collections.abc import Callable, Iterable, Mapping
from typing import Any, NamedTuple

import msgspec

from wped.detector.records import DocumentId
from wped.errors import InputError, WpedError
from wped.formats.jsonl import Line, encode_line, merge_defaults

_SURROGATE = re.compile("[\ud800-\udfff]")


class LineError(msgspec.Struct):
    """The reply to a line that failed. `id` is null if unreadable; `code` is the error's class."""

    id: DocumentId
    line: int
    error: str
    code: str


class Replies(NamedTuple):
    """The replies to some lines, ready to write, and those among them that are errors."""

    content: bytes
    failed: list[LineError]


class _RequestId(msgspec.Struct):
    id: DocumentId = None


class JsonLinesProcessor[Request]:
    """Answers request lines. `defaults` fills the fields that a line omits."""

    def __init__(
        self,
        request_type: type[Request],
        answer: Callable[[Request], object],
        defaults: Mapping[str, Any] | None = None,
    ) -> None:
        self._decoder = msgspec.json.Decoder(request_type)
        self._answer = answer
        self._defaults = dict(defaults or {})

    def __call__(self, lines: Iterable[Line]) -> Replies:
        replies, failed = [], []
        for number, content in lines:
            try:
                reply = self._answer(self._parse_request(content))
            except WpedError as error:
                reply = LineError(_recover_id(content), number, str(error), type(error).__name__)
                failed.append(reply)
            replies.append(encode_line(reply))
        return Replies(b"".join(replies), failed)

    def _parse_request(self, content: bytes) -> Request:
        try:
            return self._decoder.decode(merge_defaults(content, self._defaults))
        except msgspec.ValidationError as error:
            raise InputError(f"{error}.{_suggest_remedy(content, error)}") from error
        except UnicodeError as error:
            raise InputError("The line is not UTF-8. Save the input as UTF-8.") from error
        except (msgspec.DecodeError, RecursionError) as error:
            parsed = _parse_leniently(content)
            texts = parsed.values() if isinstance(parsed, dict) else ()
            if any(isinstance(text, str) and _SURROGATE.search(text) for text in texts):
                raise InputError("The line has an unpaired UTF-16 surrogate. Remove it.") from error
            raise InputError(f"{error}. Put one JSON object a line.") from error


def _suggest_remedy(content: bytes, error: msgspec.ValidationError) -> str:
    """Return the remedy for a JSON array or an unknown field, both common in exports."""
    if content.lstrip().startswith(b"["):
        return " Put one JSON object a line, as `jq -c '.[]'` does with an array."
    if "unknown field" in str(error) and " - at " not in str(error):
        return " Correct or remove it, or read an export with `wped detect --input`."
    return ""


def _parse_leniently(content: bytes) -> object:
    """Parse a line despite bad bytes and lone surrogates, or return None if it is not JSON."""
    try:
        return json.loads(content.decode(errors="replace"), strict=False)
    except ValueError, RecursionError:
        return None


def _recover_id(content: bytes) -> DocumentId:
    try:
        id = msgspec.convert(_parse_leniently(content), _RequestId).id
    except msgspec.ValidationError, UnicodeError:
        return None
    return None if _SURROGATE.search(str(id)) else id
