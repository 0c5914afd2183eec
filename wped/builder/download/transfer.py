"""The HTTP client for a dump server: rate-limited, with resumable transfers."""

import hashlib
import os
import threading
from collections.abc import Callable
from dataclasses import replace
from http import HTTPStatus
from pathlib import Path
from urllib.parse import urlsplit

import requests
import urllib3

from wped import __version__
from wped.builder.download.records import RemoteFile
from wped.errors import BuildError
from wped.formats.retries import create_retry_session

# Wikimedia allows three for each IP address. One is left for other clients at the same address.
CONNECTIONS = 2
BACKOFF_SECONDS = 1.0
MAX_LISTING_BYTES = 32 << 20

_TIMEOUT_SECONDS = (15, 120)
_MAX_RETRIES = 8
_MAX_STALLED_ATTEMPTS = 6
_CHUNK_BYTES = 1 << 20
# Object stores answer 403 for a missing key, and web servers for a directory.
_MISSING_STATUSES = (HTTPStatus.NOT_FOUND, HTTPStatus.FORBIDDEN)
_NETWORK_ERRORS = (requests.RequestException, urllib3.exceptions.HTTPError)


def redact_url(url: str) -> str:
    """Return a URL without the parts that can hold a secret."""
    parts = urlsplit(url)
    return f"{parts.scheme}://{parts.netloc.rpartition('@')[2]}{parts.path}"


def get_partial_path(path: Path) -> Path:
    return path.with_name(f"{path.name}.part")


def get_cached_size(path: Path) -> int:
    """Return how much of a file is on disk, finished or not."""
    return next(
        (file.stat().st_size for file in (path, get_partial_path(path)) if file.exists()), 0
    )


