"""Any file as a deck, with an account of what was understood."""

from dataclasses import dataclass, field, replace
from pathlib import PurePath

from wordlab.core.deck import Deck
from wordlab.core.editions.changing import in_language, open_at, ready_for, with_languages
from wordlab.core.errors import DeckError, choose_from, quoted
from wordlab.core.formats import FORMAT
from wordlab.core.kind import Kind
from wordlab.core.look import Look
from wordlab.core.registry import kind_named, kinds
from wordlab.core.saving.look_sheet import LOOK
from wordlab.core.saving.sheets import edition_title, sheet_title
from wordlab.core.tables import Rows, Table
from wordlab.files.decks import own_workbook
from wordlab.files.decks.assembling import assembled, converted, language_of
from wordlab.files.decks.look_sheet import look_in
from wordlab.files.decks.updating import updated, with_other_answers, with_playtest_words
from wordlab.files.formats.contents import contents_of
from wordlab.files.options import Options
from wordlab.files.sheet import Question, Sheet
from wordlab.files.tables.reading import Reading
from wordlab.files.tables.targets import Target, plain_target, targets_of
from wordlab.words.alphabets import language_code


@dataclass
class Import:
    """A file as it was understood: a deck, or else the error that holds its faults or a question."""

    name: str
    sheets: list[Sheet] = field(default_factory=list)
    readings: list[Reading] = field(default_factory=list)
    whole: bool = False  # the file holds rules too
    exported: str = ""  # the version of the deck that wrote this workbook
    deck: Deck | None = None
    error: DeckError | None = None
    notes: list[str] = field(default_factory=list)

    def account(self) -> list[str]:
        """What was read as what, and what was not."""
        lines = [line for reading in self.readings for line in reading.account()] + self.notes
        if self.deck and not (self.whole or self.deck.links):
            lines.append(f'The language is taken to be "{self.deck.language}".')
        return lines

    def updating(self, deck: Deck, options: Options) -> Deck:
        """A deck with this file's tables in place of its own. By default its rules stay."""
        assert self.deck
        if self.deck.kind != deck.kind:
            raise DeckError(f"{self.name}: this is for {self.deck.spec.title}, not {deck.spec.title}. Make a new deck.")
        if self.whole:
            return self._updating_editions(deck, self.deck, options)
        for reading in self.readings:
            given = [*reading.roles, *reading.stored_headings]
            into = ready_for(deck, list(reading.languages.values()))
            into = updated(into, reading.table, reading.rows, given, options.keep_cards and reading.is_loose)
            deck = open_at(into, deck.language)
        return in_language(deck, options.language) if options.language else deck

    def _updating_editions(self, deck: Deck, new: Deck, options: Options) -> Deck:
        """Each of the file's editions updates the deck's own. The topics are one table, and so go in once."""
        opened = deck.language
        if new.links or new.language in deck.languages:
            deck = with_languages(deck, new.languages).edition(new.language)
        from_this_deck = self.exported == deck.version
        # A version stamp speaks for one edition, so it cannot show that a workbook of several is unedited.
        edited = self.exported != new.version or bool(new.links)
        on_sheets = [reading.table for reading in self.readings if from_this_deck or edited]
        deck = self._updating_whole(deck, new, options, from_this_deck, on_sheets)
        for code in new.links.others if new.links else ():
            deck = deck.edition(code)
            edition = new.edition(code).with_stored(Rows((), ()))
            own_sheets = [table for table in on_sheets if table is not deck.spec.table()]
            deck = self._updating_whole(deck, edition, options, from_this_deck, own_sheets)
        return deck.edition(opened) if opened in deck.languages else deck

    def _updating_whole(
        self, deck: Deck, new: Deck, options: Options, from_this_deck: bool, on_sheets: list[Table]
    ) -> Deck:
        """A workbook is the master copy, so what is gone from it goes. An unedited one is only older than the deck."""
        for table in [deck.spec.table(options.table)] if options.table else deck.spec.tables:
            rows = new.stored(table.name)
            if table.hints.holds == "answers" and table not in on_sheets:
                deck = with_other_answers(deck, table, rows)
            elif table.hints.holds == "answers" and not from_this_deck:
                deck = with_playtest_words(deck, table, rows)
            elif rows or table in on_sheets:
                deck = deck.with_stored(rows, table.name)
        if not options.table and self.readings:
            deck = deck.with_details(**new.details)
        if not options.table and (new.look != Look() or from_this_deck):
            deck = replace(deck, look=new.look)
        return deck.with_rules(**new.rules) if options.rules else deck


def understand(content: bytes | str, name: str, options: Options) -> Import:
    found = Import(name)
    try:
        contents = contents_of(content, name, options)
        if isinstance(contents, Deck):
            deck = contents
            found.whole = True
        else:
            found.sheets = contents
            deck = _whole_workbook(found, options) or _from_sheets(found, options)
        if options.kind not in (None, deck.kind):
            deck = converted(deck, kind_named(options.kind), name)
            found.readings = []
        if options.language and (found.whole or deck.links):
            deck = in_language(deck, options.language)
        found.deck = deck
    except DeckError as error:
        found.error = error
    return found


def understand_list(content: bytes | str, name: str, target: Target, options: Options) -> Import:
    """A file as one table, for no deck. The rows are those of its one reading."""
    found = Import(name)
    try:
        found.sheets = sheets_of(content, name, options, target)
        reading = Reading(one_sheet(found.sheets, options.sheet, name), options)
        found.readings.append(reading)
        reading.read([target])
    except DeckError as error:
        found.error = error
    return found


