"""Classifying a page into one path of types, by weighted votes of the rules that match it."""

import tomllib
from collections.abc import Iterator, Sequence
from functools import cache, lru_cache
from pathlib import Path
from typing import NamedTuple

import msgspec

from wped.errors import InputError, LimitError, OntologyError
from wped.formats.decoding import read_text
from wped.lang.loader import DATA_DIRECTORY, normalize_language_code
from wped.ontology.patterns import Matcher, Matches, describe_rule
from wped.ontology.rules import (
    MAX_DEPTH,
    MAX_EXAMPLE_CHARS,
    MAX_PHRASES,
    MAX_RULES,
    MAX_TYPE_CHARS,
    Rule,
    RuleTree,
)

# Pages share categories and infoboxes, so most are searched once.
_LABEL_CACHE_SIZE = 1 << 17
_MATCH_CACHE_SIZE = 1 << 12

# A path from a root. The empty path stands for every type.
Node = tuple[str, ...]
Votes = tuple[tuple[Node, float], ...]


class PageFacts(NamedTuple):
    """What rules can see. Category and infobox names have no namespace; `opening` is plain text."""

    title: str
    categories: Sequence[str] = ()
    infoboxes: Sequence[str] = ()
    opening: str | None = None
    description: str | None = None

    def list_texts(self) -> list[tuple[str, str]]:
        """Return each text that rules search, after the name of its field."""
        texts = [("category", label) for label in self.categories]
        texts += [("infobox", label) for label in self.infoboxes]
        singles = {"title": self.title, "opening": self.opening, "description": self.description}
        return texts + [(field, text) for field, text in singles.items() if text]


class Ontology:
    """A compiled rule tree. Thread-safe. Raises OntologyError or LimitError for a bad tree."""

    def __init__(self, tree: RuleTree) -> None:
        if not tree.rule:
            raise OntologyError("The ontology has no rules. Add one with a type and a pattern.")
        if len(tree.rule) > MAX_RULES or len(tree.phrase) > MAX_PHRASES:
            raise LimitError(
                f"An ontology may have {MAX_RULES:,} rules and {MAX_PHRASES} phrases. "
                "Join rules of one type with a list of patterns."
            )
        self.tree = tree
        self._nodes = [_parse_node(number, rule) for number, rule in enumerate(tree.rule)]
        self._matcher = Matcher(tree)
        self._get_label_votes = lru_cache(_LABEL_CACHE_SIZE)(self._compute_votes)
        self._get_match_votes = lru_cache(_MATCH_CACHE_SIZE)(self._weigh_matches)
        self._validate_examples()

    @property
    def types(self) -> frozenset[str]:
        """The name of every node."""
        return frozenset(name for node in self._nodes for name in node)

    @property
    def nodes(self) -> list[Node]:
        """Every node that a rule names, and its ancestors, sorted."""
        return sorted({node[: depth + 1] for node in self._nodes for depth in range(len(node))})

    def find_matching_rules(self, field: str, text: str) -> tuple[int, ...]:
        """Return the indexes of the rules that match `text` or a phrase in it."""
        return tuple(index for index, _ in self._matcher.search(field, text))

    def classify(self, facts: PageFacts, default_types: Node = ()) -> Node:
        """Return the best supported types, general to specific; none if the score is too low.

        If the tree has `extends`, the page's `default_types` continue the path where they can.
        """
        scores: dict[Node, float] = {}
        for votes in self._collect_votes(facts):
            for node, weight in votes:
                scores[node] = scores.get(node, 0) + weight
        best: Node = ()
        threshold = -scores.pop((), 0)
        # Sorted, parents come before children, and a tie goes to the alphabet, not to the order
        # in which a page happens to list its categories.
        ranked = sorted((len(node), -score, node) for node, score in scores.items())
        for depth, negated_score, node in ranked:
            if node[:-1] == best and -negated_score > (threshold if depth == 1 else 0):
                best = node
        if self.tree.extends and default_types[: len(best)] == best and (best or threshold <= 0):
            for name in default_types[len(best) :]:
                if scores.get((*best, name), 0) < 0:
                    break
                best = (*best, name)
        return best

    def _collect_votes(self, facts: PageFacts) -> Iterator[Votes]:
        for field, labels in ("category", facts.categories), ("infobox", facts.infoboxes):
            for label in sorted(set(labels)):
                yield self._get_label_votes(field, label)
        yield self._compute_votes("title", facts.title)
        if facts.opening:
            yield self._compute_votes("opening", facts.opening)
        if facts.description:
            yield self._compute_votes("description", facts.description)

    def _compute_votes(self, field: str, text: str) -> Votes:
        return self._get_match_votes(self._matcher.search(field, text))

    def _weigh_matches(self, matches: Matches) -> Votes:
        """One text counts for a node by its strongest rule, and against it by its strongest."""
        support: dict[Node, float] = {}
        against: dict[Node, float] = {}
        for number, multiplier in matches:
            rule, node = self.tree.rule[number], self._nodes[number]
            weight = float("-inf") if rule.exclude else rule.weight * multiplier
            if weight < 0:
                against[node] = min(weight, against.get(node, 0))
                continue
            while node:
                support[node] = max(weight, support.get(node, 0))
                node = node[:-1]
        return (*support.items(), *against.items())

    def _validate_examples(self) -> None:
        texts = (text for rule in self.tree.rule for text in (*rule.matches, *rule.rejects))
        if sum(len(text) + 1 for text in texts) > MAX_EXAMPLE_CHARS:
            raise LimitError(
                f"The ontology's examples are over {MAX_EXAMPLE_CHARS:,} characters. Keep fewer."
            )
        for number, rule in enumerate(self.tree.rule):
            for examples, expected in (rule.matches, True), (rule.rejects, False):
                for text in examples:
                    if (number in self.find_matching_rules(rule.field, text)) != expected:
                        raise OntologyError(
                            f"{describe_rule(number, rule)} should "
                            f"{'match' if expected else 'reject'} its example {text!r}. "
                            "Fix the pattern or the example."
                        )


