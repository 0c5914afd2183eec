"""Requests and replies of detection and lookup: one set of types for library, CLI and HTTP."""

from typing import Annotated, Any, Literal

from msgspec import Meta, Struct

from wped.ontology.rules import RuleTree

ROOT_TYPES = PERSON, PLACE, ORGANIZATION = "Person", "Place", "Organization"
TEAM = "SportsTeam"

MAX_TEXT_CHARS = 5_000_000
# An explanation repeats the spotting and coreference stages once for each rule.
MAX_EXPLAINED_CHARS = 200_000
MAX_ALTERNATIVES = 20
# About 130 MB of JSON.
MAX_ALTERNATIVES_IN_REPLY = 500_000

Strategy = Literal["context", "popularity", "proximity"]
DocumentId = str | int | None
Offset = Annotated[int, Meta(ge=0, description="Code points from the start of the text.")]
Probability = Annotated[float, Meta(ge=0, le=1)]


class Span(Struct, frozen=True, forbid_unknown_fields=True):
    """A span of the text: `text[start:end]`."""

    start: Offset
    end: Offset


class NerEntity(Struct, frozen=True, forbid_unknown_fields=True, omit_defaults=True):
    """A span that a recogniser found, with the recogniser's own label and confidence."""

    start: Offset
    end: Offset
    type: str
    score: Probability | None = None


class DetectOptions(Struct, kw_only=True, forbid_unknown_fields=True, omit_defaults=True):
    """The options of a detection request."""

    strategy: Annotated[Strategy, Meta(description="How a name's page is chosen.")] = "context"
    min_score: Annotated[
        Probability | None, Meta(description="Drop the mentions that score below this.")
    ] = None
    types: Annotated[
        list[str] | None, Meta(description="Keep only entities that have one of these types.")
    ] = None
    candidates: Annotated[
        int, Meta(ge=0, le=MAX_ALTERNATIVES, description="Alternatives to return per mention.")
    ] = 0
    ontology: Annotated[
        str | RuleTree | None, Meta(description="A configured ontology's name, or a rule tree.")
    ] = None
    ner: Annotated[str | None, Meta(description="A configured recogniser's name.")] = None
    language: Annotated[
        str | None,
        Meta(description="The language code of the corpus to use. Unset, a server identifies it."),
    ] = None
    entities: Annotated[str | None, Meta(description="A configured watch list's name.")] = None
    ignore_case: Annotated[
        bool | None,
        Meta(description="Find names in any letter case. Unset, on for a text with no capitals."),
    ] = None
    explain: Annotated[
        bool, Meta(description="Add `explanation` to each mention, and `rejected` to the reply.")
    ] = False


class DetectRequest(DetectOptions, kw_only=True):
    """A text and its options."""

    text: str
    id: Annotated[DocumentId, Meta(description="Echoed in the reply.")] = None
    spans: Annotated[
        list[Span] | None, Meta(description="Link exactly these and detect nothing else.")
    ] = None
    ner_entities: Annotated[
        list[NerEntity] | None, Meta(description="A recogniser's output for this text.")
    ] = None


class CorpusInfo(Struct, frozen=True):
    """The corpus that gave a reply."""

    name: str
    language: str
    date: str | None


class Alternative(Struct, frozen=True):
    """Another page that a mention might mean."""

    id: str
    title: str
    url: str | None
    description: str | None
    types: tuple[str, ...]
    inlinks: int
    score: float


class Explanation(Struct, frozen=True):
    """Why a mention has its entity.

    `features` has each feature's contribution to the log-odds of that entity against the best
    alternative, largest first. `rules` names the rules that affected the mention, in order.
    """

    features: dict[str, float]
    rules: tuple[str, ...]


class Rejection(Struct, frozen=True):
    """A possible name that the reply omits. `reason` names the rule or the request field."""

    text: str
    start: int
    end: int
    reason: str


# Keyword-only fields of a base class are encoded last, and allow required fields in subclasses.
class _OptionalMentionFields(Struct, kw_only=True, omit_defaults=True, gc=False):
    explanation: Explanation | None = None


class _WatchListFields(Struct, kw_only=True, omit_defaults=True):
    own_id: Annotated[str | None, Meta(description="The `id` in a watch list's row.")] = None
    attributes: Annotated[
        dict[str, Any] | None, Meta(description="The other columns of a watch list's row.")
    ] = None


class _OptionalDetectionFields(Struct, kw_only=True, omit_defaults=True):
    rejected: Annotated[list[Rejection] | None, Meta(description="Only with `explain`.")] = None


class Mention(_OptionalMentionFields, gc=False):
    """A span of the text that names an entity."""

    text: str
    start: int
    end: int
    score: float
    candidates: tuple[Alternative, ...] | None = None
    demonym: Annotated[bool, Meta(description='A nationality, such as "Iraqi" for Iraq.')] = False


class Entity(_WatchListFields):
    """One thing that a text names. `title`, `url` and `wikidata` are null if Wikipedia lacks it."""

    id: str
    name: str
    title: str | None
    url: str | None
    wikidata: str | None
    description: str | None
    types: tuple[str, ...]
    inlinks: int
    score: float
    salience: float
    sources: tuple[str, ...]
    instances: dict[str, int]
    mentions: list[Mention]


class Detection(_OptionalDetectionFields):
    """A text's entities, in order of first mention."""

    id: DocumentId
    corpus: CorpusInfo
    entities: list[Entity]


class Candidate(_WatchListFields):
    """A page that a name can mean. `prior` is the share of the name's links that go to it."""

    id: str
    title: str
    url: str | None
    wikidata: str | None
    description: str | None
    types: tuple[str, ...]
    prior: float
    inlinks: int
    aliases: list[str]
    categories: list[str]


class Lookup(Struct):
    """What a name can mean, most likely first."""

    name: str
    corpus: CorpusInfo
    link_probability: float | None
    candidates: list[Candidate]
