"""What a bot is shown at each decision: its own hand, and what the whole table can see."""

from typing import NamedTuple

from wordlab.words.chains import Chain


class WordDue(NamedTuple):
    hand: list[int]
    lead: list[int]  # one card


class LeadDue(NamedTuple):
    hand: list[int]
    ahead: int  # cards in the next player's hand
    behind: int  # and in the previous player's


class StealOpen(NamedTuple):
    hand: list[int]
    word: list[int]
    chain: Chain  # what the word's cards spell


class AimDue(NamedTuple):
    seat: int
    targets: dict[int, int]  # the seats that may be made to draw, and the cards in their hands


View = WordDue | LeadDue | StealOpen | AimDue
