"""The word lists and spelling conventions of a language, from `data/<code>/language.toml`."""

from functools import cache

from msgspec import Struct, field
from msgspec.structs import replace

from wped.lang.loader import NO_MATCH, Words, load_language_data, normalize_language_code


class Language(Struct, frozen=True, kw_only=True, eq=False, forbid_unknown_fields=True):
    """Words have no final full stop. Instances hash by identity, so they are cheap cache keys."""

    code: str = ""

    # Personal names
    titles: Words = frozenset()  # precede a person's name and are not part of it
    title_modifiers: Words = frozenset()  # titles that need another: "Former Ohio Governor"
    leaders_titles: Words = frozenset()  # identify one holder of a surname, unlike "Judge"
    plural_titles: Words = frozenset()  # titles only before a name: "the Senators" may be a team
    ambiguous_titles: Words = frozenset()  # titles only before a person's name: "PC", "Hon"
    role_nouns: Words = frozenset()  # lower case; act as titles, but may be part of a name
    womens_titles: Words = frozenset()
    mens_titles: Words = frozenset()
    womens_names: Words = frozenset()  # given names that imply a gender
    mens_names: Words = frozenset()
    womens_kinship_nouns: Words = frozenset()
    mens_kinship_nouns: Words = frozenset()
    womens_pronouns: Words = frozenset()
    mens_pronouns: Words = frozenset()
    particles: Words = frozenset()  # always inside a name: "Ursula von der Leyen"
    generations: Words = frozenset()
    calendar_names: Words = frozenset()  # calendar words that are also personal names
    post_nominals: Words = frozenset()  # follow a person's name and are not part of it
    party_letters: Words = frozenset()  # joined to a politician's region: "R-Texas"

    # Places and organisations
    compass_points: Words = frozenset()  # abbreviated before a place: "N. Korea"
    locatives: Words = frozenset()  # prepositions that imply a place
    address_labels: Words = frozenset()  # lower case; the fields of a form that hold a place
    place_words: Words = frozenset()
    organization_words: Words = frozenset()
    legal_forms: Words = frozenset()
    spelled_legal_forms: Words = frozenset()
    holding_words: Words = frozenset()  # lower case; optional before a legal form: "Group"
    company_suffixes: tuple[str, ...] = ()  # equivalent spellings of "& Co."
    national_team_words: Words = frozenset()  # follow the country in a team's title
    language_suffixes: Words = frozenset()  # end the title of a language's page
    linguistic_words: Words = frozenset()  # next to "Greek", they select the language

    # Grammar
    function_words: Words = frozenset()  # lower case; never a name on their own
    calendar_words: Words = frozenset()
    date_words: Words = frozenset()  # lower case; before a month, they make it a date
    connectors: Words = frozenset()  # may occur inside a name: "Bank of England"
    conjunctions: Words = frozenset()
    disjunctions: Words = frozenset()
    pronouns: Words = frozenset()
    articles: Words = frozenset()
    determiners: Words = frozenset()  # mark a common noun where `nouns_capitalised`
    elisions: Words = frozenset()  # precede an apostrophe: "l'Italie"
    abbreviations: Words = frozenset()  # keep their full stop inside a name
    sentence_abbreviations: Words = frozenset()  # lower case; their full stop ends no sentence
    inflection_suffixes: Words = frozenset()  # "Merkels"
    compound_suffixes: Words = frozenset()  # follow a name and a hyphen: "Oslo-based"
    ordinal_suffixes: Words = frozenset()
    possessive_suffixes: Words = frozenset()
    contraction_suffixes: Words = frozenset()
    non_noun_suffixes: Words = frozenset()
    plural_suffixes: dict[str, str] = field(default_factory=dict)  # to singular; regular first

    # Spelling
    transliterations: dict[str, str] = field(default_factory=dict)  # "Zuerich" for "Zürich"
    nouns_capitalised: bool = False
    dotless_i: bool = False
    drops_accents: bool = False  # writers often omit a name's accents
    has_decimal_point: bool = False  # 1,200.5 rather than 1.200,5

    # Regular expressions with no capturing group
    adjective_pattern: str = NO_MATCH  # may occur between a determiner and its noun
    past_tense_pattern: str = NO_MATCH
    speech_pattern: str = NO_MATCH  # follows a speaker's name
    demonym_pattern: str = NO_MATCH  # the suffix of a possible demonym
    strict_demonym_pattern: str = NO_MATCH  # a suffix that is rare in other names
    agency_pattern: str = NO_MATCH
    broadcaster_pattern: str = NO_MATCH  # like an agency, but only in datelines
    byline_pattern: str = NO_MATCH  # precedes the authors
    byline_word_pattern: str = NO_MATCH  # lower-case words allowed after the authors
    sign_off_pattern: str = NO_MATCH  # "Reporting by"
    credit_pattern: str = NO_MATCH  # starts a photo credit
    credit_hint_pattern: str = NO_MATCH  # a fast prefilter for `credit_pattern`
    credit_line_pattern: str = NO_MATCH  # the first word of a byline or credit, in any case
    credit_owner_pattern: str = NO_MATCH  # precedes the slash of "Reuters/Jo Quelm"
    notice_pattern: str = NO_MATCH  # starts a line that is not part of the story

    def lower(self, text: str) -> str:
        """Return `text` in lower case, with the same length."""
        return (text.replace("I", "ı") if self.dotless_i else text).replace("İ", "i").lower()

    def upper(self, text: str) -> str:
        return (text.replace("i", "İ") if self.dotless_i else text).upper()

    def capitalise(self, text: str) -> str:
        """Return `text` with an upper-case first letter and the rest unchanged."""
        return self.upper(text[:1]) + text[1:]

    def is_title(self, word: str) -> bool:
        """Return True if `word` is a title or a role noun, in any case, with or without a stop."""
        return self.lower(word).removesuffix(".") in _get_lower_case_titles(self)

    def get_excluded_given_names(self, title: str) -> Words:
        """Return the given names that contradict `title`: men's names for "Mrs."."""
        title = title.removesuffix(".")
        if title in self.womens_titles:
            return self.mens_names
        return self.womens_names if title in self.mens_titles else frozenset()

    def is_language_page(self, name: str, title: str) -> bool:
        """Return True if `title` is the language called `name`: "Greek language" for "Greek"."""
        return title.removeprefix(f"{name} ") in self.language_suffixes

    def strip_possessive(self, name: str) -> str:
        for suffix in self.possessive_suffixes:
            name = name.removesuffix(suffix).removesuffix(suffix.replace("'", "’"))
        return name

    def strip_plural(self, word: str) -> str:
        """Return `word` without the regular plural suffix."""
        return word.removesuffix(next(iter(self.plural_suffixes), ""))


@cache
def _get_lower_case_titles(language: Language) -> Words:
    return frozenset(map(language.lower, language.titles)) | language.role_nouns


@cache
def load_language(code: str) -> Language:
    """Return the language for a wiki's code. An unknown code gets only the common data."""
    if (base_code := normalize_language_code(code)) != code:
        return load_language(base_code)
    language: Language = load_language_data(code, "language", Language)
    return replace(language, code=code)
