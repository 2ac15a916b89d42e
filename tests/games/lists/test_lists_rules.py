"""One Letter's rules, each by an example, and what holds in every game."""

import json
from random import Random

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

import wordlab
from wordlab.core.errors import DeckError, MoveError
from wordlab.games.lists import KIND
from wordlab.games.lists.engine.letters import faces_of
from wordlab.games.lists.engine.tables import lists_of

MANY = [f"Topic {number}" for number in range(30)]


def written(deck, *sheets):
    game = wordlab.new_game(deck, len(sheets), seed=1)
    for sheet in sheets:
        game.play({"name": "write", "answers": sheet})
    return game


def results(game):
    return [[line.result for line in lines] for lines in game.round.lines]


def agreed(game):
    for _ in range(game.players):
        game.play({"name": "agree"})
    return game


def test_two_to_twelve_can_play(starter):
    assert wordlab.new_game(starter, 12).players == 12
    for players in (1, 13):
        with pytest.raises(ValueError, match="players"):
            wordlab.new_game(starter, players)


def test_topics_go_onto_lists_of_twelve_or_of_the_size_that_the_rule_says():
    deck = KIND.deck(topics=MANY)
    assert deck.table().groupby("list").size().tolist() == [12, 12, 6]
    assert [len(topics) for topics in lists_of(deck.with_rules(list_size=10)).values()] == [10, 10, 10]
    assert [len(topics) for topics in lists_of(deck.with_rules(list_size=15)).values()] == [15, 15]


def test_the_usual_die_has_the_twenty_letters_that_answers_start_with_most():
    assert "".join(faces_of(KIND.deck())) == "ABCDEFGHIJKLMNOPRSTW"
    swedish = faces_of(KIND.deck(language="sv"))
    assert len(swedish) == 20 and "V" in swedish and "W" not in swedish


def test_a_face_must_be_a_letter():
    with pytest.raises(DeckError, match='row 2, column "face": "X/Y" is not a letter'):
        KIND.deck(die=["A", "X/Y"])


def test_no_letter_comes_twice_and_no_list_until_all_have_come(make):
    for seed in range(10):
        game = wordlab.new_game(make(MANY, "A A A B C", rounds=3), 2, seed)
        while not game.over:
            game.play(game.moves()[0])
        assert sorted(played.letter for played in game.played) == ["A", "B", "C"]
        assert sorted(played.number for played in game.played) == [1, 2, 3]


def test_a_die_with_fewer_letters_than_rounds_is_refused(make):
    with pytest.raises(DeckError, match="only 2 letters"):
        wordlab.new_game(make(die="A A B", rounds=3))


def test_everyone_writes_at_once_and_sees_no_other_sheet(make):
    game = wordlab.new_game(make(), 3, seed=1)
    game.turn_to(2)
    game.play({"name": "write", "answers": ["bear", "bread"]})
    assert game.movers() == [0, 1]
    assert "bear" in json.dumps(game.view(2))
    assert "bear" not in json.dumps(game.view(0))


def test_an_answer_of_your_own_scores_and_a_shared_one_does_not(make):
    sheets = ["bear", "bread"], ["The Bears", "bacon"], ["bat", ""]
    game = written(make(), *sheets)
    assert results(game) == [["shared", "unique"], ["shared", "unique"], ["unique", "blank"]]
    assert agreed(game).scores == [1, 1, 1]
    assert agreed(written(make(unique_points=10, shared_points=5), *sheets)).scores == [15, 15, 10]


def test_the_same_word_for_another_topic_is_not_shared(make):
    assert results(written(make(), ["bass", ""], ["", "bass"])) == [["unique", "blank"], ["blank", "unique"]]


def test_an_answer_counts_only_once_on_a_sheet(make):
    game = written(make(), ["bass", "Bass"], ["bear", "bass"])
    assert results(game) == [["unique", "repeated"], ["unique", "unique"]]
    game.play({"name": "judge", "seat": 0, "line": 0, "accepted": False})
    assert results(game) == [["rejected", "shared"], ["unique", "shared"]]


