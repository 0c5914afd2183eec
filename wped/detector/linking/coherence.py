"""Coherence of candidates with a text: by shared in-links, and by topic."""

import threading
from math import sqrt
from typing import Any

import numpy as np
from numpy.typing import NDArray

from wped.corpus.index import Index
from wped.text.tokens import hash_terms

Array = NDArray[Any]

# Entry ids are shuffled, so a prefix of each entry's in-links is a consistent sample.
SAMPLED_LINKS = 96
_HASH_SLOTS = 1 << 20
# Used if the text has no topic term, or the corpus is too small to have topics.
_DEFAULT_TOPIC_SIMILARITY = 0.4


def concatenate_ranges(starts: Array, sizes: Array) -> tuple[Array, Array]:
    """Return the values of several ranges in one array, and the index of each value's range."""
    range_indexes = np.arange(len(starts)).repeat(sizes)
    offsets = (starts - sizes.cumsum() + sizes).repeat(sizes)
    return np.arange(len(range_indexes)) + offsets, range_indexes


def sample_inlinks(link_starts: Array, link_sources: Array, entries: Array) -> tuple[Array, Array]:
    """Return a sample of the pages that link to `entries`, and each one's index in `entries`."""
    starts = link_starts[entries]
    sizes = np.minimum(link_starts[entries + 1] - starts, SAMPLED_LINKS)
    links, entry_indexes = concatenate_ranges(starts, sizes)
    return link_sources.take(links), entry_indexes


class _HashTable(threading.local):
    def __init__(self) -> None:
        self.slots = np.empty(_HASH_SLOTS, np.int32)


class Coherence:
    """The cost per candidate is bounded, whatever its in-link count."""

    def __init__(self, index: Index) -> None:
        self._index = index
        self._table = _HashTable()

    def get_topics(self, entries: Array) -> Array:
        """Return each entry's topic vector, whose norm is 127."""
        topics: Array = self._index.entry_topics.take(entries, 0)
        return topics

    def get_inlinks(self, entries: Array) -> tuple[Array, Array]:
        return sample_inlinks(self._index.link_starts, self._index.link_sources, entries)

    def compute_topic_similarity(self, entries: Array, terms: set[bytes]) -> Array:
        """Return the cosine between the topic of `terms` and the topic of each entry."""
        # Integers sum to the same value in any order, and set order differs between processes.
        topics = self._index.term_topics.take(hash_terms(terms), 0).astype(np.float32)
        topic = np.ones(len(terms), np.float32).dot(topics).astype(float)
        if not (norm := sqrt(topic.dot(topic))):
            return np.full(len(entries), _DEFAULT_TOPIC_SIMILARITY)
        return self.get_topics(entries).dot(topic) / (127 * norm + 1)  # type: ignore[no-any-return]

    def compute_relatedness(self, entries: Array, vote_weights: Array, clusters: Array) -> Array:
        """Return each entry's weighted sum of in-link cosines with other clusters' entries."""
        pages, entry_indexes = self.get_inlinks(entries)
        # An entry's own page counts too, so that a direct link relates two entries.
        pages = np.concatenate([pages, entries])
        entry_indexes = np.concatenate([entry_indexes, np.arange(len(entries))])
        scale = 1 / np.sqrt(np.bincount(entry_indexes))
        weights = (vote_weights * scale).take(entry_indexes)
        by_page = self._label_groups(pages)
        by_cluster = self._label_groups(by_page + (clusters * len(pages)).take(entry_indexes))
        votes = np.bincount(by_page, weights).take(by_page)
        votes -= np.bincount(by_cluster, weights).take(by_cluster)
        return np.maximum(np.bincount(entry_indexes, votes) * scale, 0)

    def _label_groups(self, keys: Array) -> Array:
        """Return for each key the index of one equal key. Hashing is faster than sorting."""
        may_collide = np.maximum.reduce(keys, initial=0) >= _HASH_SLOTS
        slots, hashes = self._table.slots, keys & (_HASH_SLOTS - 1) if may_collide else keys
        slots[hashes] = np.arange(len(keys), dtype=np.int32)
        labels: Array = slots.take(hashes).astype(np.intp)
        if may_collide and len(collided := (keys.take(labels) != keys).nonzero()[0]):
            # These keys share a slot with a different key.
            first_indexes: dict[int, int] = {}
            pairs = keys[collided].tolist(), collided.tolist()
            labels[collided] = list(map(first_indexes.setdefault, *pairs, strict=True))
        return labels