class DumpClient:
    """The connections of one build. Closing it stops the transfers of other threads too.

    `has_forbidden_response` says that some listing or status file was answered with 403.
    """

    def __init__(self) -> None:
        self.has_forbidden_response = False
        self._closed = threading.Event()
        self._session = create_retry_session(
            _MAX_RETRIES,
            backoff_factor=BACKOFF_SECONDS,
            pool_size=CONNECTIONS,
            connect=2,
            read=2,
            other=0,
        )
        contact = requests.utils.requote_uri(os.environ.get("WPED_CONTACT", "").strip())
        about = "; ".join(filter(None, ["Wikipedia Entity Detector", contact]))
        self._session.headers["User-Agent"] = (
            f"WPED/{__version__} ({about}) {requests.utils.default_user_agent()}"
        )
        self._session.headers["Accept-Encoding"] = "identity"

    def close(self) -> None:
        self._closed.set()
        self._session.close()

    def read_text(self, url: str) -> str | None:
        """Return a listing or status file, or None if the server does not offer it."""
        try:
            with self._session.get(url, stream=True, timeout=_TIMEOUT_SECONDS) as response:
                if response.status_code in _MISSING_STATUSES:
                    self.has_forbidden_response |= response.status_code == HTTPStatus.FORBIDDEN
                    return None
                _check_status(response, url)
                body = bytearray()
                for chunk in response.iter_content(_CHUNK_BYTES):
                    body += chunk
                    if len(body) > MAX_LISTING_BYTES:
                        raise BuildError(
                            f"{redact_url(url)} is too large for a listing. Check the URL."
                        )
        except _NETWORK_ERRORS as error:
            raise _create_network_error(url, error) from None
        return body.decode(errors="replace")

    def read_tail(self, file: RemoteFile, byte_count: int) -> bytes | None:
        """Return the last bytes of `file`, or None if the server does not serve that range."""
        headers = {"Range": f"bytes={max((file.size or 0) - byte_count, 0)}-"}
        try:
            with self._session.get(
                file.url, headers=headers, stream=True, timeout=_TIMEOUT_SECONDS
            ) as response:
                is_range = file.size and response.status_code == HTTPStatus.PARTIAL_CONTENT
                return response.raw.read(byte_count, decode_content=False) if is_range else None
        except _NETWORK_ERRORS as error:
            raise _create_network_error(file.url, error) from None

    def read_metadata(self, file: RemoteFile) -> RemoteFile | None:
        """Return `file` with the size and version that HEAD gives, or None if it is missing."""
        try:
            response = self._session.head(file.url, allow_redirects=True, timeout=_TIMEOUT_SECONDS)
        except _NETWORK_ERRORS as error:
            raise _create_network_error(file.url, error) from None
        if not response.ok:
            return None if response.status_code in _MISSING_STATUSES else file

        length, tag = response.headers.get("Content-Length", ""), response.headers.get("ETag")
        # If-Range takes no weak tag.
        version = tag if tag and not tag.startswith("W/") else response.headers.get("Last-Modified")
        size = int(length) if length.isdecimal() else 0
        return replace(file, size=file.size or size or None, version=version)

    def fetch(self, file: RemoteFile, path: Path, report: Callable[[int], None]) -> None:
        """Make `path` a whole, checked copy of `file`, calling `report` with its size so far."""
        if path.exists():
            if _is_intact(file, path):
                return
            path.unlink()
        partial = get_partial_path(path)
        # The second attempt recovers from corrupt bytes of an earlier run or of one transfer.
        for _ in range(2):
            self._download_with_retries(file, partial, report)
            if _is_intact(file, partial):
                partial.replace(path)
                return
            partial.unlink()
        raise BuildError(
            f"{redact_url(file.url)} does not match its published "
            f"{'checksum' if file.checksum else 'size'}, in two downloads. "
            "Try again later, or choose another host with --mirror."
        )

    def _download_with_retries(
        self, file: RemoteFile, partial: Path, report: Callable[[int], None]
    ) -> None:
        partial.touch()
        stalled_count, max_size = 0, partial.stat().st_size
        while file.size is None or partial.stat().st_size < file.size:
            try:
                self._resume_transfer(file, partial, report)
                return
            except _NETWORK_ERRORS as error:
                cached_size = partial.stat().st_size
                stalled_count, max_size = (
                    (0, cached_size) if cached_size > max_size else (stalled_count + 1, max_size)
                )
                delay = BACKOFF_SECONDS * (2**stalled_count - 1)
                if stalled_count == _MAX_STALLED_ATTEMPTS or self._closed.wait(delay):
                    raise _create_network_error(file.url, error) from None

    def _resume_transfer(
        self, file: RemoteFile, partial: Path, report: Callable[[int], None]
    ) -> None:
        cached_size = partial.stat().st_size if file.size else 0
        headers = (
            {"Range": f"bytes={cached_size}-", "If-Range": file.version} if cached_size else {}
        )
        with self._session.get(
            file.url, headers=headers, stream=True, timeout=_TIMEOUT_SECONDS
        ) as response:
            if response.status_code == HTTPStatus.REQUESTED_RANGE_NOT_SATISFIABLE:
                return
            _check_status(response, file.url)
            if response.status_code != HTTPStatus.PARTIAL_CONTENT:
                cached_size = 0
            elif not response.headers.get("Content-Range", "").startswith(f"bytes {cached_size}-"):
                partial.write_bytes(b"")
                raise requests.RequestException("it sent the wrong part of the file")
            with partial.open("ab" if cached_size else "wb") as output:
                # Undecoded: some servers send a .gz file with Content-Encoding: gzip.
                while chunk := response.raw.read1(_CHUNK_BYTES, decode_content=False):
                    if self._closed.is_set():
                        raise requests.RequestException("the download was stopped")
                    cached_size += output.write(chunk)
                    report(cached_size)
                    if file.size and cached_size > file.size:
                        return
            if file.size and cached_size < file.size and "Content-Length" not in response.headers:
                raise requests.RequestException("the connection closed early")


def _is_intact(file: RemoteFile, path: Path) -> bool:
    if file.size not in (None, path.stat().st_size):
        return False
    if file.checksum is None:
        return True
    with path.open("rb") as data:
        return (
            hashlib.file_digest(data, file.checksum.algorithm).hexdigest() == file.checksum.digest
        )


def _check_status(response: requests.Response, url: str) -> None:
    if not response.ok:
        is_busy = response.status_code == 429 or response.status_code >= 500
        remedy = "Try again later" if is_busy else "Check the address"
        raise BuildError(
            f"{redact_url(url)} answered {response.status_code} {response.reason}. "
            f"{remedy}, or choose another host with --mirror."
        )


def _create_network_error(url: str, error: BaseException) -> BuildError:
    # The outer errors repeat the whole URL; the innermost one names the cause.
    while inner := error.__cause__ or error.__context__:
        error = inner
    cause = getattr(error, "strerror", None) or str(error).replace(url, redact_url(url))
    return BuildError(
        f"Cannot download {redact_url(url)}: {cause}. Check the network and run the same command "
        "again: the download resumes."
    )
