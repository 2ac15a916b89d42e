"""What the bots do, and how the starter plays between them."""

from copy import deepcopy

import pytest

import wordlab


def test_what_a_bot_sees_is_no_part_of_the_game(world):
    game = wordlab.new_game(world, 2, seed=1)
    sight = game.bot_view(0)
    before = deepcopy(sight)
    while game.turns < 3:
        game.play(game.suggest())
    assert sight == before != game.bot_view(0)


def test_the_first_seat_is_favoured_when_dropping_until_later_seats_get_a_head_start(world):
    deck = world.with_rules(mode="drop")
    usual = wordlab.simulate(deck, 100, seed=1).wins()
    evened = wordlab.simulate(deck.with_rules(head_start=1), 100, seed=1).wins()
    assert usual.low[0] > 0.3
    assert usual.high[0] > 0.4
    assert evened.low[0] < 0.25 < evened.high[0]


def test_a_bot_turns_tiles_to_chain_landings(staged):
    game = staged("FRA | LAS:A - DEN:E | ADL:T SEA", control_below=0)
    while game.to_move == 0:
        game.play(game.suggest())
    assert game.view(0)["players"][0]["hand"] == ["A", "E", "T"]


def test_a_bot_short_of_vowels_goes_for_one(staged):
    game = staged("LAS:T - FRA - DEN:E SEA", planes=[(0, 2), (0, 5)], hands=["R S T N L D"], flight=2)
    assert game.suggest()["path"][-1] == [0, 4]


def test_a_bot_sheds_its_hard_letter_first(staged):
    game = staged("FRA - AER - SEA", hands=["T Z", "T"], mode="drop", flight=2)
    game.play(game.suggest())
    assert game.suggest(wordlab.Profile(overlook=0)) == {"name": "drop", "tag": "Z"}


def test_a_bot_closes_the_home_of_a_leader_who_is_bound_for_it(staged):
    game = staged("FRA - LAS - DEN - SEA", hands=["Q", ""], mode="drop", closures=True)
    game.board.planes[1] = 4
    game.play({"name": "roll"})
    assert game.suggest() == {"name": "close", "at": [0, 6]}


def test_a_bot_finds_its_way_home_over_several_turns(staged):
    game = staged("FRA | | | | | LAS SEA", hands=["", "Q"], mode="drop")
    game.board.planes[0] = 6
    while not game.over:
        game.play(game.suggest() if game.to_move == 0 else {"name": "end"})
    assert (game.winners, game.turns) == ([0], 5)


@pytest.mark.parametrize("mode", ["collect", "drop"])
def test_an_expert_beats_a_child(world, mode):
    assert wordlab.simulate(world.with_rules(mode=mode), 20, ["child", "expert"]).wins().low[1] > 0.5


@pytest.mark.parametrize("players", [2, 6, ["child"] * 4])
@pytest.mark.parametrize("layout", ["board", "cards"])
@pytest.mark.parametrize("mode", ["collect", "drop"])
def test_games_of_the_starter_end_in_a_win(world, mode, layout, players):
    games = wordlab.simulate(world.with_rules(mode=mode, layout=layout), 4, players).games
    assert (games.ending == "won").all()
    assert not games.idle_ending.any()
