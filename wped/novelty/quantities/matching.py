"""The one comparison of two figures, from which "new", "differs" and "only here" all follow.

Two figures are the same fact if value, unit, subject and time agree. They conflict if all but the
value agree. A false conflict or a false new figure misleads more than a missed one, so a conflict
needs much more evidence of a common subject than a repeat does.
"""

from collections.abc import Callable
from enum import Enum, auto
from functools import cache
from typing import NamedTuple

from wped.lang.reporting import Reporting
from wped.novelty.quantities.context import QuantityItem, is_person_noun
from wped.novelty.quantities.values import Agreement, Amount, build_amount, compare_values
from wped.novelty.words import hash_word

_PEOPLE = "people"


class MatchThresholds(NamedTuple):
    # A count up to this recurs by chance, even within one story.
    small_count: int = 12
    large_count: int = 100
    # A clause word's weight is 1 / (rank_offset + its rank by distance from the figure).
    rank_offset: int = 4
    # Clause similarity: for a common subject, for conflicting measures, and for weak conflicts.
    min_similarity: float = 0.5
    min_measure_similarity: float = 0.6
    min_strict_similarity: float = 0.8
    # Shared context words: for a small value, for a percentage, and for weak evidence.
    small_value_context_words: int = 2
    share_context_words: int = 3
    strict_context_words: int = 4
    # The ratio of two values up to which they are close, and from which they are far apart.
    close_ratio: float = 1.15
    far_ratio: float = 2.5


THRESHOLDS = MatchThresholds()


class Relation(Enum):
    SAME = auto()
    CONFLICT = auto()
    UNRELATED = auto()


class Figure(NamedTuple):
    """An item with the features that are compared."""

    item: QuantityItem
    amount: Amount
    counted: str | None  # the base unit, "people", or the noun
    dimension: str | None
    weights: dict[str, float]  # by clause word
    context: frozenset[str]


@cache
def _hash_generic_words(lang: Reporting) -> frozenset[str]:
    return frozenset(map(hash_word, lang.subjects.generic_words))


def build_figure(item: QuantityItem, lang: Reporting) -> Figure:
    unit, amount = item.quantity.unit, build_amount(item, lang)
    is_people = is_person_noun(unit, lang) or (item.casualty_status and not unit)
    words = [word for word in item.quantity.about if word not in _hash_generic_words(lang)]
    return Figure(
        item,
        amount,
        amount.base_unit or (_PEOPLE if is_people else unit),
        lang.numerals.dimensions.get(amount.base_unit or ""),
        {word: 1 / (THRESHOLDS.rank_offset + rank) for rank, word in enumerate(words)},
        frozenset((*item.context.split(), *words)),
    )


def compute_similarity(first: Figure, second: Figure) -> float:
    """Return the share of the clauses' total weight that is on words common to both."""
    a, b = first.weights, second.weights
    shared = sum(weight + b[word] for word, weight in a.items() if word in b)
    return shared / (sum(a.values()) + sum(b.values())) if shared else 0.0


class _Pair:
    """Two figures and the evidence that the rules share."""

    def __init__(self, new: Figure, old: Figure, agreement: Agreement, lang: Reporting) -> None:
        self.new, self.old, self.agreement, self.lang = new, old, agreement, lang
        self.items = new.item, old.item
        self.dimension = new.dimension or old.dimension
        self.similarity = compute_similarity(new, old)
        self.clause_overlap = len(new.weights.keys() & old.weights)
        self.context_overlap = len(new.context & old.context)
        self.low, self.high = sorted(abs(f.amount.to_base_unit().low) for f in (new, old))
        self.has_similar_clause = (
            self.clause_overlap > 1 or self.similarity >= THRESHOLDS.min_similarity
        )

    def has_contrast(self, field: str) -> bool:
        """Return True if each item's word in `field` is absent from the other's context."""
        new_word, old_word = (getattr(item, field) for item in self.items)
        is_absent = new_word not in self.old.context and old_word not in self.new.context
        return bool(new_word and old_word) and new_word != old_word and is_absent


# A rule returns its decision, or None to defer to the next rule.
_Rule = Callable[[_Pair], bool | None]


def _match_casualty_status(pair: _Pair) -> bool | None:
    new, old = (item.casualty_status for item in pair.items)
    return new == old if new and old else None


def _match_age(pair: _Pair) -> bool | None:
    """Equal ages in one story are one person's, and a bare number can restate an age."""
    if not any(item.is_age for item in pair.items):
        return None
    if all(item.is_age or not item.quantity.unit for item in pair.items):
        return pair.agreement is Agreement.EQUAL
    return pair.dimension == "duration" and pair.has_similar_clause


