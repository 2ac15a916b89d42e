"""Knowing which answers can be believed, and changing them."""

from dataclasses import replace

import pytest

import wordlab
from wordlab.cli import main
from wordlab.core.answers import own_lists as lists
from wordlab.core.answers.renaming import renamings
from wordlab.core.answers.sources import answers_in
from wordlab.games.topics import KIND
from wordlab.printing.report import report
from wordlab.words.answers import find_answers, ranked_answers

GUESSED = "Qzxv villains"
GUESS = ["Batman", "Joker", *(f"guess {number}" for number in range(30))]
DECK = KIND.deck("Party", topics=["Fruits", "Qzxv wkk", GUESSED])
CAVEAT = "Only a rough guess: 1 doubtful and 1 unknown of 3 topics"


@pytest.fixture(autouse=True)
def a_doubtful_estimate(monkeypatch):
    guess = replace(ranked_answers(GUESS), source="estimate", trust=0.2)

    def found(topic, *how):
        return guess if topic == GUESSED else find_answers(topic, *how)

    monkeypatch.setattr("wordlab.core.answers.sources.find_answers", found)


def words(deck, topic=GUESSED):
    return list(wordlab.answers(topic, deck=deck).word)


def after_rounds(deck, rounds, **said):
    rows = [{"topic": GUESSED, "word": w, "source": "playtest", "said": n, "rounds": rounds} for w, n in said.items()]
    return deck.with_table([*deck.stored("answers"), *rows], "answers")


def test_review_puts_the_doubtful_first_and_offers_library_lists():
    table = wordlab.review(DECK)
    assert table[["topic", "source", "sure"]].values.tolist() == [
        [GUESSED, "estimate", False],
        ["Qzxv wkk", "unknown", False],
        ["Fruits", "library", True],
    ]
    assert table.answers[0][:2] == ["Batman", "Joker"]
    assert table.offers.tolist() == [["Villains"], [], []]


def test_only_a_game_of_topics_can_be_reviewed(animals):
    with pytest.raises(ValueError, match="not a game of topics"):
        wordlab.review(animals)


def test_accepting_keeps_the_words_that_were_on_show_and_not_struck():
    struck = lists.striking(DECK, GUESSED, "Batman")
    assert lists.words_on_show(struck, GUESSED) == GUESS[:20]
    assert not answers_in(struck, GUESSED).sure
    accepted = lists.accepting(struck, GUESSED)
    assert words(accepted) == GUESS[1:20]
    assert answers_in(accepted, GUESSED).sure
    assert lists.forgetting(accepted, GUESSED) == DECK == lists.accepting(DECK, "Fruits")


def test_words_that_only_one_round_gave_can_be_accepted_too():
    played = lists.remembering(DECK, "Qzxv wkk", ["ant"])
    assert answers_in(lists.accepting(played, "Qzxv wkk"), "Qzxv wkk").sure


def test_a_list_that_is_taken_brings_its_words_and_its_pace():
    taken = lists.taking(DECK, GUESSED, "Villains")
    assert wordlab.answers(GUESSED, deck=taken).equals(wordlab.answers("Villains"))
    longer = lists.adding(taken, GUESSED, ["Zorg"])
    assert words(longer)[-1] == "Zorg"
    assert answers_in(longer, GUESSED).in30 == pytest.approx(answers_in(taken, GUESSED).in30, rel=0.05)


def test_typed_words_go_ahead_of_guesses_and_behind_sure_answers():
    assert words(lists.adding(DECK, GUESSED, ["Scar", "joker"]))[:3] == ["Scar", "joker", "Batman"]
    assert words(lists.adding(DECK, "Fruits", ["zorbberry"]), "Fruits")[-1] == "zorbberry"
    assert lists.adding(DECK, "Fruits", ["APPLE"]) == DECK


def test_three_rounds_outweigh_a_doubtful_estimate_and_only_what_was_said_is_a_playtests():
    found = wordlab.answers(GUESSED, deck=after_rounds(DECK, 3, Scar=1, Joker=2, Batman=0))
    assert found[["word", "source"]].values[:3].tolist() == [
        ["Joker", "playtest"],
        ["Scar", "playtest"],
        ["Batman", "estimate"],
    ]
    assert found.sure.all()
    assert not answers_in(after_rounds(DECK, 1, Scar=1), GUESSED).sure


def test_a_struck_word_stays_out_however_often_it_is_learnt():
    assert "Scar" not in words(after_rounds(lists.striking(DECK, GUESSED, "scar"), 9, Scar=9, Joker=1))


def test_check_has_one_finding_for_all_the_doubtful_topics_and_one_for_the_unknown():
    found = wordlab.check(DECK.with_table([GUESSED, *(f"Qzxv wkk {n}" for n in range(9))])).set_index("code").message
    assert GUESSED in found["doubtful-topics"]
    assert found["unknown-topics"].startswith("9 topics are unknown")


def test_a_run_of_a_mostly_doubtful_deck_says_so():
    run = wordlab.simulate(DECK, 20)
    assert CAVEAT in repr(run)
    assert CAVEAT in run.summary().attrs["caveat"]


def test_a_run_has_no_caveat_once_most_lists_are_accepted():
    assert not wordlab.simulate(lists.accepting(DECK, GUESSED), 20).caveat


@pytest.mark.parametrize("name", ["letters", "length"])
def test_a_chart_of_a_mostly_doubtful_deck_says_so(name):
    assert "Only a rough guess" in [text.get_text() for text in wordlab.chart(DECK, name, games=20).texts]


def test_the_report_on_a_mostly_doubtful_deck_says_so():
    assert CAVEAT in report(DECK.with_table([], "board"))


@pytest.mark.parametrize(("command", "options"), [("simulate", []), ("compare", ["--try", "free_covers=2"])])
def test_a_command_on_a_mostly_doubtful_deck_says_so(tmp_path, capsys, command, options):
    DECK.save(tmp_path / "party.toml")
    main([command, str(tmp_path / "party.toml"), *options, "--games", "20", "--jobs", "1"])
    assert CAVEAT in capsys.readouterr().out


@pytest.mark.parametrize(
    ("typed", "carried"),
    [
        (["Zzq cheezes", "Trees"], [("Zzq cheeses", "Zzq cheezes", True)]),
        (["Not zzq cheeses", "Trees"], [("Zzq cheeses", "Not zzq cheeses", False)]),
        (["Birds", "Trees"], []),
        (["Trees", "Zzq cheeses"], []),
        (["Blorps", "Blarps"], []),
        (["Trees"], []),
    ],
)
def test_a_reworded_topic_is_told_from_a_replaced_one(typed, carried):
    deck = lists.with_answers(DECK.with_table(["Zzq cheeses", "Trees"]), "Zzq cheeses", ["brie"])
    assert renamings(deck, deck.with_table(typed)) == carried


def test_a_word_typed_into_a_guess_leads_it_and_vouches_for_nothing_else():
    deck = lists.adding(DECK, GUESSED, ["Zorg"])
    found = wordlab.answers(GUESSED, deck=deck)
    assert (found.word[0], found.source[0], found.source[1]) == ("Zorg", "designer", "estimate")
    assert not found.sure.any()
    accepted = lists.accepting(deck, GUESSED)
    assert wordlab.answers(GUESSED, deck=accepted).sure.all()
    assert words(accepted)[0] == "Zorg"
    assert {row["source"] for row in accepted.rows("answers")} == {"designer"}
