import re

import pytest

from tests.support.browser import MARKUP, PHONE
from tests.support.stories import SEED, UPDATE

pytestmark = pytest.mark.heavy

INJURY_COUNTS = ["12 people", "19 people"]


def submit_example(open_page, **settings):
    page = open_page("/tell-me-more", **settings)
    page.get_by_role("button", name="Try an invented story").click()
    page.locator("#result").wait_for()
    return page


def submit_reports(page, *texts):
    for index, text in enumerate(texts):
        page.get_by_label("Text").nth(index).fill(text)
    page.get_by_role("button", name="Tell me more").click()


def read_outlets(page):
    return [field.input_value() for field in page.locator("[name=source]").all()]


def test_the_seed_is_shown_beside_the_four_sections(open_page, expect):
    page = submit_example(open_page)
    seed, sections = (page.locator(part).bounding_box() for part in ["#story", "#sections"])
    assert seed["y"] == sections["y"] and sections["x"] + sections["width"] < seed["x"]
    expect(page.locator("#names mark", has_text="Tomas Brekke")).to_have_count(1)
    expect(page.locator("#numbers")).to_contain_text("against 12 people in Harbour Post")
    expect(page.locator("#quotes")).to_contain_text("The radar went dark")
    expect(page.locator("#supplementary")).to_contain_text("Fishermen")
    expect(page.locator("#answer-0")).to_contain_text("new answer")
    expect(page.locator("#digest .excerpt").first).to_be_visible()
    expect(page.locator("#skipped")).to_contain_text("Coast Wire duplicate")


def test_outlets_are_compared(open_page, expect):
    page = submit_example(open_page)
    page.get_by_label("What is new").press("ArrowRight")
    expect(page.locator("#additions")).to_be_hidden()
    expect(page.locator("#outlet-numbers tr.differs blockquote")).to_contain_text(INJURY_COUNTS)
    outlets = page.locator("#outlet-names thead th").all_text_contents()
    cells = page.locator("#outlet-names tr", has_text="Tomas Brekke").locator("th, td")
    assert cells.all_text_contents()[outlets.index("Northern Courier")] == "✓ only here"


def test_a_pasted_report_stays_text_and_is_marked_by_code_point(open_page, expect):
    page = open_page("/tell-me-more")
    page.get_by_label("Outlet").nth(1).fill(MARKUP)
    page.get_by_label("Text").nth(1).fill(
        "😀😀 The river rose through the night and the town was flooded.\n\n"
        "😀 Rescue workers said that <b>the flood</b> had destroyed 40 homes."
    )
    page.get_by_role("button", name="Tell me more").click()
    expect(page.locator("#numbers mark")).to_have_text(["40 homes"])
    expect(page.locator("#numbers cite")).to_contain_text("<img src=x>")
    assert page.locator("main img, main b").count() == 0


def test_a_phone_shows_both_sentences_of_a_disagreement_before_a_long_seed(open_page, expect):
    page = open_page("/tell-me-more", **PHONE)
    submit_reports(page, SEED * 20, UPDATE)
    sentences = page.locator("#disagreements blockquote")
    expect(sentences).to_contain_text(["rose to 31 on Tuesday", "killing 12 people"])
    expect(sentences.locator("mark")).to_contain_text(["31", "12"])
    for sentence in sentences.all():
        expect(sentence).to_be_in_viewport(ratio=1)
    for label in ("What is new", "Compare outlets"):
        page.get_by_label(label).check()
        assert page.evaluate("document.documentElement.scrollWidth") == 360


def test_a_name_is_shown_as_the_report_spells_it(open_page, expect):
    page = open_page("/tell-me-more")
    submit_reports(page, SEED, f"{UPDATE}\nThe GOP called for an inquiry into the ferry.")
    for selector in ("#names .badge", "#outlet-names"):
        link = page.locator(selector).locator("a[href*=Republican]")
        expect(link).to_have_text("GOP")


def test_a_seed_alone_searches_the_archive(open_page, expect, configured_server):
    page = open_page("/tell-me-more", url=configured_server.url)
    page.get_by_label("Search wire.jsonl").uncheck()
    submit_reports(page, SEED)
    expect(page.get_by_role("alert")).to_contain_text("select Search")
    page.get_by_label("Search wire.jsonl").check()
    submit_reports(page)
    expect(page.locator("#quotes")).to_contain_text("The cargo doors were open")
    expect(page.locator("#quotes cite")).to_have_text("Courier")
    expect(page.locator("#searches")).to_contain_text("in wire.jsonl 1 result")


def test_input_results_and_view_survive_reload_and_back(open_page, expect):
    page = submit_example(open_page)
    outlets = read_outlets(page)
    page.get_by_label("Compare outlets").check()
    page.route("**/v1/novelty", lambda route: route.abort())

    def go_back():
        page.get_by_role("link", name="API").click()
        page.go_back()

    for navigate in (page.reload, go_back):
        navigate()
        expect(page.locator("#outlet-names")).to_contain_text("Tomas Brekke")
        expect(page.locator("#outlets")).to_be_visible()
        expect(page.get_by_label("Compare outlets")).to_be_checked()
        expect(page.locator("#novelty-status")).to_be_empty()
        expect(page.locator("#questions")).to_have_value("How many people were injured?")
        assert read_outlets(page) == outlets
    page.get_by_label("What is new").check()
    expect(page.locator("#names")).to_be_visible()


def test_removing_a_report_marks_the_results_and_can_be_undone(open_page, expect):
    page = submit_example(open_page)
    outlets = read_outlets(page)
    page.locator("#inputs summary").click()
    for _ in range(2):
        page.locator("[name=remove]").nth(1).click()
    page.reload()
    assert read_outlets(page) == [outlets[0], outlets[3]]
    expect(page.locator("#novelty-status")).to_contain_text("for earlier input")
    expect(page.locator("#result")).to_have_class(re.compile("stale"))
    for _ in range(2):
        page.get_by_role("button", name="Undo remove").click()
    assert read_outlets(page) == outlets
    expect(page.locator("#novelty-status")).to_be_empty()
    expect(page.locator("#undo")).to_be_hidden()


def test_a_pending_request_can_be_cancelled(open_page, expect):
    page = open_page("/tell-me-more")
    page.route("**/v1/novelty", lambda route: None)
    submit_reports(page, SEED, UPDATE)
    with page.expect_event("requestfailed"):
        page.get_by_role("button", name="Cancel").click()
    expect(page.locator("#novelty-status")).to_be_empty()
    expect(page.get_by_label("Text").first).to_have_value(SEED)


def test_input_that_cannot_be_saved_is_reported(open_page, expect):
    page = open_page("/tell-me-more")
    # Fills the storage quota with items of decreasing length.
    page.evaluate("""() => {
        for (let length = 1 << 24, key = 0; length >= 1; key++) {
            try { sessionStorage.setItem(key, "x".repeat(length)); } catch { length >>= 1; }
        }
    }""")
    page.get_by_label("Text").first.fill(SEED)
    expect(page.get_by_role("alert")).to_contain_text("cannot save this input")
