"""The sell sheet and the record sheet."""

import re

import wordlab
from wordlab.printing.export import printout
from wordlab.printing.kit import Kit
from wordlab.printing.options import read_options


def test_the_sell_sheet_lists_the_box_for_the_most_players(topics, printed):
    text = printed(topics, parts="sell-sheet", players=2).text
    assert "2 to 8 players" in text
    assert "8 letter boards" in text


def test_a_deck_of_unknown_topics_gets_a_sell_sheet_with_no_length(topics):
    kit = Kit(topics, read_options(topics, parts="sell-sheet"))
    assert list(kit.documents) == ["Sell sheet"]
    assert any("gives no length" in note for note in kit.notes)


def test_the_sell_sheet_is_one_page_with_all_that_a_publisher_asks(printed):
    deck = wordlab.load("pantig").with_look(language="en", hook="Steal words!", ages=8, contact="ana@example.org")
    [page] = printed(deck, parts="sell-sheet").texts
    for wanted in ("Pantig", "Steal words!", "Ages 8+", "2 to ", "110 syllable cards", "ana@example.org", "simulated"):
        assert wanted in page
    low, high = map(int, re.search(r"(\d+) to (\d+) minutes", page).groups())
    assert low < wordlab.simulate(deck, games=50, seed=2).games.minutes.median() < high


def test_a_deck_that_cannot_be_played_gets_a_sell_sheet_with_no_length(syllables, read_pdf):
    made = printout(syllables, parts="sell-sheet")
    assert "minutes" not in read_pdf(made.content).text
    assert "gives no length" in made.notes[0]


def test_the_record_sheet_asks_for_rounds_fun_disputes_and_length(topics, printed):
    [page] = printed(topics, parts="record-sheet").texts
    assert all(word in page for word in ("Topic", "Seconds", "Disputed", "Fun", "Minutes", topics.version))
