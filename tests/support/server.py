"""Runs the real `wped serve` on a free loopback port, for tests and benchmarks."""

import http.client
import json
import os
import re
import signal
import socket
import subprocess
import sys
import tempfile
import time
from contextlib import contextmanager, suppress
from dataclasses import dataclass
from pathlib import Path

import psutil
import requests
from prometheus_client.parser import text_string_to_metric_families

WPED = str(Path(sys.executable).with_name("wped"))
TEXT = b"Elton John left London."


def wait_until(condition, timeout=90):
    """Return the first true value of `condition()`. The deadline only ends a test that hangs."""
    deadline = time.monotonic() + timeout
    while not (value := condition()):
        assert time.monotonic() < deadline, f"still waiting after {timeout} s"
        time.sleep(0.01)
    return value


def suspend_process(worker):
    worker.suspend()
    wait_until(lambda: worker.status() == psutil.STATUS_STOPPED)


@dataclass
class Server:
    process: subprocess.Popen
    log_file: Path
    port: int = 0

    @property
    def url(self):
        return f"http://127.0.0.1:{self.port}"

    def read_log(self):
        return self.log_file.read_text(errors="replace")

    def list_workers(self):
        """Return the worker processes, without the helper that multiprocessing starts."""
        workers = []
        for child in psutil.Process(self.process.pid).children():
            with suppress(psutil.Error):
                if "--multiprocessing-fork" in child.cmdline():
                    workers.append(child)
        return workers

    def wait_for_log(self, pattern, count=1):
        """Return the matches of a pattern, once the log holds `count` of them."""

        def find_matches():
            running = self.process.poll() is None
            matches = re.findall(pattern, self.read_log())
            assert running or len(matches) >= count, f"the server stopped:\n{self.read_log()}"
            return matches if len(matches) >= count else None

        return wait_until(find_matches)


@contextmanager
def running_server(corpus, *flags, env=None, wrapper=()):
    """Yield a `Server` that answers, and stop it afterwards. `flags` go to `wped serve`.

    `wrapper` is a command prefix that ends by executing its arguments.
    """
    command = [
        *wrapper,
        WPED,
        "serve",
        *(["--corpus", corpus] if corpus else []),
        *([] if "--port" in flags else ["--port", 0]),
        *flags,
    ]
    with tempfile.TemporaryDirectory() as directory:
        log_file = Path(directory, "server.log")
        with log_file.open("ab") as log:
            process = subprocess.Popen(
                list(map(str, command)),
                stdout=log,
                stderr=log,
                env=os.environ | {"TMPDIR": directory} | (env or {}),
            )
        server = Server(process, log_file)
        try:
            server.port = int(server.wait_for_log(r"Serving on http://\S+:(\d+)")[0])
            requests.get(f"{server.url}/healthz", timeout=90).raise_for_status()
            yield server
        finally:
            process.send_signal(signal.SIGTERM)
            process.wait(90)


def begin_upload(server, length=None):
    """Return a connection whose request the server has begun to read."""
    connection = socket.create_connection(("127.0.0.1", server.port), timeout=90)
    framing = "Transfer-Encoding: chunked" if length is None else f"Content-Length: {length}"
    head = f"POST /v1/entities HTTP/1.1\r\nHost: localhost\r\nExpect: 100-continue\r\n{framing}"
    connection.sendall(f"{head}\r\n\r\n".encode())
    assert connection.recv(100) == b"HTTP/1.1 100 Continue\r\n\r\n"
    return connection


def read_response(connection):
    with connection, http.client.HTTPResponse(connection) as response:
        response.begin()
        return response.status, json.loads(response.read())


def post_text(server, data=TEXT):
    return requests.post(f"{server.url}/v1/entities", data=data, timeout=90)


def read_metric(server, name, **labels):
    text = requests.get(f"{server.url}/metrics").text
    samples = (s for family in text_string_to_metric_families(text) for s in family.samples)
    return sum(s.value for s in samples if s.name == name and labels.items() <= s.labels.items())
