"""A set's words, and what they score."""

from collections.abc import Sequence
from functools import lru_cache
from random import Random

from wordlab.core.deck import Deck
from wordlab.core.vocabulary import words_of
from wordlab.games.routes.engine.tables import Airport, box_of
from wordlab.words.packing import Packer
from wordlab.words.tiles import Speller, Word, is_single

_speller = lru_cache(maxsize=4)(Speller)


@lru_cache(maxsize=8)
def speller_of(deck: Deck, more: tuple[str, ...] = ()) -> Speller:
    """Spells with the letters on the set's tags and codes, and any `more`."""
    box = box_of(deck)
    words = words_of(deck).using([*box.points, *(airport.code for airport in box.airports), *more])
    return _speller(words, tuple(sorted(tag for tag in box.points if is_single(tag, deck.language))))


def score(
    deck: Deck, words: Sequence[Word], loose: Sequence[str], airport: Airport | None = None, control: Sequence[str] = ()
) -> dict[str, int]:
    """A score, itemised. `control` holds the tags that make a word with the airport's code."""
    points = box_of(deck).points
    used = [*(tag for word in words for tag in word), *control]
    items = {
        "words": sum(points.get(tag, 0) for tag in [*used, *(airport.code if airport else "")]),
        "runway": airport.runway if airport else 0,
        "tiles": len(used) + bool(airport),
        "leftover": -(len(loose) if deck.rules["leftover"] == "count" else sum(points[tag] for tag in loose)),
    }
    return items | {"total": sum(items.values())}


def packer(deck: Deck, vocabulary: str, random: Random) -> Packer:
    """A tag's stake is what it scores in a word, and what it would have cost outside one."""
    by_count = deck.rules["leftover"] == "count"
    stakes = {tag: points + 1 + (1 if by_count else points) for tag, points in box_of(deck).points.items()}
    return Packer(speller_of(deck), stakes, deck.rules["min_word"], vocabulary, random)


def arrange(deck: Deck, tags: Sequence[str], vocabulary: str = "expert") -> list[Word]:
    """The best words found."""
    return packer(deck, vocabulary, Random(0)).best(tags)
