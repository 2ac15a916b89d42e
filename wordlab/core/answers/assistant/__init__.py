"""Getting a deck's answers from a language model: by copy and paste, or from a server that the designer names."""

import warnings
from collections.abc import Callable, Mapping, Sequence
from statistics import median

from wordlab.core.answers.assistant.interview import Interview
from wordlab.core.answers.assistant.replies import read_lists
from wordlab.core.answers.assistant.requests import Brief, pasted_request
from wordlab.core.answers.assistant.server import TIMEOUT, Server
from wordlab.core.answers.own_lists import with_model_answers
from wordlab.core.answers.recall import board_of
from wordlab.core.answers.review import doubts_of, is_settled, topics_of
from wordlab.core.answers.sources import own_words
from wordlab.core.deck import Deck
from wordlab.core.errors import quoted

Lists = Mapping[str, Sequence[str]]  # each topic's words, likeliest first


def answer_request(deck: Deck, *, every: bool = False, by_letter: bool | None = None) -> str:
    """Text for any assistant, asking about the doubtful and unknown topics. It is empty if there are none.

    `every` asks about all but those whose lists you chose. `by_letter` also asks for an answer for each letter.

    >>> import wordlab
    >>> wordlab.answer_request(wordlab.load("kids").with_table(["Fruits", "Blorks"])).splitlines()[-1]
    'Blorks'
    """
    topics = topics_to_ask(deck, every)
    return pasted_request(topics, brief_for(deck, by_letter)) if topics else ""


def read_reply(deck: Deck, text: str) -> Deck:
    """The deck with the answers in an assistant's reply. A list that you wrote or chose is never replaced.

    >>> import wordlab
    >>> deck = wordlab.read_reply(wordlab.load("kids").with_table(["Blorks"]), "Sure!\\n1. **Blorks**: ant, bee, cat")
    >>> wordlab.answers("Blorks", deck=deck).source[0]
    'model'
    """
    return with_lists(deck, lists_in_reply(deck, text))


def ask_model(
    deck: Deck,
    url: str,
    model: str,
    *,
    key: str | None = None,
    every: bool = False,
    by_letter: bool | None = None,
    timeout: float = TIMEOUT,
    progress: Callable[[float], None] | None = None,
) -> Deck:
    """The deck with answers from an OpenAI-compatible server, such as url="http://localhost:11434/v1".

    The topics are sent to that address. `key` defaults to the environment's WORDLAB_API_KEY. If the server fails
    part-way, what has come is kept, with a warning; if nothing has come, that is a ValueError.

    >>> import wordlab
    >>> deck = wordlab.load("kids").with_table(["Fruits"])  # nothing is doubtful, so nothing is sent
    >>> wordlab.ask_model(deck, url="http://localhost:11434/v1", model="llama3.2") == deck
    True
    """
    interview = Interview(Server.at(url, model, key, timeout), topics_to_ask(deck, every), brief_for(deck, by_letter))
    interview.run(progress or (lambda share: None))
    if interview.trouble:
        warnings.warn(interview.trouble, stacklevel=2)
    return with_lists(deck, interview.lists)


def topics_to_ask(deck: Deck, every: bool = False) -> list[str]:
    """The doubtful, unknown and shallow topics in the deck's order, or else every topic that a model may answer."""
    topics = [topic for topic in topics_of(deck) if not is_settled(deck, topic)]
    if every:
        return topics
    shallow = {topic for topic in deck.spec.shallow_topics(deck) if not own_words(deck, topic, "model")}
    sure = set(doubts_of(deck).sure) - shallow
    return [topic for topic in topics if topic not in sure]


def brief_for(deck: Deck, by_letter: bool | None = None) -> Brief:
    """What a model must know of the deck. Unless told, it is asked letter by letter only if the game needs that."""
    if by_letter is None:
        by_letter = deck.spec.answers_by_letter
    return Brief(deck.language, deck.player == "child", board_of(deck).spaces if by_letter else ())


def lists_in_reply(deck: Deck, text: str) -> Lists:
    """The lists that a reply gives for the topics that a model may answer."""
    topics = topics_of(deck)
    if not isinstance(text, str):
        raise ValueError(f"{quoted(text)} is not a reply. Give the assistant's reply as text.")
    lists = read_lists(text, topics, deck.language)
    if not lists:
        example = f"{topics[0]}: …" if topics else "Fruits: …"
        raise ValueError(
            "The reply answers none of the deck's topics. Paste all of it, with each topic "
            f"named as the deck has it and then its answers, as in {quoted(example)}."
        )
    usable = {topic: words for topic, words in lists.items() if not is_settled(deck, topic)}
    if not usable:
        remedy = "To use it, press Drop my changes for them in Review."
        raise ValueError(f"The reply only answers topics whose lists you chose. {remedy}")
    return usable


def cut_short(lists: Lists, asked: Sequence[str]) -> str | None:
    """The topic in which a reply broke off: its last, if that list is far the shortest and more were asked for."""
    *earlier, last = lists
    is_unfinished = last in asked and asked[-1] not in lists
    if earlier and is_unfinished and 2 * len(lists[last]) < median(len(lists[topic]) for topic in earlier):
        return last
    return None


def with_lists(deck: Deck, lists: Lists) -> Deck:
    """The deck with these lists, but for topics that have left it or been settled since they were asked about."""
    open_topics = set(topics_to_ask(deck, every=True))
    return with_model_answers(deck, {topic: words for topic, words in lists.items() if topic in open_topics})
