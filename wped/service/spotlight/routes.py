"""The /rest routes."""

from collections.abc import Callable
from contextlib import suppress
from typing import Any, NamedTuple
from urllib.parse import unquote_plus
lazy from xml.etree import ElementTree

from flask import Request
from werkzeug.exceptions import BadRequest

from wped.api import Detector
from wped.detector.records import Alternative, DetectRequest, Mention, Span
from wped.errors import InputError, LimitError
from wped.service.request_parsing import FORM, convert_fields, read_form, read_query
from wped.service.routing import Context, Handler, RouteTable
from wped.service.spotlight.records import (
    Annotation,
    CandidateResource,
    Resource,
    SpotlightQuery,
    Spots,
    SurfaceForm,
    SurfaceForms,
    create_spotlight_response,
)
from wped.service.spotlight.vocabulary import (
    format_resource_name,
    get_resource_namespace,
    get_type_keys,
    map_types,
    normalize_type_name,
)

_XML_SPOTTER = "SpotXmlParser"
_EXAMPLE_TEXT = "Mercury sang with Queen."
_EXAMPLE_XML = '<annotation text="in London"><surfaceForm name="London" offset="3"/></annotation>'

routes = RouteTable()


class _Link(NamedTuple):
    """A mention and its candidate pages, the selected one first."""

    mention: Mention
    pages: list[Alternative]

    def format_second_rank(self, index: int = 0) -> str:
        """Return the score of page `index + 1` as a fraction of the score of page `index`."""
        score, *others = (page.score for page in self.pages[index:])
        return str(round(min(others[0] / score, 1), 6) if others and score else 0.0)


def _parse_query(request: Request) -> SpotlightQuery:
    fields = read_query(request) + (read_form(request) if request.method == "POST" else [])
    values = {name: value.strip() for name, value in fields if value.strip()}
    # As in Spotlight, `url` is used only if there is no `text`.
    if "url" in values and "text" not in values:
        raise BadRequest("`url` is not supported. Send the page to /v1/entities as text/html.")
    if "sparql" in values:
        raise BadRequest("`sparql` is not supported. Filter with `types` or `support`.")
    values["policy"] = values.get("policy", "whitelist").lower()
    with suppress(KeyError, ValueError):  # Java reads ".5" and "1.", which JSON does not.
        values["confidence"] = str(float(values["confidence"]))
    values["types"] = ",".join(value for name, value in fields if name == "types")
    values |= {name: value for name, value in fields if name == "text"}
    known_fields = [each for each in values.items() if each[0] in SpotlightQuery.__struct_fields__]
    try:
        return convert_fields(known_fields, SpotlightQuery)
    except InputError as error:
        raise BadRequest(str(error)) from error


def _add_route(path: str, example_text: str = _EXAMPLE_TEXT) -> Callable[[Handler], Handler]:
    shared: dict[str, Any] = {"parse": _parse_query, "serialize": create_spotlight_response}
    shared |= {"example": {"text": example_text}, "is_inline": True}
    add_get = routes.add("GET", path, **shared)
    add_post = routes.add("POST", path, bodies={FORM: (SpotlightQuery,)}, **shared)
    return lambda handler: add_post(add_get(handler))


@_add_route("/rest/annotate")
def annotate_text(context: Context, query: SpotlightQuery) -> Annotation:
    """Link a text's mentions, as DBpedia Spotlight does."""
    detector, request = _prepare_request(context, query)
    namespace = get_resource_namespace(detector.info.language)
    resources = [
        Resource(
            uri=namespace + format_resource_name(page.title),
            support=str(page.inlinks),
            types=",".join(map_types(page.title, page.types)),
            surface_form=link.mention.text,
            offset=str(link.mention.start),
            similarity_score=str(link.mention.score),
            percentage_of_second_rank=link.format_second_rank(),
        )
        for link in _find_links(detector, request, query)
        for page in link.pages[:1]
    ]
    return Annotation(
        text=request.text,
        confidence=str(query.confidence),
        support=str(query.support),
        types=",".join(query.types),
        sparql="",
        policy=query.policy,
        resources=resources,
    )


@_add_route("/rest/disambiguate", _EXAMPLE_XML)
def disambiguate_mentions(context: Context, query: SpotlightQuery) -> Annotation:
    """Link given mentions, as DBpedia Spotlight does.

    `text` is an XML document in the format of the reply of /rest/spot.
    """
    query.spotter = _XML_SPOTTER
    return annotate_text(context, query)  # type: ignore[no-any-return]


