"""Text that is not part of a story: bylines, credits, notices, URLs and markup."""

import re
from functools import cache
from typing import NamedTuple

from wped.lang.language import Language
from wped.lang.loader import build_alternation
from wped.text.datelines import CITY, DASH, LONG_LOWER_CASE_WORD, skip_dateline
from wped.text.normalization import extract_non_ascii
from wped.text.segmentation import Span
from wped.text.unicode import CAPITALS

_MAX_NOTICE_CHARS = 400
# A byline precedes this many lines of the story at most.
_MAX_BYLINE_LINE = 3
_LINE = re.compile(r"\S[^\r\n]*")
_ANSI_COLOUR = r"\x1b\[[\d;]{0,40}m"
_MARKUP = re.compile(rf"</?[a-z][a-z\d]{{0,9}}(?: [a-z-]+=[^<>\r\n]{{1,300}})? ?/?>|{_ANSI_COLOUR}")
_URL_OR_EMAIL = re.compile(r"(?<![\w.+-])(?:https?://|www\.|[\w.+-]{0,64}@)[^\s<>\"]+")
_AFTER_HOST = "|".join(rf"(?<=\w\.[a-z]{{{length}}}/)" for length in range(2, 8))
# Superscripts are word characters to a regex, so they would extend the name before them.
_FOOTNOTE_MARKS = re.compile("[\xb2\xb3\xb9\u1d43-\u1d5b\u1d9c\u2070-\u207f\u2460-\u2473]+")
# By first character: ANSI colours, the path or query of a URL with no scheme ("t.co/Xy7z"),
# stock tickers ("(AAPL.O)", "<IBM>") and Markdown's _emphasis_.
_CODES = {
    "\x1b": re.compile(_ANSI_COLOUR),
    "/": re.compile(rf"/(?:{_AFTER_HOST})[^\s<>\"]+"),
    "?": re.compile(r"\?(?<=[a-z]\?)\w{1,30}=[^\s<>\"]+"),
    "(": re.compile(r"\([A-Z\d]{2,6}[a-z]?\.[A-Z]{1,2}\)"),
    "_": re.compile(r"_(?:(?<!\w_)_?(?=[^\W_])|(?<=[^\s_]_)_?(?!\w))"),
    "<": re.compile(r"<[A-Z\d]{1,6}[a-z]?(?:\.[A-Z]{1,2})?>"),
}
_DATELINE_SOURCE = re.compile(r"\([^()\n]{2,30}\) ?[-—:_]")
_SLASH_CREDIT = re.compile(rf"/ ?(?:[{CAPITALS}][\w.'-]{{0,30}} ?){{1,3}}")


class _MaskPatterns(NamedTuple):
    byline: re.Pattern[str]
    notice: re.Pattern[str]
    inline: re.Pattern[str]
    inline_hint: re.Pattern[str]


@cache
def _compile_mask_patterns(language: Language) -> _MaskPatterns:
    agency, credit = f"(?:{language.agency_pattern})", f"(?:{language.credit_pattern})"
    sign_off = f"(?:{language.sign_off_pattern})"
    word = rf"(?:[A-ZÀ-Þ][\w.'’-]{{0,30}}|{build_alternation(language.particles)})"
    name = rf"{word}(?: {word}){{1,4}}"
    conjunction = build_alternation([*language.conjunctions, "&"])
    slash_credit = rf"{name} ?/ ?{agency}\b[\w/ ]{{0,30}}$"
    patterns = (
        # "By Friday Congress had left." is a sentence: a byline allows few lower-case words.
        rf"(?:{language.byline_pattern}):? {name}(?:(?:,| (?i:{conjunction})) {name}){{0,5}}"
        rf"(?:(?:,| [|/•·—–-])? (?:{word}|[\d:/(),]{{1,12}}|{language.byline_word_pattern}))"
        rf"{{0,16}}? *(?:$|{DASH} *(?={CITY}))",
        rf"\(?(?:{credit}|{sign_off} [A-Z]|©|{language.notice_pattern})"
        rf"|{agency}\W*$|{slash_credit}",
        rf"\({credit}[^()\n]{{1,120}}\)|\({sign_off} [^()]{{1,300}}\)"
        rf"|\((?:[^()\n]{{1,60}}/ ?)?{agency}(?:/[^()\n]{{1,60}}\)|\)(?= *$))"
        rf"|(?<=[.!?”\"]) ?{credit}[^\n]{{1,100}}$|(?<=[.!?] ){slash_credit}"
        r"|\bREUTERS/[^\n]{1,60}$|— [^\n()]{1,50}\(@\w{1,20}\) \w+ \d\d?, \d{4}"
        r"|(?:https?://|pic\.twitter\.com/)[^\s\"”)]+",
        f"[(/]|{language.credit_hint_pattern}",
    )
    return _MaskPatterns(*map(re.compile, patterns))


