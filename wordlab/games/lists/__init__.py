"""One Letter: a letter, a list of topics, and everyone writes at once."""

from collections.abc import Sequence
from pathlib import Path
from typing import TYPE_CHECKING

from wordlab.core.answers.review import caveat
from wordlab.core.kind import Kind, Measure
from wordlab.games.lists.engine.bots import Writer
from wordlab.games.lists.engine.checks import checks, errors
from wordlab.games.lists.engine.class_round import class_round
from wordlab.games.lists.engine.coverage import coverage, shallow_topics
from wordlab.games.lists.engine.dealing import deal
from wordlab.games.lists.engine.effects import effects
from wordlab.games.lists.engine.letters import board_of
from wordlab.games.lists.engine.play import OneLetter
from wordlab.games.lists.engine.played import learn
from wordlab.games.lists.engine.rules import RULES
from wordlab.games.lists.engine.suggestions import suggest
from wordlab.games.lists.engine.tables import TABLES
from wordlab.games.lists.engine.tuning import LETTER_GOALS, paths

if TYPE_CHECKING:
    from wordlab.charts.base import Chart
    from wordlab.printing.art import Art
    from wordlab.sharing.script import Script
    from wordlab.widgets.layout import Layout

MEASURES = (
    Measure("blanks", "Empty lines (unchecked model)", "empty_lines", "lines", "share"),
    Measure("duplicates", "Shared answers (unchecked model)", "shared_answers", "answers", "share"),
    Measure("winning_score", "The winner's points"),
    Measure("ties", "Games that end in a tie", "tied", unit="share"),
)


def _charts() -> "Sequence[Chart]":
    from wordlab.games.lists.charts import CHARTS

    return CHARTS


def _art() -> "Art":
    from wordlab.games.lists.printing import ART

    return ART


def _lab() -> "Layout":
    from wordlab.games.lists.lab import LAYOUT

    return LAYOUT


def _script() -> "Script":
    from wordlab.games.lists.sharing import SCRIPT

    return SCRIPT


KIND = Kind(
    "lists",
    TABLES,
    RULES,
    OneLetter,
    Writer,
    title="One Letter",
    players=(2, 12),
    turn_seconds=0,
    starters=("one-letter",),
    measures=MEASURES,
    coverage=coverage,
    errors=errors,
    checks=checks,
    games_a_second=300,
    board=board_of,
    tuning=paths,
    letter_goals=LETTER_GOALS,
    answers_by_letter=True,
    shallow_topics=shallow_topics,
    learn=learn,
    caveat=caveat,
    suggest=suggest,
    deal=deal,
    effects=effects,
    class_round=class_round,
    blurb="One letter, a list of topics, and everyone writes at once.",
    emblem="P pear pig Peru",
    notebook="one-letter.ipynb",
    charts=_charts,
    art=_art,
    lab=_lab,
    script=_script,
    locales=Path(__file__).parent / "locales",
)
