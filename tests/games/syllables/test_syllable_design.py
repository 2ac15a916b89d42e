import pytest

import wordlab
from wordlab.core.findings import findings as all_findings
from wordlab.games.syllables import KIND
from wordlab.games.syllables.engine.draft import draft_deck
from wordlab.games.syllables.engine.odds import playability
from wordlab.games.syllables.engine.ranking import rank_changes
from wordlab.games.syllables.engine.tables import copies_of
from wordlab.games.syllables.engine.trials import how_it_plays, tried_draft
from wordlab.games.syllables.engine.words import deck_words, joins


def test_actions_are_read_under_their_filipino_names_too(deck_of):
    deck = deck_of("a:TOKI a:Laktaw a:+DOS a:+KWATRO a:pitik a:TODAS a:+2 A:Skip")
    assert " ".join(deck.table().action) == "reverse skip draw2 draw4 flick replace draw2 skip"
    with pytest.raises(wordlab.DeckError, match='Did you mean "reverse"'):
        deck_of("a:revrse")


def test_playable_is_the_chance_of_a_hand_from_the_rest_of_the_deck(deck_of):
    table = wordlab.coverage(deck_of("ba ba hay zo zo", words=["bahay", "baba"], hand_size=2))
    # With ba as the lead, only zo + zo fails, of six hands. With hay, the same.
    assert table.playable.tolist() == pytest.approx([5 / 6, 5 / 6, 0], abs=0.02)
    assert table.loc["ba", ["words", "starts", "continues", "ends"]].tolist() == [2, 2, 0, 1]


def test_playability_matches_real_deals():
    deck = wordlab.load("pantig").with_rules(hand_size=3)
    deals = [wordlab.new_game(deck, 2, seed).moves()[0]["name"] == "word" for seed in range(1500)]
    assert playability(deck, "expert") == pytest.approx(sum(deals) / len(deals), abs=0.04)


def test_a_word_needs_enough_copies(deck_of):
    deck = deck_of("ba hay zo", words=["bahay", "baba"])
    assert deck_words(deck).word.tolist() == ["bahay"] and joins(deck).values.tolist() == [["ba", "hay", 1]]


def test_the_ranking_adds_what_joins_and_cuts_what_is_dead(deck_of):
    best = rank_changes(deck_of("ba ba hay zo", hand_size=2)).groupby("change").first()
    assert best.syllable.to_dict() == {"add": "ta", "cut": "zo"} and best.words["add"] == 1


def test_the_ranking_foretells_the_change_in_playability():
    deck = wordlab.load("pantig")
    deck = deck.with_table(list(copies_of(deck))).with_rules(hand_size=4)
    best = rank_changes(deck).query("change == 'add'").nlargest(1, "playable").iloc[0]
    grown = deck.with_table([*copies_of(deck), best.syllable])
    assert playability(grown) - playability(deck) == pytest.approx(best.playable, abs=0.008)


def findings(deck, severity):
    return " ".join(wordlab.check(deck).query("severity == @severity").message)


def test_check_finds_too_few_cards_dead_syllables_useless_actions_and_sameness(deck_of):
    deck = deck_of("ba hay ta zo:replace")
    assert "4 players need 33" in findings(deck, "error")
    for fault in ['"zo" is a dead syllable', 'TODAS on "zo" can never be used', "the same few words"]:
        assert fault in findings(deck, "warning")


@pytest.mark.parametrize("name", KIND.starters)
def test_the_starters_have_no_errors_or_warnings(name):
    assert not findings(wordlab.load(name), "error") + findings(wordlab.load(name), "warning")


@pytest.mark.parametrize("language", ["fil", "ceb"])
@pytest.mark.parametrize("cards", [[], ["ba"], [{"syllable": "ba", "count": 0}], [{"action": "skip"}, "?", "1"]])
def test_a_half_finished_deck_is_still_measured_and_checked(cards, language):
    deck = KIND.deck(language=language, cards=cards)
    assert not wordlab.coverage(deck).playable.any() and deck_words(deck).empty
    assert "Too few cards" in findings(deck, "error") and "score" in rank_changes(deck)


