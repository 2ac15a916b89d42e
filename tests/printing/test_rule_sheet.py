"""The rule sheet: the game's prose or the designer's, with fields that follow the deck."""

from collections import Counter

import pytest
from hypothesis import given
from hypothesis import strategies as st

import wordlab
from wordlab.printing.export import printout
from wordlab.printing.kit import Kit
from wordlab.printing.options import read_options
from wordlab.printing.rule_sheet import generated_rules

JOKERS = wordlab.Rule("jokers", 2, "Each player gets so many *jokers*.", 0, 9)


@pytest.mark.parametrize(
    ("name", "rules", "said", "unsaid"),
    [
        ("topics", {}, ["all 25 spaces", "Cover any 1 open space", "15 or 30 seconds"], ["Handicap"]),
        ("topics", {"mode": "track", "spaces_to_win": 12}, ["12 spaces of", "any 2 open spaces", "pawn"], ["all 25"]),
        ("topics", {"equal_turns": True, "swap_topics": True}, ["Equal turns.", "swap your topic"], ["More rules"]),
        ("topics", {"die": [20], "handicap": [2, 1]}, ["20 seconds", "on: 2, 1."], ["Pick an opponent"]),
        ("syllables", {"hand_size": 5}, ["deal 5 cards", "no cards in your hand", "SKIP"], ["REVERSE"]),
        ("syllables", {"mode": "bank", "steal_inside": True}, ["most cards in your bank", "inside it"], []),
        ("tiles", {"flight": 7, "size": 9}, ["up to 7 tiles", "9 by 9", "Close a tile"], ["Lay cards"]),
        ("tiles", {"mode": "drop", "layout": "cards", "swaps": 2}, ["Lay cards", "2 times"], ["Close a tile"]),
    ],
)
def test_the_rule_sheet_follows_the_decks_rules(request, printed, name, rules, said, unsaid):
    text = printed(request.getfixturevalue(name).with_rules(**rules), parts="rules").text
    assert [phrase for phrase in said if phrase not in text] == []
    assert [phrase for phrase in unsaid if phrase in text] == []


def test_a_filipino_deck_prints_in_filipino_with_the_games_own_names_for_its_actions(printed):
    text = printed(wordlab.load("pantig").with_rules(hand_size=6), parts="rules").text
    said = ["Mga tuntunin", "6 na baraha", "TOKI:", "LAKTAW:", "+DOS:", "+KWATRO:", "PITIK:", "TODAS:"]
    assert [phrase for phrase in said if phrase not in text] == []
    assert "player" not in text


@given(st.data())
def test_any_rules_can_be_printed(topics, syllables, tiles, data):
    deck = data.draw(st.sampled_from([topics, syllables, tiles]))
    for rule in deck.spec.rules:
        numbers = [st.integers(int(max(rule.low, rule.low > 0)), int(rule.high))] if rule.high else []
        value = st.one_of(*numbers, *map(st.just, rule.choices))
        deck = deck.with_rules(**{rule.name: data.draw(st.lists(value, min_size=1) if rule.many else value)})
    kit = Kit(deck, read_options(deck, players=2))
    assert kit.faults == []
    assert len(kit.documents["Rules"]) == 1 < len(kit.sheets)


def test_the_generated_rules_are_a_starting_point_whose_fields_follow_the_deck(syllables, printed):
    own = syllables.with_look(rules_text=generated_rules(syllables))
    assert printed(own, parts="rules").text == printed(syllables, parts="rules").text
    assert "deal 5 cards" in printed(own.with_rules(hand_size=5), parts="rules").text
    assert printout(own.with_rules(hand_size=5), parts="rules").notes == ()
    assert "How to win" in printout(own.with_rules(mode="bank"), parts="rules").notes[0]


def test_markdown_is_set_and_what_a_field_holds_stays_text(syllables, printed):
    text = "# Aim\n\nPlay **{name}** &amp; <i>win</i>.\n\n- one\n  - *two*\n\n3. three\n\n[site](http://a.example)"
    deck = syllables.with_details(name="*A* {ages}").with_look(rules_text=text)
    page = printed(deck, parts="rules").text
    assert "Aim Play *A* {ages} & <i>win</i>. • one • two 3. three site (http://a.example)" in page
    assert "Stealing" not in page


@pytest.mark.parametrize(
    ("text", "fault"),
    [
        ("\nDeal\n{hand_sise}", 'line 2: {hand_sise} is not a field. Did you mean "hand_size"'),
        ("![](a.png)", "no picture"),
    ],
)
def test_a_field_or_picture_that_does_not_exist_is_named(syllables, text, fault):
    with pytest.raises(wordlab.DeckError, match=fault):
        printout(syllables.with_look(rules_text=text))


@given(st.text("#*_-`>|[]()!<&;{}\n 1.aא", max_size=120))
def test_any_markdown_can_be_printed(syllables, text):
    deck = syllables.with_look(rules_text=text)
    assert Kit(deck, read_options(deck)).documents["Rules"]


def test_a_new_rule_shows_by_itself(syllables, printed, as_game):
    deck = as_game(syllables, rules=[*syllables.spec.rules, JOKERS]).with_rules(jokers=3)
    assert "Jokers: 3. Each player gets so many *jokers*." in printed(deck, parts="rules").text


def test_every_rule_of_a_built_in_game_is_worded_for_players(topics, syllables, tiles):
    for deck in (topics, syllables, tiles):
        assert {rule.name for rule in deck.spec.rules} - set(deck.spec.art().explains) == {"max_turns"}


def test_a_docstring_with_headings_and_bullets_prints(animals, printed, as_game):
    class Told(animals.spec.game):
        """Be quick.

        # Your turn

        - Draw one.
        - Play one.
        """

    assert "How to play Be quick. Your turn • Draw one. • Play one." in printed(as_game(animals, game=Told)).text


@pytest.mark.parametrize(("paragraphs", "columns"), [(3, 1), (25, 2)])
def test_rules_that_one_column_could_hold_share_two_unless_they_are_very_short(syllables, paragraphs, columns):
    deck = syllables.with_look(rules_text="Play.\n\n" * paragraphs)
    [page] = Kit(deck, read_options(deck, parts="rules")).documents["Rules"]
    assert len({text.x for text, _ in page.placed_texts() if text.run.text == "Play."}) == columns


def test_rules_that_just_overflow_one_column_are_shared_evenly(syllables):
    deck = syllables.with_look(rules_text="Play.\n\n" * 40)
    [page] = Kit(deck, read_options(deck, parts="rules")).documents["Rules"]
    lines = Counter(text.x for text, _ in page.placed_texts() if text.run.text == "Play.")
    assert list(lines.values()) == [20, 20]
