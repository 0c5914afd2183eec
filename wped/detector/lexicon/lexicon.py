"""Cached corpus statistics and language data for words and surface forms."""

from collections.abc import Sequence
from enum import Enum
from itertools import pairwise

from msgspec import Struct
from msgspec.structs import astuple

from wped.corpus.index import Entry, Index, Sense, Source, Usage
from wped.detector.cache import BoundedCache, cache_method
from wped.detector.records import ORGANIZATION, PERSON, PLACE
from wped.detector.thresholds import LEXICON
from wped.lang.language import load_language
from wped.text.demonyms import is_demonym
from wped.text.unicode import is_family_name_first

_USER, _ENDING = int(Source.USER), int(Source.ENDING)
_PAGE_NAME = int(Source.TITLE | Source.REDIRECT | Source.USER)


class Role(Enum):
    """A word's function in a capitalised phrase."""

    NAME = 0
    FUNCTION = 1
    CALENDAR = 2
    TITLE = 3
    CONNECTOR = 4
    PARTICLE = 5
    LEGAL_FORM = 6


NAME, FUNCTION, CALENDAR, TITLE, CONNECTOR, PARTICLE, LEGAL_FORM = Role
JOINING = (CONNECTOR, PARTICLE)


class Word(Struct, frozen=True, gc=False):
    role: Role
    lower_case_ratio: float  # of its uses inside sentences
    is_common: bool  # mostly written in lower case
    use_count: int
    is_given_name: bool
    is_surname: bool
    head_type: str | None  # the root type of the names that it heads: "River", "Bank"

    @property
    def is_often_lower(self) -> bool:
        return self.lower_case_ratio > LEXICON.often_lower_ratio

    @property
    def is_title(self) -> bool:
        return self.role is TITLE


class SurfaceForm(Struct, frozen=True, eq=False, gc=False):
    """A spelling, in the corpus or not. It hashes by identity, to be a cheap cache key.

    A cache may evict and rebuild it, so compare `text` and never the objects.
    """

    text: str
    words: tuple[str, ...]
    root_type: str | None  # of `top_entry`, else inferred from `words`
    is_common: bool
    is_given_name: bool
    senses: tuple[Sense, ...] = ()
    inferred_senses: tuple[Sense, ...] = ()  # unattested, such as a title that ends in `text`
    top_entry: Entry | None = None  # the most linked sense
    link_count: int = 0
    page_count: int = 0  # sampled pages that contain it
    linked_page_count: int = 0
    is_page_name: bool = False  # a title, a redirect or a gazetteer alias, not only an anchor
    is_in_gazetteer: bool = False
    is_frequent: bool = False  # linked often enough to be a whole name next to other words
    is_given_span: bool = False  # the caller or the span model asserts that it is a name

    @property
    def link_probability(self) -> float:
        """Smoothed towards 0.5."""
        return (self.linked_page_count + 0.5) / (self.page_count + 1)


def is_code(word: str) -> bool:
    """Return True for an all-caps word that is not a Roman numeral: "A350", "USA"."""
    return word.isupper() and bool(word.strip("IVX."))


