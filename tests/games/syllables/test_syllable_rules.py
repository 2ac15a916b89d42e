import pytest

import wordlab
from wordlab import MoveError


def test_each_player_is_dealt_a_hand_and_one_card_is_turned_up_as_the_lead():
    deck = wordlab.load("pantig")
    view = wordlab.new_game(deck, 3, seed=1).view(0)
    assert view["hands"] == [8, 8, 8]
    assert view["lead"]
    assert view["pile"] == deck.table()["count"].sum() - 25


def test_the_first_leads_action_does_not_fire(table):
    game = table("ba:skip", "zo", "zo", "zo")
    game.passes()
    assert game.to_move == 1


def test_every_turn_but_the_first_starts_with_a_draw(table):
    game = table("ba", "zo", "zo", stuck_rounds=0)
    assert game.sees("hands") == [1, 1]
    game.passes(2)
    assert game.sees("hands") == [2, 2]


@pytest.mark.parametrize("word", ["ma ta", "ta ma", "ka ba ta an"])
def test_cards_go_before_the_lead_or_after_it_or_both_and_all_are_banked(table, word):
    game = table("ta", "ma ka ba an zo", "zo")
    game.lay(word)
    assert game.sees("banks") == [len(word.split()), 0]
    assert game.sees("hands")[0] == 6 - len(word.split())


def test_by_spelling_any_split_will_do_but_by_syllables_only_the_true_one(table):
    table("bah", "ay zo", "zo").lay("bah ay")
    table("ba", "hay zo", "zo", joins="syllables").lay("ba hay")
    with pytest.raises(MoveError, match="divides as ba-hay"):
        table("bah", "ay zo", "zo", joins="syllables").lay("bah ay")


def test_cards_spell_a_hyphenated_word_without_its_hyphen(table):
    game = table("a", "mag ral zo", "zo")
    game.lay("mag a ral")
    assert game.sees("story")[-1]["text"] == "mag-aral"


def test_the_table_may_accept_a_word_that_the_list_lacks(table):
    game = table("ba", "so zo", "zo")
    with pytest.raises(MoveError, match="not in the word list"):
        game.lay("ba so")
    game.lay("ba so", accepted=True)
    assert game.sees("banks") == [2, 0]


def test_a_word_is_followed_by_a_new_lead_from_the_hand(table):
    game = table("ba", "hay ma zo", "zo")
    game.lay("ba hay")
    assert {move["name"] for move in game.moves()} == {"lead"}
    game.place("ma")
    assert game.sees("lead")["syllable"] == "ma"


def test_an_empty_hand_in_bank_mode_takes_its_lead_from_the_pile_without_its_action(table):
    game = table("ba", "hay", "zo", "zo", pile="ma:skip zo zo", mode="bank")
    game.lay("ba hay")
    game.decline()
    assert game.sees("lead")["syllable"] == "ma"
    assert game.to_move == 1


def test_a_steal_takes_the_whole_word_and_its_maker_may_steal_it_back(table):
    game = table("ba", "ta zo ka zo", "zo", "an zo")
    game.lay("ba ta")
    game.place("zo")
    game.decline(until=2)
    game.lay("ba ta an", "steal")
    assert game.sees("banks") == [0, 0, 3]
    game.decline(until=0)
    game.lay("ka ba ta an", "steal")
    game.decline()
    assert game.sees("banks") == [4, 0, 0]
    assert game.to_move == 1
    assert game.tally()["stolen"] == 1
    assert game.tally()["played"] == ("bata", "bataan", "kabataan")


def test_every_rival_is_asked_once_even_with_no_pile_and_the_owner_is_not(table):
    game = table("ba", "ta zo zo", "zo", "zo", "zo", pile="")
    asked = []
    game.lay("ba ta")
    game.place("zo")
    while game.sees("phase") == "steal":
        asked.append(game.to_move)
        game.play({"name": "decline"})
    assert sorted(asked) == [1, 2, 3]


