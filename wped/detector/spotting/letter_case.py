"""Restoring the capitals of the names in a text whose letter case means nothing."""

import re
from collections.abc import Iterator

from msgspec.structs import replace

from wped.detector.cache import cache_method
from wped.detector.document import Document
from wped.detector.lexicon.lexicon import TITLE, Lexicon, SurfaceForm
from wped.detector.records import PERSON
from wped.detector.spotting.scoring import Classifier, SpanScorer
from wped.detector.spotting.spans import MentionSpan
from wped.detector.thresholds import SPOTTING

# A word, with any apostrophe but a possessive's, or a symbol that may end a name.
_TOKEN = re.compile(r"[^\W_]+(?:'(?!s\b)[^\W_]+)*|[.+#!]")
_MAX_NAME_TOKENS = 10
_MAX_MIXED_CASE_CHARS = 16


class CaseRestorer:
    """The candidates are the corpus's names in any case, and a given name before a rare word."""

    def __init__(self, lexicon: Lexicon, classifier: Classifier | None) -> None:
        self._lexicon, self._language, self._index = lexicon, lexicon.language, lexicon.index
        self.scorer = SpanScorer(lexicon, classifier, ignore_case=True)
        self._spellings = cache_method(self._list_spellings)
        self._prefixes = cache_method(self._extend_prefixes)

    def restore_case(self, document: Document, ignore_case: bool | None) -> Document:
        """Return `document` with capitals in its names only. Offsets are unchanged.

        If `ignore_case` is None, it is True for a text that has no capitals.
        """
        if not (document.text.islower() if ignore_case is None else ignore_case):
            return document
        text = self._language.lower(document.text)
        candidates = self.find_candidates(text)
        logits = self.scorer.compute_logits(text, candidates)
        accepted = [
            (span.start, -span.end, -logit, span.form.text)
            for span, logit in zip(candidates, logits, strict=True)
            if logit > SPOTTING.min_lower_case_logit
        ]
        accepted += self._find_surnames(text, {name for *_, name in accepted})
        parts, end = [], 0
        for start, negated_end, _, name in sorted(accepted):
            if start >= end:
                parts += [text[end:start], name]
                end = -negated_end
        text = "".join(parts) + text[end:]
        flat_text = text.replace("\n", " ").replace("\t", " ")
        return replace(document, text=text, flat_text=flat_text, headlines=[], is_recased=True)

    def _find_surnames(self, text: str, names: set[str]) -> Iterator[tuple[int, int, float, str]]:
        """Yield each occurrence of the surname of a person in `names`, unless it is common."""
        forms = (self._lexicon.forms[name] for name in sorted(names) if " " in name)
        surnames = {
            self._language.lower(form.words[-1]): form.words[-1]
            for form in forms
            if form.root_type == PERSON and not self._lexicon.words[form.words[-1]].is_common
        }
        for token in _TOKEN.finditer(text) if surnames else ():
            if token[0] in surnames:
                yield token.start(), -token.end(), 0.0, surnames[token[0]]

    def find_candidates(self, text: str) -> list[MentionSpan]:
        """Return the possible names of a lower-case `text`, which may overlap."""
        forms, language = self._lexicon.forms, self._language
        tokens = [token.span() for token in _TOKEN.finditer(text)]
        candidates, previous = [], ""
        for index, (start, word_end) in enumerate(tokens):
            word = text[start:word_end]
            # "us" is a pronoun, except in "the us".
            is_function = word in language.function_words and previous not in language.articles
            prefixes: tuple[str, ...] = ("",)
            position = start
            for token_start, end in tokens[index : index + _MAX_NAME_TOKENS]:
                gap, token = text[position:token_start], text[token_start:end]
                prefixes, position = self._prefixes[prefixes, gap, token], end
                if not prefixes:
                    break
                if end - start > 1 and not (is_function and end == word_end):
                    known = (form for form in map(forms.__getitem__, prefixes) if form.senses)
                    candidates += [MentionSpan(start, end, form) for form in known]
            if index and text[tokens[index - 1][1] : start] == " ":
                form = self._find_unknown_person(previous, word)
                if form is not None:
                    candidates.append(MentionSpan(tokens[index - 1][0], word_end, form))
            previous = word
        return candidates

    def _find_unknown_person(self, first: str, last: str) -> SurfaceForm | None:
        """Return "Anna Quelm" or "Mr Quelm", so that neither word is linked alone."""
        lexicon, capitalise = self._lexicon, self._language.capitalise
        word = lexicon.words[first := capitalise(first)]
        if not (word.is_given_name or word.role is TITLE) or not last.isalpha():
            return None
        form = lexicon.forms[f"{first} {capitalise(last)}"]
        is_surname = len(last) > 2 and lexicon.is_rare_word(form.words[1])
        is_aligned = len(form.text) == len(first) + len(last) + 1
        return form if is_surname and is_aligned and not form.senses else None

    def _list_spellings(self, token: str) -> tuple[str, ...]:
        """Return `token` in lower and title case, and in its other cases that the corpus has."""
        language, index = self._language, self._index
        title = language.capitalise(token)
        others = [language.upper(token), token.title()]
        if len(token) <= _MAX_MIXED_CASE_CHARS and not self._lexicon.words[title].is_common:
            # One inner capital: "YouTube", "eBay".
            others += [
                base[:offset] + language.capitalise(base[offset:])
                for base in (title, token)
                for offset in range(1, len(token))
            ]
        attested = [
            each
            for each in others
            if len(token) == 1 or index.count_uses(each) or index.get_usage(each, 1)[0]
        ]
        spellings = dict.fromkeys([token, title, *attested])
        return tuple(each for each in spellings if len(each) == len(token))

    def _extend_prefixes(self, key: tuple[tuple[str, ...], str, str]) -> tuple[str, ...]:
        """Return the prefixes of names that consist of a prefix, a gap and a token in any case."""
        prefixes, gap, token = key
        extended = (prefix + gap + each for prefix in prefixes for each in self._spellings[token])
        # A name's first word has a capital.
        cased = (each for each in extended if each != self._language.lower(each))
        return tuple(each for each in cased if self._index.find_completions(each, 1))
