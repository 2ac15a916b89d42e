"""A bot that plays to win with the words that its profile knows and notices."""

from functools import lru_cache
from random import Random

from wordlab.core.deck import Deck
from wordlab.core.kind import Move
from wordlab.core.profile import Profile
from wordlab.games.syllables.engine.search import finder_of
from wordlab.games.syllables.engine.tables import cards_of, letters_on
from wordlab.games.syllables.engine.views import AimDue, LeadDue, StealOpen, View, WordDue
from wordlab.words.chains import Chain, Way, laid


class Study:
    """What a player knows of a deck before the deal."""

    def __init__(self, deck: Deck, vocabulary: str) -> None:
        self.cards = cards_of(deck)
        self.letters = letters_on(deck)
        self.finder = finder_of(deck, vocabulary)
        self.changed_rules = set(deck.changed_rules)
        self.shedding = deck.rules["mode"] == "shed"
        self.replacers = frozenset(number for number, card in enumerate(self.cards) if card.action == "replace")
        self.lead_ranks = {reversing: self._lead_ranks(reversing) for reversing in (False, True)}
        self.copies: dict[str, list[int]] = {}  # each syllable's cards, plain ones first
        for card, syllable in enumerate(self.letters):
            self.copies.setdefault(syllable, []).append(card)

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
                way, core = self.best_word(hand, lead)
                name = "word" if core == lead else "replace"
                return self._laying(name, way, core, hand) if way else {"name": "pass"}
            case LeadDue(hand, ahead, behind):
                return {"name": "lead", "card": self.lead(hand, ahead, behind)}
            case StealOpen(hand, word, chain):
                way = self.best_steal(hand, chain)
                return self._laying("steal", way, word, hand) if way else {"name": "decline"}
            case AimDue(seat, targets):
                return {"name": "aim", "seat": self.aim(seat, targets)}

    def best_word(self, hand: list[int], lead: list[int]) -> tuple[Way | None, list[int]]:
        """The longest word, and what it builds on: the lead, unless a replace card makes a longer one."""
        missed: list[str] = []
        core = lead
        best = self._noticed(self.finder.find((self.letters[lead[0]],), hand, self.letters), missed)
        if self.study.replacers.isdisjoint(hand):
            return best, core
        for card in sorted(self.study.replacers.intersection(hand)):
            rest = hand.copy()
            rest.remove(card)
            way = self._noticed(self.finder.find((self.letters[card],), rest, self.letters), missed)
            if way and (not best or len(way.chain) > len(best.chain)):
                best = way
                core = [card]
        return best, core

    def lead(self, hand: list[int], ahead: int, behind: int) -> int:
        """When shedding, a reverse is useful if it gives the move to the neighbour with more cards."""
        reversing = self.study.shedding and ahead <= behind
        return min(hand, key=self.study.lead_ranks[reversing].__getitem__)

    def best_steal(self, hand: list[int], chain: Chain) -> Way | None:
        ways = self.finder.find(chain, hand, self.letters)
        return self._noticed(ways, []) if ways else None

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

    def _laying(self, name: str, way: Way, core: list[int], hand: list[int]) -> Move:
        spare = [card for card in hand if card not in core]
        return {"name": name, "word": way.word, "cards": laid(way, core, spare, self.letters)}
