"""Writing XML documents from arbitrary text."""

import re
from collections.abc import Mapping
from typing import Any

lazy from lxml import etree

type Element = Any

# XML 1.0 cannot hold these, even as character references.
_FORBIDDEN_CHARACTERS = re.compile("[\x00-\x08\x0b\x0c\x0e-\x1f\ud800-\udfff\ufffe\uffff]")
_CONTROL_PICTURES = 0x2400


def replace_forbidden_characters(text: str) -> str:
    """Replace each character that XML cannot hold by one that it can ("␛"), keeping offsets."""
    return _FORBIDDEN_CHARACTERS.sub(
        lambda match: chr(_CONTROL_PICTURES + ord(match[0])) if match[0] < " " else "\ufffd", text
    )


def add_element(
    parent: Element | None,
    name: str,
    text: str | None = None,
    attributes: Mapping[str, str] | None = None,
) -> Element:
    """Return a new last child of `parent`, or a root element if `parent` is None."""
    element = etree.Element(name) if parent is None else etree.SubElement(parent, name)
    if text is not None:
        element.text = replace_forbidden_characters(text)
    for key, value in (attributes or {}).items():
        element.set(key, replace_forbidden_characters(value))
    return element


def serialize_xml(root: Element) -> bytes:
    """Return a UTF-8 document, with its declaration and a final newline."""
    content: bytes = etree.tostring(root, encoding="utf-8")
    return b'<?xml version="1.0" encoding="UTF-8"?>\n' + content + b"\n"
