"""A game between the built-in bots, whose words are scored as they found them, and not laid out again to check them.

A seed gives the very game that plain moves give.
"""

from __future__ import annotations

from collections.abc import Sequence
from typing import TYPE_CHECKING

from wordlab.games.letters.engine.bots import LetterBot
from wordlab.words.anagrams import BLANK

if TYPE_CHECKING:
    from wordlab.games.letters.engine.play import LetterTiles

# With any other rule off its default, the plain game is played.
KNOWN_RULES = {"rack_size", "min_word", "hooks", "length_bonus", "full_rack_bonus", "leftover", "max_turns"}


def can_play(game: LetterTiles) -> bool:
    """Long tiles and blanks with points can lie in several orders, and a checked move may choose another."""
    lies_one_way = not game.set.long_tiles and not game.set.points.get(BLANK)
    return lies_one_way and KNOWN_RULES.issuperset(game.deck.changed_rules)


def play_out(game: LetterTiles, bots: Sequence[LetterBot]) -> None:
    while not game.over:
        bot = bots[game.to_move]
        sight = game.bot_view(game.to_move)
        if play := bot.best_play(sight):
            game.count_move()
            game.score_word(play)
        else:
            game.play(bot.exchange_or_pass(sight))
