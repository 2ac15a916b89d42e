"""Build the four Topic Race starters from the topic library, and print the figures that the manual gives.

python tools/build_topic_decks.py                     measure the decks as they are
python tools/build_topic_decks.py everyday --write    build one again first
"""

import argparse
from pathlib import Path
from typing import NamedTuple

import numpy as np
import pandas as pd

import wordlab
from wordlab.core.answers.likeness import NEAR_DUPLICATE, likeness
from wordlab.core.deck import Deck
from wordlab.core.profile import Profile
from wordlab.games.topics import KIND
from wordlab.games.topics.engine.coverage import card_letters, reach
from wordlab.games.topics.engine.dealing import deal_evenly
from wordlab.games.topics.engine.suggestions import suggest_topics, with_suggestions
from wordlab.games.topics.engine.tables import SIDES
from wordlab.words.library import Entry, library, look_up

HERE = Path(__file__).parent
RANDOM_PICKS = 1000
FEWEST_ANSWERS = 25
FOR_CHILDREN = {"die": [30, 30, 30, 45, "free", "remove"], "remove_seconds": 10}


class Starter(NamedTuple):
    name: str
    about: str
    language: str
    cards: int
    player: str
    tag: str = ""
    least_yield: float = 0  # words in 30 seconds: a topic with fewer stalls a turn
    rules: dict = {}


STARTERS = {
    "everyday": Starter(
        name="Everyday",
        about="330 party topics for teenagers and adults, chosen so that every letter has a fair chance.",
        language="en",
        cards=55,
        player="adult",
        tag="party",
        least_yield=6,
    ),
    "kids": Starter(
        name="Kids",
        about="For ages 7 to 10: longer turns, and 18 spaces win.",
        language="en",
        cards=24,
        player="child",
        tag="kids",
        least_yield=6,
        rules=FOR_CHILDREN | {"spaces_to_win": 18},
    ),
    "svenska": Starter(
        name="Svenska",
        about="Svenska ämnen för hela familjen, med Å, Ä och Ö på brickan. En fri tur täcker två rutor.",
        language="sv",
        cards=16,
        player="adult",
        rules={"free_covers": 2},
    ),
    "paksa": Starter(
        name="Paksa",
        about="Mga paksa para sa paaralan. Abakada ang nasa board, at may sariling puwang ang Ng.",
        language="fil",
        cards=11,
        player="child",
        tag="kids",
        rules=FOR_CHILDREN | {"spaces_to_win": 17},
    ),
}


class Choices(NamedTuple):
    favourites: list[str]  # held whatever their letters
    barred: set[str]


def choices(stem: str) -> Choices:
    lines = (HERE / "topic_lists" / f"{stem}.txt").read_text("utf-8").splitlines()
    marked = [(line[0], topic.strip()) for line in lines if line[:1] in ("+", "-") for topic in line[1:].split(";")]
    known = {entry.topic for entry in library(STARTERS[stem].language)}
    if missing := [topic for _, topic in marked if topic not in known]:
        raise SystemExit(f"{stem}.txt: the library has no {'; '.join(missing)}.")
    return Choices([topic for mark, topic in marked if mark == "+"], {topic for mark, topic in marked if mark == "-"})


def suits(entry: Entry, starter: Starter) -> bool:
    tagged = "adult" not in entry.tags and (not starter.tag or starter.tag in entry.tags)
    return tagged and len(entry.answers) >= FEWEST_ANSWERS and entry.in30 >= starter.least_yield


def first_draft(starter: Starter, favourites: list[str], others: list[str]) -> Deck:
    """Likely helpers come first, since a topic that is held keeps out its near-duplicates, however good they are."""
    deck = KIND.deck(starter.name, starter.language, topics=[*favourites, *others])
    deck = deck.with_details(about=starter.about, player=starter.player)
    chances = wordlab.coverage(deck, starter.player)
    help_given = (chances / (chances.mean() + 0.01) ** 2).sum(axis=1).drop(favourites).sort_values(ascending=False)
    pool = [*favourites, *help_given.index]
    twins = likeness(deck, pool) >= NEAR_DUPLICATE
    held: list[int] = []
    for index in range(len(pool)):
        if len(held) < starter.cards * SIDES and not twins[index, held].any():
            held.append(index)
    return deck.with_table([pool[index] for index in held]).with_rules(**starter.rules)


