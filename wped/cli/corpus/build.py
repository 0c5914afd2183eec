"""`wped build`."""

import os
import shlex
import time
from collections.abc import Callable
from pathlib import Path
from typing import Any

import click

from wped.builder.build import DEFAULT_MEMORY_MB, build
from wped.cli.support.lines import write_text
lazy from wped.corpus.manifest import SKIPPED_PAGES_FILE, Manifest
lazy from wped.corpus.store import find_build
lazy from wped.paths import get_default_corpus_directory

_LISTED_SKIPPED_PAGES = 10


def add_build_options[Command: Callable[..., None]](command: Command) -> Command:
    """Add the options that `build` and `rebuild` share, named as the parameters of `build`."""
    options = [
        click.option("--workers", type=click.IntRange(1), help="Processes. Default: one per core."),
        click.option(
            "--memory",
            "memory_mb",
            default=DEFAULT_MEMORY_MB,
            show_default=True,
            metavar="MB",
            help="Memory for all but compiling the trie; the rest goes to disk.",
        ),
        click.option(
            "--types-from", metavar="CORPUS", help="Take types from this corpus, by Wikidata id."
        ),
        click.option("--mirror", metavar="URL", help="Download a named wiki from this host."),
        click.option(
            "--force",
            is_flag=True,
            help="Replace a corpus even with another wiki, or far fewer articles or Wikidata ids.",
        ),
        click.option(
            "--space-check/--no-space-check",
            "check_space",
            default=True,
            help="Refuse a download if the estimated scratch space is not free. Default: on.",
        ),
    ]
    for option in reversed(options):
        command = option(command)
    return command


@click.command("build")
@click.argument("sources", nargs=-1, required=True, metavar="SOURCE...")
@click.option("--out", metavar="DIR", help="The corpus directory. Default: in the data directory.")
@click.option("--partial", is_flag=True, help="Keep link targets whose pages are missing.")
@add_build_options
@click.option("--quiet", is_flag=True, help="Show no progress.")
def command(sources: tuple[str, ...], out: str | None, quiet: bool, **options: Any) -> None:
    """Build a corpus from Wikipedia dumps.

    SOURCE is a dump file, a SQL table dump, a URL or a wiki's name, such as simplewiki.
    """
    start_time = time.monotonic()
    manifest = build(sources, out, progress=not quiet, **options)
    directory = out or get_default_corpus_directory(manifest.name)
    write_text(f"Built {manifest.name} in {time.monotonic() - start_time:.1f} s: {directory}")
    for line in _format_summary(manifest, find_build(directory)):
        write_text(f"  {line}")
    is_default = not out and not os.environ.get("WPED_CORPUS")
    option = "" if is_default else f"--corpus {shlex.quote(str(directory))} "
    write_text(f'Next: wped detect {option}"Your text"')


def _format_summary(manifest: Manifest, build: Path) -> list[str]:
    counts = manifest.counts
    lines = [
        f"{counts.articles:,} articles, {counts.names:,} names, {counts.links:,} links",
        f"{counts.redirects:,} redirects ({counts.broken_redirects:,} lead nowhere), "
        f"{counts.disambiguation_pages:,} disambiguation pages, {counts.lists:,} lists",
    ]
    if manifest.partial:
        lines.append(f"{counts.missing_pages:,} link targets kept without a page")
    if manifest.has_ontology:
        predicted = f" ({counts.predicted_types:,} predicted)" if counts.predicted_types else ""
        lines.append(f"{counts.typed:,} entities have a type{predicted}")
    else:
        lines.append(
            f"No types: WPED ships no ontology for language {manifest.language!r}. "
            "Build with --types-from CORPUS, or detect with your own --ontology."
        )
    if linking := manifest.accuracy.disambiguation:
        lines.append(
            f"Disambiguation accuracy on {linking.links:,} held-out links: {linking.accuracy:.1%} "
            f"({linking.prior_accuracy:.1%} by the most frequent target)"
        )
    if typing := manifest.accuracy.typing:
        line = f"Typing accuracy on {typing.names:,} held-out names: {typing.accuracy:.1%}"
        if typing.unseen_accuracy is not None:
            line += f" ({typing.unseen_accuracy:.1%} on unseen entities)"
        lines.append(line)
    if counts.broken_markup:
        lines.append(f"Pages with unclosed markup: {counts.broken_markup:,}")
    if counts.skipped_pages:
        path = build / SKIPPED_PAGES_FILE
        lines.append(f"Skipped pages: {counts.skipped_pages:,}, listed in {path}")
        for row in path.read_text("utf-8").splitlines()[:_LISTED_SKIPPED_PAGES]:
            page_id, _, reason = row.partition("\t")
            lines.append(f"  page {page_id or 'without an id'}: {reason}")
    if not counts.articles:
        lines.append("The dump has no articles. --partial keeps the pages that it only points to.")
    return lines
