"""Fitting a `TypeModel` to a dataset."""

import numpy as np
from msgspec.structs import replace

from wped.detector.classification.features import BUCKET_COUNT, Array
from wped.detector.classification.model import (
    SCORE_COUNT,
    TYPE_COUNT,
    WEIGHT_SCALE,
    TypeModel,
    compute_type_probabilities,
)
from wped.training.classifier.calibration import DEFAULT_CALIBRATION, fit_calibration
from wped.training.classifier.dataset import UNLABELLED, Dataset
from wped.training.classifier.evidence import ScoredDataset
from wped.training.classifier.non_names import LOWER_CASE_STRIDE
from wped.training.classifier.regression import fit_regression

# A page's label comes from its categories, a missing page's from its title alone. The former
# teaches what the title rules do not know.
_PAGE_WEIGHT = 8
_CONCEPT_WEIGHT = 0.15
_PERSONAL_NAME_WEIGHT = 0.5
_LOWER_CASE_WEIGHT = 0.5
# In calibration, the weight of an article's surnames as a cluster without the full name.
_SURNAME_CLUSTER_WEIGHT = 0.3
# If this share of mentions is unlabelled, confident predictions label them for a second fit.
_MIN_UNLABELLED_SHARE = 0.1
_MIN_PSEUDO_LABEL_PROBABILITY = 0.8
# No entity has more context examples than about this.
_MAX_ENTITY_MENTIONS = 50
# With fewer held-out entities, a model's initial calibration is kept.
_MIN_CALIBRATION_ENTITIES = 300


def count_labelled_mentions(data: Dataset) -> int:
    return int(np.count_nonzero(data.labels[data.entities] != UNLABELLED))


def fit_model(data: Dataset, initial: TypeModel | None = None) -> tuple[TypeModel, ScoredDataset]:
    """Return a model, and `data` scored by it. Fitting continues from `initial` if that is given.

    The "no name" weights of `initial` are kept as they are. Neither the held-out articles nor
    the held-out entities contribute to the type weights.
    """
    zeros = np.zeros((BUCKET_COUNT, SCORE_COUNT), np.int8)
    empty = TypeModel(zeros, zeros, DEFAULT_CALIBRATION, DEFAULT_CALIBRATION)
    start = initial or _fit_non_name_weights(data, empty)
    labels = np.where(data.is_held_out, UNLABELLED, data.labels)
    if count_labelled_mentions(data) < (1 - _MIN_UNLABELLED_SHARE) * len(data.entities):
        teacher = initial or _fit_type_weights(data, labels, start)
        scored = ScoredDataset(data, teacher)
        teacher = _calibrate_model(data, scored, teacher)
        probabilities = compute_type_probabilities(scored.entry_inputs @ teacher.entry_calibration)
        is_confident = probabilities.max(1) >= _MIN_PSEUDO_LABEL_PROBABILITY
        is_confident &= (data.labels == UNLABELLED) & (scored.entry_evidence.context_counts >= 1)
        labels = np.where(is_confident, probabilities.argmax(1), labels)
    model = _fit_type_weights(data, labels, start)
    scored = ScoredDataset(data, model)
    return _calibrate_model(data, scored, model), scored


def _replace_columns(weights: Array, columns: slice | int, values: Array) -> Array:
    weights = weights.copy()
    weights[:, columns] = np.rint(values * WEIGHT_SCALE).clip(-127, 127)
    return weights


def _balance_classes(labels: Array, weights: Array) -> Array:
    """Return `weights` with each class's total reduced to its square root."""
    return weights / np.sqrt(np.bincount(labels, weights))[labels]


def _fit_type_weights(data: Dataset, labels: Array, start: TypeModel) -> TypeModel:
    """Fit names and contexts separately: where a title decided the label, a joint fit would
    learn nothing from the contexts.
    """
    entity_weights = np.where(data.has_page, _PAGE_WEIGHT, 1.0)
    entity_weights[data.is_concept] *= _CONCEPT_WEIGHT
    mentions = np.flatnonzero((labels[data.entities] != UNLABELLED) & ~data.in_held_out_article)
    columns = slice(TYPE_COUNT)

    names, name_labels, weights = _select_name_examples(data, labels, entity_weights, mentions)
    name_weights = fit_regression(
        start.name_weights[:, columns] / WEIGHT_SCALE,
        data.name_features[names],
        name_labels,
        _balance_classes(name_labels, weights),
        learning_rate=0.4,
        damping=0.3,
        epochs=2,
    )

    # An entity's contexts together weigh the square root of their count.
    counts = np.bincount(data.entities[mentions])[data.entities[mentions]]
    is_kept = np.random.default_rng(0).random(len(counts)) * counts < _MAX_ENTITY_MENTIONS
    mentions, counts = mentions[is_kept], counts[is_kept]
    entities = data.entities[mentions]
    weights = entity_weights[entities] * np.sqrt(counts) / np.minimum(counts, _MAX_ENTITY_MENTIONS)
    weights = _balance_classes(labels[entities], weights)
    context_weights = fit_regression(
        start.context_weights[:, columns] / WEIGHT_SCALE,
        data.contexts[mentions],
        labels[entities],
        weights,
        learning_rate=0.3,
        damping=3,
        offsets=np.log(np.bincount(labels[entities], weights, TYPE_COUNT) + 1e-9),
    )
    return replace(
        start,
        name_weights=_replace_columns(start.name_weights, columns, name_weights),
        context_weights=_replace_columns(start.context_weights, columns, context_weights),
    )


