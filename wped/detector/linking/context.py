"""The `context` strategy: a softmax over each cluster's candidates and NIL."""

from collections.abc import Sequence
from itertools import compress

import numpy as np

from wped.corpus import files
from wped.corpus.index import Index
from wped.corpus.store import Corpus
from wped.detector.coreference.clusters import MentionCluster
from wped.detector.document import Document
from wped.detector.lexicon.lexicon import Lexicon
from wped.detector.linking.features import FEATURES, FeatureExtractor, FeatureMatrix
from wped.detector.linking.linker import NO_CANDIDATES, Ranking, Section
from wped.detector.linking.scoring import Scorer, compute_group_softmax
from wped.detector.records import PLACE
from wped.detector.rules import RuleRegistry
from wped.detector.spotting.speakers import COMPANY, has_speech_verb, is_company
from wped.detector.thresholds import LINKING
from wped.text.datelines import is_dateline_place
from wped.text.tokens import get_next_noun, get_previous_word
lazy from wped.detector.linking.label_features import LABEL_FEATURES, LabelFeatureExtractor
lazy from wped.detector.linking.user_model import UserModel, resolve_labels

_MAX_WORD_CHARS = 12
# Training calibrates the scores to the user's text, where F1 peaks at a threshold of half of F1.
_TRAINED_LINK_THRESHOLD = 0.33
Types = tuple[str, ...]


# A type rule returns the types that the text implies for a single word, or ().


def infer_dateline_city(lexicon: Lexicon, cluster: MentionCluster, text: str) -> Types:
    is_city = any(is_dateline_place(text, s.start, s.end, lexicon.language) for s in cluster.spans)
    return (PLACE, "City") if is_city else ()


def infer_recogniser_types(lexicon: Lexicon, cluster: MentionCluster, text: str) -> Types:
    return next((span.ner_types for span in cluster.spans if span.ner_types), ())


def infer_speaking_company(lexicon: Lexicon, cluster: MentionCluster, text: str) -> Types:
    """An acronym has too many senses for a speech verb to select one."""
    form = cluster.form
    is_speaker = has_speech_verb(lexicon.language, cluster.spans, text) and not form.text.isupper()
    return COMPANY if is_speaker and is_company(lexicon, form) else ()


def load_scorer(index: Index) -> Scorer:
    """Return the corpus's linear model, over FEATURES."""
    return Scorer.from_linear(FEATURES, index.weights)


