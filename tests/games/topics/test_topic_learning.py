"""Learning a group's pace and answers from rounds."""

from itertools import count, islice

import pytest

import wordlab
from wordlab.core.answers.own_lists import remembering, with_answers
from wordlab.core.answers.sources import source_of
from wordlab.core.playtests.fitting import fit_group
from wordlab.core.playtests.learning import blended
from wordlab.core.playtests.rounds import Round, Said, covered_in
from wordlab.core.profile import Profile
from wordlab.games.topics.engine.board import board_of


def bots_rounds(deck, profile, wanted):
    """The timed turns of whole games, as bots with this profile play them."""
    games = (wordlab.new_game(deck, 2, seed) for seed in count(1))
    rounds = (played for game in games for played in timed_turns(game, profile))
    return list(islice(rounds, wanted))


def timed_turns(game, profile):
    needed = None
    while not game.over:
        if needed is None and game.phase == "words":
            needed = tuple(move["space"] for move in game.moves() if move["name"] == "letter")
        move = game.suggest(profile)
        game.play(move)
        if move["name"] == "time_up":
            said = tuple(Said(spoken.word, spoken.at) for spoken in game.turn.said)
            yield Round(game.turn.topic, game.turn.seconds, game.board.spaces, needed, said)
            needed = None


def played(deck, topic, *words, seconds=30):
    board = board_of(deck).spaces
    return Round(topic, seconds, board, board, tuple(w if isinstance(w, Said) else Said(w) for w in words))


def shares(deck, topic):
    return wordlab.answers(topic, deck=deck).set_index("word").share


@pytest.mark.parametrize(("pace", "hunting"), [(0.5, 3), (0.8, 1.3), (1.6, 8)])
def test_a_known_pace_and_hunting_are_recovered_from_simulated_rounds(everyday, pace, hunting):
    rounds = bots_rounds(everyday, Profile(pace=pace, hunting=hunting), 400)
    fitted, paces, _ = fit_group(everyday, rounds, Profile())
    assert fitted.pace == pytest.approx(pace, rel=0.15) and paces.low < pace < paces.high
    assert fitted.hunting == pytest.approx(hunting, rel=0.4)


def test_few_rounds_give_a_wide_range_and_leave_hunting_as_assumed(make):
    deck = make(["Fruits"])
    one = played(deck, "Fruits", "apple", "banana", "orange", "pear", "kiwi")
    fitted, few, _ = fit_group(deck, [one] * 3, Profile("child"))
    _, many, _ = fit_group(deck, [one] * 60, Profile("child"))
    assert few.low < many.low < many.high < few.high
    assert (fitted.vocabulary, fitted.overlook) == ("child", 0.3) and fitted.hunting == pytest.approx(3, rel=0.25)


def test_tapped_letters_fit_as_words_do_and_typing_is_allowed_for(make):
    deck = make(["Fruits"])
    words = played(deck, "Fruits", "apple", "pear", "yuzu", "fig")
    taps = played(deck, "Fruits", "A", "P", "X/Y", "F")

    def fitted(one):
        return fit_group(deck, [one] * 9, Profile()).profile

    assert fitted(taps) == fitted(words)
    assert fitted(words._replace(typed=True)).pace == pytest.approx(fitted(words).pace / 0.7, rel=0.05)
    assert blended(deck, [taps], Profile()) == deck


def test_answers_move_by_the_weight_of_evidence(make):
    deck = make(["Fruits"])
    one = played(deck, "fruit", "Zzfruit", "BANANAS")
    once, often = (shares(blended(deck, [one] * n, Profile()), "Fruits") for n in (1, 90))
    assert once["zzfruit"] == pytest.approx(1 / 11, abs=0.005) and often["zzfruit"] == pytest.approx(0.9, abs=0.005)
    assert often["apple"] < once["apple"] < shares(deck, "Fruits")["apple"]
    assert "bananas" not in often and often["banana"] > 0.95


