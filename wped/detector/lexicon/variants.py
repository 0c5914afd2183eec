"""Finding the corpus's spelling of a name that a text writes differently."""

import re
from collections.abc import Iterator
from itertools import groupby, takewhile
from operator import attrgetter

from msgspec.structs import replace

from wped.corpus.index import Sense, Source
from wped.detector.lexicon.lexicon import LEGAL_FORM, NAME, TITLE, Lexicon, SurfaceForm
from wped.detector.records import ORGANIZATION, PERSON, PLACE
from wped.text.unicode import CAPITALS

_ALL_CAPS = re.compile(rf"[{CAPITALS}](?<!\S.)[{CAPITALS}]{{2}}[{CAPITALS}' -]*[{CAPITALS}](?!\S)")
_UPPER_CASE_RUN = re.compile(f"[{CAPITALS}]{{2,}}")
_EDGE_PUNCTUATION = "\"'()[],;:.!?*# "
_MAX_COMPLETIONS = 8
_MAX_JOINED_WORDS = 5
_MAX_GIVEN_NAMES = 3
_MAX_ACRONYM_CHARS = 4


def _is_upper_case_word(word: str) -> bool:
    """Return True for "QUELM" and "McQUELM", but not for an initial or a Roman numeral."""
    return word[-2:].isalpha() and word[-2:].isupper() and bool(word.strip("IVX"))


