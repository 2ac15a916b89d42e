"""Rounds as a sheet: a row for each word, a row for each round, or a column for each round."""

import re
from contextlib import suppress
from dataclasses import dataclass, field, replace

from wordlab.core.errors import DeckError, quoted
from wordlab.core.playtests.rounds import Playtests, Rating, Round, Said
from wordlab.core.tables import CellFault
from wordlab.files.playtests import columns
from wordlab.files.playtests.cells import UNKNOWN, fun_in, is_yes, seconds_in, spaces_in, words_in
from wordlab.files.playtests.reading import RoundsReading
from wordlab.files.sheet import Line, Question, Unreadable, column_of, filled, letter, mostly, wide
from wordlab.files.tables.asides import TITLE, TOTAL

_OVERRUN = 1.25  # a word later than this many times the round's length shows that the length is wrong
_SAYS_TOTAL = re.compile(r"(grand |sub-?)?total:?", re.IGNORECASE)  # no more, since "sum" may be someone's answer
_HOW_TO_HEAD = 'Head the columns "topic" and "word", with "round", "seconds", "time" and "accepted" if you have them.'
_MOST_CHOICES = 6


@dataclass
class _Row:
    """What one row says of its round."""

    number: int
    topic: str
    label: tuple[str, ...]  # whatever tells rounds apart, such as the player
    seconds: float | None = None
    needed: tuple[str, ...] | None = None
    letter: tuple[str, ...] = ()
    typed: bool | None = None
    fun: float | None = None
    said: list[Said] = field(default_factory=list)


