"""WPED's own routes. Each handler calls the library with a parsed request."""

import io
from itertools import batched, islice
from typing import Annotated, Literal

from flask import Request, Response, request
from msgspec import Meta, Struct
from msgspec.structs import asdict
from prometheus_client import generate_latest
from werkzeug.exceptions import ClientDisconnected

from wped import __version__
from wped.consolidation.consolidator import ConsolidateRequest, Consolidation, consolidate
from wped.detector.batch import JsonLinesProcessor, LineError
from wped.detector.records import (
    CorpusInfo,
    Detection,
    DetectOptions,
    DetectRequest,
    Lookup,
)
from wped.errors import InputError, LimitError
from wped.formats.html import extract_article
from wped.formats.jsonl import read_lines
from wped.novelty.records import Novelty, NoveltyRequest
from wped.ontology.rules import RuleTree
from wped.service import request_parsing as parsing
from wped.service.monitoring import CLIENT_CLOSED_REQUEST
from wped.service.request_parsing import FORM, HTML, JSON, JSON_LINES, MULTIPART, TEXT
from wped.service.responses import create_response
from wped.service.routing import Context, RouteTable
lazy from wped.novelty.reader import tell_me_more

# A key that the server sets in the WSGI environment once the client has disconnected.
DISCONNECTED = "wped.disconnected"

_EXAMPLE_TEXT = "Mercury sang with Queen."
_BATCH_CHUNK_LINES = 10

routes = RouteTable()


class AbandonedRequest(ClientDisconnected):
    code = CLIENT_CLOSED_REQUEST


class DetectQuery(DetectRequest, kw_only=True):
    text: str = ""


class ArticleRequest(DetectRequest, kw_only=True):
    """A request whose `text` was extracted from a web page."""


class ArticleDetection(Detection):
    """The entities of a web page, and the article text that their offsets refer to."""

    text: str


class LanguageQuery(Struct, kw_only=True, forbid_unknown_fields=True):
    language: Annotated[str | None, Meta(description="The language code of a corpus.")] = None


class LookupQuery(LanguageQuery, kw_only=True):
    name: Annotated[str, Meta(description="A name, as a text would spell it.")]
    entities: Annotated[str | None, Meta(description="A configured watch list's name.")] = None


class Ontologies(Struct):
    """The rule trees that a request's `ontology` may name."""

    ontologies: dict[str, RuleTree]


class Capabilities(Struct, kw_only=True):
    """What the operator has configured for requests to use."""

    corpora: list[CorpusInfo]
    watch_lists: list[str]
    ontologies: list[str]
    recognisers: list[str]
    search_sources: list[str]
    fetch: bool


class Health(Struct):
    """A worker that is ready. It is `stale` if it refused a newer corpus or file as invalid."""

    status: Literal["ok"]
    version: str
    build: str
    corpus: CorpusInfo
    stale: bool
    builds: Annotated[dict[str, str], Meta(description="The build of each served language.")]


def _parse_detect_request(request: Request) -> DetectRequest:
    media_type = request.mimetype
    if request.is_json or (
        media_type in (FORM, "") and parsing.read_body(request).lstrip().startswith(b"{")
    ):
        return parsing.read_json(request, DetectRequest, DetectQuery)
    if media_type in (TEXT, ""):
        return parsing.parse_query(request, DetectRequest, text=parsing.read_text(request))
    if media_type in (HTML, "application/xhtml+xml"):
        article = extract_article(parsing.read_text(request, is_html=True))
        return parsing.parse_query(request, ArticleRequest, text=article.text)
    if media_type in (FORM, MULTIPART):
        fields = parsing.read_form(request)
        defaults = [each for each in parsing.read_query(request) if each[0] not in dict(fields)]
        return parsing.convert_fields(defaults + fields, DetectRequest)
    raise parsing.create_media_type_error(request, JSON, FORM, TEXT, HTML)


@routes.add(
    "POST",
    "/v1/entities",
    query=DetectOptions,
    bodies=dict.fromkeys((JSON, FORM, MULTIPART), (DetectRequest,)) | {TEXT: (str,), HTML: (str,)},
    parse=_parse_detect_request,
    serialize=lambda record, media_type: create_response(record, media_type, "detection"),
    example={"text": _EXAMPLE_TEXT},
    is_inline=True,
)
def detect_entities(context: Context, body: DetectRequest) -> Detection | ArticleDetection:
    """Find a text's entities.

    Options in the query string apply where the body has none. A form gives `spans`,
    `ner_entities` and an inline `ontology` as JSON. A web page is reduced to its article, which
    the reply returns as `text`.
    """
    detection = context.router.answer(body)
    if isinstance(body, ArticleRequest):
        return ArticleDetection(**asdict(detection), text=body.text)
    return detection


