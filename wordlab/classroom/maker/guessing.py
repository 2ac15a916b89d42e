"""Whether a teacher's list holds topics or words."""

import re

from wordlab.core.errors import DeckError
from wordlab.files.lists import read_topics
from wordlab.words.library import match

LONGEST_TOPIC = 8  # words; a longer line is prose
KNOWN_AS_TOPICS = 0.75  # the share of one-word lines that the library must have, for a list to be read as topics
LONGEST_ANSWER = 3  # words; more is a piece of a definition
_BEFORE_MEANING = re.compile(r"\s[-–—=]\s|\s\(")


def looks_like_topics(text: str, language: str = "en") -> bool:
    """Topics are short phrases, have a list of answers, or are nearly all in the library."""
    try:
        lines = read_topics(text, language)
    except DeckError:
        return False
    phrases = {line for line, answers in lines.items() if _is_phrase(line) or _is_list(answers)}
    if 2 * len(phrases) > len(lines):
        return True
    known = [line for line in lines if line in phrases or _is_one_word_topic(_term(line), language)]
    return bool(known) and len(known) >= KNOWN_AS_TOPICS * len(lines)


def _term(line: str) -> str:
    """The line less any meaning that follows, as in "ibon - bird"."""
    return _BEFORE_MEANING.split(line)[0]


def _is_phrase(line: str) -> bool:
    return 1 < len(_term(line).split()) <= LONGEST_TOPIC


def _is_list(answers: str) -> bool:
    """A topic has several short answers beside it, where a flash card has one meaning."""
    short = [answer for answer in re.split("[,;]", answers) if 0 < len(answer.split()) <= LONGEST_ANSWER]
    return len(short) > 1


def _is_one_word_topic(line: str, language: str) -> bool:
    """Fruit is. Cats is not, although the library would take it for Cat breeds."""
    found = match(line, language) if len(line.split()) == 1 else None
    return found is not None and not found.near and len(found.entry.topic.split()) == 1
