"""The features of the `context` strategy, for detection and training alike.

A cluster has one row for NIL, then one for each candidate. No feature says whether the corpus has
a candidate's page, since a complete wiki always does.
"""

import struct
from collections.abc import Sequence
from math import log, log1p

import numpy as np
from msgspec import Struct
from msgspec.structs import astuple

from wped.corpus import files
from wped.corpus.index import Entry, Sense
from wped.detector.cache import cache_method
from wped.detector.classification.features import hash_text
from wped.detector.classification.model import LABELS, NO_NAME, OTHER
from wped.detector.coreference.clusters import MentionCluster
from wped.detector.lexicon.lexicon import Lexicon, SurfaceForm
from wped.detector.linking.candidates import PAGE_NAME, generate_candidates
from wped.detector.linking.coherence import Array, Coherence
from wped.detector.linking.local_context import (
    KEY_COUNT,
    extract_windows,
    hash_candidate,
    score_local_contexts,
)
from wped.detector.records import PERSON, PLACE
from wped.detector.thresholds import LINKING
from wped.text.tokens import extract_terms, split_terms


class FeatureRow(Struct, frozen=True, gc=False):
    """The field names are the keys of the stored weights. `none` is NIL."""

    # Of the surface form
    none: float = 0.0
    none_link_probability: float = 0.0
    none_links: float = 0.0
    none_two_words: float = 0.0
    none_three_words: float = 0.0
    none_lower_share: float = 0.0
    none_given_name: float = 0.0
    none_person: float = 0.0
    # Of the surface form, in the candidates' rows
    candidate: float = 0.0
    form_links: float = 0.0
    link_probability: float = 0.0
    single_word: float = 0.0
    # Of the candidate
    prior: float = 0.0
    never_linked: float = 0.0
    guessed: float = 0.0
    inlinks: float = 0.0
    name_share: float = 0.0
    page_name: float = 0.0
    concept: float = 0.0
    implied: float = 0.0
    exact_title: float = 0.0
    untyped: float = 0.0
    person: float = 0.0
    place: float = 0.0
    # Of the text's words
    none_beside_name: float = 0.0
    title_words: float = 0.0
    region_follows: float = 0.0
    topic: float = 0.0
    local_context: float = 0.0
    # Of the type classifier's prediction
    none_no_name: float = 0.0
    type_match: float = 0.0
    # Of the other clusters. With few of them, low relatedness is weak evidence.
    relatedness: float = 0.0
    none_few_names: float = 0.0
    few_names: float = 0.0
    # Less the cluster's maximum
    relative_topic: float = 0.0
    relative_relatedness: float = 0.0


FEATURES = FeatureRow.__struct_fields__
COLUMNS = {name: column for column, name in enumerate(FEATURES)}
# The linear model, which decides between a page and NIL, gives these no weight. They describe what
# Wikipedia's editors choose to link, which does not carry over to news.
NETWORK_ONLY_FEATURES = frozenset(
    {"candidate", "form_links", "link_probability", "single_word", "few_names", "none_no_name"}
    | {"exact_title", "untyped", "person", "place", "relative_topic", "relative_relatedness"}
)
_RELATIVE_FEATURES = frozenset({"relative_topic", "relative_relatedness"})
_TYPE_FEATURES = frozenset({"none_no_name", "type_match"})
# A packed row also has the candidate's entry id, prior, vote weight and type label.
_EXTRA_COUNT = 4
_WIDTH = len(FEATURES) + _EXTRA_COUNT
_ENTRY_ID, _PRIOR, _VOTE_WEIGHT, _TYPE_LABEL = range(len(FEATURES), _WIDTH)
_TYPE_LABELS = {name: label for label, name in enumerate(LABELS[:OTHER])}
# Type probabilities below the inverse of this are alike.
_TYPE_PROBABILITY_SCALE = 50
# Enough for a window of tokens beyond the edge of a section.
_MARGIN_CHARS = 200
_pack_row = struct.Struct(f"{_WIDTH}d").pack


class CandidateFeatures(Struct, frozen=True, gc=False):
    """The part of a surface form's features that does not depend on the text."""

    entry_ids: tuple[int, ...]
    rows: bytes  # packed floats, which concatenate several times faster than small arrays
    title_terms: tuple[tuple[int, tuple[bytes, ...]], ...]  # by row: terms that the form lacks
    regions: tuple[tuple[int, str], ...]  # by row: what follows the form in the title, ", Ala"
    language_entry_id: int | None  # the language of this name, if the name is also a demonym
    context_keys: bytes  # `hash_candidate` of each candidate, if there are several


class FeatureMatrix(Struct, frozen=True):
    """`rows[starts[i]]` is cluster i's NIL row. The rows of `candidates[i].entry_ids` follow it."""

    candidates: list[CandidateFeatures]
    starts: list[int]
    sizes: Array
    rows: Array


