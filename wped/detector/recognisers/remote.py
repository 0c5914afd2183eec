"""What the HTTP recognisers share: keys, retries, error messages and offset validation."""

import os
from collections.abc import Callable, Iterator
from contextlib import suppress
from ipaddress import ip_address
from urllib.parse import SplitResult, urlsplit

import msgspec
import requests
from urllib3.exceptions import TimeoutError as TransportTimeoutError

from wped import __version__
from wped.errors import InputError, RecogniserError
from wped.formats.retries import RetryAfterError, create_retry_session

TIMEOUT_SECONDS = 30.0
RETRIES = 3
MAX_RETRY_AFTER_SECONDS = 60
OFFSET_MISMATCH = "returned offsets that do not match the text. It must not alter its input."
FORMAT_MISMATCH = "returned a reply in another format. Check the URL."


class Endpoint:
    """A recogniser's URL. Errors name only its host: the rest, like a reply, may contain a key."""

    def __init__(self, name: str, url: str, key_variable: str, timeout: float) -> None:
        parts = _parse_url(name, url)
        self.key = os.environ.get(key_variable, "").strip()
        if not (self.key.isascii() and self.key.isprintable()):
            raise InputError(f"{key_variable} has non-ASCII or control characters. Set it again.")
        self._label = f"The recogniser {name} at {parts.netloc.rpartition('@')[2]}"
        self._is_cleartext = parts.scheme == "http"
        has_credentials = self.key or parts.username or parts.password or parts.query
        if self._is_cleartext and has_credentials and not _is_loopback(parts.hostname or ""):
            raise InputError(
                f"{self._label} would receive credentials unencrypted. Use https://, or unset "
                f"{key_variable} and remove any login or query from the URL."
            )
        self._url, self._key_variable, self.timeout = url, key_variable, timeout

    def make_error(self, problem: str) -> RecogniserError:
        return RecogniserError(f"{self._label} {problem}")

    def parse_response[Reply](self, response: requests.Response, reply_type: type[Reply]) -> Reply:
        """Return the JSON body as `reply_type`, or raise RecogniserError unless it is HTTP 200."""
        status = response.status_code
        if status == 200:
            return self.decode_json(response.content, reply_type)
        if status in (401, 403):
            remedy = f"Check {self._key_variable}"
        elif status == 402:
            remedy = f"Add credits to the account of {self._key_variable}"
        else:
            remedy = "Try again later" if status == 429 or status >= 500 else "Check the URL"
        raise self.make_error(f"returned HTTP {status}. {remedy}.")

    def decode_json[Reply](self, data: bytes | msgspec.Raw, reply_type: type[Reply]) -> Reply:
        try:
            return msgspec.json.decode(data, type=reply_type, strict=False)
        except ValueError, RecursionError, msgspec.DecodeError:
            raise self.make_error(FORMAT_MISMATCH) from None

    def post(
        self, body: bytes, headers: dict[str, str], retries: int = RETRIES, extra_seconds: int = 0
    ) -> requests.Response:
        """Send a request, retrying transient failures. `extra_seconds` extends the timeout."""
        timeout = self.timeout + extra_seconds
        with create_retry_session(retries, max_retry_after=MAX_RETRY_AFTER_SECONDS) as session:
            # A proxy would read an unencrypted request, and .netrc would add a login to it.
            session.trust_env = not self._is_cleartext
            try:
                return session.post(
                    self._url,
                    data=body,
                    headers={"User-Agent": f"wped/{__version__}", **headers},
                    # Without `auth`, requests would replace the token with a .netrc login.
                    auth=(lambda request: request) if "Authorization" in headers else None,
                    timeout=timeout,
                    # A redirect would send the key and the text to another host.
                    allow_redirects=False,
                )
            except RetryAfterError:
                problem = f"sent a Retry-After over {MAX_RETRY_AFTER_SECONDS} s. Try again later."
            except requests.RequestException as error:
                reason = (getattr(error.args[0], "reason", None) if error.args else None) or error
                if isinstance(reason, TransportTimeoutError) and "timed out" in str(reason):
                    problem = f"did not answer within {timeout:g} seconds. Try again later."
                else:
                    problem = f"could not be reached ({type(reason).__name__}). Check that it runs."
        # Raised outside `except`, so that no chained exception logs the whole URL.
        raise self.make_error(problem)


def _parse_url(name: str, url: str) -> SplitResult:
    with suppress(ValueError):
        parts = urlsplit(url)
        if parts.scheme in ("http", "https") and parts.hostname and parts.port != 0:
            return parts
    raise InputError(
        f"Invalid URL for recogniser {name!r}: expected https:// or http:// and a host name."
    )


def _is_loopback(host: str) -> bool:
    try:
        return host == "localhost" or ip_address(host).is_loopback
    except ValueError:
        return False


def resolve_span(
    text: str, start: int, end: int, matches: Callable[[str], bool]
) -> tuple[int, int] | None:
    """Return the span in code points whose text `matches`, trying each unit of offset."""
    return next((s for s in _convert_offsets(text, start, end) if matches(text[s[0] : s[1]])), None)


def _convert_offsets(text: str, start: int, end: int) -> Iterator[tuple[int, int]]:
    if 0 <= start < end <= len(text):
        yield start, end
    for encoding, width in (("utf-16-le", 2), ("utf-8", 1)):
        data = text.encode(encoding)
        if 0 <= start < end <= len(data) // width:
            first, last = (len(data[: n * width].decode(encoding, "ignore")) for n in (start, end))
            if first < last:
                yield first, last
