import pytest
import wordfreq

from wordlab.words.frequencies import frequency


def test_a_words_frequency_is_the_one_that_wordfreq_counted():
    counted = wordfreq.get_frequency_dict("fil", "small")
    assert all(frequency(word, "fil") == counted[word] for word in list(counted)[::50])


@pytest.mark.parametrize(("word", "language"), [("blorkish", "en"), ("", "en"), ("the", "xx")])
def test_what_was_never_counted_has_no_frequency(word, language):
    assert frequency(word, language) == 0
