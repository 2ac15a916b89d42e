"""Drafting a deck from a list of words."""

import pytest

import wordlab
from wordlab.games.syllables import KIND
from wordlab.games.syllables.engine.drafts.draft import draft_deck
from wordlab.games.syllables.engine.drafts.telling import how_it_plays
from wordlab.games.syllables.engine.drafts.trials import tried_draft
from wordlab.games.syllables.engine.tables import copies_of
from wordlab.games.syllables.engine.words import deck_words

FILIPINO = """nanay tatay kuya ate lolo lola bunso guro bata kaibigan bahay paaralan silid aklat lapis papel pambura
pisara mesa upuan mata ilong bibig tainga kamay paa ulo buhok ngipin tuhod aso pusa ibon isda manok baboy baka kalabaw
kambing palaka kanin tinapay gatas tubig saging mangga gulay itlog kamatis talong araw buwan bituin ulan ulap hangin
dagat ilog bundok puno bulaklak dahon pula puti itim dilaw isa dalawa tatlo apat lima masaya malaki maliit mabait takbo
basa sulat laro salamat"""


def test_a_draft_of_the_suggested_size_makes_eighty_school_words_and_flows():
    deck, report, _ = draft_deck(FILIPINO, vocabulary="child")
    assert report.word.tolist() == FILIPINO.split()
    assert report.made.all()
    assert len(report) == 80
    assert set(report.word) <= set(deck_words(deck, "child").word)
    assert "error" not in set(wordlab.check(deck).severity)
    summary = wordlab.simulate(deck, 100, ["child"] * 4).summary()
    assert summary.value["finished"] == 1
    assert summary.high["passes"] < 0.4


def test_a_small_draft_reports_truly_and_names_the_size_that_makes_every_word():
    deck, report, size_for_all = draft_deck(FILIPINO, size=60)
    assert copies_of(deck).total() == 60
    assert 35 <= report.made.sum() < 80
    assert set(report.word[report.made]) == set(report.word) & set(deck_words(deck).word)
    assert set(report.why[~report.made]) == {"needs more cards"}
    assert draft_deck(FILIPINO, size_for_all).report.made.all()


@pytest.mark.parametrize("joins", ["spelling", "syllables"])
def test_an_english_word_of_one_syllable_is_split_by_sound(joins):
    like = KIND.deck(language="en", words=["cat"]).with_rules(joins=joins)
    report = draft_deck("cat queen yes sky egg rabbit", 40, vocabulary="child", like=like).report
    assert report.syllables[report.made].tolist() == ["c-at", "qu-een", "y-es", "sk-y", "rab-bit"]


@pytest.mark.parametrize(("size", "players"), [(20, 8), (20, 2), (60, 6), (None, 8)])
def test_a_draft_has_enough_cards_for_its_players(size, players):
    assert not wordlab.new_game(draft_deck(FILIPINO, size, players=players).deck, players).over


def test_a_draft_allows_new_words_and_says_why_others_cannot_be_made():
    report = draft_deck("Ang bahay ni Zorblat. Puta!", size=40).report.set_index("word")
    assert report.made["bahay"]
    assert report.made["zorblat"]
    assert report.new["zorblat"]
    assert "one syllable" in report.why["ang"]
    assert "not for class" in report.why["puta"]


def test_a_draft_works_in_a_language_with_no_word_list():
    draft = draft_deck("balay tubig bata mata babaye lalaki", size=30, language="ceb")
    assert draft.report.made.all()
    assert copies_of(draft.deck).total() == 30


@pytest.mark.parametrize(("text", "size"), [("", 110), ("12 34", 110), ("bahay", 3)])
def test_a_draft_needs_words_and_a_sensible_size(text, size):
    with pytest.raises(ValueError, match=r"no words|size"):
        draft_deck(text, size)


@pytest.mark.parametrize("words", [["bahay", "guro"], "bahay, guro", b"bahay\r\nguro\r\n"])
def test_the_public_draft_takes_a_list_a_text_or_a_file(words):
    deck = wordlab.draft(words, size=20, player="child")
    assert {"bahay", "guro"} <= set(deck_words(deck, "child").word)
    assert deck.player == "child"


@pytest.mark.parametrize("words", [None, 7, [1, 2], []])
def test_the_public_draft_refuses_what_is_not_words(words):
    with pytest.raises(ValueError, match="words"):
        wordlab.draft(words)


@pytest.mark.parametrize("text", ["window\twind-ow\nrabbit\trab-bit", "wind·ow, rabbit", "wind-ow, rabbit"])
def test_a_draft_takes_divisions_from_its_list(text):
    assert draft_deck(text, 20, "en", "child").report.syllables.tolist() == ["wind-ow", "rab-bit"]


def test_a_draft_takes_divisions_from_word_changes_whatever_the_decks_language():
    like = KIND.deck(language="fil", words=[{"word": "window", "syllables": "wind-ow"}])
    assert draft_deck("window", 20, "en", "child", like).report.syllables.tolist() == ["wind-ow"]


def test_no_card_reads_terf():
    report = draft_deck("butterfly dragonfly firefly briefly", 20, "en", "child").report
    assert report.syllables.tolist() == ["but-ter-fly", "dra-gon-fly", "fire-fly", "brief-ly"]


def test_a_list_that_never_comes_up_is_not_told_zero_to_zero():
    tried = tried_draft("pinakamakapangyari", 120, KIND.deck(), wordlab.Profile("child"), 2)
    assert how_it_plays(tried)[-1] == "Most games had none of your words."


@pytest.mark.parametrize(
    ("language", "words", "cards"), [("el", "σκύλος θάλασσα", {"λος", "λασ"}), ("de", "Straße Mädchen", {"ße", "mäd"})]
)
def test_a_drafts_cards_are_spelt_as_their_language_spells_them(language, words, cards):
    draft = draft_deck(words, 20, language, "child")
    assert draft.report.made.all()
    assert cards <= set(draft.deck.table().syllable)
