"""The lexicons beyond English and Filipino."""

from typing import NamedTuple

import pytest

import wordlab
from wordlab.games.routes.engine.suggestions import suggest_tags
from wordlab.games.syllables.engine.drafts.draft import draft_deck
from wordlab.words.alphabets import language_code
from wordlab.words.guessing import language_by_letters, likeliest_language
from wordlab.words.lexicon import Lexicon, lexicon


class Sample(NamedTuple):
    everyday: str
    grown_up: str
    rude: str
    slur: str


SAMPLES = {
    "es": Sample("niño lápiz mochila agua también columpios", "cerveza", "mierda putas gilipollas", "sudaca"),
    "de": Sample("fuß mädchen schere vögel immer straße", "bier", "scheiße arschloch ficken", "neger"),
    "fr": Sample("fête œuf cartable école toujours été", "bière", "merde putain connard", "bougnoul"),
    "sv": Sample("äpple häst skola alltid fröken jul", "sprit", "jävla knulla fitta", "neger"),
    "it": Sample("città sempre gatto zaino perché due", "birra", "cazzo stronzo merda", "frocio"),
    "nl": Sample("fiets ijs school altijd juf anders", "bier", "kut klootzak neuken", "nikker"),
    "pt": Sample("maçã coração escola sempre lápis dez", "cerveja", "merda caralho foder", "viado"),
    "ru": Sample("собака школа всегда карандаш", "водка", "блядь сука говно", "пидор"),
    "el": Sample("σκύλος σχολείο πάντα μολύβι", "ουίσκι", "μαλάκας σκατά", "πούστης"),
}
STRAYS = "the with you would because john david maria london paris madrid facebook google twitter youtube http iii"


@pytest.mark.parametrize("language", SAMPLES)
def test_a_language_has_30000_words_and_no_names_brands_or_english(language):
    assert len(lexicon(language)) >= 30_000
    assert [word for word in STRAYS.split() if word in lexicon(language)] == []


@pytest.mark.parametrize(("language", "sample"), SAMPLES.items())
def test_each_profile_is_offered_what_is_fit_for_it(language, sample):
    words = lexicon(language)
    assert set(sample.everyday.split()) <= words.known("child")
    assert sample.grown_up in words.known("adult") - words.known("child")
    assert [word for word in sample.rude.split() if word not in words or word in words.known("expert")] == []
    assert sample.slur not in words


def test_rude_words_in_a_designers_own_list_are_not_offered_either():
    assert Lexicon.from_entries(["casa", "mierda"], "es").known("child") == {"casa"}


@pytest.mark.parametrize(("name", "code"), [("German", "de"), ("Español", "es"), ("francais", "fr"), ("pt-BR", "pt")])
def test_a_language_may_be_given_by_name(name, code):
    assert language_code(name) == lexicon(name).language == code


@pytest.mark.parametrize(("language", "sample"), [*SAMPLES.items(), ("fil", Sample("bata mesa lapis", "", "", ""))])
def test_a_few_words_tell_their_language(language, sample):
    assert likeliest_language(sample.everyday.split()) == language


def test_one_foreign_name_tells_nothing():
    assert language_by_letters(["İstanbul", "Paris", "Rome"]) is None
    assert language_by_letters(["i", "ı", "a"]) == "tr"


def test_a_draft_makes_spanish_words_from_their_spoken_syllables():
    draft = draft_deck("perro, país, teatro, camión, niño", size=40, language="es")
    assert draft.report.made.all()
    assert {"rro", "ís", "mión", "ño"} <= {row["syllable"] for row in draft.deck.rows()}


def test_suggested_tags_are_the_languages_own_letters_in_its_order():
    def singles(language):
        deck = wordlab.load("world-airports").with_details(language=language)
        return [row["letters"] for row in suggest_tags(deck) if row["letters"].isalpha() and len(row["letters"]) == 1]

    assert singles("sv")[-3:] == ["Å", "Ä", "Ö"]
    assert "".join(singles("fr")).isascii()
