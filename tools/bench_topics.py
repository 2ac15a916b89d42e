"""Topic Race's speed figures: python tools/benchmark.py topics"""

from collections.abc import Callable

from benchmark import ROUNDS, edit_to_chart, report, timed

import wordlab
from wordlab.charts.base import image

LIBRARY_TOPICS = ["Countries", "Fruits", "Animals", "Jobs", "Colours", "Sports", "Birds", "Tools", "Trees"]
NEW_TOPICS = ["Things in a lighthouse", "Beekeeping equipment", "Things a blacksmith makes", "Desert plants"]


def runs() -> dict[str, Callable[[int], int]]:
    deck = wordlab.load("everyday")

    def games(count: int) -> Callable[[int], int]:
        return lambda seed: len(wordlab.simulate(deck, count, players=4, seed=seed).games)

    return {f"Topic Race, {count:,} games at a time": games(count) for count in (1000, 10_000)}


def main() -> None:
    starter = wordlab.load("everyday")
    topics = list(starter.table().topic)
    jobs = {"check": wordlab.check, "letters chart": lambda deck: image(wordlab.chart(deck, "letters"))}
    for times in (1, 10):
        # Each deck is new, as after an edit, so that nothing worked out for a whole deck is reused.
        decks = [starter.with_table((topics[n:] + topics[:n]) * times) for n in range(ROUNDS)]
        for name, job in jobs.items():
            job(starter)
            report(
                f"Topic Race {name}, {len(topics) * times:,} topics", [timed(lambda d=d, j=job: j(d)) for d in decks]
            )
    edit_to_chart("Topic Race, edit to chart", "topic-race", 2, LIBRARY_TOPICS)
    edit_to_chart("Topic Race, edit to chart, estimated topics", "topic-race", 2, NEW_TOPICS)
