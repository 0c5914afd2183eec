"""`wped suggest`: the entities whose names begin with a prefix."""

import click

from wped.cli.rendering.knowledge import render_suggestions
from wped.cli.support.lines import write_reply
from wped.cli.support.options import DetectorSettings, corpus_option, decode_argument, format_option
from wped.knowledge.records import MAX_LIMIT, SUGGESTION_LIMIT


@click.command()
@click.argument("words", metavar="PREFIX", nargs=-1, required=True, type=decode_argument)
@click.option(
    "--limit",
    type=click.IntRange(1, MAX_LIMIT),
    default=SUGGESTION_LIMIT,
    metavar="N",
    help=f"The most entities to show. Default: {SUGGESTION_LIMIT}.",
)
@format_option
@corpus_option
def command(
    words: tuple[str, ...], limit: int, output_format: str | None, corpus: str | None
) -> None:
    """Complete a prefix, in any letter case, to entities, the most linked first."""
    suggestions = DetectorSettings(corpus).open().suggest(" ".join(words), limit)
    write_reply(suggestions, output_format, lambda: render_suggestions(suggestions))
