"""Lists of answers in JSON, whatever its shape, with chatter around it or its end cut off."""

import json
import re
from collections.abc import Iterator

from wordlab.core.answers.assistant.items import Names, answer, answers_of

_START = re.compile(r'\{\s*"|\[\s*[\[{"]')
_TOKEN = re.compile(r'\s*("(?:[^"\\\n]|\\.)*"|[\[\]{},:]|-?\d[\d.eE+-]*|true|false|null)')
_CLOSERS = {"[": "]", "{": "}"}
_WORD_KEYS = ("word", "answer", "text", "name", "value")
_DEEPEST = 12


def json_values(text: str) -> Iterator[object]:
    """Each JSON object or array in a text, as far as it goes."""
    at = 0
    while start := _START.search(text, at):
        mended, at = _mended(text, start.start())
        try:
            yield json.loads(mended)
        except ValueError:
            continue


def lists_in(value: object, names: Names) -> Iterator[tuple[str, list[str]]]:
    """Topics and their words: as keys and values, or as records that hold a topic and a list."""
    if isinstance(value, list):
        if len(value) == 2 and isinstance(value[0], str) and isinstance(value[1], list):
            value = [{value[0]: value[1]}]
        for part in value:
            yield from lists_in(part, names)
    elif isinstance(value, dict):
        yield from _lists_in_object(value, names)


def _lists_in_object(value: dict[str, object], names: Names) -> Iterator[tuple[str, list[str]]]:
    texts = (part for part in value.values() if isinstance(part, str))
    named = next(filter(None, map(names.meant, texts)), None)
    if named:
        others = [part for part in value.values() if not (isinstance(part, str) and names.meant(part) == named)]
        yield named, max(map(words_in, others), key=len, default=[])
        return
    for key, part in value.items():
        if topic := names.meant(key):
            yield topic, words_in(part)
        else:
            yield from lists_in(part, names)


def words_in(value: object) -> list[str]:
    """The answers in a text, an array, or a record such as {"word": "ant", "rank": 1}."""
    if isinstance(value, str):
        return answers_of(value)
    if isinstance(value, list):
        items = ([answer(part)] if isinstance(part, str) else words_in(part) for part in value)
        return [word for words in items for word in words if word]
    if isinstance(value, dict):
        own = [value[key] for key in _WORD_KEYS if key in value]
        lists = [part for part in value.values() if isinstance(part, list)]
        return words_in(own[:1] or lists or list(value.values()))
    return []


def _mended(text: str, at: int) -> tuple[str, int]:
    """The JSON that starts here, less stray commas and closed after its last whole value; and where it ends."""
    tokens: list[str] = []
    closers: list[str] = []
    whole_tokens = 0
    whole_closers = ""
    while len(closers) < _DEEPEST and (match := _TOKEN.match(text, at)):
        token = match[1]
        at = match.end()
        is_key = closers[-1:] == ["}"] and tokens[-1] in "{,"
        if token in _CLOSERS:
            closers.append(_CLOSERS[token])
        elif token in "]}":
            closers.pop()
            is_key = False
            if tokens[-1] == ",":
                tokens.pop()
        tokens.append(token)
        if token not in ",:" and not is_key:
            whole_tokens = len(tokens)
            whole_closers = "".join(reversed(closers))
        if not closers:
            break
    return "".join(tokens[:whole_tokens]) + whole_closers, at
