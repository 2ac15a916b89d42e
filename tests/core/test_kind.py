from dataclasses import replace
from pathlib import Path

import wordlab

SAMPLE = Path(__file__).parents[1] / "files" / "samples" / "deck-format-1.toml"
JOKERS = wordlab.Rule("jokers", 0, "Wild cards.", high=4, basis="added")


def with_jokers(deck):
    return wordlab.Deck.from_data(deck.to_data(), replace(deck.spec, rules=[*deck.spec.rules, JOKERS]))


def test_a_stored_deck_keeps_the_stamp_that_its_cards_were_printed_with():
    assert wordlab.load(SAMPLE).version == "4A461"


def test_a_new_rule_changes_the_stamp_only_when_it_is_used(animals):
    for deck in (animals, wordlab.load("kids")):
        assert with_jokers(deck).version == deck.version
        assert with_jokers(deck).with_rules(jokers=1).version != deck.version


def test_a_rule_that_the_fast_simulator_does_not_know_runs_the_plain_game():
    deck = with_jokers(wordlab.load("kids"))
    assert deck.spec.batch_for(deck.with_rules(mode="track")) is deck.spec.batch
    assert deck.spec.batch_for(deck.with_rules(jokers=1)) is None


def test_a_game_brings_a_scene_with_no_lab_of_its_own(animals):
    class Felt(wordlab.Scene):
        pass

    deck = replace(animals.spec, scene=Felt).deck(cards=animals.table())
    assert wordlab.lab(deck).parts.scene is Felt
