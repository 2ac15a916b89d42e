"""The moves that the seat to move can choose from."""

from __future__ import annotations

from collections.abc import Iterator
from typing import TYPE_CHECKING

from wordlab.core.kind import Move
from wordlab.games.routes.engine.scoring import arrange
from wordlab.games.routes.engine.spaces import lies_of, place
from wordlab.games.routes.engine.speller import speller_of
from wordlab.games.routes.engine.tables import Route
from wordlab.words.tiles import ANY_WORD

if TYPE_CHECKING:
    from wordlab.games.routes.engine.play import AirRoutes


def moves_in(game: AirRoutes) -> list[Move]:
    if game.turn.phase == "lay":
        return list(_lays(game))
    if game.turn.phase == "close":
        return [{"name": "close", "at": place(cell)} for cell in game.board.closable()]
    if game.turn.phase == "score":
        return [{"name": "score", "words": arrange(game.deck, _hand(game))}, {"name": "score"}]
    return [*_flights(game), *_landings(game), *_changes(game), *_others(game)]


def _hand(game: AirRoutes) -> list[str]:
    return game.position.luggage[game.to_move].hand


def _lays(game: AirRoutes) -> Iterator[Move]:
    card = game.turn.drawn[0]
    for cell in game.board.spaces_for(card):
        if isinstance(card, Route):
            yield from ({"name": "lay", "at": place(cell), "paths": lie.paths} for lie in lies_of(card))
        else:
            yield {"name": "lay", "at": place(cell)}


def _flights(game: AirRoutes) -> Iterator[Move]:
    flights = game.board.flights(game.to_move, game.turn.spaces, may_turn_back=game.turn.phase == "change")
    for path in flights.values():
        yield {"name": "fly", "path": [place(cell) for cell in path]}


def _landings(game: AirRoutes) -> Iterator[Move]:
    """What can be done with tags at the airport where the plane has landed."""
    if not game.turn.landed:
        return
    speller = speller_of(game.deck)
    here = game.board.planes[game.to_move]
    code = game.board.airports[here].code
    if game.dropping:
        for tag in speller.fits(code, game.board.tags[here], ANY_WORD):
            if tag in _hand(game):
                yield {"name": "drop", "tag": tag}
    if game.mode.may_control(game.to_move):
        for tags in speller.completions(code, _hand(game), game.rules["min_word"], "expert"):
            yield {"name": "control", "tags": tags}


def _changes(game: AirRoutes) -> Iterator[Move]:
    if not game.changes_left:
        return
    for cell, now in game.board.routes.items():
        if game.board.is_free(cell) and cell not in game.turn.changed:
            others = (lie for lie in lies_of(now.route) if lie is not now)
            yield from ({"name": "change", "at": place(cell), "paths": lie.paths} for lie in others)


def _others(game: AirRoutes) -> Iterator[Move]:
    for cell in game.closures.lowerable():
        yield {"name": "lower", "at": place(cell)}
    if game.mode.may_swap(game.to_move):
        for tag in dict.fromkeys(_hand(game)):
            yield {"name": "swap", "tag": tag}
    if game.closures.may_roll(game.to_move):
        yield {"name": "roll"}
    yield {"name": "end"}
