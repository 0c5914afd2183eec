"""`wped rebuild`."""

import os
import sys
from typing import Any

import click

from wped.cli.corpus.build import add_build_options
from wped.cli.support.lines import write_text
lazy from wped.builder.rebuild import rebuild


@click.command("rebuild")
@click.argument("wiki")
@click.argument("directory")
@add_build_options
def command(wiki: str, directory: str, **options: Any) -> None:
    """Rebuild the corpus in DIRECTORY if WIKI has a newer complete dump.

    The changed entities are listed in DIRECTORY/changes. If WPED_DATABASE_URL is set, the tables
    are exported there. With nothing to do, it prints nothing.
    """
    url = os.environ.get("WPED_DATABASE_URL")
    result = rebuild(wiki, directory, database_url=url, progress=sys.stderr.isatty(), **options)
    if built := result.manifest:
        write_text(f"Built {built.name} of {built.date}: {built.counts.articles:,} articles")
    if result.exported_row_count is not None:
        write_text(f"Exported {result.exported_row_count:,} rows")
    if result.changes_path:
        write_text(f"{result.change_count:,} changes: {result.changes_path}")