class FeatureExtractor:
    def __init__(self, lexicon: Lexicon, coherence: Coherence | None = None) -> None:
        self.lexicon = lexicon
        self._coherence = coherence or Coherence(lexicon.index)
        self._context_weights = lexicon.index.files.get(files.CONTEXT_WEIGHTS)
        self._candidate_features = cache_method(self._extract_candidate_features)

    def select_clusters(self, clusters: Sequence[MentionCluster]) -> list[int]:
        """Return the indexes of the clusters that have a sense."""
        return [i for i, c in enumerate(clusters) if c.form.senses or c.form.inferred_senses]

    def generate_candidates(self, form: SurfaceForm) -> list[tuple[Sense, float]]:
        return generate_candidates(self.lexicon, form)

    def extract_features(
        self,
        clusters: Sequence[MentionCluster],
        text: str,
        context: slice,
        unused: frozenset[str] = frozenset(),
    ) -> FeatureMatrix:
        """`clusters` must be selected, and their first spans must start in `text[context]`.

        The columns of `unused`, the features that have no weight, may be left uncomputed.
        """
        terms = extract_terms(text[context], self.lexicon.index.manifest.caseless)
        candidates = [self._candidate_features[cluster.form] for cluster in clusters]
        packed = bytearray().join([each.rows for each in candidates])
        table = np.frombuffer(packed).reshape(-1, _WIDTH)
        cells = memoryview(packed).cast("d")  # sets one value faster than an array
        starts, counts, start = [], [], 0
        for cluster, features in zip(clusters, candidates, strict=True):
            end = cluster.spans[0].end
            if text[end + 1].isupper() and text[end] == " ":
                cells[start * _WIDTH + COLUMNS["none_beside_name"]] = 1
            for row, title_terms in features.title_terms:
                if not terms.isdisjoint(title_terms):
                    share = len(terms.intersection(title_terms)) / len(title_terms)
                    cells[(start + row) * _WIDTH + COLUMNS["title_words"]] = share * share
            for row, region in features.regions:
                if text.startswith(region, end):
                    cells[(start + row) * _WIDTH + COLUMNS["region_follows"]] = 1
            starts.append(start)
            counts.append(len(features.entry_ids))
            start += counts[-1] + 1
        matrix = FeatureMatrix(candidates, starts, np.array(counts) + 1, table[:, :-_EXTRA_COUNT])
        columns = table.T
        self._add_local_context(matrix, columns, clusters, text, context)
        self._add_coherence(matrix, columns, clusters, terms)
        if not unused >= _RELATIVE_FEATURES:
            _add_relative_features(matrix, columns)
        if not unused >= _TYPE_FEATURES:
            _add_type_match(matrix, columns, clusters)
        return matrix

    def _add_local_context(
        self,
        matrix: FeatureMatrix,
        columns: Array,
        clusters: Sequence[MentionCluster],
        text: str,
        context: slice,
    ) -> None:
        """Only ambiguous clusters are scored, at their first span: editors link the first."""
        indexes = [i for i, each in enumerate(matrix.candidates) if each.context_keys]
        if not indexes or self._context_weights is None:
            return
        origin = max(context.start - _MARGIN_CHARS, 0)
        # For a text of one section, this reuses the classifier's hashes.
        hashed = hash_text(text[origin : context.stop + _MARGIN_CHARS])
        spans = [clusters[i].spans[0] for i in indexes]
        offsets = np.array([[span.start for span in spans], [span.end for span in spans]])
        packed_keys = b"".join([each.context_keys for each in matrix.candidates])
        is_scored = (matrix.sizes > 2).repeat(matrix.sizes)
        rows = (is_scored * columns[COLUMNS["candidate"]]).nonzero()[0]
        columns[COLUMNS["local_context"]][rows] = score_local_contexts(
            self._context_weights,
            np.frombuffer(packed_keys, np.uint32).reshape(-1, KEY_COUNT),
            extract_windows(hashed, offsets - origin),
            matrix.sizes.take(indexes) - 1,
            columns[_PRIOR][rows],
        )

    def _add_coherence(
        self,
        matrix: FeatureMatrix,
        columns: Array,
        clusters: Sequence[MentionCluster],
        terms: set[bytes],
    ) -> None:
        sizes, coherence = matrix.sizes - 1, self._coherence
        rows = columns[COLUMNS["candidate"]].nonzero()[0]
        entry_ids = columns[_ENTRY_ID][rows].astype(np.intp)
        # A candidate votes with its probability given the adjacent words.
        posteriors = columns[_PRIOR] * np.exp(columns[COLUMNS["local_context"]])
        vote_weights = (posteriors * columns[_VOTE_WEIGHT])[rows]
        # `split_sections` may make several clusters of one name. They share one vote.
        name_ids: dict[str, int] = {}
        names = np.array([name_ids.setdefault(c.form.text, len(name_ids)) for c in clusters])
        if (name_count := len(name_ids)) < len(clusters):
            vote_weights /= np.bincount(names)[names].repeat(sizes)
        related = coherence.compute_relatedness(entry_ids, vote_weights, names.repeat(sizes))
        related = np.log1p(related * (300 / (name_count + 4)))
        columns[COLUMNS["relatedness"]][rows] = related
        columns[COLUMNS["topic"]][rows] = coherence.compute_topic_similarity(entry_ids, terms)
        columns[COLUMNS["none_few_names"]] = columns[COLUMNS["none"]] / name_count
        columns[COLUMNS["few_names"]][rows] = 1 / name_count

    def get_entry(self, entry_id: int) -> Entry:
        return self.lexicon.entries[entry_id]

    def _extract_candidate_features(self, form: SurfaceForm) -> CandidateFeatures:
        text, word_count, form_links = form.text, len(form.words), form.link_count
        probability = 1 if form.is_given_span else form.link_probability
        may_be_word = word_count == 1 and not form.is_given_span
        log_probability, log_links, lower_text = log(probability), log1p(form_links), text.lower()
        features = FeatureRow(
            none=1,
            none_link_probability=log_probability,
            none_links=log_links,
            none_two_words=word_count > 1,
            none_three_words=word_count > 2,
            none_lower_share=self.lexicon.words[text].lower_case_ratio if may_be_word else 0,
            none_given_name=form.is_given_name and may_be_word,
            none_person=word_count > 1 and form.root_type == PERSON,
            none_no_name=not form.is_given_span,
        )
        rows = _pack_row(*astuple(features), 0, 0, 0, NO_NAME)
        candidates, keys = self.generate_candidates(form), b""
        needs_keys = len(candidates) > 1 and self._context_weights is not None
        expected_links, vote_weight = probability * (form.page_count + 2), min(1, 4 * probability)
        form_terms = language_id = None
        entry_ids, title_terms, regions = [], [], []
        for row, (sense, prior) in enumerate(candidates, 1):
            entry, links, implied = self.get_entry(sense.entry), sense.links, sense.implied
            if (title := entry.title) != text:
                form_terms = form_terms or split_terms(text)
                if extra := {t for t in split_terms(title) if len(t) > 3 and t not in form_terms}:
                    title_terms.append((row, tuple(extra)))
                if title.startswith(", ", len(text)):
                    regions.append((row, title[len(text) : len(text) + 5]))
                elif self.lexicon.language.is_language_page(text, title):
                    is_demonym = links < LINKING.max_demonym_language_prior * form_links
                    language_id = sense.entry if is_demonym else None
            root_type = entry.types[0] if entry.types else ""
            features = FeatureRow(
                candidate=1,
                form_links=log_links,
                link_probability=log_probability,
                single_word=word_count == 1,
                exact_title=title.lower() == lower_text,
                untyped=not root_type,
                person=root_type == PERSON,
                place=root_type == PLACE,
                prior=log(prior),
                never_linked=links == 0,
                guessed=sense in form.inferred_senses,
                inlinks=log1p(entry.inlinks),
                name_share=log((links + 0.5) / (max(entry.inlinks, links) + 1)),
                # Being a title or redirect matters less as the form gains links.
                page_name=(1 + form_links) ** -0.5 if sense.sources & PAGE_NAME else 0,
                concept=entry.is_concept and not text.islower(),
                implied=log(implied / expected_links) if implied > expected_links else 0,
            )
            label = _TYPE_LABELS.get(root_type, OTHER)
            rows += _pack_row(*astuple(features), sense.entry, prior, vote_weight, label)
            if needs_keys:
                keys += hash_candidate(text, entry, links > 0)
            entry_ids.append(sense.entry)
        return CandidateFeatures(
            tuple(entry_ids), rows, tuple(title_terms), tuple(regions), language_id, keys
        )


