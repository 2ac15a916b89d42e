"""Each rule of Topic Race, by example."""

import json
from collections import Counter
from dataclasses import replace
from pathlib import Path
from random import Random

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

import wordlab
from wordlab import MoveError
from wordlab.games.topics import KIND
from wordlab.games.topics.engine import play
from wordlab.games.topics.engine.board import board_of

ROLL = {"name": "roll"}
TIME_UP = {"name": "time_up"}
REDRAW = {"name": "redraw"}


def rolled(deck, players=2, seed=1):
    game = wordlab.new_game(deck, players, seed)
    game.play(ROLL)
    return game


def say(game, *words, **more):
    for word in words:
        game.play({"name": "word", "word": word, **more})
    return [said["result"] for said in game.view(0)["turn"]["said"]]


def turns(deck, count, players=2):
    """What each turn was, when nobody says a word."""
    game = wordlab.new_game(deck, players, seed=3)
    seen = []
    while game.turns < count:
        game.play(game.moves()[0])
        if game.turns > len(seen):
            seen.append(game.view(0)["turn"] | {"pawn": game.view(0)["pawn"]})
    return seen


def test_the_english_board_has_25_spaces_and_the_swedish_three_more(make):
    english = board_of(make()).spaces
    swedish = board_of(make(language="sv")).spaces
    assert len(english) == 25 and english[-2:] == ("X/Y", "Z")
    assert swedish == (*english, "Å", "Ä", "Ö")


@pytest.mark.parametrize("players", [1, 9])
def test_two_to_eight_play(make, players):
    with pytest.raises(ValueError, match="2 to 8"):
        wordlab.new_game(make(), players)


def test_every_card_is_drawn_before_the_deck_is_reshuffled(make):
    cards = [turn["card"] for turn in turns(make([f"Topic {n}" for n in range(30)], die=[15]), 15)]
    assert [sorted(cards[start : start + 5]) for start in (0, 5, 10)] == [[1, 2, 3, 4, 5]] * 3
    assert len({tuple(cards[start : start + 5]) for start in (0, 5, 10)}) > 1


def test_on_a_short_card_the_roll_counts_round(make):
    picked = {turn["roll"]: turn["topic"] for turn in turns(make("abcd", die=[15]), 60)}
    assert picked == {1: "a", 2: "b", 3: "c", 4: "d", 5: "a", 6: "b"}


def test_play_goes_round_the_table_from_the_starter(make):
    assert [turn["seat"] for turn in turns(make(), 7, players=3)] == [0, 1, 2, 0, 1, 2, 0]


def test_the_special_die_picks_the_kind_of_turn_and_may_have_any_length(make):
    faces = Counter(turn["face"] for turn in turns(make(die=[10, 10, "remove"]), 600))
    assert faces.keys() == {10, "remove"} and 360 < faces[10] < 440


def test_one_pawn_moves_round_the_track_by_the_roll_that_picks_the_topic(make):
    track = [11, 12, 13, 14, 15, 16, 17]
    pawn = 0
    for turn in turns(make("abcdef", mode="track", track=track), 20):
        pawn = (pawn + turn["roll"]) % 7
        assert (turn["pawn"], turn["seconds"], turn["topic"]) == (pawn, track[pawn], "abcdef"[turn["roll"] - 1])


def test_a_word_covers_its_first_letter_and_a_second_for_that_space_does_nothing(make):
    game = rolled(make(die=[30]))
    assert say(game, "yak", "x-ray fish", "cat") == ["counts", "spare", "counts"]
    assert game.view(1)["covered"] == [["C", "X/Y"], []]


@pytest.mark.parametrize(("rules", "covers"), [({}, 1), ({"mode": "track"}, 2), ({"free_covers": 3}, 3)])
def test_a_free_turn_covers_one_space_with_the_die_and_two_on_the_track(make, rules, covers):
    turn = turns(make(die=["free"], track=["free"], **rules), 1)[0]
    assert (len(turn["changed"]), turn["card"], turn["seconds"]) == (covers, None, 0)


def test_a_free_cover_needs_an_open_space(make):
    game = rolled(make(die=["free"], free_covers=2))
    game.play({"name": "cover", "space": "Q"})
    with pytest.raises(MoveError, match="covered already"):
        game.play({"name": "cover", "space": "Q"})


