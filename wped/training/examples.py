"""Turning articles into training examples for the `context` model.

Each article is processed as if the corpus had been built without it. Its links are the labels.
"""

from collections import Counter
from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from pathlib import Path

import numpy as np
from msgspec.structs import astuple, replace

from wped.corpus import files
from wped.corpus.index import Entry, Index, Sense
from wped.corpus.manifest import Manifest
from wped.detector.classification.classifier import TypeClassifier
from wped.detector.classification.model import load_model
from wped.detector.coreference.clusters import MentionCluster
from wped.detector.coreference.resolver import CoreferenceResolver
from wped.detector.document import Document, prepare_document
from wped.detector.lexicon.lexicon import Lexicon, SurfaceForm
from wped.detector.linking.coherence import Array, Coherence
from wped.detector.linking.features import FEATURES, FeatureExtractor
from wped.detector.rules import RuleRegistry
from wped.detector.spotting.spans import MentionSpan
from wped.detector.spotting.spotter import Spotter
from wped.training.topics import compute_mean_topics

# About the length of a news article. One sentence is also used alone, like a short post.
_ARTICLE_CHARS = 3000
# Editors omit links to familiar names, so an unlinked name with this many links is no example.
_FAMILIAR_LINKS = 10
# Any other unlinked name is often, but not always, NIL.
_UNLINKED_WEIGHT = 0.3
# News names popular entities more often than an encyclopedia does, so an example's weight is its
# link count to this power.
_POPULARITY_EXPONENT = 0.25


@dataclass(frozen=True, slots=True)
class TrainingArticle:
    """An article's entry id, its prose, and the entry id and anchor of each link."""

    page: int
    prose: str
    links: list[tuple[int, str | None]]


@dataclass(frozen=True, slots=True)
class Examples:
    """Feature rows in groups of `sizes`. `targets` has the weight of each group's correct row.

    By group, `pages` is the article, and `is_link` says that an editor linked exactly this name.
    """

    rows: Array
    sizes: Array
    targets: Array
    pages: Array
    is_link: Array

    @staticmethod
    def join(parts: list[Examples]) -> Examples:
        if not parts:
            no_ids = np.zeros(0, int)
            return Examples(np.zeros((0, len(FEATURES))), no_ids, np.zeros(0), no_ids, no_ids > 0)
        columns = ((p.rows, p.sizes, p.targets, p.pages, p.is_link) for p in parts)
        return Examples(*map(np.concatenate, zip(*columns, strict=True)))

    def normalize_targets(self) -> tuple[Array, Array]:
        """Return `targets` scaled to a mean of 1 per group, and for each row its group's sum."""
        targets = self.targets * (len(self.sizes) / self.targets.sum())
        sums = np.add.reduceat(targets, self.sizes.cumsum() - self.sizes)
        return targets, sums.repeat(self.sizes)

    def select_groups(self, is_selected: Array) -> Examples:
        """Return the groups that `is_selected` marks."""
        rows = is_selected.repeat(self.sizes)
        sizes, pages, is_link = (
            each[is_selected] for each in (self.sizes, self.pages, self.is_link)
        )
        return Examples(self.rows[rows], sizes, self.targets[rows], pages, is_link)


class _LeaveOneOutCoherence(Coherence):
    def __init__(self, index: Index, page_topics: Array, page: int) -> None:
        super().__init__(index)
        self._page_topics, self._page = page_topics, page

    def get_inlinks(self, entries: Array) -> tuple[Array, Array]:
        pages, entry_indexes = super().get_inlinks(entries)
        is_other = pages != self._page
        return pages[is_other], entry_indexes[is_other]

    def get_topics(self, entries: Array) -> Array:
        return compute_mean_topics(self._page_topics, entries, *self.get_inlinks(entries))


class LeaveOneOutFeatureExtractor(FeatureExtractor):
    """Extracts features as if the links of `article` had never been counted."""

    def __init__(self, lexicon: Lexicon, page_topics: Array, article: TrainingArticle) -> None:
        super().__init__(lexicon, _LeaveOneOutCoherence(lexicon.index, page_topics, article.page))
        self.article, self._links = article, Counter(article.links)
        self._targets = {entry_id for entry_id, _ in article.links} - {article.page}
        self._anchors = {anchor for _, anchor in article.links}

    def subtract_article(self, form: SurfaceForm) -> SurfaceForm:
        senses = []
        for entry_id, links, sources, implied in map(astuple, form.senses + form.inferred_senses):
            links -= self._links[entry_id, form.text]
            # A missing page with no other in-link would not be in the corpus.
            entry = self.get_entry(entry_id)
            if (entry.inlinks or entry.has_page) and (links or sources):
                implied -= entry_id in self._targets
                senses.append(Sense(entry_id, links, sources, implied))
        page_count = max(form.page_count - 1, 0)
        linked_count = max(form.linked_page_count - (form.text in self._anchors), 0)
        return self.lexicon.build_form(form.text, senses, page_count, min(linked_count, page_count))

    def get_entry(self, entry_id: int) -> Entry:
        entry = super().get_entry(entry_id)
        return replace(entry, inlinks=entry.inlinks - 1) if entry_id in self._targets else entry


