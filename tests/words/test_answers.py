import subprocess
import sys
from dataclasses import replace

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

import wordlab
from wordlab.core.answers.recall import board_of
from wordlab.words.answers import find_answers, is_ready, ranked_answers, work_out
from wordlab.words.library import library
from wordlab.words.speaker import recall_of

NONSENSE = [
    *("", "  ", "asdfgh", "qwerty", "asdf jkl", "aaaa", "zzz", "x", "the of and", "Things", "Topic 17", "blah blah"),
    *("blorptastic wugs", "Wugs", "Things that florp", "Types of glorp", "Slithy toves", "Lorem ipsum dolor sit amet"),
    *("123", "🍎🍌", "???", "<b>Fruits</b>", "=SUM(A1:A9)", "$x^2$", "https://example.org", "purple monkey dishwasher"),
    *("Frukt", "Djur", "Öar", "Länder", "Dinge in der Küche", "Tiere", "Animales", "Mga hayop", "Фрукты", "水果"),
    *("Words starting with", "Words ending in zzq", "Blorks starting with B", "dog " * 500),
]


def deck_of(*topics):
    return wordlab.load("everyday").with_table([{"topic": topic} for topic in topics])


def test_library_answers_come_likeliest_first():
    found = find_answers("Fruits")
    assert (found.source, found.near, found.words[0]) == ("library", False, "apple")
    assert list(found.shares) == sorted(found.shares, reverse=True)
    assert find_answers("Fruits") is found


def test_seasons_run_dry_and_animals_do_not():
    seasons = find_answers("Seasons")
    animals = find_answers("Animals")
    assert seasons.closed
    assert len(seasons.words) <= 5
    assert 3.5 < seasons.in30 <= 4
    assert not animals.closed
    assert animals.in30 > 10
    letters = wordlab.coverage(deck_of("Seasons", "Animals"), seconds=300)
    assert (letters.loc["Seasons"] > 0).sum() <= 4
    assert letters.loc["Animals"].sum() > 18


def test_an_open_list_allows_for_words_that_it_lacks_but_a_designers_does_not():
    assert not any(word.startswith("d") for word in find_answers("Citrus fruits").words)
    assert 0 < wordlab.coverage(deck_of("Citrus fruits")).loc["Citrus fruits", "D"] < 0.02
    assert ranked_answers(["lemon", "lime"], "Citrus fruits").unlisted == 0


@pytest.mark.parametrize(
    ("typed", "topic"),
    [
        ("Friuts", "Fruits"),
        ("Vegtables", "Vegetables"),
        ("Musical instrumnets", "Musical instruments"),
        ("Boardgames", "Board games"),
        ("Common birds", "Birds"),
        ("Parts of the hand", "Parts of the hand and arm"),
        ("Reptiles/amphibians", "Reptiles + Amphibians"),
        ("Singers or bands", "Singers + Bands"),
    ],
)
def test_a_near_match_is_shown_as_one(typed, topic):
    found = find_answers(typed)
    assert (found.source, found.matched, found.near) == ("library", topic, True)


@pytest.mark.parametrize("typed", ["Bards", "Birds of paradise", "Dog diseases"])
def test_a_real_word_is_no_slip_and_a_narrower_topic_is_not_near(typed):
    assert find_answers(typed).source == "estimate"


@pytest.mark.parametrize("typed", NONSENSE, ids=range(len(NONSENSE)))
def test_nonsense_has_no_answers(typed):
    assert find_answers(typed) is None


def test_foreign_topics_have_no_answers_in_english():
    topics = [entry.topic for language in ("sv", "fil") for entry in library(language)]
    assert sum(find_answers(topic) is not None for topic in topics) <= 0.02 * len(topics)


@pytest.mark.parametrize("language", ["de", "sv", "xx"])
def test_english_topics_have_no_answers_in_another_language(language):
    assert find_answers("Fruits", language) is None
    assert find_answers("Words ending in -ing", language) is None


def test_an_unknown_topic_is_a_finding_and_a_gap_in_the_chart():
    deck = deck_of("Fruits", "Blorks")
    assert wordlab.coverage(deck).loc["Blorks"].isna().all()
    assert wordlab.check(deck).message.str.contains("Blorks.*no answers").any()


@pytest.mark.parametrize(
    ("typed", "fits"),
    [
        ("Words ending in -ing", lambda w: w.endswith("ing")),
        ('Words ending in "n"', lambda w: w.endswith("n")),
        ("Five-letter words", lambda w: len(w) == 5),
        ("Words with more than 8 letters", lambda w: len(w) > 8),
        ("Words that begin with the letter Q", lambda w: w[0] == "q"),
        ("4-letter words starting with T", lambda w: len(w) == 4 and w[0] == "t"),
        ("Words with a Z in them", lambda w: "z" in w),
        ("Words without E", lambda w: "e" not in w),
        ("Words with double letters", lambda w: any(letter * 2 in w for letter in w)),
        ("Palindromes", lambda w: w == w[::-1]),
        ("Words that rhyme with mat", lambda w: w.endswith("at") and w not in ("mat", "boat", "eat")),
    ],
)
def test_spelling_topics_come_from_the_lexicon(typed, fits):
    found = find_answers(typed)
    assert found.source == "estimate"
    assert len(found.words) > 10
    assert not found.unlisted
    assert all(fits(word) and word in wordlab.lexicon("en") for word in found.words)


def test_spelling_narrows_a_topic():
    found = find_answers("Animals that start with B")
    assert "bear" in found.words
    assert set(found.words) < set(find_answers("Animals").words)
    assert {word[0] for word in found.words} == {"b"}


def test_meaning_is_not_mistaken_for_spelling():
    assert not all("bang" in word for word in find_answers("Things that start with a bang").words)


@settings(max_examples=60, deadline=None, derandomize=True)
@given(st.lists(st.sampled_from("things words with not a of / and red 5 letter start cats é (".split()) | st.text()))  # noqa: SIM905
def test_any_text_gives_sound_shares_or_none(words):
    found = find_answers(" ".join(words))
    assert found is None or (len(set(found.words)) == len(found.shares) > 0 and all(0 < s < 1 for s in found.shares))


def test_a_topic_is_ready_once_it_is_worked_out(monkeypatch):
    monkeypatch.setattr("wordlab.words.answers._known", {})
    topics = ["Things at a carnival", "Zzqx"]
    assert not any(map(is_ready, topics))
    work_out(topics)
    assert all(map(is_ready, topics))


def test_a_doubtful_topics_letters_lean_on_the_blind_guess_and_keep_their_pace():
    board = board_of(deck_of("Fruits"))
    listed = ranked_answers(["zebra", "zebu", "zorilla"])
    rates = [recall_of(replace(listed, trust=trust), board, None).by_space for trust in (1, 0.8, 0.1)]
    in_z = [each[board.space_of("z")] / each.sum() for each in rates]
    assert 1 == in_z[0] > in_z[1] > 0.8 > in_z[2]
    assert rates[2].sum() == pytest.approx(rates[0].sum(), rel=0.01)
    assert rates[2][board.space_of("s")] > 10 * rates[2][board.space_of("q")] > 0


def test_library_topics_never_load_the_estimate():
    code = """
import sys, wordlab
from wordlab.words.answers import is_ready
wordlab.coverage(wordlab.load("everyday"))
assert is_ready("Fruits") and not is_ready("Things at a carnival")
assert not [name for name in sys.modules if name.startswith(("wordlab.words.estimate", "wordfreq"))]
"""
    assert subprocess.run([sys.executable, "-c", code]).returncode == 0
