from operator import ge, gt
from urllib.parse import quote_plus
from xml.etree import ElementTree

import pytest

from tests.support.server import running_server
from wped.ontology.ontology import load_shipped_ontology
from wped.service.spotlight.vocabulary import (
    format_resource_name,
    get_resource_namespace,
    map_types,
)

TEXT = "😀 Elton John left London for NATO. Zorblat Quimby met Elton John."
MISPLACED_XML = '<annotation text="in Rome"><surfaceForm name="Rome" offset="0"/></annotation>'
NAMES = ["Elton John", "London", "NATO", "Elton John"]


def get_surface_forms(client, **parameters):
    reply = client.post("/rest/annotate", data={"text": TEXT, "confidence": 0} | parameters).json
    return [resource["@surfaceForm"] for resource in reply.get("Resources", [])]


def test_annotate_gives_strings_in_reading_order(client):
    reply = client.get("/rest/annotate", query_string={"text": TEXT, "confidence": 0}).json
    resources = reply.pop("Resources")
    assert reply == {
        "@text": TEXT,
        "@confidence": "0.0",
        "@support": "0",
        "@types": "",
        "@sparql": "",
        "@policy": "whitelist",
    }
    assert [each["@surfaceForm"] for each in resources] == NAMES
    london = resources[1]
    assert london["@URI"] == "http://dbpedia.org/resource/London"
    assert london["@offset"] == str(TEXT.index("London"))
    assert london["@types"].startswith("Schema:Place,DBpedia:Place")
    assert {"@support", "@similarityScore", "@percentageOfSecondRank"} < london.keys()
    assert {type(value) for each in resources for value in each.values()} == {str}


def test_types_and_policy_filter(client):
    assert get_surface_forms(client, types="DBpedia:Place") == ["London"]
    assert (
        get_surface_forms(client, types="http://schema.org/Place,DBpedia:Organisation")
        == NAMES[1:3]
    )
    assert get_surface_forms(client, types="DBpedia:Agent", policy="blacklist") == ["London"]
    assert (
        get_surface_forms(client, types="", policy="blacklist", sparql="", spotter="Default")
        == NAMES
    )


def test_confidence_is_inclusive_and_support_is_exclusive(client):
    text = f"{TEXT} They saw Mercury and George Bush."
    resources = client.post("/rest/annotate", data={"text": text, "confidence": 0}).json[
        "Resources"
    ]
    for parameter, attribute, passes in (
        ("confidence", "@similarityScore", ge),
        ("support", "@support", gt),
    ):
        values = [(each["@surfaceForm"], float(each[attribute])) for each in resources]
        threshold = sorted({value for _, value in values})[1]
        expected = [name for name, value in values if passes(value, threshold)]
        assert get_surface_forms(client, text=text, **{parameter: f"{threshold:g}"}) == expected
        assert 0 < len(expected) < len(values)


@pytest.mark.parametrize(
    ("parameters", "expected"),
    [
        ({"types": "DBpedia:MusicalArtist"}, ["Elton John"] * 2),
        ({"types": "DBpedia:Artist"}, ["Elton John"] * 2),
        ({"types": "DBpedia:Musician"}, ["Elton John"] * 2),
        ({"types": "DBpedia:PopulatedPlace"}, ["London"]),
        ({"types": "DBpedia:Settlement,Freebase:/unheard/of"}, ["London"]),
        ({"types": "DBpedia:University"}, []),
        ({"types": "DBpedia:Agent", "policy": " Blacklist"}, ["London"]),
        ({"confidence": ".01"}, NAMES),
        ({"url": "http://localhost/"}, NAMES),
    ],
)
def test_parameters_are_read_as_in_spotlight(client, parameters, expected):
    assert get_surface_forms(client, **parameters) == expected


def test_types_are_written_as_dbpedia_classes():
    assert map_types("A", ["Musician"]) == ["DBpedia:MusicalArtist", "DBpedia:Artist"]
    assert map_types("University of Oslo", ["School"])[-1] == "DBpedia:University"
    assert map_types("Oslo High School", ["School"])[-1] == "DBpedia:School"
    non_classes = (
        "Musician Royal Soldier Scholar Businessperson Filmmaker Character Conflict Government "
        "Military NewsMedia Television Water Landform Stage Disaster Vehicle"
    )
    names = map_types("A", load_shipped_ontology("en").types)
    assert {name.removeprefix("DBpedia:") for name in names}.isdisjoint(non_classes.split())


