"""Topics by letters: where lines stay empty, where answers are shared, and where the lab does not know."""

from collections.abc import Callable
from operator import attrgetter
from typing import NamedTuple

import numpy as np
import pandas as pd

from wordlab.core.answers.review import topics_of
from wordlab.core.deck import Deck
from wordlab.core.profile import Profile
from wordlab.games.lists.engine.letters import faces_of
from wordlab.games.lists.engine.odds import Odds, odds_of
from wordlab.games.lists.engine.tables import lists_of, usual_list_length

HARDLY_ANYONE = 0.1  # the chance below which a pair has no answer
MOST_PLAYERS = 0.5
NEARLY_ALL_SHARED = 0.75
_CHANCE = attrgetter("chance")
_KNOWN = attrgetter("known")


class Outlook(NamedTuple):
    """What a game comes to on average, worked out with no games played."""

    blanks: float
    duplicates: float
    minutes: float


def coverage(deck: Deck, profile: Profile) -> pd.DataFrame:
    """Topic × letter: the chance that a player has an answer. NA for an unknown topic."""
    return _frame(deck, profile, _CHANCE)


def sharing(deck: Deck, profile: Profile, players: int) -> pd.DataFrame:
    """Topic × letter: the chance that an answer is also someone else's."""
    return _frame(deck, profile, Odds.shared, players)


def known(deck: Deck, profile: Profile) -> pd.DataFrame:
    """Topic × letter: whether the chance rests on a list, and is not a guess."""
    return _frame(deck, profile, _KNOWN) == 1


def gaps(deck: Deck, profile: Profile) -> pd.DataFrame:
    """Topic × letter: whether the lab knows that nobody has an answer."""
    return _frame(deck, profile, is_gap) == 1


def is_gap(odds: Odds) -> bool:
    return odds.known and odds.chance < HARDLY_ANYONE and not odds.words


def is_crowded(odds: Odds, players: int) -> bool:
    """Whether most players have an answer, and nearly all of those the same as another."""
    return odds.known and odds.chance >= MOST_PLAYERS and odds.shared(players) >= NEARLY_ALL_SHARED


def crowded(deck: Deck, profile: Profile, players: int) -> pd.DataFrame:
    """Topic × letter: whether nearly all write the same word."""
    return _frame(deck, profile, is_crowded, players) == 1


def _lines(deck: Deck, frame: pd.DataFrame) -> pd.DataFrame:
    """A frame of topics by letters, with a row for each line of the deck and a column for each face of its die."""
    return frame.loc[[row["topic"] for row in deck.rows()], faces_of(deck)]


def outlook(deck: Deck, profile: Profile, players: int) -> Outlook | None:
    """None if no topic is known, or the die has no faces."""
    filled = _lines(deck, coverage(deck, profile)).dropna().to_numpy()
    if not filled.size:
        return None
    shared = _lines(deck, sharing(deck, profile, players)).dropna().to_numpy()
    answers = players * filled.mean() * usual_list_length(deck)
    round_seconds = deck.rules["seconds"] + answers * deck.rules["reading_seconds"] + (profile.turn_seconds or 0)
    duplicates = (filled * shared).sum() / filled.sum() if filled.any() else 0
    return Outlook(1 - filled.mean(), duplicates, deck.rules["rounds"] * round_seconds / 60)


def letter_chances(deck: Deck, profile: Profile) -> pd.Series:
    """By letter, the share of lines that get an answer."""
    return coverage(deck, profile).loc[[row["topic"] for row in deck.rows()]].mean()


def list_chances(deck: Deck, profile: Profile) -> pd.DataFrame:
    """List × letter: the share of its lines that get an answer."""
    every = coverage(deck, profile)
    means = {number: every.loc[list(topics)].mean() for number, topics in lists_of(deck).items()}
    return pd.DataFrame(means, index=every.columns, dtype=float).T.rename_axis("list")


def topic_chances(deck: Deck, profile: Profile) -> pd.Series:
    """By topic, the share of rolls for which a player has an answer."""
    return coverage(deck, profile)[faces_of(deck)].mean(axis=1)


def shallow_topics(deck: Deck) -> list[str]:
    """The topics with a list that stops short of some letter of the die."""
    table = odds_of(deck, Profile())
    faces = faces_of(deck)
    listed = [topic for topic in topics_of(deck) if table.of(topic)]
    return [topic for topic in listed if not all(table.of(topic)[face].known for face in faces)]


def _frame(deck: Deck, profile: Profile, figure: Callable[..., float], *arguments: int) -> pd.DataFrame:
    """Topic × letter: a figure from the odds. NA for an unknown topic."""
    topics = topics_of(deck)
    table = odds_of(deck, profile)
    letters = table.board.spaces
    cells = np.full((len(topics), len(letters)), np.nan)
    for row, topic in enumerate(topics):
        odds = table.of(topic)
        if odds:
            cells[row] = odds.row(figure, *arguments)
    return pd.DataFrame(cells, pd.Index(topics, name="topic"), pd.Index(letters, name="letter"))
