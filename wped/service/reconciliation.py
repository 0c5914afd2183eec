"""The W3C Reconciliation Service API 0.2, which OpenRefine speaks."""

import re
from collections.abc import Iterable
from typing import Annotated, Any, Literal
from urllib.parse import unquote_to_bytes, urlencode

import msgspec
from flask import Flask, Request, Response, request
from msgspec import Meta, Struct

from wped import __version__
from wped.detector.output.entities import build_url
from wped.detector.records import ROOT_TYPES
from wped.errors import InputError, LimitError, NotFoundError
from wped.knowledge.records import (
    MAX_LIMIT,
    RECONCILIATION_LIMIT,
    SUGGESTION_LIMIT,
    EntityType,
    ReconciliationResult,
)
from wped.service import request_parsing as parsing
from wped.service.api import DISCONNECTED, AbandonedRequest
from wped.service.request_parsing import FORM, JSON, MULTIPART, TEXT
from wped.service.routing import Context, RouteTable

PATH = "/reconcile"
# The size that clients are advised to send. `max_batch` is the limit.
_BATCH_SIZE = 100
_LOOPBACK_ORIGIN = re.compile(r"https?://(?:localhost|127\.0\.0\.1|\[::1\])(?::\d+)?")

routes = RouteTable()


class ServiceQuery(Struct, kw_only=True):
    """The parameters that a client keeps in the service's URL. Unknown ones are ignored."""

    language: Annotated[str | None, Meta(description="The language code of a corpus.")] = None
    key: Annotated[str | None, Meta(description="The API key, if a header cannot hold it.")] = None


class BatchQuery(ServiceQuery, kw_only=True):
    queries: Annotated[str | None, Meta(description="A JSON object of queries, by any key.")] = None


class PrefixQuery(ServiceQuery, kw_only=True):
    prefix: Annotated[str, Meta(description="The start of a name, in any letter case.")] = ""
    cursor: Annotated[int, Meta(ge=0, description="The number of results to skip.")] = 0


class ViewQuery(Struct, kw_only=True):
    language: Annotated[str | None, Meta(description="The language code of a corpus.")] = None
    id: Annotated[str, Meta(description="An entity id.")]


class ReconciliationQuery(Struct, forbid_unknown_fields=True):
    """One query of a batch. The service has no properties, so `properties` is not read."""

    query: str | None = None
    properties: list[msgspec.Raw] = []
    type: str | list[str] = []
    limit: Annotated[float, Meta(ge=1)] = RECONCILIATION_LIMIT
    type_strict: Literal["any", "should", "all"] = "should"

    def __post_init__(self) -> None:
        if self.query is None and not self.properties:
            raise ValueError("Object missing required field `query`")


class ServiceManifest(Struct, rename="camel", omit_defaults=True, kw_only=True):
    """The service manifest."""

    versions: list[str]
    name: str
    identifier_space: str
    schema_space: str
    service_version: str
    documentation: str
    batch_size: int
    default_types: list[EntityType]
    view: dict[str, str]
    suggest: dict[str, dict[str, str]]
    authentication: dict[str, str] | None = None


class SuggestedItem(Struct, omit_defaults=True):
    """An entity or a type."""

    id: str
    name: str
    description: str | None = None
    notable: tuple[EntityType, ...] = ()


class SuggestResponse(Struct):
    """One page of completions."""

    result: list[SuggestedItem]


ResultBatch = dict[str, ReconciliationResult]


def is_manifest_request(current: Request) -> bool:
    """Return True for a request that the protocol lets a client make without credentials."""
    is_endpoint = current.method in ("GET", "HEAD") and current.path.rstrip("/") == PATH
    return is_endpoint and current.args.keys() <= {"language"}


def enable_cors(app: Flask, context: Context) -> None:
    """Let web pages call the protocol's routes, which it requires.

    Replies are public Wikipedia data unless there is a gazetteer. A server that has one and no API
    key admits only local pages, such as OpenRefine's, and those of `allow_origin`.
    """

    @app.after_request
    def add_cors_headers(response: Response) -> Response:
        if request.path.startswith(PATH):
            detectors, origin = context.router.detectors.values(), request.origin or ""
            if not (context.settings.is_private and any(d.pipeline.gazetteer for d in detectors)):
                origin = "*"
            elif not _LOOPBACK_ORIGIN.fullmatch(origin):
                return response
            response.headers["Access-Control-Allow-Origin"] = origin
            response.headers["Access-Control-Allow-Headers"] = "*, Authorization"
            response.vary.add("Origin")
        return response


def _parse_batch(current: Request) -> BatchQuery:
    fields = dict(parsing.read_query(current)) | dict(parsing.read_form(current))
    if "queries" not in fields:
        raise InputError("The form has no field `queries`. Send a JSON object of queries in it.")
    return parsing.convert_fields(fields.items(), BatchQuery)


