"""A checked game that fits a lesson's slot, from a teacher's topics or words."""

from collections.abc import Callable
from dataclasses import replace
from pkgutil import resolve_name
from typing import NamedTuple

from wordlab.classroom.maker.class_game import WITHIN_SLOT, ClassGame, Order, share_in_slot
from wordlab.classroom.maker.guessing import looks_like_topics
from wordlab.classroom.maker.paper import PAPERS, Paper, sheets_taken
from wordlab.core.findings import Finding, findings
from wordlab.core.registry import kind_names
from wordlab.core.tables import Table
from wordlab.core.vocabulary import WORD_LIST
from wordlab.experiments.progress import Progress
from wordlab.files.lists import TOPIC_LIST


class Recipe(NamedTuple):
    """A way to make a game. It loads when it is used, so the maker needs only the games that are there."""

    kind: str
    table: Table  # what its list is read as
    home: str


class Made(NamedTuple):
    game: ClassGame
    findings: list[Finding]  # errors and warnings
    sheets: dict[Paper, int]


_RECIPES = {
    "topics": Recipe("topics", TOPIC_LIST, "wordlab.classroom.maker.topic_game:topic_game"),
    "words": Recipe("syllables", WORD_LIST, "wordlab.classroom.maker.word_game:word_game"),
}


def recipes() -> dict[str, Recipe]:
    """By what the list holds: "topics" or "words"."""
    return {holds: recipe for holds, recipe in _RECIPES.items() if recipe.kind in kind_names()}


def what_it_holds(text: str, language: str) -> str:
    """The recipe that suits a list."""
    if not recipes():
        raise ValueError("The maker needs Topic Race or Syllable Chain, and neither is installed.")
    holds = "topics" if looks_like_topics(text, language) else "words"
    return holds if holds in recipes() else next(iter(recipes()))


def make(holds: str, order: Order, progress: Progress = lambda share: None) -> Made:
    recipe: Callable[[Order, Progress], ClassGame] = resolve_name(recipes()[holds].home)
    game = recipe(order, progress)
    if game.run and share_in_slot(game.run, order.minutes) < WITHIN_SLOT:
        too_long = f"Even the shortest game often runs over {order.minutes:g} minutes. Allow more, or have fewer teams."
        game = replace(game, advice=[too_long, *game.advice])
    grave = [found for found in findings(game.deck, order.player, order.teams) if found.severity != "hint"]
    sheets = {paper: sheets_taken(game.deck, order, paper) for paper in PAPERS} if game.run else {}
    return Made(game, grave, sheets)
