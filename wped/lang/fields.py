"""Field types of the `reporting*.toml` data files."""

import re

from msgspec import Struct

# In a data file: a string, or strings to concatenate. `<name>` expands to a word list.
Pattern = re.Pattern[str]


class WordSet(frozenset[str]):
    """In a data file: words separated by white space."""


class WordMap(dict[str, str]):
    """In a data file: each value with the words that map to it."""


class DataTable(Struct, frozen=True, eq=False, forbid_unknown_fields=True):
    """Instances hash by identity, so they are cheap cache keys."""
