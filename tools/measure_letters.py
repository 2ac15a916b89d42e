"""How well a plain answer list foretells a letter-by-letter one, which is how One Letter's cue constants were set.

Both kinds of list are model-labelled, so this says nothing of people. Run: python tools/measure_letters.py
"""

import pandas as pd

import wordlab
from wordlab.core.answers.review import topics_of
from wordlab.games.lists.engine.letters import board_of
from wordlab.games.lists.engine.pairs import chance_for, pairs_from, sources_of


def main() -> None:
    deck = wordlab.load("one-letter")
    board = board_of(deck)
    rows = []
    for topic in topics_of(deck):
        sources = sources_of(deck, topic)
        assert sources
        deep = pairs_from(sources, board, False)
        for letter, plain in pairs_from(sources._replace(letters=()), board, False).items():
            rows.append((plain.known, chance_for(plain.rate), chance_for(deep[letter].rate)))
    pairs = pd.DataFrame(rows, columns=["listed", "plain", "by letter"])
    pairs["error"] = (pairs.plain - pairs["by letter"]).abs()
    print(pairs.groupby("listed").mean().assign(pairs=pairs.listed.value_counts()).round(2))
    print(pairs.groupby(["listed", pairs.plain.round(1)])["by letter"].agg(["mean", "size"]).round(2))
    print(f"Correlation: {pairs.plain.corr(pairs['by letter']):.2f}")


if __name__ == "__main__":
    main()
