"""Route declarations. Flask's URL map, the OpenAPI document and /docs are derived from them."""

import inspect
from collections.abc import Callable, Mapping
from dataclasses import dataclass, field
from typing import Any, get_args, get_type_hints

from flask import Request, Response

from wped.service.monitoring import Metrics
from wped.service.request_parsing import JSON, parse_query, read_json
from wped.service.responses import XML, create_response, negotiate_media_type
from wped.service.settings import Settings
lazy from wped.multilingual import DetectorRouter

type Handler = Callable[..., Any]
# The record types of each media type. `str` stands for any text.
type Content = Mapping[str, tuple[type, ...]]


@dataclass
class Context:
    """The state of one app. A reload replaces `router`, so a handler reads it only once."""

    router: DetectorRouter
    settings: Settings
    metrics: Metrics
    novelty_options: dict[str, Any]
    is_stale: bool = False


@dataclass(frozen=True, kw_only=True)
class Route:
    """One method of one path. `RouteTable.add` derives most fields from the handler."""

    method: str
    path: str
    handler: Handler
    responses: Content
    bodies: Content = field(default_factory=dict)
    query: type | None = None
    # Returns the handler's second argument, if it has one.
    parse: Callable[[Request], Any] | None = None
    serialize: Callable[[Any, str], Response] = create_response
    example: Mapping[str, Any] = field(default_factory=dict)
    success_status: int = 200
    # Needs no API key.
    is_public: bool = False
    # Takes milliseconds for a small body, so `wped serve` runs it without queueing.
    is_inline: bool = False

    @property
    def summary(self) -> str:
        return (inspect.getdoc(self.handler) or "").partition("\n")[0].removesuffix(".")

    @property
    def description(self) -> str:
        return " ".join((inspect.getdoc(self.handler) or "").partition("\n")[2].split())

    def dispatch(self, context: Context, request: Request) -> Response:
        # Negotiation comes first, because it can refuse the request.
        media_type = negotiate_media_type(request) if XML in self.responses else JSON
        result = self.handler(context, self.parse(request)) if self.parse else self.handler(context)
        return result if isinstance(result, Response) else self.serialize(result, media_type)


class RouteTable(list[Route]):
    """The routes of one module."""

    def add[H: Handler](self, method: str, path: str, **fields: Any) -> Callable[[H], H]:
        """Return a decorator that declares `handler(context[, record]) -> response_record`.

        `record` is parsed by its annotation: from the query string of a GET, else from a JSON
        body whose defaults are the `query` parameters. The response is JSON or XML, and the
        docstring documents the route. `fields` are those of `Route`, and override all of this.
        """

        def declare(handler: H) -> H:
            types = get_type_hints(handler)
            result_type = types.pop("return")
            derived: dict[str, Any] = {
                "responses": {JSON: get_args(result_type) or (result_type,), XML: (str,)}
            }
            for record_type in list(types.values())[1:]:
                derived |= _derive_parser(method, record_type, fields.get("query"))
            self.append(Route(method=method, path=path, handler=handler, **derived | fields))
            return handler

        return declare


def _derive_parser(method: str, record_type: type, query_type: type | None) -> dict[str, Any]:
    if method == "GET":
        return {"query": record_type, "parse": lambda request: parse_query(request, record_type)}
    return {
        "bodies": {JSON: (record_type,)},
        "parse": lambda request: read_json(request, record_type, query_type),
    }
