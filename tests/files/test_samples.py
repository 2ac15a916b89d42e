"""Stored files open whole. A sample is never rewritten."""

import json
from pathlib import Path

import pytest

import wordlab

TESTS = Path(__file__).parents[1]


@pytest.mark.parametrize("suffix", ["toml", "xlsx", "csv"])
def test_a_deck_of_format_2_opens_with_its_editions_answers_and_look(suffix):
    deck = wordlab.load(TESTS / "files" / "samples" / f"deck-format-2.{suffix}")
    assert list(deck.table().topic) == ["Ways to save money", "Countries"]
    assert list(deck.edition("es").table().topic) == ["Formas de ahorrar", "Países"]
    if suffix != "csv":
        assert [(row["word"], row["source"]) for row in deck.rows("answers")] == [("yak", "model"), ("gnu", "struck")]
        assert deck.rules["equal_turns"]
        look = deck.look
        assert (look.colours, look.size, look.credit) == (("#7b2cbf", "#ffd60a"), (70, 120), "By the designer")
        assert look.logo
        assert look.rules_text == "# Aim\n\nCover the board."


@pytest.mark.parametrize(("folder", "scores"), [("letters", [39, 11]), ("lists", [17, 12])])
def test_a_stored_log_replays_to_its_scores(folder, scores):
    game = wordlab.replay(json.loads((TESTS / "games" / folder / "log-format-1.json").read_bytes()))
    assert game.over
    assert list(game.standing()) == scores
