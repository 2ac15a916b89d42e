"""What the game interface promises, for every game."""

import json
from random import Random

import numpy as np
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

import wordlab
from wordlab import DeckError, MoveError

VARIANTS = [
    ("everyday", {}),
    ("everyday", {"mode": "track"}),
    ("pantig", {}),
    ("pantig", {"mode": "bank"}),
    ("world-airports", {"mode": "collect"}),
    ("world-airports", {"mode": "drop", "layout": "cards"}),
]


@pytest.fixture(scope="module", params=VARIANTS, ids=str)
def deck(request):
    starter, rules = request.param
    return wordlab.load(starter).with_rules(max_turns=12, **rules)


def views(game):
    return json.dumps([game.view(seat) for seat in range(game.players)])


def test_any_listed_move_can_be_played_and_the_log_replays(deck):
    game = wordlab.new_game(deck, 3, seed=5)
    random = Random(5)
    while not game.over:
        game.play(random.choice(game.moves()))
    again = wordlab.replay(json.loads(json.dumps(game.log)))
    assert (views(again), again.ending, again.log) == (views(game), game.ending, game.log)
    assert game.moves() == []


def test_asking_a_bot_or_undoing_changes_no_later_roll(deck):
    plain, fussy = wordlab.new_game(deck, 2, seed=2), wordlab.new_game(deck, 2, seed=2)
    while not plain.over and plain.turns < 4:
        move = plain.suggest()
        before = views(fussy)
        plain.play(move)
        fussy.play(fussy.suggest("expert"))
        fussy.undo()
        assert views(fussy) == before
        fussy.play(move)
    assert fussy.log == plain.log


JUNK = st.recursive(
    st.none() | st.integers(-2, 200) | st.text("aN", max_size=2) | st.booleans(), st.lists, max_leaves=3
)


@settings(max_examples=25)
@given(st.data())
def test_a_spoilt_move_is_played_or_refused_whole(deck, data):
    game = wordlab.new_game(deck, 2, seed=3)
    for _ in range(data.draw(st.integers(0, 7))):
        game.play(game.suggest())
    move = dict(game.suggest())
    before = views(game)
    made = game.moves_made
    move[data.draw(st.sampled_from(sorted(move)))] = data.draw(JUNK)
    try:
        game.play(move)
    except MoveError:
        assert (views(game), game.moves_made) == (before, made)
    else:
        assert views(wordlab.replay(game.log)) == views(game)


@pytest.mark.parametrize("move", [None, "pass", {}, {"name": 3}, {"name": "pas"}, {"name": "pass", "x": {1}}])
def test_what_is_not_a_move_is_refused(animals, move):
    with pytest.raises(MoveError, match="is not a move"):
        wordlab.new_game(animals, 2, seed=1).play(move)


def test_a_game_that_reaches_the_turn_limit_is_unfinished_and_has_no_winner(animals):
    game = wordlab.new_game(animals.with_rules(max_turns=3), np.int64(2), seed=1)
    for _ in range(3):
        game.play({"name": "pass"})
    assert (game.over, game.ending, game.winners, game.turns) == (True, "unfinished", [], 3)
    with pytest.raises(MoveError, match="over"):
        game.play({"name": "pass"})


def test_a_replay_deals_from_the_log_and_not_from_the_seed(animals):
    game = wordlab.new_game(animals, 2, seed=1)
    assert views(wordlab.replay(game.log | {"seed": 2})) == views(game) != views(wordlab.new_game(animals, 2, seed=2))


@pytest.mark.parametrize(
    ("damage", "message"),
    [({"format": 2}, "newer"), ({"steps": []}, "damaged"), ({"steps": [{"facts": []}]}, "damaged")],
)
def test_a_log_that_cannot_be_read_says_why(animals, damage, message):
    with pytest.raises(DeckError, match=message):
        wordlab.replay(wordlab.new_game(animals, 2).log | damage)


def test_a_deck_with_an_error_cannot_be_played(animals):
    with pytest.raises(DeckError, match="need 21 cards"):
        wordlab.new_game(animals.with_table(["ant"]), 4)


@pytest.mark.parametrize(
    ("call", "message"),
    [
        (lambda deck: wordlab.new_game(deck, 1), "from 2 to 6"),
        (lambda deck: wordlab.new_game(deck, 2.0), "a whole number"),
        (lambda deck: wordlab.new_game("everyday"), "is not a deck"),
        (lambda deck: wordlab.new_game(deck, 2).view(2), "seat cannot be 2"),
        (lambda deck: wordlab.new_game(deck, 2).suggest("genius"), "not a kind of player"),
        (lambda deck: wordlab.new_game(deck, 2).undo(), "no move to undo"),
        (lambda deck: wordlab.Profile("adult", overlook=2), "from 0 to 1"),
        (lambda deck: wordlab.Profile("adult", overlok=0.1), 'Did you mean "overlook"'),
        (lambda deck: wordlab.Profile("adult", hunting=None), "hunting cannot be None"),
        (lambda deck: wordlab.coverage(deck), "declares no coverage"),
        (lambda deck: wordlab.coverage(wordlab.load("everyday"), second=15), 'Did you mean "seconds"'),
        (lambda deck: wordlab.chart(deck, "leters"), 'no chart "leters"'),
        (lambda deck: wordlab.lab(3), "lab takes a deck"),
    ],
)
def test_a_bad_argument_is_a_value_error_that_says_what_is_wrong(animals, call, message):
    with pytest.raises(ValueError, match=message):
        call(animals)