class SheetReading(RoundsReading):
    @property
    def possible_roles(self) -> list[str]:
        return columns.ROLES

    def read(self, lines: list[Line]) -> None:
        """`lines` are those that show the layout: all but the comments."""
        header = columns.header_in(lines) if self.options.header is None else self.options.header
        if header:
            self.take(self.sheet)
        else:
            self._lay_out(lines)
        self.skip_comments_and_left_out()
        self.take_header(header)
        self.skip_repeated_header()
        self._assign_roles()
        rounds = self._rounds(self._rows())
        played = [self._round(rows) for rows in rounds]
        funs = [next(filter(None, (row.fun for row in rows)), None) for rows in rounds]
        ratings = [Rating(one.topic, fun, one.id) for one, fun in zip(played, funs) if fun]
        if not (self.faults or any(one.said for one in played)):
            raise DeckError(f"{self.sheet.place}: there are no words in it. {_HOW_TO_HEAD}")
        self.finish(Playtests(tuple(played), ratings=tuple(ratings)))

    def _lay_out(self, lines: list[Line]) -> None:
        """With no header, bring the topics into a column of their own."""
        sheet = self.sheet
        if mostly(": " in cells[0] for _, cells in lines):
            sheet = replace(sheet, rows=[cells and _split_at_colon(cells) for cells in sheet.rows])
            lines = [Line(number, sheet.rows[number - 1]) for number, _ in lines]
        if not wide(lines):
            raise DeckError(f"{sheet.place}: no row has both a topic and a word. {_HOW_TO_HEAD}")
        top = wide(lines)[0].number
        table = [line for line in lines if line.number >= top]
        if self.options.topics == "across" or self._topics_run_across(table):
            sheet = sheet.turned(table, "The topics are across the top")
        else:
            self.skip({number: TITLE for number, _ in lines if number < top})
        self.take(sheet)

    def _topics_run_across(self, lines: list[Line]) -> bool:
        """A lone row is a round, even where its words could be topics, as "cat" could."""
        if len(lines) == 1 or self.options.topics:
            return False
        is_topic = self.setting.is_topic
        across = list(map(is_topic, filled(lines[0].cells)))
        edge = _left_edge(lines)
        if not across[0] and mostly(map(is_topic, column_of(lines, edge + 1)), 0.7):
            return False  # a player's name stands before each topic
        return mostly(across) and sum(across[1:]) > sum(map(is_topic, column_of(lines[1:], edge)))

    def _assign_roles(self) -> None:
        body = self.body
        self.roles = [""] * max(map(len, self.sheet.rows))
        chosen = self.chosen_roles()
        topics = next((index for index, role in chosen.items() if role == "topic"), None)
        if self.header:
            guessed = columns.roles_by_heading(self.headings, body)
        else:
            guessed = columns.roles_by_cells(body, _left_edge(body) if topics is None else topics)
        if topics is not None:
            guessed = ["" if role == "topic" else role for role in guessed]
        for index, role in [*enumerate(guessed), *chosen.items()]:
            self.roles[index] = role
        self._ask_for_missing_roles(topics_chosen=topics is not None)
        self._ask_about_unheaded_columns(chosen)
        times = [index for index, role in enumerate(self.roles) if role in ("time", "seconds")]
        if len(times) == 1 and times[0] not in chosen:
            self.roles[times[0]] = columns.role_of_lone_time(times[0], self.roles, body)

    def _ask_for_missing_roles(self, topics_chosen: bool) -> None:
        if self.roles.count("topic") != 1:
            raise self._which("topic", "It needs one column of topics. Which is it?")
        topics = column_of(self.body, self.roles.index("topic"))
        is_guess = not (self.header or topics_chosen or self.options.topics)
        if is_guess and not any(map(self.setting.is_topic, topics)):
            raise self._which("topic", "The first column holds no topic that wordlab knows. Where are the topics?")
        if "word" not in self.roles:
            raise self._which("word", "Which column holds the words?")

    def _which(self, role: str, question: str) -> DeckError:
        choices: dict[str, dict[str, object]] = {}
        for index, name in enumerate(self.names[:_MOST_CHOICES]):
            cells = column_of(self.body, index)
            if cells and (role == "topic" or self.roles[index] != "topic"):
                choices[self.sample_of(index)] = {"columns": {**(self.options.columns or {}), name: role}}
        if role == "topic" and not (self.header or self.options.topics):
            choices["Across the first row"] = {"topics": "across"}
        text = f"{question} {_HOW_TO_HEAD}"
        return Question(self.sheet.place, text, choices) if choices else DeckError(f"{self.sheet.place}: {text}")

    def _ask_about_unheaded_columns(self, chosen: dict[int, str]) -> None:
        last_headed = max((index for index, heading in enumerate(self.headings) if heading), default=len(self.roles))
        for index in range(last_headed + 1, len(self.roles)):
            if not (self.roles[index] or index in chosen) and column_of(self.body, index):
                given = self.options.columns or {}
                ways = {"More words": "word", "Leave it out": None}
                choices = {label: {"columns": {**given, letter(index): role}} for label, role in ways.items()}
                raise Question(self.sheet.place, f"Column {letter(index)} has no heading. What is in it?", choices)

    def _rows(self) -> list[_Row]:
        """An empty topic or label is the one above, even if that row's word has been left out."""
        column = self.roles.index("topic")
        self.skip({number: TOTAL for number, cells in self.body if _is_total(cells, column)})
        topics = self.setting.wordings(column_of(self.sheet.lines, column))
        rows: list[_Row] = []
        above = _Row(0, "", ("",) * self.roles.count("round"))
        for number, cells in self.sheet.lines:
            left_out = number > self.header and number in self.options.leave_out
            if number == self.header or (number in self.skipped and not left_out):
                continue
            own_label = [cell for cell, role in zip(cells, self.roles) if role == "round"]
            label = tuple(own or old for own, old in zip(own_label, above.label))
            row = _Row(number, topics.get(cells[column], above.topic), label)
            self._read_cells(row, cells)
            if row.said and not row.topic:
                self.faults.append(CellFault(number, "", "there is no topic. Write it beside the first word."))
            if row.said or (cells[column] and not left_out):
                above = replace(row, said=[]) if left_out else row
                rows.append(above)
        self.faults = [fault for fault in self.faults if fault.line not in self.skipped]
        return rows

    def _read_cells(self, row: _Row, cells: list[str]) -> None:
        order = [index for index, cell in enumerate(cells) if cell and not isinstance(cell, Unreadable)]
        if self.roles.count("word") == 1:  # a time or a verdict belongs to the last word read
            order.sort(key=lambda index: self.roles[index] != "word")
        for index in order:
            with self.cell(row.number, index):
                _read_cell(row, self.roles[index], cells[index], self.setting.board)

    def _rounds(self, rows: list[_Row]) -> list[list[_Row]]:
        """The rows of each round. One with no words counts only if its topic is known."""
        several_words = mostly(len(row.said) > 1 for row in rows if row.said)
        if self.roles.count("word") > 1 or several_words:
            self.notes.append("Each row was read as one round.")
            rounds = [[row] for row in rows]
        else:
            self.notes.append("Each row was read as one word.")
            rounds = _by_label(rows) if "round" in self.roles else self._by_clock(rows)
        silent = [rows[0] for rows in rounds if not any(row.said for row in rows)]
        self.skip({row.number: "it has no words" for row in silent if not self.setting.is_topic(row.topic)})
        return [rows for rows in rounds if any(row.said for row in rows) or rows[0].number not in self.skipped]

    def _by_clock(self, rows: list[_Row]) -> list[list[_Row]]:
        """With no labels, a round ends where its topic or length changes, or the clock goes back."""
        rounds: list[list[_Row]] = []
        so_far = _Row(0, "", ())
        for row in rows:
            if row.letter or not (rounds and _goes_on(so_far, row)):
                rounds.append([])
                so_far = _Row(row.number, row.topic, ())
                heard: set[Said] = set()
            if row.said and row.said[0].at is None and row.said[0] in heard:
                cause = f"{quoted(row.said[0].word)} comes twice for {quoted(row.topic)}, so this may be several rounds"
                self.faults.append(CellFault(row.number, "", f'{cause}. Add a "round" column, and number them.'))
            rounds[-1].append(row)
            heard.update(row.said)
            so_far.said += row.said
            so_far.seconds = so_far.seconds or row.seconds
        return rounds

    def _round(self, rows: list[_Row]) -> Round:
        first = rows[0]
        setting = self.setting
        said = tuple(one for row in rows for one in row.said)
        seconds = next(filter(None, (row.seconds for row in rows)), None)
        if not seconds:
            self._find_late_words(rows)
        needed = setting.board if first.needed is None else first.needed
        return Round(
            topic=first.topic,
            seconds=seconds or setting.seconds,
            board=setting.board,
            needed=first.letter or needed,
            said=said,
            typed=bool(setting.typed if first.typed is None else first.typed),
            id=self.id_of(first.topic, said, *first.letter),
            cued=bool(first.letter),
        )

    def _find_late_words(self, rows: list[_Row]) -> None:
        remedy = "Say how long a round was, or write times in seconds from its start."
        for row in rows:
            latest = max((said.at or 0 for said in row.said), default=0)
            if latest > _OVERRUN * self.setting.seconds:
                cause = f"a word comes at {latest:g} s in a round of {self.setting.seconds:g} s"
                self.faults.append(CellFault(row.number, "", f"{cause}. {remedy}"))


