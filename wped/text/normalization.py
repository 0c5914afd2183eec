"""Normalising names and texts to the spelling that the trie stores.

Case is preserved: "Turkey" and "turkey", "US" and "us" are different names.
"""

import re
import unicodedata
from bisect import bisect_right
from collections.abc import Callable
lazy import html
lazy from html.entities import html5

MAX_NAME_CHARS = 100

# Given the letters before and after a hyphen: True for one word ("Ger", "many"), False for a
# compound ("Oslo", "based"), or None if there is no evidence.
type HyphenClassifier = Callable[[str, str], bool | None]

_HOMOGLYPHS = {
    **dict.fromkeys("‘’ʼ′´", "'"),
    **dict.fromkeys("“”„", '"'),
    **dict.fromkeys("\u2010\u2011\u2013\u2212", "-"),
    **dict.fromkeys("\u00a0\u1680\u202f\u205f\u3000", " "),
    **dict.fromkeys(map(chr, range(0x2000, 0x200B)), " "),
    **dict.fromkeys("\x85\u2028\u2029", "\n"),
}
_INVISIBLE = "\u00ad\u200b\u200e\u200f\u202a-\u202e\u2060\ufeff"
_COMBINING = "\u0300-\u036f\u0653-\u0655\u1161-\u11ff\u3099\u309a"
_LIGATURES = "\ufb00-\ufb06"
_LIGATURE_LETTERS = {p: unicodedata.normalize("NFKC", chr(p)) for p in range(0xFB00, 0xFB07)}
_MAX_WORD_CHARS = 30
_SPACING = "\r\n?| ++(?:\r\n?|\n)|  +"
_ASCII = bytes(range(0x80))
_HOMOGLYPH = re.compile(f"[{''.join(_HOMOGLYPHS)}]")
_INVISIBLES = re.compile(f"[{_INVISIBLE}]+")
_IRREGULAR_CHARACTER = re.compile(f"[{_INVISIBLE}{_COMBINING}{_LIGATURES}]")
_LINE_BREAK = r" *+(?:\r\n?|\n)[ \t]*+"
# Text that is extracted from a PDF may have a space where the line break was.
_BROKEN_WORD = re.compile(rf"-(?<=[^\W\d_]-)(?:{_LINE_BREAK}| )(?=[^\W\d_])")
_FIRST_LETTERS = re.compile(rf"[^\W\d_]{{0,{_MAX_WORD_CHARS}}}")
_LAST_LETTERS = re.compile(r"[^\W\d_]*\Z")
_IRREGULAR = re.compile(
    rf"(?P<hyphen>{_BROKEN_WORD.pattern}|\xad{_LINE_BREAK})"
    f"|[{_INVISIBLE}]+|{_SPACING}|.[{_COMBINING}]{{1,8}}|[{_LIGATURES}]"
)
# Feeds often escape twice: "&amp;ouml;".
_REFERENCE = r"&(?:amp;){0,2}(#\d{1,7};|#[xX][\da-fA-F]{1,6};|[A-Za-z][A-Za-z\d]{1,31};)"
_CHARACTER_REFERENCE = re.compile(_REFERENCE)
_ESCAPED_SPACES = r"(?: *+&(?:amp;){0,2}(?:nbsp|#160|#[xX][aA]0|#32);)++ *+(?:\r\n?|\n)?"
_IRREGULAR_OR_ESCAPED = re.compile(f"{_ESCAPED_SPACES}|{_REFERENCE}|{_IRREGULAR.pattern}")
_IRREGULAR_SPACE = re.compile(_SPACING)
_DOUBLE_SPACE = re.compile("   *")  # a longer literal prefix is found faster


def extract_non_ascii(text: str) -> str:
    """Return the non-ASCII characters of `text`, ten times faster than a regex does."""
    if text.isascii():
        return ""
    return (
        text.encode(errors="surrogatepass").translate(None, _ASCII).decode(errors="surrogatepass")
    )


def _replace_homoglyphs(text: str, non_ascii: str) -> str:
    """Replace variants of punctuation and spaces, preserving the length."""
    for character in set(_HOMOGLYPH.findall(non_ascii)) if non_ascii else ():
        text = text.replace(character, _HOMOGLYPHS[character])
    return text.replace("`", "'")


def _decode_reference(match: re.Match[str]) -> str:
    """Decode an HTML character reference. An unknown name, as in "R&D;", is not one."""
    if match[1][0] != "#" and match[1] not in html5:
        return match[0].replace("&amp;", "&")
    character = html.unescape("&" + match[1])
    return _replace_homoglyphs(character, character)


