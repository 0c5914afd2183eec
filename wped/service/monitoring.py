"""Prometheus metrics and the request log. Neither contains a URL path, query string or body."""

import threading
from bisect import bisect_left
from collections.abc import Buffer, Iterable, Iterator
from contextlib import suppress
from datetime import datetime
from http import HTTPStatus
from itertools import accumulate
from typing import Any
from wsgiref.types import WSGIEnvironment

lazy from prometheus_client.core import CounterMetricFamily, HistogramMetricFamily, Metric

CLIENT_CLOSED_REQUEST = 499
UNKNOWN_ROUTE = "unknown"
MAX_ROUTES = 64

_LOGGED_METHODS = {"GET", "HEAD", "POST", "OPTIONS"}
_BUCKETS = (0.001, 0.0025, 0.005, 0.01, 0.025, 0.05, 0.1, 0.25, 0.5, 1, 2.5, 5, 10, 30, 60)
_EVENTS = ("started", "loaded", "refused")

# A worker's row holds the events, then for each route: bytes, seconds, buckets and statuses.
_FIRST_STATUS = 2 + len(_BUCKETS) + 1
_STATUS_OFFSETS = {
    int(status): offset
    for offset, status in enumerate([*HTTPStatus, CLIENT_CLOSED_REQUEST], _FIRST_STATUS)
}
_ROUTE_LENGTH = _FIRST_STATUS + len(_STATUS_OFFSETS)
_ROW_LENGTH = len(_EVENTS) + MAX_ROUTES * _ROUTE_LENGTH
ROW_BYTES = 8 * _ROW_LENGTH


class Metrics:
    """A Prometheus collector over `memory`, in which each worker increments its own row.

    The memory is allocated in advance. The multiprocess mode of prometheus_client maps sparse
    temporary files instead, which kills a worker with SIGBUS when their file system is full.
    """

    def __init__(self, memory: Buffer | None = None, row_index: int = 0) -> None:
        self._values = memoryview(memory or bytearray(ROW_BYTES)).cast("B").cast("d")
        self._row = self._values[row_index * _ROW_LENGTH : (row_index + 1) * _ROW_LENGTH]
        self._route_offsets: dict[str, int] = {}
        self._lock = threading.Lock()

    def register_routes(self, paths: Iterable[str]) -> None:
        """Assign the columns. Every worker must pass the same `paths`."""
        labels = [UNKNOWN_ROUTE, *sorted(set(paths))]
        assert len(labels) <= MAX_ROUTES, "Increase MAX_ROUTES."
        self._route_offsets = {
            label: len(_EVENTS) + index * _ROUTE_LENGTH for index, label in enumerate(labels)
        }

    def count_event(self, event: str) -> None:
        with self._lock:
            self._row[_EVENTS.index(event)] += 1

    def count_request(self, route: str, status: int, body_bytes: int, seconds: float) -> None:
        row, offset = self._row, self._route_offsets.get(route, len(_EVENTS))
        with self._lock:
            row[offset] += body_bytes
            row[offset + 1] += seconds
            row[offset + 2 + bisect_left(_BUCKETS, seconds)] += 1
            row[offset + _STATUS_OFFSETS[status]] += 1

    def collect(self) -> Iterator[Metric]:
        totals: list[Any] = [sum(self._values[i::_ROW_LENGTH]) for i in range(_ROW_LENGTH)]
        counts = CounterMetricFamily("wped_requests", "Requests.", labels=["route", "status"])
        sizes = CounterMetricFamily("wped_request_bytes", "Bytes of bodies.", labels=["route"])
        durations = HistogramMetricFamily(
            "wped_request_seconds", "Time from the last byte to the response.", labels=["route"]
        )
        bounds = [*(str(float(bound)) for bound in _BUCKETS), "+Inf"]
        for route, offset in self._route_offsets.items():
            values = totals[offset : offset + _ROUTE_LENGTH]
            if any(values):
                sizes.add_metric([route], values[0])
                buckets = zip(bounds, accumulate(values[2:_FIRST_STATUS]), strict=True)
                durations.add_metric([route], list(buckets), values[1])
            for status, index in _STATUS_OFFSETS.items():
                if values[index]:
                    counts.add_metric([route, str(status)], values[index])
        reloads = CounterMetricFamily("wped_reloads", "Reload attempts.", labels=["result"])
        for index, result in enumerate(_EVENTS[1:], 1):
            reloads.add_metric([result], totals[index])
        yield from (counts, sizes, durations, reloads)
        yield CounterMetricFamily("wped_worker_starts", "Workers started.", totals[0])


def log_request(
    environ: WSGIEnvironment, route: str, status: int, body_bytes: int, seconds: float
) -> None:
    method = environ["REQUEST_METHOD"] if environ["REQUEST_METHOD"] in _LOGGED_METHODS else "other"
    # The logging module would add 5% to the time of a short text.
    with suppress(OSError):
        environ["wsgi.errors"].write(
            f"{datetime.now().isoformat(' ', 'seconds')} INFO "
            f"client={environ.get('REMOTE_ADDR')} method={method} route={route} "
            f"status={status} bytes={body_bytes} ms={seconds * 1000:.1f}\n"
        )
