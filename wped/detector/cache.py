"""A bounded cache for the hot paths of detection."""

from collections.abc import Callable
from itertools import islice
from typing import Any
from weakref import proxy

MAX_CACHE_SIZE = 40_000


class BoundedCache[Key, Value](dict[Key, Value]):
    """Read as `cache[key]`: a hit costs a third of an `lru_cache` call. Values must be immutable.

    When full, it evicts its oldest quarter.
    """

    def __init__(self, compute: Callable[[Key], Value]) -> None:
        self._compute = compute

    def __missing__(self, key: Key) -> Value:
        if len(self) >= MAX_CACHE_SIZE:
            self.evict_if_full()
        value = self[key] = self._compute(key)
        return value

    def evict_if_full(self) -> None:
        """Call this before assigning a batch of values that were computed together."""
        if len(self) >= MAX_CACHE_SIZE:
            for oldest in list(islice(self, len(self) // 4 + 1)):
                self.pop(oldest, None)


def cache_method[Key, Value](method: Callable[[Key], Value]) -> BoundedCache[Key, Value]:
    """Return a cache that the owner of the bound `method` can store without a reference cycle."""
    bound: Any = method
    return BoundedCache(bound.__func__.__get__(proxy(bound.__self__)))
