"""`wped detect --jsonl` on several processes or a Dask cluster, with one process's output."""

import logging
import threading
from collections.abc import Callable, Iterable, Iterator
from concurrent.futures import CancelledError, Future
from contextlib import contextmanager, nullcontext
from functools import partial
from queue import SimpleQueue
from typing import Any, Literal

import click

from wped.cli.support.lines import write_replies
from wped.detector.batch import JsonLinesProcessor, Replies
from wped.detector.records import DetectRequest
from wped.errors import WpedError
from wped.formats.jsonl import Line
from wped.workers import Pool, map_streaming
lazy from wped.api import Detector

# Large enough to amortise the transfer to a worker, and small enough to balance the load.
BATCH_BYTES = 512_000
MIN_LINE_BYTES = 500
BATCHES_PER_WORKER = 4

Submit = Callable[..., Future[Any]]


def detect_in_parallel(
    lines: Iterable[Line],
    detector: Detector,
    options: dict[str, Any],
    workers: int,
    scheduler: str | None,
) -> None:
    """Answer `lines` on the cluster at `scheduler`, else on local workers."""
    with (
        Pool(workers) as pool,
        _connect_cluster(scheduler) if scheduler else nullcontext((pool.submit, workers)) as (
            submit,
            worker_count,
        ),
    ):
        answer = partial(_answer_lines, detector, options)
        write_replies(
            map_streaming(submit, answer, _batch_lines(lines), worker_count * BATCHES_PER_WORKER)
        )


def _answer_lines(detector: Detector, options: dict[str, Any], lines: list[Line]) -> Replies:
    detector.detect("")  # A worker that cannot open the corpus fails the run, not each line.
    return JsonLinesProcessor(DetectRequest, detector.answer, options)(lines)


def _batch_lines(lines: Iterable[Line]) -> Iterator[list[Line]]:
    """Yield the available lines. Waiting for a full batch would block an interactive caller."""
    queue: SimpleQueue[Line | Literal["full", "end"] | Exception] = SimpleQueue()
    # The reader blocks once per batch. With a bounded queue it would block once per line.
    capacity = threading.Semaphore(1)

    def read_input() -> None:
        size = 0
        try:
            for line in lines:
                queue.put(line)
                size += max(len(line.content), MIN_LINE_BYTES)
                if size >= BATCH_BYTES:
                    queue.put("full")
                    size = 0
                    capacity.acquire()
            queue.put("end")
        except Exception as error:
            queue.put(error)

    threading.Thread(target=read_input, daemon=True).start()
    batch: list[Line] = []
    while True:
        item = queue.get()
        if isinstance(item, Line):
            batch.append(item)
            if not queue.empty():
                continue
        if batch:
            yield batch
            batch = []
        if item == "full":
            capacity.release()
        elif item == "end":
            return
        elif isinstance(item, Exception):
            raise item


@contextmanager
def _connect_cluster(address: str) -> Iterator[tuple[Submit, int]]:
    """The scheduler gives a dead worker's batches to another worker."""
    try:
        from distributed import Client, KilledWorker
    except ImportError as error:
        raise WpedError("--scheduler needs Dask. Run: pip install 'wped[dask]'") from error

    # Dask would log a traceback for each failure that is reported below in a line.
    for name in ("distributed", "distributed.client"):
        logging.getLogger(name).setLevel(logging.CRITICAL)
    try:
        client = Client(address, set_as_default=False)
    except (OSError, ValueError) as error:
        raise WpedError(
            f"Cannot reach a Dask scheduler at {address}: {error}. Check the address."
        ) from error
    with client:
        try:
            if not client.nthreads():
                click.echo(f"Waiting for a worker to join {address}.", err=True)
                client.wait_for_workers(1)
            # Not `get_executor`: its futures never end if the scheduler goes during a transfer.
            yield partial(client.submit, pure=False), max(1, sum(client.nthreads().values()))
        except KilledWorker as error:
            raise WpedError(
                "Several Dask workers died on one batch. Check their logs and their memory."
            ) from error
        except Exception as error:
            if client.status == "running" and not isinstance(error, CancelledError):
                raise
            raise WpedError(
                f"Lost the Dask scheduler at {address}. The replies so far are complete; "
                "send the remaining lines again."
            ) from error
