"""Flags that several commands share, and opening a detector from them."""

import functools
import math
import os
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import Any, get_args

import click

from wped.detector.gazetteer.arguments import DEFAULT_LIST, parse_watch_lists, split_list_argument
from wped.detector.records import MAX_ALTERNATIVES, DetectOptions, Strategy
from wped.errors import InputError
from wped.formats.decoding import decode_text, resolve_label
lazy from wped.api import SAMPLE_NOTICE, Detector
lazy from wped.defaults import find_corpus

SAMPLE_NAME = "samplewiki"

Callback = Callable[..., Any]


class _ListArgument(click.types.StringParamType):
    def split_envvar_value(self, rv: str) -> Sequence[str]:
        """Split at commas, unless the whole value is an existing path."""
        return [rv] if os.path.exists(rv) else rv.split(",")  # noqa: PTH110


def decode_argument(argument: str) -> str:
    """A click `type` for text, whose bytes the locale may have failed to read."""
    if any("\udc80" <= character <= "\udcff" for character in argument):
        return decode_text(os.fsencode(argument), "The text on the command line")
    return argument


def _check_encoding(label: str) -> str:
    try:
        resolve_label(label)
    except InputError as error:
        raise click.BadParameter(str(error)) from error
    return label


def _refuse_nan(context: click.Context, flag: click.Parameter, value: float | None) -> float | None:
    if value is not None and math.isnan(value):
        raise click.BadParameter("nan is not a number from 0 to 1.")
    return value


def print_sample_notice(corpus_name: str) -> None:
    """Give the next step, on standard error, to a user who has only the sample corpus."""
    if corpus_name == SAMPLE_NAME:
        click.echo(SAMPLE_NOTICE, err=True)


@dataclass(frozen=True)
class DetectorSettings:
    """What to open a detector with.

    With `selects_lists`, requests choose among several watch lists. Otherwise all of them apply.
    """

    corpus: str | Path | None = None
    entities: Sequence[str] = ()
    ner: str | None = None
    ontology: str | None = None
    encoding: str | None = None
    selects_lists: bool = False
    model: str | None = None

    def open(self, *, notice: bool = True) -> Detector:
        """Open the detector, saying on standard error if its corpus is only the sample."""
        names, lists = self.get_request_fields(), parse_watch_lists(self.entities)
        if lists and (len(lists) == 1 or not self.selects_lists):
            paths = [split_list_argument(argument)[1] for argument in self.entities]
            lists = (lists if self.selects_lists else {}) | {DEFAULT_LIST: paths}
        ontology_file = None if self.ontology == "default" else self.ontology
        detector = Detector(
            find_corpus(self.corpus),
            ontologies={names["ontology"]: ontology_file} if ontology_file else None,
            recognisers={names["ner"]: self.ner} if self.ner else None,
            entities=lists,
            entities_encoding=self.encoding,
            model=self.model,
        )
        if notice:
            print_sample_notice(detector.info.name)
        return detector

    def get_request_fields(self) -> dict[str, str]:
        """The request fields that select the recogniser and the ontology configured here."""
        names = {}
        if self.ner:
            names["ner"] = self.ner.partition(":")[0]
        if self.ontology:
            names["ontology"] = Path(self.ontology).stem
        return names


corpus_option = click.option(
    "--corpus",
    metavar="DIR",
    help="The corpus. Default: $WPED_CORPUS, else the last one built, else the bundled sample.",
)
entities_option = click.option(
    "--entities",
    type=_ListArgument(),
    multiple=True,
    metavar="[NAME=]FILE",
    envvar="WPED_ENTITIES",
    show_envvar=True,
    help="A watch list: your own entities, aliases and blocked names. May be repeated.",
)
model_option = click.option(
    "--model",
    metavar="FILE",
    envvar="WPED_MODEL",
    show_envvar=True,
    help="A model from `wped train`, which adapts the context strategy to your labels.",
)
ner_option = click.option(
    "--ner",
    metavar="SPEC",
    help="Merge with a recogniser: spacy:MODEL, transformers:MODEL, huggingface:URL or calais.",
)
ontology_option = click.option(
    "--ontology", metavar="FILE", help="Type the entities by these rules, not the shipped ones."
)
strategy_option = click.option(
    "--strategy",
    type=click.Choice(get_args(Strategy), case_sensitive=False),
    help=f"How a name's page is chosen. Default: {DetectOptions().strategy}.",
)
min_score_option = click.option(
    "--min-score",
    type=click.FloatRange(0, 1),
    callback=_refuse_nan,
    metavar="SCORE",
    help="Drop the mentions that score below this.",
)
types_option = click.option(
    "--types",
    "--type",
    multiple=True,
    metavar="TYPE,...",
    help="Keep only entities that have one of these types.",
)
candidates_option = click.option(
    "--candidates",
    type=click.IntRange(0, MAX_ALTERNATIVES),
    metavar="N",
    help="Also return this many alternatives per mention.",
)
ignore_case_option = click.option(
    "--ignore-case/--no-ignore-case",
    default=None,
    help="Find names in any letter case. Default: only in a text with no capitals.",
)
format_option = click.option(
    "--format",
    "output_format",
    type=click.Choice(["json", "xml", "text"], case_sensitive=False),
    help="Default: text on a terminal, else json.",
)
encoding_option = click.option(
    "--encoding",
    type=_check_encoding,
    metavar="LABEL",
    help="The encoding of the input and --entities, such as windows-1250. Default: detected.",
)
jsonl_option = click.option(
    "--jsonl", is_flag=True, help="Read one JSON request a line and write one reply a line."
)


def detector_options(callback: Callback) -> Callback:
    """Add --corpus, --entities, --model, --ner and --ontology, passed on as `settings`."""

    @corpus_option
    @entities_option
    @model_option
    @ner_option
    @ontology_option
    @functools.wraps(callback)
    def call_with_settings(**flags: Any) -> Any:
        names = "corpus", "entities", "model", "ner", "ontology"
        values = {name: flags.pop(name) for name in names}
        values |= {"encoding": flags.get("encoding"), "selects_lists": flags.get("jsonl", False)}
        return callback(settings=DetectorSettings(**values), **flags)

    return call_with_settings


def request_options(callback: Callback) -> Callback:
    """Add `detector_options`, --strategy, --min-score, --types, --candidates and --ignore-case.

    The command gets `settings`, and `options`: the `DetectOptions` fields that were given.
    """

    @detector_options
    @strategy_option
    @min_score_option
    @types_option
    @candidates_option
    @ignore_case_option
    @functools.wraps(callback)
    def call_with_options(settings: DetectorSettings, types: tuple[str, ...], **flags: Any) -> Any:
        names = ("strategy", "min_score", "candidates", "ignore_case")
        values = {name: flags.pop(name) for name in names}
        values["types"] = [t.strip() for t in ",".join(types).split(",") if t.strip()] or None
        options = {name: value for name, value in values.items() if value is not None}
        return callback(settings=settings, options=options | settings.get_request_fields(), **flags)

    return call_with_options
