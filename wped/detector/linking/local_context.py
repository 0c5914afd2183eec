"""Scoring a name's candidates by the tokens around its mention, whatever their letter case.

Each pair of a candidate's key and a nearby token hashes to one weight in a table of fixed size, so
storage and cost do not grow with the number of entities. Stored weights depend on every detail of
this module. After a change, refit the shipped table and rename the corpus file and the feature.
"""

import re
import struct
from zlib import crc32

import numpy as np

from wped.corpus.index import Entry
from wped.detector.classification.features import HashedText
from wped.detector.linking.coherence import Array

# On either side of a mention.
WINDOW_TOKENS = 8
# The value of 1 in the integer weights.
WEIGHT_SCALE = 64
KEY_COUNT = 3
_ENTITY_KEY, _TITLE_PATTERN_KEY, _TYPE_KEY = range(KEY_COUNT)
_MULTIPLIER = np.uint32(0x9E3779B1)
_QUALIFIER = re.compile(r" \(.*")
_pack_keys = struct.Struct(f"{KEY_COUNT}I").pack

_OFFSETS = np.array([[*range(-WINDOW_TOKENS, 0)], [*range(1, WINDOW_TOKENS + 1)]])
# Tokens whose position matters, by their offsets from the mention.
_NEIGHBOURS = (-1,), (1,), (-2,), (2,), (-2, -1), (1, 2), (-1, 1)
# A slot is a key, token offsets, and a name. Slots with the same key and name share weights.
_SLOTS = [
    *((key, offsets, str(offsets)) for key in range(KEY_COUNT) for offsets in _NEIGHBOURS),
    *((_ENTITY_KEY, (offset,), "window") for offset in _OFFSETS.ravel().tolist()),
    *((_TITLE_PATTERN_KEY, (offset,), "window") for offset in (-4, -3, -2, -1, 1, 2, 3, 4)),
]
IS_NEIGHBOUR_SLOT = np.array([name != "window" for _, _, name in _SLOTS])
_SLOT_KEYS = np.array([key for key, _, _ in _SLOTS])
# A slot's first and last token, as columns of a window, and the multiplier of each.
_SLOT_COLUMNS = _OFFSETS.ravel().searchsorted([(each[0], each[-1]) for _, each, _ in _SLOTS]).T
_SLOT_SALTS = np.array(
    [
        [crc32(f"{key} {name} {last}".encode()) & ~1 | last for key, _, name in _SLOTS]
        for last in (0, 1)
    ],
    np.uint32,
)


def hash_candidate(name: str, entry: Entry, has_links: bool) -> bytes:
    """Return the KEY_COUNT packed keys of `entry` as a candidate for `name`.

    The title pattern and the type are shared between entities, so rare ones benefit: what
    distinguishes "French language" from France also holds for "Latvian language" and Latvia.
    Unless `has_links` from `name`, its own key is shared too: it would add only hash collisions.
    """
    name, title = name.lower(), entry.title.lower()
    if has_name := name in title:
        pattern = "".join(title.replace(name, "*").partition(", ")[:2])
    else:
        pattern = "".join(_QUALIFIER.findall(title))
    types = entry.types or ("concept" if entry.is_concept else "untyped",)
    return _pack_keys(
        crc32(entry.title.encode()) if has_links else 0,
        crc32(f"{pattern}|{types[0]}".encode()),
        crc32(f"{'/'.join(types)}|{has_name}".encode()),
    )


def extract_windows(hashed: HashedText, spans: Array) -> Array:
    """Return a row of token hashes for each column of `spans`, whose rows are starts and ends."""
    indexes = (hashed.find_span_tokens(spans).T >> 1)[:, :, None] + _OFFSETS
    windows: Array = hashed.hash_tokens().take(indexes, mode="clip")
    return windows.reshape(-1, _OFFSETS.size)


def locate_weights(table_size: int, keys: Array, windows: Array, sizes: Array) -> Array:
    """Return a row of table indexes for each row of `keys`. `table_size` is a power of two.

    The first `sizes[0]` rows of `keys` are the candidates of `windows[0]`, and so on.
    """
    tokens = windows.take(_SLOT_COLUMNS, 1) * _SLOT_SALTS
    hashes: Array = (tokens[:, 0] + tokens[:, 1]).repeat(sizes, 0)
    hashes += keys.take(_SLOT_KEYS, 1)
    hashes *= _MULTIPLIER
    hashes >>= 33 - table_size.bit_length()
    return hashes


def score_local_contexts(
    table: Array, keys: Array, windows: Array, sizes: Array, priors: Array
) -> Array:
    """Return the log of each candidate's probability given its window, over its prior."""
    weights = table.take(locate_weights(len(table), keys, windows, sizes))
    scores = np.add.reduce(weights, 1, np.int16) / WEIGHT_SCALE
    starts = sizes.cumsum() - sizes
    means = np.add.reduceat(priors * np.exp(scores), starts) / np.add.reduceat(priors, starts)
    return scores - np.log(means).repeat(sizes)  # type: ignore[no-any-return]
