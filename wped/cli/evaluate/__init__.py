"""`wped evaluate`: scoring against labelled text."""

from dataclasses import replace
from typing import Any

import click

from wped.cli.evaluate import agreement, leads
from wped.cli.rendering.scores import format_option, write_scores
from wped.cli.support import options
lazy from wped.detector.recognisers import load_recogniser
lazy from wped.evaluation.evaluate import evaluate
lazy from wped.evaluation.gold import Measure, read_gold
lazy from wped.evaluation.report import format_evaluation

_LINKS_HELP = """Score spans and pages against GOLD, a JSON Lines or CoNLL file.

With --ner, WPED alone is compared with WPED and the recogniser together.
"""
_NAMES_HELP = """Score people, places and organisations against GOLD, a JSON Lines or CoNLL file.

With --ner, the recogniser alone, WPED alone and both together are compared.
"""


def _create_command(measure: Measure, help_text: str) -> click.Command:
    @click.command(measure, help=help_text)
    @click.argument("gold")
    @click.option("--given", is_flag=True, help="Link the gold spans, and detect nothing else.")
    @click.option("--errors", is_flag=True, help="List every error, by kind.")
    @click.option(
        "--beta",
        type=click.FloatRange(0, 100, min_open=True),
        help="The weight of recall against precision in F-beta. Default: 0.5.",
    )
    @options.encoding_option
    @format_option
    @options.detector_options
    @options.strategy_option
    @options.min_score_option
    def score_gold(
        gold: str,
        errors: bool,
        encoding: str | None,
        output_format: str | None,
        settings: options.DetectorSettings,
        **flags: Any,
    ) -> None:
        documents = read_gold(gold, measure, encoding)
        recogniser = load_recogniser(settings.ner) if settings.ner else None
        settings = replace(settings, ner=None)
        fields = {name: value for name, value in flags.items() if value is not None}
        fields |= settings.get_request_fields()
        evaluation = evaluate(settings.open(), documents, measure, recogniser=recogniser, **fields)
        if not errors:
            evaluation.errors = []
        write_scores(evaluation, format_evaluation, output_format)

    return score_gold


command = click.Group(
    help="Score results against labelled text.",
    commands={
        "links": _create_command("links", _LINKS_HELP),
        "names": _create_command("names", _NAMES_HELP),
        "leads": leads.command,
        "agreement": agreement.command,
    },
)
