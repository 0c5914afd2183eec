"""The typed language data of Tell Me More, from `data/<code>/reporting*.toml`.

The data files document the fields. A language inherits each English key that it does not define,
except the stop words, the lemmas and `has_grammar`.
"""

import re
import tomllib
from collections.abc import Iterable
from functools import cache
from typing import Any

import msgspec
lazy from stop_words import safe_get_stop_words

from wped.lang.fields import DataTable, Pattern, WordMap, WordSet
from wped.lang.language import Language, load_language
from wped.lang.loader import DATA_DIRECTORY
from wped.lang.reporting_tables import ActorData, NameData, QuestionData, QuoteData


class FilterData(DataTable, frozen=True):
    news_words: WordSet
    sales_phrase: Pattern
    roundup_heading: Pattern
    sales_hints: tuple[str, ...]


class NumeralData(DataTable, frozen=True):
    next_word: Pattern
    vague_number: Pattern
    determiner: Pattern
    added_fraction: Pattern
    after_separate_fraction: Pattern
    before_added_half: Pattern
    of_a: Pattern
    sign: Pattern
    unit: Pattern
    first_words: WordSet
    period_fractions: WordSet
    partitives: tuple[str, ...]
    before_period: tuple[str, ...]
    non_units: WordSet
    attached_units: WordSet
    degree_unit: str
    degree_letters: dict[str, str]
    number_words: dict[str, float]
    scales: dict[str, float]
    fractions: dict[str, int]
    currencies: dict[str, str]  # by sign
    units: dict[str, str]  # by lowercase form
    dimensions: dict[str, str]  # by unit


class AmbiguousCurrency(DataTable, frozen=True):
    form: Pattern
    other_unit: str
    cue: Pattern


class QuantityData(DataTable, frozen=True):
    labels: WordSet
    counting_verbs: WordSet
    irregular_plurals: WordSet
    counted_nouns: WordSet
    casualty_words: WordSet
    before_pronoun_one: WordSet
    after_pronoun_one: WordSet
    before_year: WordSet
    street_words: WordSet
    vote_words: WordSet
    bound: Pattern
    before_noun: Pattern
    range_separator: Pattern
    ratio_separator: Pattern
    before_change: Pattern
    before_range: Pattern
    before_difference: Pattern
    range_hint: Pattern
    code: Pattern
    clause_separator: Pattern
    number_suffixes: WordSet
    change_separators: WordSet
    partitives: WordSet
    age_suffix: Pattern
    idiom: Pattern
    below_zero: Pattern
    appositive_age: Pattern
    ambiguous_currency: AmbiguousCurrency
    unit_aliases: WordMap
    attributive_plurals: WordSet
    clock_words: WordSet
    before_counting_one: WordSet
    before_pronoun_number: WordSet
    plural_verbs: WordSet
    label_abbreviations: WordSet
    bounds: dict[str, str]  # by form


class SubjectData(DataTable, frozen=True):
    casualty_statuses: WordMap
    casualty_units: WordMap
    person_nouns: WordSet
    group_nouns: WordSet
    generic_words: WordSet
    time_reference: Pattern
    clause_end: Pattern
    death_toll: Pattern
    vague_number: Pattern
    cumulative_statuses: WordSet
    before_confirmed_count: Pattern
    before_age: Pattern
    after_age: Pattern
    before_part: Pattern
    part_marker: Pattern
    before_location: Pattern
    personal_pronoun: Pattern
    conversions: dict[str, tuple[str, float]]  # by unit: its base unit, and its size in that
    unit_offsets: dict[str, float]


class Reporting(DataTable, frozen=True):
    code: str
    language: Language
    has_grammar: bool  # the number words and noun rules are this language's own
    lowercase_lemmas: bool  # False where a capital marks a noun
    stop_words: WordSet
    months: WordSet
    weekdays: WordSet
    person_nouns: WordSet
    irregular_lemmas: WordMap
    anaphoric_opening: Pattern
    stop_word_names: WordSet
    participle_suffixes: tuple[str, ...]
    plural_suffixes: tuple[str, ...]
    possessive_suffixes: tuple[str, ...]
    gerund_suffixes: tuple[str, ...]
    adverb_suffixes: tuple[str, ...]
    actors: ActorData
    names: NameData
    filters: FilterData
    numerals: NumeralData
    quantities: QuantityData
    subjects: SubjectData
    quotes: QuoteData
    questions: QuestionData


def build_trie_pattern(forms: Iterable[str]) -> str:
    """Return a regex for any of `forms`, longest first, grouped by initial to fail quickly."""
    tails: dict[str, list[str]] = {}
    for form in sorted(forms, key=lambda form: (-len(form), form)):
        tails.setdefault(form[0], []).append(re.escape(form[1:]).replace(r"\ ", r"[\s-]"))
    return "(?:" + "|".join(f"{re.escape(c)}(?:{'|'.join(t)})" for c, t in tails.items()) + ")"


def _read_tables(code: str) -> dict[str, Any]:
    paths = sorted((DATA_DIRECTORY / code).glob("reporting*.toml")) if code.isalpha() else []
    return {k: v for path in paths for k, v in tomllib.loads(path.read_text("utf-8")).items()}


def _invert(groups: dict[str, Any]) -> dict[str, str]:
    return {form: name for name, forms in groups.items() for form in forms}


@cache
def load_reporting(code: str) -> Reporting:
    """Return the data for a wiki's language code."""
    language, data = load_language(code), _read_tables("en")
    if language.code != "en":
        stop_words = " ".join([*safe_get_stop_words(language.code), *language.function_words])
        data |= {"stop_words": stop_words, "irregular_lemmas": {}}
        data |= {"has_grammar": False, "lowercase_lemmas": False}
        for key, value in _read_tables(language.code).items():
            data[key] = data[key] | value if isinstance(value, dict) else value
    numerals, quantities = data["numerals"], data["quantities"]
    unit_forms = numerals.pop("unit_forms")
    units = {name: [name, *forms] for group in unit_forms.values() for name, forms in group.items()}
    numerals["units"] = {form.lower(): name for form, name in _invert(units).items()}
    numerals["currencies"] = _invert(numerals.pop("currency_signs"))
    numerals["dimensions"] = _invert({"money": numerals["currencies"].values()}) | _invert(
        unit_forms
    )
    quantities["bounds"] = _invert(quantities.pop("bound_forms"))
    data["subjects"]["conversions"] = {
        unit: (base_unit, size)
        for base_unit, sizes in data["subjects"]["conversions"].items()
        for unit, size in sizes.items()
    }
    word_lists = {
        "lowercase_month": data["months"].split(),
        "lowercase_weekday": data["weekdays"].split(),
        "month": data["months"].title().split(),
        "weekday": data["weekdays"].title().split(),
        "currency": numerals["currencies"],
        "unit": numerals["units"],
        "bound": quantities["bounds"],
        "speech_verb": data["quotes"]["speech_verbs"].split(),
    }

    def decode(field_type: Any, value: Any) -> Any:
        if field_type is WordSet:
            return WordSet(value.split())
        if field_type is WordMap:
            return WordMap(_invert({name: words.split() for name, words in value.items()}))
        pattern = "".join(value)
        return re.compile(
            re.sub(r"(?<!P)<(\w+)>", lambda m: build_trie_pattern(word_lists[m[1]]), pattern)
        )

    data |= {"code": language.code, "language": language}
    return msgspec.convert(data, Reporting, dec_hook=decode)
