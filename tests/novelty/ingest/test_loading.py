import gzip
import json

import pytest

from tests.support.stories import (
    SEED,
    UPDATE,
    build_html_page,
    get_new_items,
    get_new_texts,
)
from tests.support.web_site import respond_with
from wped import TellMeMore
from wped.errors import InputError, LimitError
from wped.formats.html import extract_article
from wped.novelty.fetch import Fetcher


def test_a_page_is_read_without_its_navigation(detector):
    report = TellMeMore(detector, SEED).read({"html": build_html_page(UPDATE)})
    assert (report.title, report.source) == ("Ferry toll rises", "The Averil Courier")
    assert report.text == UPDATE.strip()
    (name,) = get_new_items(report, "names")
    assert report.text[name.start : name.end] == "Tobias Renwick"


def test_real_pages_give_their_articles(public_data):
    bodies = json.loads((public_data / "pages" / "bodies.json").read_text("utf-8"))
    correct = found = expected = 0
    for name, body in bodies.items():
        html = gzip.decompress((public_data / "pages" / f"{name}.html.gz").read_bytes())
        words = set(extract_article(html).text.split())
        gold = set((body if isinstance(body, str) else body["articleBody"]).split())
        correct, found, expected = (
            correct + len(words & gold),
            found + len(words),
            expected + len(gold),
        )
    assert min(correct / found, correct / expected) > 0.85


def test_a_dead_link_skips_only_its_report(detector, site):
    site.pages["/update"] = respond_with(build_html_page(UPDATE))
    site.pages["/plain"] = respond_with(
        "Zoë Ångström saw the ferry.".encode("cp1252"), "text/plain"
    )
    site.pages["/scan"] = respond_with(b"%PDF", "application/pdf")
    site.pages["/empty"] = respond_with("<html><body></body></html>")
    reader = TellMeMore(detector, fetcher=Fetcher(allow_private=True))
    paths = ["gone", "scan", "empty", "update", "plain"]
    reports = reader.tell([{"url": f"{site.url}/{path}"} for path in paths]).reports
    assert [report.skipped for report in reports] == ["unreachable"] * 3 + [None] * 2
    assert "404" in reports[0].detail
    assert "Tobias Renwick" in get_new_texts(reports[3], "names")
    assert (reports[4].text, reports[4].source) == ("Zoë Ångström saw the ferry.", "127.0.0.1")


def test_nothing_is_fetched_unless_allowed_or_when_the_text_is_given(detector, site):
    assert TellMeMore(detector).read({"url": site.url}).skipped == "unreachable"
    with pytest.raises(InputError, match="not allowed"):
        TellMeMore(detector, {"url": site.url})
    reader = TellMeMore(detector, fetcher=Fetcher(allow_private=True))
    assert reader.read({"url": site.url, "text": SEED}).url == site.url
    with pytest.raises(LimitError):
        reader.tell([{"url": f"{site.url}/{number}"} for number in range(101)])
    assert site.requests == []


@pytest.mark.parametrize(
    ("codec", "content_type", "meta", "name"),
    [
        ("cp1252", "text/html; charset=ISO-8859-1", "", "“Zoë” paid €5"),
        ("cp1252", "text/plain; charset=ISO-8859-1", "", "“Zoë” paid €5"),
        ("cp1250", "text/html", '<meta charset="windows-1250">', "Dvořák"),
        ("cp1250", "text/html; charset=windows-1250", '<meta charset="utf-8">', "Dvořák"),
    ],
)
def test_a_page_is_decoded_as_declared(detector, site, codec, content_type, meta, name):
    body = build_html_page(UPDATE.replace("Tobias Renwick", name)).replace(
        "<head>", f"<head>{meta}"
    )
    site.pages["/"] = respond_with(body.encode(codec), content_type)
    reader = TellMeMore(detector, fetcher=Fetcher(allow_private=True))
    assert name in reader.read({"url": site.url}).text


def test_the_reader_is_not_locked_during_a_fetch(detector, site):
    reader = TellMeMore(detector, fetcher=Fetcher(allow_private=True))

    def read_then_respond(handler):
        reader.read(SEED)
        respond_with(build_html_page(UPDATE))(handler)

    site.pages["/"] = read_then_respond
    assert get_new_texts(reader.read({"url": site.url}), "names") == ["Tobias Renwick"]
