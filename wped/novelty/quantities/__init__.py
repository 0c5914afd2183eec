"""Quantity extraction: each number of a text with its value, unit and context words."""

import re
from collections.abc import Iterator
from itertools import chain, zip_longest

from msgspec import Struct

from wped.lang.reporting import Reporting, load_reporting
from wped.novelty.quantities.numerals import (
    Numeral,
    apply_scale,
    compile_number_start,
    parse_numeral,
)
from wped.novelty.words import find_content_words, lemmatise

_CONTEXT_CHARS = 110
_CONTEXT_WORDS = 8
_SCREEN_RESOLUTIONS = 720, 1080, 1440
_WORD_BEFORE = re.compile(r"([^\W\d_]+)(\.?)\s\Z")
_WORD_AFTER = re.compile(r"(\s|-)([^\W\d_]{1,30}(?:[-.][^\W\d_]{1,30}){0,3}(?:(?<=\.[A-Z])\.)?)")
_ATTACHED = re.compile(r"(?:[\w#@/=_'’]|[^\W\d]-|\d[.,:])\Z")
_SENTENCE_END = re.compile(r"(?<![A-Z])(?<![A-Z][a-z])[.!?][\"”’']*\s+(?![a-z])|;|\n\s*\n")


class Quantity(Struct, frozen=True, gc=False):
    """`text[start:end]` is the number with its unit.

    A range runs from `value` to `high`. `unit` is a unit of measure or the lemma of the noun
    counted. `about` holds the content words of its clause, nearest first. `bound` is "about",
    "at least" or "at most".
    """

    start: int
    end: int
    value: float
    high: float | None
    unit: str | None
    about: tuple[str, ...]
    bound: str | None = None

    def to_json_range(self) -> tuple[float, float | None]:
        """Return `value` and `high`, each as an int if whole, so that JSON has 118, not 118.0."""
        return _narrow(self.value), None if self.high is None else _narrow(self.high)


def _narrow(value: float) -> float:
    return int(value) if abs(value) < 2**53 and value == int(value) else value


def find_quantities(text: str, language: str = "en") -> list[Quantity]:
    """Return the quantities in reading order; they never overlap."""
    parser, quantities = _QuantityParser(text, load_reporting(language)), list[Quantity]()
    numerals = list(parser.find_numerals())
    for each, following in zip(numerals, [*numerals[1:], None], strict=False):
        about = parser.find_context_words(each, quantities[-1] if quantities else None, following)
        values = each.value, each.high, each.unit, about, parser.find_bound(each.start)
        quantities.append(Quantity(each.start, each.end, *values))
    return quantities


def find_appositive_ages(text: str, lang: Reporting) -> list[Quantity]:
    """Return the ages set after a name, as in "Lee, 25,", which `find_quantities` omits."""
    return [
        Quantity(*match.span(2), float(match[2]), None, None, (lemmatise(match[1], lang),))
        for match in lang.quantities.appositive_age.finditer(text)
        if match[1].lower() not in lang.months and match[1].lower() not in lang.weekdays
    ]


def _is_year(numeral: Numeral) -> bool:
    return numeral.is_plain and numeral.end - numeral.start == 4 and 1000 <= numeral.value <= 2200