@cache
def _compile_credit_patterns(language: Language) -> tuple[re.Pattern[str], re.Pattern[str]]:
    return (
        re.compile(rf"(?:[{CAPITALS}]{{2,12}}|{language.credit_owner_pattern}) ?$"),
        re.compile(rf"\n([^\w\n]?(?i:{language.credit_line_pattern})[ :].*)"),
    )


def _to_spaces(match: re.Match[str]) -> str:
    return " " * len(match[0])


def _to_nulls(match: re.Match[str]) -> str:
    return "\0" * len(match[0])


def mask_codes(text: str) -> str:
    """Replace each character of URLs, email addresses, codes and footnote marks with NUL."""
    has_footnotes = _FOOTNOTE_MARKS.search(extract_non_ascii(text))
    # One character is found many times faster than a substring.
    if "@" in text or ("/" in text and "://" in text) or "www." in text:
        text = _URL_OR_EMAIL.sub(_to_nulls, text)
    for first_character, pattern in _CODES.items():
        if first_character in text:
            text = pattern.sub(_to_nulls, text)
    return _FOOTNOTE_MARKS.sub(_to_nulls, text) if has_footnotes else text


def mask_boilerplate(text: str, language: Language, title: str | None = None) -> str:
    """Replace boilerplate, datelines and a first line equal to `title` with spaces."""
    patterns = _compile_mask_patterns(language)
    story_line_count = 0

    def mask_line(match: re.Match[str]) -> str:
        nonlocal story_line_count
        line = match[0]
        is_title = title is not None and not story_line_count and line.strip() == title.strip()
        is_notice = len(line) <= _MAX_NOTICE_CHARS and patterns.notice.match(line)
        if is_notice or (is_title and text[match.end() :].strip()):
            return " " * len(line)
        start = 0
        if story_line_count <= _MAX_BYLINE_LINE:
            byline = patterns.byline.match(line[:_MAX_NOTICE_CHARS].rstrip())
            start = byline.end() if byline else 0
        start = skip_dateline(line, start, language, not story_line_count)
        line = " " * start + line[start:]
        story_line_count += not line.isspace()
        return patterns.inline.sub(_to_spaces, line) if patterns.inline_hint.search(line) else line

    return _LINE.sub(mask_line, _MARKUP.sub(_to_spaces, text))


def count_datelines(text: str, language: Language) -> int:
    """Count the distinct datelines that start the lines of `text`."""
    return len({line[: skip_dateline(line, 0, language)] for line in _LINE.findall(text)} - {""})


def find_credits(text: str, language: Language) -> list[Span]:
    """Return the sorted spans of bylines, photo credits and datelines' agencies.

    Each scan starts at a literal, so this is fast enough for detection, unlike `mask_boilerplate`.
    """
    owner_pattern, line_pattern = _compile_credit_patterns(language)
    spans = [match.span() for match in _DATELINE_SOURCE.finditer(text)] if "(" in text else []
    for match in _SLASH_CREDIT.finditer(text) if "/" in text else ():
        if owner := owner_pattern.search(text, max(match.start() - 20, 0), match.start()):
            spans.append((owner.start(), match.end()))
    for match in line_pattern.finditer(f"\n{text}"):
        if len(line := match[1]) < 100 and not LONG_LOWER_CASE_WORD.search(line, 8):
            spans.append((match.start(), match.start() + len(line)))
    return sorted(spans)
