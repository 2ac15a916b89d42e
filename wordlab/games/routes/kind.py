"""Air Routes, as the rest of wordlab sees it."""

from wordlab.core.game import Game
from wordlab.core.kind import Kind
from wordlab.games.routes.rules import RULES
from wordlab.games.routes.tables import TABLES

KIND = Kind(
    "tiles", TABLES, RULES, Game, title="Air Routes", players=(2, 6), turn_seconds=45, starters=("world-airports",)
)
