"""Finding the words that a hand can build on the core, which is the cards on the table: a lead, or a word to steal."""

from collections import Counter, defaultdict
from collections.abc import Iterable, Sequence
from functools import cached_property
from itertools import pairwise
from typing import NamedTuple

from wordlab.words.chains import Chain, Chains

ON_TABLE = ""  # in a layout, the place of the next card of the core
_EASE_A_CARD = 5  # a word of one card fewer counts so many times more towards a syllable's ease
_LONG_WORD = 5  # cards; longer words count no less


class Way(NamedTuple):
    """A way to build on the core."""

    word: str
    chain: Chain
    layout: Chain  # the chain, with the core's places marked

    @property
    def from_hand(self) -> list[str]:
        return [syllable for syllable in self.layout if syllable != ON_TABLE]


class WordFinder:
    """Chains, indexed by the cards that they build on. Longer words come first, then those of harder cards."""

    def __init__(self, chains: Chains, inside: bool) -> None:
        self.chains = chains
        self.inside = inside

    def find(self, core: Chain, hand: Iterable[str]) -> list[Way]:
        """The ways in which a hand of these syllables can build on the core."""
        held = Counter(hand)
        return [way for way in self.ways_on(core) if Counter(way.from_hand) <= held]

    def ways_on(self, core: Chain) -> list[Way]:
        """The ways in which any hand at all could build on the core."""
        pieces = zip(core) if self.inside or len(core) == 1 else pairwise(core)
        with_rarest_piece = min((self._holding[piece] for piece in pieces), key=len)
        layout_of = _layout_through if self.inside else _layout_around
        ways = []
        for chain in with_rarest_piece:
            if len(chain) <= len(core):
                break
            if layout := layout_of(core, chain):
                ways.append(Way(self.chains[chain], chain, layout))
        return ways

    @cached_property
    def ease(self) -> Counter[str]:
        """How useful each syllable is. Short words count for more, because hands hold them far more often."""
        ease = Counter[str]()
        for chain in self.chains:
            for syllable in set(chain):
                ease[syllable] += _EASE_A_CARD ** max(0, _LONG_WORD - len(chain))
        return ease

    @cached_property
    def _holding(self) -> dict[Chain, list[Chain]]:
        """The chains that hold each syllable, and each pair of syllables side by side."""

        def longest_then_hardest(chain: Chain) -> tuple[int, int]:
            return -len(chain), sum(map(self.ease.__getitem__, chain))

        holding = defaultdict(list)
        for chain in sorted(self.chains, key=longest_then_hardest):
            for piece in {*zip(chain), *pairwise(chain)}:
                holding[piece].append(chain)
        return holding


def laid(way: Way, core: Sequence[int], hand: Sequence[int], letters: Sequence[str]) -> list[int]:
    """The word's cards from left to right. Plain cards have the lower numbers, so action cards are kept back."""
    on_table = iter(core)
    spare = sorted(hand)
    row = []
    for syllable in way.layout:
        if syllable == ON_TABLE:
            row.append(next(on_table))
        else:
            card = next(card for card in spare if letters[card] == syllable)
            spare.remove(card)
            row.append(card)
    return row


def _layout_around(core: Chain, chain: Chain) -> Chain | None:
    """The chain with the core's places marked, if it holds the core in one piece."""
    for start in range(len(chain) - len(core) + 1):
        end = start + len(core)
        if chain[start:end] == core:
            return chain[:start] + (ON_TABLE,) * len(core) + chain[end:]
    return None


def _layout_through(core: Chain, chain: Chain) -> Chain | None:
    """The chain with the core's places marked, if it holds the core's cards in order, together or not."""
    unplaced = list(core)
    layout = list(chain)
    for place, syllable in enumerate(chain):
        if unplaced and syllable == unplaced[0]:
            layout[place] = ON_TABLE
            del unplaced[0]
    return None if unplaced else tuple(layout)
