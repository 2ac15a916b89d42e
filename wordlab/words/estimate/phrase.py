"""A topic's grammar: what is asked for, and what narrows it."""

import re
from itertools import takewhile
from typing import NamedTuple

from wordlab.words.wording import gist, unclassified, wording

_LINKING = """of in on at for from to with without by about under over around into onto near out up down off that
    you we one they it its them their this these those there here where when what why how is are be been being was
    were do does did can could should would might may must will have has had get and or but as than if not no non
    never wo ve ll d s m my our his her i me he she us so
    very too also during after before while through between behind inside outside found used made seen kept often
    usually always most more less some any all each every other such like etc yourself a an the"""
LINKING = frozenset(_LINKING.split())
NEGATIONS = frozenset({"not", "no", "non", "never", "without", "except"})
_HELPING = frozenset("is are was were do does did can could should would might may must will have has get".split())  # noqa: SIM905
_EXCEPT = re.compile(r"\b(?:(?:other|rather) than|(?:apart|aside) from|instead of|besides|excluding)\b", re.IGNORECASE)
_WEAK = frozenset({"thing", "make", "use", "find", "see", "go", "put", "take", "need", "come", "person"})
# What sort of answer a head asks for, where the head itself says nothing of the subject.
FRAMES = {
    "thing": ("thing",),
    "part": ("part", "component", "feature", "section", "ingredient", "member", "element"),
    "word": ("word", "synonym", "adjective", "verb", "expression", "phrase", "concept"),
    "way": ("way", "reason", "excuse", "cause", "sign", "activity"),
    "name": ("name", "brand", "title", "character", "company"),
    "equipment": ("equipment", "tool", "supply", "accessory", "product"),
}
_FRAME_OF = {head: frame for frame, heads in FRAMES.items() for head in heads}
_DOING = re.compile(r"(?<!that) (?:do|does|doing|happen)\b(?! not)")
_PARTICIPLE = re.compile(r"..(?:ed|ing|orn|ten|old)$")


class Phrase(NamedTuple):
    """In "Wild animals in a forest", the noun is (wild, animal), its head is animal, and the rest narrows it."""

    words: tuple[str, ...]
    noun: tuple[str, ...]
    narrowing: tuple[str, ...]

    @property
    def head(self) -> str:
        return self.noun[-1] if self.noun else "thing"

    @property
    def frame(self) -> str:
        return _FRAME_OF.get(self.head, "")

    @property
    def subject(self) -> tuple[str, ...]:
        """The words that carry the meaning."""
        return self.narrowing if self.frame == "thing" and self.narrowing else (*self.narrowing, self.head)

    @property
    def qualifiers(self) -> tuple[str, ...]:
        """The words before the head, even if they are as small as those of "Made-up countries"."""
        return self.noun[:-1] if self.noun else tuple(takewhile(lambda word: word not in self.subject, self.words))

    @property
    def link(self) -> str:
        """The word that joins the noun to the rest: "in", "with", "you" or "that"."""
        after = self.words[len(self.noun) :]
        return after[0] if after and after[0] in LINKING else ""

    @property
    def denies(self) -> bool:
        return not NEGATIONS.isdisjoint(self.words)

    @property
    def asks_for_deeds(self) -> bool:
        """Whether the answers are things done, as they are in "Things you do at a party"."""
        return self.frame == "way" or bool(_DOING.search(" ".join(self.words)))


def phrase(topic: str) -> Phrase:
    """A topic in its plainest words, parted into its noun and what narrows it."""
    words = unclassified(gist(wording(_EXCEPT.sub("except", topic)))).split()
    noun = noun_of(words)
    # A denied word says what the answers are not, so it is dropped, unless it is all there is.
    kept = [word for before, word in zip(["", *words], words) if before not in NEGATIONS and word not in LINKING]
    narrowing = [word for word in kept if word not in noun[-1:]]
    if noun[-1:] == ["thing"] and not narrowing:
        narrowing = [word for word in words[1:] if word not in LINKING]
    strong = [word for word in narrowing if word not in _WEAK]
    return Phrase(tuple(words), tuple(noun), tuple(strong or narrowing))


def noun_of(words: list[str]) -> list[str]:
    """The first of a topic's plain words, as far as the one that names what is asked for."""
    if words[:1] == ["thing"]:
        return ["thing"]  # "Things dogs chew" has no word to end the noun
    noun = list(takewhile(lambda word: word not in LINKING, words[1:] if words[:1] == ["non"] else words))
    # A helping verb shows that a clause has begun, whose subject is no part of the noun.
    with_next = words[: len(noun) + 1]
    run = with_next if noun and with_next[-1] in _HELPING else noun
    if len(run) > 2 and (noun[0] in _FRAME_OF or noun[0] == "place"):
        return noun[:1]  # "Reasons babies cry", "Reasons babies are cross"
    if "person" in run[1:-1]:
        return noun[: run.index("person", 1)]  # "Foods people hate", "Foods people can freeze"
    if 1 < len(noun) < len(words) and _PARTICIPLE.search(noun[-1]) and words[len(noun)] != "of":
        return noun[:-1]  # "Sports played in a team"
    return noun
