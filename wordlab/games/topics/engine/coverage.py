"""How likely a turn is to cover each space, topic by topic and for the whole deck."""

from functools import lru_cache
from numbers import Real

import numpy as np
import pandas as pd

from wordlab.core.answers.recall import fluency, recall, space_rates
from wordlab.core.answers.review import topics_of
from wordlab.core.deck import Deck
from wordlab.core.errors import quoted
from wordlab.core.profile import Profile
from wordlab.games.topics.engine.board import board_of
from wordlab.games.topics.engine.tables import SIDES, cards_of, rolled
from wordlab.words.speaker import chance

USUAL_SECONDS = 30

# Shares of such turns.
RARE_SPACE = 0.015  # a space that fewer cover spoils the game
HARD_SPACE = 0.04  # and one that fewer cover is mostly left to free covers
FREE_COVERS = 0.01  # what they add to any space: nobody waits much over 100 turns


def coverage(deck: Deck, profile: Profile, seconds: float = USUAL_SECONDS, use_library: bool = True) -> pd.DataFrame:
    """Topic × space: the chance that one turn on an empty board covers it. NA for an unknown topic."""
    if isinstance(seconds, bool) or not isinstance(seconds, Real) or not 0 <= float(seconds) < np.inf:
        raise ValueError(f"seconds cannot be {quoted(seconds)}. Give a number such as 30.")
    topics = topics_of(deck)
    on_the_board = space_rates(deck, topics, profile, use_library)[:, :-1]
    chances = chance(on_the_board, seconds)
    return pd.DataFrame(chances, pd.Index(topics, name="topic"), pd.Index(board_of(deck).spaces, name="space"))


def draws(deck: Deck) -> list[str]:
    """The topic for each card and each roll: all equally likely."""
    return [rolled(card, roll) for card in cards_of(deck).values() for roll in range(1, SIDES + 1)]


def reach(deck: Deck, profile: Profile, seconds: float = USUAL_SECONDS) -> pd.Series:
    """By space, the chance that a turn with a known topic covers it."""
    return reach_within(draw_rates(deck, profile), seconds)


def draw_rates(deck: Deck, profile: Profile) -> pd.DataFrame:
    """Draw × space: words a second. NA for an unknown topic."""
    on_the_board = space_rates(deck, draws(deck), profile)[:, :-1]
    return pd.DataFrame(on_the_board, columns=pd.Index(board_of(deck).spaces, name="space"))


def reach_within(rates: pd.DataFrame, seconds: float) -> pd.Series:
    return pd.DataFrame(chance(rates.to_numpy(), seconds), columns=rates.columns).mean()


@lru_cache(maxsize=16)  # bots ask at every free cover
def hardest_first(deck: Deck, profile: Profile) -> np.ndarray:
    """Each space's rank in the order in which free covers are spent. Equally hard spaces share one."""
    chances = reach(deck, profile).fillna(0).round(9)
    return chances.rank(method="dense").to_numpy(np.float32)


def letters_a_turn(deck: Deck, profile: Profile, seconds: float = USUAL_SECONDS) -> pd.Series:
    """By topic, how many spaces of an empty board a turn covers. NA for an unknown topic."""
    return coverage(deck, profile, seconds).sum(axis=1, min_count=1)


def card_letters(deck: Deck, profile: Profile) -> pd.DataFrame:
    """A row per topic: its card and number, and how many spaces a turn covers (NA if unknown)."""
    letters = letters_a_turn(deck, profile).to_dict()
    rows = []
    for card, topics in cards_of(deck).items():
        rows += [(card, number, topic, letters[topic]) for number, topic in enumerate(topics, 1)]
    return pd.DataFrame(rows, columns=["card", "number", "topic", "letters"]).astype({"letters": float})


def words_for(deck: Deck, topic: str, space: str, profile: Profile) -> dict[str, float]:
    """The words of a topic that reach a space, each with its chance of being said in 30 seconds."""
    board = board_of(deck)
    known = recall(deck, board, topic, profile)
    if known is None:
        return {}
    reaching = np.flatnonzero((known.spaces == board.spaces.index(space)) & (known.rates > 0))
    chances = chance(known.rates * fluency(profile), USUAL_SECONDS)
    return {known.words[rank]: float(chances[rank]) for rank in reaching if known.words[rank]}
