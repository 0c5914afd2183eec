"""`wped leads`: learning a lexicon of lead words."""

from pathlib import Path

import click

from wped.cli.rendering.terminal import format_one_line
from wped.cli.support.options import encoding_option
from wped.errors import InputError
lazy from wped.novelty.leads import learn_lexicon, read_news, save_lexicon

language_option = click.option(
    "--language", default="en", show_default=True, help="The stories' language code, for lemmas."
)


@click.command()
@click.argument("news", nargs=-1, required=True)
@click.option(
    "--out",
    required=True,
    metavar="LEXICON",
    type=click.Path(dir_okay=False, path_type=Path),
    help="The file to write, one word a line.",
)
@language_option
@encoding_option
def command(news: tuple[str, ...], out: Path, language: str, encoding: str | None) -> None:
    """Learn which words favour lead paragraphs.

    NEWS is JSON Lines, gzipped or not, with a story's `text` on each line. Give the lexicon to
    `wped novelty --lexicon`.
    """
    if not out.parent.is_dir():
        raise InputError(f"There is no directory {out.parent}. Create it, or change --out.")
    if out.resolve() in (Path(path).resolve() for path in news):
        raise InputError(f"{out} holds the stories. Give --out another file.")
    words = learn_lexicon((text for path in news for text in read_news(path, encoding)), language)
    save_lexicon(words, out)
    summary = (
        f"Wrote {len(words):,} lead words to {out}. The most significant: {', '.join(words[:5])}."
    )
    click.echo(format_one_line(summary), err=True)
