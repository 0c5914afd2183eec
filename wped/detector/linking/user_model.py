"""The model file that `wped train` writes. It names entities by id, so it survives a rebuild."""

import logging
from pathlib import Path
from typing import Annotated

import msgspec
from msgspec import Meta, Struct

from wped.corpus.store import Corpus
from wped.errors import InputError
from wped.formats.decoding import decode_text
from wped.formats.writing import write_atomically
from wped.lang.loader import normalize_language_code

logger = logging.getLogger(__name__)

MODEL_FORMAT_VERSION = 1
MAX_WEIGHT = 20.0
_MAX_FILE_MB = 256
_REMEDY = "Give a file that `wped train` wrote."

DocumentCount = Annotated[int, Meta(ge=0, le=1 << 31)]


class EntityLabels(Struct, frozen=True):
    """The number of documents that label an entity: in all, and under each name."""

    id: str
    title: str
    documents: DocumentCount
    names: dict[str, DocumentCount]


class UserModel(Struct, frozen=True):
    """`weights` are added to the corpus's linear weights, by feature name.

    `unlinked` counts, for each name, the documents in which it has no page.
    `missed_names` are labelled names that the spotter does not find by itself.
    """

    format_version: int
    language: str
    weights: dict[str, Annotated[float, Meta(ge=-MAX_WEIGHT, le=MAX_WEIGHT)]]
    entities: list[EntityLabels]
    unlinked: dict[str, DocumentCount]
    missed_names: tuple[str, ...] = ()

    def save(self, path: str | Path) -> None:
        write_atomically(path, msgspec.json.format(msgspec.json.encode(self), indent=1) + b"\n")


class LabelCounts(Struct, frozen=True):
    """Document counts by entry id of one build. In `names`, the key None is NIL."""

    entities: dict[int, int]
    names: dict[str, dict[int | None, int]]


class _Version(Struct):
    format_version: int


def read_model(path: str | Path) -> UserModel:
    """Return the model in the file at `path`, or raise InputError."""
    try:
        with Path(path).expanduser().open("rb") as file:
            data = file.read((_MAX_FILE_MB << 20) + 1)
    except OSError as error:
        raise InputError(f"Cannot read the model {path}: {error.strerror}. {_REMEDY}") from error
    if len(data) > _MAX_FILE_MB << 20:
        raise InputError(f"The model {path} is over the limit of {_MAX_FILE_MB} MB. {_REMEDY}")
    text = decode_text(data, str(path))
    try:
        version = msgspec.json.decode(text, type=_Version).format_version
        if version != MODEL_FORMAT_VERSION:
            raise InputError(
                f"{path} has model format {version}, but this WPED reads format "
                f"{MODEL_FORMAT_VERSION}. Upgrade WPED, or run `wped train` again."
            )
        return msgspec.json.decode(text, type=UserModel)
    except (msgspec.DecodeError, RecursionError) as error:
        raise InputError(f"{path} is not a model: {error}. {_REMEDY}") from error


def matches_language(model: UserModel, language_code: str) -> bool:
    return normalize_language_code(model.language) == normalize_language_code(language_code)


def resolve_labels(model: UserModel, corpus: Corpus) -> LabelCounts:
    """Find the model's entities in `corpus` by id, else by title. Missing ones are skipped."""
    if not matches_language(model, corpus.manifest.language):
        raise InputError(
            f"The model is for language {model.language!r}, but the corpus has "
            f"{corpus.manifest.language!r}. Run `wped train` with this corpus."
        )
    by_id = corpus.database.resolve_entity_ids(each.id for each in model.entities)
    by_title = corpus.database.resolve_titles(e.title for e in model.entities if e.id not in by_id)
    counts = LabelCounts({}, {name: {None: count} for name, count in model.unlinked.items()})
    missing = []
    for entity in model.entities:
        resolved = by_title.get(entity.title)
        entry_id = by_id.get(entity.id, resolved.entry_id if resolved else None)
        if entry_id is None:
            missing.append(entity.title)
            continue
        counts.entities[entry_id] = counts.entities.get(entry_id, 0) + entity.documents
        for name, count in entity.names.items():
            targets = counts.names.setdefault(name, {})
            targets[entry_id] = targets.get(entry_id, 0) + count
    if missing:
        # Not an error: a deleted page must not stop a service that reloads a new build.
        message = "The corpus lacks %d of the model's entities, such as %r. They are ignored."
        logger.warning(message, len(missing), missing[0])
    return counts
