"""Every feature through the library, the command line and HTTP, on texts of three sizes."""

import re
from collections.abc import Callable, Iterator
from contextlib import AbstractContextManager, closing, contextmanager
from dataclasses import dataclass, field
from functools import partial
from itertools import islice
from pathlib import Path
from subprocess import PIPE, Popen
from typing import Any
from urllib.parse import urlencode

import click
import msgspec
from benchmark_http import connect, running_server

import wped
from bench.clock import WPED, Clock, measure_seconds, run, run_in_new_process
from bench.detection import STRATEGIES
from bench.results import BenchmarkConfig, Results
from bench.tables import markdown
from bench.texts import Texts, make_short_text, prepare_corpus_and_texts
from wped.consolidation.consolidator import ConsolidateRequest, consolidate
from wped.detector.output.xml import to_xml
from wped.detector.records import DetectRequest
from wped.novelty.reader import tell_me_more
from wped.novelty.records import NoveltyRequest

Request = dict[str, Any]
# Turns a text into the work of answering it, so that making the request is not timed.
Prepare = Callable[[str], Callable[[], object]]

SIZES = ("tweet", "article", "1 MB")
_WARM_UP, _TWEETS, _ARTICLES = 40, 60, 30
_OWN_ENTITIES = 1000
_NAME = re.compile(r"[A-Z]\w+(?: [A-Z]\w+)*|[ァ-ー]{3,}")
_ONTOLOGY = """
rule = [
    { type = "Human", pattern = 'births$|^Living people$|年生$' },
    { type = "Human/Leader", pattern = '(?i)^presidents of |politicians$' },
    { type = "Firm", pattern = '(?i)companies' },
]
"""


def _detect(detector: wped.Detector, request: Request) -> Any:
    return detector.answer(msgspec.convert(request, DetectRequest))


def _build_plain_request(text: str, **options: object) -> Request:
    return {"text": text, **options}


def _build_ner_request(text: str) -> Request:
    """Runs of capitals or katakana stand for a recogniser's output, whose own time is left out."""
    found = [{"start": n.start(), "end": n.end(), "type": "ORG"} for n in _NAME.finditer(text)]
    return _build_plain_request(text, ner_entities=found)


@dataclass(frozen=True, slots=True)
class Feature:
    """One feature by each way in. `command` is followed by the corpus and `files` as flags."""

    request: Callable[[str], Request] = _build_plain_request
    call: Callable[[wped.Detector, Request], object] | None = _detect
    command: tuple[str, ...] | None = ("detect", "--jsonl")
    route: str = "/v1/entities"
    files: tuple[str, ...] = ()
    headers: dict[str, str] = field(default_factory=dict)
    sizes: tuple[str, ...] = SIZES


def _build_spotlight_request(route: str) -> Feature:
    form = {"Content-Type": "application/x-www-form-urlencoded"}
    return Feature(call=None, command=None, route=f"/rest/{route}", headers=form)


FEATURES = {
    **{
        strategy: Feature(partial(_build_plain_request, strategy=strategy))
        for strategy in STRATEGIES
    },
    "custom ontology": Feature(
        partial(_build_plain_request, ontology="custom"), files=("ontology",)
    ),
    "own entities": Feature(files=("entities",)),
    "merging": Feature(_build_ner_request),
    "consolidation": Feature(
        lambda text: {"documents": [{"id": "a", "text": text}]},
        lambda detector, request: consolidate(
            detector, msgspec.convert(request, ConsolidateRequest)
        ),
        ("consolidate", "--jsonl"),
        "/v1/consolidate",
    ),
    "novelty": Feature(
        lambda text: {"reports": [{"id": "a", "text": text}]},
        lambda detector, request: tell_me_more(detector, msgspec.convert(request, NoveltyRequest)),
        ("novelty", "--jsonl"),
        "/v1/novelty",
    ),
    "lookup of a name": Feature(
        lambda text: {"name": max(_NAME.findall(text)[:2], key=len, default=text[:2])},
        lambda detector, request: detector.lookup(request["name"]),
        ("lookup",),
        "/v1/lookup",
        sizes=SIZES[:1],
    ),
    "XML": Feature(
        call=lambda detector, request: to_xml(_detect(detector, request)),
        command=("detect", "--format", "xml"),
        headers={"Accept": "application/xml"},
    ),
    **{
        f"Spotlight {route}": _build_spotlight_request(route)
        for route in ("annotate", "spot", "candidates")
    },
}


@dataclass(frozen=True, slots=True)
class Benchmark:
    """A corpus, the texts to put to it, and the user's files by the name of their flag."""

    corpus: Path
    texts: Texts
    files: dict[str, Path]

    def flags(self, feature: Feature) -> list[str]:
        return [f"--{name}={self.files[name]}" for name in feature.files]


@contextmanager
def _prepare_library(benchmark: Benchmark, feature: Feature) -> Iterator[Prepare]:
    entities = benchmark.files["entities"] if "entities" in feature.files else None
    ontologies = {"custom": benchmark.files["ontology"]}
    detector = wped.Detector(benchmark.corpus, entities=entities, ontologies=ontologies)
    yield lambda text: partial(feature.call, detector, feature.request(text))


