"""Small pieces of English."""

import pytest

from wordlab.words.phrases import counted, listed, name_after


def test_a_name_for_a_list_ends_with_a_whole_item():
    assert name_after(["bahay", "guro", "lapis", "papel"]) == "Bahay, guro, lapis"
    assert name_after(["Planets", "Things in our garden", "Farm animals"]) == "Planets, Things in our garden"


@pytest.mark.parametrize(("number", "text"), [(1, "1 game"), (2.5, "2.5 games"), (1_000_000, "1,000,000 games")])
def test_a_count_is_written_out_in_full(number, text):
    assert counted(number, "game") == text


def test_a_long_list_counts_what_it_does_not_name():
    assert listed("QZX", most=3) == "Q, Z and X"
    assert listed("QZXVU", most=2) == "Q, Z and 3 more"
