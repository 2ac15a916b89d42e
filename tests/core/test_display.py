"""What a notebook cell shows."""

import io
import re
from base64 import b64decode
from dataclasses import replace

import pytest
from IPython.core.formatters import DisplayFormatter
from PIL import Image

import wordlab
from wordlab.core.registry import kinds

TYPED = "<script>$5 & $10"
ESCAPED = "&lt;script&gt;$5 &amp; $10"
STARTERS = [kind.starters[0] for kind in kinds() if kind.starters]


def bold(html):
    return re.findall(r"<b>(.*?)</b>", html)


@pytest.mark.parametrize("starter", STARTERS)
def test_a_deck_shows_a_small_picture_of_its_printed_pieces(starter):
    html = wordlab.load(starter)._repr_html_()
    picture = Image.open(io.BytesIO(b64decode(re.search(r'base64,([^"]+)', html)[1])))
    assert picture.width > 3 * picture.height
    assert len(picture.getcolors()) > 8
    assert len(html) < 60_000


@pytest.mark.parametrize("starter", STARTERS)
def test_an_empty_deck_shows_too(starter):
    assert bold(wordlab.load(starter).spec.deck("Blank")._repr_html_()) == ["Blank"]


def test_a_deck_without_art_shows_its_first_rows_as_cards_and_its_changed_rules(animals):
    html = animals.with_rules(hand_size=3)._repr_html_()
    assert bold(html)[:3] == ["Animals", "ant", "tiger"]
    assert "… and 8 more" in html
    assert "hand_size = 3" in html


@pytest.mark.parametrize("starter", STARTERS)
def test_a_game_shows_its_players_as_it_goes(starter):
    game = wordlab.new_game(wordlab.load(starter), [TYPED, "Foxes"], seed=1)
    start = game._repr_html_()
    while game.turns < 3 and not game.over:
        game.play(game.suggest())
    html = game._repr_html_()
    assert ESCAPED in start
    assert "<script>" not in start + html
    assert bold(html) != bold(start) or html.count("#0f6ea8") > start.count("#0f6ea8")
    assert len(html) < 30_000


def test_a_game_shows_the_hand_of_the_seat_to_move_and_at_last_the_winner(animals):
    game = wordlab.new_game(animals, ["Owls", "Foxes"], seed=1)
    game.play(game.suggest())
    assert bold(game._repr_html_())[1:7] == [game.last, *game.hands[1]]
    while not game.over:
        game.play(game.suggest())
    assert f"{game.names[game.winners[0]]} " in re.search(r"· (.*) after \d+ turns", game._repr_html_())[1]


def test_a_run_shows_each_figure_with_its_range_and_its_caveat(animals):
    kind = replace(animals.spec, caveat=lambda deck: "Only a guess.")
    run = wordlab.simulate(kind.deck(cards=animals.table()), games=50)
    turns, low, high = run.summary().loc["turns"]
    cells = re.findall(r"<td[^>]*>(.*?)</td>", run._repr_html_())
    assert cells[:3] == ["Turns a game", f"{turns:.1f}", f"{low:.1f} to {high:.1f}"]
    assert "Only a guess." in run._repr_html_()


def test_a_tuned_result_says_which_goals_it_missed(animals):
    html = wordlab.tune(animals, {"turns": (1, 900), "minutes": (500, 600)}, games=20, budget=20)._repr_html_()
    assert re.findall(r">(met|missed)\b", html) == ["met", "missed"]


def test_many_additions_do_not_hide_a_removal(animals):
    after = animals.with_table([*animals.rows()[1:], *({"word": f"word{n}"} for n in range(500))])
    html = wordlab.Proposal(animals, after)._repr_html_()
    assert "Removed “ant”" in html
    assert html.count("<li>") < 20


def test_what_users_typed_stays_text(animals):
    deck = animals.with_details(name=TYPED).with_table([*animals.rows()[:11], {"word": TYPED}])
    topics = wordlab.load("kids").with_table([TYPED])
    for shown in (deck, topics, wordlab.Proposal(animals, deck), wordlab.simulate(deck, games=2, players=2)):
        html = shown._repr_html_()
        assert ESCAPED in html
        assert "<script>" not in html


def test_a_chart_shows_as_a_picture_without_pyplot(animals):
    shown, _ = DisplayFormatter().format(wordlab.chart(animals, "length", games=20))
    assert "image/png" in shown
