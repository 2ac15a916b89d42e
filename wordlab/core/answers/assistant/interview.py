"""Asking a server about topics one by one, and pooling what it says."""

from collections import defaultdict
from collections.abc import Callable, Sequence
from functools import partial
from http import HTTPStatus

from wordlab.core.answers.assistant.replies import read_list
from wordlab.core.answers.assistant.requests import Brief, Message, conversation, conversation_by_letter
from wordlab.core.answers.assistant.server import Completion, Pulse, Server, ServerError
from wordlab.core.errors import quoted
from wordlab.words.phrases import counted
from wordlab.words.wording import wording

TEMPERATURES = (0.3, 0.8, 0.8, 0.8)  # a careful reply and three freer ones: what they agree on is what people say
LIST_TOKENS = 40  # about a dozen answers. A small model rambles after that.
LETTER_TOKENS = 200
MOST_DUDS = 6  # replies with no list in them, before any with one
_RANK_OFFSET = 3  # a word's vote is 1 / (its rank + this)


class Interview:
    """`lists` holds what has come so far, however `run` ends. `trouble` says why some topics have no list."""

    def __init__(self, server: Server, topics: Sequence[str], brief: Brief) -> None:
        self.server = server
        self.topics = topics
        self.brief = brief
        self.trouble = ""
        self._samples: dict[str, list[list[str]]] = {}
        self._by_letter: dict[str, list[str]] = {}
        self._takes_settings = True
        self._duds = 0

    @property
    def lists(self) -> dict[str, list[str]]:
        return {
            topic: pooled(samples, self._by_letter.get(topic, []), self.brief.language)
            for topic, samples in self._samples.items()
        }

    def run(self, progress: Callable[[float], None]) -> None:
        """Every topic is asked once before any is asked again, so that stopping early leaves none out."""
        questions = [partial(self._sample, topic, heat) for heat in TEMPERATURES for topic in self.topics]
        if self.brief.letters:
            questions += [partial(self._deepen, topic) for topic in self.topics]
        try:
            for done, ask in enumerate(questions):
                ask(partial(progress, done / len(questions)))
        except ServerError as error:
            if not self._samples:
                raise ValueError(str(error)) from None
            self.trouble = f"{error} The answers to {counted(len(self._samples), 'topic')} had come, and are kept."
            return
        missing = [topic for topic in self.topics if topic not in self._samples]
        if missing and not self._samples:
            raise ValueError(self._nonsense())
        if missing:
            self.trouble = f"The model gave no list for {counted(len(missing), 'topic')}, such as {quoted(missing[0])}."

    def _sample(self, topic: str, temperature: float, pulse: Pulse) -> None:
        if words := self._ask(topic, conversation(topic, self.brief), temperature, LIST_TOKENS, pulse):
            self._samples.setdefault(topic, []).append(words)
            return
        self._duds += 1
        if self._duds >= MOST_DUDS and not self._samples:
            raise ServerError(self._nonsense())

    def _deepen(self, topic: str, pulse: Pulse) -> None:
        if topic in self._samples:
            messages = conversation_by_letter(topic, self.brief)
            self._by_letter[topic] = self._ask(topic, messages, TEMPERATURES[0], LETTER_TOKENS, pulse)

    def _ask(self, topic: str, messages: list[Message], temperature: float, tokens: int, pulse: Pulse) -> list[str]:
        """Models that think first refuse these settings, or spend every token on thought. They are asked plainly."""
        if self._takes_settings:
            try:
                request = {"messages": messages, "temperature": temperature, "max_tokens": tokens}
                reply = self.server.complete(request, pulse)
                words = self._words(topic, reply)
                thought_only = reply.cut_off and (not reply.text.strip() or "<think" in reply.text)
                if words or not thought_only:
                    return words
            except ServerError as error:
                if error.status != HTTPStatus.BAD_REQUEST:
                    raise
            self._takes_settings = False
        return self._words(topic, self.server.complete({"messages": messages}, pulse))

    def _words(self, topic: str, reply: Completion) -> list[str]:
        return read_list(reply.text, topic, self.brief.language, reply.cut_off)

    def _nonsense(self) -> str:
        return f"{self.server.host} replied, but with no lists of answers. Try another model, made for chat."


def pooled(samples: Sequence[Sequence[str]], extra: Sequence[str], language: str) -> list[str]:
    """The words of several lists, those that come early and often first; then any `extra` words."""
    votes: dict[str, float] = defaultdict(float)
    spellings: dict[str, str] = {}
    for sample in samples:
        for rank, word in enumerate(sample):
            spelling = spellings.setdefault(wording(word, language) or word, word)
            votes[spelling] += 1 / (rank + _RANK_OFFSET)
    later = [spellings.setdefault(wording(word, language) or word, word) for word in extra]
    return list(dict.fromkeys([*sorted(votes, key=votes.__getitem__, reverse=True), *later]))
