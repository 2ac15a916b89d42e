"""A bot that plays to win with the words that its profile knows and notices."""

from random import Random
from typing import Any

from wordlab.core.deck import Deck
from wordlab.core.kind import Move
from wordlab.core.profile import Profile
from wordlab.games.syllables.search import finder_of, laid
from wordlab.games.syllables.tables import cards_of

# How much an action makes a card worth placing as the lead. A replace card is worth keeping.
_URGE = {
    "shed": {"draw4": 3, "draw2": 2, "flick": 1, "skip": 1, "replace": -1},
    "bank": {"draw4": 3, "draw2": 2, "flick": 1, "replace": -1},
}


class SyllableBot:
    def __init__(self, deck: Deck, profile: Profile, random: Random) -> None:
        self.cards, self.finder = cards_of(deck), finder_of(deck, profile.vocabulary)
        self.mode, self.overlook, self.random = deck.rules["mode"], profile.overlook, random

    def __call__(self, view: tuple[Any, ...]) -> Move:
        seat, phase, hand, core, targets = view
        if phase == "steal":
            return self.longest("steal", core, hand, set()) or {"name": "decline"}
        if phase == "word":
            return self.word(core, hand) or {"name": "pass"}
        if phase == "lead":
            return {"name": "lead", "card": min(hand, key=self.worth_keeping)}
        return {"name": "aim", "seat": self.target(seat, targets)}

    def word(self, lead: list[int], hand: list[int]) -> Move | None:
        """The longest word on the lead, unless a replace card makes a longer one."""
        missed = set[str]()
        best = self.longest("word", lead, hand, missed)
        for card in hand:
            if self.cards[card].action == "replace":
                other = self.longest("replace", [card], [c for c in hand if c != card], missed)
                best = other if other and (not best or len(other["cards"]) > len(best["cards"])) else best
        return best

    def longest(self, name: str, core: list[int], hand: list[int], missed: set[str]) -> Move | None:
        """The longest word that it notices. A word that it misses stays missed, however else it can be laid."""
        cards = self.cards
        chain = tuple([cards[card].letters for card in core])
        for way in self.finder.ways(chain) and self.finder.find(chain, [cards[card].letters for card in hand]):
            if way.word not in missed and self.random.random() >= self.overlook:
                return {"name": name, "word": way.word, "cards": laid(way, core, hand, cards)}
            missed.add(way.word)
        return None

    def worth_keeping(self, card: int) -> tuple[int, int]:
        """Least for a useful action, and then for the card that is hardest to use, which hampers rivals too."""
        _, action, letters = self.cards[card]
        return -_URGE[self.mode].get(action, 0), self.finder.ease[letters]

    def target(self, seat: int, hand_sizes: dict[int, int]) -> int:
        """Cards are points to come when banking. When shedding they go to the rival who is nearest to winning."""
        if self.mode == "bank":
            return seat
        return min(
            (rival for rival in hand_sizes if rival != seat), key=lambda r: (hand_sizes[r], self.random.random())
        )