def _match_within_report(pair: _Pair) -> bool | None:
    """One report that gives two close values usually means two things."""
    is_same_report = pair.new.item.report_index == pair.old.item.report_index
    is_rounded = (
        pair.agreement is Agreement.APPROXIMATE and pair.new.amount.factor == pair.old.amount.factor
    )
    return pair.clause_overlap > 0 if is_same_report and is_rounded else None


def _match_vague_value(pair: _Pair) -> bool | None:
    """A word such as "thousands" restates a precise figure only of the same thing."""
    if not pair.new.amount.is_vague or pair.agreement is Agreement.EQUAL:
        return None
    counted = pair.new.counted, pair.old.counted
    return None if None in counted or counted[0] == counted[1] else False


def _match_distinctive_value(pair: _Pair) -> bool | None:
    """A value with enough significant digits does not recur by chance."""
    amounts = pair.new.amount, pair.old.amount
    # Equal amounts and durations are common in one story; equal lengths and weights are not.
    is_physical = pair.dimension not in (None, "money", "duration", "share")
    is_large = abs(pair.new.amount.low) > THRESHOLDS.large_count and pair.dimension != "share"
    min_digits = 2 if is_physical or is_large else 3
    is_range = all(amount.low != amount.high and not amount.is_vague for amount in amounts)
    is_converted = (
        is_physical
        and amounts[0].factor != amounts[1].factor
        and all(amount.base_unit for amount in amounts)
    )
    is_precise = min(amount.digit_count for amount in amounts) >= min_digits
    return is_range or is_converted or is_precise or None


def _match_year(pair: _Pair) -> bool | None:
    new, old = ({time for time in item.times if time.isdigit()} for item in pair.items)
    return False if new and old and new.isdisjoint(old) else None


def _match_empty_clause(pair: _Pair) -> bool | None:
    has_no_subject = not (pair.new.weights and pair.old.weights)
    return True if has_no_subject and pair.new.counted == pair.old.counted else None


def _match_share(pair: _Pair) -> bool | None:
    if pair.dimension != "share":
        return None
    is_subset = 0 < pair.clause_overlap == min(len(pair.new.weights), len(pair.old.weights))
    has_context = pair.context_overlap >= THRESHOLDS.share_context_words
    return pair.has_similar_clause or is_subset or has_context


def _match_counted_noun(pair: _Pair) -> bool | None:
    """A specific noun ("12 bridges") identifies the subject; "12 people" and "$12" do not."""
    new, old = (item.quantity.unit for item in pair.items)
    is_specific = not pair.dimension and new not in pair.lang.subjects.person_nouns
    return True if new and new == old and is_specific else None


def _match_small_count(pair: _Pair) -> bool | None:
    """Small numbers of different things are the same fact only in like clauses or sentences."""
    if pair.new.counted == pair.old.counted or abs(pair.new.amount.low) > THRESHOLDS.small_count:
        return None
    new, old = (item.quantity.unit for item in pair.items)
    # A bare number's clause can have the other's noun: "of the sailors, two".
    if (
        bool(new) != bool(old)
        and hash_word(new or old or "") in (pair.old if new else pair.new).weights
    ):
        return True
    has_context = pair.context_overlap >= THRESHOLDS.strict_context_words
    return pair.has_similar_clause or (has_context and not pair.dimension)


def _match_context(pair: _Pair) -> bool:
    is_common = pair.dimension == "duration" or pair.high <= THRESHOLDS.small_count
    is_common |= pair.new.amount.is_vague
    min_overlap = THRESHOLDS.small_value_context_words if is_common else 1
    # One figure's noun can be a word of the other's sentence.
    nouns = (hash_word(item.quantity.unit or "") for item in pair.items)
    noun_overlap = sum(
        noun in other.context for noun, other in zip(nouns, (pair.old, pair.new), strict=True)
    )
    return pair.clause_overlap > 0 or pair.context_overlap + noun_overlap >= min_overlap


REPEAT_RULES: tuple[_Rule, ...] = (
    _match_casualty_status,
    _match_age,
    _match_within_report,
    _match_vague_value,
    _match_distinctive_value,
    _match_year,
    _match_empty_clause,
    _match_share,
    _match_counted_noun,
    _match_small_count,
    _match_context,
)


def _reject_other_kind(pair: _Pair) -> bool | None:
    new, old = pair.items
    is_comparable = (
        pair.new.counted is not None
        and pair.new.counted == pair.old.counted
        and new.report_index != old.report_index
        and (new.casualty_status, new.is_age) == (old.casualty_status, old.is_age)
        and not any(item.is_implicit or item.is_part for item in pair.items)
    )
    return None if is_comparable else False


