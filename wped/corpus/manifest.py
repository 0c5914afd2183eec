"""The manifest of a build: its sources, its counts and the checksums of its files."""

import hashlib
import zlib
from contextlib import suppress
from pathlib import Path

import msgspec
from msgspec import Struct
from msgspec.structs import replace

from wped.errors import CorpusError
from wped.paths import get_data_directory

FORMAT_VERSION = 2
MANIFEST_FILE = "manifest.json"
SKIPPED_PAGES_FILE = "skipped_pages.tsv"
_MANIFEST_SUM_FILE = "manifest.sha256"
_HEAD_BYTES = 65536
_REMEDY = "Copy the corpus again, or rebuild it with `wped build`."


class FileStamp(Struct, frozen=True):
    """`head` is the CRC-32 of the first _HEAD_BYTES, which is checked on every open."""

    size: int
    head: int
    sha256: str


class Counts(Struct, frozen=True, kw_only=True):
    """What a build found."""

    articles: int = 0
    missing_pages: int = 0
    redirects: int = 0
    broken_redirects: int = 0
    disambiguation_pages: int = 0
    lists: int = 0
    names: int = 0
    links: int = 0
    typed: int = 0
    broken_markup: int = 0
    training_mentions: int = 0
    skipped_pages: int = 0
    predicted_types: int = 0  # the part of `typed` that the classifier supplied


class TypingAccuracy(Struct, frozen=True):
    """The share of linked names in held-out articles whose root type was predicted correctly.

    The `unseen` names are those of entities that were also kept out of the fit.
    """

    names: int
    accuracy: float
    unseen_names: int
    unseen_accuracy: float | None


class DisambiguationAccuracy(Struct, frozen=True):
    """The share of ambiguous links in held-out articles whose target was ranked first.

    `prior_accuracy` is that of always choosing the anchor's most frequent target.
    """

    links: int
    accuracy: float
    prior_accuracy: float


class Accuracy(Struct, frozen=True, kw_only=True):
    """Measured by the build. A field is None if the held-out articles had too few links."""

    disambiguation: DisambiguationAccuracy | None = None
    typing: TypingAccuracy | None = None


class Manifest(Struct, frozen=True, kw_only=True):
    """`caseless` says that many of the wiki's titles are in a script without capitals.

    `replaces` names the directory of the build that was current when this one was made.
    `types_from` names the wiki whose corpus supplied the types.
    """

    format_version: int = FORMAT_VERSION
    build_id: str
    name: str
    language: str
    date: str | None
    base_url: str | None
    partial: bool
    caseless: bool
    has_ontology: bool
    sources: tuple[str, ...]
    replaces: str | None = None
    types_from: str | None = None
    counts: Counts = Counts()
    accuracy: Accuracy = Accuracy()
    files: dict[str, FileStamp] = {}


class _Version(Struct):
    format_version: int


def _hash_head(path: Path) -> int:
    with path.open("rb") as file:
        return zlib.crc32(file.read(_HEAD_BYTES))


def _hash_file(path: Path) -> str:
    with path.open("rb") as file:
        return hashlib.file_digest(file, "sha256").hexdigest()


def record_skipped_pages(
    build: Path, manifest: Manifest, pages: list[tuple[int | None, str]]
) -> Manifest:
    """Write the id and reason of each skipped page, and return `manifest` with their count."""
    if pages:
        lines = (f"{page_id or ''}\t{reason}\n" for page_id, reason in pages)
        (build / SKIPPED_PAGES_FILE).write_text("".join(lines), "utf-8")
    return replace(manifest, counts=replace(manifest.counts, skipped_pages=len(pages)))


def write_manifest(build: Path, manifest: Manifest) -> Manifest:
    """Write the manifest with the checksums of every file now in `build`, and return it."""
    files = {
        path.name: FileStamp(path.stat().st_size, _hash_head(path), _hash_file(path))
        for path in sorted(build.iterdir())
    }
    manifest = replace(manifest, files=files)
    (build / MANIFEST_FILE).write_bytes(msgspec.json.format(msgspec.json.encode(manifest)))
    (build / _MANIFEST_SUM_FILE).write_bytes(_hash_file(build / MANIFEST_FILE).encode())
    return manifest


def read_manifest(build: Path) -> Manifest:
    """Return a build's manifest, having checked that each file is there and belongs to it."""
    path = build / MANIFEST_FILE
    try:
        data = path.read_bytes()
        version = msgspec.json.decode(data, type=_Version).format_version
        if not 1 <= version <= FORMAT_VERSION:
            raise CorpusError(
                f"{build.parent} has corpus format {version}, but this WPED reads formats 1 to "
                f"{FORMAT_VERSION}. Upgrade WPED, or rebuild the corpus with `wped build`."
            )
        manifest = msgspec.json.decode(data, type=Manifest)
        for name, expected in manifest.files.items():
            path = build / name
            if (path.stat().st_size, _hash_head(path)) != (expected.size, expected.head):
                raise CorpusError(f"{path} is truncated, damaged or from another build. {_REMEDY}")
    except OSError as error:
        raise CorpusError(f"Cannot read {path}: {error.strerror}. {_REMEDY}") from error
    except ValueError as error:
        raise CorpusError(f"{path} is damaged: {error}. {_REMEDY}") from error
    return manifest


def verify_files(build: Path) -> None:
    """Read every file of a build, and raise CorpusError if any differs from its checksum."""
    expected = {name: stamp.sha256 for name, stamp in read_manifest(build).files.items()}
    try:
        marker, fingerprint = _get_verification_marker(build)
        with suppress(OSError):
            marker.unlink()
        expected[MANIFEST_FILE] = (build / _MANIFEST_SUM_FILE).read_text("ascii", "replace")
        damaged = [name for name in expected if _hash_file(build / name) != expected[name]]
    except OSError as error:
        raise CorpusError(
            f"Cannot read {error.filename or build}: {error.strerror}. {_REMEDY}"
        ) from error
    if damaged:
        raise CorpusError(f"Damaged files in {build}: {', '.join(damaged)}. {_REMEDY}")
    # Without a writable data directory, the build is only verified again.
    with suppress(OSError):
        marker.parent.mkdir(parents=True, exist_ok=True)
        marker.write_bytes(fingerprint)


def is_verified(build: Path) -> bool:
    """Return True if `verify_files` has passed on `build` and no file has been modified since."""
    with suppress(OSError):
        marker, fingerprint = _get_verification_marker(build)
        return marker.read_bytes() == fingerprint
    return False


def _get_verification_marker(build: Path) -> tuple[Path, bytes]:
    """Return the file that records a successful verification, and its content if it is current."""
    stats = {path.name: path.stat() for path in sorted(build.iterdir())}
    fingerprint = [(k, s.st_ino, s.st_size, s.st_mtime_ns, s.st_ctime_ns) for k, s in stats.items()]
    key = hashlib.sha256(bytes(build.resolve())).hexdigest()[:32]
    return get_data_directory() / "verified" / key, ascii(fingerprint).encode()
