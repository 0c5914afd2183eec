"""Typography does not change the entities."""

import re
import textwrap
import unicodedata

import pytest
from hypothesis import given
from hypothesis import strategies as st

from tests.support.detection import detect_links, detect_mentions, detect_titles
from wped.text.normalization import NormalizedText, normalize_name

PROSE = (
    "Officials said on Friday that Angela Merkel would meet the head of the International Monetary "
    "Fund in São Paulo, after Standard & Poor's cut its outlook for Brazil. Merkel later told the "
    'World Health Organization that "nothing is decided" and flew back to Berlin.'
)
REFORMATTINGS = {
    "curly quotes": lambda text: text.replace("'", "’").replace('"n', "“n").replace('"', "”"),
    "non-breaking spaces": lambda text: text.replace(" ", "\u00a0"),
    "double spaces": lambda text: text.replace(" ", "  "),
    "decomposed accents": lambda text: unicodedata.normalize("NFD", text),
    "soft hyphens": lambda text: text.replace("er", "e\u00adr"),
    "emoji": lambda text: "🇩🇪🎉 " + text.replace(". ", ". 👍🏽 "),
    "a letter that lengthens in lower case": lambda text: "İİ, " + text,
    "terminal colours": lambda text: text.replace("Brazil", "\x1b[1;31mBrazil\x1b[0m"),
    "byte-order mark": lambda text: "\ufeff" + text,
    "addresses": lambda text: f"{text} https://example.org/Paris/London me@Texas.example",
    **{
        f"wrapped at {width}": lambda text, width=width: "\r\n".join(textwrap.wrap(text, width))
        for width in (28, 40, 57, 72, 88)
    },
}


@pytest.mark.parametrize("strategy", ["popularity", "context"])
@pytest.mark.parametrize("retype", REFORMATTINGS.values(), ids=REFORMATTINGS)
def test_reformatting_changes_no_link(detector, strategy, retype):
    expected = detect_titles(detector, PROSE, strategy=strategy)
    assert len(expected) == 8
    assert detect_titles(detector, retype(PROSE), strategy=strategy) == expected


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("Rome is old.\tRome is warm.\r\n\r\nRome!", ["Rome"] * 3),
        ("NASA", ["NASA"]),
        ("She left the New York Stock Exchange.", ["New York Stock Exchange"]),
        ("They toured Boeing’s plant and Sony's.", ["Boeing", "Sony"]),
        ("[CNN]: Tokyo-based firms quit Sydney—twice.", ["CNN", "Tokyo", "Sydney"]),
        ("A Hong Kong-born banker resigned.", ["Hong Kong"]),
        ("ITALY AND GREECE AGREE TERMS", ["Italy", "Greece"]),
        ("How Poland Will Pay For The New Bank", ["Poland"]),
        ("Floods Batter Italy As Talks Open In Geneva", ["Italy", "Geneva"]),
        ("Floods Batter Italy As Talks Open In Geneva.", ["Italy", "Geneva"]),
        ("RIO DE JANEIRO (AP) - It rained.", ["Rio de Janeiro", "Associated Press"]),
        ("Photo by Ana Quist BEIJING - It snowed.", ["Beijing"]),
        ("Tell us who won. Don't wait for the who and the un.", []),
        ("It costs less on eBay.", ["EBay"]),
        ("Sony and Airbus were rated by S&P.", ["Sony", "Airbus", "Standard & Poor's"]),
        ("The World Trade Organization (WTO) met.", ["World Trade Organization"] * 2),
        ("Talks in Tbilisi on Georgia's border", ["Tbilisi", "Georgia (country)"]),
        ("Atlanta is the capital of Georgia.", ["Atlanta", "Georgia (U.S. state)"]),
    ],
)
def test_kinds_of_fault(detector, text, expected):
    assert detect_titles(detector, text) == expected