def extract_examples(
    build: Path, scratch: Path, manifest: Manifest, articles: Iterable[TrainingArticle]
) -> Examples:
    """Return the examples of `articles`. `scratch` has the topics of the entries' own pages."""
    lexicon, rules = Lexicon(Index(build, manifest)), RuleRegistry()
    spotter, resolver = Spotter(lexicon, rules), CoreferenceResolver(lexicon, rules)
    model = load_model(lexicon.index)
    classifier = model and TypeClassifier(model, lexicon.index)
    page_topics, parts = files.ENTRY_TOPICS.open(scratch), []
    for article in articles:
        extractor = LeaveOneOutFeatureExtractor(lexicon, page_topics, article)
        sentences = article.prose[_ARTICLE_CHARS // 3 :].split(". ", 2)
        for prose in article.prose[:_ARTICLE_CHARS], *sentences[1:-1]:
            document = prepare_document(prose)
            clusters = resolver.resolve_coreference(document, spotter.find_mentions(document))
            if clusters := list(_hold_out_article(extractor, clusters)):
                if classifier:
                    clusters = classifier.classify_clusters(document.text, clusters)
                parts.append(_label_clusters(extractor, document, clusters))
    return Examples.join(parts)


def _hold_out_article(
    extractor: LeaveOneOutFeatureExtractor, clusters: list[MentionCluster]
) -> Iterator[MentionCluster]:
    for cluster in clusters:
        # The article's own subject shares its words and links, so it would be too easy.
        form = cluster.form
        if all(s.entry != extractor.article.page for s in form.senses + form.inferred_senses):
            form = extractor.subtract_article(form)
            if form.senses or form.inferred_senses:
                yield replace(cluster, form=form)


def _label_clusters(
    extractor: LeaveOneOutFeatureExtractor, document: Document, clusters: list[MentionCluster]
) -> Examples:
    matrix = extractor.extract_features(clusters, document.text, slice(0, len(document.text)))
    by_anchor = {anchor: entry_id for entry_id, anchor in extractor.article.links if anchor}
    linked_ids = {entry_id for entry_id, _ in extractor.article.links}
    targets = np.zeros(len(matrix.rows))
    for cluster, features, nil_row in zip(clusters, matrix.candidates, matrix.starts, strict=True):
        form = cluster.form
        rows = {entry_id: row for row, entry_id in enumerate(features.entry_ids, nil_row + 1)}
        if form.text in by_anchor:
            targets[rows.get(by_anchor[form.text], nil_row)] = 1
        elif _is_part_of_anchor(cluster.spans[0], by_anchor, document.flat_text):
            targets[nil_row] = 1
        elif implied_rows := [row for entry_id, row in rows.items() if entry_id in linked_ids]:
            targets[implied_rows[0]] = 1 - _UNLINKED_WEIGHT
        elif form.linked_page_count < _FAMILIAR_LINKS or form.is_common or form.is_given_name:
            targets[nil_row] = _UNLINKED_WEIGHT
    popularity = np.array([1 + each.form.link_count for each in clusters]) ** _POPULARITY_EXPONENT
    targets *= popularity.repeat(matrix.sizes)
    # Prose has no link offsets, so an anchor with several targets has no certain label.
    target_counts = Counter(anchor for _, anchor in set(extractor.article.links))
    is_link = np.array([target_counts[each.form.text] == 1 for each in clusters])
    pages = np.full(len(clusters), extractor.article.page)
    examples = Examples(matrix.rows, matrix.sizes, targets, pages, is_link)
    return examples.select_groups(np.add.reduceat(targets, matrix.starts) > 0)


def _is_part_of_anchor(span: MentionSpan, anchors: Iterable[str], text: str) -> bool:
    """Return True if a longer anchor contains `span`, other than as in "Portland, Maine"."""
    name = span.form.text
    return text[span.end] != "," and any(
        text.startswith(anchor, span.start - anchor.find(name))
        for anchor in anchors
        if name in anchor
    )