@routes.add("GET", PATH, responses={JSON: (ServiceManifest, ResultBatch)}, is_public=True)
def get_manifest(context: Context, query: BatchQuery) -> ServiceManifest | ResultBatch:
    """Describe the reconciliation service.

    With `queries`, it answers them as POST does, and needs the API key.
    """
    if query.queries is not None:
        return reconcile_batch(context, query)
    detector = context.router.select_detector([], query.language)
    root_url, manifest = request.root_url.rstrip("/"), detector.corpus.manifest
    # A proxy that terminates TLS forwards plain HTTP.
    if request.headers.get("X-Forwarded-Proto") == "https":
        root_url = root_url.replace("http:", "https:", 1)
    language = [("language", query.language)] if query.language else []
    parameters = urlencode(language + ([("key", query.key)] if query.key else []))
    authentication = {"type": "apiKey", "in": "query", "name": "key"}
    return ServiceManifest(
        versions=["0.2"],
        name=f"WPED ({manifest.name})",
        identifier_space=f"urn:wped:{manifest.name}:",
        schema_space="https://schema.org/Thing",
        service_version=__version__,
        documentation=f"{root_url}/docs",
        batch_size=min(_BATCH_SIZE, context.settings.max_batch),
        default_types=[EntityType(name, name) for name in ROOT_TYPES],
        # OpenRefine copies this URL into users' data, so it has no key.
        view={"url": f"{root_url}{PATH}/view?{urlencode([*language, ('id', '')])}{{{{id}}}}"},
        suggest={
            kind: {
                "service_url": root_url + PATH,
                "service_path": f"/suggest/{kind}?{parameters}".removesuffix("?"),
            }
            for kind in ("entity", "type")
        },
        authentication=authentication if context.settings.api_key else None,
    )


@routes.add(
    "POST",
    PATH,
    query=ServiceQuery,
    bodies=dict.fromkeys((FORM, MULTIPART), (BatchQuery,)),
    responses={JSON: (ResultBatch,)},
    parse=_parse_batch,
    example={"queries": '{"q0": {"query": "BOEING CO", "type": "Organization"}}'},
)
def reconcile_batch(context: Context, body: BatchQuery) -> ResultBatch:
    """Link bare names.

    Each query has `query`, and optionally `type` and `limit`. No query affects another.
    """
    data = (body.queries or "").encode()
    parsing.check_json_limits(data, "The field `queries`")
    try:
        queries = msgspec.json.decode(data, type=dict[str, ReconciliationQuery])
    except msgspec.DecodeError as error:
        raise InputError(
            f'The field `queries` is invalid: {error}. Send {{"q0": {{"query": "NAME"}}}}.'
        ) from error
    if len(queries) > (max_batch := context.settings.max_batch):
        raise LimitError(f"The request has over {max_batch:,} queries. Send several requests.")
    detector, results = context.router.select_detector([], body.language), {}
    has_types = any(query.type for query in queries.values())
    known_types = set(map(str.casefold, detector.list_types() if has_types else ()))
    for key, query in queries.items():
        if DISCONNECTED in request.environ:
            raise AbandonedRequest
        requested = [query.type] if query.type and isinstance(query.type, str) else query.type
        types = [name for name in requested if name.casefold() in known_types]
        # The protocol has no error for one query, and no entity has an unknown type.
        name = query.query if query.query and (types or not requested) else ""
        (candidates,) = detector.reconcile([name], types, int(min(query.limit, MAX_LIMIT)))
        results[key] = ReconciliationResult(candidates)
    return results


_SUGGEST_FIELDS: dict[str, Any] = {"responses": {JSON: (SuggestResponse,)}, "is_inline": True}


@routes.add("GET", f"{PATH}/suggest/entity", example={"prefix": "merc"}, **_SUGGEST_FIELDS)
def suggest_entities(context: Context, query: PrefixQuery) -> SuggestResponse:
    """Complete a prefix to entities, for a reconciliation client."""
    detector = context.router.select_detector([], query.language)
    if not query.prefix.strip():
        return SuggestResponse([])
    # A longer list can start differently, so each page takes what the previous ones lack.
    pages = (
        detector.suggest(query.prefix, min(limit, MAX_LIMIT)).candidates if limit else []
        for limit in (query.cursor, query.cursor + SUGGESTION_LIMIT)
    )
    skipped, candidates = pages
    return SuggestResponse(
        [
            SuggestedItem(e.id, e.title, e.description, tuple(EntityType(t, t) for t in e.types))
            for e in candidates
            if e not in skipped
        ]
    )


@routes.add("GET", f"{PATH}/suggest/type", example={"prefix": "comp"}, **_SUGGEST_FIELDS)
def suggest_types(context: Context, query: PrefixQuery) -> SuggestResponse:
    """Complete a prefix to types, for a reconciliation client."""
    names: Iterable[str] = context.router.select_detector([], query.language).list_types()
    names = (name for name in names if name.casefold().startswith(query.prefix.strip().casefold()))
    return SuggestResponse([SuggestedItem(name, name) for name in names][query.cursor :])


def _parse_view_query(current: Request) -> ViewQuery:
    """OpenRefine does not escape "&" or "+" in an id, so the id is the rest of the URL."""
    language, _, identifier = current.query_string.partition(b"id=")
    return ViewQuery(
        language=current.args.get("language") if language else None,
        id=unquote_to_bytes(identifier).decode(errors="replace"),
    )


@routes.add(
    "GET",
    f"{PATH}/view",
    parse=_parse_view_query,
    responses={TEXT: (str,)},
    success_status=302,
    example={"id": "https://en.wikipedia.org/wiki/London"},
    is_public=True,
    is_inline=True,
)
def redirect_to_page(context: Context, query: ViewQuery) -> Response:
    """Redirect to an entity's Wikipedia page."""
    detector = context.router.select_detector([], query.language)
    # The route is public, so it reads the corpus and never the gazetteer.
    entry = detector.corpus.index.get_entry(detector.knowledge.resolve_entry_id(query.id))
    if (url := build_url(entry, detector.corpus.manifest.base_url)) is None:
        raise NotFoundError("The corpus's dump names no site, so its pages have no URL.")
    return Response(url, 302, {"Location": url}, mimetype=TEXT)
