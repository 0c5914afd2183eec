"""Stored data of each released format still opens.

Commit 2cb67ae wrote `stored/format-1.tar.xz`, from model-written pages and a report; its corpus has
no implied link counts. Commit 2161886 wrote `stored/format-1-sample.tar.xz`: the sample corpus, and
its replies in `expected.json`.
"""

import json
import shutil
from pathlib import Path

import msgspec
import pytest

import wped
from tests.support.detection import detect_titles
from wped.corpus.store import Corpus
from wped.detector.state import StateFile


def extract_archive(name, tmp_path_factory):
    directory = tmp_path_factory.mktemp(name)
    shutil.unpack_archive(Path(__file__).with_name("stored") / f"{name}.tar.xz", directory)
    return directory


@pytest.fixture(scope="module")
def stored(tmp_path_factory):
    return extract_archive("format-1", tmp_path_factory)


def test_format_1_sample_gives_its_original_replies(tmp_path_factory):
    directory = extract_archive("format-1-sample", tmp_path_factory)
    expected = json.loads((directory / "expected.json").read_bytes())
    detector = wped.Detector(directory / "corpus")
    for name, candidates in expected["lookup"].items():
        assert json.loads(msgspec.json.encode(detector.lookup(name).candidates)) == candidates
        senses = detector.corpus.index.get_usage(name, 100)[0]
        assert [sense.implied for sense in senses] == expected["implied"][name]
    for strategy, ids_by_text in expected["detect"].items():
        for text, ids in ids_by_text.items():
            assert [each.id for each in detector.detect(text, strategy=strategy).entities] == ids
    corpus = Corpus(directory / "corpus")
    corpus.verify()
    assert corpus.manifest.format_version == 1


@pytest.mark.parametrize("strategy", ["context", "popularity", "proximity"])
def test_stored_corpus_links(stored, strategy):
    detector = wped.Detector(stored / "corpus")
    text = "Orla Vantongeren flew home to the Republic of Quelm."
    assert detect_titles(detector, text, strategy=strategy) == ["Orla Vantongeren", "Quelm"]


def test_stored_corpus_is_whole(stored):
    detector = wped.Detector(stored / "corpus")
    detector.corpus.verify()
    (quelm,) = detector.lookup("Quelm").candidates
    assert (quelm.types[0], quelm.inlinks, quelm.categories) == ("Place", 2, ["Countries in Asia"])
    assert "Republic of Quelm" in quelm.aliases


def test_stored_state_remembers_names_numbers_and_quotes(stored):
    state = StateFile(stored / "state.json").load()
    reader = wped.TellMeMore(wped.Detector(stored / "corpus"), state=state)
    (paragraph,) = reader.read(
        '"We will bring every one of them home," Vantongeren told Tobias Renwick, '
        "after twelve ferries had left Ember."
    ).paragraphs
    assert [name.name for name in paragraph.names] == ["Tobias Renwick"]
    assert paragraph.numbers == paragraph.quotes == []
