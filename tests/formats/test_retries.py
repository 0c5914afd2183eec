import threading
from http.server import BaseHTTPRequestHandler, HTTPServer

import pytest

from wped.formats.retries import RetryAfterError, create_retry_session


def test_session_retries_until_retry_after_exceeds_its_limit():
    responses = [(503, "soon"), (429, "0"), (200, "0"), (503, "61")]

    class Handler(BaseHTTPRequestHandler):
        def do_POST(self):
            status, retry_after = responses.pop(0)
            self.send_response(status)
            self.send_header("Retry-After", retry_after)
            self.end_headers()

    session = create_retry_session(2, backoff_factor=0, max_retry_after=60)
    with session, HTTPServer(("127.0.0.1", 0), Handler) as server:
        threading.Thread(target=server.serve_forever, args=(0.01,), daemon=True).start()
        url = f"http://127.0.0.1:{server.server_port}"
        assert session.post(url).status_code == 200
        with pytest.raises(RetryAfterError, match="61 s"):
            session.post(url)
        server.shutdown()