@routes.add(
    "POST",
    "/v1/entities/batch",
    query=DetectOptions,
    bodies={JSON_LINES: (DetectRequest,), TEXT: (str,)},
    responses={JSON_LINES: (Detection, LineError)},
    parse=parsing.read_body,
    example={"id": "a1", "text": _EXAMPLE_TEXT},
)
def detect_batch(context: Context, body: bytes) -> Response:
    """Find the entities of many texts.

    One request a line in, one reply a line out, in order. An invalid line gets a LineError and
    does not affect the others. Options in the query string apply where a line has none.
    """
    if request.mimetype == MULTIPART:
        raise parsing.create_media_type_error(request, JSON_LINES)
    all_lines = read_lines(io.BytesIO(body), parsing.get_charset(request))
    lines = list(islice(all_lines, context.settings.max_batch + 1))
    _check_count(context, len(lines), "lines")
    defaults = parsing.parse_defaults(request, DetectOptions)
    process_lines = JsonLinesProcessor(DetectRequest, context.router.answer, defaults)
    chunks, reply_bytes = [], 0
    for chunk_lines in batched(lines, _BATCH_CHUNK_LINES, strict=False):
        if DISCONNECTED in request.environ:
            raise AbandonedRequest
        chunks.append(process_lines(chunk_lines).content)
        reply_bytes += len(chunks[-1])
        context.settings.check_reply_size(reply_bytes)
    return Response(chunks, content_type=JSON_LINES)


@routes.add("GET", "/v1/lookup", example={"name": "Mercury"}, is_inline=True)
def look_up_name(context: Context, query: LookupQuery) -> Lookup:
    """Show the pages that a name can mean.

    The most likely comes first.
    """
    return context.router.lookup(query.name, query.language, query.entities)


@routes.add("GET", "/v1/ontologies", is_inline=True)
def list_ontologies(context: Context, query: LanguageQuery) -> Ontologies:
    """Show the configured rule trees.

    A request selects one by name, or sends a tree with the same schema.
    """
    detector = context.router.select_detector([], query.language)
    return Ontologies({name: each.tree for name, each in detector.ontologies.items()})


@routes.add("GET", "/v1/capabilities", is_inline=True)
def get_capabilities(context: Context) -> Capabilities:
    """List what requests can select.

    These are the server's languages, watch lists, ontologies, recognisers and search sources.
    """
    router = context.router
    return Capabilities(
        corpora=[detector.info for detector in router.detectors.values()],
        watch_lists=list(router.default.watch_lists),
        ontologies=list(router.default.ontologies),
        recognisers=list(router.default.recognisers),
        search_sources=[source.name for source in context.novelty_options.get("sources", ())],
        fetch=context.settings.fetch,
    )


@routes.add(
    "POST",
    "/v1/consolidate",
    query=DetectOptions,
    example={"documents": [{"id": "a1", "text": _EXAMPLE_TEXT}], "names": ["Freddie Mercury"]},
)
def consolidate_documents(context: Context, body: ConsolidateRequest) -> Consolidation:
    """Merge the entities of several documents.

    The server is stateless: send a reply's `state` with the next request.
    """
    _check_count(context, len(body.documents) + len(body.names), "documents and names")
    texts = [document.text for document in body.documents] or [", ".join(body.names[:20])]
    build_id = body.state.build if body.state else None
    return consolidate(context.router.select_detector(texts, body.language, build_id), body)


@routes.add(
    "POST",
    "/v1/novelty",
    example={"reports": [{"id": "r1", "text": "Queen played to 72,000 people in London."}]},
)
def find_novelty(context: Context, body: NoveltyRequest) -> Novelty:
    """Show what other reports of a story add.

    URLs are fetched, and sources searched, only if the operator allows it.
    """
    _check_count(context, len(body.reports), "reports")
    router = context.router
    # The seed decides, since a report in another language is skipped as off-topic.
    texts = [report.text for report in (body.seed, *body.reports) if report and report.text][:1]
    if not (texts or body.language) and (body.seed or body.reports) and len(router.detectors) > 1:
        raise InputError("No report has a `text` to identify the language from. Set `language`.")
    detector = router.select_detector(
        texts, body.language, body.state.build if body.state else None
    )
    return tell_me_more(detector, body, **context.novelty_options)


@routes.add("GET", "/healthz", responses={JSON: (Health,)}, is_public=True, is_inline=True)
def get_health(context: Context) -> Health:
    """Check that a worker is ready."""
    router = context.router
    builds = {code: each.corpus.manifest.build_id for code, each in router.detectors.items()}
    build_id = router.default.corpus.manifest.build_id
    return Health("ok", __version__, build_id, router.default.info, context.is_stale, builds)


@routes.add("GET", "/metrics", responses={TEXT: (str,)}, is_inline=True)
def get_metrics(context: Context) -> Response:
    """Read the Prometheus metrics of all workers."""
    content = generate_latest(context.metrics)
    return Response(content, content_type="text/plain; version=0.0.4; charset=utf-8")


def _check_count(context: Context, count: int, item_name: str) -> None:
    if count > (limit := context.settings.max_batch):
        raise LimitError(f"The request has over {limit:,} {item_name}. Send several requests.")
