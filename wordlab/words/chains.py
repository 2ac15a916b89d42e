"""Spelling words with syllable cards: every word that some cards can make."""

from collections.abc import Mapping
from functools import cache, lru_cache

from wordlab.words.lexicon import Lexicon

Chain = tuple[str, ...]  # syllables, side by side
Chains = dict[Chain, str]  # and the word that each spells

COMMON_WORDS = 4000
_END = " "  # stands for the letter after a whole word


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


@lru_cache(maxsize=8)
def common_words(words: Lexicon, vocabulary: str) -> dict[str, Chain]:
    """The commonest words of two syllables or more that such a player knows, with their syllables."""
    known = words.known(vocabulary)
    if not known:
        return {}
    commonest = [word for word in words.commonest() if word in known]
    divided = {word: words.written_syllables(word) for word in commonest[:COMMON_WORDS]}
    return {word: chain for word, chain in divided.items() if len(chain) > 1}
