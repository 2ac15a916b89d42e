"""What each chart says in its title and its note."""

import pytest

import wordlab
from wordlab.charts import charts_of
from wordlab.charts.base import image
from wordlab.core.answers.own_lists import with_answers
from wordlab.games.topics import KIND

STILL = ["letters", "board", "topics", "cards"]
FRUITS = KIND.deck(topics=["Fruits", "Animals", "Qzxv wkk"])


def title(figure):
    return " ".join(figure.get_suptitle().split())


def edited(name, deck, saved):
    chart = charts_of(KIND)[name]
    adult = wordlab.Profile()
    return chart.figure(chart.data(deck, adult), chart.data(saved, adult))


@pytest.mark.parametrize("name", [*STILL, "last"])
def test_every_chart_says_where_the_answers_come_from(name):
    figure = wordlab.chart(with_answers(FRUITS, "Animals", ["ant", "bee"]), name, games=50)
    text = " ".join(" ".join(text.get_text().split()) for text in figure.texts)
    assert "1 unknown (left out), 1 with your own answers, 1 from the model-labelled library" in text


@pytest.mark.parametrize("name", STILL)
@pytest.mark.parametrize("deck", [KIND.deck(), KIND.deck(topics=["Qzxv wkk"]), FRUITS.with_table([], "board")])
def test_a_deck_with_nothing_known_gets_no_confident_chart(name, deck):
    assert title(wordlab.chart(deck, name)) == "Nothing to measure yet"


def test_the_boards_note_has_room_for_the_sources_of_a_reviewed_party_deck():
    deck = KIND.deck(topics=["Fruits", "Vegtables", "Movie villains", "Things that are not red", "Blorps", "Blorks"])
    deck = wordlab.read_reply(with_answers(deck, "Blorps", ["ant"]), "Blorks: bee, cat")
    note = " ".join(text.get_text() for text in wordlab.chart(deck, "board").texts)
    assert "1 from a near match, 1 estimated." in " ".join(note.split())


def test_the_title_names_the_hardest_spaces():
    deck = with_answers(KIND.deck(topics=["Blorps"], board=list("ABCD")), "Blorps", ["ant", "bee", "cat"])
    assert title(wordlab.chart(deck)) == "D, C and B are hardest: no turn covers D"


@pytest.mark.parametrize("name", ["letters", "board"])
def test_after_an_edit_the_title_says_which_letters_got_easier(name):
    assert title(edited(name, with_answers(FRUITS, "Fruits", ["quince"]), FRUITS)).startswith("Q got easier; ")


@pytest.mark.parametrize("name", STILL)
@pytest.mark.parametrize("saved", [KIND.deck(), FRUITS.with_table(["A", "Ng"], "board")])
def test_a_chart_draws_whatever_was_saved_and_keeps_text_as_typed(name, saved):
    deck = with_answers(FRUITS.with_table([r"$\x$ things"]), r"$\x$ things", ["ant"]).with_table(["A", "$^$"], "board")
    assert b"<svg" in image(edited(name, deck, saved))


def test_a_space_that_no_word_reaches_holds_up_every_game():
    deck = with_answers(KIND.deck(topics=["Blorps"], board=["Q"]), "Blorps", ["ant"])
    assert title(wordlab.chart(deck, "last", games=50)) == "Q holds up every game"
    assert title(wordlab.chart(deck.with_rules(free_covers=0), "last", games=5)) == "No simulated game was won"


def test_the_title_counts_all_the_spaces_that_tie_for_hardest():
    deck = with_answers(KIND.deck(topics=["Blorps"], board=list("ABCDEFGH")), "Blorps", ["ant"])
    assert title(wordlab.chart(deck)) == "B, C, D and 4 more are hardest: no turn covers B"


def test_the_title_names_all_the_cards_that_tie():
    def cards_title(*topics):
        deck = KIND.deck(topics=[{"card": card, "topic": topic} for card, topic in enumerate(topics, 1)])
        return title(wordlab.chart(deck, "cards"))

    assert cards_title("Seasons", "Animals", "Seasons").startswith("Cards 1 and 3 are hardest")
    assert cards_title("Animals", "Animals").startswith("Every card gives")


def test_shared_wins_are_left_out_of_the_spaces_that_hold_games_up():
    deck = with_answers(KIND.deck(topics=["Blorps"], board=["Q"]), "Blorps", ["ant"]).with_rules(equal_turns=True)
    assert title(wordlab.chart(deck, "last", games=100)) == "Q holds up every game"
    assert title(wordlab.chart(deck.with_rules(die=["free"]), "last", games=5)) == "Every simulated win was shared"
