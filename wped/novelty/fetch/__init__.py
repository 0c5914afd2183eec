"""Fetching web pages within limits of size, time and rate, and never from a private address."""

import copy
import os
import time
from collections.abc import Iterable
from dataclasses import dataclass, field
from email.message import Message
from functools import partial
from http import HTTPStatus
from urllib.parse import urljoin

import requests
from msgspec import Struct
from requests.cookies import RequestsCookieJar, extract_cookies_to_jar
from urllib3.exceptions import HTTPError
from urllib3.util import parse_url

from wped import __version__
from wped.novelty.fetch.connection import DeadlineTimer, FetchError, GuardedAdapter
from wped.novelty.fetch.hosts import PRODUCT_TOKEN, HostRegistry, RateLimits, parse_retry_after

__all__ = ["FetchError", "Fetcher", "Page", "RateLimits"]

MAX_BYTES = 5_000_000
TIMEOUT_SECONDS = 15.0
MAX_REDIRECTS = 5
# RFC 9309, section 2.5: at least this much is parsed, and the rest may be ignored.
_MAX_ROBOTS_BYTES = 500 * 1024
_PORTS = {"http": 80, "https": 443}
_RATE_LIMIT_STATUSES = (HTTPStatus.TOO_MANY_REQUESTS, HTTPStatus.SERVICE_UNAVAILABLE)
_DEFAULT_RATE_LIMITS = RateLimits()


class Page(Struct, frozen=True):
    """A response's final URL, body and parsed Content-Type header."""

    url: str
    body: bytes
    media_type: str | None
    charset: str | None


@dataclass
class _Transfer:
    """One fetch, across its redirects and retries. `timeout` and `max_wait` are what remains."""

    trusted_origins: list[tuple[str, int]]
    timeout: float
    max_wait: float
    max_bytes: int
    obeys_robots: bool
    interval: float
    cookies: RequestsCookieJar = field(default_factory=RequestsCookieJar)


def _parse_origin(url: str) -> tuple[str, int]:
    try:
        parts = parse_url(url)
    except HTTPError as error:
        raise FetchError("It is not a valid URL.") from error
    if parts.scheme not in _PORTS or not parts.host:
        raise FetchError("It is not an http or https URL.")
    return parts.host.strip("[]"), parts.port or _PORTS[parts.scheme]