def _normalize_letters(text: str) -> str:
    return unicodedata.normalize("NFC", _INVISIBLES.sub("", text).translate(_LIGATURE_LETTERS))


def normalize_name(name: str) -> str:
    """Return the trie key of a name: composed accents, ASCII punctuation, single spaces."""
    if name.isascii():
        return " ".join(_replace_homoglyphs(name, "").split())
    name = _normalize_letters(name)
    return " ".join(_replace_homoglyphs(name, name).split())


class NormalizedText:
    """A text in the trie's spelling, with its line breaks, and a map to the original offsets.

    A word that is hyphenated at a line end is joined, unless `classify_hyphen` finds a compound.
    """

    __slots__ = (
        "_classify_hyphen",
        "_deletions",
        "_normalized_offsets",
        "_original_offsets",
        "text",
    )

    def __init__(self, original: str, classify_hyphen: HyphenClassifier | None = None) -> None:
        self._classify_hyphen = classify_hyphen
        non_ascii = extract_non_ascii(original)
        self.text = text = _replace_homoglyphs(original, non_ascii)
        # The end of each replacement in both texts, and the indexes of the empty replacements.
        self._normalized_offsets = [0]
        self._original_offsets = [0]
        self._deletions: set[int] = set()
        # A narrower pattern scans faster.
        if "&" in text and _CHARACTER_REFERENCE.search(text):
            pattern = _IRREGULAR_OR_ESCAPED
        elif _IRREGULAR_CHARACTER.search(non_ascii) or _BROKEN_WORD.search(text):
            pattern = _IRREGULAR
        else:
            pattern = _IRREGULAR_SPACE if "\r" in text or " \n" in text else _DOUBLE_SPACE
        self.text = pattern.sub(self._replace_match, text)

    def _replace_match(self, match: re.Match[str]) -> str:
        matched = match[0]
        if "&" in matched:
            matched = _CHARACTER_REFERENCE.sub(_decode_reference, matched)
        if match.lastgroup == "hyphen":
            replacement = self._replace_hyphen(match)
        elif matched.endswith(("\r", "\n")):
            replacement = "\n"
        elif matched.isspace():
            replacement = " "
        else:
            replacement = _normalize_letters(matched)
        if replacement == match[0]:
            return replacement
        if not replacement:
            self._deletions.add(len(self._normalized_offsets))
        start = match.start() - self._original_offsets[-1] + self._normalized_offsets[-1]
        self._normalized_offsets.append(start + len(replacement))
        self._original_offsets.append(match.end())
        return replacement

    def _replace_hyphen(self, match: re.Match[str]) -> str:
        """Return "" inside a word and "-" inside a compound. A space needs evidence of a word."""
        if match[0][0] != "-":
            return ""
        text, (start, end) = match.string, match.span()
        head = _LAST_LETTERS.findall(text, max(start - _MAX_WORD_CHARS, 0), start)[0]
        tail = _FIRST_LETTERS.findall(text, end, end + _MAX_WORD_CHARS)[0]
        classify = self._classify_hyphen
        is_word = classify(_normalize_letters(head), _normalize_letters(tail)) if classify else None
        if match[0] == "- ":
            return "" if is_word else match[0]
        return "" if is_word or (is_word is None and tail.islower()) else "-"

    @property
    def is_shifted(self) -> bool:
        """True if any offset may differ from the original's."""
        return len(self._normalized_offsets) > 1

    def get_original_span(self, start: int, end: int) -> tuple[int, int]:
        """Map a span of `text` to the original, excluding invisible characters at its edges."""
        normalized, original = self._normalized_offsets, self._original_offsets
        first = bisect_right(normalized, start) - 1
        following = bisect_right(normalized, end - 1)
        ends_replacement = following < len(normalized) and normalized[following] == end
        last = following if ends_replacement and following not in self._deletions else following - 1
        return start - normalized[first] + original[first], end - normalized[last] + original[last]

    def get_normalized_offset(self, original_offset: int) -> int:
        """Map an offset of the original to `text`."""
        normalized = self._normalized_offsets
        index = bisect_right(self._original_offsets, original_offset) - 1
        offset = original_offset - self._original_offsets[index] + normalized[index]
        return min(offset, normalized[index + 1]) if index + 1 < len(normalized) else offset
