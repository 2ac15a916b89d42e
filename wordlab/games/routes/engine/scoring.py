"""What a collector's tags are worth, and which words to keep."""

from collections import Counter
from collections.abc import Sequence
from random import Random
from typing import NamedTuple

from wordlab.core.deck import Deck
from wordlab.games.routes.engine.position import Luggage
from wordlab.games.routes.engine.speller import speller_of
from wordlab.games.routes.engine.tables import Airport, box_of
from wordlab.words.packing import QUICK_EFFORT, Packer
from wordlab.words.tiles import Word, tiles_in, without


class Score(NamedTuple):
    words: int  # the points of their tags, and of a controlled code's letters
    runway: int
    tiles: int  # 1 for each tile in a word, the airport's too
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
    cost = len(loose) if deck.rules["leftover"] == "count" else sum(points[tag] for tag in loose)
    if airport is None:
        return Score(words, 0, len(used), -cost)
    code = sum(points.get(letter, 0) for letter in airport.code)
    return Score(words + code, airport.runway, len(used) + 1, -cost)


def total_for(deck: Deck, hand: Sequence[str], words: Sequence[Word]) -> int:
    """What a hand scores when it is laid out as these words."""
    used = tiles_in(words)
    return score(deck, used, without(hand, used) or []).total


def stakes(deck: Deck) -> dict[str, int]:
    """What each tag scores in a word, together with what it would have cost outside one."""
    by_count = deck.rules["leftover"] == "count"
    return {tag: points + 1 + (1 if by_count else points) for tag, points in box_of(deck).points.items()}


def packer(deck: Deck, vocabulary: str, random: Random) -> Packer:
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
    stake = stakes(deck)

    def cost(numbers: list[int]) -> tuple[int, int]:
        return len(numbers), sum(stake[tag] for number in numbers for tag in own.words[number].tags)

    missing = Counter(tags) - Counter(own.loose)
    cheapest: dict[tuple[str, ...], list[int]] = {tuple(sorted(missing.elements())): []}  # by what is still missing
    for number, word in enumerate(own.words):
        for lacking, broken in list(cheapest.items()):
            rest = tuple(sorted((Counter(lacking) - Counter(word.tags)).elements()))
            choice = [*broken, number]
            if rest not in cheapest or cost(choice) < cost(cheapest[rest]):
                cheapest[rest] = choice
    return cheapest[()]