@pytest.mark.parametrize("seconds", [15, 60])
def test_rounds_of_any_length_teach_the_true_shares(make, seconds):
    true = make(["Fruits"], die=[seconds], spaces_to_win="all")
    rounds = bots_rounds(true, Profile(hunting=1), 150)
    wrong = with_answers(true, "Fruits", list(shares(true, "Fruits").index[:30][::-1]))

    def error(deck):
        return (shares(deck, "Fruits") - shares(true, "Fruits")).abs().mean()

    assert error(wrong) > 0.15
    assert error(blended(wrong, rounds, Profile())) < 0.05


def test_a_word_that_players_hunted_for_is_not_learnt_as_commoner_than_it_is(make):
    deck = make(["Fruits"])
    usual = shares(deck, "Fruits")["kiwi"]
    late = played(deck, "Fruits")._replace(needed=("K",))
    rounds = [late._replace(said=(Said("kiwi"),))] * 60 + [late] * 40
    hunting, plain = (shares(blended(deck, rounds, Profile(hunting=h)), "Fruits")["kiwi"] for h in (3, 1))
    assert plain == pytest.approx((10 * usual + 60) / 110, abs=0.01) and hunting < 0.6 * plain


def test_rejected_and_late_words_teach_nothing(make):
    deck = make(["Fruits"])
    one = played(deck, "Fruits", "fig", Said("zebra", 3, False), Said("xigua2", 31))
    assert covered_in([one], deck) == [{"F"}]
    assert [row["word"] for row in blended(deck, [one], Profile()).rows("answers") if row["rounds"]] == ["fig"]


def test_learning_twice_counts_no_round_twice_and_keeps_the_designers_words(make):
    deck = remembering(make(["Fruits", "Blorps"]), "Fruits", ["zzfruit"])
    rounds = [played(deck, "Fruits", "fig", "kiwi"), played(deck, "Blorps", "dog"), played(deck, "Tools", "saw")]
    learnt = blended(deck, rounds, Profile())
    assert blended(learnt, rounds, Profile()) == learnt != deck
    assert fit_group(learnt, rounds, Profile()) == fit_group(deck, rounds, Profile())
    assert learnt.rows("answers")[:13] == deck.rows("answers")
    assert {row["topic"] for row in learnt.rows("answers")} == {"Fruits", "Blorps"}


def test_playtests_give_an_unknown_topic_its_first_answers(make):
    deck = make(["Zzqx"])
    learnt = blended(deck, [played(deck, "Zzqx", "ink", "jam"), played(deck, "Zzqx", "ink")], Profile())
    assert source_of(learnt, "Zzqx") == "playtest" and list(shares(learnt, "Zzqx").index) == ["ink", "jam"]


def test_rounds_that_were_stopped_at_once_fit_no_pace(make):
    deck = make(["Fruits"])
    assert fit_group(deck, [played(deck, "Fruits", "fig", seconds=2.4)] * 3, Profile()) is None


def test_an_answer_to_a_given_letter_is_remembered_but_moves_no_share_and_no_pace(make):
    deck = make(["Fruits"])
    rounds = [played(deck, "Fruits", word)._replace(needed=("Z",), cued=True) for word in ("Zzfruit", "zzfruit", "fig")]
    learnt = wordlab.learn(deck, rounds)
    assert [(row["word"], row["rounds"]) for row in learnt.rows("answers")[12:]] == [("zzfruit", None)]
    assert fit_group(deck, rounds, Profile()) is None


def test_a_cell_learns_from_a_form(make, tmp_path):
    deck = make(["Fruits", "Zzqx"])
    rows = [f'2026-05-04 10:1{n},Ana,"fig, zzfruit","ink, jam"' for n in range(4)]
    (tmp_path / "form.csv").write_text("\n".join(["Timestamp,Name,Fruits,Zzqx", *rows]))
    learnt = wordlab.learn(deck, wordlab.playtests(tmp_path / "form.csv", seconds=30))
    assert "zzfruit" in shares(learnt, "Fruits") and list(shares(learnt, "Zzqx").index) == ["ink", "jam"]
    with pytest.raises(ValueError, match="not a table of rounds"):
        wordlab.learn(deck, "form.csv")
