"""The long first part of a simulated game of Lost Luggage, while tags abound and nothing can end it.

Nobody can control an airport or be grounded yet, so a turn is only a flight and a die, and needs no record.
It leaves the very position that plain moves would, at the start of a turn.
"""

from __future__ import annotations

from collections.abc import Sequence
from typing import TYPE_CHECKING

from wordlab.games.routes.engine.bots.flights import Plan
from wordlab.games.routes.engine.bots.pilot import Pilot
from wordlab.games.routes.engine.bots.placing import space_to_close
from wordlab.games.routes.engine.lost_luggage import LostLuggage
from wordlab.games.routes.engine.rules import unused_rules
from wordlab.games.routes.engine.spaces import HEADING_OF
from wordlab.games.routes.engine.views import sight_of

if TYPE_CHECKING:
    from wordlab.games.routes.engine.play import AirRoutes

# With any other rule off its default, every turn is played in full.
KNOWN_RULES = {
    "size",
    "tile_changes",
    "flight",
    "closures",
    "tags_per_airport",
    "min_word",
    "control_below",
    "grounding_turns",
    "leftover",
    "tie_break",
    "idle_rounds",
    "max_turns",
}


def can_cruise(game: AirRoutes) -> bool:
    """From the start of a game, unless it has changed a rule that is read but not known here."""
    changed = set(game.deck.changed_rules).difference(unused_rules(game.deck))
    return not game.moves_made and changed <= KNOWN_RULES


def cruise(game: AirRoutes, mode: LostLuggage, pilots: Sequence[Pilot]) -> None:
    """Play up to the first turn that could allow a control, or bring on the end."""
    rules = game.rules
    most_landings = (rules["flight"] + 1) // 2
    few_tags = rules["control_below"] + most_landings
    last_idle_turn = rules["idle_rounds"] * game.players - 1
    last_turn = rules["max_turns"] - 1
    sight = sight_of(game, game.to_move, game.board)
    while mode.tags_left > few_tags and game.idle_turns < last_idle_turn and game.turns < last_turn:
        seat = game.to_move
        # All else that a plan goes by is on the board, or the same at the start of every turn.
        sight.seat = seat
        sight.turns = game.turns
        sight.hand = tuple(game.position.luggage[seat].hand)
        tags_before = mode.tags_left
        _fly(game, mode, pilots[seat].plan(sight))
        if game.closures.may_roll(seat):
            pips = game.roll_unasked()
            game.closures.put(seat, space_to_close(sight.board, seat, mode.worth, dropping=False), pips)
        _pass_on(game, idle=mode.tags_left == tags_before)


def _fly(game: AirRoutes, mode: LostLuggage, plan: Plan) -> None:
    """Change the tiles, and take a tag at each airport on the way."""
    seat = game.to_move
    board = game.position.board
    for cell, lie in plan.changes.items():
        game.count_move()
        board.routes[cell] = lie
    if not plan.path:
        return
    game.count_move()
    for airport in dict.fromkeys(filter(board.airports.__contains__, plan.path)):
        game.visited.add(airport)
        if board.tags[airport]:
            mode.take_tag(seat, airport)
    came_from, here = (board.planes[seat], *plan.path)[-2:]
    board.planes[seat] = here
    board.headings[seat] = HEADING_OF[here - came_from]


def _pass_on(game: AirRoutes, idle: bool) -> None:
    game.count_move()
    game.idle_turns = game.idle_turns + 1 if idle else 0
    game.end_turn(dead=idle)
    game.closures.count_down(game.to_move)
