"""Editions of a deck of topics, side by side."""

from collections.abc import Sequence
from math import nan
from typing import NamedTuple

import pandas as pd

from wordlab.core.answers.recall import board_of
from wordlab.core.answers.review import Doubts, doubts_of
from wordlab.core.deck import Deck, require_deck
from wordlab.core.editions.changing import every_edition, stale_rows, untranslated_rows
from wordlab.core.editions.difficulty import Harder, far_harder
from wordlab.core.errors import quoted
from wordlab.core.kind import coverage
from wordlab.core.profile import Players, Profile
from wordlab.experiments.measures import Estimate
from wordlab.experiments.simulate import games_in, obstacle, seats, simulate

HARDEST = 3  # letters
NEARLY_ALL = 0.95  # of games must end, or their length is only the turn limit's
SECONDS = 0.05  # of simulation for each edition
FEWEST_GAMES = 100


class Length(NamedTuple):
    """Minutes, or else why they are withheld."""

    minutes: Estimate | None
    caveat: str = ""


class Measured(NamedTuple):
    """All that is known of one edition."""

    deck: Deck
    doubts: Doubts
    length: Length
    hardest: dict[str, float]  # each letter's chance in a turn
    harder: list[Harder]
    suited: Deck  # with a board that suits it
    suited_length: Length


def editions(
    decks: Deck | Sequence[Deck], players: Players | None = None, games: int | None = None, seed: int = 1
) -> pd.DataFrame:
    """A row per edition: its length with a 95% range, hardest letters, topics not known, and a board that suits it.

    Give one deck that has editions, or any decks of topics of one game. `harder` lists the topics that give far
    fewer letters than those in the same place in the others. A length that cannot be believed is NaN, and
    `caveat` says why.

    >>> import wordlab
    >>> babel = wordlab.load("babel")
    >>> wordlab.editions([babel, babel.edition("es")])[["language", "topics", "unknown"]].values.tolist()
    [['en', 120, 0], ['es', 120, 0]]
    """
    return pd.DataFrame([_row(edition) for edition in measured(_checked(decks), players, games, seed)])


def measured(
    decks: Sequence[Deck], players: Players | None = None, games: int | None = None, seed: int = 1
) -> list[Measured]:
    """Each edition's figures, for the first seat's kind of player."""
    seated = seats(decks[0], players)
    profile = seated[0]
    found = []
    for deck, harder in zip(decks, far_harder(decks, profile)):
        doubts = doubts_of(deck)
        suit = deck.spec.suit_board
        suited = suit(deck, profile) if suit and doubts.total and not doubts.mostly else deck
        length = _length(deck, seated, games, seed)
        suited_length = length if suited == deck else _length(suited, seated, games, seed)
        found.append(Measured(deck, doubts, length, _hardest(deck, profile), harder, suited, suited_length))
    return found


def _checked(decks: object) -> list[Deck]:
    if isinstance(decks, Deck):
        return every_edition(decks)
    if isinstance(decks, str) or not isinstance(decks, Sequence) or not decks:
        raise ValueError(f"editions takes a list of decks, not {quoted(decks)}. Write editions([english, spanish]).")
    titles = dict.fromkeys(require_deck(deck).spec.title for deck in decks)
    if len(titles) > 1:
        raise ValueError(f"These decks are for {' and '.join(titles)}. Give decks of one game.")
    return list(decks)


def _length(deck: Deck, seated: Sequence[Profile], games: int | None, seed: int) -> Length:
    doubts = doubts_of(deck)
    if not doubts.total:
        return Length(None, "It has no topics yet.")
    if doubts.mostly_unknown:
        return Length(None, f"Too few topics are known: {doubts.total - len(doubts.unknown):,} of {doubts.total:,}.")
    if fault := obstacle(deck, len(seated)):
        return Length(None, fault)
    summary = simulate(deck, games_in(deck, SECONDS, games, FEWEST_GAMES), seated, seed).summary()
    finished = summary.value["finished"]
    if finished < NEARLY_ALL:
        return Length(None, f"{1 - finished:.0%} of games do not end.")
    return Length(Estimate(*summary.loc["minutes"]), deck.spec.caveat(deck))


def _hardest(deck: Deck, profile: Profile) -> dict[str, float]:
    if doubts_of(deck).mostly_unknown:
        return {}
    chances = coverage(deck, profile).mean().dropna().nsmallest(HARDEST)
    return {str(letter): float(chance) for letter, chance in chances.items()}


def _row(edition: Measured) -> dict[str, object]:
    deck = edition.deck
    minutes, low, high = edition.length.minutes or (nan, nan, nan)
    return {
        "name": deck.name,
        "language": deck.language,
        "topics": edition.doubts.total,
        "minutes": minutes,
        "low": low,
        "high": high,
        "hardest": list(edition.hardest),
        "unknown": len(edition.doubts.unknown),
        "unknown_topics": edition.doubts.unknown,
        "doubtful": len(edition.doubts.doubtful),
        "harder": [topic.topic for topic in edition.harder],
        "stale": len(stale_rows(deck, deck.language)),
        "untranslated": len(untranslated_rows(deck, deck.language)),
        "board": list(board_of(edition.suited).spaces),
        "caveat": edition.length.caveat,
    }
