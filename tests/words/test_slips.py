"""Which answer a typed word is taken for."""

import pytest

from wordlab.words.slips import meant_word

ANIMALS = ["horse", "bear", "elephant", "polar bear", "butterfly", "cat", "mouse", "hare", "magpie"]


@pytest.mark.parametrize(
    ("typed", "meant"),
    [
        ("HORSES", "horse"),
        ("a bear", "bear"),
        ("elephnat", "elephant"),
        ("hosre", "horse"),
        ("polar baer", "polar bear"),
        ("polarbear", "polar bear"),
        ("butterflies", "butterfly"),
        ("magpies", "magpie"),
        ("mice", "mouse"),
    ],
)
def test_case_plurals_and_one_slip_are_forgiven(typed, meant):
    assert meant_word(typed, ANIMALS, "en") == meant


@pytest.mark.parametrize("typed", ["house", "houses", "beer", "polar beer", "moose", "hair", "hard", "cate", "harry"])
def test_a_real_word_is_never_corrected(typed):
    assert meant_word(typed, ANIMALS, "en") is None


@pytest.mark.parametrize(
    ("language", "typed", "words", "meant"),
    [
        ("es", "leon", ["león"], "león"),
        ("es", "cabalo", ["caballo"], "caballo"),
        ("es", "cabello", ["caballo"], None),
        ("es", "papá", ["papa", "papá"], "papá"),
        ("de", "Baer", ["Bär"], "Bär"),
        ("de", "FUSS", ["Fuß"], "Fuß"),
        ("de", "Hand", ["Hund"], None),
        ("fr", "oeuf", ["œuf"], "œuf"),
        ("fr", "poison", ["poisson"], None),
        ("sv", "hast", ["häst"], None),
        ("el", "ΣΚΥΛΟΣ", ["σκύλος"], "σκύλος"),
    ],
)
def test_other_languages_forgive_accents_but_not_other_words(language, typed, words, meant):
    assert meant_word(typed, words, language) == meant
