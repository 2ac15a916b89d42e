"""Which of a sheet's columns is which of a table's."""

from collections.abc import Iterable

from wordlab.core.errors import DeckError, choose_from, quoted
from wordlab.core.tables import COUNT, Column, Table
from wordlab.files import headings
from wordlab.files.headings import are_choices, column_in_series, column_named, reads
from wordlab.files.options import EXTRA, Options
from wordlab.files.sheet import (
    SIDES,
    Line,
    Question,
    Sheet,
    cell_at,
    column_of,
    letter,
    mostly,
    number_in,
    numeric,
    serial,
)

_SAMPLE = 500


def spreads(table: Table) -> bool:
    """Whether a row may hold several of the table's rows: a card's topics, or a topic's answers."""
    return (table.name, table.key) in (("topics", "topic"), ("answers", "word"))


class Roles:
    """Gives each column a role: a column's name, EXTRA, or "" to leave it out. `roles` is usable after a Question."""

    def __init__(self, sheet: Sheet, table: Table, header: list[str], body: list[Line], options: Options) -> None:
        self.sheet, self.table, self.header, self.body, self.options = sheet, table, header, body[:_SAMPLE], options
        width = max([len(header), *(len(cells) for _, cells in body)])
        used = {index for _, cells in body for index, cell in enumerate(cells) if cell}
        self.roles = [EXTRA if index in used or cell_at(header, index) else "" for index in range(width)]
        self.settled: set[int] = set()
        self.notes: list[str] = []
        self.counted = any(column.name == COUNT.name for column in table.columns)

    def assign(self, own: bool) -> None:
        """`own` says that the header is one that wordlab wrote."""
        self._as_chosen()
        if own:
            for index, column in enumerate(self.table.columns):
                if index in self._open() and column.name not in self.roles:
                    self._give(index, column.name)
            self.settled |= set(range(len(self.header)))
        self._by_heading()
        unnamed = not any(column_named(self.table, cell) or headings.is_title(cell) for cell in self.header[:60])
        if self.table.key not in self.roles:
            self._find_key()
        self._by_content()
        if unnamed:
            self._by_position()
        elif self.counted and COUNT.name not in self.roles and self.options.count is None:
            self._find_count()
        if self.table.name == "answers" and spreads(self.table) and "topic" in self.roles:
            for index in self._open(i for i in range(len(self.roles)) if unnamed or not cell_at(self.header, i)):
                self._give(index, "word")
        self._explain()

    def name(self, index: int) -> str:
        """What the designer calls a column: its heading if no other has it, or else its letter."""
        heading = cell_at(self.header, index)
        alone = [cell.lower() for cell in self.header].count(heading.lower()) == 1
        return heading if heading and alone else letter(index)

    def _label(self, index: int) -> str:
        values = ", ".join(self._values(index)[:3])
        return f"{self.name(index)[:30]} ({values[:30]}…)"

    def _values(self, index: int) -> list[str]:
        return column_of(self.body, index)

    def _open(self, among: Iterable[int] | None = None) -> list[int]:
        among = range(len(self.roles)) if among is None else among
        return [index for index in among if self.roles[index] == EXTRA and index not in self.settled]

    def _give(self, index: int, role: str) -> None:
        self.roles[index] = role
        self.settled.add(index)

    def _index(self, name: object) -> int:
        lowered, letters = [cell.lower() for cell in self.header], [letter(i) for i in range(len(self.roles))]
        if name in letters and (name not in self.header or self.header.count(name) > 1):
            return letters.index(name)
        if name and str(name).lower() in lowered:
            return lowered.index(str(name).lower())
        choices = [self.name(index) for index in range(len(self.roles))][:60]
        raise DeckError(f"{self.sheet.place}: there is no column {quoted(name)}. {choose_from(name, choices)}")

    def _as_chosen(self) -> None:
        count = self.options.count
        valid = [*(column.name for column in self.table.columns), EXTRA]
        for name, role in {**(self.options.columns or {}), **({count: COUNT.name} if count else {})}.items():
            if role and role not in valid:
                raise DeckError(f'The table "{self.table.name}" has no {quoted(role)}. {choose_from(role, valid)}')
            if role in self.roles and role not in ("", EXTRA) and not (role == self.table.key and spreads(self.table)):
                raise DeckError(f'{self.sheet.place}: two columns are chosen as "{role}". Choose one.')
            self._give(self._index(name), role or "")

    def _by_heading(self) -> None:
        named = {i: column_named(self.table, self.header[i]) for i in self._open(range(len(self.header)))}
        series = [index for index in named if column_in_series(self.table, self.header[index])]
        if spreads(self.table) and len(series) > 1:
            for index in series:
                self._give(index, self.table.key)
        # The count is the likeliest to need a question, and the others should be settled by then.
        for column in sorted(self.table.columns, key=lambda column: column.name == COUNT.name):
            meant = [index for index in self._open(named) if named[index] is column and self._suits(column, index)]
            if meant and column.name not in self.roles and (column.name != COUNT.name or self.options.count is None):
                self._pick(column, meant)

    def _suits(self, column: Column, index: int) -> bool:
        """A sheet's "Card" may hold the topics themselves, its "#" only number the rows, and its "Tiles" be counts."""
        values = self._values(index)
        if column.name == self.table.key and headings.has_shape(self.table):
            return not (numeric(values) and headings.mentions_count(self.header[index]))
        if not spreads(self.table) or column.type is str or not values:
            return True
        if column.name == "number" and serial(values) and len(values) > SIDES:
            return False
        if column.name == "card" and len(set(values)) < len(values):
            return True
        return any(number_in(value.lower().removeprefix("card").strip(" #")) is not None for value in values)

    def _pick(self, column: Column, meant: list[int]) -> None:
        exact = [index for index in meant if headings.plain(self.header[index]) == column.name]
        if column.name == self.table.key and spreads(self.table) and len(exact) > 2:
            for index in exact:
                self._give(index, column.name)
            return
        meant = [index for index in meant if self._values(index)] or meant[:1]
        if len(meant) > 1 and column.name != COUNT.name:
            meant = [index for index in meant if index in exact] or meant
        if len(meant) > 1 and column.name != COUNT.name and column.name != self.table.key and column.type is str:
            meant = meant[:1]
        if len(meant) > 1:
            raise self._which(column.name, meant)
        self._give(meant[0], column.name)

    def _which(self, role: str, among: list[int], or_none: bool = False) -> Question:
        among, chosen = among[:12], dict(self.options.columns or {})
        names = " or ".join(quoted(self.name(index)) for index in among)
        choices: dict[str, dict[str, object]] = {
            self._label(i): {"count": self.name(i)}
            if role == COUNT.name
            else {"columns": chosen | {self.name(i): role}}
            for i in among
        }
        if or_none:
            choices["There is no count: one of each"] = {"count": ""}
        if role == "topic" and role == self.table.key:
            choices["Every cell is a topic"] = {"columns": chosen | {self.name(i): role for i in among}}
            if self.sheet.separator == "," and not self.header:
                choices["Each line is one topic"] = {"separator": ""}
        text = f"Which column holds the {role}: {names}?" if len(among) > 1 else f"Is column {names} the {role}?"
        return Question(self.sheet.place, text, choices)

    def _find_key(self) -> None:
        key = self.table.key
        texts = [i for i in self._open() if self._values(i) and not numeric(self._values(i))]
        if self.table.name == "answers" and "topic" not in self.roles and len(texts) > 1:
            self._give(texts.pop(0), "topic")
        titled = [index for index in texts if headings.is_title(cell_at(self.header, index))]
        if self.table.name == "topics" and spreads(self.table) and not titled and self._are_cards(texts):
            for index in self._open()[-SIDES:] if len(texts) < SIDES else texts:
                self._give(index, key)
            return
        if self._is_grid(texts):
            self.notes.append(f"Every cell was read as one of the {self.table.name}.")
            for index in texts:
                self._give(index, key)
            return
        phrases = key == "topic" and not (titled or self._first_stands_out(texts))
        likely = titled or (texts if phrases or (self.header and self.table.name != "answers") else texts[:1])
        likely = [index for index in likely if headings.fits(self.table, self._values(index))] or likely
        likely = likely or [index for index in self._open() if self._values(index)][-1:]
        if len(likely) > 1:
            raise self._which(key, likely)
        if not likely:
            raise DeckError(f'{self.sheet.place}: no column holds the {key}. Head one of them "{key}".')
        self._give(likely[0], key)
        if self.header:
            self.notes.append(f"Column {quoted(self.name(likely[0]))} was read as the {key}.")

    def _are_cards(self, texts: list[int]) -> bool:
        """Six columns of text are six topics to a card, even if one of them is "1984"."""
        six = len(texts) == SIDES or (len(self._open()) == SIDES and len(texts) == SIDES - 1 and len(self.body) < 3)
        return six and not any(len(set(values := self._values(i))) < len(values) / 2 for i in texts)

    def _is_grid(self, texts: list[int]) -> bool:
        """Whether there is nothing but syllables or letters, several to a row."""
        cells = [cell for index in texts for cell in self._values(index)]
        chosen = any(are_choices(column, self._values(i)) for column in self.table.columns for i in texts)
        bare = not (self.header or self.settled or chosen) and 1 < len(texts) == len(self._open())
        return bare and self.table.key in ("syllable", "letters") and mostly((len(cell) < 5 for cell in cells), 0.9)

    def _first_stands_out(self, texts: list[int]) -> bool:
        """Whether the columns after the first only repeat a few labels, such as easy and hard."""
        varied = [i for i in texts if len(set(self._values(i))) > len(self.body) / 2]
        return len(self.body) > 3 and varied == texts[:1]

    def _by_position(self) -> None:
        """With no headings, numbers fill the columns of numbers in order, and text those of text."""
        wanted = [column for column in self.table.columns if column.name not in self.roles]
        wanted = [column for column in wanted if column.name != COUNT.name or self.options.count is None]
        numbers = [index for index in self._open() if numeric(self._values(index))]
        key = self.roles.index(self.table.key)
        figures = [column for column in wanted if column.type is not str]
        if self.table.name == "answers" and spreads(self.table):
            return
        if spreads(self.table):
            numbers = [index for index in numbers if index < key]
            if len(numbers) == 1 and self.roles.count("topic") == 1 and serial(self._values(numbers[0])):
                numbers = []
        elif numbers and numbers[0] < key and serial(self._values(numbers[0])) and len(numbers) > len(figures):
            numbers = numbers[1:]
        if len(numbers) > len(figures) and [column.name for column in figures] == [COUNT.name]:
            raise self._which(COUNT.name, numbers)
        if [column.name for column in figures] == [COUNT.name, "points"] and self._points_lead(key, numbers):
            raise self._which(COUNT.name, numbers[:2])
        for index, column in zip(numbers, figures):
            self._give(index, column.name)
        for column in (column for column in wanted if column.type is str):
            for index in self._open():
                if not numeric(values := self._values(index)) and mostly(reads(column, v) for v in values):
                    self._give(index, column.name)
                    break
        if len(self.settled) > 1 and not self.header and not self.sheet.notes:
            read = ", ".join(dict.fromkeys(role for role in self.roles if role not in ("", EXTRA)))
            self.notes.append(f"There is no header, so the columns were read as {read}.")

    def _points_lead(self, key: int, numbers: list[int]) -> bool:
        """Whether a whole alphabet's vowels would be scarce and precious, were the first number their count."""
        vowels = [cells for _, cells in self.body if cell_at(cells, key).upper() in ("A", "E", "I")]
        pairs = ([number_in(cell_at(cells, index)) or 0 for index in numbers[:2]] for cells in vowels)
        return len(numbers) > 1 and len(self.body) > 15 and mostly((a < b for a, b in pairs), 1)

    def _by_content(self) -> None:
        """Actions show in their cells, whatever the heading. Other numbers need a heading that mentions them."""
        for column in self.table.columns:
            if column.name in (*self.roles, COUNT.name) or spreads(self.table):
                continue
            meant = [i for i in self._open() if are_choices(column, self._values(i))]
            if column.type is not str:
                meant = [i for i in self._numbers() if headings.mentions(self.header[i], column)]
                meant = [i for i in meant if not headings.mentions_count(self.header[i])]
            if len(meant) > 1:
                raise self._which(column.name, meant)
            for index in meant:
                self._give(index, column.name)

    def _numbers(self) -> list[int]:
        """The headed columns that have no role yet, and hold numbers other than those of their rows."""
        columns = {index: self._values(index) for index in self._open(range(len(self.header)))}
        return [i for i, values in columns.items() if numeric(values) and not (len(values) > 3 and serial(values))]

    def _find_count(self) -> None:
        numbers = self._numbers()
        likely = [index for index in numbers if headings.mentions_count(self.header[index])]
        possible = [i for i in numbers if headings.might_be_count(self.header[i]) and not serial(self._values(i))]
        if len(likely) == 1 and not possible:
            self._give(likely[0], COUNT.name)
        elif likely or possible:
            raise self._which(COUNT.name, sorted({*likely, *possible}), or_none=True)

    def _explain(self) -> None:
        if not self.counted and (copies := [cell for cell in self.header if headings.is_count(cell)]):
            self.notes.append(f"The {self.table.name} have no copies, so {quoted(copies[0])} is only kept.")
        lacking = [c.name for c in self.table.columns if c.type is int and c.default and c.name not in self.roles]
        if lacking and (unread := self._numbers()):
            names = ", ".join(quoted(self.name(index)) for index in unread[:5])
            self.notes.append(
                f"No column was read as the {' or '.join(lacking)}. The numbers in {names} are only kept."
            )
