"""One sheet read as one table, with an account of how."""

from dataclasses import dataclass, field, replace

from wordlab.core.errors import DeckError, quoted
from wordlab.core.memory import no_collecting
from wordlab.core.tables import CellFault, Rows, Table
from wordlab.files.options import EXTRA
from wordlab.files.reading import Reading
from wordlab.files.sheet import Line, Question, cell_at, filled, letter, mostly, wide
from wordlab.files.tables import asides, layouts
from wordlab.files.tables.header import below, find_header, titles_above
from wordlab.files.tables.headings import names_key, spreads
from wordlab.files.tables.language_columns import language_columns
from wordlab.files.tables.records import Record, in_groups, records_across, records_down, with_blank_tiles
from wordlab.files.tables.roles import Roles
from wordlab.files.tables.targets import Target, find_target, one_of, own_targets
from wordlab.files.word_lists.lines import in_cells, is_running_text
from wordlab.files.word_lists.words import PARTS, dictionary_records, find_parts, word_records
from wordlab.words.guessing import language_by_letters
from wordlab.words.languages import language_name
from wordlab.words.phrases import counted, listed

_A_LONG_LIST = 1000  # rows
_ROOM_FOR_TOTALS = 50
_KEYS_SAMPLED = 2000
_EMPTY = "there is nothing in it. Give it a row for each piece."


