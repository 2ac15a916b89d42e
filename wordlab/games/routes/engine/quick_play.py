"""A simulation's way through a game: the same bots and the same rules, with no moves written out and read back.

A bot's own plans are sound, so they go straight to what each move does. Anything unusual is played as a move.
"""

from __future__ import annotations

from collections.abc import Sequence
from typing import TYPE_CHECKING

from wordlab.core.kind import Bot
from wordlab.games.routes.engine.bots.pilot import Leg, Pilot
from wordlab.games.routes.engine.bots.placing import space_to_close
from wordlab.games.routes.engine.drop_your_bags import DropYourBags

if TYPE_CHECKING:
    from wordlab.games.routes.engine.play import AirRoutes


def play_out(game: AirRoutes, bots: Sequence[Bot]) -> bool:
    """Play to the end. False, with nothing played, unless every seat has the built-in bot."""
    pilots = [bot for bot in bots if type(bot) is Pilot]
    if len(pilots) < len(bots):
        return False
    while not game.over:
        pilot = pilots[game.to_move]
        sight = game.bot_view(game.to_move)
        beginning = sight.phase == "change" and not sight.changed
        if beginning and not sight.lowerable and not sight.may_swap:
            plan = pilot.plan(sight)
            for cell, lie in plan.changes.items():
                game.count_move()
                game.change(cell, lie)
            _fly(game, pilot, pilot.legs(plan))
            if not game.over and not game.mode.may_control(game.to_move):
                _end_turn(game)
        else:
            game.play(pilot(sight))
    return True


def _fly(game: AirRoutes, pilot: Pilot, legs: Sequence[Leg]) -> None:
    seat = game.to_move
    mode = game.mode
    turn = game.position.turn
    hand = game.position.luggage[seat].hand
    for leg in legs:
        game.count_move()
        game.fly(leg)
        if game.over:
            return
        if turn.landed and isinstance(mode, DropYourBags) and (tag := pilot.aims.tag_to_drop(leg[-1], hand)):
            game.count_move()
            if mode.drop(seat, tag, word=""):  # nobody reads which word it made
                game.win(seat)
                return


def _end_turn(game: AirRoutes) -> None:
    seat = game.to_move
    if game.closures.may_roll(seat):
        game.play({"name": "roll"})
        game.closures.close(seat, space_to_close(game.board, seat, game.standing(), game.dropping))
    game.count_move()
    game.pass_on()
