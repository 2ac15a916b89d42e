"""Proposing, measuring, checking, tuning and printing a set."""

from math import comb

import pytest

import wordlab
from wordlab.charts.balance_readings import balance_readings
from wordlab.core.findings import findings
from wordlab.core.workspace import furnish
from wordlab.experiments.balance import balance
from wordlab.experiments.changes import applied
from wordlab.games.letters import KIND
from wordlab.games.letters.engine.racks import survey, word_lengths
from wordlab.games.letters.engine.tuning import paths
from wordlab.games.letters.engine.worth import short_look
from wordlab.games.letters.lab.design import TilesEditor
from wordlab.printing.art import art_of
from wordlab.printing.rule_sheet import RuleSheet
from wordlab.widgets.desk import Desk
from wordlab.widgets.pane import parts_of
from wordlab.widgets.printing.look_form import size_fields

ADULT = wordlab.Profile()


@pytest.fixture(scope="module")
def starter():
    return wordlab.load("letter-tiles")


def changed(deck, column, **cells):
    return deck.with_table([row | {column: cells.get(row["letters"], row[column])} for row in deck.rows()])


def found(deck, code):
    return [finding for finding in findings(deck, ADULT, 4) if finding.code == code]


def test_the_starter_is_the_suggested_english_set_and_has_no_warning(starter):
    assert starter == wordlab.suggest_tiles("en")
    assert set(wordlab.check(starter).severity) <= {"hint"}


@pytest.mark.parametrize(("language", "total", "blanks", "own"), [("sv", 120, 0, "Å"), ("de", 60, 3, "Ü")])
def test_a_suggested_set_has_the_size_asked_for_and_its_languages_letters(language, total, blanks, own):
    tiles = wordlab.suggest_tiles(language, total, blanks).table().set_index("letters")
    assert (tiles["count"].sum(), tiles["count"].get("?", 0)) == (total, blanks)
    assert tiles.points[own] > tiles.points["E"] == 1


@pytest.mark.parametrize("wrong", [{"language": "xx"}, {"total": 0}, {"blanks": 100}, {"rack_size": 1}])
def test_an_impossible_set_is_refused(wrong):
    with pytest.raises(ValueError, match=r"xx|total|blanks|rack_size"):
        wordlab.suggest_tiles(**wrong)


def test_a_letter_too_rare_for_a_tile_is_named_and_can_be_added():
    french = wordlab.suggest_tiles("fr", total=90)
    (rare,) = found(french, "rare-letter")
    assert "no tile for W" in rare.message
    assert rare.fixes[0].change(french).rows()[-1] == {"letters": "W", "count": 1, "points": 10}


def test_the_lab_says_which_letters_a_suggestion_leaves_out(tmp_path):
    desk = Desk(KIND.deck(language="fr"), tmp_path)
    TilesEditor(desk).do_suggest("90", "2", "7")
    assert "with no tile for the rare W?" in desk.notices.html


def test_the_rule_sheet_lists_the_whole_set_by_points():
    tiles = [{"letters": "QU", "points": 8}, {"letters": "A", "count": 9, "points": 1}, {"letters": "E", "points": 1}]
    deck = KIND.deck(tiles=tiles)
    sheet = RuleSheet(deck, art_of(deck).press(deck), box=[])
    assert [line.text for line in sheet.blocks[-2:]] == ["1 point: A×9, E×1", "8 points: QU×1"]


def test_fresh_racks_agree_with_the_exact_chances():
    tiles = [{"letters": letter, "count": 3} for letter in "CATZ"]
    deck = KIND.deck(tiles=tiles, wordlist=["cat"]).with_rules(rack_size=3)
    spelling_cat = 3**3 / comb(12, 3)
    dead = survey(deck, "adult").dead_share
    assert dead.low < 1 - spelling_cat < dead.high
    assert word_lengths(deck, ADULT).chance.tolist() == pytest.approx([0, 1 - dead.value])
    assert wordlab.coverage(deck).playable["Z"] == 0


def test_q_lingers_and_a_blank_is_worth_more_than_it_says(starter):
    tiles = short_look(starter, ADULT, 4)
    assert tiles.held.idxmax() == tiles.worth.idxmin() == "Q"
    assert tiles.worth_low["?"] > tiles.usual_worth["?"]


def test_a_sticky_q_is_mended_by_a_u_or_by_points(starter):
    (sticky,) = found(starter, "sticky-tile")
    assert sticky.message.startswith("Q is held")
    assert "It says 8 points, but drawing it costs a bot" in sticky.message
    assert sticky.fixes[0].label == "Make it QU"
    for fix in sticky.fixes[:2]:
        wheres = [finding.where for finding in found(fix.change(starter), "sticky-tile")]
        assert not {"tile Q", "tile QU"} & set(wheres)


