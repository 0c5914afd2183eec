"""`wped export`: a corpus's tables in PostgreSQL or MariaDB."""

import click

from wped.cli.support.lines import write_text
from wped.cli.support.options import corpus_option
from wped.errors import CorpusError
lazy from wped.corpus.export import export
lazy from wped.corpus.store import Corpus
lazy from wped.defaults import find_configured_corpus


# Extra arguments are refused here, since click's own message would repeat a password.
@click.command(context_settings={"allow_extra_args": True})
@click.argument("url", metavar="DATABASE_URL", envvar="WPED_DATABASE_URL")
@corpus_option
@click.option(
    "--prefix", default="wped_", show_default=True, help="The start of the tables' names."
)
@click.option(
    "--force",
    is_flag=True,
    help="Replace an export even with another wiki, or far fewer articles or Wikidata ids.",
)
@click.pass_context
def command(context: click.Context, url: str, corpus: str | None, prefix: str, force: bool) -> None:
    """Copy a corpus's tables to PostgreSQL or MariaDB, replacing those of an earlier export.

    DATABASE_URL is postgresql://USER:PASSWORD@HOST/DATABASE, or the same with mariadb://. To keep
    it out of the list of processes, set WPED_DATABASE_URL instead.
    """
    if context.args:
        raise click.UsageError("Give one URL, in quotes. Name the corpus with --corpus.")
    directory = find_configured_corpus(corpus)
    if directory is None:
        raise CorpusError(
            "There is no corpus to export. Make one with `wped build`, or name one with --corpus."
        )
    opened = Corpus(directory)
    counts = export(opened, url, prefix=prefix, force=force, progress=True)
    write_text(f"Exported {opened.manifest.name}, build {opened.manifest.build_id}:")
    for table, rows in counts.items():
        write_text(f"  {table:<{max(map(len, counts))}} {rows:>12,} rows")
