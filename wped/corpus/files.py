"""The files of a build. Each is declared once, here, and read and written through its declaration.

A declared file is checksummed, verified and opened with the index without further code. One that
an older format lacks is absent from `BuildFiles`, unless `migrations` derives it.
"""

from abc import ABC, abstractmethod
from collections.abc import Iterable
from pathlib import Path
from typing import Any

import marisa_trie
import msgspec
import numpy as np
from numpy.typing import NDArray

_ZERO_FILL_BYTES = 1 << 24
_DECLARED_FILES: list[StoredFile[Any]] = []


class StoredFile[Content](ABC):
    def __init__(self, name: str) -> None:
        self.name = name
        _DECLARED_FILES.append(self)

    @abstractmethod
    def open(self, build: Path) -> Content:
        """Return the read-only content of this file in the directory `build`."""


class ArrayFile(StoredFile[NDArray[Any]]):
    """A memory-mapped NumPy array."""

    def __init__(self, name: str, dtype: type[np.generic]) -> None:
        super().__init__(f"{name}.npy")
        self.dtype = dtype

    def open(self, build: Path) -> NDArray[Any]:
        # A plain view of the same memory: NumPy's memmap subclass is slow to index.
        return np.asarray(np.load(build / self.name, mmap_mode="r"))

    def create(self, build: Path, *shape: int) -> NDArray[Any]:
        """Return a zeroed, writable array backed by the file."""
        array = np.lib.format.open_memmap(build / self.name, "w+", self.dtype, shape)
        # On a full disk, writing to a sparse mapping raises SIGBUS. This raises OSError instead.
        with (build / self.name).open("rb+") as file:
            file.seek(array.offset)
            for written in range(0, array.nbytes, _ZERO_FILL_BYTES):
                file.write(bytes(min(array.nbytes - written, _ZERO_FILL_BYTES)))
        return np.asarray(array)

    def write(self, build: Path, values: NDArray[Any]) -> None:
        np.save(build / self.name, values.astype(self.dtype, copy=False))


class TrieFile(StoredFile[Any]):
    """A memory-mapped `marisa_trie.Trie`, whose key ids index arrays."""

    def open(self, build: Path) -> Any:
        return marisa_trie.Trie().mmap(str(build / self.name))

    def write(self, build: Path, keys: Iterable[str]) -> None:
        # One level is 40% larger than the default three, but faster to build and to search.
        trie = marisa_trie.Trie(keys, num_tries=1, cache_size=marisa_trie.HUGE_CACHE)
        # Written from Python, so that a full disk raises OSError.
        (build / self.name).write_bytes(trie.tobytes())


class JsonFile[Content](StoredFile[Content]):
    """A small model, validated as `content_type` when it is read."""

    def __init__(self, name: str, content_type: type[Content]) -> None:
        super().__init__(name)
        self._content_type = content_type

    def open(self, build: Path) -> Content:
        return msgspec.json.decode((build / self.name).read_bytes(), type=self._content_type)

    def write(self, build: Path, content: Content) -> None:
        (build / self.name).write_bytes(msgspec.json.encode(content))


class BuildFiles(dict[StoredFile[Any], Any]):
    """The content of each declared file that `build` has. All outlive the build's deletion."""

    def __init__(self, build: Path) -> None:
        present = (file for file in _DECLARED_FILES if (build / file.name).exists())
        super().__init__({file: file.open(build) for file in present})


NAMES = TrieFile("names.trie")
WORDS = TrieFile("words.trie")
LINKER_WEIGHTS = JsonFile("weights.json", dict[str, float])
LINKER_HIDDEN_WEIGHTS = JsonFile("hidden_weights.json", dict[str, list[float]])
SPAN_WEIGHTS = JsonFile("span_weights.json", dict[str, dict[str, float]])
# By hashed pair of a candidate's key and a token near its mention.
CONTEXT_WEIGHTS = ArrayFile("context_weights", np.int8)
# By name: the index of its first sense and its sense count.
NAME_SENSES = ArrayFile("name_senses", np.uint32)
# By name: the sampled pages that contain it, and those that link it.
NAME_COUNTS = ArrayFile("name_counts", np.uint32)
# Name ids in the order of `name_search.fold_name`, and by block of those the best completion rank.
NAME_ORDER = ArrayFile("name_order", np.uint32)
NAME_BLOCK_RANKS = ArrayFile("name_block_ranks", np.uint32)
# By sense: the fields of `Sense`. A name's senses are adjacent, the most probable first.
SENSE_ENTRIES = ArrayFile("sense_entries", np.uint32)
SENSE_LINKS = ArrayFile("sense_links", np.uint32)
SENSE_SOURCES = ArrayFile("sense_sources", np.uint8)
SENSE_IMPLIED = ArrayFile("sense_implied", np.uint32)
# `Entry` records in MessagePack, and by entry (plus one) their offsets.
RECORDS = ArrayFile("records", np.uint8)
RECORD_STARTS = ArrayFile("record_starts", np.int64)
# By link, ascending for each target. Entry ids are shuffled, so a prefix is a random sample.
LINK_SOURCES = ArrayFile("link_sources", np.int32)
LINK_COUNTS = ArrayFile("link_counts", np.uint8)
# By entry (plus one): the index of its first in-link.
LINK_STARTS = ArrayFile("link_starts", np.int64)
# By entry.
OUTLINKS = ArrayFile("outlinks", np.uint32)
ENTRY_TOPICS = ArrayFile("entry_topics", np.int8)
# By word: the fields of `WordCounts`.
WORD_COUNTS = ArrayFile("word_counts", np.uint32)
# By hashed word.
TERM_TOPICS = ArrayFile("term_topics", np.int8)
# The type classifier, if the dump was large enough to fit one.
TYPE_WEIGHTS = ArrayFile("type_weights", np.int8)
TYPE_CALIBRATION = ArrayFile("type_calibration", np.float32)
# By entry: 0, or 1 plus the index in PREDICTABLE_TYPES of an untyped entry's predicted type.
PREDICTED_TYPES = ArrayFile("predicted_types", np.uint8)
