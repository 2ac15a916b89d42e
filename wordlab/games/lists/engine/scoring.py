"""What each line of each sheet scores."""

import re
from collections.abc import Mapping, Sequence
from functools import lru_cache
from typing import Literal, NamedTuple

from wordlab.words.board import Board
from wordlab.words.slips import stem

# A word, or "" for an empty line. A number stands for a word that is not on screen, such as one on paper:
# on one line, equal numbers are the same word.
Answer = str | int
Sheet = Sequence[Answer]
Result = Literal["unique", "shared", "blank", "wrong-letter", "repeated", "rejected"]
STANDING = ("unique", "shared")


class Spot(NamedTuple):
    seat: int
    line: int


class Verdict(NamedTuple):
    """What the table said of an answer. None leaves it to the spelling."""

    accepted: bool = True
    shared: bool | None = None
    further: int | None = None  # words on the letter, after the first


class Line(NamedTuple):
    answer: Answer
    result: Result
    points: int = 0


class Points(NamedTuple):
    unique: int
    shared: int
    further: int  # for each word on the letter, after the first


class Spelling(NamedTuple):
    letter: str  # "" if it starts with none
    key: str  # the same for "The apples" and "apple"
    further: int


_UNCHALLENGED = Verdict()
_BLANK = Line("", "blank")


def marked(
    sheets: Sequence[Sheet], letter: str, board: Board, points: Points, verdicts: Mapping[Spot, Verdict]
) -> list[list[Line]]:
    """Each seat's lines, with their results and points."""
    marks: list[list[Line]] = [[] for _ in sheets]
    used: list[set[str]] = [set() for _ in sheets]
    for line, answers in enumerate(zip(*sheets)):
        standing: list[tuple[int, Spelling, Verdict]] = []
        for seat, answer in enumerate(answers):
            if answer == "":
                marks[seat].append(_BLANK)
                continue
            spelling = spelling_of(answer, board) if isinstance(answer, str) else _unseen(answer, line, letter)
            verdict = verdicts.get(Spot(seat, line), _UNCHALLENGED) if verdicts else _UNCHALLENGED
            fault = _fault(spelling, letter, verdict, used[seat])
            if fault:
                marks[seat].append(Line(answer, fault))
            else:
                standing.append((seat, spelling, verdict))
                used[seat].add(spelling.key)
        written = [spelling.key for _, spelling, _ in standing]
        for seat, spelling, verdict in standing:
            marks[seat].append(_scored(answers[seat], spelling, written.count(spelling.key), verdict, points))
    return marks


def shown(answer: Answer, letter: str) -> str:
    """A word that is not on screen shows as its letter: "K…"."""
    return answer if isinstance(answer, str) else f"{letter}…"


@lru_cache(maxsize=50_000)  # bots write the same words game after game
def spelling_of(answer: str, board: Board) -> Spelling:
    bare = board.bare(answer)
    space = board.space_of(answer) if bare else None
    if space is None:
        return Spelling("", bare, 0)
    later_words = re.findall(r"\w[\w'’]*", bare)[1:]
    further = sum(board.space_of(word) == space for word in later_words)
    return Spelling(board.spaces[space], stem(bare, board.language) or bare, further)


def _unseen(number: int, line: int, letter: str) -> Spelling:
    """A word that is not on screen is taken to start with the letter, and to be on no other line."""
    return Spelling(letter, f"{line}/{number}", 0)


def _fault(spelling: Spelling, letter: str, verdict: Verdict, used: set[str]) -> Result | None:
    """An answer stands if it starts with the letter, the table accepts it, and its sheet has not used it."""
    if spelling.letter != letter:
        return "wrong-letter"
    if not verdict.accepted:
        return "rejected"
    return "repeated" if spelling.key in used else None


def _scored(answer: Answer, spelling: Spelling, writers: int, verdict: Verdict, points: Points) -> Line:
    """What the table said goes before what the spelling says."""
    is_shared = writers > 1 if verdict.shared is None else verdict.shared
    further = spelling.further if verdict.further is None else verdict.further
    bonus = further * points.further
    if is_shared:
        return Line(answer, "shared", points.shared + bonus)
    return Line(answer, "unique", points.unique + bonus)
