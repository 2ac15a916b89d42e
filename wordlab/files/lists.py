"""Words or topics from a file or from typed text, where no deck is wanted."""

from wordlab.files.text import decoded
from wordlab.words.wordlist import Entry, words_in


def read_words(content: bytes | str, language: str, name: str = "The list") -> list[Entry]:
    """The different words of a list or a passage, in lower case, with any counts and divisions."""
    return [Entry(word) for word in words_in(decoded(content, name), language)]
