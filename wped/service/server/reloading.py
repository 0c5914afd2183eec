"""Verifying and opening corpora, and reloading changed ones without interrupting the service."""

import gc
import hashlib
import logging
import os
import shutil
import subprocess
import sys
import tempfile
import weakref
from contextlib import suppress
from itertools import chain
from pathlib import Path

import msgspec
from msgspec import Struct
lazy from filelock import FileLock

from wped.api import Detector
from wped.corpus.manifest import is_verified, read_manifest
from wped.corpus.store import get_current_build
from wped.detector.gazetteer.arguments import parse_watch_lists
from wped.detector.linking.user_model import UserModel, matches_language, read_model
from wped.detector.recognisers import load_recogniser
from wped.errors import CorpusError, WpedError
from wped.formats.writing import write_atomically
from wped.multilingual import DetectorRouter
from wped.service.routing import Context
from wped.service.settings import Settings, parse_named_values

_MAX_POLLS_BETWEEN_ATTEMPTS = 256

logger = logging.getLogger("wped")


class Sources(Struct, frozen=True):
    """What the detectors are opened from. `fingerprints` changes when one of the files does."""

    builds: list[str]
    entities: dict[str, list[str]]
    ontologies: dict[str, str]
    model: str | None
    fingerprints: list[str]


