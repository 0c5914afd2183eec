"""Question parsing, and candidate answers of the expected type."""

import re
from bisect import bisect_left
from collections.abc import Iterable, Iterator
from functools import cache, lru_cache
from itertools import dropwhile
from typing import NamedTuple

from msgspec.structs import replace

from wped.detector.records import ORGANIZATION, PERSON, PLACE, Entity
from wped.errors import LimitError
from wped.lang.reporting import Reporting
from wped.novelty.analysis.report import AnalysedReport
from wped.novelty.limits import MAX_QUESTION_CHARS
from wped.novelty.quantities import Quantity, find_appositive_ages
from wped.novelty.quotes.subjects import strip_titles
from wped.novelty.words import find_content_words, lemmatise
from wped.text.datelines import skip_dateline
from wped.text.demonyms import has_demonym_suffix
from wped.text.tokens import get_phrase_regex

_STEM_LETTERS = 6
_BYSTANDER_FIT = 0.25
_CUE_CHARS = 16


class Candidate(NamedTuple):
    """A candidate answer. `key` is equal for equal answers; `fit` is 1 for an exact type match."""

    start: int
    end: int
    key: str
    fit: float


@lru_cache(maxsize=1 << 16)
def stem_word(word: str, lang: Reporting) -> str:
    """Return the stem that the lemma `word` shares with its derivations and synonyms."""
    data = lang.questions
    return data.stem_suffix.sub("", data.synonyms.get(word, word))[:_STEM_LETTERS] or word


def find_terms(text: str, lang: Reporting) -> set[str]:
    return {stem_word(word, lang) for word in find_content_words(text, lang)}


class Question(NamedTuple):
    """`names` are the capitalised `terms`. `counted` has the nouns after "how many"."""

    text: str
    answer_type: str
    dimensions: tuple[str, ...]
    terms: list[str]
    names: set[str]
    asks_role: bool
    numbers: set[str]
    counted: set[str]
    is_numeric: bool


def parse_question(text: str, lang: Reporting) -> Question:
    """Raise LimitError if `text` is too long. With no content word, `terms` is empty."""
    if len(text) > MAX_QUESTION_CHARS:
        raise LimitError(f"A question is over {MAX_QUESTION_CHARS} characters. Ask for one fact.")
    data, lower = lang.questions, " ".join(text.lower().split())
    words = find_content_words(text, lang)
    rule = next((rule for rule in data.rules if rule.pattern.search(lower)), None)
    answer_type = rule.answer_type if rule else "other"
    type_words = data.type_words | (data.age_words if answer_type == "age" else frozenset())
    words = [word for word in words if word not in type_words] or words
    terms = list(dict.fromkeys(stem_word(word, lang) for word in words))
    capitalised = " ".join(word for word in text.split()[1:] if not word.islower())
    counted = data.counted_phrase.search(lower)
    return Question(
        text,
        answer_type,
        rule.dimensions if rule else (),
        # An answer to "How many people died?" need not contain "people".
        [each for each in terms if each != stem_word(data.people_word, lang)] or terms,
        find_terms(capitalised, lang).intersection(terms),
        bool(data.role_question.match(lower)),
        set(re.findall(r"\d+", text)),
        set(find_content_words(data.auxiliary.split(counted[1])[0], lang) if counted else ()),
        answer_type in ("number", "measure", "duration", "age"),
    )


@cache
def _compile_name(lang: Reporting) -> re.Pattern[str]:
    # Without connectors, "Ann Lee of Ross College" is two candidates.
    return get_phrase_regex(replace(lang.language, connectors=frozenset()))


