"""A corpus directory: read-only builds, and a small file that names the current one."""

import os
import re
import shutil
import sys
from pathlib import Path

from wped.corpus.database import Database
from wped.corpus.index import Index
from wped.corpus.manifest import (
    MANIFEST_FILE,
    Manifest,
    read_manifest,
    verify_files,
    write_manifest,
)
from wped.errors import BuildError, CorpusError
from wped.formats.writing import write_atomically

POINTER_FILE = "current-build"
WORK_DIRECTORY = ".wped-work"
LOCK_FILE = ".wped-lock"
_BUILD_NAME = re.compile(r"build-[0-9a-f]{16}")
# Left by an unfinished build, or present in a new volume or an otherwise empty directory.
_IGNORED_NAMES = {WORK_DIRECTORY, LOCK_FILE, "lost+found", ".DS_Store", ".gitkeep"}


def get_current_build(directory: str | Path) -> str:
    """Return the name of the subdirectory that holds the corpus's current build."""
    pointer = Path(directory, POINTER_FILE)
    try:
        name = pointer.read_text("ascii", "replace").strip()
    except OSError as error:
        raise CorpusError(
            f"{directory} is not a corpus ({POINTER_FILE}: {error.strerror}). "
            "Check the path, or make one with `wped build`."
        ) from error
    if not _BUILD_NAME.fullmatch(name):
        raise CorpusError(f"{pointer} is damaged. Rebuild the corpus with `wped build`.")
    return name


def set_current_build(directory: str | Path, name: str) -> None:
    write_atomically(Path(directory, POINTER_FILE), f"{name}\n".encode())


def find_current_build(directory: Path) -> str | None:
    try:
        return get_current_build(directory)
    except CorpusError:
        return None


def find_build(directory: str | Path) -> Path:
    """Return a corpus's current build, or `directory` itself if it is one build of a corpus."""
    path = Path(directory).expanduser().absolute()
    return path if _is_build(path) else path / get_current_build(path)


def _is_build(path: Path) -> bool:
    return bool(_BUILD_NAME.fullmatch(path.name)) and (path / MANIFEST_FILE).exists()


class Corpus:
    """An open corpus. It stays usable when the directory is rebuilt.

    `build` names a subdirectory to open instead of the current one.
    """

    def __init__(self, directory: str | Path, build: str | None = None) -> None:
        self.directory = Path(directory).absolute()
        _check_path_encoding(self.directory)
        self.build = self.directory / (build or get_current_build(directory))
        self.manifest = read_manifest(self.build)
        self.index = Index(self.build, self.manifest)
        self.database = Database(self.build, self.manifest.name)

    def verify(self) -> None:
        """Raise CorpusError if any byte differs from what the build wrote."""
        verify_files(self.build)


def _check_path_encoding(directory: Path) -> None:
    """marisa-trie opens only a path that is text in the system's encoding."""
    try:
        str(directory).encode(sys.getfilesystemencoding())
    except UnicodeEncodeError as error:
        raise CorpusError(
            f"The path {str(directory)!a} is not {error.encoding} text. "
            "Rename the directory, or use a locale in which its name is."
        ) from error


def check_destination(directory: Path) -> None:
    """Refuse a path that contains anything but a corpus, or what an unfinished build left."""
    _check_path_encoding(directory.absolute())
    if not directory.exists():
        return
    if directory.is_dir():
        paths = [path for path in directory.iterdir() if path.name not in _IGNORED_NAMES]
        # Either suffices, so that a corpus with a damaged pointer or build can be rebuilt.
        if not paths or find_current_build(directory) or any(map(_is_build, paths)):
            return
    raise BuildError(f"{directory} exists and is not a corpus. Choose a new or empty directory.")


def finalize_build(staging_directory: Path, manifest: Manifest) -> Manifest:
    """Write the manifest of a finished build, and make its files durable and read-only."""
    manifest = write_manifest(staging_directory, manifest)
    for path in staging_directory.iterdir():
        with path.open("rb+") as file:
            os.fsync(file.fileno())
        path.chmod(0o444)
    return manifest


def publish_build(staging_directory: Path, manifest: Manifest, directory: Path) -> None:
    """Make a finalized build current. The previous one is kept for readers still opening it."""
    name = f"build-{manifest.build_id}"
    directory.mkdir(parents=True, exist_ok=True)
    staging_directory.rename(directory / name)
    set_current_build(directory, name)
    for path in directory.iterdir():
        if _BUILD_NAME.fullmatch(path.name) and path.name not in (name, manifest.replaces):
            shutil.rmtree(path, ignore_errors=True)
