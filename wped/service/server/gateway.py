"""An RSGI application that receives each request completely, then passes it to the WSGI app.

Granian's WSGI mode spends a thread on each stalled upload, has no timeout for it, treats a
truncated body as complete and does not report disconnections. RSGI has none of these problems.
"""

import asyncio
import os
import sys
import time
from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress
from io import BytesIO
from itertools import count
from typing import Any, NamedTuple
from wsgiref.types import WSGIEnvironment

from flask import Flask
from granian.rsgi import RSGIProtocolClosed, RSGIProtocolError, RSGIReadError, Scope
from werkzeug.exceptions import BadRequest, HTTPException, RequestTimeout, ServiceUnavailable

from wped.errors import LimitError
from wped.service.access import check_access
from wped.service.api import DISCONNECTED, AbandonedRequest
from wped.service.app import ROUTES, SERVER_ERROR, START_TIME
from wped.service.request_parsing import BODY, create_body_limit_error
from wped.service.settings import Settings

# A body of this size takes tens of milliseconds, which other requests can wait.
_SMALL_BYTES = 64 << 10
_MEDIUM_BYTES = 512 << 10
_WRITE_CHUNK_BYTES = 1 << 20
# While a thread runs a request, the event loop waits one interval for the GIL after each system
# call. At other times a short interval only adds context switches.
_BUSY_SWITCH_INTERVAL, _IDLE_SWITCH_INTERVAL = 0.0005, 0.005
# A connection stays with one worker. Closing one periodically rebalances the workers.
_RESPONSES_PER_CLOSE = 100
_CONNECTION_ERRORS = (RSGIReadError, RSGIProtocolClosed, RSGIProtocolError)


class _Response(NamedTuple):
    status: int
    headers: list[tuple[str, str]]
    content: bytes


