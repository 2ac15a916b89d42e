"""One sheet read as one table, with an account of how."""

from dataclasses import dataclass, field, replace

from wordlab.core.errors import DeckError, quoted
from wordlab.core.tables import COUNT, CellFault, Rows, Table
from wordlab.files.formats.decoding import CODE_PAGES
from wordlab.files.options import EXTRA, Options
from wordlab.files.sheet import Line, Question, Sheet, Unreadable, filled, letter, mostly
from wordlab.files.tables import asides, layouts
from wordlab.files.tables.answer_sheets import where_topics_run
from wordlab.files.tables.asides import Reasons
from wordlab.files.tables.header import below, find_header, titles_above
from wordlab.files.tables.headings import known_headings, names_key
from wordlab.files.tables.language_columns import language_columns
from wordlab.files.tables.records import Record, group_starts, in_groups, records_across, records_down, with_blank_tiles
from wordlab.files.tables.roles import Roles
from wordlab.files.tables.targets import Target, find_target, one_of, own_targets
from wordlab.files.word_lists.lines import in_cells, is_running_text
from wordlab.files.word_lists.words import PARTS, find_parts, word_records
from wordlab.words.guessing import language_by_letters
from wordlab.words.languages import language_name
from wordlab.words.phrases import counted, listed

LEFT_OUT = "you left it out"
_TITLE = "a title"
_A_LONG_LIST = 1000  # rows
_ROOM_FOR_TOTALS = 50


