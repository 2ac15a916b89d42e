"""The Topic Race lab in Chromium."""

import re

from playwright.sync_api import expect

import wordlab
from wordlab.games.topics import KIND

DOUBLE_CLICK = 320  # ms: a second click any sooner is dropped
WORDS = """ant bear cat dog elephant fox goat horse iguana jaguar
    koala lion mouse newt owl pig quail rat snake tiger""".split()  # noqa: SIM905


def test_an_edit_changes_the_chart_and_a_fast_round_loses_no_word_and_the_edit_is_kept(app):
    page = app.open("topic-race")
    chart = page.locator(".wl-chart img").first
    cell = page.locator('.wl-grid [data-r="0"][data-c="2"]').first
    expect(chart).to_have_attribute("alt", wordlab.chart(wordlab.load("everyday")).get_suptitle())
    cell.click()
    page.keyboard.type("ANIMALS\n")
    page.locator('.wl-chart img[alt*="got easier"]').wait_for()
    page.get_by_text("A game:").wait_for()

    app.tab("Play")
    page.get_by_role("button", name="Start").click()
    expect(page.get_by_label("A word")).to_be_focused()
    page.keyboard.type("\n".join([*WORDS, ""]))
    expect(page.locator(".tr-word")).to_contain_text(WORDS)

    page.get_by_role("button", name="Save", exact=True).click()
    page.get_by_text("Saved to").wait_for()
    app.open("topic-race")
    expect(cell).to_have_text("ANIMALS")


def test_the_projector_runs_from_the_keyboard_pauses_resumes_after_a_reload_and_ends_on_time(app):
    deck = KIND.deck("Quick", "fil", topics=["Qzxv"]).with_rules(die=[10]).with_look(language="en")
    deck.save(app.workspace / "decks" / "quick.toml")
    page = app.open("topic-race", deck="decks/quick.toml", tab="projector")
    page.get_by_label("Name").first.fill("Owls")
    page.keyboard.press("Enter")
    page.get_by_text("Owls to roll").wait_for()
    page.keyboard.press("Space")
    page.get_by_label("One key covers a letter").check()
    page.keyboard.press("Space")
    expect(page.get_by_label("A word")).to_be_focused()
    page.keyboard.type("angb")
    page.keyboard.press("Escape")
    expect(page.locator(".tr-topic")).to_have_text("Paused")

    page.wait_for_timeout(1000)  # the game is written to disk just after each change
    page.reload()
    expect(page.locator(".tr-word")).to_have_text(["✓ A", "✓ Ng", "✓ B"])
    page.locator(".wl-table-bar").get_by_role("button", name="Resume").wait_for()  # it is drawn apart from the scene
    page.keyboard.press("Escape")
    expect(page.locator(".tr-topic")).to_have_text("Qzxv")
    expect(page.get_by_role("timer")).to_have_text("Time!")
    page.keyboard.type("k\n")
    expect(page.get_by_label("A word")).to_be_hidden()
    page.keyboard.press("Space")
    page.get_by_text("Owls covered A, Ng and B").wait_for()


def test_typing_past_the_alarm_presses_nothing_and_a_turn_taken_back_can_be_put_back(app):
    KIND.deck("Quick", topics=["Animals"]).with_rules(die=[3]).save(app.workspace / "decks" / "quick.toml")
    page = app.open("topic-race", deck="decks/quick.toml", tab="projector")
    for name in ("Start the game", "Roll", "Show the topic"):
        page.get_by_role("button", name=name).click(delay=DOUBLE_CLICK)
    expect(page.get_by_label("A word")).to_be_focused()
    page.keyboard.insert_text("zorble")
    page.keyboard.press("Enter")
    while page.get_by_role("timer").inner_text() != "Time!":
        page.keyboard.type("c", delay=100)
    page.keyboard.type("hinchilla a 1", delay=150)
    page.keyboard.press("Backspace")
    page.keyboard.press("Enter")
    expect(page.get_by_label("A word")).to_be_hidden()
    expect(page.locator(".tr-word")).to_have_text(["? zorble 1"])

    page.keyboard.press("Backspace")
    page.get_by_role("button", name="Put back the turn").click()
    page.get_by_role("button", name="Accept all").wait_for()
    page.keyboard.press("a")
    expect(page.locator(".tr-word")).to_have_text(["✓ zorble 1"])


def test_by_touch_alone_a_winning_word_is_refused_the_clock_resumes_and_the_game_is_won(app):
    deck = KIND.deck("Quick", topics=["Animals"]).with_rules(die=[600], spaces_to_win=2)
    deck.save(app.workspace / "decks" / "quick.toml")
    context = app.page.context
    tablet = {"viewport": {"width": 820, "height": 1100}, "has_touch": True, "storage_state": context.storage_state()}
    app.page = context.browser.new_context(**tablet).new_page()
    page = app.open("topic-race", deck="decks/quick.toml", tab="projector")

    def tap(target):
        page.wait_for_timeout(DOUBLE_CLICK)
        target.tap()

    for name in ("Start the game", "Roll", "Show the topic"):
        tap(page.get_by_role("button", name=name))
    for space in "AB":
        tap(page.locator(".tr-stage").get_by_role("button", name=space, exact=True))
        expect(page.get_by_label("A word")).not_to_be_focused()  # or a keyboard would cover the board
    expect(page.get_by_role("timer")).to_have_text("Stop")
    tap(page.get_by_role("button", name="✓ B"))
    expect(page.get_by_role("timer")).to_have_text(re.compile(r"5\d\d"))
    tap(page.locator(".tr-stage").get_by_role("button", name="C", exact=True))
    tap(page.get_by_role("button", name="End the turn"))
    page.get_by_text("wins!").wait_for()
