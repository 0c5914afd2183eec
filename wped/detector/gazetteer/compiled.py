"""The compiled form of a watch list: one buffer that is read in place, so it can be mapped."""

import zlib
from bisect import bisect_left
from collections.abc import Buffer, Sequence
from enum import IntEnum
from itertools import accumulate
from typing import Any, NamedTuple

import marisa_trie
import msgspec
import numpy as np
from msgspec import Struct

_ALIGNMENT = 8
# The buffer starts with the CRC-32 of the rest and the header's length, as 64-bit integers.
_PREFIX_BYTES = 16


class MatchMode(IntEnum):
    CONTEXT = 0
    ALWAYS = 1
    BLOCKED = 2
    DERIVED = 3  # not in the file: "Quelm Company" for "The Quelm Company"


class ListedName(NamedTuple):
    text: str
    mode: MatchMode
    entry_id: int  # 0 if blocked


class ListedEntity(Struct, frozen=True, array_like=True, gc=False):
    """The merged values of an entity's rows. `name` is used only if it has no page."""

    name: str
    own_id: str
    types: tuple[str, ...]
    description: str
    url: str
    attributes: dict[str, Any]


class Header(Struct):
    type_names: list[str]
    warnings: list[str]
    section_sizes: list[int] = []


class Sections(NamedTuple):
    """All but the trie and the two byte strings are arrays of 64-bit integers."""

    trie: Buffer
    key_starts: Buffer  # by key id: the start of its range in `name_order`
    name_order: Buffer  # name indexes, sorted by key id
    name_starts: Buffer
    names: Buffer
    name_values: Buffer  # by name index: entry id * len(MatchMode) + mode
    record_starts: Buffer
    records: Buffer  # each `ListedEntity` as JSON
    page_entry_ids: Buffer  # sorted
    page_record_indexes: Buffer


decode_entity = msgspec.json.Decoder(ListedEntity).decode


def compute_starts(items: Sequence[bytes]) -> Buffer:
    """Return the offset of each item in their concatenation, and the total length."""
    return np.fromiter(accumulate(map(len, items), initial=0), np.int64, len(items) + 1).data


def serialize_list(header: Header, sections: Sections) -> bytes:
    sizes = [memoryview(section).nbytes for section in sections]
    encoded = msgspec.json.encode(msgspec.structs.replace(header, section_sizes=sizes))
    parts: list[Buffer] = [len(encoded).to_bytes(8)]
    for section, size in zip([encoded, *sections], [len(encoded), *sizes], strict=True):
        parts += [section, bytes(-size % _ALIGNMENT)]
    checksum = 0
    for part in parts:
        checksum = zlib.crc32(part, checksum)
    return b"".join([checksum.to_bytes(8), *parts])


def is_intact(buffer: Buffer) -> bool:
    view = memoryview(buffer)
    return len(view) > _PREFIX_BYTES and int.from_bytes(view[:8]) == zlib.crc32(view[8:])


class CompiledList:
    """Entry ids from `corpus_size` up belong to entities without a page."""

    def __init__(self, buffer: Buffer, corpus_size: int) -> None:
        view, self._corpus_size = memoryview(buffer), corpus_size
        end = _PREFIX_BYTES + int.from_bytes(view[8:_PREFIX_BYTES])
        self.header = msgspec.json.decode(view[_PREFIX_BYTES:end], type=Header)
        views = {}
        for name, size in zip(Sections._fields, self.header.section_sizes, strict=True):
            start = end + -end % _ALIGNMENT
            end = start + size
            is_bytes = name in ("trie", "names", "records")
            views[name] = view[start:end] if is_bytes else view[start:end].cast("q")
        # The trie does not keep its buffer alive, so the views must outlive it.
        self._views = views
        self.trie = marisa_trie.Trie().map(views["trie"])

    def get_names(self, key: str) -> list[ListedName]:
        if (key_id := self.trie.get(key)) is None:
            return []
        views, names = self._views, []
        key_starts, name_starts = views["key_starts"], views["name_starts"]
        for index in views["name_order"][key_starts[key_id] : key_starts[key_id + 1]]:
            text = str(views["names"][name_starts[index] : name_starts[index + 1]], "utf-8")
            entry_id, mode = divmod(views["name_values"][index], len(MatchMode))
            names.append(ListedName(text, MatchMode(mode), entry_id))
        return names

    def get_entity(self, entry_id: int) -> ListedEntity | None:
        views, index = self._views, entry_id - self._corpus_size
        if index < 0:
            entry_ids = views["page_entry_ids"]
            page = bisect_left(entry_ids, entry_id)
            if page == len(entry_ids) or entry_ids[page] != entry_id:
                return None
            index = views["page_record_indexes"][page]
        starts = views["record_starts"]
        return decode_entity(views["records"][starts[index] : starts[index + 1]])
