"""One Letter's part of the benchmark: python tools/benchmark.py lists"""

from collections.abc import Callable, Iterator
from random import Random

from benchmark import ROUNDS, edit_to_chart, report, timed

import wordlab
from wordlab.charts.base import image

GAMES = 200
LIBRARY_TOPICS = ["Things with horns", "Herbs", "Hats", "Shapes", "Things in a toolbox"]


def runs() -> dict[str, Callable[[int], int]]:
    deck = wordlab.load("one-letter")
    return {"One Letter": lambda seed: len(wordlab.simulate(deck, GAMES, players=4, seed=seed).games)}


def shuffled_starters() -> Iterator[wordlab.Deck]:
    """Each deck is new, as after an edit, so that nothing worked out for a whole deck is reused."""
    deck = wordlab.load("one-letter")
    topics = list(deck.table().topic)
    for seed in range(ROUNDS):
        yield deck.with_table(Random(seed).sample(topics, len(topics)))


def check_and_chart(deck: wordlab.Deck) -> float:
    def work() -> None:
        wordlab.check(deck)
        image(wordlab.chart(deck, "letters"))

    return timed(work)


def main() -> None:
    report("One Letter, check and chart 144 topics", map(check_and_chart, shuffled_starters()))
    edit_to_chart("One Letter, edit to chart", "one-letter", 2, LIBRARY_TOPICS)
