import json

import pytest

import wped
from tests.support.browser import chromium
from tests.support.corpora import build
from tests.support.dumps import write_dump
from tests.support.server import running_server
from tests.support.stories import OTHER_STORY, UPDATE

TIMEOUT_MS = 60_000


@pytest.fixture(scope="session")
def server(sample_corpus):
    with running_server(sample_corpus) as server:
        yield server


@pytest.fixture(scope="session")
def configured_server(tmp_path_factory):
    """Serves a partial English corpus, a German one, a watch list and an archive."""
    directory = tmp_path_factory.mktemp("configured")
    # "Blue Harbour" has no page and is rarely linked, so only some strategies link it.
    pages = {"Ada Quill": "She lives in [[Port Ember]] and founded [[Blue Harbour]]."}
    pages |= {"Port Ember": "A city."}
    pages |= {f"Pier {i}": "It faces Blue Harbour and [[Port Ember]]." for i in range(40)}
    english = build(directory / "english", pages, partial=True)
    pages = {"Berlin": "Eine Stadt.", "Spree": "Sie fließt durch [[Berlin]]."}
    wped.build([write_dump(directory / "de.xml", pages, "de")], directory / "german", workers=1)
    (directory / "clients.csv").write_text("name,id,sector\nZelkin Robotics,C-17,<b>arms</b>\n")
    reports = [{"source": "Courier", "text": UPDATE}, {"source": "Sport", "text": OTHER_STORY}]
    (directory / "wire.jsonl").write_text("\n".join(map(json.dumps, reports)))
    flags = ["--corpus", directory / "german", "--archive", directory / "wire.jsonl"]
    flags += ["--entities", f"clients={directory / 'clients.csv'}"]
    with running_server(english, *flags) as server:
        yield server


# Playwright runs an event loop in the main thread, which must end before other modules' tests.
@pytest.fixture(scope="module")
def browser():
    with chromium() as browser:
        yield browser


@pytest.fixture(scope="session")
def expect():
    from playwright.sync_api import expect

    expect.set_options(timeout=TIMEOUT_MS)
    return expect


@pytest.fixture
def open_page(browser, server):
    """Opens pages, and fails the test if one throws, breaks its policy or calls another host."""
    pages, errors = [], []

    def open_page(path="/", url=server.url, **settings):
        page = browser.new_page(reduced_motion="reduce", **settings)
        pages.append(page)
        page.set_default_timeout(TIMEOUT_MS)
        page.on("pageerror", lambda error: errors.append(error))
        page.on(
            "console",
            lambda message: "Security Policy" in message.text and errors.append(message.text),
        )
        page.on(
            "request", lambda request: request.url.startswith(url) or errors.append(request.url)
        )
        page.goto(url + path)
        return page

    yield open_page
    for page in pages:
        page.close()
    assert errors == []
