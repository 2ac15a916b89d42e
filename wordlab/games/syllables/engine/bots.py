"""A bot that plays to win with the words that its profile knows and notices."""

from dataclasses import dataclass
from functools import lru_cache
from random import Random

from wordlab.core.deck import Deck
from wordlab.core.kind import Move
from wordlab.core.profile import Profile
from wordlab.games.syllables.engine.search import finder_of, judge_of
from wordlab.games.syllables.engine.tables import cards_of, letters_on
from wordlab.games.syllables.engine.views import AimDue, LeadDue, StealOpen, View, WordDue
from wordlab.words.chains import Chain, Way, laid


@dataclass(slots=True)
class Laying:
    """A valid word, as its cards from left to right."""

    name: str  # of the move: word, replace or steal
    word: str
    cards: list[int]
    chain: Chain

    def as_move(self) -> Move:
        return {"name": self.name, "word": self.word, "cards": self.cards}


class Study:
    """What a player knows of a deck before the deal."""

    def __init__(self, deck: Deck, vocabulary: str) -> None:
        self.cards = cards_of(deck)
        self.letters = letters_on(deck)
        self.finder = finder_of(deck, vocabulary)
        self.judge = judge_of(deck)
        self.shedding = deck.rules["mode"] == "shed"
        self.replacers = frozenset(number for number, card in enumerate(self.cards) if card.action == "replace")
        self.lead_ranks = {reversing: self._lead_ranks(reversing) for reversing in (False, True)}

    def _lead_ranks(self, reversing: bool) -> list[int]:
        """The lowest is led first: a useful action, or else the card that is hardest to use, which hampers rivals."""
        urges = {"draw4": 3, "draw2": 2, "flick": 1, "replace": -1, "skip": self.shedding, "reverse": reversing}
        ease = self.finder.ease
        above_any_ease = ease.total() + 1
        return [ease[card.letters] - urges.get(card.action, 0) * above_any_ease for card in self.cards]


_study = lru_cache(maxsize=12)(Study)


class SyllableBot:
    def __init__(self, deck: Deck, profile: Profile, random: Random) -> None:
        self.study = _study(deck, profile.vocabulary)
        self.finder = self.study.finder
        self.letters = self.study.letters
        self.overlook = profile.overlook
        self.luck = random.random

    def __call__(self, view: View) -> Move:
        match view:
            case WordDue(hand, lead):
                laying = self.word(hand, lead)
                return laying.as_move() if laying else {"name": "pass"}
            case LeadDue(hand, ahead, behind):
                return {"name": "lead", "card": self.lead(hand, ahead, behind)}
            case StealOpen(hand, word, chain):
                laying = self.steal(hand, word, chain)
                return laying.as_move() if laying else {"name": "decline"}
            case AimDue(seat, targets):
                return {"name": "aim", "seat": self.aim(seat, targets)}

    def word(self, hand: list[int], lead: int) -> Laying | None:
        """The longest word on the lead, unless a replace card makes a longer one."""
        missed: list[str] = []
        best = self._noticed(self.finder.find((self.letters[lead],), hand, self.letters), missed)
        laying = self._laying("word", best, [lead], hand) if best else None
        if self.study.replacers.isdisjoint(hand):
            return laying
        for card in sorted(self.study.replacers.intersection(hand)):
            rest = [other for other in hand if other != card]
            way = self._noticed(self.finder.find((self.letters[card],), rest, self.letters), missed)
            if way and (not laying or len(way.layout) > len(laying.cards)):
                laying = self._laying("replace", way, [card], rest)
        return laying

    def lead(self, hand: list[int], ahead: int, behind: int) -> int:
        """When shedding, a reverse is useful if it gives the move to the neighbour with more cards."""
        reversing = self.study.shedding and ahead <= behind
        return min(hand, key=self.study.lead_ranks[reversing].__getitem__)

    def steal(self, hand: list[int], word: list[int], chain: Chain) -> Laying | None:
        ways = self.finder.find(chain, hand, self.letters)
        way = self._noticed(ways, []) if ways else None
        return self._laying("steal", way, word, hand) if way else None

    def aim(self, seat: int, targets: dict[int, int]) -> int:
        """Cards are points to come when banking. When shedding they go to the rival who is nearest to winning."""
        ranks = {rival: (cards, self.luck()) for rival, cards in targets.items() if rival != seat}
        return min(ranks, key=ranks.__getitem__) if self.study.shedding else seat

    def _noticed(self, ways: list[Way], missed: list[str]) -> Way | None:
        """The first that it notices. A word that it misses stays missed, however else it can be laid."""
        for way in ways:
            if way.word not in missed and self.luck() >= self.overlook:
                return way
            missed.append(way.word)
        return None

    def _laying(self, name: str, way: Way, core: list[int], hand: list[int]) -> Laying:
        cards = laid(way, core, hand, self.letters)
        chain = tuple(map(self.letters.__getitem__, cards))
        # Where cards spell two words, as cote and côté, the table's reading is the one that is recorded.
        return Laying(name, self.study.judge(chain) or way.word, cards, chain)