class VariantResolver:
    """Each method tries a bounded number of spellings."""

    def __init__(self, lexicon: Lexicon) -> None:
        self._lexicon, self._index = lexicon, lexicon.index
        self._language, self._forms = lexicon.language, lexicon.forms
        self._joining_words = lexicon.language.connectors | lexicon.language.particles
        self._suffixes = sorted(lexicon.language.inflection_suffixes)

    def recase_phrase(self, phrase: str, is_headline: bool) -> str:
        """Return an all-caps `phrase` in the case of prose. Acronyms are unchanged."""
        forms, language, count_uses = self._forms, self._language, self._index.count_uses
        is_multiword = " " in phrase
        if forms[phrase].is_in_gazetteer or (is_multiword and forms[phrase].is_page_name):
            return phrase
        if is_multiword and forms[recased := self._lexicon.to_title_case(phrase)].is_page_name:
            return recased

        def recase_word(match: re.Match[str]) -> str:
            lower = language.lower(word := match[0])
            if len(word) == 1 or word in language.legal_forms:
                return word
            if is_multiword and match.start() and lower in self._joining_words:
                return lower
            title = word[0] + lower[1:]
            caps_count = count_uses(word) + 10 * forms[word].link_count
            prose_count = count_uses(title) + forms[title].link_count
            if is_multiword or is_headline:
                prose_count += count_uses(lower) + (lower in language.function_words)
            elif len(word) < 5 and caps_count:
                return word
            is_rare_word = not caps_count and len(word) > (3 if is_multiword else 5)
            is_acronym = caps_count * 20 > prose_count or (len(word) < 4 and not is_multiword)
            return title if is_rare_word or (prose_count and not is_acronym) else word

        return re.sub(r"\w+", recase_word, phrase)

    def recase_surnames(self, phrase: str) -> str:
        """Return a mixed-case `phrase` with each all-caps surname in title case: "Jo QUELM"."""
        if not _UPPER_CASE_RUN.search(phrase) or self._forms[phrase].is_page_name:
            return phrase
        words, end = phrase.split(" "), 0
        for is_upper, group in groupby(phrase.split(" "), _is_upper_case_word):
            start, end = end, end + len(list(group))
            if is_upper and start:
                words[start:end] = self._recase_surname(words[:start], words[start:end])
        return " ".join(words)

    def _recase_surname(self, before: list[str], words: list[str]) -> list[str]:
        """Return `words` recased if they complete a known name, or follow a lone given name."""
        lexicon, forms, lower = self._lexicon, self._forms, self._language.lower
        written = " ".join(words)
        titled = _UPPER_CASE_RUN.sub(lambda run: run[0][0] + lower(run[0][1:]), written)
        lowered = [lower(w) if lower(w) in self._joining_words else w for w in titled.split(" ")]
        for surname in (titled, " ".join(lowered), titled[0] + lower(titled[1:])):
            for count in range(1, _MAX_GIVEN_NAMES + 1):
                form = forms[" ".join([*before[-count:], surname])]
                if form.senses and form.root_type in (PERSON, None):
                    return surname.split(" ")
        given = list(takewhile(self._may_be_in_name, reversed(before)))
        is_given = 0 < len(given) <= _MAX_GIVEN_NAMES and all(
            lexicon.words[word].is_given_name
            or word[1:] == "."
            or (len(given) == 1 and lexicon.is_rare_word(word))
            for word in given
        )
        *_, last = lowered
        follows_given_name = is_given and lexicon.words[given[0]].is_given_name
        is_surname = lexicon.words[last].is_surname or (
            len(last) > _MAX_ACRONYM_CHARS and (follows_given_name or lexicon.is_rare_word(last))
        )
        is_acronym = forms[written].senses or lexicon.words[words[-1]].role is not NAME
        is_place = forms[titled].root_type == PLACE and lexicon.is_standalone_name(titled)
        return lowered if is_given and is_surname and not (is_acronym or is_place) else words

    def _may_be_in_name(self, spelling: str) -> bool:
        word = self._lexicon.words[spelling]
        return word.role is NAME and (word.is_given_name or word.is_surname or not word.is_common)

    def find_inverted_person(self, surname: str, given_name: str) -> SurfaceForm | None:
        """Return the known person who has these names."""
        form = self._forms[f"{given_name} {surname}"]
        return form if form.is_page_name and form.root_type == PERSON else None

    def find_generation(self, name: str, generation: str) -> SurfaceForm | None:
        """Return the known spelling of `name` with "Jr.", with or without a comma and a stop."""
        bare = generation.removesuffix(".")
        spellings = [f"{name}{comma} {bare}{stop}" for comma in (",", "") for stop in (".", "")]
        return self._find_first_known(spellings)

    def find_uppercase_span(self, phrase: str) -> tuple[int, int] | None:
        """Return the first all-caps words of a mixed-case `phrase` that are not an acronym."""
        for match in _ALL_CAPS.finditer(phrase):
            if self.recase_phrase(match[0], False) != match[0] and not self._forms[phrase].senses:
                return match.span()
        return None

    def find_base_form(self, form: SurfaceForm) -> SurfaceForm:
        """Return the known name without `form`'s inflection, initial or stops, else `form`."""
        text, words = form.text, form.words
        spellings = [text.removesuffix(each) for each in self._suffixes if text.endswith(each)]
        if len(words) == 3 and words[1][1:] == ".":
            spellings.append(f"{words[0]} {words[2]}")
        if len(words) > 1 and words[-1].removesuffix(".") in self._language.generations:
            return self.find_generation(" ".join(words[:-1]).removesuffix(","), words[-1]) or form
        if text.isupper() and "." in text:
            spellings += [text + ".", text.replace(".", "")]
        return self._find_first_known(spellings) or form

    def expand_compass_point(self, form: SurfaceForm) -> SurfaceForm:
        """Return "North Korea" for "N. Korea", if that is a frequent place name."""
        if form.is_frequent or form.is_page_name:
            return form
        points = (p for p in sorted(self._language.compass_points) if p[0] == form.text[0])
        expanded = (self._forms[f"{point} {form.text[2:].lstrip()}"] for point in points)
        places = [each for each in expanded if each.is_frequent and each.root_type == PLACE]
        return max(places, key=attrgetter("link_count"), default=form)

    def strip_acronym_stops(self, form: SurfaceForm) -> SurfaceForm:
        """Return "CIA" for "C.I.A.", if only the former is frequent."""
        if form.is_frequent or form.is_in_gazetteer or form.text.count(".") < 3:
            return form
        stripped = self._forms[form.text.replace(".", "")]
        return stripped if stripped.is_frequent else form

    def resolve_company(self, form: SurfaceForm, base: str) -> SurfaceForm:
        """Resolve `form`, which is `base` and a legal form: "Target Corp." is a company."""
        short = form.text.removesuffix(".")
        completions = self._index.find_completions(short, _MAX_COMPLETIONS)
        spellings = [form.text, short, short + "."]
        spellings += sorted(each for each in completions if each[len(short) :].isalpha())
        partnerships = [f"{base} {suffix}" for suffix in self._language.company_suffixes]
        if short.startswith(tuple(partnerships)):
            spellings += partnerships
        whole, bare = self._find_first_known(spellings), self._forms[base]
        if " " not in base:  # one word often has another sense: "Target"
            return whole or bare
        if bare.senses and not self._lexicon.may_have_type(bare.senses[0].entry, ORGANIZATION):
            return whole or form  # "Walt Disney Co" is not its founder
        return whole if whole and whole.link_count >= bare.link_count else bare

    def resolve_town_and_region(
        self, written: tuple[str, str]
    ) -> tuple[SurfaceForm, SurfaceForm] | None:
        """Return "Mandan, North Dakota" and "North Dakota" for "Mandan" and "N.D."."""
        town, letters = written[0], written[1].replace(".", "")
        exact = self._forms[", ".join(written)]
        is_title = exact.top_entry is not None and exact.top_entry.title == exact.text
        if is_title and exact.is_frequent and "." in written[1]:
            return exact, exact  # "Washington, D.C." is its own region
        has_letters = re.compile(".*".join(map(re.escape, letters)), re.IGNORECASE).match
        pairs = [
            (self._forms[whole], self._forms[region])
            for whole in self._index.find_completions(f"{town}, {letters[0]}", _MAX_COMPLETIONS)
            if len(region := whole[len(town) + 2 :]) > len(letters) + 1 and has_letters(region)
        ]
        best = max(pairs, key=lambda pair: pair[1].link_count, default=None)
        return best if best and best[0].senses and best[1].is_frequent else None

    def resolve_given_text(self, text: str) -> SurfaceForm:
        """Resolve a caller's span, ignoring its case, article and surrounding punctuation.

        If the corpus lacks it, a similar spelling supplies `inferred_senses`.
        """
        lookup = self._lexicon.lookup_case_insensitive
        bare = self._language.strip_possessive(text.strip(_EDGE_PUNCTUATION)).rstrip()
        first, _, rest = bare.partition(" ")
        has_article = first in self._language.articles
        if has_article and self._is_separate_article(first, rest):
            return lookup(rest)
        form = lookup(text)
        for spelling in (bare, rest if has_article else bare):
            if not form.senses and spelling and spelling != text:
                form = lookup(spelling)
        if form.senses or form.inferred_senses:
            return form
        if (base_form := self.find_base_form(form)).senses:
            return base_form
        for spelling in dict.fromkeys(self._generate_spellings(form.text)):
            if len(spelling) > 2 and (senses := lookup(spelling).senses):
                inferred = Sense(senses[0].entry, 0, Source.ENDING.value)
                return replace(form, inferred_senses=(inferred,))
        return form

    def _is_separate_article(self, article: str, rest: str) -> bool:
        """Return True for "the Netherlands", but not for "the Hague"."""
        if not article.islower() or rest.islower() or not self._lexicon.is_standalone_name(rest):
            return False
        with_article = self._forms[f"{self._language.capitalise(article)} {rest}"]
        return self._forms[rest].link_count > with_article.link_count

    def _generate_spellings(self, text: str) -> Iterator[str]:
        language, words = self._language, text.split(" ")
        plurals = language.plural_suffixes
        singulars = [text.removesuffix(s) + plurals[s] for s in plurals if text.endswith(s)]
        suffixed = [text + s for s in (*list(plurals)[:1], *sorted(language.possessive_suffixes))]
        for each in (text, *singulars, *suffixed):
            yield from (each, each.replace("-", " "), each.replace(" ", "-"))
            yield from (re.sub("[ -]", "", each), re.sub(r"\.(?=\w)", ". ", each))
        yield self._undo_transliteration(text)
        # Romanisations differ in their word breaks: "Mao Tse Tung", "Mao Tsetung".
        for i in range(1, min(len(words), _MAX_JOINED_WORDS)) if len(words) > 2 else ():
            yield " ".join([*words[: i - 1], words[i - 1] + words[i].lower(), *words[i + 1 :]])
        # A town and its region, without the comma.
        for i in range(max(len(words) - 2, 1), len(words)):
            yield f"{' '.join(words[:i])}, {' '.join(words[i:])}"
        roles = [self._lexicon.words[word].role for word in words]
        if roles[-1] is LEGAL_FORM and len(words) > 1:
            yield self.resolve_company(self._forms[text], " ".join(words[:-1])).text
        if titles := [i for i, role in enumerate(roles[:-2]) if role is TITLE]:
            person = " ".join(words[titles[-1] + 1 :])
            yield from (person, self._undo_transliteration(person))

    def _undo_transliteration(self, text: str) -> str:
        for letters, original in self._language.transliterations.items():
            text = text.replace(letters, original)
        return text

    def _find_first_known(self, spellings: list[str]) -> SurfaceForm | None:
        forms = (self._forms[text] for text in spellings if len(text) > 1)
        return next((form for form in forms if form.senses), None)
