"""The Air Routes lab: its panes called directly, and then in Chromium."""

import pytest
from playwright.sync_api import expect

import wordlab
from wordlab.files.store import Store
from wordlab.games.routes.engine.airports import stand_ins
from wordlab.games.routes.engine.real_airports import real
from wordlab.games.routes.engine.spaces import ROW
from wordlab.games.routes.engine.speller import speller_of
from wordlab.games.routes.engine.tables import box_of
from wordlab.games.routes.lab.airports import AirportPicker, AirportsEditor, ReplaceAirports
from wordlab.games.routes.lab.editors import RoutesEditor, TagsEditor
from wordlab.games.routes.lab.first_drops import FirstDrops
from wordlab.games.routes.lab.table.scene import AirScene
from wordlab.widgets.desk import Desk
from wordlab.widgets.figures import ChartPane
from wordlab.widgets.play.match import Match, Onlooker
from wordlab.widgets.play.table import PlayTable


@pytest.fixture
def desk(world, tmp_path):
    return Desk(world, tmp_path)


def shown(pane):
    pane.refresh()
    return pane


def agree(desk):
    desk.notices.do_choose(0)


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


def test_a_real_airport_is_searched_for_and_swapped_in_for_the_weakest(desk):
    picker = shown(AirportPicker(desk))
    picker.do_search("frankfurt")
    assert "FRA" in picker.listing.html and "SEA" not in picker.listing.html
    for code in ("JFK", "FRA"):
        picker.do_swap([code])
        assert code not in box_of(desk.deck).codes
        agree(desk)
    airports = desk.deck.table("airports").set_index("code")
    assert len(airports) == 66 and airports.runway[["JFK", "FRA"]].tolist() == [13, 18]


def test_ten_famous_airports_go_in_at_once_and_the_dead_ones_are_replaced_from_nearby(desk):
    picker, famous = shown(AirportPicker(desk)), "JFK, CDG, DXB, HKG, LHR, LAX, SYD, ZRH, AMS, SIN"
    picker.do_search(famous.lower())
    assert "Swap in all 8" in picker.page.html
    picker.do_swap(famous.split(", "))
    agree(desk)
    codes, found = set(desk.deck.table("airports").code), wordlab.check(desk.deck)
    assert len(codes) == 66 and codes >= set(famous.split(", "))
    assert found.code.tolist() == ["dead-airport"] * 5
    assert "JFK" in wordlab.chart(desk.deck, "letters").get_suptitle()
    offers = stand_ins(desk.deck, "adult")
    assert real()[offers["JFK"][0]].city == "New York"
    shown(ReplaceAirports(desk)).do_replace({old: new[0] for old, new in offers.items()})
    agree(desk)
    assert wordlab.check(desk.deck).empty and "No airport needs" in shown(ReplaceAirports(desk)).page.html


def test_a_real_code_brings_its_name_and_runway_but_leaves_the_designers_own(desk, world):
    desk.edit(world.with_table([{"code": "FRA", "name": "Frankfurt"}, {"code": "QQQ", "name": "Mine"}], "airports"))
    shown(AirportsEditor(desk)).do_set([(0, "code", "zrh"), (1, "code", "JFK"), (2, "code", "DXB")])
    assert [row[1:] for row in box_of(desk.deck).airports] == [("Zürich", 16), ("Mine", 1), ("Dubai", 12)]


def test_any_of_the_four_games_is_chosen_when_sitting_down_without_editing_the_deck(desk, world):
    table = shown(PlayTable(desk, AirScene))
    table.do_start(variant="Drop Your Bags, with cards")
    assert table.match.game.dropping and table.match.game.cards and desk.deck == world
    assert "as it was" not in table.page.html


def test_a_route_is_drawn_by_picking_its_paths(desk):
    editor, sides = shown(RoutesEditor(desk)), []
    editor.do_add()
    for path in ("SW", "NW", "SE", "NW"):
        editor.do_path("back", path)
        sides.append(desk.deck.rows("routes")[-1]["back"])
    assert sides == ["NE SW", "NW", "NW SE", "SE"]


def test_a_new_code_leaves_a_name_and_a_runway_that_the_designer_typed(desk, world):
    desk.edit(world.with_table([{"code": "FRA", "name": "Sausage City", "runway": 3}], "airports"))
    shown(AirportsEditor(desk)).do_set([(0, "code", "zrh")])
    assert box_of(desk.deck).airports == [("ZRH", "Sausage City", 3)]


