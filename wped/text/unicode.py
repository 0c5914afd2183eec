"""Letters, words and word boundaries across writing systems."""

import re
from collections.abc import Sequence
from itertools import groupby

lazy from anyascii import anyascii


def _build_character_class(points: list[int]) -> str:
    spans = [[p for _, p in run] for _, run in groupby(enumerate(points), lambda p: p[1] - p[0])]
    return "".join(f"{chr(s[0])}-{chr(s[-1])}" if len(s) > 1 else chr(s[0]) for s in spans)


# Latin, Greek, Cyrillic and Armenian capitals. These and the rest go inside a regex's [...].
_CASED_BLOCKS = (*range(0x590), *range(0x1E00, 0x2000))
CAPITALS = _build_character_class([p for p in _CASED_BLOCKS if chr(p).istitle()])
# Thai, Lao, Burmese, Khmer, kana and Han: no spaces, so a name may begin and end anywhere.
UNSPACED = "\u0e00-\u0eff\u1000-\u109f\u1780-\u17ff\u3005\u3041-\u30ff\u3400-\u9fff"
# Hebrew to Sinhala, Georgian, Ethiopic and Hangul: spaces, but no capitals.
UNCASED = "\u05d0-\u05f2\u0620-\u065f\u066e-\u06d3\u0900-\u0963\u0970-\u0dff\u10d0-\u10ff"
UNCASED += "\u1200-\u135f\uac00-\ud7a3"

# Patterns for where a name may begin.
CAPITAL_START = rf"[{CAPITALS}](?<!\w.)"
CASELESS_START = f"[{UNSPACED}]|(?<![{UNCASED}])[{UNCASED}]"

_SYLLABLE = "(?i:(?:[cksz]h|hs|t[sz]|[b-df-hj-np-tw-z])?[wy]?[aeiou]{1,3}(?:ng|rk|[hklmnpt])?)"
_FAMILY_NAME_FIRST = re.compile(f"{_SYLLABLE} {_SYLLABLE}-(?=[a-z]){_SYLLABLE}")
# Accented Latin letters, and combining marks.
_ACCENTED = re.compile("[À-ÖØ-öø-ɏ\u0300-\u036f\u1e00-\u1eff]+")


def strip_accents(text: str) -> str:
    """Return `text` with its Latin letters in ASCII: "Walesa" for "Wałęsa"."""
    return text if text.isascii() else _ACCENTED.sub(lambda match: anyascii(match[0]), text)


def is_family_name_first(words: Sequence[str]) -> bool:
    """Return True for three syllables of romanised Korean or Chinese: "Park Sung-min"."""
    return "-" in words[-1] and _FAMILY_NAME_FIRST.fullmatch(" ".join(words)) is not None


def is_word_boundary(text: str, offset: int) -> bool:
    """Return True if a name may end just before `text[offset]`."""
    after = text[offset : offset + 1]
    if after < "\u0900":
        return not after.isalnum() or text[offset - 1] > "\u2e7f"
    if "\u30a1" <= after <= "\u30fc" and after != "・":
        # A run of katakana is one word.
        return not "\u30a1" <= text[offset - 1] <= "\u30fc"
    # Vowel signs of Indic scripts are not letters to Python, but they continue a word.
    return after > "\u0dff" and not (after.isalpha() and after < "\u2e80" and after > "\u17ff")
