"""Bringing a master spreadsheet in again, and saying what changed."""

import openpyxl
import pytest

import wordlab
from wordlab.core.differences import changes
from wordlab.core.registry import kind_named

PLAYED = {"topic": "Fruits", "word": "kiwi", "source": "playtest", "said": 2, "rounds": 3}


@pytest.fixture
def deck():
    answers = [{"topic": "Fruits", "word": "plum"}, PLAYED, {"topic": "Hats", "word": "fez"}]
    return (
        kind_named("topics")
        .deck("Mine", "sv", topics=["Fruits", "Rivers", "Hats"], answers=answers)
        .with_rules(mode="track")
    )


def test_an_update_keeps_the_name_rules_and_answers(read, deck):
    new = read("Fruits\nToys\nHats\n", into=deck)
    assert (new.name, new) == ("Mine", deck.with_table(["Fruits", "Toys", "Hats"]))
    assert changes(deck, new)["text"].tolist() == [
        "Added “Toys” (card 1, number 2)",
        "Removed “Rivers” (card 1, number 2)",
    ]


def test_a_plain_list_leaves_topics_on_their_cards(read):
    topics = [f"Things like {letter}" for letter in "abcdefgh"]
    deck = read("\n".join(topics))
    shorter = "\n".join(topics[1:])
    assert read(shorter, into=deck) == deck.with_table([topics[7], *topics[1:7]])
    assert read(shorter, into=deck, keep_cards=False) == deck.with_table(topics[1:])
    assert read("\n".join(["Hats", *topics]), into=deck) == deck.with_table([*topics, "Hats"])


@pytest.mark.parametrize(
    "content",
    [
        "topic,answer\nFruits,fig\n,lime\nRivers,Nile\n",
        'Topic,Answers\nFruits,"fig, lime"\nRivers,Nile\n',
        "Topic,Answers\nFruits,fig,lime\nRivers,Nile\n",
        "Topic,Answer 1,Answer 2\nFruits,fig,lime\nRivers,Nile,\n",
        "Fruits\tfig\tlime\nRivers\tNile\n",
        "Fruits\tRivers\nfig\tNile\nlime\n",
        '{"Fruits": ["fig", "lime"], "Rivers": ["Nile"]}',
    ],
)
def test_a_sheet_of_answers_replaces_only_the_designers_lists_for_its_topics(read, deck, content):
    new = read(content, into=deck)
    assert new.stored() == deck.stored()
    assert [row["word"] for row in new.rows("answers")] == ["fig", "lime", "kiwi", "fez", "Nile"]


def test_answers_to_unknown_topics_get_a_question(read, refusal):
    assert 'topics="down" or topics="across"' in refusal("Birds,Fish\nowl,cod\n", table="answers")
    assert read("Birds,Fish\nowl,cod\n", topics="across").table()["topic"].tolist() == ["Birds", "Fish"]


def test_an_old_export_leaves_later_rules_and_playtests(deck, tmp_path):
    deck.with_table(deck.table("answers")[:1], "answers").with_rules(mode="die").save(tmp_path / "old.xlsx")
    assert wordlab.load(tmp_path / "old.xlsx", into=deck) == deck
    assert wordlab.load(tmp_path / "old.xlsx", into=deck, rules=True) == deck.with_rules(mode="die")


def edited(deck, path, edit):
    deck.save(path)
    book = openpyxl.load_workbook(path)
    edit(book)
    book.save(path)
    return path


def test_an_edited_workbook_is_the_master_of_its_deck(deck, tmp_path):
    def edit(book):
        book["Answers"].delete_rows(3, 2)
        book["Board"].delete_rows(1, 99)
        for name, value in book["About"]:
            value.value = {"name": "Ours", "about": "Second draft"}.get(name.value, value.value)

    new = wordlab.load(edited(deck, tmp_path / "mine.xlsx", edit), into=deck)
    assert [row["word"] for row in new.rows("answers")] == ["plum"]
    assert (new.name, new.about, len(new.stored("board"))) == ("Ours", "Second draft", 0)


def test_a_workbook_never_undoes_what_was_learnt_since_it_was_written(deck, tmp_path):
    before = deck.with_table([row for row in deck.rows("answers") if row["word"] != "kiwi"], "answers")
    path = edited(before, tmp_path / "mine.xlsx", lambda book: book["Answers"].delete_rows(3))
    assert [row["word"] for row in wordlab.load(path, into=deck).rows("answers")] == ["plum", "kiwi"]


def test_a_workbook_brings_its_look(deck, tmp_path):
    deck.with_look(credit="By Ana").save(tmp_path / "mine.xlsx")
    assert wordlab.load(tmp_path / "mine.xlsx", into=deck).look.credit == "By Ana"


def test_a_column_that_the_sheet_lacks_keeps_its_values(read):
    deck = read("letters,count,points,art\nA,9,1,a.png\nQ,1,10,q.png\n")
    new = read("Letter,Qty\nQ,2\nZ,1\n", into=deck)
    assert new.stored().cells == (("Q", 2, 10, "q.png"), ("Z", 1, 1, ""))
    assert changes(deck, new)[["change", "item", "after"]].to_numpy().tolist() == [
        ["changed", "Q", "count 2"],
        ["added", "Z", "count 1, points 1"],
        ["removed", "A", ""],
    ]


def test_a_word_list_keeps_its_counts_and_divisions(read):
    deck = wordlab.load("pantig")
    new = read('ba-hay,"1,200"\na-so,7\nba-ta,3\n', into=deck, table="wordlist")
    assert new.stored("wordlist").cells[:2] == (("bahay", 1200, "ba-hay"), ("aso", 7, "a-so"))
    assert new.stored() == deck.stored()


def test_changes_name_rules_details_and_order(deck):
    assert changes(deck, deck).empty
    new = deck.with_rules(mode="die").with_details(name="Ours").with_table(deck.table("answers")[::-1], "answers")
    label = deck.spec.rule("mode").label
    assert changes(deck, new)["text"].tolist() == [
        "Name: Mine → Ours",
        f"{label}: track → die",
        "Order of the answers changed",
    ]
    with pytest.raises(ValueError, match="one game"):
        changes(deck, wordlab.load("pantig"))


def test_cards_with_one_syllable_are_told_apart_by_their_action(read):
    old = read("syllable,action,count\nba,,3\nba,skip,1\n")
    found = changes(old, read("syllable,action,count\nba,skip,2\n"))
    assert found["text"].tolist() == ["ba: count 1 → count 2", "Removed “ba” (count 3)"]
