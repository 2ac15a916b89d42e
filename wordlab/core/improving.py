"""Ways to improve a deck that any game may offer. Its Kind says how."""

from collections.abc import Iterable
from typing import Any

import pandas as pd

from wordlab.core.deck import Deck, require_deck
from wordlab.core.errors import quoted, whole_number
from wordlab.core.profile import Player, Profile, profile_of
from wordlab.core.registry import kinds

MOST_SUGGESTIONS = 1000


def suggest(deck: Deck, count: int = 6, player: Player | None = None) -> Deck:
    """The deck with the pieces that help most added, for the player that it is made for or the one given.

    >>> import wordlab
    >>> len(wordlab.suggest(wordlab.load("kids").with_table(["Fruits", "Tools"]), count=4).table())
    6
    """
    spec = require_deck(deck).spec
    if spec.suggest is None:
        raise ValueError(f"{spec.title} has no pieces to suggest. Give its Kind a suggest function.")
    return spec.suggest(deck, _profile(deck, player), whole_number("count", count, 0, MOST_SUGGESTIONS))


def deal(deck: Deck, player: Player | None = None) -> Deck:
    """The same pieces, dealt again so that the cards or lists are alike in difficulty.

    >>> import wordlab
    >>> wordlab.deal(wordlab.load("paksa")).table().groupby("card").size().unique().tolist()
    [6]
    """
    spec = require_deck(deck).spec
    if spec.deal is None:
        raise ValueError(f"{spec.title} has nothing to deal evenly. Give a deck whose topics are on cards or lists.")
    return spec.deal(deck, _profile(deck, player))


def effects(deck: Deck, player: Player | None = None, players: int | None = None, seed: int = 1) -> pd.DataFrame:
    """A row per piece: what cutting it does to the game's length, with a 95% range, and to the hardest letters.

    >>> import wordlab
    >>> deck = wordlab.load("everyday").with_table(["Animals", "Countries", "Fruits"])
    >>> wordlab.effects(deck).set_index("topic").minutes.idxmin()  # the game is quicker without it
    'Fruits'
    """
    spec = require_deck(deck).spec
    if spec.effects is None:
        raise ValueError(f"{spec.title} does not measure its pieces one by one. Cut one, and use compare.")
    return spec.effects(deck, _profile(deck, player), spec.players_or_usual(players), whole_number("seed", seed, 0))


def draft(
    words: str | bytes | Iterable[str],
    language: str = "fil",
    size: int | None = None,
    player: Player = "adult",
    players: int = 4,
) -> Deck:
    """A deck of cards that make these words: a list, a text, or a file's bytes. By default its size suits them.

    A word may bring its own division, as in "but-ter-fly". The deck's table "words" holds the words that it took.

    >>> deck = wordlab.draft(["bahay", "guro", "lapis"], size=40)
    >>> int(deck.table()["count"].sum()), deck.table("words").word.tolist()
    (40, ['bahay', 'guro', 'lapis'])
    """
    text = words if isinstance(words, str | bytes) else _one_a_line(words)
    for kind in kinds():
        if kind.draft:
            players = whole_number("players", players, *kind.players)
            return kind.draft(text, language, size, profile_of(player), players)
    raise ValueError("No game here drafts a deck from words. Give a Kind a draft function.")


def _one_a_line(words: object) -> str:
    items: list[Any] = list(words) if isinstance(words, Iterable) else [words]
    if not all(isinstance(item, str) for item in items):
        raise ValueError(f'words: {quoted(words)} is not a list of words. Write one such as ["bahay", "guro"].')
    return "\n".join(items)


def _profile(deck: Deck, player: Player | None) -> Profile:
    return profile_of(deck.player if player is None else player)
