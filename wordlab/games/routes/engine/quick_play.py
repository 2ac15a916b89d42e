"""A simulation's way through a game: the same bots and the same rules, with no moves written out and read back.

A bot's own plans are sound, so they go straight to what each move does. Anything unusual is played as a move.
Nobody reads which word some tags made, so that is not looked up.
"""

from __future__ import annotations

from collections.abc import Sequence
from typing import TYPE_CHECKING

from wordlab.core.kind import Bot, Move
from wordlab.games.routes.engine.bots.pilot import Leg, Pilot
from wordlab.games.routes.engine.bots.placing import space_to_close
from wordlab.games.routes.engine.cruise import can_cruise, cruise
from wordlab.games.routes.engine.drop_your_bags import DropYourBags
from wordlab.games.routes.engine.lost_luggage import LostLuggage
from wordlab.games.routes.engine.position import LaidWord
from wordlab.games.routes.engine.sight import Sight
from wordlab.games.routes.engine.views import sight_of

if TYPE_CHECKING:
    from wordlab.games.routes.engine.play import AirRoutes

UNREAD = ""  # in place of a word


def play_out(game: AirRoutes, bots: Sequence[Bot]) -> bool:
    """Play to the end. False, with nothing played, unless every seat has the built-in bot."""
    pilots = [bot for bot in bots if type(bot) is Pilot]
    if len(pilots) < len(bots):
        return False
    if isinstance(game.mode, LostLuggage) and can_cruise(game):
        cruise(game, game.mode, pilots)
    while not game.over:
        pilot = pilots[game.to_move]
        sight = sight_of(game, game.to_move, game.board)
        if _is_usual_turn(sight):
            _take_turn(game, pilot, sight)
        elif sight.phase == "score" and isinstance(game.mode, LostLuggage):
            _score(game, game.mode, pilot, sight)
        else:
            _play(game, pilot(sight))
    return True


def _is_usual_turn(sight: Sight) -> bool:
    """Whether a turn is at its start, with no die to lower and no swap to think of."""
    return sight.phase == "change" and not (sight.changed or sight.lowerable or sight.may_swap)


def _play(game: AirRoutes, move: Move) -> None:
    if move["name"] == "control" and isinstance(game.mode, LostLuggage):
        game.count_move()
        game.mode.take_control(game.to_move, LaidWord(UNREAD, move["tags"]))
    else:
        game.play(move)


def _take_turn(game: AirRoutes, pilot: Pilot, sight: Sight) -> None:
    """The whole of it, unless the plane lands where it may take control."""
    plan = pilot.plan(sight)
    for cell, lie in plan.changes.items():
        game.count_move()
        game.change(cell, lie)
    for leg in pilot.legs(plan):
        _fly(game, pilot, leg)
        if game.over:
            return
    if not game.mode.may_control(sight.seat):
        _end_turn(game, sight.seat)


def _fly(game: AirRoutes, pilot: Pilot, leg: Leg) -> None:
    """One leg, and the drop at its end if the bot sees one."""
    seat = game.to_move
    game.count_move()
    game.fly(leg)
    if game.over or type(game.mode) is not DropYourBags or not game.turn.landed:
        return
    if tag := pilot.aims.tag_to_drop(leg[-1], game.position.luggage[seat].hand):
        game.count_move()
        if game.mode.drop(seat, tag, UNREAD):
            game.win(seat)


def _end_turn(game: AirRoutes, seat: int) -> None:
    if game.closures.may_roll(seat):
        game.play({"name": "roll"})
        game.closures.close(seat, space_to_close(game.board, seat, game.standing(), game.dropping))
    game.count_move()
    game.pass_on()


def _score(game: AirRoutes, mode: LostLuggage, pilot: Pilot, sight: Sight) -> None:
    game.position.luggage[sight.seat].words = [LaidWord(UNREAD, tags) for tags in pilot.final_words(sight)]
    game.count_move()
    game.score(mode)
