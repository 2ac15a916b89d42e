"""Whether a teacher's list holds topics or words."""

from wordlab.core.errors import DeckError
from wordlab.files.lists import read_topics
from wordlab.words.library import match

LONGEST_TOPIC = 8  # words; a longer line is prose
KNOWN_AS_TOPICS = 0.75  # the share of one-word lines that the library must have, for a list to be read as topics


def looks_like_topics(text: str, language: str = "en") -> bool:
    """Topics are short phrases, have answers after a colon, or are nearly all in the library."""
    try:
        lines = read_topics(text, language)
    except DeckError:
        return False
    phrases = {line for line, answers in lines.items() if answers or 1 < len(line.split()) <= LONGEST_TOPIC}
    if 2 * len(phrases) > len(lines):
        return True
    known = [line for line in lines if line in phrases or _is_one_word_topic(line, language)]
    return bool(known) and len(known) >= KNOWN_AS_TOPICS * len(lines)


def _is_one_word_topic(line: str, language: str) -> bool:
    """Fruit is. Cats is not, although the library would take it for Cat breeds."""
    found = match(line, language) if len(line.split()) == 1 else None
    return found is not None and not found.near and len(found.entry.topic.split()) == 1
