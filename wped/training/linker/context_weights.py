"""Fitting the local context table: a conditional logit over each anchor's candidates."""

from pathlib import Path

import numpy as np

from wped.corpus import files
from wped.detector.lexicon.lexicon import Lexicon
from wped.detector.linking.candidates import PRIOR_SMOOTHING, generate_candidates
from wped.detector.linking.coherence import Array, concatenate_ranges
from wped.detector.linking.local_context import (
    IS_NEIGHBOUR_SLOT,
    KEY_COUNT,
    WEIGHT_SCALE,
    hash_candidate,
    locate_weights,
)
from wped.detector.linking.scoring import compute_group_softmax
from wped.lang.loader import normalize_language_code
from wped.training.linker.anchors import Anchors

_WEIGHTS_PER_ANCHOR = 16
MAX_TABLE_SIZE = 1 << 24
# One pass of AdaGrad, which touches only the weights of each batch.
_BATCH_SIZE = 500
_LEARNING_RATES = np.where(IS_NEIGHBOUR_SLOT, 0.1, 0.06).astype(np.float32)
_INITIAL_SQUARED_GRADIENT = 0.5
# A candidate with a smaller gradient is not updated, which halves the time.
_MIN_GRADIENT = 0.03


def get_shipped_path(language_code: str) -> Path:
    """Return the file of a language's shipped table, which may not exist."""
    return Path(__file__).with_name("shipped") / f"{normalize_language_code(language_code)}.npz"


def choose_table_size(anchor_count: int) -> int:
    return min(1 << (_WEIGHTS_PER_ANCHOR * anchor_count).bit_length(), MAX_TABLE_SIZE)


def _load_candidates(build: Path, lexicon: Lexicon, names: Array) -> tuple[Array, ...]:
    """Return each name's candidate count, and the candidates' entry ids, link counts and keys."""
    trie, sizes, senses, keys = files.NAMES.open(build), [], [], bytearray()
    for name in map(trie.restore_key, names.tolist()):
        candidates = generate_candidates(lexicon, lexicon.forms[name])
        sizes.append(len(candidates))
        for sense, _ in candidates:
            senses.append((sense.entry, sense.links))
            keys += hash_candidate(name, lexicon.entries[sense.entry], sense.links > 0)
    entries, links = np.array(senses, np.int64).reshape(-1, 2).T
    return np.array(sizes), entries, links, np.frombuffer(keys, np.uint32).reshape(-1, KEY_COUNT)


def fit_context_weights(build: Path, lexicon: Lexicon, anchors: Anchors, table_size: int) -> Array:
    """Return a table of the evidence that the tokens add to the candidates' priors."""
    names, name_indexes = np.unique(anchors.names, return_inverse=True)
    counts, entries, links, keys = _load_candidates(build, lexicon, names)
    starts = counts.cumsum() - counts
    weights = np.zeros(table_size, np.float32)
    squared_gradients = np.full(table_size, _INITIAL_SQUARED_GRADIENT, np.float32)
    order = np.random.default_rng(0).permutation(np.flatnonzero(counts[name_indexes] > 1))
    for start in range(0, len(order), _BATCH_SIZE):
        batch = order[start : start + _BATCH_SIZE]
        sizes = counts[name_indexes[batch]]
        rows, groups = concatenate_ranges(starts[name_indexes[batch]], sizes)
        is_target = entries[rows] == anchors.targets[batch][groups]
        indexes = locate_weights(table_size, keys[rows], anchors.windows[batch], sizes)
        # The prior excludes the anchor's own link.
        logits = np.log(links[rows] - is_target + PRIOR_SMOOTHING) + weights.take(indexes).sum(1)
        gradients = (is_target - compute_group_softmax(logits, sizes)).astype(np.float32)
        has_target = np.bincount(groups, is_target)[groups] > 0
        is_updated = has_target & (np.abs(gradients) > _MIN_GRADIENT)
        indexes, gradients = indexes[is_updated].astype(np.intp), gradients[is_updated, None]
        np.add.at(squared_gradients, indexes.ravel(), (gradients**2).repeat(indexes.shape[1]))
        steps = gradients * _LEARNING_RATES / np.sqrt(squared_gradients.take(indexes))
        np.add.at(weights, indexes.ravel(), steps.ravel())
    return np.rint(weights * WEIGHT_SCALE).clip(-127, 127).astype(np.int8)
