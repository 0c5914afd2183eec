"""A bounded sample of a dump as the classifier's training data."""

from collections.abc import Callable, Collection, Sequence
from dataclasses import dataclass
from functools import cached_property, partial
from itertools import batched
from pathlib import Path
from zlib import crc32

import numpy as np

from wped.corpus.index import PREDICTABLE_TYPES, Entry, Index
from wped.corpus.manifest import Manifest
from wped.detector.cache import BoundedCache
from wped.detector.classification.features import Array, compute_word_class, extract_name_features
from wped.detector.classification.model import OTHER
from wped.ontology.ontology import PageFacts, load_shipped_ontology
from wped.training.classifier.mentions import Article, Mentions, find_mentions, is_surname_like
from wped.training.classifier.non_names import NonNames, find_non_names
from wped.workers import Pool

# The label of an entry whose type is unknown, as opposed to known to be none.
UNLABELLED = -1
# These bound the time and memory of fitting, whatever the size of the dump.
_MAX_TITLES = 400_000
_MAX_NON_NAME_ARTICLES = 2000
# One page in this many is kept out of the weights, to calibrate them on unseen names.
_HELD_OUT_STRIDE = 6
# One name in this many is also an example in lower case.
_LOWER_CASE_STRIDE = 8
_NAMES_PER_JOB = 40_000
_NAMES_PER_BATCH = 2000
_LABELS = {name: label for label, name in enumerate(PREDICTABLE_TYPES)}

type ArticleReader = Callable[[], Sequence[Article]]


@dataclass(frozen=True, slots=True)
class Source:
    """A build whose names, links, records and word counts are written.

    `unmatched` marks, by entry id, the pages that the source of the types had no judgement on.
    """

    build: Path
    manifest: Manifest
    unmatched: Array | None = None

    def open_index(self) -> Index:
        return Index(self.build, self.manifest)

    def get_label(self, entry_id: int, entry: Entry) -> int:
        """Return an index into `LABELS`, or UNLABELLED for a name that nothing describes."""
        if entry.types:
            return _LABELS.get(entry.types[0], OTHER)
        is_unmatched = self.unmatched is not None and self.unmatched[entry_id]
        return OTHER if entry.is_concept or (entry.has_page and not is_unmatched) else UNLABELLED


@dataclass(frozen=True)
class Dataset:
    """Entities are the sampled entries, numbered from 0. Names index `name_features`."""

    # By name.
    name_features: Array
    lower_case_names: Array  # the name's lower-case spelling if it is in the sample, else -1
    # By entity.
    entry_ids: Array
    labels: Array
    has_page: Array
    is_concept: Array
    is_held_out: Array
    is_typed_by_title: Array  # set for held-out entities only
    titles: Array
    # By mention.
    names: Array
    entities: Array
    pages: Array
    is_surname: Array
    contexts: Array
    in_held_out_article: Array
    in_non_name_article: Array
    # Rows of (name, entity): titles without their qualifier, and the words of people's titles.
    title_pairs: Array
    word_pairs: Array
    # By span that is no name.
    non_names: Array
    non_name_contexts: Array
    non_name_is_lower: Array

    @cached_property
    def clusters(self) -> Array:
        """Return a number for each mention, shared by those of one entity in one article."""
        keys = self.pages * len(self.entry_ids) + self.entities
        cluster_ids: Array = np.unique(keys, return_inverse=True)[1]
        return cluster_ids

    @cached_property
    def is_external(self) -> Array:
        """Return, for each mention, whether it is outside its entity's own article."""
        return self.pages != self.entry_ids[self.entities]


def _read_shard(source: Source, job: tuple[ArticleReader, int]) -> tuple[Mentions, NonNames, Array]:
    """Return a shard's mentions, and the non-names and page ids of its first articles."""
    read_articles, non_name_article_count = job
    index, articles = source.open_index(), read_articles()
    sample = articles[:non_name_article_count]
    pages = np.array([article.page for article in sample], np.int64)
    return find_mentions(source.build, index, articles), find_non_names(index, sample), pages


def extract_name_rows(index: Index, names: Sequence[str]) -> Array:
    """Return a row of features for each of `names`, which must not be empty."""
    classify_word = BoundedCache(partial(compute_word_class, index.count_uses)).__getitem__
    batches = batched(names, _NAMES_PER_BATCH, strict=False)
    rows = [extract_name_features(batch, classify_word).T for batch in batches]
    return np.concatenate(rows, dtype=np.int32, casting="same_kind")


