import json
import os
import re
import subprocess

import pytest

from tests.support.browser import MARKUP, PHONE
from tests.support.commands import SENTENCE
from tests.support.server import running_server

pytestmark = pytest.mark.heavy

STALE = re.compile("stale")


def wait_until_idle(page):
    for name in ("detect", "rule", "strategies"):
        page.locator(f"#{name}-status[data-state=idle]").wait_for(state="attached")


def submit_text(page, text):
    page.locator("#text").fill(text)
    page.locator("#text").press("Control+Enter")
    page.locator("#marked", has_text=text[:20]).wait_for()
    wait_until_idle(page)


def run_curl(page, **variables):
    command = page.locator("#curl").text_content()
    return subprocess.run(
        ["sh"], input=command, text=True, capture_output=True, env=os.environ | variables
    )


def test_highlights_follow_code_points_and_markup_stays_text(open_page, expect):
    page = open_page()
    text = f"😀😀 𝒳 Dan Quayle wrote {MARKUP}\n\n👍🏽 to NATO."
    submit_text(page, text)
    expect(page.locator("#marked a")).to_have_text(["Dan Quayle", "NATO"])
    assert page.locator("#marked").text_content() == text
    assert page.locator("main img, main b").count() == 0
    person, organization = page.locator("#marked a").all()
    colour = "node => getComputedStyle(node).backgroundColor"
    assert person.evaluate(colour) != organization.evaluate(colour)


def test_a_card_describes_its_entity(open_page, expect, detector):
    page = open_page()
    text = f"{SENTENCE} Marta Ellingsen met him."
    submit_text(page, text)
    entity = detector.detect(text, candidates=3).entities[0]
    card = page.locator("#entity-0")
    expect(page.locator(".card").last).to_contain_text("No page found")
    expect(card.get_by_role("link", name=entity.title)).to_have_attribute("href", entity.url)
    for part in [entity.description, *entity.types, "George Bush ×1"]:
        expect(card).to_contain_text(part)
    card.get_by_text("alternative").click()
    expect(card.get_by_role("link", name="George W. Bush")).to_be_visible()


def test_a_rule_is_tried_as_it_is_typed(open_page, expect):
    page = open_page()
    page.locator("#rule-field").select_option("title")
    page.locator("#rule-type").fill("<i>Veep")
    page.locator("#rule-pattern").fill("Quayle(")
    expect(page.locator("#rule-error")).to_contain_text("Veep")
    page.locator("#rule-pattern").fill("Quayle")
    expect(page.locator("#rule-result .entity")).to_have_text(["Dan Quayle"])
    page.locator("#use-rule").check()
    expect(page.locator("#legend")).to_contain_text("<i>Veep")


def test_a_card_shows_its_explanation_and_categories(open_page, expect, detector):
    page = open_page()
    submit_text(page, SENTENCE)
    entity = detector.detect(SENTENCE, explain=True).entities[0]
    card = page.locator("#entity-0")
    card.get_by_text("Explanation").click()
    name, value = next(iter(entity.mentions[0].explanation.features.items()))
    row = card.locator(".explanation tbody tr").first
    expect(row).to_have_text(f"{name.replace('_', ' ')}{value:+.2f}".replace("-", "−"))
    card.get_by_text("Categories").click()
    categories = detector.lookup(entity.title).candidates[0].categories
    assert categories
    expect(card.locator("details", has_text="Categories").locator("li")).to_have_text(categories)


def test_alternatives_are_sorted_by_score(open_page):
    page = open_page()
    submit_text(page, "Washington and Mercury met Bush.")
    for summary in page.get_by_text("alternative").all():
        summary.click()
        summary.locator("+ div li").first.wait_for()
    lists = page.locator(".card ul").all_text_contents()
    scores = [list(map(int, re.findall(r"(\d+)%", text))) for text in lists]
    assert max(map(len, scores)) > 1
    assert scores == [sorted(each, reverse=True) for each in scores]


def test_the_lowest_score_is_a_percentage_and_omitted_names_are_listed(open_page, expect):
    page = open_page()
    submit_text(page, SENTENCE)
    page.locator("#min-score").fill("100")
    expect(page.locator("#curl")).to_contain_text('"min_score":1,')
    page.get_by_text("left out").click()
    expect(page.locator("#rejected tr", has_text="George Bush")).to_contain_text("min score")
    page.locator("#min-score").fill("57")
    expect(page.locator("#curl")).to_contain_text('"min_score":0.57,')
    page.locator("#min-score").fill("700")
    expect(page.get_by_role("alert")).to_contain_text("from 0 to 100")
    expect(page.locator("#result")).to_have_class(STALE)


def test_the_keyboard_reaches_mentions_cards_and_the_rule(open_page, expect):
    page = open_page()
    submit_text(page, "Dan Quayle met NATO in London. " * 20)
    page.locator("#language").focus()
    for key in ["Tab", "ArrowRight", "Enter"]:
        page.keyboard.press(key)
    expect(page.locator("#entity-1")).to_be_focused()
    page.keyboard.press("Escape")
    expect(page.locator("#marked a").nth(1)).to_be_focused()
    focused_ids = []
    for _ in range(4):
        page.keyboard.press("Tab")
        focused_ids.append(page.evaluate("document.activeElement.id"))
    assert "rule-pattern" in focused_ids


def test_a_pause_in_typing_sends_one_request(open_page, expect):
    page = open_page()
    submit_text(page, "Elton John")
    bodies = []
    page.on("request", lambda request: bodies.append(request.post_data_json))
    page.locator("#text").fill(SENTENCE)
    expect(page.locator("#marked")).to_have_text(SENTENCE)
    expect(page.locator("#strategies-status")).to_contain_text("Out of date")
    assert len(bodies) == 1
    page.locator("#text").blur()
    expect(page.locator("#strategies td")).to_contain_text(["George W. Bush", "George H. W. Bush"])
    wait_until_idle(page)
    assert len(bodies) == len({json.dumps(body) for body in bodies}) == 4