@pytest.mark.parametrize("encode", [str, quote_plus], ids=["plain", "gerbil"])
@pytest.mark.parametrize(
    "path", ["/rest/disambiguate?confidence=0", "/rest/annotate?spotter=SpotXmlParser"]
)
def test_only_the_given_mentions_are_linked(client, path, encode):
    document = (
        f'<?xml version="1.0" encoding="UTF-8"?><annotation text="{encode("NATO met in London.")}">'
        '<surfaceForm name="London" offset="12" /></annotation>'
    )
    (resource,) = client.post(path, data={"text": document}).json["Resources"]
    assert (resource["@URI"], resource["@offset"]) == ("http://dbpedia.org/resource/London", "12")


@pytest.mark.parametrize(
    ("parameters", "cause"),
    [
        ({"url": "http://localhost/"}, "`url`"),
        ({"text": "a", "sparql": "select *"}, "`sparql`"),
        ({"text": "a", "spotter": "SpotXmlParser"}, "XML"),
        ({"text": MISPLACED_XML, "spotter": "SpotXmlParser"}, "offset"),
        ({"text": "a", "confidence": "2"}, "confidence"),
        ({"text": "a", "policy": "greylist"}, "policy"),
        ({}, "`text`"),
    ],
)
def test_an_unsupported_parameter_is_refused_by_name(client, parameters, cause):
    response = client.post("/rest/annotate", data=parameters)
    assert response.status_code == 400
    assert cause in response.json["detail"]


def test_with_no_result_the_list_is_absent(client):
    assert "Resources" not in client.get("/rest/annotate?text=").json
    for route in ("spot", "candidates"):
        assert client.get(f"/rest/{route}?text=so").json == {"annotation": {"@text": "so"}}


def test_runners_up_come_only_on_request(client):
    def fetch_resource(**parameters):
        body = {"text": "They saw Mercury.", "confidence": 0} | parameters
        (form,) = client.post("/rest/candidates", data=body).json["annotation"]["surfaceForm"]
        return form["resource"]

    best, *others = fetch_resource(candidates=5)
    assert fetch_resource() == best
    assert others
    assert best["@uri"] not in [each["@uri"] for each in others]


def test_xml_has_spotlights_shape_and_keeps_text_as_text(client):
    def fetch_xml(route):
        body = {"text": '"<x>\x07&\nin London', "confidence": 0}
        response = client.post(f"/rest/{route}", data=body, headers={"Accept": "text/xml"})
        return ElementTree.fromstring(response.data)

    root = fetch_xml("annotate")
    assert (root.tag, root.get("text")) == ("Annotation", '"<x>␇&\nin London')
    assert root.find("Resources/Resource").get("offset") == "10"
    assert fetch_xml("spot").tag == "annotation"
    assert (
        fetch_xml("candidates").find("surfaceForm[@name='London']/resource").get("uri") == "London"
    )


def test_uris_follow_dbpedia():
    uri = get_resource_namespace("de") + format_resource_name("Wer ist's? (Köln) & 5%")
    assert uri == "http://de.dbpedia.org/resource/Wer_ist's%3F_(Köln)_&_5%25"


@pytest.mark.heavy
def test_pyspotlight_works_with_only_the_address_changed(sample_corpus):
    import spotlight

    with running_server(sample_corpus, "--api-key", "k") as server:
        rest = f"http://me:k@127.0.0.1:{server.port}/rest"
        found = spotlight.annotate(f"{rest}/annotate", TEXT)
        assert [TEXT[each["offset"] :][: len(each["surfaceForm"])] for each in found] == NAMES
        (place,) = spotlight.annotate(f"{rest}/annotate", TEXT, filters={"types": "DBpedia:Place"})
        assert place["URI"] == "http://dbpedia.org/resource/London"
        (form,) = spotlight.candidates(f"{rest}/candidates", "in London")
        assert form["resource"]["uri"] == "London"
        assert 0 < form["resource"]["finalScore"] <= 1
        with pytest.raises(spotlight.SpotlightException):
            spotlight.annotate(f"{rest}/annotate", "nothing here")


@pytest.mark.heavy
@pytest.mark.parametrize("process", ["annotate", "spot", "candidates"])
def test_spacy_dbpedia_spotlight_works_with_only_the_address_changed(two_workers, process):
    import spacy

    nlp = spacy.blank("en")
    config = {"dbpedia_rest_endpoint": f"{two_workers.url}/rest", "process": process}
    nlp.add_pipe("dbpedia_spotlight", config=config)
    # Its pipe sends 128 requests at once.
    *docs, empty = nlp.pipe(["😀 They met Elton John."] * 200 + [""])
    uri = "" if process == "spot" else "http://dbpedia.org/resource/Elton_John"
    assert {tuple((e.text, e.kb_id_) for e in doc.ents) for doc in docs} == {(("Elton John", uri),)}
    assert not empty.ents
