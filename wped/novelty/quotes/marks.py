"""Pairing quotation marks, and telling speech from titles and scare quotes."""

import re
from collections.abc import Iterator
from itertools import pairwise
from typing import NamedTuple

from wped.lang.reporting import Reporting
from wped.text.segmentation import find_paragraphs

_MIN_WORDS = 3
_DOUBLE = ('"', "”", "''")
_SINGLE = ("'", "’")
# Each opening mark, and the marks that close it.
_CLOSED_BY: dict[str, tuple[str, ...]] = {
    **dict.fromkeys(('"', "“", "”", "``"), _DOUBLE),
    **dict.fromkeys("'‘`", _SINGLE),
    **{"„": ("“", "”", '"'), "«": ("»",), "»": ("«", "»"), "「": ("」",), "『": ("』",)},
}
# Any mark but an apostrophe inside a word. The leading character class is for speed.
_MARK = re.compile(r"[\"“”„«»「」『』`'‘’](?:(?<=`)`|(?<=')'|(?<!\w['‘’])|(?!\w))")
# A statement may be quoted whole, over several paragraphs, with one pair of marks.
_REST_OF_BLOCK = re.compile(r'[^“”"]{1,3000}+(?<=[.,!?])”')
_OPENS_AFTER = "([{—–-:/"


class QuotedSpan(NamedTuple):
    """A quoted span: `start:end` without its marks, `opening:closing` with them."""

    opening: int
    start: int
    end: int
    closing: int


def find_quoted_spans(text: str, lang: Reporting) -> Iterator[QuotedSpan]:
    """Yield every quoted span, a paragraph at a time."""
    block: re.Match[str] | None = None
    for (start, end), (next_start, _) in pairwise([*find_paragraphs(text), (len(text), 0)]):
        if block and block.end() > end:
            yield QuotedSpan(start, start, end, end)
            continue
        if block:
            yield QuotedSpan(start, start, block.end() - 1, block.end())
            start = block.end()
        found = list(_match_marks(text, start, end, next_start, lang))
        yield from found
        left_open = found and found[-1].closing == found[-1].end and text[found[-1].opening] == "“"
        block = _REST_OF_BLOCK.match(text, end) if left_open else None


def _match_marks(
    text: str, start: int, end: int, next_paragraph: int, lang: Reporting
) -> Iterator[QuotedSpan]:
    """Yield a paragraph's outermost quoted spans."""
    opened: re.Match[str] | None = None
    # A closing mark after a plural may be a possessive: 'the boys' room'.
    possessive: re.Match[str] | None = None
    nested = 0
    marks = list(_MARK.finditer(text, start, end))
    for mark, has_spare_closer in zip(marks, _find_spare_closers(marks), strict=True):
        symbol = mark[0]
        before = text[mark.start() - 1] if mark.start() > start else " "
        after = text[mark.end()] if mark.end() < end else " "
        can_open = (before.isspace() or before in _OPENS_AFTER) and not after.isspace()
        can_open = can_open and (before.isspace() or after.isalnum())
        single = opened is not None and _CLOSED_BY[opened[0]] is _SINGLE
        if opened and single and can_open and (possessive or symbol in _CLOSED_BY):
            if possessive:
                yield _build_span(text, opened, *possessive.span())
            if possessive or not text[opened.end()].isupper():
                opened = possessive = None
        if opened is None:
            if _is_opening_mark(mark, can_open, before + after, lang):
                opened, nested = mark, 0
        elif symbol == opened[0] == "“" and can_open:
            nested += 1
        elif symbol in _CLOSED_BY[opened[0]] or symbol == opened[0] == "“":
            if symbol in ('"', *_SINGLE) and can_open and after.isalnum():
                if not single and has_spare_closer:
                    nested += 1
                elif not single:  # The mark before this one was never closed.
                    opened, nested = mark, 0
            elif not single and before.isdigit() and has_spare_closer and not nested:
                continue  # An inch mark.
            elif nested:
                nested -= 1
            elif single and before in lang.plural_suffixes:
                possessive = mark
            else:
                yield _build_span(text, opened, *mark.span())
                opened = possessive = None
    if opened and possessive:
        yield _build_span(text, opened, *possessive.span())
    elif opened:
        # A multi-paragraph quote is unclosed, and the next paragraph repeats its mark.
        repeated = text.startswith(opened[0], next_paragraph)
        repeated |= opened[0] == "“" and bool(_REST_OF_BLOCK.match(text, end))
        if repeated or (opened[0] in ("“", "``", "„", "«", '"') and text[end - 1] in ".?!"):
            yield _build_span(text, opened, end, end)


def _find_spare_closers(marks: list[re.Match[str]]) -> list[bool]:
    """Return, for each mark, whether a later double closing mark has no opening mark from it on."""
    results, closer_count = [], 0
    for mark in reversed(marks):
        before = mark.string[mark.start() - 1 : mark.start()]
        after = mark.string[mark.end() : mark.end() + 1]
        is_opener = not before.strip() or (before in _OPENS_AFTER and after.isalnum())
        is_double = mark[0] in ('"', "“", "”")
        if is_double and is_opener:
            closer_count = max(closer_count - 1, 0)
        results.append(closer_count > 0)
        closer_count += is_double and not is_opener
    return results[::-1]


def _is_opening_mark(mark: re.Match[str], can_open: bool, context: str, lang: Reporting) -> bool:
    text, symbol, before, after = mark.string, mark[0], context[0], context[1]
    if symbol not in _CLOSED_BY:
        return False
    if _CLOSED_BY[symbol] is _SINGLE:
        return can_open and not lang.quotes.elision.match(text, mark.end())
    if symbol == '"':
        return can_open or before.isspace() or (before in ",:" and after.isalpha())
    return can_open or symbol not in "”»"


def _build_span(text: str, opened: re.Match[str], end: int, closing: int) -> QuotedSpan:
    inside = text[opened.end() : end]
    start = end - len(inside.lstrip())
    return QuotedSpan(opened.start(), start, start + len(inside.strip()), closing)


def is_speech(text: str, quoted: QuotedSpan, lang: Reporting) -> bool:
    """Return False for a title, a nickname or scare quotes."""
    content = text[quoted.start : quoted.end]
    words = content.split()
    if len(words) < _MIN_WORDS:
        if content and max(content) >= "\u3040" and content[0].isalpha():  # Scripts without spaces.
            return len(content) > 2 * _MIN_WORDS
        before = text[max(0, quoted.opening - 8) : quoted.opening].rstrip(' "”')
        is_initial = not before or before.endswith((*".:\n\r", *lang.quotes.introductions))
        return is_initial and content[:1].isupper() and content[-1] in ",.!?"
    if lang.quotes.contracted_subject.match(content):
        return True
    long_words = [word for word in words if len(word) > 4]
    is_title = long_words and sum(map(_is_capitalised, words)) > 1 and len(words) < 12
    has_verb = any(w.islower() and w not in lang.quotes.title_case_exceptions for w in words)
    return has_verb or not (is_title and all(map(_is_capitalised, long_words)))


def _is_capitalised(word: str) -> bool:
    return word.partition("’")[0].partition("'")[0].istitle()
