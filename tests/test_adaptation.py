"""Training on a user's labels, through the library and the command."""

import json
import pickle

import pytest

import wped
from tests.support.commands import encode_jsonl, get_error_line, run_wped
from tests.support.detection import build_citing_pages, build_detector, detect_titles
from wped.adaptation import train_model
from wped.errors import InputError
from wped.evaluation.gold import GoldDocument, Label

VERBS = "praised", "blamed", "thanked", "ignored", "mentioned", "discussed"


def label_text(text, titles):
    """Label the first occurrence of each name in `titles`."""
    labels = [Label(text.index(n), text.index(n) + len(n), title) for n, title in titles.items()]
    return GoldDocument(None, text, labels)


def label_name(name, title, times=1):
    texts = [f"Readers {verb} {name} in note {n}." for n in range(times) for verb in VERBS]
    return [label_text(text, {name: title}) for text in texts]


def train_detector(corpus, documents):
    return wped.Detector(corpus, model=train_model(documents, corpus)[0])


def test_labels_change_the_choice_but_yield_to_context(detector, sample_corpus):
    trained = train_detector(sample_corpus, label_name("Paris", "Paris Hilton", times=5))
    assert detect_titles(detector, "Viewers liked Paris.") == ["Paris"]
    assert detect_titles(trained, "Viewers liked Paris.") == ["Paris Hilton"]
    assert detect_titles(trained, "Paris is the capital of France.") == ["Paris", "France"]


def test_new_name_is_linked_and_the_gain_is_cross_validated(sample_corpus):
    model, report = train_model(label_name("Zorbex", "NATO"), sample_corpus)
    assert (report.before.f1, report.after.f1) == (0, 100)
    trained = pickle.loads(pickle.dumps(wped.Detector(sample_corpus, model=model)))
    assert detect_titles(trained, "They joined Zorbex.") == ["NATO"]


def test_labelled_name_that_the_spotter_misses_is_found(sample_corpus):
    trained = train_detector(sample_corpus, label_name("the London pact", "NATO"))
    assert detect_titles(trained, "France left the London pact, not London.") == [
        "France",
        "NATO",
        "London",
    ]


def test_memorised_labels_and_duplicates_are_not_reported_as_gain(sample_corpus):
    names = "Zorbex", "Quilmar", "Vantrel"
    documents = [label_text(f"They joined {name}.", {name: "NATO"}) for name in names]
    report = train_model(documents * 2, sample_corpus)[1]
    assert (report.documents, report.after.f1) == (3, 0)


def test_name_labelled_nil_is_no_longer_linked(sample_corpus):
    texts = [f"Readers in London {verb} Jordan." for verb in VERBS]
    documents = [label_text(text, {"London": "London", "Jordan": None}) for text in texts]
    trained = train_detector(sample_corpus, documents)
    assert detect_titles(trained, "Viewers in London liked Jordan.") == ["London"]


def test_sparse_corrections_do_not_unlink_other_names(sample_corpus):
    texts = [f"London, France and NATO {verb} Zorbex." for verb in VERBS]
    model, report = train_model([label_text(t, {"Zorbex": "Paris"}) for t in texts], sample_corpus)
    assert not report.is_exhaustive
    trained = wped.Detector(sample_corpus, model=model)
    assert detect_titles(trained, texts[0]) == ["London", "France", "NATO", "Paris"]


def test_model_survives_a_rebuild_that_renames_and_deletes_pages(tmp_path, caplog):
    def build_corpus(name, pages):
        (tmp_path / name).mkdir()
        citing = build_citing_pages(*(f"See [[{title}]]." for title in pages))
        return build_detector(tmp_path / name, pages | citing).corpus.directory

    first = build_corpus("first", {"Port Ember": "A port.", "Lake Tarn": "A lake."})
    documents = label_name("Zorbex", "Port Ember") + label_name("Quilmar", "Lake Tarn")
    train_model(documents, first)[0].save(tmp_path / "model.json")
    second = build_corpus("second", {"Ember Harbour": "A port.", "Lake Tarn": "#REDIRECT [[Gone]]"})
    trained = wped.Detector(second, model=tmp_path / "model.json")
    assert detect_titles(trained, "They saw Zorbex and Quilmar.") == ["Ember Harbour"]
    assert "lacks 1 of the model's entities" in caplog.text


@pytest.mark.parametrize(
    ("changes", "message"),
    [
        ({"format_version": 2}, "has model format 2"),
        ({"language": "ru"}, "is for language 'ru'"),
        ({"weights": {"prior": 1e300}}, "is not a model"),
        ({"unlinked": {"Paris": -1}}, "is not a model"),
    ],
)
def test_invalid_model_is_refused(sample_corpus, tmp_path, changes, message):
    model = {"format_version": 1, "language": "en", "weights": {}, "entities": [], "unlinked": {}}
    (tmp_path / "model.json").write_text(json.dumps(model | changes))
    with pytest.raises(InputError, match=message):
        wped.Detector(sample_corpus, model=tmp_path / "model.json")


def test_labels_of_another_corpus_are_refused(sample_corpus):
    with pytest.raises(InputError, match="none of the 1 labelled titles"):
        train_model(label_name("Zorbex", "No such page"), sample_corpus)


def test_command_writes_a_model_that_detect_uses(sample_corpus, tmp_path):
    gold, model = tmp_path / "gold.jsonl", tmp_path / "model.json"
    records = [
        {"text": text, "mentions": [{"start": start, "end": end, "title": title}]}
        for _, text, [(start, end, title)] in label_name("Zorbex", "NATO")
    ]
    gold.write_bytes(encode_jsonl(records))
    trained = run_wped("train", gold, "--out", model, "--corpus", sample_corpus, "--format", "text")
    assert b"Cross-validated F1: 0.0 before, 100.0 after (+100.0)." in trained.stdout
    detected = run_wped("detect", "--corpus", sample_corpus, "--model", model, "They met Zorbex.")
    assert json.loads(detected.stdout)["entities"][0]["title"] == "NATO"
    assert "holds the labels" in get_error_line(run_wped("train", gold, "--out", gold))
