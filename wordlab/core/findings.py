"""What is wrong with a deck, where, and what to do about it."""

from collections.abc import Iterator
from difflib import get_close_matches
from typing import Literal, NamedTuple

import pandas as pd

from wordlab.core.deck import Deck, require_deck
from wordlab.core.errors import DeckError, whole_number
from wordlab.core.profile import Player, profile_of
from wordlab.words.phrases import counted

SEVERITIES = ("error", "warning", "hint")


class Finding(NamedTuple):
    """An error keeps a deck from being played; a warning spoils it; a hint is worth a look."""

    severity: Literal["error", "warning", "hint"]
    where: str
    message: str
    remedy: str


def check(deck: Deck, player: Player = "adult", players: int | None = None) -> pd.DataFrame:
    """Every finding for a table of such players (four, if the game allows), the gravest first."""
    spec, profile = require_deck(deck).spec, profile_of(player)
    players = spec.usual_players if players is None else whole_number("players", players, *spec.players)
    found = [*_errors(deck, players), *_loose_ends(deck)]
    found += spec.checks(deck, profile, players) if spec.checks else ()
    found.sort(key=lambda finding: SEVERITIES.index(finding.severity))
    return pd.DataFrame(found, columns=list(Finding._fields), dtype=str)


def tallied(found: pd.DataFrame) -> str:
    """1 error, 3 warnings."""
    counts = {severity: int((found.severity == severity).sum()) for severity in SEVERITIES}
    return ", ".join(counted(n, severity) for severity, n in counts.items() if n)


def require_playable(deck: Deck, players: int) -> None:
    if faults := [f"{f.where}: {f.message} {f.remedy}" for f in _errors(deck, players)]:
        raise DeckError(*faults)


def _errors(deck: Deck, players: int) -> list[Finding]:
    return list(deck.spec.errors(deck, players)) if deck.spec.errors else []


def _loose_ends(deck: Deck) -> Iterator[Finding]:
    for table in deck.spec.tables:
        rows, own = deck.stored(table.name), [column.name for column in table.columns]
        for line, row in enumerate(rows, 1):
            if row[table.key] in ("", None):
                message = f"This row has no {table.key}, so it is left out of the game."
                yield Finding("warning", f"{table.name}, row {line}", message, "Fill it in, or delete it.")
        for extra in rows.columns[len(own) :]:
            for meant in get_close_matches(extra.lower(), own, n=1, cutoff=0.8):
                message, remedy = "The game does not read this column.", f'If you meant "{meant}", rename it.'
                yield Finding("hint", f'{table.name}, column "{extra}"', message, remedy)
