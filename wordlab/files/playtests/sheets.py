"""Rounds as a sheet: a row for each word, a row for each round, or a column for each round."""

import re
from contextlib import suppress
from dataclasses import dataclass, field

from wordlab.core.errors import DeckError, quoted
from wordlab.core.playtests.rounds import Playtests, Rating, Round, Said
from wordlab.files.playtests.cells import UNKNOWN, fun_in, is_yes, seconds_in, spaces_in, words_in
from wordlab.files.playtests.columns import EXAMPLE, outline_of
from wordlab.files.playtests.setting import Ids, Reading, Setting
from wordlab.files.sheet import Line, filled, letter, mostly

OVERRUN = 1.25  # a word later than this many times the round's length shows that the length is wrong
_TOTAL = re.compile(r"(grand |sub-?)?total:?", re.IGNORECASE)


@dataclass
class _Entry:
    """What one row says of its round."""

    row: int
    topic: str
    label: tuple[str, ...] = ()
    seconds: float | None = None
    needed: tuple[str, ...] | None = None
    letter: tuple[str, ...] = ()
    typed: bool | None = None
    fun: float | None = None
    said: list[Said] = field(default_factory=list)


def read_sheet(lines: list[Line], name: str, setting: Setting) -> Reading:
    """The rounds in a sheet, or a DeckError with every fault in it."""
    return _Reader(lines, name, setting).read()


