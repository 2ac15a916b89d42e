import weakref

import numpy as np
import pytest

from wordlab.words.answers import find_answers, release, warm_up
from wordlab.words.estimate.aims import aims_of, tops, tops_without
from wordlab.words.estimate.encoder import encoder
from wordlab.words.estimate.knowledge import Knowledge, knowledge, texts_needed
from wordlab.words.estimate.links import Links
from wordlab.words.estimate.model import estimate, evidence_of
from wordlab.words.estimate.neighbours import Neighbours
from wordlab.words.estimate.network import shipped_networks
from wordlab.words.estimate.phrase import phrase
from wordlab.words.estimate.stored import FOLDER, stored_arrays
from wordlab.words.estimate.synonyms import same_topics
from wordlab.words.estimate.understanding import understands
from wordlab.words.estimate.vectors import Store, Vectors, meanings
from wordlab.words.library import library, look_up
from wordlab.words.wording import wording


def left_out(topic):
    return {library()[index].topic for index in same_topics(topic)}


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
    assert found.source == "estimate" and words <= set(found.words[:25])
    assert list(found.shares) == sorted(found.shares, reverse=True)


def test_an_estimate_answers_the_question_and_does_not_echo_it():
    villains = find_answers("Movie villains").words[:10]
    cures = find_answers("Hangover cures", use_library=False).words[:5]
    assert "water" in " ".join(cures) and not {"hangover", "headache"} & set(cures)
    assert {"Darth Vader", "Joker"} <= set(villains) and "Batman" not in villains


def test_a_denial_is_doubtful_and_lacks_what_it_denies():
    found = find_answers("Things that are NOT red")
    assert not found.sure and set(found.words).isdisjoint(look_up("Things that are red").answers)


@pytest.mark.parametrize(
    "topic",
    ["Worst pizza toppings", "Weird sandwich fillings", "Made-up countries", "Things, other than food, in a fridge"],
)
def test_a_topic_that_asks_for_anything_but_the_usual_answers_is_doubtful(topic):
    assert not find_answers(topic).sure


def test_things_about_a_word_that_no_library_topic_has_are_doubtful():
    assert not find_answers("Things in a wheelbarrow").sure


def test_estimates_find_much_of_a_list_that_is_left_out_and_more_when_they_are_sure():
    found = {True: [], False: []}
    for entry in library()[::80]:  # none of which the networks were fitted to
        guess = find_answers(entry.topic, use_library=False)
        listed = list(map(wording, entry.answers[:10]))
        found[guess.sure].append(np.isin(listed, list(map(wording, guess.words[:20]))).mean())
    assert 0.25 < np.mean(found[True] + found[False]) < 0.6
    assert np.mean(found[True]) > np.mean(found[False]) + 0.05


def test_the_encoder_agrees_with_the_published_model():
    texts = ["Things in a wheelbarrow", "Crème brûlée, anyone?"]
    published = [[0.017, 0.012, -0.0378, -0.0434], [-0.0211, -0.0775, 0.0113, -0.0157]]  # from its ONNX build
    np.testing.assert_allclose(encoder()(texts)[:, :4], published, atol=0.01)


def test_stored_vectors_are_those_of_their_texts_and_a_new_text_is_encoded():
    store = Store()
    texts = [*texts_needed()[::3000], "A topic that nobody has stored"]
    assert texts[-1] not in store
    cosines = (Vectors(store.codes_of(texts))[:] * meanings(texts, store.axes)).sum(axis=1)
    assert cosines.min() > 0.999


def test_few_of_the_librarys_texts_are_left_for_the_first_estimate_to_encode():
    store = Store()
    assert sum(text not in store for text in texts_needed()) < 200, "Run tools/build_vectors.py."


def test_every_library_topic_can_be_left_out_of_the_aim():
    for entry in library()[::40]:
        assert not any(entry.topic in top.seen for top in tops_without([entry.topic]))
    assert len(tops_without([])) == len(tops()) == 3


def test_nearly_every_wording_in_the_library_would_be_understood():
    wordings = [text for entry in library()[::4] for text in entry.wordings]
    assert sum(not understands(text) for text in wordings) < 0.01 * len(wordings)


def test_a_time_of_day_is_no_strange_word():
    assert understands("Snacks at 3am")


def test_a_broad_topic_is_estimated_to_yield_more_than_a_narrow_one():
    assert find_answers("Animals", use_library=False).in30 > 1.5 * find_answers("Alloys", use_library=False).in30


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


def test_links_agree_with_a_plain_matrix():
    rng = np.random.default_rng(1)
    matrix = rng.random((6, 9)) * (rng.random((6, 9)) < 0.3)
    links = Links((matrix > 0).sum(axis=1), matrix.nonzero()[1], 9, matrix[matrix.nonzero()])
    amounts = rng.random(6)
    np.testing.assert_allclose(links.gather(np.arange(6), matrix[:2]), matrix[:2] @ matrix.T, rtol=1e-6)
    np.testing.assert_allclose(links.spread(amounts), amounts @ matrix, rtol=1e-6)
    np.testing.assert_allclose(links.reversed().spread(np.ones(9)), matrix.sum(axis=1), rtol=1e-6)


@pytest.mark.parametrize("name", ["aims.npz", "networks.npz", "vectors.npz", "wordnet.npz"])
def test_mapped_arrays_are_those_that_numpy_reads(name):
    with np.load(FOLDER / name) as plain:
        np.testing.assert_equal(stored_arrays(name, plain["format"]), dict(plain))


def test_a_file_from_another_version_is_refused():
    with pytest.raises(ValueError, match="from another version of wordlab"):
        stored_arrays("networks.npz", 0)


def test_releasing_the_models_frees_them_at_once_and_changes_no_estimate():
    before = estimate("Songs about trains")
    loaded = [weakref.ref(knowledge()), weakref.ref(encoder())]
    release()
    assert [part() for part in loaded] == [None, None]
    warm_up()
    assert estimate("Songs about trains") == before