def test_who_is_asked_first_does_not_depend_on_seats(deck_of):
    deck = deck_of("ba " * 40, words=["baba"])
    first = []
    for seed in range(300):
        game = wordlab.new_game(deck, 4, seed=seed)
        game.play(game.moves()[0])
        game.play(game.moves()[0])
        first.append(game.to_move)
    assert all(75 <= first.count(seat) <= 125 for seat in (1, 2, 3))


@pytest.mark.parametrize("inside", [False, True])
def test_a_steal_goes_inside_a_word_only_if_the_rules_allow(table, inside):
    game = table("ba", "ta zo zo", "li zo", steal_inside=inside)
    game.lay("ba ta")
    game.place("zo")
    assert [move["word"] for move in game.moves()[:-1]] == ["balita"] * inside
    if inside:
        game.lay("ba li ta", "steal")
    else:
        with pytest.raises(MoveError, match="together"):
            game.lay("ba li ta", "steal")


@pytest.mark.parametrize(("rounds", "passes", "lead"), [(1, 1, "ba"), (1, 2, "ma"), (2, 3, "ba"), (0, 6, "ba")])
def test_a_lead_on_which_everyone_has_passed_is_replaced_from_the_pile(table, rounds, passes, lead):
    game = table("ba", "zo", "zo", pile="zo ma zo zo zo zo zo zo", stuck_rounds=rounds)
    game.passes(passes)
    assert game.sees("lead")["syllable"] == lead
    assert len(game.discards) == (lead != "ba")


def test_with_quick_leads_every_pass_turns_up_a_new_lead(table):
    game = table("ba", "zo", "zo", pile="ma zo zo", quick_leads=True)
    game.passes()
    assert game.sees("lead")["syllable"] == "ma"
    assert len(game.discards) == 1


def led_with(table, action, **rules):
    game = table("ba", f"hay ma:{action} zo", "zo", "zo", "zo", **rules)
    game.lay("ba hay")
    game.place("ma")
    return game


def test_an_action_waits_for_the_stealing_and_fires_once(table):
    game = led_with(table, "reverse")
    assert game.sees("direction") == 1
    game.decline()
    assert (game.to_move, game.sees("direction")) == (3, -1)
    game.passes()
    assert (game.to_move, game.sees("direction")) == (2, -1)


def test_an_action_card_inside_a_word_does_nothing(table):
    game = table("ba", "hay:skip zo zo", "zo", "zo")
    game.lay("ba hay")
    game.place("zo")
    game.decline()
    assert game.to_move == 1


def test_a_skipped_player_draws_nothing(table):
    game = led_with(table, "skip")
    game.decline()
    assert game.to_move == 2
    assert game.sees("hands") == [1, 1, 2, 1]


@pytest.mark.parametrize(
    ("action", "seat", "hands"),
    [("draw2", 1, [1, 4, 1, 1]), ("draw2", 0, [3, 2, 1, 1]), ("draw4", 1, [1, 6, 1, 1]), ("flick", 2, [1, 2, 2, 1])],
)
def test_the_placer_aims_a_draw_and_the_next_player_still_takes_a_turn(table, action, seat, hands):
    game = led_with(table, action)
    game.decline()
    assert {move["seat"] for move in game.moves()} == ({0, 1, 2, 3} if action == "flick" else {0, 1})
    game.play({"name": "aim", "seat": seat})
    assert game.sees("hands") == hands
    assert game.to_move == 1


def test_a_draw_takes_what_is_left(table):
    game = led_with(table, "draw4", pile="zo zo")
    game.decline()
    game.play({"name": "aim", "seat": 0})
    assert game.sees("hands") == [3, 1, 1, 1]


def test_a_replace_card_stands_in_for_the_lead_which_stays_and_its_word_can_be_stolen(table):
    game = table("zo", "ba:replace ta zo", "ma zo")
    assert [move.get("word") for move in game.moves()] == ["bata", None]
    game.lay("ba ta", "replace")
    game.lay("ma ba ta", "steal")
    game.decline()
    assert game.sees("lead")["syllable"] == "zo"
    assert game.sees("banks") == [0, 3]
    assert game.to_move == 1


