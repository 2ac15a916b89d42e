"""One way to spell, for boards, tiles, cards and typed words."""

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from wordlab.core.editions.changing import in_language
from wordlab.core.profile import Profile
from wordlab.core.registry import kind_named
from wordlab.games.routes.engine.speller import speller_of
from wordlab.games.syllables.engine.search import judge_of
from wordlab.games.syllables.engine.words import deck_words
from wordlab.games.topics.engine.checks import checks
from wordlab.games.topics.engine.checks.language import likely_language
from wordlab.words.board import Board, usual_spaces
from wordlab.words.lexicon import Lexicon, lexicon
from wordlab.words.order import in_order
from wordlab.words.spelling import letter_set, written


@pytest.mark.parametrize(
    ("word", "language", "pieces", "letters"),
    [
        ("Forêt", "fr", "E", "foret"),
        ("fore\u0302t", "fr", "E", "foret"),
        ("élève", "fr", "É E", "éleve"),
        ("sœur", "fr", "O E", "soeur"),
        ("sœur", "fr", "Œ", "sœur"),
        ("Straße", "de", "S", "strasse"),
        ("Straße", "de", "ẞ", "straße"),
        ("Größe", "de", "Ö S", "grösse"),
        ("Bär", "de", "A E", "baer"),
        ("pingüino", "es", "U", "pinguino"),
        ("añejo", "es", "N Ñ", "añejo"),
        ("κόσμος", "el", "Σ", "κοσμοσ"),
        ("ΟΣ", "el", "ΟΣ", "οσ"),
        ("IŞIK", "tr", "I İ Ş", "ışık"),
        ("İNCİ", "tr", "I İ", "inci"),
        ("ёжик", "ru", "Е Й", "ежик"),
        ("col·legi", "ca", "L·L", "collegi"),
        ("ĳs", "nl", "IJ", "ijs"),
        ("tiếng", "vi", "Ê", "tiêng"),
        ("שָׁלוֹם", "he", "מ", "שלומ"),
        ("हिन्दी", "hi", "ह", "हिन्दी"),
        ("がっこう", "ja", "か", "がっこう"),
        ("mag-aral", "fil", "A", "magaral"),
    ],
)
def test_a_letter_that_the_set_has_stays_and_any_other_is_respelt(word, language, pieces, letters):
    assert written(word, language, letter_set(pieces.split(), language)) == letters


@settings(derandomize=True, max_examples=100)
@given(st.text("aeéêoöøœsßσςñnıi-"), st.text("éößñσı"), st.sampled_from(["de", "fr", "tr", "el", "da"]))
def test_writing_a_word_again_changes_nothing(word, pieces, language):
    letters = letter_set(pieces, language)
    once = written(word, language, letters)
    assert written(once, language, letters) == once


def test_a_lexicon_is_searched_by_the_sets_letters_and_answers_in_its_own_spelling():
    words = Lexicon.from_entries(["côte", "côté", "cote", "âme"], "fr").using("ACEMOT")
    assert words.spelt("AME") == "âme"
    assert words.readings("cote") == ["cote", "côte", "côté"]
    assert words.anagrams("mea") == ["âme"]
    assert "ame" not in words


def test_english_words_are_valid_with_their_accents():
    assert "résumé" in lexicon("en")
    assert lexicon("en").frequency("Café") == lexicon("en").frequency("cafe") > 0
    assert lexicon("en").spelt("piñata") == "pinata"


@pytest.mark.parametrize(
    ("language", "code", "tags", "word", "makes"),
    [
        ("fr", "MER", "E", "mère", True),
        ("fr", "OEU", "F", "œuf", True),
        ("de", "MAS", "S", "maß", True),
        ("el", "ΝΑΟ", "Σ", "ναός", True),
        ("tr", "KIS", "A", "kısa", True),
        ("tr", "KİS", "A I", "kısa", False),
        ("es", "NIO", "Ñ N", "niño", True),
        ("es", "NIO", "N Ñ", "niño", False),
    ],
)
def test_tiles_spell_with_the_letters_that_they_have(language, code, tags, word, makes):
    deck = kind_named("tiles").deck("Test", language)
    deck = deck.with_table([{"letters": tag} for tag in tags.split()], "tags")
    deck = deck.with_table([{"code": code}], "airports").with_table([{"word": word}], "wordlist")
    assert speller_of(deck).drop_words(code, (), tags.split()[0]) == ([word] if makes else [])


