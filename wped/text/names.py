"""Names as strings: their parts, their short forms, and what tells two similar names apart.

Coreference, consolidation and novelty all use these functions, so one text and a stream of texts
follow the same rules.
"""

import re
from collections.abc import Sequence
from functools import cache

from msgspec import Struct

from wped.lang.language import Language
from wped.text.qualifiers import strip_qualifiers
from wped.text.unicode import is_family_name_first, strip_accents

MAX_ACRONYM_LENGTH = 7

_PUNCTUATION = re.compile(r"[.,\"“”]|['’]$")
_BRACKET_GAP = re.compile(r"\s*[(<\[]")
_APPOSITION_GAP = re.compile(r",((?:\s+[^\W\d_]+){1,3})\s+")


class ParsedName(Struct, frozen=True, gc=False):
    """A name's parts, without accents or punctuation. `words` excludes the other parts.

    `key` is equal for spellings that differ only in case, hyphens, titles or legal form.
    """

    words: tuple[str, ...]
    titles: tuple[str, ...]
    generation: str | None
    legal_form: str | None
    key: str

    @property
    def is_acronym(self) -> bool:
        return len(self.words) == 1 and is_acronym(self.words[0])


def is_acronym(word: str) -> bool:
    return word.isupper() and 1 < len(word.replace(".", "")) <= MAX_ACRONYM_LENGTH


def make_name_key(name: str) -> str:
    """Return `name` case-folded, with hyphens as spaces."""
    return name.casefold().replace("-", " ")


@cache
def _fold_words(*word_sets: frozenset[str]) -> frozenset[str]:
    return frozenset(strip_accents(w).replace(".", "").casefold() for s in word_sets for w in s)


def parse_name(name: str, language: Language, is_personal: bool = True) -> ParsedName:
    """Split `name` into parts. Titles are removed only if `is_personal`: not in General Motors."""
    plain = strip_accents(language.strip_possessive(name.strip()))
    words = _PUNCTUATION.sub("", plain).split() or [name]

    def is_in(index: int, *word_sets: frozenset[str]) -> bool:
        return len(words) > 1 and words[index].casefold() in _fold_words(*word_sets)

    if is_in(0, language.articles):
        del words[0]
    titles, legal_forms = [], []
    if (
        is_personal
        and not is_in(-1, language.place_words, language.organization_words)
        and not is_in(1, language.connectors)
    ):
        while is_in(0, language.titles):
            titles.append(words.pop(0))
    generation = words.pop() if is_in(-1, language.generations) else None
    while is_in(-1, language.legal_forms, language.spelled_legal_forms):
        legal_forms.append(words.pop())
        if is_in(-1, language.conjunctions, frozenset("&")):
            del words[-1]
    key = make_name_key(" ".join([*words, generation] if generation else words))
    return ParsedName(tuple(words), tuple(titles), generation, next(iter(legal_forms), None), key)


def parse_page_title(title: str, language: Language, is_personal: bool = True) -> ParsedName:
    """Parse a page title without its qualifier: "Mercury (planet)", "Paris, Texas"."""
    return parse_name(strip_qualifiers(title, language), language, is_personal)


def compute_initials(words: Sequence[str]) -> str:
    """Return the first letters of the capitalised `words`: "BE" for Bank of England."""
    return "".join([word[0] for word in words if word[:1].isupper()])


def generate_acronyms(words: Sequence[str]) -> list[str]:
    """Return the acronyms of `words`: the initials, then with lower-case and hyphenated parts."""
    parts = [part for word in words for part in word.split("-") if part]
    all_letters = "".join([word[:1] for word in words]).upper()
    acronyms = dict.fromkeys([compute_initials(words), all_letters, compute_initials(parts)])
    return [acronym for acronym in acronyms if len(acronym) > 1]


def generate_personal_short_forms(
    words: Sequence[str], language: Language
) -> list[tuple[str, bool]]:
    """Return each short form of a person's name, and whether it is a form of the family name."""
    if len(words) < 2:
        return []
    generation = words[-1].removesuffix(".")
    has_generation = generation in language.generations and len(words) > 2
    if has_generation:
        words = words[:-1]
    forms = [(" ".join(words[start:]), True) for start in range(len(words) - 1, 0, -1)]
    if has_generation:
        forms += [(f"{words[-1]} {generation}{period}", True) for period in (".", "")]
    elif len(words) > 2:
        forms += [(f"{words[0]} {words[-1]}", True), (words[-2], False)]
    if words[-1][0].islower():
        forms.append((words[-1].partition("-")[2], True))
    return [*forms, (words[0], is_family_name_first(words))]


def generate_leading_forms(words: Sequence[str], min_word_count: int = 1) -> list[str]:
    """Return the proper prefixes of `words`, shortest first: "Quelm" for Quelm Motors."""
    return [" ".join(words[:count]) for count in range(min_word_count, len(words))]


def is_personal_short_form(short: ParsedName, full: ParsedName, language: Language) -> bool:
    """Return True if `short` keeps the family name of `full` and omits or clips given names.

    A name with a given name must have the same generation: a father is not his "Jr.".
    """
    if len(short.words) > len(full.words):
        return False
    if short.generation != full.generation and (short.generation or len(short.words) > 1):
        return False
    key = make_name_key(" ".join(short.words))
    forms = generate_personal_short_forms(full.words, language)
    if any(is_family_name and make_name_key(form) == key for form, is_family_name in forms):
        return True
    *short_given, short_family = map(make_name_key, short.words)
    *full_given, full_family = map(make_name_key, full.words)
    # Middle names are omitted together or not at all: George W. is not George H. W.
    return (
        short_family == full_family
        and short_given != full_given
        and len(short_given) in (1, len(full_given))
        and all(map(_is_clipped_name, short_given, full_given, strict=False))
    )


def _is_clipped_name(short: str, full: str) -> bool:
    """Return True for the same name, an initial, or Tim of Timothy; False for Paul of Paula."""
    return full.startswith(short) and (
        len(short) in (1, len(full)) or 3 <= len(short) <= min(5, len(full) - 3)
    )


def is_organization_short_form(short: ParsedName, full: ParsedName) -> bool:
    """Return True if `short` is the leading words of `full`.

    A name with a legal form is complete: Quelm Bank Plc is not its subsidiary Quelm Bank Canada.
    """
    forms = generate_leading_forms(full.words)
    return not short.legal_form and short.key in map(make_name_key, forms)


def have_conflicting_legal_forms(first: ParsedName, second: ParsedName) -> bool:
    """Return True for Quelm Plc and Quelm NV; False for Quelm Ltd and Quelm Limited."""
    short, long = sorted((name.legal_form or "" for name in (first, second)), key=len)
    return not _is_abbreviation(short, long)


def is_acronym_definition(name: str, gap: str, acronym: str, language: Language) -> bool:
    """Return True if the text `name + gap + acronym` defines `acronym` as `name`.

    The acronym is in brackets or in an apposition (", or "), and its letters occur in `name`.
    """
    apposition = _APPOSITION_GAP.fullmatch(gap)
    is_apposition = apposition and apposition[1].split()[0] not in language.conjunctions
    is_introduced = is_apposition or _BRACKET_GAP.fullmatch(gap)
    return bool(is_introduced) and _is_abbreviation(acronym.replace(".", ""), name)


def _is_abbreviation(short: str, full: str) -> bool:
    """Return True if `short` is a subsequence of `full` that starts at its first letter."""
    short, full = short.casefold(), full.casefold()
    letters = iter(full)
    return full.startswith(short[:1]) and all(letter in letters for letter in short)