class Fetcher:
    """Fetches http and https URLs. Thread-safe.

    Private addresses are refused, after redirects too, unless `allow_private` is set. The host and
    port of each URL in `trusted_origins` are always allowed; those of a URL in `trusted_urls`,
    only while that exact URL is fetched. `timeout` covers a whole fetch, in seconds, except its
    waits for `rate_limits`. `contact`, by default $WPED_CONTACT, is sent in the User-Agent.
    """

    def __init__(
        self,
        *,
        allow_private: bool = False,
        trusted_origins: Iterable[str] = (),
        trusted_urls: Iterable[str] = (),
        max_bytes: int = MAX_BYTES,
        timeout: float = TIMEOUT_SECONDS,
        contact: str | None = None,
        rate_limits: RateLimits = _DEFAULT_RATE_LIMITS,
    ) -> None:
        self.allow_private = allow_private
        self.trusted_origins = tuple(trusted_origins)
        self.trusted_urls = frozenset(trusted_urls)
        self.max_bytes = max_bytes
        self.timeout = timeout
        self.rate_limits = rate_limits
        contact = os.environ.get("WPED_CONTACT", "") if contact is None else contact
        about = ["Wikipedia Entity Detector", requests.utils.requote_uri(contact.strip())]
        self.user_agent = f"{PRODUCT_TOKEN}/{__version__} ({'; '.join(filter(None, about))})"
        self._hosts = HostRegistry()
        self._obeys_robots, self._interval = False, 0.0

    def derive_feed_fetchers(self, url: str) -> tuple[Fetcher, Fetcher]:
        """Return fetchers for the queries of the feed at `url`, and for its links.

        Both trust the feed's host and port, and share this fetcher's schedule for each host.
        """
        queries = copy.copy(self)
        queries.trusted_origins += (url,)
        links = copy.copy(queries)
        queries._interval = self.rate_limits.query_interval
        links._interval, links._obeys_robots = self.rate_limits.link_interval, True
        return queries, links

    def fetch(self, url: str) -> Page:
        """Return the page, or raise FetchError with the reason."""
        trusted = (*self.trusted_origins, *self.trusted_urls.intersection([url]))
        transfer = _Transfer(
            [*map(_parse_origin, trusted)],
            self.timeout,
            self.rate_limits.max_wait,
            self.max_bytes,
            self._obeys_robots,
            self._interval,
        )
        response, body = self._follow_redirects(url, transfer)
        _check_status(response)
        if len(body) > self.max_bytes:
            raise FetchError(f"It is over {self.max_bytes:,} bytes.")
        if not (content_type := response.headers.get("Content-Type")):
            return Page(response.url, body, None, None)
        header = Message()
        header["Content-Type"] = content_type
        return Page(response.url, body, header.get_content_type(), header.get_content_charset())

    def _download_robots(self, url: str, trusted_origins: list[tuple[str, int]]) -> str:
        """Return the robots.txt that applies to `url`, which is empty if the site has none."""
        limits = self.timeout, self.rate_limits.max_wait, _MAX_ROBOTS_BYTES
        transfer = _Transfer(trusted_origins, *limits, obeys_robots=False, interval=0)
        response, body = self._follow_redirects(urljoin(url, "/robots.txt"), transfer)
        if response.status_code >= 500 or response.status_code == HTTPStatus.TOO_MANY_REQUESTS:
            _check_status(response)
        if len(body) > _MAX_ROBOTS_BYTES:
            body = body.rpartition(b"\n")[0]  # A truncated rule would match too many paths.
        return body.decode("utf-8-sig", "replace")

    def _follow_redirects(self, url: str, transfer: _Transfer) -> tuple[requests.Response, bytes]:
        headers = {"User-Agent": self.user_agent, "Accept-Encoding": "gzip"}
        try:
            for _ in range(MAX_REDIRECTS + 1):
                _parse_origin(url)
                request = requests.Request("GET", url, headers, cookies=transfer.cookies).prepare()
                response, body = self._send_with_retries(request, transfer)
                if not response.is_redirect:
                    return response, body
                extract_cookies_to_jar(transfer.cookies, request, response.raw)  # type: ignore[no-untyped-call]
                url = urljoin(response.url, requests.Session().get_redirect_target(response))
        except (OSError, HTTPError, ValueError) as error:
            raise FetchError(_describe_error(error)) from error
        raise FetchError(f"It redirects more than {MAX_REDIRECTS} times.")

    def _send_with_retries(
        self, request: requests.PreparedRequest, transfer: _Transfer
    ) -> tuple[requests.Response, bytes]:
        """Send `request` when its host allows, and again if the host asks for a delay."""
        url, interval = request.url or "", transfer.interval
        host = self._hosts.get_host(_parse_origin(url))
        if transfer.obeys_robots:
            download = partial(self._download_robots, url, transfer.trusted_origins)
            interval = max(interval, host.check_robots(url, download))
        for retry_count in range(self.rate_limits.max_retries + 1):
            transfer.max_wait -= host.wait_for_turn(interval, transfer.max_wait)
            response, body = self._send(request, transfer)
            status = response.status_code
            delay = parse_retry_after(response.headers.get("Retry-After"))
            if status == HTTPStatus.TOO_MANY_REQUESTS and delay is None:
                delay = self.rate_limits.backoff * 2**retry_count
            if delay is None or status not in _RATE_LIMIT_STATUSES:
                break
            host.postpone(delay)
        return response, body

    def _send(
        self, request: requests.PreparedRequest, transfer: _Transfer
    ) -> tuple[requests.Response, bytes]:
        """Return the closed response and, on success, its body, cut soon after `max_bytes`."""
        url, body = request.url or "", bytearray()
        is_guarded = not self.allow_private and _parse_origin(url) not in transfer.trusted_origins
        # A proxy would resolve the host itself and bypass the address check.
        proxies = {} if is_guarded else requests.utils.get_environ_proxies(url)
        settings = requests.Session().merge_environment_settings(url, {}, None, True, None)
        verify = settings["verify"] or True
        timeout_error = FetchError(f"It timed out after {self.timeout:g} s.")
        with DeadlineTimer(transfer.timeout) as timer:
            # An adapter, since a session reads a redirect's body whole, whatever its size.
            adapter = GuardedAdapter(timer, is_guarded)
            try:
                with adapter.send(request, True, self.timeout, verify, None, proxies) as response:
                    is_success = response.status_code == HTTPStatus.OK
                    for chunk in response.iter_content(1 << 16) if is_success else ():
                        body += chunk
                        if len(body) > transfer.max_bytes:
                            break
            except (OSError, HTTPError) as error:
                if timer.deadline <= time.monotonic() or isinstance(error, requests.Timeout):
                    raise timeout_error from error
                raise
            finally:
                adapter.close()
            # Without a Content-Length, a body that the timer truncated looks complete.
            if timer.expired:
                raise timeout_error
            transfer.timeout = timer.deadline - time.monotonic()
        return response, bytes(body)


def _check_status(response: requests.Response) -> None:
    if response.status_code != HTTPStatus.OK:
        raise FetchError(f"The server answered with status {response.status_code}.")


def _describe_error(error: Exception) -> str:
    if isinstance(error, requests.exceptions.SSLError):
        return "The secure connection failed."
    if isinstance(error, ValueError):
        return "It is not a valid URL."
    return "The connection was refused or interrupted."
