import pytest

import wordlab
from wordlab import Proposal


def test_a_proposal_counts_its_differences_and_applies_once(animals):
    more = animals.with_table([*animals.rows(), {"word": "yak"}]).with_rules(hand_size=3)
    proposal = Proposal(animals, more, "add a yak")
    assert proposal.summary == "rules: 1 changed; cards: 1 added"
    changed = proposal.applied_to(animals)
    with pytest.raises(wordlab.DeckError, match="has changed since"):
        proposal.applied_to(changed)


def test_a_row_called_columns_is_listed_even_when_an_edition_is_added():
    deck = wordlab.load("kids").with_table(["Fruits"])
    after = deck.with_table(["Fruits", "Columns"]).with_edition("es")
    assert Proposal(deck, after).differences["item"].tolist() == ["Columns", "Spanish"]
