"""The index of capitalised phrases.

The detector can miss a name in one report, or link it differently in the next. A name whose words
have occurred in one phrase is therefore not new, even if the consolidator says so.
"""

import re
import unicodedata
from collections.abc import Iterator, Sequence
from functools import lru_cache
from itertools import takewhile

from msgspec import Struct

from wped.detector.records import ORGANIZATION, PERSON, PLACE, TEAM, Entity
from wped.lang.reporting import Reporting
from wped.novelty.analysis.actors import get_root_type
from wped.novelty.history.index import ItemIndex, LayeredDict
from wped.novelty.quotes.subjects import strip_titles
from wped.text.names import compute_initials
from wped.text.normalization import normalize_name
from wped.text.tokens import get_phrase_regex

_MAX_PHRASES_PER_WORD = 12
# Initials often collide, so only the most recent ones are kept.
_MAX_ACRONYMS = 200
_ACRONYM_LENGTHS = range(3, 7)
_MAX_MODIFIER_CHARS = 60
_MODIFIERS = re.compile(r"\b(?:[^\W\d_]+ ){1,3}\Z")
_WORD = re.compile(r"\w+")
_ACRONYM_PERIOD = re.compile(r"(?<=\b[A-Z])\.(?=[A-Z]\b)")


class NameItem(Struct, frozen=True, array_like=True, omit_defaults=True, gc=False):
    """A phrase and the root type of its entity. Only `find_match` reads `is_linked`."""

    text: str
    root_type: str | None
    is_linked: bool = False


def build_name_item(text: str, entity: Entity) -> NameItem:
    return NameItem(text, get_root_type(entity), entity.title is not None)


def find_name_items(text: str, entities: Sequence[Entity], lang: Reporting) -> Iterator[NameItem]:
    """Yield each distinct capitalised phrase of `text`, typed as a person, organisation or None.

    The text beside an organisation is a separate phrase: "Oslo" in "Oslo and the Bank of Quelm".
    """
    phrase_regex, strip_possessive = get_phrase_regex(lang.language), lang.language.strip_possessive
    people = (entity for entity in entities if get_root_type(entity) == PERSON)
    surnames = {name.rpartition(" ")[2] for entity in people for name in entity.instances}
    # Teams are excluded, because a team's city is often an alias of the team.
    organizations = {
        name
        for entity in entities
        if get_root_type(entity) == ORGANIZATION and TEAM not in entity.types
        for name in entity.instances
    }

    def remove_organizations(phrase: str) -> list[str]:
        words = phrase.split(" ")
        for size in range(len(words) if organizations else 0, 1, -1):
            for start in range(len(words) - size + 1):
                if strip_possessive(" ".join(words[start : start + size])) in organizations:
                    sides = " ".join(words[:start]), " ".join(words[start + size :])
                    rest = (part for side in sides for part in phrase_regex.findall(side))
                    return [part for each in rest for part in remove_organizations(each)]
        return [phrase]

    for phrase in dict.fromkeys(phrase_regex.findall(unicodedata.normalize("NFC", text))):
        if (parts := remove_organizations(phrase)) != [phrase]:
            yield NameItem(phrase, ORGANIZATION)
        for part in parts:
            is_person = strip_possessive(part.rpartition(" ")[2]) in surnames
            yield NameItem(part, PERSON if is_person else None)
            # "Ohio Governor Ann Lee" also introduces the state.
            office = part.removesuffix(strip_titles(part, lang)).strip()
            if is_person and " " in office:
                yield NameItem(office, None)
    yield from _find_lowercase_names(text, lang)
    # "Obama administration", linked to "Presidency of Barack Obama", introduces the person.
    for entity in entities:
        eponym = lang.names.title_eponym.search(entity.title or "")
        if eponym and any(name.partition(" ")[0] == eponym[2] for name in entity.instances):
            yield NameItem(eponym[1], PERSON)


def _find_lowercase_names(text: str, lang: Reporting) -> Iterator[NameItem]:
    """Yield "Senate intelligence committee", which another outlet capitalises."""
    for head in lang.names.lowercase_head.finditer(text):
        before = _MODIFIERS.search(text, max(0, head.start() - _MAX_MODIFIER_CHARS), head.start())
        words = reversed(before[0].split() if before else ())
        modifiers = list(takewhile(lambda word: word.lower() not in lang.stop_words, words))
        if modifiers:
            yield NameItem(" ".join([*reversed(modifiers), head[0]]), ORGANIZATION)


@lru_cache(maxsize=1 << 14)
def _normalise_name(phrase: str, lang: Reporting) -> frozenset[str]:
    """Return the words of `phrase`, without the suffixes that spellings differ in."""
    data = lang.names
    words = _WORD.findall(_ACRONYM_PERIOD.sub("", normalize_name(phrase)).lower())
    words[:-1] = [data.given_names.get(word, word) for word in words[:-1]]
    expanded = (data.abbreviations.get(w, w) for w in words if w not in data.ignored_words)
    return frozenset(
        word if len(word) < 4 or word in data.generic_words else data.variable_suffix.sub("", word)
        for word in expanded
    )


