"""Finding which of a tree's rules match a text, in time linear in the text."""

from functools import lru_cache
from typing import Any

import re2

from wped.errors import LimitError, OntologyError
from wped.ontology.rules import FIELDS, MAX_PATTERN_CHARS, Phrase, Rule, RuleTree

# Matching a byte costs up to one step per instruction. `\pL` alone takes over a thousand.
MAX_INSTRUCTIONS = 200_000

# Thousands of categories begin "People from".
_PHRASE_CACHE_SIZE = 1 << 14

# Each matching rule's index, and what its weight is multiplied by.
Matches = tuple[tuple[int, float], ...]

_OPTIONS = re2.Options()
_OPTIONS.log_errors = False
_OPTIONS.max_mem = 32 << 20


def describe_rule(number: int, rule: Rule) -> str:
    """Name a rule in an error message, given its index."""
    return f"Rule {number + 1}" + (f" ({rule.type!r})" if rule.type else "")


def _encode_utf8(text: str) -> bytes:
    return text.encode("utf-8", "surrogatepass")


class _Compiler:
    """Checks patterns one at a time, so that an error can name its rule."""

    def __init__(self) -> None:
        self._instructions = 0

    def compile(self, pattern: str, label: str) -> Any:
        if len(pattern) > MAX_PATTERN_CHARS:
            raise LimitError(
                f"{label} has a pattern of over {MAX_PATTERN_CHARS:,} characters. "
                "Split it into a list."
            )
        if "\b" in pattern:
            raise OntologyError(
                f"{label} has a backspace in its pattern. In double quotes, write \\b as \\\\b."
            )
        try:
            compiled = re2.compile(_encode_utf8(pattern), _OPTIONS)
        except re2.error as error:
            reason = error.args[0].decode(errors="replace")
            raise OntologyError(
                f"{label} has a bad pattern: {reason!r}. "
                "Use RE2 syntax, which has no lookaround or backreferences."
            ) from error
        self._instructions += compiled.programsize
        if self._instructions > MAX_INSTRUCTIONS:
            raise LimitError(
                f"{label} takes the patterns past {MAX_INSTRUCTIONS:,} RE2 instructions. "
                "Use fewer counted repeats and Unicode classes."
            )
        return compiled


class _RuleSet:
    """The rules of one field, all searched in one pass."""

    def __init__(self, rules: dict[int, Rule], compiler: _Compiler) -> None:
        self._set = re2.Set.SearchSet(_OPTIONS)
        self._rule_indexes: list[int] = []
        self._exceptions: set[int] = set()
        for number, rule in rules.items():
            patterns = list(rule.patterns)
            if rule.unless:
                self._exceptions.add(len(self._rule_indexes) + len(patterns))
                patterns.append(rule.unless)
            for pattern in patterns:
                self._set.Add(compiler.compile(pattern, describe_rule(number, rule)).pattern)
                self._rule_indexes.append(number)
        self._set.Compile()

    def search(self, text: bytes, multiplier: float) -> Matches:
        found = self._rule_indexes and self._set.Match(text)
        if not found:
            return ()
        numbers = {self._rule_indexes[pattern] for pattern in found}
        for pattern in self._exceptions.intersection(found):
            numbers.discard(self._rule_indexes[pattern])
        return tuple((number, multiplier) for number in numbers)


class _PhraseFinder:
    """Cuts a phrase out of a text and searches it with the phrase's rules."""

    def __init__(self, number: int, phrase: Phrase, rules: _RuleSet, compiler: _Compiler) -> None:
        label = f"Phrase {number + 1} ({phrase.name!r})"
        if phrase.field not in FIELDS or phrase.name in FIELDS:
            raise OntologyError(
                f"{label} needs a name of its own and a field among {', '.join(FIELDS)}."
            )
        self._pattern = compiler.compile(phrase.pattern, label)
        if self._pattern.groups != 1:
            raise OntologyError(f"{label} needs exactly one group. Write the others as (?:...).")
        # A set of one: re2's wrapper makes a plain search several times slower.
        self._only = re2.Set.SearchSet(_OPTIONS)
        self._only.Add(compiler.compile(phrase.only or "", label).pattern)
        self._only.Compile()
        self._rules, self._weight = rules, phrase.weight
        self._matches = lru_cache(_PHRASE_CACHE_SIZE)(self._search_phrase)

    def search(self, text: bytes) -> Matches:
        match = self._pattern.search(text)
        return self._matches(match[1]) if match else ()

    def _search_phrase(self, phrase: bytes | None) -> Matches:
        if not phrase or not self._only.Match(phrase):
            return ()
        # A capital that only opens the phrase must not make "City" differ from "city".
        words = phrase.decode("utf-8", "replace")
        return self._rules.search(_encode_utf8(words[0].lower() + words[1:]), self._weight)


class Matcher:
    """A tree's compiled patterns. Thread-safe."""

    def __init__(self, tree: RuleTree) -> None:
        names = [*FIELDS, *(phrase.name for phrase in tree.phrase)]
        rules: dict[str, dict[int, Rule]] = {name: {} for name in names}
        for number, rule in enumerate(tree.rule):
            if rule.field not in rules:
                raise OntologyError(
                    f"{describe_rule(number, rule)} has the unknown field {rule.field!r}. "
                    f"Use one of {list(rules)}."
                )
            rules[rule.field][number] = rule
        compiler = _Compiler()
        self._sets = {field: _RuleSet(found, compiler) for field, found in rules.items()}
        self._finders: dict[str, list[_PhraseFinder]] = {name: [] for name in names}
        for number, phrase in enumerate(tree.phrase):
            finder = _PhraseFinder(number, phrase, self._sets[phrase.name], compiler)
            self._finders[phrase.field].append(finder)

    def search(self, field: str, text: str) -> Matches:
        """Return the rules that match the text or a phrase in it."""
        encoded = _encode_utf8(text)
        found = self._sets[field].search(encoded, 1)
        for finder in self._finders[field]:
            found += finder.search(encoded)
        return found
