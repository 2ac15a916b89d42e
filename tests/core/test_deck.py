import pickle

import numpy as np
import pandas as pd
import pytest
from hypothesis import given
from hypothesis import strategies as st

import wordlab
from wordlab import Deck, DeckError


@pytest.fixture(scope="module")
def everyday():
    return wordlab.load("everyday")


def test_an_edit_gives_a_new_deck_and_leaves_the_old_one_alone(everyday):
    frame = everyday.table()
    frame.loc[0, "topic"] = "Kites"
    everyday.rules["die"].append(99)
    edited = everyday.with_table(frame).with_rules(mode="track")
    assert (edited.table().topic[0], edited.rules["mode"]) == ("Kites", "track")
    assert everyday == wordlab.load("everyday") != edited
    assert everyday.version != edited.version
    with pytest.raises(TypeError):
        everyday.rules["mode"] = "track"


def test_decks_that_play_alike_are_equal_whatever_their_names(everyday):
    renamed = everyday.with_details(name="Mine")
    assert (renamed, hash(renamed), renamed.version) == (everyday, hash(everyday), everyday.version)
    assert pickle.loads(pickle.dumps(renamed)).name == "Mine"


@pytest.mark.parametrize("starter", ["everyday", "pantig", "world-airports"])
def test_every_table_goes_back_in_unchanged(starter):
    deck = wordlab.load(starter)
    for table in deck.spec.tables:
        assert deck.with_table(deck.table(table.name), table.name) == deck
    assert Deck.from_data(deck.to_data()) == deck


@given(st.lists(st.text(max_size=12), max_size=8))
def test_reading_a_table_twice_changes_nothing_more(animals, words):
    deck = animals.with_table(words)
    assert deck.with_table(deck.table()) == deck


def test_a_missing_count_is_one_and_extra_columns_are_kept(animals):
    deck = animals.with_table(pd.DataFrame({"Word": ["NA", "nan"], "count": [np.nan, 2.0], "art": ["a.png", None]}))
    assert deck.rows() == [{"word": "na", "count": 1, "art": "a.png"}, {"word": "nan", "count": 2, "art": ""}]


def test_all_faults_in_a_table_are_listed_with_their_places(animals):
    with pytest.raises(DeckError) as caught:
        animals.with_table([{"word": "ant", "count": "two"}, {"word": "bee"}, {"word": "cat", "count": -1}])
    assert [fault.split(":")[0] for fault in caught.value.faults] == [
        'table "cards", row 1, column "count"',
        'table "cards", row 3, column "count"',
    ]


@pytest.mark.parametrize(
    ("rules", "message"),
    [
        ({"free_cover": 2}, 'Did you mean "free_covers"'),
        ({"mode": "trak"}, 'Did you mean "track"'),
        ({"die": [15, "fre"]}, 'Did you mean "free"'),
        ({"die": []}, "has 0 items"),
        ({"die": 15}, "not a list"),
        ({"max_turns": 2.5}, "a whole number from 1"),
        ({"max_turns": True}, "a whole number from 1"),
        ({"max_turns": float("nan")}, "a whole number from 1"),
        ({"skip_articles": 1}, "true or false"),
    ],
)
def test_a_wrong_rule_is_refused_with_its_remedy(everyday, rules, message):
    with pytest.raises(DeckError, match=message):
        everyday.with_rules(**rules)


@pytest.mark.parametrize(
    ("rule", "typed", "value"),
    [("die", "15, 30 Free", (15, 30, "free")), ("skip_articles", "No", False), ("handicap", "1.5", 1.5)],
)
def test_a_rule_reads_as_a_person_types_it(everyday, rule, typed, value):
    assert everyday.spec.rule(rule).parse(typed) == value


def test_a_wrong_table_or_kind_names_the_nearest(everyday):
    with pytest.raises(DeckError, match='Did you mean "board"'):
        everyday.table("bord")
    with pytest.raises(DeckError, match='Did you mean "topics"'):
        Deck.from_data({"format": 1, "kind": "topic"})
    with pytest.raises(DeckError, match="is not a kind of deck"):
        Deck.from_data({"format": 1, "kind": "os.system"})


def test_an_unfinished_row_is_kept_and_reported_but_not_played(animals):
    deck = animals.with_table([*animals.rows(), {"count": 3, "cuont": 2}])
    assert (len(deck.table()), len(deck.rows())) == (21, 20)
    assert list(wordlab.check(deck)["where"]) == ["cards, row 21", 'cards, column "cuont"']


def test_a_division_that_does_not_spell_its_word_is_a_finding():
    deck = wordlab.load("pantig").with_table([{"word": "bahay", "syllables": "ba-ho"}], "words")
    assert "does not spell" in wordlab.check(deck).set_index("where").message["words, row 1"]
    assert len(wordlab.coverage(deck))


def test_a_built_in_game_cannot_be_replaced(everyday):
    with pytest.raises(ValueError, match="built-in"):
        wordlab.register(everyday.spec)


def test_a_range_is_told_exactly_whatever_its_ends():
    assert wordlab.Rule("penalty", -1, "", low=-5, high=0).allowed == "a whole number from -5 to 0"
    assert wordlab.Rule("goal", 1, "", high=2_000_000).allowed == "a whole number from 0 to 2,000,000"
    with pytest.raises(ValueError, match=r"Write 0\.25 to 0\.5\."):
        wordlab.Column("share", float, low=0.25, high=0.5).read("0.9")


def test_a_rule_with_neither_range_nor_choices_says_what_it_lacks():
    with pytest.raises(DeckError, match="Give its Rule a high, or choices"):
        wordlab.Rule("hand_size", 5, "").read(5)
