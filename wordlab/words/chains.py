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
_AGAIN = "\n"  # after a syllable, once for its second card, twice for its third


class Way(NamedTuple):
    """A way to build on cards that are on the table."""

    word: str
    layout: Chain  # "" is the place of the next card on the table


def word_of(chain: Chain, words: Lexicon, joins: str) -> str | None:
    """The valid word that these cards make, if any."""
    readings = words.readings("".join(chain))
    return next((word for word in readings if joins == "spelling" or words.written_syllables(word) == chain), None)


@lru_cache(maxsize=6)
def _next_letters(words: Lexicon, vocabulary: str) -> dict[str, str]:
    """For each start of a word, the letters that can come next. A space ends the word."""
    following: dict[str, str] = {}
    for word in sorted(words.written(word) + " " for word in words.known(vocabulary)):
        for end in reversed(range(len(word))):
            seen = following.get(word[:end], "")
            following[word[:end]] = seen if word[end] in seen else seen + word[end]
            if seen:
                break
    return following


def chains_in(supply: Mapping[str, int], words: Lexicon, vocabulary: str, joins: str, longest: int) -> Chains:
    """Every way that two or more of these cards make a word that such a player knows."""
    known = words.known(vocabulary)
    following = _next_letters(words, vocabulary)
    starts = {syllable[: end + 1] for syllable in supply for end in range(len(syllable))}

    def cards_after(text: str, start: str = "") -> list[str]:
        """The syllables with this start that could come next in a word, in alphabetical order."""
        cards = [start] if start in supply else []
        for letter in following.get(text + start, ""):
            if letter != " " and start + letter in starts:
                cards += cards_after(text, start + letter)
        return cards

    @cache
    def endings(text: str) -> Chains:
        """Each way to finish a word that starts with this text."""
        readings = words.readings(text) if " " in following.get(text, "") else []
        word = next(filter(known.__contains__, readings), None)
        found: Chains = {(): word} if word else {}
        for syllable in cards_after(text):
            for rest, word in endings(text + syllable).items():
                if len(rest) < longest and rest.count(syllable) < supply[syllable] and (text or rest):
                    found[syllable, *rest] = word
        return found

    found = endings("")
    endings.cache_clear()  # now, because a function that calls itself lingers until garbage is collected
    return (
        found if joins == "spelling" else {c: word for c, word in found.items() if words.written_syllables(word) == c}
    )


def layout_of(chain: Sequence, core: Sequence, inside: bool = False) -> tuple | None:
    """The chain with "" in place of the core, which must be in it in order, and in one piece unless `inside`."""
    if inside:
        left, layout = list(core), list(chain)
        for place, item in enumerate(chain):
            if left and item == left[0]:
                layout[place] = ""
                del left[0]
        return None if left else tuple(layout)
    for start in range(len(chain) - len(core) + 1):
        if chain[start] == core[0] and chain[start : start + len(core)] == core:
            return (*chain[:start], *[""] * len(core), *chain[start + len(core) :])
    return None


# Ways by the place of their top bits, what each syllable adds to the counters, their start, and their top bits.
Index = tuple[dict[int, Way], dict[str, int], int, int]


def _index(ways: Sequence[Way]) -> Index:
    """A counter for each way, all packed into one number with the first way's highest, so a card is one addition.

    A card adds one to the counter of each way that needs it, and the last card needed carries into the top bit.
    """
    width = max((len(way.layout) for way in ways), default=0).bit_length() + 1
    placed, adds, start, top_bits = {}, dict[str, int](), 0, 0
    for place, way in enumerate(reversed(ways)):
        one, needs = 1 << place * width, list[str]()
        for syllable in filter(None, way.layout):
            while syllable in needs:
                syllable += _AGAIN
            needs.append(syllable)
            adds[syllable] = adds.get(syllable, 0) + one
        top_bit = one << width - 1
        placed[top_bit.bit_length()] = way
        start += top_bit - one * len(needs)
        top_bits += top_bit
    return placed, adds, start, top_bits


class WordFinder:
    """Chains, indexed by the cards that they build on. Longer words come first, then those of harder cards."""

    def __init__(self, chains: Chains, inside: bool) -> None:
        self.chains, self.inside = chains, inside
        self._indexes: dict[Chain, Index] = {}

    def find(self, core: Chain, hand: Sequence[int], letters: Sequence[str]) -> list[Way]:
        """The ways in which a hand can build on a lead, or on a word. `letters` says what each card spells."""
        try:
            ways, adds, counters, top_bits = self._indexes[core]
        except KeyError:
            ways, adds, counters, top_bits = self._indexes[core] = _index(self._ways(core))
        if not ways:
            return []
        counted: list[str] = []
        for card in hand:
            if (syllable := letters[card]) in adds:
                while syllable in counted:
                    syllable += _AGAIN
                if syllable in adds:
                    counted.append(syllable)
                    counters += adds[syllable]
        found, complete = [], counters & top_bits
        while complete:
            found.append(ways[place := complete.bit_length()])
            complete ^= 1 << place - 1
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
        holding = defaultdict(list)
        for chain in sorted(self.chains, key=lambda chain: (-len(chain), sum(map(self.ease.__getitem__, chain)))):
            for piece in {*zip(chain), *pairwise(chain)}:
                holding[piece].append(chain)
        return holding

    def _ways(self, core: Chain) -> list[Way]:
        pieces = zip(core) if self.inside or len(core) == 1 else pairwise(core)
        longer = (chain for chain in min(map(self._holding.__getitem__, pieces), key=len) if len(chain) > len(core))
        return [Way(self.chains[chain], layout) for chain in longer if (layout := layout_of(chain, core, self.inside))]


def laid(way: Way, core: Sequence[int], hand: Sequence[int], letters: Sequence[str]) -> list[int]:
    """The word's cards from left to right. Plain cards have the lower numbers, so action cards are kept back."""
    table, spare, row = iter(core), sorted(hand), []
    for syllable in way.layout:
        if not syllable:
            row.append(next(table))
            continue
        for card in spare:
            if letters[card] == syllable:
                break
        spare.remove(card)
        row.append(card)
    return row


@lru_cache(maxsize=8)
def common_words(words: Lexicon, vocabulary: str) -> dict[str, Chain]:
    """The commonest words of two syllables or more that such a player knows, with their syllables."""
    known = words.known(vocabulary)
    common = [word for word in words.commonest() if word in known][:COMMON_WORDS] if known else []
    return {word: chain for word in common if len(chain := words.written_syllables(word)) > 1}
