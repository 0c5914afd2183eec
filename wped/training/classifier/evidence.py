"""Pooling a model's scores over the mentions of a cluster, or over all those of an entity."""

from functools import cached_property

import numpy as np
from msgspec import Struct

from wped.detector.classification.features import Array
from wped.detector.classification.model import WEIGHT_SCALE, TypeModel, stack_inputs
from wped.training.classifier.dataset import Dataset
from wped.training.classifier.regression import compute_scores, sum_by_group


class EntryEvidence(Struct, frozen=True):
    """What the links to each entry say of it: weighted sums of scores, and the sums of weights."""

    anchor_sums: Array
    anchor_counts: Array
    context_sums: Array
    context_counts: Array

    def build_inputs(self, title_scores: Array) -> Array:
        """Return the inputs of the entry calibration. The title weighs as much as all anchors."""
        title_weights = 1 + self.anchor_counts[:, None]
        name_scores = (self.anchor_sums + title_scores * title_weights) / (2 * title_weights - 1)
        return stack_inputs(name_scores, self.context_sums, self.context_counts)


class ScoredDataset:
    """The scores of a dataset's names and contexts under a model's weights."""

    def __init__(self, data: Dataset, model: TypeModel) -> None:
        self._data = data
        scale = np.float32(1 / WEIGHT_SCALE)
        self.name_scores = compute_scores(model.name_weights * scale, data.name_features)
        self._context_scores = compute_scores(model.context_weights * scale, data.contexts)

    def pool_clusters(self, mentions: Array, groups: Array) -> tuple[Array, Array]:
        """Return the calibration inputs of each of the `groups` of `mentions`, and its first."""
        _, first, inverse, counts = np.unique(groups[mentions], True, True, True)
        ones = np.ones(len(mentions), np.float32)
        sums = sum_by_group(inverse, self._context_scores[mentions], len(counts), ones)
        first = mentions[first]
        return stack_inputs(self.name_scores[self._data.names[first]], sums, counts), first

    @cached_property
    def entry_evidence(self) -> EntryEvidence:
        """The evidence by entity, from other articles than its own and the held-out ones."""
        data = self._data
        # Mentions in one article are correlated, so together they weigh the root of their count.
        weights = np.bincount(data.clusters)[data.clusters] ** -0.5
        weights = (weights * (data.is_external & ~data.in_held_out_article)).astype(np.float32)
        anchor_weights = weights * ~data.is_surname
        count = len(data.entry_ids)
        return EntryEvidence(
            sum_by_group(data.entities, self.name_scores[data.names], count, anchor_weights),
            np.bincount(data.entities, anchor_weights, count).astype(np.float32),
            sum_by_group(data.entities, self._context_scores, count, weights),
            np.bincount(data.entities, weights, count).astype(np.float32),
        )

    @cached_property
    def entry_inputs(self) -> Array:
        return self.entry_evidence.build_inputs(self.name_scores[self._data.titles])
