"""What is wrong with a deck, where, and what to do about it."""

from collections import Counter
from collections.abc import Callable, Iterable, Iterator
from difflib import get_close_matches
from typing import Literal, NamedTuple, Self

import pandas as pd

from wordlab.core.deck import Deck, require_deck
from wordlab.core.editions.changing import is_linked
from wordlab.core.errors import DeckError, choose_from, quoted
from wordlab.core.profile import Player, Profile, profile_of
from wordlab.core.tables import EMPTY, Table
from wordlab.words.phrases import counted

SEVERITIES = ("error", "warning", "hint")
Severity = Literal["error", "warning", "hint"]

_A_SLIP = 0.8  # how alike two names are when one is a slip for the other


class Place(NamedTuple):
    """Where a finding can be seen: rows of a table, counted from 0, or a rule or detail of the deck."""

    table: str = ""
    rows: tuple[int, ...] = ()
    rule: str = ""


class Fix(NamedTuple):
    """A button beside a finding. It proposes `change`, or opens the lab's tab with the ids `tab`.

    >>> import wordlab
    >>> fewer = wordlab.Fix("Deal five cards", lambda deck: deck.with_rules(hand_size=5))
    >>> fewer.change(wordlab.load("pantig")).rules["hand_size"]
    5
    """

    label: str
    change: Callable[[Deck], Deck] | None = None
    tab: tuple[str, ...] = ()


class _Wording(NamedTuple):
    severity: Severity
    where: str
    message: str
    remedy: str


class Finding(_Wording):
    """An error keeps a deck from being played; a warning spoils it; a hint is worth a look.

    It unpacks as the four fields that people read. Programs go by `code`. `place` is a table's name and its rows,
    counted from 0, for the lab to show; each of `fixes` is a button.

    >>> import wordlab
    >>> def checks(deck, profile, players):  # for Kind(checks=...)
    ...     if len(deck.rows()) < 20:
    ...         yield wordlab.Finding("warning", "cards", "The deck is small.", "Add cards.", code="few-cards")
    """

    code = ""
    place = Place()
    fixes: tuple[Fix, ...] = ()

    def __new__(
        cls,
        severity: Severity,
        where: str,
        message: str,
        remedy: str,
        *,
        code: str = "",
        place: Place | tuple[str, Iterable[int]] = place,
        fixes: Iterable[Fix] = (),
    ) -> Self:
        finding = super().__new__(cls, severity, where, message, remedy)
        finding.code = code
        finding.place = place if isinstance(place, Place) else Place(place[0], tuple(place[1]))
        finding.fixes = tuple(fixes)
        return finding


def check(deck: Deck, player: Player = "adult", players: int | None = None) -> pd.DataFrame:
    """Every finding for a table of such players (four, if the game allows), the gravest first.

    >>> import wordlab
    >>> deck = wordlab.load("kids").with_table(["Fruits", "Tools", "Fruits"])
    >>> "repeated-topic" in set(wordlab.check(deck, player="child").code)
    True
    """
    rows = [(*finding, finding.code) for finding in _findings_for(deck, player, players)]
    return pd.DataFrame(rows, columns=[*Finding._fields, "code"], dtype=str)


def fix(deck: Deck, code: str, player: Player = "adult", players: int | None = None) -> Deck:
    """The deck as the button beside a finding would leave it: the first finding of this `code` that has a fix.

    >>> import wordlab
    >>> deck = wordlab.load("kids").with_table(["Fruits", "Tools", "Fruits"])
    >>> wordlab.fix(deck, "repeated-topic").table().topic.tolist()
    ['Fruits', 'Tools']
    """
    found = _findings_for(deck, player, players)
    alike = [finding for finding in found if finding.code == code]
    if not alike:
        codes = dict.fromkeys(finding.code for finding in found)
        remedy = choose_from(code, codes) if codes else "It has no findings at all."
        raise ValueError(f"This deck has no finding with the code {quoted(code)}. {remedy}")
    changes = [button.change for finding in alike for button in finding.fixes if button.change]
    if not changes:
        raise ValueError(f"The finding {quoted(code)} has no fix that needs no choice. {alike[0].remedy}")
    return changes[0](deck)


def _findings_for(deck: Deck, player: Player, players: int | None) -> list[Finding]:
    players = require_deck(deck).spec.players_or_usual(players)
    return findings(deck, profile_of(player), players)


def findings(deck: Deck, profile: Profile, players: int) -> list[Finding]:
    """The game's own findings and those that any deck can have, the gravest first."""
    found = _errors(deck, players)
    for table in deck.spec.tables:
        found += _rows_without_keys(deck, table)
        found += _misspelt_columns(deck, table)
    if deck.spec.checks:
        found += deck.spec.checks(deck, profile, players)
    return sorted(found, key=lambda finding: SEVERITIES.index(finding.severity))


def tallied(severities: Iterable[str]) -> str:
    """1 error, 3 warnings."""
    counts = Counter(severities)
    return ", ".join(counted(counts[severity], severity) for severity in SEVERITIES if counts[severity])


def require_playable(deck: Deck, players: int) -> None:
    """Refuse a deck that has an error for so many players."""
    if errors := _errors(deck, players):
        raise DeckError(*(f"{error.where}: {error.message} {error.remedy}" for error in errors))


def _errors(deck: Deck, players: int) -> list[Finding]:
    return list(deck.spec.errors(deck, players)) if deck.spec.errors else []


def _rows_without_keys(deck: Deck, table: Table) -> Iterator[Finding]:
    is_main = table is deck.spec.table()
    message = f"This row has no {table.key}, so it is left out of the game."
    for index, row in enumerate(deck.stored(table.name)):
        # A row that is only waiting for its translation has a finding of its own.
        if row[table.key] in EMPTY and not (is_main and is_linked(deck, row)):
            where = f"{table.name}, row {index + 1}"
            place = Place(table.name, (index,))
            yield Finding("warning", where, message, "Fill it in, or delete it.", code="empty-row", place=place)


def _misspelt_columns(deck: Deck, table: Table) -> Iterator[Finding]:
    own = [column.name for column in table.columns]
    message = "The game does not read this column."
    for extra in deck.stored(table.name).columns[len(own) :]:
        for meant in get_close_matches(extra.lower(), own, n=1, cutoff=_A_SLIP):
            where = f'{table.name}, column "{extra}"'
            remedy = f'If you meant "{meant}", rename it.'
            yield Finding("hint", where, message, remedy, code="unread-column", place=Place(table.name))
