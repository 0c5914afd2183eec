"""Merging with `ner_entities` on the sample corpus, which lacks the Norwegian-looking names."""

import re
from itertools import pairwise

import pytest
from hypothesis import given
from hypothesis import strategies as st

import wped
from wped.detector.records import NerEntity
from wped.errors import InputError, RecogniserError

MARK = re.compile(r"\[([^|\]]+)\|([\w-]+)(?: ([\d.]+))?\]")


def merge_marked_text(detector, marked, **options):
    """Detect in a text whose recognised names are marked as [words|LABEL] or [words|LABEL 0.9]."""
    spans = []
    for mark in MARK.finditer(marked):
        start = len(MARK.sub(r"\1", marked[: mark.start()]))
        span = {"start": start, "end": start + len(mark[1]), "type": mark[2]}
        spans.append(span | ({"score": float(mark[3])} if mark[3] else {}))
    return detector.detect(MARK.sub(r"\1", marked), ner_entities=spans, **options).entities


def summarize_entities(entities):
    return [(*e.instances, e.title, e.types[0] if e.types else None) for e in entities]


def test_a_name_that_both_found_takes_the_page_and_its_types(detector):
    (alone,) = detector.detect("They flew to France.").entities
    (both,) = merge_marked_text(detector, "They flew to [France|ORG].")
    assert (both.title, both.types) == ("France", alone.types)
    assert both.types[0] == "Place"


def test_sources_say_who_found_each_entity(detector):
    entities = merge_marked_text(detector, "We left Italy and [France|GPE] for [skarvvik|GPE].")
    assert [e.sources for e in entities] == [("wikipedia",), ("wikipedia", "ner"), ("ner",)]


@pytest.mark.parametrize(
    ("label", "types"),
    [("LOC", ("Place",)), ("PERSON", ("Person",)), ("MISC", ()), ("Gene", ("Gene",))],
)
def test_a_name_without_a_page_keeps_its_label(detector, label, types):
    (entity,) = merge_marked_text(detector, f"We saw [Skarvvik|{label}] today.")
    assert (entity.id, entity.title, entity.types) == ("name:skarvvik", None, types)


@pytest.mark.parametrize(
    ("marked", "mentions"),
    [
        ("We left [the United States|GPE] today.", ["United States"]),
        ("We saw [France's|GPE] coast.", ["France"]),
        ('We saw ["France",|GPE] he said.', ["France"]),
        ("We left the [United|ORG] States today.", ["United States"]),
        ("We saw [Angela|PER] [Merkel|PER] today.", ["Angela Merkel"]),
        ("We saw [France, Italy|ORG] today.", ["France", "Italy"]),
        ("We saw [Angela Merkel visit|PER] today.", ["Angela Merkel"]),
        ("We saw [Fra|ORG]nce today.", ["France"]),
        ("We paid [ten dollars|MONEY] on [Monday|DATE].", []),
        ("We wrote to [the foreign ministry|ORG].", []),
        ("We wrote to [skarv data|ORG 0.95].", ["skarv data"]),
        ("We met [Ilka|B-PER] [O|I-PER]'[Skarv|B-PER] today.", ["Ilka O'Skarv"]),
        ("We saw [Skarvvik France|ORG 0.99] today.", ["Skarvvik France"]),
        ("We met [Skarv|PER 0.99] [Brandvold|PER 0.99] today.", ["Skarv", "Brandvold"]),
    ],
)
def test_spans_that_disagree_are_resolved(detector, marked, mentions):
    assert [m.text for e in merge_marked_text(detector, marked) for m in e.mentions] == mentions


def test_a_full_name_replaces_the_page_inside_it_and_keeps_its_surname(detector):
    assert "France" in [e.title for e in detector.detect("We met ilka France today.").entities]
    entities = merge_marked_text(
        detector, "We met [ilka France|PER 0.99] today. Later [France|PER] left."
    )
    assert summarize_entities(entities) == [("ilka France", "France", None, "Person")]


def test_a_name_in_lower_case_is_linked_once_a_recogniser_finds_it(detector):
    assert detector.detect("we flew to france", ignore_case=False).entities == []
    entities = merge_marked_text(detector, "we flew to [france|LOC]", ignore_case=False)
    assert summarize_entities(entities) == [("france", "France", "Place")]


def test_text_without_capitals_is_linked_with_or_without_a_recogniser(detector):
    expected = [("france", "France", "Place")]
    assert summarize_entities(detector.detect("we flew to france").entities) == expected
    assert summarize_entities(merge_marked_text(detector, "we flew to [france|LOC]")) == expected


@pytest.mark.parametrize("ignore_case", [None, False, True])
def test_a_word_in_lower_case_is_linked_only_to_what_its_label_says(detector, ignore_case):
    entities = merge_marked_text(detector, "we saw [sony|GPE]", ignore_case=ignore_case)
    assert summarize_entities(entities) == [("sony", None, "Place")]


