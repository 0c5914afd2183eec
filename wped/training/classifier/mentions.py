"""Finding the mentions of linked entries in articles' prose, later ones included."""

from collections import defaultdict
from collections.abc import Iterator, Sequence
from itertools import chain
from pathlib import Path
from typing import NamedTuple

import numpy as np
from msgspec import Struct

from wped.corpus import files
from wped.corpus.index import Index
from wped.detector.classification.features import Array, extract_context_features
from wped.text.tokens import find_longest_matches
from wped.text.unicode import CAPITAL_START, CASELESS_START
from wped.training.implied import find_implied_senses

_MIN_SURNAME_CHARS = 3
# Articles are joined by more line breaks than a context has tokens.
_SEPARATOR = "\n" * 5


class Article(NamedTuple):
    """An article's entry id, its normalised prose, and the anchors of its links."""

    page: int
    prose: str
    anchors: Sequence[str]


class Mentions(Struct, frozen=True):
    """Parallel sequences with one item per mention. `contexts` has a row of features for each."""

    names: list[str]
    pages: Array
    entries: Array
    is_surname: Array
    contexts: Array

    @staticmethod
    def join(parts: Sequence[Mentions]) -> Mentions:
        """Concatenate `parts`, of which there must be at least one."""
        columns = zip(*((p.pages, p.entries, p.is_surname, p.contexts) for p in parts), strict=True)
        names = list(chain.from_iterable(part.names for part in parts))
        return Mentions(names, *map(np.concatenate, columns))


def is_surname_like(word: str) -> bool:
    return len(word) >= _MIN_SURNAME_CHARS and word.istitle() and word.isalpha()


def find_anchors(article: Article, start_pattern: str) -> Iterator[tuple[int, str, str]]:
    """Yield the offset, text and anchor of each occurrence of an anchor, or of its last word."""
    anchors = {anchor: anchor for anchor in article.anchors if not anchor[0].islower()}
    for anchor in list(anchors):
        if is_surname_like(last_word := anchor.rpartition(" ")[2]):
            anchors.setdefault(last_word, anchor)
    by_prefix = defaultdict(list)
    for text in sorted(anchors, key=len):
        by_prefix[text[:2]].append(text)

    def get_prefixes(window: str) -> list[str]:
        return list(filter(window.startswith, by_prefix.get(window[:2], ())))

    for start, text in find_longest_matches(article.prose, get_prefixes, start_pattern):
        yield start, text, anchors[text]


def _resolve_anchors(build: Path, pages: Array, anchors: Sequence[str]) -> Array:
    """Return the most probable sense of each anchor that its page links to or is, or else -1."""
    get_name_id = files.NAMES.open(build).get
    name_ids = np.array([get_name_id(anchor, -1) for anchor in anchors], np.int64)
    known = np.flatnonzero(name_ids >= 0)
    senses, owners = find_implied_senses(build, name_ids[known], pages[known])
    resolved, first = np.unique(owners, return_index=True)
    entries = np.full(len(anchors), -1)
    entries[known[resolved]] = files.SENSE_ENTRIES.open(build)[senses[first]]
    return entries


def extract_contexts(texts: Sequence[str], spans: Array) -> Array:
    """Return a row of context features for each row of `spans`: text index, start and end."""
    lengths = np.array([len(text) + len(_SEPARATOR) for text in texts], np.int64)
    origins = (lengths.cumsum() - lengths)[spans[:, 0]]
    features = extract_context_features(_SEPARATOR.join(texts), spans[:, 1:].T + origins)
    return np.ascontiguousarray(features.T, np.int32)


def find_mentions(build: Path, index: Index, articles: Sequence[Article]) -> Mentions:
    """Return every occurrence of a link's anchor in its article, and of a linked person's surname.

    Editors link only the first mention, and later ones have different contexts.
    """
    start_pattern = CAPITAL_START + (f"|{CASELESS_START}" if index.manifest.caseless else "")
    links: dict[tuple[int, str], int] = {}
    names, rows = [], []
    for position, article in enumerate(articles):
        for start, text, anchor in find_anchors(article, start_pattern):
            link = links.setdefault((article.page, anchor), len(links))
            names.append(text)
            rows.append((position, start, start + len(text), link, text != anchor))
    table = np.array(rows, np.int64).reshape(-1, 5)
    link_pages = np.array([page for page, _ in links], np.int64)
    link_entries = _resolve_anchors(build, link_pages, [anchor for _, anchor in links])
    pages, entries = link_pages[table[:, 3]], link_entries[table[:, 3]]
    is_surname = table[:, 4] > 0
    people = [
        entry
        for entry in np.unique(entries[is_surname & (entries >= 0)]).tolist()
        if index.get_entry(entry).types[:1] == ("Person",)
    ]
    kept = np.flatnonzero((entries >= 0) & (~is_surname | np.isin(entries, people)))
    contexts = extract_contexts([article.prose for article in articles], table[kept, :3])
    kept_names = [names[row] for row in kept.tolist()]
    return Mentions(kept_names, pages[kept], entries[kept], is_surname[kept], contexts)
