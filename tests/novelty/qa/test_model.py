"""Questions answered by a real extractive model, through each interface."""

import json

import pytest
from click.testing import CliRunner

from wped import TellMeMore
from wped.cli import cli
from wped.errors import InputError
from wped.novelty.qa.model import TransformersAnswerModel
from wped.service.app import create_app
from wped.service.settings import Settings

pytestmark = pytest.mark.heavy

MODEL = "distilbert/distilbert-base-cased-distilled-squad"
REPORT = "A cracked fuel pipe caused the fire on the ferry, which had 118 passengers on board."
QUESTION = "What caused the fire?"


@pytest.fixture(scope="module")
def model():
    return TransformersAnswerModel(MODEL)


def get_answers(reply):
    return [sentence["answer"] for sentence in reply["answers"][0]["sentences"]]


def test_spans_are_in_the_order_of_the_sentences_and_count_code_points(model):
    sentences = ["🚢 Zoë Ångström steered the ferry. " + "It rained. " * 300, "", "Tom steered it."]
    spans = model.extract_answers("Who steered the ferry?", sentences)
    answers = [text[span.start : span.end] for text, span in zip(sentences, spans, strict=True)]
    assert answers == ["Zoë Ångström", "", "Tom"]


def test_an_answer_is_followed_from_report_to_report(detector, model):
    reports = [REPORT, "One hundred and eighteen people were on board.", "It had 120 on board."]
    questions = ["How many were on board?", "Who won the marathon?", "Why?"]
    reply = TellMeMore(detector, answer_model=model).tell(reports, questions=questions)
    count, winner, unusable = reply.answers
    assert [sentence.new for sentence in count.sentences] == [True, False, True]
    assert (winner.sentences, winner.error) == ([], None)
    assert unusable.error


def test_the_command_uses_the_model(sample_corpus):
    arguments = ["novelty", "-", "--corpus", str(sample_corpus), "--question", QUESTION]
    result = CliRunner().invoke(cli, [*arguments, "--answer-model", MODEL], input=REPORT)
    assert get_answers(json.loads(result.stdout)) == ["A cracked fuel pipe"]


def test_the_service_uses_the_model(detector):
    client = create_app(detector, Settings(answer_model=MODEL)).test_client()
    body = {"reports": [{"text": REPORT}], "questions": [QUESTION]}
    assert get_answers(client.post("/v1/novelty", json=body).json) == ["A cracked fuel pipe"]


def test_a_model_for_another_task_or_an_empty_directory_is_refused(tmp_path):
    with pytest.raises(InputError, match="not trained for question answering"):
        TransformersAnswerModel("dslim/bert-base-NER")
    with pytest.raises(InputError, match="Cannot load"):
        TransformersAnswerModel(str(tmp_path))
