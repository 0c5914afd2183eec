"""Spotlight's parameters and replies. Every value in a reply is a string, as its clients expect."""

from typing import Annotated, Any, Literal

import msgspec
from flask import Response
from msgspec import Meta, Struct, field

from wped.detector.records import MAX_ALTERNATIVES
from wped.formats.xml import Element, add_element, serialize_xml
from wped.service.request_parsing import JSON
from wped.service.responses import create_response


class SpotlightQuery(Struct, kw_only=True):
    """Spotlight's parameters. Others are ignored, except `sparql` and a `url` with no `text`."""

    text: str
    confidence: Annotated[float, Meta(ge=0, le=1, description="The lowest score to return.")] = 0.5
    support: Annotated[
        int, Meta(ge=-1, description="Pages need more incoming links than this.")
    ] = 0
    types: Annotated[
        list[str], Meta(description="Comma-separated, such as DBpedia:Person,Schema:Place.")
    ] = field(default_factory=list)
    policy: Annotated[
        Literal["whitelist", "blacklist"], Meta(description="Whether to keep or drop `types`.")
    ] = "whitelist"
    spotter: Annotated[
        str, Meta(description="With SpotXmlParser, `text` is XML that lists the mentions.")
    ] = "Default"
    language: Annotated[str | None, Meta(description="The language code of a corpus.")] = None
    candidates: Annotated[
        int,
        Meta(ge=0, le=MAX_ALTERNATIVES, description="In /candidates, how many runners-up to list."),
    ] = 0


def _format_attribute_name(name: str) -> str:
    first, *others = name.split("_")
    return f"@{first}{''.join(map(str.title, others))}"


class _Element(Struct, kw_only=True, omit_defaults=True, rename=_format_attribute_name):
    """A key that starts with @ is an attribute in XML; any other is a child element."""


class Resource(_Element):
    """A mention and its page."""

    uri: str = field(name="@URI")
    support: str
    types: str
    surface_form: str
    offset: str
    similarity_score: str
    percentage_of_second_rank: str


class Annotation(_Element):
    """The reply of /annotate. `Resources` is absent if there are none."""

    text: str
    confidence: str
    support: str
    types: str
    sparql: str
    policy: str
    resources: list[Resource] = field(default_factory=list, name="Resources")


class CandidateResource(_Element):
    """A page that a surface form may mean."""

    label: str
    uri: str
    contextual_score: str
    percentage_of_second_rank: str
    support: str
    prior_score: str
    final_score: str
    types: str


class SurfaceForm(_Element):
    """A mention. Only /candidates gives `resource`, which is a list if it holds several."""

    name: str
    offset: str
    resource: CandidateResource | list[CandidateResource] | None = field(
        default=None, name="resource"
    )


class SurfaceForms(_Element):
    """A text's mentions. `surfaceForm` is absent if there are none."""

    text: str
    forms: list[SurfaceForm] = field(default_factory=list, name="surfaceForm")


class Spots(Struct):
    """The reply of /spot and /candidates."""

    annotation: SurfaceForms


def create_spotlight_response(record: Annotation | Spots, media_type: str) -> Response:
    if media_type == JSON:
        return create_response(record, JSON)
    fields = msgspec.to_builtins(record)
    if "Resources" in fields:
        fields["Resources"] = {"Resource": fields["Resources"]}
    if isinstance(record, Annotation):
        root = _build_element(None, "Annotation", fields)
    else:
        root = _build_element(None, "annotation", fields["annotation"])
    return Response(serialize_xml(root), mimetype=media_type)


def _build_element(parent: Element | None, name: str, fields: dict[str, Any]) -> Element:
    attributes = {key[1:]: value for key, value in fields.items() if key[0] == "@"}
    element = add_element(parent, name, attributes=attributes)
    for key, value in fields.items():
        if key[0] != "@":
            for child in value if isinstance(value, list) else [value]:
                _build_element(element, key, child)
    return element