def test_removing_uncovers_only_the_named_spaces_of_the_chosen_opponent(make):
    game = rolled(make(die=["remove"], remove_seconds=20), players=3)
    game.covered = [{0}, {0}, {0, 1}]
    assert game.view(0)["turn"]["topic"] is None
    with pytest.raises(MoveError, match="not an opponent"):
        game.play({"name": "target", "seat": 0})
    game.play({"name": "target", "seat": 2})
    assert say(game, "ant", "cat") == ["counts", "spare"]
    assert game.view(0)["covered"] == [["A"], ["A"], ["B"]] and game.view(0)["turn"]["seconds"] == 20


def test_a_word_stands_when_most_of_the_others_accept_it(make):
    game = rolled(make(die=[30]), players=5)
    say(game, "ant", votes=[True, True, False, False])
    say(game, "bee", accepted=False)
    assert say(game, "ant", votes=[True, True, True, False]) == ["rejected", "rejected", "counts"]


def test_a_repeated_word_counts_once(make):
    assert say(rolled(make(die=[30])), "ant", "An Ant") == ["counts", "repeated"]


@pytest.mark.parametrize(
    ("language", "word", "space"),
    [
        ("fil", "ngipin", "Ng"),
        ("fil", "niyog", "N"),
        ("en", "éclair", "E"),
        ("en", "e\u0301clair", "E"),
        ("en", "Øresund", "O"),
        ("sv", "äpple", "Ä"),
        ("sv", "ett a\u0308pple", "Ä"),
        ("en", "äpple", "A"),
        ("en", "“The Hobbit”", "H"),
        ("en", "theatre", "T"),
        ("en", "a", "A"),
        ("en", "A-frame", "A"),
        ("fr", "l’été", "E"),
        ("en", "7up", None),
        ("fil", "zebra", None),
    ],
)
def test_a_words_first_letter_is_the_longest_on_the_board(make, language, word, space):
    board = board_of(make(language=language))
    assert dict(enumerate(board.spaces)).get(board.space_of(word)) == space


def test_articles_count_when_they_are_not_skipped(make):
    game = rolled(make(die=[30], skip_articles=False))
    say(game, "The Hobbit")
    assert game.view(0)["covered"][0] == ["T"]


def test_words_after_the_timer_do_not_count(make):
    game = rolled(make(die=[15]))
    assert say(game, "ant", at=15.1) == ["late"]
    game.play(TIME_UP)
    with pytest.raises(MoveError, match="First roll"):
        say(game, "ant")
    assert game.view(0)["covered"] == [[], []]


def test_the_first_to_cover_enough_spaces_wins_at_once(make):
    game = rolled(make(die=[30], spaces_to_win=2))
    say(game, "ant", "bee", at=4)
    assert (game.over, game.winners, game.turns, game.timed_seconds) == (True, [0], 1, 4)


def test_a_handicap_multiplies_a_seats_seconds(make):
    assert [t["seconds"] for t in turns(make(die=[15], handicap=[2, 0.5]), 3, players=3)] == [30, 7.5, 15]
    assert [t["seconds"] for t in turns(make(die=["remove"], handicap=2), 2)] == [30, 30]


def test_an_unknown_topic_can_be_swapped_once_for_one_with_answers(make):
    games = (rolled(make(["Qzxv wkk", "Qzxv jjq", "Blorps"], die=[30]), seed=seed) for seed in range(20))
    game = next(game for game in games if game.view(0)["turn"]["topic"] != "Blorps")
    game.play(REDRAW)
    assert game.view(0)["turn"]["topic"] == "Blorps" and REDRAW not in game.moves()


def test_a_known_topic_is_swapped_only_by_a_house_rule(make):
    game = rolled(make(["Fruits", "Blorps"], die=[30]))
    before = game.log
    with pytest.raises(MoveError, match="no known answers"):
        game.play(REDRAW)
    assert REDRAW not in game.moves() and game.log == before
    house = rolled(game.deck.with_rules(swap_topics=True))
    assert REDRAW in house.moves()
    house.play(REDRAW)
    assert house.view(0)["turn"]["topic"] != game.view(0)["turn"]["topic"]