class NameIndex(ItemIndex[NameItem]):
    """An inverted index of phrases by word, and lists of recent acronyms and initials."""

    def __init__(self, lang: Reporting) -> None:
        self._lang = lang
        self._exact = LayeredDict[tuple[frozenset[str], str | None], NameItem | None](None)
        self._postings = LayeredDict[str, tuple[tuple[frozenset[str], NameItem], ...]](())
        self._acronyms: tuple[tuple[str, NameItem], ...] = ()
        self._initials: tuple[tuple[str, NameItem], ...] = ()

    def __contains__(self, item: NameItem) -> bool:
        return self._exact[_normalise_name(item.text, self._lang), item.root_type] is not None

    def add_item(self, item: NameItem) -> None:
        if item in self:
            return
        words = _normalise_name(item.text, self._lang)
        self._exact[words, item.root_type] = item
        for word in words:
            self._postings[word] = (*self._postings[word], (words, item))[-_MAX_PHRASES_PER_WORD:]
        name = self._lang.names.leading_article.sub("", item.text)
        initials = compute_initials(name.split())
        if name.isalpha() and name.isupper() and len(name) in _ACRONYM_LENGTHS:
            self._acronyms = (*self._acronyms, (name, item))[-_MAX_ACRONYMS:]
        elif item.root_type != PERSON and len(initials) in _ACRONYM_LENGTHS:
            self._initials = (*self._initials, (initials, item))[-_MAX_ACRONYMS:]

    def find_match(self, item: NameItem) -> NameItem | None:
        """Return a phrase of a compatible type that contains or abbreviates the name."""
        return next(self._find_matches(item), None)

    def _find_matches(self, item: NameItem) -> Iterator[NameItem]:
        lang, root_type = self._lang, item.root_type
        words = _normalise_name(item.text if root_type else strip_titles(item.text, lang), lang)
        if not item.is_linked and root_type != PERSON:
            words = words - lang.names.generic_words or words
        yield from filter(None, (self._exact[words, t] for t in (None, PERSON, ORGANIZATION)))
        # The type of one unlinked word is only a prediction.
        if root_type != PERSON or not (item.is_linked or " " in item.text):
            yield from self._find_abbreviations(item.text)
        if root_type in (PERSON, None) or (root_type != PLACE and not item.is_linked):
            yield from self._find_contained_people(item.text)
        if root_type == PERSON:
            yield from self._find_bare_surnames(item.text)
        if root_type in (PERSON, None):
            # A middle initial can be added but not changed: George H. Bush, George W. Bush.
            full_words = frozenset(word for word in words if len(word) > 1)
            for phrase, match in self._find_supersets(full_words):
                if words <= phrase or (len(full_words) > 1 and min(map(len, phrase)) > 1):
                    yield match
        else:
            # "Michael Jordan" does not introduce the country, nor "New York Times" the city.
            excluded = (PERSON, ORGANIZATION) if root_type == PLACE else (PERSON,)
            yield from (m for _, m in self._find_supersets(words) if m.root_type not in excluded)

    def _find_contained_people(self, name: str) -> Iterator[NameItem]:
        """Yield "Ann Lee" for that name with a prefix or a middle name: "Ann Marie Lee"."""
        *others, surname = name.split()
        for given_name in (others[0], others[-1]) if len(others) > 1 else ():
            words = _normalise_name(f"{given_name} {surname}", self._lang)
            if len(words) == 2 and (match := self._exact[words, PERSON]):
                yield match

    def _find_bare_surnames(self, name: str) -> list[NameItem]:
        """Return "Mayor Lee" for "Ann Lee", unless the index has a Lee with a first name."""
        lang = self._lang
        surname = _normalise_name(name.rpartition(" ")[2], lang)
        people = [match for _, match in self._find_supersets(surname) if match.root_type == PERSON]
        names = (_normalise_name(strip_titles(match.text, lang), lang) for match in people)
        return people if all(words == surname for words in names) else []

    def _find_supersets(self, words: frozenset[str]) -> Iterator[tuple[frozenset[str], NameItem]]:
        return (entry for word in words for entry in self._postings[word] if words <= entry[0])

    def _find_abbreviations(self, name: str) -> Iterator[NameItem]:
        """Yield the phrases that `name` abbreviates, and the acronyms that abbreviate `name`."""
        if name.isupper():
            for letters, match in self._initials if len(name) in _ACRONYM_LENGTHS else ():
                if letters.startswith(name) or letters.endswith(name):
                    yield match
            return
        if len(name) > 3:  # "Nafta"
            yield from (match for letters, match in self._initials if letters == name.upper())
        if len(initials := compute_initials(name.split())) in _ACRONYM_LENGTHS:
            yield from (m for letters, m in self._acronyms if initials in (letters, letters[:-1]))