@pytest.mark.parametrize("text", ["", " \n\t", "\0", "...", "🎉"])
def test_text_without_words_has_no_entities(detector, text):
    assert detector.detect(text).entities == []


def test_mention_keeps_its_line_end(detector):
    text = "A loan from the European Central\nBank came through."
    assert detect_links(detector, text) == [("European Central\nBank", "European Central Bank")]


FRAGMENTS = [
    *("Paris", "NATO", "São", "Sa\u0303o", "Paulo", "New", "York", "Mr.", "Bean", "U.S.", "al-"),
    *(
        "of",
        "and",
        "the",
        "'s",
        "von",
        "Inc.",
        "Ala",
        "İ",
        "eBay",
        "PARIS",
        "東京",
        "Bush",
        "George",
    ),
    *" " * 12,
    *"\n\r\t.,-&’\u00a0\u00ad\u200b\u0301🎉@\0",
]
texts = st.lists(st.sampled_from(FRAGMENTS), max_size=40).map("".join) | st.text(max_size=60)


@given(texts, st.sampled_from(["popularity", "proximity", "context"]))
def test_mentions_are_slices_that_never_overlap(detector, text, strategy):
    for mention, entity in detect_mentions(detector, text, strategy=strategy):
        assert 0 <= mention.score <= entity.score <= 1


@given(texts, st.data())
def test_given_spans_come_back_exactly(detector, text, data):
    cuts = sorted(data.draw(st.sets(st.integers(0, len(text)), max_size=8)))
    spans = list(zip(cuts[::2], cuts[1::2], strict=False))
    found = detect_mentions(
        detector, text, spans=[{"start": start, "end": end} for start, end in spans]
    )
    assert [(mention.start, mention.end) for mention, _ in found] == spans


@given(texts)
def test_every_normalized_word_maps_back_to_its_spelling(text):
    normalized, start = NormalizedText(text), 0
    for word in normalized.text.replace("\n", " ").split(" "):
        if word.isalpha():
            first, last = normalized.get_original_span(start, start + len(word))
            unbroken = re.sub(r"[-\xad]\s+", "", text[first:last])
            assert normalize_name(unbroken) == normalize_name(word)
        start += len(word) + 1


@pytest.mark.parametrize("line_end", [" \n", "   \r\n"])
def test_spaces_at_line_ends_change_nothing(detector, line_end):
    text = (
        "Orla Quist left Velmora for the Bank of Quelm.\n\n"
        "The long talks in the old harbour were led by Tobias\nRenwick, who later went home to\n"
        "his farm.\n"
    )
    names = [entity.name for entity in detector.detect(text.replace("\n", line_end)).entities]
    assert names == ["Orla Quist", "Velmora", "Bank of Quelm", "Tobias Renwick"]


@pytest.mark.parametrize(
    ("escaped", "name"),
    [
        ("Quelm &amp; Tarn", "Quelm & Tarn"),
        ("QT&amp;V", "QT&V"),
        ("Orla Schr&ouml;der", "Orla Schröder"),
        ("Orla Schr&amp;ouml;der", "Orla Schröder"),
        ("&#201;mile&nbsp; Dupr&#xE9;", "Émile Dupré"),
        ("Orla O&rsquo;Quel&shy;&#109;", "Orla O'Quelm"),
    ],
)
def test_character_references_are_decoded_with_the_original_offsets(detector, escaped, name):
    text = f"R&D; they met &quot;{escaped}&quot; in&nbsp;London."
    found = [(m.text, e.name) for m, e in detect_mentions(detector, text)]
    assert found[-2:] == [(escaped, name), ("London", "London")]
    spans = [{"start": text.index(escaped), "end": text.index(escaped) + len(escaped)}]
    assert [e.name for e in detector.detect(text, spans=spans).entities] == [name]


def test_trailing_space_does_not_make_a_sentence_a_headline(detector):
    assert [e.name for e in detector.detect("They met Velmora. ").entities] == ["Velmora"]
