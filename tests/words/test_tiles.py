from collections import Counter
from functools import cache
from itertools import permutations
from random import Random

import numpy as np
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

import wordlab
from wordlab.words.anagrams import anagrams_of, members
from wordlab.words.best_packing import best_words
from wordlab.words.distribution import apportion
from wordlab.words.lexicon import Lexicon
from wordlab.words.packing import Packer, _best_of, _best_of_few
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
    for extras in (["a", "b"], ["cd", "c", "z"]):
        each = [index.within(every, letters + extra, blanks) for extra in extras]
        assert index.within_each(every, letters, extras, blanks) == each
    assert named(index.holding(every, letters)) == {word for word in words if Counter(letters) <= Counter(word)}
    for letter in "abcd":
        anagrams = {word for word in words if sorted(word) == sorted(letters + letter)}
        assert set(index.with_one_more(letters).get(letter, ())) == set(index.made_of(letters + letter)) == anagrams
    assert named(index.with_run(letters)) == {word for word in words if letters in word}


def test_unscrambling_keeps_a_long_letter_whole_and_a_blank_may_be_one():
    speller = Speller(Lexicon.from_entries(["ocho", "hoco", "coro"], "es"), ("C", "CH", "O"))
    assert speller.unscramble(["O", "CH", "O"]) == speller.unscramble(["O", "?", "O"]) == ["ocho"]
    assert is_single("CH", "es")
    assert not is_single("CH", "en")


@given(numbers=st.sets(st.integers(0, 300), max_size=30))
def test_a_set_gives_its_members_in_order_whether_they_are_few_or_many(numbers):
    assert members(sum(1 << number for number in numbers)).tolist() == sorted(numbers)


@pytest.mark.parametrize(
    ("tiles", "laid"),
    [
        ("S T A R ST", "ST A R"),  # the longest tile first
        ("ST S TAR", "S TAR"),  # unless it leads nowhere
        ("? S T R", "S T ? R"),
        ("ST R", ""),
    ],
)
def test_a_word_is_laid_out_with_long_tiles_first_and_blanks_last(tiles, laid):
    speller = Speller(Lexicon.from_entries(["star"], "xx"), ())
    assert (speller.spell("star", tiles.split()) or []) == laid.split()


def test_packing_matches_an_exact_search_on_small_hands():
    speller = Speller(wordlab.lexicon("en"), ())
    random = Random(1)
    known = speller.index.sized(2, 9) & speller.index.known("expert")

    @cache
    def most(hand):
        words = {"".join(sorted(speller.index.letters[n])) for n in members(speller.index.within(known, hand))}
        return max((len(word) + most("".join(without(hand, word))) for word in words), default=0)

    for _ in range(12):
        hand = sorted(random.choices("aeioubcdfgklmnprstvwz", k=8))
        words = Packer(speller, dict.fromkeys(hand, 1), 2, "expert", Random(0)).best(hand)
        assert all(speller.in_order(word) for word in words)
        assert len(hand) - len(without(hand, [tag for word in words for tag in word])) == most("".join(hand))


@settings(deadline=None, max_examples=60)
@given(
    words=st.lists(TEXT, min_size=1, max_size=25),
    hand=st.lists(st.sampled_from(["A", "B", "C", "D", "AB", "BA", "AA", "CD", "ABC"]), max_size=6),
)
def test_the_thorough_search_is_exact_on_small_hands_with_long_tags(words, hand):
    speller = Speller(Lexicon.from_entries(words, "xx"), ())
    stake = {tag: 1 + ord(tag[-1]) % 5 for tag in hand}

    def most(tags):
        rows = {row for size in range(2, len(tags) + 1) for row in permutations(tags, size)}
        spelt = [row for row in rows if "".join(row).lower() in words]
        return max((sum(map(stake.get, row)) + most(without(tags, row)) for row in spelt), default=0)

    found = best_words(speller, hand, stake, speller.index.sized(1, 5))
    used = [tag for word in found for tag in word]
    assert all(map(speller.in_order, found))
    assert without(hand, used) is not None
    assert sum(map(stake.get, used)) == most(hand)


def test_a_hand_short_of_vowels_is_packed_better_than_a_quick_try_does():
    speller = Speller(wordlab.lexicon("en"), ())
    hand = [*"BCDDFGHKLLMNNPRRRSSTTTWAEIO", "ST", "NG"]
    packer = Packer(speller, dict.fromkeys(hand, 1), 4, "expert", Random(0))
    assert sum(map(len, packer.best(hand))) > sum(map(len, packer.pack(hand, 25)))


def test_apportioned_counts_add_up():
    assert apportion({"a": 5, "b": 3, "c": 0, "d": 1}, 10) == {"a": 6, "b": 3, "c": 0, "d": 1}


@settings(deadline=None)
@given(numbers=st.sets(st.integers(0, 300), min_size=1, max_size=12), first_whim=st.integers(0, 4095))
def test_few_words_are_ranked_as_many_are(numbers, first_whim):
    words = sum(1 << number for number in numbers)
    merits = 2**22 + np.arange(301, dtype=np.float32) % 3  # so large that rounding makes ties
    assert list(_best_of_few(words, merits, first_whim)) == list(_best_of(words, merits, first_whim))