class Reloader:
    """Opens the detectors of one worker.

    The workers of a server share `run_directory`. It has a snapshot of the last sources that
    opened, so that a worker can start while the originals are invalid.
    """

    def __init__(self, settings: Settings, run_directory: Path) -> None:
        self._settings, self._run_directory = settings, run_directory
        self._snapshot_path = run_directory / "last-good.json"
        specs = parse_named_values(settings.ner, lambda spec: spec.partition(":")[0])
        self._recognisers = {name: load_recogniser(spec) for name, spec in specs.items()}
        self._loaded: Sources | None = None
        self._last_scanned: Sources | None = None
        self._unchanged_poll_count = 0
        self._last_error: str | None = None
        self._retired: list[weakref.ref[Detector]] = []

    def load_initial(self) -> DetectorRouter:
        if self._snapshot_path.exists():
            sources, copy = msgspec.json.decode(
                self._snapshot_path.read_bytes(), type=list[Sources]
            )
            try:
                router, self._loaded = self._open(copy), sources
                return router
            except WpedError as error:
                logger.warning("Cannot reopen the last good corpus: %s", error)
        return self._load(self._scan_sources())

    def poll(self, context: Context) -> None:
        """Replace `context.router` if its sources have changed and are valid."""
        try:
            sources = self._scan_sources()
            is_unchanged, self._last_scanned = sources == self._last_scanned, sources
            self._unchanged_poll_count = self._unchanged_poll_count + 1 if is_unchanged else 0
            if sources != self._loaded and self._is_attempt_due():
                retired = list(map(weakref.ref, context.router.detectors.values()))
                context.router = self._load(sources)
                self._retired += retired
                context.metrics.count_event("loaded")
                names = ", ".join(Path(build).name for build in sources.builds)
                logger.info("Worker %d reloaded: %s", os.getpid(), names)
            if sources == self._loaded:
                context.is_stale, self._last_error = False, None
        # Whatever a library raises for an invalid file, the old detectors must stay in service.
        except Exception as error:
            context.is_stale = True
            if str(error) != self._last_error:
                self._last_error = str(error)
                context.metrics.count_event("refused")
                logger.error("Keeping the corpus and files in service: %s", error)
        if self._retired:
            self._retired = [each for each in self._retired if each() is not None]
            gc.collect()  # Reference cycles would keep an old corpus mapped.

    def _is_attempt_due(self) -> bool:
        """Debounce for one poll, then back off exponentially, as a copy may be in progress."""
        count = self._unchanged_poll_count
        return count.bit_count() == 1 or (count > 0 and count % _MAX_POLLS_BETWEEN_ATTEMPTS == 0)

    def _scan_sources(self) -> Sources:
        entities = parse_watch_lists(self._settings.entities)
        ontologies = parse_named_values(self._settings.ontology, lambda path: Path(path).stem)
        model = self._settings.model
        paths = [Path(p) for p in chain(*entities.values(), ontologies.values(), [model]) if p]
        builds = [str(Path(each, get_current_build(each))) for each in self._settings.corpus]
        return Sources(builds, entities, ontologies, model, list(map(_compute_fingerprint, paths)))

    def _load(self, sources: Sources) -> DetectorRouter:
        router, self._loaded = self._open(sources), sources
        try:
            self._save_snapshot(sources)
        except OSError as error:
            logger.warning("Cannot save a snapshot in %s: %s", self._run_directory, error)
            # An older snapshot would give a new worker outdated files.
            self._snapshot_path.unlink(missing_ok=True)
        return router

    def _open(self, sources: Sources) -> DetectorRouter:
        builds = list(map(Path, sources.builds))
        for build in builds:
            self._verify_build(build)
        models = {}
        if sources.model:
            model = read_model(sources.model)
            matches = (b for b in builds if matches_language(model, read_manifest(b).language))
            # With no match, the first detector raises the error that names both languages.
            models[next(matches, builds[0])] = model
        return DetectorRouter(self._open_detector(b, sources, models.get(b)) for b in builds)

    def _open_detector(self, build: Path, sources: Sources, model: UserModel | None) -> Detector:
        return Detector(
            build.parent,
            build=build.name,
            ontologies=sources.ontologies,
            recognisers=self._recognisers,
            model=model,
            entities=sources.entities,
            entities_encoding=self._settings.encoding,
        )

    def _verify_build(self, build: Path) -> None:
        """Verify the checksums of `build`, unless it is unchanged since it last passed.

        This runs in a subprocess, since a thread would wait for the GIL after each block.
        """
        # `is_verified` stays False if the data directory is read-only.
        marker = self._run_directory / _compute_fingerprint(build)
        with FileLock(self._run_directory / "verify.lock"):
            if is_verified(build) or marker.exists():
                return
            command = [sys.executable, "-P", "-m", "wped", "verify", str(build)]
            run = subprocess.run(command, capture_output=True, encoding="utf-8", errors="replace")
            if run.returncode:
                cause = run.stderr.strip().removeprefix("Error: ")
                raise CorpusError(cause or f"The verification of {build} was interrupted.")
            with suppress(OSError):
                marker.touch()

    def _save_snapshot(self, sources: Sources) -> None:
        def copy_source(path: str) -> str:
            target = Path(tempfile.mkdtemp(dir=self._run_directory), Path(path).name or "rules")
            if not Path(path).is_dir():
                return str(shutil.copyfile(path, target))
            target.mkdir()
            for file in Path(path).glob("*.toml"):
                shutil.copyfile(file, target / file.name)
            return str(target)

        copies = {path: copy_source(path) for path in set(chain(*sources.entities.values()))}
        copy = msgspec.structs.replace(
            sources,
            entities={name: [copies[p] for p in paths] for name, paths in sources.entities.items()},
            model=sources.model and copy_source(sources.model),
            ontologies={name: copy_source(path) for name, path in sources.ontologies.items()},
        )
        # A file that changed during the copy has not been validated.
        if self._scan_sources() == sources:
            write_atomically(self._snapshot_path, msgspec.json.encode([sources, copy]))


def _compute_fingerprint(path: Path) -> str:
    """Return a digest of the metadata of a file or a directory's files, which a write changes."""
    digest = hashlib.sha256()
    with suppress(OSError):
        for file in sorted(path.iterdir()) if path.is_dir() else [path]:
            stat = file.stat()
            fields = (file.name, stat.st_ino, stat.st_size, stat.st_ctime_ns, stat.st_mtime_ns)
            digest.update(ascii(fields).encode())
    return digest.hexdigest()