def _parse_node(number: int, rule: Rule) -> Node:
    if not (rule.patterns and all(rule.patterns)):
        raise OntologyError(f"{describe_rule(number, rule)} has an empty pattern. Write one.")
    if rule.type is None:
        if rule.weight < 0 or rule.exclude:
            return ()
        raise OntologyError(f"Rule {number + 1} has no type. Give it one, such as 'Person/Lawyer'.")
    if len(rule.type) > MAX_TYPE_CHARS or rule.type.count("/") >= MAX_DEPTH:
        raise LimitError(
            f"Rule {number + 1} has a type of over {MAX_DEPTH} levels or {MAX_TYPE_CHARS} "
            "characters. Shorten it."
        )
    node = tuple(name.strip() for name in rule.type.split("/"))
    if not all(name and name.isprintable() for name in node):
        raise OntologyError(
            f"{describe_rule(number, rule)} has an empty or unprintable name in its type. "
            "Write it like 'Person/Lawyer'."
        )
    return node


def _read_tree(path: str | Path) -> RuleTree:
    text = read_text(path).replace("\r\n", "\n").replace("\r", "\n")
    try:
        if text.lstrip().startswith("{"):
            return msgspec.json.decode(text, type=RuleTree)
        return msgspec.convert(tomllib.loads(text), RuleTree)
    except (ValueError, RecursionError, msgspec.DecodeError) as error:
        remedy = "Write [[rule]] tables with a type and a pattern, as in docs/ontologies.md."
        if "extends" in str(error):
            remedy = 'Write extends = "default" above the first table.'
        raise OntologyError(f"{path} is not an ontology: {error}. {remedy}") from error


def load_ontology(path: str | Path) -> Ontology:
    """Compile a TOML or JSON file of rules, or all the TOML files of a directory as one tree."""
    files = sorted(Path(path).glob("*.toml")) if Path(path).is_dir() else [Path(path)]
    trees = [_read_tree(file) for file in files]
    rules = tuple(rule for tree in trees for rule in tree.rule)
    phrases = tuple(phrase for tree in trees for phrase in tree.phrase)
    extends = next((tree.extends for tree in trees if tree.extends), None)
    try:
        return Ontology(RuleTree(rules, phrases, extends))
    except InputError as error:
        raise type(error)(f"{path}: {error}") from error


@cache
def load_shipped_ontology(language: str) -> Ontology | None:
    """Return the default ontology for a wiki's language code, if WPED has one."""
    code = normalize_language_code(language)
    directory = DATA_DIRECTORY / code / "ontology"
    return load_ontology(directory) if code.isalpha() and directory.is_dir() else None