@contextmanager
def _prepare_command_line(benchmark: Benchmark, feature: Feature) -> Iterator[Prepare]:
    command = [WPED, *feature.command, f"--corpus={benchmark.corpus}", *benchmark.flags(feature)]
    if "--jsonl" not in command:
        yield partial(_prepare_whole_command, command, feature, benchmark.files["text"])
        return
    with Popen(command, stdin=PIPE, stdout=PIPE) as process:

        def send_request(line: bytes) -> None:
            process.stdin.write(line)
            process.stdin.flush()
            process.stdout.readline()

        yield lambda text: partial(send_request, msgspec.json.encode(feature.request(text)) + b"\n")
    if process.returncode:
        raise click.ClickException(f"A request to {' '.join(command)} failed.")


def _prepare_whole_command(command: list[str], feature: Feature, path: Path, text: str) -> Callable:
    path.write_bytes(text.encode())
    return partial(run, *command, feature.request(text).get("name", f"--file={path}"))


@contextmanager
def _prepare_http(benchmark: Benchmark, feature: Feature) -> Iterator[Prepare]:
    headers = {"Content-Type": "application/json", "Accept": "application/json", **feature.headers}

    def send_request(method: str, path: str, body: bytes | None) -> None:
        connection.request(method, path, body, headers)
        response = connection.getresponse()
        content = response.read()
        if response.status != 200:
            raise click.ClickException(f"{path} answered {response.status}: {content[:200]!r}")

    def prepare(text: str) -> Callable[[], None]:
        request = feature.request(text)
        if "name" in request:
            return partial(send_request, "GET", f"{feature.route}?{urlencode(request)}", None)
        is_form = "form" in headers["Content-Type"]
        body = urlencode(request).encode() if is_form else msgspec.json.encode(request)
        return partial(send_request, "POST", feature.route, body)

    with (
        running_server(benchmark.corpus, *benchmark.flags(feature)) as server,
        closing(connect(server)) as connection,
    ):
        yield prepare


def _measure_milliseconds(
    way_in: Callable[[Benchmark, Feature], AbstractContextManager[Prepare]],
    benchmark: Benchmark,
    name: str,
    clock: Clock,
) -> list[float]:
    """Warm one process up, then return its mean time on each size of text."""
    feature, unseen = FEATURES[name], iter(benchmark.texts.warm_up)
    starts_each_time = way_in is _prepare_command_line and "--jsonl" not in feature.command
    counts = (1, 1, 1) if starts_each_time else (_WARM_UP, _TWEETS, _ARTICLES)
    warm_up, tweets, articles = (list(islice(unseen, count)) for count in counts)
    batches = [warm_up, list(map(make_short_text, tweets)), articles, [benchmark.texts.long]]
    means = []
    with way_in(benchmark, feature) as prepare:
        for batch in batches[: 1 + len(feature.sizes)]:
            works = list(map(prepare, batch))
            taken = measure_seconds(clock, lambda works=works: [work() and None for work in works])
            means.append(1000 * taken / len(batch))
    return means[1:]


def _format_row(benchmark: Benchmark, name: str, config: BenchmarkConfig) -> list[str]:
    feature = FEATURES[name]
    ways = [
        feature.call
        and run_in_new_process(
            _measure_milliseconds, _prepare_library, benchmark, name, config.own_clock
        ),
        feature.command
        and _measure_milliseconds(_prepare_command_line, benchmark, name, config.clock),
        _measure_milliseconds(_prepare_http, benchmark, name, config.clock),
    ]
    cells = [" / ".join(f"{ms:,.{2 if ms < 100 else 0}f}" for ms in way or ()) for way in ways]
    return [name, *cells]


def _build_benchmark(corpus: Path, texts: Texts, work: Path) -> Benchmark:
    """Half of the user's entities are names in the texts, and half are not."""
    files = {"entities": work / "own.csv", "ontology": work / "custom.toml", "text": work / "text"}
    names = sorted(set(_NAME.findall(" ".join([*texts.warm_up, *texts.timed]))))
    chosen = [name for name in names if len(name) < 50][:: 2 * len(names) // _OWN_ENTITIES + 1]
    rows = "".join(f"{name}\n{name} Holdings 7\n" for name in chosen)
    files["entities"].write_text(f"name\n{rows}", "utf-8")
    files["ontology"].write_text(_ONTOLOGY, "utf-8")
    return Benchmark(corpus, texts, files)


def _build_results(corpus: Path, texts: Texts, config: BenchmarkConfig) -> Results:
    benchmark = _build_benchmark(corpus, texts, config.work)
    rows = [_format_row(benchmark, name, config) for name in FEATURES]
    return Results(
        f"Milliseconds for a {' / '.join(SIZES)}: means over texts that the process has not seen, "
        f"after {_WARM_UP} articles. The command line is one `--jsonl` process, but for lookup and "
        "XML, which include its start-up.\n\n"
        + markdown(["Feature", "Library", "Command line", "HTTP"], rows)
    )


def measure_reference(config: BenchmarkConfig) -> Results:
    return _build_results(config.corpus, config.texts, config)


def measure_full_size(config: BenchmarkConfig) -> Results:
    if config.full_size is None:
        return Results("Not measured: give --full-size.\n")
    return _build_results(config.full_size, config.texts, config)


def measure_unspaced(config: BenchmarkConfig) -> Results:
    if config.unspaced_dump is None:
        return Results("Not measured: give --unspaced-dump.\n")
    found = _build_results(*prepare_corpus_and_texts(config.unspaced_dump, config.work), config)
    source = config.unspaced_dump.name
    return Results(f"The corpus and the texts both come from {source}. {found.text}")