@dataclass
class Reading:
    """What was understood of a sheet. `read` fills it in as far as it gets, so that it can be shown and corrected."""

    sheet: Sheet
    options: Options
    editions: tuple[str, ...] = ()  # the languages that a workbook says it has
    target: Target | None = None
    header: int = 0
    roles: list[str] = field(default_factory=list)
    names: list[str] = field(default_factory=list)  # what the `columns` option calls each column
    skipped: Reasons = field(default_factory=dict)
    doubtful: Reasons = field(default_factory=dict)  # rows that were read, though they look like headings or notes
    faults: list[CellFault] = field(default_factory=list)  # their rows were set aside, unless `read` raised them
    notes: list[str] = field(default_factory=list)
    own: bool = False  # laid out as wordlab writes it
    across: bool = False  # each column is a topic, with its answers below
    parts: str = ""  # what a word list's line holds
    shown_language: str = ""  # where its letters give that away
    languages: dict[int, str] = field(default_factory=dict)  # where each has a column, the master first
    grouped: bool = False  # headings such as Card 2 place the rows
    rows: Rows = field(default_factory=lambda: Rows((), ()))

    @property
    def table(self) -> Table:
        assert self.target
        return self.target.table

    @property
    def language(self) -> str:
        if self.languages:
            return next(iter(self.languages.values()))
        return self.options.likely_language or self.shown_language or (self.target.language if self.target else "en")

    @property
    def headings(self) -> list[str]:
        return self.sheet.rows[self.header - 1] if self.header else []

    @property
    def stored_headings(self) -> list[str]:
        """The headings, with a language's column under its code."""
        return [self.languages.get(index, cell) for index, cell in enumerate(self.headings)]

    @property
    def is_plain(self) -> bool:
        """Whether the sheet itself says what it holds, by its header or its format."""
        if not self.target:
            return False
        return bool(self.sheet.holds or self.languages) or any(names_key(self.table, cell) for cell in self.headings)

    @property
    def is_loose(self) -> bool:
        """Whether it lists topics without saying which cards they are on."""
        group = self.table.hints.group if self.target else None
        if not group or self.grouped or self.roles.count(self.table.key) != 1:
            return False
        return group.column not in self.roles and group.position not in self.roles

    @property
    def size(self) -> str:
        """How much was read, as in "29 rows, 100 copies"."""
        if self.table.hints.holds == "words":
            return counted(len(self.rows), "word")
        size = counted(len(self.rows), "row")
        if COUNT in self.table.columns:
            return f"{size}, {sum(row['count'] for row in self.rows):,} copies"
        if (group := self.table.hints.group) and self.rows:
            return f"{size} on {counted(len({row[group.column] for row in self.rows}), group.column)}"
        return size

    @property
    def set_aside(self) -> bool:
        """Whether it does without its faulty rows. A word list can, as can any long list. Cards are all needed."""
        faulty = len({fault.line for fault in self.faults})
        if self.table.hints.holds == "words":
            return faulty <= len(self.rows)
        return len(self.rows) >= _A_LONG_LIST and faulty <= len(self.rows) / 100

    @property
    def fault_lines(self) -> list[str]:
        """Each fault in full, naming its column as the sheet heads it."""
        said = {role: f' ("{cell}")' for role, cell in zip(self.roles, self.headings) if cell and cell.lower() != role}
        lines = []
        for line, column, cause in sorted(dict.fromkeys(self.faults), key=lambda fault: fault.line):
            heading = said.get(column, "") if self.roles.count(column) == 1 else ""
            name = column if column.isupper() and column not in self.headings else f'"{column}"{heading}'
            lines.append(f"{self.sheet.place}, row {line}, column {name}: {cause}")
        return lines

    def account(self) -> list[str]:
        if not self.target:
            return self.notes
        lines = [f"{self.sheet.place}: {self.target.title} {self.table.name}, {self.size}."]
        if roles := [f"{name} is {role}" for name, role in zip(self.names, self.roles) if role and name != role]:
            lines.append(f"Columns: {', '.join(roles)}.")
        lines += self.notes
        lines += [f"Row {number} was skipped: {why}." for number, why in sorted(self.skipped.items())]
        lines += [f"Row {number} was read, but may be {why}." for number, why in sorted(self.doubtful.items())]
        return lines + [f"Set aside: {fault}" for fault in self.fault_lines]

    def read(self, targets: list[Target]) -> None:
        targets, bulleted = self._lay_out(targets)
        self._find_outline(targets)
        if len(self.sheet.lines) > self.table.most_rows + _ROOM_FOR_TOTALS:  # refused before the slow work
            self.table.check_length(len(self._body()), self.sheet.place)
        if self.options.totals and not self.own and self.sheet.headed is None and not (self.across or self.languages):
            headings, self.doubtful = asides.sections(self._body(), bulleted)
            self._skip(headings)
        self.doubtful = {number: why for number, why in self.doubtful.items() if number not in self.options.put_back}
        if self.across:
            self.notes.append("Each column was read as a topic, with its answers below.")
            records = records_across(Line(self.header, self.headings), self._body(), self.faults)
        elif self.table.hints.holds == "words" and not self.own:
            records = self._words()
        else:
            records = self._pieces()
        self._store(records)

    def _lay_out(self, targets: list[Target]) -> tuple[list[Target], set[int]]:
        """Rearrange the sheet as its layout calls for. Gives what it may still hold, and its bulleted rows."""
        sheet = self.sheet
        first = sheet.rows[0] if sheet.rows else []
        if target := self._find_languages(targets):
            return [target], set()
        if sheet.as_written and self.options.header in (None, 1) and (own := own_targets(first, targets)):
            self.own = True
            self.header = 1
            if len(own) > 1 and all(target.table == own[0].table for target in own):
                self.notes.append(f"Several games have such a table. It was read for {own[0].title}.")
                return own[:1], set()
            return [one_of(sheet, own)], set()
        sheet, bulleted = layouts.without_bullets(sheet)
        sheet = layouts.upright(sheet, [target.table for target in targets])
        first = next((cells for cells in sheet.rows if cells and not cells[0].startswith("#")), [])
        if any(target.holds == "letters" for target in targets) and not (
            self.options.header or known_headings(first) > 1
        ):
            sheet = layouts.as_distribution(sheet)
        self._take(sheet)
        return [target for target in targets if sheet.holds and target.holds == sheet.holds] or targets, bulleted

    def _take(self, sheet: Sheet) -> None:
        self.sheet = sheet
        self.notes += sheet.notes
        if sheet.encoding in CODE_PAGES and not self.options.encoding:
            page = CODE_PAGES[sheet.encoding].label
            self.notes.append(f"The file is not UTF-8, so it was read as {page}. Check its accents.")

    def _find_languages(self, targets: list[Target]) -> Target | None:
        """The table of topics, if the sheet gives it a column for each language."""
        sheet = self.sheet
        of_topics = [target for target in targets if target.holds == "topics"]
        if not of_topics or sheet.holds or self.options.topics:
            return None
        if sheet.as_written and sheet.rows and own_targets(sheet.rows[0], targets):
            return None  # wordlab heads editions by their names, so these are a designer's own notes
        usual = self.options.likely_language or of_topics[0].language
        found = language_columns(sheet, of_topics[0].table, self.options.header, usual, self.editions)
        if not found:
            return None
        self.header, self.languages = found
        master = next(iter(self.languages))
        key = of_topics[0].table.key
        own = own_targets([*self.headings[:master], key], of_topics) if sheet.as_written and master else []
        self.own = bool(own) and self.header == 1
        self._take(replace(sheet, roles=[*("" for _ in range(master)), key]))
        return (own or of_topics)[0]

    def _settle_languages(self) -> None:
        """The designer may have left a language out, or chosen another column for the master."""
        keys = [index for index, role in enumerate(self.roles) if role == self.table.key]
        kept = [index for index in self.languages if self.roles[index] == EXTRA]
        if len(keys) != 1 or keys[0] not in self.languages:
            self.languages = {}
            return
        self.languages = {index: self.languages[index] for index in keys + kept}
        master, *others = map(language_name, self.languages.values())
        if others:
            self.notes.append(f"A column for each language: {master} is the master of {listed(others)}.")

    def _find_outline(self, targets: list[Target]) -> None:
        """Find the header, the titles above it, and the table."""
        sheet = self.sheet
        options = self.options
        if options.totals and sheet.headed is None:
            self._skip({number: "a comment" for number, cells in sheet.lines if asides.is_comment(cells)})
        self.skipped |= {number: LEFT_OUT for number, _ in sheet.lines if number in options.leave_out}
        lines = [line for line in sheet.lines if line.number not in self.skipped]
        if len(targets) == 1:
            self.target = targets[0]
        if not lines:
            raise DeckError(f"{sheet.place}: there is nothing in it. Give it a row for each piece.")
        if options.header is not None and not 0 <= options.header <= len(sheet.rows):
            raise DeckError(f"{sheet.place}: there is no row {options.header}. Give 1 to {len(sheet.rows)}, or 0.")
        answers = [target for target in targets if target.holds == "answers" and not self.own]
        if answers and (way := where_topics_run(sheet, lines, options, only_answers=len(answers) == len(targets))):
            targets = answers[:1]
            self.across = way == "across"
        if self.across:
            self.header = options.header or next(number for number, cells in lines if len(filled(cells)) > 1)
        elif options.header is not None:
            self.header = options.header
        elif not (self.own or self.languages):
            self._find_header([target.table for target in targets])
        self._skip({number: _TITLE for number, _ in lines if number < self.header})
        if options.totals and not self.header and sheet.headed is None:
            self._skip(dict.fromkeys(titles_above(lines), _TITLE))
        body = [line for line in below(lines, self.header) if line.number not in self.skipped]
        self.target = find_target(sheet, self.headings, body, targets)

    def _find_header(self, tables: list[Table]) -> None:
        lines = [line for line in self._body()[:400] if line.number not in self.options.put_back]
        self.header = find_header(self.sheet, lines, tables) if lines else 0
        self._skip({number: _TITLE for number, _ in lines if number < self.header})

    def _skip(self, reasons: Reasons) -> None:
        self.skipped |= {number: why for number, why in reasons.items() if number not in self.options.put_back}

    def _body(self) -> list[Line]:
        put_back = self.options.put_back
        lines = (line for line in self.sheet.lines if line.number > self.header or line.number in put_back)
        return [line for line in lines if line.number not in self.skipped and line.number != self.header]

    def _assign_roles(self) -> Roles:
        """Give each column its role, and then skip the rows that the roles show to be no pieces."""
        body = self._body()
        roles = Roles(self.sheet, self.table, self.headings, body, self.options)
        self.roles = roles.roles
        self.names = roles.names
        roles.assign(self.own)
        self.notes += roles.notes
        self._settle_languages()
        if self.options.totals and self.table.key in self.roles and self.sheet.holds != "words":
            self._skip(asides.totals_and_remarks(self.table, self.roles, body))
            if len(filled(self.headings)) > 1 and not self.own:
                self._skip({number: "the header again" for number, cells in body if cells == self.headings})
        return roles

    def _pieces(self) -> list[Record]:
        roles = self._assign_roles()
        body = self._body()
        self._check_cells(body, roles.open)
        records = list(records_down(self.table, self.roles, self.stored_headings, body))
        if self.table.hints.holds == "letters" and not self.own:
            records = list(map(with_blank_tiles, records))
        headings = [line for line in self.sheet.lines if self.skipped.get(line.number) == asides.HEADING]
        if starts := group_starts(self.table, headings):
            self.grouped = True
            records = in_groups(self.table, records, starts)
        return records

    def _words(self) -> list[Record]:
        options = self.options
        in_columns = len(filled(self.headings)) > 1
        self.parts = options.parts or ("words" if self.sheet.holds else "")
        if not (self.parts or in_columns) and self._body() and is_running_text(self._body()):
            self.parts = "text"
        if self.parts == "text" and not in_columns:
            rows = [[" ".join(cells)] for cells in self.sheet.rows]
            self.sheet = replace(self.sheet.rearranged(rows, ""), roles=["word"])
        elif not self.sheet.holds:
            self.sheet = in_cells(self.sheet, self._body(), self.language, in_columns, options.separator == "")
            if not self.header and options.header is None:  # "Term - Meaning" shows only now
                self._find_header([self.table])
        roles = self._assign_roles()
        body = self._body()
        columns = [index for index, role in enumerate(self.roles) if role == "word"]
        spare = [index for index in roles.open if index >= len(self.headings)]
        if not self.parts:
            self.parts = find_parts(self.sheet, body, columns + spare, self.language)
        if self.parts in ("words", "syllables") and not in_columns:
            columns += [index for index in spare if index > columns[0]]
        for index in spare:
            self.roles[index] = "word" if index in columns else ""
        if not self.sheet.holds and (self.parts != "meaning" or any(index > columns[0] for index in spare)):
            self.notes.append(f"Each line was read as {PARTS[self.parts]}.")
        self._check_cells(body, [])
        one_each = [role if role != "word" or index == columns[0] else "" for index, role in enumerate(self.roles)]
        records = list(records_down(self.table, one_each, self.headings, body))
        return list(word_records(records, body, columns, self.parts, self.language, self.faults))

    def _check_cells(self, body: list[Line], unassigned: list[int]) -> None:
        """Note the cells that have no value, and those that a stray comma has pushed beyond the header."""
        mark = self.sheet.separator
        spilt = {index for index in unassigned if self.header and index >= len(self.headings) and mark in (",", ";")}
        for number, cells in body:
            for index, cell in enumerate(cells):
                if isinstance(cell, Unreadable) and self.roles[index]:
                    role = self.names[index] if self.roles[index] == EXTRA else self.roles[index]
                    self.faults.append(CellFault(number, role, cell))
                elif cell and index in spilt:
                    remedy = f'Head the column, or put quotes round a cell that holds "{mark}".'
                    self.faults.append(
                        CellFault(number, letter(index), f"{quoted(cell)} is beyond the last heading. {remedy}")
                    )

    def _store(self, records: list[Record]) -> None:
        table = self.table
        place = self.sheet.place
        keys = [row[table.key] for _, row in records[:2000]]
        self.shown_language = language_by_letters(keys) or ""
        self._ask_about_dotless_i(keys)
        empty = dict.fromkeys(column.name for column in table.columns)
        rows = [empty | row for _, row in records]
        self.rows = table.read(rows, self.language, place, [line for line, _ in records], self.faults)
        if self.parts and not (self.rows or self.header):
            raise DeckError(f"{place}: no words could be read. Write one on each line.", *self.fault_lines)
        if self.faults and not self.set_aside:
            raise DeckError(*self.fault_lines)
        if not (self.rows or self.header):
            raise DeckError(f"{place}: there is nothing in it. Give it a row for each piece.")

    def _ask_about_dotless_i(self, keys: list[str]) -> None:
        """A change of case merges Turkish letters in any other language, and setting the language later is too late."""
        key = self.table.column_for(self.table.key)
        if self.options.language or self.own or not (key and key.case):
            return
        if not mostly(("ı" in text or "İ" in text for text in keys), 0.02):
            return
        if any(key.holds(text) and key.read(text, "tr") != key.read(text, self.language) for text in keys):
            ways = {"Turkish: keep them apart": {"language": "tr"}, "Not Turkish": {"language": self.language}}
            raise Question(
                self.sheet.place, "It has ı or İ, which only Turkish keeps apart from i and I. Is it Turkish?", ways
            )
