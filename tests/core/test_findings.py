import pickle

import pytest

import wordlab
from wordlab import Fix
from wordlab.core.findings import Place


def test_a_finding_unpacks_as_four_fields_and_keeps_its_code():
    finding = wordlab.Finding("hint", "a", "b", "c", code="odd", place=Place("cards", (2,)), fixes=[Fix("Mend")])
    assert tuple(finding) == ("hint", "a", "b", "c")
    again = pickle.loads(pickle.dumps(finding))
    assert (again.code, again.place.rows, again.fixes[0].label) == ("odd", (2,), "Mend")


def test_a_findings_place_may_be_a_table_and_its_rows():
    assert wordlab.Finding("hint", "a", "b", "c", place=("cards", [0, 2])).place == Place("cards", (0, 2))


def test_fix_presses_a_findings_button_or_says_why_not():
    deck = wordlab.load("kids").with_table(["Fruits", "Tools", "Fruits"])
    assert "repeated-topic" not in set(wordlab.check(wordlab.fix(deck, "repeated-topic")).code)
    with pytest.raises(ValueError, match='Did you mean "repeated-topic"'):
        wordlab.fix(deck, "repeated")
    with pytest.raises(ValueError, match="has no fix"):
        wordlab.fix(deck.with_table([]), "no-topics")
