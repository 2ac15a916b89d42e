"""Any file as a deck, with an account of what was understood."""

import codecs
from contextlib import suppress
from dataclasses import dataclass, field, replace
from functools import lru_cache
from pathlib import PurePath
from typing import Any

from wordlab.core.deck import FORMAT, Deck
from wordlab.core.errors import DeckError, choose_from, quoted
from wordlab.core.kind import Kind
from wordlab.core.registry import kind_named
from wordlab.core.saving.look_sheet import LOOK
from wordlab.core.tables import Rows, Table
from wordlab.files import outline
from wordlab.files.deck_file import deck_from, is_deck_text, read_deck
from wordlab.files.disk import check_size, read_bytes
from wordlab.files.headings import all_kinds
from wordlab.files.json_lists import json_sheets, parsed
from wordlab.files.look_sheet import look_in
from wordlab.files.options import Options
from wordlab.files.reading import Reading
from wordlab.files.sheet import Question, Sheet
from wordlab.files.shipped import starters
from wordlab.files.text import decoded, split, text_sheet
from wordlab.files.updating import updated
from wordlab.words.library import wording

_FEWEST_TO_TELL = 10  # rows


@dataclass
class Import:
    """A file as it was understood: a deck, or else the error that holds its faults or a question."""

    name: str
    sheets: list[Sheet] = field(default_factory=list)
    readings: list[Reading] = field(default_factory=list)
    whole: bool = False  # the file holds rules too
    deck: Deck | None = None
    error: DeckError | None = None
    notes: list[str] = field(default_factory=list)

    def account(self) -> list[str]:
        """What was read as what, and what was not."""
        lines = [line for reading in self.readings for line in reading.account()]
        language = [f'The language is taken to be "{self.deck.language}".'] if self.deck and not self.whole else []
        return [*lines, *self.notes, *language]

    def updating(self, deck: Deck, options: Options) -> Deck:
        """A deck with this file's tables in place of its own. Its name, answers and, by default, rules stay."""
        assert self.deck
        if self.deck.kind != deck.kind:
            raise DeckError(f"{self.name}: this is for {self.deck.spec.title}, not {deck.spec.title}. Make a new deck.")
        if not self.whole:
            for reading in self.readings:
                assert reading.table
                given = [*reading.roles, *reading.headings]
                deck = updated(deck, reading.table, reading.rows, given, options.keep_cards and reading.is_loose)
            return deck
        for spec in [deck.spec.table(options.table)] if options.table else deck.spec.tables:
            if rows := self.deck.stored(spec.name):
                deck = updated(deck, spec, rows, [*rows.columns, *deck.stored(spec.name).columns])
        return deck.with_rules(**self.deck.rules) if options.rules else deck


def understand(content: bytes | str, name: str, options: Options) -> Import:
    found = Import(name)
    try:
        contents = contents_of(content, name, options)
        if isinstance(contents, Deck):
            found.deck, found.whole = contents, True
        else:
            found.sheets = contents
            found.deck = _whole_workbook(found, options) or _from_sheets(found, options)
        if options.kind not in (None, found.deck.kind):
            kind_named(options.kind)
            raise DeckError(f'{name}: this is a "{found.deck.kind}" deck, not "{options.kind}". Leave out the kind.')
        if found.whole and options.language:
            found.deck = found.deck.with_details(language=options.language)
    except DeckError as error:
        found.deck, found.error = None, error
    return found


