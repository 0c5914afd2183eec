"""Splitting a text into paragraphs and sentences. Spans exclude surrounding white space."""

import re
from collections.abc import Iterator
from itertools import pairwise

lazy import sentencex

from wped.lang.language import Language

Span = tuple[int, int]

# A longer line is never the result of hard wrapping.
_MAX_WRAP_WIDTH = 120
# The splitter's time is quadratic in the unclosed quotation marks of one call.
_WINDOW_CHARS = 4000
_MIN_FIRST_SENTENCE_WORDS = 3
_SINGLE_BREAKS = ("\n", "\r\n", "\r", "\u2028", "\r\r\n")
_CLOSING_MARKS = "\"'”’»“)]"
_BEFORE_SENTENCE = re.compile(r"(?:[.!?:]\W{1,4}|\n\W{0,3}|[“‘]|(?<!\S)\")\Z")
_LINE_START = re.compile(r"\n(?<=[\w,;]\n) ?(\w)")


def _find_blocks(text: str) -> Iterator[list[Span]]:
    """Yield the lines of each block. Blank lines separate blocks."""
    block: list[Span] = []
    next_start = 0
    for line in text.splitlines(keepends=True):
        start, next_start = next_start, next_start + len(line)
        if line.isspace():
            continue
        if block and text[block[-1][1] : start] not in _SINGLE_BREAKS:
            yield block
            block = []
        block.append((start, start + len(line.rstrip("\r\n\u2028"))))
    if block:
        yield block


def _strip_span(text: str, start: int, end: int) -> Span:
    part = text[start:end]
    return end - len(part.lstrip()), start + len(part.rstrip())


def find_paragraphs(text: str) -> list[Span]:
    """Split at blank lines, and at single line breaks that are not hard wrapping."""
    blocks = list(_find_blocks(text))
    spans = []
    for block in blocks:
        is_wrapped = all(end - start <= _MAX_WRAP_WIDTH for start, end in block)
        paragraph_start = block[0][0]
        for (start, end), (next_start, _) in pairwise(block):
            line = text[start:end].rstrip().rstrip(_CLOSING_MARKS)
            is_marked = len(blocks) == 1 or text[next_start].isspace()
            is_break = not is_wrapped or (is_marked and line.endswith((".", "!", "?", "。")))
            if is_break and not text[next_start].islower():
                spans.append(_strip_span(text, paragraph_start, end))
                paragraph_start = next_start
        spans.append(_strip_span(text, paragraph_start, block[-1][1]))
    return spans


def _split_paragraph(text: str, start: int, end: int, language: Language) -> Iterator[Span]:
    while start < end:
        stop = min(end, start + _WINDOW_CHARS)
        window = text[start:stop].replace("\r", " ").replace("\n", " ")
        sentences = sentencex.get_sentence_boundaries(language.code, window)
        boundaries = [start, *(start + sentence["start_index"] for sentence in sentences[1:])]
        # The window may truncate its last sentence, so the next window starts with that sentence.
        if stop == end or boundaries[-1] - start < _WINDOW_CHARS // 2:
            boundaries.append(stop)
        spans = (_strip_span(text, *span) for span in pairwise(boundaries))
        yield from (span for span in spans if span[0] < span[1])
        start = boundaries[-1]


def find_sentences(text: str, language: Language) -> list[Span]:
    """No sentence crosses a paragraph. A quotation and its attribution are one sentence."""
    paragraphs = find_paragraphs(text)
    return [span for each in paragraphs for span in _split_paragraph(text, *each, language)]


def get_first_sentence(paragraph: str, language: Language) -> str:
    """Return the first sentence, never ending it at an initial or inside parentheses."""
    for _, end in _split_paragraph(paragraph, 0, len(paragraph), language):
        sentence = paragraph[:end]
        words = sentence.replace(".", " ").split()
        is_incomplete = sentence[-1] in ".!?" and (
            len(words) < _MIN_FIRST_SENTENCE_WORDS
            or (len(words[-1]) == 1 and words[-1].isalpha())
            or words[-1].lower() in language.sentence_abbreviations
        )
        if not is_incomplete and sentence.count("(") <= sentence.count(")"):
            return sentence
    return paragraph


def is_sentence_start(text: str, offset: int) -> bool:
    """Return True if `offset` may start a line, a sentence or a quotation. Constant time."""
    return not offset or _BEFORE_SENTENCE.search(text, max(offset - 5, 0), offset) is not None


def unwrap_lines(text: str, original: str) -> str:
    """If `text` is hard-wrapped, replace the break after each nearly full line with a space.

    The width is that of `original`, since normalisation joins the lines of a hyphenated word.
    """
    if not any(letter.islower() for letter in _LINE_START.findall(text)):
        return text
    lines = text.split("\n")
    width = min(max(map(len, original.splitlines())), 100)
    parts = []
    for line, next_line in pairwise(lines):
        is_full = len(line) + len(next_line.partition(" ")[0]) > 0.7 * width
        parts += [line, " " if next_line and line and is_full else "\n"]
    return "".join(parts) + lines[-1]
