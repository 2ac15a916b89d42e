"""Whole games: what holds in every one of them, and that each quick way agrees with the plain one."""

import json
from collections import Counter
from itertools import pairwise
from pathlib import Path
from random import Random

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

import wordlab
from wordlab.core.game import Game
from wordlab.games.routes.engine import cruise, drop_your_bags, lost_luggage, mode, play
from wordlab.games.routes.engine.bots import placing
from wordlab.games.routes.engine.bots.flights import Sky, best_flight
from wordlab.games.routes.engine.bots.quick_flights import quick_flight
from wordlab.games.routes.engine.speller import speller_of
from wordlab.games.routes.engine.tables import box_of
from wordlab.words.anagrams import members

RULES = st.fixed_dictionaries(
    {"mode": st.sampled_from(["collect", "drop"]), "layout": st.sampled_from(["board", "cards"])},
    optional={
        "tile_changes": st.integers(0, 4),
        "flight": st.integers(1, 14),
        "closures": st.booleans(),
        "countdown": st.just("optional"),
        "head_start": st.integers(1, 2),
        "swaps": st.integers(1, 2),
        "min_word": st.integers(1, 6),
        "tags_per_airport": st.sampled_from([1, 3, 20]),
        "control_below": st.sampled_from([0, 1000]),
        "grounding_turns": st.integers(0, 2),
        "cards_per_turn": st.integers(1, 5),
        "size": st.integers(5, 6),
        "max_turns": st.integers(1, 30),
    },
)
EDGE = {(-1, 0): "N", (0, 1): "E", (1, 0): "S", (0, -1): "W"}


@pytest.fixture(scope="module")
def odd(small):
    tags = [*small.rows(), {"letters": "?", "count": 25, "points": 0}, {"letters": "ING", "count": 3}]
    return small.with_table(tags).with_table([{"front": "NE", "back": "NS EW", "count": 26}], "routes")


def pieces(game):
    board = game.board
    stock = game.position.stock
    luggage = game.position.luggage
    tags = [*stock.spare, *(tag for own in luggage for tag in own.hand + (own.control.tags if own.control else []))]
    tags += [tag for cell, top in board.tags.items() for tag in (*top, *stock.buried.get(cell, ()))]
    tiles = [*board.airports.values(), *(lie.route for lie in board.routes.values()), *stock.pile, *game.turn.drawn]
    return Counter(tags), Counter(tiles), len(board.dice) + sum(own.dice for own in luggage)


def follows_joined_paths(view):
    """Worked out afresh from the view: each route flown through joins the edges by which it is entered and left."""
    sides = {tuple(route["at"]): route["paths"] for route in view["routes"]}
    flown = list(map(tuple, view["flown"]))
    for before, here, after in zip(flown, flown[1:], flown[2:]):
        edges = {EDGE[other[0] - here[0], other[1] - here[1]] for other in (before, after)}
        assert here not in sides or edges in map(set, sides[here].split())
    assert all(one in sides or other in sides for one, other in pairwise(flown))


@settings(max_examples=40, deadline=None)
@given(rules=RULES, players=st.integers(2, 6), seed=st.integers(0, 10**6), bots=st.sampled_from([0, 0.7, 1]))
def test_nothing_is_lost_flights_follow_paths_and_every_game_replays(odd, rules, players, seed, bots):
    game = wordlab.new_game(odd.with_rules(**rules), players, seed)
    random = Random(seed)
    box = box_of(odd)
    start = pieces(game)
    assert start[0] == Counter(box.singles if game.dropping else box.tags)
    assert start[2] == players
    while not game.over:
        level = random.choice(["child", "expert"])
        game.play(game.suggest(level) if random.random() < bots else random.choice(game.moves()))
        assert pieces(game) == start
        assert len(game.turn.flown) <= game.rules["flight"] + 1
        follows_joined_paths(game.view(0))
    again = wordlab.replay(json.loads(json.dumps(game.log)))
    assert (again.view(0), again.ending) == (json.loads(json.dumps(game.view(0))), game.ending)


