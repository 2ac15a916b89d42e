"""Letter Tiles' part of the benchmark: python tools/benchmark.py letters"""

from collections.abc import Callable
from functools import partial
from random import Random

from benchmark import edit_to_chart, report, timed

import wordlab
from wordlab.games.letters.engine.search import finder_of
from wordlab.games.letters.engine.tables import tiles_of

DECK = wordlab.load("letter-tiles")


def runs() -> dict[str, Callable[[int], int]]:
    def run(hooks: int, seed: int) -> int:
        return len(wordlab.simulate(DECK.with_rules(hooks=hooks), 60, seed=seed).games)

    return {"Letter Tiles": partial(run, 0), "Letter Tiles, 3 open letters": partial(run, 3)}


def two_blanks(racks: int = 200) -> list[float]:
    """An expert's best word for five tiles from the bag and two blanks, once the word list is indexed."""
    finder = finder_of(DECK, "expert")
    finder.best(["?"])
    lettered = [tile for tile in tiles_of(DECK).bag if tile != "?"]
    random = Random(1)
    return [timed(partial(finder.best, [*random.sample(lettered, 5), "?", "?"])) for _ in range(racks)]


def main() -> None:
    report("Letter Tiles: the best word with two blanks", two_blanks())
    edit_to_chart("Letter Tiles: from an edit to the chart", "letter-tiles", 1, ["11", "12", "13", "14", "16"])
