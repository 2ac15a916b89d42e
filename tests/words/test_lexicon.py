import pickle
import re
import unicodedata

import pytest

from wordlab.words.lexicon import Lexicon, lexicon
from wordlab.words.shipped import LANGUAGES
from wordlab.words.wordlist import Entry

english = lexicon("en")
filipino = lexicon("fil")


def missing(text, words):
    return [word for word in text.split() if word not in words]


def present(text, words):
    return [word for word in text.split() if word in words]


def test_a_language_has_one_lexicon_under_all_its_names():
    assert lexicon() is lexicon("EN") is lexicon("en-GB") is english
    assert lexicon("tl") is lexicon("Filipino") is filipino


def test_an_unknown_language_names_those_that_exist_and_the_remedy():
    with pytest.raises(ValueError, match=r'"ceb".*"en".*"fil".*your own list'):
        lexicon("ceb")


def test_english_has_words_in_both_spellings_and_no_names_or_abbreviations():
    assert len(english) >= 100_000
    assert missing("colour color flakey cafe qi ox mix rafts spikes japes", english) == []
    assert present("london mary york monday etc kg mr cs ms ts xiv iii b don't amu", english) == []


def test_filipino_keeps_the_everyday_words_that_a_web_filter_loses():
    assert len(filipino) >= 15_000
    assert missing("ate may at araw-araw mag-aaral pambura pantasa krayola mga ng", filipino.known("child")) == []


def test_filipino_has_no_english_names_affixes_or_text_speak():
    assert present("the you love pimples duterte maynila maria nag pinaka aaral hehehe sya yung", filipino) == []


@pytest.mark.parametrize("language", LANGUAGES)
def test_shipped_words_are_lower_case_and_in_order(language):
    words = list(lexicon(language))
    assert words == sorted(set(words))
    letter = "[a-z]" if language in ("en", "fil") else r"[^\W\d_]"
    shape = re.compile(f"{letter}+(-{letter}+)*")
    assert [word for word in words if not (word.islower() and shape.fullmatch(word))] == []


def test_case_and_stress_marks_do_not_count_but_the_tilde_does():
    assert missing("BAHAY batà Bátâ " + unicodedata.normalize("NFD", "batà"), filipino) == []
    words = Lexicon.from_entries(["piña"], "fil")
    assert unicodedata.normalize("NFD", "PIÑA") in words
    assert "pina" not in words


@pytest.mark.parametrize("thing", [None, 3, float("nan"), ["cat"], b"cat", ""])
def test_what_is_not_text_is_not_a_word(thing):
    assert thing not in english


def test_anagrams_use_every_letter_once():
    assert english.anagrams("FRAT") == ["fart", "frat", "raft"]
    assert english.anagrams("zzq") == []
    assert "mag-aral" in filipino.anagrams("aaaglmr")


def test_cards_spell_a_hyphenated_word_without_its_hyphen():
    assert filipino.spelt("arawaraw") == "araw-araw"
    assert filipino.spelt("Bahay") == "bahay"
    assert filipino.spelt("hayba") is None


@pytest.mark.parametrize("language", LANGUAGES)
def test_each_profile_knows_the_words_of_the_one_before(language):
    words = lexicon(language)
    assert words.known("child") < words.known("adult") < words.known("expert") < set(words)


def test_a_filipino_child_knows_about_1500_words_and_an_adult_the_commonest_too():
    assert 1400 <= len(filipino.known("child")) <= 1800
    assert set(filipino.commonest(3000)) <= filipino.known("adult")


@pytest.mark.parametrize(
    ("words", "rude"),
    [(english, "fuck fucking shits bitches asshole whores rapist"), (filipino, "puta putang gago tangina kantutan")],
)
def test_profanity_is_valid_but_never_offered(words, rude):
    assert missing(rude, words) == []
    assert present(rude, words.known("expert")) == present(rude, set(words.commonest())) == []


def test_slurs_are_not_valid():
    assert present("nigger niggers kike wetbacks spic dagoes", english) == []


def test_innocent_words_are_not_blocked():
    assert missing("fat pawn class assess butter cocktail grape spices title", english.known("adult")) == []
    assert missing("titig puto pukpukin suso", filipino.known("expert")) == []


def test_a_child_offers_no_adult_themes():
    for words, themes in [(english, "sex drugs murder beer"), (filipino, "droga baril alak")]:
        assert missing(themes, words.known("adult")) == present(themes, words.known("child")) == []


