"""Topics by latent semantic analysis: a short vector for each word, page and entry.

An entry's topic is the mean of the pages that link to it, so it needs no page of its own.
"""

from pathlib import Path
from typing import Any

import numpy as np
from scipy import sparse
from scipy.sparse.linalg import svds

from wped.corpus import files
from wped.corpus.index import TOPIC_SIZE
from wped.detector.linking.coherence import Array, sample_inlinks
from wped.text.tokens import TERM_BUCKETS
from wped.training.texts import NO_ENTRY

_FITTED_PAGES = 20_000
_SVD_TOLERANCE = 0.1
_ENTRIES_PER_STEP = 20_000
# A term is ignored if it is on fewer pages than this, or on more than this share.
_MIN_PAGES, _MAX_SHARE = 3, 0.2


def _quantize_topics(vectors: Array) -> Array:
    """Scale each row to length 127, as bytes."""
    lengths = np.sqrt(np.einsum("ij,ij->i", vectors, vectors))[:, None]
    return np.rint(vectors * (127 / np.maximum(lengths, 1e-9))).astype(np.int8)  # type: ignore[no-any-return]


def _read_terms(path: Path) -> tuple[Any, Array, Array]:
    with np.load(path) as saved:
        buckets, sizes = saved["buckets"], saved["sizes"]
        starts = np.concatenate([[0], sizes.cumsum()])
        values = np.ones(len(buckets), np.float32)
        matrix = sparse.csr_array((values, buckets, starts), (len(sizes), TERM_BUCKETS))
        return matrix, saved["entries"], saved["sampled"]


def _fit_terms(paths: list[Path]) -> Array:
    """Return each hashed word's topic, scaled by its inverse document frequency."""
    parts = [sparse.csr_array((0, TERM_BUCKETS), dtype=np.float32)]
    for path in paths:
        matrix, _, sampled = _read_terms(path)
        parts.append(matrix[sampled][: -(-_FITTED_PAGES // len(paths))])
    pages = sparse.vstack(parts, "csr")
    topics = np.zeros((TERM_BUCKETS, TOPIC_SIZE), np.float32)
    frequency = np.bincount(pages.indices, minlength=TERM_BUCKETS)
    kept = np.flatnonzero((frequency >= _MIN_PAGES) & (frequency <= _MAX_SHARE * pages.shape[0]))
    if min(len(kept), pages.shape[0]) <= TOPIC_SIZE + 1:
        return topics
    idf = np.log(pages.shape[0] / frequency[kept]).astype(np.float32)
    pages = pages[:, kept] @ sparse.diags_array(idf)
    pages = sparse.diags_array(1 / np.maximum(np.sqrt(pages.power(2).sum(1)), 1e-9)) @ pages
    _, strengths, directions = svds(pages, TOPIC_SIZE + 1, tol=_SVD_TOLERANCE, rng=0)
    # The strongest direction is common to all pages, and is dropped.
    words = directions[strengths.argsort()[:-1]].T * idf[:, None]
    topics[kept] = np.clip(words * (20 / words.std()), -127, 127)
    return np.rint(topics)


def fit_topics(build: Path, scratch: Path, paths: list[Path]) -> None:
    """Write the topics of words and entries, and in `scratch` those of the entries' own pages."""
    term_topics = _fit_terms(paths)
    files.TERM_TOPICS.write(build, term_topics)
    link_starts, link_sources = files.LINK_STARTS.open(build), files.LINK_SOURCES.open(build)
    size = len(link_starts) - 1
    page_topics = files.ENTRY_TOPICS.create(scratch, size, TOPIC_SIZE)
    for path in paths:
        matrix, entries, _ = _read_terms(path)
        is_live = entries != NO_ENTRY
        page_topics[entries[is_live]] = _quantize_topics(matrix[is_live] @ term_topics)
    entry_topics = files.ENTRY_TOPICS.create(build, size, TOPIC_SIZE)
    for start in range(0, size, _ENTRIES_PER_STEP):
        entry_ids = np.arange(start, min(start + _ENTRIES_PER_STEP, size))
        links = sample_inlinks(link_starts, link_sources, entry_ids)
        entry_topics[entry_ids] = compute_mean_topics(page_topics, entry_ids, *links)


def compute_mean_topics(
    page_topics: Array, entries: Array, pages: Array, entry_indexes: Array
) -> Array:
    """Return the mean topic of each entry i's own page and `pages[entry_indexes == i]`."""
    starts = np.concatenate([[0], np.bincount(entry_indexes, minlength=len(entries)).cumsum()])
    summing = sparse.csr_array(
        (np.ones(len(pages), np.float32), np.arange(len(pages)), starts), (len(entries), len(pages))
    )
    return _quantize_topics(summing @ page_topics[pages].astype(np.float32) + page_topics[entries])
