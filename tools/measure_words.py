"""Measure the Filipino lexicon and syllables against published divisions, and time the word data.

    python tools/measure_words.py FOLDER [--cmudict FILE]

FOLDER holds filipino_syllables.csv, with the columns word and syllables. FILE is the CMU Pronouncing
Dictionary (cmudict.dict), against which English syllables are counted.
"""

import argparse
import csv
import math
import time
from collections import defaultdict
from collections.abc import Callable
from pathlib import Path

from wordlab.words.lexicon import VOCABULARIES, lexicon
from wordlab.words.shipped import LANGUAGES
from wordlab.words.spelling import spelling
from wordlab.words.syllables import syllabify
from wordlab.words.wordlist import division


def share(hits: int, total: int) -> str:
    """A share with its 95% Wilson interval."""
    z = 1.96
    centre = (hits + z * z / 2) / (total + z * z)
    half = z * math.sqrt(hits * (total - hits) / total + z * z / 4) / (total + z * z)
    return f"{hits} of {total}, {hits / total:.0%} ({centre - half:.0%} to {centre + half:.0%})"


def seconds(job: Callable[[], object]) -> str:
    start = time.process_time()
    job()
    return f"{time.process_time() - start:.2f} s"


def describe(language: str) -> None:
    loading = seconds(lambda: lexicon(language))
    words = lexicon(language)
    ranking = seconds(words.commonest)
    dividing = seconds(lambda: [words.syllables(word) for word in words.commonest(40_000)])
    print(words, {name: len(words.known(name)) for name in VOCABULARIES})
    print(f"  load {loading}, rank {ranking}, divide the commonest 40,000 {dividing}")


def measure(folder: Path) -> None:
    with open(folder / "filipino_syllables.csv", encoding="utf-8-sig", newline="") as file:
        rows = [(row["word"], division(spelling(row["syllables"], "fil"))) for row in csv.DictReader(file)]
    wrong = [(word, published) for word, published in rows if syllabify(word, "fil") != published]
    words = {spelling(word, "fil") for word, _ in rows}
    print("In the lexicon:", share(sum(word in lexicon("fil") for word in words), len(words)))
    print("Divided as published:", share(len(rows) - len(wrong), len(rows)))
    for word, published in wrong:
        print(f"  {'-'.join(syllabify(word, 'fil'))}, published as {'-'.join(published)}")


def measure_english(cmudict: Path) -> None:
    spoken = defaultdict(set)
    for line in cmudict.read_text(encoding="utf-8").splitlines():
        word, *sounds = line.split("#")[0].split()
        spoken[word.split("(")[0]].add(sum(sound[-1].isdigit() for sound in sounds))
    words = [word for word in lexicon("en").commonest(10_000) if word in spoken]
    right = sum(len(syllabify(word, "en")) in spoken[word] for word in words)
    print("English words with the right number of syllables:", share(right, len(words)))


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description="Measure the lexicons and syllables.")
    parser.add_argument("folder", type=Path)
    parser.add_argument("--cmudict", type=Path)
    paths = parser.parse_args()
    for language in LANGUAGES:
        describe(language)
    measure(paths.folder)
    if paths.cmudict:
        measure_english(paths.cmudict)
