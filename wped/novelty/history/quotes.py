"""The index of quotes, matched by word trigrams so that an excerpt or a splice is recognised."""

import re
from collections import Counter
from itertools import groupby, pairwise

from wped.lang.reporting import Reporting
from wped.novelty.history.index import ItemIndex, LayeredDict
from wped.text.normalization import normalize_name

# A quote with this many consecutive unmatched words is new, however much of the rest matches.
_MIN_NEW_CLAUSE_WORDS = 7
_WORD = re.compile(r"\w+")


def normalise_quote(quote: str, lang: Reporting) -> str:
    """Return the words of `quote`, without punctuation and contractible auxiliaries."""
    data = lang.quotes
    plain = data.contracted_negation.sub(f" {data.negations[0]}", normalize_name(quote).lower())
    words = _WORD.findall(data.transcription_variant.sub("", plain))
    return " ".join(data.contracted_stems.get(word, word) for word in words) or plain


def _build_trigrams(words: list[str]) -> list[str]:
    # Strings, unlike tuples, are not tracked by the garbage collector.
    return [*map(" ".join, zip(words, words[1:], words[2:], strict=False))] or [" ".join(words)]


class QuoteIndex(ItemIndex[str]):
    """Items are results of `normalise_quote`."""

    def __init__(self, lang: Reporting) -> None:
        self._negations = frozenset(lang.quotes.negations)
        self._first_quotes = LayeredDict[str, str | None](None)

    def add_item(self, item: str) -> None:
        words = item.split()
        # Bigrams match an excerpt that normalises to two words, such as "it is over".
        for ngram in (*_build_trigrams(words), *map(" ".join, pairwise(words))):
            if self._first_quotes[ngram] is None:
                self._first_quotes[ngram] = item

    def find_match(self, item: str) -> str | None:
        """Return the quote that shares the most trigrams with `item`, unless `item` is new."""
        words = item.split()
        sources = [self._first_quotes[trigram] for trigram in _build_trigrams(words)]
        is_short, matched = len(words) <= 4, [False] * len(words)
        for index, source in enumerate(sources):
            # One trigram can match by chance, so a longer quote needs two in a row.
            if source is not None and (is_short or (index and sources[index - 1] is not None)):
                start, end = index if is_short else index - 1, min(index + 3, len(words))
                matched[start:end] = [True] * (end - start)
        added = [word for word, is_matched in zip(words, matched, strict=True) if not is_matched]
        if 2 * len(added) >= len(words) or not self._negations.isdisjoint(added):
            return None
        gaps = (len(list(run)) for is_matched, run in groupby(matched) if not is_matched)
        if max(gaps, default=0) >= _MIN_NEW_CLAUSE_WORDS:
            return None
        return Counter(source for source in sources if source is not None).most_common(1)[0][0]
