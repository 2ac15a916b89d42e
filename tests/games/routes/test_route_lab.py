"""Editing a set in the Air Routes lab: its panes called directly, and then in Chromium."""

from playwright.sync_api import expect

import wordlab
from wordlab.games.routes.engine.airports import stand_ins
from wordlab.games.routes.engine.real_airports import real
from wordlab.games.routes.engine.tables import box_of
from wordlab.games.routes.lab.airports import AirportPicker, AirportsEditor, ReplaceAirports
from wordlab.games.routes.lab.editors import RoutesEditor, TagsEditor
from wordlab.games.routes.lab.first_drops import FirstDrops
from wordlab.widgets.figures import ChartPane


def shown(pane):
    pane.refresh()
    return pane


def agree(desk):
    desk.notices.do_choose(0)


def test_a_real_airport_is_searched_for_and_swapped_in_for_the_weakest(desk):
    picker = shown(AirportPicker(desk))
    picker.do_search("frankfurt")
    assert "FRA" in picker.listing.html
    assert "SEA" not in picker.listing.html
    for code in ("JFK", "FRA"):
        picker.do_swap([code])
        assert code not in box_of(desk.deck).codes
        agree(desk)
    airports = desk.deck.table("airports").set_index("code")
    assert len(airports) == 66
    assert airports.runway[["JFK", "FRA"]].tolist() == [13, 18]


def test_ten_famous_airports_go_in_at_once_and_the_dead_ones_are_replaced_from_nearby(desk):
    picker = shown(AirportPicker(desk))
    famous = "JFK, CDG, DXB, HKG, LHR, LAX, SYD, ZRH, AMS, SIN"
    picker.do_search(famous.lower())
    assert "Swap in all 8" in picker.page.html
    picker.do_swap(famous.split(", "))
    agree(desk)
    codes = set(desk.deck.table("airports").code)
    found = wordlab.check(desk.deck)
    assert len(codes) == 66
    assert codes >= set(famous.split(", "))
    assert found.code.tolist() == ["dead-airport"] * 5
    assert "JFK" in wordlab.chart(desk.deck, "letters").get_suptitle()
    offers = stand_ins(desk.deck, "adult")
    assert real()[offers["JFK"][0]].city == "New York"
    shown(ReplaceAirports(desk)).do_replace({old: new[0] for old, new in offers.items()})
    agree(desk)
    assert wordlab.check(desk.deck).empty
    assert "No airport needs" in shown(ReplaceAirports(desk)).page.html


def test_a_real_code_brings_its_name_and_runway_but_leaves_the_designers_own(desk, world):
    desk.edit(world.with_table([{"code": "FRA", "name": "Frankfurt"}, {"code": "QQQ", "name": "Mine"}], "airports"))
    shown(AirportsEditor(desk)).do_set([(0, "code", "zrh"), (1, "code", "JFK"), (2, "code", "DXB")])
    assert [row[1:] for row in box_of(desk.deck).airports] == [("Zürich", 16), ("Mine", 1), ("Dubai", 12)]


def test_an_airport_that_takes_one_letter_is_not_said_to_take_1_letters(desk, world):
    desk.edit(world.with_table(["LHR"], "airports"))
    assert " · 1 letter<" in shown(ReplaceAirports(desk)).page.html
    assert "Takes 1 letter." in shown(FirstDrops(desk)).page.html


def test_a_replacement_that_is_chosen_twice_replaces_one_airport(desk, world):
    desk.edit(world.with_table(["JFK", "CDG"], "airports"))
    pane = shown(ReplaceAirports(desk))
    pane.do_replace({"JFK": "SEA"})
    agree(desk)
    pane.do_replace({"JFK": "SEA"})
    assert box_of(desk.deck).codes == ["SEA", "CDG"]


def test_a_route_is_drawn_by_picking_its_paths(desk):
    editor = shown(RoutesEditor(desk))
    sides = []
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
    assert "RAFT" in pane.page.html
    assert "FARM" not in pane.page.html
    assert "&lt;b&gt;Mine" in pane.page.html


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


def test_a_chart_has_no_key_for_a_saved_version_that_looks_the_same(desk):
    def keys():
        figure = shown(ChartPane(desk, "hands")).view.figure
        return figure.get_suptitle(), [text.get_text() for text in figure.axes[0].get_legend().texts]

    desk.edit(desk.deck.with_table([row | {"runway": 1} for row in desk.deck.rows("airports")], "airports"))
    assert keys() == ("No hand can hold a dead letter", ["Your hand size"])
    desk.edit(desk.deck.with_table([row | {"count": 1} for row in desk.deck.rows()]))
    assert "Last saved" in keys()[1]
