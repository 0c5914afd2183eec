"""Finding the corpus to use when none is named."""

import hashlib
import os
from pathlib import Path

lazy from filelock import FileLock

from wped import __version__
from wped.corpus.manifest import FORMAT_VERSION, read_manifest
from wped.errors import BuildError, CorpusError
from wped.paths import get_data_directory, get_default_pointer_path
lazy from wped.builder.build import build
lazy from wped.corpus.store import find_build

SAMPLE_DUMP = Path(__file__).parent / "sample" / "samplewiki.xml"
# The sample is too small to fit its own, so it is rebuilt when these change.
_WEIGHTS = Path(__file__).parent / "training" / "shipped_weights.json"


def find_configured_corpus(corpus: str | Path | None = None) -> Path | None:
    """Return `corpus`, else $WPED_CORPUS, else the last one built without --out, else None."""
    if named := corpus or os.environ.get("WPED_CORPUS"):
        return Path(named).expanduser()
    pointer = get_default_pointer_path()
    return pointer.parent / pointer.read_text("utf-8").strip() if pointer.exists() else None


def find_corpus(corpus: str | Path | None = None) -> Path:
    """Return the configured corpus, falling back to the sample."""
    return find_configured_corpus(corpus) or get_sample_corpus()


def get_sample_corpus() -> Path:
    """Return the corpus of the bundled sample wiki, building it on first use."""
    digest = hashlib.sha256(SAMPLE_DUMP.read_bytes() + _WEIGHTS.read_bytes()).hexdigest()[:8]
    directory = get_data_directory() / f"sample-{__version__}-{FORMAT_VERSION}-{digest}"
    if not _is_complete(directory):
        _build_sample(directory)
    return directory


def _is_complete(corpus: Path) -> bool:
    try:
        read_manifest(find_build(corpus))
    except CorpusError, OSError:
        return False
    return True


def _build_sample(directory: Path) -> None:
    try:
        directory.parent.mkdir(parents=True, exist_ok=True)
        with FileLock(directory.parent / "sample.lock"):
            if not _is_complete(directory):
                build([SAMPLE_DUMP], directory, workers=1)
    except OSError as error:
        raise BuildError(
            f"Cannot build the sample corpus in {directory.parent}: {error.strerror}. "
            "Set WPED_HOME to a writable directory."
        ) from error
