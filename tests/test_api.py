import multiprocessing
import pickle
import shutil
from functools import partial

import pytest

import wped
from wped.detector.recognisers import load_recogniser
from wped.detector.records import NerEntity
from wped.errors import CorpusError
from wped.multilingual import DetectorRouter

TEXTS = ["zolt met Dan Quayle at Quelm.", "zolt left London."]


class FirstWordRecogniser:
    name = "first"

    def recognise(self, text):
        return [NerEntity(0, text.index(" "), "PER", 0.99)]


def test_detector_works_in_a_spawned_pool(sample_corpus, tmp_path):
    (tmp_path / "own.csv").write_text("name,id\nQuelm,7\n")
    (tmp_path / "rules.toml").write_text('[[rule]]\ntype = "Human"\npattern = "births$"\n')
    detector = wped.Detector(
        sample_corpus,
        entities={"own": tmp_path / "own.csv"},
        ontologies={"rules": tmp_path / "rules.toml"},
        recognisers={"first": FirstWordRecogniser()},
    )
    shutil.rmtree(tmp_path)
    detect = partial(detector.detect, entities="own", ontology="rules", ner="first", language="en")
    with multiprocessing.get_context("spawn").Pool(1) as pool:
        detections = pool.map(detect, TEXTS)
    assert detections == list(map(detect, TEXTS))
    _, quayle, quelm = detections[0].entities
    assert (quayle.types, quelm.own_id) == (("Human",), "7")


def test_copies_share_one_open_corpus(detector):
    first, second = (pickle.loads(pickle.dumps(detector)) for _ in range(2))
    assert first.corpus is second.corpus
    assert not hasattr(first, "missing")


def test_router_is_picklable(detector):
    router = pickle.loads(pickle.dumps(DetectorRouter([detector])))
    assert router.detect(TEXTS[0], language="en") == detector.detect(TEXTS[0])


def test_missing_build_fails_on_use_and_not_in_unpickling(sample_corpus, tmp_path):
    pickled = pickle.dumps(wped.Detector(shutil.copytree(sample_corpus, tmp_path / "corpus")))
    shutil.rmtree(tmp_path / "corpus")
    copy = pickle.loads(pickled)
    with pytest.raises(CorpusError, match="on every machine"):
        copy.detect(TEXTS[0])


@pytest.mark.heavy
def test_spacy_recogniser_is_picklable(sample_corpus):
    pytest.importorskip("en_core_web_sm")
    recognisers = {"spacy": load_recogniser("spacy:en_core_web_sm")}
    detector = wped.Detector(sample_corpus, recognisers=recognisers)
    detection = pickle.loads(pickle.dumps(detector)).detect(TEXTS[1], ner="spacy")
    assert "spacy" in detection.entities[-1].sources


@pytest.mark.parametrize("label", [None, "PER", "ORG", "LOC"])
def test_linked_entity_has_the_same_types_in_every_document(detector, label):
    titles = list(detector.corpus.database.get_titles(has_page=True))[::8]
    titles += list(detector.corpus.database.get_titles(has_page=False))[::40]
    types_by_id = {}
    for title in titles:
        for before, after in [("", ""), ("Mr. ", " said so."), ("They flew to ", " in May.")]:
            span = {"start": len(before), "end": len(before + title), "type": label}
            recognised = [span] if label and before else None
            for entity in detector.detect(before + title + after, ner_entities=recognised).entities:
                if entity.title:
                    assert types_by_id.setdefault(entity.id, entity.types) == entity.types, title
    assert len(types_by_id) > 20
