import shutil

import pytest

import wped
from tests.support.commands import get_error_line, run_wped
from tests.support.dumps import write_dump, write_table
from wped.corpus.store import WORK_DIRECTORY, Corpus, get_current_build
from wped.defaults import SAMPLE_DUMP
from wped.errors import BuildError

PAGES = {"Ada Quill": "She lives in [[Port Ember]].", "Port Ember": "A city."}


def write_sources(directory, language="en", wikidata_ids=("Q101", "Q102")):
    dump = write_dump(directory / "dump.xml", PAGES, language)
    if wikidata_ids is None:
        return [dump]
    rows = [(page_id, "wikibase_item", item) for page_id, item in enumerate(wikidata_ids, 1)]
    columns = ["pp_page", "pp_propname", "pp_value"]
    return [dump, write_table(directory / "props.sql", "page_props", columns, rows)]


@pytest.fixture(scope="module")
def original(tmp_path_factory):
    directory = tmp_path_factory.mktemp("replacement")
    wped.build(write_sources(directory), directory / "corpus", workers=1)
    return directory / "corpus"


@pytest.fixture
def corpus(original, tmp_path):
    return shutil.copytree(original, tmp_path / "corpora" / "enwiki")


@pytest.mark.parametrize(
    ("options", "reason"),
    [
        ({"language": "de"}, "holds enwiki, not dewiki"),
        ({"wikidata_ids": None}, "has 2 Wikidata ids, but its replacement has 0"),
        ({"wikidata_ids": ()}, "has 2 Wikidata ids, but its replacement has 0"),
    ],
)
def test_destructive_rebuild_needs_force(original, corpus, tmp_path, options, reason):
    sources = write_sources(tmp_path, **options)
    with pytest.raises(BuildError, match=f"{reason}.*--force"):
        wped.build(sources, corpus, workers=1)
    assert get_current_build(corpus) == get_current_build(original)
    wped.build(sources, corpus, workers=1, force=True)
    assert get_current_build(corpus) != get_current_build(original)


def test_sample_is_refused_before_staging(corpus):
    assert "not samplewiki" in get_error_line(run_wped("build", SAMPLE_DUMP, "--out", corpus))
    assert not (corpus / WORK_DIRECTORY).exists()


def test_default_corpus_keeps_its_wikidata_ids(corpus, tmp_path, monkeypatch):
    monkeypatch.setenv("WPED_HOME", str(tmp_path))
    with pytest.raises(BuildError, match="page_props"):
        wped.build(write_sources(tmp_path, wikidata_ids=None), workers=1)


def test_one_part_of_a_dump_does_not_replace_the_whole(tmp_path):
    whole = write_dump(tmp_path / "whole.xml", {f"Page {n}": "Text." for n in range(1000)})
    wped.build(whole, tmp_path / "corpus", workers=1)
    with pytest.raises(BuildError, match="has 1,000 articles, but its replacement has 2"):
        wped.build(write_sources(tmp_path), tmp_path / "corpus", workers=1)
    assert Corpus(tmp_path / "corpus").index.size == 1000