class _QuantityParser:
    def __init__(self, text: str, lang: Reporting) -> None:
        self.text, self.lang, self.data = text, lang, lang.quantities

    def find_numerals(self) -> Iterator[Numeral]:
        text, position, start_pattern = self.text, 0, compile_number_start(self.lang)
        while match := start_pattern.search(text, position):
            offset, min_start, position = match.start(), position, match.end()
            if code := self.data.code.match(text, offset, offset + 40):
                position = code.end()
            elif (numeral := parse_numeral(text, offset, self.lang)) and numeral.start >= min_start:
                is_attached = _ATTACHED.search(text, max(0, numeral.start - 2), numeral.start)
                has_sign = numeral.unit and not text[numeral.start].isdigit()
                parts = self._merge_with_next(numeral) if has_sign or not is_attached else []
                position = max(position, numeral.end, *(part.end for part in parts))
                for part in filter(self._is_quantity, parts):
                    self._apply_below_zero(part)
                    self._disambiguate_currency(part)
                    position = max(position, part.end)
                    yield part

    def _apply_below_zero(self, numeral: Numeral) -> None:
        if numeral.value > 0 and (match := self.data.below_zero.match(self.text, numeral.end)):
            low, high = numeral.value, numeral.high
            numeral.value, numeral.high = (-high, -low) if high else (-low, None)
            numeral.end = match.end()

    def _disambiguate_currency(self, numeral: Numeral) -> None:
        """Make "45 pounds" a weight, unless it has a scale or its nearest cue is about money."""
        text, data, start, end = self.text, self.data.ambiguous_currency, numeral.start, numeral.end
        if numeral.unit not in self.lang.numerals.dimensions or not data.form.search(
            text, start, end
        ):
            return
        cues = data.cue.finditer(text, max(0, start - _CONTEXT_CHARS), end + _CONTEXT_CHARS // 2)
        cue = min(cues, key=lambda match: abs(match.start() - start), default=None)
        if not (cue[1] if cue else numeral.scale >= 1e6):
            numeral.unit = data.other_unit

    def find_bound(self, start: int) -> str | None:
        match = self.data.bound.search(self.text[max(0, start - 16) : start].lower())
        return self.data.bounds[" ".join(match[1].replace("-", " ").split())] if match else None

    def _merge_with_next(self, first: Numeral) -> list[Numeral]:
        """Merge `first` with the second number of a range, ratio, vote or score, if any."""
        text, data, end = self.text, self.data, first.end
        link = data.range_separator.match(text, end) or data.ratio_separator.match(text, end)
        if not link or first.high or data.code.match(text, link.end(), link.end() + 40):
            return [first]
        is_money = self.lang.numerals.dimensions.get(first.unit or "") == "money"
        second = parse_numeral(text, link.end(), self.lang, is_money)
        if second is None or second.high or second.start < end:
            return [first]
        if link.re is data.ratio_separator:
            # "One in five" is a fraction. In "3 out of 47" each number is a count.
            is_round = second.value <= 20 or second.value % 10 == 0
            is_bare = not (first.unit or second.unit or _is_year(second))
            if is_round and is_bare and 0 < first.value < min(second.value, 10):
                first.value /= second.value
                first.end, first.unit = second.end, "fraction"
            return [first]
        before, word = text[max(0, first.start - 40) : first.start], link[1]
        is_list = word in self.lang.language.conjunctions and not data.before_range.search(before)
        has_other_unit = first.unit and first.unit != second.unit and (second.unit or not is_money)
        if is_list or has_other_unit or data.before_difference.search(before):
            return [first]
        if _is_year(first) and not second.unit:
            first.end = second.end if second.is_plain else end
            return []
        if not word:
            second.value = abs(second.value)  # The dash of "5 -10" is not a minus sign.
        if first.is_plain and second.is_plain and not second.unit:
            context = f"{before} {text[second.end : second.end + 12]}".lower().split()
            if first.value > second.value and data.vote_words.intersection(context):
                first.unit = second.unit = "vote"
                return [first, second]
            if not word and (first.value >= second.value or not self._find_counted_noun(second)):
                first.end = second.end  # A score.
                return []
        if first.scale == 1 < second.scale and first.value * second.scale <= second.value * 2:
            apply_scale(first, second.scale, end)  # "1 to 2 million"
        elif second.value % 1000 == 0 and first.value < second.value / 1000 < min(
            4 * first.value, 1000
        ):
            apply_scale(first, 1000, end)  # "20-30,000"
        first.unit = first.unit or second.unit
        is_change = word in data.change_separators and data.before_change.search(before)
        if first.value < second.value and (not is_change or data.range_hint.search(before)):
            first.high, first.end = second.value, second.end
        return [first]

    def _find_counted_noun(self, numeral: Numeral) -> tuple[str, int] | None:
        """Return the lemma and end offset of the counted noun: "118 Russian sailors"."""
        text, lang, data = self.text, self.lang, self.data
        filler = data.before_noun.match(text, numeral.end)
        following = _WORD_AFTER.match(text, filler.end() if filler else numeral.end)
        for distance in range(4):
            if not (match := following):
                break
            word, lower, end = match[2], match[2].lower(), match.end()
            is_stop_word = lower in lang.stop_words and word not in lang.stop_word_names
            if is_stop_word or text.startswith(lang.possessive_suffixes, end):
                break
            if match[1] == "-":
                head = word.partition("-")[0]
                return None if distance else (lemmatise(head, lang), match.start(2) + len(head))
            following, lemma = _WORD_AFTER.match(text, end), lemmatise(word, lang)
            if lower in data.casualty_words and not following:
                break
            next_word = following[2] if following and following[2] not in lang.stop_words else ""
            is_regular = lower.endswith(lang.plural_suffixes) and (lemma != lower or word.istitle())
            if is_regular or lower in data.irregular_plurals or not lang.has_grammar:
                # In "118 crew members" and "three Texas farmers" the first plural is a modifier.
                is_modifier = lower in data.attributive_plurals or word.istitle()
                if not (
                    lang.has_grammar and is_modifier and next_word.endswith(lang.plural_suffixes)
                ):
                    return lemma, end
            elif word.endswith(lang.participle_suffixes):
                if distance:
                    break
            elif numeral.value == 1 and word.islower():
                # The noun is the last uninflected word: "one recent poll".
                continues = distance < 3 and next_word and next_word not in data.casualty_words
                if not (continues and next_word == lemmatise(next_word, lang)):
                    return data.unit_aliases.get(word) or lemma, end
        return None

    def _is_quantity(self, numeral: Numeral) -> bool:
        """Return False for a date, name or idiom. Set the unit of a count to its noun."""
        text, data, start, end = self.text, self.data, numeral.start, numeral.end
        if data.idiom.match(text, start):
            return False
        after = match[2] if (match := _WORD_AFTER.match(text, end)) else ""
        has_suffix_m = numeral.unit == "metre" and text[end - 2 : end - 1].isdigit()
        if has_suffix_m and (self._find_counted_noun(numeral) or after in data.casualty_words):
            apply_scale(numeral, 1e6, end)  # "3m people"
            numeral.high, numeral.unit = numeral.high and numeral.high * 1e6, None
        if numeral.unit:
            numeral.end = age.end() if (age := data.age_suffix.match(text, end)) else end
            return not (numeral.unit == "penny" and numeral.value in _SCREEN_RESOLUTIONS)
        if text[end : end + 1].isalnum():  # "21st", "1990s", "3D"
            return False
        match = _WORD_BEFORE.search(text, max(0, start - 24), start)
        before, period = (match[1], match[2]) if match else ("", "")
        noun, noun_end = self._find_counted_noun(numeral) or (None, end)
        if numeral.is_spelled:
            is_count = self._is_spelled_count(
                numeral, (before + period).lower(), after.lower(), noun
            )
            is_in_name = text[start].isupper() and before.istitle() and not period
            is_in_name &= not noun or (
                after.islower() and before.lower() not in self.lang.stop_words
            )
            is_count &= not is_in_name or lemmatise(before, self.lang) in data.counting_verbs
            is_count &= numeral.value != 1 or not text.startswith("-", end)  # "one-sided"
        else:
            is_count = self._is_digit_count(numeral, before + period, after, noun)
        if is_count:
            numeral.unit, numeral.end = noun, noun_end
        return is_count

    def _is_spelled_count(
        self, numeral: Numeral, before: str, after: str, noun: str | None
    ) -> bool:
        data = self.data
        if (before in data.labels and not noun) or after in data.clock_words:
            return False
        if numeral.value != 1 or numeral.high is not None:
            return bool(noun) or numeral.value > 2 or before not in data.before_pronoun_number
        # "One poll found" means "a poll found", but "one child" and "only one bid" are counts.
        return not (before in data.before_pronoun_one or after in data.after_pronoun_one) and (
            (noun in self.lang.person_nouns and after not in data.partitives)
            or (noun is not None and before in data.before_counting_one)
            or after in data.casualty_words
            or lemmatise(before, self.lang) in data.counting_verbs
        )

    def _is_digit_count(self, numeral: Numeral, before: str, after: str, noun: str | None) -> bool:
        text, lang, data, start, end = self.text, self.lang, self.data, numeral.start, numeral.end
        name = before.rstrip(".").lower()
        follows_month = name in lang.months and not before.islower()
        precedes_month = after.istitle() and after.lower() in lang.months
        if numeral.is_plain and numeral.value <= 31 and (follows_month or precedes_month):
            return False
        has_bound = self.find_bound(start) is not None
        has_count_noun = noun in data.counted_nouns or after in data.casualty_words
        if _is_year(numeral):
            is_count = (has_bound or numeral.value < 1800) and (noun or after in data.plural_verbs)
            is_date = follows_month or name in data.before_year
            return not is_date and bool(has_count_noun or is_count)
        if before in data.label_abbreviations:
            return False
        if numeral.scale > 1 or has_bound or has_count_noun:
            return True
        if name in data.labels and not noun:
            return False
        if lemmatise(name, lang) in data.counting_verbs:
            return True
        is_common_word = name in lang.stop_words or name in lang.weekdays
        if before[-1:].isalpha() and not before.islower() and not is_common_word:
            # "Boeing 737" and "Android 4.4" are names, but a number with digit groups is not.
            return not numeral.is_plain and (numeral.value >= 1000 or noun is not None)
        following = (word.strip(",.") for word in text[end : end + 30].split()[:3])
        is_address = any(word.istitle() and word.lower() in data.street_words for word in following)
        is_code = text[start] == "0" and end - start > 1
        is_age = text.endswith(", ", 0, start) and not after
        starts_name = after[:1].isupper() and not noun
        is_excluded = is_code or is_address or is_age or starts_name or not (before or after)
        return not (numeral.is_plain and is_excluded)

    def find_context_words(
        self, numeral: Numeral, previous: Quantity | None, following: Numeral | None
    ) -> tuple[str, ...]:
        """Return the content words around `numeral`, up to the clauses of adjacent numbers."""
        text, lang, data, numerals = self.text, self.lang, self.data, self.lang.numerals
        start, end = max(0, numeral.start - _CONTEXT_CHARS), numeral.end + _CONTEXT_CHARS
        previous = previous if previous and previous.end >= start else None
        start = previous.end if previous else start
        *earlier, left = _SENTENCE_END.split(text[start : numeral.start + 1])
        inherited, has_own_clause = tuple[str, ...](), True
        if previous and not earlier:
            *earlier, left = data.clause_separator.split(left)
            inherited, has_own_clause = previous.about, bool(earlier)
        elif start and not earlier:
            left = left.partition(" ")[2]
        limit = min(end, following.start) if following else end
        right, *later = _SENTENCE_END.split(text[numeral.end : limit], 1)
        if not later and following and following.start <= end:
            right = data.clause_separator.split(right, 1)[0]
        elif not later and end < len(text):
            right = right.rpartition(" ")[0]
        inner = "" if numeral.unit in numerals.dimensions else text[numeral.start : numeral.end]
        tables = data.number_suffixes, numerals.number_words, numerals.scales, numerals.fractions
        words = [w for w in find_content_words(inner, lang) if not any(w in t for t in tables)]
        sides = find_content_words(right, lang), find_content_words(left[:-1], lang)[::-1]
        words += filter(None, chain.from_iterable(zip_longest(*sides)))
        if not (words and has_own_clause):  # "rose to 17 from 12"
            words += inherited
        kept = (w for w in dict.fromkeys(words) if w != numeral.unit and w not in data.bounds)
        return tuple(kept)[:_CONTEXT_WORDS]
