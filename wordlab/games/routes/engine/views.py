"""A game as plain data: a seat's choices, what it sees, and what a simulation keeps."""

from __future__ import annotations

from math import nan
from typing import TYPE_CHECKING, Any

from wordlab.core.kind import Move
from wordlab.games.routes.engine.board import Cell, faces_of, place
from wordlab.games.routes.engine.speller import arrange, speller_of
from wordlab.games.routes.engine.tables import SIDES, Route

if TYPE_CHECKING:
    from wordlab.games.routes.engine.play import AirRoutes

ITEMS = ("words", "tiles", "runway", "leftover", "total")


def choices(game: AirRoutes) -> list[Move]:
    turn, board = game.turn, game.board
    if turn.phase == "score":
        return [{"name": "score", "words": arrange(game.deck, game.own.hand)}, {"name": "score"}]
    if turn.phase == "close":
        return [{"name": "close", "at": place(cell)} for cell in board.closable()]
    if turn.phase == "lay":
        card = turn.drawn[0]
        ways = [{"paths": SIDES[face]} for face in faces_of(card)] if isinstance(card, Route) else [{}]
        return [{"name": "lay", "at": place(cell), **way} for cell in board.spaces_for(card) for way in ways]
    flights = board.flights(game.to_move, turn.spaces, turn.phase == "change")
    moves: list[Move] = [{"name": "fly", "path": list(map(place, path))} for path in flights.values()]
    moves += _landing_moves(game) if turn.landed else []
    if turn.phase == "change" and len(turn.changed) < game.rules["tile_changes"]:
        fixed = {*board.planes, *board.dice, *turn.changed}
        moves += [{"name": "change", "at": place(cell), "paths": SIDES[face]} for cell, route in board.routes.items()
                  if cell not in fixed for face in faces_of(route) if face != board.faces[cell]]  # fmt: skip
    if game.rules["countdown"] == "optional" and not turn.lowered:
        moves += [{"name": "lower", "at": place(cell)} for cell in board.dice]
    moves += [{"name": "swap", "tag": tag} for tag in dict.fromkeys(game.own.hand) if game.may_swap]
    return [*moves, {"name": "roll"}, {"name": "end"}] if game.may_roll else [*moves, {"name": "end"}]


def _landing_moves(game: AirRoutes) -> list[Move]:
    cell, hand, speller = game.board.planes[game.to_move], game.own.hand, speller_of(game.deck)
    code = game.board.airports[cell].code
    if game.dropping:
        return [{"name": "drop", "tag": tag} for tag in speller.fits(code, game.board.tags[cell], "") if tag in hand]
    choices = speller.completions(code, hand, game.rules["min_word"], "expert") if game.may_control else []
    return [{"name": "control", "tags": tags} for tags in choices]


def seen_by(game: AirRoutes, seat: int) -> dict[str, Any]:
    """Hidden are the pile, the spare tags, tags under the top of a stack, and rivals' hands when dropping."""
    board, turn = game.board, game.turn
    return {
        "phase": "over" if game.over else turn.phase,
        "airports": [_airport(game, cell) for cell in board.airports],
        "routes": [{"at": place(c), "paths": SIDES[board.faces[c]], **r._asdict()} for c, r in board.routes.items()],
        "dice": [{"at": place(cell), "pips": pips} for cell, pips in board.dice.items()],
        "players": [_player(game, other, other == seat or game.over) for other in range(game.players)],
        "drawn": [card._asdict() for card in turn.drawn],
        "changed": list(map(place, turn.changed)),
        "served": list(map(place, turn.served)),
        "flown": list(map(place, turn.flown)),
        "changes_left": game.rules["tile_changes"] - len(turn.changed) if turn.phase in ("lay", "change") else 0,
        "spaces_left": turn.spaces,
        "landed": turn.landed,
        "rolled": turn.rolled,
        "quarter_turns": game.quarters,
        "cards_left": len(game.pile),
        "tags_left": game.tags_left,
        "collecting": game.collecting,
        "controlling": game.controlling,
    }


def _airport(game: AirRoutes, cell: Cell) -> dict[str, Any]:
    tags, owners = game.board.tags[cell], {at: seat for seat, at in game.board.controlled.items()}
    state = {"tags": list(tags), "stack": len(tags) + len(game.buried[cell]), "word": game.made.get(cell, "")}
    return {"at": place(cell), **game.board.airports[cell]._asdict(), **state, "controlled_by": owners.get(cell)}


def _player(game: AirRoutes, seat: int, shown: bool) -> dict[str, Any]:
    own, board = game.luggage[seat], game.board
    return {
        "at": place(board.planes[seat]),
        "heading": board.entered[seat] ^ 2,
        "home": place(board.homes[seat]),
        "hand": list(own.hand) if shown or not game.dropping else None,
        "tags": len(own.hand),
        "words": [{"word": word, "tags": list(tags)} for word, tags in own.words],
        "control": {"word": own.control[0], "tags": list(own.control[1])} if own.control[0] else None,
        "score": None if game.dropping else game.score(seat),
        "dice": own.dice,
        "swaps": own.swaps,
        "grounded": own.grounded,
        "last_turns": own.last_turns if game.counting and not own.grounded else None,
    }


def tally(game: AirRoutes) -> dict[str, Any]:
    board, scored = game.board, not game.dropping and game.ending == "won"
    scores = [game.score(seat) for seat in range(game.players)] if scored else []
    unvisited = tuple(sorted(airport.code for cell, airport in board.airports.items() if cell not in game.visited))
    # What stood in the way is what the leaders were left holding.
    stuck = {tag for seat in game.winners for tag in game.luggage[seat].hand} if game.ending == "stalemate" else set()
    loose = tuple(sorted(tag for own in game.luggage for tag in own.loose))
    return {
        "idle_ending": game.idled if not game.dropping else nan,
        "scores": tuple(items["total"] for items in scores),
        **{f"{item}_score": sum(s[item] for s in scores) / game.players if scored else nan for item in ITEMS},
        "controllers": len(board.controlled) / game.players if scored else nan,
        "leftover_tags": len(loose) / game.players,
        "leftovers": loose,
        "stuck_letters": tuple(sorted(stuck)),
        "unvisited_airports": len(unvisited) / len(board.airports),
        "unvisited": unvisited,
        "closures": game.closures_made,
    }