def _add_relative_features(matrix: FeatureMatrix, columns: Array) -> None:
    """Subtract each cluster's maximum from its candidates' topic and relatedness."""
    starts = np.array(matrix.starts)
    for name in "topic", "relatedness":
        values = columns[COLUMNS[name]]
        best = np.maximum.reduceat(values, starts).repeat(matrix.sizes)
        columns[COLUMNS[f"relative_{name}"]] = (values - best) * columns[COLUMNS["candidate"]]


def _add_type_match(
    matrix: FeatureMatrix, columns: Array, clusters: Sequence[MentionCluster]
) -> None:
    """Compare each candidate's root type with the classifier's prediction, if there is one."""
    no_name = columns[COLUMNS["none_no_name"]]
    packed = [each for cluster in clusters for each in cluster.type_probabilities]
    if len(packed) < len(clusters) * len(LABELS):
        no_name[:] = 0
        return
    offsets = np.arange(0, len(packed), len(LABELS)).repeat(matrix.sizes)
    probabilities = np.array(packed).take(offsets + columns[_TYPE_LABEL].astype(np.intp))
    matches = np.log1p(probabilities * _TYPE_PROBABILITY_SCALE)
    no_name *= matches
    columns[COLUMNS["type_match"]] = matches * columns[COLUMNS["candidate"]]
