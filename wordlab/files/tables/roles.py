"""Which of a sheet's columns is which of a table's."""

from itertools import pairwise

from wordlab.core.errors import DeckError, quoted
from wordlab.core.hints import Group
from wordlab.core.tables import COUNT, Column, Table
from wordlab.files.options import EXTRA
from wordlab.files.reading import Reading
from wordlab.files.sheet import WIDEST_HEADER, Question, cell_at, column_of, mostly, number_in, numeric, serial
from wordlab.files.tables import headings
from wordlab.files.tables.headings import column_named, fits, in_series, spreads
from wordlab.files.word_lists.divisions import divides

_SAMPLE = 500  # rows
_MOST_CHOICES = 12
_NEARLY_ALL = 0.9


class Roles:
    """Fills in a reading's roles, surest sign first. Until a column has one it is open, and is kept as EXTRA."""

    def __init__(self, reading: Reading, table: Table) -> None:
        body = reading.body
        self.reading = reading
        self.table = table
        self.holds = table.hints.holds
        self.header = reading.headings
        self.body = body[:_SAMPLE]
        width = max([len(self.header), *(len(cells) for _, cells in body)])
        used = {index for _, cells in body for index, cell in enumerate(cells) if cell}
        self.values = [column_of(self.body, index) for index in range(width)]
        self.settled: set[int] = set()
        reading.roles = [EXTRA if index in used or cell_at(self.header, index) else "" for index in range(width)]
        self.roles = reading.roles
        self.names = reading.names
        self.notes = reading.notes

    def assign(self, own: bool) -> None:
        """`own` says that the header is one that wordlab wrote."""
        for index, role in self.reading.chosen_roles().items():
            self._give(role, index)
        declared = [column.name for column in self.table.columns] if own else self.reading.sheet.roles
        for index, role in enumerate(declared):
            if index in self.open and self._wants(role):
                self._give(role, index)
        if own:
            self.settled.update(range(len(self.header)))
        self._by_heading()
        if self.table.key not in self.roles:
            self._find_key()
        self._by_content()
        known = (column_named(self.table, cell) or headings.is_title(cell) for cell in self.header[:WIDEST_HEADER])
        unnamed = not any(known)
        if self.holds == "words":
            self._find_frequency_and_division()
        elif self.holds == "answers":
            if "topic" in self.roles:
                more = [index for index in self.open if unnamed or not cell_at(self.header, index)]
                self._give(self.table.key, *more)
        elif unnamed:
            self._by_position()
        elif self._wants(COUNT.name):
            self._find_count(self._numbers())
        self._explain()

    @property
    def open(self) -> list[int]:
        """The columns that have no role yet."""
        return [index for index, role in enumerate(self.roles) if role == EXTRA and index not in self.settled]

    def _give(self, role: str, *columns: int) -> None:
        for index in columns:
            self.roles[index] = role
        self.settled.update(columns)

    def _wants(self, role: str) -> bool:
        """Whether the table has such a column, and none of the sheet's is it yet."""
        declined = role == COUNT.name and self.reading.options.count is not None
        return role not in self.roles and not declined and any(column.name == role for column in self.table.columns)

    def _by_heading(self) -> None:
        named = {index: column_named(self.table, self.header[index]) for index in self.open if index < len(self.header)}
        series = [index for index in named if in_series(self.table, self.header[index])]
        if len(series) > 1:
            self._give(self.table.key, *series)
        # The count is the likeliest to need a question, and the others should be settled by then.
        for column in sorted(self.table.columns, key=lambda column: column.name == COUNT.name):
            meant = [index for index in self.open if named.get(index) is column and self._suits(column, index)]
            if meant and self._wants(column.name):
                self._pick(column, meant)

    def _suits(self, column: Column, index: int) -> bool:
        """A sheet's "Card" may hold the topics themselves, its "#" only number the rows, and its "Tiles" be counts."""
        values = self.values[index]
        group = self.table.hints.group
        if column.name == self.table.key and self.table.hints.shape:
            return not (numeric(values) and headings.mentions_count(self.header[index]))
        if not (group and values) or column.type is str:
            return True
        if column.name == group.position and _tells_rows_apart(values, group):
            return False
        if column.name == group.column and len(set(values)) < len(values):
            return True
        return any(value.lower().removeprefix(group.column).strip(" #").replace(".", "").isdigit() for value in values)

    def _pick(self, column: Column, meant: list[int]) -> None:
        """Give a role to one of the columns whose headings name it, or ask which."""
        exact = [index for index in meant if headings.plain(self.header[index]) == column.name]
        if self.reading.repeats(column.name) and len(exact) > 2:
            self._give(column.name, *exact)
            return
        meant = [index for index in meant if self.values[index]] or meant[:1]
        if column.name != COUNT.name:
            meant = [index for index in meant if index in exact] or meant
        if len(meant) > 1 and (column.name == self.table.key or column.type is not str):
            raise self._which(column.name, meant)
        self._give(column.name, meant[0])

    def _which(self, role: str, among: list[int], or_none: bool = False) -> Question:
        among = among[:_MOST_CHOICES]
        chosen = dict(self.reading.options.columns or {})
        choices: dict[str, dict[str, object]] = {}
        for index in among:
            name = self.names[index]
            label = self.reading.sample_of(index)
            choices[label] = {"count": name} if role == COUNT.name else {"columns": chosen | {name: role}}
        if or_none:
            choices["There is no count: one of each"] = {"count": ""}
        if role == self.table.key and self.holds == "topics":
            choices["Every cell is a topic"] = {"columns": chosen | {self.names[index]: role for index in among}}
            if self.reading.sheet.separator == "," and not self.header:
                choices["Each line is one topic"] = {"separator": ""}
        names = " or ".join(quoted(self.names[index]) for index in among)
        text = f"Which column holds the {role}: {names}?" if len(among) > 1 else f"Is column {names} the {role}?"
        return Question(self.reading.sheet.place, text, choices)

    def _find_key(self) -> None:
        key = self.table.key
        texts = [index for index in self.open if self.values[index] and not numeric(self.values[index])]
        if self.holds == "answers" and "topic" not in self.roles and len(texts) > 1:
            self._give("topic", texts.pop(0))
        titled = [index for index in texts if headings.is_title(cell_at(self.header, index))]
        if not titled and (several := self._group_of_keys(texts) or self._grid_of_keys(texts)):
            self._give(key, *several)
            return
        if self.holds == "topics":
            likely = titled or self._likely_topics(texts)
        elif self.header and self.holds not in ("answers", "words"):
            likely = titled or texts
            likely = [index for index in likely if fits(self.table, self.values[index])] or likely
        else:
            likely = (titled or self._shaped_like_keys(texts) or texts)[:1]
        likely = likely or [index for index in self.open if self.values[index]][-1:]
        if len(likely) > 1:
            raise self._which(key, likely)
        if not likely:
            raise DeckError(f'{self.reading.sheet.place}: no column holds the {key}. Head one of them "{key}".')
        self._give(key, *likely)
        if self.header:
            self.notes.append(f"Column {quoted(self.names[likely[0]])} was read as the {key}.")

    def _group_of_keys(self, texts: list[int]) -> list[int]:
        """Six columns of text are six topics to a card, even if one of them is "1984"."""
        group = self.table.hints.group
        if not group or any(len(set(self.values[index])) < len(self.values[index]) / 2 for index in texts):
            return []
        if len(self.open) == group.size == len(texts) + 1 and len(self.body) < 3:
            return self.open
        return texts if len(texts) == group.size or (len(self.body) == 1 and len(texts) > 2 and not self.header) else []

    def _grid_of_keys(self, texts: list[int]) -> list[int]:
        """Nothing but syllables or letters, several to a row."""
        cells = [cell for index in texts for cell in self.values[index]]
        chosen = any(column.is_chosen_by(self.values[index]) for column in self.table.columns for index in texts)
        has_no_other_text = all(column.type is not str or column.choices for column in self.table.columns[1:])
        bare = not (self.header or self.settled or chosen) and 1 < len(texts) == len(self.open)
        short = mostly((len(cell) < 5 for cell in cells), 0.9)
        if not (bare and short and self.table.hints.shape and has_no_other_text):
            return []
        self.notes.append(f"Every cell was read as one of the {self.table.name}.")
        return texts

    def _likely_topics(self, texts: list[int]) -> list[int]:
        """The first column, if the others only repeat a few labels, such as easy and hard."""
        varied = [index for index in texts if len(set(self.values[index])) > len(self.body) / 2]
        only_first_varies = len(self.body) > 3 and varied == texts[:1]
        return varied if only_first_varies and not self.header else texts

    def _shaped_like_keys(self, texts: list[int]) -> list[int]:
        """Unless the first column will do, those in capitals are likelier: ELM is a code, and Ely a town."""
        shaped = [index for index in texts if self.table.hints.shape and fits(self.table, self.values[index])]
        if shaped[:1] == texts[:1]:
            return shaped
        return [index for index in shaped if all(map(str.isupper, self.values[index]))] or shaped

    def _by_position(self) -> None:
        """With no headings, numbers fill the columns of numbers in order, and text those of text."""
        wanted = [column for column in self.table.columns if self._wants(column.name)]
        figures = [column for column in wanted if column.type is not str]
        for index, column in zip(self._numbers_in_order(figures), figures):
            self._give(column.name, index)
        for column in (column for column in wanted if column.type is str):
            texts = [index for index in self.open if not numeric(self.values[index])]
            suited = [index for index in texts if mostly(map(column.holds, self.values[index]))]
            self._give(column.name, *suited[:1])
        if len(self.settled) > 1 and not self.header and not self.reading.sheet.notes:
            read = ", ".join(dict.fromkeys(role for role in self.roles if role not in ("", EXTRA)))
            self.notes.append(f"There is no header, so the columns were read as {read}.")

    def _numbers_in_order(self, figures: list[Column]) -> list[int]:
        """The sheet's columns that fill these columns of numbers, less one that only numbers the rows."""
        numbers = [index for index in self.open if numeric(self.values[index])]
        key = self.roles.index(self.table.key)
        names = [column.name for column in figures]
        counts_rows = bool(numbers) and numbers[0] < key and serial(self.values[numbers[0]])
        if group := self.table.hints.group:
            numbers = [index for index in numbers if index < key]
            if len(numbers) == 1 and self.roles.count(self.table.key) == 1:
                return [] if counts_rows or _tells_rows_apart(self.values[numbers[0]], group) else numbers
            return numbers
        if counts_rows and (len(numbers) > len(figures) or COUNT.name not in names):
            numbers = numbers[1:]
        if names == [COUNT.name] and len(numbers) > 1:
            raise self._which(COUNT.name, numbers)
        if names == [COUNT.name, "points"] and self._points_lead(key, numbers):
            raise self._which(COUNT.name, numbers[:2])
        # Some other program's table has numbers of its own, such as latitudes, and nothing says which is ours.
        readable = all(mostly(map(column.holds, self.values[index])) for index, column in zip(numbers, figures))
        return numbers if COUNT.name in names or (readable and len(numbers) <= len(figures)) else []

    def _points_lead(self, key: int, numbers: list[int]) -> bool:
        """Whether a whole alphabet's vowels would be scarce and precious, were the first number their count."""
        vowels = [cells for _, cells in self.body if cell_at(cells, key).upper() in ("A", "E", "I")]
        pairs = ([number_in(cell_at(cells, index)) or 0 for index in numbers[:2]] for cells in vowels)
        return len(numbers) > 1 and len(self.body) > 15 and mostly((first < second for first, second in pairs), 1)

    def _by_content(self) -> None:
        """Actions show in their cells, whatever the heading. Other numbers need a heading that mentions them."""
        for column in self.table.columns:
            if column.name in (*self.roles, COUNT.name) or spreads(self.table):
                continue
            meant = [index for index in self.open if column.is_chosen_by(self.values[index])]
            if column.type is not str:
                meant = [index for index in self._numbers() if headings.mentions(self.header[index], column)]
                meant = [index for index in meant if not headings.mentions_count(self.header[index])]
            if len(meant) > 1:
                raise self._which(column.name, meant)
            self._give(column.name, *meant)

    def _numbers(self) -> list[int]:
        """The headed columns that have no role yet, and hold numbers other than those of their rows."""
        columns = {index: self.values[index] for index in self.open if index < len(self.header)}
        return [index for index, cells in columns.items() if numeric(cells) and not (len(cells) > 3 and serial(cells))]

    def _find_count(self, numbers: list[int]) -> None:
        likely = [index for index in numbers if headings.mentions_count(self.header[index])]
        possible = [index for index in numbers if headings.might_be_count(self.header[index])]
        possible = [index for index in possible if not serial(self.values[index])]
        if len(likely) == 1 and not possible:
            self._give(COUNT.name, *likely)
        elif likely or possible:
            raise self._which(COUNT.name, sorted({*likely, *possible}), or_none=True)

    def _find_frequency_and_division(self) -> None:
        """In a word list, the column that spells the words again divides them, and a rank is no count."""
        key = self.roles.index(self.table.key)
        for index in self.open[:_MOST_CHOICES]:
            pairs = [(cell_at(cells, key), cell_at(cells, index)) for _, cells in self.body]
            if self._wants("syllables") and mostly(divides(*pair) for pair in pairs if pair[1]):
                self._give("syllables", index)
        numbers = [index for index in self.open if numeric(self.values[index])]
        ranks = [index for index in numbers if _is_rank(self.values[index], cell_at(self.header, index))]
        counts = [index for index in numbers if index not in ranks]
        if not self._wants(COUNT.name):
            return
        named = [index for index in counts if headings.is_frequency(cell_at(self.header, index))]
        if not named and any(headings.names_key(self.table, cell) for cell in self.header[:WIDEST_HEADER]):
            return  # a length, a year or a level
        counts = named or [index for index in counts if index > key] or counts
        if len(counts) > 1:
            raise self._which(COUNT.name, counts, or_none=True)
        self._give(COUNT.name, *counts)
        if ranks and not counts:
            self.notes.append(f"Column {quoted(self.names[ranks[0]])} ranks the words, so it was not read as a count.")

    def _explain(self) -> None:
        """Point out numbers that the designer may have expected to be used."""
        counted = any(column.name == COUNT.name for column in self.table.columns)
        if not counted and (copies := [cell for cell in self.header if headings.is_count(cell)]):
            self.notes.append(f"The {self.table.name} have no copies, so {quoted(copies[0])} is only kept.")
        lacking = [column.name for column in self.table.columns if column.type is int and column.default]
        lacking = [name for name in lacking if name not in self.roles]
        unread = self._numbers() if self.header else [index for index in self.open if numeric(self.values[index])]
        if lacking and unread:
            names = ", ".join(quoted(self.names[index]) for index in unread[:5])
            self.notes.append(
                f"No column was read as the {' or '.join(lacking)}. The numbers in {names} are only kept."
            )


def _tells_rows_apart(cells: list[str], group: Group) -> bool:
    """Places on a card come round again. A sheet's own numbers do not, however its rows are sorted or cut."""
    different = len(set(cells))
    return different > group.size and different > _NEARLY_ALL * len(cells)


def _is_rank(cells: list[str], heading: str) -> bool:
    """Ranks run on from one to the next, but for a few gaps and ties. Counts fall, or leap about."""
    numbers = [int(cell) for cell in cells if cell.isdecimal() and len(cell) < 9]
    if "rank" in heading.lower() or serial(cells):
        return True
    rising = len(numbers) > 2 and all(earlier <= later for earlier, later in pairwise(numbers))
    if rising:
        return len(set(numbers)) > 0.7 * len(numbers) and numbers[-1] - numbers[0] < 2 * len(numbers)
    shuffled = len(numbers) > 3 and numbers != sorted(numbers, reverse=True)
    return shuffled and sorted(numbers) == list(range(1, len(numbers) + 1))
