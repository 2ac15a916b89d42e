"""Coverage, bots and the batch simulator are one model of a player."""

from random import Random

import numpy as np
import pandas as pd
import pytest

import wordlab
from wordlab import Profile
from wordlab.core.answers.own_lists import with_answers
from wordlab.experiments.trials import play_block, play_game
from wordlab.games.topics import KIND
from wordlab.games.topics.engine.coverage import words_for
from wordlab.games.topics.engine.standings import TURNS_AT_ONCE, Standings, lead_changes

TOPICS = ["Animals", "Fruits", "Countries", "Tools", "Blorps", "Qzxv wkk", "Vegetables", "Colours"]
PAIRS = " ".join(first + second for first in "BCPSTM" for second in "aeiouhlrtwy") + " A G L R"
ADULT = Profile()
CHILD = Profile("child")
HUNTER = Profile("expert", hunting=20)
GAMES = {
    "die": ({"board": "A B C E K O S X/Y"}, [ADULT] * 3),
    "track": ({"board": "A B C D G P Q Z", "mode": "track", "track": [30, "free", "remove", 9, 9]}, [ADULT] * 2),
    "handicaps": ({"spaces_to_win": 9, "handicap": [2, 0.5], "free_covers": 3}, [CHILD, HUNTER, ADULT]),
    "70 spaces": ({"board": PAIRS, "spaces_to_win": 14, "remove_seconds": 60}, [HUNTER, ADULT]),
    "equal turns": ({"board": "A B C D F G H R", "spaces_to_win": 6, "equal_turns": True}, [ADULT] * 3),
    "equal turns, whole board": ({"board": "A B C P", "equal_turns": True, "free_covers": 2}, [ADULT, CHILD]),
    "cut short": ({"board": "A B C K U", "free_covers": 0, "max_turns": 8}, [ADULT, CHILD]),
}


def figures(games):
    """Every column of the games as numbers."""
    parts = [pd.get_dummies(games[name], prefix=name) for name in ("winner", "last_space")]
    numbers = games.drop(columns=["winner", "last_space", "free_spaces"])
    more = {"free": games.free_spaces.map(len), "spread": (games.turns - games.turns.mean()).abs()}
    return pd.concat([numbers.assign(**more), *parts], axis=1).astype(float)


@pytest.mark.parametrize("name", GAMES)
def test_the_batch_simulator_agrees_with_the_plain_game(make, name):
    options, profiles = GAMES[name]
    deck = make(TOPICS, **options)
    plain = pd.DataFrame([play_game(deck, profiles, seed) for seed in range(500)])
    batch = play_block(deck, profiles, 1, range(10_000))
    assert list(batch) == list(plain)
    batch = figures(batch)
    plain = figures(plain).reindex(columns=batch.columns, fill_value=0)
    margin = 4 * batch.std() * np.sqrt(1 / plain.count() + 1 / batch.count()) + 0.006
    assert not list(batch.columns[(plain.mean() - batch.mean()).abs() > margin])


def spoken(deck, profile, covered=(), rounds=1500):
    """The words of many first turns, from a board with some spaces covered."""
    game = wordlab.new_game(deck, 2, seed=1)
    random = Random(1)
    game.play({"name": "roll"})
    view = game.view(0) | {"covered": [list(covered), []]}
    for _ in range(rounds):
        bot = KIND.bot(deck, profile, random)
        bot(view)
        yield [word or space for _, word, space in bot.plan]


@pytest.mark.parametrize("profile", [ADULT, CHILD, HUNTER])
def test_bots_cover_an_empty_board_as_coverage_says(make, profile):
    deck = make(board="A B C D E F G H R Z", die=[15])
    expected = wordlab.coverage(deck, profile, seconds=15).loc["Blorps"]
    seen = pd.DataFrame([{word[0].upper(): 1 for word in words} for words in spoken(deck, profile)])
    assert (seen.reindex(columns=expected.index).fillna(0).mean() - expected).abs().max() < 0.045


def test_hunting_makes_a_needed_word_likelier_to_come_next_without_faster_talk(make):
    deck = make(board="A B C D E F G H R", die=[30])
    plain, hunting = (list(spoken(deck, Profile(hunting=h), covered="CDH", rounds=4000)) for h in (1, 3))

    def odds(rounds):
        needed = np.mean([words[0][0] not in "cdh" for words in rounds if words])
        return needed / (1 - needed)

    assert odds(hunting) / odds(plain) == pytest.approx(3, rel=0.15)
    assert np.mean(list(map(len, hunting))) == pytest.approx(np.mean(list(map(len, plain))), rel=0.1)


