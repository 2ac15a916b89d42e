"""Telling a topic that was reworded from one that was replaced."""

from difflib import SequenceMatcher
from typing import NamedTuple

from wordlab.core.answers.sources import own_answers, topic_key
from wordlab.core.deck import Deck
from wordlab.words.library import look_up

ALIKE = 0.8  # difflib's ratio, for two spellings of one word


class Renaming(NamedTuple):
    old: str
    new: str
    alike: bool  # the wordings are so close that it can hardly be another topic


def renamings(before: Deck, after: Deck) -> list[Renaming]:
    """The topics that an edit in place reworded, and that would leave answers behind.

    A library topic typed over an unrelated one is new, and so is each of a block that is pasted over others.
    """
    if len(after.stored()) < len(before.stored()):
        return []
    language = after.language
    pairs = [(old["topic"], new["topic"]) for old, new in zip(before.stored(), after.stored())]
    changed = [(old, new) for old, new in pairs if old != new]
    old_keys = _keys(before)
    new_keys = _keys(after)
    found = []
    for old, new in changed:
        old_key = topic_key(old, language)
        new_key = topic_key(new, language)
        is_moved = old_key in new_keys or new_key in old_keys
        leaves_answers = own_answers(before, old) and not own_answers(before, new)
        if new and leaves_answers and not is_moved:
            alike = _is_respelt(old_key, new_key)
            shares_a_word = not set(old_key.split()).isdisjoint(new_key.split())
            may_be_the_same = len(changed) == 1 and (shares_a_word or not look_up(new, language))
            if alike or may_be_the_same:
                found.append(Renaming(old, new, alike))
    return found


def _keys(deck: Deck) -> set[str]:
    return {topic_key(row["topic"], deck.language) for row in deck.rows()}


def _is_respelt(old: str, new: str) -> bool:
    """Whether only spelling differs. One word more or another, such as "not", may ask for other answers."""
    pairs = zip(old.split(), new.split())
    respelt = all(SequenceMatcher(None, one, other).ratio() >= ALIKE for one, other in pairs)
    return respelt and len(old.split()) == len(new.split())
