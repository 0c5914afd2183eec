"""What is known about each host: when it may next be contacted, and its robots.txt."""

import threading
import time
from collections.abc import Callable
from functools import lru_cache
from typing import NamedTuple

from protego import Protego
from urllib3.exceptions import InvalidHeader
from urllib3.util import Retry

from wped.novelty.fetch.connection import FetchError

# The name that a `User-agent` line of robots.txt is compared with.
PRODUCT_TOKEN = "WPED"
_MAX_HOSTS = 1024
# RFC 9309, section 2.4. A failure is cached briefly, so that one outage does not last a day.
_ROBOTS_TTL_SECONDS = 24 * 3600
_ROBOTS_ERROR_TTL_SECONDS = 60


class RateLimits(NamedTuple):
    """Times are in seconds, and apply to each host."""

    # Between two queries to a feed, and between two of the links that it returned.
    query_interval: float = 1.0
    link_interval: float = 0.25
    # After status 429 with no Retry-After. It doubles with each retry.
    backoff: float = 5.0
    max_retries: int = 2
    # A fetch that would wait longer in total fails instead.
    max_wait: float = 30.0


class Host:
    """The request schedule and the robots.txt of one origin. Thread-safe."""

    def __init__(self) -> None:
        self._lock, self._robots_lock = threading.Lock(), threading.Lock()
        self._next_time = self._robots_expiry = 0.0
        self._robots: Protego | str = ""  # A string is the reason why it could not be read.

    def wait_for_turn(self, interval: float, max_wait: float) -> float:
        """Wait until a request may start, delay the next by `interval`, and return the wait."""
        start = time.monotonic()
        while True:
            with self._lock:
                now = time.monotonic()
                if (delay := self._next_time - now) <= 0:
                    self._next_time = now + interval
                    return now - start
            if now + delay - start > max_wait:
                raise FetchError(f"The server's rate limit allows no request for {delay:.0f} s.")
            time.sleep(delay)

    def postpone(self, seconds: float) -> None:
        """Allow no request for `seconds`."""
        with self._lock:
            self._next_time = max(self._next_time, time.monotonic() + seconds)

    def check_robots(self, url: str, download: Callable[[], str]) -> float:
        """Return the interval that robots.txt asks for, or raise FetchError if it excludes `url`.

        `download` returns its text. If that fails, every URL is excluded (RFC 9309, 2.3.1.4).
        """
        with self._robots_lock:
            if time.monotonic() >= self._robots_expiry:
                try:
                    self._robots, ttl = Protego.parse(download()), _ROBOTS_TTL_SECONDS
                except FetchError as error:
                    self._robots, ttl = str(error), _ROBOTS_ERROR_TTL_SECONDS
                self._robots_expiry = time.monotonic() + ttl
            robots = self._robots
        if isinstance(robots, str):
            raise FetchError(f"The site's robots.txt could not be read. {robots}")
        if not robots.can_fetch(url, PRODUCT_TOKEN):
            raise FetchError("The site's robots.txt disallows it. Give its URL as a report.")
        rate = robots.request_rate(PRODUCT_TOKEN)
        rate_interval = rate.seconds / rate.requests if rate and rate.requests else 0
        return min(
            max(0, robots.crawl_delay(PRODUCT_TOKEN) or 0, rate_interval), _ROBOTS_TTL_SECONDS
        )


class HostRegistry:
    """The most recently used hosts. Thread-safe."""

    def __init__(self) -> None:
        self._lock = threading.Lock()
        self._get_or_create = lru_cache(_MAX_HOSTS)(lambda _: Host())

    def get_host(self, origin: tuple[str, int]) -> Host:
        with self._lock:
            return self._get_or_create(origin)


def parse_retry_after(header: str | None) -> float | None:
    """Return the seconds in a Retry-After header, or None if it is absent or malformed."""
    try:
        return Retry().parse_retry_after(header) if header else None
    except InvalidHeader, ValueError:
        return None
