"""The cards: a syllable each, and some an action too."""

from collections import Counter
from collections.abc import Iterable, Sequence
from functools import lru_cache
from sys import intern
from typing import NamedTuple

from wordlab.core.deck import Deck
from wordlab.core.hints import Columns, Hints
from wordlab.core.tables import COUNT, Column, Row, Table
from wordlab.core.vocabulary import WORD_TABLES
from wordlab.words.spelling import letter_set, written


class Action(NamedTuple):
    english: str
    filipino: str


ACTIONS = {
    "reverse": Action("REVERSE", "TOKI"),
    "skip": Action("SKIP", "LAKTAW"),
    "draw2": Action("+2", "+DOS"),
    "draw4": Action("+4", "+KWATRO"),
    "flick": Action("FLICK", "PITIK"),
    "replace": Action("REPLACE", "TODAS"),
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
    """Whether a sheet with no header holds cards: short names, with actions or counts beside them."""
    names, *beside = columns
    if not beside or not _share_is_at_least(0.8, [len(name) < 6 for name in names]):
        return False
    if any(_ACTION.is_chosen_by(cells) for cells in beside):
        return True
    return len(beside) == 1 and _are_counts(beside[0]) and _are_no_tiles(names)


def _are_counts(cells: Sequence[str]) -> bool:
    """Numbers, of which some repeat, as those that only number the rows would not."""
    return all(map(str.isdigit, cells)) and len(set(cells)) < len(cells)


def _are_no_tiles(names: Sequence[str]) -> bool:
    """Many, in lower case, and some too long for a letter tile."""
    in_lower_case = _share_is_at_least(0.9, [name.islower() for name in names])
    return len(names) > 9 and in_lower_case and _share_is_at_least(0.1, [len(name) > 2 for name in names])


def _share_is_at_least(share: float, verdicts: Sequence[bool]) -> bool:
    return sum(verdicts) >= share * len(verdicts)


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
    return _copies_in(deck.rows(), deck.language)


def action_copies_of(deck: Deck) -> Counter[str]:
    """How many of them have an action."""
    return _copies_in([row for row in deck.rows() if row["action"]], deck.language)


def _copies_in(rows: Iterable[Row], language: str) -> Counter[str]:
    copies = Counter[str]()
    for row in rows:
        copies[card_letters(row["syllable"], language)] += row["count"]
    return +copies
