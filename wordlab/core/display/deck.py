"""A deck in a notebook cell: some of its pieces, as they print."""

from __future__ import annotations

from typing import TYPE_CHECKING

from markupsafe import Markup

from wordlab.core import display
from wordlab.core.rules import show_value
from wordlab.core.tables import Row, Table, cell_text
from wordlab.words.phrases import shortened

if TYPE_CHECKING:
    from wordlab.core.deck import Deck

PLAIN_CARDS = 12


def deck_html(deck: Deck) -> str:
    filled = [table.name for table in deck.spec.tables if deck.stored(table.name)]
    sizes = ", ".join(f"{name}: {len(deck.stored(name)):,}" for name in filled)
    note = f"{deck.spec.title} ({deck.language}) · {sizes or 'empty'}"
    return display.panel(deck.name, note, _printed(deck) or _plain(deck), _changed_rules(deck))


def _changed_rules(deck: Deck) -> Markup:
    rules = "; ".join(f"{name} = {show_value(deck.rules[name])}" for name in deck.changed_rules)
    return display.remark(f"Rules: {rules}" if rules else "")


def _printed(deck: Deck) -> Markup | None:
    art = deck.spec.art() if callable(deck.spec.art) else deck.spec.art
    sample = art.sample(deck) if art and deck.rows() else None
    return display.picture(*sample) if sample else None


def _plain(deck: Deck) -> Markup:
    table = deck.spec.table()
    return display.cards([_card(table, row) for row in deck.rows()], PLAIN_CARDS)


def _card(table: Table, row: Row) -> Markup:
    others = {column.name: cell_text(row[column.name]) for column in table.columns if column.name != table.key}
    label = ", ".join(f"{name} {text}" for name, text in others.items() if text)
    name = shortened(cell_text(row[table.key]), display.LONGEST_CARD)
    return display.card(name, label=shortened(label, display.LONGEST_CARD))
