"""Words, capitalised phrases, dictionary matches and hashed terms."""

import re
from collections.abc import Callable, Iterator
from functools import cache
from itertools import groupby
from zlib import crc32

lazy import numpy as np
lazy from numpy.typing import NDArray

from wped.lang.language import Language
from wped.lang.loader import build_alternation
from wped.text.normalization import MAX_NAME_CHARS
from wped.text.unicode import CAPITALS, UNCASED, UNSPACED, is_word_boundary

TERM_BUCKETS = 1 << 17
# Longer phrases are split, so that all-caps text has a bounded cost per word.
_MAX_PHRASE_WORDS = 24
_NEXT_WORD = re.compile(r" +([^\W\d_]{1,24})")
_UNSPACED_BIGRAM = f"(?=([{UNSPACED}]{{2}}))"
_SEPARATORS = bytes(range(0x21, 0x41)) + b"[\\]^_`{|}~"
_SEPARATORS_TO_SPACES = bytes.maketrans(_SEPARATORS, b" " * len(_SEPARATORS))


def get_previous_word(text: str, offset: int, max_chars: int = 8) -> str:
    """Return the word before `offset`, reading at most `max_chars` characters."""
    return "".join(text[max(offset - max_chars, 0) : offset].split()[-1:])


def get_next_noun(text: str, offset: int, language: Language) -> str:
    """Return the word after `offset` in lower case if it may be a noun, else ""."""
    word = match[1].lower() if (match := _NEXT_WORD.match(text, offset)) else ""
    is_noun = not word.endswith(tuple(language.non_noun_suffixes))
    return word if is_noun and word not in language.function_words else ""


def build_phrase_pattern(language: Language, caseless: bool = False) -> str:
    """Return a regex, without groups, for capitalised words and the connectors between them.

    With `caseless`, a word ends where a script without letter case starts.
    """
    letter = rf"[^\W{UNSPACED}{UNCASED}]" if caseless else r"\w"
    capital = f"[{CAPITALS}]"
    by_length = groupby(sorted(language.abbreviations, key=lambda word: (len(word), word)), len)
    abbreviated = "".join(rf"|(?<=\b(?:{'|'.join(words)})\.)" for _, words in by_length)
    contraction = build_alternation(s.partition("'")[2] for s in language.contraction_suffixes)
    # A word continues through "O'Brien", "AT&T", "U.S." and "Ki-moon", but not "Ford's".
    joiner = rf"['’](?={capital}{letter}|{contraction}\b)|&(?={capital})|-|\.(?<=\b\w\.)(?=\w\b)"
    tail = (
        rf"{letter}*+(?:(?=[-'’&.])(?>(?:(?:{joiner}){letter}++)*)"
        rf"(?:\.(?:(?<=\b{capital}\.){abbreviated}))?|)"
    )
    connector = "|".join(sorted([*language.connectors, *language.particles, "&"]))
    # The month of "told Quelm May 3" is not a surname.
    date = rf"{build_alternation(language.calendar_names)} \d"
    connectors = rf"(?:(?:{connector})[ -]){{1,2}}(?<![^ ]{{3}}-)"
    return (
        rf"{capital}{tail}"
        rf"(?>(?: (?!{date})(?:{capital}|{connectors}{capital}){tail})"
        rf"{{0,{_MAX_PHRASE_WORDS}}})"
    )


@cache
def get_phrase_regex(language: Language) -> re.Pattern[str]:
    """Return the compiled regex for a capitalised phrase that starts a word."""
    return re.compile(rf"\b{build_phrase_pattern(language)}")


def find_longest_matches(
    text: str, get_prefixes: Callable[[str], list[str]], start_pattern: str
) -> Iterator[tuple[int, str]]:
    """Yield the offset and text of each longest name that starts at a `start_pattern` match."""
    previous_end = 0
    for match in re.finditer(start_pattern, text):
        start = match.start()
        if start < previous_end:
            continue
        for name in reversed(get_prefixes(text[start : start + MAX_NAME_CHARS])):
            end = start + len(name)
            starts_word = text[start] < "\u30a1" or not start or is_word_boundary(text, start)
            if len(name) > 1 and starts_word and is_word_boundary(text, end):
                yield start, name
                previous_end = end
                break


def split_terms(text: str) -> list[bytes]:
    """Return the lower-case words between spaces, digits and punctuation."""
    return text.lower().encode().translate(_SEPARATORS_TO_SPACES).split()


def extract_terms(text: str, caseless: bool) -> set[bytes]:
    """Return the distinct terms. With `caseless`, add the bigrams of unspaced scripts."""
    terms = set(split_terms(text))
    if caseless:
        terms.update(bigram.encode() for bigram in re.findall(_UNSPACED_BIGRAM, text))
    return terms


def hash_terms(terms: set[bytes]) -> NDArray[np.int64]:
    """Return each term's bucket, which is the same in every process."""
    return np.fromiter(map(crc32, terms), np.int64, len(terms)) & (TERM_BUCKETS - 1)
