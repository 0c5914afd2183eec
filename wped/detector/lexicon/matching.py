"""Candidate generation for a name given on its own: by `lookup`, `spans` or reconciliation."""

from collections.abc import Iterator
from functools import cache
from math import sqrt
from typing import NamedTuple

from msgspec.structs import replace

from wped.corpus.index import Sense, Source
from wped.corpus.name_search import NameSearch, fold_name
from wped.detector.lexicon.lexicon import Lexicon, SurfaceForm
from wped.detector.lexicon.variants import VariantResolver
from wped.detector.records import ORGANIZATION, PLACE
from wped.text.names import parse_name
from wped.text.normalization import MAX_NAME_CHARS

MAX_SENSES = 1000
# The confidence in a match, by what had to be changed in the name.
_REWRITTEN_CONFIDENCE = 0.95
_PARTIAL_CONFIDENCE = 0.75
_SIMILAR_CONFIDENCE = 0.7
# A shorter word is often one edit from another name.
_MIN_TYPO_CHARS = 5
# A correction must be this many times as frequent as the word that it replaces.
_MIN_CORRECTION_RATIO = 20
# A correction needs this times the square root of the entry count in in-links, since in a larger
# corpus more unrelated names are one edit away. A transposition rarely gives another name.
_CORRECTION_INLINK_FACTOR = 0.02


class NameMatch(NamedTuple):
    """A stored name that a given one may stand for. `confidence` is 1 if only the case differs."""

    form: SurfaceForm
    confidence: float

    @property
    def senses(self) -> tuple[Sense, ...]:
        return self.form.senses or self.form.inferred_senses


