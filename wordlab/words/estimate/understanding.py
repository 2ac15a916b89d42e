"""Whether the estimate understands a topic. In a short one, an unknown word may well be the main one."""

import re

from wordlab.words.english import is_everyday, is_foreign
from wordlab.words.estimate.knowledge import knowledge
from wordlab.words.estimate.phrase import LINKING, phrase
from wordlab.words.frequencies import frequency
from wordlab.words.lexicon import lexicon
from wordlab.words.library import match
from wordlab.words.wording import NUMBERS, plain, singular, words_of

KNOWN = 1e-7  # the least share of running text for a dictionary word
WELL_KNOWN = 2e-6  # and for any other
SENTENCE = 6  # words. So many may end in a preposition, and can carry one that is unknown.
RELATED = 0.38  # the mean cosine of words that belong together
# What people type to try a box, or to fill it for now.
_PLACEHOLDER = re.compile(
    r"qwerty|abc|xyz|foo|bar|blah|lorem|ipsum|test|testing|todo|tbd|null|nan|none|undefined|unknown|true|false|hello"
    r"|world|topic|category|untitled|placeholder|nonsense|gibberish|new|here|my|your|\d+|(.)\1+"
)
_UNFINISHED = re.compile(r"^(?:of|and|or) | (?:of|and|or|that|the)$|^words? \w+ (?:with|in)$")


def understands(topic: str) -> bool:
    words = words_of(topic)
    subject = [word for word in phrase(topic).subject if word.isalpha() and word not in (*NUMBERS, *LINKING)]
    if subject in ([], ["thing"]) or all(_PLACEHOLDER.fullmatch(word) or word in NUMBERS for word in words):
        return False
    if len(words) < SENTENCE and _is_unfinished(" ".join(words)):
        return False
    accented = [word for word in re.findall(r"\w+", topic.lower()) if not word.isascii()]
    if any(frequency(word, "en") < KNOWN or is_foreign(word, 100) for word in accented):
        return False
    strange = sum(not _is_english(word) for word in words)
    return strange <= len(words) // SENTENCE and not _is_jumble(words)


def _is_unfinished(text: str) -> bool:
    return bool(_UNFINISHED.search(text)) and not re.search(r"\b(?:you|are|made)\b", text)


def _is_english(word: str) -> bool:
    if word in LINKING or is_everyday(word) or re.fullmatch(r"\d{1,4}(?:s|st|nd|rd|th|d|am|pm)?", word):
        return True
    know = knowledge()
    if plain(word) in know.topics_with or know.listed_in.counts[know.numbers_of(word)].any():
        return not is_foreign(word, 30)
    often = max(frequency(word, "en"), frequency(plain(word), "en"))
    in_dictionary = word in lexicon() or (len(know.net.numbers_of(plain(word))) > 0 and len(word) > 3)
    return often >= (KNOWN if in_dictionary else WELL_KNOWN) and len(word) > 1 and not is_foreign(word)


def _is_jumble(words: list[str]) -> bool:
    """Three or more unrelated words, with no grammar to join them and no plural or known kind to ask for."""
    if len(words) < 3 or LINKING.intersection(words) or phrase(words[-1]).frame or match(words[-1]):
        return False
    if any(singular(word) != word for word in (*words[:2], words[-1])):
        return False
    vectors = knowledge().vectors_of([plain(word) for word in words])
    return bool(((vectors @ vectors.T).sum() - len(words)) / (len(words) * (len(words) - 1)) < RELATED)
