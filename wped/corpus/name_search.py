"""Searching a corpus's names by prefix, ignoring letter case and accents.

A build stores the name ids sorted by `fold_name`, and the best rank in each block of that order.
A prefix is then a range, of which only the best blocks are read. Format 1 lacks both arrays, so
there every name with the prefix is read from the trie.
"""

import unicodedata
from bisect import bisect_left, bisect_right
from collections import defaultdict
from collections.abc import Mapping
from functools import cache
from itertools import chain
from pathlib import Path
from typing import Any

import numpy as np
from numpy.typing import NDArray

from wped.corpus import files
from wped.corpus.index import Source

type Array = NDArray[Any]

_BLOCK_SIZE = 64
_RANKING_BATCH_SIZE = _BLOCK_SIZE << 12
# Greek, and Latin beyond ASCII. Cyrillic "й" is a letter of its own.
_ACCENTED_POINTS = (*range(0xC0, 0x250), *range(0x370, 0x400), *range(0x1E00, 0x2000))
_UNDECOMPOSED_LETTERS = dict(zip("łøđıς", "lodiσ", strict=True))
# A rank is the entry's in-link count, plus this bit if the name is one of its usual names.
_PRIMARY_RANK = 1 << 31
_TITLE_SOURCES = int(Source.TITLE | Source.BARE_TITLE)
# A redirect or an anchor is a usual name if it has one in this many of the entry's in-links.
_INLINKS_PER_REDIRECT_LINK = 100
_INLINKS_PER_ANCHOR_LINK = 10
_MIN_ANCHOR_LINKS = 3


@cache
def _get_accent_table() -> dict[int, str]:
    table = {}
    for point in _ACCENTED_POINTS:
        if (base := unicodedata.normalize("NFD", chr(point))[0].lower()).isalpha():
            table[point] = _UNDECOMPOSED_LETTERS.get(base, base)
    return table | {ord(case): "е" for case in "ёЁ"}


def fold_name(name: str) -> str:
    """Return `name` in lower case without accents, one character for each.

    The stored order depends on it, so a change needs a new corpus format.
    """
    return name.lower() if name.isascii() else name.translate(_get_accent_table()).lower()


@cache
def _get_unfolded_characters() -> dict[str, list[str]]:
    characters = defaultdict(list)
    for point, folded in _get_accent_table().items():
        characters[folded].append(chr(point))
    return dict(characters)


