"""What an estimate answers, and when it is sure."""

import pytest

from wordlab.words.answers import find_answers
from wordlab.words.estimate.model import estimate
from wordlab.words.library import look_up


@pytest.mark.parametrize(
    ("typed", "words"),
    [
        ("Things at a carnival", {"clown", "balloon"}),
        ("Mathematicians", {"Newton", "Descartes"}),
        ("Wireless things", {"phone", "headphones"}),
    ],
)
def test_a_topic_outside_the_library_is_estimated(typed, words):
    found = find_answers(typed)
    assert found.source == "estimate"
    assert words <= set(found.words[:25])
    assert list(found.shares) == sorted(found.shares, reverse=True)


def test_an_estimate_gives_the_kind_that_is_asked_for():
    villains = find_answers("Movie villains").words[:10]
    assert {"Darth Vader", "Joker"} <= set(villains)
    assert "Batman" not in villains


def test_an_estimate_answers_the_question_and_does_not_echo_it():
    cures = find_answers("Hangover cures", use_library=False).words[:5]
    assert "water" in " ".join(cures)
    assert {"hangover", "headache"}.isdisjoint(cures)


def test_a_topic_gets_the_same_estimate_in_the_singular():
    assert estimate("A song about trains") == estimate("Songs about trains")


def test_a_denial_is_doubtful_and_lacks_what_it_denies():
    found = find_answers("Things that are NOT red")
    assert not found.sure
    assert set(found.words).isdisjoint(look_up("Things that are red").answers)


@pytest.mark.parametrize(
    "topic",
    ["Dog diseases", "Worst pizza toppings", "Weird sandwich fillings", "Made-up countries", "Unpopular sports"],
)
def test_a_topic_is_doubtful_if_nothing_shows_that_the_answers_heed_its_qualifier(topic):
    assert not find_answers(topic).sure


@pytest.mark.parametrize("topic", ["Chocolate brands", "Tea brands", "Guitar brands"])
def test_a_sort_of_names_that_the_library_lacks_is_doubtful(topic):
    assert not find_answers(topic).sure


@pytest.mark.parametrize("topic", ["Norwegian cities", "Blue fruits"])
def test_a_topic_may_be_sure_if_the_answers_heed_its_qualifier(topic):
    found = find_answers(topic)
    assert (found.source, found.sure) == ("estimate", True)


def test_a_topic_with_an_exception_is_doubtful():
    assert not find_answers("Things, other than food, in a fridge").sure


def test_things_about_a_word_that_no_library_topic_has_are_doubtful():
    assert not find_answers("Things in a wheelbarrow").sure