def test_an_adult_says_each_word_as_often_as_its_share(make):
    share = wordlab.answers("Blorps", deck=make()).set_index("word").share
    assert wordlab.coverage(make()).loc["Blorps", "H"] == pytest.approx(share["hamster"])


def test_children_cover_less_than_adults_and_experts_more(everyday):
    child, adult, expert = (wordlab.coverage(everyday, player).mean() for player in ("child", "adult", "expert"))
    assert (child < adult).all() and (adult < expert).all()
    assert (wordlab.coverage(everyday, Profile(overlook=1)) == 0).all().all()


def test_bots_spend_free_covers_on_the_hardest_space(make):
    game = wordlab.new_game(make(board="C D Q", die=["free"]), 2, seed=1)
    game.play({"name": "roll"})
    assert game.suggest() == {"name": "cover", "space": "Q"}


def test_bots_remove_from_any_leading_opponent(make):
    targets = set()
    for seed in range(30):
        game = wordlab.new_game(make(die=["remove"]), 4, seed)
        game.covered = [set(range(size)) for size in (5, 2, 1, 2)]
        game.play({"name": "roll"})
        targets.add(game.suggest()["seat"])
    assert targets == {1, 3}


def test_with_only_free_turns_the_starter_wins_on_turn_97(everyday):
    games = wordlab.simulate(everyday.with_rules(die=["free"] * 6), games=50).games
    assert set(games.winner) == {0} and set(games.turns) == {97}


def test_no_seat_is_favoured_except_by_moving_earlier(everyday):
    wins = wordlab.simulate(everyday, games=12_000).wins().value
    assert wins.between(0.22, 0.29).all() and (wins.diff().dropna() < 0.018).all()


def test_with_equal_turns_no_seat_is_favoured_in_a_short_game(everyday):
    short = everyday.with_rules(die=[30, 30, 30, 30, 30, "free"], spaces_to_win=10)
    usual, equal = (wordlab.simulate(short.with_rules(equal_turns=on), 8000) for on in (False, True))
    assert usual.wins().value[0] > 1.5 * usual.wins().value[3]
    assert np.ptp(equal.wins().value) < 0.025 and set(equal.games.turns % 4) == {0}


@pytest.mark.parametrize("rules", [{"die": ["remove"]}, {"spaces_to_win": 30, "free_covers": 40}])
def test_rules_that_nobody_can_win_by_simulate_as_unfinished(make, rules):
    games = wordlab.simulate(make(max_turns=50, **rules), games=20).games
    assert set(games.ending) == {"unfinished"} and games.winner.isna().all()


def test_unknown_topics_are_drawn_again_and_reported(make):
    known = wordlab.simulate(make(["Blorps"], "A B C D"), games=4000).summary()
    mixed = wordlab.simulate(make(["Blorps", "Qzxv"], "A B C D"), games=4000).summary()
    assert mixed.value["unknown_topics"] == pytest.approx(0.5, abs=0.02) and known.value["unknown_topics"] == 0
    assert mixed.value["turns"] == pytest.approx(known.value["turns"], rel=0.06)


def test_a_deck_with_no_known_topic_is_not_simulated(make):
    with pytest.raises(wordlab.DeckError, match="known answers"):
        wordlab.simulate(make(["Qzxv"]))


def test_a_child_offers_no_adult_theme_unless_the_deck_lists_it(make):
    deck = make(["Drinks"])
    assert "beer" in words_for(deck, "Drinks", "B", ADULT) and "beer" not in words_for(deck, "Drinks", "B", CHILD)
    assert "ginger beer" in words_for(with_answers(deck, "Drinks", ["ginger beer"]), "Drinks", "G", CHILD)


def test_a_lead_changes_only_when_another_seat_takes_it_alone_however_long_the_game():
    idle = [[1, 1]] * TURNS_AT_ONCE
    standings = Standings(np.zeros((2, 1), int))
    for spaces in [[1, 0], *idle, [2, 1], [2, 2], [2, 3]]:
        standings.record(np.array(spaces)[:, None])
    assert standings.changes().tolist() == [5]
    assert standings.leaders()[-3:, 0].tolist() == [0, -1, 1]
    assert lead_changes(standings.leaders()).tolist() == [1]