def test_a_log_in_which_a_known_topic_was_swapped_replays_without_the_house_rule(make):
    game = rolled(make(["Fruits", "Blorps"], die=[30], swap_topics=True))
    game.play(REDRAW)
    log = game.log
    del log["deck"]["rules"]["swap_topics"]
    assert wordlab.replay(log).view(0) == game.view(0)


def test_with_nothing_to_remove_the_turn_can_end_without_a_card(make):
    game = rolled(make(die=["remove"]))
    game.play({"name": "pass"})
    assert (game.turns, game.draws, game.timed_seconds) == (1, 0, 0)
    game.covered[0].add(0)
    game.play(ROLL)
    with pytest.raises(MoveError, match="spaces to remove"):
        game.play({"name": "pass"})


@pytest.mark.parametrize(("reply", "winners"), [(["cat"], [0]), (["cat", "dog"], [0, 1]), (["cat", "dog", "eel"], [1])])
def test_with_equal_turns_the_round_is_finished_and_the_most_spaces_win(make, reply, winners):
    game = wordlab.new_game(make(die=[30], spaces_to_win=2, equal_turns=True), 2)
    for words in (["ant", "bee"], reply):
        game.play(ROLL)
        say(game, *words)
        game.play(TIME_UP)
    assert (game.winners, game.turns) == (winners, 2)


def test_the_added_rules_leave_a_decks_version_alone_until_they_are_used(make):
    deck = make()
    assert deck.version == "6ABAF" != deck.with_rules(equal_turns=True).version


def test_a_board_has_a_limit(make):
    with pytest.raises(wordlab.DeckError, match="1,001 spaces are too many"):
        make().with_table([f"A{n}" for n in range(1001)], "board")


def test_a_designers_own_bot_is_given_plain_data(make):
    kind = replace(KIND, bot=lambda deck, profile, random: lambda view: {"name": view["phase"]})
    assert wordlab.new_game(kind.deck(topics=["Fruits"]), 2).suggest() == ROLL


@pytest.mark.parametrize(
    "move",
    [
        ROLL,
        {"name": "word"},
        {"name": "word", "word": " "},
        {"name": "word", "word": "ant", "at": -1},
        {"name": "word", "word": "ant", "accepted": "yes"},
        {"name": "word", "word": "ant", "votes": [True, True]},
        {"name": "letter", "space": "Ω"},
        {"name": "cover", "space": "A"},
    ],
)
def test_a_bad_move_changes_nothing(make, move):
    game = rolled(make(die=[30]))
    before = game.view(0), game.log
    with pytest.raises(MoveError):
        game.play(move)
    assert (game.view(0), game.log) == before


@pytest.mark.parametrize("topics", [["Blorps"], ["Qzxv wkk"]])
def test_suggestions_alone_end_a_game_even_with_no_known_answers(make, topics):
    game = wordlab.new_game(make(topics, "A B C Q"), 3, seed=2)
    while not game.over:
        game.play(game.suggest("child"))
    assert game.ending == "won"


def test_a_stored_log_replays_without_the_library(monkeypatch):
    monkeypatch.setattr(play, "answers_in", None)
    game = wordlab.replay(json.loads((Path(__file__).parent / "log-format-1.json").read_text("utf-8")))
    assert game.over and game.unknown_draws and len(game.view(0)["covered"][game.winners[0]]) == 6


FACES = st.lists(st.sampled_from([1, 15, 30, "free", "remove"]), min_size=1, max_size=4)


@settings(max_examples=40, deadline=None, derandomize=True)
@given(
    FACES,
    st.sampled_from(["die", "track"]),
    st.integers(0, 5),
    st.integers(1, 5),
    st.integers(2, 8),
    st.integers(0, 99),
)
def test_random_play_ends_and_replays(make, faces, mode, covers, goal, players, seed):
    rules = {"die": faces, "track": faces, "mode": mode, "free_covers": covers, "spaces_to_win": goal, "max_turns": 30}
    game = wordlab.new_game(make(["Blorps", "Qzxv"], "A B C X/Y", **rules), players, seed)
    random = Random(seed)
    while not game.over:
        game.play(random.choice([*game.moves(), game.suggest()]))
    view = game.view(0)
    assert [seat for seat, covered in enumerate(view["covered"]) if len(covered) >= goal] == game.winners
    assert json.loads(json.dumps(view)) == view == wordlab.replay(game.log).view(0)