def test_an_incomplete_rule_keeps_the_results(open_page, expect):
    page = open_page()
    page.locator("#use-rule").check()
    expect(page.locator("#legend")).to_contain_text("Leader")
    page.locator("#rule-pattern").fill("(?i)presidents|(")
    expect(page.locator("#rule-error")).to_be_visible()
    page.locator("#text").fill("Dan Quayle spoke.")
    expect(page.locator(".card .entity")).to_have_text(["Leader › President"])
    expect(page.locator("#detect-error")).to_be_hidden()


def test_an_unlinked_name_differs_from_the_link_target_with_its_id(
    open_page, expect, configured_server
):
    page = open_page(url=configured_server.url)
    submit_text(page, "They sailed to Blue Harbour at dawn.")
    expect(page.locator("#strategies td")).to_have_text(["Blue Harbour", "no page", "no page"])
    page.locator("#strategy").select_option("popularity")
    expect(page.locator("#entity-0")).to_contain_text("No page found")
    page.get_by_text("1 alternative").click()
    expect(page.locator("#entity-0 li a")).to_have_text("Blue Harbour")


def test_the_language_and_watch_list_are_selected(open_page, expect, configured_server):
    page = open_page(url=configured_server.url)
    submit_text(page, "Zelkin Robotics, Berlin")
    assert "C-17" not in page.locator("#cards").text_content()
    page.get_by_label("Language").select_option(label="German")
    page.get_by_label("Watch list").select_option("clients")
    for _ in range(2):
        expect(page.locator("#corpus")).to_contain_text("dewiki")
        expect(page.locator(".watch-list")).to_contain_text("id: C-17 · sector: <b>arms</b>")
        page.reload()


def test_input_survives_reload_navigation_and_back(open_page, expect):
    page = open_page()
    page.locator("#strategy").select_option("proximity")
    page.locator("#rule-pattern").fill("singers")
    page.locator("#text").fill("Elton John sang.")

    def follow_links():
        page.get_by_role("link", name="Tell Me More").click()
        page.get_by_role("link", name="Detect").click()

    def go_back():
        page.get_by_role("link", name="API").click()
        page.go_back()

    for navigate in (page.reload, follow_links, go_back):
        navigate()
        expect(page.locator("#marked")).to_have_text("Elton John sang.")
        expect(page.locator("#text")).to_have_value("Elton John sang.")
        expect(page.locator("#strategy")).to_have_value("proximity")
        expect(page.locator("#rule-pattern")).to_have_value("singers")


def test_a_slow_request_is_shown_as_busy_and_times_out(open_page, expect):
    page = open_page()
    page.clock.install()
    submit_text(page, SENTENCE)
    page.route("**/v1/entities", lambda route: None)
    page.locator("#text").fill("Elton John sang.")
    expect(page.locator("#detect-status")).to_contain_text("Working")
    expect(page.locator("#cards")).to_have_attribute("aria-busy", "true")
    page.clock.fast_forward(61_000)
    expect(page.get_by_role("alert")).to_contain_text("timed out after 60 seconds")
    expect(page.locator("#cards")).to_have_class(STALE)


def test_the_api_key_form_and_a_stopped_server(open_page, expect, sample_corpus):
    key = "a-key-for-tests"
    with running_server(sample_corpus, "--api-key", key) as server:
        page = open_page(url=server.url)
        expect(page.get_by_role("alert")).to_contain_text("needs an API key")
        page.locator("#key").fill("wrong")
        page.keyboard.press("Enter")
        expect(page.get_by_role("alert")).to_contain_text("refused that API key")
        expect(page.locator("#key")).to_have_value("")
        page.locator("#key-toggle").click()
        page.locator("#text").fill("Dan")
        expect(page.locator("#key-form")).to_be_visible()
        expect(page.locator("#text")).to_be_focused()
        page.locator("#key").fill(key)
        page.keyboard.press("Enter")
        submit_text(page, "Dan Quayle")
        expect(page.locator("#curl-key-note")).to_be_visible()
        assert key not in page.locator("#curl").text_content()
        assert "Set it to the API key" in run_curl(page).stderr
        assert json.loads(run_curl(page, WPED_API_KEY=key).stdout)["entities"]
    page.locator("#text").fill("Elton John")
    expect(page.get_by_role("alert")).to_contain_text("did not answer")
    expect(page.locator("#result")).to_have_class(STALE)
    with running_server(sample_corpus, "--port", server.port):
        page.reload()
        expect(page.locator("#marked")).to_have_text("Elton John")


def test_the_curl_command_sends_a_long_text_unchanged(open_page):
    page = open_page()
    text = f"😀 {MARKUP} `echo y` $HOME\nJSON\n{'and then it was over. ' * 10_000}Dan Quayle"
    submit_text(page, text)
    assert "up to 200,000 characters" in page.locator("#rejected").text_content()
    assert "\x9b" not in page.locator("#curl").text_content()
    mention = json.loads(run_curl(page).stdout)["entities"][-1]["mentions"][0]
    assert mention["start"] == text.index("Dan")


def test_the_page_fits_a_phone_in_dark_mode(open_page):
    page = open_page(**PHONE)
    submit_text(page, f"{SENTENCE} {'unbroken' * 30}")
    page.get_by_text("Explanation").first.click()
    assert page.evaluate("document.documentElement.scrollWidth") == 360
    red = page.evaluate("getComputedStyle(document.body).backgroundColor.match(/\\d+/)[0]")
    assert int(red) < 64
