"""The shape of an ontology's rules, the same in a TOML file, a JSON file and a request."""

from typing import Annotated, Literal

from msgspec import Meta, Struct

FIELDS = ("category", "infobox", "opening", "description", "title")

MAX_RULES = 2_000
MAX_PHRASES = 20
MAX_DEPTH = 32
MAX_TYPE_CHARS = 500
MAX_PATTERN_CHARS = 5_000
MAX_EXAMPLE_CHARS = 100_000
MAX_WEIGHT = 1_000


class _StrictStruct(Struct, frozen=True, forbid_unknown_fields=True, omit_defaults=True):
    """A part of a tree: hashable, and strict about its keys so that a typo is reported."""


class Rule(_StrictStruct, frozen=True):
    """Evidence for or against a type."""

    pattern: Annotated[
        str | tuple[str, ...],
        Meta(description="An RE2 expression to search for, or a list of which any may match."),
    ]
    type: Annotated[
        str | None,
        Meta(description="A node, as 'Person/Lawyer'. A rule against every type has none."),
    ] = None
    field: Annotated[
        str, Meta(description=f"What to search: {', '.join(FIELDS)}, or a phrase's name.")
    ] = "category"
    unless: Annotated[
        str | None, Meta(description="The rule skips a text that also matches this.")
    ] = None
    weight: Annotated[
        float,
        Meta(ge=-MAX_WEIGHT, le=MAX_WEIGHT, description="A match's score. It may be negative."),
    ] = 1
    exclude: Annotated[
        bool, Meta(description="A match rules out the node and all below it, whatever the weights.")
    ] = False
    matches: Annotated[tuple[str, ...], Meta(description="Texts that the rule must match.")] = ()
    rejects: Annotated[tuple[str, ...], Meta(description="Texts that it must not match.")] = ()

    @property
    def patterns(self) -> tuple[str, ...]:
        return (self.pattern,) if isinstance(self.pattern, str) else self.pattern


class Phrase(_StrictStruct, frozen=True):
    """A part of a field that rules can search on its own, such as the words after "is a"."""

    name: Annotated[str, Meta(description="The `field` of its rules. Phrases may share a name.")]
    field: Annotated[str, Meta(description=f"Where it is found: {', '.join(FIELDS)}.")]
    pattern: Annotated[str, Meta(description="An RE2 expression. Its one group is the phrase.")]
    only: Annotated[str | None, Meta(description="The phrase counts only if it matches this.")] = (
        None
    )
    weight: Annotated[
        float, Meta(gt=0, le=MAX_WEIGHT, description="Multiplies the weights of its rules.")
    ] = 1


class RuleTree(_StrictStruct, frozen=True):
    """An ontology. The `type` paths of its rules make the tree."""

    rule: tuple[Rule, ...] = ()
    phrase: tuple[Phrase, ...] = ()
    extends: Annotated[
        Literal["default"] | None,
        Meta(description="With `default`, shipped types apply where these rules give none."),
    ] = None
