"""The index of paragraphs, matched by TF-IDF cosine, and the fingerprints of sentences."""

import math
import re
from collections import Counter
from hashlib import blake2b
from itertools import chain

from wped.novelty.history.index import ItemIndex, LayeredDict
from wped.text.normalization import normalize_name

ParagraphItem = tuple[str, ...]
"""The `hash_word` digests of a paragraph's content words."""

MIN_COSINE = 0.3
_MAX_POSTINGS = 24
_MAX_CANDIDATES = 4
_SENTENCE_BREAK = re.compile(r"(?<=[.!?。]) ")
_QUOTE_MARKS = re.compile("[\"'«»]")


def compute_fingerprints(paragraph: str) -> list[str]:
    """Return a digest of each sentence, ignoring case, spacing and punctuation style.

    The digests are part of the state format, so this does not use the sentence segmenter.
    """
    plain = _QUOTE_MARKS.sub("", normalize_name(paragraph).lower())
    sentences = _SENTENCE_BREAK.split(plain.replace("—", "-").replace("--", "-"))
    return [blake2b(s.replace(" ", "").encode(), digest_size=6).hexdigest() for s in sentences]


class ParagraphIndex(ItemIndex[ParagraphItem]):
    """An inverted index whose document frequencies come from the added paragraphs."""

    def __init__(self) -> None:
        self.term_counts = LayeredDict[str, int](0)
        self._paragraph_counts = LayeredDict[str, int](0)
        self._postings = LayeredDict[str, tuple[int, ...]](())
        self._paragraphs = LayeredDict[int, ParagraphItem](())
        self._size = 0

    def add_item(self, item: ParagraphItem) -> None:
        for word, count in Counter(item).items():
            self.term_counts[word] += count
            self._paragraph_counts[word] += 1
            self._postings[word] = (*self._postings[word][1 - _MAX_POSTINGS :], self._size)
        self._paragraphs[self._size] = item
        self._size += 1

    def find_match(
        self, item: ParagraphItem, min_cosine: float = MIN_COSINE
    ) -> ParagraphItem | None:
        shared = Counter(chain.from_iterable(self._postings[w] for w in dict.fromkeys(item)))
        vector = self._vectorise(item)
        norm = math.hypot(*vector.values())
        for index, shared_count in shared.most_common(_MAX_CANDIDATES):
            candidate = self._paragraphs[index]
            # Shared words have the lower IDF, so this overlap cannot reach `min_cosine`.
            if 2 * shared_count < min_cosine * math.sqrt(len(vector) * len(candidate)):
                continue
            other = self._vectorise(candidate)
            product = sum(weight * other[word] for word, weight in vector.items() if word in other)
            if product >= min_cosine * norm * math.hypot(*other.values()):
                return candidate
        return None

    def _vectorise(self, words: ParagraphItem) -> dict[str, float]:
        # Smoothed IDF: with few paragraphs, a shared word would otherwise have weight 0.
        max_idf = 1 + math.log(self._size + 1)
        vector: dict[str, float] = {}
        for word in words:
            vector[word] = (
                vector.get(word, 0) + max_idf - math.log(self._paragraph_counts[word] + 1)
            )
        return vector
