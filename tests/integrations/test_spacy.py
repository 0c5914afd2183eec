import json
import subprocess
import sys

import pytest

from tests.support.commands import SENTENCE, encode_jsonl, run_wped
from tests.support.server import running_server
from wped.errors import CorpusError, InputError

pytestmark = [pytest.mark.heavy, pytest.mark.usefixtures("sample_corpus")]

TEXT = "On Monday, Dan Quayle told the North Atlantic Treaty Organization about Marta Ellingsen."


def blank(**config):
    import spacy

    nlp = spacy.blank("en")
    nlp.add_pipe("wped", config=config)
    return nlp


def summary(doc):
    return [(span.text, span.label_, span.kb_id_, span._.wped) for span in doc.ents]


@pytest.fixture(scope="module")
def nlp(sample_corpus):
    import spacy

    nlp = spacy.load("en_core_web_sm")
    nlp.add_pipe("wped")
    return nlp


def test_the_factory_is_found_without_importing_wped():
    script = "import spacy; n = spacy.blank('en'); n.add_pipe('wped'); print(n('NATO met.').ents)"
    assert subprocess.check_output([sys.executable, "-c", script], text=True) == "(NATO,)\n"


def test_a_blank_pipeline_gets_the_detectors_entities(detector):
    doc = blank(options={"strategy": "popularity"})(f"😀 {SENTENCE}")
    expected = detector.detect(doc.text, strategy="popularity").entities
    assert doc._.wped == expected
    assert summary(doc)[0] == ("George Bush", "PERSON", expected[0].id, expected[0])


def test_spacys_entities_are_merged_and_its_dates_kept(nlp):
    spans = {span.text: span for span in nlp(TEXT).ents}
    assert (spans["Monday"].label_, spans["Monday"]._.wped) == ("DATE", None)
    assert spans["North Atlantic Treaty Organization"]._.wped.title == "NATO"
    assert spans["Dan Quayle"]._.wped.sources[0] == "wikipedia"
    assert len(spans["Dan Quayle"]._.wped.sources) == 2
    assert spans["Marta Ellingsen"].kb_id_ == "name:marta ellingsen"


def test_a_rulers_label_and_id_survive():
    nlp = blank()
    ruler = nlp.add_pipe("entity_ruler", first=True)
    ruler.add_patterns([{"label": "DRUG", "pattern": "aspirin", "id": "B01AC06"}])
    (_, drug) = nlp("Dan Quayle took aspirin.").ents
    assert (drug.label_, drug.id_) == ("DRUG", "B01AC06")


def test_two_mentions_in_one_token_do_not_clash():
    from spacy.tokens import Doc

    nlp = blank()
    assert len(nlp(Doc(nlp.vocab, words=["Dan Quayle and NATO"])).ents) == 1


def test_two_processes_give_what_one_does(nlp):
    texts = [TEXT, "", SENTENCE] * 4
    expected = [summary(nlp(text)) for text in texts]
    assert [summary(doc) for doc in nlp.pipe(texts, n_process=2, batch_size=2)] == expected


def test_a_saved_or_copied_pipeline_keeps_its_settings(tmp_path):
    import copy

    import spacy

    nlp = blank(labels={"Person": "PER"})
    nlp.to_disk(tmp_path)
    for again in (spacy.load(tmp_path), copy.deepcopy(nlp)):
        assert again("Dan Quayle spoke.").ents[0].label_ == "PER"


def test_a_service_can_stand_in_for_the_corpus(sample_corpus):
    with running_server(sample_corpus) as server:
        docs = blank(url=server.url).pipe([TEXT] * 4, n_process=2, batch_size=1)
        assert [summary(doc) for doc in docs] == [summary(blank()(TEXT))] * 4


def test_bad_settings_fail_when_the_pipe_is_added(tmp_path):
    with pytest.raises(CorpusError):
        blank(corpus=str(tmp_path))
    with pytest.raises(InputError):
        blank(options={"strategy": "guess"})


def test_the_ner_flag_configures_and_selects_a_recogniser():
    flags = ["--jsonl", "--ner", "spacy:en_core_web_sm", "--workers", 2]
    reply = json.loads(run_wped("detect", *flags, input=encode_jsonl([{"text": TEXT}])).stdout)
    assert reply["entities"][0]["sources"] == ["wikipedia", "spacy"]
