"""The shipped models, and the arrays that hold them."""

import weakref

import numpy as np
import pytest

from wordlab.words.answers import release, warm_up
from wordlab.words.estimate.encoder import encoder
from wordlab.words.estimate.knowledge import knowledge, texts_needed
from wordlab.words.estimate.links import Links
from wordlab.words.estimate.model import estimate
from wordlab.words.estimate.stored import FOLDER, stored_arrays
from wordlab.words.estimate.vectors import Store, Vectors, meanings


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
