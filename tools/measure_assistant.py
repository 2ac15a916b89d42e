"""Measure the answers that a language model gives through `ask_model` against what surveys found.

python tools/measure_assistant.py FOLDER URL MODEL [--first N] [--at-once N] [--keep DECK.toml]

FOLDER holds surveys.csv, as for measure_surveys.py, whose scores these are. The topics are sent to URL.
"""

import argparse
import time
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

import pandas as pd
from measure_surveys import LETTERS, SECONDS, found, initials, mean_of

import wordlab


def scores(deck: wordlab.Deck, surveys: pd.DataFrame) -> pd.DataFrame:
    """A row per topic. One that the model did not answer finds nothing, and scores as the blind guess on letters."""
    chances = wordlab.coverage(deck, seconds=SECONDS)
    blind = initials(surveys).nlargest(LETTERS).index
    rows = []
    for topic in chances.index:
        survey = surveys[surveys.topic == topic]
        words = list(wordlab.answers(topic, deck=deck).query("source == 'model'").word)
        likeliest = chances.loc[topic].nlargest(LETTERS).index if words else blind
        shares = initials(survey)
        rows.append((len(words), found(words, survey), shares.reindex(likeliest).sum(), shares.reindex(blind).sum()))
    return pd.DataFrame(rows, columns=["words", "found", "letters", "blind"])


def asked(deck: wordlab.Deck, url: str, model: str, at_once: int) -> wordlab.Deck:
    """The deck with the model's answers. A server that batches requests spends less on several parts at once."""

    def rows_for(part: int) -> pd.DataFrame:
        share = deck.with_table(deck.table().topic[part::at_once])
        return wordlab.ask_model(share, url, model, every=True, timeout=3600).table("answers")

    with ThreadPoolExecutor(at_once) as threads:
        return deck.with_table(pd.concat(threads.map(rows_for, range(at_once))), "answers")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("folder", type=Path)
    parser.add_argument("url")
    parser.add_argument("model")
    parser.add_argument("--first", type=int, help="ask about only so many topics")
    parser.add_argument("--at-once", type=int, default=1, help="how many requests to keep open")
    parser.add_argument("--keep", type=Path, help="save the deck with the model's answers")
    arguments = parser.parse_args()
    surveys = pd.read_csv(arguments.folder / "surveys.csv", keep_default_na=False)
    topics = list(surveys.topic.unique())[: arguments.first]
    deck = wordlab.load("everyday").with_table(topics).with_table([], "answers")
    started = time.monotonic()
    deck = asked(deck, arguments.url, arguments.model, arguments.at_once)
    seconds = (time.monotonic() - started) / len(topics)
    if arguments.keep:
        deck.save(arguments.keep)
    scored = scores(deck, surveys)
    print(f"{len(scored)} topics, {(scored.words > 0).sum()} answered, with {scored.words.median():.0f} words each")
    print(f"found {mean_of(scored.found)}, nothing right in {(scored.found == 0).mean():.0%}")
    print(f"letters {scored.letters.mean():.1%}, over blind by {mean_of(scored.letters - scored.blind)}")
    print(f"{seconds:.1f} s a topic")


if __name__ == "__main__":
    main()
