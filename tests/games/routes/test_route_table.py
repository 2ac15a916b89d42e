"""Air Routes at the table and on the projector: its scene called directly, and then in Chromium."""

import re

import pypdfium2
import pytest
from playwright.sync_api import expect

import wordlab
from wordlab.files.store import Store
from wordlab.games.routes.engine.scoring import arrange
from wordlab.games.routes.engine.spaces import ROW
from wordlab.games.routes.engine.speller import speller_of
from wordlab.games.routes.lab import LAYOUT
from wordlab.games.routes.lab.table.scene import AirScene
from wordlab.printing.export import printout
from wordlab.sharing.page import shared_page
from wordlab.widgets.desk import Desk
from wordlab.widgets.play.match import Match, Onlooker
from wordlab.widgets.play.projector import Projector
from wordlab.widgets.play.table import PlayTable


def shown(pane):
    pane.refresh()
    return pane


def scene_of(desk, game):
    class Screen(Onlooker):
        def match_changed(self):
            scene.draw()

    scene = AirScene(Match(desk, game, [None] * game.players, onlooker=Screen()))
    scene.draw()
    return scene


def until(game, ready):
    while not ready(game):
        game.play(game.suggest())
    return game


def test_any_of_the_four_games_is_chosen_when_sitting_down_without_editing_the_deck(desk, world):
    table = shown(PlayTable(desk, AirScene))
    table.do_start(variant="Drop tags at airports, laying cards as you go")
    assert table.match.game.dropping
    assert table.match.game.cards
    assert desk.deck == world
    assert "as it was" not in table.page.html


@pytest.mark.parametrize("mode", ["collect", "drop"])
def test_players_see_the_decks_name_and_none_of_the_labs(world, tmp_path, mode):
    deck = world.with_rules(mode=mode).with_details(name="Hops")
    projector = shown(Projector(Desk(deck, tmp_path), LAYOUT, leave=lambda: None))
    table = shown(PlayTable(projector.desk, AirScene, big=True))
    seen = [projector.page.html, table.page.html]
    table.do_start()
    seen += [table.page.html, scene_of(projector.desk, table.match.game).page.html]
    seen.append(shared_page(deck).decode())
    pdf = printout(deck.with_table(["T"]).with_table(["FRA"], "airports"), parts=["rules"]).content
    seen += [page.get_textpage().get_text_range() for page in pypdfium2.PdfDocument(pdf)]
    text = " ".join(seen)
    assert "Hops" in text
    assert "Collect tags for words, on a board" in text
    assert not re.findall("Air Routes|Lost Luggage|Drop Your Bags", text)


@pytest.mark.parametrize("mode", ["collect", "drop"])
@pytest.mark.parametrize("layout", ["board", "cards"])
def test_every_moment_of_a_game_is_drawn_with_its_hint(desk, world, mode, layout):
    deck = world.with_table(world.table("airports").head(8), "airports")
    deck = deck.with_table([{"front": "NS EW", "back": "NE", "count": 17}], "routes")
    game = wordlab.new_game(deck.with_rules(mode=mode, layout=layout, size=5, hand_size=3, closures=True), 2, seed=1)
    scene = scene_of(desk, game)
    while not game.over:
        scene.do_look()
        scene.match.ask_hint()
        assert "Do it" in scene.page.html
        scene.do_move(scene.match.hint)
    assert "The result" in scene.page.html


def test_words_are_made_by_hand_or_on_request_and_an_airport_is_controlled(desk, world):
    game = until(wordlab.new_game(world, 2, seed=1), lambda game: game.suggest()["name"] == "control")
    scene = scene_of(desk, game)
    own = game.position.luggage[game.to_move]
    scene.do_best()
    first = own.words[0]
    assert len(own.loose) < 3
    scene.do_break(0)
    for tag in first[1]:
        scene.do_take(tag)
    scene.do_word()
    assert own.words[-1] == first
    with pytest.raises(ValueError, match="cannot be made"):
        scene.do_word("quiz")