class ContextLinker:
    """Scores with the weights that the build fitted to the corpus's links, then applies rules."""

    link_threshold, resolves_metonymy = LINKING.link_score, True

    def __init__(self, lexicon: Lexicon, rules: RuleRegistry) -> None:
        self._lexicon, self._extractor = lexicon, FeatureExtractor(lexicon)
        self._features: tuple[str, ...] = FEATURES
        self._scorer = load_scorer(lexicon.index)
        self._unused_features = frozenset(compress(FEATURES, ~self._scorer.matrix.any(1)))
        network_rows = lexicon.index.files.get(files.LINKER_HIDDEN_WEIGHTS)
        self._network = Scorer.from_rows(FEATURES, network_rows) if network_rows else None
        self._applies_type_hints = rules.register("apply_type_hint")
        self._excludes_languages = rules.register("exclude_language")
        self._type_rules = rules.select(
            infer_dateline_city, infer_recogniser_types, infer_speaking_company
        )

    def apply_user_model(self, model: UserModel, corpus: Corpus) -> None:
        """Add the labels and weights of `model`. Call it once, before the linker is shared."""
        counts, self._features = resolve_labels(model, corpus), FEATURES + LABEL_FEATURES
        self._extractor = LabelFeatureExtractor(self._lexicon, self._scorer, counts)

        def add_weights(scorer: Scorer) -> Scorer:
            matrix = np.pad(scorer.matrix, ((0, len(LABEL_FEATURES)), (0, 0)))
            matrix[:, 0] += [model.weights.get(name, 0.0) for name in self._features]
            return Scorer(matrix)

        self.link_threshold = _TRAINED_LINK_THRESHOLD
        self._scorer = add_weights(self._scorer)
        self._network = self._network and add_weights(self._network)

    def _select_scorer(self, section: Section) -> Scorer:
        """The network ranks candidates better, but outside Wikipedia it is worse at NIL."""
        if self._network and any(cluster.spans[0].given_span for cluster in section.clusters):
            return self._network
        return self._scorer

    def _extract_features(
        self,
        document: Document,
        section: Section,
        indexes: list[int],
        unused: frozenset[str] = frozenset(),
    ) -> FeatureMatrix:
        clusters, context = section.clusters, slice(section.start, section.end)
        selected = [clusters[index] for index in indexes]
        return self._extractor.extract_features(selected, document.text, context, unused)

    def explain_choices(
        self, document: Document, section: Section, entry_ids: Sequence[int | None]
    ) -> list[dict[str, float]]:
        """Return each feature's part of the log-odds of each choice against its strongest rival.

        `entry_ids[i]` is the choice for `section.clusters[i]`, and None is NIL. The result is empty
        for a cluster with no candidate, or whose choice is not among them.
        """
        explanations: list[dict[str, float]] = [{} for _ in section.clusters]
        if not (indexes := self._extractor.select_clusters(section.clusters)):
            return explanations
        matrix = self._extract_features(document, section, indexes)
        scorer = self._select_scorer(section)
        scores = scorer.score_rows(matrix.rows).tolist()
        for index, features, start in zip(indexes, matrix.candidates, matrix.starts, strict=True):
            rows = {key: row for row, key in enumerate((None, *features.entry_ids), start)}
            if (chosen := rows.pop(entry_ids[index], None)) is not None and rows:
                rival = max(rows.values(), key=scores.__getitem__)
                parts = scorer.attribute_differences(matrix.rows[chosen], matrix.rows[rival])
                explanations[index] = dict(zip(self._features, parts.tolist(), strict=True))
        return explanations

    def rank_candidates(
        self, document: Document, section: Section, must_link: bool
    ) -> list[Ranking]:
        text, clusters = document.text, section.clusters
        rankings = [NO_CANDIDATES] * len(clusters)
        if not (indexes := self._extractor.select_clusters(clusters)):
            return rankings
        scorer = self._select_scorer(section)
        unused = frozenset() if scorer is self._network else self._unused_features
        matrix = self._extract_features(document, section, indexes, unused)
        logits = scorer.score_rows(matrix.rows)
        scores = compute_group_softmax(logits, matrix.sizes).round(3).tolist()
        # A given span is linked by its own context, which a network reads better than the rule.
        checks_demonyms = scorer is not self._network
        for index, features, start in zip(indexes, matrix.candidates, matrix.starts, strict=True):
            cluster, entry_ids = clusters[index], features.entry_ids
            if not entry_ids:
                continue
            end, is_word = start + 1 + len(entry_ids), len(cluster.form.words) == 1
            ranking = Ranking(entry_ids, scores[start + 1 : end], scores[start])
            language_id = features.language_entry_id
            if cluster.type_hint and is_word and self._applies_type_hints:
                ranking = self._apply_type_hint(ranking, cluster.type_hint)
            elif language_id is not None and checks_demonyms and self._is_demonym(cluster, text):
                ranking = _exclude_language(ranking, language_id)
            is_uncertain = is_word and max(ranking.scores) < LINKING.uncertain_link_score
            if is_uncertain and not cluster.type_hint:
                for rule in self._type_rules:
                    if types := rule(self._lexicon, cluster, text):
                        ranking = self._prefer_types(ranking, types, rule.__name__)
                        break
            rankings[index] = ranking
        return rankings

    def _apply_type_hint(self, ranking: Ranking, root_type: str) -> Ranking:
        """Editors rarely write "Mr. Houston", so the model cannot learn that he is not a city."""
        fits = [self._lexicon.may_have_type(each, root_type) for each in ranking.entry_ids]
        return _renormalize(ranking, fits, ranking.nil_score, "apply_type_hint")

    def _prefer_types(self, ranking: Ranking, types: Types, rule: str) -> Ranking:
        """If a candidate has `types`, exclude the candidates that cannot have them."""
        paths = [self._lexicon.entries[each].types[: len(types)] for each in ranking.entry_ids]
        if types not in compress(paths, ranking.scores):
            return ranking
        fits = [
            path == types[: len(path)] and self._lexicon.may_have_type(entry_id, types[0])
            for path, entry_id in zip(paths, ranking.entry_ids, strict=True)
        ]
        return _renormalize(ranking, fits, LINKING.typed_nil_discount * ranking.nil_score, rule)

    def _is_demonym(self, cluster: MentionCluster, text: str) -> bool:
        """Return True if every span precedes a noun that is not about language: "Greek bank"."""
        language = self._lexicon.language
        for span in cluster.spans:
            noun = get_next_noun(text, span.end, language)
            words = noun, get_previous_word(text, span.start, _MAX_WORD_CHARS).lower()
            if not noun or language.linguistic_words & {*words, *map(language.strip_plural, words)}:
                return False
        return self._excludes_languages


def _renormalize(ranking: Ranking, fits: list[bool], nil_score: float, rule: str) -> Ranking:
    total = sum(compress(ranking.scores, fits)) + nil_score or 1
    scores = [round(s * fit / total, 3) for s, fit in zip(ranking.scores, fits, strict=True)]
    return Ranking(ranking.entry_ids, scores, nil_score / total, (*ranking.rules, rule))


def _exclude_language(ranking: Ranking, language_id: int) -> Ranking:
    """Editors link a language in every etymology, but news rarely means one."""
    scores = list(ranking.scores)
    scores[ranking.entry_ids.index(language_id)] = 0
    linked, remaining = sum(ranking.scores), sum(scores) or 1
    scores = [round(score * linked / remaining, 3) for score in scores]
    return Ranking(ranking.entry_ids, scores, ranking.nil_score, ("exclude_language",))
