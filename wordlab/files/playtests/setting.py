"""What a sheet of rounds need not say, since the deck or the designer does."""

from collections.abc import Iterable, Mapping
from dataclasses import dataclass

from wordlab.core.answers.recall import board_of
from wordlab.core.answers.sources import topic_key
from wordlab.core.deck import Deck
from wordlab.core.errors import DeckError, quoted
from wordlab.core.playtests.rounds import LONGEST_ROUND
from wordlab.words.board import usual_spaces
from wordlab.words.library import look_up


@dataclass(frozen=True)
class Setting:
    language: str
    board: tuple[str, ...]
    topics: Mapping[str, str]  # the deck's own wording of each, by its key
    seconds: float
    typed: bool | None  # None is spoken in a sheet, and typed in a form
    version: str = ""  # of the deck, if there is one

    def worded(self, topic: str) -> str:
        """A topic as the deck words it."""
        return self.topics.get(topic_key(topic, self.language), topic)

    def wordings(self, topics: Iterable[str]) -> dict[str, str]:
        """One wording for each topic, however it is written: the deck's, or else the first."""
        by_key = dict(self.topics)
        keys = {topic: topic_key(topic, self.language) for topic in dict.fromkeys(topics)}
        return {topic: by_key.setdefault(key, str(topic)) for topic, key in keys.items()}

    def in_deck(self, text: str) -> bool:
        return topic_key(text, self.language) in self.topics

    def is_topic(self, text: str) -> bool:
        return bool(text) and (self.in_deck(text) or bool(look_up(text, self.language)))


def setting_of(deck: Deck | None, seconds: float = 30, typed: bool | None = None, language: str = "en") -> Setting:
    """With no deck, rounds are played on the language's usual board."""
    if isinstance(seconds, bool | str) or not 0 < (seconds or 0) <= LONGEST_ROUND:
        raise ValueError(f"A round cannot last {quoted(seconds)} seconds. Give 1 to {LONGEST_ROUND}.")
    if deck is None:
        return Setting(language, tuple(usual_spaces(language)), {}, seconds, typed)
    board = board_of(deck).spaces
    if not board:
        raise DeckError("The deck has no letter board to play the rounds on. Add its spaces first.")
    topics = {topic_key(row["topic"], deck.language): row["topic"] for row in deck.rows()}
    return Setting(deck.language, board, topics, seconds, typed, deck.version)
