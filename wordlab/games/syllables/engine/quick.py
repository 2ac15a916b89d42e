"""A game between the built-in bots, with no moves to write out and check.

It takes the game's own steps, so it knows every rule, and a seed gives the very game that plain moves give.
"""

from __future__ import annotations

from collections.abc import Sequence
from typing import TYPE_CHECKING

from wordlab.games.syllables.engine.bots import SyllableBot

if TYPE_CHECKING:
    from wordlab.games.syllables.engine.play import SyllableChain


def play_out(game: SyllableChain, bots: Sequence[SyllableBot]) -> None:
    finders = {bot.finder for bot in bots}
    while not game.over:
        seat = game.to_move
        bot = bots[seat]
        hand = game.hands[seat]
        if game.phase == "word":
            laying = bot.word(hand, game.lead[0])
            if not laying:
                game.pass_turn()
            elif laying.name == "word":
                game.make_word(laying)
            else:
                game.replace_lead(laying)
        elif game.phase == "lead":
            game.place_lead(bot.lead(hand, game.cards_held_after(1), game.cards_held_after(-1)))
        elif game.phase == "aim":
            game.aim_at(bot.aim(seat, game.targets_held()))
        elif len(finders) == 1 and not bot.finder.can_grow(game.chain):
            game.take_action()  # every rival would decline
        else:
            _ask_rivals(game, bots)


def _ask_rivals(game: SyllableChain, bots: Sequence[SyllableBot]) -> None:
    for seat in (game.to_move, *reversed(game.rivals)):
        if laying := bots[seat].steal(game.hands[seat], game.word, game.chain):
            game.to_move = seat
            game.steal(laying)
            return
    game.take_action()