class Gateway:
    """Schedules requests, and limits the bytes that a worker holds for them."""

    def __init__(self, app: Flask, settings: Settings) -> None:
        self._app, self._settings = app, settings
        self._max_bytes_in_flight = max(settings.max_in_flight_mb << 20, settings.max_body_bytes)
        self._request_bytes = self._response_bytes = self._job_count = 0
        self._response_numbers = count(1)
        # A recogniser can take seconds even for a small body.
        self._inline_routes = {
            (route.method, route.path)
            for route in ROUTES
            if route.is_inline and not (settings.ner and route.method == "POST")
        }
        # One queue for each size of body. Threads only contend for the GIL and add to peak
        # memory, unless they wait for the network.
        thread_count = settings.threads if settings.ner or settings.fetch or settings.rss else 1
        self._executors = [ThreadPoolExecutor(n, "wped") for n in (thread_count, thread_count, 1)]

    async def __call__(self, scope: Scope, protocol: Any) -> None:
        environ, reader, body = _build_environ(scope), protocol.reader(), BytesIO()
        refusal = None
        try:
            try:
                await self._receive_body(reader, environ, body)
            except (HTTPException, LimitError) as error:
                refusal = environ[SERVER_ERROR] = error.with_traceback(None)
            size = body.tell()
            environ["CONTENT_LENGTH"], environ[START_TIME] = str(size), time.perf_counter()
            environ[BODY] = body.getvalue()
            environ["wsgi.input"] = BytesIO(environ[BODY])
            if refusal or (size <= _SMALL_BYTES and self._is_inline(environ)):
                response = self._call_app(environ)
            else:
                response = await self._call_app_in_thread(environ, size, protocol)
        finally:
            self._request_bytes -= body.tell()
            body.close()
        del environ
        await self._send_response(protocol, response)
        if refusal and not isinstance(refusal, RequestTimeout):
            await _drain_request_body(reader, self._settings.upload_timeout)
        # Granian closes an unfinished upload only when these are freed, and the traceback of
        # `refusal` would keep this frame's variables in a reference cycle.
        del reader, protocol, refusal

    def __rsgi_del__(self) -> None:
        """Exit the drained worker. Granian's threads can abort while Python finalises."""
        with suppress(OSError):
            sys.stderr.flush()
        os._exit(0)

    def _is_inline(self, environ: WSGIEnvironment) -> bool:
        is_html = "html" in environ.get("CONTENT_TYPE", "")
        route = environ["REQUEST_METHOD"], environ["PATH_INFO"]
        return route in self._inline_routes and not is_html

    async def _receive_body(self, reader: Any, environ: WSGIEnvironment, body: BytesIO) -> None:
        """Copy the upload to `body`, counting it as in flight. Raise if it is refused."""
        settings, is_complete = self._settings, False
        length = int(environ["CONTENT_LENGTH"]) if "CONTENT_LENGTH" in environ else None
        if length is None or length > _SMALL_BYTES:
            # An unauthorised client must not use up the limit on bytes in flight.
            check_access(settings, environ, is_public=False)
        if length and length > settings.max_body_bytes:
            raise create_body_limit_error(settings.max_body_bytes)
        try:
            while not is_complete and body.tell() != length:
                async with asyncio.timeout(settings.upload_timeout):
                    chunk, is_complete = await reader.read()
                self._request_bytes += body.write(chunk)
                if body.tell() > settings.max_body_bytes:
                    raise create_body_limit_error(settings.max_body_bytes)
                # Small requests have a reserve, so that large ones cannot lock them out.
                factor = 1.25 if max(body.tell(), length or 0) <= _SMALL_BYTES else 1
                if chunk and self._request_bytes > self._max_bytes_in_flight * factor:
                    raise self._create_overload_error("request bodies")
        except TimeoutError:
            message = f"The upload was idle for {settings.upload_timeout:g} s. Send it again."
            raise RequestTimeout(message) from None
        except _CONNECTION_ERRORS:
            raise BadRequest("The body was cut off. Send it again.") from None

    def _create_overload_error(self, content: str) -> ServiceUnavailable:
        limit = self._max_bytes_in_flight >> 20
        message = f"The worker holds over {limit} MiB of {content}. Retry the request."
        return ServiceUnavailable(message, retry_after=1)

    async def _call_app_in_thread(
        self, environ: WSGIEnvironment, size: int, protocol: Any
    ) -> _Response:
        """Queue the request. If its client disconnects first, remove it from the queue."""
        executor = self._executors[(size > _SMALL_BYTES) + (size > _MEDIUM_BYTES)]
        job = executor.submit(self._call_app, environ)
        result, disconnection = asyncio.wrap_future(job), asyncio.ensure_future(protocol.watch())
        self._count_jobs(1)
        result.add_done_callback(lambda _: self._count_jobs(-1))
        await asyncio.wait([result, disconnection], return_when=asyncio.FIRST_COMPLETED)
        disconnection.cancel()
        if not result.done():
            environ[DISCONNECTED] = True
            if job.cancel():
                # The executor references `environ` until the cancelled job's turn.
                del environ[BODY], environ["wsgi.input"]
                return self._call_app(environ | {SERVER_ERROR: AbandonedRequest()})
        return await result

    def _count_jobs(self, change: int) -> None:
        self._job_count += change
        sys.setswitchinterval(_BUSY_SWITCH_INTERVAL if self._job_count else _IDLE_SWITCH_INTERVAL)

    def _call_app(self, environ: WSGIEnvironment) -> _Response:
        if self._response_bytes > self._max_bytes_in_flight and environ["CONTENT_LENGTH"] != "0":
            environ.setdefault(SERVER_ERROR, self._create_overload_error("unread replies"))
        head: list[Any] = []
        chunks: Any = self._app(environ, lambda *arguments: head.extend(arguments))  # type: ignore[arg-type]
        try:
            return _Response(int(head[0][:3]), head[1], b"".join(chunks))
        finally:
            if hasattr(chunks, "close"):
                chunks.close()

    async def _send_response(self, protocol: Any, response: _Response) -> None:
        status, headers, content = response
        if self._settings.workers > 1 and next(self._response_numbers) % _RESPONSES_PER_CLOSE == 0:
            headers.append(("Connection", "close"))
        if len(content) <= _WRITE_CHUNK_BYTES:
            protocol.write_bytes(status, headers, content)
            return
        # Each write waits for the client, so the content is counted until it has been read.
        self._response_bytes += len(content)
        try:
            writer = protocol.writer(status, headers)
            for start in range(0, len(content), _WRITE_CHUNK_BYTES):
                async with asyncio.timeout(self._settings.upload_timeout):
                    await writer.write_bytes(content[start : start + _WRITE_CHUNK_BYTES])
        except TimeoutError:
            writer.abort()
        except _CONNECTION_ERRORS:
            pass
        finally:
            self._response_bytes -= len(content)


async def _drain_request_body(reader: Any, timeout: float) -> None:
    """Discard input for `timeout` seconds. A close loses the response of a sending client."""
    with suppress(TimeoutError, *_CONNECTION_ERRORS):
        async with asyncio.timeout(timeout):
            async for _ in reader:
                pass


def _build_environ(scope: Scope) -> WSGIEnvironment:
    """Return the request's variables as PEP 3333 defines them, except for `wsgi.input`."""
    host, _, port = scope.server.rpartition(":")
    environ: WSGIEnvironment = {
        "REQUEST_METHOD": scope.method,
        "SCRIPT_NAME": "",
        "PATH_INFO": scope.path.encode().decode("latin-1"),
        "QUERY_STRING": scope.query_string.encode().decode("latin-1"),
        "SERVER_NAME": host,
        "SERVER_PORT": port,
        "SERVER_PROTOCOL": f"HTTP/{scope.http_version}",
        "REMOTE_ADDR": scope.client.rpartition(":")[0],
        "CONTENT_LENGTH": "0",
        "wsgi.version": (1, 0),
        "wsgi.url_scheme": scope.scheme,
        "wsgi.errors": sys.stderr,
        "wsgi.multithread": True,
        "wsgi.multiprocess": True,
        "wsgi.run_once": False,
    }
    for name, value in scope.headers.items():
        # A name with "_" could impersonate another header.
        if "_" not in name:
            prefix = "" if name in ("content-type", "content-length") else "HTTP_"
            environ[prefix + name.upper().replace("-", "_")] = value
    # Chunked framing overrides Content-Length, and the app receives the chunks already joined.
    if environ.pop("HTTP_TRANSFER_ENCODING", None):
        del environ["CONTENT_LENGTH"]
    return environ
