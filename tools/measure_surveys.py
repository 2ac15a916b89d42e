"""Measure predicted answers to party topics against what surveys found.

python tools/measure_surveys.py FOLDER [--topics] [--sizes]

FOLDER holds surveys.csv, with the columns topic, answer and people. docs/evidence.md gives the method.
"""

import argparse
import re
from collections.abc import Sequence
from pathlib import Path

import numpy as np
import pandas as pd

import wordlab
from wordlab.words.answers import find_answers
from wordlab.words.estimate.model import estimate
from wordlab.words.library import library

SMALL_WORDS = frozenset({"a", "an", "the", "of", "to", "in", "on", "at", "for", "and", "or", "your", "their", "my"})
FIRST_ANSWERS = 10
LONGEST_ANSWER = 4  # words
LETTERS = 5
SECONDS = 15
SHARES_OF_LIBRARY = (0.125, 0.25, 0.5, 0.75, 1)


def words_in(answer: str) -> frozenset[str]:
    words = re.findall(r"[a-z0-9]+", answer.lower().replace("'", ""))
    return frozenset(word.removesuffix("s") for word in words if word not in SMALL_WORDS)


def is_same(ours: str, theirs: str) -> bool:
    """Whether the words of one hold those of the other. A slash parts alternatives."""
    mine = words_in(ours)
    if not mine or len(ours.split()) > LONGEST_ANSWER:
        return False
    return any(other and (mine <= other or other <= mine) for other in map(words_in, theirs.split("/")))


def found(ours: Sequence[str], survey: pd.DataFrame) -> float:
    """The share of people whose answer is among our first ten. Each of ours matches at most one of theirs."""
    left = list(zip(survey.answer, survey.people))
    for answer in ours[:FIRST_ANSWERS]:
        if same := next((row for row in left if is_same(answer, row[0])), None):
            left.remove(same)
    return 1 - sum(people for _, people in left) / survey.people.sum()


def initials(survey: pd.DataFrame) -> pd.Series:
    """The share of people whose answer starts on each space."""
    spaces = survey.answer.str[0].str.upper().replace({"X": "X/Y", "Y": "X/Y"})
    return survey.people.groupby(spaces).sum() / survey.people.sum()


def scores(surveys: pd.DataFrame) -> pd.DataFrame:
    """A row per topic. An unknown topic finds nothing, and scores as the blind guess does on letters."""
    deck = wordlab.load("everyday").with_table(list(surveys.topic.unique())).with_table([], "answers")
    chances = wordlab.coverage(deck, seconds=SECONDS)
    blind = initials(surveys).nlargest(LETTERS).index
    rows = []
    for topic, survey in surveys.groupby("topic", sort=False):
        answers = find_answers(topic)
        likeliest = chances.loc[topic].nlargest(LETTERS).index if answers else blind
        rows.append(
            {
                "topic": topic,
                "tier": answers.source if answers else "unknown",
                "trust": answers.trust if answers else 0,
                "sure": bool(answers and answers.sure),
                "found": found(answers.words if answers else (), survey),
                "letters": initials(survey).reindex(likeliest).sum(),
                "blind": initials(survey).reindex(blind).sum(),
            }
        )
    return pd.DataFrame(rows)


def mean_of(values: pd.Series) -> str:
    """With the half-width of a 95% interval over topics."""
    return f"{values.mean():.1%} ± {196 * values.sem():.1f}"


def summary(scored: pd.DataFrame) -> str:
    return (
        f"{len(scored)} topics: found {mean_of(scored.found)}, nothing right in {(scored.found == 0).mean():.0%}; "
        f"letters {scored.letters.mean():.1%}, over blind by {mean_of(scored.letters - scored.blind)}; "
        f"trust {scored.trust.mean():.2f}"
    )


def by_size(surveys: pd.DataFrame) -> None:
    """Estimates alone, from random parts of the library."""
    order = np.random.default_rng(1).permutation(len(library()))
    for share in SHARES_OF_LIBRARY:
        size = round(share * len(order))
        each = [found(estimate(topic, order[size:]).words, survey) for topic, survey in surveys.groupby("topic")]
        print(f"From {size:,} library topics: found {mean_of(pd.Series(each))}")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("folder", type=Path)
    parser.add_argument("--topics", action="store_true", help="also print every topic's scores")
    parser.add_argument("--sizes", action="store_true", help="also score smaller libraries")
    arguments = parser.parse_args()
    if not (arguments.folder / "surveys.csv").is_file():
        parser.error(f"{arguments.folder} has no surveys.csv")
    surveys = pd.read_csv(arguments.folder / "surveys.csv", keep_default_na=False)
    scored = scores(surveys)
    print("All", summary(scored))
    for name, group in [*scored.groupby("tier"), *scored.groupby(np.where(scored.sure, "sure", "doubtful"))]:
        print(f"  {name}, {summary(group)}")
    if arguments.topics:
        print(scored.round(2).to_string(index=False))
    if arguments.sizes:
        by_size(surveys)


if __name__ == "__main__":
    main()