class CandidateGenerator:
    """Each method takes a normalised name, and tries a bounded number of spellings."""

    def __init__(self, lexicon: Lexicon) -> None:
        self._lexicon, self._index, self._forms = lexicon, lexicon.index, lexicon.forms
        self._language = language = lexicon.language
        self._variants = VariantResolver(lexicon)
        self._search = NameSearch(lexicon.index.files)
        legal_forms = sorted(language.legal_forms | language.spelled_legal_forms)
        self._legal_forms = {form.casefold(): form for form in legal_forms}
        self._conjunctions = ["&", *sorted(language.conjunctions)]

    def resolve_name(self, name: str) -> SurfaceForm:
        """Return the form of the best match, or one with no senses. A guess has inferred ones."""
        for match in self.generate_matches(name):
            if match.confidence > _SIMILAR_CONFIDENCE or not match.form.senses:
                return match.form
            inferred = Sense(match.senses[0].entry, 0, Source.ENDING.value)
            return replace(self._lexicon.build_form(name, ()), inferred_senses=(inferred,))
        return self._variants.resolve_given_text(name)

    def generate_matches(self, name: str) -> Iterator[NameMatch]:
        """Yield the matches that have senses, the closest first. Later ones cost more."""
        if not name or len(name) > MAX_NAME_CHARS or self._index.is_blocked(name):
            return
        written = self._resolve_spelling(name)
        if written.senses:
            is_exact = fold_name(written.text) == fold_name(name)
            yield NameMatch(written, 1) if is_exact else self._create_match(name, written)
        yield from (match for match in self._generate_rewritten_matches(name) if match.form.senses)
        if written.senses:
            return
        if written.inferred_senses:
            yield NameMatch(written, _SIMILAR_CONFIDENCE)
            return
        base, legal_form = self._split_legal_form(name)
        for spelling in filter(None, (base, self._invert_name(base))):
            for form in self._correct_typo(spelling):
                if (form := self._restrict_to_organizations(form) if legal_form else form).senses:
                    yield NameMatch(form, _SIMILAR_CONFIDENCE)

    def _resolve_spelling(self, name: str) -> SurfaceForm:
        """Also find irregular capitals and accents: "McDonald's" for "MCDONALD'S"."""
        form = self._variants.resolve_given_text(name)
        if form.senses and self._lexicon.lookup_case_insensitive(name).senses:
            return form
        stored = self._find_stored_spelling(name)
        return self._lexicon.lookup_case_insensitive(stored) if stored else form

    def _find_stored_spelling(self, name: str) -> str | None:
        forms = (self._forms[spelling] for spelling in self._search.find_spellings(name))
        best = max(forms, key=lambda form: (form.link_count, form.is_page_name), default=None)
        return best.text if best and best.senses else None

    def _create_match(self, name: str, form: SurfaceForm) -> NameMatch:
        """A form that lacks a word of `name`, such as an initial, may be a namesake's."""
        keys = {parse_name(each, self._language).key for each in (name, form.text)}
        return NameMatch(form, _REWRITTEN_CONFIDENCE if len(keys) == 1 else _PARTIAL_CONFIDENCE)

    def _generate_rewritten_matches(self, name: str) -> Iterator[NameMatch]:
        base, legal_form = self._split_legal_form(name)
        bases = [base]
        for old in self._conjunctions:
            for written in (f" {old} ", f" {old.upper()} ", f" {old.title()} "):
                bases += [base.replace(written, f" {new} ") for new in self._conjunctions]
        bases = list(dict.fromkeys(bases))
        if legal_form:
            # Company registers write "AMAZON COM INC" and "GOLDMAN SACHS GROUP INC".
            head, _, last = base.rpartition(" ")
            if head and self._language.lower(last) in self._language.holding_words:
                bases.append(head)
            elif head:
                bases += [f"{head}.{last}", f"{head}-{last}"]
            for each in bases:
                forms = self._generate_companies(each, legal_form)
                for form in map(self._restrict_to_organizations, forms):
                    is_certain = form.root_type == ORGANIZATION
                    confidence = _REWRITTEN_CONFIDENCE if is_certain else _PARTIAL_CONFIDENCE
                    yield NameMatch(form, confidence)
            return
        inverted = self._invert_name(name)
        for spelling in filter(None, (*bases[1:], inverted)):
            yield self._create_match(spelling, self._resolve_spelling(spelling))
        if inverted:
            yield NameMatch(self._resolve_place_in_region(name), _REWRITTEN_CONFIDENCE)

    def _split_legal_form(self, name: str) -> tuple[str, str | None]:
        """Return "BOEING" and "Co" for "BOEING CO."."""
        words, legal_form = name.split(" "), None
        while len(words) > 1:
            last = words[-1].replace(".", "").removesuffix(",").casefold()
            if last not in self._legal_forms and not (legal_form and last in self._conjunctions):
                break
            legal_form = self._legal_forms.get(last, legal_form)
            words.pop()
        return " ".join(words).removesuffix(","), legal_form

    def _generate_companies(self, base: str, legal_form: str) -> Iterator[SurfaceForm]:
        language = self._language
        first, _, rest = base.partition(" ")
        base = rest if rest and language.lower(first) in language.articles else base
        base = self._find_stored_spelling(base) or self._restore_case(base)
        articles = sorted({language.capitalise(article) for article in language.articles})
        for each in (language.capitalise(base), *(f"{article} {base}" for article in articles)):
            yield self._forms[f"{each}, {legal_form}."]
            yield self._variants.resolve_company(self._forms[f"{each} {legal_form}"], each)
            yield from (self._forms[f"{each} {suffix}"] for suffix in language.company_suffixes)
        yield self._resolve_spelling(base)

    def _restrict_to_organizations(self, form: SurfaceForm) -> SurfaceForm:
        lexicon = self._lexicon
        senses = [each for each in form.senses if lexicon.may_have_type(each.entry, ORGANIZATION)]
        return lexicon.build_form(form.text, senses, form.page_count, form.linked_page_count)

    def _restore_case(self, name: str) -> str:
        return self._lexicon.to_title_case(name) if name.isupper() or name.islower() else name

    def _invert_name(self, name: str) -> str | None:
        """Return "Martin Luther King Jr." for "King, Martin Luther, Jr."."""
        parts = [part.strip() for part in name.split(",")]
        if not (2 <= len(parts) <= 3 and all(parts)):
            return None
        last, first, *suffixes = parts
        given, _, generation = first.rpartition(" ")
        generations = map(str.casefold, self._language.generations)
        if given and generation.removesuffix(".").casefold() in generations:
            first, suffixes = given, [generation, *suffixes]
        return " ".join([first, last, *suffixes])

    def _resolve_place_in_region(self, name: str) -> SurfaceForm:
        """Return, for "Paris, France", the places called "Paris" whose pages link to France."""
        town, _, region = (part.strip() for part in name.rpartition(","))
        form, index, senses = self._resolve_spelling(town), self._index, []
        for sense in self._resolve_spelling(region).senses[:2]:
            if sense.entry < index.size and self._is_place(sense):
                start, stop = index.link_starts[sense.entry : sense.entry + 2]
                sources = index.link_sources[start:stop]
                senses += [s for s in form.senses if self._is_place(s) and s.entry in sources]
        return self._lexicon.build_form(form.text, list(dict.fromkeys(senses)))

    def _is_place(self, sense: Sense) -> bool:
        return self._lexicon.entries[sense.entry].types[:1] == (PLACE,)

    def _correct_typo(self, name: str) -> list[SurfaceForm]:
        """Return the page names that are one edit from `name`, the most linked first."""
        index, words, corrections = self._index, self._restore_case(name).split(" "), {}
        for number, word in enumerate(words):
            before = "".join(f"{each} " for each in words[:number])
            after = "".join(f" {each}" for each in words[number + 1 :])
            if len(word) < _MIN_TYPO_CHARS or not word.isalpha():
                continue
            for offset in range(1, len(word) + 1):
                if not index.find_completions(before + word[:offset], 1):
                    break
                for edited in _generate_edits(word, offset):
                    if index.get_usage(text := before + edited + after, 1)[0]:
                        form = self._forms[text]
                        if self._is_likely_correction(word, edited, form):
                            corrections[text] = form
        return sorted(corrections.values(), key=lambda form: (-form.link_count, form.text))

    def _is_likely_correction(self, word: str, edited: str, form: SurfaceForm) -> bool:
        index = self._index
        if not (form.is_page_name and form.top_entry):
            return False
        is_popular = form.top_entry.inlinks + 1 > _CORRECTION_INLINK_FACTOR * sqrt(index.size)
        is_frequent = index.count_uses(edited) >= _MIN_CORRECTION_RATIO * index.count_uses(word)
        return is_frequent and (is_popular or sorted(word) == sorted(edited))


def _generate_edits(word: str, offset: int) -> Iterator[str]:
    """Yield `word` with one deletion, transposition, insertion or substitution at `offset`."""
    head, tail = word[:offset], word[offset:]
    yield head + tail[1:]
    yield head + tail[1:2] + tail[:1] + tail[2:]
    for letter in _get_alphabet(ord(word[-1]) >> 7):
        yield head + letter + tail
        yield head + letter + tail[1:]


@cache
def _get_alphabet(block: int) -> list[str]:
    """Return the letters, other than capitals, of one block of 128 code points."""
    characters = map(chr, range(block << 7, (block + 1) << 7))
    return [each for each in characters if each.isalpha() and not each.isupper()]
