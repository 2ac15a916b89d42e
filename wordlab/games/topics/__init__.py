"""Topic Race: name things in a topic against the clock, and cover their first letters."""

from collections.abc import Sequence
from pathlib import Path
from typing import TYPE_CHECKING

from wordlab.core.answers.review import caveat
from wordlab.core.kind import Kind, Measure
from wordlab.games.topics.engine.batch import KNOWN_RULES, Batch
from wordlab.games.topics.engine.board import board_of
from wordlab.games.topics.engine.bots import Speaker
from wordlab.games.topics.engine.checks import checks, errors
from wordlab.games.topics.engine.class_round import class_round
from wordlab.games.topics.engine.coverage import coverage
from wordlab.games.topics.engine.dealing import deal_evenly
from wordlab.games.topics.engine.effects import effects
from wordlab.games.topics.engine.play import TopicRace
from wordlab.games.topics.engine.rules import FIRST_RELEASE, RULES
from wordlab.games.topics.engine.suggestions import suggest
from wordlab.games.topics.engine.suiting import suit_board
from wordlab.games.topics.engine.tables import TABLES
from wordlab.games.topics.engine.tuning import LETTER_GOALS, paths

if TYPE_CHECKING:
    from wordlab.charts.base import Chart
    from wordlab.printing.art import Art
    from wordlab.sharing.script import Script
    from wordlab.widgets.layout import Layout


def _charts() -> "Sequence[Chart]":
    from wordlab.games.topics.charts import CHARTS

    return CHARTS


def _art() -> "Art":
    from wordlab.games.topics.printing import ART

    return ART


def _lab() -> "Layout":
    from wordlab.games.topics.lab import LAYOUT

    return LAYOUT


def _script() -> "Script":
    from wordlab.games.topics.sharing import SCRIPT

    return SCRIPT


KIND = Kind(
    "topics",
    TABLES,
    RULES,
    TopicRace,
    Speaker,
    title="Topic Race",
    turn_seconds=15,
    starters=("everyday", "kids", "svenska", "paksa", "babel"),
    measures=(Measure("unknown_topics", "Draws with no known answers", "unknown_draws", "draws", "share"),),
    coverage=coverage,
    errors=errors,
    checks=checks,
    unused_rules=lambda deck: {"die", "track"} - {deck.rules["mode"]},
    games_a_second=25_000,
    batch=lambda deck, profiles, games, random: Batch(deck, profiles, games, random).run(),
    batch_knows=KNOWN_RULES,
    board=board_of,
    suit_board=suit_board,
    always_stamped=FIRST_RELEASE,
    tuning=paths,
    letter_goals=LETTER_GOALS,
    caveat=caveat,
    suggest=suggest,
    deal=deal_evenly,
    effects=effects,
    class_round=class_round,
    blurb="Name things in a topic against the clock, and cover their first letters.",
    emblem="A B Q R Z",
    notebook="topic-race.ipynb",
    charts=_charts,
    art=_art,
    lab=_lab,
    script=_script,
    locales=Path(__file__).parent / "locales",
)