class Lexicon:
    """Look up `words[spelling]`, `forms[text]` and `entries[entry_id]`."""

    def __init__(self, index: Index) -> None:
        self.index = index
        self.language = language = load_language(index.manifest.language)
        scaled_links = index.manifest.counts.links // LEXICON.corpus_links_per_frequent_link
        self.frequent_links = max(scaled_links, LEXICON.min_frequent_links)
        self.very_frequent_links = self.frequent_links * LEXICON.very_frequent_factor
        self.words = cache_method(self._load_word)
        self.forms = cache_method(self._load_form)
        self.entries = BoundedCache(index.get_entry)
        self.connectors = language.connectors | {"&"}
        self._contractions = tuple(language.contraction_suffixes)
        self._plural_suffixes = tuple(language.plural_suffixes)
        self._roles = {
            **dict.fromkeys(language.titles, TITLE),
            **dict.fromkeys(language.calendar_words, CALENDAR),
            **dict.fromkeys(language.legal_forms, LEGAL_FORM),
            **dict.fromkeys(language.particles, PARTICLE),
            **dict.fromkeys(self.connectors, CONNECTOR),
        }
        self._head_types = {
            **dict.fromkeys(language.organization_words, ORGANIZATION),
            **dict.fromkeys(language.place_words, PLACE),
        }

    def _load_word(self, spelling: str) -> Word:
        index, bare = self.index, spelling.removesuffix(".")
        lower = self.language.lower(bare)
        uses, given_name, surname, place, organization, other = index.get_word_counts(bare)
        is_acronym = spelling.isupper() and len(spelling) > 1
        role = self._roles.get(bare) or self._roles.get(spelling)
        if role is None:
            is_function = lower in self.language.function_words
            is_function = is_function or lower.endswith(self._contractions)
            role = FUNCTION if is_function and not is_acronym else NAME
        head_type, ratio = self._head_types.get(bare), 0.0
        if lower_uses := index.count_uses(lower):
            if not head_type and max(place, organization) > surname + LEXICON.head_word_margin:
                head_type = PLACE if place > organization else ORGANIZATION
            if not is_acronym:
                ratio = lower_uses / (lower_uses + uses + 0.5)
        min_count = LEXICON.min_common_given_name_count if ratio > LEXICON.very_common_ratio else 1
        is_given_name = 2 * given_name > other and given_name >= min_count
        is_surname = LEXICON.organizations_per_surname * surname > organization
        is_common = ratio > LEXICON.common_ratio
        return Word(role, ratio, is_common, uses, is_given_name, is_surname, head_type)

    def _load_form(self, text: str) -> SurfaceForm:
        return self.build_form(text, *self._get_usage(text))

    def _get_usage(self, text: str) -> Usage:
        """Drop the country from a plural demonym's senses: "Americans" is not a place."""
        usage = senses, page_count, linked_count = self.index.get_usage(text, LEXICON.max_senses)
        if not senses or " " in text or not text.endswith(self._plural_suffixes):
            return usage
        singular = self.language.strip_plural(text)
        places = [
            sense.entry
            for sense in self.index.get_usage(singular, 2)[0]
            if (entry := self.entries[sense.entry]).types[:1] == (PLACE,)
            and not entry.name.startswith(singular)
        ]
        return [sense for sense in senses if sense.entry not in places], page_count, linked_count

    def build_form(
        self, text: str, senses: Sequence[Sense], page_count: int = 0, linked_page_count: int = 0
    ) -> SurfaceForm:
        """Return an uncached surface form with the given senses and counts."""
        attested, inferred = [], []
        top_id, top_links, links, sources = 0, -1, 0, 0
        for sense in senses:
            if sense.sources == _ENDING and not sense.links:
                inferred.append(sense)
                continue
            attested.append(sense)
            if sense.links > top_links and not sources & _USER:
                top_id, top_links = sense.entry, sense.links
            links += sense.links
            sources |= sense.sources
        top_entry = self.entries[top_id] if attested else None
        root_type = top_entry.types[0] if top_entry and top_entry.types else None
        words, is_common, is_given_name = tuple(text.split(" ")), False, False
        if len(words) == 1:
            word = self.words[text]
            is_common, is_given_name = word.is_common, word.is_given_name
        elif root_type is None:
            root_type = self._infer_root_type(words)
        if not senses:
            return SurfaceForm(text, words, root_type, is_common, is_given_name)
        return SurfaceForm(
            text, words, root_type, is_common, is_given_name, tuple(attested), tuple(inferred),
            top_entry, links, page_count, linked_page_count, sources & _PAGE_NAME > 0,
            sources & _USER > 0, links >= self.frequent_links,
        )  # fmt: skip

    def _infer_root_type(self, spellings: Sequence[str]) -> str | None:
        first, last = self.words[spellings[0]], self.words[spellings[-1]]
        if last.role is LEGAL_FORM:
            return ORGANIZATION
        for spelling, following in pairwise(spellings) if len(spellings) > 2 else ():
            if following in self.language.connectors:
                return self.words[spelling].head_type
        is_personal = first.is_given_name or spellings[0][1:] == "."
        if last.head_type and not (is_personal and last.is_surname and len(spellings) == 2):
            return last.head_type
        if is_family_name_first(spellings):
            return PERSON
        surname = spellings[-1]
        if "-" in surname and surname.partition("-")[0] in self.language.particles:
            is_personal = not first.is_common
        is_noun = len(spellings) > 2 and last.is_common and not last.is_surname
        is_surname = not (surname.islower() or is_code(surname) or is_noun)
        if is_personal and len(spellings) < 5 and is_surname and "&" not in spellings:
            return PERSON
        return first.head_type if spellings[0] in self.language.place_words else None

    def is_stored_name(self, text: str) -> bool:
        """Return True if the index has `text`. Unlike `forms`, this builds nothing for a miss."""
        return bool(self.index.get_usage(text, 1)[0])

    def count_links(self, text: str) -> int:
        """Return the `link_count` of `text`, without loading its entry and its words."""
        return sum([sense.links for sense in self._get_usage(text)[0]])

    def is_plural(self, word: str) -> bool:
        return word.endswith(self._plural_suffixes)

    def classify_hyphen(self, head: str, tail: str) -> bool | None:
        """Return whether a hyphen at a line end is inside one word: see `HyphenClassifier`."""
        if self.forms[f"{head}-{tail}"].link_count > self.forms[head + tail].link_count:
            return False
        if self._is_known_word(head + tail):
            return True
        is_pair = self._is_known_word(head) and self._is_known_word(tail)
        return False if is_pair or tail in self.language.compound_suffixes else None

    def _is_known_word(self, word: str) -> bool:
        spellings = (word, word.title(), word.lower()) if word.isupper() else (word,)
        return any(self.index.count_uses(each) or self.forms[each].senses for each in spellings)

    def is_rare_word(self, text: str) -> bool:
        """Return True if `text` may be part of a personal name, and is no name by itself."""
        word = self.words[text]
        if word.role is not NAME or word.head_type or " " in text or is_code(text):
            return False
        return word.is_given_name or not (word.is_common or self.is_standalone_name(text))

    def is_standalone_name(self, text: str) -> bool:
        """Return True if `text` is frequent enough to be a whole name next to other capitals."""
        if " " in text:
            return self.forms[text].is_frequent
        word = self.words[text]
        if word.is_common or len(text) < 2 or (not word.use_count and text.isalpha()):
            return False
        is_personal = word.is_given_name or word.is_surname
        min_links = self.very_frequent_links if is_personal else self.frequent_links
        return self.forms[text].link_count >= min_links

    def is_job_title(self, form: SurfaceForm) -> bool:
        """Return True for "Prime Minister", but not for "Court of Justice"."""
        last = self.words[form.words[-1]]
        if last.role is not TITLE or form.is_in_gazetteer or form.root_type == PERSON:
            return False
        words = [self.words[spelling] for spelling in form.words]
        if len(words) > 1 and (
            (form.top_entry and form.top_entry.types[:1] == (ORGANIZATION,))
            or (words[-2].role is CONNECTOR and words[0].role is NAME)
        ):
            return False
        return all(word.role is not NAME or word.is_common for word in words)

    def is_demonym(self, text: str) -> bool:
        """Return True if `text` is linked to its language, or to a place with another name."""
        form, language = self.forms[text], self.language
        titles = (self.entries[sense.entry].title for sense in form.senses[:2])
        if any(language.is_language_page(text, title) for title in titles):
            return True
        place = form.top_entry if form.root_type == PLACE else None
        return place is not None and is_demonym(text, place.name, language)

    def may_have_type(self, entry_id: int, root_type: str) -> bool:
        """Return True if an entry fits the type hint of "Mr. Houston" or "Sun Co"."""
        entry = self.entries[entry_id]
        if entry.types:
            return entry.types[0] == root_type
        is_town = root_type == ORGANIZATION and ", " in entry.name
        if root_type != PERSON and not entry.is_concept and not is_town:
            return True
        return " " in entry.name and self._infer_root_type(entry.name.split(" ")) == root_type

    def to_title_case(self, text: str) -> str:
        """Return "Bank of England" or "Rio de Janeiro" for those words in any case."""
        return " ".join(
            word if index and self._roles.get(word) in JOINING else self.language.capitalise(word)
            for index, word in enumerate(self.language.lower(text).split(" "))
        )

    def lookup_case_insensitive(self, text: str) -> SurfaceForm:
        """Return a surface form with the senses of `text` in every letter case."""
        language, limit = self.language, LEXICON.max_senses
        spellings = [text, language.capitalise(text), self.to_title_case(text)]
        spellings += [language.lower(text), language.upper(text)]
        usages = {spelling: self._get_usage(spelling) for spelling in dict.fromkeys(spellings)}
        merged: dict[int, Sense] = {}
        for spelling, (senses, _, _) in usages.items():
            for entry, links, sources, _ in map(astuple, senses):
                # The writer's case is usually intended, so other spellings count for a quarter.
                links = links if spelling == text else -(-links // 4)
                earlier = merged.get(entry) or Sense(entry, 0, 0)
                merged[entry] = Sense(entry, earlier.links + links, earlier.sources | sources)
        ranked = sorted(merged.values(), key=lambda s: (not s.sources & _USER, -s.links))
        inferred = [sense for sense in ranked[limit:] if sense.sources == _ENDING]
        return self.build_form(text, ranked[:limit] + inferred, *usages[text][1:])
