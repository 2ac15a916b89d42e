"""What a bot knows of a deck before the deal."""

from functools import lru_cache

from wordlab.core.deck import Deck
from wordlab.games.syllables.engine.bots.spotting import CountersByCore
from wordlab.games.syllables.engine.search import finder_of
from wordlab.games.syllables.engine.tables import cards_of, letters_on
from wordlab.words.chains import Chain

Copies = dict[str, list[int]]  # each syllable's cards, plain ones first


class Study:
    def __init__(self, deck: Deck, vocabulary: str) -> None:
        self.cards = cards_of(deck)
        self.letters = letters_on(deck)
        self.finder = finder_of(deck, vocabulary)
        self.changed_rules = set(deck.changed_rules)
        self.shedding = deck.rules["mode"] == "shed"
        self.replacers = frozenset(number for number, card in enumerate(self.cards) if card.action == "replace")
        self.lead_ranks = {reversing: self._lead_ranks(reversing) for reversing in (False, True)}
        self.copies: Copies = {}
        for card, syllable in enumerate(self.letters):
            self.copies.setdefault(syllable, []).append(card)
        self.counters = CountersByCore(self.finder)
        self.steal_keys = StealKeys(self.counters, self.copies)

    def _lead_ranks(self, reversing: bool) -> list[int]:
        """The lowest is led first: a useful action, or else the card that is hardest to use, which hampers rivals."""
        urges = {"draw4": 3, "draw2": 2, "flick": 1, "replace": -1, "skip": self.shedding, "reverse": reversing}
        ease = self.finder.ease
        above_any_ease = ease.total() + 1
        return [ease[card.letters] - urges.get(card.action, 0) * above_any_ease for card in self.cards]


class StealKeys(dict[Chain, frozenset[int]]):
    """For each word, cards of which a hand needs at least one to steal it: the scarcest of each way to do so."""

    def __init__(self, counters: CountersByCore, copies: Copies) -> None:
        self.counters = counters
        self.copies = copies

    def __missing__(self, word: Chain) -> frozenset[int]:
        keys: set[int] = set()
        for way in self.counters[word].ways.values():
            needs = [self.copies[syllable] for syllable in way.from_hand]
            if not any(map(keys.issuperset, needs)):
                scarcest = min(needs, key=len)
                keys.update(scarcest)
        self[word] = frozenset(keys)
        return self[word]


@lru_cache(maxsize=12)
def study_of(deck: Deck, vocabulary: str) -> Study:
    return Study(deck, vocabulary)
