"""Deciding whether a build may replace a corpus or an export without --force."""

from pathlib import Path
from typing import NamedTuple

from wped.corpus.database import Database
from wped.corpus.manifest import read_manifest
from wped.corpus.store import find_build
from wped.errors import BuildError, CorpusError

# A replacement must keep this share of the articles and of the Wikidata ids.
_MIN_KEPT_SHARE = 0.5
# Below this size, a wiki can really lose most of its articles between two dumps.
_MIN_PROTECTED_ARTICLES = 1000


class Contents(NamedTuple):
    """A summary of a build or an export. A count is None while it is not yet known."""

    wiki: str
    article_count: int | None = None
    wikidata_id_count: int | None = None


def read_contents(build: Path) -> Contents:
    wiki = read_manifest(build).name
    return Contents(wiki, *Database(build, wiki).count_pages())


def describe_loss(old: Contents, new: Contents) -> str | None:
    """Return what replacing `old` with `new` would lose, as a predicate for `old`, or None."""
    if old.wiki != new.wiki:
        return f"holds {old.wiki}, not {new.wiki}"
    if _is_mostly_lost(old.article_count, new.article_count, _MIN_PROTECTED_ARTICLES):
        return f"has {old.article_count:,} articles, but its replacement has {new.article_count:,}"
    if _is_mostly_lost(old.wikidata_id_count, new.wikidata_id_count, 1):
        return (
            f"has {old.wikidata_id_count:,} Wikidata ids, but its replacement has "
            f"{new.wikidata_id_count:,}, so entity ids would change (is page_props missing?)"
        )
    return None


def _is_mostly_lost(old_count: int | None, new_count: int | None, minimum: int) -> bool:
    if old_count is None or new_count is None:
        return False
    return old_count >= minimum and new_count < old_count * _MIN_KEPT_SHARE


def check_replacement(directory: Path, new: Contents) -> None:
    """Raise BuildError if `new` would lose the corpus in `directory`. A damaged one may go."""
    try:
        old = read_contents(find_build(directory))
    except CorpusError:
        return
    if loss := describe_loss(old, new):
        raise BuildError(
            f"{directory} {loss}. Choose another directory, or pass --force to replace it."
        )
