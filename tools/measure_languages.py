"""Measure topics and syllables outside English, against what people said and what was published.

    python tools/measure_languages.py FOLDER

FOLDER holds other_languages.csv (language, topic, and for a to z the chance that a person names a word with that
first letter, accents dropped) and other_syllables.csv (language, word, division).
"""

import argparse
from pathlib import Path
from string import ascii_lowercase

import pandas as pd
from measure_words import share

import wordlab
from wordlab.core.registry import kind_named
from wordlab.words.answers import find_answers

SPACES = " ".join(ascii_lowercase).replace("x y", "x/y").upper().split()


def predicted(topic: str, language: str) -> pd.Series:
    """The chance that a turn covers each space of the English board, on which accents do not count."""
    deck = kind_named("topics").deck("Measure", language, topics=[topic])
    return wordlab.coverage(deck.with_table([{"space": space} for space in SPACES], "board")).iloc[0][SPACES]


def observed(row: pd.Series) -> pd.Series:
    chances = row[list(ascii_lowercase)].astype(float).rename(str.upper)
    chances["X/Y"] = 1 - (1 - chances["X"]) * (1 - chances["Y"])
    return chances[SPACES]


def measure_topics(path: Path) -> None:
    lists = pd.read_csv(path)
    scores = []
    for _, row in lists.iterrows():
        found = find_answers(row.topic, row.language)
        if found is None:
            print(f"  {row.topic}: unknown")
            continue
        scores.append(predicted(row.topic, row.language).rank().corr(observed(row).rank()))
        print(f"  {row.topic}: {scores[-1]:.2f}, from {found.matched}{', a near match' if found.near else ''}")
    print("Topics known:", share(len(scores), len(lists)))
    print(f"Mean Spearman of those: {pd.Series(scores).mean():.2f} ± {pd.Series(scores).sem():.2f}")


def measure_syllables(path: Path) -> None:
    for language, rows in pd.read_csv(path, keep_default_na=False).groupby("language"):
        ours = ["-".join(wordlab.syllabify(word, language)) for word in rows.word]
        right = sum(rows.division.str.lower() == ours)
        print(f"Divided as published, {language}:", share(right, len(rows)))


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description="Measure topics and syllables outside English.")
    parser.add_argument("folder", type=Path)
    folder = parser.parse_args().folder
    measure_topics(folder / "other_languages.csv")
    measure_syllables(folder / "other_syllables.csv")
