"""A bot that plays to win with the words that its profile knows and notices."""

from functools import lru_cache
from random import Random
from typing import Any

from wordlab.core.deck import Deck
from wordlab.core.kind import Move
from wordlab.core.profile import Profile
from wordlab.games.syllables.engine.search import finder_of
from wordlab.games.syllables.engine.tables import cards_of, letters_on
from wordlab.words.chains import Chain, Way, laid


@lru_cache(maxsize=12)
def _study(deck: Deck, vocabulary: str) -> tuple[Any, ...]:
    """What a player knows of a deck: its words, what each card spells, its replace cards, and which to lead first."""
    cards, finder, shedding = cards_of(deck), finder_of(deck, vocabulary), deck.rules["mode"] == "shed"
    replacers = frozenset(number for number, card in enumerate(cards) if card.action == "replace")
    lead_ranks, easiest = {}, finder.ease.total() + 1
    for reversing in (False, True):
        # A useful action, or else the card that is hardest to use, which hampers rivals too.
        urge = {"draw4": 3, "draw2": 2, "flick": 1, "replace": -1, "skip": shedding, "reverse": reversing}
        lead_ranks[reversing] = [finder.ease[card.letters] - urge.get(card.action, 0) * easiest for card in cards]
    return finder, letters_on(deck), replacers, lead_ranks, shedding


class SyllableBot:
    def __init__(self, deck: Deck, profile: Profile, random: Random) -> None:
        self.finder, self.letters, self.replacers, self.lead_ranks, self.shedding = _study(deck, profile.vocabulary)
        self.overlook, self.luck = profile.overlook, random.random

    def move(self, view: tuple[Any, ...]) -> Move:
        seat, phase, hand, core, chain, sizes = view
        if phase == "steal":
            ways = self.finder.find(chain, hand, self.letters)
            way = self.noticed(ways, []) if ways else None
            return self.laying("steal", way, core, hand) if way else {"name": "decline"}
        if phase == "word":
            return self.word(core, chain, hand)
        if phase == "lead":
            reversing = self.shedding and sizes[0] <= sizes[1]  # to give the move to the neighbour with more cards
            return {"name": "lead", "card": min(hand, key=self.lead_ranks[reversing].__getitem__)}
        # Cards are points to come when banking. When shedding they go to the rival who is nearest to winning.
        rivals = [(cards, self.luck(), rival) for rival, cards in sizes.items() if rival != seat]
        return {"name": "aim", "seat": min(rivals)[2] if self.shedding else seat}

    def word(self, core: list[int], chain: Chain, hand: list[int]) -> Move:
        """The longest word on the lead, unless a replace card makes a longer one."""
        name, spare = "word", hand
        missed: list[str] = []
        best = self.noticed(self.finder.find(chain, hand, self.letters), missed)
        for card in () if self.replacers.isdisjoint(hand) else sorted(self.replacers.intersection(hand)):
            rest = [other for other in hand if other != card]
            way = self.noticed(self.finder.find((self.letters[card],), rest, self.letters), missed)
            if way and (not best or len(way.layout) > len(best.layout)):
                name, best, core, spare = "replace", way, [card], rest
        return self.laying(name, best, core, spare) if best else {"name": "pass"}

    def noticed(self, ways: list[Way], missed: list[str]) -> Way | None:
        """The first that it notices. A word that it misses stays missed, however else it can be laid."""
        for way in ways:
            if way.word not in missed and self.luck() >= self.overlook:
                return way
            missed.append(way.word)
        return None

    def laying(self, name: str, way: Way, core: list[int], hand: list[int]) -> Move:
        return {"name": name, "word": way.word, "cards": laid(way, core, hand, self.letters)}