def sheets_of(content: bytes | str, name: str, options: Options, target: Target | None = None) -> list[Sheet]:
    """A file's sheets. A deck file gives the table that the target names."""
    contents = contents_of(content, name, options)
    if not isinstance(contents, Deck):
        return contents
    tables = [table for table in contents.spec.tables if target and table.name == target.table.name]
    if not tables:
        raise DeckError(f"{name}: this is a deck, not a sheet. Open it on the Files tab.")
    return [own_workbook.sheet_of(contents, tables[0], name)]


def one_sheet(sheets: list[Sheet], title: str | None, name: str) -> Sheet:
    """The sheet with this title, or else the only one that has anything in it."""
    if title is not None:
        for sheet in sheets:
            if sheet.title.lower() == title.lower():
                return sheet
        raise DeckError(f"{name}: there is no sheet {quoted(title)}. {choose_from(title, (s.title for s in sheets))}")
    used = [sheet for sheet in sheets if sheet.rows]
    if len(used) > 1:
        choices = {sheet.title: {"sheet": sheet.title} for sheet in used}
        raise Question(name, "There are several sheets. Which one is it?", choices)
    return used[0] if used else Sheet(name, [])


def _whole_workbook(found: Import, options: Options) -> Deck | None:
    """The deck in a workbook that wordlab wrote, which may have been edited since."""
    details = own_workbook.details_in(found.sheets) if len(found.sheets) > 1 and not options.sheet else None
    if details is None:
        return None
    found.whole = True
    found.exported = details.pop("version", "")
    kind = kind_named(details["kind"])
    faults = []
    sheets = {sheet.title.lower(): sheet for sheet in found.sheets}
    try:
        details |= own_workbook.rules_and_look(sheets, kind)
    except DeckError as error:
        faults += error.faults
    tables = []
    for target in targets_of([kind]):
        title = sheet_title(target.table.name)
        if sheet := sheets.pop(title.lower(), None):
            rows = sheet.rows or [[column.name for column in target.table.columns]]
            tables.append((replace(sheet, rows=rows, as_written=True), [target]))
        elif target.main:
            faults.append(f'{found.name}: the sheet "{title}" is gone. Rename one so.')
    languages = [language_code(name) for name in details.pop("editions", "").replace(",", " ").split()]
    details["editions"] = {code: _edition_in(sheets, kind, code) for code in languages}
    others = [sheet for sheet in sheets.values() if sheet.rows]
    found.notes += [f"The sheet {quoted(sheet.title)} is no table of this game, and was left out." for sheet in others]
    _read_all(found, tables, Options(language=details.get("language")), faults, tuple(languages))
    return assembled(kind, details, found.readings)


def _edition_in(sheets: dict[str, Sheet], kind: Kind, language: str) -> dict[str, object]:
    """An edition's own tables and look. Their sheets are taken out of `sheets`."""
    parts: dict[str, object] = {}
    for target in targets_of([kind])[1:]:
        if sheet := sheets.pop(edition_title(sheet_title(target.table.name), language).lower(), None):
            rows = sheet.rows or [[column.name for column in target.table.columns]]
            reading = Reading(replace(sheet, rows=rows, as_written=True), Options(language=language))
            reading.read([target])
            parts[target.table.name] = list(reading.rows)
    if sheet := sheets.pop(edition_title(LOOK, language).lower(), None):
        parts["look"] = look_in(sheet)
    return parts


def _from_sheets(found: Import, options: Options) -> Deck:
    name = options.kind or (options.into.kind if options.into else None)
    games = [kind_named(name)] if name else kinds()
    _read_all(found, _sheets_to_read(found, games, options), options, [])
    first = found.readings[0]
    assert first.target
    kind = kind_named(first.target.kind)
    language = options.likely_language or first.shown_language or language_of(kind, first)
    language = next((reading.language for reading in found.readings if reading.languages), language)
    return assembled(kind, {"format": FORMAT, "name": PurePath(found.name).stem, "language": language}, found.readings)


def _read_all(
    found: Import,
    sheets: list[tuple[Sheet, list[Target]]],
    options: Options,
    faults: list[str],
    editions: tuple[str, ...] = (),
) -> None:
    """Read each sheet as one of its targets, and raise the faults of all of them together."""
    for sheet, targets in sheets:
        reading = Reading(sheet, options, editions)
        found.readings.append(reading)
        try:
            reading.read(targets)
        except DeckError as error:
            if len(sheets) == 1 and not faults:
                raise
            faults += error.faults
    if faults:
        raise DeckError(*faults)


def _sheets_to_read(found: Import, games: list[Kind], options: Options) -> list[tuple[Sheet, list[Target]]]:
    """The chosen sheet, the only one, or all those that plainly hold different tables of one game."""
    targets = targets_of(games, options.table)
    sheets = [sheet for sheet in found.sheets if sheet.rows]
    if options.sheet is None and len(sheets) > 1:
        plain = [(sheet, plain_target(sheet, targets_of(games))) for sheet in sheets]
        known = [(sheet, target) for sheet, target in plain if target and target in targets]
        one_game = len({target.kind for _, target in known}) == 1
        if one_game and len({target.table.name for _, target in known}) == len(known):
            if left := [quoted(sheet.title) for sheet, target in plain if target not in targets]:
                found.notes.append(f"Sheets left out: {', '.join(left)}.")
            return [(sheet, [target]) for sheet, target in known]
    return [(one_sheet(found.sheets, options.sheet, found.name), targets)]
