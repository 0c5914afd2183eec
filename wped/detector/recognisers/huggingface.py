"""A server that speaks Hugging Face's token-classification format."""

import re
import unicodedata
from functools import partial

import msgspec
from msgspec import Struct

from wped.detector.recognisers.remote import (
    FORMAT_MISMATCH,
    OFFSET_MISMATCH,
    TIMEOUT_SECONDS,
    Endpoint,
    resolve_span,
)
from wped.detector.recognisers.windows import recognise_in_windows
from wped.detector.records import NerEntity, Probability

KEY_VARIABLE = "WPED_HUGGINGFACE_TOKEN"
# A server truncates input at its model's 512 tokens unless it honours `stride`.
WINDOW_CHARS = 1_000
COLD_START_SECONDS = 600
_SCALE_UP_HEADER = "X-Scale-Up-Timeout"
_PARAMETERS = {"aggregation_strategy": "first", "stride": 64}
_UNKNOWN_TOKEN = re.compile(r"\[UNK\]|<unk>")
_WORD_START_MARKS = str.maketrans("", "", "ĠĊ")


class _Group(Struct):
    word: str
    start: int
    end: int
    entity_group: str | None = None
    entity: str | None = None
    score: Probability | None = None


class HuggingFaceRecogniser:
    """Posts each window of a text to an inference endpoint."""

    name = "huggingface"

    def __init__(self, url: str, timeout: float = TIMEOUT_SECONDS) -> None:
        self._endpoint = Endpoint(self.name, url, KEY_VARIABLE, timeout)

    def recognise(self, text: str) -> list[NerEntity]:
        return recognise_in_windows(text, WINDOW_CHARS, self._recognise_window)

    def _recognise_window(self, window: str) -> list[NerEntity]:
        headers = {"Content-Type": "application/json", "Accept": "application/json"}
        if self._endpoint.key:
            headers["Authorization"] = f"Bearer {self._endpoint.key}"
        body = msgspec.json.encode({"inputs": window, "parameters": _PARAMETERS})
        endpoint = self._endpoint
        response = endpoint.post(body, headers | {_SCALE_UP_HEADER: str(int(endpoint.timeout / 2))})
        if response.status_code == 503:
            # An endpoint scaled to zero: its proxy holds the request until a replica is ready.
            headers[_SCALE_UP_HEADER] = str(COLD_START_SECONDS)
            response = endpoint.post(body, headers, retries=0, extra_seconds=COLD_START_SECONDS)
        groups = endpoint.parse_response(response, list[_Group])
        return [self._convert_group(group, window) for group in groups]

    def _convert_group(self, group: _Group, window: str) -> NerEntity:
        if (label := group.entity_group or group.entity) is None:
            raise self._endpoint.make_error(FORMAT_MISMATCH)
        span = resolve_span(window, group.start, group.end, partial(_matches_tokens, group.word))
        if span is None:
            raise self._endpoint.make_error(OFFSET_MISMATCH)
        return NerEntity(*span, label, group.score)


def _extract_letters(text: str) -> str:
    """Return what survives a tokenizer, which may drop case and accents and add its own marks."""
    plain = unicodedata.normalize("NFKD", text.translate(_WORD_START_MARKS)).casefold()
    return "".join(filter(str.isalnum, plain))


def _matches_tokens(word: str, span_text: str) -> bool:
    first, *others = map(_extract_letters, _UNKNOWN_TOKEN.split(word))
    letters = _extract_letters(span_text)
    if others:
        return letters.startswith(first) and letters.endswith(others[-1])
    return letters == first