def test_replacing_takes_a_replace_card_and_one_more(table):
    game = table("zo", "ba ta aso:replace", "zo")
    for cards, reason in [("ba ta", "Only a replace card"), ("aso", "at least one more")]:
        with pytest.raises(MoveError, match=reason):
            game.lay(cards, "replace")


def test_a_replace_card_placed_as_the_lead_does_nothing(table):
    game = led_with(table, "replace")
    game.decline()
    assert game.to_move == 1
    assert game.sees("hands") == [1, 2, 1, 1]


@pytest.mark.parametrize(("hand", "moves", "winner"), [("ta", 1, 0), ("ta zo:draw4", 2, 0), ("ta zo zo", 3, 1)])
def test_shedding_is_won_at_once_by_a_word_a_lead_or_a_steal(table, hand, moves, winner):
    game = table("ba", hand, "ma")
    for _ in range(moves):
        game.play(game.moves()[0])
    assert (game.over, game.ending, game.winners, game.turns) == (True, "won", [winner], 1)


def test_a_round_of_passes_with_no_pile_is_a_stalemate_for_the_smallest_hand(table):
    game = table("ba", "zo zo", "zo", "zo zo", pile="")
    game.passes(2)
    assert not game.over
    assert game.sees("lead")["syllable"] == "ba"
    game.passes()
    assert (game.ending, game.winners) == ("stalemate", [1])


def test_banking_ends_after_the_turn_in_which_the_pile_runs_out_steals_included(table):
    game = table("ba", "ma", "zo", pile="ta", mode="bank")
    game.passes()
    game.lay("ba ta")
    game.place("zo")
    game.lay("ma ba ta", "steal")
    assert (game.ending, game.winners) == ("won", [0])


def test_a_tie_in_banking_is_shared(table):
    game = table("ba", "zo", "zo", pile="zo", mode="bank")
    game.passes(2)
    assert (game.ending, game.winners) == ("won", [0, 1])


def test_a_game_at_the_turn_limit_is_unfinished(table):
    game = table("ba", "zo", "zo", max_turns=2)
    game.passes(2)
    assert (game.ending, game.winners) == ("unfinished", [])


def test_an_illegal_move_is_refused_with_its_reason_and_changes_nothing(table):
    game = table("ba", "hay ma ta", "ta")
    ba, hay, ma, ta = game.numbers("ba hay ma ta")
    theirs = game.hands[1][0]
    before = game.view(0), game.view(1), game.log
    for move, reason in [
        ({"name": "word", "cards": [ma, ta]}, "must use the lead"),
        ({"name": "word", "cards": [ba]}, "adds nothing"),
        ({"name": "word", "cards": [ba, theirs]}, "not yours"),
        ({"name": "word", "cards": [ba, ba]}, "once each"),
        ({"name": "word", "cards": [ba, [hay]]}, "not yours"),
        ({"name": "word", "cards": [hay, ba]}, "not in the word list"),
        ({"name": "word", "cards": [ba, hay], "word": "bata"}, 'spell "bahay"'),
        ({"name": "word"}, 'needs "cards"'),
        ({"name": "lead", "card": ma}, "must make a word or pass"),
        ({"name": "decline"}, "must make a word or pass"),
    ]:
        with pytest.raises(MoveError, match=reason):
            game.play(move)
        assert (game.view(0), game.view(1), game.log) == before


def test_a_view_shows_no_card_of_another_hand_or_of_the_pile(table):
    seen = str(table("ba", "hay", "secret", pile="hidden").view(0))
    assert "hay" in seen
    assert "secret" not in seen
    assert "hidden" not in seen


def test_a_notebook_cell_shows_the_lead_and_one_hand_as_cards(table):
    rows = dict(table("ba", "hay:skip", "secret").laid_out(0))
    assert [(card.text, card.label) for card in rows["Lead"] + rows["Player 1's hand"]] == [
        ("ba", ""),
        ("hay", "LAKTAW"),
    ]
    assert "secret" not in str(rows)
