"""Load a server on loopback, swap its corpus and kill a worker; check every reply and its memory.

    python scripts/load_test.py CORPUS TEXTS.jsonl [--minutes 10] [--connections 128]

It starts and stops a server of its own, on links to the corpus, which it never changes. The swap
comes a third of the scenario through and the kill at two thirds. The exit status is 1 if a reply
differs from the library's, a request fails that the killed worker did not hold, or memory grows.
Linux only.
"""

import argparse
import http.client
import random
import sys
import tempfile
import threading
import time
from collections import Counter, defaultdict
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing
from pathlib import Path

import msgspec

# Also puts the project's root on the path.
from benchmark_http import connect, get_private_megabytes, post, read_bodies

import wped
from tests.support.server import running_server, suspend_process
from wped.corpus.store import get_current_build, set_current_build

SAMPLES = 30
# Between the middle and the end of a worker's life. Caches fill in the first half.
ALLOWED_GROWTH = 1.1


class Load:
    """Clients that each send one request after another, until told to stop."""

    def __init__(self, server, bodies, expected):
        self.server, self.bodies = server, bodies
        self.expected = expected
        self.killed_worker_ports = set()
        self.stop = threading.Event()
        self.outcomes = Counter()
        self.slowest = 0
        self.lock = threading.Lock()

    def run_client(self, seed):
        choose_index = random.Random(seed).randrange
        with closing(connect(self.server)) as connection:
            while not self.stop.is_set():
                start_time = time.perf_counter()
                outcome = self._send_request(connection, choose_index(len(self.bodies)))
                with self.lock:
                    self.outcomes[outcome] += 1
                    self.slowest = max(self.slowest, time.perf_counter() - start_time)

    def _send_request(self, connection, number):
        expected, port = self.expected, None
        try:
            if connection.sock is None:
                connection.connect()
            port = connection.sock.getsockname()[1]
            reply = post(connection, self.bodies[number])
        except (OSError, http.client.HTTPException) as error:
            connection.close()
            if port in self.killed_worker_ports:
                self.killed_worker_ports.remove(port)
                return "lost with the killed worker"
            return f"FAILED: {error!r}"
        return "equal" if any(reply == each[number] for each in expected) else "FAILED: differs"

    def kill_worker(self):
        worker = max(self.server.list_workers(), key=lambda each: each.num_fds())
        # Stopped first, so that it accepts no connection between the listing and the kill.
        suspend_process(worker)
        self.killed_worker_ports = {
            each.raddr.port for each in worker.net_connections() if each.raddr
        }
        print(
            f"Killing worker {worker.pid}, which holds {len(self.killed_worker_ports)} connections"
        )
        worker.kill()


def compute_expected_replies(corpus, texts):
    detector = wped.Detector(corpus)
    # The server would refuse to swap to a damaged corpus, but only minutes into the run.
    detector.corpus.verify()
    return [msgspec.json.encode(detector.detect(text)) + b"\n" for text in texts]


def publish_build(corpus, directory, number):
    """Make `corpus` the current build of `directory`, as a rebuild would."""
    name = f"build-{number:016x}"
    Path(directory, name).symlink_to(Path(corpus, get_current_build(corpus)).resolve())
    set_current_build(Path(directory), name)


def run_schedule(load, directory, args):
    """Run the swap and the kill, and return each worker's private memory over time."""
    memory, start_time = defaultdict(list), time.monotonic()
    for sample in range(1, SAMPLES + 1):
        time.sleep(max(0, start_time + sample * args.minutes * 60 / SAMPLES - time.monotonic()))
        sizes = {worker.pid: get_private_megabytes(worker) for worker in load.server.list_workers()}
        for pid, size in sizes.items():
            memory[pid].append(size)
        summary = "  ".join(f"{pid}: {size:.1f} MB" for pid, size in sizes.items())
        elapsed = time.monotonic() - start_time
        with load.lock:
            print(f"{elapsed:5.0f} s {load.outcomes.total():9} requests  {summary}")
        if load.server.read_log().count("reloaded: build-") >= args.workers:
            load.expected = load.expected[-1:]
        if sample == SAMPLES // 3:
            print("Swapping the corpus")
            publish_build(args.swap_to or args.corpus, directory, 2)
        elif sample == SAMPLES * 2 // 3:
            load.kill_worker()
    return memory


def main():
    parser = argparse.ArgumentParser(description=__doc__.partition("\n")[0])
    parser.add_argument("corpus")
    parser.add_argument("texts", help="JSON Lines, each with a `text`")
    parser.add_argument("--swap-to", metavar="CORPUS", help="default: the same, opened afresh")
    parser.add_argument("--minutes", type=float, default=10)
    parser.add_argument("--connections", type=int, default=128)
    parser.add_argument("--workers", type=int, default=2)
    args = parser.parse_args()
    if not (0 < args.minutes <= 120 and 0 < args.connections <= 1000):
        parser.error("give at most 120 minutes and 1000 connections")
    texts, bodies = read_bodies(args.texts)
    expected = [
        compute_expected_replies(each, texts) for each in (args.corpus, args.swap_to) if each
    ]

    with tempfile.TemporaryDirectory() as directory:
        publish_build(args.corpus, directory, 1)
        with (
            running_server(directory, "--workers", args.workers) as server,
            ThreadPoolExecutor(args.connections) as pool,
        ):
            server.wait_for_log("Serving on", args.workers)
            load = Load(server, bodies, expected)
            clients = [pool.submit(load.run_client, seed) for seed in range(args.connections)]
            try:
                memory = run_schedule(load, directory, args)
            finally:
                load.stop.set()
            for client in clients:
                client.result()
            log = server.read_log()

    print("", *(line for line in log.splitlines() if " client=" not in line), sep="\n")
    print(f"\nSlowest request: {load.slowest:.2f} s")
    for outcome, count in load.outcomes.most_common():
        print(f"{count:9} {outcome}")
    checks = {
        "replies equal serial ones": load.outcomes["equal"] > 0
        and not any(outcome.startswith("FAILED") for outcome in load.outcomes),
        "every worker loaded the new corpus": log.count("reloaded: build-") >= args.workers,
        "the killed worker was replaced": log.count("Serving on") == args.workers + 1,
        "memory is flat": all(
            sizes[-1] <= sizes[len(sizes) // 2] * ALLOWED_GROWTH for sizes in memory.values()
        ),
    }
    for check, passed in checks.items():
        print("ok    " if passed else "FAILED", check)
    sys.exit(not all(checks.values()))


if __name__ == "__main__":
    main()
