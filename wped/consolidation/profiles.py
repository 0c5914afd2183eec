"""What matching needs to know about an entity, derived from its names and its link."""

from collections.abc import Iterable
from functools import lru_cache, partial

from msgspec import Struct

from wped.corpus.index import Index, WordCounts
from wped.detector.records import ORGANIZATION, PERSON, PLACE
from wped.detector.state import EntityRecord
from wped.lang.language import load_language
from wped.text.names import (
    ParsedName,
    generate_acronyms,
    make_name_key,
    parse_name,
    parse_page_title,
)
from wped.text.normalization import normalize_name

_NAME_CACHE_SIZE = 50_000


class Profile(Struct, frozen=True, gc=False):
    """`name` is the longest name in the texts; `forms` are all of them, and the page's."""

    record: EntityRecord
    root_type: str | None
    name: ParsedName
    page_name: ParsedName | None
    forms: tuple[ParsedName, ...]
    acronyms: frozenset[str]

    @property
    def index_terms(self) -> list[str]:
        """The strings under which the registry indexes the entity and looks up candidates."""
        terms = [term for f in self.forms for term in (f.key, f.words[-1], f.words[0])]
        return list(dict.fromkeys(map(make_name_key, [*terms, *sorted(self.acronyms)])))


class ProfileBuilder:
    """Builds profiles with one corpus's language and word statistics."""

    def __init__(self, index: Index) -> None:
        self._index = index
        self.count_uses = index.count_uses
        self.language = load_language(index.manifest.language)
        self._parse_name = lru_cache(_NAME_CACHE_SIZE)(partial(parse_name, language=self.language))

    def sort_names(self, names: Iterable[str]) -> list[str]:
        """Return the distinct `names`, longest first."""
        return sorted(dict.fromkeys(names), key=lambda n: _measure(self._parse_name(n)))

    def build_profile(self, record: EntityRecord) -> Profile:
        identity = record.identities[-1]
        root_type = identity.types[0] if identity.types else None
        is_personal = root_type in (PERSON, None)
        forms = [
            self._parse_name(normalize_name(name), is_personal=is_personal)
            for name in record.names or [identity.name]
        ]
        name, page_name = min(forms, key=_measure), None
        if root_type is None and any(form.legal_form for form in forms):
            root_type = ORGANIZATION
        if identity.title:
            forms.append(page_name := parse_page_title(identity.title, self.language, is_personal))
        acronyms = {acronym for form in forms for acronym in _list_acronyms(form)}
        return Profile(record, root_type, name, page_name, tuple(forms), frozenset(acronyms))

    def compute_lowercase_share(self, word: str) -> float:
        """Return the share of the corpus's mid-sentence uses of `word` that are in lower case."""
        lowercase_count = self.count_uses(self.language.lower(word))
        return lowercase_count / (lowercase_count + self.count_uses(word) + 0.5)

    def may_be_given_name(self, word: str) -> bool:
        """Return False if `word` mostly begins other titles than people's: "African"."""
        counts = WordCounts(*self._index.get_word_counts(word))
        return 2 * counts.given_name >= counts.opens_other

    def is_known_given_name(self, word: str) -> bool:
        """Return True if the language's data or the corpus's titles show `word` as a given name."""
        if word in self.language.mens_names or word in self.language.womens_names:
            return True
        counts = WordCounts(*self._index.get_word_counts(word))
        return counts.given_name > 0 and self.may_be_given_name(word)

    def is_place_name(self, word: str) -> bool:
        """Return True if `word` is mostly linked to a place and is rarely a surname."""
        senses = self._index.get_usage(word, 1)[0]
        if not senses or self._index.get_entry(senses[0].entry).types[:1] != (PLACE,):
            return False
        return senses[0].links > WordCounts(*self._index.get_word_counts(word)).surname

    def find_most_linked_id(self, name: str, min_prior: float = 0.0) -> str | None:
        """Return the id of the page that has at least `min_prior` of the links from `name`."""
        senses = self._index.get_usage(normalize_name(name), 20)[0]
        best = max(senses, key=lambda sense: sense.links, default=None)
        if best is None or best.links < max(1, min_prior * sum(s.links for s in senses)):
            return None
        return self._index.get_entry(best.entry).id


def _measure(name: ParsedName) -> tuple[int, int, bool]:
    return -len(name.words), -len(name.key), not name.legal_form


def _list_acronyms(name: ParsedName) -> list[str]:
    # A legal form adds its initial only to a multi-word name: "Pine Co" is not "PC".
    if len(name.words) == 1 or not name.legal_form:
        return generate_acronyms(name.words)
    return generate_acronyms(name.words) + generate_acronyms((*name.words, name.legal_form))
