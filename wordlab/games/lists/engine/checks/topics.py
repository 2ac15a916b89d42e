"""Topics that repeat, that leave lines empty, or that give everyone the same word."""

from collections.abc import Iterator, Sequence

from wordlab.core.answers.review import ASK
from wordlab.core.answers.sources import topic_key
from wordlab.core.deck import Deck
from wordlab.core.errors import quoted
from wordlab.core.findings import Finding, Fix, Place
from wordlab.core.profile import Profile
from wordlab.core.topic_decks.findings import place_of, suggesting
from wordlab.games.lists.engine.coverage import crowded, gaps, known, shallow_topics
from wordlab.games.lists.engine.letters import letters_on_die
from wordlab.games.lists.engine.suggestions import replacements
from wordlab.games.lists.engine.tables import replacing
from wordlab.words.library import library
from wordlab.words.phrases import counted, listed

MOST_NAMED = 4
NARROW = 0.4  # of the die's letters with no answer
ONE_NOTE = 0.5  # of the die's letters with one answer for all

SEE_PAIRS = Fix("Topics × letters", tab=("see", "topics"))


def errors(deck: Deck) -> Iterator[Finding]:
    if not deck.rows():
        yield Finding(
            "error",
            "topics",
            "The deck has no topics.",
            "Type or paste some on the Edit tab.",
            code="no-topics",
            place=Place("topics"),
            fixes=[Fix("Add topics", tab=("edit", "topics"))],
        )


def repeats(deck: Deck) -> Iterator[Finding]:
    rows = list(deck.stored())
    seen = set()
    again = []
    for index, row in enumerate(rows):
        key = topic_key(row["topic"], deck.language)
        if row["topic"] and key in seen:
            again.append(index)
        elif row["topic"]:
            seen.add(key)
    if again:
        kept = [row for index, row in enumerate(rows) if index not in again]
        yield Finding(
            "warning",
            "topics",
            f"The deck has {_named([rows[index]['topic'] for index in again])} more than once.",
            "Keep one of each.",
            code="repeated-topic",
            place=Place("topics", tuple(again)),
            fixes=[Fix("Delete the repeats", lambda deck: deck.with_table(kept))],
        )


def empty_pairs(deck: Deck, profile: Profile) -> Iterator[Finding]:
    empty = gaps(deck, profile)[letters_on_die(deck)]
    counts = empty.sum(axis=1).sort_values(ascending=False, kind="stable")
    narrow = list(counts.index[counts >= NARROW * len(empty.columns)])
    if narrow:
        yield Finding(
            "warning",
            "topics",
            f"Too narrow for this game: {_named(narrow)}. "
            f"{quoted(narrow[0])} has no answer for {counts.iloc[0]} of the die's {len(empty.columns)} letters.",
            "Use broader topics.",
            code="narrow-topic",
            place=place_of(deck, narrow),
            fixes=[_broadening(deck, profile, narrow), SEE_PAIRS],
        )
    others = [topic for topic in counts.index[counts > 0] if topic not in narrow]
    if others:
        letters = listed(empty.columns[empty.loc[others[0]].to_numpy(bool)])
        yield Finding(
            "hint",
            "topics",
            f"Nobody has an answer for {counts[others].sum():,} of the {empty.size:,} pairs of a topic and a letter, "
            f"such as {quoted(others[0])} with {letters}.",
            "A few are part of the game. If you know an answer, add it.",
            code="no-answer",
            place=place_of(deck, others),
            fixes=[SEE_PAIRS],
        )


def crowded_pairs(deck: Deck, profile: Profile, players: int) -> Iterator[Finding]:
    shares = crowded(deck, profile, players)[letters_on_die(deck)].mean(axis=1)
    topics = list(shares.index[shares >= ONE_NOTE])
    if topics:
        yield Finding(
            "hint",
            "topics",
            f"With most letters, nearly all of {players} players write the same word as another for {_named(topics)}.",
            "Use topics with more answers to choose among.",
            code="same-word",
            place=place_of(deck, topics),
            fixes=[SEE_PAIRS, *suggesting(deck)],
        )


def shallow(deck: Deck, profile: Profile) -> Iterator[Finding]:
    topics = shallow_topics(deck)
    if topics:
        guessed = int((~known(deck, profile).loc[topics, letters_on_die(deck)]).to_numpy().sum())
        yield Finding(
            "hint",
            "topics",
            f"The lab does not know {counted(guessed, 'pair')} of a topic and a letter, and guesses their chances. "
            f"Its answers do not go letter by letter for {_named(topics)}.",
            "Ask an assistant for an answer for every letter, or type some.",
            code="shallow-topics",
            place=place_of(deck, topics),
            fixes=[ASK, SEE_PAIRS],
        )


def _broadening(deck: Deck, profile: Profile, topics: Sequence[str]) -> Fix:
    if not library(deck.language):
        return Fix("Edit them", tab=("edit", "topics"))
    return Fix("Swap for broader ones", lambda deck: replacing(deck, replacements(deck, profile, topics)))


def _named(topics: Sequence[str]) -> str:
    names = [quoted(topic) for topic in topics[:MOST_NAMED]]
    if len(topics) > MOST_NAMED:
        names.append(f"{len(topics) - MOST_NAMED:,} more")
    return listed(names)
