import re

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from wordlab.words.lexicon import lexicon
from wordlab.words.spelling import letters_of, spelling
from wordlab.words.syllables import is_approximate, syllabify

FILIPINO_RULES = {
    "one consonant joins the next vowel": "ba-hay ka-pa-tid",
    "adjacent vowels split": "pa-a ma-a-a-ri ka-i-bi-gan",
    "ng is one letter": "sa-nga ngi-pin bang-ka mang-ga",
    "two consonants split": "tak-bo kot-se ban-sa",
    "a stop stays with r": "so-bre a-pri-ta-da",
    "three split two and one": "eks-per-to",
    "a cluster after a consonant stays together": "tim-bre kum-ple-to plan-tsa leng-gwa-he pa-sen-sya",
    "four split two and two": "eks-tra ins-truk-tor",
    "a prefix stays whole before r": "mag-rek-la-mo pi-nag-ra-ra-mot",
    "a repeated syllable stays whole": "ag-ag tra-tra-ba-ho",
    "short words are one syllable": "ng mga trak",
}


@pytest.mark.parametrize("examples", FILIPINO_RULES.values(), ids=FILIPINO_RULES)
def test_filipino_follows_the_national_orthography(examples):
    assert ["-".join(syllabify(word.replace("-", ""))) for word in examples.split()] == examples.split()


def test_a_hyphen_is_a_boundary():
    assert syllabify("pag-ibig") == ("pag", "i", "big")
    assert syllabify("araw-araw", "tl") == ("a", "raw", "a", "raw")


def test_syllables_are_lower_case_without_stress_marks():
    assert syllabify(" Batà ") == ("ba", "ta")
    assert syllabify("PIÑA") == ("pi", "ña")


def test_every_filipino_syllable_has_one_vowel():
    syllables = {syllable for word in lexicon("fil").known("adult") for syllable in syllabify(word)}
    assert {syllable for syllable in syllables if len(re.findall("[aeiou]", syllable)) != 1} == {"ng"}


@pytest.mark.parametrize(
    "divided",
    re.findall(
        r"\S+",
        "re-turn-ing con-tain wa-ter kind-ly teach-er run-ning ta-ble want-ed jumped make makes box-es "
        "na-tion un-der-stand hope-less ra-di-o some-thing pock-et play-er thing",
    ),
)
def test_english_falls_into_recognisable_chunks(divided):
    assert "-".join(syllabify(divided.replace("-", ""), "en")) == divided


def test_other_languages_divide_at_their_vowels():
    assert syllabify("Kärlek", "sv") == ("kär", "lek")
    assert syllabify("palabra", "es") == ("pa", "la", "bra")
    assert syllabify("молоко", "ru") == ("мо", "ло", "ко")


def test_only_filipino_is_exact():
    assert [is_approximate(language) for language in ("fil", "tl", "en", "sv")] == [False, False, True, True]


@settings(derandomize=True, max_examples=400, deadline=None)
@given(st.text("aeiouybcdghlmnprstwñé-' ") | st.text(max_size=8), st.sampled_from(["fil", "en", "sv"]))
def test_syllables_spell_their_word(word, language):
    syllables = syllabify(word, language)
    assert "".join(syllables) == letters_of(spelling(word, language))
    assert all(syllables)


@pytest.mark.parametrize(("word", "language"), [(None, "fil"), (3, "en"), ("bahay", ""), ("bahay", None)])
def test_bad_arguments_are_value_errors(word, language):
    with pytest.raises(ValueError, match="Write"):
        syllabify(word, language)
