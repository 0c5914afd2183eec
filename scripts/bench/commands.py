"""Whole commands, start-up included: the first answer, a second worker and the build."""

import hashlib
import json
import shutil
import subprocess
import sys
import tempfile
import time
from functools import partial
from pathlib import Path
from statistics import median

import click

from bench.clock import WPED, measure_seconds, run
from bench.peers import WIKIPEDIA2VEC, time_peer_build
from bench.results import BenchmarkConfig, Results, Target, format_ratio
from bench.tables import markdown
from bench.texts import count_words

_SENTENCE = "Angela Merkel met the president of France in Brussels."
_STARTS_PER_ROUND = 3
# Enough work for the workers' start not to decide the result.
_WORDS_FOR_WORKERS = 20_000_000


def measure_startup(config: BenchmarkConfig) -> Results:
    def run_timed(*arguments: object) -> float:
        command = partial(run, WPED, *arguments)
        starts = range(_STARTS_PER_ROUND * config.rounds)
        return median(measure_seconds(config.clock, command) for _ in starts)

    corpora = {"": config.corpus, ", full-size corpus": config.full_size}
    targets = [Target("`wped --help`", run_timed("--help"), 0.15, True, "s")]
    for label, corpus in corpora.items():
        taken = run_timed("detect", _SENTENCE, "--corpus", corpus) if corpus else None
        targets.append(Target(f"`wped detect` on a sentence{label}", taken, 0.5, True, "s"))
    return Results(f"Medians of {_STARTS_PER_ROUND * config.rounds} runs.\n", targets)


def time_command(corpus: str, requests: Path, workers: int) -> tuple[float, str]:
    """Return the seconds that a run takes and a digest of its output."""
    flags = ["--jsonl", "--corpus", corpus, "--file", str(requests), "--workers", str(workers)]
    with tempfile.TemporaryFile() as output:
        start = time.perf_counter()
        subprocess.run([sys.executable, "-m", "wped", "detect", *flags], stdout=output, check=True)
        seconds = time.perf_counter() - start
        output.seek(0)
        return seconds, hashlib.file_digest(output, "sha256").hexdigest()


def workers(config: BenchmarkConfig) -> Results:
    """Only the ratio is reported, since the articles repeat. It is always by the wall clock."""
    texts = [*config.texts.warm_up, *config.texts.timed]
    copies = _WORDS_FOR_WORKERS // count_words(texts) + 1
    requests = config.work / "requests.jsonl"
    requests.write_text("".join(json.dumps({"text": text}) + "\n" for text in texts) * copies)
    ratios = []
    for _ in range(config.rounds):
        one, two = (time_command(str(config.corpus), requests, count) for count in (1, 2))
        if one[1] != two[1]:
            raise click.ClickException("One worker and two gave different replies.")
        ratios.append(one[0] / two[0])
    return Results(
        f"`wped detect --jsonl` on {len(texts)} articles, {copies} times over "
        f"({copies * count_words(texts):,} words). Ratios by the wall clock: "
        f"{', '.join(f'{each:.2f}' for each in ratios)}.\n",
        [Target("`--workers 2` over one worker", median(ratios), 1.8)],
    )


def build(config: BenchmarkConfig) -> Results:
    if config.dump is None:
        return Results("Not measured: give --dump.\n")

    def run_timed(*flags: str) -> float:
        out = config.work / "built"
        shutil.rmtree(out, ignore_errors=True)
        return measure_seconds(
            config.clock, partial(run, WPED, "build", config.dump, "--out", out, *flags)
        )

    ways = {"wped build": (), "wped build --partial": ("--partial",)}
    taken = {name: median(run_timed(*ways[name]) for _ in range(config.rounds)) for name in ways}
    peer = time_peer_build(config)
    targets = [
        Target(f"`{name}` over wikipedia2vec's", format_ratio(peer, taken[name]), 6)
        for name in ways
    ]
    if peer is not None:
        taken[WIKIPEDIA2VEC] = peer
    table = markdown(["Build", "Seconds"], ([name, f"{s:.1f}"] for name, s in taken.items()))
    return Results(
        f"{config.dump.name} on all cores, model fitting included; medians of {config.rounds}. "
        "wikipedia2vec makes its dump database, dictionary, link graph and mention database, "
        f"once.\n\n{table}",
        targets,
        {"Seconds to build (less is better)": taken},
    )
