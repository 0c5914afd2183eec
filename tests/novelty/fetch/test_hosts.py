"""robots.txt and rate limits, against sites on loopback and a simulated clock."""

from email.utils import formatdate
from types import SimpleNamespace

import pytest

from tests.support.web_site import redirect_to, respond_with
from wped.novelty.fetch import Fetcher, FetchError, hosts

STORY = respond_with("story")


@pytest.fixture(autouse=True)
def clock(monkeypatch):
    """Replace the schedule's clock by one that only `sleep` advances."""

    def advance_clock(seconds):
        clock.now += seconds

    clock = SimpleNamespace(now=0.0, monotonic=lambda: clock.now, sleep=advance_clock)
    monkeypatch.setattr(hosts, "time", clock)
    return clock


def create_link_fetcher(site):
    return Fetcher(allow_private=True).derive_feed_fetchers(site.url)[1]


@pytest.mark.parametrize(
    ("robots", "is_allowed"),
    [
        (respond_with("User-agent: *\nDisallow: /news"), False),
        (respond_with("\ufeffUser-agent: *\r\nDisallow: /*.html$"), False),
        (respond_with("User-agent: *\nDisallow: /\nAllow: /news/"), True),
        (respond_with("User-agent: wped\nDisallow: /\n\nUser-agent: *\nAllow: /"), False),
        (respond_with("User-agent: other\nDisallow: /"), True),
        (respond_with("User-agent: *\nDisallow: /news\n" + "# padding\n" * 600_000), False),
        (redirect_to("/rules.txt"), False),
        (respond_with("", status=404), True),
        (respond_with("", status=403), True),
        (respond_with("", status=500), False),
        (respond_with("", status=429), False),
    ],
)
def test_a_link_is_fetched_only_if_robots_txt_allows(site, robots, is_allowed):
    rules = respond_with("User-agent: *\nDisallow: /")
    site.pages |= {"/robots.txt": robots, "/rules.txt": rules, "/news/a.html": STORY}
    if is_allowed:
        assert create_link_fetcher(site).fetch(f"{site.url}/news/a.html").body == b"story"
    else:
        with pytest.raises(FetchError, match=r"robots\.txt"):
            create_link_fetcher(site).fetch(f"{site.url}/news/a.html")
        assert "/news/a.html" not in site.requests


def test_a_redirect_is_checked_against_its_own_sites_robots_txt(site, other_site):
    site.pages["/"] = redirect_to(f"{other_site.url}/story")
    other_site.pages["/robots.txt"] = respond_with("User-agent: *\nDisallow: /")
    with pytest.raises(FetchError, match="disallows"):
        create_link_fetcher(site).fetch(site.url)
    assert other_site.requests == ["/robots.txt"]


def test_a_url_that_the_user_gave_is_not_checked(site):
    site.pages |= {"/robots.txt": respond_with("User-agent: *\nDisallow: /"), "/": STORY}
    assert Fetcher(allow_private=True).fetch(site.url).body == b"story"
    assert site.requests == ["/"]


def test_robots_txt_is_cached_for_a_day_and_sets_the_interval(site, clock):
    site.pages |= {"/robots.txt": respond_with("User-agent: *\nCrawl-delay: 7"), "/": STORY}
    fetcher = create_link_fetcher(site)
    for _ in range(3):
        fetcher.fetch(site.url)
    assert (clock.now, site.requests.count("/robots.txt")) == (14, 1)
    clock.sleep(24 * 3600)
    fetcher.fetch(site.url)
    assert site.requests.count("/robots.txt") == 2


@pytest.mark.parametrize(
    ("status", "headers"),
    [
        (429, {}),
        (429, {"Retry_After": "5"}),
        (429, {"Retry_After": "soon"}),
        (503, {"Retry_After": "5"}),
    ],
)
def test_a_feed_that_allows_one_request_in_five_seconds_answers_every_query(
    site, clock, status, headers
):
    times = []

    def limit_rate(handler):
        if times and clock.now - times[-1] < 5:
            return respond_with("", status=status, **headers)(handler)
        times.append(clock.now)
        return STORY(handler)

    site.pages["/"] = limit_rate
    fetcher, _ = Fetcher().derive_feed_fetchers(site.url)
    assert [fetcher.fetch(site.url).body for _ in range(3)] == [b"story"] * 3


def test_queries_are_spaced(site, clock):
    site.pages["/"] = STORY
    fetcher, _ = Fetcher().derive_feed_fetchers(site.url)
    for _ in range(3):
        fetcher.fetch(site.url)
    assert clock.now == 2


@pytest.mark.parametrize("retry_after", ["3600", formatdate(4e9, usegmt=True)])
def test_a_long_retry_after_fails_at_once_and_is_remembered(site, clock, retry_after):
    site.pages["/"] = respond_with("", status=429, Retry_After=retry_after)
    fetcher = Fetcher(allow_private=True)
    for _ in range(2):
        with pytest.raises(FetchError, match="rate limit"):
            fetcher.fetch(site.url)
    assert (site.requests, clock.now) == (["/"], 0)


@pytest.mark.parametrize(("status", "request_count"), [(429, 3), (503, 1)])
def test_retries_are_limited(site, status, request_count):
    site.pages["/"] = respond_with("", status=status)
    with pytest.raises(FetchError, match=f"status {status}"):
        Fetcher(allow_private=True).fetch(site.url)
    assert len(site.requests) == request_count