def contents_of(content: bytes | str, name: str, options: Options) -> Deck | list[Sheet]:
    """A deck file's deck, or any other file's sheets. What is in the file counts for more than its suffix."""
    check_size(len(content), name)
    suffix = PurePath(name).suffix.lower()
    if isinstance(content, bytes) and content.startswith(b"PK\x03\x04"):
        from wordlab.files.workbook import workbook_sheets

        return workbook_sheets(content, name)
    text = decoded(content, name, options.encoding)
    if not text.strip():
        raise DeckError(f"{name}: there is nothing in it. Save or copy it again.")
    if suffix == ".toml" or is_deck_text(text):
        return read_deck(text, name, options.kind)
    start = text.lstrip()[:100].lower()
    if start.startswith(("<!doctype", "<html", "<?xml", "<table")) or (suffix == ".xlsx" and "\n" not in text):
        raise DeckError(f"{name}: this is not a workbook or a list. Save it as .xlsx or .csv, or paste its cells.")
    if suffix in (".json", ".jsonl") or start.startswith(("[", "{")):
        try:
            value = parsed(text, name)
        except DeckError:
            if suffix in (".json", ".jsonl") or "".join(start.split()).startswith(('["', '{"', "[{", "[[")):
                raise
        else:
            return _json_contents(value, name, options)
    if options.separator is None and (mark := _own_separator(content, text)):
        return [replace(text_sheet(text, name, mark), as_written=True)]
    sheet = text_sheet(text, name, options.separator)
    if isinstance(content, bytes) and not (options.encoding or text.isascii() or _is_unicode(content)):
        sheet.notes.append("The file is not UTF-8, so it was read as Windows-1252. Check its accents.")
    return [sheet]


def _own_separator(content: bytes | str, text: str) -> str:
    """The separator of a file that is encoded and headed just as wordlab writes one, or else ""."""
    if not (isinstance(content, bytes) and content.startswith(codecs.BOM_UTF8) and content.endswith(b"\r\n")):
        return ""
    mark = "\t" if "\t" in text.partition("\n")[0] else ","
    return mark if outline.own_targets(next(split(text, mark)), outline.targets_of(all_kinds(), None)) else ""


def _is_unicode(content: bytes) -> bool:
    with suppress(UnicodeError):
        return b"\0" in content or bool(content.decode())
    return False


def _json_contents(value: Any, name: str, options: Options) -> Deck | list[Sheet]:
    if not (isinstance(value, dict) and {"format", "kind"} <= value.keys()):
        return json_sheets(value, name)
    try:
        return deck_from(value, options.kind)
    except DeckError as error:
        raise DeckError(*(f"{name}: {fault}" for fault in error.faults)) from None


def chosen_sheet(sheets: list[Sheet], title: str, name: str) -> Sheet:
    for sheet in sheets:
        if sheet.title.lower() == title.lower():
            return sheet
    raise DeckError(f"{name}: there is no sheet {quoted(title)}. {choose_from(title, (s.title for s in sheets))}")


def _whole_workbook(found: Import, options: Options) -> Deck | None:
    """The deck in a workbook that wordlab wrote, which may have been edited since."""
    if len(found.sheets) < 2 or options.sheet:
        return None
    from wordlab.core.saving import workbook
    from wordlab.files import own_workbook

    if (details := own_workbook.details_in(found.sheets)) is None:
        return None
    found.whole, faults, rules = True, list[str](), {}
    kind = kind_named(details["kind"])
    tables = {workbook.sheet_title(table.name).lower(): table for table in kind.tables}
    for sheet in found.sheets:
        try:
            if table := tables.pop(sheet.title.lower(), None):
                found.readings.append(reading := Reading(replace(sheet, as_written=True)))
                reading.read([kind], Options(table=table.name, language=details.get("language")))
            elif sheet.title.lower() == workbook.RULES.lower():
                rules = own_workbook.rules_in(sheet, kind)
            elif sheet.title.lower() == LOOK.lower():
                details["look"] = look_in(sheet)
            elif sheet.title.lower() != workbook.ABOUT.lower() and sheet.rows:
                found.notes.append(f"The sheet {quoted(sheet.title)} is no table of this game, and was left out.")
        except DeckError as error:
            faults += error.faults
    if kind.table() in tables.values():
        faults.append(f'{found.name}: the sheet "{workbook.sheet_title(kind.table().name)}" is gone. Rename one so.')
    if faults:
        raise DeckError(*faults)
    return _assembled(kind, details | {"rules": rules}, found)


