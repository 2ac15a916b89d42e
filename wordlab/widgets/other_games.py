"""The decks of other games that play with the same pieces, offered in this game's menu of decks."""

from pathlib import Path

from wordlab.core.kind import Kind
from wordlab.core.registry import kinds
from wordlab.files import load, shelf
from wordlab.files.shelf import decks_in
from wordlab.widgets.desk import Desk


def other_games_decks(desk: Desk) -> dict[str, str]:
    """For the menu: each such deck's file, and its label."""
    games = [game for game in kinds() if _shares_pieces(game, desk.deck.spec)]
    return {
        str(path): f"New from {shelf.name_of(path)} ({game.title})"
        for game in games
        for path in decks_in(desk.workspace, game.name)
    }


def create_from(desk: Desk, path: Path) -> None:
    """Save and open a deck of this game with another's pieces. That one stays as it is."""
    game = desk.deck.spec
    deck = load(path, kind=game.name)
    # What the other deck says about itself may be about its own game's rules.
    about = f"The {game.table().name} of “{deck.name}”."
    desk.create(deck.with_details(name=f"{deck.name}: {game.title}", about=about))


def _shares_pieces(game: Kind, other: Kind) -> bool:
    holds = game.table().hints.holds
    return game != other and bool(holds) and holds == other.table().hints.holds