FILIPINO = """nanay tatay kuya ate lolo lola bunso guro bata kaibigan bahay paaralan silid aklat lapis papel pambura
pisara mesa upuan mata ilong bibig tainga kamay paa ulo buhok ngipin tuhod aso pusa ibon isda manok baboy baka kalabaw
kambing palaka kanin tinapay gatas tubig saging mangga gulay itlog kamatis talong araw buwan bituin ulan ulap hangin
dagat ilog bundok puno bulaklak dahon pula puti itim dilaw isa dalawa tatlo apat lima masaya malaki maliit mabait takbo
basa sulat laro salamat"""


def test_a_draft_of_the_suggested_size_makes_eighty_school_words_and_flows():
    deck, report, _ = draft_deck(FILIPINO, vocabulary="child")
    assert report.word.tolist() == FILIPINO.split() and report.made.all() and len(report) == 80
    assert set(report.word) <= set(deck_words(deck, "child").word) and not findings(deck, "error")
    summary = wordlab.simulate(deck, 100, ["child"] * 4).summary()
    assert summary.value["finished"] == 1 and summary.high["passes"] < 0.4


def test_a_small_draft_reports_truly_and_names_the_size_that_makes_every_word():
    deck, report, size_for_all = draft_deck(FILIPINO, size=60)
    assert copies_of(deck).total() == 60 and 35 <= report.made.sum() < 80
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
    assert report.made["bahay"] and report.made["zorblat"] and report.new["zorblat"]
    assert "one syllable" in report.why["ang"] and "not for class" in report.why["puta"]


def test_a_draft_works_in_a_language_with_no_word_list():
    draft = draft_deck("balay tubig bata mata babaye lalaki", size=30, language="ceb")
    assert draft.report.made.all() and copies_of(draft.deck).total() == 30


@pytest.mark.parametrize(("text", "size"), [("", 110), ("12 34", 110), ("bahay", 3)])
def test_a_draft_needs_words_and_a_sensible_size(text, size):
    with pytest.raises(ValueError, match=r"no words|size"):
        draft_deck(text, size)


@pytest.mark.parametrize("cards", ["ba hay ta zo:replace", "ba ta ma hay " * 9, "ba ta ma hay " * 12])
def test_every_finding_has_a_code_a_place_and_a_fix_that_ends_it(deck_of, cards):
    deck, adult = deck_of(cards), wordlab.Profile()
    found = all_findings(deck, adult, 4)
    assert any(fix.change for finding in found for fix in finding.fixes)
    for finding in found:
        assert finding.code and finding.place.table == "cards" and finding.fixes
        for fix in (fix for fix in finding.fixes if fix.change):
            assert finding.code not in [left.code for left in all_findings(fix.change(deck), adult, 4)]


def test_a_deck_of_under_ten_words_is_not_told_of_its_top_ten(deck_of):
    assert "it has only 2 (" in findings(deck_of("ba hay ta"), "warning")


def test_suggest_adds_the_best_card_first_and_exactly_as_many_as_asked(deck_of):
    deck = deck_of("ba hay zo " * 8)
    best = rank_changes(deck).query("change == 'add'").syllable.iloc[0]
    assert copies_of(wordlab.suggest(deck, 1)) - copies_of(deck) == {best: 1}
    for start, count in [(deck, 0), (deck, 3), (deck, 30), (deck_of(""), 6)]:
        assert copies_of(wordlab.suggest(start, count)).total() == copies_of(start).total() + count


def test_effects_tell_a_dead_card_from_one_that_the_deck_needs(deck_of):
    deck = deck_of("ba ta zo " * 12, words=["bata", "taba"], hand_size=3, mode="bank")
    found = wordlab.effects(deck, players=2).set_index("syllable")
    assert found.words.to_dict() == {"ba": -2, "ta": -2, "zo": 0}
    assert found.playable["zo"] > 0.2 and found.playable["ba"] < -0.2
    assert (found.high < 0).all()  # banking ends with the pile


@pytest.mark.parametrize("words", [["bahay", "guro"], "bahay, guro", b"bahay\r\nguro\r\n"])
def test_the_public_draft_takes_a_list_a_text_or_a_file(words):
    deck = wordlab.draft(words, size=20, player="child")
    assert {"bahay", "guro"} <= set(deck_words(deck, "child").word) and deck.player == "child"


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
    assert draft.report.made.all() and cards <= set(draft.deck.table().syllable)