class _Reader:
    def __init__(self, lines: list[Line], name: str, setting: Setting) -> None:
        self.name = name
        self.setting = setting
        self.outline = outline_of(lines, name, setting)
        self.notes = list(self.outline.notes)
        self.faults: list[str] = []

    def read(self) -> Reading:
        entries = self._rows()
        several_words = mostly(len(entry.said) > 1 for entry in entries if entry.said)
        if self.outline.roles.count("word") > 1 or several_words:
            self.notes.append("Each row was read as one round.")
        else:
            self.notes.append("Each row was read as one word.")
            entries = self._grouped(entries)
        if self.faults:
            raise DeckError(*self.faults)
        if not any(entry.said for entry in entries):
            raise DeckError(f"{self.name}: there are no words in it. {EXAMPLE}")

        idle = [entry.row for entry in entries if not entry.said and not self.setting.is_topic(entry.topic)]
        self.notes += [f"Row {row} was skipped: it has no words." for row in idle[:5]]
        entries = [entry for entry in entries if entry.row not in idle]
        ids = Ids()
        rounds = [self._round(entry, ids.of(entry.topic, entry.said, *entry.letter)) for entry in entries]
        ratings = [Rating(one.topic, entry.fun, one.id) for one, entry in zip(rounds, entries) if entry.fun]
        return Reading(Playtests(tuple(rounds), ratings=tuple(ratings)), self.notes)

    def _rows(self) -> list[_Entry]:
        roles = self.outline.roles
        entries = []
        topic = ""
        for number, cells in self.outline.body:
            own_topic = cells[roles.index("topic")]
            if _TOTAL.fullmatch(own_topic) or _TOTAL.fullmatch(filled(cells)[0]):
                self.notes.append(f"Row {number} was skipped: it is a total.")
                continue
            topic = self.setting.worded(own_topic) if own_topic else topic
            label = tuple(cell for cell, role in zip(cells, roles) if role == "round")
            entry = _Entry(number, topic, label)
            self._read_cells(entry, cells)
            if entry.said and not topic:
                self.faults.append(f"{self.name}, row {number}: there is no topic. Write it beside the first word.")
            if entry.said or own_topic:
                entries.append(entry)
        return entries

    def _read_cells(self, entry: _Entry, cells: list[str]) -> None:
        roles, headings = self.outline.roles, self.outline.headings
        columns = [index for index, cell in enumerate(cells) if cell]
        if roles.count("word") == 1:
            # A time or a verdict belongs to the last word read.
            columns.sort(key=lambda index: roles[index] != "word")
        for index in columns:
            try:
                self._read_cell(entry, roles[index], cells[index])
            except ValueError as error:
                column = quoted(headings[index]) if headings else letter(index)
                self.faults.append(f"{self.name}, row {entry.row}, column {column}: {error}")

    def _read_cell(self, entry: _Entry, role: str, cell: str) -> None:
        board = self.setting.board
        match role:
            case "seconds" | "at" | "fun" | "disputed" if cell.lower() in UNKNOWN:
                pass
            case "word":
                entry.said += words_in(cell)
            case "seconds":
                entry.seconds = seconds_in(cell)
                if not entry.seconds:
                    raise ValueError("a round cannot last 0 seconds. Write its length, as 30.")
            case "at" if entry.said:
                entry.said[-1] = entry.said[-1]._replace(at=seconds_in(cell))
            case "accepted" if entry.said:
                entry.said[-1] = entry.said[-1]._replace(accepted=is_yes(cell))
            case "disputed":
                entry.said = _with_disputes(entry.said, cell)
            case "typed":
                entry.typed = is_yes(cell)
            case "fun":
                entry.fun = fun_in(cell)
            case "letter":
                entry.letter = spaces_in(cell, board)
            case "needed":
                entry.needed = spaces_in(cell, board)
            case "covered":
                covered = spaces_in(cell, board)
                entry.needed = tuple(space for space in board if space not in covered)

    def _grouped(self, words: list[_Entry]) -> list[_Entry]:
        """Rows with one label and topic are a round. With no labels, a round ends where the clock goes back."""
        labelled = "round" in self.outline.roles
        rounds: list[_Entry] = []
        latest: dict[tuple[str, ...], _Entry] = {}
        label: tuple[str, ...] = ()
        for word in words:
            label = tuple(new or old for new, old in zip(word.label, label or word.label))
            key = (word.topic, *label)
            last = latest.get(key)
            if last is None or word.letter or not (labelled or _goes_on(rounds[-1], word)):
                latest[key] = word
                rounds.append(word)
                continue
            if not labelled:
                self._refuse_repeat(last, word)
            last.said += word.said
            last.seconds = last.seconds or word.seconds
            last.fun = last.fun or word.fun
        return rounds

    def _refuse_repeat(self, last: _Entry, word: _Entry) -> None:
        if word.said and word.said[0].at is None and word.said[0] in last.said:
            cause = f"{quoted(word.said[0].word)} comes twice for {quoted(word.topic)}, so this may be several rounds"
            self.faults.append(f'{self.name}, row {word.row}: {cause}. Add a "round" column, and number them.')

    def _round(self, entry: _Entry, id: str) -> Round:
        setting = self.setting
        latest = max((said.at or 0 for said in entry.said), default=0)
        if not entry.seconds and latest > OVERRUN * setting.seconds:
            cause = f"a word comes at {latest:g} s in a round of {setting.seconds:g} s"
            remedy = "Say how long a round was, or write times in seconds from its start."
            raise DeckError(f"{self.name}, row {entry.row}: {cause}. {remedy}")
        needed = setting.board if entry.needed is None else entry.needed
        return Round(
            topic=entry.topic,
            seconds=entry.seconds or setting.seconds,
            board=setting.board,
            needed=entry.letter or needed,
            said=tuple(entry.said),
            typed=bool(setting.typed if entry.typed is None else entry.typed),
            id=id,
            cued=bool(entry.letter),
        )


def _goes_on(last: _Entry, word: _Entry) -> bool:
    """Whether an unlabelled row belongs to the round above it."""
    times = [said.at for said in (*last.said[-1:], *word.said[:1]) if said.at is not None]
    clock_goes_back = len(times) == 2 and times[1] < times[0]
    return word.topic == last.topic and word.seconds in (None, last.seconds) and not clock_goes_back


def _with_disputes(said: list[Said], cell: str) -> list[Said]:
    """The cell is yes or no for the last word, or else it lists words. One that was not written down was refused."""
    with suppress(ValueError):
        disputed = is_yes(cell)
        return [*said[:-1], said[-1]._replace(disputed=disputed)] if said else said
    disputes = [one.word.lower() for one in words_in(cell)]
    written = {one.word.lower() for one in said}
    marked = [one._replace(disputed=one.word.lower() in disputes) for one in said]
    refused = [Said(word, accepted=False, disputed=True) for word in disputes if word not in written]
    return marked + refused
