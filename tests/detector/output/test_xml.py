import json
from xml.etree import ElementTree

import msgspec
from hypothesis import given
from hypothesis import strategies as st

from tests.support.commands import SENTENCE
from wped.detector.output.xml import to_xml


class Note(msgspec.Struct):
    text: str
    instances: dict[str, int]


def assert_same_content(element, value):
    if value is None:
        assert element.get("nil") == "true"
    elif isinstance(value, dict | list):
        if isinstance(value, dict):
            assert [child.get("key", child.tag) for child in element] == list(value)
            value = value.values()
        for child, item in zip(element, value, strict=True):
            assert_same_content(child, item)
    else:
        assert (element.text or "" if isinstance(value, str) else json.loads(element.text)) == value


def test_xml_has_the_content_of_the_json(detector):
    detection = detector.detect(f"{SENTENCE} So said Marta Ellingsen.", candidates=2)
    for reply in [detection, detector.detect(SENTENCE, id=3), detector.lookup("George Bush")]:
        root = ElementTree.fromstring(to_xml(reply))
        assert_same_content(root, json.loads(msgspec.json.encode(reply)))
    assert root.tag == "lookup"
    assert root.find("candidates/candidate/aliases/alias") is not None


@given(st.text("<>&\"']!-[CDATA \t\r\n\x85\u2028é😀"))
def test_markup_and_white_space_round_trip(text):
    root = ElementTree.fromstring(to_xml(Note(text, {text: 1})))
    assert_same_content(root, {"text": text, "instances": {text: 1}})


@given(st.text(st.characters(max_codepoint=0xA0) | st.sampled_from("\ufffe\uffff")))
def test_characters_that_xml_cannot_hold_keep_their_offsets(text):
    assert len(ElementTree.fromstring(to_xml(Note(text, {text: 1}))).findtext("text")) == len(text)


def test_a_control_character_is_shown_as_its_picture():
    assert "<text>a␛b␀</text>".encode() in to_xml(Note("a\x1bb\0", {}))
