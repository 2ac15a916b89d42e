"""Each game's pieces and rule sheet. A game of a user's own gets plain cards.

A game's package gives `parts(deck, look, players)`, `faces(deck, look, table, row)`, `rule_sheet(deck, look)`,
`answer_key(deck, vocabulary)`, `THEME`, and `PARTS`: the names of its parts, the main table's first.
"""

from importlib import import_module
from types import ModuleType

from wordlab.games import PACKAGES


def game_of(kind: str) -> ModuleType:
    return import_module(f"{__name__}.{PACKAGES.get(kind, 'plain')}")
