"""The figures of one game, and the measures that are drawn from those of many."""

from __future__ import annotations

from collections import Counter
from typing import TYPE_CHECKING

from wordlab.core.kind import Measure
from wordlab.experiments.measures import relabelled
from wordlab.games.letters.engine.laying import Play
from wordlab.games.letters.engine.rules import REAL_WORD
from wordlab.games.letters.engine.search import finder_of
from wordlab.games.letters.engine.tables import Tile
from wordlab.games.letters.engine.turns import Turn

if TYPE_CHECKING:
    from wordlab.games.letters.engine.play import LetterTiles

MEASURES = (
    relabelled("finished", "Games that end on an empty rack"),
    relabelled("stalemates", "Games that end in passes"),
    Measure("dead_racks", "Turns with a dead rack", per="turns", unit="share"),
    Measure("score", "A player's score"),
    Measure("word_points", "Points a word", per="words"),
    Measure("word_letters", "Letters a word", per="words"),
    Measure("full_racks", "Words that use a whole rack", per="words", unit="share"),
)


def tally(game: LetterTiles) -> dict[str, object]:
    """A game's own columns in `run.games`."""
    rack_size = game.rules["rack_size"]
    plays = [turn.play for turn in game.history if turn.play]
    full_turns = [turn for turn in game.history if len(turn.rack) == rack_size]
    return {
        "dead_racks": sum(_is_dead(game, turn) for turn in full_turns),
        "words": len(plays),
        "word_points": sum(play.score for play in plays),
        "word_letters": sum(len(laid.letters) for play in plays for laid in play.laid),
        "full_racks": sum(len(play.tiles) == rack_size for play in plays),
        "score": sum(game.scores) / game.players,
        **_tile_tallies(game, plays, full_turns),
    }


def _tile_tallies(game: LetterTiles, plays: list[Play], full_turns: list[Turn]) -> dict[str, tuple[int, ...]]:
    """A number for each different tile, in the order of the table."""
    scored = dict.fromkeys(game.set.counts, 0)
    for turn in full_turns:
        if turn.play:
            for tile in turn.rack:
                scored[tile] += turn.play.score
    tallies: dict[str, dict[Tile, int]] = {
        "tile_draws": Counter(game.drawn),
        "tile_turns": Counter([tile for turn in game.history for tile in turn.rack]),
        "tile_full_turns": Counter([tile for turn in full_turns for tile in turn.rack]),
        "tile_full_points": scored,
        "tile_plays": Counter([tile for play in plays for tile in play.tiles]),
        "tile_left": Counter([tile for rack in game.racks for tile in rack]),
    }
    return {name: tuple([counts.get(tile, 0) for tile in game.set.counts]) for name, counts in tallies.items()}


def _is_dead(game: LetterTiles, turn: Turn) -> bool:
    """A known word from the rack alone settles it, with no search."""
    vocabulary = game.vocabularies[turn.seat]
    play = turn.play
    from_rack_alone = play and not play.hook and len(play.laid) >= REAL_WORD
    if play and from_rack_alone and play.word in game.set.lexicon.known(vocabulary):
        return False
    return finder_of(game.deck, vocabulary).is_dead(turn.rack)
