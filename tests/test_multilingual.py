import pytest

import wped
from tests.support.dumps import write_dump
from tests.support.server import running_server
from wped.errors import InputError
from wped.multilingual import DetectorRouter
from wped.service.app import create_app

ENGLISH = (
    "Heavy rain closed several roads around London on Tuesday, and forecasters warned that more "
    "storms would reach the coast before the end of the week, bringing strong winds inland."
)
GERMAN = (
    "Starker Regen hat am Dienstag mehrere Straßen rund um Berlin unpassierbar gemacht, und die "
    "Meteorologen warnten, dass noch vor dem Wochenende weitere Stürme die Küste erreichen würden."
)
SPANISH = (
    "Las fuertes lluvias cerraron varias carreteras alrededor de Madrid el martes, y los "
    "meteorólogos advirtieron que llegarán más tormentas a la costa antes del fin de semana."
)
JAPANESE = "火曜日、大雨のため東京周辺の道路がいくつも通行止めになったと警察は発表した。"


@pytest.fixture(scope="module")
def german_corpus(tmp_path_factory):
    directory = tmp_path_factory.mktemp("german")
    pages = {"Berlin": "'''Berlin''' ist eine Stadt.", "Spree": "Sie fließt durch [[Berlin]]."}
    wped.build([write_dump(directory / "de.xml", pages, "de")], directory / "corpus", workers=1)
    return directory / "corpus"


@pytest.fixture(scope="module")
def router(detector, german_corpus):
    return DetectorRouter([detector, wped.Detector(german_corpus)])


def test_a_text_goes_to_the_corpus_of_its_language(router):
    assert router.detect(ENGLISH) == router.detectors["en"].detect(ENGLISH)
    assert router.detect(GERMAN) == router.detectors["de"].detect(GERMAN)
    assert router.detect(SPANISH, language="DE-at").corpus.language == "de"


@pytest.mark.parametrize(("text", "code"), [(SPANISH, "'es'"), (JAPANESE, "'ja'")])
def test_an_unserved_language_is_refused(router, detector, text, code):
    for each in router, DetectorRouter([detector]):
        with pytest.raises(InputError, match=code):
            each.detect(text)
    with pytest.raises(InputError, match="en, de"):
        router.detect(ENGLISH, language="es")


@pytest.mark.parametrize(
    "text", ["", "NATO", "Cristina Fernández de Kirchner", "1 2 " * 99, "José García, " * 40]
)
def test_names_and_short_texts_go_to_the_default(router, text):
    assert router.select_detector([text]) is router.default


def test_one_corpus_needs_no_model_for_its_own_language(detector, monkeypatch):
    monkeypatch.setattr("wped.multilingual._load_identifier", None)
    assert DetectorRouter([detector]).detect(ENGLISH) == detector.detect(ENGLISH)


def test_two_corpora_of_one_language_are_refused(detector, sample_corpus):
    with pytest.raises(InputError, match="both in 'en'"):
        DetectorRouter([detector, wped.Detector(sample_corpus)])


def test_every_route_selects_a_corpus(router):
    client = create_app(router).test_client()

    def post_json(path, **body):
        return client.post(path, json=body).json

    first = post_json("/v1/consolidate", documents=[{"text": GERMAN}])
    second = post_json("/v1/consolidate", names=["NATO"], state=first["state"])
    novelty = post_json("/v1/novelty", seed={"text": GERMAN})
    assert [each["corpus"]["language"] for each in (first, second, novelty)] == ["de"] * 3
    mixed = post_json("/v1/consolidate", documents=[{"text": GERMAN}, {"text": ENGLISH}])
    assert "several languages" in mixed["detail"]
    assert "`language`" in post_json("/v1/novelty", seed={"html": "<p>"})["detail"]
    annotation = client.post("/rest/annotate", data={"text": GERMAN, "confidence": 0}).json
    assert annotation["Resources"][0]["@URI"] == "http://de.dbpedia.org/resource/Berlin"


def test_a_server_with_two_corpora(sample_corpus, german_corpus):
    with (
        running_server(sample_corpus, "--corpus", german_corpus) as server,
        wped.Client(server.url) as client,
    ):
        assert client.languages == ["en", "de"]
        assert client.lookup("Spree", "de").candidates[0].title == "Spree"
        detections = client.detect_many([GERMAN, ENGLISH, SPANISH])
        assert [next(detections).corpus.language for _ in range(2)] == ["de", "en"]
        with pytest.raises(InputError, match="'es'"):
            next(detections)
