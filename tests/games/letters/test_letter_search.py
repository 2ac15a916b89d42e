"""The fast search against a plain one, and what holds in every game."""

from collections import Counter
from itertools import permutations, product
from random import Random

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

import wordlab
from wordlab.games.letters import KIND
from wordlab.games.letters.engine import quick
from wordlab.games.letters.engine.laying import Laid
from wordlab.games.letters.engine.play import LetterTiles
from wordlab.games.letters.engine.racks import fresh_racks, plain_survey, survey
from wordlab.games.letters.engine.search import finder_of

TILES = ["A", "C", "H", "O", "CH", "HO", "ACA", "?"]
SPANISH_LETTERS = ["a", "c", "h", "o", "z", "ch"]
_ALL = ["".join(letters) for size in range(2, 7) for letters in product("achoz", repeat=size)]
WORDS = sorted({*Random(1).sample(_ALL, 900), *_ALL[:150:3]})
QUICK = settings(max_examples=40, deadline=None, derandomize=True)


def deck_of(points, **rules):
    tiles = [{"letters": tile, "count": 4, "points": worth} for tile, worth in zip(TILES, points)]
    return KIND.deck(language="es", tiles=tiles, wordlist=WORDS).with_rules(rack_size=4, **rules)


def plain_scores(deck, rack, hooks):
    """Every order of every choice of tiles, with every letter for each blank."""
    points = {row["letters"]: row["points"] for row in deck.rows()}
    rules = deck.rules
    valid = set(WORDS)
    best = {}
    orders = [order for size in range(1, len(rack) + 1) for order in set(permutations(rack, size))]
    for order in orders:
        rows = [(*order[:at], hook, *order[at:]) for hook in hooks for at in range(len(order) + 1)]
        for row in rows or [order]:
            score = sum(map(points.get, row)) + rules["length_bonus"] * max(len(row) - 4, 0)
            score += rules["full_rack_bonus"] * (len(order) == rules["rack_size"])
            for letters in product(*(SPANISH_LETTERS if tile == "?" else [tile.lower()] for tile in row)):
                if (word := "".join(letters)) in valid and len(word) >= rules["min_word"]:
                    best[word] = max(score, best.get(word, 0))
    return best


points = st.lists(st.integers(0, 9), min_size=len(TILES), max_size=len(TILES))
hooks = st.lists(st.sampled_from(TILES[:-1]), max_size=2)


@QUICK
@given(points, st.lists(st.sampled_from(TILES), min_size=1, max_size=4), hooks, st.integers(0, 3), st.integers(2, 4))
def test_the_search_finds_what_trying_every_order_finds(points, rack, hooks, length_bonus, min_word):
    deck = deck_of(points, length_bonus=length_bonus, min_word=min_word, full_rack_bonus=5)
    finder = finder_of(deck, "adult")
    plain = plain_scores(deck, rack, hooks)
    lying = [Laid(hook, hook.lower()) for hook in hooks]
    assert {play.word: play.score for play in finder.plays(rack, lying)} == plain
    best = finder.best(rack, lying)
    assert (best.score if best else None) == max(plain.values(), default=None)
    assert finder.is_dead(rack) == (not plain_scores(deck.with_rules(min_word=3), rack, []))


@settings(QUICK, max_examples=20)
@given(points, st.integers(1, 4), st.integers(0, 3), st.integers(0, 1000))
def test_no_tile_or_point_is_lost_and_every_listed_move_is_legal(points, players, hooks, seed):
    deck = deck_of(points, hooks=hooks)
    game = wordlab.new_game(deck, players, seed)
    random = Random(seed)
    while not game.over:
        game.play(random.choice(game.moves()))
        played = [tile for turn in game.history if turn.play for tile in turn.play.tiles]
        held = [tile for rack in game.racks for tile in rack]
        assert Counter(played + held + game.bag) == dict.fromkeys(TILES, 4)
        assert not game.bag or len(held) == 4 * players
    earned = sum(score for _, _, score in game.view(0)["words"])
    assert sum(game.scores) == earned - sum(points[TILES.index(tile)] for tile in held)


@pytest.mark.parametrize(
    ("language", "rules"),
    [("en", {}), ("en", {"hooks": 3, "length_bonus": 2, "min_word": 3}), ("fr", {"hooks": 6, "max_turns": 20})],
)
def test_the_quick_loop_plays_the_very_game_that_checked_moves_do(language, rules):
    deck = wordlab.suggest_tiles(language).with_rules(**rules)
    levels = ["child", "adult", "adult"]

    def played(seed, logged):
        game = LetterTiles(deck, levels, seed, logged=logged)
        random = Random(seed)
        game.play_out([game.bot(wordlab.Profile(level), random) for level in levels])
        return game.history, game.view(0), game.tally(), game.leaders, game.ending

    assert quick.can_play(wordlab.new_game(deck))
    for seed in range(4):
        assert played(seed, logged=False) == played(seed, logged=True)


@settings(QUICK, max_examples=25)
@given(
    counts=st.lists(st.integers(0, 6), min_size=len(TILES), max_size=len(TILES)).filter(lambda counts: sum(counts) > 6),
    language=st.sampled_from(["es", "xx"]),
    words=st.sampled_from([WORDS, WORDS[::20], ["zzzzzzzzz"]]),
    rack_size=st.integers(2, 7),
    min_word=st.integers(1, 5),
)
def test_surveying_racks_all_at_once_counts_what_one_by_one_does(counts, language, words, rack_size, min_word):
    tiles = [{"letters": tile, "count": count, "points": 1} for tile, count in zip(TILES, counts)]
    deck = KIND.deck(language=language, tiles=tiles, wordlist=words).with_rules(rack_size=rack_size, min_word=min_word)
    lengths = range(min_word, max(rack_size, min_word) + 1)
    assert survey(deck, "adult", 40) == plain_survey(finder_of(deck, "adult"), fresh_racks(deck, 40), lengths)


def test_the_starter_is_surveyed_alike_both_ways():
    deck = wordlab.load("letter-tiles")
    assert survey(deck, "adult", 300) == plain_survey(finder_of(deck, "adult"), fresh_racks(deck, 300), range(2, 8))


def test_a_fresh_rack_takes_no_tile_twice():
    deck = KIND.deck(tiles=[{"letters": letter, "count": 1, "points": 1} for letter in "ABCDEFG"])
    assert all(sorted(rack) == list("ABCDEFG") for rack in fresh_racks(deck, 50))


def test_a_set_whose_words_can_lie_in_several_ways_is_played_by_checked_moves():
    assert not quick.can_play(wordlab.new_game(deck_of(range(len(TILES))), 2))
