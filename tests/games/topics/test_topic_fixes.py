"""Suggesting topics, dealing cards evenly, and the starters that were made with them."""

import numpy as np
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

import wordlab
from wordlab.core.answers.likeness import NEAR_DUPLICATE, likeness
from wordlab.core.profile import Profile
from wordlab.games.topics import KIND
from wordlab.games.topics.engine.coverage import card_letters, reach
from wordlab.games.topics.engine.dealing import deal_evenly
from wordlab.games.topics.engine.suggestions import suggest_topics, with_suggestions
from wordlab.games.topics.engine.tables import cards_of
from wordlab.words.library import Entry, library, look_up

PLAIN = [
    "Fruits",
    "Trees",
    "Tools",
    "Furniture",
    "Birds",
    "Shapes",
    "Herbs",
    "Hats",
    "Flowers",
    "Fish",
    "Soups",
    "Pets",
]


def topics_of(deck):
    return [row["topic"] for row in deck.rows()]


def swedish_topics(count):
    """The Swedish library is far quicker to search than the English."""
    return topics_of(wordlab.load("svenska"))[:count]


@pytest.mark.parametrize("swap", [False, True])
def test_six_suggestions_double_the_reach_of_a_small_decks_worst_letters(make, swap):
    deck = make(PLAIN)
    found = suggest_topics(deck, swap=swap)
    fixed = with_suggestions(deck, found)
    worst = reach(deck, Profile()).nsmallest(5)
    assert reach(fixed, Profile())[worst.index].mean() > 2 * worst.mean()
    assert set(found.helps[0]) & set(worst.index)
    assert [len(card) for card in cards_of(fixed).values()] == [6] * (2 if swap else 3)
    assert set(topics_of(fixed)) == set(PLAIN) - set(found.replaces) | set(found.topic)


def test_suggestions_follow_the_decks_own_board(make):
    (best,) = suggest_topics(make(PLAIN, board="B C S J"), most=1).itertuples()
    assert best.helps == ("J",) and wordlab.coverage(make([best.topic])).J.iloc[0] > 0.7


def test_added_topics_fill_a_short_card_before_starting_another(make):
    deck = wordlab.suggest(make(swedish_topics(10), language="sv"), count=3)
    assert [len(card) for card in cards_of(deck).values()] == [6, 6, 1]


@pytest.mark.parametrize(("player", "offered"), [("child", {"Zzq toys"}), ("adult", {"Zzq toys", "Zzq taxes"})])
def test_a_child_is_offered_only_childrens_topics_and_nobody_an_adult_one(monkeypatch, player, offered):
    tags = {"Zzq toys": {"kids"}, "Zzq taxes": set(), "Zzq beers": {"kids", "adult"}}
    words = {topic: tuple(f"{letter}{topic[-3:]}" for letter in "abcdefghijkl") for topic in tags}
    entries = [Entry(topic, (), 7, frozenset(tags[topic]), words[topic], (), "") for topic in tags]
    monkeypatch.setattr("wordlab.games.topics.engine.suggestions.library", lambda language: entries)
    deck = KIND.deck(topics=["Fruits"], answers=[{"topic": topic, "word": ", ".join(words[topic])} for topic in tags])
    assert set(suggest_topics(deck, player, most=3, fewest=3).topic) == offered


def test_nothing_suggested_repeats_the_deck_or_another_suggestion(make):
    deck = make(["types of COUNTRY", "Zoo animals", *PLAIN])
    new = list(suggest_topics(deck, most=40).topic)
    assert "Countries" not in new
    assert np.triu(likeness(deck, topics_of(deck) + new), 1)[:, -len(new) :].max() < NEAR_DUPLICATE


def test_a_skipped_topic_neither_comes_nor_goes_and_an_unknown_one_is_never_swapped_out(make):
    deck = make(["Zzqx", *swedish_topics(12)], language="sv")
    first = suggest_topics(deck, swap=True).iloc[0]
    again = suggest_topics(deck, most=60, swap=True, skip={first.topic, first.replaces})
    assert len(again) and not {first.topic, first.replaces, "Zzqx"} & {*again.topic, *again.replaces}


def test_suggestions_come_in_the_decks_language_or_not_at_all(make):
    swedish = suggest_topics(make(["Frukter", "Möbler"], language="sv")).topic
    assert len(swedish) == 6 and all(look_up(topic, "sv") for topic in swedish)
    assert suggest_topics(make(["Hedelmät"], language="fi")).empty
    assert suggest_topics(make(PLAIN).with_table([], "board")).empty


