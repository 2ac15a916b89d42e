"""Syllable Chain, as the rest of wordlab sees it."""

from collections.abc import Sequence
from pathlib import Path
from typing import TYPE_CHECKING

from wordlab.core.deck import Deck
from wordlab.core.kind import Kind
from wordlab.core.profile import Profile
from wordlab.games.syllables.engine.bots import SyllableBot
from wordlab.games.syllables.engine.checks import checks, errors
from wordlab.games.syllables.engine.class_round import class_round
from wordlab.games.syllables.engine.coverage import coverage
from wordlab.games.syllables.engine.improving import effects, suggest
from wordlab.games.syllables.engine.measures import MEASURES
from wordlab.games.syllables.engine.play import SyllableChain
from wordlab.games.syllables.engine.rules import FIRST_RELEASE, RULES
from wordlab.games.syllables.engine.tables import TABLES
from wordlab.games.syllables.engine.tuning import paths

if TYPE_CHECKING:
    from wordlab.charts.base import Chart
    from wordlab.printing.art import Art
    from wordlab.widgets.layout import Layout


def _draft(words: str | bytes, language: str, size: int | None, profile: Profile, players: int) -> Deck:
    from wordlab.games.syllables.engine.drafts.draft import draft_deck  # it brings in the file reader

    draft = draft_deck(words, size, language, profile.vocabulary, players=players)
    return draft.deck.with_details(player=profile.name)


def _charts() -> "Sequence[Chart]":
    from wordlab.games.syllables.charts import CHARTS

    return CHARTS


def _art() -> "Art":
    from wordlab.games.syllables.printing import ART

    return ART


def _lab() -> "Layout":
    from wordlab.games.syllables.lab import LAYOUT

    return LAYOUT


KIND = Kind(
    name="syllables",
    title="Syllable Chain",
    tables=TABLES,
    rules=RULES,
    game=SyllableChain,
    bot=SyllableBot,
    language="fil",
    starters=("pantig", "english-syllables"),
    measures=MEASURES,
    coverage=coverage,
    errors=errors,
    checks=checks,
    unused_rules=lambda deck: () if deck.language == "fil" else ("linkers",),
    games_a_second=500,
    always_stamped=FIRST_RELEASE,
    tuning=paths,
    class_round=class_round,
    suggest=suggest,
    effects=effects,
    draft=_draft,
    blurb="Build words round a lead card, and steal words by making them longer.",
    emblem="ka ba hay",
    notebook="syllable-chain.ipynb",
    charts=_charts,
    art=_art,
    lab=_lab,
    locales=Path(__file__).parent / "locales",
)