def build(stem: str) -> Deck:
    """The favourites and any other topics, then "Suggest topics" until no swap helps, then "Deal cards evenly"."""
    starter = STARTERS[stem]
    favourites, barred = choices(stem)
    entries = library(starter.language)
    settled = {*favourites, *barred, *(entry.topic for entry in entries if not suits(entry, starter))}
    deck = first_draft(starter, favourites, [entry.topic for entry in entries if entry.topic not in settled])
    while len(swaps := suggest_topics(deck, starter.player, len(deck.rows()), swap=True, skip=settled)):
        deck = with_suggestions(deck, swaps)
    # Shuffled, so that the best helpers do not share the first cards.
    topics = np.random.default_rng(1).permutation(sorted(deck.table().topic)).tolist()
    return deal_evenly(deck.with_table(topics), starter.player)


def against_random(deck: Deck) -> str:
    """The five hardest spaces, against the five hardest of decks of library topics picked at random."""
    whole = wordlab.coverage(deck.with_table([entry.topic for entry in library(deck.language)]))
    random = np.random.default_rng(1)
    size = len(deck.rows())
    picks = pd.DataFrame([whole.iloc[random.choice(len(whole), size, False)].mean() for _ in range(RANDOM_PICKS)])
    theirs = np.sort(picks, axis=1)[:, :5].mean(axis=1)
    ours = reach(deck, Profile())
    low, high = np.quantile(theirs, [0.025, 0.975])
    each = ", ".join(f"{s} {ours[s]:.1%} against {chance:.1%}" for s, chance in picks.mean().nsmallest(5).items())
    return (
        f"  five hardest {ours.nsmallest(5).mean():.1%}; at random {theirs.mean():.1%} (95% of picks {low:.1%} to "
        f"{high:.1%}): {ours.nsmallest(5).mean() / theirs.mean():.2f} times\n  hardest at random: {each}"
    )


def measure(stem: str, deck: Deck) -> None:
    topics = list(deck.table().topic)
    party = sum("party" in entry.tags for topic in topics if (entry := look_up(topic, deck.language)))
    twins = int(np.triu(likeness(deck, topics) >= NEAR_DUPLICATE, 1).sum())
    print(f"{stem}: {len(topics)} topics, {party} tagged party, {twins} near-duplicates")
    for player in dict.fromkeys([STARTERS[stem].player, "adult"]):
        minutes = wordlab.simulate(deck, 10_000, [player] * 4, seed=1).summary().loc["minutes"]
        cards = card_letters(deck, Profile(player)).groupby("card").letters.mean()
        hardest = ", ".join(
            f"{space} {chance:.1%}" for space, chance in reach(deck, Profile(player)).nsmallest(5).items()
        )
        print(
            f"  {player}: {minutes.value:.1f} ± {minutes.high - minutes.value:.1f} minutes; hardest {hardest};", end=" "
        )
        print(f"cards {cards.min():.1f} to {cards.max():.1f} letters")
        for finding in wordlab.check(deck, player).itertuples():
            print(f"    {finding.severity}, {finding.where}: {finding.message}")
    if stem == "everyday":
        print(against_random(deck))


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("--write", action="store_true")
    parser.add_argument("decks", nargs="*", default=list(STARTERS), metavar="DECK")
    arguments = parser.parse_args()
    for stem in arguments.decks:
        path = HERE.parent / "decks" / f"{stem}.toml"
        if arguments.write:
            build(stem).save(path)
        measure(stem, wordlab.load(path))


if __name__ == "__main__":
    main()
