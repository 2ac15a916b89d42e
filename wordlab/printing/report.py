"""The balance report: one HTML file, with no scripts and no links, that a designer can send to a publisher."""

import base64
from collections.abc import Iterator
from contextlib import suppress
from importlib.metadata import version
from importlib.resources import files
from typing import NamedTuple

import pandas as pd
from jinja2 import Environment, StrictUndefined
from matplotlib.figure import Figure

from wordlab.charts import charts_of
from wordlab.charts.balance import BALANCE_CHARTS
from wordlab.charts.balance_readings import balance_readings
from wordlab.charts.base import image, title_of
from wordlab.core.deck import Deck, require_deck
from wordlab.core.errors import DeckError
from wordlab.core.findings import Finding, findings, tallied
from wordlab.core.profile import Player, Profile, profile_of
from wordlab.core.rules import show_value
from wordlab.core.tables import Row, Table, cell_text
from wordlab.experiments.amounts import amount, span
from wordlab.experiments.balance import Balance, balance
from wordlab.experiments.progress import Cancelled, Progress
from wordlab.printing.pictures import pictures
from wordlab.words.phrases import counted

MOST_ROWS = 2000
MOST_FINDINGS = 200
FIRST_FIXES = 5
_SAMPLES = 4


class _Listing(NamedTuple):
    """A table as the report shows it."""

    name: str
    size: str
    columns: list[str]
    cells: list[list[str]]
    more: int  # rows that are left out
    side_by_side: int


class _Picture(NamedTuple):
    address: str
    title: str


class _Share(NamedTuple):
    who: object
    value: str
    span: str


def report(
    deck: Deck,
    games: int | None = None,
    seed: int = 1,
    *,
    player: Player = "adult",
    players: int | None = None,
    played: Balance | None = None,
    jobs: int = 1,
    progress: Progress | None = None,
) -> str:
    """The report's HTML. Its summary is for so many `players`; games already `played` need not be played again."""
    profile = profile_of(player)
    players = require_deck(deck).spec.players_or_usual(players)
    found = findings(deck, profile, players)
    try:
        played = played or balance(deck, games, seed, player=profile, jobs=jobs, progress=progress)
    except DeckError as error:
        if all(finding.severity != "error" for finding in found):
            found.insert(0, Finding("error", "bots", error.faults[0], ""))
    usual = min(played.runs, key=lambda size: abs(size - players)) if played else players
    parts: dict[str, object] = {
        "deck": deck,
        "profile": profile,
        "seed": seed,
        "version": version("wordlab"),
        "usual": usual,
        "played": played,
        "findings": found[:MOST_FINDINGS],
        "counted": tallied(finding.severity for finding in found),
        "found": len(found),
        "fixes": [finding for finding in found if finding.severity != "hint"][:FIRST_FIXES],
        "tables": [_table(deck, table) for table in deck.spec.tables if deck.rows(table.name)],
        "rules": [(rule, show_value(deck.rules[rule.name])) for rule in deck.spec.rules],
        "samples": [_address(svg.encode()) for svg in _samples(deck)],
        "charts": [_picture(figure) for figure in _charts(deck, profile, played, usual) if _shows_data(figure)],
    }
    parts |= _balance(played, usual) if played else {"worries": []}
    page = (files("wordlab.printing") / "report.html").read_text("utf-8")
    return Environment(autoescape=True, undefined=StrictUndefined, trim_blocks=True).from_string(page).render(parts)


def _balance(played: Balance, usual: int) -> dict[str, object]:
    def shares(frame: pd.DataFrame) -> list[_Share]:
        rows = frame.dropna().itertuples()
        return [_Share(who, amount(share, "share"), span(low, high, "share")) for who, share, low, high in rows]

    readings = {n: balance_readings(played, n) for n in played.runs}
    worries: dict[str, tuple[int, str]] = {}
    for n in sorted(readings, key=lambda n: -abs(n - usual)):  # each worry once, at the most usual table that has it
        worries |= {reading.label: (n, reading.sentence) for reading in readings[n] if reading.tone == "trouble"}
    return {
        "readings": readings,
        "worries": list(worries.values()),
        "seats": {n: shares(run.wins()) for n, run in played.runs.items()},
        "skill": {n: shares(skill) for n, skill in played.skill.items()},
        "balance_charts": [_picture(draw(table(played))) for _, table, draw in BALANCE_CHARTS.values()],
    }


def _charts(deck: Deck, profile: Profile, played: Balance | None, usual: int) -> Iterator[Figure]:
    """The game's own charts, but for those that would play more games or that the balance charts repeat."""
    for chart in sorted(charts_of(deck.spec).values(), key=lambda chart: chart.simulated):
        with suppress(DeckError, Cancelled):
            if not chart.simulated:
                yield chart.figure(chart.data(deck, profile))
            elif played and not chart.slow and chart.name != "seats":
                yield chart.figure(chart.data(played.runs[usual]))


def _shows_data(figure: Figure) -> bool:
    return any(axes.has_data() for axes in figure.axes)


def _samples(deck: Deck) -> list[str]:
    """The fronts of a few pieces, from all through the main table."""
    rows = [index * len(deck.stored()) // _SAMPLES for index in range(_SAMPLES)]
    fronts = [svg for row in rows for svg in pictures(deck, deck.spec.table().name, row)[:1]]
    return list(dict.fromkeys(fronts))


def _table(deck: Deck, table: Table) -> _Listing:
    """Only the game's columns. The designer's own, such as notes, are private."""
    rows = deck.rows(table.name)
    columns = [column.name for column in table.columns if any(cell_text(row[column.name]) for row in rows)]
    cells = [[cell_text(row[name]) for name in columns] for row in rows[:MOST_ROWS]]
    widths = [min(30, max(map(len, texts))) + 2 for texts in zip(columns, *cells)]
    side_by_side = max(1, min(6, 120 // (sum(widths) + 4), len(cells) // 4))
    return _Listing(table.name, _size(table, rows), columns, cells, len(rows) - len(cells), side_by_side)


def _size(table: Table, rows: list[Row]) -> str:
    """How much a table holds, to follow its name: "110, of 62 kinds"."""
    copies = sum(row["count"] or 0 for row in rows) if table.has_copies else 0
    size = f"{copies:,}, of {len(rows):,} kinds" if copies > len(rows) else f"{copies or len(rows):,}"
    if not table.name.endswith("s"):
        size += f" {table.key}s"
    group = table.hints.group
    if group and not copies:
        groups = {row[group.column] for row in rows}
        size += f", on {counted(len(groups), group.column)}"
    return size


def _picture(figure: Figure) -> _Picture:
    return _Picture(_address(image(figure)), title_of(figure))


def _address(svg: bytes) -> str:
    return f"data:image/svg+xml;base64,{base64.b64encode(svg).decode()}"
