"""Air Routes, as the rest of wordlab sees it."""

from collections.abc import Sequence
from pathlib import Path
from typing import TYPE_CHECKING

import pandas as pd

from wordlab.core.kind import Kind, Measure
from wordlab.games.routes.engine.airports import suggest
from wordlab.games.routes.engine.bots.pilot import Pilot
from wordlab.games.routes.engine.checks import checks
from wordlab.games.routes.engine.class_round import class_round
from wordlab.games.routes.engine.coverage import coverage
from wordlab.games.routes.engine.effects import effects
from wordlab.games.routes.engine.errors import errors
from wordlab.games.routes.engine.play import AirRoutes
from wordlab.games.routes.engine.rules import FIRST_RELEASE, RULES, unused_rules
from wordlab.games.routes.engine.tables import TABLES
from wordlab.games.routes.engine.tuning import paths

if TYPE_CHECKING:
    from wordlab.charts.base import Chart
    from wordlab.printing.art import Art
    from wordlab.widgets.layout import Layout


def _points_won(games: pd.DataFrame) -> pd.Series:
    return games.total_score - games.leftover_score


MEASURES = (
    Measure("idle_endings", "Collecting games that end through idle rounds", "idle_ending", unit="share"),
    Measure("score", "A player's score", "total_score"),
    Measure("runway_share", "Points won that are the runway number", "runway_score", per=_points_won, unit="share"),
    Measure("controllers", "Players who control an airport", unit="share"),
    Measure("leftover_tags", "Tags that a player has left over"),
    Measure("unvisited_airports", "Airports where nobody lands", unit="share"),
    Measure("closures", "Closures a game"),
)


def _charts() -> "Sequence[Chart]":
    from wordlab.games.routes.charts import CHARTS

    return CHARTS


def _art() -> "Art":
    from wordlab.games.routes.printing import ART

    return ART


def _lab() -> "Layout":
    from wordlab.games.routes.lab import LAYOUT

    return LAYOUT


KIND = Kind(
    "tiles",
    TABLES,
    RULES,
    AirRoutes,
    Pilot,
    title="Air Routes",
    players=(2, 6),
    turn_seconds=45,
    starters=("world-airports",),
    measures=MEASURES,
    coverage=coverage,
    errors=errors,
    checks=checks,
    unused_rules=unused_rules,
    games_a_second=90,
    always_stamped=FIRST_RELEASE,
    tuning=paths,
    suggest=suggest,
    effects=effects,
    class_round=class_round,
    blurb="Turn route tiles to fly between airports, and spell words with their codes.",
    emblem="FRA + T = RAFT",
    notebook="air-routes.ipynb",
    charts=_charts,
    art=_art,
    lab=_lab,
    locales=Path(__file__).parent / "locales",
)
