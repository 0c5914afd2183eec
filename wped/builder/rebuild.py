"""Keeping a corpus up to date with its wiki's dumps, for a scheduler such as cron."""

import hashlib
from contextlib import suppress
from dataclasses import dataclass, replace
from pathlib import Path
from typing import Any

import msgspec
from filelock import FileLock, Timeout

from wped.builder.build import build
from wped.builder.download import has_newer_dump, parse_wiki_name
from wped.corpus.manifest import Manifest
from wped.corpus.replacement import Contents, check_replacement
from wped.corpus.store import Corpus
from wped.errors import BuildError, CorpusError, WpedError
from wped.formats.writing import replace_atomically, write_atomically
from wped.paths import get_data_directory
lazy from wped.corpus.diff import diff
lazy from wped.corpus.export import export


@dataclass(frozen=True, slots=True)
class RebuildResult:
    """What one run did. The fields of a step that was not needed are None."""

    manifest: Manifest | None = None
    exported_row_count: int | None = None
    changes_path: Path | None = None
    change_count: int | None = None


def rebuild(
    wiki: str,
    directory: str | Path,
    *,
    mirror: str | None = None,
    database_url: str | None = None,
    force: bool = False,
    **build_options: Any,
) -> RebuildResult:
    """Rebuild the corpus in `directory` if `wiki` has a newer complete dump.

    A new build is verified, exported to `database_url` if given, and compared with the previous
    one in `directory`/changes. A run repeats the steps that an earlier run left unfinished.
    `force` and `build_options` are those of `build`.
    """
    if directory == "":
        raise BuildError("The corpus directory's name is empty. Name one.")
    directory = Path(directory).expanduser().resolve()
    name = parse_wiki_name(wiki, mirror)
    key = hashlib.sha256(bytes(directory)).hexdigest()[:12]
    try:
        with FileLock(get_data_directory() / f"rebuild-{key}.lock", blocking=False):
            if not force:
                check_replacement(directory, Contents(name.wiki))
            current, manifest = _open_corpus(directory, name.wiki), None
            if current is None or has_newer_dump(name, current.manifest.date):
                if current:
                    build_options.setdefault("partial", current.manifest.partial)
                    # Publishing deletes the build that unlisted changes would be compared with.
                    if current.manifest.replaces and not _is_finished(current):
                        with suppress(CorpusError):
                            _write_changes(current)
                manifest = build(wiki, directory, mirror=mirror, force=force, **build_options)
            return replace(_finish(Corpus(directory), database_url, force), manifest=manifest)
    except Timeout:
        raise BuildError(f"An earlier rebuild of {directory} is still running.") from None


def _open_corpus(directory: Path, wiki: str) -> Corpus | None:
    """Return None for a corpus that is missing, damaged or of another wiki."""
    with suppress(CorpusError):
        corpus = Corpus(directory)
        return corpus if corpus.manifest.name == wiki else None
    return None


def _get_changes_path(corpus: Corpus) -> Path:
    manifest = corpus.manifest
    return corpus.directory / "changes" / f"{manifest.date}-{manifest.build_id}.jsonl"


def _is_finished(corpus: Corpus) -> bool:
    """The changes file, or its .error file, is written last, so it marks a finished run."""
    path = _get_changes_path(corpus)
    return path.exists() or path.with_suffix(".error").exists()


def _finish(corpus: Corpus, database_url: str | None, force: bool) -> RebuildResult:
    if _is_finished(corpus):
        return RebuildResult()
    corpus.verify()
    row_count = sum(export(corpus, database_url, force=force).values()) if database_url else None
    return RebuildResult(None, row_count, _get_changes_path(corpus), _write_changes(corpus))


def _write_changes(corpus: Corpus) -> int:
    """Write the differences from the previous build as JSON Lines, and return their count."""
    path, previous = _get_changes_path(corpus), corpus.manifest.replaces
    path.parent.mkdir(exist_ok=True)
    count = 0
    try:
        with replace_atomically(path) as temporary_path, temporary_path.open("wb") as file:
            for change in diff(corpus.directory / previous, corpus.build) if previous else ():
                file.write(msgspec.json.encode(change) + b"\n")
                count += 1
    except WpedError as error:
        # The failure is permanent, so it is reported only once.
        write_atomically(path.with_suffix(".error"), f"{error}\n".encode())
        raise CorpusError(f"The corpus is rebuilt, but its changes are unknown. {error}") from error
    return count
