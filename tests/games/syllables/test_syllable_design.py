"""Measuring, checking and improving a deck."""

import pytest

import wordlab
from wordlab.core.findings import findings as all_findings
from wordlab.games.syllables import KIND
from wordlab.games.syllables.engine.odds import playability
from wordlab.games.syllables.engine.ranking import rank_changes
from wordlab.games.syllables.engine.tables import copies_of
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
    assert deck_words(deck).word.tolist() == ["bahay"]
    assert joins(deck).values.tolist() == [["ba", "hay", 1]]


def test_the_ranking_adds_what_joins_and_cuts_what_is_dead(deck_of):
    best = rank_changes(deck_of("ba ba hay zo", hand_size=2)).groupby("change").first()
    assert best.syllable.to_dict() == {"add": "ta", "cut": "zo"}
    assert best.words["add"] == 1


def test_the_ranking_foretells_the_change_in_playability():
    deck = wordlab.load("pantig")
    deck = deck.with_table(list(copies_of(deck))).with_rules(hand_size=4)
    best = rank_changes(deck).query("change == 'add'").nlargest(1, "playable").iloc[0]
    grown = deck.with_table([*copies_of(deck), best.syllable])
    assert playability(grown) - playability(deck) == pytest.approx(best.playable, abs=0.008)


def findings(deck, severity):
    return " ".join(wordlab.check(deck).query("severity == @severity").message)


def test_check_names_a_card_whose_digits_or_symbols_spell_nothing(deck_of):
    warnings = findings(deck_of("ba2 hay mag- 7"), "warning")
    assert '"ba2" is played as "ba"' in warnings
    assert warnings.count("is played as") == 1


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
    assert not wordlab.coverage(deck).playable.any()
    assert deck_words(deck).empty
    assert "Too few cards" in findings(deck, "error")
    assert "score" in rank_changes(deck)


@pytest.mark.parametrize("cards", ["ba hay ta zo:replace", "ba ta ma hay " * 9, "ba ta ma hay " * 12])
def test_every_finding_has_a_code_a_place_and_a_fix_that_ends_it(deck_of, cards):
    deck = deck_of(cards)
    adult = wordlab.Profile()
    found = all_findings(deck, adult, 4)
    assert any(fix.change for finding in found for fix in finding.fixes)
    for finding in found:
        assert finding.code
        assert finding.place.table == "cards"
        assert finding.fixes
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
    assert found.playable["zo"] > 0.2
    assert found.playable["ba"] < -0.2
    assert (found.high < 0).all()  # banking ends with the pile


def test_a_deck_with_no_words_is_not_said_to_have_about_none():
    deck = wordlab.load("pantig").with_table(["zebra"], "wordlist")
    assert "Hardly any fresh hands have a word" in findings(deck, "warning")
