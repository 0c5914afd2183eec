"""A reply as XML, with the same content as its JSON.

A field is an element of the same name, and null is `nil="true"`. A list's items take its name in
the singular (`<entities><entity>`), as do a mapping's, which add a `key` attribute.
"""

from functools import cache
from typing import Any

import msgspec

from wped.formats.xml import Element, add_element, serialize_xml


def to_xml(reply: msgspec.Struct, root: str | None = None) -> bytes:
    """Return a UTF-8 document whose root is `root`, or the reply's class name in lower case."""
    json_value = msgspec.json.decode(msgspec.json.encode(reply))
    return serialize_xml(_add_value(None, root or type(reply).__name__.lower(), reply, json_value))


def _add_value(
    parent: Element | None, name: str, value: Any, json_value: Any, **attributes: str
) -> Element:
    """`json_value` omits unset fields, and `value` distinguishes a struct from a mapping."""
    if json_value is None:
        return add_element(parent, name, None, attributes | {"nil": "true"})
    if isinstance(json_value, str | int | float):
        text = json_value if isinstance(json_value, str) else str(json_value).lower()
        return add_element(parent, name, text, attributes)
    element = add_element(parent, name, "", attributes)
    if isinstance(value, msgspec.Struct):
        items = msgspec.structs.astuple(value)
        for key, item in zip(value.__struct_encode_fields__, items, strict=True):
            if key in json_value:
                _add_value(element, key, item, json_value[key])
    elif isinstance(value, dict):
        for key, item in zip(json_value, value.values(), strict=True):
            _add_value(element, _singularize_name(name), item, json_value[key], key=key)
    else:
        for item, json_item in zip(value, json_value, strict=True):
            _add_value(element, _singularize_name(name), item, json_item)
    return element


@cache
def _singularize_name(name: str) -> str:
    for plural, singular in (("ies", "y"), ("ses", "s"), ("s", "")):
        if name.endswith(plural):
            return name.removesuffix(plural) + singular
    return "item"
