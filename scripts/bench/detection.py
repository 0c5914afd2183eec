"""Detection on one core, beside wikipedia2vec's spotting and spaCy's recogniser."""

from collections.abc import Callable
from functools import partial
from importlib.util import find_spec
from pathlib import Path
from statistics import median

import wped
from bench.clock import Clock, measure_seconds, run_in_new_process
from bench.peers import SPACY_MODEL, WIKIPEDIA2VEC, get_peer_corpus, time_peer_spotting
from bench.results import BenchmarkConfig, Results, Target, format_ratio
from bench.tables import markdown
from bench.texts import Texts, count_words

STRATEGIES = ("popularity", "proximity", "context")
_SPACY = "spaCy's recogniser"
_LONG, _FULL_SIZE = "WPED context, as one 1 MB text", "WPED context, full-size corpus"
# spaCy is slow enough to be timed on this share of the articles.
_SPACY_STEP = 4
_KINDS = ("all articles", "pure ASCII", "the rest")


def _time_passes(clock: Clock, read: Callable[[str], object], *batches: list[str]) -> list[float]:
    def read_all(batch: list[str]) -> None:
        for text in batch:
            read(text)

    return [measure_seconds(clock, partial(read_all, batch)) for batch in batches]


def _time_wped(clock: Clock, corpus: Path, strategy: str, *batches: list[str]) -> list[float]:
    return _time_passes(clock, partial(wped.Detector(corpus).detect, strategy=strategy), *batches)


def _time_spacy(clock: Clock, corpus: Path, texts: Texts) -> tuple[list[float], float]:
    """Return spaCy's words a second in both passes, and the share that merging adds to its time."""
    import spacy

    # The recogniser has its own token vectors, so it needs nothing else in the pipeline.
    recognise = spacy.load(SPACY_MODEL, enable=["ner"])
    detector = wped.Detector(corpus)
    rates, added = [], 0.0
    for batch in texts.warm_up[::_SPACY_STEP], texts.timed[::_SPACY_STEP]:
        own = merging = 0.0
        for text in batch:
            began = clock()
            found = recognise(text).ents
            middle = clock()
            spans = [{"start": e.start_char, "end": e.end_char, "type": e.label_} for e in found]
            detector.detect(text, ner_entities=spans)
            own, merging = own + middle - began, merging + clock() - middle
        rates.append(count_words(batch) / own)
        added = merging / own
    return rates, added


def _list_systems(config: BenchmarkConfig) -> dict[str, Callable[[], list[float]]]:
    """Each gives the seconds of its batches, in a new process."""
    texts, fresh = config.texts, partial(run_in_new_process, _time_wped, config.own_clock)
    runs: dict[str, Callable[[], list[float]]] = {
        f"WPED {strategy}": partial(fresh, config.corpus, strategy, *texts.batches)
        for strategy in STRATEGIES
    }
    runs[_LONG] = partial(fresh, config.corpus, "context", texts.warm_up, [texts.long])
    if config.full_size:
        runs[_FULL_SIZE] = partial(fresh, config.full_size, "context", *texts.batches)
    if corpus := get_peer_corpus(config):
        runs[WIKIPEDIA2VEC] = partial(time_peer_spotting, config, corpus)
    return runs


def _format_rates(sizes: list[int], rounds: list[list[float]]) -> list[float]:
    """Return words a second in the first pass and the second, then in each part of the second."""
    first, *parts = map(median, zip(*rounds, strict=True))
    rates = [sizes[0] / first, sum(sizes[1:]) / sum(parts)]
    if len(parts) > 1 and all(sizes):
        rates += [size / taken for size, taken in zip(sizes[1:], parts, strict=True)]
    return rates


def measure(config: BenchmarkConfig) -> Results:
    texts, runs = config.texts, _list_systems(config)
    sizes = list(map(count_words, texts.batches))
    rounds = [{name: run() for name, run in runs.items()} for _ in range(config.rounds)]
    rates = {name: _format_rates(sizes, [each[name] for each in rounds]) for name in runs}
    added = None
    if find_spec(SPACY_MODEL):
        rates[_SPACY], added = run_in_new_process(
            _time_spacy, config.own_clock, config.corpus, texts
        )
    warm = {name: each[1] for name, each in rates.items()}
    context = warm["WPED context"]
    against_peer = [
        Target(
            f"`{strategy}` over wikipedia2vec's spotting, {kind}",
            rates[f"WPED {strategy}"][column] / peer_rate,
            target,
        )
        for strategy, target in (("popularity", 5), ("context", 2.5))
        for (column, peer_rate), kind in zip(
            list(enumerate(rates.get(WIKIPEDIA2VEC, ())))[1:], _KINDS, strict=False
        )
    ]
    table = markdown(
        ["Words a second, one core", "First pass", "Second pass", "Pure ASCII", "The rest"],
        ([name, *(f"{rate:,.0f}" for rate in each), "", ""][:5] for name, each in rates.items()),
    )
    return Results(
        f"A new process reads {len(texts.warm_up)} articles ({sizes[0]:,} words), then "
        f"{len(texts.timed)} others ({sum(sizes[1:]):,} words), each once. Medians of "
        f"{config.rounds} such processes; spaCy reads one article in {_SPACY_STEP}, once. "
        f"Ratios are of second passes, in which {len(texts.batches[1])} articles are pure "
        "ASCII. wikipedia2vec lowers the case of the whole text at every word, which costs far "
        f"more once the text has a curly quote or an accent.\n\n{table}",
        [
            *against_peer,
            Target(
                "`context` over spaCy's recogniser", format_ratio(context, warm.get(_SPACY)), 20
            ),
            Target(
                "`context`, full-size over reference",
                format_ratio(warm.get(_FULL_SIZE), context),
                0.5,
            ),
            Target("A word's cost, 1 MB text over article", context / warm[_LONG], 1.5, True),
            Target("Detecting and merging over spaCy's own time", added, 0.1, True),
        ],
        {"Words a second on one core": {name: warm[name] for name in warm if name != _LONG}},
    )
