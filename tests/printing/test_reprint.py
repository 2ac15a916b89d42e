"""Printing only what has changed."""

import pytest

from wordlab.printing.kit import Kit
from wordlab.printing.options import read_options


def to_print(deck, since):
    kit = Kit(deck, read_options(deck, since=since))
    return {piece.name: piece.copies for part in kit.parts for piece in part.pieces}


def test_only_the_changed_card_is_printed_again(topics, printed):
    edited = topics.with_table(topics.table().replace("Topic 008", "Rivers"))
    paper = printed(edited, since=topics)
    assert to_print(edited, since=topics) == {"card 2 (Topic 006)": 1}
    assert "Rivers" in paper.text
    assert "Topic 000" not in paper.text
    assert "Setting up" not in paper.text
    assert "Take out 1 × card 2" in paper.texts[0]


def test_changed_counts_print_the_extra_copies_and_list_the_spare_ones(syllables, printed):
    edited = syllables.with_table(syllables.table().assign(count=[9, 2, 0]))
    assert to_print(edited, since=syllables) == {"zug": 2}
    assert "Take out 1 × qox SKIP Put in 2 × zug" in printed(edited, since=syllables).text


def test_a_changed_rule_prints_only_the_rule_sheet_and_no_change_prints_nothing(syllables, printed):
    [page] = printed(syllables.with_rules(hand_size=3), since=syllables).texts
    assert "deal 3 cards" in page
    with pytest.raises(ValueError, match="Nothing has changed"):
        printed(syllables, since=syllables)
