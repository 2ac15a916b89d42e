"""A letter board that cannot be played, and spaces that the topics seldom reach."""

from collections import Counter
from collections.abc import Iterator
from functools import partial

import pandas as pd

from wordlab.core.answers.leaning import LEANING, leans
from wordlab.core.answers.review import doubts_of
from wordlab.core.deck import Deck
from wordlab.core.errors import quoted
from wordlab.core.findings import Finding, Fix, Place
from wordlab.core.profile import Profile
from wordlab.core.topic_decks.findings import suggesting
from wordlab.games.topics.engine.coverage import HARD_SPACE, RARE_SPACE, reach
from wordlab.games.topics.engine.suiting import suit_board
from wordlab.words.alphabets import lower
from wordlab.words.phrases import listed, roughly

EASY_SPACE = 0.15  # players do not hunt for such a space, so its words may repeat
FEWEST_TO_LEAN = 30  # topics. With fewer, every letter has only a few words.
NEVER = 1e-6  # as a chance


def errors(deck: Deck) -> Iterator[Finding]:
    letters = Counter(letter for row in deck.rows("board") for letter in _letters(deck, row["space"]))
    if not letters:
        message = "The letter board has no spaces."
        yield Finding("error", "board", message, "Add a row for each letter.", code="no-spaces", place=Place("board"))
    for letter, count in letters.items():
        if count > 1:
            message = f"{quoted(letter.title())} is on the board twice."
            place = _on_board(deck, letter)
            yield Finding("error", "board", message, "Keep it on one space.", code="letter-twice", place=place)


def findings(deck: Deck, profile: Profile) -> Iterator[Finding]:
    chances = reach(deck, profile)
    yield from _hard_spaces(deck, profile, chances)
    yield from _leaning_spaces(deck, profile, chances)


def _hard_spaces(deck: Deck, profile: Profile, chances: pd.Series) -> Iterator[Finding]:
    guessed = " That is a guess, until the doubtful and unknown topics are reviewed." if doubts_of(deck).mostly else ""
    share = [] if guessed else [Fix("Let hard letters share", partial(suit_board, profile=profile))]
    for space, chance in chances[chances < RARE_SPACE].sort_values().items():
        often = f"only 1 in {roughly(1 / chance)} turns of 30 seconds" if chance > NEVER else "no turn"
        yield Finding(
            "warning",
            f"board, space {space}",
            f"{space} is covered by {often}.{guessed}",
            f"Add topics with answers in {space}, let it share a space (as X/Y does), or take it off the board.",
            code="rare-space",
            place=_on_board(deck, str(space)),
            fixes=suggesting(deck) + share,
        )
    hard = list(chances[chances.between(RARE_SPACE, HARD_SPACE)].sort_values().index)
    if hard:
        yield Finding(
            "hint",
            f"board, spaces {', '.join(hard)}",
            f"Hard to reach: under 1 turn in {1 / HARD_SPACE:.0f}, so players will wait for free covers.{guessed}",
            "Add topics with answers that start that way.",
            code="hard-spaces",
            place=_on_board(deck, *hard),
            fixes=suggesting(deck),
        )


def _leaning_spaces(deck: Deck, profile: Profile, chances: pd.Series) -> Iterator[Finding]:
    topics = doubts_of(deck).sure
    if len(topics) < FEWEST_TO_LEAN:
        return
    for space, lean in leans(deck, topics, profile).items():
        if lean.share >= LEANING and RARE_SPACE <= chances[space] < EASY_SPACE:
            words = listed(map(quoted, lean.words))
            yield Finding(
                "hint",
                f"board, space {space}",
                f"{space} leans on a few words: {lean.share:.0%} of the turns that cover it use {words}.",
                f"Add topics with other answers in {space}, so that it does not hang on thinking of those.",
                code="leaning-space",
                place=_on_board(deck, space),
                fixes=suggesting(deck),
            )


def _letters(deck: Deck, space: str) -> list[str]:
    return lower(space, deck.language).split("/")


def _on_board(deck: Deck, *spaces: str) -> Place:
    """The rows that hold any letter of these spaces."""
    wanted = {letter for space in spaces for letter in _letters(deck, space)}
    rows = enumerate(deck.stored("board"))
    return Place("board", tuple(index for index, row in rows if wanted.intersection(_letters(deck, row["space"]))))
