"""Take the README's screenshot of the web page, on the sample corpus.

Run from the project's root: python -m scripts.take_screenshot
"""

from pathlib import Path

from tests.support.browser import chromium
from tests.support.server import running_server
from wped.defaults import get_sample_corpus

SCREENSHOT_PATH = Path(__file__).parents[1] / "docs" / "screenshot.png"

if __name__ == "__main__":
    with running_server(get_sample_corpus()) as server, chromium() as browser:
        page = browser.new_page(viewport={"width": 1200, "height": 960})
        page.goto(server.url)
        page.locator("#strategies table").wait_for()
        page.locator("#entity-0").get_by_text("Explanation").click()
        page.locator(".explanation").first.wait_for()
        page.screenshot(path=SCREENSHOT_PATH, animations="disabled")
    print(f"{SCREENSHOT_PATH}: {SCREENSHOT_PATH.stat().st_size // 1000} KB")
