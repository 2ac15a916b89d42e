import pickle
from dataclasses import replace
from pathlib import Path

import pytest

import wordlab
from wordlab.core.findings import Fix, Place
from wordlab.core.proposals import Proposal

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


def test_a_finding_unpacks_as_four_fields_and_keeps_its_code():
    finding = wordlab.Finding("hint", "a", "b", "c", code="odd", place=Place("cards", (2,)), fixes=[Fix("Mend")])
    assert tuple(finding) == ("hint", "a", "b", "c")
    again = pickle.loads(pickle.dumps(finding))
    assert (again.code, again.place.rows, again.fixes[0].label) == ("odd", (2,), "Mend")


def test_a_proposal_counts_its_differences_and_applies_once(animals):
    more = animals.with_table([*animals.rows(), {"word": "yak"}]).with_rules(hand_size=3)
    proposal = Proposal(animals, more, "add a yak")
    assert proposal.summary == "rules: 1 changed; cards: 1 added"
    changed = proposal.applied_to(animals)
    with pytest.raises(wordlab.DeckError, match="has changed since"):
        proposal.applied_to(changed)
