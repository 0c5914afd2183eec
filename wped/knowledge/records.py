"""The replies of the knowledge API: one set of types for library, CLI and HTTP."""

from typing import Annotated

from msgspec import Meta, Struct

from wped.detector.records import CorpusInfo
from wped.errors import InputError

MAX_LIMIT = 100
SUGGESTION_LIMIT = 10
RECONCILIATION_LIMIT = 5

Limit = Annotated[int, Meta(ge=1, le=MAX_LIMIT, description="The most candidates to return.")]


def check_limit(limit: int) -> None:
    if not (isinstance(limit, int) and 1 <= limit <= MAX_LIMIT):
        raise InputError(f"`limit` is {limit!r}. Give an integer from 1 to {MAX_LIMIT}.")


class RelatedEntity(Struct, frozen=True):
    """`score` is the cosine between the sets of pages that link to the two entities."""

    id: str
    title: str
    score: float


class EntityDetails(Struct):
    """What a corpus knows about one entity. `summary` is its page's opening sentence."""

    id: str
    title: str
    url: str | None
    wikidata: str | None
    description: str | None
    summary: str | None
    types: tuple[str, ...]
    inlinks: int
    aliases: list[str]
    categories: list[str]
    related: list[RelatedEntity]
    corpus: CorpusInfo


class Suggestion(Struct, frozen=True):
    """An entity that has a name with the prefix."""

    id: str
    title: str
    types: tuple[str, ...]
    description: str | None


class Suggestions(Struct):
    """The completions of a prefix, the most linked first."""

    candidates: list[Suggestion]


class EntityType(Struct, frozen=True):
    """A type, as the Reconciliation Service API writes it."""

    id: str
    name: str


class ReconciliationCandidate(Struct, frozen=True, omit_defaults=True):
    """An entity that a bare name may mean, with the fields of the Reconciliation Service API.

    `name` is the page's title. `match` says that the candidate is safe to accept unreviewed.
    """

    id: str
    name: str
    score: Annotated[float, Meta(ge=0, le=1)]
    match: bool
    type: tuple[EntityType, ...]
    description: str | None = None


class ReconciliationResult(Struct):
    """The candidates for one query, the best first."""

    result: list[ReconciliationCandidate]
