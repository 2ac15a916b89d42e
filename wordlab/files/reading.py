"""One sheet read as one table, with an account of how."""

import re
from bisect import bisect
from dataclasses import dataclass, field, replace

from wordlab.core.errors import DeckError, quoted
from wordlab.core.kind import Kind
from wordlab.core.tables import COUNT, Row, Rows, Table
from wordlab.files import outline
from wordlab.files.asides import CARD_HEADING, asides, is_comment
from wordlab.files.distributions import as_distribution
from wordlab.files.headings import column_named, known_headings, plain
from wordlab.files.options import EXTRA, Options
from wordlab.files.records import Record, as_words, records_of
from wordlab.files.roles import Roles, spreads
from wordlab.files.sheet import Line, Question, Sheet, Unreadable, cell_at, column_of, filled, letter, mostly
from wordlab.words.alphabets import language_code
from wordlab.words.phrases import counted

_TOPIC_HEADINGS = ("topic", "topics", "category", "categories", "prompt", "ämne", "paksa")


@dataclass
class Reading:
    """What was understood of a sheet. `read` fills it in as far as it gets, so that it can be shown and corrected."""

    sheet: Sheet
    kind: Kind | None = None
    table: Table | None = None
    header: int = 0
    roles: list[str] = field(default_factory=list)
    names: list[str] = field(default_factory=list)  # what the `columns` option calls each column
    skipped: dict[int, str] = field(default_factory=dict)  # by row: why
    notes: list[str] = field(default_factory=list)
    own: bool = False  # laid out as wordlab writes it
    distribution: bool = False
    across: bool = False  # each column is a topic, with its answers below
    rows: Rows = field(default_factory=lambda: Rows((), ()))

    @property
    def headings(self) -> list[str]:
        return self.sheet.rows[self.header - 1] if self.header else []

    @property
    def is_plain(self) -> bool:
        """Whether the sheet itself says what it holds, by its header or its format."""
        key = self.table and any(
            column_named(self.table, c) is self.table.column_for(self.table.key) for c in self.headings
        )
        return bool(key) or self.distribution

    @property
    def holds_topics(self) -> bool:
        return self.table is not None and self.table.name == "topics" and spreads(self.table)

    @property
    def is_loose(self) -> bool:
        """Whether it lists topics without saying which cards they are on."""
        placed = {"card", "number"} & {*self.roles} or CARD_HEADING in self.skipped.values()
        return self.holds_topics and self.roles.count("topic") == 1 and not placed

    @property
    def size(self) -> str:
        """How much was read, as in "29 rows, 100 copies"."""
        size = counted(len(self.rows), "row")
        if self.table and COUNT in self.table.columns:
            return f"{size}, {sum(row['count'] for row in self.rows):,} copies"
        cards = len({row["card"] for row in self.rows}) if self.holds_topics else 0
        return f"{size} on {counted(cards, 'card')}" if cards else size

    def account(self) -> list[str]:
        if not (self.kind and self.table):
            return self.notes
        roles = [f"{name} is {role}" for name, role in zip(self.names, self.roles) if role and name != role]
        what = f"{self.sheet.place}: {self.kind.title} {self.table.name}, {self.size}."
        skipped = [f"Row {number} was skipped: {why}." for number, why in sorted(self.skipped.items())]
        return [what, *[f"Columns: {', '.join(roles)}."] * bool(roles), *self.notes, *skipped]

    def read(self, kinds: list[Kind], options: Options) -> None:
        targets = self._recognise(outline.targets_of(kinds, options.table), options)
        options, body = self._outline(targets, options)
        assert self.kind and self.table
        table, language = self.table, language_code(options.language or "") or self.kind.language
        records, faults = self._across(body) if self.across else self._down(table, body, options)
        if table.name == "wordlist" and not self.own:
            records = as_words(records, self.sheet.place, faults)
        try:
            own = dict.fromkeys(column.name for column in table.columns)
            lines = [number for number, _ in records]
            self.rows = table.read([own | record for _, record in records], language, self.sheet.place, lines)
        except DeckError as error:
            faults += [self._with_heading(fault) for fault in error.faults]
        if faults:
            raise DeckError(*sorted(dict.fromkeys(faults), key=self._row_of))
        if not self.rows and not self.header:
            raise DeckError(f"{self.sheet.place}: there is nothing in it. Give it a row for each piece.")

    def _recognise(self, targets: list[outline.Target], options: Options) -> list[outline.Target]:
        """Narrow the targets if the sheet is one of wordlab's own, or another program's letter distribution."""
        sheet = self.sheet
        own = outline.own_targets(sheet.rows[0], targets) if sheet.rows and options.header in (None, 1) else []
        if own and sheet.as_written:
            self.own, self.header = True, 1
            if any(table != own[0][1] for _, table in own):
                raise outline.which_target(sheet, own)
            if len(own) > 1:
                self.notes.append(f"Several games have such a table. It was read for {own[0][0].title}.")
            return own[:1]
        sheet = self.sheet = outline.upright(sheet, targets)
        tags = [(kind, table) for kind, table in targets if (kind.name, table.name) == ("tiles", "tags")]
        first = next((cells for _, cells in sheet.lines if not cells[0].startswith("#")), [])
        headed = options.header or known_headings(first) > 1
        if tags and not headed and (found := as_distribution(sheet)):
            (self.sheet, columns), self.distribution = found, True
            self.roles = columns if "points" in columns[:2] else []
            return tags
        return targets

    def _outline(self, targets: list[outline.Target], options: Options) -> tuple[Options, list[Line]]:
        sheet = self.sheet
        self.notes += sheet.notes
        if self.roles and not (options.columns or options.count):
            options = replace(options, columns={letter(index): role for index, role in enumerate(self.roles)})
        lines = sheet.lines
        if options.totals and sheet.headed is None:
            self.skipped = {number: "a comment" for number, cells in lines if is_comment(cells)}
            lines = [line for line in lines if line[0] not in self.skipped]
        if not lines:
            raise DeckError(f"{sheet.place}: there is nothing in it. Give it a row for each piece.")
        if options.header is not None and not 0 <= options.header <= len(sheet.rows):
            raise DeckError(f"{sheet.place}: there is no row {options.header}. Give 1 to {len(sheet.rows)}, or 0.")
        answers = self._answers_among(targets, lines, options)
        if answers and self.across:
            self.kind, self.table = answers
            self.header = options.header or next(number for number, cells in lines if len(filled(cells)) > 1)
        elif not self.own:
            targets = [answers] if answers else targets
            self.header = outline.find_header(sheet, lines, targets) if options.header is None else options.header
        titles = [number for number, _ in lines if number < self.header] if self.header else []
        titles = titles or (outline.titles_above(lines) if not self.header and options.totals else [])
        self.skipped |= dict.fromkeys(titles, "a title")
        body = [line for line in lines if line[0] > self.header and line[0] not in self.skipped]
        if not self.across:
            self.kind, self.table = outline.find_target(sheet, self.headings, body, targets)
        return options, body

    def _answers_among(self, targets: list[outline.Target], lines: list[Line], opts: Options) -> outline.Target | None:
        """The answers table, if the sheet has topics along one edge and their answers beside or below them."""
        answers = next(((kind, table) for kind, table in targets if table.name == "answers" and spreads(table)), None)
        wide = [line for line in lines[:300] if sum(map(bool, line[1])) > 1]
        if not answers or not wide or self.own:
            return None
        if opts.topics:
            self.across = opts.topics == "across"
            return answers
        if any(plain(cell).rstrip(" 0123456789") in _TOPIC_HEADINGS for _, cells in wide[:5] for cell in cells):
            return None
        topics = {row["topic"].casefold() for row in opts.into.rows()} if opts.into else set()
        edge = next(index for index, cell in enumerate(wide[0][1]) if cell)
        top, side = filled(wide[0][1]), column_of(wide, edge)
        inner = [cell for _, cells in wide[1:] for cell in cells[edge + 1 :] if cell]
        across, down = (sum(cell.casefold() in topics for cell in cells[1:]) for cells in (top, side))
        if len(targets) > 1:
            varied = len(set(inner)) > len(inner) / 2 and mostly(not cell[0].isdigit() for cell in inner)
            if not (across or down) or not varied or mostly((cell.casefold() in topics for cell in inner), 0.2):
                return None
        elif across == down and len(set(side)) == len(side) and not opts.columns:
            self.kind, self.table = answers
            ways = {"Down the first column": {"topics": "down"}, "Across the first row": {"topics": "across"}}
            raise Question(self.sheet.place, "Where are the topics?", ways)
        self.across = across > down
        return answers

    def _across(self, body: list[Line]) -> tuple[list[Record], list[str]]:
        self.notes.append("Each column was read as a topic, with its answers below.")
        records: list[tuple[int, int, Row]] = []
        faults = []
        for number, cells in [(self.header, self.headings), *body]:
            for index, cell in enumerate(cells):
                if isinstance(cell, Unreadable) or (cell and not cell_at(self.headings, index)):
                    cause = cell if isinstance(cell, Unreadable) else "this answer has no topic. Head the column."
                    faults.append(f"{self.sheet.place}, row {number}, column {letter(index)}: {cause}")
                elif cell and number != self.header:
                    records.append((index, number, {"topic": self.headings[index], "word": cell}))
        return [(number, record) for _, number, record in sorted(records, key=lambda found: found[:2])], faults

    def _down(self, table: Table, body: list[Line], options: Options) -> tuple[list[Record], list[str]]:
        roles = Roles(self.sheet, table, self.headings, body, options)
        self.roles, self.names = roles.roles, [roles.name(index) for index in range(len(roles.roles))]
        roles.assign(self.own)
        self.notes += roles.notes
        if options.totals:
            self.skipped |= asides(table, self.roles, body)
            if len(filled(self.headings)) > 1 and not self.own:
                self.skipped |= {number: "the header again" for number, cells in body if cells == self.headings}
        body = [line for line in body if line[0] not in self.skipped]
        spilt = [i for i, role in enumerate(self.roles) if role == EXTRA and i >= len(self.headings)]
        spilt = [i for i in spilt if self.header and self.sheet.separator in (",", ";") and i not in roles.settled]
        faults = []
        for number, cells in body:
            for index, cell in enumerate(cells):
                place = f"{self.sheet.place}, row {number}, column"
                if isinstance(cell, Unreadable) and self.roles[index]:
                    faults.append(f"{place} {quoted(self.names[index])}: {cell}")
                elif cell and index in spilt:
                    remedy = f'Head the column, or put quotes round a cell that holds "{self.sheet.separator}".'
                    faults.append(f"{place} {letter(index)}: {quoted(cell)} is beyond the last heading. {remedy}")
        records = list(records_of(table, self.roles, self.headings, body))
        if cards := sorted(number for number, why in self.skipped.items() if why == CARD_HEADING):
            records = [(number, record | {"card": bisect(cards, number) or None}) for number, record in records]
        return records, faults

    def _with_heading(self, fault: str) -> str:
        """A fault that names the column as the sheet heads it."""
        for role, heading in zip(self.roles, self.headings):
            if heading and role not in ("", EXTRA) and self.roles.count(role) == 1:
                said = f' ("{heading}")' if heading.lower() != role else ""
                fault = fault.replace(f', column "{role}":', f', column "{role}"{said}:', 1)
        return fault

    def _row_of(self, fault: str) -> int:
        found = re.match(r", row (\d+)", fault.removeprefix(self.sheet.place))
        return int(found[1]) if found else 0
