"""What is on the pieces, and text that is hard to draw."""

import shutil
import subprocess
from pathlib import Path
from xml.etree import ElementTree

import matplotlib
import pytest
from hypothesis import given
from hypothesis import strategies as st

import wordlab
from wordlab.printing.drawing import Drawing
from wordlab.printing.export import printout
from wordlab.printing.kit import Kit
from wordlab.printing.options import read_options
from wordlab.printing.pictures import pictures

FONTS = Path(matplotlib.get_data_path()) / "fonts" / "ttf"


def counts(deck, **options):
    return {
        piece.name: piece.copies for part in Kit(deck, read_options(deck, **options)).parts for piece in part.pieces
    }


def test_topic_race_has_every_topic_once_and_all_that_play_needs(topics, printed):
    text = printed(topics, parts=["cards", "boards", "covers", "die", "track"], players=3).text
    assert [text.count(f"Topic {n:03}") for n in range(66)] == [1] * 66
    assert text.count("X/Y") == 3
    assert text.count("REMOVE") == 1 + 1 + 4  # a loose face, the paper die and the track
    assert counts(topics, players=3)["cover"] == 75


def test_each_syllable_card_is_printed_as_often_as_it_is_counted(syllables, printed):
    text = printed(syllables, parts="cards").text
    assert (text.count("zug"), text.count("qox"), text.count("jiv")) == (2 * 7, 2 * 3, 0)  # middle and corner
    assert (text.count("SKIP"), text.count("Salita"), text.count(f"v {syllables.version}")) == (3, 10, 10)


@pytest.mark.parametrize("backs", ["long", "none"])
def test_a_tile_set_has_its_tags_airports_and_both_sides_of_each_route(tiles, printed, backs):
    text = printed(tiles, parts=["tags", "airports"], backs=backs).text
    assert (text.count("QX"), text.count("FRA"), text.count("NAN"), text.count("Frankfurt")) == (5, 1, 1, 1)
    assert printed(tiles, parts="routes", backs=backs).text.count(f"v {tiles.version}") == 2 * 4


def test_a_game_of_ones_own_gets_plain_cards_and_its_rules(animals, printed):
    text = printed(animals).text
    assert text.count(f"v {animals.version}") == animals.table()["count"].sum()
    assert all(rule.help in text for rule in animals.spec.rules)
    assert len(pictures(animals, animals.spec.table().name, 0)) == 2


def test_a_long_track_and_an_odd_die_are_printed_whole(topics, printed):
    deck = topics.with_rules(track=["free"] * 130, die=[10, 10, 10, "remove"])
    assert printed(deck, parts="track").text.count("FREE") == 130
    assert counts(deck, parts="die") == {"die face 10": 3, "die face remove": 1, "number die": 1}


def test_large_cards_come_with_an_answer_key(topics, syllables, tiles, printed):
    def key(deck):
        return printed(deck, size="large", answer_key=True, backs="none").texts[-1]

    assert "banana" in key(topics.with_table(["Fruits"])).lower()
    assert "ba·hay" in key(syllables.with_table(["ba", "hay"] * 5))
    assert "raft" in key(tiles)


@pytest.mark.parametrize("text", ["Åsa Ñu Łódź Şişli ẞ Việt", "₱ € £ ¥ ₹ ₩ $5", "Жук Ωμέγα", "<b>&amp; (x) \\n $a$"])
def test_text_comes_out_as_it_was_typed(topics, printed, text):
    assert text in printed(topics.with_table([text]), parts="cards").text


@pytest.mark.parametrize(
    ("text", "cause"), [("寿司 bars", r"U\+5BFF"), ("फल", "bring a font"), ("word " * 400, "too long")]
)
def test_text_that_cannot_be_drawn_is_reported_with_its_place(topics, text, cause):
    deck = topics.with_table(["Fruits", text, "a", "b", "c", "d"])
    with pytest.raises(wordlab.DeckError, match=f'table "topics", row 2, column "topic": .*{cause}') as raised:
        printout(deck)
    assert list(printout(deck, force=True).notes) == raised.value.faults
    assert len(raised.value.faults) == 1


@pytest.mark.skipif(not shutil.which("pdftotext"), reason="PDFium's own text extraction drops such characters")
def test_a_character_beyond_the_first_65536_can_be_copied(topics):
    content = printout(topics.with_table(["Go 😀"]), parts="cards").content
    assert "😀" in subprocess.check_output(["pdftotext", "-enc", "UTF-8", "-", "-"], input=content).decode()


def test_every_fault_is_listed_at_once_and_a_route_that_is_none_is_among_them(tiles):
    deck = tiles.with_table([{"front": "T", "back": "NE"}], "routes").with_table(["T", "寿", "寿司"])
    with pytest.raises(wordlab.DeckError) as raised:
        printout(deck)
    places = [fault.split(", column")[0] for fault in raised.value.faults]
    assert places == ['table "tags", row 2', 'table "tags", row 3', 'table "routes", row 1']


def test_a_name_that_cannot_be_drawn_is_reported_once(topics):
    with pytest.raises(wordlab.DeckError, match=r"^the deck’s name: [^\n]*$"):
        printout(topics.with_details(name="寿司"))


def test_a_designers_font_is_embedded_and_draws_what_the_default_cannot(topics, printed):
    deck = topics.with_table(["Sums ⨌⦿"])
    with pytest.raises(wordlab.DeckError):
        printed(deck)
    paper = printed(deck, font=FONTS / "STIXGeneral.ttf")
    assert b"STIXGeneral" in paper.content
    assert "Sums ⨌⦿" in paper.text


@given(st.text("Wim. é", max_size=400), st.integers(30, 150), st.integers(10, 60))
def test_fitted_text_stays_in_its_room_and_is_whole_unless_reported(press, text, width, height):
    d = Drawing(200, 200, press)
    d.fit(text, 0, 0, (width, height), 14, "bold", "#000000", align=0)
    assert all(mark.x + mark.size * mark.run.width <= width + 2 for mark in d.marks)
    assert all(abs(mark.baseline) <= height / 2 for mark in d.marks)
    assert d.faults or "".join("".join(d.texts()).split()) == "".join(text.split())


def test_a_rows_picture_is_its_whole_piece(topics, tiles):
    def words(picture):
        return ElementTree.fromstring(picture).find("{*}desc").text

    [front] = pictures(topics, "topics", 8)
    assert all(f"Topic {n:03}" in words(front) for n in range(6, 12))
    assert "X/Y" in words(*pictures(topics, "board", 0))
    assert len(set(pictures(tiles, "routes", 0))) == 2
    assert pictures(topics, "topics", 999) == []


@given(st.data())
def test_any_half_finished_row_has_a_well_formed_picture_or_none(topics, syllables, tiles, data):
    deck = data.draw(st.sampled_from([topics, syllables, tiles]))
    table = data.draw(st.sampled_from(deck.spec.tables))
    texts = [column.name for column in table.columns if column.type is str and not column.choices]
    rows = data.draw(st.lists(st.fixed_dictionaries(dict.fromkeys(texts, st.text())), max_size=3))
    deck = deck.with_table(rows, table.name).with_details(name=data.draw(st.text()))
    for row in range(len(deck.stored(table.name))):
        for picture in pictures(deck, table.name, row):
            assert ElementTree.fromstring(picture).tag.endswith("svg")