def test_suggested_counts_and_points_are_shown_first_and_are_one_edit(desk, world):
    desk.edit(world.with_table([]))
    shown(TagsEditor(desk)).do_suggest()
    assert desk.deck.table().empty
    agree(desk)
    assert desk.deck.table()["count"].sum() == 195
    desk.undo()
    assert desk.deck.table().empty


def test_a_square_shows_its_words_and_a_name_stays_text(desk, world):
    desk.edit(world.with_table([{"code": "FRA", "name": "<b>Mine</b>"}], "airports"))
    pane = shown(FirstDrops(desk))
    pane.do_pick(0, "T")
    assert "RAFT" in pane.page.html and "FARM" not in pane.page.html and "&lt;b&gt;Mine" in pane.page.html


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
    scene, own = scene_of(desk, game), game.position.luggage[game.to_move]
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
    scene, own = scene_of(desk, game), game.position.luggage[game.to_move]
    scene.do_best()
    words, code = list(own.words), scene.rack.code
    word = speller_of(world).unscramble([*code, *game.suggest()["tags"]])[0]
    scene.do_word(word, control="yes")
    broken = scene.rack.bid.broken
    assert own.words == words and not own.grounded and f"That breaks up {broken[0].upper()}" in scene.page.html
    scene.do_confirm()
    assert own.words == [one for one in words if one.word not in broken] and f"You control {code}" in scene.page.html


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
    assert "show my hand" in scene.page.html and 'aria-label="Tag ' not in scene.page.html
    scene.do_look()
    assert scene.page.html.count('aria-label="Tag ') == 20
    scene.do_move({"name": "end"})
    assert 'aria-label="Tag ' not in scene.page.html


def test_the_table_speaks_the_players_language(desk, world):
    deck = world.with_look(wording={"End turn": "Sluta", "{n} space to fly": ["{n} ruta", "{n} rutor"]})
    page = scene_of(desk, wordlab.new_game(deck, 2, seed=1)).page.html
    assert "Sluta" in page and "10 rutor" in page and "End turn" not in page


def saved_game(app, game, slot):
    data = {"log": game.log, "bots": [None] * game.players, "stops": [], "notes": {}}
    Store(app.workspace / "decks" / "world-airports.toml").remember(slot, data)


def first_leg(world, **rules):
    """A new game, with a bot's first tile changes and the airport that it then flies to."""
    game = wordlab.new_game(world.with_rules(**rules), 2, seed=2)
    ahead, changes = wordlab.replay(game.log), []
    while (move := ahead.suggest())["name"] == "change":
        changes.append(move)
        ahead.play(move)
    assert changes
    return game, changes, next(a for at in move["path"] for a in ahead.view(0)["airports"] if a["at"] == at)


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
    assert page.locator(".ar-board").bounding_box()["y"] + page.locator(".ar-board").bounding_box()["height"] <= 768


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


def test_a_new_route_tile_is_the_one_that_is_deleted_or_drawn(app, world):
    page = app.open("air-routes")
    app.tab("Routes")
    page.get_by_role("button", name="Add a tile").click()
    expect(page.get_by_text("Draw row 5")).to_be_visible()
    page.wait_for_timeout(400)
    page.get_by_role("button", name="Delete row").locator("visible=true").click()
    expect(page.get_by_text("110 in all")).to_be_visible()
    page.locator('.wl-grid [data-r="0"][data-c="0"]').locator("visible=true").click()
    expect(page.get_by_text("Draw row 1")).to_be_visible()
    page.locator('.wl-grid [data-r="4"][data-c="0"]').locator("visible=true").click()
    expect(page.get_by_text("Draw a new tile")).to_be_visible()
    page.get_by_role("button", name="front EW").click()
    expect(page.get_by_text("111 in all")).to_be_visible()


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


def test_a_chart_has_no_key_for_a_saved_version_that_looks_the_same(desk):
    def keys():
        figure = shown(ChartPane(desk, "hands")).view.figure
        return figure.get_suptitle(), [text.get_text() for text in figure.axes[0].get_legend().texts]

    desk.edit(desk.deck.with_table([row | {"runway": 1} for row in desk.deck.rows("airports")], "airports"))
    assert keys() == ("No hand can hold a dead letter", ["Your hand size"])
    desk.edit(desk.deck.with_table([row | {"count": 1} for row in desk.deck.rows()]))
    assert "Last saved" in keys()[1]
