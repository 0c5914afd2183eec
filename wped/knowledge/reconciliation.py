"""Scoring the entities that a bare name may mean, from link counts and the expected types."""

from collections.abc import Mapping, Set

from wped.corpus.index import Entry, Sense, Source
from wped.detector.lexicon.lexicon import Lexicon
from wped.detector.lexicon.matching import MAX_SENSES, CandidateGenerator, NameMatch

# A sense's weight is its link count plus this share of its entry's in-links, by its best source.
_INLINK_SHARES = (
    (Source.TITLE | Source.REDIRECT, 0.3),
    (Source.BARE_TITLE | Source.ENDING, 0.05),
    (Source.LISTED, 0.01),
)
# The weight of "none of these", for a name that is only a link anchor.
_ANCHOR_NIL_WEIGHT = 1.0
# Multiply the weight of an entry whose types neither include nor rule out an expected one.
_SUPERTYPE_FACTOR = 0.2
_UNTYPED_FACTOR = 0.03
# The share of the weight removed by `types` that goes to "none of these".
_EXCLUDED_NIL_SHARE = 0.02

# The case-folded path from a root to each expected type.
type TypePaths = Set[tuple[str, ...]]


def score_entries(
    lexicon: Lexicon, generator: CandidateGenerator, name: str, expected: TypePaths
) -> Mapping[int, float]:
    """Return the scores, by entry id, of the closest match of `name` that fits `expected`."""
    for match in generator.generate_matches(name):
        if scores := _score_match(lexicon, match, expected):
            return scores
    return {}


def _score_match(lexicon: Lexicon, match: NameMatch, expected: TypePaths) -> dict[int, float]:
    senses = {sense.entry: sense for sense in match.form.senses + match.form.inferred_senses}
    if expected and match.confidence == 1:
        # A form holds only the most linked senses, and the expected type may be rarer.
        stored = lexicon.index.get_usage(match.form.text, MAX_SENSES)[0]
        senses = {sense.entry: sense for sense in stored} | senses
    has_page_name = any(sense.sources for sense in senses.values())
    weights, total = {}, 0.0 if has_page_name else _ANCHOR_NIL_WEIGHT
    for entry_id, sense in senses.items():
        entry = lexicon.entries[entry_id]
        weight, factor = _compute_weight(sense, entry), _compute_type_factor(entry, expected)
        if factor and sense.sources & Source.USER:
            return {entry_id: match.confidence}
        total += weight * (factor + (_EXCLUDED_NIL_SHARE if factor < 1 else 0))
        if factor:
            weights[entry_id] = weight * factor
    return {entry_id: match.confidence * weight / total for entry_id, weight in weights.items()}


def _compute_weight(sense: Sense, entry: Entry) -> float:
    share = next((share for sources, share in _INLINK_SHARES if sense.sources & sources), 0)
    return sense.links + share * (entry.inlinks + 1)


def _compute_type_factor(entry: Entry, expected: TypePaths) -> float:
    """A page typed only as Person may be a Politician. One typed as Place is not."""
    types = tuple(map(str.casefold, entry.types))
    if not expected or any(path[-1] in types for path in expected):
        return 1
    if not types:
        return 0 if entry.is_concept else _UNTYPED_FACTOR
    return _SUPERTYPE_FACTOR if any(path[: len(types)] == types for path in expected) else 0
