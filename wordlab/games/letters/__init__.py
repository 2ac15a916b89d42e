"""Letter Tiles, as the rest of wordlab sees it."""

from collections.abc import Sequence
from pathlib import Path
from typing import TYPE_CHECKING

from wordlab.core.kind import Kind
from wordlab.games.letters.engine.bots import LetterBot
from wordlab.games.letters.engine.checks import checks
from wordlab.games.letters.engine.class_round import class_round
from wordlab.games.letters.engine.effects import effects
from wordlab.games.letters.engine.errors import errors
from wordlab.games.letters.engine.measures import MEASURES
from wordlab.games.letters.engine.play import LetterTiles
from wordlab.games.letters.engine.racks import coverage
from wordlab.games.letters.engine.rules import RULES
from wordlab.games.letters.engine.suggestions import suggest, suggest_tiles
from wordlab.games.letters.engine.tables import TABLES
from wordlab.games.letters.engine.tuning import paths

__all__ = ["KIND", "suggest_tiles"]

if TYPE_CHECKING:
    from wordlab.charts.base import Chart
    from wordlab.printing.art import Art
    from wordlab.widgets.layout import Layout

ENDS_IN_PASSES = (
    "Ending in passes is usual: with no board, the last few tiles often make no word. "
    "The highest score still wins. Each pass is timed as a whole turn."
)


def _charts() -> "Sequence[Chart]":
    from wordlab.games.letters.charts import CHARTS

    return CHARTS


def _art() -> "Art":
    from wordlab.games.letters.printing import ART

    return ART


def _lab() -> "Layout":
    from wordlab.games.letters.lab import LAYOUT

    return LAYOUT


KIND = Kind(
    "letters",
    TABLES,
    RULES,
    LetterTiles,
    LetterBot,
    title="Letter Tiles",
    players=(1, 8),
    turn_seconds=45,
    starters=("letter-tiles",),
    measures=MEASURES,
    coverage=coverage,
    errors=errors,
    checks=checks,
    games_a_second=150,
    tuning=paths,
    suggest=suggest,
    effects=effects,
    usual_stalemate=ENDS_IN_PASSES,
    class_round=class_round,
    blurb="Draw a rack of letters, and make the best word that you can.",
    emblem="T I L E S",
    notebook="letter-tiles.ipynb",
    charts=_charts,
    art=_art,
    lab=_lab,
    locales=Path(__file__).parent / "locales",
)