def _select_name_examples(
    data: Dataset, labels: Array, entity_weights: Array, mentions: Array
) -> tuple[Array, Array, Array]:
    """Return the name, label and weight of each distinct example, lower-case ones included."""
    entity_count = len(labels)
    names = np.concatenate([data.names[mentions], data.title_pairs[:, 0]])
    entities = np.concatenate([data.entities[mentions], data.title_pairs[:, 1]])
    keys, counts = np.unique(names * entity_count + entities, return_counts=True)
    names, entities = np.divmod(keys, entity_count)
    weights = entity_weights[entities] * (1 + np.log(counts))

    words, people = data.word_pairs[labels[data.word_pairs[:, 1]] != UNLABELLED].T
    words, first, counts = np.unique(words, return_index=True, return_counts=True)
    names, entities = np.concatenate([names, words]), np.concatenate([entities, people[first]])
    weights = np.concatenate([weights, _PERSONAL_NAME_WEIGHT * (1 + np.log(counts))])

    names = np.concatenate([names, data.lower_case_names[names]])
    name_labels = np.tile(labels[entities], 2)
    weights = np.concatenate([weights, _LOWER_CASE_WEIGHT * weights])
    is_valid = (names >= 0) & (name_labels != UNLABELLED)
    return names[is_valid], name_labels[is_valid], weights[is_valid]


def _fit_non_name_weights(data: Dataset, start: TypeModel) -> TypeModel:
    """Fit "no name" against "name" twice: for text as written, and for text in lower case."""
    mentions = np.flatnonzero(data.in_non_name_article & ~data.in_held_out_article)
    mention_labels = data.is_concept[data.entities[mentions]]
    model = start
    for column, is_lower in enumerate((False, True), TYPE_COUNT):
        names = data.lower_case_names[data.names[mentions]] if is_lower else data.names[mentions]
        is_selected = data.non_name_is_lower == is_lower
        names = np.concatenate([names, data.non_names[is_selected]])
        contexts = np.concatenate([data.contexts[mentions], data.non_name_contexts[is_selected]])
        labels = np.concatenate([mention_labels, np.ones(is_selected.sum(), int)])
        weights = np.ones(len(labels))
        weights[len(mentions) :] = LOWER_CASE_STRIDE if is_lower else 1
        fitted = fit_regression(
            np.zeros((2 * BUCKET_COUNT, 2)),
            np.hstack([data.name_features[names], contexts + BUCKET_COUNT]),
            labels,
            weights,
            learning_rate=0.1,
            damping=1,
            epochs=2,
        )
        name_odds, context_odds = np.split(fitted[:, 1] - fitted[:, 0], 2)
        model = replace(
            model,
            name_weights=_replace_columns(model.name_weights, column, name_odds),
            context_weights=_replace_columns(model.context_weights, column, context_odds),
        )
    return model


def _calibrate_model(data: Dataset, scored: ScoredDataset, model: TypeModel) -> TypeModel:
    """Calibrate on the held-out entities whose titles the ontology's rules do not type."""
    is_example = data.is_held_out & ~data.is_typed_by_title & ~data.is_concept
    if np.count_nonzero(is_example) < _MIN_CALIBRATION_ENTITIES:
        return model
    counts = scored.entry_evidence.context_counts
    popularity = np.sqrt(counts) * ~data.is_concept
    is_unlabelled = data.labels == UNLABELLED
    estimates = compute_type_probabilities(scored.entry_inputs[is_unlabelled] @ DEFAULT_CALIBRATION)
    unlabelled_priors = 1 + popularity[is_unlabelled] @ estimates
    labelled_priors = np.bincount(
        data.labels[~is_unlabelled], popularity[~is_unlabelled], TYPE_COUNT
    )
    priors = unlabelled_priors + labelled_priors

    has_many_unlabelled = unlabelled_priors.sum() > _MIN_UNLABELLED_SHARE * priors.sum()
    entry_calibration = fit_calibration(
        scored.entry_inputs[is_example],
        data.labels[is_example],
        np.sqrt(1 + counts[is_example]),
        unlabelled_priors if has_many_unlabelled else priors,
    )
    mentions = is_example[data.entities] & data.is_external & ~data.in_held_out_article
    inputs, first = scored.pool_clusters(mentions.nonzero()[0], 2 * data.clusters + data.is_surname)
    entities = data.entities[first]
    weights = np.bincount(entities)[entities] ** -0.5
    weights[data.is_surname[first]] *= _SURNAME_CLUSTER_WEIGHT
    cluster_calibration = fit_calibration(inputs, data.labels[entities], weights, priors)
    return replace(
        model, cluster_calibration=cluster_calibration, entry_calibration=entry_calibration
    )
