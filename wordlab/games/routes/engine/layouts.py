"""Setting out the table: a frame filled with tiles, or the first nine cards."""

from typing import NamedTuple

from wordlab.core.game import Game
from wordlab.games.routes.engine.board import Board
from wordlab.games.routes.engine.frame import airport_spaces, frame, homes_for, turning
from wordlab.games.routes.engine.spaces import ROW, cell_at, lying, place
from wordlab.games.routes.engine.tables import Card, box_of

WAYS_TO_LIE = 8  # either side up, and turned by any number of quarters
MIDDLE = 0  # where the card version's home lies
ROUND_THE_MIDDLE = [cell - ROW - 1 for cell in frame(3) if cell != ROW + 1]


class Layout(NamedTuple):
    """The table as a game begins."""

    board: Board
    pile: list[Card]
    quarter_turns: int = 0


def fill_frame(game: Game, homes_at_edge: bool) -> Layout:
    """Tiles fill the frame at random, so that every airport can be linked. The starter rolls to turn the board."""
    box = box_of(game.deck)
    size = game.rules["size"]
    places = game.fact(lambda: [place(cell) for cell in airport_spaces(size, len(box.airports), game.random)])
    airports = dict(zip(map(cell_at, places), box.airports))
    other_spaces = [cell for cell in frame(size) if cell not in airports]
    routes = dict(zip(other_spaces, game.shuffled(box.routes)))
    # A log holds a way to lie for every tile, the airports first.
    lies = game.fact(lambda: game.random.choices(range(WAYS_TO_LIE), k=len(airports) + len(routes)))
    board_turns = game.roll()

    board = Board()
    moved = turning(size, board_turns % 4)
    for cell, airport in airports.items():
        board.put(moved[cell], airport)
    for (cell, route), lie in zip(routes.items(), lies[len(airports) :]):
        side, quarters = divmod(lie, 4)
        board.put(moved[cell], lying(route, side, (quarters + board_turns) % 4))
    board.park(homes_for(game.players, size, board.airports, homes_at_edge))
    return Layout(board, pile=[], quarter_turns=board_turns)


def first_cards(game: Game) -> Layout:
    """One airport, which is everyone's home, with routes round it. The other cards make the pile."""
    box = box_of(game.deck)
    home, *airports = game.shuffled(box.airports)
    routes = game.shuffled(box.routes)

    board = Board()
    board.put(MIDDLE, home)
    for cell, route in zip(ROUND_THE_MIDDLE, routes):
        side, quarters = divmod(game.roll(WAYS_TO_LIE) - 1, 4)
        board.put(cell, lying(route, side, quarters))
    for cell in board.routes:
        board.grow(cell)
    board.park([MIDDLE] * game.players)
    return Layout(board, game.shuffled([*airports, *routes[len(ROUND_THE_MIDDLE) :]]))
