"""An HTTP session that retries transient failures."""

import logging
import math
from collections.abc import Collection
from typing import Any

import requests
from requests.adapters import DEFAULT_POOLSIZE, HTTPAdapter
from urllib3 import BaseHTTPResponse, Retry
from urllib3.exceptions import InvalidHeader

from wped.errors import WpedError

TRANSIENT_STATUSES = (429, 500, 502, 503, 504)
# A longer wait is logged, since it would look like a hang.
_LOGGED_WAIT_SECONDS = 30

logger = logging.getLogger(__name__)


class RetryAfterError(WpedError):
    """A Retry-After header exceeds the session's `max_retry_after`."""


def create_retry_session(
    retries: int,
    *,
    statuses: Collection[int] = TRANSIENT_STATUSES,
    backoff_factor: float = 0.25,
    max_retry_after: float = math.inf,
    pool_size: int = DEFAULT_POOLSIZE,
    **retry_options: Any,
) -> requests.Session:
    """Return a session that repeats any request after a connection error or one of `statuses`.

    It honours Retry-After up to `max_retry_after` seconds, and raises RetryAfterError above that.
    After `retries` repeats it returns the last response. `retry_options` go to `urllib3.Retry`.
    """

    class CappedRetry(Retry):
        def get_retry_after(self, response: BaseHTTPResponse) -> float | None:
            try:
                seconds = super().get_retry_after(response) or 0
            except InvalidHeader:
                return None
            if seconds > max_retry_after:
                raise RetryAfterError(
                    f"The server's Retry-After is {seconds:.0f} s, over the limit of "
                    f"{max_retry_after:g} s. Try again later."
                )
            if seconds >= _LOGGED_WAIT_SECONDS:
                logger.warning("The server is busy. Waiting %.0f s, as it requests.", seconds)
            return seconds

    retry = CappedRetry(
        retries,
        allowed_methods=None,
        status_forcelist=statuses,
        backoff_factor=backoff_factor,
        raise_on_status=False,
        **retry_options,
    )
    session = requests.Session()
    for scheme in ("http://", "https://"):
        session.mount(scheme, HTTPAdapter(max_retries=retry, pool_maxsize=pool_size))
    return session
