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


DIVISIONS = {
    "es": "ma-íz ca-rre-ta ca-ba-llo le-ón ciu-dad bue-no hue-vo rey ra-yo buey que-so gui-ta-rra pin-güi-no bú-ho "
    "ins-ti-tu-to com-prar o-ís-te es-tu-diáis a-é-re-o a-quí cui-dar mu-cha-cho dí-a",
    "de": "haus-auf-ga-be zu-cker fens-ter wa-schen kat-ze sin-gen fe-ri-en the-a-ter ver-ein be-ob-ach-ten bau-er "
    "ge-spielt freund-lich ar-beits-amt ap-fel-saft mu-se-um ze-bra quel-le bahn-steig",
    "fr": "mai-son é-lé-phant oi-seau ta-ble mon-ta-gne pom-me thé-â-tre ma-ïs lion pied ou-bli-er fée pi-geon "
    "gui-ta-re a-é-ro-port cha-peau feuil-le ar-bre no-ël nuit",
    "sv": "flic-ka ba-nan väx-a ing-en te-a-ter sta-tion pi-a-no sjuk-hus glass-strut mu-se-um ka-nin fot-boll",
    "it": "pa-sta gat-to ac-qua fi-glio so-gno pe-sce a-iu-to po-e-ta fio-re chie-sa al-be-ro li-bro",
    "nl": "ta-fel kin-de-ren la-chen zin-gen leeu-wen mooi-e the-a-ter ru-ï-ne huis-arts ijs-beer",
    "pt": "car-ro pás-sa-ro fi-lho ra-i-nha co-ra-ção lei-te sa-ú-de á-gua di-a his-tó-ria quei-jo",
    "el": "θά-λασ-σα ά-στρο παι-δί ου-ρα-νός",
    "ru": "мо-я май-ка пись-мо се-стра",
    "tr": "sa-at türk-çe ki-tap",
}


@pytest.mark.parametrize("language", DIVISIONS)
def test_each_language_divides_by_its_own_rules(language):
    right = DIVISIONS[language].split()
    assert ["-".join(syllabify(word.replace("-", ""), language)) for word in right] == right


def test_only_languages_that_are_spelt_as_spoken_are_exact():
    assert [is_approximate(language) for language in ("fil", "tl", "es", "en", "sv")] == [False] * 3 + [True] * 2


@settings(derandomize=True, max_examples=400, deadline=None)
@given(st.text("aeiouybcdghlmnprstwñé-' ") | st.text(max_size=8), st.sampled_from(["fil", "en", "xx", *DIVISIONS]))
def test_syllables_spell_their_word(word, language):
    syllables = syllabify(word, language)
    assert "".join(syllables) == letters_of(spelling(word, language))
    assert all(syllables)


@pytest.mark.parametrize(("word", "language"), [(None, "fil"), (3, "en"), ("bahay", ""), ("bahay", None)])
def test_bad_arguments_are_value_errors(word, language):
    with pytest.raises(ValueError, match="Write"):
        syllabify(word, language)
