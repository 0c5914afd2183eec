"""Reading a corpus's SQLite database."""

import json
import re
import sqlite3
import threading
import weakref
from collections import defaultdict
from collections.abc import Iterable, Iterator
from pathlib import Path
from typing import Any, NamedTuple

from wped.errors import CorpusError
from wped.ontology.ontology import PageFacts
from wped.text.normalization import normalize_name

DATABASE_FILE = "corpus.sqlite"
_BATCH_ROWS = 20_000
# The values are bound as one JSON array, since SQLite limits the number of parameters.
_IN_VALUES = "IN (SELECT value FROM json_each(?))"
_REDIRECT_TARGETS = "redirects r JOIN entries e ON e.id = r.entry_id"


class ResolvedTitle(NamedTuple):
    """The entry that a title leads to. `has_page` is False for a partial corpus's link target."""

    entry_id: int
    title: str
    has_page: bool


def get_database_uri(build: Path) -> str:
    return f"{(build / DATABASE_FILE).absolute().as_uri()}?immutable=1"


class Database:
    """The tables of a build, read-only. An entry id is `entries.id`; an entity id is a reply's."""

    def __init__(self, build: Path, wiki: str) -> None:
        self._path = build / DATABASE_FILE
        self._page_id_pattern = re.compile(rf"{re.escape(wiki)}:([0-9]{{1,18}})")
        # Opened eagerly, so that it outlives the deletion of its build.
        self._connection = sqlite3.connect(
            get_database_uri(build), uri=True, check_same_thread=False
        )
        weakref.finalize(self, self._connection.close)
        self._lock = threading.Lock()

    def run_query(self, query: str, *parameters: object) -> list[Any]:
        try:
            with self._lock:
                return self._connection.execute(query, parameters).fetchall()
        except sqlite3.DatabaseError as error:
            raise CorpusError(
                f"Cannot read {self._path}: {error}. Check it with `wped verify`."
            ) from error

    def _select_in(self, query: str, values: Iterable[int | str]) -> list[Any]:
        """Run `query`, whose {} is a membership test for `values`."""
        return self.run_query(query.format(_IN_VALUES), json.dumps(list(values), default=int))

    def _get_names(self, table: str, order: str, entry_ids: Iterable[int]) -> dict[int, list[str]]:
        query = f"SELECT entry_id, name FROM {table} WHERE entry_id {{}} ORDER BY {order}"
        names = defaultdict(list)
        for entry_id, name in self._select_in(query, entry_ids):
            names[entry_id].append(name)
        return dict(names)

    def get_aliases(self, entry_ids: Iterable[int]) -> dict[int, list[str]]:
        """Return each entry's names, the most linked first."""
        return self._get_names("aliases", "links DESC, name", entry_ids)

    def get_page_facts(self, entry_ids: Iterable[int]) -> dict[int, PageFacts]:
        """Return each entry's input to an ontology."""
        ids = list(entry_ids)
        categories = self._get_names("categories", "name", ids)
        infoboxes = self._get_names("infoboxes", "name", ids)
        query = "SELECT id, title, opening, description FROM entries WHERE id {}"
        return {
            key: PageFacts(
                title, tuple(categories.get(key, ())), tuple(infoboxes.get(key, ())), *texts
            )
            for key, title, *texts in self._select_in(query, ids)
        }

    def get_titles(self, *, has_page: bool) -> dict[str, int]:
        """Return the entry id of every page, or of every link target without one, by title."""
        query = "SELECT title, id FROM entries WHERE (page_id IS NOT NULL) = ?"
        return dict(self.run_query(query, has_page))

    def resolve_titles(self, titles: Iterable[str]) -> dict[str, ResolvedTitle]:
        """Return the entry that each title leads to through redirects, omitting unknown titles.

        Underscores, extra whitespace and a lowercase first letter are accepted, as in a wikilink.
        """
        variants = {}
        for title in titles:
            spaced = " ".join(title.replace("_", " ").split())
            capitalised = spaced[:1].upper() + spaced[1:]
            variants[title] = (
                spaced,
                capitalised,
                normalize_name(spaced),
                normalize_name(capitalised),
            )
        keys = {variant for group in variants.values() for variant in group}
        found = {
            key: ResolvedTitle(entry_id, title, page_id is not None)
            for source, column in ((_REDIRECT_TARGETS, "r.title"), ("entries e", "e.title"))
            for key, entry_id, title, page_id in self._select_in(
                f"SELECT {column}, e.id, e.title, e.page_id FROM {source} WHERE {column} {{}}", keys
            )
        }
        return {
            title: found[variant]
            for title, group in variants.items()
            for variant in reversed(group)
            if variant in found
        }

    def resolve_entity_ids(self, entity_ids: Iterable[str]) -> dict[str, int]:
        """Return the entry id for each entity id of this or an earlier build, following merges."""
        ids = set(entity_ids)
        pages = {
            int(match[1]): key for key in ids if (match := self._page_id_pattern.fullmatch(key))
        }
        merged = "SELECT {0}, entry_id FROM redirects WHERE same_entity AND {0} {{}}".format
        by_page_id = self._select_in(merged("page_id"), pages)
        by_page_id += self._select_in("SELECT page_id, id FROM entries WHERE page_id {}", pages)
        return {
            **dict(self._select_in(merged("wikidata"), ids)),
            **{pages[page_id]: entry_id for page_id, entry_id in by_page_id},
            **dict(self._select_in("SELECT entity_id, id FROM entries WHERE entity_id {}", ids)),
        }

    def get_current_id(self, entity_id: str) -> str | None:
        """Return an entity's id in this build, given its id in this or an earlier one."""
        entry_ids = self.resolve_entity_ids([entity_id]).values()
        rows = self._select_in("SELECT entity_id FROM entries WHERE id {}", entry_ids)
        return rows[0][0] if rows else None

    def count_pages(self) -> tuple[int, int]:
        """Return the number of entries with a page, and the number with a Wikidata id."""
        pages, wikidata_ids = (
            self.run_query(f"SELECT count(*) FROM entries WHERE {condition}")[0][0]
            for condition in ("page_id IS NOT NULL", "entity_id GLOB 'Q[0-9]*'")
        )
        return pages, wikidata_ids

    def read_types_by_wikidata_id(self) -> Iterator[list[tuple[str, str]]]:
        """Yield batches of each entry's Wikidata id and its types, which may be empty."""
        query = "SELECT wikidata, types FROM entries WHERE wikidata IS NOT NULL"
        cursor = self._connection.execute(query)
        while rows := cursor.fetchmany(_BATCH_ROWS):
            yield rows

    def read_batches(self, table: str, order: Iterable[str]) -> Iterator[list[tuple[Any, ...]]]:
        """Yield all rows of a table of `schema`, sorted by the columns `order`."""
        cursor = self._connection.execute(f"SELECT * FROM {table} ORDER BY {', '.join(order)}")
        while rows := cursor.fetchmany(_BATCH_ROWS):
            yield rows
