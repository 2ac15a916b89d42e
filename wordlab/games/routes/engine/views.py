"""A game from outside: what a seat sees, as plain data or as a bot's sight, and what a simulation keeps."""

from __future__ import annotations

from math import nan
from statistics import fmean
from typing import TYPE_CHECKING, Any

from wordlab.core.display.game import Spread
from wordlab.core.puzzles import Piece
from wordlab.games.routes.engine.board import Board
from wordlab.games.routes.engine.drop_your_bags import DropYourBags
from wordlab.games.routes.engine.lost_luggage import LostLuggage
from wordlab.games.routes.engine.sight import Sight
from wordlab.games.routes.engine.spaces import Cell, Lie, place

if TYPE_CHECKING:
    from wordlab.games.routes.engine.play import AirRoutes

Data = dict[str, Any]  # plain JSON

ITEMS = ("words", "tiles", "runway", "leftover", "total")  # of a score


def sight_of(game: AirRoutes, seat: int, board: Board) -> Sight:
    """The board is a copy of the game's, unless the bot is trusted to leave it alone."""
    position = game.position
    turn = position.turn
    own = position.luggage[seat]
    return Sight(
        seat=seat,
        turns=game.turns,
        board=board,
        standing=game.mode.standing(),
        hand=tuple(own.hand),
        grounded=own.grounded,
        phase=turn.phase,
        drawn=tuple(turn.drawn),
        changed=tuple(turn.changed),
        served=tuple(turn.served),
        landed=turn.landed,
        changes_left=game.changes_left,
        spaces_left=turn.spaces,
        collecting=game.mode.collecting,
        controlling=game.mode.controlling,
        lowerable=game.closures.lowerable(),
        may_roll=game.closures.may_roll(seat),
        may_swap=game.mode.may_swap(seat),
    )


def seen_by(game: AirRoutes, seat: int) -> Data:
    """Hidden are the pile, the spare tags, tags under the top of a stack, and rivals' hands when dropping."""
    board = game.board
    turn = game.turn
    return {
        "phase": "over" if game.over else turn.phase,
        "airports": [_airport(game, cell) for cell in board.airports],
        "routes": [_route(cell, lie) for cell, lie in board.routes.items()],
        "dice": [{"at": place(cell), "pips": pips} for cell, pips in board.dice.items()],
        "players": [_player(game, other, seat) for other in range(game.players)],
        "drawn": [card._asdict() for card in turn.drawn],
        "changed": [place(cell) for cell in turn.changed],
        "served": [place(cell) for cell in turn.served],
        "flown": [place(cell) for cell in turn.flown],
        "changes_left": game.changes_left,
        "spaces_left": turn.spaces,
        "landed": turn.landed,
        "rolled": turn.rolled,
        "quarter_turns": game.quarter_turns,
        "cards_left": len(game.position.stock.pile),
        "tags_left": game.mode.tags_left,
        "collecting": game.mode.collecting,
        "controlling": game.mode.controlling,
    }


def _route(cell: Cell, lie: Lie) -> Data:
    return {"at": place(cell), "paths": lie.paths, **lie.route._asdict()}


def _airport(game: AirRoutes, cell: Cell) -> Data:
    tags = game.board.tags[cell]
    owners = {airport: seat for seat, airport in game.board.controlled.items()}
    return {
        "at": place(cell),
        **game.board.airports[cell]._asdict(),
        "tags": list(tags),
        "stack": len(tags) + len(game.position.stock.buried.get(cell, ())),
        "word": game.mode.words.get(cell, "") if isinstance(game.mode, DropYourBags) else "",
        "controlled_by": owners.get(cell),
    }


def _player(game: AirRoutes, seat: int, viewer: int) -> Data:
    own = game.position.luggage[seat]
    hidden = game.dropping and seat != viewer and not game.over
    return {
        "at": place(game.board.planes[seat]),
        "heading": game.board.headings[seat],
        "home": place(game.board.homes[seat]),
        "hand": None if hidden else list(own.hand),
        "tags": len(own.hand),
        "words": [{"word": word, "tags": list(tags)} for word, tags in own.words],
        "control": {"word": own.control.word, "tags": list(own.control.tags)} if own.control else None,
        "score": game.mode.score(seat).itemised() if isinstance(game.mode, LostLuggage) else None,
        "dice": own.dice,
        "swaps": own.swaps,
        "grounded": own.grounded,
        "last_turns": None if own.grounded else own.last_turns,
    }


def laid_out(game: AirRoutes, seat: int) -> Spread:
    """The airports over their tags, and each player's plane, words and tags. The lab draws the routes."""
    seen = seen_by(game, seat)
    airports = [Piece(airport["code"], "sign", " ".join(airport["tags"]) or "–") for airport in seen["airports"]]
    codes = {tuple(airport["at"]): airport["code"] for airport in seen["airports"]}
    rows = [("Airports", airports)]
    for name, player in zip(game.names, seen["players"]):
        plane = Piece(codes.get(tuple(player["at"]), "in the air"), "sign", "plane")
        words = [Piece(made["word"], "marked") for made in player["words"]]
        tags = ["?"] * player["tags"] if player["hand"] is None else player["hand"]
        rows.append((name, [plane, *words, *map(Piece, tags)]))
    return rows


def tally(game: AirRoutes) -> Data:
    """This game's own columns in a simulation's results."""
    airports = game.board.airports
    unvisited = sorted(airport.code for cell, airport in airports.items() if cell not in game.visited)
    loose = sorted(tag for own in game.position.luggage for tag in own.loose)
    return {
        "idle_ending": game.mode.idled if isinstance(game.mode, LostLuggage) else nan,
        **_scores(game),
        "leftover_tags": len(loose) / game.players,
        "leftovers": tuple(loose),
        "stuck_letters": _stuck_letters(game),
        "unvisited_airports": len(unvisited) / len(airports),
        "unvisited": tuple(unvisited),
        "closures": game.closures.made,
    }


def _scores(game: AirRoutes) -> Data:
    """Only a finished game of Lost Luggage has any."""
    if not isinstance(game.mode, LostLuggage) or game.ending != "won":
        return {"scores": (), **{f"{item}_score": nan for item in ITEMS}, "controllers": nan}
    scores = [game.mode.score(seat).itemised() for seat in range(game.players)]
    return {
        "scores": tuple(score["total"] for score in scores),
        **{f"{item}_score": fmean([score[item] for score in scores]) for item in ITEMS},
        "controllers": len(game.board.controlled) / game.players,
    }


def _stuck_letters(game: AirRoutes) -> tuple[str, ...]:
    """What stood in the way of a win is what the leaders were left holding."""
    if game.ending != "stalemate":
        return ()
    return tuple(sorted({tag for seat in game.winners for tag in game.position.luggage[seat].hand}))
