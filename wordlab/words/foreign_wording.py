"""When two wordings are one topic, outside English: articles, plurals, and the many ways to say "things in"."""

import re
from collections.abc import Iterable
from functools import cache
from typing import Generic, NamedTuple, TypeVar

from wordlab.words.alphabets import lower
from wordlab.words.idioms import IDIOMS, Idiom
from wordlab.words.languages import KNOWN
from wordlab.words.spelling import own_letters, written
from wordlab.words.stems import stem

Gist = frozenset[str]  # the stems that say what a topic is about, in no order
Found = TypeVar("Found")

THINGS = "<things>"
_LONGEST_PHRASE = 3  # words
_ASIDE = re.compile(r"\s*\(.*?\)|\s*[:;–—].*| - .*")


def plain_words(text: str, code: str) -> list[str]:
    """The words of a text in lower case, without the accents that people leave out."""
    letters = own_letters(code) | frozenset("äöüß" if code == "de" else "")
    words = re.findall(r"[^\s!-/:-@\[-`{-~¡¿«»‐-‧]+", lower(text, code))
    if code not in KNOWN:
        return words
    plain = (word if re.search(r"\d", word) else written(word, code, letters) for word in words)
    return [word for word in plain if word]


def key(topic: str, code: str) -> str:
    """What two wordings of one topic have in common: "Una flor" and "LAS FLORES" give the same."""
    words = plain_words(topic, code)
    if not (code in IDIOMS and re.fullmatch(IDIOMS[code].apart, " ".join(words))):
        words = _without_frame(words, code)
    return " ".join(stem(word, code) for word in words)


def _without_frame(words: list[str], code: str) -> list[str]:
    """The words less articles and lead-ins. The last is never one: it is the letter, in "Palavras com A"."""
    articles = _articles(code)
    text = " ".join([word for word in words[:-1] if word not in articles] + words[-1:])
    return re.sub(f"^(?:(?:{IDIOMS[code].lead_in}) )+", "", text).split() if code in IDIOMS else text.split()


@cache
def _articles(code: str) -> frozenset[str]:
    leading = KNOWN[code].articles if code in KNOWN else ""
    return frozenset(plain_words(f"{leading} {IDIOMS[code].articles if code in IDIOMS else ''}", code))


class _Reader:
    """Reads topics in one language down to their gist."""

    def __init__(self, idiom: Idiom, code: str) -> None:
        self.code = code
        self._agreement = re.compile(f"(?<=...)(?:{idiom.agreement})$")
        self._places = frozenset(plain_words(idiom.places, code))
        self._heads = frozenset(self._stems(idiom.heads))
        self._idle = frozenset(map(self._uninflected, self._stems(idiom.idle)))
        self._joiners = frozenset(plain_words(idiom.joiners, code))
        # Glue is matched as it is written, since its stems are other words' too.
        self._glue = {tuple(plain_words(phrase, code)) for phrase in idiom.glue.split()}
        self._meanings = {self._stems(kind): "" for kind in idiom.kinds.split()}
        self._meanings |= {self._stems(phrase): THINGS for phrase in idiom.things.split()}
        for group in idiom.same.split():
            first, *others = map(self._stems, group.split("="))
            self._meanings |= dict.fromkeys([first, *others], first[0])
        # Europeas means what europeos does. Short words differ by such endings too, as casa and caso do.
        long_words = {phrase[0]: meaning for phrase, meaning in self._meanings.items() if len(phrase) == 1}
        self._adjectives = {self._uninflected(word): long_words[word] for word in long_words if len(word) > 5}

    def gist(self, topic: str) -> Gist:
        """A topic's stems, less its glue, and with one word for each group of synonyms."""
        words = _without_frame(plain_words(topic, self.code), self.code)
        # A last letter is no glue: "Djur på I" is not "Djur".
        found = [word for word in words[-1:] if len(word) == 1]
        while words:
            meanings, size = self._first_phrase(words)
            found += meanings
            words = words[size:]
        gist = frozenset(filter(None, found))
        return self.with_things(gist) if THINGS in gist else gist

    def with_things(self, gist: Gist) -> Gist:
        """The things of this description or place. An adjective's ending follows the word for things, so it goes."""
        return frozenset(map(self._uninflected, gist)) | {THINGS}

    def without_idle_words(self, gist: Gist) -> Gist:
        return frozenset(word for word in gist if self._uninflected(word) not in self._idle)

    def names_a_place(self, topic: str) -> bool:
        """Whether a topic such as "El baño" or "Im Zirkus" asks for the things that are there."""
        return not self._places.isdisjoint(plain_words(topic, self.code)[:1])

    def _stems(self, phrase: str) -> tuple[str, ...]:
        return tuple(stem(word, self.code) for word in plain_words(phrase, self.code))

    def _uninflected(self, word: str) -> str:
        return self._agreement.sub("", word)

    def _first_phrase(self, words: list[str]) -> tuple[list[str], int]:
        """What the longest known phrase at the start stands for, and how many words it has."""
        for size in range(min(_LONGEST_PHRASE, len(words)), 0, -1):
            if tuple(words[:size]) in self._glue:
                return [], size
            phrase = tuple(stem(word, self.code) for word in words[:size])
            if phrase in self._meanings:
                return [self._meanings[phrase]], size
        if words[0] in self._joiners:
            return ["&"], 1
        return [self._meaning(part) for part in self._parts(words[0])], 1

    def _meaning(self, word: str) -> str:
        return self._meanings.get((word,), self._adjectives.get(self._uninflected(word), word))

    def _parts(self, word: str) -> list[str]:
        """The stems of a compound's two parts, or of the whole word."""
        for place in range(3, len(word) - 2):
            if (head := stem(word[place:], self.code)) in self._heads:
                return [stem(word[:place], self.code), head]
        return [stem(word, self.code)]