def test_dealing_evens_out_cards_that_were_sorted_by_difficulty(everyday):
    def spread(deck):
        return card_letters(deck, Profile()).groupby("card").letters.mean().std()

    easiest_last = card_letters(everyday, Profile()).sort_values("letters").topic
    ranked = everyday.with_table(list(easiest_last[::5]))
    assert spread(deal_evenly(ranked)) < spread(ranked) / 5


def test_dealing_parts_near_duplicates_even_when_their_answers_are_unknown(make):
    pairs = [("Zoo animals", "Wild animals"), ("Fruits", "A fruit"), ("Zzqx", "ZZQX")]
    cards = cards_of(deal_evenly(make([*sum(pairs, ()), *PLAIN[1:7]])))
    for card in cards.values():
        assert not [pair for pair in pairs if set(pair) <= set(card)]


def test_a_designers_notes_travel_with_their_topics(make):
    deck = make().with_table([{"topic": topic, "note": topic.upper()} for topic in PLAIN] + [{"note": "to do"}])
    notes = {row["topic"]: row["note"] for row in deal_evenly(deck).stored()}
    assert notes == {topic: topic.upper() for topic in PLAIN} | {"": "to do"}


@settings(max_examples=25, deadline=None)
@given(st.lists(st.tuples(st.integers(1, 5), st.sampled_from([*PLAIN, "Zzqx"])), max_size=20))
def test_dealing_keeps_every_topic_fills_the_cards_and_then_rests(make, rows):
    deck = make().with_table([{"card": card, "topic": topic} for card, topic in rows])
    dealt = deal_evenly(deck)
    assert sorted(topics_of(dealt)) == sorted(topics_of(deck))
    assert all(len(card) == 6 for card in list(cards_of(dealt).values())[:-1])
    assert deal_evenly(dealt) == dealt


@pytest.mark.parametrize(
    ("name", "cards", "players", "spaces"),
    [
        ("everyday", 55, ["adult"], ["X/Y"]),
        ("kids", 20, ["child", "adult"], []),
        ("svenska", 15, ["adult"], ["Å", "Ä", "Ö"]),
        ("paksa", 10, ["child", "adult"], ["N", "Ng"]),
    ],
)
def test_a_starter_is_sound(name, cards, players, spaces):
    deck = wordlab.load(name)
    entries = [look_up(topic, deck.language) for topic in topics_of(deck)]
    assert len(cards_of(deck)) >= cards and deck.about and set(spaces) <= set(wordlab.coverage(deck))
    assert all(len(e.answers) >= 25 and "adult" not in e.tags for e in entries)
    assert "child" not in players or all("kids" in e.tags for e in entries)
    assert np.triu(likeness(deck, topics_of(deck)), 1).max() < NEAR_DUPLICATE
    for found in (wordlab.check(deck, player) for player in players):
        assert all(found.severity == "hint") and set(found.code) <= {"hard-spaces", "leaning-space"}


def test_children_finish_their_decks_within_a_lesson():
    for name in ("kids", "paksa"):
        games = wordlab.simulate(wordlab.load(name), 500, ["child"] * 4).games
        assert (games.ending == "won").all() and games.minutes.quantile(0.9) < 30


def test_everydays_five_hardest_spaces_are_twice_as_reachable_as_a_random_decks(everyday):
    whole = wordlab.coverage(everyday.with_table([entry.topic for entry in library()]))
    random = np.random.default_rng(2)
    picks = [whole.sample(330, random_state=random).mean().nsmallest(5).mean() for _ in range(100)]
    assert wordlab.coverage(everyday).mean().nsmallest(5).mean() >= 2 * np.mean(picks)


def test_an_added_topic_takes_a_blank_row_but_never_one_with_a_note(make):
    rows = [{"topic": "Frukter"}, {"note": "to do"}, {"card": 1, "number": 3}]
    deck = wordlab.suggest(make(rows, language="sv"), count=1)
    assert [(bool(row["topic"]), row["note"]) for row in deck.stored()] == [(True, ""), (False, "to do"), (True, "")]


def test_no_edition_of_the_starter_in_six_languages_gets_a_warning():
    babel = wordlab.load("babel")
    for language in babel.languages:
        assert set(wordlab.check(babel.edition(language)).severity) <= {"hint"}, language
