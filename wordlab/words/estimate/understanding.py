"""Whether the estimate understands a topic. In a short one, an unknown word may well be the main one."""

import re

import numpy as np

from wordlab.words.english import is_everyday, is_foreign
from wordlab.words.estimate.knowledge import knowledge
from wordlab.words.estimate.phrase import LINKING, phrase
from wordlab.words.frequencies import frequency
from wordlab.words.lexicon import lexicon
from wordlab.words.library import match
from wordlab.words.wording import NUMBERS, plain, singular, words_of

KNOWN = 1e-7  # the least share of running text for a dictionary word
WELL_KNOWN = 2e-6  # and for any other
# How many times commoner abroad a word may be and still be English, if it has an accent or the library has it.
BORROWED = 100
LISTED = 30
SENTENCE = 6  # words. So many may end in a preposition, and can carry one that is unknown.
RELATED = 0.38  # the mean cosine of words that belong together
# What people type to try a box, or to fill it for now.
_PLACEHOLDER = re.compile(
    r"qwerty|abc|xyz|foo|bar|blah|lorem|ipsum|test|testing|todo|tbd|null|nan|none|undefined|unknown|true|false|hello"
    r"|world|topic|category|untitled|placeholder|nonsense|gibberish|new|here|my|your|\d+|(.)\1+"
)
_FIGURE = re.compile(r"\d{1,4}(?:s|st|nd|rd|th|d|am|pm)?")
_UNFINISHED = re.compile(r"^(?:of|and|or) | (?:of|and|or|that|the)$|^words? \w+ (?:with|in)$")


def understands(topic: str) -> bool:
    """Whether this is a whole English topic, so that an estimate of it would mean anything."""
    words = words_of(topic)
    if _has_no_subject(topic) or _is_placeholder(words) or _is_unfinished(words) or _has_foreign_accents(topic):
        return False
    strange = sum(not _is_english(word) for word in words)
    return strange <= len(words) // SENTENCE and not _is_jumble(words)


def _has_no_subject(topic: str) -> bool:
    subject = [word for word in phrase(topic).subject if word.isalpha() and word not in (*NUMBERS, *LINKING)]
    return subject in ([], ["thing"])


def _is_placeholder(words: list[str]) -> bool:
    return all(_PLACEHOLDER.fullmatch(word) or word in NUMBERS for word in words)


def _is_unfinished(words: list[str]) -> bool:
    """As "Parts of" is, though "Things you dream of" is whole."""
    is_a_clause = len(words) >= SENTENCE or not {"you", "are", "made"}.isdisjoint(words)
    return not is_a_clause and bool(_UNFINISHED.search(" ".join(words)))


def _has_foreign_accents(topic: str) -> bool:
    """English has "café", but "Länder" without its accent would pass for an English word."""
    accented = [word for word in re.findall(r"\w+", topic.lower()) if not word.isascii()]
    return any(frequency(word, "en") < KNOWN or is_foreign(word, BORROWED) for word in accented)


def _is_english(word: str) -> bool:
    if word in LINKING or is_everyday(word) or _FIGURE.fullmatch(word):
        return True
    know = knowledge()
    if plain(word) in know.topics_with or know.listed_in.counts[know.numbers_of(word)].any():
        return not is_foreign(word, LISTED)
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
    cosines = (vectors @ vectors.T)[np.triu_indices(len(words), 1)]
    return bool(cosines.mean() < RELATED)