def test_a_control_that_breaks_up_words_is_shown_first(desk, world):
    game = until(wordlab.new_game(world, 2, seed=1), lambda game: game.suggest()["name"] == "control")
    scene = scene_of(desk, game)
    own = game.position.luggage[game.to_move]
    scene.do_best()
    words = list(own.words)
    code = scene.rack.code
    word = speller_of(world).unscramble([*code, *game.suggest()["tags"]])[0]
    scene.do_word(word, control="yes")
    broken = scene.rack.bid.broken
    assert own.words == words
    assert not own.grounded
    assert f"That breaks up {broken[0].upper()}" in scene.page.html
    scene.do_confirm()
    assert own.words == [one for one in words if one.word not in broken]
    assert f"You control {code}" in scene.page.html


def test_a_scrambled_word_is_refused_and_the_real_one_is_offered(desk, staged):
    game = staged("LAS - ONG - SEA", hands=["S"])
    scene = scene_of(desk, game)
    scene.do_fly([0, 2])
    with pytest.raises(ValueError, match=r"ONGS is not in the word list\. Its letters make SONG"):
        scene.do_word("ongs", control="yes")
    assert not game.board.controlled


def test_a_space_that_is_closed_or_taken_is_not_called_out_of_reach(desk, staged):
    game = staged("FRA - LAS:A - SEA | DEN:E", planes=[(0, 0), (0, 4)])
    game.board.dice[2] = 3
    scene = scene_of(desk, game)
    for column, cause in [(2, "LAS is closed"), (4, "SEA has another plane"), (6, "DEN is out of reach")]:
        with pytest.raises(ValueError, match=cause):
            scene.do_space([0, column])


def test_a_hand_to_drop_stays_down_until_its_owner_asks(desk, world):
    scene = scene_of(desk, wordlab.new_game(world.with_rules(mode="drop"), 2, seed=1))
    assert "show my hand" in scene.page.html
    assert 'aria-label="Tag ' not in scene.page.html
    scene.do_look()
    assert scene.page.html.count('aria-label="Tag ') == 20
    scene.do_move({"name": "end"})
    assert 'aria-label="Tag ' not in scene.page.html


def test_the_table_speaks_the_players_language(desk, world):
    deck = world.with_look(wording={"End turn": "Sluta", "{n} space to fly": ["{n} ruta", "{n} rutor"]})
    page = scene_of(desk, wordlab.new_game(deck, 2, seed=1)).page.html
    assert "Sluta" in page
    assert "10 rutor" in page
    assert "End turn" not in page


def saved_game(app, game, slot):
    data = {"log": game.log, "bots": [None] * game.players, "stops": [], "notes": {}}
    Store(app.workspace / "decks" / "world-airports.toml").remember(slot, data)


def first_leg(world, **rules):
    """A new game, with a bot's first tile changes and the airport that it then flies to."""
    game = wordlab.new_game(world.with_rules(**rules), 2, seed=2)
    ahead = wordlab.replay(game.log)
    changes = []
    while (move := ahead.suggest())["name"] == "change":
        changes.append(move)
        ahead.play(move)
    assert changes
    landings = (airport for at in move["path"] for airport in ahead.view(0)["airports"] if airport["at"] == at)
    return game, changes, next(landings)


def test_a_player_turns_a_tile_flies_lands_and_takes_a_tag(app, world):
    game, changes, airport = first_leg(world)
    saved_game(app, game, "game")
    page = app.open("air-routes", tab="play")
    page.get_by_role("button", name="Resume").click()
    expect(page.locator(".ar-cursor")).to_be_visible()
    for number, change in enumerate(changes, 1):
        page.locator('.ar-route[data-at="{},{}"]'.format(*change["at"])).click()
        expect(page.locator(".ar-changed")).to_have_count(number)
        page.get_by_role("button", name=change["paths"], exact=True).click()
    page.locator('.ar-reach [data-at="{},{}"]'.format(*airport["at"])).click()
    expect(page.locator(".ar-flying")).to_have_count(1)
    expect(page.get_by_role("button", name=f"Tag {airport['tags'][0]}", exact=True)).to_be_visible()
    page.keyboard.press("Backspace")
    expect(page.locator(".ar-rack")).to_have_count(0)
    expect(page.locator(".ar-board")).to_be_in_viewport(ratio=0.99)


