"""Writing an evaluation: tables on a terminal, JSON in a pipe."""

from collections.abc import Callable

import click
from msgspec import Struct

from wped.cli.rendering.terminal import escape_controls
from wped.cli.support.lines import write_reply

format_option = click.option(
    "--format",
    "output_format",
    type=click.Choice(["text", "json"], case_sensitive=False),
    help="Default: text on a terminal, else json.",
)


def write_scores[Result: Struct](
    result: Result, format_text: Callable[[Result], str], output_format: str | None
) -> None:
    write_reply(result, output_format, lambda: [escape_controls(format_text(result))])
