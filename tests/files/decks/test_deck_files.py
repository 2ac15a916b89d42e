"""The deck's own TOML file, as written and as typed by hand."""

import tomllib

import pytest

import wordlab

TYPED = """format = 1
kind = "syllables"
[rules]
hand_size = 6
[tables]
cards = [
  # { the common ones }
  { syllable = "BA", count = 3 },
  { Syllable = "na", copies = 2 },
  "nan",
]
"""


@pytest.mark.parametrize("content", [TYPED, TYPED.replace("\n", "\r\n").encode("utf-8-sig"), TYPED.encode("utf-16")])
def test_a_hand_typed_deck_loads(read, content):
    deck = read(content, "mine.toml")
    assert (deck.rules["hand_size"], deck.stored().cells) == (6, (("ba", "", 3), ("na", "", 2), ("nan", "", 1)))


@pytest.mark.parametrize(
    ("right", "wrong", "line", "remedy"),
    [
        ("hand_size", "handsize", 4, 'Did you mean "hand_size"?'),
        ("= 6", "= 0", 4, "from 1 to"),
        ('"syllables"', '"sylables"', 2, 'Did you mean "syllables"?'),
        ('"syllables"', '"os.system"', 2, "not a kind of deck"),
        ("cards", "crads", 6, 'Did you mean "cards"?'),
        ("[rules]", "[rule]", 3, 'Did you mean "rules"?'),
        ("count = 3", "cuont = 3", 8, 'Did you mean "count"?'),
        ("copies = 2", "copies = 2.5", 9, "whole number"),
        ('"BA"', "BA", 8, "double quotes"),
        ("format = 1", "format = 3\nnew ! syntax", 1, "newer than this wordlab"),
    ],
)
def test_a_typing_mistake_gets_its_line_and_a_remedy(refusal, right, wrong, line, remedy):
    message = refusal(TYPED.replace(right, wrong), "mine.toml")
    assert message.startswith(f"mine.toml, line {line},")
    assert remedy in message


def test_a_saved_deck_has_every_rule_and_an_edit_changes_one_line(tmp_path):
    deck = wordlab.load("everyday")
    path = tmp_path / "mine.toml"
    deck.save(path)
    before = path.read_text("utf-8")
    assert tomllib.loads(before)["rules"] == dict(deck.rules)
    table = deck.table()
    table.loc[7, "topic"] = "Kinds of knot"
    deck.with_table(table).save(path)
    differing = [b for a, b in zip(before.split("\n"), path.read_text("utf-8").split("\n"), strict=True) if a != b]
    assert len(differing) == 1
    assert 'topic = "Kinds of knot"' in differing[0]


@pytest.mark.parametrize(
    ("name", "cause"), [("a.xls", 'Did you mean ".xlsx"'), ("gone/a.toml", "folder does not exist")]
)
def test_a_save_that_cannot_work_says_why(tmp_path, name, cause):
    with pytest.raises(wordlab.DeckError, match=cause):
        wordlab.load("pantig").save(tmp_path / name)
    assert not list(tmp_path.iterdir())