def test_the_projector_is_run_from_the_keyboard(app, world):
    game = wordlab.new_game(world.with_rules(mode="drop"), 2, seed=2)
    until(game, lambda game: game.suggest()["name"] == "drop")
    saved_game(app, game, "projector")
    page = app.open("air-routes", tab="projector")
    expect(page.get_by_role("button", name="Resume")).to_be_visible()
    page.keyboard.press("Escape")
    expect(page.locator(".ar-panel")).to_contain_text("Drop a tag")
    page.keyboard.press(game.suggest()["tag"].lower())
    expect(page.locator(".ar-current")).to_contain_text("19")
    page.keyboard.press("Space")
    expect(page.locator(".ar-turn")).to_contain_text("Player 2")
    row, column = game.view(1)["players"][1]["at"]
    assert [row + 1, column] in [route["at"] for route in game.view(1)["routes"]]
    page.keyboard.press("ArrowDown")
    expect(page.get_by_role("button", name="Flip")).to_be_visible()
    page.keyboard.press("f")
    expect(page.locator(".ar-changed")).to_have_count(1)


def test_enter_makes_a_clicked_word_and_space_after_make_word_ends_the_turn(app, world):
    game = until(wordlab.new_game(world, 2, seed=1), lambda game: game.turns == 10)
    first, second, *_ = reversed(arrange(world, game.position.luggage[0].hand))
    saved_game(app, game, "game")
    page = app.open("air-routes", tab="play")
    page.get_by_role("button", name="Resume").click()

    def click_out(word):
        for drafted, tag in enumerate(word, 1):
            page.locator(".ar-tags").get_by_role("button", name=f"Tag {tag}", exact=True).first.click()
            expect(page.locator(".ar-draft .ar-tag")).to_have_count(drafted)

    click_out(first)
    page.keyboard.press("Enter")
    expect(page.locator("button.ar-word")).to_have_count(1)
    click_out(second)
    page.get_by_role("button", name="Make word").click()
    expect(page.locator("button.ar-word")).to_have_count(2)
    page.keyboard.press("Space")
    expect(page.locator(".ar-turn")).to_contain_text("Player 2")


HIDDEN_TAGS = """() => {
  const boxes = (selector) => [...document.querySelectorAll(selector)].map((one) => one.getBoundingClientRect());
  const covers = (plane, tag) => plane.left < tag.right && tag.left < plane.right
    && plane.top < tag.bottom - tag.height / 4 && tag.top < plane.bottom;
  return boxes(".ar-sky .ar-letters").filter((tag) => boxes(".ar-token").some((plane) => covers(plane, tag))).length;
}"""


def test_a_full_rack_fits_a_laptop_and_a_tablet_and_is_worked_by_touch(app, world):
    game = until(wordlab.new_game(world, 2, seed=1), lambda game: game.suggest()["name"] == "control")
    saved_game(app, game, "game")
    page = app.open("air-routes", tab="play")
    page.get_by_role("button", name="Resume").click()
    touch = page.context.new_cdp_session(page)
    for width, height in [(1366, 768), (1024, 768), (820, 1180)]:
        page.set_viewport_size({"width": width, "height": height})
        touch.send("Emulation.setTouchEmulationEnabled", {"enabled": width < 1366})
        for part in (".ar-entry input", ".ar-entry .wl-primary", ".ar-rack .ar-items", ".ar-board"):
            expect(page.locator(part)).to_be_in_viewport(ratio=0.99)
        assert page.locator(".ar-entry input").bounding_box()["width"] > 80
        if width != 1024:  # where the panel scrolls
            expect(page.get_by_role("button", name="End turn")).to_be_in_viewport(ratio=0.99)
    box = page.locator(".ar-tags button.ar-tag").first.bounding_box()
    assert min(box["width"], box["height"]) >= 40
    touch.send(
        "Input.dispatchTouchEvent", {"type": "touchStart", "touchPoints": [{"x": box["x"] + 20, "y": box["y"] + 20}]}
    )
    touch.send("Input.dispatchTouchEvent", {"type": "touchEnd", "touchPoints": []})
    expect(page.locator(".ar-draft .ar-tag")).to_have_count(1)


def test_no_parked_plane_hides_a_tag(app, world):
    game = wordlab.new_game(world, 6, seed=1)
    assert any(plane - ROW in game.board.airports for plane in game.board.planes)
    saved_game(app, game, "game")
    page = app.open("air-routes", tab="play")
    expect(page.locator(".ar-token")).to_have_count(6)
    assert page.evaluate(HIDDEN_TAGS) == 0
