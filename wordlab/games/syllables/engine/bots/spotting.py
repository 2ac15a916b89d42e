"""The first word that a bot notices in its hand. `WordFinder.find` gives the same words in the same order, slowly."""

from collections.abc import Callable, Sequence
from typing import NamedTuple

from wordlab.games.syllables.engine.finder import Way, WordFinder
from wordlab.words.chains import Chain

_AGAIN = "\n"  # after a syllable, once for its second card, twice for its third


class Counters(NamedTuple):
    """A counter for each way to build on one core, all packed into one number, so that a card is one addition.

    A card adds one to the counter of each way that needs it, and the last card needed carries into its top bit.
    """

    ways: dict[int, Way]  # by the place of their top bits; the first way's is the highest
    adds: dict[str, int]  # what each card adds
    start: int
    top_bits: int


class CountersByCore(dict[Chain, Counters]):
    """Each is made when it is first asked for."""

    def __init__(self, finder: WordFinder) -> None:
        self.finder = finder

    def __missing__(self, core: Chain) -> Counters:
        return self.setdefault(core, _counters_for(self.finder.ways_on(core)))


class Spotter:
    """A player's eye for words. It overlooks each word by chance."""

    def __init__(
        self, counters: CountersByCore, letters: Sequence[str], overlook: float, luck: Callable[[], float]
    ) -> None:
        self.counters = counters
        self.letters = letters
        self.overlook = overlook
        self.luck = luck

    def first_noticed(self, core: Chain, hand: list[int], missed: list[str]) -> Way | None:
        """A word that it overlooks joins those `missed`, and stays missed however else it can be laid."""
        ways, adds, total, top_bits = self.counters[core]
        letters = self.letters
        counted: list[str] = []
        for card in hand:
            syllable = letters[card]
            while syllable in adds:
                if syllable not in counted:
                    counted.append(syllable)
                    total += adds[syllable]
                    break
                syllable += _AGAIN

        complete = total & top_bits
        while complete:
            place = complete.bit_length()
            way = ways[place]
            if way.word not in missed and self.luck() >= self.overlook:
                return way
            missed.append(way.word)
            complete ^= 1 << (place - 1)
        return None


def _counters_for(ways: Sequence[Way]) -> Counters:
    longest = max((len(way.layout) for way in ways), default=0)
    width = longest.bit_length() + 1
    placed: dict[int, Way] = {}
    adds: dict[str, int] = {}
    start = 0
    top_bits = 0
    for place, way in enumerate(reversed(ways)):
        one = 1 << (place * width)
        top_bit = one << (width - 1)
        needs = _cards_needed(way)
        for card in needs:
            adds[card] = adds.get(card, 0) + one
        placed[top_bit.bit_length()] = way
        start += top_bit - one * len(needs)
        top_bits += top_bit
    return Counters(placed, adds, start, top_bits)


def _cards_needed(way: Way) -> list[str]:
    """A name for each card from the hand, by which two copies of a syllable differ."""
    needs: list[str] = []
    for syllable in way.from_hand:
        while syllable in needs:
            syllable += _AGAIN
        needs.append(syllable)
    return needs
