import json
import os
import signal
import socket
import threading

import pytest

from tests.support.commands import (
    get_error_line,
    make_request_lines,
    run_wped,
    send_request,
    start_wped,
)

pytestmark = [pytest.mark.heavy, pytest.mark.usefixtures("sample_corpus")]


@pytest.fixture
def cluster():
    from distributed import LocalCluster

    with LocalCluster(
        n_workers=2, threads_per_worker=1, host="127.0.0.1", dashboard_address=None
    ) as cluster:
        yield cluster


def test_killing_a_worker_midway_changes_nothing(cluster):
    lines = make_request_lines(6_000)
    expected = run_wped("detect", "--jsonl", "--candidates", 1, input=lines)
    flags = ["--jsonl", "--candidates", 1, "--scheduler", cluster.scheduler_address]
    with start_wped("detect", *flags) as process:

        def send_lines():
            with process.stdin:
                process.stdin.write(lines)

        threading.Thread(target=send_lines).start()
        # Unread replies hold the command back, so most of the work is still to do.
        output = b"".join(process.stdout.readline() for _ in range(500))
        killed_worker = cluster.workers[0]
        address = killed_worker.worker_address
        os.kill(killed_worker.pid, signal.SIGKILL)
        output += process.stdout.read()
        assert (process.wait(60), process.stderr.read()) == (1, expected.stderr)
    assert address not in cluster.scheduler.workers
    assert output == expected.stdout


def test_a_later_run_reads_an_edited_file_from_the_working_directory(cluster, tmp_path):
    flags = ["--jsonl", "--ontology", "own.toml", "--scheduler", cluster.scheduler_address]
    for name in ["Before", "After"]:
        (tmp_path / "own.toml").write_text(f'[[rule]]\ntype = "{name}"\npattern = "."')
        result = run_wped("detect", *flags, input=b'{"text": "Dan Quayle"}', cwd=tmp_path)
        assert json.loads(result.stdout)["entities"][0]["types"] == [name]


def test_a_corpus_that_the_workers_lack_is_one_line(cluster):
    flags = ["--jsonl", "--corpus", "nowhere", "--scheduler", cluster.scheduler_address]
    assert "nowhere is not a corpus" in get_error_line(run_wped("detect", *flags))


def test_losing_the_scheduler_is_one_line(cluster, monkeypatch):
    monkeypatch.setenv("DASK_DISTRIBUTED__COMM__TIMEOUTS__CONNECT", "5s")
    with start_wped("detect", "--jsonl", "--scheduler", cluster.scheduler_address) as process:
        send_request(process, {"text": "NATO"})
        cluster.close()
        _, errors = process.communicate(b'{"text": "NATO"}\n', timeout=120)
    assert process.returncode == 1
    assert errors.decode().splitlines()[1].startswith("Error: Lost the Dask scheduler")
    assert len(errors.splitlines()) == 2


def test_no_scheduler_is_one_line():
    with socket.socket() as unused:
        unused.bind(("127.0.0.1", 0))
        address = f"tcp://127.0.0.1:{unused.getsockname()[1]}"
        short_timeout = {"DASK_DISTRIBUTED__COMM__TIMEOUTS__CONNECT": "1s"}
        assert address in get_error_line(
            run_wped("detect", "--jsonl", "--scheduler", address, env=short_timeout)
        )
