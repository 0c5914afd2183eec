"""How rare a word is, from the corpus's word counts."""

import math

from wped.corpus.index import Index
from wped.lang.reporting import Reporting

# The stop words of a typical document. The corpus counts uses, not documents, so this converts
# the total count of stop words into a document count.
_STOP_WORDS_PER_DOCUMENT = 500
# A misspelling or a bystander's name must not outweigh the story's subject.
_MAX_WEIGHT = 6.0


class WordRarity:
    """An estimate of inverse document frequency. A tiny corpus gives nearly equal weights."""

    def __init__(self, index: Index, lang: Reporting) -> None:
        self._count_uses = index.count_uses
        self._document_count = (
            sum(map(index.count_uses, lang.stop_words)) / _STOP_WORDS_PER_DOCUMENT
        )

    def get_weight(self, lemma: str) -> float:
        """Return a positive weight for the lowercase `lemma`, counted in each letter case."""
        use_count = sum(map(self._count_uses, {lemma, lemma.capitalize(), lemma.upper()}))
        return min(math.log(2 + self._document_count / (use_count + 0.5)), _MAX_WEIGHT)
