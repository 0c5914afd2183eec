"""Comparing two builds: the entity changes that invalidate a user's index."""

import sqlite3
from collections.abc import Iterator
from contextlib import closing
from pathlib import Path
from typing import Literal

from msgspec import Struct

from wped.corpus.database import get_database_uri
from wped.corpus.manifest import read_manifest
from wped.corpus.store import find_build
from wped.errors import CorpusError, InputError

# A title may pass to another subject, so it is followed only for an entry that had no page.
_CHANGED_ENTRIES = """
SELECT old.entity_id, old.title, old.types, new.entity_id, new.title, new.types, same_id IS NULL
FROM (
    SELECT *, coalesce(
        (SELECT id FROM main.entries WHERE entity_id = e.entity_id AND title = e.title),
        (SELECT id FROM main.entries WHERE entity_id = e.entity_id),
        (SELECT id FROM main.entries WHERE page_id = e.page_id),
        (SELECT id FROM main.entries WHERE title = e.title AND e.page_id IS NULL)) AS same_id
    FROM earlier.entries e
) old LEFT JOIN main.entries new ON new.id = coalesce(
    same_id,
    (SELECT entry_id FROM main.redirects WHERE same_entity AND wikidata = old.wikidata),
    (SELECT entry_id FROM main.redirects WHERE same_entity AND page_id = old.page_id),
    (SELECT entry_id FROM main.redirects
     WHERE same_entity AND title = old.title AND old.page_id IS NULL))
WHERE (old.entity_id, old.title, old.types) IS NOT (new.entity_id, new.title, new.types)
ORDER BY old.id
"""


class Change(Struct, frozen=True):
    """An entity as it was, and as it is. The `new_` fields are None if it was removed."""

    change: Literal["renamed", "merged", "removed", "retyped"]
    id: str
    title: str
    types: tuple[str, ...]
    new_id: str | None = None
    new_title: str | None = None
    new_types: tuple[str, ...] | None = None


def diff(old: str | Path, new: str | Path) -> Iterator[Change]:
    """Yield the changes from `old` to `new`, each a corpus or one build's directory within one.

    An entity that was both renamed and retyped gives two changes. Memory use is constant.
    """
    old_build, new_build = find_build(old), find_build(new)
    old_wiki, new_wiki = read_manifest(old_build).name, read_manifest(new_build).name
    if old_wiki != new_wiki:
        raise InputError(
            f"{old} is a corpus of {old_wiki} and {new} of {new_wiki}. Give two builds of one wiki."
        )
    uri = get_database_uri(new_build)
    try:
        with closing(sqlite3.connect(uri, uri=True, check_same_thread=False)) as database:
            database.execute("ATTACH ? AS earlier", (get_database_uri(old_build),))
            for row in database.execute(_CHANGED_ENTRIES):
                before = row[0], row[1], _split_types(row[2])
                after = row[3], row[4], _split_types(row[5])
                if after[0] is None:
                    yield Change("removed", *before)
                elif row[6]:
                    yield Change("merged", *before, *after)
                else:
                    if before[:2] != after[:2]:
                        yield Change("renamed", *before, *after)
                    if before[2] != after[2]:
                        yield Change("retyped", *before, *after)
    except sqlite3.DatabaseError as error:
        raise CorpusError(
            f"Cannot compare {old} with {new}: {error}. Check both with `wped verify`."
        ) from error


def find_previous_build(corpus: str | Path) -> Path | None:
    """Return the build that the current one replaced, if the corpus has one."""
    build = find_build(corpus)
    name = read_manifest(build).replaces
    return build.parent / name if name and (build.parent / name).exists() else None


def _split_types(joined: str | None) -> tuple[str, ...]:
    return tuple(joined.split("/")) if joined else ()
