"""A bot that plays to win with the words that its profile knows and notices."""

from functools import lru_cache
from random import Random
from typing import Any

from wordlab.core.deck import Deck
from wordlab.core.kind import Move
from wordlab.core.profile import Profile
from wordlab.games.syllables.search import finder_of
from wordlab.games.syllables.tables import cards_of
from wordlab.words.chains import Chain, laid


@lru_cache(maxsize=12)
def _study(deck: Deck, vocabulary: str) -> tuple[Any, ...]:
    """What a player knows of a deck: its words, what each card spells, its replace cards, and which to lead first."""
    cards, finder = cards_of(deck), finder_of(deck, vocabulary)
    urge = {"draw4": 3, "draw2": 2, "flick": 1, "skip": deck.rules["mode"] == "shed", "replace": -1}
    # A useful action, or else the card that is hardest to use, which hampers rivals too. Once more, keen to reverse.
    orders = [
        [(-(urge | {"reverse": keen}).get(c.action, 0), finder.ease[c.letters]) for c in cards] for keen in (0, 1)
    ]
    replacers = frozenset(number for number, card in enumerate(cards) if card.action == "replace")
    return finder, [card.letters for card in cards], replacers, orders, deck.rules["mode"] == "shed"


class SyllableBot:
    def __init__(self, deck: Deck, profile: Profile, random: Random) -> None:
        self.finder, self.letters, self.replacers, self.orders, self.shedding = _study(deck, profile.vocabulary)
        self.overlook, self.luck = profile.overlook, random.random

    def move(self, view: tuple[Any, ...]) -> Move:
        seat, phase, hand, core, chain, sizes = view
        if phase == "steal":
            return self.longest("steal", core, chain, hand, []) or {"name": "decline"}
        if phase == "word":
            return self.word(core, chain, hand) or {"name": "pass"}
        if phase == "lead":
            keen = self.shedding and sizes[0] <= sizes[1]  # reversing gives the move to the neighbour with more cards
            return {"name": "lead", "card": min(hand, key=self.orders[keen].__getitem__)}
        # Cards are points to come when banking. When shedding they go to the rival who is nearest to winning.
        rivals = [(cards, self.luck(), rival) for rival, cards in sizes.items() if rival != seat]
        return {"name": "aim", "seat": min(rivals)[2] if self.shedding else seat}

    def word(self, lead: list[int], chain: Chain, hand: list[int]) -> Move | None:
        """The longest word on the lead, unless a replace card makes a longer one."""
        missed: list[str] = []
        best = self.longest("word", lead, chain, hand, missed)
        for card in () if self.replacers.isdisjoint(hand) else sorted(self.replacers.intersection(hand)):
            other = self.longest("replace", [card], (self.letters[card],), [c for c in hand if c != card], missed)
            best = other if other and (not best or len(other["cards"]) > len(best["cards"])) else best
        return best

    def longest(self, name: str, core: list[int], chain: Chain, hand: list[int], missed: list[str]) -> Move | None:
        """The longest word that it notices. A word that it misses stays missed, however else it can be laid."""
        for way in self.finder.find(chain, hand, self.letters):
            if way.word not in missed and self.luck() >= self.overlook:
                return {"name": name, "word": way.word, "cards": laid(way, core, hand, self.letters)}
            missed.append(way.word)
        return None