@_add_route("/rest/spot")
def spot_mentions(context: Context, query: SpotlightQuery) -> Spots:
    """Find a text's mentions, as DBpedia Spotlight does."""
    detector, request = _prepare_request(context, query)
    request.min_score, request.candidates = None, 0
    entities = detector.answer(request).entities
    mentions = sorted((m for entity in entities for m in entity.mentions), key=lambda m: m.start)
    forms = [SurfaceForm(name=mention.text, offset=str(mention.start)) for mention in mentions]
    return Spots(SurfaceForms(text=request.text, forms=forms))


@_add_route("/rest/candidates")
def rank_candidates(context: Context, query: SpotlightQuery) -> Spots:
    """Score the pages of each mention, as DBpedia Spotlight does."""
    detector, request = _prepare_request(context, query)
    link_count = max(detector.corpus.manifest.counts.links, 1)
    forms = []
    for link in _find_links(detector, request, query):
        resources = [
            CandidateResource(
                label=page.title,
                uri=format_resource_name(page.title),
                contextual_score=str(page.score),
                percentage_of_second_rank=link.format_second_rank(index),
                support=str(page.inlinks),
                prior_score=f"{page.inlinks / link_count:.6g}",
                final_score=str(page.score),
                types=", ".join(map_types(page.title, page.types)),
            )
            for index, page in enumerate(link.pages[: query.candidates + 1])
        ]
        resource = resources if len(resources) > 1 else resources[0]
        forms.append(
            SurfaceForm(name=link.mention.text, offset=str(link.mention.start), resource=resource)
        )
    return Spots(SurfaceForms(text=request.text, forms=forms))


def _prepare_request(context: Context, query: SpotlightQuery) -> tuple[Detector, DetectRequest]:
    text, spans = _parse_spots(query.text) if query.spotter == _XML_SPOTTER else (query.text, None)
    candidate_count = max(query.candidates, 1)
    try:
        detector = context.router.select_detector([text], query.language)
    except InputError as error:
        raise BadRequest(str(error)) from error
    return detector, DetectRequest(
        text=text, spans=spans, min_score=query.confidence, candidates=candidate_count
    )


def _parse_spots(document: str) -> tuple[str, list[Span]]:
    """Return the text and the spans of an `annotation` XML document."""
    try:
        if "<!DOCTYPE" in document:
            raise ValueError("a DOCTYPE is not allowed")
        root = ElementTree.fromstring(document)
        forms = {(int(e.attrib["offset"]), e.attrib["name"]) for e in root.findall("surfaceForm")}
        # GERBIL percent-encodes this attribute.
        texts = root.attrib["text"], unquote_plus(root.attrib["text"])
    except (ElementTree.ParseError, KeyError, ValueError) as error:
        raise BadRequest(f"`text` is invalid ({error}). Send XML like {_EXAMPLE_XML}.") from error
    for text in texts:
        if all(offset >= 0 and text.startswith(name, offset) for offset, name in forms):
            return text, [Span(offset, offset + len(name)) for offset, name in sorted(forms)]
    raise BadRequest("A surfaceForm's name is not at its offset. Count offsets in code points.")


def _find_links(detector: Detector, request: DetectRequest, query: SpotlightQuery) -> list[_Link]:
    """Return the mentions that have a page and pass the filters, in reading order."""
    listed_types = set(map(normalize_type_name, query.types))

    def passes_filters(page: Alternative) -> bool:
        # Spotlight has no page without links, so its default of 0 filters nothing.
        if 0 < query.support >= page.inlinks:
            return False
        if not listed_types or ("unknown" in listed_types and not page.types):
            return True
        is_listed = not listed_types.isdisjoint(get_type_keys(page.title, page.types))
        return is_listed == (query.policy == "whitelist")

    try:
        entities = detector.answer(request).entities
    except LimitError:
        raise
    except InputError as error:
        raise BadRequest(str(error)) from error
    links = [
        _Link(m, [page, *filter(passes_filters, m.candidates or ())])
        for e in entities
        if e.title is not None
        for m in e.mentions
        if passes_filters(
            page := Alternative(e.id, e.title, e.url, None, e.types, e.inlinks, m.score)
        )
    ]
    return sorted(links, key=lambda link: link.mention.start)
