"""Small pieces of English."""

from wordlab.words.phrases import name_after


def test_a_name_for_a_list_ends_with_a_whole_item():
    assert name_after(["bahay", "guro", "lapis", "papel"]) == "Bahay, guro, lapis"
    assert name_after(["Planets", "Things in our garden", "Farm animals"]) == "Planets, Things in our garden"
