"""A web site on loopback, whose pages a test sets."""

import threading
from contextlib import contextmanager, suppress
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from urllib.parse import urlsplit


class _Handler(BaseHTTPRequestHandler):
    def do_GET(self):
        self.server.headers.append(self.headers)
        self.server.requests.append(self.path)
        with suppress(ConnectionError):
            self.server.pages.get(urlsplit(self.path).path, respond_with("", status=404))(self)

    def log_message(self, *_):
        pass


def respond_with(body, content_type="text/html; charset=utf-8", status=200, **headers):
    content = body.encode() if isinstance(body, str) else body

    def send(handler):
        handler.send_response(status)
        for name, value in {"Content-Type": content_type, **headers}.items():
            handler.send_header(name.replace("_", "-"), value)
        handler.send_header("Content-Length", str(len(content)))
        handler.end_headers()
        handler.wfile.write(content)

    return send


def redirect_to(location, **headers):
    return respond_with("", status=302, Location=location, **headers)


@contextmanager
def run_site():
    """Yield a server with `url`, `pages` (handler by path), and each request's path and headers."""
    with ThreadingHTTPServer(("127.0.0.1", 0), _Handler) as server:
        server.pages, server.requests, server.headers = {}, [], []
        server.url = f"http://127.0.0.1:{server.server_port}"
        threading.Thread(target=server.serve_forever, args=(0.01,), daemon=True).start()
        try:
            yield server
        finally:
            server.shutdown()
