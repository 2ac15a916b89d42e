"""The sheets that a workbook has beside its tables, when it holds a whole deck."""

from contextlib import suppress
from typing import Any

from wordlab.core.deck import DETAILS, Deck
from wordlab.core.errors import DeckError
from wordlab.core.formats import check_format
from wordlab.core.kind import Kind
from wordlab.core.saving.look_sheet import LOOK
from wordlab.core.saving.sheets import ABOUT, RULES, rule_value, table_cells
from wordlab.core.tables import Table
from wordlab.files.decks.look_sheet import look_in
from wordlab.files.sheet import Sheet, Unreadable, cell_at

_DETAILS = ("format", "kind", *DETAILS, "version", "editions")


def details_in(sheets: list[Sheet]) -> dict[str, Any] | None:
    """What the sheet About says, or None if this is no such workbook."""
    for sheet in (sheet for sheet in sheets if sheet.title.lower() == ABOUT.lower()):
        pairs = {cells[0].lower(): cell_at(cells, 1) for _, cells in sheet.lines}
        if "format" in pairs and "kind" in pairs:
            details: dict[str, Any] = {name: str(pairs[name]) for name in _DETAILS if name in pairs}
            with suppress(ValueError):
                details["format"] = int(details["format"])
            try:
                check_format(details)
            except DeckError as error:
                raise DeckError(f"{sheet.place}, {error}") from None
            return details | {"kind": details["kind"].lower()}
    return None


def rules_and_look(sheets: dict[str, Sheet], kind: Kind) -> dict[str, Any]:
    """Those parts of a deck. Their sheets, and About, are taken out of `sheets`, which has them by lower-case title."""
    sheets.pop(ABOUT.lower())
    rules = sheets.pop(RULES.lower(), None)
    look = sheets.pop(LOOK.lower(), None)
    return {"rules": _rules_in(rules, kind) if rules else {}, "look": look_in(look) if look else {}}


def _rules_in(sheet: Sheet, kind: Kind) -> dict[str, object]:
    lines = sheet.lines
    start = next((index for index, (_, cells) in enumerate(lines, 1) if cells[0].lower() == "rule"), 0)
    names = [rule.name for rule in kind.rules]
    rules = {}
    faults = []
    for number, cells in lines[start:]:
        text = cell_at(cells, 1)
        try:
            if isinstance(text, Unreadable):
                raise DeckError(text)
            rule = kind.rule(cells[0] if cells[0] in names else cells[0].lower().replace(" ", "_"))
            rules[rule.name] = rule_value(rule, text)
        except DeckError as error:
            faults.append(f'{sheet.place}, row {number}, column "value": {error}')
    if faults:
        raise DeckError(*faults)
    return rules


def sheet_of(deck: Deck, table: Table, name: str) -> Sheet:
    """A deck's table as its workbook would hold it."""
    return Sheet(name, table_cells(deck, table.name), as_written=True)
