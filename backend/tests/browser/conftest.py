import shutil

import pytest
from playwright.sync_api import expect, sync_playwright

from tests.desk import PATIENCE_SECONDS
from tests.factory import PASSWORD


@pytest.fixture(scope="module")
def browser():
    # The whole browser would spend a third of the time on windows and toolbars that no test sees.
    chromium = shutil.which("chromium-headless-shell")
    assert chromium, "The browser tests need chromium-headless-shell on PATH: run make test-programs"
    expect.set_options(timeout=PATIENCE_SECONDS * 1000)
    with sync_playwright() as playwright:
        yield playwright.chromium.launch(executable_path=chromium)


@pytest.fixture
def new_page(browser):
    """Gives each person a browser of their own. An error in any page's script fails the test."""
    contexts, errors = [], []

    def opened(**device):
        contexts.append(browser.new_context(**({"viewport": {"width": 1440, "height": 1000}} | device)))
        page = contexts[-1].new_page()
        page.set_default_timeout(PATIENCE_SECONDS * 1000)
        page.on("pageerror", lambda error: errors.append(error.message))
        return page

    yield opened
    for context in contexts:
        context.close()
    assert errors == []


@pytest.fixture
def sign_in(factory, new_page):
    def signed_in(name, **device):
        page = new_page(**device)
        page.goto(factory.url)
        page.get_by_label("Email address").fill(f"{name}@factory.example")
        page.get_by_label("Password").fill(PASSWORD)
        page.keyboard.press("Enter")
        page.get_by_role("navigation").wait_for()
        return page

    return signed_in
