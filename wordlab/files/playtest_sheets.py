"""Rounds as a sheet: a row for each word, a row for each round, or a column for each round."""

import hashlib
import re
from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field
from itertools import pairwise
from typing import NamedTuple

import pandas as pd

from wordlab.core.deck import Deck
from wordlab.core.errors import DeckError, choose_from, quoted
from wordlab.core.recall import board_of
from wordlab.core.rounds import Round, Said
from wordlab.files import read_cells
from wordlab.files.asides import is_comment
from wordlab.files.headings import plain
from wordlab.files.playtests import LONGEST_ROUND
from wordlab.files.sheet import Line, Question, filled, letter, mostly
from wordlab.words.library import look_up, wording

_HEADINGS = {
    "round": "round|turn|game|session|player|team|participant|pupil|student|name|seat|runda|omgång|spelare",
    "topic": "topic|category|categories|prompt|theme|subject|ämne|kategori|paksa",
    "seconds": "second|sec|duration|length|(time )?limit|timer|round (length|time|second)|sekunder|segundo",
    "word": "word|answer|response|item|said|words? said|ord|svar|salita|sagot",
    "at": "time|at|when|said at|elapsed|timestamp|(word|response) time|tid|oras",
    "accepted": "accepted|verdict|valid|ok|correct|counted|godkänt|tama",
    "needed": "(needed|open)( letter| space)?",
    "covered": "(already covered|covered (before|already))",
    "typed": "typed|written",
}
_YES = {"yes", "y", "true", "1", "ok", "accepted", "valid", "correct", "✓", "✔", "ja", "sant", "oo", "tama"}
_NO = {"no", "n", "false", "0", "rejected", "invalid", "wrong", "✗", "✘", "nej", "falskt", "hindi", "mali"}
_DASHES = {"-", "–", "—"}
_UNKNOWN = {"?", "n/a", "na", *_DASHES}
_TIME = re.compile(
    r"(?:(?:0+:)?(\d+):)?(\d*[.,]?\d+(?:e[-+]\d\d?)?) ?(s|secs?|seconds?|mins?|minutes?)?", re.IGNORECASE
)
_TIMED_WORD = re.compile(r"(.+?) ?(?:\((\d[\d.:]* ?s?)\)|@ ?(\d[\d.:]* ?s?))")
_EXAMPLE = 'Head the columns "topic" and "word", with "round", "seconds", "time" and "accepted" if you have them.'


class SheetRounds(NamedTuple):
    rounds: list[Round]
    notes: list[str]  # how the sheet was read, and what was left out


@dataclass
class _Entry:
    """What one row says of its round."""

    row: int
    topic: str
    label: tuple[str, ...] = ()
    seconds: float | None = None
    needed: tuple[str, ...] | None = None
    typed: bool | None = None
    said: list[Said] = field(default_factory=list)


def read_rounds(
    content: bytes | str, deck: Deck, name: str = "", seconds: float = 30, typed: bool = False
) -> SheetRounds:
    """The rounds in a pasted or uploaded sheet. `seconds` and `typed` hold where the sheet does not say."""
    name = name or "The sheet"
    if not 0 < seconds <= LONGEST_ROUND:
        raise ValueError(f"A round cannot last {seconds:g} seconds. Give 1 to {LONGEST_ROUND}.")
    if not (board := board_of(deck).spaces):
        raise DeckError("The deck has no letter board to play the rounds on. Add its spaces first.")
    try:
        rows = read_cells(content, name)
    except Question as question:
        raise DeckError(f"{name}: {question.text} Copy the cells of the rounds, and paste them instead.") from question
    reader = _Reader(name, deck)
    entries = reader.entries([(n, cells) for n, cells in enumerate(rows, 1) if filled(cells) and not is_comment(cells)])
    if not any(entry.said for entry in entries):
        raise DeckError(f"{name}: there are no words in it. {_EXAMPLE}")
    rounds, seen = [], Counter[str]()
    for e in entries:
        needed, written = board if e.needed is None else e.needed, typed if e.typed is None else e.typed
        if not e.seconds and (last := max((said.at or 0 for said in e.said), default=0)) > 1.25 * seconds:
            remedy = "Say how long a round was, or write times in seconds from its start."
            raise DeckError(f"{name}, row {e.row}: a word comes at {last:g} s in a round of {seconds:g} s. {remedy}")
        # The id follows from the words, so that importing a sheet again adds only its new rounds.
        digest = hashlib.sha256(repr((e.topic, [said.word for said in e.said])).encode()).hexdigest()[:8]
        seen[digest] += 1
        named = f"{digest}-{seen[digest]}"
        rounds.append(Round(e.topic, e.seconds or seconds, board, needed, tuple(e.said), written, named))
    return SheetRounds(rounds, reader.notes)


