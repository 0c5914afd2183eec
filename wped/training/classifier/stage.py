"""The build's stage: fit the classifier, type the untyped entries, and measure the accuracy."""

from collections.abc import Collection, Sequence
from functools import partial
from itertools import batched
from pathlib import Path

import numpy as np

from wped.corpus import files
from wped.corpus.manifest import TypingAccuracy
from wped.detector.classification.features import Array
from wped.detector.classification.model import (
    TypeModel,
    compute_type_probabilities,
    load_shipped_model,
    write_model,
)
from wped.text.normalization import NormalizedText
from wped.training.classifier.dataset import (
    UNLABELLED,
    Dataset,
    Source,
    read_dataset,
)
from wped.training.classifier.entries import NO_EVIDENCE, predict_entry_types
from wped.training.classifier.evidence import ScoredDataset
from wped.training.classifier.fit import count_labelled_mentions, fit_model
from wped.training.classifier.mentions import Article
from wped.training.counting import load_entry_ids
from wped.training.texts import NO_ENTRY, read_texts
from wped.workers import Pool

# With fewer labelled mentions than this, the shipped model is used as it is.
MIN_MENTIONS = 2000
# With this many links or more, fitting starts from zero instead of from the shipped model.
_MIN_LINKS_WITHOUT_SHIPPED = 1_000_000
_MIN_MEASURED_NAMES = 50
# Fitting reads about this many articles at most, in this many jobs.
_MAX_ARTICLES = 30_000
_JOB_COUNT = 32
# Adapting the shipped model needs fewer, unless missing pages must be typed from their contexts.
_MAX_ADAPTATION_ARTICLES = 5000


def _read_articles(scratch: Path, shards: Sequence[Path], stride: int) -> list[Article]:
    pages = [page for shard in shards for page in read_texts(shard) if page.sampled][::stride]
    return [
        Article(entry_id, NormalizedText(page.prose).text, page.anchors)
        for entry_id, page in zip(load_entry_ids(scratch, pages).tolist(), pages, strict=True)
        if entry_id != NO_ENTRY
    ]


def compile_classifier(
    source: Source,
    scratch: Path,
    shards: list[Path],
    sampled_count: int,
    held_out_pages: Collection[int],
    pool: Pool,
) -> tuple[Array, TypingAccuracy | None]:
    """Write the classifier's files. Return the predicted types and the accuracy.

    `shards` are the staged texts, with about `sampled_count` sampled articles. The accuracy is
    measured on the articles `held_out_pages`, unless they have too few typed links.
    Without a shipped model or enough typed links to fit one, nothing is written or predicted.
    """
    manifest, data, codes = source.manifest, None, np.zeros(0, np.uint8)
    model = load_shipped_model(manifest.language)
    initial = model if manifest.counts.links < _MIN_LINKS_WITHOUT_SHIPPED else None
    if manifest.has_ontology and shards:
        limit = _MAX_ADAPTATION_ARTICLES if initial and not manifest.partial else _MAX_ARTICLES
        stride = sampled_count // limit + 1
        groups = batched(shards, len(shards) // _JOB_COUNT + 1, strict=False)
        readers = [partial(_read_articles, scratch, group, stride) for group in groups]
        data = read_dataset(source, readers, held_out_pages, pool, includes_non_names=not initial)
    entry_ids, evidence, accuracy = np.zeros(0, np.int64), NO_EVIDENCE, None
    if data is not None:
        scored = None
        if count_labelled_mentions(data) >= MIN_MENTIONS:
            model, scored = fit_model(data, initial)
            write_model(source.build, model)
        if model is not None:
            scored = scored or ScoredDataset(data, model)
            entry_ids, evidence = data.entry_ids, scored.entry_evidence
            accuracy = measure_accuracy(data, scored, model)
    if model is not None:
        codes = predict_entry_types(source, model, entry_ids, evidence, pool)
        files.PREDICTED_TYPES.write(source.build, codes)
    return codes, accuracy


def measure_accuracy(
    data: Dataset, scored: ScoredDataset, model: TypeModel
) -> TypingAccuracy | None:
    """Predict each linked name of the held-out articles without its link, and compare the types."""
    is_labelled = (data.labels != UNLABELLED) & ~data.is_concept
    mentions = data.in_held_out_article & data.is_external & is_labelled[data.entities]
    inputs, first = scored.pool_clusters(mentions.nonzero()[0], data.clusters)
    if len(first) < _MIN_MEASURED_NAMES:
        return None
    predicted = compute_type_probabilities(inputs @ model.cluster_calibration).argmax(1)
    entities = data.entities[first]
    is_correct = predicted == data.labels[entities]
    unseen = is_correct[data.is_held_out[entities]]
    unseen_accuracy = round(float(unseen.mean()), 3) if len(unseen) >= _MIN_MEASURED_NAMES else None
    accuracy = round(float(is_correct.mean()), 3)
    return TypingAccuracy(len(is_correct), accuracy, len(unseen), unseen_accuracy)
