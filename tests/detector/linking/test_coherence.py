from types import SimpleNamespace

import numpy as np
import pytest

from wped.detector.linking.coherence import Coherence


@pytest.mark.parametrize(("distance", "expected"), [(0, 0.5), (1, 0), (1 << 20, 0), (5 << 20, 0)])
def test_relatedness_is_exact_for_any_entry_ids(distance, expected):
    index = SimpleNamespace(link_starts=np.arange(3), link_sources=np.array([7, 7 + distance]))
    entries = np.arange(2)
    related = Coherence(index).compute_relatedness(entries, np.ones(2), entries)
    assert related.tolist() == pytest.approx([expected, expected])