@dataclass
class TableReading(Reading):
    """`read` finds the sheet's layout, its header, which table it holds, each column's role, and then the rows."""

    targets: list[Target] = field(default_factory=list)  # the tables that it may hold
    editions: tuple[str, ...] = ()  # the languages that a workbook says it has
    target: Target | None = None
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
    def holds(self) -> str:
        return self.target.holds if self.target else ""

    @property
    def possible_roles(self) -> list[str]:
        return [*(column.name for column in self.table.columns), EXTRA]

    def repeats(self, role: str) -> bool:
        if role == self.table.key:
            return spreads(self.table) or self.holds == "words"
        return role in ("", EXTRA)

    @property
    def language(self) -> str:
        if self.languages:
            return next(iter(self.languages.values()))
        assert self.target
        return self.options.likely_language or self.shown_language or self.target.language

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
        group = self.table.hints.group
        if not group or self.grouped or self.roles.count(self.table.key) != 1:
            return False
        return group.column not in self.roles and group.position not in self.roles

    @property
    def size(self) -> str:
        """How much was read, as in "29 rows, 100 copies"."""
        if self.holds == "words":
            return counted(len(self.rows), "word")
        size = counted(len(self.rows), "row")
        if self.table.has_copies:
            return f"{size}, {sum(row['count'] or 0 for row in self.rows):,} copies"
        group = self.table.hints.group
        if group and self.rows:
            groups = {row[group.column] for row in self.rows}
            return f"{size} on {counted(len(groups), group.column)}"
        return size

    def account(self) -> list[str]:
        """All that was done, as lines of text."""
        if not self.target:
            return self.notes
        lines = [f"{self.sheet.place}: {self.target.title} {self.table.name}, {self.size}."]
        renamed = [f"{name} is {role}" for name, role in zip(self.names, self.roles) if role and name != role]
        if renamed:
            lines.append(f"Columns: {', '.join(renamed)}.")
        lines += self.notes
        lines += [f"Row {number} was skipped: {why}." for number, why in sorted(self.skipped.items())]
        lines += [f"Row {number} was read, but may be {why}." for number, why in sorted(self.doubtful.items())]
        return lines + [f"Set aside: {fault}" for fault in self.fault_lines]

    @no_collecting()
    def read(self) -> None:
        targets = self._with_languages(self.targets) or self._as_written(self.targets) or self._laid_out(self.targets)
        self._find_outline(targets)
        if len(self.sheet.lines) > self.table.most_rows + _ROOM_FOR_TOTALS:  # refused before the slow work
            self.table.check_length(len(self.body), self.sheet.place)
        if self.options.totals and self.sheet.headed is None and not (self.own or self.across or self.languages):
            self._skip_sections()
        if self.across:
            self.notes.append("Each column was read as a topic, with its answers below.")
            self._store(records_across(Line(self.header, self.headings), self.body, self.faults))
        elif self.holds == "words" and not self.own:
            self._store(self._words())
        else:
            self._store(self._pieces())

    # Each of the three layouts gives the tables that the sheet may still hold, or none if it is not laid out so.

    def _with_languages(self, targets: list[Target]) -> list[Target]:
        """Topics, with a column for each language."""
        sheet = self.sheet
        of_topics = [target for target in targets if target.holds == "topics"]
        if not of_topics or sheet.holds or self.options.topics:
            return []
        if self._own_targets(targets):
            return []  # wordlab heads editions by their names, so these are a designer's own notes
        table = of_topics[0].table
        usual = self.options.likely_language or of_topics[0].language
        found = language_columns(sheet, table, self.options.header, usual, self.editions)
        if not found:
            return []
        self.header, self.languages = found
        master = next(iter(self.languages))
        own = own_targets([*self.headings[:master], table.key], of_topics) if sheet.as_written and master else []
        self.own = bool(own) and self.header == 1
        self.take(replace(sheet, roles=[""] * master + [table.key]))
        return (own or of_topics)[:1]

    def _as_written(self, targets: list[Target]) -> list[Target]:
        """A table as wordlab wrote it."""
        own = self._own_targets(targets)
        if not own or self.options.header not in (None, 1):
            return []
        self.own = True
        self.header = 1
        if len(own) > 1 and all(target.table == own[0].table for target in own):
            self.notes.append(f"Several games have such a table. It was read for {own[0].title}.")
            return own[:1]
        return [one_of(self.sheet, own)]

    def _laid_out(self, targets: list[Target]) -> list[Target]:
        """Any other sheet, rearranged as its layout calls for."""
        sheet = layouts.without_bullets(layouts.in_narrow_letters(self.sheet))
        sheet = layouts.upright(sheet, [target.table for target in targets])
        if any(target.holds == "letters" for target in targets) and not self.options.header:
            sheet = layouts.as_distribution(sheet)
        self.take(sheet)
        return [target for target in targets if sheet.holds and target.holds == sheet.holds] or targets

    def _own_targets(self, targets: list[Target]) -> list[Target]:
        return own_targets(self.sheet.rows[0], targets) if self.sheet.as_written and self.sheet.rows else []

    def _find_outline(self, targets: list[Target]) -> None:
        """Find the header, the titles above it, and the table."""
        sheet = self.sheet
        options = self.options
        self.skip_comments_and_left_out()
        if len(targets) == 1:
            self.target = targets[0]
        lines = [line for line in sheet.lines if line.number not in self.skipped]
        if not lines:
            raise DeckError(f"{sheet.place}: {_EMPTY}")
        answers = [target for target in targets if target.holds == "answers" and not self.own]
        way = layouts.where_topics_run(sheet, lines, options, len(answers) == len(targets)) if answers else ""
        if way:
            targets = answers[:1]
        self.across = way == "across"
        if self.across:
            self.take_header(options.header or wide(lines)[0].number)
        else:
            self._find_header([target.table for target in targets])
        if options.totals and not self.header and sheet.headed is None:
            self.skip(dict.fromkeys(titles_above(lines), asides.TITLE))
        self.target = find_target(sheet, self.headings, below(self.body, self.header), targets)

    def _find_header(self, tables: list[Table]) -> None:
        if self.options.header is not None:
            self.take_header(self.options.header)
        else:
            lines = [line for line in self.body if line.number not in self.options.put_back]
            self.take_header(self.header or find_header(self.sheet, lines, tables))

    def _skip_sections(self) -> None:
        sure, doubtful = asides.sections(self.body, self.sheet.bulleted)
        self.skip(sure)
        self.doubtful = {number: why for number, why in doubtful.items() if number not in self.options.put_back}

    def _assign_roles(self) -> list[int]:
        """Give columns their roles, and skip the rows that these show to be no pieces. Gives the columns left over."""
        roles = Roles(self, self.table)
        roles.assign(self.own)
        self._settle_languages()
        if self.options.totals and self.table.key in self.roles and self.sheet.holds != "words":
            self.skip(asides.totals_and_remarks(self.table, self.roles, self.body))
            if not self.own:
                self.skip_repeated_header()
        return [index for index in roles.open if index >= len(self.headings)]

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

    def _pieces(self) -> list[Record]:
        unheaded = self._assign_roles()
        self.find_cells_without_value()
        if self.header and self.sheet.separator in (",", ";"):
            self._find_spilt_cells(unheaded)
        records = list(records_down(self.table, self.roles, self.stored_headings, self.body))
        if self.holds == "letters" and not self.own:
            records = list(map(with_blank_tiles, records))
        headings = [line for line in self.sheet.lines if self.skipped.get(line.number) == asides.HEADING]
        grouped = in_groups(self.table, records, headings)
        self.grouped = bool(grouped)
        return grouped or records

    def _find_spilt_cells(self, unheaded: list[int]) -> None:
        """A stray comma pushes a cell beyond the header."""
        remedy = f'Head the column, or put quotes round a cell that holds "{self.sheet.separator}".'
        for number, cells in self.body:
            for index in unheaded:
                if cell := cell_at(cells, index):
                    cause = f"{quoted(cell)} is beyond the last heading."
                    self.faults.append(CellFault(number, letter(index), f"{cause} {remedy}"))

    def _words(self) -> list[Record]:
        if self.sheet.holds == "words":
            self.roles = ["word"]
            self.parts = "words"
            return dictionary_records(self.body, self.faults)
        in_columns = len(filled(self.headings)) > 1
        self._cut_lines(in_columns)
        spare = self._assign_roles()
        columns = [index for index, role in enumerate(self.roles) if role == "word"]
        later = [index for index in spare if index > columns[0]]
        self.parts = self.parts or find_parts(self.sheet, self.body, columns + spare, self.language)
        if self.parts in ("words", "syllables") and not in_columns:
            columns += later
        for index in spare:
            self.roles[index] = "word" if index in columns else ""
        if self.parts != "meaning" or later:
            self.notes.append(f"Each line was read as {PARTS[self.parts]}.")
        self.find_cells_without_value()
        one_each = ["" if index in columns[1:] else role for index, role in enumerate(self.roles)]
        records = list(records_down(self.table, one_each, self.headings, self.body))
        return list(word_records(records, self.body, columns, self.parts, self.language, self.faults))

    def _cut_lines(self, in_columns: bool) -> None:
        """Cut a word list's lines into cells, or join them again if they are running text."""
        self.parts = self.options.parts or ""
        if not (self.parts or in_columns) and is_running_text(self.body):
            self.parts = "text"
        if self.parts == "text" and not in_columns:
            rows = [filled([" ".join(cells)]) for cells in self.sheet.rows]
            self.sheet = replace(self.sheet, rows=rows, roles=["word"])
            return
        keep_cells = in_columns or self.options.separator == ""
        self.sheet = in_cells(self.sheet, self.body, self.language, keep_cells)
        self._find_header([self.table])  # "Term - Meaning" shows only now

    def _store(self, records: list[Record]) -> None:
        table = self.table
        place = self.sheet.place
        keys = [row[table.key] for _, row in records[:_KEYS_SAMPLED]]
        self.shown_language = language_by_letters(keys) or ""
        self._ask_about_dotless_i(keys)
        empty = dict.fromkeys(column.name for column in table.columns)
        rows = [empty | row for _, row in records]
        self.rows = table.read(rows, self.language, place, [line for line, _ in records], self.faults)
        if self.parts and not (self.rows or self.header):
            raise DeckError(f"{place}: no words could be read. Write one on each line.", *self.fault_lines)
        if self.faults and not self._can_spare_faulty_rows():
            raise DeckError(*self.fault_lines)
        if not (self.rows or self.header):
            raise DeckError(f"{place}: {_EMPTY}")

    def _can_spare_faulty_rows(self) -> bool:
        """A word list can, as can any long list. Cards are all needed."""
        faulty = len({fault.line for fault in self.faults})
        if self.holds == "words":
            return faulty <= len(self.rows)
        return len(self.rows) >= _A_LONG_LIST and faulty <= len(self.rows) / 100

    def _ask_about_dotless_i(self, keys: list[str]) -> None:
        """A change of case merges Turkish letters in any other language, and setting the language later is too late."""
        key = self.table.column_for(self.table.key)
        if self.options.language or self.own or not (key and key.case):
            return
        if not mostly(("ı" in text or "İ" in text for text in keys), 0.02):
            return
        if any(key.holds(text) and key.read(text, "tr") != key.read(text, self.language) for text in keys):
            question = "It has ı or İ, which only Turkish keeps apart from i and I. Is it Turkish?"
            ways = {"Turkish: keep them apart": {"language": "tr"}, "Not Turkish": {"language": self.language}}
            raise Question(self.sheet.place, question, ways)
