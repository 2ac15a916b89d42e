"""The balance report."""

from wordlab.printing.report import report


def test_the_report_for_a_publisher_leaves_out_the_designers_own_columns(syllables):
    page = report(syllables.with_table([{"syllable": "zug", "Notes": "ask the lawyer"}]))
    assert "zug" in page
    assert "lawyer" not in page


def test_a_games_usual_stalemates_are_not_called_wins(animals, as_game):
    deck = as_game(animals, usual_stalemate="It ends when all pass.", players=(2, 2))
    assert "Games won" not in report(deck, games=10)