class NameSearch:
    """Searches the names of one build, given its open files."""

    def __init__(self, opened: Mapping[files.StoredFile[Any], Any]) -> None:
        self._files, self._trie = opened, opened[files.NAMES]
        self._order: Array | None = opened.get(files.NAME_ORDER)

    def find_spellings(self, name: str) -> list[str]:
        """Return, sorted, the stored names that differ from `name` only in case or accents."""
        if self._order is None:
            return sorted(each for each in self._find_prefixes(name) if each in self._trie)
        start, stop = self._find_range(self._order, name, None)
        return sorted(map(self._trie.restore_key, self._order[start:stop].tolist()))

    def find_popular_entries(self, prefix: str, limit: int) -> list[int]:
        """Return up to `limit` entries that have a name with `prefix`, the most linked first.

        An entry that matches only by a rarely used redirect comes after all others.
        """
        if self._order is None:
            items = chain.from_iterable(map(self._trie.iteritems, self._find_prefixes(prefix)))
            name_ids = np.fromiter((name_id for _, name_id in items), np.int64)
            return self._select_entries(name_ids, limit)[0]
        start, stop = self._find_range(self._order, prefix, len(prefix))
        first_block = start // _BLOCK_SIZE
        ranks = self._files[files.NAME_BLOCK_RANKS][first_block : -(-stop // _BLOCK_SIZE)]
        block_count = 2 * limit
        while block_count < len(ranks):
            blocks = np.argpartition(~ranks, block_count)
            rows = (first_block + blocks[:block_count, None]) * _BLOCK_SIZE + np.arange(_BLOCK_SIZE)
            name_ids = self._order[rows[(start <= rows) & (rows < stop)]]
            entries, last_rank = self._select_entries(name_ids, limit)
            if len(entries) == limit and last_rank >= ranks[blocks[block_count]]:
                return entries
            block_count *= 4
        return self._select_entries(self._order[start:stop], limit)[0]

    def rank_senses(self, name_ids: Array) -> tuple[Array, Array, Array]:
        """Return the entry and the rank of the names' senses, and each name's first index in them.

        A sense that is not offered as a completion has rank 0.
        """
        opened = self._files
        starts, counts = opened[files.NAME_SENSES][name_ids].astype(np.int64).T
        offsets = counts.cumsum() - counts
        senses = np.arange(counts.sum()) + (starts - offsets).repeat(counts)
        entries, sources = opened[files.SENSE_ENTRIES][senses], opened[files.SENSE_SOURCES][senses]
        links, link_starts = opened[files.SENSE_LINKS][senses], opened[files.LINK_STARTS]
        inlinks = link_starts[entries + 1] - link_starts[entries]
        is_redirect = sources & Source.REDIRECT.value > 0
        is_ending = sources & Source.ENDING.value > 0
        is_primary = (
            (sources & _TITLE_SOURCES > 0)
            # "Merkel" completes to Angela Merkel, but "Ohio" not to "Dayton, Ohio".
            | (is_ending & (senses == starts.repeat(counts)))
            | (is_redirect & (links >= inlinks // _INLINKS_PER_REDIRECT_LINK))
            | (links >= np.maximum(inlinks // _INLINKS_PER_ANCHOR_LINK, _MIN_ANCHOR_LINKS))
        )
        ranks = np.where(is_primary, inlinks + _PRIMARY_RANK, (inlinks + 1) * is_redirect)
        return entries, ranks, offsets

    def _select_entries(self, name_ids: Array, limit: int) -> tuple[list[int], int]:
        """Return the best `limit` distinct entries of the names, and the rank of the last."""
        entries, ranks, _ = self.rank_senses(name_ids)
        selected: dict[int, int] = {}
        for index in np.lexsort((entries, -ranks)):
            if len(selected) == limit or not ranks[index]:
                break
            selected.setdefault(int(entries[index]), int(ranks[index]))
        return list(selected), min(selected.values(), default=0)

    def _find_range(self, order: Array, name: str, length: int | None) -> tuple[int, int]:
        """Return the range of `order` whose names, cut to `length`, fold as `name` does."""

        def get_key(name_id: int) -> str:
            return fold_name(self._trie.restore_key(name_id)[:length])

        name_ids, folded = order.data, fold_name(name)
        start = bisect_left(name_ids, folded, key=get_key)
        return start, bisect_right(name_ids, folded, start, key=get_key)

    def _find_prefixes(self, name: str) -> list[str]:
        """Return the spellings of `name` that a stored name begins with."""
        prefixes, iterkeys = [""], self._trie.iterkeys
        for folded in fold_name(name):
            characters = {folded, folded.upper(), *_get_unfolded_characters().get(folded, ())}
            longer = (each + last for each in prefixes for last in characters if len(last) == 1)
            prefixes = [each for each in longer if next(iterkeys(each), None)]
        return prefixes


def compile_name_order(build: Path) -> None:
    """Write NAME_ORDER and NAME_BLOCK_RANKS from the names, senses and links in `build`."""
    trie = files.NAMES.open(build)
    # Only the names that share their first two characters are sorted in memory at once.
    partitions = defaultdict(list)
    for prefix in {name[:2] for name in trie.iterkeys()}:
        partitions[fold_name(prefix)].append(prefix)
    order, start = files.NAME_ORDER.create(build, len(trie)), 0
    for key in sorted(partitions):
        items = chain.from_iterable(
            trie.iteritems(prefix) if len(prefix) > 1 else [(prefix, trie[prefix])]
            for prefix in partitions[key]
        )
        rows = sorted([(fold_name(name), name_id) for name, name_id in items])
        order[start : start + len(rows)] = [name_id for _, name_id in rows]
        start += len(rows)
    inputs = files.NAME_SENSES, files.SENSE_ENTRIES, files.SENSE_SOURCES, files.SENSE_LINKS
    search = NameSearch({f: f.open(build) for f in (files.NAMES, files.LINK_STARTS, *inputs)})
    block_ranks = [np.zeros(0, np.int64)]
    for start in range(0, len(order), _RANKING_BATCH_SIZE):
        _, ranks, offsets = search.rank_senses(order[start : start + _RANKING_BATCH_SIZE])
        block_ranks.append(np.maximum.reduceat(ranks, offsets[::_BLOCK_SIZE]))
    files.NAME_BLOCK_RANKS.write(build, np.concatenate(block_ranks))
