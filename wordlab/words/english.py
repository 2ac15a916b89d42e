"""Telling an English topic from a foreign one, or from no topic at all."""

import re

from wordlab.words.frequencies import frequency
from wordlab.words.lexicon import lexicon

NEIGHBOURS = ("de", "sv", "fil", "es", "fr", "nl", "it")  # languages whose words most often pass for English
MOST_WORDS = 24
LONGEST_WORD = 29  # letters
_CODE = re.compile(r"[<>{}=\\|@^_~`]|://|www\.|\.(?:com|org|net|exe|csv|txt)\b|&\w+;|\w\(\w*\d|\.\./|\$\w+\$")


def could_be_topic(text: str) -> bool:
    """Whether this is a short run of words, and not markup, a formula, a number or a stammer."""
    words = re.findall(r"[^\W\d]+", text.lower())
    stammers = len(words) > 1 and 2 * len(set(words)) <= len(words)
    longest = max(map(len, words), default=0)
    return len(words) <= MOST_WORDS and 1 < longest <= LONGEST_WORD and not stammers and not _CODE.search(text)


def is_everyday(word: str) -> bool:
    """Whether any adult knows this English word."""
    return word in lexicon().known("adult")


def is_foreign(word: str, times: float = 5) -> bool:
    """Whether the word is this many times commoner in a neighbouring language than in English."""
    english = frequency(word, "en")
    return any(frequency(word, code) > times * english for code in NEIGHBOURS)
