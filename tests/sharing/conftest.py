"""The shared file, opened from the disk in a real browser."""

import pytest
from playwright.sync_api import sync_playwright

import wordlab


@pytest.fixture(scope="module")
def chromium(chromium_path):
    with sync_playwright() as playwright:
        browser = playwright.chromium.launch(executable_path=chromium_path, args=["--disable-background-networking"])
        yield browser
        browser.close()


@pytest.fixture
def opened(chromium, tmp_path):
    """Shares a deck and opens it, offline and with a clock that the test moves. Any error or request fails the test."""
    trouble = []
    contexts = []

    def open_deck(deck, phone=False):
        size = {"width": 360, "height": 640} if phone else {"width": 1366, "height": 768}
        contexts.append(chromium.new_context(viewport=size, offline=True, has_touch=phone, is_mobile=phone))
        page = contexts[-1].new_page()
        page.on("pageerror", lambda error: trouble.append(error.stack))
        page.on("console", lambda message: message.type == "error" and trouble.append(message.text))
        page.on("request", lambda request: request.url.startswith("http") and trouble.append(request.url))
        page.on("dialog", lambda dialog: dialog.accept())
        page.clock.install()
        page.goto(wordlab.share(deck, tmp_path / "game.html").as_uri())
        return page

    yield open_deck
    for context in contexts:
        context.close()
    assert not trouble


@pytest.fixture(scope="session")
def small_race():
    """Three cards, one of them short, and four spaces."""
    topics = ["Fruits", "Birds", "Colours", "Animals", "Vegetables", "Countries", "Sports", "Fish", "Trees", "Tools"]
    topics += ["Flowers", "Insects", "Qzxv", "Drinks"]
    return wordlab.load("everyday").spec.deck("Small", topics=topics, board=["A", "B", "H", "X/Y"])
