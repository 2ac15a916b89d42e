"""What a collector's tags are worth, and which words to keep."""

from collections import Counter
from collections.abc import Sequence
from functools import lru_cache
from random import Random
from typing import NamedTuple

from wordlab.core.deck import Deck
from wordlab.games.routes.engine.position import Luggage
from wordlab.games.routes.engine.speller import Tags, speller_of
from wordlab.games.routes.engine.tables import Airport, box_of
from wordlab.words.packing import QUICK_EFFORT, Packer
from wordlab.words.tiles import Word, tiles_in, without

TILE_BONUS = 1  # for each tile in a word


class Score(NamedTuple):
    words: int  # the points of their tags, and of a controlled code's letters
    runway: int
    tiles: int  # the bonus for each tile in a word, the airport's too
    leftover: int  # nought or less

    @property
    def total(self) -> int:
        return sum(self)

    def itemised(self) -> dict[str, int]:
        return self._asdict() | {"total": self.total}


def score(deck: Deck, used: Sequence[str], loose: Sequence[str], airport: Airport | None = None) -> Score:
    """The score for tags that are used in words, tags that are not, and a controlled airport."""
    points = box_of(deck).points
    words = sum(points[tag] for tag in used)
    tiles = TILE_BONUS * len(used)
    costs = _leftover_costs(deck)
    cost = sum(costs[tag] for tag in loose)
    if airport is None:
        return Score(words, runway=0, tiles=tiles, leftover=-cost)
    code = sum(points.get(letter, 0) for letter in airport.code)
    return Score(words + code, airport.runway, tiles + TILE_BONUS, -cost)


def total_for(deck: Deck, hand: Sequence[str], words: Sequence[Word]) -> int:
    """What a hand scores when it is laid out as these words."""
    used = tiles_in(words)
    return score(deck, used, without(hand, used) or []).total


@lru_cache(maxsize=16)
def stakes(deck: Deck) -> dict[str, int]:
    """What each tag scores in a word, together with what it would have cost outside one."""
    points = box_of(deck).points
    costs = _leftover_costs(deck)
    return {tag: points[tag] + TILE_BONUS + costs[tag] for tag in points}


@lru_cache(maxsize=16)
def _leftover_costs(deck: Deck) -> dict[str, int]:
    points = box_of(deck).points
    return dict.fromkeys(points, 1) if deck.rules["leftover"] == "count" else points


def packer(deck: Deck, vocabulary: str, random: Random) -> Packer:
    """One who makes words of this set's tags, under its rules."""
    return Packer(speller_of(deck), stakes(deck), deck.rules["min_word"], vocabulary, random)


def arrange(deck: Deck, hand: Sequence[str], vocabulary: str = "expert") -> list[Word]:
    """The best words found."""
    return packer(deck, vocabulary, Random(0)).best(hand)


def words_to_offer(deck: Deck, hand: Sequence[str], for_children: bool) -> list[Word]:
    """Familiar words, unless rarer ones score more. Children are offered only their own."""
    if for_children:
        return arrange(deck, hand, "child")
    familiar = packer(deck, "adult", Random(0)).pack(hand, QUICK_EFFORT)
    return max(familiar, arrange(deck, hand), key=lambda words: total_for(deck, hand, words))


def fewest_to_break(deck: Deck, own: Luggage, tags: Sequence[str]) -> list[int]:
    """Which of a player's words to break up to free these tags: the fewest, and of those the least valuable."""
    if without(own.loose, tags) is not None:
        return []
    stake = stakes(deck)

    def cost(numbers: list[int]) -> tuple[int, int]:
        return len(numbers), sum(stake[tag] for number in numbers for tag in own.words[number].tags)

    # For each set of tags that would still be missing, the cheapest words to have broken.
    cheapest: dict[Tags, list[int]] = {_lacking(tags, own.loose): []}
    for number, word in enumerate(own.words):
        for missing, broken in list(cheapest.items()):
            still_missing = _lacking(missing, word.tags)
            choice = [*broken, number]
            if still_missing not in cheapest or cost(choice) < cost(cheapest[still_missing]):
                cheapest[still_missing] = choice
    return cheapest[()]


def _lacking(wanted: Sequence[str], given: Sequence[str]) -> Tags:
    return tuple(sorted((Counter(wanted) - Counter(given)).elements()))
