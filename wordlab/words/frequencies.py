"""How common words are, asked of wordfreq at run time: its terms keep its numbers out of files."""

from collections.abc import Collection, Iterable, Mapping

# Assumed shares of running text for words that wordfreq has not counted.
UNCOUNTED = 5e-9
UNCOUNTED_EVERYDAY = 1e-6
# wordfreq splits at hyphens, so araw-araw is taken to be this share of its rarer part.
HYPHENATED = 0.03
# Filipino web text is about this much English, which inflates the words that both languages spell alike.
ENGLISH_IN_FILIPINO = 0.25


def estimated_frequencies(words: Iterable[str], code: str, everyday: Collection[str] = ()) -> dict[str, float]:
    """Each word's share of running text; the same for all in a language that wordfreq lacks."""
    counted = _counted(code)
    english = _counted("en", "small") if code == "fil" else {}

    def counted_share(word: str) -> float:
        share = counted.get(word.casefold(), 0.0)
        return max(share - ENGLISH_IN_FILIPINO * english.get(word, 0.0), share / 100)

    def estimate(word: str) -> float:
        share = HYPHENATED * min(map(counted_share, word.split("-"))) if "-" in word else counted_share(word)
        return share or (UNCOUNTED_EVERYDAY if word in everyday else UNCOUNTED)

    return {word: estimate(word) for word in words}


def _counted(code: str, size: str = "best") -> Mapping[str, float]:
    import wordfreq  # Slow to import, and checking a word does not need it.

    # Asked for a language that it lacks, wordfreq would answer with a neighbour's words.
    code = {"no": "nb", "hr": "sh", "bs": "sh", "sr": "sh"}.get(code, code)
    return wordfreq.get_frequency_dict(code, size) if code in wordfreq.available_languages(size) else {}