def test_the_commonest_words_come_first():
    assert english.commonest(1) == ["the"]
    assert set(filipino.commonest(3)) == {"sa", "ng", "ang"}
    assert filipino.frequency("Araw") > filipino.frequency("araw-araw") > filipino.frequency("pantasa") > 0
    assert filipino.frequency("the") == 0


def test_linker_forms_can_be_left_out():
    plain = filipino.without_linkers()
    assert missing("bagong isang ngayong", filipino) == present("bagong isang ngayong", plain) == []
    assert missing("bago saging gulong tulong payong lamang", plain.known("child")) == []
    assert english.without_linkers() is english


def test_an_allowed_word_is_known_to_everyone_and_a_banned_one_to_nobody():
    words = filipino.changed(allow=["Petmalu", "bagong"], ban=["BAHAY"])
    assert "petmalu" in words.known("child")
    assert "petmalu" in words.commonest()
    assert "bagong" in words.without_linkers()
    assert "bahay" not in words
    assert "bahay" not in words.known("expert")
    assert words.anagrams("bahay") == [word for word in filipino.anagrams("bahay") if word != "bahay"]
    assert "petmalu" not in filipino


def test_a_lone_word_is_not_read_letter_by_letter():
    assert set(Lexicon.from_entries(["ord"], "sv").changed(allow="hus")) == {"hus", "ord"}


@pytest.mark.parametrize("division", ["lib-ro", "LIB·RO", ("lib", "ro"), ["lib", "ró"]])
def test_a_designers_division_comes_first(division):
    assert filipino.syllables("libro") == ("li", "bro")
    assert filipino.changed(divisions={"Libro": division}).syllables("libro") == ("lib", "ro")


def test_a_division_must_spell_its_word():
    with pytest.raises(ValueError, match=r'"ba-hya" does not spell "bahay".*"ba-hay"'):
        filipino.changed(divisions={"bahay": "ba-hya"})


def test_a_designers_list_gives_words_counts_and_divisions():
    entries = [Entry("balay", 1), Entry("iro", 5, ("ir", "o")), Entry("Iro", 1), Entry("tubig")]
    words = Lexicon.from_entries(entries, "ceb")
    assert words.known("child") == {"balay", "iro", "tubig"}
    assert words.commonest() == ["iro", "balay", "tubig"]
    assert words.frequency("iro") == 6 / 8
    assert (words.syllables("iro"), words.syllables("balay")) == (("ir", "o"), ("ba", "lay"))


def test_a_language_that_wordfreq_lacks_does_not_borrow_a_neighbours_counts():
    words = Lexicon.from_entries(["sa", "balay"], "ceb")
    assert words.frequency("sa") == words.frequency("balay") > 0


def test_a_list_without_counts_is_ranked_by_wordfreq():
    assert Lexicon.from_entries(["igelkott", "och"], "sv").commonest() == ["och", "igelkott"]


def test_profanity_in_a_loaded_list_is_not_offered():
    words = Lexicon.from_entries(["cat", "fuck", "nigger"], "en")
    assert words.known("expert") == {"cat"}


def test_a_lexicon_may_start_empty():
    words = Lexicon.from_entries([], "sv")
    assert (len(words), words.commonest()) == (0, [])
    assert words.changed(allow=["hus"]).commonest() == ["hus"]


def test_turkish_keeps_its_two_letters_i():
    words = Lexicon.from_entries([Entry("IŞIK"), Entry("İyi")], "tr")
    assert list(words) == ["iyi", "ışık"]


def test_a_lexicon_is_an_immutable_cache_key_that_can_go_to_a_worker():
    words = Lexicon.from_entries(["hus"], "sv")
    assert len({words, words, words.changed()}) == 2
    assert list(pickle.loads(pickle.dumps(words))) == ["hus"]
    with pytest.raises(AttributeError):
        words.language = "en"


@pytest.mark.parametrize(
    "mistake",
    [
        lambda: lexicon(None),
        lambda: english.known("toddler"),
        lambda: english.commonest(-1),
        lambda: english.anagrams(None),
        lambda: english.changed(allow=[3]),
        lambda: english.changed(ban=None),
        lambda: english.changed(divisions=["ta-ble"]),
        lambda: Lexicon.from_entries([3], "sv"),
    ],
)
def test_bad_arguments_are_value_errors(mistake):
    with pytest.raises(ValueError):
        mistake()
