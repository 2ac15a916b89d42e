"""The credit that printed words owe to their list."""

import re

import pytest

import wordlab
from wordlab.printing.credits import word_credit


def test_an_answer_key_credits_the_word_list_that_it_quotes(syllables, topics, printed):
    deck = syllables.with_table(["ba", "hay"])
    key = printed(deck, parts="answers").text
    assert all(owed in key for owed in ("CC BY-SA 4.0", "Robyn Speer", "creativecommons.org/licenses/by-sa/4.0"))
    assert "CC BY" not in printed(deck.with_table(["bahay"], "wordlist"), parts="answers").text


@pytest.mark.parametrize("language", ["en", "fil", "es", "ru"])
def test_each_word_list_has_a_credit_to_print(syllables, language):
    [credit] = word_credit(syllables.with_details(language=language))
    assert re.search("SCOWL|CC BY-SA", credit.text)
    assert "NOTICES" not in credit.text


def test_a_key_credits_wordnet_only_if_it_quotes_an_estimate():
    listed = wordlab.load("kids").with_table(["Fruits"])
    assert word_credit(listed) == []
    (credit,) = word_credit(listed.with_table(["Movie villains"]))
    assert "WordNet" in credit.text
    assert "by-sa/4.0" in credit.text
