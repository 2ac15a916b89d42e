"""The cards: a syllable each, and some an action too."""

from collections import Counter
from functools import lru_cache
from sys import intern
from typing import NamedTuple

from wordlab.core.deck import Deck
from wordlab.core.hints import Columns, Hints
from wordlab.core.tables import COUNT, Column, Table
from wordlab.core.vocabulary import WORD_TABLES
from wordlab.words.spelling import letter_set, written


class Action(NamedTuple):
    english: str
    filipino: str
    help: str


ACTIONS = {
    "reverse": Action("REVERSE", "TOKI", "Play turns the other way."),
    "skip": Action("SKIP", "LAKTAW", "The next player misses a turn."),
    "draw2": Action("+2", "+DOS", "You or the next player draw two."),
    "draw4": Action("+4", "+KWATRO", "You or the next player draw four."),
    "flick": Action("FLICK", "PITIK", "A player of your choice draws one."),
    "replace": Action("REPLACE", "TODAS", "Build a word on this card, not on the lead."),
}
DRAWS = {"flick": 1, "draw2": 2, "draw4": 4}  # the actions that make someone draw, and how many cards


def action_name(action: str, language: str) -> str:
    """What a card calls its action: TOKI in a Filipino deck, and REVERSE in any other."""
    if not action:
        return ""
    return ACTIONS[action].filipino if language == "fil" else ACTIONS[action].english


def _action_meant(text: str) -> str:
    """The action that a cell names, in either language."""
    typed = "".join(filter(str.isalnum, text.replace("ı", "i")))
    for key, action in ACTIONS.items():
        if typed in (key, action.english.strip("+").lower(), action.filipino.strip("+").lower()):
            return key
    return "" if typed in ("", "none") else text


_SYLLABLE = Column("syllable", case="lower", aliases=("syllables", "pantig", "text"), help="What the card says.")
_ACTION = Column(
    "action",
    choices=tuple(ACTIONS),
    case="lower",
    aliases=("aksyon", "effect"),
    help="Empty, or one of " + ", ".join(f"{key} ({action.filipino})" for key, action in ACTIONS.items()) + ".",
    tidy=_action_meant,
)


def _are_cards(columns: Columns) -> bool:
    """Short names with actions beside them, or many counted ones of which some are too long for a letter tile."""
    names, *beside = columns
    short = sum(len(name) < 6 for name in names) >= 0.8 * len(names)
    if not beside or not short:
        return False
    if any(_ACTION.is_chosen_by(cells) for cells in beside):
        return True
    counted = len(beside) == 1 and all(map(str.isdigit, beside[0])) and len(set(beside[0])) < len(names)
    in_lower_case = sum(map(str.islower, names)) >= 0.9 * len(names)
    too_long_for_tiles = sum(len(name) > 2 for name in names) >= 0.1 * len(names)
    return counted and in_lower_case and too_long_for_tiles and len(names) > 9


CARDS = Table(
    "cards",
    (_SYLLABLE, _ACTION, COUNT),
    help="A row for each different card, and how many copies it has.",
    hints=Hints(shape=r"\S{1,7}", claims=_are_cards),
)
TABLES = (CARDS, *WORD_TABLES)


class Card(NamedTuple):
    syllable: str  # as it is printed
    action: str
    letters: str  # what it spells: "mag-" spells mag, and "tà" spells ta


@lru_cache(maxsize=4096)
def card_letters(syllable: str, language: str) -> str:
    letters = written(syllable, language, letter_set([syllable], language))
    return intern(letters or syllable)  # interned, to compare quickly


@lru_cache(maxsize=32)
def cards_of(deck: Deck) -> tuple[Card, ...]:
    """Every card. Its place here is its number, and plain cards come first, so that words spend them first."""
    cards: list[Card] = []
    for row in sorted(deck.rows(), key=lambda row: bool(row["action"])):
        face = Card(row["syllable"], row["action"], card_letters(row["syllable"], deck.language))
        cards += [face] * row["count"]
    return tuple(cards)


@lru_cache(maxsize=32)
def letters_on(deck: Deck) -> tuple[str, ...]:
    """What each card spells, by its number."""
    return tuple(card.letters for card in cards_of(deck))


def copies_of(deck: Deck) -> Counter[str]:
    """How many cards spell each syllable, with or without an action."""
    copies = Counter[str]()
    for row in deck.rows():
        copies[card_letters(row["syllable"], deck.language)] += row["count"]
    return +copies
