"""OpenCalais, now LSEG Intelligent Tagging."""

import msgspec
from msgspec import Struct, field

from wped.detector.recognisers.remote import (
    FORMAT_MISMATCH,
    OFFSET_MISMATCH,
    TIMEOUT_SECONDS,
    Endpoint,
    resolve_span,
)
from wped.detector.recognisers.windows import recognise_in_windows
from wped.detector.records import NerEntity, Probability
from wped.errors import RecogniserError
from wped.lang.language import load_language
from wped.text.names import is_acronym

HOSTED_URL = "https://api-eit.refinitiv.com/permid/calais"
KEY_VARIABLE = "WPED_CALAIS_KEY"
# The free tier takes 100 KB, and a character is four bytes at most.
WINDOW_CHARS = 20_000
_HEADERS = {
    "Content-Type": "text/raw",
    "outputFormat": "application/json",
    "omitOutputtingOriginalText": "true",
    "x-calais-selectiveTags": "city,company,country,organization,person,provinceorstate",
}


class _Instance(Struct):
    exact: str
    offset: int
    length: int
    prefix: str = ""
    suffix: str = ""


class _Tag(Struct):
    group: str | None = field(name="_typeGroup", default=None)


class _EntityTag(Struct):
    """Calais writes its numbers and booleans as strings."""

    type: str = field(name="_type")
    instances: tuple[_Instance, ...] = ()
    confidencelevel: Probability | None = None
    forenduserdisplay: bool = True


class CalaisRecogniser:
    """Posts a text to the hosted service, which needs a key, or to one on the user's premises."""

    name = "calais"

    def __init__(self, url: str = HOSTED_URL, timeout: float = TIMEOUT_SECONDS) -> None:
        self._endpoint = Endpoint(self.name, url, KEY_VARIABLE, timeout)
        if url == HOSTED_URL and not self._endpoint.key:
            raise RecogniserError(f"The recogniser calais needs a key. Set {KEY_VARIABLE}.")

    def recognise(self, text: str) -> list[NerEntity]:
        return recognise_in_windows(text, WINDOW_CHARS, self._recognise_window)

    def _recognise_window(self, window: str) -> list[NerEntity]:
        endpoint = self._endpoint
        headers = _HEADERS | ({"x-ag-access-token": endpoint.key} if endpoint.key else {})
        response = endpoint.post(window.encode(), headers)
        parts = endpoint.parse_response(response, dict[str, msgspec.Raw])
        if parts.pop("doc", None) is None:
            raise endpoint.make_error(FORMAT_MISMATCH)
        tags = [
            endpoint.decode_json(part, _EntityTag)
            for part in parts.values()
            if endpoint.decode_json(part, _Tag).group == "entities"
        ]
        return [
            NerEntity(*self._locate_instance(instance, window), tag.type, tag.confidencelevel)
            for tag in tags
            # Calais flags a scored tag that it doubts, but also whole types that it never scores.
            if tag.forenduserdisplay or tag.confidencelevel is None
            for instance in tag.instances
            if _is_name(instance.exact)
        ]

    def _locate_instance(self, instance: _Instance, window: str) -> tuple[int, int]:
        start, exact = instance.offset, instance.exact
        if span := resolve_span(window, start, start + instance.length, exact.__eq__):
            return span
        # The offset is wrong, but the instance may occur only once.
        for before, after in ((instance.prefix, instance.suffix), ("", "")):
            if window.count(before + exact + after) == 1:
                start = window.index(before + exact + after) + len(before)
                return start, start + len(exact)
        raise self._endpoint.make_error(OFFSET_MISMATCH)


def _is_name(text: str) -> bool:
    """Calais lists "he" and "the company" among an entity's instances in English text."""
    language = load_language("en")
    first_word, _, rest = text.partition(" ")
    is_pronoun = text.lower() in language.pronouns and not is_acronym(text)
    return bool(text.strip()) and not (
        is_pronoun or (first_word in language.articles and rest.islower())
    )
