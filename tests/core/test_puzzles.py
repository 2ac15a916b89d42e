from wordlab import Puzzle
from wordlab.core.puzzles import Answer, Piece, Reveal, in_turn


def test_a_puzzle_may_be_given_in_plain_text():
    plain = Puzzle("Tiles", "Use all.", {"Show": ["at"]}, rows=[["T", "A"]])
    assert plain == Puzzle("Tiles", "Use all.", [Reveal("Show", [Answer(text="at")])], [[Piece("T"), Piece("A")]])


def test_a_lone_answer_is_not_taken_letter_by_letter():
    assert Puzzle("Tiles", "Use all.", {"Show": "cat"}).reveals[0].answers == [Answer(text="cat")]


def test_each_item_comes_up_once_before_any_comes_again():
    assert sorted(in_turn("abcd", seed=3, number=number) for number in range(4)) == list("abcd")
