"""Features from a user's labels. They shift a name's priors, and yield to contrary context."""

from collections.abc import Sequence
from math import exp, log1p

import numpy as np
from msgspec.structs import replace

from wped.corpus.index import Sense, Source
from wped.detector.coreference.clusters import MentionCluster
from wped.detector.lexicon.lexicon import Lexicon, SurfaceForm
from wped.detector.linking.candidates import PRIOR_SMOOTHING
from wped.detector.linking.coherence import Array
from wped.detector.linking.features import COLUMNS, FeatureExtractor, FeatureMatrix
from wped.detector.linking.scoring import Scorer, find_group_maxima
from wped.detector.linking.user_model import LabelCounts
from wped.detector.thresholds import LINKING

LABEL_FEATURES = "label_prior", "label_new_name", "label_entity", "none_label"
_PRIOR, _NEW_NAME, _ENTITY, _NIL = range(len(LABEL_FEATURES))
CONTEXT_COLUMNS = [
    COLUMNS[name]
    for name in (
        *("title_words", "region_follows", "local_context", "type_match"),
        *("topic", "relative_topic", "relatedness", "relative_relatedness"),
    )
]
# However many documents label a name, its labels outweigh its links by at most these odds.
_MAX_LABEL_ODDS = 4
_MAX_ENTITY_DOCUMENTS = 5
# Where context favours a rival by the first of these log-odds, labels start to lose their effect.
# At the second they have none.
_CONTEXT_MARGINS = 2.0, 4.0


class LabelFeatureExtractor(FeatureExtractor):
    """Appends LABEL_FEATURES to each row. `scorer` is the corpus's own model."""

    def __init__(self, lexicon: Lexicon, scorer: Scorer, counts: LabelCounts) -> None:
        super().__init__(lexicon)
        self._scorer, self._counts = scorer, counts

    def select_clusters(self, clusters: Sequence[MentionCluster]) -> list[int]:
        labelled = (i for i, cluster in enumerate(clusters) if self._get_entry_ids(cluster.form))
        return sorted({*super().select_clusters(clusters), *labelled})

    def _get_entry_ids(self, form: SurfaceForm) -> list[int]:
        """Return the entries that `form` is labelled with, the most frequent first."""
        counts = self._counts.names.get(form.text)
        if not counts or self.lexicon.index.is_blocked(form.text):
            return []
        entry_ids = [entry_id for entry_id in counts if entry_id is not None]
        return sorted(entry_ids, key=lambda entry_id: -counts[entry_id])[: LINKING.max_candidates]

    def generate_candidates(self, form: SurfaceForm) -> list[tuple[Sense, float]]:
        candidates = super().generate_candidates(form)
        known = {sense.entry for sense, _ in candidates}
        prior = PRIOR_SMOOTHING / (form.link_count + PRIOR_SMOOTHING * (len(known) + 1))
        added = [entry_id for entry_id in self._get_entry_ids(form) if entry_id not in known]
        return candidates + [(Sense(entry_id, 0, Source.LISTED.value), prior) for entry_id in added]

    def extract_features(
        self,
        clusters: Sequence[MentionCluster],
        text: str,
        context: slice,
        unused: frozenset[str] = frozenset(),
    ) -> FeatureMatrix:
        """Every column is computed, whatever is `unused`: the discounts have their own scorer."""
        matrix = super().extract_features(clusters, text, context)
        labels = np.zeros((len(matrix.rows), len(LABEL_FEATURES)))
        for cluster, features, start in zip(
            clusters, matrix.candidates, matrix.starts, strict=True
        ):
            counts = self._counts.names.get(cluster.form.text, {})
            total = sum(counts.values()) + 1
            labels[start, _NIL] = counts.get(None, 0) / total
            for row, entry_id in enumerate(features.entry_ids, start + 1):
                if entity_count := self._counts.entities.get(entry_id):
                    labels[row, _ENTITY] = log1p(min(entity_count, _MAX_ENTITY_DOCUMENTS))
                if count := counts.get(entry_id):
                    prior = exp(matrix.rows[row, COLUMNS["prior"]])
                    labels[row, _PRIOR] = log1p(_MAX_LABEL_ODDS * count / total / prior)
                    labels[row, _NEW_NAME] = matrix.rows[row, COLUMNS["never_linked"]]
        labels[:, :_NIL] *= self._compute_discounts(matrix)[:, None]
        return replace(matrix, rows=np.hstack([matrix.rows, labels]))

    def _compute_discounts(self, matrix: FeatureMatrix) -> Array:
        """Return a factor for each row, by its gain from the best candidate's context features."""
        scores = self._scorer.score_rows(matrix.rows)
        is_candidate = matrix.rows[:, COLUMNS["candidate"]] > 0
        best = find_group_maxima(np.where(is_candidate, scores, -np.inf), matrix.sizes)
        swapped = matrix.rows.copy()
        swapped[:, CONTEXT_COLUMNS] = matrix.rows[best.repeat(matrix.sizes)][:, CONTEXT_COLUMNS]
        margins: Array = self._scorer.score_rows(swapped) - scores
        return np.interp(margins, _CONTEXT_MARGINS, (1, 0))
