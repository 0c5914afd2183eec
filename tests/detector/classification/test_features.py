"""The hashed features, on which stored weights depend."""

from zlib import crc32

import numpy as np
from hypothesis import given, settings
from hypothesis import strategies as st

from wped.detector.classification.features import (
    BUCKET_COUNT,
    extract_context_features,
    extract_name_features,
)

NAMES = st.lists(st.text(min_size=1, max_size=12).filter(lambda s: s == s.strip()), min_size=1)


def extract_context(text, name):
    start = text.index(name)
    return extract_context_features(text, np.array([[start], [start + len(name)]])).tolist()


@settings(max_examples=50, derandomize=True, deadline=None)
@given(NAMES)
def test_name_features_do_not_depend_on_batch(names):
    together = extract_name_features(names, len)
    separate = np.hstack([extract_name_features([name], len) for name in names])
    assert together.tolist() == separate.tolist()
    assert together.max() < BUCKET_COUNT


def test_context_ignores_name_case_digits_and_distant_words():
    expected = extract_context("In 1999 they met Ada Quill, who is a poet", "Ada Quill")
    assert extract_context("So, in 2024 THEY met ñul, who is a lot of fun", "ñul") == expected
    assert extract_context("In 1999 they saw Ada Quill, who is a poet", "Ada Quill") != expected


def test_features_match_stored_weights():
    """A change of this checksum needs refitted shipped weights and a new corpus format."""
    names = extract_name_features(["Ada Quill", "Москва", "東京", "AT&T 2"], len).tolist()
    contexts = extract_context("Later, she met Ada Quill in Lima.", "Ada Quill")
    assert crc32(repr((names, contexts)).encode()) == 1813660993
