"""An estimate without the topic's own list is a fair test."""

import numpy as np

from wordlab.words.answers import find_answers
from wordlab.words.estimate.aims import aims_of, tops, tops_without
from wordlab.words.estimate.evidence import evidence_of
from wordlab.words.estimate.knowledge import Knowledge, knowledge
from wordlab.words.estimate.neighbours import Neighbours
from wordlab.words.estimate.network import shipped_networks
from wordlab.words.estimate.synonyms import same_topics
from wordlab.words.library import library, look_up
from wordlab.words.wording import wording


def left_out(topic):
    return {library()[index].topic for index in same_topics(topic)}


def test_every_library_topic_can_be_left_out_of_the_aim():
    for entry in library()[::40]:
        assert not any(entry.topic in top.seen for top in tops_without([entry.topic]))
    assert len(tops_without([])) == len(tops()) == 3


def test_synonyms_and_near_matches_are_left_out_too():
    for typed in ("Jobs", "An occupation", "Professions", "Common jobs", "Ocupations"):
        assert "Jobs" in left_out(typed)
    assert {"Reptiles", "Amphibians"} <= left_out("Reptiles/amphibians")
    assert "Four-legged animals" in left_out("Animals")
    assert "Birds" not in left_out("Birds of prey")


def test_leaving_a_list_out_is_the_same_as_never_having_had_it():
    entry = look_up("Cheeses")
    aim = aims_of(["Cheeses"], tops_without(["Cheeses"]))[0]
    without = Knowledge([other for other in library() if other != entry])
    features = []
    for near in (
        Neighbours(knowledge(), "Cheeses", aim, [library().index(entry)]),
        Neighbours(without, "Cheeses", aim),
    ):
        evidence = evidence_of(near, shipped_networks())
        features.append({near.know.vocabulary.words[word]: row for word, row in zip(evidence.words, evidence.features)})
    both = sorted(features[0].keys() & features[1].keys())
    assert len(both) > 0.95 * max(map(len, features))  # ties at the end of a clue may fall either way
    np.testing.assert_allclose([features[0][w] for w in both], [features[1][w] for w in both], atol=0.02)


def test_estimates_find_much_of_a_list_that_is_left_out_and_more_when_they_are_sure():
    found = {True: [], False: []}
    for entry in library()[::80]:  # none of which the networks were fitted to
        guess = find_answers(entry.topic, use_library=False)
        listed = list(map(wording, entry.answers[:10]))
        found[guess.sure].append(np.isin(listed, list(map(wording, guess.words[:20]))).mean())
    assert 0.25 < np.mean(found[True] + found[False]) < 0.6
    assert np.mean(found[True]) > np.mean(found[False]) + 0.05


def test_a_broad_topic_is_estimated_to_yield_more_than_a_narrow_one():
    assert find_answers("Animals", use_library=False).in30 > 1.5 * find_answers("Alloys", use_library=False).in30
