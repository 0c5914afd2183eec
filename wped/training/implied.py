"""Counting the links that a name implies.

Editors link "Barack Obama" once and never the "Obama"s after it, so the surname's own links say
little. That the pages which hold it nearly all link to him, under some name, says much more.
"""

from pathlib import Path

import numpy as np

from wped.corpus import files
from wped.detector.linking.coherence import Array, concatenate_ranges
from wped.detector.thresholds import LEXICON


def find_implied_senses(build: Path, names: Array, pages: Array) -> tuple[Array, Array]:
    """Return the senses of each `names[i]` that entry `pages[i]` links to, or is, and each i."""
    first, counts = files.NAME_SENSES.open(build)[names].astype(np.int64).T
    senses, name_indexes = concatenate_ranges(first, np.minimum(counts, LEXICON.max_senses))
    entries, pages = files.SENSE_ENTRIES.open(build)[senses], pages[name_indexes]
    is_implied = (entries == pages) | _are_linked(build, pages, entries)
    return senses[is_implied], name_indexes[is_implied]


def _are_linked(build: Path, pages: Array, entries: Array) -> Array:
    """Bisect every entry's in-links at once, for its page."""
    starts, sources = files.LINK_STARTS.open(build), files.LINK_SOURCES.open(build)
    low, high = starts[entries], starts[entries + 1]
    found = np.zeros(len(entries), bool)
    active = np.flatnonzero(low < high)
    while len(active):
        middle = (low[active] + high[active]) // 2
        difference = sources[middle] - pages[active]
        found[active] = difference == 0
        low[active[difference <= 0]], high[active[difference >= 0]] = (
            middle[difference <= 0] + 1,
            middle[difference >= 0],
        )
        active = active[low[active] < high[active]]
    return found


def compile_implied(build: Path, paths: list[Path]) -> None:
    """Write each sense's count, from files of the senses that `find_implied_senses` returned."""
    counts = files.SENSE_IMPLIED.create(build, len(files.SENSE_ENTRIES.open(build)))
    for path in paths:
        np.add.at(counts, np.load(path), np.uint32(1))