@settings(max_examples=10, deadline=None)
@given(rules=RULES, seed=st.integers(0, 10**6))
def test_every_listed_move_is_accepted_and_can_be_undone(odd, rules, seed):
    game = wordlab.new_game(odd.with_rules(**rules), 3, seed)
    random = Random(seed)
    while not game.over and game.moves_made < 40:
        before = game.view(0)
        moves = game.moves()
        for move in {move["name"]: move for move in random.sample(moves, len(moves))}.values():
            game.play(move)
            game.undo()
            assert game.view(0) == before
        game.play(game.suggest())


JUNK = st.recursive(
    st.none() | st.booleans() | st.integers(-2, 7) | st.sampled_from(["A", "E", "?", "NS", "", 1.5]),
    lambda inner: st.lists(inner, max_size=3) | st.just({}),
)
NAMES = [name[3:] for name in dir(play.AirRoutes) if name.startswith("on_")]
FIELDS = st.dictionaries(st.sampled_from(["at", "path", "paths", "tag", "tags", "words", "seat", "control"]), JUNK)


@settings(max_examples=25, deadline=None)
@given(rules=RULES, fields=st.lists(FIELDS, min_size=3, max_size=3), steps=st.integers(0, 90))
def test_a_malformed_move_is_refused_and_changes_nothing(odd, rules, fields, steps):
    game = wordlab.new_game(odd.with_rules(**rules), 2, seed=1)
    while game.moves_made < steps and not game.over:
        game.play(game.suggest())
    for move in ({"name": name, **some} for name in NAMES for some in fields):
        before = game.view(0), game.moves_made
        try:
            game.play(move)
        except wordlab.MoveError:
            assert (game.view(0), game.moves_made) == before


def test_a_log_of_the_first_format_replays_with_no_word_list(monkeypatch):
    for module in (drop_your_bags, lost_luggage, mode):
        monkeypatch.setattr(module, "speller_of", None)
    game = wordlab.replay(json.loads((Path(__file__).parent / "log-format-1.json").read_text("utf-8")))
    assert game.over
    assert [player["score"]["total"] for player in game.view(0)["players"]] == [7, 16]


def test_a_log_that_does_not_say_which_words_a_control_broke_replays_as_it_was_played():
    log = json.loads((Path(__file__).parent / "log-format-1-control.json").read_text("utf-8"))
    game = wordlab.replay(log)
    seat = game.to_move
    assert [word["word"] for word in game.view(seat)["players"][seat]["words"]] == log["words_left"]
    game.undo()
    game.play(log["steps"][-1]["move"])
    assert len(game.view(seat)["players"][seat]["words"]) > len(log["words_left"])


@settings(max_examples=30, deadline=None)
@given(rules=RULES, players=st.integers(2, 6), seed=st.integers(0, 10**6), blanks=st.booleans())
def test_the_quick_way_through_a_game_ends_as_the_plain_one_does(small, odd, rules, players, seed, blanks):
    def played(play_out):
        deck = (odd if blanks else small).with_rules(**rules)
        game = play.AirRoutes(deck, "abcdef"[:players], seed, logged=False)
        random = Random(seed)
        play_out(game, [game.bot(wordlab.Profile(level), random) for level in ["child", "adult", "expert"] * 2])
        tally = repr(game.tally())
        for own in game.position.luggage:
            own.words = [word.tags for word in own.words]
            own.control = own.control and own.control.tags
        return game.position, game.winners, game.leaders, game.dead_turns, game.moves_made, tally

    assert played(play.AirRoutes.play_out) == played(Game.play_out)


@pytest.mark.parametrize(
    "rules",
    [
        {},
        {"size": 5, "tile_changes": 4, "flight": 5, "control_below": 0, "tags_per_airport": 3},
        {"closures": False, "min_word": 3, "grounding_turns": 1, "leftover": "count", "tie_break": "first"},
        {"tile_changes": 0, "flight": 1, "idle_rounds": 1},
        {"max_turns": 3},
    ],
)
def test_cruising_leaves_the_position_that_plain_moves_do(small, rules):
    def begun(seed):
        game = play.AirRoutes(small.with_rules(**rules), "abc", seed, logged=False)
        random = Random(seed)
        return game, [game.bot(wordlab.Profile(level), random) for level in ["child", "adult", "expert"]]

    def state(game):
        counts = game.to_move, game.moves_made, game.dead_turns, game.idle_turns, game.closures.made
        return game.position, game.view(0), game.standing(), game.visited, game.leaders, counts

    for seed in range(4):
        quick, pilots = begun(seed)
        assert cruise.can_cruise(quick)
        cruise.cruise(quick, quick.mode, pilots)
        plain, bots = begun(seed)
        while plain.turns < quick.turns:
            plain.play(bots[plain.to_move](plain.bot_view(plain.to_move)))
        assert quick.turns > 0
        assert state(quick) == state(plain)


