"""Topic Race: name things in a topic against the clock, and cover their first letters."""

from wordlab.core.kind import Kind, Measure
from wordlab.games.topics.batch import Batch
from wordlab.games.topics.bots import Speaker
from wordlab.games.topics.checks import checks, errors
from wordlab.games.topics.coverage import coverage
from wordlab.games.topics.play import TopicRace
from wordlab.games.topics.rules import RULES
from wordlab.games.topics.tables import TABLES

KIND = Kind(
    "topics",
    TABLES,
    RULES,
    TopicRace,
    Speaker,
    title="Topic Race",
    turn_seconds=15,
    starters=("everyday", "kids", "svenska", "paksa"),
    measures=(Measure("unknown_topics", "Draws with no known answers", "unknown_draws", "draws", "share"),),
    coverage=coverage,
    errors=errors,
    checks=checks,
    unused_rules=lambda deck: {"die", "track"} - {deck.rules["mode"]},
    games_a_second=25_000,
    batch=lambda deck, profiles, games, random: Batch(deck, profiles, games, random).run(),
)
