"""Access control by API key and by host name."""

import hmac
import re
from urllib.parse import parse_qs
from wsgiref.types import WSGIEnvironment

from werkzeug.datastructures import Authorization, WWWAuthenticate
from werkzeug.exceptions import Forbidden, Unauthorized

from wped.service.settings import Settings

# An IP address, a name with no dot, or a name under .localhost: no third party can register one.
_LOCAL_HOST = re.compile(r"(?:[\d.]+|\[[^\]]+\]|[^.:]*|[^:]+\.localhost)(?::\d+)?", re.IGNORECASE)


def check_access(settings: Settings, environ: WSGIEnvironment, is_public: bool = False) -> None:
    """Raise Forbidden or Unauthorized. A route that `is_public` needs no API key."""
    # Prevents DNS rebinding, where a web page's domain is pointed at 127.0.0.1.
    if settings.is_private and not _LOCAL_HOST.fullmatch(environ.get("HTTP_HOST", "")):
        raise Forbidden(
            "With no API key, the service answers only to local host names. "
            "Call it as localhost, or start it with WPED_API_KEY or --allow-anonymous."
        )
    if settings.api_key and not is_public and not _has_api_key(environ, settings.api_key):
        raise Unauthorized(
            "The API key is missing or wrong. Send it as `Authorization: Bearer KEY`.",
            www_authenticate=WWWAuthenticate("bearer", {"realm": "wped"}),
        )


def _has_api_key(environ: WSGIEnvironment, expected: str) -> bool:
    keys, header = [environ.get("HTTP_X_API_KEY")], environ.get("HTTP_AUTHORIZATION", "")
    scheme, _, token = header.partition(" ")
    if scheme.lower() == "bearer":
        keys.append(token.strip())
    elif token.isascii() and (basic := Authorization.from_header(header)):
        # A password fits in the URL, which is all that Spotlight's clients can configure.
        keys.append(basic.password)
    if environ.get("PATH_INFO", "").startswith("/reconcile"):
        # OpenRefine can configure only a URL. A key has no spaces, so one is an unescaped "+".
        keys += [k.replace(" ", "+") for k in parse_qs(environ["QUERY_STRING"]).get("key", ())]
    return any(key and hmac.compare_digest(key.encode(), expected.encode()) for key in keys)