@pytest.mark.parametrize("rules", [{"layout": "cards"}, {"countdown": "optional"}, {"mode": "drop"}])
def test_other_rules_are_played_turn_by_turn(small, rules):
    assert not cruise.can_cruise(wordlab.new_game(small.with_rules(**rules), 2))


@pytest.mark.parametrize("game_mode", ["collect", "drop"])
def test_the_quick_search_finds_the_same_flight_as_the_plain_one(world, game_mode):
    game = wordlab.new_game(world.with_rules(mode=game_mode, closures=True), 4, seed=5)
    random = Random(5)
    while not game.over:
        seat = game.to_move
        pilot = game.bot(wordlab.Profile(), random)
        move = pilot(game.bot_view(seat))
        board = game.board
        exits = board.take_offs(seat, may_turn_back=True)
        spaces = random.randrange(12)
        changes = random.randrange(4)
        sky = Sky(board, board.planes[seat], exits, spaces, changes, board.barred(seat), fixed=board.planes)
        width = random.choice([1, 2, 5])
        assert quick_flight(sky, pilot.aims.worth, width) == best_flight(sky, pilot.aims.worth, width)
        game.play(move)


@pytest.mark.parametrize("vocabulary", ["", "child"])
def test_the_quick_count_of_drops_agrees_with_trying_each_tag(world, vocabulary):
    speller = speller_of(world)
    for code in box_of(world).codes:
        for there in [(), ("E",), ("S", "T")]:
            quick = speller.fits(code, there, vocabulary)
            plain = speller.plain_fits(code, there, vocabulary)
            assert list(quick.items()) == list(plain.items())


@pytest.mark.parametrize("shortest", [2, 4, 5])
def test_the_words_that_a_code_is_sure_of_are_never_more_than_a_search_finds(world, shortest):
    speller = speller_of(world)
    random = Random(1)
    for code in box_of(world).codes:
        question = code, random.sample(box_of(world).tags, 6), shortest, "adult"
        assert speller.fewest_with_code(*question) <= speller.with_code(*question).bit_count()
    assert speller.fewest_with_code("FRA", ["M", "M"], 4, "child") == 1


def test_the_quick_choices_for_a_control_are_the_tags_that_join_each_word(world):
    speller = speller_of(world)
    hand = ["T", "S", "E", "E", "M", "ER"]
    index = speller.index_for("child")
    words = [index.letters[number] for number in members(speller.with_code("FRA", hand, 2, "child"))]
    plain = {tuple(sorted(speller.joining("FRA", word, hand))) for word in words}
    assert len(plain) > 3
    assert speller.completions("FRA", hand, 2, "child") == sorted(map(list, plain))


def test_the_best_choice_for_a_control_is_the_first_of_all_that_is_worth_most(world):
    speller = speller_of(world)
    random = Random(1)
    for code in box_of(world).codes:
        question = code, random.sample(box_of(world).tags, 15), 2, "adult"
        worth = {tag: random.randrange(4) - 1.5 for tag in speller.singles}
        plain = max(speller.completions(*question), key=lambda tags: sum(map(worth.get, tags)), default=[])
        assert speller.best_completion(*question, worth) == plain


def test_looking_outward_for_an_airport_to_close_finds_the_nearest_of_all(world, monkeypatch):
    def choices():
        game = wordlab.new_game(world, 2, seed=1)
        for plane in [*game.board.airports, *game.board.routes]:
            game.board.planes[1] = plane
            yield placing.space_to_close(game.board, 0, [0, 0], dropping=False)

    outward = list(choices())
    monkeypatch.setattr(placing, "_RINGS", [])
    assert outward == list(choices())
