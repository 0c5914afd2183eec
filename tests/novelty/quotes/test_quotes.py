from itertools import pairwise

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from wped.novelty.quotes import find_quotes
from wped.text.segmentation import find_paragraphs

SAID = "We will rebuild the bridge"
PIECES = "\" “ ” „ « » ‘ ’ ' `` '' ` , . ? : — ( Ann Lee Mr. he she said the of who and it Ǫ \n\n"


def extract_quotes(text, entities=()):
    return [(text[q.start : q.end], q.speaker) for q in find_quotes(text, entities)]


@pytest.mark.parametrize(
    "opening, closing",
    ['""', "“”", '“"', ("``", "''"), ("`` ", " ''"), "‘’", "''", "„“", "»«", ("« ", " »"), "「」"],
)
def test_every_kind_of_mark(opening, closing):
    assert extract_quotes(f"{opening}{SAID},{closing} Ann Lee said.") == [(f"{SAID},", "Ann Lee")]


@pytest.mark.parametrize(
    "text, speaker",
    [
        ('"{}," said Transport Minister Ann Lee.', "Ann Lee"),
        ('"{}," Ann Lee, the mayor of Port Ross, told Bob Ray.', "Ann Lee"),
        ('"{}," said the spokesman, Bob Ray.', "Bob Ray"),
        ('"{}," Sen. Ann Lee (D-Mo.) said on Friday.', "Ann Lee"),
        ('"{}," Ann Lee of Ross College wrote.', "Ann Lee"),
        ('"{}," a spokesman for Ann Lee said.', "a spokesman for Ann Lee"),
        ('"{}," sagte Ann Lee.', "Ann Lee"),
        ('"{}?" Mrs. Lee asked.', "Lee"),
        ('"{}." — Ann Lee', "Ann Lee"),
        ('According to Ann Lee, "{}."', "Ann Lee"),
        ('Asked about Bob Ray, Ann Lee said: "{}."', "Ann Lee"),
        ('ROSS — Ann Lee met Bob Ray, saying "{}."', "Ann Lee"),
        ('Ann Lee was firm. "{}."', "Ann Lee"),
        ('Ann Lee issued a statement:\n\n"{}."', "Ann Lee"),
        ('Ann Lee arrived at noon.\n\n"{}," she said.', "Ann Lee"),
        ('Ms. Lee spoke first. Mr. Ray listened.\n\n"{}," she said.', "Lee"),
        ('Governor Ann Lee met Bob Ray.\n\n"{}," the governor said.', "Ann Lee"),
        ('Mr. de Ross was firm. "{}."', "de Ross"),
        ('"{}," said one Democrat.', "one Democrat"),
        ('Ann Lee spoke first.\n\nMoments later, she added: "{}."', "Ann Lee"),
        ('Ann Lee said little. Her son Bob Ray was hurt. "{}," she said.', "Ann Lee"),
        ('The wall was painted. "{}."', None),
        ('"{}," he said.', None),
    ],
)
def test_speakers(text, speaker):
    assert [found for _, found in extract_quotes(text.format(SAID))] == [speaker]


@pytest.mark.parametrize(
    "text, speaker",
    [
        ('"{}," Tom Hale was told by Ann Lee.', "Ann Lee"),
        ('"{}," Tom Hale was told.', None),
        ('Added Tom Hale: "{}."', "Tom Hale"),
        ('"{}," said Joan "Jo" Quelm.', 'Joan "Jo" Quelm'),
        ('Sen. Ann Lee, D-N.Y., concluded, "{}."', "Ann Lee"),
        ('"{}," Sen. Ann Lee, R-S.C., said.', "Ann Lee"),
        ('Prior to the vote, Ann Lee (D-Calif.) called it "{}."', "Ann Lee"),
        ('Sunday night, Ann Lee issued a warning, saying "{}."', "Ann Lee"),
        ('"{}," said Parents for Bridges.', "Parents for Bridges"),
        ('Ann Lee insisted that "{}," according to Bob Ray.', "Ann Lee"),
        ('Bob Ray left early, and Ann Lee, the mayor, dismissed it as "{}."', "Ann Lee"),
        ('Ann Lee attacked the prosecutor, Bob Ray, who charged her, for "{}."', "Ann Lee"),
        ('A lawyer for Bob Ray, Ann Lee of Ross College, said "{}."', "Ann Lee"),
        ('Prosecutor Bob Ray spoke.\n\n"{}," the attorney said.', "the attorney"),
        ('U.S. Attorney Bob Ray spoke.\n\n"{}," the attorney said.', "the attorney"),
        ('Bob Ray left after Ann Lee\'s lawyer said "{}."', "Ann Lee's lawyer"),
        ('Her remarks, said Bob Ray, the clerk, were "{}."', "Bob Ray"),
        ('"{}," Ann Lee\'s letter said.', "Ann Lee"),
        ('"{}," said a statement from the navy.', "the navy"),
        ('The harbour interns carried signs: "{}."', "the harbour interns"),
        ('"{}," Ms.\u00a0Quelm said.', "Quelm"),
    ],
)
def test_the_speaker_is_the_agent_of_the_quotes_clause(text, speaker):
    assert [found for _, found in extract_quotes(text.format(SAID))] == [speaker]


