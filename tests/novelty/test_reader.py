import msgspec
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from tests.support.stories import (
    COMPENDIUM,
    OTHER_STORY,
    SEED,
    SPAM,
    UPDATE,
    get_new_items,
    get_new_texts,
)
from wped import TellMeMore
from wped.detector.state import State
from wped.errors import InputError
from wped.novelty.reader import tell_me_more
from wped.novelty.records import NoveltyRequest, Report


@pytest.fixture
def reader(detector):
    return TellMeMore(detector, SEED)


def test_only_what_is_new_is_shown(reader):
    report = reader.read(UPDATE)
    assert get_new_texts(report, "names") == ["Tobias Renwick"]
    assert [number.value for number in get_new_items(report, "numbers")] == [31]
    assert [
        (quote.text.rstrip(","), quote.speaker) for quote in get_new_items(report, "quotes")
    ] == [("The cargo doors were open when we left the harbour", "Tobias Renwick")]
    assert [(p.text.split()[1], p.supplementary) for p in report.paragraphs] == [
        ("death", False),
        ("cargo", False),
        ("bakeries", True),
    ]


def test_a_toll_that_rose_points_at_the_latest_figure(reader):
    earlier = get_new_items(reader.read({"id": "a", "text": UPDATE}), "numbers")[0].differs_from
    assert (earlier.report, earlier.value) == ("seed", 12)
    assert SEED[earlier.start : earlier.end] == earlier.text
    (later,) = get_new_items(
        reader.read("The Port Averil ferry disaster has killed 44 people."), "numbers"
    )
    assert (later.differs_from.report, later.differs_from.value) == ("a", 31)


def test_a_title_and_surname_after_the_full_name_is_not_new(detector):
    reader = TellMeMore(detector, "George W. Bush opened the dam on Monday.")
    report = reader.read("President Bush opened the dam with Helena Voskuijlen.")
    assert get_new_texts(report, "names") == ["Helena Voskuijlen"]


def test_bylines_datelines_and_credits_are_not_actors(reader):
    text = (
        "By Ines Marlowe\n\nKESTREL BAY (Reuters) - Divers reached the Port Averil ferry, said "
        "Tobias Renwick. (AP Photo/Jan Oort)\n\n(Reporting by Anna Pike; Editing by Tom Vale)"
    )
    assert get_new_texts(reader.read(text), "names") == ["Tobias Renwick"]


@pytest.mark.parametrize(
    ("text", "reason"),
    [
        (SEED, "duplicate"),
        (SEED.replace("\n\n", " ").replace('"', "”").upper(), "duplicate"),
        (f"By Ines Marlowe\r\n\r\nAVERIL (AP) — {SEED}", "duplicate"),
        (SEED.replace("the coastguard said", "according to the coastguard"), "duplicate"),
        (OTHER_STORY, "off-topic"),
        (SPAM, "spam"),
        ("ferry disaster Port Averil ferry video " * 20, "spam"),
        (COMPENDIUM, "compendium"),
        (" \n", "unreachable"),
    ],
)
def test_skipped_reports_say_why_and_are_not_recorded(reader, text, reason):
    report = reader.read(text)
    assert (report.skipped, report.paragraphs) == (reason, [])
    assert report.detail
    after = reader.read("Matteo Ferrandi was on the Port Averil ferry.")
    assert get_new_texts(after, "names") == ["Matteo Ferrandi"]


def test_a_reprint_keeps_its_added_paragraph(reader):
    report = reader.read(f"{SEED}\nThe ferry had failed an inspection.")
    assert report.skipped is None
    assert [p.text for p in report.paragraphs] == ["The ferry had failed an inspection."]


def test_a_reprint_keeps_its_one_changed_figure(reader):
    assert get_new_texts(reader.read(SEED.replace("12 people", "14 people")), "numbers") == [
        "14 people"
    ]


def test_a_bare_update_is_not_off_topic(reader):
    assert get_new_texts(reader.read("The death toll rose to 31."), "numbers") == ["31"]


def test_a_story_that_quotes_a_fraud_is_not_spam(detector):
    text = 'Police warned of messages saying "Click here!!! Buy now, limited time, free shipping".'
    assert TellMeMore(detector).read(text).skipped is None


def test_without_a_seed_nothing_is_known_and_nothing_is_off_topic(detector):
    first, second = TellMeMore(detector).tell([SEED, OTHER_STORY]).reports
    assert [number.value for number in get_new_items(first, "numbers")] == [12, 118, 1.2e9]
    assert "Matteo Ferrandi" in get_new_texts(second, "names")


