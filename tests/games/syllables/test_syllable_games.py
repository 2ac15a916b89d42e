import json
from itertools import permutations
from pathlib import Path
from random import Random

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

import wordlab
from wordlab.core.vocabulary import words_of
from wordlab.games.syllables.engine.bots.spotting import CountersByCore, Spotter
from wordlab.games.syllables.engine.search import finder_of, words_on
from wordlab.games.syllables.engine.tables import letters_on

PERFECT = wordlab.Profile("expert", overlook=0)
RULES = st.fixed_dictionaries(
    {
        "mode": st.sampled_from(["shed", "bank"]),
        "hand_size": st.integers(1, 13),
        "joins": st.sampled_from(["spelling", "syllables"]),
        "steal_inside": st.booleans(),
        "quick_leads": st.booleans(),
        "stuck_rounds": st.integers(0, 2),
    }
)


@settings(max_examples=25, deadline=None, derandomize=True)
@given(RULES, st.integers(2, 8), st.integers(0, 10**6))
def test_every_card_is_always_in_one_place_and_every_game_replays(rules, players, seed):
    game = wordlab.new_game(wordlab.load("pantig").with_rules(**rules), players, seed)
    random = Random(seed)
    while not game.over:
        game.play(random.choice(game.moves()))
        places = [game.pile, game.lead, game.discards, *game.hands, *game.banks]
        assert sorted(card for place in places for card in place) == list(range(len(game.cards)))
    again = wordlab.replay(json.loads(json.dumps(game.log)))
    assert [again.view(seat) for seat in range(players)] == [game.view(seat) for seat in range(players)]


@settings(max_examples=15, deadline=None, derandomize=True)
@given(RULES, st.lists(st.sampled_from(["child", "adult"]), min_size=2, max_size=8), st.integers(0, 10**6))
def test_the_quick_loop_plays_the_very_game_that_checked_moves_do(rules, levels, seed):
    deck = wordlab.load("pantig").with_rules(**rules, max_turns=9 if seed % 4 == 1 else 1000)

    def played(logged):
        game = deck.spec.game(deck, levels, seed, logged=logged)
        random = Random(seed)
        game.play_out([game.bot(wordlab.Profile(level), random) for level in levels])
        assert bool(game.moves_made) == logged  # only checked moves are counted
        return game.view(0), game.tally(), game.leaders, game.ending

    assert played(logged=False) == played(logged=True)


def test_a_stored_log_replays_without_a_word_list(monkeypatch):
    monkeypatch.setattr("wordlab.games.syllables.engine.search.words_of", None)
    game = wordlab.replay(json.loads((Path(__file__).parent / "syllable-log-1.json").read_text("utf-8")))
    assert game.ending == "won"
    assert any(event["what"] == "steal" for event in game.view(0)["story"])


def test_undo_brings_back_every_earlier_moment_and_the_same_luck():
    game = wordlab.new_game(wordlab.load("pantig"), 4, seed=2)
    seen = []
    for _ in range(25):
        seen.append((game.view(game.to_move), game.suggest()))
        game.play(seen[-1][1])
    log = game.log
    for view, _ in reversed(seen):
        game.undo()
        assert game.view(game.to_move) == view
    for _, move in seen:
        game.play(move)
    assert game.log == log


def brute_force(core, hand, deck):
    words = words_of(deck)
    found = set()
    for row in (row for n in range(len(core) + 1, 7) for row in permutations([*core, *hand], n)):
        places = [row.index(card) for card in core if card in row]
        in_order = len(places) == len(core) and places == sorted(places)
        if in_order and (deck.rules["steal_inside"] or places[-1] - places[0] == len(core) - 1):
            chain = tuple(syllable for syllable, _ in row)
            word = words.spelt("".join(chain))
            if word in words.known("expert") and (deck.rules["joins"] == "spelling" or words.syllables(word) == chain):
                found.add(word)
    return found


@pytest.mark.parametrize("name", ["pantig", "english-syllables"])
@pytest.mark.parametrize("rules", [{}, {"steal_inside": True}, {"joins": "syllables"}])
def test_every_search_agrees_with_brute_force(name, rules):
    deck = wordlab.load(name).with_rules(**rules)
    random = Random(1)
    words_seen = 0
    cards = wordlab.new_game(deck).cards
    finder = finder_of(deck, "expert")
    blind = Spotter(CountersByCore(finder), letters_on(deck), overlook=1, luck=random.random)
    for size in [1, 2] * 40:
        dealt = random.sample(range(len(cards)), 6)
        named = [(cards[card].letters, card) for card in dealt]
        letters = [syllable for syllable, _ in named]
        expected = brute_force(named[:size], named[size:], deck)
        core = tuple(letters[:size])
        in_order = [way.word for way in finder.find(core, letters[size:])]
        overlooked = []
        blind.first_noticed(core, dealt[size:], overlooked)
        assert set(in_order) == expected
        assert overlooked == in_order
        assert {word for word, _ in words_on(dealt[:size], dealt[size:], cards, deck)} == expected
        words_seen += len(expected)
    assert words_seen > 15


