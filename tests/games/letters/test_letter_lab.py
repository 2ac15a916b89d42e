"""The lab, as a person uses it."""

from playwright.sync_api import expect

import wordlab
from wordlab.files.store import Store


def test_a_person_clicks_a_word_together_then_types_one_then_exchanges(app):
    deck = wordlab.load("letter-tiles")
    games = (wordlab.new_game(deck, 1, seed) for seed in range(500))
    game = next(game for game in games if {"?", "A", "T"} <= set(game.view(0)["rack"]))
    Store(app.workspace / "decks" / "letter-tiles.toml").remember("game", {"log": game.log, "bots": [None]})
    page = app.open("letter-tiles")
    expect(page.locator(".wl-glance")).to_contain_text("is dead")
    app.tab("Play")
    page.get_by_role("button", name="Resume").click()

    rack = page.locator(".lt-rack")
    for number, tile in enumerate("?AT", 1):
        rack.get_by_role("button", name=f"Tile {tile}", exact=True).first.click()
        expect(page.locator(".lt-draft .lt-tile")).to_have_count(number)
    page.get_by_role("button", name="C", exact=True).click()
    expect(page.locator(".lt-draft")).to_contain_text("2 points")
    page.get_by_role("button", name="Play word").click()
    expect(page.locator(".lt-history")).to_contain_text("+2")

    game.play({"name": "word", "word": "cat", "tiles": ["?", "A", "T"]})
    move = game.moves()[0]
    game.play(move)
    expect(page.locator(".lt-entry")).to_be_focused()
    page.keyboard.type(move["word"])
    page.keyboard.press("Enter")
    expect(page.locator(".lt-current b")).to_have_text(str(game.scores[0]))

    rack.get_by_role("button").first.click()
    expect(page.locator(".lt-draft .lt-tile")).to_have_count(1)
    page.keyboard.press("Backspace")
    expect(page.locator(".lt-entry")).to_be_focused()
    expect(page.locator(".lt-current b")).to_have_text(str(game.scores[0]))

    expect(page.locator(".lt-entry")).to_have_value("")
    page.keyboard.type("".join(game.view(0)["rack"][:2]))
    page.keyboard.press("Alt+x")
    expect(page.locator(".lt-history")).to_contain_text("Exchanged 2 tiles")

    expect(page.locator(".lt-middle")).to_contain_text("The game ends after 1 more turn with no word.")
    page.keyboard.press("Alt+p")
    expect(page.locator(".lt-middle")).to_contain_text("Nobody made a word for two rounds")
    expect(page.get_by_text("Player 1 wins", exact=True)).to_be_visible()
