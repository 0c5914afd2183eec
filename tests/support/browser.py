"""A real Chromium: its headless shell or the full browser on the PATH, else Playwright's own."""

import shutil
from contextlib import contextmanager

MARKUP = "<img src=x><b>bold</b> &amp; 'it' \"$(echo x)\" \\ \x1b[31m\x9b"
PHONE = {"viewport": {"width": 360, "height": 740}, "color_scheme": "dark", "has_touch": True}


@contextmanager
def chromium():
    from playwright.sync_api import sync_playwright

    path = shutil.which("chromium-headless-shell") or shutil.which("chromium")
    with sync_playwright() as playwright:
        browser = playwright.chromium.launch(
            executable_path=path, args=["--disable-background-networking", "--disable-gpu"]
        )
        try:
            yield browser
        finally:
            browser.close()