@pytest.mark.parametrize(
    "text",
    [
        'Indeed, "{}."',
        'Indeed said "{}."',
        'The elections promised "{}."',
        'The arrest operation was described as "{}."',
        'Simply put, "{}."',
        '"{}," the letter says.',
        'Ann Lee spoke first. The slogan was "{}."',
        'Ann Lee spoke first. A poster hung outside:\n\n"{}."',
    ],
)
def test_only_a_person_or_an_organization_is_a_speaker(detector, text):
    text = text.format(SAID)
    assert extract_quotes(text) == extract_quotes(text, detector.detect(text).entities)
    assert [speaker for _, speaker in extract_quotes(text)] == [None]


@pytest.mark.parametrize(
    "context, speaker",
    [
        ("Mr. Tom Hale said little. The plan angered Mr. Bob Quelm.", "Bob Quelm"),
        ("Mr. Tom Hale said little. Mr. Bob Quelm closed the office.", "Bob Quelm"),
        ("Mr. Tom Hale spoke first. Mr. Bob Quelm was wrong, he said.", "Tom Hale"),
        ("Mr. Tom Hale avoided a florist who denied the claim.", "Tom Hale"),
        ("Mr. Bob Quelm came. Mr. Tom Hale said little. That did not satisfy Mr. Quelm.", None),
    ],
)
def test_a_pronoun_is_resolved_only_if_it_is_unambiguous(detector, context, speaker):
    text = f'{context}\n\n"{SAID}," he said.'
    assert extract_quotes(text, detector.detect(text).entities) == [(f"{SAID},", speaker)]


@pytest.mark.parametrize(
    "content",
    [
        'They called it a "total disaster" but we disagree,',
        'They said "never" and then "maybe next year" to us,',
        'We bought a 55" screen for the hall,',
        "We built pier 55",
    ],
)
def test_a_straight_mark_inside_a_quote_does_not_end_it(content):
    assert extract_quotes(f'"{content}" Tom Hale said.') == [(content, "Tom Hale")]


def test_a_name_that_touches_the_opening_mark_ends_there():
    assert extract_quotes(f"Ann Lee“{SAID}” told us nothing.")[0][1] in ("Ann Lee", None)


def test_each_quote_of_a_sentence_has_its_own_speaker():
    text = 'Ann Lee said "it was far too late", but Bob Ray said "it was just in time".'
    assert [speaker for _, speaker in extract_quotes(text)] == ["Ann Lee", "Bob Ray"]


def test_a_quote_runs_across_paragraphs():
    text = f"Ann Lee said: “{SAID}.\n\n“It will take years.\n\n“But it will stand.”"
    assert extract_quotes(text) == [
        (f"{SAID}.", "Ann Lee"),
        ("It will take years.", "Ann Lee"),
        ("But it will stand.", "Ann Lee"),
    ]


def test_a_statement_may_run_on_without_repeating_its_mark():
    text = f"Ann Lee wrote:\n\n“{SAID}\n\nIt will take years.\n\nBut it will stand.” Rain fell."
    assert extract_quotes(text) == [
        (said, "Ann Lee") for said in (SAID, "It will take years.", "But it will stand.")
    ]


def test_a_short_sentence_of_names_is_no_title():
    assert extract_quotes("“I’m a New Yorker,” Ann Lee said.") == [("I’m a New Yorker,", "Ann Lee")]


def test_a_long_quote_may_be_attributed_at_its_end():
    text = f"Bob Ray said it was lost.\n\n“{SAID}.\n\n“It will take years,” Ann Lee said."
    assert [speaker for _, speaker in extract_quotes(text)] == ["Ann Lee", "Ann Lee"]


def test_inner_quotes_and_apostrophes_stay_inside():
    assert extract_quotes("“He said ‘no way at all’ to me,” Lee said.")[0][0].endswith("to me,")
    assert (
        extract_quotes("'The boys' boat isn't ours,' Lee said.")[0][0]
        == "The boys' boat isn't ours,"
    )


@pytest.mark.parametrize(
    "text",
    [
        'She read "The Bridge of San Luis" twice.',
        "She spoke on “Quelm’s Morning Report” today.",
        'Bob "Tiny" Ray called it a "disaster" today.',
        "In the '90s the boys' rock 'n' roll wasn't loud.",
        'The 12" pipe joins a 6" pipe near the wall.',
    ],
)
def test_titles_nicknames_and_apostrophes_are_no_quotes(text):
    assert extract_quotes(text) == []


def test_a_surname_becomes_the_full_name_of_its_entity(detector):
    text = f'Odile Varnhagen opened the meeting.\n\n"{SAID}," Varnhagen said. "It can be done."'
    entities = detector.detect(text).entities
    found = find_quotes(text, entities)
    assert {(q.speaker, q.speaker_id) for q in found} == {("Odile Varnhagen", entities[0].id)}


@settings(max_examples=500)
@given(
    st.lists(
        st.tuples(st.sampled_from(PIECES.split(" ")), st.sampled_from(["", " ", " "])), min_size=5
    )
)
def test_any_text_gives_ordered_quotes_within_paragraphs(pieces):
    text = "".join(piece + space for piece, space in pieces)
    found = find_quotes(text)
    paragraphs = find_paragraphs(text)
    assert all(any(a <= q.start < q.end <= b for a, b in paragraphs) for q in found)
    assert all(a.end <= b.start for a, b in pairwise(found))
    assert all(word in text.lower() for q in found for word in (q.speaker or "").lower().split())