def cards(language, syllables, words):
    deck = kind_named("syllables").deck("Test", language)
    deck = deck.with_table([{"syllable": syllable} for syllable in syllables.split()])
    return deck.with_table([{"word": word} for word in words.split()], "wordlist")


@pytest.mark.parametrize("joins", ["spelling", "syllables"])
def test_cards_spell_an_accent_that_none_of_them_has_but_not_a_letter(joins):
    deck = cards("es", "ca fe ni no", "café niño").with_rules(joins=joins)
    assert list(deck_words(deck).word) == ["café"]
    assert judge_of(deck)(("ca", "fe")) == "café"


def test_a_greek_card_is_the_same_in_the_middle_of_a_word_and_at_its_end():
    assert list(deck_words(cards("el", "ΚΟΣ ΜΟΣ", "κόσμος")).word) == ["κόσμος"]


@pytest.mark.parametrize(
    ("language", "word", "space"),
    [
        ("fr", "l’œuf", "O"),
        ("de", "das Öl", "O"),
        ("sv", "en ö", "Ö"),
        ("it", "gli alberi", "A"),
        ("it", "un'isola", "I"),
        ("pt", "o ônibus", "O"),
        ("nl", "'t huis", "H"),
        ("el", "η Ήπειρος", "Η"),
        ("ru", "ёж", "Е"),
        ("tr", "Irmak", "I"),
        ("tr", "inek", "İ"),
        ("cs", "chleba", "Ch"),
    ],
)
def test_a_word_belongs_to_its_space_on_its_languages_board(language, word, space):
    board = Board(tuple(usual_spaces(language)), language)
    assert board.spaces[board.space_of(word)] == space


@pytest.mark.parametrize(
    ("language", "words"),
    [
        ("sv", "apa zebra ål äpple öra"),
        ("de", "Apfel Ärger Arm Maße Mast Zebra"),
        ("es", "árbol nube ñu oso"),
        ("cs", "cena čaj hora chata ihned"),
        ("tr", "ılık İnci jilet"),
        ("el", "άλογο βάρκα ώρα"),
        ("ru", "еда ёж жук"),
        ("fil", "mag-aral maganda nanay ngipin niyog"),
    ],
)
def test_words_are_sorted_as_their_language_sorts_them(language, words):
    assert in_order(reversed(words.split()), language) == words.split()


def test_an_untouched_board_follows_the_language_and_a_designers_own_stays():
    deck = kind_named("topics").deck("Test", "en", topics=["Ζώα"])
    assert [row["space"] for row in in_language(deck, "el").rows("board")][:3] == ["Α", "Β", "Γ"]
    own = deck.with_table(["A", "B"], "board")
    assert in_language(own, "el").stored("board") == own.stored("board")
    assert deck.with_details(language="el").stored("board") == deck.stored("board")


@pytest.mark.parametrize(
    ("language", "topics", "advice"),
    [
        ("sv", "Ζώα Χρώματα Πόλεις", "el"),
        ("sv", "Животные Города", "ru"),
        ("nl", "Farben Möbel Gewürze", "de"),
        ("nb", "Frukter Kjæledyr Kjøretøy Byer", None),
        ("de", "Farben Zungenbrecher Kegelvereine", None),
    ],
)
def test_another_language_is_advised_only_on_good_evidence(language, topics, advice):
    assert likely_language(kind_named("topics").deck("Test", language, topics=topics.split())) == advice


def test_a_board_in_another_script_than_the_decks_language_is_found_and_mended():
    deck = kind_named("topics").deck("Test", "el", topics=["Ζώα"]).with_table(usual_spaces("en"), "board")
    (finding,) = [finding for finding in checks(deck, Profile(), 4) if finding.code == "foreign-board"]
    assert finding.fixes[0].change(deck).rows("board")[0]["space"] == "Α"
