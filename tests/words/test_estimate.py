import numpy as np
import pytest

from wordlab.words.answers import find_answers
from wordlab.words.estimate import knowledge as module
from wordlab.words.estimate.evidence import Evidence
from wordlab.words.estimate.knowledge import Knowledge, knowledge
from wordlab.words.estimate.links import Links
from wordlab.words.estimate.phrase import phrase
from wordlab.words.estimate.synonyms import same_topics
from wordlab.words.estimate.understanding import understands
from wordlab.words.library import library, look_up
from wordlab.words.wording import wording


def left_out(topic):
    return {library()[index].topic for index in same_topics(topic)}


@pytest.mark.parametrize(
    ("typed", "words"),
    [
        ("Things at a carnival", {"clown", "balloon"}),
        ("Mathematicians", {"Newton", "Euclid"}),
        ("Wireless things", {"phone", "headphones"}),
    ],
)
def test_a_topic_outside_the_library_is_estimated(typed, words):
    found = find_answers(typed)
    assert found.source == "estimate" and words <= set(found.words[:25])
    assert list(found.shares) == sorted(found.shares, reverse=True)


def test_estimates_find_much_of_a_list_that_is_left_out():
    found = []
    for entry in library()[::25]:
        guess = find_answers(entry.topic, use_library=False)
        assert guess.source == "estimate"
        found.append(np.isin(list(map(wording, entry.answers[:20])), list(map(wording, guess.words[:20]))).mean())
    assert 0.2 < np.mean(found) < 0.6


def test_nearly_every_wording_in_the_library_would_be_understood():
    wordings = [text for entry in library() for text in entry.wordings]
    assert sum(not understands(text) for text in wordings) < 0.01 * len(wordings)


def test_a_broad_topic_is_estimated_to_yield_more_than_a_narrow_one():
    assert find_answers("Animals", use_library=False).in30 > 1.5 * find_answers("Alloys", use_library=False).in30


def test_synonyms_and_near_matches_are_left_out_too():
    for typed in ("Jobs", "An occupation", "Professions", "Common jobs", "Ocupations"):
        assert "Jobs" in left_out(typed)
    assert {"Reptiles", "Amphibians"} <= left_out("Reptiles/amphibians")
    assert "Things in a sewing box" in left_out("Sewing supplies")
    assert "Birds" not in left_out("Birds of prey")


def test_leaving_a_list_out_is_the_same_as_never_having_had_it(monkeypatch):
    entry = look_up("Cheeses")
    monkeypatch.setattr(module, "library", lambda language: tuple(e for e in library(language) if e is not entry))
    whole, without = knowledge(), Knowledge()
    looks = [
        (whole, Evidence(whole, phrase("Cheeses"), [library().index(entry)])),
        (without, Evidence(without, phrase("Cheeses"))),
    ]
    features = []
    for know, evidence in looks:
        words, _ = evidence.first_look()
        chances = 0.3 * evidence.closeness[words] ** 2
        words, rows = evidence.second_look(words, chances)
        features.append({know.words[word]: row for word, row in zip(words, rows)})
    both = sorted(features[0].keys() & features[1].keys())
    assert len(both) > 0.95 * max(map(len, features))  # ties at the end of a clue may fall either way
    np.testing.assert_allclose([features[0][w] for w in both], [features[1][w] for w in both], atol=0.01)


@pytest.mark.parametrize(
    ("typed", "head", "narrowing"),
    [
        ("Wild animals found in a forest", "animal", ("wild", "forest")),
        ("Sports played on ice", "sport", ("played", "ice")),
        ("A breed of sheep", "sheep", ()),
        ("Birds that can't sing", "bird", ()),
    ],
)
def test_a_topic_has_a_head_and_words_that_narrow_it(typed, head, narrowing):
    assert (phrase(typed).head, phrase(typed).narrowing) == (head, narrowing)


def test_links_agree_with_a_plain_matrix():
    rng = np.random.default_rng(1)
    matrix = rng.random((6, 9)) * (rng.random((6, 9)) < 0.3)
    links, amounts = Links(*matrix.nonzero(), matrix[matrix.nonzero()], matrix.shape), rng.random(6)
    np.testing.assert_allclose(links.spread(amounts), amounts @ matrix)
    np.testing.assert_allclose(links.reversed().spread(np.ones(9)), matrix.sum(axis=1))
