"""What the estimate makes of a topic's words."""

import pytest

from wordlab.words.estimate.phrase import phrase
from wordlab.words.estimate.titles import as_title
from wordlab.words.estimate.understanding import understands
from wordlab.words.library import library


@pytest.mark.parametrize(
    ("typed", "head", "narrowing"),
    [
        ("Wild animals found in a forest", "animal", ("wild", "forest")),
        ("Sports played on ice", "sport", ("played", "ice")),
        ("A breed of sheep", "sheep", ()),
        ("Birds that can't sing", "bird", ()),
        ("Reasons babies cry", "reason", ("baby", "cry")),
    ],
)
def test_a_topic_has_a_head_and_words_that_narrow_it(typed, head, narrowing):
    assert (phrase(typed).head, phrase(typed).narrowing) == (head, narrowing)


@pytest.mark.parametrize(
    ("typed", "head"),
    [("Signs a woman is pregnant", "sign"), ("Foods people can freeze", "food"), ("Famous people who sing", "person")],
)
def test_the_subject_of_a_clause_is_not_the_head(typed, head):
    assert phrase(typed).head == head


@pytest.mark.parametrize(
    ("typed", "qualifiers"),
    [("Worst pizza toppings", ("worst", "pizza")), ("Made-up countries", ("made", "up")), ("Things in a zoo", ())],
)
def test_the_words_before_the_head_qualify_it(typed, qualifiers):
    assert phrase(typed).qualifiers == qualifiers


@pytest.mark.parametrize(
    ("typed", "denies"), [("Pets other than dogs", True), ("Pets besides dogs", True), ("Things beside a bed", False)]
)
def test_an_exception_is_a_denial(typed, denies):
    assert phrase(typed).denies == denies


@pytest.mark.parametrize(
    ("typed", "title"),
    [
        ("A precious stone", "Precious stones"),
        ("An article of furniture", "Articles of furniture"),
        ("A sport played on ice", "Sports played on ice"),
        ("Name a person who has a dog", "People who have a dog"),
        ("Something that is red", "Things that are red"),
        ("A to Z", "A to Z"),
        ("Name brands", "Name brands"),
    ],
)
def test_a_topic_in_the_singular_is_read_as_the_library_would_title_it(typed, title):
    assert as_title(typed) == title


def test_nearly_every_wording_in_the_library_would_be_understood():
    wordings = [text for entry in library()[::4] for text in entry.wordings]
    assert sum(not understands(text) for text in wordings) < 0.01 * len(wordings)


def test_a_time_of_day_is_no_strange_word():
    assert understands("Snacks at 3am")