def rounds_frame(rounds: Sequence[Round]) -> pd.DataFrame:
    """A row for each word, as `read_rounds` reads it."""
    rows = [
        (number, r.topic, r.seconds, *said, r.typed, "" if r.needed == r.board else " ".join(r.needed) or "-")
        for number, r in enumerate(rounds, 1)
        for said in r.said or [Said("")]
    ]
    return pd.DataFrame(rows, columns=["round", "topic", "seconds", "word", "time", "accepted", "typed", "needed"])


def _role(heading: str) -> str:
    name = re.sub(r"( in seconds| s| no| number| id| ?#? ?\d+| #)$", "", plain(heading).replace("-", " "))
    return next((role for role, names in _HEADINGS.items() if re.fullmatch(f"({names})s?", name)), "")


class _Reader:
    def __init__(self, name: str, deck: Deck) -> None:
        self.name, self.language, self.board = name, deck.language, board_of(deck)
        self.topics = {wording(row["topic"], deck.language): row["topic"] for row in deck.rows()}
        self.notes: list[str] = []
        self.faults: list[str] = []
        self.headings: list[str] = []

    def entries(self, lines: list[Line]) -> list[_Entry]:
        """An entry for each round, or a DeckError with every fault in the sheet."""
        roles, body = self._outline(lines)
        entries = list(self._rows(roles, body))
        if roles.count("word") > 1 or mostly(len(entry.said) > 1 for entry in entries if entry.said):
            self.notes.append("Each row was read as one round.")
        else:
            self.notes.append("Each row was read as one word.")
            entries = self._grouped(entries, "round" in roles)
        if self.faults:
            raise DeckError(*self.faults)
        idle = [e.row for e in entries if not e.said and not self._is_topic(e.topic)]
        self.notes += [f"Row {row} was skipped: it has no words." for row in idle[:5]]
        return [entry for entry in entries if entry.row not in idle]

    def _outline(self, lines: list[Line]) -> tuple[list[str], list[Line]]:
        """What each column holds, and the rows below any header."""
        for at, (_, cells) in enumerate(lines[:20]):
            roles = [_role(cell) for cell in cells]
            roles = ["word" if cell.isdigit() and "topic" in roles else role for cell, role in zip(cells, roles)]
            if "topic" in roles and len(set(roles) - {""}) > 1:
                self.headings, body = cells, [line for line in lines[at + 1 :] if line[1] != cells]
                return self._settled(roles, body), body
        return self._unheaded(lines)

    def _unheaded(self, lines: list[Line]) -> tuple[list[str], list[Line]]:
        if mostly(": " in cells[0] for _, cells in lines):  # as in "Fruits: apple, pear"
            lines = [(number, [*map(str.strip, f"{cells[0]}:".split(":")[:2]), *cells[1:]]) for number, cells in lines]
        wide = [line for line in lines if len(filled(line[1])) > 1]
        if not wide:
            raise DeckError(f"{self.name}: no row has both a topic and a word. {_EXAMPLE}")
        lines, edge = lines[lines.index(wide[0]) :], min(cells.index(filled(cells)[0]) for _, cells in wide)
        across = list(map(self._is_topic, filled(wide[0][1])))
        if mostly(across) and sum(across[1:]) > sum(self._is_topic(cells[edge]) for _, cells in lines[1:]):
            self.notes.append("The topics are across the top, so rows and columns were swapped.")
            lines, edge = [(n, list(cells)) for n, cells in enumerate(zip(*(c for _, c in lines)), 1) if any(cells)], 0
        elif not any(self._is_topic(cells[edge]) for _, cells in lines):
            raise DeckError(f"{self.name}: the first column holds no topic that wordlab knows. {_EXAMPLE}")
        columns = [filled(list(column)) for column in zip(*(cells for _, cells in lines))]
        roles = ["" if not cells else "at" if mostly(map(_TIME.fullmatch, cells), 0.8) else "word" for cells in columns]
        roles[edge] = "topic"
        if roles[edge + 1 : edge + 2] == ["at"]:
            roles[edge + 1] = "seconds"
        return self._settled(roles, lines), lines

    def _settled(self, roles: list[str], body: list[Line]) -> list[str]:
        """The roles, once the cells have shown which words run on unheaded, and what a lone time means."""
        if "word" not in roles or roles.count("topic") > 1:
            raise DeckError(f"{self.name}: it needs one column of topics, and one or more of words. {_EXAMPLE}")
        headed = [i for i, heading in enumerate(self.headings) if heading]
        used = [i for i in range(len(roles)) if any(cells[i] for _, cells in body)]
        if headed and (spilt := [i for i in used if i > headed[-1]]):
            if roles[headed[-1]] != "word":
                raise DeckError(f"{self.name}, column {letter(spilt[0])}: it has no heading. Head it, or delete it.")
            roles = ["word" if i in spilt else role for i, role in enumerate(roles)]
        if ignored := [self.headings[i] for i in headed if i in used and not roles[i]]:
            self.notes.append(f"Columns left out: {', '.join(map(quoted, ignored))}.")
        roles = [role if i in used or role in ("topic", "word") else "" for i, role in enumerate(roles)]
        times = [i for i, role in enumerate(roles) if role in ("at", "seconds")]
        if len(times) == 1:
            time, word = times[0], roles.index("word")
            keys = [i for i, role in enumerate(roles) if role in ("topic", "round")]
            pairs = [(a, b) for (_, a), (_, b) in pairwise(body) if all(b[i] in ("", a[i]) for i in keys)]
            if roles.count("word") > 1 or mostly(re.search("[,;]", cells[word]) for _, cells in body):
                roles[time] = "seconds"
            elif pairs:
                roles[time] = "at" if mostly((b[time] not in ("", a[time]) for a, b in pairs), 0.6) else "seconds"
        return roles

    def _rows(self, roles: list[str], body: list[Line]) -> Iterator[_Entry]:
        topic = ""
        for number, cells in body:
            own = cells[roles.index("topic")]
            if any(re.fullmatch(r"(?i)(grand |sub-?)?total:?", cell) for cell in (own, filled(cells)[0])):
                self.notes.append(f"Row {number} was skipped: it is a total.")
                continue
            topic = self.topics.get(wording(own, self.language), own) if own else topic
            entry = _Entry(number, topic, tuple(cell for cell, role in zip(cells, roles) if role == "round"))
            alone = roles.count("word") == 1
            for index in sorted(range(len(roles)), key=lambda i: alone and roles[i] != "word"):
                try:
                    if cells[index]:
                        self._read(entry, roles[index], cells[index])
                except ValueError as error:
                    column = quoted(self.headings[index]) if self.headings else letter(index)
                    self.faults.append(f"{self.name}, row {number}, column {column}: {error}")
            if entry.said and not topic:
                self.faults.append(f"{self.name}, row {number}: there is no topic. Write it beside the first word.")
            if entry.said or own:
                yield entry

    def _read(self, entry: _Entry, role: str, cell: str) -> None:
        if role == "word":
            words = filter(None, map(str.strip, re.split("[,;\n]", cell)))
            timed = ((word, _TIMED_WORD.fullmatch(word)) for word in words if word not in _DASHES)
            entry.said += [Said(m[1][:80], _time(m[2] or m[3])) if m else Said(word[:80]) for word, m in timed]
        elif role in ("seconds", "at") and cell.lower() in _UNKNOWN:
            return
        elif role == "seconds":
            entry.seconds = _time(cell)
            if not entry.seconds:
                raise ValueError("a round cannot last 0 seconds. Write its length, as 30.")
        elif role == "at" and entry.said:
            entry.said[-1] = entry.said[-1]._replace(at=_time(cell))
        elif role == "accepted" and entry.said:
            entry.said[-1] = entry.said[-1]._replace(accepted=_yes(cell))
        elif role == "typed":
            entry.typed = _yes(cell)
        elif role in ("needed", "covered"):
            named = {self._space(part) for part in re.findall(r"[^\W\d]+", cell)}
            entry.needed = tuple(space for space in self.board.spaces if (space in named) == (role == "needed"))

    def _space(self, text: str) -> str:
        for space in self.board.spaces:
            if text.lower() in space.lower().split("/"):
                return space
        raise ValueError(f"{quoted(text)} is not a space. {choose_from(text, self.board.spaces)}")

    def _grouped(self, words: list[_Entry], labelled: bool) -> list[_Entry]:
        """Rows with one label and topic are a round. With no labels, a round ends where the clock goes back."""
        rounds: list[_Entry] = []
        latest: dict[tuple[str, ...], _Entry] = {}
        label: tuple[str, ...] = ()
        for word in words:
            label = tuple(new or old for new, old in zip(word.label, label or word.label))
            last = latest.get((word.topic, *label)) if labelled else rounds[-1] if rounds else None
            if last is None or last.topic != word.topic or (not labelled and _restarts(last, word)):
                latest[word.topic, *label] = word
                rounds.append(word)
                continue
            if not labelled and word.said and word.said[0].at is None and word.said[0] in last.said:
                cause = (
                    f"{quoted(word.said[0].word)} comes twice for {quoted(word.topic)}, so this may be several rounds"
                )
                self.faults.append(f'{self.name}, row {word.row}: {cause}. Add a "round" column, and number them.')
            last.said += word.said
            last.seconds = last.seconds or word.seconds
        return rounds

    def _is_topic(self, text: str) -> bool:
        return bool(text) and (wording(text, self.language) in self.topics or bool(look_up(text, self.language)))


def _restarts(last: _Entry, word: _Entry) -> bool:
    times = [said.at for said in (*last.said[-1:], *word.said[:1]) if said.at is not None]
    return (len(times) == 2 and times[1] < times[0]) or word.seconds not in (None, last.seconds)


def _time(cell: str) -> float:
    if not (match := _TIME.fullmatch(cell)):
        raise ValueError(f"{quoted(cell)} is not a time. Write seconds, as 12 or 12.5.")
    seconds = 60 * int(match[1] or 0) + float(match[2].replace(",", ".")) * (60 if "m" in (match[3] or "") else 1)
    if seconds > (600 if match[1] else LONGEST_ROUND):
        raise ValueError(f"{quoted(cell)} is longer than any round. Write seconds from the round's start, as 12.")
    return int(seconds) if seconds.is_integer() else seconds


def _yes(cell: str) -> bool:
    word = re.sub(r"[.,]0+$", "", cell.lower())
    if word not in _YES | _NO:
        raise ValueError(f"{quoted(cell)} is neither yes nor no. Write one of those.")
    return word in _YES
