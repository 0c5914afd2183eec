"""Sampling the spans of an article that are not names, labelled by the article's own capitals."""

import re
from collections.abc import Iterator, Sequence

import numpy as np
from msgspec import Struct

from wped.corpus import files
from wped.corpus.index import Index
from wped.detector.classification.features import Array
from wped.lang.language import load_language
from wped.text.unicode import CAPITALS
from wped.training.classifier.mentions import Article, extract_contexts

# One lower-case word in this many starts an example, which is weighted to match.
LOWER_CASE_STRIDE = 8
_MAX_PHRASE_WORDS = 3
_SENTENCE_START = re.compile(rf"(?:[.!?] |\n)\"?([{CAPITALS}][^\W\d_]+)(?= [^{CAPITALS}]|,)")
_INNER_CAPITALISED_WORD = re.compile(rf" (?<=[\w,] )([{CAPITALS}]\w+)")
_SAMPLED_WORD = re.compile(rf"(?:[^ ]*+ ){{1,{LOWER_CASE_STRIDE}}}|[^ ]+")
_LOWER_CASE_PHRASE = re.compile(
    rf"[^\W\d_{CAPITALS}]{{2,}}+(?: [^\W\d_{CAPITALS}]++){{0,{_MAX_PHRASE_WORDS - 1}}}(?!\w)"
)


class NonNames(Struct, frozen=True):
    """Each span's text, and its row of context features."""

    names: list[str]
    contexts: Array


def _find_sentence_starts(index: Index, article: Article) -> Iterator[tuple[int, str]]:
    """Yield the common words that start a sentence, unless the article uses them as names too."""
    language = load_language(index.manifest.language)
    excluded = {*_INNER_CAPITALISED_WORD.findall(article.prose), *article.anchors}
    for match in _SENTENCE_START.finditer(article.prose):
        word = match[1]
        lower = language.lower(word)
        is_candidate = word.istitle() and lower not in language.function_words
        if is_candidate and word not in excluded and index.count_uses(lower):
            yield match.start(1), word


def _find_lower_case_phrases(index: Index, article: Article) -> Iterator[tuple[int, str]]:
    """Yield sampled content words, and the phrases from them that are names in title case."""
    function_words = load_language(index.manifest.language).function_words
    prose = article.prose
    for sample in _SAMPLED_WORD.finditer(prose):
        match = _LOWER_CASE_PHRASE.match(prose, sample.end())
        words = match[0].split() if match and match[0].islower() else []
        if words and words[0] not in function_words:
            yield sample.end(), words[0]
            for length in range(2, len(words) + 1):
                phrase = " ".join(words[:length])
                if phrase.title() in index.files[files.NAMES]:
                    yield sample.end(), phrase


def find_non_names(index: Index, articles: Sequence[Article]) -> NonNames:
    found = [
        (position, start, text)
        for position, article in enumerate(articles)
        for find in (_find_sentence_starts, _find_lower_case_phrases)
        for start, text in find(index, article)
    ]
    spans = np.array([(i, start, start + len(text)) for i, start, text in found], np.int64)
    contexts = extract_contexts([article.prose for article in articles], spans.reshape(-1, 3))
    return NonNames([text for _, _, text in found], contexts)
