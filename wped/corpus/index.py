"""The memory-mapped index: all that scoring and a default reply need, shared between processes."""

import struct
from collections.abc import Sequence
from enum import IntFlag
from itertools import islice
from pathlib import Path
from typing import Any, NamedTuple

import msgspec
from msgspec import Struct
from msgspec.structs import replace

from wped.corpus import files
from wped.corpus.manifest import Manifest
from wped.corpus.migrations import upgrade_files

TOPIC_SIZE = 64
# The root types that the classifier predicts, in the order of its stored codes.
PREDICTABLE_TYPES = "Person", "Place", "Organization", "Work", "Event", "Product"
_TYPES_BY_CODE = (), *((name,) for name in PREDICTABLE_TYPES)


class Source(IntFlag):
    """Where an alias comes from, besides link anchors."""

    TITLE = 1
    BARE_TITLE = 2  # the title without its qualifier: "Mercury" for "Mercury (planet)"
    REDIRECT = 4
    LISTED = 8
    USER = 16
    ENDING = 32  # the title's last word, used only by the `context` strategy


class Entry(Struct, frozen=True, array_like=True, gc=False):
    """An entity of the corpus. A concept is one whose name is not capitalised, like "police"."""

    id: str
    title: str
    name: str
    url: str | None
    wikidata: str | None
    description: str | None
    types: tuple[str, ...]
    inlinks: int
    is_concept: bool

    @property
    def has_page(self) -> bool:
        """False for a partial corpus's link target."""
        return not self.id.startswith("name:")


class Sense(Struct, frozen=True, gc=False):
    """A candidate for a name: its entry id, the pages that link the name to it, and `Source` bits.

    `implied` counts the sampled pages that contain the name and link to the entry by any name.
    """

    entry: int
    links: int
    sources: int
    implied: int = 0


class WordCounts(NamedTuple):
    """How a spelling is used: in prose away from a sentence's start, and in typed titles."""

    uses: int = 0
    given_name: int = 0
    surname: int = 0
    in_place: int = 0
    in_organization: int = 0
    opens_other: int = 0


# A name's most probable senses, the sampled pages that contain it, and those that link it.
Usage = tuple[Sequence[Sense], int, int]

_UNUSED: Usage = (), 0, 0
_UNSEEN_WORD = tuple(WordCounts())
_WORD_ROW = struct.Struct(f"{len(_UNSEEN_WORD)}I")
_read_word, _WORD_BYTES = _WORD_ROW.unpack_from, _WORD_ROW.size
_decode_entry = msgspec.msgpack.Decoder(Entry).decode


class Index:
    """Names, entries, links and word statistics. Names are given as `keys.name_key` spells them."""

    def __init__(self, build: Path, manifest: Manifest) -> None:
        self.manifest = manifest
        opened = self.files = upgrade_files(files.BuildFiles(build), manifest.format_version)
        # A build in progress has no weights until they are fitted.
        self.weights: dict[str, float] = opened.get(files.LINKER_WEIGHTS, {})
        self._names = opened[files.NAMES]
        self._get_name_id, self._get_word_id = self._names.get, opened[files.WORDS].get
        self.link_starts, self.link_sources = opened[files.LINK_STARTS], opened[files.LINK_SOURCES]
        self.link_counts, self.outlinks = opened[files.LINK_COUNTS], opened[files.OUTLINKS]
        self.term_topics, self.entry_topics = opened[files.TERM_TOPICS], opened[files.ENTRY_TOPICS]
        self.size = len(self.outlinks)

        def get_view(file: files.ArrayFile) -> Any:
            # A memoryview yields Python integers several times faster than an array.
            return opened[file].reshape(-1).data

        self._name_senses, self._name_counts = map(get_view, (files.NAME_SENSES, files.NAME_COUNTS))
        self._entries, self._links = map(get_view, (files.SENSE_ENTRIES, files.SENSE_LINKS))
        self._sources, self._implied = map(get_view, (files.SENSE_SOURCES, files.SENSE_IMPLIED))
        self._record_starts, self._records = map(get_view, (files.RECORD_STARTS, files.RECORDS))
        self._word_counts = get_view(files.WORD_COUNTS)
        has_predictions = files.PREDICTED_TYPES in opened
        self._predicted_types = get_view(files.PREDICTED_TYPES) if has_predictions else None

    def find_prefixes(self, text: str) -> list[str]:
        """Return the names that `text` begins with, shortest first, whatever follows them."""
        return self._names.prefixes(text)  # type: ignore[no-any-return]

    def find_completions(self, prefix: str, limit: int) -> list[str]:
        """Return some of the names that begin with `prefix`."""
        return list(islice(self._names.iterkeys(prefix), limit))

    def get_usage(self, name: str, limit: int) -> Usage:
        """Return how a name is used. The page of that title comes first, then the most linked."""
        name_id = self._get_name_id(name)
        if name_id is None:
            return _UNUSED
        first, second = 2 * name_id, 2 * name_id + 1
        start, count = self._name_senses[first], self._name_senses[second]
        entries, links, sources, implied = self._entries, self._links, self._sources, self._implied
        if count == 1:
            senses = [Sense(entries[start], links[start], sources[start], implied[start])]
        else:
            rows = slice(start, start + min(count, limit))
            senses = list(
                map(Sense, entries[rows], links[rows], sources[rows], implied[rows], strict=True)
            )
        return senses, self._name_counts[first], self._name_counts[second]

    def is_blocked(self, name: str) -> bool:
        """Whether the name must never be returned. Only a gazetteer blocks names."""
        return False

    def get_entry(self, entry_id: int) -> Entry:
        """Ids from `size` up are gazetteer entries, which have no links or topic."""
        starts = self._record_starts
        entry = _decode_entry(self._records[starts[entry_id] : starts[entry_id + 1]])
        if not entry.types and self._predicted_types and (code := self._predicted_types[entry_id]):
            return replace(entry, types=_TYPES_BY_CODE[code])
        return entry

    def get_word_counts(self, spelling: str) -> tuple[int, ...]:
        """Return the fields of `WordCounts`, as a plain tuple, which is faster to create."""
        word_id = self._get_word_id(spelling)
        if word_id is None:
            return _UNSEEN_WORD
        return _read_word(self._word_counts, word_id * _WORD_BYTES)

    def count_uses(self, spelling: str) -> int:
        return self.get_word_counts(spelling)[0]
