"""Finding the entities that are linked from the same pages as a given one."""

from math import sqrt
from typing import Any

import numpy as np
from numpy.typing import NDArray

from wped.corpus.index import Index
from wped.corpus.queries import get_link_targets
from wped.corpus.store import Corpus

# Entry ids are shuffled, so each of these bounds takes a random sample.
_MAX_LINK_TARGETS = 1000
_MAX_LINK_SOURCES = 200
_MAX_COMPARED_LINKS = 256


def find_related_entries(corpus: Corpus, entry_id: int, limit: int) -> list[tuple[int, float]]:
    """Return the best of the entries that link to or from `entry_id`, with their scores.

    The score is the cosine between two sets of in-links, each including the entry's own page.
    """
    index = corpus.index
    inlinks = _get_inlinks(index, entry_id)
    targets = set(get_link_targets(corpus.database, entry_id, _MAX_LINK_TARGETS))
    neighbours = np.array(sorted({*targets, *inlinks[:_MAX_LINK_SOURCES].tolist()}), inlinks.dtype)
    scores, is_source = {}, _test_membership(neighbours, inlinks)
    for neighbour, links_here in zip(neighbours.tolist(), is_source.tolist(), strict=True):
        other_inlinks = _get_inlinks(index, neighbour)
        smaller, larger = sorted((inlinks, other_inlinks), key=len)
        sample = smaller[:_MAX_COMPARED_LINKS]
        shared_fraction = np.count_nonzero(_test_membership(sample, larger)) / max(len(sample), 1)
        shared_count = shared_fraction * len(smaller) + links_here + (neighbour in targets)
        scores[neighbour] = float(shared_count) / sqrt((len(smaller) + 1) * (len(larger) + 1))
    return sorted(scores.items(), key=lambda item: -item[1])[:limit]


def _get_inlinks(index: Index, entry_id: int) -> NDArray[Any]:
    start, stop = index.link_starts[entry_id], index.link_starts[entry_id + 1]
    inlinks: NDArray[Any] = index.link_sources[start:stop]
    return inlinks


def _test_membership(values: NDArray[Any], ascending: NDArray[Any]) -> NDArray[np.bool_]:
    """Unlike `np.isin`, this reads only a logarithmic part of `ascending` for each value."""
    if not len(ascending):
        return np.zeros(len(values), np.bool_)
    is_member: NDArray[np.bool_] = values == ascending.take(
        ascending.searchsorted(values), mode="clip"
    )
    return is_member
