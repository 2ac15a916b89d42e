"""Headings within lists, other programs' tables, and the games that a sheet may be for."""

import dataclasses
import json

import pytest

import wordlab
from wordlab import files
from wordlab.core.hints import Group, Hints
from wordlab.core.registry import kind_named

FOUR = ["Fruits", "Rivers", "Toys", "Hats"]


def topics(deck):
    return deck.table()["topic"].tolist()


@pytest.mark.parametrize(
    "content",
    [
        "List 1\n1. Fruits\n2. Rivers\n\nList 2\n1. Toys\n2. Hats",
        "ROUND A\nFruits\nRivers\nROUND B\nToys\nHats",
        "Runde 1\nFruits\nRivers\nRunde 2\nToys\nHats",
        "EASY ONES\nFruits\nRivers\nHARD ONES\nToys\nHats",
        "NATURE\nFruits\nRivers\n\nAT HOME\nToys\nHats",
        "Nature:\nFruits\nRivers\n--- At home ---\nToys\nHats",
        "## Nature\n- Fruits\n- Rivers\n## At home\n- Toys\n- Hats",
        "Nature\n1) Fruits\n2) Rivers\n\nAt home\n1) Toys\n2) Hats",
        "Fruits\nRivers\nToys\nHats\n\nTODO: more of these",
        "Party night\n\n1. Fruits\n2. Rivers\n3. Toys\n4. Hats",
        "Party night\nby Maya\n- Fruits\n- Rivers\n- Toys\n- Hats",
        "Fruits, Rivers, Toys, Hats",
        json.dumps([{"id": 7, "categories": FOUR[:2]}, {"id": 8, "categories": FOUR[2:]}]),
        json.dumps({"cards": [{"name": "A", "items": FOUR[:2]}, {"name": "B", "items": FOUR[2:]}]}),
    ],
)
def test_headings_and_notes_are_no_topics(read, content):
    assert topics(read(content)) == FOUR


def test_a_row_that_only_looks_like_a_heading_is_read_and_pointed_out(write):
    found = files.inspect(write("Fruits\nTV SHOWS\nRivers\nToys"))
    assert "TV SHOWS" in topics(found.deck)
    assert "Row 2 was read, but may be a section heading." in found.account()


def test_any_row_can_be_left_out_or_put_back(read):
    assert topics(read("Week 1\nFruits\nRivers\nToys", put_back=[1], leave_out=[3])) == ["Week 1", "Fruits", "Toys"]


def test_one_bad_row_does_not_refuse_a_long_list(read):
    with pytest.warns(match='row 1202, column "card"'):
        deck = read("card,topic\n" + "".join(f"{n // 6 + 1},Things {n}\n" for n in range(1200)) + "1.5,Hats")
    assert len(deck.stored()) == 1200


def test_turkish_letters_are_not_merged_unasked(read, refusal):
    content = "letter,count\nı,3\ni,6\n"
    deck = read(content)
    assert (deck.language, deck.table()["letters"].tolist()) == ("tr", ["I", "İ"])
    assert 'language="tr"' in refusal(content, into=wordlab.load("world-airports"))


@pytest.mark.parametrize(
    "options",
    [
        {},
        {"kind": "tiles", "table": "airports"},
        {"kind": "tiles", "table": "airports", "columns": {"D": "code", "B": "name"}},
    ],
)
def test_another_programs_numbers_are_not_taken_for_ours(read, options):
    deck = read('7,"Elm Field","Ely","ELM","XELM",52,4\n9,"Oak Strip","Oss","OAK","XOAK",48,11\n', **options)
    assert [cells[:3] for cells in deck.stored("airports").cells] == [("ELM", "Elm Field", 1), ("OAK", "Oak Strip", 1)]


@pytest.fixture
def quiz():
    """A second game of topics, in rounds of three."""
    race = kind_named("topics")
    columns = (wordlab.Column("round", int), wordlab.Column("turn", int), race.table().columns[2])
    table = wordlab.Table("questions", columns, hints=Hints("topics", group=Group("round", "turn", 3)))
    return wordlab.register(
        dataclasses.replace(race, name="quiz", title="Quiz", tables=(table, race.table("answers")), starters=())
    )


def test_a_games_hints_are_all_that_the_reader_needs(read, quiz):
    assert read("\n".join(FOUR)).kind == read("topic\n" + "\n".join(FOUR)).kind == "topics"
    assert read("Fruits,Rivers,Toys\nHats,Owls,Cars", kind="quiz").stored().cells[3] == (2, 1, "Hats")
    assert read("Round 1\nFruits\nRivers\nRound 2\nToys\nHats", kind="quiz").table()["round"].tolist() == [1, 1, 2, 2]


def test_a_deck_opens_as_another_game_that_holds_the_same(quiz, tmp_path):
    mine = wordlab.load("svenska").with_table([{"topic": "Hattar", "word": "keps"}], "answers")
    mine.save(tmp_path / "mine.toml")
    other = wordlab.load(tmp_path / "mine.toml", kind="quiz")
    assert (other.kind, other.language, other.stored().columns) == ("quiz", "sv", ("round", "turn", "topic"))
    assert (topics(other), other.stored("answers")) == (topics(mine), mine.stored("answers"))


@pytest.mark.parametrize("header", ["#,Topic\n", "Number,Topic\n", ""])
@pytest.mark.parametrize("numbers", [[1, 8, 2, 3, 4, 5, 6, 7], [1, 2, 3, 5, 6, 7, 9, 10]])
def test_a_sheets_own_numbers_are_no_places_even_after_rows_are_moved_or_cut(read, header, numbers):
    names = [*FOUR, "Birds", "Trees", "Tools", "Pets"]
    deck = read(header + "\n".join(f"{number},{name}" for number, name in zip(numbers, names)), kind="topics")
    assert deck.table()["card"].tolist() == [1, 1, 1, 1, 1, 1, 2, 2]
    assert deck.table()["number"].tolist() == [1, 2, 3, 4, 5, 6, 1, 2]


@pytest.mark.parametrize("heading", ["Thème", "Catégories", "Temas", "Kategorien", "Categoria"])
def test_a_heading_in_another_language_is_no_topic(read, heading):
    assert topics(read(f"{heading};Remarque\nFruits;facile\nRivers;\nToys;\nHats;")) == FOUR
