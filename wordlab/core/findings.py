"""What is wrong with a deck, where, and what to do about it."""

from collections import Counter
from collections.abc import Callable, Iterable, Iterator
from difflib import get_close_matches
from typing import Literal, NamedTuple, Self

import pandas as pd

from wordlab.core.deck import Deck, require_deck
from wordlab.core.editions.changing import is_linked
from wordlab.core.errors import DeckError, choose_from, quoted, whole_number
from wordlab.core.profile import Player, Profile, profile_of
from wordlab.words.phrases import counted

SEVERITIES = ("error", "warning", "hint")
Severity = Literal["error", "warning", "hint"]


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
    spec = require_deck(deck).spec
    players = spec.usual_players if players is None else whole_number("players", players, *spec.players)
    return findings(deck, profile_of(player), players)


def findings(deck: Deck, profile: Profile, players: int) -> list[Finding]:
    found = [*_errors(deck, players), *_loose_ends(deck)]
    if deck.spec.checks:
        found += deck.spec.checks(deck, profile, players)
    return sorted(found, key=lambda finding: SEVERITIES.index(finding.severity))


def tallied(severities: Iterable[str]) -> str:
    """1 error, 3 warnings."""
    counts = Counter(severities)
    return ", ".join(counted(counts[severity], severity) for severity in SEVERITIES if counts[severity])


def require_playable(deck: Deck, players: int) -> None:
    if faults := [f"{f.where}: {f.message} {f.remedy}" for f in _errors(deck, players)]:
        raise DeckError(*faults)


def _errors(deck: Deck, players: int) -> list[Finding]:
    return list(deck.spec.errors(deck, players)) if deck.spec.errors else []


def _loose_ends(deck: Deck) -> Iterator[Finding]:
    for table in deck.spec.tables:
        rows, own = deck.stored(table.name), [column.name for column in table.columns]
        for line, row in enumerate(rows, 1):
            if row[table.key] in ("", None) and not (table is deck.spec.table() and is_linked(deck, row)):
                message = f"This row has no {table.key}, so it is left out of the game."
                where = f"{table.name}, row {line}"
                place = Place(table.name, (line - 1,))
                yield Finding("warning", where, message, "Fill it in, or delete it.", code="empty-row", place=place)
        for extra in rows.columns[len(own) :]:
            for meant in get_close_matches(extra.lower(), own, n=1, cutoff=0.8):
                message, remedy = "The game does not read this column.", f'If you meant "{meant}", rename it.'
                where = f'{table.name}, column "{extra}"'
                yield Finding("hint", where, message, remedy, code="unread-column", place=Place(table.name))
