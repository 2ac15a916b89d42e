"""A bot that plays to win with the words that its profile knows and notices."""

from random import Random

from wordlab.core.deck import Deck
from wordlab.core.kind import Move
from wordlab.core.profile import Profile
from wordlab.games.syllables.engine.bots.spotting import Spotter
from wordlab.games.syllables.engine.bots.study import study_of
from wordlab.games.syllables.engine.finder import Way, laid
from wordlab.games.syllables.engine.views import AimDue, LeadDue, StealOpen, View, WordDue
from wordlab.words.chains import Chain


class SyllableBot:
    def __init__(self, deck: Deck, profile: Profile, random: Random) -> None:
        self.study = study_of(deck, profile.vocabulary)
        self.letters = self.study.letters
        self.luck = random.random
        self.spotter = Spotter(self.study.counters, self.letters, profile.overlook, self.luck)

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
        best = self.spotter.first_noticed((self.letters[lead[0]],), hand, missed)
        if self.study.replacers.isdisjoint(hand):
            return best, core
        for card in sorted(self.study.replacers.intersection(hand)):
            rest = hand.copy()
            rest.remove(card)
            way = self.spotter.first_noticed((self.letters[card],), rest, missed)
            if way and (not best or len(way.chain) > len(best.chain)):
                best = way
                core = [card]
        return best, core

    def lead(self, hand: list[int], ahead: int, behind: int) -> int:
        """When shedding, a reverse is useful if it gives the move to the neighbour with more cards."""
        reversing = self.study.shedding and ahead <= behind
        ranks = self.study.lead_ranks[reversing]
        best = hand[0]
        for card in hand:  # twice as quick as min with a key
            if ranks[card] < ranks[best]:
                best = card
        return best

    def best_steal(self, hand: list[int], chain: Chain) -> Way | None:
        return self.spotter.first_noticed(chain, hand, [])

    def aim(self, seat: int, targets: dict[int, int]) -> int:
        """Cards are points to come when banking. When shedding they go to the rival who is nearest to winning."""
        # The lots that break a tie are drawn when banking too, because a seed's later luck depends on it.
        ranks = {rival: (cards, self.luck()) for rival, cards in targets.items() if rival != seat}
        return min(ranks, key=ranks.__getitem__) if self.study.shedding else seat

    def _laying(self, name: str, way: Way, core: list[int], hand: list[int]) -> Move:
        spare = [card for card in hand if card not in core]
        return {"name": name, "word": way.word, "cards": laid(way, core, spare, self.letters)}
