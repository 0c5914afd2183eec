"""The HTML pages and /openapi.json. None loads an external asset."""

import shlex
from collections.abc import Sequence
from functools import cache, partial
from typing import get_args
from urllib.parse import urlencode

import msgspec
from flask import Blueprint, Response, render_template, request
from markupsafe import Markup, escape

from wped.detector.records import MAX_EXPLAINED_CHARS, Strategy
from wped.ontology.rules import FIELDS
from wped.service.openapi import ERROR_DESCRIPTIONS, build_specification
from wped.service.request_parsing import FORM, HTML, JSON
from wped.service.routing import Route
from wped.service.settings import Settings

# Even if a user's text were parsed as markup, it could neither run nor load anything.
CONTENT_SECURITY_POLICY = (
    "default-src 'none'; script-src 'self'; style-src 'self'; img-src 'self'; "
    "connect-src 'self'; base-uri 'none'; form-action 'none'; frame-ancestors 'none'"
)
_REFERENCE_POLICY = "default-src 'none'; style-src 'unsafe-inline'; img-src data:"


def create_blueprint(routes: Sequence[Route], settings: Settings) -> Blueprint:
    blueprint = Blueprint("web", __name__, "assets", "/assets", template_folder="templates")
    get_specification = cache(partial(build_specification, routes, settings))

    @blueprint.get("/")
    def render_detect_page() -> str:
        return render_template(
            "detect.html",
            strategies=get_args(Strategy),
            fields=FIELDS,
            max_explained_chars=MAX_EXPLAINED_CHARS,
        )

    @blueprint.get("/tell-me-more")
    def render_novelty_page() -> str:
        return render_template("story.html")

    @blueprint.get("/openapi.json")
    def get_openapi_document() -> Response:
        return Response(msgspec.json.encode(get_specification()), content_type=JSON)

    @blueprint.get("/docs")
    def render_reference_page() -> Response:
        html = render_template(
            "reference.html",
            spec=get_specification(),
            routes=routes,
            has_api_key=bool(settings.api_key),
            errors=ERROR_DESCRIPTIONS,
            format_curl=partial(_format_curl_command, has_api_key=bool(settings.api_key)),
            format_code=_format_code_spans,
        )
        return Response(html, headers={"Content-Security-Policy": _REFERENCE_POLICY}, mimetype=HTML)

    @blueprint.after_request
    def add_security_headers(response: Response) -> Response:
        response.headers.setdefault("Content-Security-Policy", CONTENT_SECURITY_POLICY)
        response.headers["Referrer-Policy"] = "no-referrer"
        return response

    return blueprint


def _format_curl_command(route: Route, has_api_key: bool) -> str:
    url = request.host_url.rstrip("/") + route.path
    if route.method == "GET":
        arguments = [f"{url}?{urlencode(route.example)}".rstrip("?")]
    elif (media_type := next(iter(route.bodies))) == FORM:
        arguments = [url, "--data", urlencode(route.example)]
    else:
        data = msgspec.json.encode(route.example).decode()
        arguments = [url, "-H", f"Content-Type: {media_type}", "--data-binary", data]
    key_header = ' -H "X-API-Key: $WPED_API_KEY"' if has_api_key else ""
    return f"curl{key_header} {shlex.join(arguments)}"


def _format_code_spans(text: str) -> Markup:
    """Return `text` as HTML, with a `code` element for each span in backticks."""
    parts = enumerate(text.split("`"))
    return Markup().join(Markup("<code>%s</code>") % p if i % 2 else escape(p) for i, p in parts)