def test_ignore_case_does_not_constrain_a_capitalised_name_to_its_label(detector):
    entities = merge_marked_text(detector, "we saw [Sony|GPE]", ignore_case=True)
    assert summarize_entities(entities) == [("Sony", "Sony", "Organization")]


def test_the_label_on_a_full_name_outvotes_those_on_its_short_form(detector):
    marked = "We saw [Skarv Brandvold|PER 1], and [Brandvold|ORG 1] saw [Brandvold|ORG 1]."
    assert summarize_entities(merge_marked_text(detector, marked)) == [
        ("Skarv Brandvold", "Brandvold", None, "Person")
    ]


@pytest.mark.parametrize(
    "marked",
    [
        "We sailed the [Skarvvik|PER{}] today.",
        "We saw [SKRV|PER{}] today.",
        "We saw the [Skarvvik River|PER{}] today.",
    ],
)
def test_an_implausible_label_is_overruled_unless_its_score_is_high(detector, marked):
    assert summarize_entities(merge_marked_text(detector, marked.format("")))[0][-1] != "Person"
    assert (
        summarize_entities(merge_marked_text(detector, marked.format(" 0.95")))[0][-1] == "Person"
    )


def test_a_nationality_is_a_mention_of_its_country_whatever_its_label(detector):
    def detect_mentions(marked):
        return [
            list(e.instances) for e in merge_marked_text(detector, marked, strategy="popularity")
        ]

    assert detect_mentions("We drank [French|NORP] wine in [France|GPE].") == [["French", "France"]]
    marked = "We drank [French|MISC 1] wine in [France|LOC 1]."
    assert detect_mentions(marked) == [["French", "France"]]


def test_offsets_hold_in_a_text_that_is_normalised_first(detector):
    marked = "🎉  Cafe\u0301\u200b talk:\r\n\r\nwe met [bjo\u0308rk  skarv|PER 1] in [France|LOC]."
    mentions = [m.text for e in merge_marked_text(detector, marked) for m in e.mentions]
    assert mentions[-2:] == ["bjo\u0308rk  skarv", "France"]


WORDS = st.sampled_from(
    re.split("/", "France/the/United/States/Angela/Merkel/Skarv/of/O'Neal/Mr./,/'s/-/字/🎉/\r\n/ ")
)
SPANS = st.tuples(
    st.integers(0, 80),
    st.integers(1, 25),
    st.sampled_from(["PER", "LOC", "ORG", "MISC", "DATE", "B-PER", "I-PER", ""]),
    st.sampled_from([None, 0.7, 1.0]),
)


@given(st.lists(WORDS, min_size=1, max_size=20).map(" ".join), st.lists(SPANS, max_size=10))
def test_any_spans_give_mentions_that_match_the_text_and_never_overlap(detector, text, spans):
    found = [
        NerEntity(start % len(text), min(start % len(text) + size, len(text)), label, score)
        for start, size, label, score in spans
    ]
    entities = detector.detect(text, ner_entities=found).entities
    mentions = sorted((m.start, m.end, m.text) for e in entities for m in e.mentions)
    assert all(words and text[start:end] == words for start, end, words in mentions)
    assert all(one[1] <= other[0] for one, other in pairwise(mentions))


def test_a_span_outside_the_text_is_refused(detector):
    with pytest.raises(InputError, match="ner_entities"):
        detector.detect("France", ner_entities=[{"start": 0, "end": 9, "type": "LOC"}])


class Shouting:
    name = "shouting"

    def recognise(self, text):
        if "!" not in text:
            raise TimeoutError
        return [NerEntity(*word.span(), "PER") for word in re.finditer(r"\w+(?=!)", text)]


def test_a_request_can_only_name_a_recogniser_that_is_configured(sample_corpus):
    detector = wped.Detector(sample_corpus, recognisers={"house": Shouting()})
    assert detector.detect("come, skarv!", ner="house").entities[0].sources == ("shouting",)
    with pytest.raises(RecogniserError, match="shouting failed"):
        detector.detect("We left France.", ner="house")
    with pytest.raises(InputError, match="configured ones are: house"):
        detector.detect("We left France.", ner="spacy:en_core_web_sm")


def test_without_a_recogniser_no_fragment_of_an_unknown_name_is_linked(detector):
    (entity,) = detector.detect("The prosecutor Timothy France spoke. Then France left.").entities
    assert (entity.title, entity.instances) == (None, {"Timothy France": 1, "France": 1})


@pytest.mark.heavy
@pytest.mark.parametrize("spec", ["spacy:en_core_web_sm", "transformers:dslim/bert-base-NER"])
def test_a_real_model_is_merged(sample_corpus, spec):
    detector = wped.Detector(sample_corpus, recognisers={"model": spec})
    text = "On Monday, Maria Lindqvist flew to the United States. Lindqvist's plane was late."
    entities = detector.detect(text, ner="model").entities
    assert summarize_entities(entities) == [
        ("Maria Lindqvist", "Lindqvist", None, "Person"),
        ("United States", "United States", "Place"),
    ]
    assert all(spec.partition(":")[0] in entity.sources for entity in entities)