def _extract_name_job(source: Source, names: Sequence[str]) -> Array:
    return extract_name_rows(source.open_index(), names)


def read_dataset(
    source: Source,
    shards: Sequence[ArticleReader],
    held_out_pages: Collection[int],
    pool: Pool,
    *,
    includes_non_names: bool = True,
) -> Dataset | None:
    """Return the examples of all the articles in `shards`, or None if they have no mention."""
    non_name_article_count = _MAX_NON_NAME_ARTICLES // len(shards) + 1 if includes_non_names else 0
    jobs = [(shard, non_name_article_count) for shard in shards]
    parts = list(pool.map(partial(_read_shard, source), jobs))
    if not any(part[0].names for part in parts):
        return None
    mentions = Mentions.join([part[0] for part in parts])
    non_names = [name for part in parts for name in part[1].names]
    in_non_name_article = np.isin(mentions.pages, np.concatenate([part[2] for part in parts]))

    # Entry ids are shuffled, so the first are a random sample.
    index = source.open_index()
    entries = {entry_id: index.get_entry(entry_id) for entry_id in set(mentions.entries.tolist())}
    for entry_id in range(min(index.size, _MAX_TITLES)):
        if entry_id not in entries and (
            (entry := index.get_entry(entry_id)).types or entry.has_page
        ):
            entries[entry_id] = entry
    entry_ids = np.array(sorted(entries))
    records = [entries[entry_id] for entry_id in entry_ids.tolist()]
    labels = np.array(list(map(source.get_label, entry_ids.tolist(), records, strict=True)))
    has_page = np.array([entry.has_page for entry in records])
    # By title, so that every corpus and the shipped weights hold out the same pages.
    is_held_out = np.array(
        [e.has_page and not crc32(e.title.encode()) % _HELD_OUT_STRIDE for e in records]
    ) & (labels != UNLABELLED)
    is_typed_by_title = np.zeros(len(records), bool)
    if ontology := load_shipped_ontology(source.manifest.language):
        for entity in np.flatnonzero(is_held_out).tolist():
            is_typed_by_title[entity] = bool(ontology.classify(PageFacts(records[entity].title)))

    name_ids: dict[str, int] = {}

    def add_names(names: Sequence[str]) -> Array:
        return np.array([name_ids.setdefault(name, len(name_ids)) for name in names], np.int64)

    def add_pairs(pairs: Sequence[tuple[str, int]]) -> Array:
        entities = np.array([entity for _, entity in pairs], np.int64)
        return np.column_stack([add_names([name for name, _ in pairs]), entities])

    names, titles = add_names(mentions.names), add_names([entry.title for entry in records])
    title_pairs = add_pairs([(e.name, i) for i, e in enumerate(records) if not e.is_concept])
    word_pairs = add_pairs(
        [(word, i) for i, entry in enumerate(records) for word in _get_personal_names(entry)]
    )
    spellings = list(name_ids)
    lowered = np.union1d(names[in_non_name_article], range(0, len(spellings), _LOWER_CASE_STRIDE))
    lower_case_names = np.full(len(spellings), -1)
    lower_case_names[lowered] = add_names([spellings[name].lower() for name in lowered.tolist()])
    non_name_ids = add_names(non_names)
    batches = batched(name_ids, _NAMES_PER_JOB, strict=False)
    return Dataset(
        name_features=np.concatenate(list(pool.map(partial(_extract_name_job, source), batches))),
        lower_case_names=lower_case_names,
        entry_ids=entry_ids,
        labels=labels,
        has_page=has_page,
        is_concept=np.array([entry.is_concept for entry in records]),
        is_held_out=is_held_out,
        is_typed_by_title=is_typed_by_title,
        titles=titles,
        names=names,
        entities=entry_ids.searchsorted(mentions.entries),
        pages=mentions.pages,
        is_surname=mentions.is_surname,
        contexts=mentions.contexts,
        in_held_out_article=np.isin(mentions.pages, list(held_out_pages)),
        in_non_name_article=in_non_name_article,
        title_pairs=title_pairs,
        word_pairs=word_pairs,
        non_names=non_name_ids,
        non_name_contexts=np.concatenate([part[1].contexts for part in parts]),
        non_name_is_lower=np.array([name.islower() for name in non_names], bool),
    )


def _get_personal_names(entry: Entry) -> list[str]:
    """Return a person's given name and surname, which texts use alone and editors seldom link."""
    words = entry.name.replace(",", "").split() if entry.types[:1] == ("Person",) else []
    return list(filter(is_surname_like, (words[0], words[-1]))) if 2 <= len(words) <= 3 else []
