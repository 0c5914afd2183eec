"""Connections that check each address before connecting, and close at a deadline."""

import ipaddress
import socket
import threading
import time
from contextlib import suppress
from functools import partial
from typing import Any

from requests.adapters import HTTPAdapter
from urllib3.connection import HTTPConnection, HTTPSConnection

from wped.errors import WpedError

_GLOBAL_UNICAST = ipaddress.IPv6Network("2000::/3")
_NAT64 = ipaddress.IPv6Network("64:ff9b::/96")
# Older releases of `ipaddress` call the first global; the second is Azure's host agent.
_INTERNAL = (ipaddress.IPv4Network("192.0.0.0/24"), ipaddress.IPv4Network("168.63.129.16/32"))


class FetchError(WpedError):
    """A page could not be fetched, or may not be."""


def is_public(address: str) -> bool:
    """Return True if `address`, and any IPv4 address embedded in it, is globally routable."""
    ip = ipaddress.ip_address(address)
    if isinstance(ip, ipaddress.IPv4Address):
        return ip.is_global and not ip.is_multicast and not any(ip in net for net in _INTERNAL)
    if ip in _NAT64:
        return is_public(str(ipaddress.IPv4Address(int(ip) & 0xFFFF_FFFF)))
    if inner := ip.ipv4_mapped or ip.sixtofour:
        return is_public(str(inner))
    return ip in _GLOBAL_UNICAST and ip.is_global and ip.teredo is None


class DeadlineTimer:
    """Shuts down a fetch's sockets at a deadline. A socket timeout restarts with each byte."""

    def __init__(self, seconds: float) -> None:
        self.expired = False
        self.deadline = time.monotonic() + seconds
        self._sockets: list[socket.socket] = []
        self._timer = threading.Timer(seconds, self._expire)
        self._timer.daemon = True

    def __enter__(self) -> DeadlineTimer:
        self._timer.start()
        return self

    def __exit__(self, *_: object) -> None:
        self._timer.cancel()
        self._timer.join()
        for duplicate in self._sockets:
            duplicate.close()

    def add(self, connection: socket.socket) -> None:
        # The TLS handshake detaches the descriptor from the original socket.
        self._sockets.append(connection.dup())
        if self.expired:
            self._expire()

    def _expire(self) -> None:
        self.expired = True
        for duplicate in self._sockets:
            with suppress(OSError):
                duplicate.shutdown(socket.SHUT_RDWR)


class _Connection(HTTPConnection):
    """Connects to the address that it checked, which prevents DNS rebinding."""

    def __init__(self, *args: Any, timer: DeadlineTimer, is_guarded: bool, **options: Any) -> None:
        super().__init__(*args, **options)
        self._deadline_timer = timer
        self._is_guarded = is_guarded

    def _new_conn(self) -> socket.socket:
        try:
            results = socket.getaddrinfo(self.host, self.port, type=socket.SOCK_STREAM)
        except socket.gaierror as error:
            raise FetchError(f"The host {self.host} was not found.") from error
        addresses = [str(result[4][0]) for result in results]
        if self._is_guarded and not all(map(is_public, addresses)):
            raise FetchError(f"The host {self.host} has a private address, which is not fetched.")
        for address in addresses:
            with suppress(OSError):
                if (remaining := self._deadline_timer.deadline - time.monotonic()) > 0:
                    connection = socket.create_connection((address, self.port), remaining)
                    self._deadline_timer.add(connection)
                    return connection
        raise ConnectionError(self.host)


class _SecureConnection(_Connection, HTTPSConnection):
    pass


class GuardedAdapter(HTTPAdapter):
    def __init__(self, timer: DeadlineTimer, is_guarded: bool) -> None:
        super().__init__()
        self._options: dict[str, Any] = {"timer": timer, "is_guarded": is_guarded}

    def get_connection_with_tls_context(self, *args: Any, **options: Any) -> Any:
        pool: Any = super().get_connection_with_tls_context(*args, **options)
        connection_class = _SecureConnection if pool.scheme == "https" else _Connection
        pool.ConnectionCls = partial(connection_class, **self._options)
        return pool
