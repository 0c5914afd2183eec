"""The sorted order of format 2, and the trie search of format 1, against brute force."""

from itertools import product

import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st

from wped.corpus import files
from wped.corpus.index import Source
from wped.corpus.name_search import NameSearch, compile_name_order, fold_name

LETTERS = "aAéÉЯя"
NAMES = ["".join(each) for length in range(1, 7) for each in product(LETTERS, repeat=length)]
ENTRY_COUNT = 3000


@pytest.fixture(scope="module")
def build(tmp_path_factory):
    """Return both searches, and each name's entry. An entry's id is its in-link count."""
    directory = tmp_path_factory.mktemp("names")
    files.NAMES.write(directory, NAMES)
    # Popular entries have many names, so that the best blocks repeat an entry.
    entries = ENTRY_COUNT - np.random.default_rng(1).zipf(1.3, len(NAMES)).clip(1, ENTRY_COUNT)
    ones = np.ones(len(NAMES))
    files.NAME_SENSES.write(directory, np.column_stack([np.arange(len(NAMES)), ones]))
    files.SENSE_ENTRIES.write(directory, entries)
    files.SENSE_LINKS.write(directory, ones)
    files.SENSE_SOURCES.write(directory, ones * Source.TITLE.value)
    files.LINK_STARTS.write(directory, np.cumsum([0, *range(ENTRY_COUNT)]))
    unsorted = NameSearch(files.BuildFiles(directory))
    compile_name_order(directory)
    rows = [(fold_name(n), n, entries[i]) for n, i in files.NAMES.open(directory).iteritems()]
    return (unsorted, NameSearch(files.BuildFiles(directory))), rows


@given(prefix=st.text(f"{LETTERS}eb", min_size=1, max_size=3), limit=st.integers(1, 30))
def test_both_formats_equal_brute_force(build, prefix, limit):
    searches, rows = build
    folded = fold_name(prefix)
    matches = [row for row in rows if row[0].startswith(folded)]
    expected = sorted({entry for _, _, entry in matches}, reverse=True)[:limit]
    spellings = sorted(name for key, name, _ in matches if key == folded)
    for search in searches:
        assert search.find_popular_entries(prefix, limit) == expected
        assert search.find_spellings(prefix) == spellings


@pytest.mark.parametrize(
    ("name", "folded"),
    [("İZMİR", "izmir"), ("Łódź", "lodz"), ("ΟΔΌΣ", "οδοσ"), ("Ёлки Йод", "елки йод"), ("ß", "ß")],
)
def test_folding_is_stable(name, folded):
    assert fold_name(name) == folded


@given(st.text())
def test_folding_keeps_the_length(name):
    assert len(fold_name(name)) == len(name)
