"""The one process pool, and an ordered, bounded map over any executor."""

import os
import signal
import threading
import time
from collections.abc import Callable, Iterable, Iterator
from concurrent.futures import BrokenExecutor, Executor, Future
from contextlib import contextmanager
from queue import SimpleQueue
from typing import Any
lazy from multiprocessing.resource_tracker import ensure_running

lazy from loky import ProcessPoolExecutor

from wped.errors import WpedError

_ONE_THREAD = dict.fromkeys(
    ("OMP_NUM_THREADS", "OPENBLAS_NUM_THREADS", "MKL_NUM_THREADS", "VECLIB_MAXIMUM_THREADS"), "1"
)
# loky would otherwise restart, with a warning, a worker that has loaded a large model.
_NO_RECYCLING = {"LOKY_MAX_MEMORY_LEAK_SIZE": "1e15"}
_IN_FLIGHT_PER_WORKER = 3
_PARENT_CHECK_SECONDS = 0.2
_QUEUE_THREAD_TIMEOUT = 0.5
_WORKER_DIED = (
    "A worker process was killed, perhaps for lack of memory. Try again with fewer --workers."
)


def map_streaming[Result, Item](
    submit: Callable[..., Future[Result]],
    function: Callable[[Item], Result],
    items: Iterable[Item],
    max_in_flight: int,
) -> Iterator[Result]:
    """Yield `function(item)` in order, through the `submit` method of any executor.

    A thread reads `items`, so a finished result never waits for the next item. An error in
    reading them is raised after the results that precede it.
    """
    futures: SimpleQueue[Future[Result] | BaseException | None] = SimpleQueue()
    capacity = threading.Semaphore(max_in_flight - 1)
    cancelled = threading.Event()

    def submit_items() -> None:
        try:
            for item in items:
                if cancelled.is_set():
                    return
                futures.put(submit(function, item))
                capacity.acquire()
                if cancelled.is_set():
                    return
            futures.put(None)
        except BaseException as error:
            futures.put(error)

    threading.Thread(target=submit_items, name="wped-feeder", daemon=True).start()
    try:
        while (future := futures.get()) is not None:
            if isinstance(future, BaseException):
                raise future
            result = future.result()
            capacity.release()
            yield result
    finally:
        cancelled.set()
        capacity.release()


class Pool(Executor):
    """Worker processes, started on first use. With one worker, calls run in this process."""

    def __init__(self, workers: int) -> None:
        if workers < 1:
            raise WpedError(f"The number of workers must be at least 1, not {workers}.")
        self.workers = workers
        self._executor: Any = None
        self._lock = threading.Lock()
        self._is_closed = False
        self._earlier_threads = set(threading.enumerate())

    def shutdown(self, wait: bool = True, *, cancel_futures: bool = True) -> None:
        """Kill the workers, discarding pending work."""
        with self._lock:
            self._is_closed = True
        if self._executor is not None:
            self._executor.shutdown(kill_workers=True)
            # The queue's thread frees its semaphores, and loky warns if the exit preempts that.
            for thread in set(threading.enumerate()) - self._earlier_threads:
                if thread.name == "QueueFeederThread":
                    thread.join(_QUEUE_THREAD_TIMEOUT)

    def map[Item, Result](  # type: ignore[override]
        self, function: Callable[[Item], Result], items: Iterable[Item]
    ) -> Iterator[Result]:
        """Yield `function(item)` in order, with a bounded number of items in flight."""
        if self.workers == 1:
            return map(function, items)
        return super().map(function, items, buffersize=self.workers * _IN_FLIGHT_PER_WORKER)

    def submit[Result](  # type: ignore[override]
        self, function: Callable[..., Result], *args: Any
    ) -> Future[Result]:
        """Start `function(*args)`. With one worker it has finished on return."""
        outcome: Future[Result] = Future()
        outcome.set_running_or_notify_cancel()

        if self.workers == 1:
            try:
                outcome.set_result(function(*args))
            except Exception as error:
                outcome.set_exception(error)
            return outcome

        def copy_outcome(future: Future[Result]) -> None:
            if error := future.exception():
                is_broken = isinstance(error, BrokenExecutor)
                outcome.set_exception(WpedError(_WORKER_DIED) if is_broken else error)
            else:
                outcome.set_result(future.result())

        with self._lock:
            if self._is_closed:
                raise RuntimeError("The pool is closed.")
            self._executor = self._executor or ProcessPoolExecutor(
                self.workers,
                initializer=_initialize_worker,
                initargs=(os.getpid(),),
                env=_ONE_THREAD | _NO_RECYCLING,
            )
            try:
                with _block_interrupts():
                    self._executor.submit(function, *args).add_done_callback(copy_outcome)
            except BrokenExecutor as error:
                raise WpedError(_WORKER_DIED) from error
        return outcome


@contextmanager
def _block_interrupts() -> Iterator[None]:
    """Make new workers inherit a blocked SIGINT, which would print tracebacks during startup."""
    # Starting the resource tracker, as loky does with the first worker, would unblock the signal.
    ensure_running()
    previous_mask = signal.pthread_sigmask(signal.SIG_BLOCK, [signal.SIGINT])
    try:
        yield
    finally:
        signal.pthread_sigmask(signal.SIG_SETMASK, previous_mask)


def _initialize_worker(parent_pid: int) -> None:
    """Ignore SIGINT, which the parent handles, and exit when the parent does."""

    def poll_parent() -> None:
        while os.getppid() == parent_pid:
            time.sleep(_PARENT_CHECK_SECONDS)
        os._exit(1)

    signal.signal(signal.SIGINT, signal.SIG_IGN)
    threading.Thread(target=poll_parent, daemon=True).start()