def _reject_other_group(pair: _Pair) -> bool | None:
    """A count of "2 soldiers" can be part of "12 people", and is unrelated to "12 civilians"."""
    nouns = pair.lang.subjects.group_nouns
    new, old = (item.quantity.unit if item.quantity.unit in nouns else None for item in pair.items)
    if new == old:
        return None
    part, whole = (pair.new, pair.old) if new else (pair.old, pair.new)
    return False if (new and old) or 2 * part.amount.low < whole.amount.low else None


def _reject_other_time(pair: _Pair) -> bool | None:
    """An omitted weekday is the story's own; any other time reference must be in both."""
    weekdays = pair.lang.weekdays
    new, old = (set(item.times) for item in pair.items)
    if new - weekdays != old - weekdays:
        return False
    is_cumulative = pair.new.item.casualty_status in pair.lang.subjects.cumulative_statuses
    return False if new & weekdays and old & weekdays and new != old and not is_cumulative else None


def _reject_other_location(pair: _Pair) -> bool | None:
    return False if pair.has_contrast("location") else None


def _accept_casualty_count(pair: _Pair) -> bool | None:
    return True if pair.new.item.casualty_status else None


def _reject_other_owner(pair: _Pair) -> bool | None:
    new, old = (item.owner for item in pair.items)
    return False if new and old and new != old else None


def _accept_close_values(pair: _Pair) -> bool | None:
    """Large, precise and close values in like sentences are two accounts of one figure."""
    is_close = THRESHOLDS.large_count < pair.high <= THRESHOLDS.close_ratio * pair.low
    is_precise = min(pair.new.amount.digit_count, pair.old.amount.digit_count) > 1
    # A counted noun is itself a shared clause word.
    has_subject = pair.clause_overlap > 1 or not pair.dimension
    has_context = pair.context_overlap >= THRESHOLDS.strict_context_words
    is_eligible = pair.dimension not in ("share", "duration")
    return (is_eligible and is_close and is_precise and has_subject and has_context) or None


def _accept_similar_clause(pair: _Pair) -> bool:
    is_small = not pair.dimension and pair.high <= THRESHOLDS.small_count
    if (pair.dimension or is_small) and pair.has_contrast("head"):
        return False
    if is_small or pair.dimension == "duration" or pair.high > THRESHOLDS.far_ratio * pair.low:
        return pair.similarity >= THRESHOLDS.min_strict_similarity
    minimum = THRESHOLDS.min_measure_similarity if pair.dimension else THRESHOLDS.min_similarity
    return pair.similarity >= minimum


CONFLICT_RULES: tuple[_Rule, ...] = (
    _reject_other_kind,
    _reject_other_group,
    _reject_other_time,
    _reject_other_location,
    _accept_casualty_count,
    _reject_other_owner,
    _accept_close_values,
    _accept_similar_clause,
)


def compare_figures(
    new: Figure, old: Figure, lang: Reporting, expected: Relation | None = None
) -> Relation:
    """Return how `new` relates to `old`. With `expected`, any other relation is UNRELATED."""
    if not _have_compatible_units(new, old, lang):
        return Relation.UNRELATED
    agreement = compare_values(new.amount, old.amount)
    if agreement is Agreement.DIFFERENT:
        relation, rules = Relation.CONFLICT, CONFLICT_RULES
    else:
        relation, rules = Relation.SAME, REPEAT_RULES
    if agreement is Agreement.COMPATIBLE or expected not in (None, relation):
        return Relation.UNRELATED
    pair = _Pair(new, old, agreement, lang)
    decision = next(decision for rule in rules if (decision := rule(pair)) is not None)
    return relation if decision else Relation.UNRELATED


def _have_compatible_units(new: Figure, old: Figure, lang: Reporting) -> bool:
    """A missing unit matches any, a noun any noun, and "degree" either temperature scale."""
    units = new.amount.base_unit, old.amount.base_unit
    if units[0] == units[1] or not (new.counted and old.counted):
        return True
    return lang.numerals.degree_unit in units and new.dimension == old.dimension


def is_toll_rise(new: QuantityItem, old: QuantityItem, lang: Reporting) -> bool:
    """Return True if `new` raises a cumulative count.

    A source that gives both of two conflicting values means two things, except in this case.
    """
    is_cumulative = new.casualty_status in lang.subjects.cumulative_statuses
    return is_cumulative and new.quantity.value > old.quantity.value
