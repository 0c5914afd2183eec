"""Datelines ("OSLO (Reuters) -") and headlines."""

import re
from functools import cache

from wped.lang.language import Language
from wped.text.segmentation import Span, is_sentence_start
from wped.text.unicode import CAPITALS

DASH = r"(?:[—–―]-?|--|- |_ )"
_UPPER = "A-ZÀ-ÞА-Я"
CITY = rf"[{_UPPER}][{_UPPER}.'’/ -]{{1,30}}[{_UPPER}.](?:, [{_UPPER}][\w. ]{{1,24}}){{0,2}}"
_SOURCE = rf"\([{_UPPER}][\w ./-]{{1,30}}\)"
_STORY_START = rf"(?=[{_UPPER}\d\"“‘'`$])"
_COLON_DATELINE = re.compile(rf"{CITY}: +{_STORY_START}")
_BEFORE_COLON_PLACE = re.compile(r"(?:[A-Z][\w. ]{1,24}[/,] ?){0,2}")
_AFTER_COLON_PLACE = re.compile(r"(?: ?[/,] ?[A-Z][\w. ]{1,24}){0,2}: +[A-Z]")
_HEADLINE_LENGTHS = range(11, 160)
LONG_LOWER_CASE_WORD = re.compile(rf"(?<![\w'’-])[^\W\d{CAPITALS}]\w{{4}}")


@cache
def _compile_dateline(language: Language) -> re.Pattern[str]:
    source = f"(?:{language.agency_pattern}|{language.broadcaster_pattern})"
    return re.compile(
        rf"(?:{CITY} ?(?:{_SOURCE} ?(?:{DASH}|:)?|{DASH}(?<!\w- ))"
        rf"|(?:[A-Z][\w.,' ]{{1,40}})?\({source}\) ?{DASH}|{_SOURCE} ?{DASH}) *{_STORY_START}"
    )


def skip_dateline(text: str, start: int, language: Language, is_first_line: bool = False) -> int:
    """Return the offset after the dateline at `start`, or `start` if there is none.

    "OSLO:" counts only if `is_first_line`: later, it is a speaker label in a transcript.
    """
    match = _compile_dateline(language).match(text, start)
    if not match and is_first_line:
        match = _COLON_DATELINE.match(text, start)
    return match.end() if match else start


def is_dateline_place(text: str, start: int, end: int, language: Language) -> bool:
    """Return True if `text[start:end]` is the all-caps place that starts a dateline."""
    return (
        text[start:end].isupper()
        and is_sentence_start(text, start)
        and skip_dateline(text, start, language) > end
    )


def is_before_dateline_colon(text: str, start: int, end: int, paragraph_start: int) -> bool:
    """Return True for the shape "Mumbai: A ship sank". The caller checks that it is a place."""
    return bool(
        _AFTER_COLON_PLACE.match(text, end)
        and _BEFORE_COLON_PLACE.fullmatch(text, paragraph_start, start)
    )


def is_headline(line: str) -> bool:
    """Return True if `line` has at least four words, and only a few short ones lack a capital."""
    line = line.strip()
    if len(line) not in _HEADLINE_LENGTHS or line[-1] in '"”' or LONG_LOWER_CASE_WORD.search(line):
        return False
    words = line.split(" ")
    if line[-1] == ".":
        return len(words) > 4 and is_start_cased(line)
    return len(words) > 3 and 2 * sum(map(str.islower, words)) < len(words)


def find_headlines(text: str) -> list[Span]:
    spans, start = [], 0
    for line in text.split("\n"):
        if is_headline(line):
            spans.append((start, start + len(line)))
        start += len(line) + 1
    return spans


def is_start_cased(line: str) -> bool:
    """Return True if Every Word Has A Capital, and `line` is not all caps."""
    words = (word for word in line.split() if any(map(str.isalpha, word)))
    return not line.isupper() and all(any(map(str.isupper, word)) for word in words)
