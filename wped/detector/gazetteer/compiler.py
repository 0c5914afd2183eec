"""Compiling the rows of a watch list against one build of a corpus."""

from array import array
from collections.abc import Iterable
from itertools import batched

import marisa_trie
import msgspec
import numpy as np

from wped.corpus.keys import build_name_id
from wped.corpus.store import Corpus
from wped.detector.gazetteer.compiled import (
    Header,
    ListedEntity,
    MatchMode,
    Sections,
    compute_starts,
    decode_entity,
    serialize_list,
)
from wped.detector.gazetteer.reader import GazetteerRow
from wped.detector.gazetteer.spelling import NameSpeller
from wped.errors import InputError
from wped.lang.language import load_language

# A small batch stays in the CPU cache.
_BATCH_ROWS = 500
_EXAMPLES_IN_WARNING = 5
_NO_PAGE = -1
_CONTEXT, _ALWAYS, _BLOCKED, _DERIVED = map(int, MatchMode)
_MODE_COUNT = len(MatchMode)
# None is an error: a page that Wikipedia deletes or merges must not stop next month's service.
_MISSING_TITLES = (
    "the corpus has no page for {count} of its titles, such as {examples}. They are returned "
    "without a page. Check them with `wped lookup`."
)
_CONFLICTING_IDS = (
    "{count} of its ids, such as {examples}, are the corpus's id of a page other than the row's "
    "`title`. The title is used. Remove it to use the id's page."
)
_SURPLUS_IDS = (
    "{count} of its ids, such as {examples}, are for an entity that an earlier row gave another "
    "id. `own_id` is the first. Give each entity one id."
)
_encode = msgspec.json.Encoder().encode


