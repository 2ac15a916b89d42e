import pytest

import wordlab
from wordlab.games.routes.engine.board import Board
from wordlab.games.routes.engine.spaces import ROW, lie_showing
from wordlab.games.routes.engine.tables import FACES, Airport, Route
from wordlab.widgets.desk import Desk

DRAWN = {"-": "EW", "|": "NS", "+": "NS EW", "L": "NE", "F": "SE", "7": "SW", "J": "NW", "%": "NE SW"}


@pytest.fixture(scope="session")
def world():
    return wordlab.load("world-airports")


@pytest.fixture(scope="session")
def small(world):
    """A set for a frame of six by six, whose games are over quickly."""
    deck = world.with_table(world.table("airports").head(12), "airports")
    return deck.with_rules(size=6, hand_size=4, control_below=4, idle_rounds=3, max_turns=150)


@pytest.fixture
def desk(world, tmp_path):
    return Desk(world, tmp_path)


@pytest.fixture(scope="session")
def staged(world):
    """A game on a drawn board. `FRA:T,S` is an airport with its tags, top first; the rest are route tiles.

    Planes start at `planes`, or else on the first and the last airport.
    """

    def stage(*rows, hands=(), planes=(), deck=world, **rules):
        game = wordlab.new_game(deck.with_rules(**{"closures": False} | rules), len(planes) or 2, seed=1)
        board = Board()
        game.position.board = board
        game.mode.tags_left = 0
        for row, line in enumerate(rows):
            for column, text in enumerate(line.split()):
                cell = row * ROW + column
                if text in DRAWN:
                    route = Route("NS EW", "NE SW") if text in "+%" else Route("NS", "NE")
                    board.put(cell, lie_showing(route, FACES[DRAWN[text]]))
                    continue
                code, _, tags = text.partition(":")
                board.put(cell, Airport(code, "", 7))
                stack = tags.split(",") if tags else []
                shown = len(stack) if game.dropping else 1
                board.tags[cell] = tuple(stack[:shown])
                game.position.stock.buried[cell] = stack[shown:]
                game.mode.tags_left += 0 if game.dropping else len(stack)
        airports = list(board.airports)
        board.park([row * ROW + column for row, column in planes] or [airports[0], airports[-1]])
        for own, hand in zip(game.position.luggage, hands):
            own.hand = hand.split()
        return game

    return stage
