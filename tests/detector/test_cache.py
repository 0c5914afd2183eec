import gc
import weakref

import wped
from wped.detector.cache import BoundedCache


def test_full_cache_evicts_only_its_oldest_entries(monkeypatch):
    monkeypatch.setattr("wped.detector.cache.MAX_CACHE_SIZE", 8)
    cache = BoundedCache(str)
    assert [cache[number] for number in range(9)] == list("012345678")
    assert list(cache) == [3, 4, 5, 6, 7, 8]


def test_caches_form_no_reference_cycle(sample_corpus):
    detector = wped.Detector(sample_corpus)
    detector.detect("President Bush met Dan Quayle in Paris.")
    lexicon = weakref.ref(detector.pipeline.lexicon)
    gc.disable()
    try:
        del detector
        assert lexicon() is None
    finally:
        gc.enable()
