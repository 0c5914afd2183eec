"""Serializing records, and errors as RFC 9457 problem documents."""

import logging
import traceback
from typing import Annotated

from flask import Request, Response, request
from msgspec import Meta, Struct
from werkzeug.datastructures import MIMEAccept
from werkzeug.exceptions import HTTPException, MethodNotAllowed, NotAcceptable, NotFound
from werkzeug.http import HTTP_STATUS_CODES

from wped.detector.output.xml import to_xml
from wped.errors import (
    CorpusError,
    InputError,
    LimitError,
    NotFoundError,
    RecogniserError,
    WpedError,
)
from wped.formats.jsonl import encode_line
from wped.service.request_parsing import HTML, JSON

XML = "application/xml"
PROBLEM_JSON = "application/problem+json"

_ERROR_STATUSES = (
    (NotFoundError, 404),
    (LimitError, 413),
    (InputError, 422),
    (RecogniserError, 502),
    (CorpusError, 503),
)

logger = logging.getLogger("wped")


class Problem(Struct, kw_only=True):
    """An error, as in RFC 9457."""

    type: str = "about:blank"
    title: str
    status: int
    detail: Annotated[str, Meta(description="The cause and the remedy.")]
    code: Annotated[str | None, Meta(description="The class that the library would raise.")]


def negotiate_media_type(request: Request) -> str:
    """Return the JSON or XML media type that the Accept header prefers."""
    accept = request.environ.get("HTTP_ACCEPT")
    # Browsers rank XML above */*, although their users expect JSON.
    if accept in (None, "", "*/*", JSON) or (HTML in accept and "*/*" in accept):
        return JSON
    # A parameter such as `charset` would prevent a match.
    ranking = MIMEAccept([(value.partition(";")[0], q) for value, q in request.accept_mimetypes])
    if media_type := ranking.best_match([JSON, XML, "text/xml"]):
        return media_type
    raise NotAcceptable(f"This path cannot write {accept!r}. Accept {JSON} or {XML}.")


def create_response(record: Struct, media_type: str, xml_root: str | None = None) -> Response:
    """Return `record` in the bytes that the command line writes."""
    if media_type == JSON:
        return Response(encode_line(record), content_type=JSON)
    return Response(to_xml(record, xml_root), mimetype=media_type)


def create_problem(status: int, detail: str, code: str | None = None) -> Response:
    detail = detail.encode(errors="backslashreplace").decode()
    title = HTTP_STATUS_CODES.get(status, "Error")
    problem = Problem(title=title, status=status, detail=detail, code=code)
    return Response(encode_line(problem), status, content_type=PROBLEM_JSON)


def handle_error(error: Exception) -> Response:
    """Return the problem document for any exception."""
    if isinstance(error, WpedError):
        status = next((status for base, status in _ERROR_STATUSES if isinstance(error, base)), 500)
        return create_problem(status, str(error), type(error).__name__)
    if not isinstance(error, HTTPException):
        # The message can quote a user's text, so only the class and the stack are logged.
        stack = "".join(traceback.format_tb(error.__traceback__))
        logger.error("%s in %s\n%s", type(error).__name__, request.url_rule, stack.rstrip())
        return create_problem(500, "WPED failed on this request. Report it with the server's log.")
    detail = error.description or ""
    if isinstance(error, NotFound):
        detail = "No route has this path. /docs lists the routes."
    elif isinstance(error, MethodNotAllowed):
        detail = f"This path takes only {', '.join(sorted(error.valid_methods or ()))}."
    response = create_problem(error.code or 500, detail)
    response.headers.extend(each for each in error.get_headers() if each[0] != "Content-Type")
    return response
