"""Telling playtests from a deck's own sheets."""

import pytest

import wordlab
from wordlab.core.saving import deck_bytes
from wordlab.files.decks.importing import understand
from wordlab.files.options import Options
from wordlab.files.playtests.recognising import looks_played
from wordlab.files.playtests.results import as_text


def is_played(content):
    return looks_played(content, understand(content, "a.csv", Options()).sheets)


@pytest.mark.parametrize(
    "content",
    [
        "Player,Topic,Answer\nAna,Fruits,fig",
        'Topic,Seconds,"Words, in the order said"\nFruits,30,fig kiwi',
        "topic,seconds,1,2\nFruits,30,fig,kiwi",
        "Fruits, 30, apple, banana, kiwi\nAnimals, 15, dog, cat, zebra",
        "Timestamp,Name,Fruits,Tools\n2026-05-04 10:15,Ana,fig; kiwi,saw",
        "Here is mine! " + as_text({"wordlab": "result", "format": 1}),
        b'{"format": 1, "rounds": []}',
    ],
)
def test_playtests_are_known_by_what_no_deck_has(content):
    assert is_played(content)


@pytest.mark.parametrize(
    "content",
    [
        "Fruits\nTools",
        "topic,word\nFruits,fig",
        "topic,word,source,said,rounds\nFruits,fig,playtest,1,2",
        "topic,seconds,round\nFruits,30,1",
        "Fruits,date,fig\nTools,saw,axe",
        "Fruits,1,easy,red\nTools,2,hard,blue",
        "Fruits,12,easy\nTools,13,hard",
    ],
)
def test_topics_and_answers_are_not(content):
    assert not is_played(content)


@pytest.mark.parametrize("starter", ["everyday", "babel", "one-letter"])
def test_nor_is_any_table_of_a_starter(starter):
    deck = wordlab.load(starter)
    assert not any(is_played(deck_bytes(deck, ".csv", table.name)) for table in deck.spec.tables)