@cache
def _reader(code: str) -> _Reader:
    return _Reader(IDIOMS[code], code)


class Restated(NamedTuple, Generic[Found]):
    found: Found
    near: bool  # it is only close to the topic


class Index(Generic[Found]):
    """Wordings, to be found however else they are put."""

    def __init__(self, wordings: Iterable[tuple[str, Found]], code: str) -> None:
        """Of two wordings with one gist, the earlier is found."""
        self._reader = _reader(code)
        plain: dict[Gist, Found] = {}
        places: dict[Gist, Found] = {}
        for text, found in wordings:
            gist = self._reader.gist(text)
            if self._reader.names_a_place(text):
                places.setdefault(gist, found)
                places.setdefault(self._reader.with_things(gist), found)
            else:
                plain.setdefault(gist, found)
        self._by_gist = places | plain

    def find(self, topic: str) -> Restated[Found] | None:
        """The same topic in other words; or else one that differs by an aside, an idle word or "things"."""
        reader = self._reader
        gist = reader.gist(topic)
        same = [reader.with_things(gist)] if reader.names_a_place(topic) else []
        # "La fruta" is "Frutas", but "Aus Metall" is not "Metalle".
        if not same or plain_words(topic, reader.code)[0] in _articles(reader.code):
            same.append(gist)
        main = reader.gist(_ASIDE.sub("", topic))
        near = [main, reader.with_things(main), reader.without_idle_words(main)]
        for form in same + near:
            if form - {THINGS} and form in self._by_gist:
                return Restated(self._by_gist[form], near=form not in same)
        return None


def halves(topic: str, code: str) -> list[str]:
    """The narrower topics that a joined one holds: "Zeitungen" and "Zeitschriften", or "Trabajos del campo"."""
    first, *others = _split(topic, code)
    return (joined_topics(topic, code) or [first]) if others else []


def _split(topic: str, code: str) -> list[str]:
    joiners = "|".join(IDIOMS[code].joiners.split())
    return re.split(rf",? (?:{joiners}|&) | ?/ ?", _ASIDE.sub("", topic), flags=re.IGNORECASE)


def joined_topics(topic: str, code: str) -> list[str]:
    """The topics that one joins with "and" or "or", or none. Only short ones: "Tiere mit Fell und Hufen" is one."""
    if code not in IDIOMS:
        return []
    parts = _split(topic, code)
    gists = [_reader(code).gist(part) for part in parts]
    return parts if len(parts) > 1 and len(gists[0]) == 1 and all(gist - {THINGS} for gist in gists) else []
