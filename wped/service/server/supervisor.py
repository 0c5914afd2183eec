"""Running the app in Granian's worker processes."""

import fcntl
import logging
import multiprocessing
import os
import signal
import socket
import tempfile
import threading
import time
from collections.abc import Buffer, Iterator
from contextlib import contextmanager, suppress
from functools import partial
from multiprocessing.connection import Connection
from pathlib import Path

from granian import Granian
from granian.constants import HTTPModes, Interfaces, Loops
from granian.log import LogLevels
from msgspec.structs import replace
lazy import psutil

from wped.errors import InputError, WpedError
from wped.service.monitoring import ROW_BYTES, Metrics
from wped.service.settings import Settings
lazy from wped.defaults import find_corpus
lazy from wped.service.app import create_app
lazy from wped.service.routing import Context
lazy from wped.service.server.gateway import Gateway
lazy from wped.service.server.reloading import Reloader

_BACKLOG = 2048
# With more requests than this in one worker, including stalled uploads, Granian responds 503.
_MAX_PENDING_REQUESTS = 16_384
# After SIGHUP, a worker has this long to start before the one that it replaces is stopped.
_RESPAWN_SECONDS = 10
_METRICS_LOCK_FILE = "metrics.lock"

_LOGGING = {
    "formatters": {
        "plain": {"format": "%(asctime)s %(levelname)s %(message)s", "datefmt": "%Y-%m-%d %H:%M:%S"}
    },
    "handlers": {"stderr": {"class": "logging.StreamHandler", "formatter": "plain"}},
    "loggers": {
        name: {"handlers": ["stderr"], "level": "INFO", "propagate": False}
        for name in ("_granian", "wped")
    },
}

logger = logging.getLogger("wped")


def serve(settings: Settings) -> None:
    """Serve until SIGTERM or SIGINT. Raise WpedError if the port or a worker cannot be opened."""
    # Resolved once: a later build elsewhere changes the default corpus, but not this server's.
    directories = [find_corpus(each).absolute() for each in settings.corpus or [None]]
    settings = replace(settings, corpus=tuple(map(str, directories)))
    error_receiver, error_sender = multiprocessing.Pipe(duplex=False)
    # Workers read this as they import their libraries. Each worker uses one core.
    os.environ.setdefault("OMP_NUM_THREADS", "1")
    # One spare row, since SIGHUP starts a worker before it stops the old one.
    memory = multiprocessing.get_context("spawn").RawArray("B", (settings.workers + 1) * ROW_BYTES)
    with (
        _reserve_port(settings.host, settings.port) as (host, port),
        _create_run_directory() as run_directory,
    ):
        url = f"http://[{host}]:{port}" if ":" in host else f"http://{host}:{port}"
        server = Granian(
            "wped",
            address=host,
            port=port,
            interface=Interfaces.RSGI,
            loop=Loops.asyncio,
            http=HTTPModes.http1,
            websockets=False,
            workers=settings.workers,
            backlog=_BACKLOG,
            backpressure=_MAX_PENDING_REQUESTS,
            respawn_failed_workers=True,
            respawn_interval=_RESPAWN_SECONDS,
            workers_kill_timeout=settings.drain_timeout,
            log_level=LogLevels.warning,
            log_dictconfig=_LOGGING,
        )

        def stop_on_error() -> None:
            error_receiver.poll(None)
            server.signal_handler_interrupt()  # type: ignore[no-untyped-call]

        threading.Thread(target=stop_on_error, daemon=True).start()
        start_worker = partial(_start_worker, settings, url, run_directory, memory, error_sender)
        server.serve(target_loader=start_worker, wrap_loader=False)
    if error_receiver.poll():
        raise WpedError(error_receiver.recv_bytes().decode())


@contextmanager
def _reserve_port(host: str, port: int) -> Iterator[tuple[str, int]]:
    """Yield the bound address. Workers use SO_REUSEPORT, so they would share a port in use."""
    family = socket.AF_INET6 if ":" in host else socket.AF_INET
    try:
        with socket.create_server((host, port), family=family) as probe:
            address = probe.getsockname()
    except OSError as error:
        reason = str(error.strerror).partition(" (")[0]
        raise InputError(
            f"Cannot listen on {host} port {port}: {reason}. Choose another --port or --host."
        ) from error
    # A bound socket makes another server's probe fail, even while no worker is listening.
    with socket.socket(family) as reservation:
        reservation.setsockopt(socket.SOL_SOCKET, socket.SO_REUSEPORT, 1)
        with suppress(OSError):  # Another program's connections can be in TIME_WAIT.
            reservation.bind(address)
        yield address[:2]


@contextmanager
def _create_run_directory() -> Iterator[Path]:
    with tempfile.TemporaryDirectory(prefix="wped-serve-") as directory:
        # systemd deletes old temporary files, except in a locked directory.
        fcntl.flock(os.open(directory, os.O_RDONLY), fcntl.LOCK_SH)
        Path(directory, _METRICS_LOCK_FILE).touch()
        yield Path(directory)


def _claim_metrics_row(run_directory: Path) -> int:
    """Return the first row that no live worker has locked. The lock ends with the process."""
    descriptor, row_index = os.open(run_directory / _METRICS_LOCK_FILE, os.O_RDWR), 0
    while True:
        with suppress(BlockingIOError, PermissionError):
            fcntl.lockf(descriptor, fcntl.LOCK_EX | fcntl.LOCK_NB, 1, row_index)
            return row_index
        row_index += 1


def _start_worker(
    settings: Settings, url: str, run_directory: Path, memory: Buffer, error_sender: Connection
) -> Gateway:
    # Ctrl-C reaches every process, and the main one handles it. Granian sets its handler later.
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    parent = multiprocessing.parent_process()
    assert parent is not None
    try:
        metrics = Metrics(memory, _claim_metrics_row(run_directory))
        reloader = Reloader(settings, run_directory)
        app = create_app(reloader.load_initial(), settings, metrics)
    except (WpedError, OSError) as error:
        error_sender.send_bytes(str(error).encode(errors="backslashreplace"))
        parent.join()
        raise SystemExit(1) from error
    context: Context = app.extensions["wped"]
    metrics.count_event("started")

    def monitor_worker() -> None:
        # Granian binds the socket after this function's caller returns, and has no hook for it.
        while not any(c.status == psutil.CONN_LISTEN for c in psutil.Process().net_connections()):
            time.sleep(0.005)
        names = ", ".join(each.info.name for each in context.router.detectors.values())
        logger.info("Serving on %s: worker %d, corpus %s", url, os.getpid(), names)
        while parent.join(settings.reload_interval or None) or parent.is_alive():  # type: ignore[func-returns-value]
            reloader.poll(context)
        os.kill(os.getpid(), signal.SIGTERM)  # An orphan must not keep the port.

    threading.Thread(target=monitor_worker, daemon=True).start()
    return Gateway(app, settings)
