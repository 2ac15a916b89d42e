import pytest

from wordlab.words.offers import offers


def offered(topic, language="en"):
    return [entry.topic for entry in offers(topic, language)]


def test_a_list_is_offered_for_its_meaning_though_it_shares_no_word():
    assert "Things to do when you're bored" in offered("Ways to kill time")


def test_a_list_that_fits_far_worse_than_the_best_is_not_offered():
    assert offered("Movie villains") == ["Villains"]


def test_a_list_that_only_happens_to_share_answers_is_not_offered():
    assert offered("Weird sandwich fillings") == ["Sandwich fillings"]  # and not "Things you put in an omelet"


@pytest.mark.parametrize(
    ("topic", "language", "broader"),
    [
        ("Qzxv villains", "en", ["Villains"]),
        ("Animals of Qzxv", "en", ["Animals"]),
        ("Qzxv about cars", "en", []),
        ("Qzxv to sell cars", "en", []),
        ("Frutas qzxv", "es", ["Frutas"]),
        ("Qzxv de animales", "es", []),
    ],
)
def test_an_unknown_topic_is_offered_only_the_kind_that_it_narrows(topic, language, broader):
    assert offered(topic, language) == broader
