"""Finding the ambiguous link anchors in articles' prose, with their targets and contexts."""

from collections.abc import Iterable, Iterator, Sequence
from itertools import islice
from pathlib import Path

import numpy as np
from msgspec import Struct

from wped.corpus import files
from wped.detector.classification.features import HashedText
from wped.detector.linking.coherence import Array, concatenate_ranges
from wped.detector.linking.local_context import WINDOW_TOKENS, extract_windows
from wped.detector.thresholds import LINKING
from wped.text.normalization import NormalizedText
from wped.text.unicode import is_word_boundary
from wped.training.counting import load_entry_ids
from wped.training.implied import find_implied_senses
from wped.training.texts import NO_ENTRY, PageText, read_texts

# An anchor is ambiguous if its other senses have this share of the links, with smoothing.
_MIN_MINORITY_SHARE = 0.02
# A line break is a token, so no window reaches into another excerpt.
_SEPARATOR = "\n" * WINDOW_TOKENS
_EXCERPT_MARGIN_CHARS = 10 * WINDOW_TOKENS


class Anchors(Struct, frozen=True):
    """Parallel arrays: each anchor's name id, its target's entry id, and its row of tokens."""

    names: Array
    targets: Array
    windows: Array

    @staticmethod
    def join(parts: Sequence[Anchors]) -> Anchors:
        no_ids, no_windows = np.zeros(0, np.int64), np.zeros((0, 2 * WINDOW_TOKENS), np.uint32)
        return Anchors(
            np.concatenate([no_ids, *(part.names for part in parts)]),
            np.concatenate([no_ids, *(part.targets for part in parts)]),
            np.concatenate([no_windows, *(part.windows for part in parts)]),
        )


def find_anchors(
    build: Path, scratch: Path, excluded_pages: Array, max_count: int, shard: Path
) -> Anchors:
    """Return up to `max_count` ambiguous anchors of staged `shard`, each once per article."""
    pages = [page for page in read_texts(shard) if page.anchors]
    page_ids = load_entry_ids(scratch, pages)
    is_included = (page_ids != NO_ENTRY) & ~np.isin(page_ids, excluded_pages)
    anchors = [anchor for page in pages for anchor in page.anchors]
    owners = np.arange(len(pages)).repeat([len(page.anchors) for page in pages])
    get_name_id = files.NAMES.open(build).get
    names = np.array([get_name_id(anchor, -1) for anchor in anchors], np.int64)
    known = np.flatnonzero((names >= 0) & is_included[owners])
    targets = np.full(len(anchors), NO_ENTRY)
    targets[known] = _resolve_targets(build, names[known], page_ids[owners[known]])
    rows = np.flatnonzero(targets != NO_ENTRY)
    rows = rows[_are_ambiguous(build, names[rows])]

    links = ((row, pages[owners[row]], anchors[row]) for row in rows.tolist())
    excerpts = list(islice(_cut_excerpts(links), max_count))
    if not excerpts:
        return Anchors.join([])
    found, texts, starts, ends = map(list, zip(*excerpts, strict=True))
    lengths = np.array([len(text) + len(_SEPARATOR) for text in texts])
    spans = np.array([starts, ends]) + (lengths.cumsum() - lengths)
    windows = extract_windows(HashedText(_SEPARATOR.join(texts)), spans)
    return Anchors(names[found], targets[found], windows)


def _resolve_targets(build: Path, names: Array, pages: Array) -> Array:
    """Return the entry that entry `pages[i]` links `names[i]` to, or NO_ENTRY if that is unclear.

    If a page links to several senses of "French", those that its other anchors name are excluded.
    """
    senses, owners = find_implied_senses(build, names, pages)
    entries = files.SENSE_ENTRIES.open(build)[senses].astype(np.int64)
    link_ids = np.unique(pages[owners] << 32 | entries, return_inverse=True)[1]
    is_only = np.bincount(owners)[owners] == 1
    # `np.isin` would hash the packed ids, which is far slower than sorting them.
    is_named = np.bincount(link_ids, is_only)[link_ids] > 0
    is_kept = (is_only | ~is_named) & (entries != pages[owners])
    is_kept &= files.SENSE_LINKS.open(build)[senses] > 0
    owners, entries = owners[is_kept], entries[is_kept]
    targets = np.full(len(names), NO_ENTRY)
    targets[owners] = np.where(np.bincount(owners)[owners] == 1, entries, NO_ENTRY)
    return targets


def _are_ambiguous(build: Path, names: Array) -> Array:
    first, counts = files.NAME_SENSES.open(build)[names].astype(np.int64).T
    counts = np.minimum(counts, LINKING.max_candidates)
    links = files.SENSE_LINKS.open(build)[concatenate_ranges(first, counts)[0]] + 1.0
    starts = counts.cumsum() - counts
    top_shares: Array = np.maximum.reduceat(links, starts) / np.add.reduceat(links, starts)
    return top_shares <= 1 - _MIN_MINORITY_SHARE


def _cut_excerpts(
    links: Iterable[tuple[int, PageText, str]],
) -> Iterator[tuple[int, str, int, int]]:
    """Yield the row, the surrounding text and the span in it of each anchor that is in prose."""
    text, anchor_lines, previous_page = "", "", None
    for row, page, anchor in links:
        if page is not previous_page:
            text, previous_page = NormalizedText(page.prose).text, page
            anchor_lines = "\n".join(["", *page.anchors, ""])
        if (start := _find_link_offset(text, anchor, anchor_lines)) is not None:
            origin, end = max(start - _EXCERPT_MARGIN_CHARS, 0), start + len(anchor)
            yield row, text[origin : end + _EXCERPT_MARGIN_CHARS], start - origin, end - origin


def _find_link_offset(text: str, anchor: str, anchor_lines: str) -> int | None:
    """Return the first offset of `anchor` as whole words, outside any longer anchor.

    `anchor_lines` has all the page's anchors, each between two line breaks.
    """
    for start in _find_offsets(text, anchor):
        starts_word = not text[start - 1 : start].isalnum() or is_word_boundary(text, start)
        if not starts_word or not is_word_boundary(text, start + len(anchor)):
            continue
        for offset in _find_offsets(anchor_lines, anchor):
            line_start = anchor_lines.rfind("\n", 0, offset) + 1
            other = anchor_lines[line_start : anchor_lines.find("\n", offset)]
            if other != anchor and text.startswith(other, start - offset + line_start):
                break
        else:
            return start
    return None


def _find_offsets(text: str, substring: str) -> Iterator[int]:
    offset = -1
    while (offset := text.find(substring, offset + 1)) >= 0:
        yield offset