def _split_at_colon(cells: list[str]) -> list[str]:
    """As in "Fruits: apple, pear"."""
    topic, _, word = cells[0].partition(":")
    return [topic.strip(), word.strip(), *cells[1:]]


def _is_total(cells: list[str], topics: int) -> bool:
    return bool(_SAYS_TOTAL.fullmatch(cells[topics]) or _SAYS_TOTAL.fullmatch(filled(cells)[0]))


def _left_edge(lines: list[Line]) -> int:
    return min((cells.index(filled(cells)[0]) for _, cells in wide(lines)), default=0)


def _read_cell(row: _Row, role: str, cell: str, board: tuple[str, ...]) -> None:
    match role:
        case "seconds" | "time" | "fun" | "disputed" if cell.lower() in UNKNOWN:
            pass
        case "word":
            row.said += words_in(cell)
        case "seconds":
            row.seconds = seconds_in(cell)
            if not row.seconds:
                raise ValueError("a round cannot last 0 seconds. Write its length, as 30.")
        case "time" if row.said:
            row.said[-1] = row.said[-1]._replace(at=seconds_in(cell))
        case "accepted" if row.said:
            row.said[-1] = row.said[-1]._replace(accepted=is_yes(cell))
        case "disputed":
            row.said = _with_disputes(row.said, cell)
        case "typed":
            row.typed = is_yes(cell)
        case "fun":
            row.fun = fun_in(cell)
        case "letter":
            row.letter = spaces_in(cell, board)
        case "needed":
            row.needed = spaces_in(cell, board)
        case "covered":
            covered = spaces_in(cell, board)
            row.needed = tuple(space for space in board if space not in covered)


def _by_label(rows: list[_Row]) -> list[list[_Row]]:
    """Rows with one label and topic are a round, however far apart. An answer to a given letter starts its own."""
    rounds: list[list[_Row]] = []
    latest: dict[tuple[str, ...], list[_Row]] = {}
    for row in rows:
        key = (row.topic, *row.label)
        if row.letter or key not in latest:
            latest[key] = []
            rounds.append(latest[key])
        latest[key].append(row)
    return rounds


def _goes_on(so_far: _Row, row: _Row) -> bool:
    """Whether an unlabelled row belongs to the round above it."""
    times = [said.at for said in (*so_far.said[-1:], *row.said[:1]) if said.at is not None]
    clock_goes_back = len(times) == 2 and times[1] < times[0]
    return row.topic == so_far.topic and row.seconds in (None, so_far.seconds) and not clock_goes_back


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
