"""Spelling words with syllable cards: every word that they can make, and an index to find them quickly."""

from collections import Counter, defaultdict
from collections.abc import Mapping, Sequence
from functools import lru_cache
from typing import NamedTuple

from wordlab.words.lexicon import Lexicon
from wordlab.words.spelling import letters_of

Chain = tuple[str, ...]  # syllables, side by side
Chains = dict[Chain, str]  # and the word that each spells
COMMON_WORDS = 4000


class Way(NamedTuple):
    """A way to build on cards that are on the table."""

    rank: int
    needs: frozenset[str]
    twice: tuple[tuple[str, int], ...]  # the syllables that it needs several of
    word: str
    layout: Chain  # "" is the place of the next card on the table


def word_of(chain: Chain, words: Lexicon, joins: str) -> str | None:
    """The valid word that these cards make, if any."""
    word = words.spelt("".join(chain))
    return word if word and (joins == "spelling" or words.syllables(word) == chain) else None


@lru_cache(maxsize=6)
def _next_letters(known: frozenset[str]) -> dict[str, str]:
    """For each start of a word, the letters that can come next. A space ends the word."""
    following: dict[str, str] = {}
    for word in sorted(letters_of(word) + " " for word in known):
        for end in reversed(range(len(word))):
            seen = following.get(word[:end], "")
            following[word[:end]] = seen if word[end] in seen else seen + word[end]
            if seen:
                break
    return following


def chains_in(supply: Mapping[str, int], words: Lexicon, vocabulary: str, joins: str, longest: int) -> Chains:
    """Every way that two or more of these cards make a word that such a player knows."""
    found: Chains = {}
    known, starting = words.known(vocabulary), defaultdict(list)
    following = _next_letters(known)
    for syllable in sorted(supply):
        starting[syllable[0]].append(syllable)

    def grow(chain: Chain, text: str) -> None:
        for letter in following.get(text, ""):
            if letter == " " and len(chain) > 1 and (word := word_of(chain, words, joins)) and word in known:
                found[chain] = word
            for syllable in starting[letter] if len(chain) < longest else ():
                if text + syllable in following and chain.count(syllable) < supply[syllable]:
                    grow((*chain, syllable), text + syllable)

    grow((), "")
    return found


def layout_of(chain: Sequence, core: Sequence, inside: bool = False) -> tuple | None:
    """The chain with "" in place of the core, which must be in it in order, and in one piece unless `inside`."""
    if inside:
        left = list(core)
        layout = tuple("" if left and item == left[0] and [left.pop(0)] else item for item in chain)
        return None if left else layout
    for start in range(len(chain) - len(core) + 1):
        if chain[start] == core[0] and chain[start : start + len(core)] == core:
            return (*chain[:start], *[""] * len(core), *chain[start + len(core) :])
    return None


class WordFinder:
    """Chains, indexed by the cards that they build on. Longer words come first, then those of harder cards."""

    def __init__(self, chains: Chains, inside: bool) -> None:
        self.chains, self.inside = chains, inside
        self.ease = Counter[str]()  # short words count for more, because hands hold them far more often
        for chain in chains:
            self.ease.update(dict.fromkeys(chain, 5 ** max(0, 5 - len(chain))))
        self._with: dict[str, list[Chain]] = defaultdict(list)
        for chain in sorted(chains, key=lambda chain: (-len(chain), sum(map(self.ease.__getitem__, chain)))):
            for syllable in set(chain):
                self._with[syllable].append(chain)
        self._ways: dict[Chain, dict[str, list[Way]]] = {}

    def find(self, core: Chain, hand: Sequence[int], letters: Sequence[str]) -> list[Way]:
        """The ways in which a hand can build on a lead, or on a word. `letters` says what each card spells."""
        if (ways := self._ways.get(core)) is None:
            ways = self._ways[core] = self._index(core)
        for card in hand if ways else ():
            if letters[card] in ways:
                break
        else:
            return []  # as most chances to steal do
        held, found = [letters[card] for card in hand], []
        different = set(held)
        for syllable in different:
            for way in ways.get(syllable, ()):
                if way.needs <= different and (not way.twice or all(held.count(s) >= n for s, n in way.twice)):
                    found.append(way)
        return sorted(found)

    def _index(self, core: Chain) -> dict[str, list[Way]]:
        """Every way to build on the core, filed under the hardest syllable that it needs."""
        ways: dict[str, list[Way]] = {}
        rarest = min(core, key=lambda syllable: len(self._with[syllable]))
        for rank, chain in enumerate(self._with[rarest]):
            if len(chain) > len(core) and (layout := layout_of(chain, core, self.inside)):
                needs = frozenset(layout) - {""}
                twice = tuple((syllable, layout.count(syllable)) for syllable in needs if layout.count(syllable) > 1)
                way = Way(rank, needs, twice, self.chains[chain], layout)
                ways.setdefault(min(needs, key=self.ease.__getitem__), []).append(way)
        return ways


def laid(way: Way, core: Sequence[int], hand: Sequence[int], letters: Sequence[str]) -> list[int]:
    """The word's cards from left to right. Plain cards have the lower numbers, so action cards are kept back."""
    table, spare, row = iter(core), sorted(hand), []
    for syllable in way.layout:
        for card in spare if syllable else table:
            if not syllable or (letters[card] == syllable and card not in row):
                row.append(card)
                break
    return row


@lru_cache(maxsize=8)
def common_words(words: Lexicon, vocabulary: str) -> dict[str, Chain]:
    """The commonest words of two syllables or more that such a player knows, with their syllables."""
    known = words.known(vocabulary)
    common = [word for word in words.commonest() if word in known][:COMMON_WORDS] if known else []
    return {word: chain for word in common if len(chain := words.syllables(word)) > 1}
