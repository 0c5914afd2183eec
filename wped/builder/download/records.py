"""The records of a download. Dates are written YYYYMMDD."""

from dataclasses import dataclass
from pathlib import Path
from typing import NamedTuple

DEFAULT_MIRROR = "https://dumps.wikimedia.org"


@dataclass(frozen=True, slots=True)
class WikiName:
    """With no `date`, the newest complete dump."""

    wiki: str
    date: str | None
    mirror: str


class Checksum(NamedTuple):
    algorithm: str
    digest: str


@dataclass(frozen=True, slots=True)
class RemoteFile:
    """`version` is the server's ETag or Last-Modified header."""

    url: str
    name: str
    size: int | None = None
    checksum: Checksum | None = None
    version: str | None = None

    @property
    def is_siteinfo(self) -> bool:
        return self.name.endswith("siteinfo-namespaces.json.gz")

    @property
    def is_page_props(self) -> bool:
        return self.name.endswith("page_props.sql.gz")


@dataclass(frozen=True, slots=True)
class Download:
    """Files cached in one directory. A later `version` of a `series` evicts the unpinned ones."""

    series: str
    version: str
    files: list[RemoteFile]
    is_pinned: bool = False

    @property
    def name(self) -> str:
        return f"{self.series}-{self.version}"


@dataclass(frozen=True, slots=True)
class DownloadPlan:
    """What is known of a build's sources before any transfer. `wiki` is set if one was named."""

    source_sizes: dict[Path, int]
    remaining_bytes: int = 0
    wiki: str | None = None
    lacks_page_props: bool = False