class ListCompiler:
    """Accumulates the rows of one or more files. `source` names them in messages."""

    def __init__(self, corpus: Corpus, source: str) -> None:
        self._corpus, self._source = corpus, source
        self._corpus_id_prefixes = ("Q", f"{corpus.manifest.name}:", "name:")
        self._records: list[bytes] = []
        self._page_entry_ids = array("q")  # by record index
        self._record_indexes: dict[int | str, int] = {}  # by a page's entry id, and by id
        self._name_values: dict[str, int] = {}  # record index * _MODE_COUNT + mode
        self._type_paths: set[tuple[str, ...]] = set()
        self._warnings: dict[str, list[str]] = {}

    def add_rows(self, rows: Iterable[GazetteerRow]) -> None:
        database, prefixes = self._corpus.database, self._corpus_id_prefixes
        for batch in batched(rows, _BATCH_ROWS, strict=False):
            by_id = database.resolve_entity_ids([r.id for r in batch if r.id.startswith(prefixes)])
            by_title = database.resolve_titles([row.title for row in batch if row.title])
            for row in batch:
                if row.is_blocked:
                    self._add_names(row.names, _BLOCKED)
                    continue
                entry_id = by_id.get(row.id, _NO_PAGE)
                if page := by_title.get(row.title):
                    if entry_id not in (_NO_PAGE, page.entry_id):
                        self._add_warning(_CONFLICTING_IDS, row.id)
                    entry_id = page.entry_id
                elif row.title and entry_id == _NO_PAGE:
                    self._add_warning(_MISSING_TITLES, row.title)
                index = self._add_entity(row, entry_id)
                self._add_names(row.names, index * _MODE_COUNT + row.is_always)

    def _add_entity(self, row: GazetteerRow, entry_id: int) -> int:
        """Create the row's record, or merge it into that of its page or id. Return its index."""
        indexes, pages, count = self._record_indexes, self._page_entry_ids, len(self._records)
        name = row.title or row.name
        if entry_id == _NO_PAGE:
            index = indexes.setdefault(row.id or build_name_id(name), count)
        else:
            same_id = indexes.get(row.id, count)
            is_unassigned = same_id < count and pages[same_id] == _NO_PAGE
            index = indexes.setdefault(entry_id, same_id if is_unassigned else count)
            if row.id:
                indexes.setdefault(row.id, index)
        self._type_paths.add(row.types)
        entity = ListedEntity(name, row.id, row.types, row.description, row.url, row.attributes)
        if index == count:
            self._records.append(_encode(entity))
            pages.append(entry_id)
        else:
            merged = self._merge_entities(decode_entity(self._records[index]), entity)
            self._records[index], pages[index] = _encode(merged), max(pages[index], entry_id)
        return index

    def _merge_entities(self, first: ListedEntity, later: ListedEntity) -> ListedEntity:
        if first.own_id and later.own_id not in ("", first.own_id):
            self._add_warning(_SURPLUS_IDS, later.own_id)
        return ListedEntity(
            first.name,
            first.own_id or later.own_id,
            later.types or first.types,
            later.description or first.description,
            later.url or first.url,
            later.attributes | first.attributes,
        )

    def _add_names(self, names: list[str], value: int) -> None:
        for name in names:
            if (earlier := self._name_values.setdefault(name, value)) == value:
                continue
            indexes, modes = zip(*(divmod(v, _MODE_COUNT) for v in (earlier, value)), strict=True)
            if _BLOCKED in modes:
                raise InputError(
                    f"{self._source} both blocks and defines {name!r}. Remove one row."
                )
            if indexes[0] != indexes[1]:
                entities = (decode_entity(self._records[index]) for index in indexes)
                first, second = (entity.own_id or entity.name for entity in entities)
                raise InputError(
                    f"{self._source} gives the name {name!r} to both {first!r} and {second!r}. "
                    "Keep it in one row."
                )
            self._name_values[name] = indexes[0] * _MODE_COUNT + _ALWAYS

    def _add_warning(self, template: str, value: str) -> None:
        self._warnings.setdefault(template, []).append(value)

    def serialize(self) -> bytes:
        """Return the buffer of a `CompiledList`."""
        names, values, keys = self._build_keys()
        trie = marisa_trie.Trie(keys, num_tries=1)
        key_ids = np.fromiter(map(trie.__getitem__, keys), np.int64, len(keys))
        name_order = key_ids.argsort(stable=True)
        del keys
        pages = np.array(self._page_entry_ids, np.int64)
        has_page = pages != _NO_PAGE
        entry_ids = np.where(has_page, pages, self._corpus.index.size + np.arange(len(pages)))
        indexes, modes = np.divmod(np.array(values, np.int64), _MODE_COUNT)
        is_listed = modes != _BLOCKED
        modes[is_listed] += entry_ids[indexes[is_listed]] * _MODE_COUNT
        page_indexes = np.flatnonzero(has_page)[pages[has_page].argsort()]
        encoded_names = list(map(str.encode, names))
        sections = Sections(
            trie.tobytes(),
            key_ids[name_order].searchsorted(np.arange(len(trie) + 1)).data,
            name_order.data,
            compute_starts(encoded_names),
            b"".join(encoded_names),
            modes.data,
            compute_starts(self._records),
            b"".join(self._records),
            pages[page_indexes].data,
            page_indexes.data,
        )
        warnings = [
            template.format(
                count=len(found), examples=", ".join(map(repr, found[:_EXAMPLES_IN_WARNING]))
            )
            for template, found in self._warnings.items()
        ]
        type_names = sorted({name for path in self._type_paths for name in path})
        return serialize_list(Header(type_names, warnings), sections)

    def _build_keys(self) -> tuple[list[str], list[int], list[str]]:
        """Return the names, with the derived ones added, and each one's value and key."""
        speller = NameSpeller(load_language(self._corpus.manifest.language))
        names, values = list(self._name_values), list(self._name_values.values())
        if not names:
            return [], [], []
        stems = speller.strip_legal_forms("\n".join(names)).split("\n")
        for index, (name, value) in enumerate(self._name_values.items()):
            stem, mode = stems[index], value % _MODE_COUNT
            if stem == name or mode == _BLOCKED:
                continue
            if (bare := speller.strip_article(stem)) != stem:
                names.append(bare + name[len(stem) :])
                values.append(value - mode + _DERIVED)
                stems.append(bare)
        return names, values, speller.build_keys("\n".join(stems)).split("\n")
