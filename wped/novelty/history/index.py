"""The protocol shared by the indexes of names, quantities, quotes and paragraphs."""

import copy
from abc import ABC, abstractmethod
from typing import Self


class LayeredDict[Key, Value](dict[Key, Value]):
    """A dict in which a missing key is read from `parent`, else as `default`."""

    def __init__(self, default: Value, parent: LayeredDict[Key, Value] | None = None) -> None:
        self.default, self.parent = default, parent

    def __missing__(self, key: Key) -> Value:
        return self.default if self.parent is None else self.parent[key]


class ItemIndex[Item](ABC):
    """Items read so far. The cost of each method is independent of the number of items.

    Every attribute of a subclass is immutable, or a `LayeredDict` of immutable values.
    """

    @abstractmethod
    def find_match(self, item: Item) -> Item | None:
        """Return an added item that `item` repeats, or None if `item` is new."""

    @abstractmethod
    def add_item(self, item: Item) -> None: ...

    def fork(self) -> Self:
        """Return a copy-on-write view: items added to it are not added to this index."""
        fork = copy.copy(self)
        for name, value in vars(self).items():
            if isinstance(value, LayeredDict):
                setattr(fork, name, LayeredDict(value.default, value))
        return fork

    def merge_fork(self, fork: Self) -> None:
        """Add the items of `fork`, which was made since this index last changed."""
        for name, value in vars(fork).items():
            if isinstance(value, LayeredDict):
                getattr(self, name).update(value)
            else:
                setattr(self, name, value)
