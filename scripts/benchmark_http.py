"""Measure the service against the library: throughput on one core, start-up and private memory.

    python scripts/benchmark_http.py CORPUS TEXTS.jsonl

Each line of TEXTS.jsonl has a `text`; give a thousand or more. The library and the server read the
same texts in turn on one core, and the client has another. Each text is timed once when new and
once when seen, since a detector remembers names. The library's figure leaves out JSON; the
server's has its request log on. Linux only.
"""

import argparse
import http.client
import itertools
import os
import statistics
import sys
import time
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing
from functools import partial
from pathlib import Path

import msgspec
import numpy as np
import psutil

sys.path.insert(0, str(Path(__file__).resolve().parents[1]))

import wped
from tests.support.server import running_server
from wped.formats.jsonl import read_jsonl

MEGABYTE = 10**6
# Texts a request, and connections.
SCENARIOS = {
    "single, 1 connection": (1, 1),
    "single, 8 connections": (1, 8),
    "batches of 50, 2 connections": (50, 2),
}


class Text(msgspec.Struct):
    text: str


def read_bodies(path):
    """Return each text, and the JSON request for it."""
    records = list(read_jsonl(path, Text))
    return [record.text for record in records], [msgspec.json.encode(each) for each in records]


def connect(server):
    return http.client.HTTPConnection("127.0.0.1", server.port, timeout=120)


def post(connection, body, path="/v1/entities"):
    connection.request("POST", path, body, {"Content-Type": "application/json"})
    response = connection.getresponse()
    content = response.read()
    if response.status != 200:
        raise http.client.HTTPException(f"status {response.status}: {content[:200]!r}")
    return content


def get_private_megabytes(process):
    """Memory that no other process could share: everything but the pages of mapped files."""
    status = Path(f"/proc/{process.pid}/status").read_text()
    return int(status.partition("RssAnon:")[2].split()[0]) * 1024 / MEGABYTE


def send_all(server, bodies, connections, path):
    def send_bodies(part):
        with closing(connect(server)) as connection:
            for body in part:
                post(connection, body, path)

    with ThreadPoolExecutor(connections) as pool:
        list(pool.map(send_bodies, [bodies[n::connections] for n in range(connections)]))


def measure_seconds(work, core, process):
    """Return the wall-clock time of `work` on `core`, and the CPU time of `process` meanwhile."""
    os.sched_setaffinity(0, {core})
    start = np.array([time.perf_counter(), sum(process.cpu_times()[:2])])
    work()
    return np.array([time.perf_counter(), sum(process.cpu_times()[:2])]) - start


def compare_times(server, detector, texts, bodies, scenario, cores):
    """Return the seconds that the library and the server take over the same texts."""
    batch, connections = scenario
    requests = [b"\n".join(bodies[n : n + batch]) for n in range(0, len(bodies), batch)]
    path = "/v1/entities/batch" if batch > 1 else "/v1/entities"
    library_times = measure_seconds(
        lambda: list(map(detector.detect, texts)), max(cores), psutil.Process()
    )
    send = partial(send_all, server, requests, connections, path)
    return library_times, measure_seconds(send, min(cores), server.list_workers()[0])


def main():
    parser = argparse.ArgumentParser(description=__doc__.partition("\n")[0])
    parser.add_argument("corpus")
    parser.add_argument("texts")
    parser.add_argument("--rounds", type=int, default=3)
    args = parser.parse_args()
    texts, bodies = read_bodies(args.texts)
    # The first part of the texts is the warm-up.
    part_count = 1 + args.rounds * len(SCENARIOS)
    parts = [(texts[n::part_count], bodies[n::part_count]) for n in range(part_count)]
    cores = os.sched_getaffinity(0)
    os.sched_setaffinity(0, {max(cores)})
    detector = wped.Detector(args.corpus)

    start_time = time.perf_counter()
    with running_server(args.corpus) as server:
        send_all(server, bodies[:1], 1, "/v1/entities")
        (worker,) = server.list_workers()
        print(
            f"From the command to the first text's reply: {time.perf_counter() - start_time:.2f} s"
        )
        print(f"Private memory of the worker then: {get_private_megabytes(worker):.0f} MB")
        compare_times(server, detector, *parts[0], (1, 1), cores)
        results = {}
        for kind in "new", "seen":
            for part, name in zip(parts[1:], itertools.cycle(SCENARIOS)):
                times = compare_times(server, detector, *part, SCENARIOS[name], cores)
                results.setdefault(f"{name}, {kind} texts", []).append(times)
        print(f"And afterwards: {get_private_megabytes(worker):.0f} MB")

    words = statistics.mean(len(text.split()) for text in texts)
    print(f"\n{len(texts)} texts of {words:.0f} words on average, in {args.rounds} rounds")
    print(f"{'':44}{'texts/s':>9}{'share':>7}{'by CPU time':>13}")
    for name, rounds in results.items():
        library_times, server_times = np.sum(rounds, axis=0)
        rate, ratios = (
            len(texts) / part_count * args.rounds / server_times[0],
            library_times / server_times,
        )
        print(f"{name:44}{rate:9.0f}{ratios[0]:7.0%}{ratios[1]:13.0%}")


if __name__ == "__main__":
    main()
