"""Any file as a deck, with an account of what was understood."""

from dataclasses import dataclass
from pathlib import PurePath

from wordlab.core.deck import Deck
from wordlab.core.editions.changing import in_language
from wordlab.core.errors import DeckError, quoted
from wordlab.core.formats import FORMAT
from wordlab.core.kind import Kind
from wordlab.core.registry import kind_named, kinds
from wordlab.files.decks.assembling import assembled, converted, language_of, read_all
from wordlab.files.decks.own_workbook import deck_in_workbook, details_in
from wordlab.files.decks.updating import Master, updated_from_master, updated_from_sheet
from wordlab.files.formats.contents import contents_of
from wordlab.files.options import Options
from wordlab.files.reading import Import
from wordlab.files.sheet import Sheet
from wordlab.files.tables.reading import TableReading
from wordlab.files.tables.targets import plain_target, targets_of


@dataclass
class DeckImport(Import[TableReading]):
    """It has a deck, or else an error."""

    deck: Deck | None = None
    exported: str = ""  # the version of the deck that wrote this workbook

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
            on_sheets = [reading.table for reading in self.readings]
            return updated_from_master(deck, Master(self.deck, self.exported, on_sheets), options)
        for reading in self.readings:
            deck = updated_from_sheet(deck, reading, options.keep_cards)
        return in_language(deck, options.language) if options.language else deck


def understand(content: bytes | str, name: str, options: Options) -> DeckImport:
    found = DeckImport(name)
    with found.attempt():
        deck = _deck_in(contents_of(content, name, options), found, options)
        if options.kind not in (None, deck.kind):
            deck = converted(deck, kind_named(options.kind), name)
            found.readings = []
        if options.language and (found.whole or deck.links):
            deck = in_language(deck, options.language)
        found.deck = deck
    return found


def _deck_in(contents: Deck | list[Sheet], found: DeckImport, options: Options) -> Deck:
    """A deck file, a workbook that wordlab wrote, or the designer's own sheets."""
    if isinstance(contents, Deck):
        found.whole = True
        return contents
    found.sheets = contents
    details = details_in(contents) if len(contents) > 1 and not options.sheet else None
    if details is None:
        return _deck_in_sheets(found, options)
    found.whole = True
    found.exported = details.pop("version", "")
    return deck_in_workbook(found, details)


def _deck_in_sheets(found: DeckImport, options: Options) -> Deck:
    game = options.kind or (options.into and options.into.kind)
    games = [kind_named(game)] if game else kinds()
    found.readings = _sheets_to_read(found, games, options)
    read_all(found.readings, faults=[])
    first = found.readings[0]
    assert first.target
    kind = kind_named(first.target.kind)
    masters = [reading.language for reading in found.readings if reading.languages]
    language = next(iter(masters), "") or options.likely_language or first.shown_language or language_of(kind, first)
    details = {"format": FORMAT, "name": PurePath(found.name).stem, "language": language}
    return assembled(kind, details, found.readings)


def _sheets_to_read(found: DeckImport, games: list[Kind], options: Options) -> list[TableReading]:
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
            return [TableReading(sheet, options, targets=[target]) for sheet, target in known]
    return [TableReading(found.one_sheet(options.sheet), options, targets=targets)]
