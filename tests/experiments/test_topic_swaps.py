"""The tuner's swaps of topics, in both games that have them."""

import pytest

import wordlab
from wordlab.experiments.changes import applied
from wordlab.experiments.topic_swaps import topic_swaps


def test_each_copy_of_a_repeated_topic_can_be_swapped():
    deck = wordlab.load("kids").with_table(["Fruits", "Tools", "Fruits"])
    swapped = applied(deck, topic_swaps(deck, [("Fruits", "Birds"), ("Fruits", "Trees")]))
    assert sorted(swapped.table().topic) == ["Birds", "Tools", "Trees"]


@pytest.mark.parametrize("kind", ["topics", "lists"])
def test_a_swapped_row_loses_its_notes_and_keeps_its_translations_as_stale(kind):
    babel = wordlab.load("babel", kind=kind)
    old = babel.rows()[0] | {"note": "too easy"}
    deck = babel.with_table([old])
    (new,) = applied(deck, topic_swaps(deck, [(old["topic"], "Birds")])).rows()
    assert (new["topic"], new["sv"]) == ("Birds", old["sv"])
    assert not new.get("note")
    assert "sv" in new["stale"]
