import json

import pytest

from tests.support.stories import ENGLISH
from wped import TellMeMore
from wped.errors import LimitError
from wped.novelty.analysis.report import analyse_report
from wped.novelty.qa.answers import parse_question
from wped.novelty.qa.questions import answer_questions
from wped.novelty.records import Report

REPORTS = [
    "The ferry Aurelia sank near Port Ross on Saturday with 107 people on board. "
    "It lies at a depth of 108 metres. The Aurelia was built in 1994 and cost $40 million. "
    "Tickets were sold in three towns.",
    "Officials now say that 118 passengers were aboard the Aurelia. "
    "The ferry sank on Aug. 12 after a fire in its engine room. "
    "The transport minister, Odile Varnhagen, sent two ships. "
    "The alarm was heard at 11:30 p.m.",
    "There were one hundred and eighteen people on board when the ferry went down. "
    "The Aurelia sank on 12 August. The search for survivors lasted nine days. "
    "Four people died and 30 were injured.",
]


@pytest.fixture
def ask(detector):
    def ask_question(question, texts=REPORTS, seen=None):
        reports = [
            analyse_report(Report(id=n, text=text), detector) for n, text in enumerate(texts)
        ]
        seen = {} if seen is None else seen
        (answer,), updated = answer_questions([parse_question(question, ENGLISH)], reports, seen)
        seen.update(updated)
        assert all(texts[s.report][s.start : s.end] == s.text for s in answer.sentences)
        return answer.sentences

    return ask_question


@pytest.mark.parametrize("rule", ENGLISH.questions.rules, ids=lambda rule: rule.examples[0])
def test_each_rule_types_its_examples(rule):
    for example in rule.examples:
        question = parse_question(example, ENGLISH)
        assert (question.answer_type, question.dimensions) == (rule.answer_type, rule.dimensions)


def test_an_answer_is_followed_from_report_to_report(ask):
    assert [(s.report, s.answer, s.new) for s in ask("How many were on board?")] == [
        (0, "107 people", True),
        (1, "118 passengers", True),
        (2, "one hundred and eighteen people", False),
    ]


@pytest.mark.parametrize(
    "question, answer",
    [
        ("How deep does it lie?", "108 metres"),
        ("How much did the Aurelia cost?", "$40 million"),
        ("When was the Aurelia built?", "1994"),
        ("What time was the alarm heard?", "11:30 p.m."),
        ("How long did the search last?", "nine days"),
        ("Who is the transport minister?", "Odile Varnhagen"),
        ("Where did the ferry sink?", "Port Ross"),
        ("How many people were killed?", "Four people"),
        ("How many people were wounded?", "30"),
    ],
)
def test_only_the_phrase_that_answers_is_returned(ask, question, answer):
    assert [sentence.answer for sentence in ask(question)] == [answer]


@pytest.mark.parametrize(
    ("text", "answers"),
    [
        ("Tobias Renwick, 56, met Clara Voss, 31, for two hours.", ["56"]),
        ("Tobias Renwick (56) left.", ["56"]),
        ("Tobias Renwick is 56.", ["56"]),
        ("The 56-year-old Tobias Renwick served for 12 years.", ["56-year-old"]),
        ("Tobias Renwick served for 12 years with Clara Voss, 31, in the navy.", []),
    ],
)
def test_an_age_belongs_to_the_person_in_the_question(ask, text, answers):
    assert [s.answer for s in ask("How old is Tobias Renwick?", [text])] == answers


def test_a_short_sentence_with_the_toll_is_an_answer(ask):
    texts = [
        "At least 12 people were killed when a ferry sank off Port Ross in fog, officials said.",
        "Rescuers said that 12 people died after the crowded ferry capsized near the harbour wall.",
        "The death toll rose to 21.",
    ]
    assert [(s.report, s.new) for s in ask("What is the death toll?", texts)] == [
        (0, True),
        (1, False),
        (2, True),
    ]


@pytest.mark.parametrize(
    ("last_sentence", "answers"),
    [("", []), ("Odile Varnhagen announced that Clara Voss will replace Renwick.", ["Clara Voss"])],
)
def test_the_person_who_reports_a_fact_is_not_its_subject(ask, last_sentence, answers):
    text = "Odile Varnhagen said that Tobias Renwick had resigned. Varnhagen thanked Renwick. "
    assert [s.answer for s in ask("Who will replace Renwick?", [text + last_sentence])] == answers


def test_a_possessor_is_not_the_answer(ask):
    text = "Clara Voss, Odile Varnhagen's adviser, criticised Tobias Renwick."
    assert [s.answer for s in ask("Who criticised Renwick?", [text])] == ["Clara Voss"]


def test_a_report_gives_each_answer_once(ask):
    text = "Judge Ann Lee heard the case. Judge Ann Lee adjourned it. Judge Lee left."
    assert len(ask("Who is the judge?", [text])) == 1


def test_a_lone_correction_is_not_outvoted(ask):
    texts = ["Rescuers said 118 sailors were on board."] * 30 + ["Aboard, it seems, were 116 men."]
    last = ask("How many were on board the ship?", texts)[-1]
    assert (last.answer, last.new) == ("116 men", True)


def test_a_role_belongs_to_the_name_beside_it(ask):
    texts = ["Bob Ray told the judge that he was ill.", "The case came before Judge Ann Lee today."]
    assert [sentence.answer for sentence in ask("Who is the judge?", texts)] == ["Ann Lee"]


def test_a_date_written_another_way_is_not_new(ask):
    new = {s.answer: s.new for s in ask("When did the Aurelia sink?")}
    assert new["Aug. 12"] and not new["12 August"]
    assert "1994" not in new


@pytest.mark.parametrize(
    "question",
    ["Who won the marathon?", "How fast was the ferry?", "How many cats did the Aurelia rescue?"],
)
def test_a_question_that_nothing_answers_gets_nothing(ask, question):
    assert ask(question) == []


def test_reports_sent_one_at_a_time_remember_answers(ask):
    seen, new = {}, []
    for text in REPORTS:
        new += [s.new for s in ask("How many were on board?", [text], seen)]
        seen = json.loads(json.dumps(seen))
    assert new == [True, True, False]


def test_an_open_question_marks_a_reworded_answer_as_known(ask):
    texts = [
        "A cracked fuel pipe caused the fire.",
        "The fire was caused by a fuel pipe that cracked.",
        "Police blamed the fire on a dropped cigarette.",
    ]
    assert [s.new for s in ask("What caused the fire?", texts)] == [True, False, True]


def test_an_overlong_question_is_refused(ask):
    with pytest.raises(LimitError, match="question"):
        ask("ferry " * 200)


@pytest.mark.parametrize("question", ["", "Why?"])
def test_an_unusable_question_does_not_fail_the_others(detector, question):
    reply = TellMeMore(detector).tell(REPORTS, questions=[question, "When was the Aurelia built?"])
    unusable, usable = reply.answers
    assert unusable.sentences == [] and "no content word" in unusable.error
    assert ([sentence.answer for sentence in usable.sentences], usable.error) == (["1994"], None)
