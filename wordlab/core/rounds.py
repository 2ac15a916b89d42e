"""Rounds that people really played."""

from typing import NamedTuple

from wordlab.core.deck import Deck
from wordlab.words.board import Board

TYPING = 0.7  # of the pace of speech


class Said(NamedTuple):
    word: str  # or only its space, if it was tapped
    at: float | None = None
    accepted: bool = True


class Round(NamedTuple):
    topic: str
    seconds: float
    board: tuple[str, ...]
    needed: tuple[str, ...]  # the spaces that words could still change
    said: tuple[Said, ...]
    typed: bool = False
    id: str = ""

    @property
    def speed(self) -> float:
        return TYPING if self.typed else 1

    def words(self) -> list[str]:
        return [s.word for s in self.said if s.accepted and (s.at or 0) <= self.seconds]

    def board_in(self, deck: Deck) -> Board:
        return Board(self.board, deck.language, deck.rules["skip_articles"])

    def covered(self, deck: Deck) -> set[str]:
        spaces = set(map(self.board_in(deck).space_of, self.words()))
        return {space for space in self.needed if self.board.index(space) in spaces}