def _from_sheets(found: Import, options: Options) -> Deck:
    kind = options.kind or (options.into.kind if options.into else None)
    kinds = [kind_named(kind)] if kind else all_kinds()
    if options.into and not options.language:
        options = replace(options, language=options.into.language)
    sheets, faults = _sheets_to_read(found, kinds, options), list[str]()
    for sheet, target in sheets:
        found.readings.append(reading := Reading(sheet))
        try:
            reading.read(
                [target[0]] if target else kinds, replace(options, table=target[1].name) if target else options
            )
        except DeckError as error:
            if isinstance(error, Question) and len(sheets) == 1:
                raise
            faults += error.faults
    if faults:
        raise DeckError(*faults)
    first = found.readings[0]
    assert first.kind and first.table
    language = options.language or _language_of(first.kind, first.table, first.rows)
    details = {"format": FORMAT, "name": PurePath(found.name).stem, "language": language}
    deck = _assembled(first.kind, details, found)
    if (deck.kind, first.table.name) == ("topics", "answers") and not deck.stored() and not first.own:
        return deck.with_table(
            list({wording(row["topic"], deck.language): row["topic"] for row in first.rows}.values())
        )
    return deck


def _language_of(kind: Kind, table: Table, rows: Rows) -> str:
    """A sheet does not say its language. One that is mostly a starter's rows has that starter's."""
    names = {row[table.key] for row in rows}
    if len(names) < _FEWEST_TO_TELL or table is not kind.table():
        return ""
    shared = [(len(names & {row[table.key] for row in deck.rows()}), deck.language) for deck in _starters_of(kind)]
    most, language = max(shared, default=(0, ""))
    usual = max((count for count, its in shared if its == kind.language), default=0)
    return language if most > max(len(names) / 2, 2 * usual) else ""


@lru_cache(maxsize=8)
def _starters_of(kind: Kind) -> list[Deck]:
    paths = filter(None, map(starters().get, kind.starters))
    return [read_deck(decoded(read_bytes(path)), path.name) for path in paths]


def _sheets_to_read(found: Import, kinds: list[Kind], options: Options) -> list[tuple[Sheet, outline.Target | None]]:
    """The chosen sheet, the only one, or all those that plainly hold different tables of one game."""
    if options.sheet is not None:
        return [(chosen_sheet(found.sheets, options.sheet, found.name), None)]
    sheets = [sheet for sheet in found.sheets if sheet.rows]
    if not sheets:
        raise DeckError(f"{found.name}: there is nothing in it. Give it a row for each piece.")
    if len(sheets) == 1:
        return [(sheets[0], None)]
    targets = outline.targets_of(kinds, None)
    known = [(sheet, target) for sheet in sheets if (target := outline.plain_target(sheet, targets))]
    known = [(sheet, target) for sheet, target in known if options.table in (None, target[1].name)]
    if len({target[0] for _, target in known}) != 1 or len({target[1].name for _, target in known}) < len(known):
        choices = {sheet.title: {"sheet": sheet.title} for sheet in sheets}
        raise Question(found.name, "There are several sheets. Which one holds the deck?", choices)
    left = [quoted(sheet.title) for sheet in sheets if all(sheet is not read for read, _ in known)]
    found.notes += [f"Sheets left out: {', '.join(left)}."] * bool(left)
    return [(known[0][0], None)] if len(known) == 1 and known[0][0].title.lower() != known[0][1][1].name else [*known]


def _assembled(kind: Kind, details: dict[str, Any], found: Import) -> Deck:
    deck = Deck.from_data(details, kind)
    read = {reading.table.name: reading.rows for reading in found.readings if reading.table}
    missing = [table.name for table in kind.tables if table.borrowed and table.name not in read]
    for starter in _starters_of(kind)[:1] if missing else ():
        read |= {name: starter.stored(name) for name in missing}
    for name, rows in read.items():
        deck = deck.with_stored(rows, name)
    return deck