def test_sections_rank_paragraphs_with_changed_figures_first(reader):
    reply = reader.tell(["The Port Averil ferry carried 40 lorries.\n\nIn all, 31 died.", UPDATE])

    def paragraphs(pointers):
        return [reply.reports[pointer.report].paragraphs[pointer.paragraph] for pointer in pointers]

    assert [p.numbers[0].value for p in paragraphs(reply.sections.numbers)] == [31, 40]
    assert all(p.supplementary for p in paragraphs(reply.sections.supplementary))
    assert [p.quotes[0].speaker for p in paragraphs(reply.sections.quotes)] == ["Tobias Renwick"]


def test_one_report_a_request_equals_one_batch(detector):
    sent = [Report(text=text) for text in (UPDATE, OTHER_STORY, SEED, UPDATE.replace("31", "44"))]
    batch = tell_me_more(detector, NoveltyRequest(seed=Report(text=SEED), reports=sent))
    state, read = tell_me_more(detector, NoveltyRequest(seed=Report(text=SEED))).state, []
    for report in sent:
        state = msgspec.json.decode(msgspec.json.encode(state), type=State)
        reply = tell_me_more(detector, NoveltyRequest(reports=[report], state=state))
        state, read = reply.state, read + reply.reports
    assert read == batch.reports
    assert [report.skipped for report in read] == [None, "off-topic", "duplicate", None]
    assert msgspec.json.encode(state) == msgspec.json.encode(batch.state)


def test_a_state_can_be_used_twice_and_the_seed_sent_again(detector, reader):
    state = reader.state
    request = NoveltyRequest(seed=Report(text=SEED), reports=[Report(text=UPDATE)], state=state)
    assert tell_me_more(detector, request) == tell_me_more(detector, request)
    assert tell_me_more(detector, request).reports == [reader.read(UPDATE)]


def test_a_damaged_state_is_refused(detector):
    with pytest.raises(InputError, match="damaged"):
        TellMeMore(detector, state=State(novelty={"notes": [{"figures": 3}]}))


@pytest.mark.parametrize("bad", [{"title": "No text"}, "A lone \ud800 surrogate", 7])
def test_a_refused_request_is_not_recorded(reader, bad):
    before = reader.state
    with pytest.raises(InputError):
        reader.tell([UPDATE, bad])
    assert reader.state == before


def test_an_overlong_question_loses_no_report(reader):
    before = reader.state
    with pytest.raises(InputError, match="question"):
        reader.tell([UPDATE], questions=["ferry " * 100])
    assert reader.state == before


def test_a_blank_seed_is_refused(detector):
    with pytest.raises(InputError, match="seed"):
        TellMeMore(detector, " ")


def test_an_answer_is_new_once_even_across_states(detector, reader):
    question = ["How many people were killed on the ferry?"]
    (answer,) = reader.tell(["The ferry capsize killed 31 people."], questions=question).answers
    assert [(s.report, s.new) for s in answer.sentences if "killed" in s.text][-1] == (1, True)
    assert answer.sentences[0].report == "seed"
    later = TellMeMore(detector, state=reader.state)
    (answer,) = later.tell(
        ["In all 31 people were killed on the ferry."], questions=question
    ).answers
    assert [(s.report, s.new) for s in answer.sentences] == [(2, False)]


def test_a_digest_is_made_of_new_sentences(reader):
    digest = reader.tell([UPDATE], digest=25).digest
    assert 0 < sum(len(sentence.text.split()) for sentence in digest) <= 25
    assert all(UPDATE[s.start : s.end] == s.text and "billion" not in s.text for s in digest)


def test_a_lexicon_raises_the_paragraphs_that_have_its_words(detector):
    def importance(lexicon):
        report = TellMeMore(detector, SEED, lexicon=frozenset(lexicon)).read(UPDATE)
        return report.paragraphs[-1].importance

    assert importance({"bakery", "bread", "soup", "volunteer"}) > importance({"toll"})


PARTS = [
    *SEED.split(", "),
    "\n\n",
    "\r\n",
    " ",
    "“",
    "”",
    "𝒳",
    "é",
    "By Ines Marlowe\n",
    "AVERIL — ",
]


@settings(max_examples=60)
@given(st.lists(st.lists(st.sampled_from(PARTS) | st.text(max_size=4)).map("".join), max_size=3))
def test_offsets_are_into_the_text_as_sent(detector, sent):
    for text, report in zip(sent, TellMeMore(detector).tell(sent).reports, strict=True):
        for paragraph in report.paragraphs:
            assert text[paragraph.start : paragraph.end] == paragraph.text
            for item in (*paragraph.names, *paragraph.numbers, *paragraph.quotes):
                assert paragraph.start <= item.start < item.end <= paragraph.end
                assert text[item.start : item.end] == item.text
