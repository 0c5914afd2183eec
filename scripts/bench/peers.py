"""Running wikipedia2vec, which lives in a Python environment of its own."""

import json
from functools import cache, partial
from pathlib import Path

from bench.clock import Clock, measure_seconds, run
from bench.results import BenchmarkConfig

WIKIPEDIA2VEC, SPACY_MODEL = "wikipedia2vec", "en_core_web_sm"
_SCRIPT = Path(__file__).with_name("peer_wikipedia2vec.py")


@cache
def _build(python: Path, dump: Path, work: Path, clock: Clock) -> float:
    return measure_seconds(clock, partial(run, python, _SCRIPT, "build", work, dump.absolute()))


def time_peer_build(config: BenchmarkConfig) -> float | None:
    """Build once, however many parts ask. Return None if there is no peer or no dump."""
    if config.peer_python is None or config.dump is None:
        return None
    return _build(config.peer_python, config.dump, config.work, config.clock)


def get_peer_corpus(config: BenchmarkConfig) -> Path | None:
    """Return the directory of the files that it spots with, building them if need be."""
    if config.peer_python and config.peer_corpus:
        return config.peer_corpus
    return None if time_peer_build(config) is None else config.work


def time_peer_spotting(config: BenchmarkConfig, corpus: Path) -> list[float]:
    """Time each batch of articles, in a new process."""
    path = config.work / "peer-texts.json"
    path.write_text(json.dumps(config.texts.batches))
    output = run(config.peer_python, _SCRIPT, "spot", corpus, path, config.own_clock.__name__)
    return list(map(float, output.split()))
