"""Classifying a system's errors by kind."""

from bisect import bisect_left
from collections.abc import Callable, Iterator
from itertools import accumulate
from typing import NamedTuple

from msgspec import Struct

from wped.detector.records import DocumentId
from wped.evaluation.gold import GoldDocument, Label
from wped.lang.language import Language
from wped.text.demonyms import is_demonym
from wped.text.names import parse_name, parse_page_title

CONTEXT_CHARS = 40


class Prediction(NamedTuple):
    """A span that a system returned, with its title or root type as `value`."""

    start: int
    end: int
    value: str
    score: float = 1.0
    is_place: bool = False


class ErrorCase(Struct):
    """`wanted` is the expected value and `found` the predicted one. Either can be null."""

    kind: str
    document: DocumentId
    start: int
    end: int
    text: str
    wanted: str | None
    found: str | None
    found_text: str | None
    context: str


# Maps a gold mention's text and value, and the prediction for the same span, to an error kind.
ErrorClassifier = Callable[[str, str, Prediction | None], str]


def find_errors(
    document: GoldDocument, predictions: list[Prediction], classify_error: ErrorClassifier
) -> Iterator[ErrorCase]:
    """Yield an error for each unmatched gold mention, and each prediction that overlaps none."""
    text = document.text
    predictions = sorted(predictions)
    starts = [prediction.start for prediction in predictions]
    max_ends = list(accumulate((prediction.end for prediction in predictions), max))
    unmatched = dict.fromkeys(predictions)

    def create_error(kind: str, label: Label, predicted: Prediction | None) -> ErrorCase:
        start, end, expected = label
        context = " ".join(text[max(start - CONTEXT_CHARS, 0) : end + CONTEXT_CHARS].split())
        value = predicted.value if predicted else None
        surface = text[predicted.start : predicted.end] if predicted else None
        return ErrorCase(
            kind, document.id, start, end, text[start:end], expected, value, surface, context
        )

    for label in document.labels:
        first, last = bisect_left(max_ends, label.start + 1), bisect_left(starts, label.end)
        overlapping = [each for each in predictions[first:last] if each.end > label.start]
        for prediction in overlapping:
            unmatched.pop(prediction, None)
        exact = next((each for each in overlapping if each[:2] == label[:2]), None)
        if overlapping and exact is None:
            yield create_error("wrong span", label, overlapping[0])
        elif label.value and (exact is None or exact.value != label.value):
            kind = classify_error(text[label.start : label.end], label.value, exact)
            yield create_error(kind, label, exact)
    for prediction in unmatched:
        yield create_error("false mention", Label(*prediction[:2], None), prediction)


def classify_name_error(surface: str, expected: str, predicted: Prediction | None) -> str:
    return "wrong type" if predicted else "missed mention"


def classify_link_error(
    get_candidates: Callable[[str], list[str]],
    language: Language,
    surface: str,
    expected: str,
    predicted: Prediction | None,
) -> str:
    """Return the first kind that applies. `get_candidates` gives titles by descending prior."""
    candidates = get_candidates(surface)
    mention = parse_name(surface, language).key.split()
    page = parse_page_title(expected, language).key.split()
    is_partial = set(mention) < set(page)
    if predicted:
        if is_demonym(surface, expected, language) or language.is_language_page(
            surface, predicted.value
        ):
            return "demonym"
        # The mention is the place's own name, and the gold page is its team or government.
        is_place_name = parse_page_title(predicted.value, language).key.split() == mention
        if predicted.is_place and is_place_name and mention[-1:] != page[-1:]:
            return "metonymy"
        if is_partial:
            return "partial name"
    if expected not in candidates:
        return "partial name" if is_partial else "not a candidate"
    if predicted is None:
        return "missed mention"
    return "wrong page" if expected == candidates[0] else "rare sense"
