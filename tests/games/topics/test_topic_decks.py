"""A topic deck's tables, answers and checks."""

from dataclasses import replace

import pytest

import wordlab
from wordlab.core.answers.own_lists import remembering, with_answers
from wordlab.core.answers.sources import listed, source_of
from wordlab.games.topics import KIND
from wordlab.games.topics.engine.board import board_of

SIX = ["Animals", "Fruits", "Countries", "Tools", "Vegetables", "Colours"]


def messages(deck, severity):
    found = wordlab.check(deck)
    return " ".join((found["where"] + ": " + found.message)[found.severity == severity])


def test_topics_alone_go_onto_cards_of_six_in_order(make):
    table = make("abcdefgh").table()
    assert list(table.card) == [1] * 6 + [2] * 2 and list(table.number) == [1, 2, 3, 4, 5, 6, 1, 2]


def test_a_new_topic_takes_the_free_number_on_the_card_above(make):
    deck = make([{"card": 4, "number": 2, "topic": "a"}, {"topic": "b"}, {"card": 9, "topic": "c"}])
    assert deck.table().values.tolist() == [[4, 2, "a"], [4, 1, "b"], [9, 1, "c"]]


def test_a_board_is_read_as_people_type_it(make):
    assert board_of(make().with_table(["ng", "x, y", "CH"], "board")).spaces == ("Ng", "X/Y", "CH")


def test_answers_may_share_a_cell_or_continue_the_topic_above(make):
    deck = make().with_table([{"topic": "Blorps", "answers": "ant, bee; cat"}, {"answers": "dog"}], "answers")
    assert list(wordlab.answers("blorp", deck=deck).word) == ["ant", "bee", "cat", "dog"]


def test_an_unknown_topic_is_neither_easy_nor_impossible(make):
    deck = make(["Fruits", "Qzxv wkk"])
    assert wordlab.coverage(deck).isna().all(axis=1).to_dict() == {"Fruits": False, "Qzxv wkk": True}
    assert wordlab.answers("Qzxv wkk").empty and source_of(deck, "Qzxv wkk") == "unknown"


def test_a_word_remembered_for_an_unknown_topic_is_its_first_answer_but_leaves_it_doubtful(make):
    found = wordlab.answers("Qzxv wkk", deck=remembering(make(["Qzxv wkk"]), "Qzxv wkk", ["ant"]))
    assert found[["word", "source", "sure"]].values.tolist() == [["ant", "playtest", False]]


def test_the_designers_list_replaces_the_librarys_until_it_is_emptied(make):
    deck = with_answers(make(["Fruits"]), "Fruits", ["quince", "ugli fruit"])
    assert set(wordlab.answers("Fruits", deck=deck).source) == {"designer"}
    assert list(wordlab.coverage(deck).loc["Fruits"].loc[lambda row: row > 0].index) == ["Q", "U"]
    assert with_answers(deck, "Fruits", []) == make(["Fruits"])


def test_a_remembered_word_joins_the_librarys_list(make):
    deck = remembering(make(["Fruits"]), "Fruits", ["zorbberry", "Apples"])
    found = wordlab.answers("Fruits", deck=deck).set_index("word")
    assert len(found) == len(wordlab.answers("Fruits")) + 1 and found.share.is_monotonic_decreasing
    assert (found.source["zorbberry"], found.source["apple"]) == ("playtest", "library")


def test_playtests_count_by_their_number_of_rounds(make):
    def share(rounds):
        rows = [{"topic": "Fruits", "word": "zorbberry", "source": "playtest", "said": rounds, "rounds": rounds}]
        return wordlab.answers("Fruits", deck=make().with_table(rows, "answers")).set_index("word").share["zorbberry"]

    assert share(1) < 0.2 and share(100) > 0.8


@pytest.mark.parametrize(
    ("typed", "meant"),
    [
        ("APPLES", "apple"),
        ("a banana", "banana"),
        ("strawberries", "strawberry"),
        ("peaches", "peach"),
        ("bananna", "banana"),
        ("oragne", "orange"),
        ("water melon", "watermelon"),
        ("bear", None),
        ("tractor", None),
        ("?", None),
    ],
)
def test_a_verdict_tolerates_case_plurals_and_a_typo(make, typed, meant):
    assert listed(make(), "Fruits", typed) == meant


@pytest.mark.parametrize("seconds", [-1, "30", float("nan"), True])
def test_coverage_needs_a_number_of_seconds(make, seconds):
    with pytest.raises(ValueError, match="seconds cannot be"):
        wordlab.coverage(make(), seconds=seconds)


def test_the_starter_has_330_different_topics_and_no_warning(everyday):
    assert everyday.table().topic.nunique() == 330 and everyday.table().card.nunique() == 55
    assert set(wordlab.check(everyday).severity) <= {"hint"}


@pytest.mark.parametrize(
    ("topics", "expected"),
    [
        (["Blorps"] * 6, "space Q: Q is covered by no turn"),
        ([*SIX[:5], "A fruit"], 'topic 6: "A fruit" repeats "Fruits" (card 1, topic 2)'),
        ([*SIX[:5], "Seasons"], '"Seasons" has too few answers'),
        ([*SIX[:5], "Qzxv wkk"], '"Qzxv wkk" is unknown'),
        (["Qzxv wkk"], "it can measure nothing"),
        (SIX[:4], "card 1: The card is short"),
        ([{"card": 1, "topic": topic} for topic in [*SIX, "Blorps"]], "no roll picks those after the sixth"),
        ([{"card": 1, "number": 1, "topic": topic} for topic in SIX], "the same number"),
    ],
)
def test_check_warns_of_what_spoils_a_deck(make, topics, expected):
    assert expected in messages(make(topics), "warning")


def test_an_assistants_short_lists_are_one_finding_that_blames_no_topic(make):
    deck = wordlab.read_reply(make([*SIX[:4], "Qzxv one", "Qzxv two"]), "Qzxv one: ant, bee\nQzxv two: cat, dog")
    [message] = wordlab.check(deck).query("code == 'few-answers'").message
    assert message == 'The assistant gave too few answers (under 10) for "Qzxv one" and "Qzxv two".'


def test_check_finds_a_lopsided_card(make):
    assert "lopsided" not in messages(make(SIX), "warning")
    assert "lopsided" in messages(with_answers(make(SIX), "Tools", ["saw", "spanner", "spade"]), "warning")


@pytest.mark.parametrize(
    ("deck", "expected"),
    [
        (KIND.deck(), "no topics"),
        (KIND.deck(topics=SIX, board=[]), "no spaces"),
        (KIND.deck(topics=SIX, board=["X/Y", "Y"]), '"Y" is on the board twice'),
        (KIND.deck(topics=SIX).with_rules(spaces_to_win=26), "Nobody can win"),
        (KIND.deck(topics=SIX).with_rules(die=["remove", "free"], free_covers=0), "Nobody can win"),
    ],
)
def test_check_says_what_keeps_a_deck_from_being_played(deck, expected):
    assert expected in messages(deck, "error")


def test_answers_too_many_to_load_again_are_refused():
    answers = replace(KIND.table("answers"), most_rows=40)
    with pytest.raises(wordlab.DeckError, match="41 rows are too many"):
        answers.read([{"topic": "Numbers", "word": ", ".join(map(str, range(41)))}], "en")
