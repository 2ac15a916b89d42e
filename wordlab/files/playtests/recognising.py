"""Telling playtests from a deck's own sheets, which hold topics and words too."""

from wordlab.core.answers.table import ANSWERS
from wordlab.files.playtests.cells import TIME
from wordlab.files.playtests.columns import header_in, role_of
from wordlab.files.playtests.forms import says_when
from wordlab.files.playtests.importing import PLAYTEST_FILE
from wordlab.files.playtests.results import has_result
from wordlab.files.sheet import ROWS_SAMPLED, Line, Sheet, filled, is_number, mostly

_ONLY_OF_ROUNDS = {"round", "seconds", "time", "accepted", "disputed"}
_START = 200_000  # characters, which is room for a long chat before its first result
_FEWEST_WORDS = 2  # after a topic and a number. A single cell there may be a note on the topic.
_SHORTEST_ROUND = 10  # seconds. A smaller number is likelier a card's, or a count of copies.
_NEARLY_ALL = 0.8


def looks_played(content: bytes | str, sheets: list[Sheet]) -> bool:
    """Whether a file, which was read as these sheets, has something that only playtests have."""
    start = content[:_START]
    text = start if isinstance(start, str) else start.decode("utf-8-sig", "replace")
    if has_result(text) or PLAYTEST_FILE.match(text):
        return True
    tops = [sheet.lines[:ROWS_SAMPLED] for sheet in sheets if sheet.lines]
    return bool(tops) and all(map(_holds_rounds, tops))


def _holds_rounds(lines: list[Line]) -> bool:
    if header := header_in(lines):
        return _heads_rounds(dict(lines)[header])
    rows = [filled(cells) for _, cells in lines]
    return _heads_form(rows[0]) or mostly(map(_is_timed_round, rows), _NEARLY_ALL)


def _heads_rounds(headings: list[str]) -> bool:
    """A deck's own answers have a column of "rounds", which only counts them."""
    has_words = any(heading.isdigit() or role_of(heading) == "word" for heading in headings)
    roles = {role_of(heading) for heading in headings if not ANSWERS.column_for(heading)}
    return has_words and bool(roles & _ONLY_OF_ROUNDS)


def _heads_form(headings: list[str]) -> bool:
    """A form says when it was sent before it asks anything. A bare "date" may be a fruit."""
    return len(headings) > 1 and any(says_when(heading) for heading in headings[:2] if heading.lower() != "date")


def _is_timed_round(cells: list[str]) -> bool:
    """As in "Fruits, 30, apple, kiwi"."""
    words = [word for cell in cells[2:] for word in cell.split(",") if not is_number(word)]
    if len(words) < _FEWEST_WORDS or is_number(cells[0]):
        return False
    length = TIME.fullmatch(cells[1])
    return bool(length) and not (cells[1].isdecimal() and float(cells[1]) < _SHORTEST_ROUND)
