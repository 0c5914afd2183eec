"""Finding the names of a watch list in a text."""

import re
from collections.abc import Iterator
from itertools import accumulate, islice
from typing import NamedTuple

from wped.detector.gazetteer.compiled import CompiledList, ListedName, MatchMode
from wped.detector.gazetteer.spelling import (
    SEPARATORS,
    TOKEN,
    NameSpeller,
    is_recased,
    to_lower_case,
)
from wped.lang.language import Language
from wped.text.names import have_conflicting_legal_forms, parse_name
from wped.text.normalization import MAX_NAME_CHARS
from wped.text.unicode import is_word_boundary

# Among matches with the same end, the highest rank is used.
_VARIANT, _SAME_LEGAL_FORM, _RECASED, _BLOCKED, _IDENTICAL = range(5)
_MAX_KEY_CHARS = 2 * MAX_NAME_CHARS  # folding lengthens some letters
_WINDOW_TOKENS = 5_000  # bounds the memory for a long text


class NameMatch(NamedTuple):
    """A listed or blocked name at `text[start:end]`."""

    end: int
    rank: int
    start: int
    name: ListedName

    @property
    def is_variant(self) -> bool:
        return self.rank < _RECASED

    @property
    def is_always(self) -> bool:
        """`match=always` covers the listed spelling. Its variants yield to context."""
        return self.name.mode is MatchMode.ALWAYS and not self.is_variant

    @property
    def is_blocked(self) -> bool:
        return self.name.mode is MatchMode.BLOCKED


class NameMatcher:
    def __init__(self, compiled: CompiledList, language: Language) -> None:
        self._compiled, self._language, self._speller = compiled, language, NameSpeller(language)

    def match_name(self, text: str) -> NameMatch | None:
        """Return the listed name that all of `text` spells."""
        stem = self._speller.strip_legal_forms(text)
        if not (key := self._speller.build_keys(stem)):
            return None
        start, stem_end = len(stem) - len(stem.lstrip(SEPARATORS)), len(stem.rstrip(SEPARATORS))
        match = _select_match(self._match_key(text, start, key, stem_end, False))
        return match if match and text[match.end :] in ("", ".") else None

    def find_matches(self, text: str, ignore_case: bool = False) -> Iterator[NameMatch]:
        """Yield each longest listed or blocked name, in order and without overlaps."""
        previous_end = 0
        for start, keys in self._find_keys(text):
            if start >= previous_end:
                matches = [m for k in keys for m in self._match_key(text, start, *k, ignore_case)]
                if (match := _select_match(matches)) and match.start >= previous_end:
                    yield match
                    previous_end = match.end

    def _find_keys(self, text: str) -> Iterator[tuple[int, list[tuple[str, int]]]]:
        """Yield the offset of each token that starts a key, with those keys and their ends."""
        find_prefixes, remaining = self._compiled.trie.prefixes, TOKEN.finditer(text)
        tokens: list[re.Match[str]] = []
        # Each window also has the tokens with which a name that starts in it can end.
        while tokens := [
            *tokens,
            *islice(remaining, _WINDOW_TOKENS + MAX_NAME_CHARS - len(tokens)),
        ]:
            parts = self._speller.fold_spelling("\n".join([t[0] for t in tokens])).split("\n")
            folded, offsets = "".join(parts), list(accumulate(map(len, parts), initial=0))
            by_end = dict(zip(offsets[1:], tokens, strict=True))
            for token, offset in zip(tokens[:_WINDOW_TOKENS], offsets, strict=False):
                if prefixes := find_prefixes(folded[offset : offset + _MAX_KEY_CHARS]):
                    lasts = ((key, by_end.get(offset + len(key))) for key in prefixes if key)
                    if keys := [(key, last.end()) for key, last in lasts if last]:
                        yield token.start(), keys
            del tokens[:_WINDOW_TOKENS]

    def _match_key(
        self, text: str, start: int, key: str, stem_end: int, ignore_case: bool
    ) -> list[NameMatch]:
        """Return the matches of the names with `key`, which is that of `text[start:stem_end]`."""
        matches = []
        for name in self._compiled.get_names(key):
            legal_form_end = self._speller.find_legal_form_end(text, stem_end)
            match = _match_spelling(name, text, start)
            is_complete = match and match.end >= legal_form_end
            if not (is_complete or name.mode is MatchMode.BLOCKED or (match and match.is_always)):
                span = start, stem_end, legal_form_end
                match = self._match_variant(name, text, span, ignore_case)
            if match and is_word_boundary(text, match.end):
                matches.append(match)
        return matches

    def _match_variant(
        self, name: ListedName, text: str, span: tuple[int, int, int], ignore_case: bool
    ) -> NameMatch | None:
        (start, stem_end, end), speller = span, self._speller
        stem, written = speller.strip_legal_forms(name.text), text[start:stem_end]
        has_legal_forms = stem != name.text, end > stem_end
        is_company = any(has_legal_forms)
        if not speller.is_variant(stem, written, is_company=is_company, ignore_case=ignore_case):
            return None
        is_same = has_legal_forms[0] == has_legal_forms[1]
        if all(has_legal_forms):
            parsed = (parse_name(t, self._language, False) for t in (name.text, text[start:end]))
            is_same = not have_conflicting_legal_forms(*parsed)
        if end == stem_end and written[-2:-1] == "." and text.startswith(".", end):
            end += 1  # the last stop of "I.B.M."
        return NameMatch(end, _SAME_LEGAL_FORM if is_same else _VARIANT, start, name)


def _match_spelling(name: ListedName, text: str, start: int) -> NameMatch | None:
    """Match `name` as it is listed, apart from letter case. `start` is its first token's."""
    start = max(start - len(name.text) + len(name.text.lstrip(SEPARATORS)), 0)
    written = text[start : start + len(name.text)]
    if name.mode is MatchMode.BLOCKED:
        rank, is_match = _BLOCKED, to_lower_case(written) == to_lower_case(name.text)
    elif written == name.text and name.mode is not MatchMode.DERIVED:
        rank, is_match = _IDENTICAL, True
    else:
        rank, is_match = _RECASED, is_recased(name.text, written)
    return NameMatch(start + len(written), rank, start, name) if is_match else None


def _select_match(matches: list[NameMatch]) -> NameMatch | None:
    """Return the best match, unless it is a variant of the names of two entities."""
    best = max(matches, default=None)
    if best is None or not best.is_variant:
        return best
    entry_ids = {each.name.entry_id for each in matches if each[:2] == best[:2]}
    return best if len(entry_ids) == 1 else None
