"""The sheets About and Rules of a workbook that holds a whole deck."""

from contextlib import suppress
from typing import Any

from wordlab.core.deck import DETAILS
from wordlab.core.errors import DeckError
from wordlab.core.formats import check_format
from wordlab.core.kind import Kind
from wordlab.core.saving.workbook import ABOUT, rule_value
from wordlab.files.sheet import Sheet, Unreadable, cell_at

_DETAILS = ("format", "kind", *DETAILS)


def details_in(sheets: list[Sheet]) -> dict[str, Any] | None:
    """The format, kind, name and language of a workbook that holds a whole deck."""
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


def rules_in(sheet: Sheet, kind: Kind) -> dict[str, Any]:
    """The rules on a whole deck's Rules sheet."""
    rules, faults, lines = {}, [], sheet.lines
    start = next((index for index, (_, cells) in enumerate(lines, 1) if cells[0].lower() == "rule"), 0)
    for number, cells in lines[start:]:
        name, text = cells[0].lower().replace(" ", "_"), cell_at(cells, 1)
        try:
            if isinstance(text, Unreadable):
                raise DeckError(text)
            rule = kind.rule(next((rule.name for rule in kind.rules if rule.name == cells[0]), name))
            rules[rule.name] = rule_value(rule, text)
        except DeckError as error:
            faults.append(f'{sheet.place}, row {number}, column "value": {error}')
    if faults:
        raise DeckError(*faults)
    return rules
