"""Topic Race's speed figures: python tools/benchmark.py topics"""

import tempfile
import time
from collections.abc import Callable
from pathlib import Path
from random import Random

from benchmark import ROUNDS, edit_to_chart, report, timed

import wordlab
from wordlab.charts.base import image
from wordlab.core.answers.recall import board_of
from wordlab.core.playtests.rounds import Playtests, Round, Said
from wordlab.files.playtests import PlaytestFile
from wordlab.words.library import library

LIBRARY_TOPICS = ["Countries", "Fruits", "Animals", "Jobs", "Colours", "Sports", "Birds", "Tools", "Trees"]
NEW_TOPICS = [
    "Things in a lighthouse",
    "Beekeeping equipment",
    "Things a blacksmith makes",
    "Things a dragon hoards",
    "Things on a canal boat",
    "Things in a monastery",
    "Things a sailor fears",
]


def runs() -> dict[str, Callable[[int], int]]:
    deck = wordlab.load("everyday")

    def games(count: int) -> Callable[[int], int]:
        return lambda seed: len(wordlab.simulate(deck, count, players=4, seed=seed).games)

    return {f"Topic Race, {count:,} games at a time": games(count) for count in (1000, 10_000)}


def load_check_and_chart(topics: list[str], path: Path) -> float:
    wordlab.load("everyday").with_table(topics).save(path)

    def work() -> None:
        deck = wordlab.load(path)
        wordlab.check(deck)
        image(wordlab.chart(deck, "letters"))

    return timed(work)


def playtest_rounds(deck: wordlab.Deck, count: int) -> Playtests:
    """Rounds from all stages of a game, with words drawn from their topics' answers."""
    random = Random(1)
    board = board_of(deck).spaces
    answers = {topic: list(wordlab.answers(topic).word) for topic in deck.table().topic}
    rounds = []
    for number, topic in enumerate(random.choices(list(answers), k=count)):
        covered = random.sample(board, random.randrange(len(board)))
        needed = tuple(space for space in board if space not in covered)
        said = tuple(Said(word, at) for at, word in enumerate(random.sample(answers[topic], 7), 3))
        rounds.append(Round(topic, random.choice([15, 30]), board, needed, said, True, str(number)))
    return Playtests(tuple(rounds))


def open_playtests(count: int, path: Path) -> float:
    """CPU seconds from choosing the tab to its chart, in a lab that has just been opened."""
    deck = wordlab.load("everyday")
    deck.save(path)
    PlaytestFile(path).keep(playtest_rounds(deck, count))
    lab = wordlab.lab(path)
    started = time.process_time()
    lab.go("play", "playtests")
    return time.process_time() - started


def main() -> None:
    wordings = [wording for entry in library() for wording in (entry.topic, *entry.also)]
    with tempfile.TemporaryDirectory() as folder:
        for size in (330, 3300):
            # Each deck is new, as after an edit, so that nothing worked out for a whole deck is reused.
            decks = [Random(seed).choices(wordings, k=size) for seed in range(ROUNDS)]
            seconds = [load_check_and_chart(topics, Path(folder) / "deck.toml") for topics in decks]
            report(f"Topic Race, load, check and chart {size:,} topics", seconds)
        report("Playtests tab, 5,000 rounds", [open_playtests(5000, Path(folder) / "played.toml")])
    edit_to_chart("Topic Race, edit to chart", "topic-race", 2, LIBRARY_TOPICS)
    edit_to_chart("Topic Race, edit to chart, estimated topics", "topic-race", 2, NEW_TOPICS)
