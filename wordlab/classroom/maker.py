"""A checked game that fits a lesson's slot, from a teacher's topics or words."""

from collections.abc import Callable
from dataclasses import replace
from pkgutil import resolve_name
from typing import NamedTuple

from wordlab.classroom.class_game import WITHIN_SLOT, ClassGame, Order, share_in_slot
from wordlab.core.deck import Deck
from wordlab.core.errors import DeckError
from wordlab.core.findings import Finding, findings
from wordlab.core.registry import kind_names
from wordlab.core.tables import Table
from wordlab.core.vocabulary import WORD_LIST
from wordlab.experiments.progress import Progress
from wordlab.files.lists import TOPIC_LIST, read_topics
from wordlab.printing.kit import Kit
from wordlab.printing.options import read_options
from wordlab.words.library import match

LONGEST_TOPIC = 8  # words; a longer line is prose
KNOWN_AS_TOPICS = 0.75  # the share of one-word lines that the library must have, for a list to be read as topics


class Recipe(NamedTuple):
    """A way to make a game. It loads when it is used, so the maker needs only the games that are there."""

    kind: str
    table: Table  # what its list is read as
    home: str


class Paper(NamedTuple):
    """A way to print a class game."""

    paper: str
    size: str


class Made(NamedTuple):
    game: ClassGame
    findings: list[Finding]  # errors and warnings
    sheets: dict[Paper, int]


PAPERS = [Paper(paper, size) for size in ("poker", "large") for paper in ("a4", "letter")]
_RECIPES = {
    "topics": Recipe("topics", TOPIC_LIST, "wordlab.classroom.topic_game:topic_game"),
    "words": Recipe("syllables", WORD_LIST, "wordlab.classroom.word_game:word_game"),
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


def looks_like_topics(text: str, language: str = "en") -> bool:
    """Topics are short phrases, have answers after a colon, or are nearly all in the library."""
    try:
        lines = read_topics(text, language)
    except DeckError:
        return False
    phrases = {line for line, answers in lines.items() if answers or 1 < len(line.split()) <= LONGEST_TOPIC}
    if 2 * len(phrases) > len(lines):
        return True
    known = [line for line in lines if line in phrases or _is_one_word_topic(line, language)]
    return bool(known) and len(known) >= KNOWN_AS_TOPICS * len(lines)


def _is_one_word_topic(line: str, language: str) -> bool:
    """Fruit is. Cats is not, although the library would take it for Cat breeds."""
    found = match(line, language) if len(line.split()) == 1 else None
    return found is not None and not found.near and len(found.entry.topic.split()) == 1


def make(holds: str, order: Order, progress: Progress = lambda share: None) -> Made:
    recipe: Callable[[Order, Progress], ClassGame] = resolve_name(recipes()[holds].home)
    game = recipe(order, progress)
    if game.run and share_in_slot(game.run, order.minutes) < WITHIN_SLOT:
        too_long = f"Even the shortest game often runs over {order.minutes:g} minutes. Allow more, or have fewer teams."
        game = replace(game, advice=[too_long, *game.advice])
    grave = [found for found in findings(game.deck, order.player, order.teams) if found.severity != "hint"]
    sheets = {paper: _sheets(game.deck, order, paper) for paper in PAPERS} if game.run else {}
    return Made(game, grave, sheets)


def print_options(order: Order, paper: Paper) -> dict[str, object]:
    return {
        "paper": paper.paper,
        "size": paper.size,
        "backs": "none",
        "answer_key": True,
        "vocabulary": order.player.vocabulary,
        "players": order.teams,
    }


def _sheets(deck: Deck, order: Order, paper: Paper) -> int:
    return len(Kit(deck, read_options(deck, **print_options(order, paper))).sheets)