def test_a_bot_plays_its_longest_word_and_leads_with_its_hardest_card(table):
    game = table("ba", "ta ka an ma zo", "zo")
    assert game.suggest(PERFECT)["word"] == "kabataan"
    game.play(game.suggest(PERFECT))
    assert game.suggest(PERFECT)["card"] == game.numbers("zo")[0]


def test_a_bot_keeps_an_action_card_out_of_a_word_and_leads_with_it(table):
    game = table("ba", "hay:skip hay zo", "zo")
    for _ in range(2):
        game.play(game.suggest(PERFECT))
    assert game.sees("lead")["action"] == "skip"


def test_a_bot_uses_a_replace_card_when_the_lead_is_no_use(table):
    assert table("zo", "ba:replace ta zo", "zo").suggest(PERFECT)["name"] == "replace"


@pytest.mark.parametrize(("mode", "action", "seat"), [("shed", "draw2", 1), ("shed", "flick", 2), ("bank", "draw4", 0)])
def test_a_bot_aims_at_rivals_when_shedding_and_at_itself_when_banking(table, mode, action, seat):
    game = table("ba", f"hay zo:{action} zo", "zo zo", "zo", mode=mode)
    while game.sees("phase") != "aim":
        game.play(game.suggest(PERFECT))
    assert game.suggest(PERFECT) == {"name": "aim", "seat": seat}


def test_a_bot_overlooks_a_word_as_often_as_its_profile_says_however_many_ways_it_splits(deck_of):
    deck = deck_of("a aa " * 20, words=["aaaa"], max_turns=1, hand_size=12)
    run = wordlab.simulate(deck, 600, [wordlab.Profile(overlook=0.4)] * 2)
    assert run.summary().value["passes"] == pytest.approx(0.4, abs=0.06)


def test_profanity_is_valid_but_never_offered(table):
    game = table("pu", "ta zo", "zo", words=[])
    assert game.moves() == [game.suggest(PERFECT)] == [{"name": "pass"}]
    game.lay("pu ta")


def test_the_measures_are_shares_of_turns_words_and_plays():
    run = wordlab.simulate(wordlab.load("pantig"), 30)
    events = run.games.events.explode()
    played = run.games.played.explode()
    value = run.summary().value
    assert value["passes"] == pytest.approx((events == "pass").sum() / run.games.turns.sum())
    assert value["top_words"] == pytest.approx(played.value_counts(normalize=True).head(10).sum())
    assert value["distinct_words"] == pytest.approx(played.groupby("game").nunique().mean())
    assert 0 < value["steals"] <= (events == "steal").sum() / events.isin(["word", "replace"]).sum()


@pytest.mark.parametrize(("mode", "passes"), [("shed", 0.30), ("bank", 0.40)])
def test_pantig_flows_and_stays_varied(mode, passes):
    deck = wordlab.load("pantig").with_rules(mode=mode)
    summary = wordlab.simulate(deck, 400, seed=31).summary()
    assert deck.table().syllable.nunique() >= 55
    assert deck.table().action.nunique() == 7
    assert summary.high["passes"] <= passes
    assert summary.high["top_words"] <= 0.12
    assert summary.low["steals"] >= 0.10
    assert summary.low["finished"] >= 0.95


def test_the_english_deck_flows():
    deck = wordlab.load("english-syllables")
    assert deck.table().syllable.nunique() >= 45
    summary = wordlab.simulate(deck, 400, seed=31).summary()
    assert summary.high["passes"] <= 0.35
    assert summary.low["finished"] >= 0.96


@pytest.mark.parametrize("name", ["pantig", "english-syllables"])
@pytest.mark.parametrize("mode", ["shed", "bank"])
def test_an_expert_beats_a_child_from_either_seat(name, mode):
    deck = wordlab.load(name).with_rules(mode=mode)
    assert wordlab.simulate(deck, 600, ["expert", "child"]).wins().low[0] >= 0.65
    assert wordlab.simulate(deck, 200, ["child", "expert"]).wins().low[1] >= 0.65
