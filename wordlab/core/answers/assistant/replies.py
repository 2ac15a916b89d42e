"""The lists of answers in a language model's reply, however it is laid out. A reply is only ever text."""

import re
from collections.abc import Sequence

from wordlab.core.answers.assistant.items import Names, answers_of
from wordlab.core.answers.assistant.json_replies import json_values, lists_in, words_in
from wordlab.core.answers.assistant.line_replies import FEWEST_UNNAMED, lists_in_lines
from wordlab.core.answers.own_lists import distinct
from wordlab.words.frequencies import frequency

LONGEST_REPLY = 1_000_000  # characters
MOST_ANSWERS = 150  # for one topic
_KNOWN_WORD = 1e-7  # the least share of running text

_THOUGHT = re.compile(r"<(think|thinking|reasoning)>.*?(?:</\1>|\Z)", re.DOTALL)
_LEAD_IN = re.compile(r"\W*(?:sure|here|okay|certainly)", re.IGNORECASE)


def read_lists(text: str, topics: Sequence[str], language: str) -> dict[str, list[str]]:
    """The answers that a reply gives for each of these topics that it names."""
    text = _spoken_part(text)
    names = Names(topics, language)
    lists = _from_json(text, names) or lists_in_lines(text, names)
    _drop_broken_word(lists, text, language)
    tidied = {topic: _tidied(words, topic) for topic, words in lists.items()}
    return {topic: words for topic, words in tidied.items() if words}


def read_list(text: str, topic: str, language: str, cut_off: bool = False) -> list[str]:
    """The answers in a reply about one topic, which it need not name."""
    text = _spoken_part(text)
    names = Names([topic], language)
    if in_json := _from_json(text, names).get(topic):
        return _tidied(in_json, topic)
    words = lists_in_lines(text, names).get(topic) or _unnamed(text, topic, names)
    return _tidied(words[:-1] if cut_off else words, topic)


def _spoken_part(text: str) -> str:
    """A reply without the model's thinking aloud."""
    if len(text) > LONGEST_REPLY:
        raise ValueError(f"The reply has {len(text):,} characters. Paste it in parts of under {LONGEST_REPLY:,}.")
    return _THOUGHT.sub("", text.lstrip("\ufeff"))


def _tidied(words: list[str], topic: str) -> list[str]:
    return distinct(word for word in words if word.casefold() != topic.casefold())[:MOST_ANSWERS]


def _from_json(text: str, names: Names) -> dict[str, list[str]]:
    lists: dict[str, list[str]] = {}
    for value in json_values(text):
        for topic, words in lists_in(value, names):
            if words:
                lists.setdefault(topic, []).extend(words)
    return lists


def _unnamed(text: str, topic: str, names: Names) -> list[str]:
    """A bare list: an array, lines, or a run of words after "Here are some:"."""
    arrays = [value for value in json_values(text) if isinstance(value, list)]
    words = words_in(arrays[:1]) or lists_in_lines(text, names, topic).get(topic, [])
    lead_in, colon, rest = text.partition(":")
    if len(words) < FEWEST_UNNAMED and colon and ":" not in rest and _LEAD_IN.match(lead_in):
        words = answers_of(rest)
    return words if len(distinct(words)) >= FEWEST_UNNAMED else []


def _drop_broken_word(lists: dict[str, list[str]], text: str, language: str) -> None:
    """A reply that was cut off may end in half a word: its last list is the shortest, and ends in no known word."""
    if len(lists) < 2:
        return
    *earlier, last = lists.values()
    stops_short = text.rstrip().endswith(last[-1]) and len(last) < min(map(len, earlier))
    if stops_short and frequency(last[-1].split()[-1].lower(), language) < _KNOWN_WORD:
        last.pop()
