"""Predicting one root type for each entry that has none, so that every document agrees on it."""

from collections.abc import Iterator
from functools import partial

import numpy as np
from msgspec.structs import astuple

from wped.detector.classification.features import Array
from wped.detector.classification.labels import is_predictable, select_entry_labels
from wped.detector.classification.model import OTHER, SCORE_COUNT, TypeModel, sum_weights
from wped.lang.language import load_language
from wped.training.classifier.dataset import UNLABELLED, Source, extract_name_rows
from wped.training.classifier.evidence import EntryEvidence
from wped.workers import Pool

_ENTRIES_PER_JOB = 40_000

# A range of entry ids, and those within it that have evidence.
type _Job = tuple[range, Array, EntryEvidence]

_NO_SUMS, _NO_COUNTS = np.zeros((0, SCORE_COUNT)), np.zeros(0)
NO_EVIDENCE = EntryEvidence(_NO_SUMS, _NO_COUNTS, _NO_SUMS, _NO_COUNTS)


def _predict_range(source: Source, model: TypeModel, job: _Job) -> Array:
    entry_ids, evidence_ids, evidence = job
    index, language = source.open_index(), load_language(source.manifest.language)
    untyped = {
        entry_id: entry
        for entry_id in entry_ids
        if is_predictable(entry := index.get_entry(entry_id), language)
    }
    codes = np.zeros(len(entry_ids), np.uint8)
    if not untyped:
        return codes
    rows = np.array(list(untyped)) - entry_ids.start
    columns = []
    for column in astuple(evidence):
        dense = np.zeros((len(entry_ids), *column.shape[1:]), np.float32)
        dense[evidence_ids - entry_ids.start] = column
        columns.append(dense[rows])
    features = extract_name_rows(index, [entry.title for entry in untyped.values()])
    inputs = EntryEvidence(*columns).build_inputs(sum_weights(model.name_weights, features.T))
    is_judged = np.array([source.get_label(*item) != UNLABELLED for item in untyped.items()])
    labels = select_entry_labels(model, inputs, is_judged)
    codes[rows] = np.where(labels == OTHER, 0, labels + 1)
    return codes


def predict_entry_types(
    source: Source, model: TypeModel, evidence_ids: Array, evidence: EntryEvidence, pool: Pool
) -> Array:
    """Return the content of `files.PREDICTED_TYPES`. `evidence_ids` are sorted entry ids."""
    entry_count = source.open_index().size

    def generate_jobs() -> Iterator[_Job]:
        for start in range(0, entry_count, _ENTRIES_PER_JOB):
            stop = min(start + _ENTRIES_PER_JOB, entry_count)
            rows = slice(*evidence_ids.searchsorted([start, stop]))
            part = EntryEvidence(*(column[rows] for column in astuple(evidence)))
            yield range(start, stop), evidence_ids[rows], part

    parts = pool.map(partial(_predict_range, source, model), generate_jobs())
    return np.concatenate([np.zeros(0, np.uint8), *parts])
