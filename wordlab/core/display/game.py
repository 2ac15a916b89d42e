"""A game in a notebook cell: its table, as the seat to move sees it."""

from __future__ import annotations

from collections.abc import Mapping, Sequence
from typing import TYPE_CHECKING

from wordlab.core import display
from wordlab.core.puzzles import Piece, pieces_of
from wordlab.words.phrases import counted, listed, shortened

if TYPE_CHECKING:
    from wordlab.core.game import Game

Spread = Sequence[tuple[str, Sequence[Piece | str]]]  # rows of pieces, each after its heading


def status(game: Game) -> str:
    """Whose turn it is, or how the game ended."""
    if not game.over:
        return f"turn {game.turns + 1}, {game.names[game.to_move]} to move"
    winners = listed(game.names[seat] for seat in game.winners) or "nobody"
    is_stuck = game.ending == "stalemate" and not game.deck.spec.usual_stalemate
    stalemate = " in a stalemate" if is_stuck else ""
    return f"{winners} won{stalemate} after {counted(game.turns, 'turn')}"


def game_html(game: Game) -> str:
    seat = 0 if game.over else game.to_move
    rows = []
    for heading, pieces in game.laid_out(seat):
        faces = [display.card(*piece) for piece in pieces_of(pieces)]
        rows.append((heading, display.cards(faces)))
    return display.panel(game.deck.spec.title, status(game), display.table((), rows))


def plainly(seen: Mapping[str, object]) -> Spread:
    """A row for each part of a view, with a card for each item of a list."""
    rows = []
    for name, value in seen.items():
        items = value if isinstance(value, list | tuple) else [value]
        pieces = [shortened(_in_words(item), display.LONGEST_CARD) for item in items if item is not None]
        rows.append((name.replace("_", " ").capitalize(), pieces))
    return rows


def _in_words(value: object) -> str:
    if isinstance(value, dict):
        return ", ".join(f"{name} {_in_words(part)}" for name, part in value.items())
    return " ".join(map(_in_words, value)) if isinstance(value, list | tuple) else str(value)
