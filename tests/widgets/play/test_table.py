"""The play table that every game shares, on games that wordlab has never heard of."""

import dataclasses
import json

import pytest

import wordlab
from wordlab.core.look import Phrase
from wordlab.files.store import kept_beside
from wordlab.widgets.pane import is_hidden
from wordlab.widgets.play.scene import PlainScene
from wordlab.widgets.play.table import PlayTable
from wordlab.widgets.stage import Stage

PASS = {"name": "pass"}


@pytest.fixture
def table_for(tmp_path):
    def table_for(deck, scene=PlainScene, **options):
        return Stage(deck, lambda desk: PlayTable(desk, scene, **options), tmp_path).pane

    return table_for


def sit(table, *levels, **names):
    table.do_count(len(levels))
    table.do_start(**{f"who{seat}": level for seat, level in enumerate(levels)}, **names)
    return table.match


class Hand(wordlab.Scene):
    """Careless: it draws the mover's hand, whoever is looking."""

    def draw(self):
        game = self.match.shown
        self.page.show(wordlab.h("p", game.hands[game.to_move]))


def test_the_plain_table_shows_cards_and_buttons(table_for, animals):
    table = table_for(animals)
    match = sit(table, "", "adult")
    html = table.scene.page.html
    assert all(f">{word}</span>" in html for word in match.game.hands[0])
    assert ">Pass</button>" in html
    assert "[" not in html


def test_a_hand_stays_down_until_its_owner_asks_even_when_the_turn_comes_straight_back(table_for, animals):
    table = table_for(animals.with_rules(hand_size=8))
    match = sit(table, "", "adult", "")
    assert "Hand" not in table.scene.page.html
    match.show_hand()
    assert (match.open_seat, "Hand" in table.scene.page.html) == (0, True)
    match.play(PASS)
    assert (match.game.to_move, match.open_seat) == (2, None)
    match.play(PASS)
    assert (match.game.to_move, match.open_seat, "Hand" in table.scene.page.html) == (0, None, False)


@pytest.mark.parametrize("leave", [lambda m: m.undo(), lambda m: m.pause(True), lambda m: m.look(0)])
def test_the_table_covers_a_scene_that_keeps_no_secrets_itself(table_for, animals, leave):
    table = table_for(animals, Hand)
    match = sit(table, "", "")
    assert (is_hidden(table.scene), table.scene.page.html) == (True, "")
    match.play(PASS)
    table.do_look()
    assert not is_hidden(table.scene)
    leave(match)
    assert is_hidden(table.scene)


def test_what_was_taken_back_can_be_put_back_with_the_scenes_notes(table_for, animals):
    match = sit(table_for(animals), "", "adult")
    match.play(PASS)
    match.notes["typed"] = ["apple"]
    log = match.game.log
    match.undo()
    match.notes.clear()
    match.redo()
    assert (match.game.log, match.notes) == (log, {"typed": ["apple"]})
    match.undo()
    match.play(PASS)
    assert not match.can_redo


def test_new_game_asks_even_on_the_first_turn_and_keeps_the_names(table_for, animals):
    table = table_for(animals, big=True)
    sit(table, "", "", "", name0="Otters")
    table.do_new()
    assert table.match
    table.desk.notices.do_choose(0)
    html = table_for(animals, big=True).page.html
    assert ('value="Otters"' in html, html.count('aria-label="Name"')) == (True, 3)


def test_a_game_begun_with_another_version_of_the_deck_is_set_aside_and_can_be_finished(table_for, animals):
    sit(table_for(animals), "", "adult").play(PASS)
    table = table_for(animals.with_rules(hand_size=2))
    assert (table.match, "set aside" in table.page.html) == (None, True)
    table.do_carry_on()
    assert table.match.game.turns == 2
    assert "has changed" in table.page.html


@pytest.mark.parametrize("damage", [{"log": {}}, {"log": None}, {"bots": [None]}, {"stops": "x"}, {"notes": 3}])
def test_a_damaged_game_is_set_aside_once(table_for, animals, damage):
    table = table_for(animals)
    sit(table, "", "adult").play(PASS)
    path = kept_beside(table.desk.store.path) / "game.json"
    path.write_text(json.dumps({"format": 1, "data": table.match.to_data() | damage}))
    table = table_for(animals)
    assert "Who is playing?" in table.page.html
    assert "set aside" in table.desk.notices.html
    assert table_for(animals).desk.notices.html == ""


def test_the_table_speaks_the_players_language(table_for, animals):
    look = dataclasses.replace(animals.look, wording=(Phrase("Turn {number}", ("Tur {number}",)),))
    table = table_for(dataclasses.replace(animals, look=look))
    sit(table, "", "adult")
    assert "Tur 1" in table.page.html


class Bids(wordlab.Game):
    """Everyone bids at once, and the highest bid wins."""

    def setup(self):
        self.bids = {}

    def movers(self):
        return [seat for seat in range(self.players) if seat not in self.bids]

    def legal_moves(self):
        return [{"name": "bid", "coins": coins} for coins in (1, 2)]

    def seen_by(self, seat):
        return {"your_bid": self.bids.get(seat)}

    def standing(self):
        return [self.bids.get(seat, 0) for seat in range(self.players)]

    def on_bid(self, move):
        self.bids[self.to_move] = move["coins"]
        if self.movers():
            self.to_move = self.movers()[0]
            return
        self.finish(seat for seat, coins in self.bids.items() if coins == max(self.bids.values()))
        self.end_turn()


def test_in_a_simultaneous_turn_bots_go_first_people_go_in_any_order_and_the_log_replays(table_for, monkeypatch):
    kind = wordlab.Kind("bids", [wordlab.Table("coins", [wordlab.Column("name")])], [], Bids)
    monkeypatch.setitem(wordlab.core.registry._REGISTERED, kind.name, kind)
    table = table_for(kind.deck())
    match = sit(table, "", "adult", "")
    assert (list(match.game.bids), match.game.to_move) == ([1], 0)
    assert "Player 3 goes now" in table.scene.page.html
    with pytest.raises(wordlab.MoveError, match="cannot move now"):
        match.game.turn_to(1)
    table.scene.do_turn_to(2)
    match.play({"name": "bid", "coins": 2})
    match.play({"name": "bid", "coins": 1})
    assert list(wordlab.replay(match.game.log).bids.items()) == [(1, match.game.bids[1]), (2, 2), (0, 1)]


def test_a_game_in_progress_is_there_after_a_reload_and_waits(table_for, animals):
    match = sit(table_for(animals), "", "adult")
    match.play(PASS)
    again = table_for(animals).match
    assert again.game.log == match.game.log
    assert again.paused
    again.undo()
    assert again.game.turns == 0
