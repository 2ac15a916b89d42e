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
_NEGATIONS = frozenset({"not", "no", "non", "without"})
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


def phrase(topic: str) -> Phrase:
    words = unclassified(gist(wording(topic))).split()
    noun = list(takewhile(lambda word: word not in LINKING, words[1:] if words[:1] == ["non"] else words))
    if len(noun) > 1 and len(noun) < len(words) and re.search(r"..(?:ed|ing|orn|ten|old)$", noun[-1]):
        noun = noun if words[len(noun)] == "of" else noun[:-1]  # "Sports played in a team"
    # The model cannot reverse a meaning, so a denied word is dropped, unless it is all there is.
    kept = [word for before, word in zip(["", *words], words) if before not in _NEGATIONS and word not in LINKING]
    narrowing = [word for word in kept if word not in noun[-1:]]
    if noun[-1:] == ["thing"] and not narrowing:
        narrowing = [word for word in words[1:] if word not in LINKING]
    return Phrase(tuple(words), tuple(noun), tuple([w for w in narrowing if w not in _WEAK] or narrowing))
