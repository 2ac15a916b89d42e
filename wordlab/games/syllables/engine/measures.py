"""The figures of one game, and the measures that are drawn from those of many."""

from __future__ import annotations

from collections import Counter
from typing import TYPE_CHECKING

import pandas as pd

from wordlab.core.kind import Measure
from wordlab.games.syllables.engine.story import plays_in, words_stolen

if TYPE_CHECKING:
    from wordlab.games.syllables.engine.play import SyllableChain

TOP_WORDS = 10


def tally(game: SyllableChain) -> dict[str, object]:
    """A game's own columns in `run.games`. A play is a word that was made or stolen."""
    plays = plays_in(game.story)
    letters = game.letters
    return {
        "words": game.turns - game.dead_turns,
        "stolen": words_stolen(plays),
        "plays": len(plays),
        "played": tuple([play.text for play in plays]),
        "lengths": tuple([play.number for play in plays]),
        "hand_sizes": tuple(game.held),
        "unused": tuple([letters[card] for heap in (*game.hands, game.discards) for card in heap]),
        "banked": tuple([letters[card] for bank in game.banks for card in bank]),
        "events": tuple([event.what for event in game.story]),
        "event_seats": tuple([event.seat for event in game.story]),
    }


def _top_plays(games: pd.DataFrame) -> pd.Series:
    """Each game's plays of the words that are played most over all games."""
    plays = Counter(word for words in games.played for word in words)
    top = {word for word, _ in plays.most_common(TOP_WORDS)}
    return games.played.map(lambda words: sum(word in top for word in words))


def _distinct_words(games: pd.DataFrame) -> pd.Series:
    return games.played.map(set).map(len)


def _cards_played(games: pd.DataFrame) -> pd.Series:
    return games.lengths.map(sum)


MEASURES = (
    Measure("passes", "Turns that are passes", "dead_turns", per="turns", unit="share"),
    Measure("steals", "Words that are stolen", "stolen", per="words", unit="share"),
    Measure("distinct_words", "Different words a game", _distinct_words),
    Measure("top_words", "Plays of the ten most played words", _top_plays, per="plays", unit="share"),
    Measure("word_length", "Cards in a word", _cards_played, per="plays"),
)
