"""Syllable Chain's speed: python tools/benchmark.py syllables"""

from collections.abc import Callable
from random import Random

import benchmark

import wordlab
from wordlab.aids.syllables.draft import draft_deck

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


def main() -> None:
    words = sorted(wordlab.lexicon("fil").known("child"))
    lists = [" ".join(Random(seed).sample(words, 80)) for seed in range(benchmark.ROUNDS)]
    benchmark.report("A deck drafted from 80 words", [benchmark.timed(lambda t=t: draft_deck(t)) for t in lists])
    typed = ["bu", "ko", "han", "ma", "tin", "lo", "bay"]
    benchmark.edit_to_chart("Syllable Chain, from an edit to the chart", "syllable-chain", 0, typed)