FAULTS = {
    "few-vowels": lambda deck: changed(deck, "count", A=2, E=3, I=2),
    "dead-racks": lambda deck: changed(deck, "count", A=1, E=1, I=1, O=1),
    "missing-letter": lambda deck: changed(deck, "count", T=0),
    "rare-letter": lambda deck: changed(deck, "count", J=0, X=0),
    "overpaid-tile": lambda deck: changed(deck, "points", M=20),
    "useless-tile": lambda deck: deck.with_table([*deck.rows(), {"letters": "QZ"}]),
    "repeated-tile": lambda deck: deck.with_table([*deck.rows(), {"letters": "A", "points": 2}]),
    "bad-tile": lambda deck: deck.with_table([*deck.rows(), {"letters": "A?"}]),
    "no-tiles": lambda deck: deck.with_table([]),
    "too-few-tiles": lambda deck: deck.with_table(deck.rows()[:3]),
    "too-many-tiles": lambda deck: changed(deck, "count", A=9000),
}


@pytest.mark.parametrize("code", FAULTS)
def test_a_fault_is_found_and_its_first_fix_mends_it(starter, code):
    deck = FAULTS[code](starter)
    assert not found(found(deck, code)[0].fixes[0].change(deck), code)


def test_suggest_adds_what_the_set_lacks(starter):
    tiles = wordlab.suggest(changed(starter, "count", E=2), count=6).table().set_index("letters")
    assert tiles["count"]["E"] == 8


def test_cutting_the_only_vowel_kills_every_rack():
    tiles = [{"letters": letter, "count": 8} for letter in "CAT"]
    deck = KIND.deck(tiles=tiles, wordlist=["cat", "tat"]).with_rules(rack_size=5)
    effects = wordlab.effects(deck, players=2).set_index("letters")
    assert effects.dead_racks["A"] > 0.5 > effects.dead_racks["C"]


def test_the_tuner_moves_counts_to_cure_dead_racks(starter):
    deck = changed(starter, "count", A=2, E=3, I=2, O=2)
    tuned = wordlab.tune(deck, {"dead_racks": (None, 0.15)}, change="tables", games=12, budget=1)
    assert tuned.after.value["dead_racks"] < tuned.before.value["dead_racks"] - 0.1
    assert tuned.deck.table()["count"].sum() == deck.table()["count"].sum()


def test_the_tuner_can_reprice_a_tile_in_its_row_unless_it_is_locked(starter):
    *_, fairer, _, cheaper = paths(starter, "tiles", ADULT, lambda tile: tile != "Z", True)
    before = starter.table().set_index("letters")
    after = applied(starter, fairer).table().set_index("letters")
    assert after["count"].equals(before["count"])
    assert not after.points.equals(before.points)
    assert applied(starter, cheaper).table().set_index("letters").points["Z"] == before.points["Z"]
    assert "“Q” (points 8) to “Q” (points 4)." in " ".join(swap.describe(starter).text for swap in cheaper)


def test_a_file_of_letters_opens_as_this_game_only_when_asked(tmp_path):
    path = tmp_path / "set.csv"
    path.write_text("letter,count,score\nA,9,1\n[CH],1,5\nblank,2,0\n", "utf-8")
    assert wordlab.load(path, kind="letters").table().letters.tolist() == ["A", "CH", "?"]
    assert wordlab.load(path).kind == "tiles"


def test_it_prints_tiles_unless_cards_are_asked_for(starter):
    art = art_of(starter)
    (tiles,) = art.box(starter, art.press(starter), 2)
    (cards,) = art.box(starter, art.press(starter, "poker"), 2)
    assert (tiles.count, round(tiles.pieces[0].front.width * 25.4 / 72)) == (100, 25)
    assert (cards.count, cards.pieces[0].front.height) == (100, 252)


def test_the_class_sees_a_rack_and_then_words_that_it_makes(starter):
    puzzle = KIND.class_round(starter, ADULT, 1, 0)
    rack = [piece.text for piece in puzzle.rows[0]]
    assert len(rack) == 7
    for piece in puzzle.reveals[0].answers[0].pieces:
        rack.remove("?" if piece.look == "marked" else piece.text)


def test_ending_in_passes_is_explained_and_raises_no_alarm(starter):
    played = balance(starter, games=8)
    assert (played.runs[4].games.ending == "stalemate").mean() > 0.2
    label, _, _, sentence, mood = balance_readings(played, 4)[1]
    assert label == "Games that end in passes"
    assert "The highest score still wins" in sentence
    assert mood != "trouble"


def test_the_tuner_lengthens_a_game_with_a_larger_bag(starter):
    tuned = wordlab.tune(starter, {"minutes": (30, 40)}, change="tables", games=12, budget=1)
    assert 30 <= tuned.after.value["minutes"] <= 40
    total = tuned.deck.table()["count"].sum()
    assert f"Tiles: go from 100 to {total} in all" in tuned.changes.to_string()


def test_the_size_menu_leads_back_from_cards_to_tiles(starter):
    cards = starter.with_look(size="poker")
    assert "Tiles, 25 × 25 mm" in size_fields(cards, "poker")
    tiles = cards.with_look(size=None)
    assert 'selected="">Tiles, 25 × 25 mm' in size_fields(tiles, art_of(tiles).press(tiles).size)


def test_the_start_page_counts_every_copy_of_a_tile(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    furnish(tmp_path)
    pages = [part.html for part in parts_of(wordlab.start_page()) if hasattr(part, "html")]
    assert "English · 100 tiles" in "".join(pages)
