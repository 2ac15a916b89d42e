"""Measure predicted answers against what people said.

python tools/measure_difficulty.py FOLDER [--topics]

FOLDER holds letters.csv, top_words.csv and timed.csv: docs/evidence.md describes them.
"""

import argparse
import re
from pathlib import Path
from string import ascii_lowercase

import numpy as np
import pandas as pd

import wordlab

SPEAKING = 1.4  # times as fast as typing


def deck_of(topics: pd.Series) -> wordlab.Deck:
    return wordlab.load("everyday").with_table(pd.DataFrame({"topic": topics.unique()})).with_table([], "answers")


def spaces_of(row: pd.Series) -> np.ndarray:
    """A study's chances by space, with X and Y merged."""
    chances = row[list(ascii_lowercase)].astype(float)
    chances["x"] = 1 - (1 - chances["x"]) * (1 - chances["y"])
    return chances.drop("y").to_numpy()


def spearman(a: object, b: object) -> float:
    return float(pd.Series(np.asarray(a)).rank().corr(pd.Series(np.asarray(b)).rank()))


def at_pace(chances: np.ndarray, total: float) -> np.ndarray:
    """1 - (1 - p) ** k, with k chosen so that the chances sum to the total."""
    low, high = 1e-3, 1e3
    for _ in range(50):
        k = (low * high) ** 0.5
        if (1 - (1 - chances) ** k).sum() < total:
            low = k
        else:
            high = k
    return 1 - (1 - chances) ** k


def bare(word: str) -> str:
    return re.sub("[^a-z]", "", str(word).lower()).removesuffix("s")


def scores(letters: pd.DataFrame, top_words: pd.DataFrame, use_library: bool) -> pd.DataFrame:
    """A row per study and topic. An unknown topic scores 0, and its error is that of predicting nothing."""
    predicted = wordlab.coverage(deck_of(letters.topic), use_library=use_library)
    rows = []
    for _, row in letters.iterrows():
        ours = predicted.loc[row.topic].fillna(0).to_numpy()
        theirs = spaces_of(row)
        answers = wordlab.answers(row.topic, use_library=use_library)
        said = top_words[(top_words.source == row.source) & (top_words.topic == row.topic)].word.map(bare)
        rows.append(
            {
                "study": row.source,
                "topic": row.topic,
                "seconds": row.seconds,
                "tier": answers.source.iloc[0] if len(answers) else "unknown",
                "spearman": spearman(ours, theirs) if ours.any() else 0,
                "error": np.abs(at_pace(ours, theirs.sum()) - theirs).mean(),
                "top 20": said.isin(answers.word.head(20).map(bare)).mean(),
                "letters": ours.sum(),
                "real letters": theirs.sum(),
            }
        )
    return pd.DataFrame(rows)


def timed_letters(timed: pd.DataFrame) -> pd.DataFrame:
    """Predicted and real letters a turn. Typists are adults at a slower pace."""
    deck = deck_of(timed.topic)
    predicted = []
    for row in timed.itertuples():
        player = wordlab.Profile("adult", pace=1 if row.mode == "spoken" else 1 / SPEAKING)
        predicted.append(wordlab.coverage(deck, player, seconds=row.seconds).loc[row.topic].sum())
    table = timed[["source", "topic", "mode", "seconds", "mean_letters"]].assign(predicted=predicted)
    return table.assign(ratio=table.predicted / table.mean_letters)


def summary(scored: pd.DataFrame) -> str:
    """Means, with the half-width of a 95% interval over topics."""
    means = [f"{n} {scored[n].mean():.3f} ± {1.96 * scored[n].sem():.3f}" for n in ("spearman", "error", "top 20")]
    return ", ".join(means)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("folder", type=Path)
    parser.add_argument("--topics", action="store_true", help="also print every topic's scores")
    arguments = parser.parse_args()
    paths = [arguments.folder / f"{name}.csv" for name in ("letters", "top_words", "timed")]
    if missing := [path.name for path in paths if not path.is_file()]:
        parser.error(f"{arguments.folder} has no {' or '.join(missing)}")
    letters, top_words, timed = (pd.read_csv(path, keep_default_na=False) for path in paths)
    for use_library, name in ((True, "All tiers"), (False, "Estimates alone")):
        scored = scores(letters, top_words, use_library)
        print(f"{name}, {len(scored)} lists: {summary(scored)}")
        for tier, group in scored.groupby("tier") if scored.tier.nunique() > 1 else ():
            print(f"  {tier}, {len(group)} lists: {summary(group)}")
        short = scored[scored.seconds == 30]
        agreement = spearman(short.letters, short["real letters"])
        print(f"  Letters a turn over {len(short)} lists of 30 s: Spearman {agreement:.2f}")
        if arguments.topics:
            print(scored.round(2).to_string(index=False))
    print("\nLetters a turn against the clock")
    print(timed_letters(timed).round(2).to_string(index=False))


if __name__ == "__main__":
    main()
