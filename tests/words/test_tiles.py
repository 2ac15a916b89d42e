from collections import Counter
from functools import cache
from random import Random

from hypothesis import given, settings
from hypothesis import strategies as st

import wordlab
from wordlab.words.anagrams import anagrams_of, members
from wordlab.words.distribution import apportion
from wordlab.words.lexicon import Lexicon
from wordlab.words.packing import pack
from wordlab.words.tiles import Speller, is_single, without

TEXT = st.text("abcd", min_size=1, max_size=5)


@settings(deadline=None)
@given(words=st.lists(TEXT, min_size=1), letters=TEXT, blanks=st.integers(0, 2))
def test_the_index_agrees_with_counting_letters(words, letters, blanks):
    index = anagrams_of(Lexicon.from_entries(words, "xx"))
    every = index.sized(1, 5)

    def named(found):
        return {index.words[number] for number in members(found)}

    assert named(index.within(every, letters, blanks)) == {
        word for word in words if (Counter(word) - Counter(letters)).total() <= blanks
    }
    assert named(index.holding(every, letters)) == {word for word in words if Counter(letters) <= Counter(word)}
    assert named(index.with_run(letters)) == {word for word in words if letters in word}


def test_unscrambling_keeps_a_long_letter_whole_and_a_blank_may_be_one():
    speller = Speller(Lexicon.from_entries(["ocho", "hoco", "coro"], "es"), ("C", "CH", "O"))
    assert speller.unscramble(["O", "CH", "O"]) == speller.unscramble(["O", "?", "O"]) == ["ocho"]
    assert is_single("CH", "es") and not is_single("CH", "en")


def test_packing_matches_an_exact_search_on_small_hands():
    speller, random = Speller(wordlab.lexicon("en"), ()), Random(1)
    known = speller.index.sized(2, 9) & speller.index.known("expert")

    @cache
    def most(hand):
        words = {"".join(sorted(speller.index.letters[n])) for n in members(speller.index.within(known, hand))}
        return max((len(word) + most("".join(without(hand, word))) for word in words), default=0)

    for _ in range(12):
        hand = sorted(random.choices("aeioubcdfgklmnprstvwz", k=8))
        words = pack(speller, hand, dict.fromkeys(hand, 1), 2, "expert", 0, 120, Random(0))
        assert all(speller.in_order(word) for word in words)
        assert len(hand) - len(without(hand, [tag for word in words for tag in word])) == most("".join(hand))


def test_apportioned_counts_add_up():
    assert apportion({"a": 5, "b": 3, "c": 0, "d": 1}, 10) == {"a": 6, "b": 3, "c": 0, "d": 1}
