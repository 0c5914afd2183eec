import json
from urllib.parse import parse_qs, quote, urlsplit

import pytest

from tests.support.stories import (
    OTHER_STORY,
    SEED,
    UPDATE,
    build_html_page,
    get_new_texts,
)
from tests.support.web_site import respond_with
from wped import TellMeMore
from wped.errors import InputError
from wped.novelty.analysis.report import analyse_report
from wped.novelty.fetch import Fetcher, RateLimits
from wped.novelty.records import Report
from wped.novelty.search import Archive, RssSearch, build_queries

FETCHER = Fetcher(rate_limits=RateLimits(query_interval=0, link_interval=0, backoff=0))


def test_an_archive_is_searched_and_read_oldest_first(detector, tmp_path):
    stories = [
        {"id": "late", "text": UPDATE.replace("31", "44"), "published": "2021-03-03"},
        {"id": "sport", "text": OTHER_STORY, "published": "2021-03-01"},
        {"id": "early", "text": UPDATE, "published": "2021-03-02"},
    ]
    (tmp_path / "news.jsonl").write_text("\n".join(map(json.dumps, stories)))
    found = TellMeMore(detector, SEED, sources=[Archive(tmp_path)]).tell(search=True)
    assert [(r.id, get_new_texts(r, "numbers")) for r in found.reports] == [
        ("early", ["31"]),
        ("late", ["44"]),
    ]
    assert found.reports[0].text == UPDATE
    assert found.search[0].found == 0


def test_archive_ids_omit_the_parent_directories(tmp_path):
    (tmp_path / "news" / "2021").mkdir(parents=True)
    (tmp_path / "news" / "2021" / "a.txt").write_text("A ferry sank.")
    (tmp_path / "news" / "b.jsonl").write_text('{"text": "A ferry sailed."}')
    ids = {report.id for report in Archive(tmp_path / "news").find(["ferry"])}
    assert ids == {"news/2021/a.txt", "news/b.jsonl:1"}
    assert Archive(tmp_path / "news" / "b.jsonl").find(["ferry"])[0].id == "b.jsonl:1"


@pytest.mark.parametrize(
    ("sentence", "outlet"),
    [
        ("Quelm News sent a crew.", {"source": "Quelm News"}),
        ("Quelm News sent a crew.", {"url": "https://www.quelmnews.example/ferry"}),
        ("A sailor told Quelm News that it rained.", {}),
        ("Quelm News has learned that it rained.", {}),
    ],
)
def test_the_seeds_outlet_is_in_no_query(detector, sentence, outlet):
    seed = analyse_report(Report(text=f"{sentence} {SEED}", **outlet), detector)
    terms = {term for query in build_queries(seed) for term in query}
    assert "Port Averil" in terms
    assert not any("quelm" in term.lower() for term in terms)


def test_an_archive_takes_query_syntax_as_words(tmp_path):
    (tmp_path / "a.txt").write_text('Barnes AND Noble said "NEAR" was a word.')
    assert len(Archive(tmp_path).find(['"NEAR', "Barnes AND", "word*)"])) == 1


def serve_feed(*items):
    body = f'<rss version="2.0"><channel><title>News</title>{"".join(items)}</channel></rss>'
    return respond_with(body, "application/rss+xml")


def test_an_rss_query_is_widened_until_it_has_results(detector, site, other_site):
    wrapped = f"{site.url}/news/apiclick.aspx?url={quote(f'{site.url}/gone', safe='')}"
    items = serve_feed(
        f"<item><title>Toll rises - Herald</title><link>{site.url}/update</link>"
        '<source url="https://herald.example">Herald</source>'
        "<pubDate>Tue, 02 Mar 2021 10:00:00 +0100</pubDate></item>",
        f"<item><link>{wrapped}</link></item><item><link>{other_site.url}/</link></item>",
        f"<item><link>{site.url}/paid</link></item>",
    )

    def send_results(handler):
        (query,) = parse_qs(urlsplit(handler.path).query)["q"]
        (items if len(query.split()) <= 3 else serve_feed())(handler)

    site.pages |= {"/rss": send_results, "/update": respond_with(build_html_page(UPDATE))}
    site.pages["/robots.txt"] = respond_with("User-agent: *\nDisallow: /rss\nDisallow: /paid")
    source = RssSearch(f"{site.url}/rss?q={{query}}", FETCHER)
    found = TellMeMore(detector, SEED, sources=[source]).tell(search=True)
    assert found.search[0].found == 0
    assert "ferry" in found.search[0].query and "Dunmarrow" in found.search[0].query
    reports = {report.url: report for report in found.reports}
    update = reports[f"{site.url}/update"]
    assert (update.title, update.source) == ("Toll rises", "Herald")
    assert update.published == "2021-03-02T09:00:00Z"
    assert get_new_texts(update, "names") == ["Tobias Renwick"]
    assert "404" in reports[f"{site.url}/gone"].detail
    assert "private address" in reports[f"{other_site.url}/"].detail
    assert other_site.requests == []
    assert "robots.txt disallows" in reports[f"{site.url}/paid"].detail


@pytest.mark.parametrize(
    "answer", [respond_with("<html>Slow down</html>"), respond_with("", status=429)]
)
def test_a_failed_search_is_not_an_empty_one(detector, site, answer):
    site.pages["/rss"] = answer
    reader = TellMeMore(
        detector, SEED, sources=[RssSearch(f"{site.url}/rss?key=k9&q={{query}}", FETCHER)]
    )
    with pytest.raises(InputError, match="failed"):
        reader.tell(search=True)
    (attempt,) = reader.tell([UPDATE], search=True).search
    assert attempt.error
    assert "k9" not in repr(attempt)


def test_a_search_needs_a_source_a_seed_and_a_query_placeholder(detector, site):
    with pytest.raises(InputError, match="no source"):
        TellMeMore(detector, SEED).tell(search=True)
    with pytest.raises(InputError, match="needs a seed"):
        TellMeMore(detector, sources=[RssSearch(f"{site.url}/?q={{query}}")]).tell(search=True)
    with pytest.raises(InputError, match="query"):
        RssSearch(site.url)
