"""Each rule of Letter Tiles, by example."""

import json

import pytest

import wordlab
from wordlab.games.letters import KIND

POINTS = {"A": 1, "C": 3, "E": 1, "I": 1, "Q": 10, "QU": 8, "R": 1, "S": 1, "T": 1, "U": 1, "CH": 5, "?": 0}
WORDS = ["at", "cat", "act", "cats", "react", "quit", "sat", "chat", "tea", "craters", "cot"]


def deck_of(language="en", **rules):
    tiles = [{"letters": tile, "count": 4, "points": points} for tile, points in POINTS.items()]
    return KIND.deck(language=language, tiles=tiles, wordlist=WORDS).with_rules(**rules)


def game_with(*racks, bag=None, language="en", **rules):
    game = wordlab.new_game(deck_of(language, **rules), len(racks), seed=1)
    game.racks = [rack.split() for rack in racks]
    if bag is not None:
        game.bag = bag.split()
    return game


def say(game, word, **more):
    game.play({"name": "word", "word": word, **more})


def refused(game, move, why):
    before = game.view(game.to_move)
    with pytest.raises(wordlab.MoveError, match=why):
        game.play(move)
    assert game.view(game.to_move) == before


@pytest.mark.parametrize("players", [1, 8])
def test_each_player_draws_a_rack_that_only_they_see(players):
    game = wordlab.new_game(deck_of(rack_size=5), players, seed=1)
    assert game.view(0)["rack_sizes"] == [5] * players
    assert game.view(0)["bag"] == 48 - 5 * players
    assert [game.view(seat)["rack"] for seat in range(players)] == game.racks


def test_a_word_scores_its_tiles_and_the_rack_is_refilled():
    game = game_with("C A T Q Q Q Q", "A", bag="E I U S")
    say(game, "Cat")
    assert (game.scores, game.to_move) == ([5, 0], 1)
    assert game.racks[0] == list("QQQQEIU")


def test_a_word_needs_the_tiles_and_the_length():
    game = game_with("A T S", min_word=3)
    refused(game, {"name": "word", "word": "cat"}, "cannot be made")
    refused(game, {"name": "word", "word": "at"}, "at least 3 letters")
    refused(game, {"name": "word", "word": "sat", "tiles": ["S", "A", "?"]}, "not all in your rack")
    refused(game, {"name": "word", "word": "sat" * 9000}, "cannot be made")


def test_a_blank_is_any_one_letter_and_has_its_own_points():
    game = game_with("C ? T")
    refused(game, {"name": "word", "word": "cats"}, "cannot be made")
    say(game, "cot")
    assert game.scores == [4]


def test_a_blank_is_kept_unless_it_is_needed_or_named():
    kept = game_with("C A T ?", bag="")
    say(kept, "cat")
    named = game_with("C A T ?", bag="")
    say(named, "cat", tiles=["?", "A", "T"])
    assert (kept.racks, named.racks) == ([["?"]], [["C"]])


def test_a_blank_is_a_double_letter_only_where_the_language_has_one():
    refused(game_with("? A T"), {"name": "word", "word": "chat"}, "cannot be made")
    spanish = game_with("? A T", language="es")
    say(spanish, "chat")
    assert spanish.scores == [2]


def test_a_tile_of_several_letters_is_never_split_or_reversed():
    game = game_with("CH A T")
    for word in ("cat", "hcat"):
        refused(game, {"name": "word", "word": word, "accept": True}, "cannot be made")
    say(game, "chat")
    assert game.scores == [7]


def test_a_typed_word_is_laid_out_for_its_best_score():
    game = game_with("QU Q U I T")
    say(game, "quit")
    assert game.scores == [13]


def test_an_exchange_needs_as_many_in_the_bag_and_never_draws_its_own_tiles():
    game = game_with("Q Q C", bag="A E", rack_size=3)
    refused(game, {"name": "exchange", "tiles": ["Q", "Q", "C"]}, "too few")
    refused(game, {"name": "exchange", "tiles": []}, "Choose")
    game.play({"name": "exchange", "tiles": ["Q", "Q"]})
    assert (game.racks, game.bag) == ([["C", "A", "E"]], ["Q", "Q"])


def test_every_word_but_the_first_uses_exactly_one_open_letter_which_stays_and_scores():
    game = game_with("A C T Q", "A T S E", bag="", hooks=2)
    say(game, "act")
    assert game.view(1)["hooks"] == [["C", "c"], ["T", "t"]]
    refused(game, {"name": "word", "word": "sat", "tiles": ["S", "A", "T"]}, "exactly one open letter")
    refused(game, {"name": "word", "word": "cat", "tiles": ["A"]}, "exactly one open letter")
    say(game, "tea")
    assert (game.scores[1], game.racks[1]) == (3, ["T", "S"])
    assert game.view(0)["hooks"] == [["E", "e"], ["A", "a"]]


def test_an_open_blank_keeps_its_letter():
    game = game_with("A ? Q", "C A S", hooks=1)
    say(game, "at")
    refused(game, {"name": "word", "word": "casa", "accept": True}, "cannot be made")
    say(game, "cat")
    assert game.scores[1] == 4


def test_each_tile_past_the_fourth_earns_the_length_bonus():
    game = game_with("R E A C T Q Q", "C A T S Q Q Q", length_bonus=10)
    say(game, "react")
    say(game, "cats")
    assert game.scores == [17, 6]


def test_only_a_full_rack_earns_its_bonus():
    game = game_with("C R A T E R S", "C A T")
    say(game, "craters")
    say(game, "cat")
    assert game.scores == [59, 5]


@pytest.mark.parametrize(("leftover", "scores"), [(True, [5, -11]), (False, [5, 0])])
def test_going_out_with_an_empty_bag_ends_the_game_and_tiles_left_count(leftover, scores):
    game = game_with("C A T", "Q A", bag="", leftover=leftover)
    say(game, "cat")
    assert (game.ending, game.winners, game.scores) == ("won", [0], scores)


def test_two_rounds_with_no_word_are_a_stalemate_and_a_tie_is_shared():
    game = game_with("Q", "Q")
    for _ in range(4):
        assert not game.over
        game.play({"name": "pass"})
    assert (game.ending, game.winners) == ("stalemate", [0, 1])


def test_the_table_may_accept_a_word_that_the_list_lacks():
    game = game_with("C A R T")
    refused(game, {"name": "word", "word": "cart"}, "not in the word list")
    say(game, "cart", accept=True)
    assert game.scores == [6]


def test_a_dead_rack_is_full_and_has_no_word_of_three_letters():
    game = game_with("A T Q", "C A T", "Q Q", rack_size=3)
    say(game, "at")
    game.play({"name": "pass"})
    game.play({"name": "pass"})
    assert game.tally()["dead_racks"] == 1


def test_a_log_replays_the_game():
    game = wordlab.new_game(deck_of(hooks=3), 2, seed=4)
    while not game.over:
        game.play(game.suggest())
    assert wordlab.replay(json.loads(json.dumps(game.log))).view(1) == game.view(1)
