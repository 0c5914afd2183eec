"""Every request here goes to a site of the test's own on loopback."""

import gzip
import socket
import time

import pytest

import wped
from tests.support.web_site import redirect_to, respond_with
from wped.novelty.fetch import Fetcher, FetchError, connection
from wped.novelty.fetch.connection import is_public


@pytest.mark.parametrize(
    "address",
    [
        *("127.0.0.1", "127.8.9.1", "0.0.0.0", "10.1.2.3", "172.16.0.1", "192.168.1.1"),
        *("169.254.169.254", "100.64.0.1", "192.0.0.192", "168.63.129.16", "224.0.0.1"),
        *("255.255.255.255", "198.18.0.1", "::1", "::", "fe80::1%eth0", "fd00::1", "fec0::1"),
        *("ff02::1", "::ffff:10.0.0.1", "::10.0.0.1", "64:ff9b::a00:1", "2002:a00:1::", "2001::1"),
    ],
)
def test_addresses_that_are_not_routable_are_not_public(address):
    assert not is_public(address)


@pytest.mark.parametrize(
    "address", ["93.184.216.34", "172.32.0.1", "2606:4700::1", "::ffff:8.8.8.8", "64:ff9b::808:808"]
)
def test_public_addresses(address):
    assert is_public(address)


@pytest.mark.parametrize("host", ["127.0.0.1", "localhost", "2130706433", "0x7f.1", "a@127.0.0.1"])
def test_loopback_is_refused_before_any_request_however_it_is_spelled(site, host):
    with pytest.raises(FetchError, match="private address"):
        Fetcher().fetch(f"http://{host}:{site.server_port}/")
    assert site.requests == []


def test_https_is_guarded_too(site):
    with pytest.raises(FetchError, match="private address"):
        Fetcher().fetch(site.url.replace("http", "https"))


@pytest.fixture
def lookups(monkeypatch):
    """Resolve news.example to loopback, and list the times that it is asked for."""
    resolve, queries = socket.getaddrinfo, []

    def resolve_host(host, *args, **options):
        queries.extend([host] if host == "news.example" else [])
        return resolve("127.0.0.1", *args, **options)

    monkeypatch.setattr(socket, "getaddrinfo", resolve_host)
    return queries


def test_a_name_that_resolves_to_a_private_address_is_refused(site, lookups):
    with pytest.raises(FetchError, match="private address"):
        Fetcher().fetch(f"http://news.example:{site.server_port}/")
    assert site.requests == []


def test_a_name_is_resolved_once_so_a_second_answer_cannot_differ(site, lookups, monkeypatch):
    monkeypatch.setattr(connection, "is_public", lambda address: True)
    site.pages["/"] = respond_with("story")
    assert Fetcher().fetch(f"http://news.example:{site.server_port}/").body == b"story"
    assert lookups == ["news.example"]


def test_a_redirect_to_a_private_address_is_refused(site, other_site):
    site.pages["/"] = redirect_to(other_site.url)
    with pytest.raises(FetchError, match="private address"):
        Fetcher(trusted_origins=[site.url]).fetch(site.url)
    assert (site.requests, other_site.requests) == (["/"], [])


def test_a_proxy_does_not_bypass_the_guard(site, other_site, monkeypatch):
    monkeypatch.setenv("no_proxy", "")
    monkeypatch.setenv("http_proxy", other_site.url)
    with pytest.raises(FetchError, match="private address"):
        Fetcher(trusted_origins=[other_site.url]).fetch(site.url)
    assert site.requests == other_site.requests == []


def test_redirects_are_followed_up_to_a_limit(site):
    site.pages |= {
        "/old": redirect_to("/new"),
        "/new": respond_with("é"),
        "/loop": redirect_to("/loop"),
    }
    page = Fetcher(allow_private=True).fetch(f"{site.url}/old")
    assert (page.url, page.body, page.charset) == (f"{site.url}/new", "é".encode(), "utf-8")
    with pytest.raises(FetchError, match="redirects more than"):
        Fetcher(allow_private=True).fetch(f"{site.url}/loop")


def test_a_cookie_is_kept_across_redirects_of_one_fetch_and_only_for_its_host(site):
    def require_cookie(handler):
        has_cookie = handler.headers["Cookie"] == "consent=1"
        set_cookie = redirect_to("/", Set_Cookie="consent=1")
        (redirect_to(f"http://localhost:{site.server_port}/story") if has_cookie else set_cookie)(
            handler
        )

    site.pages |= {"/": require_cookie, "/story": respond_with("story")}
    fetcher = Fetcher(allow_private=True)
    assert [fetcher.fetch(site.url).body for _ in range(2)] == [b"story"] * 2
    assert [headers["Cookie"] for headers in site.headers] == [None, "consent=1", None] * 2


def test_the_user_agent_has_the_version_and_the_operators_contact(site, monkeypatch):
    site.pages["/"] = respond_with("story")
    monkeypatch.setenv("WPED_CONTACT", "desk@courier.example")
    Fetcher(allow_private=True).fetch(site.url)
    Fetcher(allow_private=True, contact="zoë\r\nX: y").fetch(site.url)
    prefix = f"WPED/{wped.__version__} (Wikipedia Entity Detector; "
    assert [headers["User-Agent"] for headers in site.headers] == [
        f"{prefix}desk@courier.example)",
        f"{prefix}zo%C3%AB%0D%0AX:%20y)",
    ]


def test_only_the_web_is_fetched(site, tmp_path):
    (tmp_path / "notes.txt").write_text("notes")
    site.pages["/"] = redirect_to((tmp_path / "notes.txt").as_uri())
    for url in (site.url, (tmp_path / "notes.txt").as_uri(), "http://", "http://[", "story"):
        with pytest.raises(FetchError, match="URL"):
            Fetcher(allow_private=True).fetch(url)


def test_size_is_limited_after_decompression(site):
    site.pages["/"] = respond_with(gzip.compress(b" " * 200_000), Content_Encoding="gzip")
    with pytest.raises(FetchError, match="over 1,000 bytes"):
        Fetcher(allow_private=True, max_bytes=1000).fetch(site.url)


@pytest.mark.parametrize("prefix", [b"HTTP/1.0 200 OK\r\n\r\n", b"HTTP/1.0 200 OK\r\nSlow: "])
def test_a_reply_that_never_ends_is_cut_off(site, prefix):
    def send_slowly(handler):
        handler.wfile.write(prefix)
        while True:
            handler.wfile.write(b"x")
            time.sleep(0.02)

    site.pages["/"] = send_slowly
    with pytest.raises(FetchError, match="after 0.2 s"):  # noqa: RUF043
        Fetcher(allow_private=True, timeout=0.2).fetch(site.url)


def test_a_truncated_body_is_a_failure(site):
    site.pages["/"] = lambda h: h.wfile.write(b"HTTP/1.1 200 OK\r\nContent-Length: 99\r\n\r\nhalf")
    with pytest.raises(FetchError, match="interrupted"):
        Fetcher(allow_private=True).fetch(site.url)


def test_an_error_status_is_reported(site):
    with pytest.raises(FetchError, match="status 404"):
        Fetcher(allow_private=True).fetch(site.url)
