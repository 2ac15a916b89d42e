"""How common words are, asked of wordfreq at run time: its terms keep its numbers out of files."""

from collections.abc import Collection, Mapping
from functools import cache
from itertools import chain
from typing import NamedTuple

import numpy as np

# Assumed shares of running text for words that wordfreq has not counted.
UNCOUNTED = 5e-9
UNCOUNTED_EVERYDAY = 1e-6
# wordfreq splits at hyphens, so a hyphenated word is taken to be a share of its rarest part:
# a small one if that part is a word (araw-araw), and a large one if it is not (pag-aaral).
SHARE_OF_A_WORD = 0.02
SHARE_OF_A_FRAGMENT = 0.3
# Filipino web text is about this much English, which inflates the words that both languages spell alike.
ENGLISH_IN_FILIPINO = 0.25
# wordfreq ignores case, so an obscure word would be as common as the name that it resembles (maria, hong).
OBSCURE_AT_MOST = 3e-6


class _Counted(NamedTuple):
    """A language's words, by their hashes in order. For English that takes 5 MB, where a dictionary takes 40."""

    hashes: np.ndarray
    shares: np.ndarray


def frequency(word: str, language: str) -> float:
    """A word's share of running text: 0 if it is rare, or if wordfreq lacks the language."""
    counted = _by_hash(language)
    at = counted.hashes.searchsorted(hash(word))
    is_counted = at < len(counted.hashes) and counted.hashes[at] == hash(word)
    return float(counted.shares[at]) if is_counted else 0.0


@cache
def _by_hash(language: str) -> _Counted:
    import wordfreq  # Slow to import, and a deck of library topics does not need it.

    path = wordfreq.available_languages("best" if language == "en" else "small").get(language)
    bands = wordfreq.read_cBpack(path) if path else []
    hashes = np.fromiter(map(hash, chain.from_iterable(bands)), np.int64)
    band_shares = [wordfreq.cB_to_freq(-place) for place in range(len(bands))]
    shares = np.repeat(band_shares, [len(band) for band in bands])
    order = hashes.argsort()
    return _Counted(hashes[order], shares[order])


def estimated_frequencies(
    words: Collection[str], code: str, everyday: Collection[str] = (), obscure: Collection[str] = ()
) -> dict[str, float]:
    """Each word's share of running text; the same for all in a language that wordfreq lacks."""
    counted = _counted(code)
    english = _counted("en", "small") if code == "fil" else {}

    def counted_share(word: str) -> float:
        share = counted.get(word.casefold(), 0.0)
        return max(share - ENGLISH_IN_FILIPINO * english[word], share / 100) if word in english else share

    def hyphenated_share(word: str) -> float:
        rarest = min(word.split("-"), key=counted_share)
        return counted_share(rarest) * (SHARE_OF_A_WORD if rarest in words else SHARE_OF_A_FRAGMENT)

    def estimate(word: str) -> float:
        share = hyphenated_share(word) if "-" in word else counted_share(word)
        if not share:
            return UNCOUNTED_EVERYDAY if word in everyday else UNCOUNTED
        return min(share, OBSCURE_AT_MOST) if word in obscure else share

    return {word: estimate(word) for word in words}


def _counted(code: str, size: str = "best") -> Mapping[str, float]:
    import wordfreq  # Slow to import, and checking a word does not need it.

    # Asked for a language that it lacks, wordfreq would answer with a neighbour's words.
    code = {"no": "nb", "hr": "sh", "bs": "sh", "sr": "sh"}.get(code, code)
    return wordfreq.get_frequency_dict(code, size) if code in wordfreq.available_languages(size) else {}
