"""Applying an ontology to a whole corpus, to show what each node and each rule catches."""

import heapq
from collections import Counter, defaultdict
from collections.abc import Callable, Hashable
from functools import lru_cache

from msgspec import Struct

from wped.corpus.store import Corpus
from wped.detector.records import CorpusInfo
from wped.errors import InputError
from wped.ontology.ontology import Ontology

_BATCH_SIZE = 2000
_SAMPLE_SIZE = 5
_TEXT_CACHE_SIZE = 1 << 17


class NodeAudit(Struct):
    """The entities at or below a node. `sample` has the titles of the most linked."""

    type: str
    count: int
    sample: list[str]


class RuleAudit(Struct):
    """The entities that a rule matches, whichever type they get. `number` counts from 1."""

    number: int
    type: str | None
    field: str
    patterns: tuple[str, ...]
    count: int
    sample: list[str]


class OntologyAudit(Struct):
    """`entity_count` entities were read, of which `untyped_count` get no type."""

    corpus: CorpusInfo
    entity_count: int
    untyped_count: int
    nodes: list[NodeAudit]
    rules: list[RuleAudit]
    unmatched_rules: list[RuleAudit]


class _MemberCounter[Key: Hashable]:
    """Counts the members of each key, and keeps the most linked."""

    def __init__(self) -> None:
        self.counts: Counter[Key] = Counter()
        self._heaps: defaultdict[Key, list[tuple[int, str]]] = defaultdict(list)

    def add_member(self, key: Key, inlinks: int, title: str) -> None:
        self.counts[key] += 1
        push = heapq.heappush if self.counts[key] <= _SAMPLE_SIZE else heapq.heappushpop
        push(self._heaps[key], (inlinks, title))

    def get_sample(self, key: Key) -> list[str]:
        return [title for _, title in sorted(self._heaps[key], reverse=True)]


def audit_ontology(
    corpus: Corpus,
    info: CorpusInfo,
    ontology: Ontology,
    max_entities: int | None = None,
    report_progress: Callable[[int], object] | None = None,
) -> OntologyAudit:
    """Classify every entity, or a random sample of `max_entities`.

    `report_progress` is called with the size of each finished batch.
    """
    if max_entities is not None and max_entities < 1:
        raise InputError(f"`max_entities` is {max_entities}. Give a positive number.")
    # Entry ids are shuffled, so the lowest are a random sample.
    entity_count = min(corpus.index.size, max_entities or corpus.index.size)
    nodes, rules = _MemberCounter[tuple[str, ...]](), _MemberCounter[int]()
    find_rules, untyped_count = lru_cache(_TEXT_CACHE_SIZE)(ontology.find_matching_rules), 0
    for start in range(0, entity_count, _BATCH_SIZE):
        entry_ids = range(start, min(start + _BATCH_SIZE, entity_count))
        for entry_id, facts in corpus.database.get_page_facts(entry_ids).items():
            entry = corpus.index.get_entry(entry_id)
            types = ontology.classify(facts, entry.types)
            untyped_count += not types
            for depth in range(len(types)):
                nodes.add_member(types[: depth + 1], entry.inlinks, entry.title)
            for index in {i for field, text in facts.list_texts() for i in find_rules(field, text)}:
                rules.add_member(index, entry.inlinks, entry.title)
        if report_progress:
            report_progress(len(entry_ids))
    rule_audits = [
        RuleAudit(i + 1, rule.type, rule.field, rule.patterns, rules.counts[i], rules.get_sample(i))
        for i, rule in enumerate(ontology.tree.rule)
    ]
    return OntologyAudit(
        corpus=info,
        entity_count=entity_count,
        untyped_count=untyped_count,
        nodes=[
            NodeAudit("/".join(node), nodes.counts[node], nodes.get_sample(node))
            for node in sorted({*ontology.nodes, *nodes.counts})
        ],
        rules=[each for each in rule_audits if each.count],
        unmatched_rules=[each for each in rule_audits if not each.count],
    )
