import pytest

import wped
from tests.support.corpora import build
from wped.errors import InputError

VARIANTS = {
    "BOEING CO": "Boeing",
    "THE BOEING COMPANY": "Boeing",
    "apple inc": "Apple Inc.",
    "TESLA INC": "Tesla, Inc.",
    "WALT DISNEY CO": "The Walt Disney Company",
    "FORD MOTOR CO": "Ford Motor Company",
    "GOLDMAN SACHS GROUP, INC.": "Goldman Sachs",
    "STANDARD AND POOR'S": "Standard & Poor's",
    "SPACEX": "SpaceX",
    "Merkel, Angela": "Angela Merkel",
    "MERKEL,ANGELA": "Angela Merkel",
    "Bush, George W.": "George W. Bush",
    "King, Martin Luther, Jr.": "Martin Luther King Jr.",
    "Guardian, The": "The Guardian",
    "Atlanta, Georgia": "Atlanta",
    "Microsfot": "Microsoft",
    "MICROSFT CORP": "Microsoft",
    "Merkle, Angela": "Angela Merkel",
}


def reconcile_name(detector, name, types=()):
    (candidates,) = detector.reconcile([name], types)
    return candidates


@pytest.mark.parametrize(("name", "title"), VARIANTS.items())
def test_reconcile_lookup_and_spans_share_their_candidates(detector, name, title):
    assert reconcile_name(detector, name)[0].name == title
    assert detector.lookup(name).candidates[0].title == title
    spans = [{"start": 0, "end": len(name)}]
    assert detector.detect(name, spans=spans).entities[0].title == title


@pytest.mark.parametrize(
    ("name", "types", "title"),
    [
        ("Jordan", "Person", "Michael Jordan"),
        ("Jordan", "place", "Jordan"),
        ("Mercury", ["Person", "Organization"], "Freddie Mercury"),
        ("Mercury", "CelestialBody", "Mercury (planet)"),
        ("Georgia", "Country", "Georgia (country)"),
        ("Georgia", "Region", "Georgia (U.S. state)"),
        ("APPLE", "Organization", "Apple Inc."),
        ("Ford", "Person", "Henry Ford"),
    ],
)
def test_types_steer_the_choice(detector, name, types, title):
    assert reconcile_name(detector, name, types)[0].name == title


@pytest.mark.parametrize(
    ("name", "types"),
    [
        ("Boeing", "Person"),
        ("ANGELA MERKEL LTD", ()),
        ("Atlanta, France", ()),
        ("Zelkin Quarn", ()),
        ("N/A", ()),
        ("-", ()),
        (" ", ()),
        ("x" * 100_000, ()),
    ],
    ids=lambda value: str(value)[:20],
)
def test_a_name_that_fits_no_entity_has_no_candidates(detector, name, types):
    assert reconcile_name(detector, name, types) == []


def test_only_an_unambiguous_spelling_is_a_match(detector):
    results = detector.reconcile(["BOEING CO", "Microsfot", "Georgia", "Merkel, Angela Q."])
    assert [candidates[0].match for candidates in results] == [True, False, False, False]


def test_a_correction_needs_a_popular_page_or_a_transposition(tmp_path):
    pages = {f"Page {number}": "[[Tarnwell]]" for number in range(3000)}
    detector = wped.Detector(
        build(tmp_path / "corpus", pages | {"Tarnwell": "A.", "Quelmar": "B."})
    )
    results = detector.reconcile(["Tarnwall", "Quelmra", "Quelmor"])
    assert [[each.name for each in result] for result in results] == [["Tarnwell"], ["Quelmar"], []]


def test_a_lower_case_article_is_not_part_of_a_frequent_name(tmp_path):
    pages = {f"Page {number}": "[[Tarn Hills]]" for number in range(40)}
    detector = wped.Detector(
        build(tmp_path / "corpus", pages | {"Tarn Hills": "A.", "The Tarn Hills": "B."})
    )
    results = detector.reconcile(["the Tarn Hills", "THE TARN HILLS"])
    assert [result[0].name for result in results] == ["Tarn Hills", "The Tarn Hills"]


def test_rows_do_not_affect_each_other(detector, sample_corpus):
    names = ["Freddie Mercury", "Mercury", "Tbilisi", "Georgia", *VARIANTS]
    backwards = list(wped.Detector(sample_corpus).reconcile(reversed(names)))
    assert list(detector.reconcile(names)) == backwards[::-1]


def test_an_id_or_a_url_is_its_entity(detector):
    london = detector.lookup("London").candidates[0]
    for identifier in (london.id, london.url):
        assert [(c.id, c.score) for c in reconcile_name(detector, identifier)] == [(london.id, 1)]


def test_a_gazetteer_adds_and_blocks_names(sample_corpus, tmp_path):
    path = tmp_path / "entities.csv"
    path.write_text("name,id,types,blocked\nQuill Labs,crm:1,Organization,\nBoeing,,,yes\n")
    detector = wped.Detector(sample_corpus, entities=path)
    assert reconcile_name(detector, "QUILL LABS LTD")[0].name == "Quill Labs"
    assert reconcile_name(detector, "Boeing") == []
    assert detector.lookup("Labs, Quill").candidates[0].own_id == "crm:1"


@pytest.mark.parametrize(
    ("arguments", "message"),
    [
        (("Boeing",), "one string"),
        (([None],), "None"),
        ((["Boeing"], "Compnay"), "Compnay"),
        ((["Boeing"], (), 0), "limit"),
    ],
)
def test_bad_arguments_are_refused(detector, arguments, message):
    with pytest.raises(InputError, match=message):
        list(detector.reconcile(*arguments))
