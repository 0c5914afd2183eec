"""The state that a caller keeps between requests, its migrations, and its file."""

from collections import defaultdict
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager
from pathlib import Path
from typing import Annotated, Any, Literal, Self

import msgspec
from msgspec import Meta, Struct
from msgspec.structs import replace
lazy from filelock import FileLock, Timeout

from wped.detector.records import DocumentId
from wped.errors import InputError
from wped.formats.decoding import read_text
from wped.formats.writing import replace_atomically

MAX_RECENT_DOCUMENTS = 8

Count = Annotated[int, Meta(ge=0, le=2**53)]


class Identity(Struct, frozen=True, omit_defaults=True, forbid_unknown_fields=True):
    """An entity's id and link, valid from the document numbered `since`."""

    since: Count
    id: str
    name: str
    title: str | None = None
    url: str | None = None
    wikidata: str | None = None
    description: str | None = None
    types: tuple[str, ...] = ()
    inlinks: Count = 0


class EntityRecord(Struct, frozen=True, omit_defaults=True, forbid_unknown_fields=True):
    """A registered entity. The last of `identities` is current.

    `documents` has the numbers of the latest documents that mention it, in ascending order.
    `honorific` is a gendered title that preceded its name.
    """

    key: Count
    identities: Annotated[tuple[Identity, ...], Meta(min_length=1)]
    names: tuple[str, ...]
    score: Annotated[float, Meta(ge=0, le=1)]
    first_seen: Count
    last_seen: Count
    introduced_by: DocumentId = None
    documents: Annotated[tuple[Count, ...], Meta(max_length=MAX_RECENT_DOCUMENTS)] = ()
    honorific: str | None = None


class DocumentRecord(Struct, frozen=True, forbid_unknown_fields=True):
    """A document's number and its entities' keys by detected id, for answering retries."""

    number: Count
    keys: dict[str, Count]


class State(Struct, kw_only=True, forbid_unknown_fields=True):
    """Send this unchanged with the next request. An earlier `version` is migrated on decoding."""

    version: Literal[1, 2] = 2
    build: str | None = None
    documents_read: Count = 0
    entities_seen: Count = 0
    entities: Annotated[list[EntityRecord], Meta(description="Least recently seen first.")] = []
    readings: Annotated[dict[str, DocumentRecord], Meta(description="By id and text digest.")] = {}
    novelty: Annotated[
        dict[str, Any] | None, Meta(description="Versioned and migrated by novelty.")
    ] = None

    def __post_init__(self) -> None:
        while self.version in _MIGRATIONS:
            _MIGRATIONS[self.version](self)


def _migrate_version_1(state: State) -> None:
    """Derive `EntityRecord.documents`, which version 1 lacks, from the document records."""
    numbers_by_key = defaultdict(set)
    for document in state.readings.values():
        for key in document.keys.values():
            numbers_by_key[key].add(document.number)
    entities = []
    for entity in state.entities:
        numbers = sorted(numbers_by_key[entity.key] | {entity.first_seen, entity.last_seen})
        entities.append(replace(entity, documents=tuple(numbers[-MAX_RECENT_DOCUMENTS:])))
    state.entities, state.version = entities, 2


_MIGRATIONS = {1: _migrate_version_1}


class StateFile:
    """The file of `--state`. A `with` block locks it against other processes."""

    def __init__(self, path: str | Path) -> None:
        self.path = Path(path).resolve()
        self._lock = FileLock(self.path.with_name(f".{self.path.name}.lock"), timeout=0)

    def __enter__(self) -> Self:
        with self._translate_write_error():
            try:
                self._lock.acquire()
            except Timeout as error:
                raise InputError(
                    f"Another process has locked state file {self.path}. Wait, or use another file."
                ) from error
        return self

    def __exit__(self, *exception_info: object) -> None:
        self._lock.release()

    def load(self) -> State:
        """Return the saved state, which is empty if the file is missing or blank."""
        if not self.path.exists() or not (text := read_text(self.path)).strip():
            return State()
        try:
            return msgspec.json.decode(text, type=State)
        except (msgspec.DecodeError, RecursionError) as error:
            raise InputError(
                f"{self.path} is not a state that this version of WPED can read: {error}. "
                "Restore the file, or set --state to a new path."
            ) from error

    def save(self, state: State) -> None:
        with self.stage(state):
            pass

    @contextmanager
    def stage(self, state: State) -> Iterator[None]:
        """Write `state` to a temporary file, which replaces the state file if the block succeeds.

        Write the reply inside the block, so that nothing is recorded unless it was delivered.
        """
        with ExitStack() as stack:
            with self._translate_write_error():
                temporary_path = stack.enter_context(replace_atomically(self.path, mode=0o600))
                temporary_path.write_bytes(msgspec.json.encode(state) + b"\n")
            yield
            with self._translate_write_error():
                stack.close()

    @contextmanager
    def _translate_write_error(self) -> Iterator[None]:
        try:
            yield
        except OSError as error:
            raise InputError(
                f"Cannot write state file {self.path}: {error.strerror}. "
                "Set --state to a writable path."
            ) from error
