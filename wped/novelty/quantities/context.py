"""A quantity's context: the subject and time that its sentence gives it."""

import re
from bisect import bisect_left, bisect_right
from collections.abc import Sequence
from itertools import zip_longest
from operator import itemgetter

from msgspec import Struct
from msgspec.structs import replace

from wped.lang.reporting import Reporting
from wped.novelty.quantities import Quantity
from wped.novelty.words import find_content_words, hash_word, lemmatise

Span = tuple[int, int]

# The window on each side of a quantity, which bounds the cost of a very long sentence.
_CONTEXT_CHARS = 200
# The words before and after a count that can give its casualty status.
_STATUS_WORDS_BEFORE, _STATUS_WORDS_AFTER = 5, 6
_MAX_AGE = 120
_WORD = re.compile(r"[^\W\d_]+")


class QuantityItem(Struct, frozen=True, array_like=True, gc=False):
    """An occurrence of a quantity. Except in `text` and `times`, words are `hash_word` digests."""

    text: str
    quantity: Quantity
    casualty_status: str | None  # "dead", "injured" and so on
    times: tuple[str, ...]  # "1999", "last year", "monday"
    report_index: int
    context: str = ""  # the content words of this sentence and the previous one, sorted
    head: str | None = None  # the first content word of the clause, before the quantity
    owner: str | None = None  # the last word of the nearest name before the quantity
    location: str | None = None  # the last word of the nearest name after "in" or "at"
    is_age: bool = False
    is_part: bool = False  # "including 3 children", "12 more people"
    is_implicit: bool = False  # an appositive age or a headline's figure: known, but never listed


def is_measure(unit: str | None, lang: Reporting) -> bool:
    """Return True if `unit` is a unit of measure, and False for a counted noun or None."""
    return unit in lang.numerals.dimensions or unit in lang.subjects.conversions


def is_person_noun(unit: str | None, lang: Reporting) -> bool:
    data = lang.subjects
    tables = data.person_nouns, data.group_nouns, data.casualty_statuses, data.casualty_units
    return unit is not None and any(unit in table for table in tables)


class ContextExtractor:
    """Builds the items of one text. `sentences` and `names` are sorted spans of `text`."""

    def __init__(
        self, text: str, sentences: Sequence[Span], names: Sequence[Span], lang: Reporting
    ) -> None:
        self._text, self._sentences, self._names = text, sentences, names
        self._lang, self._data = lang, lang.subjects

    def build_item(self, quantity: Quantity, report_index: int) -> QuantityItem:
        text, data, start, end = self._text, self._data, quantity.start, quantity.end
        index = max(bisect_right(self._sentences, start, key=itemgetter(0)) - 1, 0)
        min_start = max(start - _CONTEXT_CHARS, 0)
        context_start = max(self._sentences[max(index - 1, 0)][0], min_start)
        left = max(self._sentences[index][0], min_start)
        right = max(end, min(self._sentences[index][1], end + _CONTEXT_CHARS))
        written, before, after = text[start:end], text[left:start].lower(), text[end:right].lower()
        clause = data.clause_end.split(before)[-1], data.clause_end.split(after, 1)[0]
        status = self._find_casualty_status(quantity.unit, before, clause)
        is_confirmed = status and data.before_confirmed_count.search(before)
        # A pronoun refers to a name in the previous sentence.
        owner_start = context_start if data.personal_pronoun.search(before) else left
        owners = self._get_names(owner_start, start)
        locations = [
            (name_start, name_end)
            for name_start, name_end in self._get_names(left, right)
            if data.before_location.search(text[max(name_start - 16, 0) : name_start].lower())
        ]
        location = min(locations, key=lambda span: abs(span[0] - start), default=None)
        context = self._hash_words(f"{text[context_start:start]} {text[end:right]}")
        about = tuple(map(hash_word, quantity.about))
        return QuantityItem(
            written,
            replace(quantity, about=about, bound=None if is_confirmed else quantity.bound),
            status,
            self._find_times(before, after, clause),
            report_index,
            context=" ".join(sorted(set(context))),
            head=next(iter(self._hash_words(clause[0])), None),
            owner=self._hash_name(owners[-1]) if owners else None,
            location=self._hash_name(location) if location else None,
            is_age=not status and self._is_age(quantity, before, after),
            is_part=bool(data.before_part.search(before) or data.part_marker.search(written)),
        )

    def _get_names(self, start: int, end: int) -> Sequence[Span]:
        first, last = (bisect_left(self._names, each, key=itemgetter(0)) for each in (start, end))
        return self._names[first:last]

    def _hash_words(self, text: str) -> list[str]:
        words = find_content_words(text, self._lang)
        return [hash_word(word) for word in words if word not in self._data.generic_words]

    def _hash_name(self, span: Span) -> str | None:
        words = find_content_words(self._text[slice(*span)], self._lang)
        return hash_word(words[-1]) if words else None

    def _is_age(self, quantity: Quantity, before: str, after: str) -> bool:
        data = self._data
        if quantity.unit is None:
            return quantity.value <= _MAX_AGE and bool(data.before_age.search(before))
        written = self._text[quantity.start : quantity.end]
        return bool(data.after_age.search(written) or data.after_age.match(after))

    def _find_times(self, before: str, after: str, clause: tuple[str, str]) -> tuple[str, ...]:
        """Return the clause's time references, or else those of the rest of the sentence.

        A later clause that has a number of its own keeps its time references.
        """
        pattern, data = self._data.time_reference, self._lang.quantities
        first_clause, *later_clauses = data.clause_separator.split(after)
        own = f"{clause[0]}; {first_clause}"
        has_later_number = any(map(str.isdigit, pattern.sub("", " ".join(later_clauses))))
        for text in (own, before, "" if has_later_number else after):
            if times := {match[match.lastindex or 0] for match in pattern.finditer(text)}:
                # A weekday alone does not hide "In 1987," or "in a separate attack".
                if times <= self._lang.weekdays:
                    earlier = {match[match.lastindex or 0] for match in pattern.finditer(before)}
                    times |= earlier - self._lang.weekdays
                return tuple(sorted(times))
        return ()

    def _find_casualty_status(
        self, unit: str | None, before: str, clause: tuple[str, str]
    ) -> str | None:
        data, lang = self._data, self._lang
        if unit and not is_person_noun(unit, lang) and unit not in lang.person_nouns:
            return None
        if status := data.casualty_statuses.get(unit or "") or data.casualty_units.get(unit or ""):
            return status
        left = _WORD.findall(clause[0])[::-1][:_STATUS_WORDS_BEFORE]
        right = _WORD.findall(clause[1])[:_STATUS_WORDS_AFTER]
        lemmas = (
            lemmatise(word, lang) for pair in zip_longest(left, right) for word in pair if word
        )
        statuses = [data.casualty_statuses[w] for w in lemmas if w in data.casualty_statuses]
        if not statuses and not unit and data.death_toll.search(before):
            return "dead"
        # Any other status outranks "aboard": "12 of those aboard died".
        return min(statuses, key=lambda status: status == "aboard", default=None)
