"""Syllable Chain's speed: python tools/benchmark.py syllables"""

from collections.abc import Callable
from functools import partial
from pathlib import Path
from random import Random
from tempfile import TemporaryDirectory

import benchmark

import wordlab
from wordlab.charts.base import image
from wordlab.games.syllables.engine.drafts.draft import draft_deck
from wordlab.games.syllables.engine.odds import syllable_use

GAMES = 300


def runs() -> dict[str, Callable[[int], int]]:
    def playing(deck: wordlab.Deck) -> Callable[[int], int]:
        return lambda seed: len(wordlab.simulate(deck, GAMES, seed=seed).games)

    pantig = wordlab.load("pantig")
    return {
        "Syllable Chain, pantig, shedding": playing(pantig),
        "Syllable Chain, pantig, banking": playing(pantig.with_rules(mode="bank")),
        "Syllable Chain, English, shedding": playing(wordlab.load("english-syllables")),
    }


def _opened(path: Path) -> None:
    deck = wordlab.load(path)
    wordlab.check(deck)
    image(wordlab.chart(deck, "leads"))


def _scaling(name: str) -> None:
    """A starter, and ten times as many rows of its language's commonest syllables. No deck is ever met twice."""
    starter = wordlab.load(name)
    common = syllable_use(starter, "adult").most_common(10 * len(starter.rows()))
    large = [{"syllable": syllable, "count": 2 if n < 440 else 1} for n, (syllable, _) in enumerate(common)]
    with TemporaryDirectory() as folder:
        for label, rows in ((name, starter.rows()), ("ten times as large", large)):
            path = Path(folder) / "deck.toml"
            seconds = []
            for extra in range(benchmark.ROUNDS + 1):
                starter.with_table([*rows, "z" * (extra + 1)]).save(path)
                seconds.append(benchmark.timed(partial(_opened, path)))
            benchmark.report(f"Load, check and chart: {label}", seconds[1:])


def main() -> None:
    words = sorted(wordlab.lexicon("fil").known("child"))
    lists = [" ".join(Random(seed).sample(words, 80)) for seed in range(benchmark.ROUNDS)]
    benchmark.report("A deck drafted from 80 words", [benchmark.timed(partial(draft_deck, text)) for text in lists])
    _scaling("pantig")
    _scaling("english-syllables")
    typed = ["bu", "ko", "han", "ma", "tin", "lo", "bay"]
    benchmark.edit_to_chart("Syllable Chain, from an edit to the chart", "syllable-chain", 0, typed)