class CandidateFinder:
    """Finds the candidate answers in one report's sentences."""

    def __init__(self, report: AnalysedReport) -> None:
        self._lang, self._data, self._text = report.lang, report.lang.questions, report.body
        self._quantities = report.quantities
        self._entities_by_end = {m.end: e for e in report.detection.entities for m in e.mentions}

    def find_candidates(self, start: int, end: int, question: Question) -> Iterable[Candidate]:
        """Return the phrases of the expected type in `text[start:end]`."""
        start = min(skip_dateline(self._text, start, self._lang.language), end)
        if question.answer_type == "age":
            return self._find_ages(start, end, question)
        if question.is_numeric:
            return self._find_quantities(start, end, question)
        if question.answer_type in ("date", "time"):
            return self._find_times(start, end, question)
        return () if question.answer_type == "other" else self._find_names(start, end, question)

    def _get_quantities(self, *span: int) -> list[Quantity]:
        indexes = (bisect_left(self._quantities, offset, key=lambda q: q.start) for offset in span)
        return self._quantities[slice(*indexes)]

    def _find_quantities(self, start: int, end: int, question: Question) -> Iterator[Candidate]:
        for quantity in self._get_quantities(start, end):
            if f"{quantity.value:g}" not in question.numbers:
                key = "-".join(
                    f"{n:.15g}" for n in (quantity.value, quantity.high) if n is not None
                )
                key += (
                    f" {quantity.unit}" if quantity.unit in self._lang.numerals.dimensions else ""
                )
                fit = _score_quantity_type(quantity, question, self._lang)
                yield Candidate(quantity.start, quantity.end, key, fit)

    def _find_ages(self, start: int, end: int, question: Question) -> Iterator[Candidate]:
        """Yield the ages in a sentence, except one that follows another person's name."""
        text, data, lang = self._text, self._data, self._lang
        for age in find_appositive_ages(text[start:end], lang):
            if stem_word(age.about[0], lang) in question.terms:
                yield Candidate(start + age.start, start + age.end, f"{age.value:g}", 1)
        for quantity in self._get_quantities(start, end):
            before = text, max(start, quantity.start - _CUE_CHARS), quantity.start
            suffix = data.age_suffix.search(text, quantity.start, quantity.end + _CUE_CHARS)
            suffix = suffix if suffix and suffix.start() <= quantity.end else None
            is_age = data.age_prefix.search(*before) and quantity.unit in (None, data.age_unit)
            if suffix or is_age:
                unit = "" if quantity.unit in (None, data.age_unit) else f" {quantity.unit}"
                stop = max(quantity.end, suffix.end() if suffix else 0)
                yield Candidate(quantity.start, stop, f"{quantity.value:g}{unit}", 1)

    def _find_times(self, start: int, end: int, question: Question) -> Iterator[Candidate]:
        asks_date = question.answer_type == "date"
        quantity_starts = {quantity.start for quantity in self._get_quantities(start, end)}
        for time in self._data.time.finditer(self._text, start, end):
            key = re.sub(r"[:.]00|\W", "", time[0].lower())
            yield Candidate(*time.span(), key, 0.6 if asks_date else 1)
        for date in self._data.date.finditer(self._text, start, end) if asks_date else ():
            if date.start() not in quantity_starts and date[0] not in question.numbers:
                # Sorted, so that "Aug. 12" equals "12th of August".
                key = " ".join(sorted(self._data.date_part.findall(date[0].lower())))
                yield Candidate(*date.span(), key, 0.4 if date["vague"] else 1)

    def _find_names(self, start: int, end: int, question: Question) -> Iterator[Candidate]:
        lang, asks_person = self._lang, question.answer_type == "person"
        for match in _compile_name(lang).finditer(self._text, start, end):
            words = [*dropwhile(lambda w: _is_non_name_word(w, question, lang), match[0].split())]
            if not words or stem_word(lemmatise(words[-1], lang), lang) in question.terms:
                continue
            entity = self._entities_by_end.get(match.end())
            if entity is None and len(words) == 1 and match.start() == start:
                continue  # Capitalised only by position.
            name = strip_titles(" ".join(words), lang) if asks_person else " ".join(words)
            span = match.end() - len(name), match.end()
            fit = (
                1
                if question.answer_type == "name"
                else self._score_name(*span, entity, asks_person)
            )
            if asks_person and self._is_bystander(*span, question):
                fit *= _BYSTANDER_FIT
            # A person's key is the surname, so that a short form equals the full name.
            yield Candidate(*span, (words[-1] if asks_person else name).lower(), fit)

    def _is_bystander(self, start: int, end: int, question: Question) -> bool:
        """Return True for a name that only modifies a noun, or only reports the fact."""
        text, lang = self._text, self._lang
        if text.endswith(lang.possessive_suffixes, start, end) or self._data.modifier_end.match(
            text, end
        ):
            return True
        verb = lang.quotes.speech_verb.match(text, end + 1)
        asks_speaker = question.asks_role or lang.quotes.speech_verb.search(question.text)
        return bool(
            verb and not asks_speaker and find_terms(verb[0], lang).isdisjoint(question.terms)
        )

    def _score_name(self, start: int, end: int, entity: Entity | None, asks_person: bool) -> float:
        """Return the fit of a name as a person or, without `asks_person`, as a place."""
        text, name, lang = self._text, self._text[start:end], self._lang
        root_type = entity.types[0] if entity and entity.types else None
        before = text[max(0, start - 16) : start].removesuffix(f"{lang.quotes.article} ").split()
        has_place_cue = not self._data.place_prepositions.isdisjoint(before[-1:])
        has_place_cue |= bool(self._data.after_place.match(text, end, end + 8))
        if asks_person and root_type:
            return {PERSON: 1, ORGANIZATION: 0.3}.get(root_type, 0)
        if asks_person:
            return 0.2 if has_place_cue else 0.7 if " " in name else 0.4
        is_alias = entity and name not in entity.name + (entity.title or "")
        if not root_type or (is_alias and has_demonym_suffix(name, lang.language)):
            return 0.2 + 0.6 * has_place_cue
        return 0.7 * (root_type == PLACE) + 0.3 * has_place_cue


def _is_non_name_word(word: str, question: Question, lang: Reporting) -> bool:
    lower = word.lower().rstrip(".")
    if question.asks_role and stem_word(lemmatise(lower, lang), lang) in question.terms:
        return True
    lists = lang.stop_words, lang.months, lang.weekdays
    is_title = question.answer_type == "person" and lang.language.is_title(lower)
    return word not in lang.stop_word_names and (is_title or any(lower in words for words in lists))


def _score_quantity_type(quantity: Quantity, question: Question, lang: Reporting) -> float:
    dimension = lang.numerals.dimensions.get(quantity.unit or "")
    if question.dimensions:
        return dimension in question.dimensions
    if question.answer_type == "measure":
        return 1 if dimension and dimension != "duration" else 0.3
    counted_stems = {stem_word(word, lang) for word in question.counted}
    if quantity.unit and stem_word(quantity.unit, lang) in counted_stems:
        return 1
    if dimension or quantity.unit == "fraction":
        return 0
    people = lang.person_nouns
    if quantity.unit in people and (not question.counted or question.counted & people):
        return 1
    if quantity.unit is None:
        return 1 if any(stem_word(w, lang) in question.terms for w in quantity.about[:2]) else 0.6
    return 0.3 if question.counted else 0.6
