import os
import signal
import subprocess
import sys
import threading
from concurrent.futures import ThreadPoolExecutor
from itertools import count

import psutil
import pytest

from wped.errors import WpedError
from wped.workers import Pool, map_streaming

# No __main__ guard. Each worker prints its process id, then blocks.
SCRIPT = """
import os, time
from wped.workers import Pool

def block(_):
    os.write(1, b"%d\\n" % os.getpid())
    time.sleep(600)

try:
    with Pool(2) as pool:
        list(pool.map(block, range(100)))
except KeyboardInterrupt:
    raise SystemExit(130)
"""


@pytest.fixture(scope="module", params=[1, 2])
def pool(request):
    with Pool(request.param) as pool:
        yield pool


def test_results_are_ordered(pool):
    assert list(pool.map(str, range(50))) == [str(n) for n in range(50)]
    assert pool.submit(pow, 2, 3).result() == 8


def test_error_comes_after_the_results_before_it(pool):
    results = pool.map(int, ["1", "x", "3"])
    assert next(results) == 1
    with pytest.raises(ValueError, match="'x'"):
        next(results)
    assert isinstance(pool.submit(int, "x").exception(), ValueError)


def test_input_error_follows_earlier_results(pool):
    results = map_streaming(pool.submit, str, (1 // n for n in (1, 0)), 4)
    assert next(results) == "1"
    with pytest.raises(ZeroDivisionError):
        next(results)


def test_result_does_not_wait_for_the_next_item(pool):
    answered = threading.Event()

    def generate_items():
        yield 1
        yield answered.wait(60)

    results = map_streaming(pool.submit, str, generate_items(), 4)
    assert next(results) == "1"
    answered.set()
    assert list(results) == ["True"]


def test_any_executor_reads_a_bounded_number_of_items_ahead():
    items = count()
    with ThreadPoolExecutor(2) as executor:
        results = map_streaming(executor.submit, str, items, max_in_flight=4)
        assert [next(results) for _ in range(100)] == [str(n) for n in range(100)]
        results.close()
    assert next(items) <= 104


def test_killed_worker_is_an_error():
    with Pool(2) as pool:
        assert pool.submit(os.getenv, "OPENBLAS_NUM_THREADS").result() == "1"
        with pytest.raises(WpedError, match="worker process was killed"):
            list(pool.map(signal.raise_signal, [signal.SIGKILL]))
        with pytest.raises(WpedError, match="worker process was killed"):
            pool.submit(str, 1).result()


@pytest.mark.parametrize("termination", ["Ctrl-C", "parent killed"])
def test_busy_workers_exit_with_their_parent(tmp_path, termination):
    (tmp_path / "script.py").write_text(SCRIPT)
    with subprocess.Popen(
        [sys.executable, tmp_path / "script.py"],
        stdout=subprocess.PIPE,
        stderr=subprocess.PIPE,
        start_new_session=True,
        # A test run in the background inherits an ignored SIGINT.
        preexec_fn=lambda: signal.signal(signal.SIGINT, signal.SIG_DFL),
    ) as parent:
        workers = [psutil.Process(int(parent.stdout.readline())) for _ in range(2)]
        try:
            if termination == "Ctrl-C":
                os.killpg(parent.pid, signal.SIGINT)
            else:
                parent.kill()
            # The pipes close only when every process that holds them has ended.
            _, errors = parent.communicate(timeout=60)
        finally:
            for worker in filter(psutil.Process.is_running, workers):
                worker.kill()
    if termination == "Ctrl-C":
        assert (parent.returncode, errors) == (130, b"")
