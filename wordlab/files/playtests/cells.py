"""What the cells of a sheet of rounds say: words, times, verdicts, spaces and ratings."""

import re
from collections.abc import Sequence

from wordlab.core.errors import choose_from, quoted
from wordlab.core.playtests.rounds import DULLEST, LONGEST_ROUND, MOST_FUN, Said

LONGEST_WORD = 80
LONGEST_CLOCK_TIME = 600  # seconds: a longer "12:30" is a time of day

DASHES = {"-", "–", "—"}
UNKNOWN = {"?", "n/a", "na", *DASHES}
TIME = re.compile(
    r"(?:(?:0+:)?(?P<minutes>\d+):)?(?P<number>\d*[.,]?\d+(?:e[-+]\d\d?)?) ?(?P<unit>s|secs?|seconds?|mins?|minutes?)?",
    re.IGNORECASE,
)
_YES = {"yes", "y", "true", "1", "ok", "accepted", "valid", "correct", "✓", "✔", "ja", "sant", "oo", "tama"}
_NO = {"no", "n", "false", "0", "rejected", "invalid", "wrong", "✗", "✘", "nej", "falskt", "hindi", "mali"}
_TIMED_WORD = re.compile(r"(.+?) ?(?:\((\d[\d.:]* ?s?)\)|@ ?(\d[\d.:]* ?s?))")


def words_in(cell: str) -> list[Said]:
    """The words of "apple, pear (4.5); fig @9"."""
    words = []
    for word in map(str.strip, re.split("[,;\n]", cell)):
        if timed := _TIMED_WORD.fullmatch(word[: 2 * LONGEST_WORD]):
            words.append(Said(timed[1][:LONGEST_WORD], seconds_in(timed[2] or timed[3])))
        elif word and word not in DASHES:
            words.append(Said(word[:LONGEST_WORD]))
    return words


def seconds_in(cell: str) -> float:
    time = TIME.fullmatch(cell)
    if not time:
        raise ValueError(f"{quoted(cell)} is not a time. Write seconds, as 12 or 12.5.")
    unit = 60 if "m" in (time["unit"] or "").lower() else 1
    seconds = 60 * int(time["minutes"] or 0) + unit * float(time["number"].replace(",", "."))
    if seconds > (LONGEST_CLOCK_TIME if time["minutes"] else LONGEST_ROUND):
        raise ValueError(f"{quoted(cell)} is longer than any round. Write seconds from the round's start, as 12.")
    return int(seconds) if seconds.is_integer() else seconds


def is_yes(cell: str) -> bool:
    word = re.sub(r"[.,]0+$", "", cell.lower())
    if word not in _YES | _NO:
        raise ValueError(f"{quoted(cell)} is neither yes nor no. Write one of those.")
    return word in _YES


def fun_in(cell: str) -> float:
    """The rating in "4", "4/5", "4 - good" or "★★★★"."""
    number = re.match(r"\d{1,9}([.,]\d+)?", cell)
    fun = float(number[0].replace(",", ".")) if number else len(re.findall("[★⭐]", cell))
    if not DULLEST <= fun <= MOST_FUN:
        raise ValueError(f"{quoted(cell)} is not a rating. Write {DULLEST} for dull, up to {MOST_FUN} for great fun.")
    return int(fun) if fun == int(fun) else fun


def spaces_in(cell: str, board: Sequence[str]) -> tuple[str, ...]:
    """The spaces that a cell names, in the board's order."""
    space_of = {letter: space for space in board for letter in space.lower().split("/")}
    named = set()
    for letter in re.findall(r"[^\W\d]+", cell):
        if letter.lower() not in space_of:
            raise ValueError(f"{quoted(letter)} is not a space. {choose_from(letter, board)}")
        named.add(space_of[letter.lower()])
    return tuple(space for space in board if space in named)