@pytest.mark.parametrize(
    ("language", "letter", "word", "rules", "stands"),
    [
        ("en", "H", "The Hobbit", {}, True),
        ("en", "T", "The Hobbit", {}, False),
        ("en", "T", "The Hobbit", {"skip_articles": False}, True),
        ("en", "E", "éclair", {}, True),
        ("en", "B", "!?", {}, False),
        ("sv", "A", "äpple", {}, False),
        ("sv", "Ä", "äpple", {}, True),
        ("fil", "N", "ngipin", {}, False),
        ("fil", "ng", "ngipin", {}, True),
    ],
)
def test_an_answer_must_start_with_the_letter(make, language, letter, word, rules, stands):
    game = written(make(["Anything"], letter, language, **rules), [word], [""])
    assert results(game)[0] == ["unique" if stands else "wrong-letter"]


@pytest.mark.parametrize(("votes", "result"), [([True, True], "unique"), ([True, False], "rejected")])
def test_an_answer_stands_when_most_of_the_others_accept_it(make, votes, result):
    game = written(make(["Animals"]), ["bigfoot"], [""], [""])
    game.play({"name": "judge", "seat": 0, "line": 0, "votes": votes})
    assert results(game)[0] == [result]


def test_with_alliteration_each_further_word_on_the_letter_scores(make):
    sheets = ["The big bad wolf", "baked beans"], ["bear", "baked beans"]
    assert agreed(written(make(), *sheets)).scores == [1, 1]
    assert agreed(written(make(alliteration=True), *sheets)).scores == [3, 2]


def test_answers_on_paper_are_numbers_that_the_table_marks(make):
    game = written(make(alliteration=True), [1, 1], [1, 2])
    assert results(game) == [["shared", "unique"], ["shared", "unique"]]
    game.play({"name": "judge", "seat": 0, "line": 1, "further": 2})
    game.play({"name": "judge", "seat": 1, "line": 1, "shared": True})
    assert agreed(game).scores == [3, 0]


def test_the_highest_total_wins_and_a_tie_is_shared(make):
    assert agreed(written(make(), ["bear", ""], ["bat", "bun"])).winners == [1]
    tied = agreed(written(make(), ["bear", ""], ["bat", ""], ["", ""]))
    assert (tied.winners, tied.ending) == ([0, 1], "won")


def test_a_round_takes_its_seconds_once_and_a_time_for_each_answer(make):
    game = agreed(written(make(), ["bear", "bun"], ["bat", ""], ["bee", "beef"]))
    assert game.timed_seconds == 120 + 5 * 3
    silent = make(die="A B C", rounds=3, reading_seconds=0)
    assert [set(wordlab.simulate(silent, 2, players).games.minutes) for players in (2, 12)] == [{6}, {6}]


def test_blanks_are_a_share_of_lines_and_duplicates_of_answers_and_unknown_topics_are_left_out(make):
    tally = agreed(written(make(["Animals", "Foods", "Qzxv"]), ["bear", "bun", ""], ["bear", "", ""])).tally()
    assert [tally[name] for name in ("lines", "empty_lines", "answers", "shared_answers")] == [4, 1, 3, 2]


@pytest.mark.parametrize(
    "move",
    [
        {"name": "agree"},
        {"name": "judge", "seat": 0, "line": 0},
        {"name": "write", "answers": ["bear"]},
        {"name": "write", "answers": ["bear", None]},
        {"name": "write", "answers": ["bear", "b" * 81]},
    ],
)
def test_a_refused_move_changes_nothing(make, move):
    game = wordlab.new_game(make(), 2, seed=1)
    before = game.view(0), game.log
    with pytest.raises(MoveError):
        game.play(move)
    assert (game.view(0), game.log) == before


@settings(max_examples=15, deadline=None, derandomize=True)
@given(st.integers(0, 10**6), st.integers(2, 12), st.booleans())
def test_every_game_ends_adds_up_and_replays(starter, seed, players, alliteration):
    game = wordlab.new_game(starter.with_rules(alliteration=alliteration), players, seed)
    random = Random(seed)
    while not game.over:
        game.turn_to(random.choice(game.movers()))
        game.play(random.choice(game.moves()) if random.random() < 0.3 else game.suggest())
    lines = [line for played in game.played for sheet in played.lines for line in sheet]
    assert len(lines) == 3 * 12 * players
    assert not [line for line in lines if line.result in ("wrong-letter", "repeated")]
    assert sum(game.scores) == sum(line.points for line in lines)
    assert {game.scores[seat] for seat in game.winners} == {max(game.scores)}
    assert wordlab.replay(game.log).view(0) == game.view(0)
