"""Spelling words with syllable cards: every word that they can make, and an index to find them quickly."""

from collections import Counter, defaultdict
from collections.abc import Mapping, Sequence
from functools import cache, cached_property, lru_cache
from itertools import pairwise
from typing import NamedTuple

from wordlab.words.lexicon import Lexicon

Chain = tuple[str, ...]  # syllables, side by side
Chains = dict[Chain, str]  # and the word that each spells

COMMON_WORDS = 4000
ON_TABLE = ""  # in a layout, the place of the next card of the core
_AGAIN = "\n"  # after a syllable, once for its second card, twice for its third
_END = " "


class Way(NamedTuple):
    """A way to build on the core, which is the cards that are on the table."""

    word: str
    chain: Chain
    layout: Chain  # the chain, with the core's places marked


def word_of(chain: Chain, words: Lexicon, joins: str) -> str | None:
    """The valid word that these cards make, if any."""
    for word in words.readings("".join(chain)):
        if joins == "spelling" or words.written_syllables(word) == chain:
            return word
    return None


def chains_in(supply: Mapping[str, int], words: Lexicon, vocabulary: str, joins: str, longest: int) -> Chains:
    """Every way that two or more of these cards make a word that such a player knows."""
    known = words.known(vocabulary)
    following = _next_letters(words, vocabulary)
    starts = {syllable[: end + 1] for syllable in supply for end in range(len(syllable))}

    def cards_after(text: str, start: str = "") -> list[str]:
        """The syllables with this start that could come next in a word, in alphabetical order."""
        cards = [start] if start in supply else []
        for letter in following.get(text + start, ""):
            if letter != _END and start + letter in starts:
                cards += cards_after(text, start + letter)
        return cards

    @cache
    def endings(text: str) -> Chains:
        """Each way to finish a word that starts with this text."""
        found: Chains = {}
        if _END in following.get(text, ""):
            for word in words.readings(text):
                if word in known:
                    found.setdefault((), word)
        for syllable in cards_after(text):
            for rest, word in endings(text + syllable).items():
                alone = not text and not rest
                if not alone and len(rest) < longest and rest.count(syllable) < supply[syllable]:
                    found[syllable, *rest] = word
        return found

    chains = endings("")
    endings.cache_clear()  # now, because a function that calls itself lingers until garbage is collected
    if joins == "spelling":
        return chains
    return {chain: word for chain, word in chains.items() if words.written_syllables(word) == chain}


@lru_cache(maxsize=6)
def _next_letters(words: Lexicon, vocabulary: str) -> dict[str, str]:
    """For each start of a word, the letters that can come next."""
    following: dict[str, str] = {}
    for word in sorted(words.written(word) + _END for word in words.known(vocabulary)):
        for end in reversed(range(len(word))):
            start = word[:end]
            seen = following.get(start, "")
            if word[end] not in seen:
                following[start] = seen + word[end]
            if seen:  # and so were all the shorter starts
                break
    return following


def layout_of(chain: Chain, core: Chain, inside: bool = False) -> Chain | None:
    """The chain with the core's places marked. The core must be in it in order, and in one piece unless `inside`."""
    if inside:
        unplaced = list(core)
        layout = list(chain)
        for place, syllable in enumerate(chain):
            if unplaced and syllable == unplaced[0]:
                layout[place] = ON_TABLE
                del unplaced[0]
        return None if unplaced else tuple(layout)
    for start in range(len(chain) - len(core) + 1):
        end = start + len(core)
        if chain[start:end] == core:
            return chain[:start] + (ON_TABLE,) * len(core) + chain[end:]
    return None


def laid(way: Way, core: Sequence[int], hand: Sequence[int], letters: Sequence[str]) -> list[int]:
    """The word's cards from left to right. Plain cards have the lower numbers, so action cards are kept back."""
    on_table = iter(core)
    spare = sorted(hand)
    row = []
    for syllable in way.layout:
        if syllable == ON_TABLE:
            row.append(next(on_table))
            continue
        for card in spare:
            if letters[card] == syllable:
                spare.remove(card)
                row.append(card)
                break
    return row


class _Counters(NamedTuple):
    """A counter for each way to build on one core, all packed into one number, so that a card is one addition.

    A card adds one to the counter of each way that needs it, and the last card needed carries into its top bit.
    """

    ways: dict[int, Way]  # by the place of their top bits; the first way's is the highest
    adds: dict[str, int]  # what each card adds
    start: int
    top_bits: int


def _counters_for(ways: Sequence[Way]) -> _Counters:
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
    return _Counters(placed, adds, start, top_bits)


def _cards_needed(way: Way) -> list[str]:
    needs: list[str] = []
    for syllable in way.layout:
        if syllable != ON_TABLE:
            while syllable in needs:
                syllable += _AGAIN
            needs.append(syllable)
    return needs


class WordFinder:
    """Chains, indexed by the cards that they build on. Longer words come first, then those of harder cards."""

    def __init__(self, chains: Chains, inside: bool) -> None:
        self.chains = chains
        self.inside = inside
        self._counters: dict[Chain, _Counters] = {}

    def can_grow(self, core: Chain) -> bool:
        """Whether any hand at all could build on these cards."""
        return bool((self._counters.get(core) or self._index(core)).ways)

    def find(self, core: Chain, hand: Sequence[int], letters: Sequence[str]) -> list[Way]:
        """The ways in which a hand can build on a lead, or on a word. `letters` says what each card spells."""
        counters = self._counters.get(core) or self._index(core)
        ways, adds, total, top_bits = counters
        counted: list[str] = []
        for card in hand:
            syllable = letters[card]
            if syllable in adds:
                while syllable in counted:
                    syllable += _AGAIN
                if syllable in adds:
                    counted.append(syllable)
                    total += adds[syllable]
        found = []
        complete = total & top_bits
        while complete:
            place = complete.bit_length()
            found.append(ways[place])
            complete ^= 1 << (place - 1)
        return found

    @cached_property
    def ease(self) -> Counter[str]:
        """How useful each syllable is. Short words count for more, because hands hold them far more often."""
        ease = Counter[str]()
        for chain in self.chains:
            for syllable in set(chain):
                ease[syllable] += 5 ** max(0, 5 - len(chain))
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

    def _index(self, core: Chain) -> _Counters:
        pieces = zip(core) if self.inside or len(core) == 1 else pairwise(core)
        with_rarest_piece = min((self._holding[piece] for piece in pieces), key=len)
        ways = []
        for chain in with_rarest_piece:
            if len(chain) <= len(core):
                break
            if layout := layout_of(chain, core, self.inside):
                ways.append(Way(self.chains[chain], chain, layout))
        self._counters[core] = _counters_for(ways)
        return self._counters[core]


@lru_cache(maxsize=8)
def common_words(words: Lexicon, vocabulary: str) -> dict[str, Chain]:
    """The commonest words of two syllables or more that such a player knows, with their syllables."""
    known = words.known(vocabulary)
    if not known:
        return {}
    commonest = [word for word in words.commonest() if word in known]
    divided = {word: words.written_syllables(word) for word in commonest[:COMMON_WORDS]}
    return {word: chain for word, chain in divided.items() if len(chain) > 1}
