"""Suggested letter tiles against published sets: python tools/measure_tiles.py TILES.csv

The file has the columns language, letter, count and points, with ? for the blank. It is not part of wordlab.
"""

import sys

import pandas as pd

import wordlab
from wordlab.words.shipped import LANGUAGES

JUDGED = ["en", "es", "de", "fr", "sv", "nl"]


def compared(language: str, published: pd.DataFrame) -> dict[str, float]:
    """The tiles that must be changed to turn one set into the other, and how alike their letters rank by points."""
    total = int(published["count"].sum())
    blanks = int(published["count"].get("?", 0))
    ours = wordlab.suggest_tiles(language, total, blanks).table().set_index("letters")
    moved = ours["count"].sub(published["count"], fill_value=0).abs().sum() / 2
    points = pd.concat([ours.points, published.points], axis=1).dropna().drop(index="?", errors="ignore")
    return {"tiles": total, "moved": moved, "spearman": points.rank().corr().iloc[0, 1]}


def main(path: str) -> None:
    sets = pd.read_csv(path, keep_default_na=False).query("count > 0").set_index("letter")
    rows = {code: compared(code, tiles) for code, tiles in sets.groupby("language") if code in LANGUAGES}
    table = pd.DataFrame(rows).T
    print(table.round(2))
    judged = table.loc[JUDGED]
    print(f"{', '.join(JUDGED)}: {judged.moved.mean():.1f} moved on average")
    print(f"Lowest Spearman: {judged.spearman.min():.2f}")


if __name__ == "__main__":
    main(sys.argv[1])
