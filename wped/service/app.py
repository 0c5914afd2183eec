"""The Flask application."""

import re
import time
from typing import Any
from wsgiref.types import StartResponse, WSGIEnvironment

import msgspec
from flask import Flask, Request, Response, request
lazy from flask_cors import CORS

from wped.detector.records import DetectRequest
from wped.formats.jsonl import encode_line
from wped.multilingual import DetectorRouter
from wped.service import api, knowledge, reconciliation
from wped.service.access import check_access
from wped.service.monitoring import UNKNOWN_ROUTE, Metrics, log_request
from wped.service.request_parsing import BODY, JSON
from wped.service.responses import handle_error
from wped.service.routing import Context, Route
from wped.service.settings import Settings
from wped.service.spotlight import routes as spotlight
from wped.service.web import pages
lazy from wped.api import Detector
lazy from wped.novelty.fetch import Fetcher
lazy from wped.novelty.leads import load_lexicon
lazy from wped.novelty.qa.model import TransformersAnswerModel
lazy from wped.novelty.search import Archive, RssSearch

ROUTES = (*api.routes, *knowledge.routes, *reconciliation.routes, *spotlight.routes)

# Optional keys of the WSGI environment: when the request's last byte arrived, and an exception
# with which the server refuses the request.
START_TIME = "wped.start_time"
SERVER_ERROR = "wped.server_error"

_NO_SNIFF = ("X-Content-Type-Options", "nosniff")
_FAST_PATH_MAX_BYTES = 64 << 10


class _SynchronousFlask(Flask):
    def ensure_sync[F](self, func: F) -> F:
        """Skip Flask's check for coroutines, which is 8% of its time for a request."""
        return func


def create_app(
    detector: Detector | DetectorRouter,
    settings: Settings | None = None,
    metrics: Metrics | None = None,
) -> Flask:
    """Return a WSGI app that serves `detector`."""
    settings, metrics = settings or Settings(), metrics or Metrics()
    router = detector if isinstance(detector, DetectorRouter) else DetectorRouter([detector])
    context = Context(router, settings, metrics, _load_novelty_options(settings))
    app = _SynchronousFlask("wped.service", static_folder=None)
    app.config["MAX_CONTENT_LENGTH"] = settings.max_body_bytes + 1
    app.extensions["wped"] = context
    app.register_error_handler(Exception, handle_error)
    app.register_blueprint(pages.create_blueprint(ROUTES, settings))
    for route in ROUTES:
        _add_route(app, route, context)
    metrics.register_routes(rule.rule for rule in app.url_map.iter_rules())
    _add_hooks(app, context)
    _add_fast_path(app, context)
    reconciliation.enable_cors(app, context)
    if settings.allow_origin:
        origins = [
            re.compile(".*" if origin == "*" else re.escape(origin.rstrip("/")), re.IGNORECASE)
            for origin in settings.allow_origin
        ]
        CORS(app, origins=origins, always_send=False)
    return app


def _get_request() -> Request:
    """Return the object behind the `request` proxy, which costs a lookup for each attribute."""
    return request._get_current_object()  # type: ignore[attr-defined,no-any-return]


def _add_route(app: Flask, route: Route, context: Context) -> None:
    def view() -> Response:
        response = route.dispatch(context, _get_request())
        if response.is_sequence:
            context.settings.check_reply_size(sum(map(len, response.response)))
        return response

    endpoint = f"{route.method} {route.path}"
    app.add_url_rule(route.path, endpoint, view, methods=[route.method], strict_slashes=False)


def _add_hooks(app: Flask, context: Context) -> None:
    settings = context.settings
    public_paths = {rule.rule for rule in app.url_map.iter_rules()}
    public_paths -= {route.path for route in ROUTES if not route.is_public}

    @app.before_request
    def admit_request() -> None:
        current = _get_request()
        current.environ.setdefault(START_TIME, time.perf_counter())
        # A browser's preflight request has no credentials.
        is_public = _get_route(current) in public_paths or current.method == "OPTIONS"
        is_public = is_public or reconciliation.is_manifest_request(current)
        check_access(settings, current.environ, is_public)
        if SERVER_ERROR in current.environ:
            raise current.environ.pop(SERVER_ERROR)

    @app.after_request
    def record_response(response: Response) -> Response:
        current = _get_request()
        route, body_bytes = _get_route(current), current.content_length or 0
        _record_request(context, current.environ, route, response.status_code, body_bytes)
        response.headers.add(*_NO_SNIFF)
        return response


def _add_fast_path(app: Flask, context: Context) -> None:
    """Answer a small, plain JSON POST to /v1/entities without Flask's contexts and routing.

    With them, scripts/benchmark_http.py is under 70% of the library's throughput for single
    articles. Flask still writes every error, and no text is processed twice.
    """
    dispatch, decode = app.wsgi_app, msgspec.json.Decoder(DetectRequest).decode

    def wsgi_app(environ: WSGIEnvironment, start_response: StartResponse) -> Any:
        if not (
            (environ["REQUEST_METHOD"], environ["PATH_INFO"]) == ("POST", "/v1/entities")
            and 0 < len(body := environ.get(BODY, b"")) <= _FAST_PATH_MAX_BYTES
            and environ.get("CONTENT_TYPE", "").lower() in (JSON, f"{JSON}; charset=utf-8")
            and environ.get("HTTP_ACCEPT") in (None, "*/*", JSON)
            and not environ["QUERY_STRING"]
            and environ.keys().isdisjoint((SERVER_ERROR, "HTTP_CONTENT_ENCODING", "HTTP_ORIGIN"))
        ):
            return dispatch(environ, start_response)
        detect_request = None
        try:
            check_access(context.settings, environ)
            detect_request = decode(body)
            content = encode_line(context.router.answer(detect_request))
            context.settings.check_reply_size(len(content))
        except Exception as error:
            if detect_request is not None:
                environ[SERVER_ERROR] = error
            return dispatch(environ, start_response)
        _record_request(context, environ, "/v1/entities", 200, len(body))
        length = ("Content-Length", str(len(content)))
        start_response("200 OK", [("Content-Type", JSON), length, _NO_SNIFF])
        return [content]

    app.wsgi_app = wsgi_app  # type: ignore[method-assign]


def _record_request(
    context: Context, environ: WSGIEnvironment, route: str, status: int, body_bytes: int
) -> None:
    seconds = time.perf_counter() - environ[START_TIME]
    context.metrics.count_request(route, status, body_bytes, seconds)
    if context.settings.request_log:
        log_request(environ, route, status, body_bytes, seconds)


def _get_route(current: Request) -> str:
    return current.url_rule.rule if current.url_rule else UNKNOWN_ROUTE


def _load_novelty_options(settings: Settings) -> dict[str, Any]:
    """Return the keyword arguments of `tell_me_more`, importing only what they need."""
    options: dict[str, Any] = {}
    if settings.leads:
        options["lexicon"] = load_lexicon(settings.leads)
    if settings.answer_model:
        options["answer_model"] = TransformersAnswerModel(settings.answer_model)
    if settings.fetch:
        options["fetcher"] = Fetcher()
    if settings.archive or settings.rss:
        options["sources"] = [*map(Archive, settings.archive), *map(RssSearch, settings.rss)]
    return options
