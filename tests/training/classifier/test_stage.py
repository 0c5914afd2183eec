"""Fitting the classifier in a build, and taking types from another wiki."""

import pytest
from click.testing import CliRunner

import wped
from tests.support.corpora import build
from tests.support.typed_wiki import TITLES, write_typed_wiki
from wped.cli.corpus.build import command
from wped.corpus import files
from wped.corpus.store import Corpus
from wped.errors import InputError

# A page without a Wikidata id, and pages that link it where places are linked.
UNMATCHED_PAGES = {
    "Quorraburgo": "Una pagina.",
    **{f"Nota {number}": "verso [[Quorraburgo]] piove sempre." for number in range(3)},
}


@pytest.fixture(scope="module")
def english_corpus(tmp_path_factory):
    directory = tmp_path_factory.mktemp("english")
    wped.build(write_typed_wiki(directory, "en"), directory / "corpus", workers=1)
    return directory / "corpus"


@pytest.fixture(scope="module")
def italian_build(tmp_path_factory, english_corpus):
    """Return the corpus of a language that has no ontology, and the command's output."""
    directory = tmp_path_factory.mktemp("italian")
    sources = write_typed_wiki(directory, "it", UNMATCHED_PAGES)
    options = ["--out", directory / "corpus", "--types-from", english_corpus, "--workers", 1]
    result = CliRunner().invoke(command, list(map(str, sources + options)), catch_exceptions=False)
    return directory / "corpus", result.output


def get_types(corpus, text):
    return {entity.name: entity.types for entity in wped.Detector(corpus).detect(text).entities}


def test_types_are_copied_by_wikidata_id(english_corpus, italian_build):
    title = TITLES["Place"][0]
    assert get_types(italian_build[0], f"con {title} ride") == {title: ("Place", "City")}
    assert Corpus(italian_build[0]).manifest.types_from == Corpus(english_corpus).manifest.name


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("dopo Wixussen parla oggi", {"Wixussen": ("Person",)}),
        ("e Wixuburgo e", {"Wixuburgo": ("Place",)}),
        ("verso Wyxx piove sempre", {"Wyxx": ("Place",)}),
        ("presso Wyxx vende azioni", {"Wyxx": ("Organization",)}),
    ],
)
def test_unknown_names_are_typed_by_spelling_and_context(italian_build, text, expected):
    assert get_types(italian_build[0], text) == expected


def test_predicted_type_is_stored_for_every_reader(italian_build):
    detector = wped.Detector(italian_build[0])
    assert get_types(italian_build[0], "presso Quorraburgo vende") == {"Quorraburgo": ("Place",)}
    assert detector.lookup("Quorraburgo").candidates[0].types == ("Place",)
    query = "SELECT types FROM entries WHERE title = 'Quorraburgo'"
    assert detector.corpus.database.run_query(query) == [("Place",)]


def test_accuracy_is_in_manifest_and_summary(italian_build):
    corpus, output = italian_build
    typing = Corpus(corpus).manifest.accuracy.typing
    assert typing.names > 100
    assert typing.accuracy > 0.95
    assert f"Typing accuracy on {typing.names} held-out names: {typing.accuracy:.1%}" in output


def test_small_dump_uses_shipped_weights_and_reports_no_accuracy(tmp_path):
    corpus = Corpus(build(tmp_path / "corpus"))
    assert files.TYPE_WEIGHTS not in corpus.index.files
    assert corpus.manifest.accuracy.typing is None
    text = "She was born in Zelkinburg, Germany."
    assert get_types(corpus.directory, text)["Zelkinburg"] == ("Place",)


def test_language_without_types_has_no_classifier(tmp_path):
    wped.build(write_typed_wiki(tmp_path, "it"), tmp_path / "corpus", workers=1)
    assert get_types(tmp_path / "corpus", "dopo Wixussen parla oggi") == {"Wixussen": ()}


def test_types_from_requires_wikidata_ids_in_dump(tmp_path, english_corpus):
    with pytest.raises(InputError, match="Add the wiki's page_props table"):
        build(tmp_path / "corpus", types_from=english_corpus)


def test_types_from_requires_wikidata_ids_in_source(tmp_path):
    source = build(tmp_path / "source", {"Ada Quill": "She writes. [[Category:Living people]]"})
    with pytest.raises(InputError, match="has no Wikidata ids"):
        build(tmp_path / "corpus", types_from=source)
