"""Lemmas and content words, and the digests that replace them in a saved state."""

import re
import unicodedata
from base64 import b64encode
from collections.abc import Callable
from functools import lru_cache
from hashlib import blake2b
from itertools import chain

lazy import simplemma

from wped.lang.reporting import Reporting

_WORD = re.compile(r"[^\W\d_]{2,}")


@lru_cache(maxsize=1 << 17)
def lemmatise(word: str, lang: Reporting) -> str:
    """Return the lowercase lemma of `word`, or `word` lowercased if there is no dictionary."""
    lower = word.lower()
    if lower in lang.irregular_lemmas:
        return lang.irregular_lemmas[lower]
    try:
        return simplemma.lemmatize(lower if lang.lowercase_lemmas else word, lang.code).lower()
    except ValueError:
        return lower


def is_dictionary_word(word: str, lang: Reporting) -> bool:
    """Return True if the language's dictionary lists `word` as a common word."""
    lower = word.lower()
    try:
        # The dictionary also lists proper nouns, whose lemmas are capitalised.
        is_known = simplemma.is_known(lower, lang.code)
        return is_known and simplemma.lemmatize(lower, lang.code).islower()
    except ValueError:
        return False


@lru_cache(maxsize=8)
def _build_token_lemmatiser(lang: Reporting) -> Callable[[str], tuple[str, ...]]:
    # `lru_cache` has a fast path for a single string argument.
    @lru_cache(maxsize=1 << 17)
    def lemmatise_token(token: str) -> tuple[str, ...]:
        words = _WORD.findall(unicodedata.normalize("NFC", token))
        return tuple(lemmatise(word, lang) for word in words if word.lower() not in lang.stop_words)

    return lemmatise_token


def find_content_words(text: str, lang: Reporting) -> list[str]:
    """Return the lemmas of `text` in order, without stop words, digits and single letters."""
    return list(chain.from_iterable(map(_build_token_lemmatiser(lang), text.split())))


@lru_cache(maxsize=1 << 17)
def hash_word(word: str) -> str:
    """Return an 8-character digest of `word`. Part of the state format: do not change it."""
    return b64encode(blake2b(word.encode(errors="surrogatepass"), digest_size=6).digest()).decode()
