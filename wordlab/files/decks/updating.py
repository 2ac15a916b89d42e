"""A file's tables taking the place of a deck's, with nothing else lost."""

from collections import Counter
from collections.abc import Collection
from dataclasses import replace
from typing import NamedTuple

from wordlab.core.deck import Deck
from wordlab.core.editions.changing import open_at, ready_for, with_languages
from wordlab.core.hints import Group
from wordlab.core.look import Look
from wordlab.core.tables import Row, Rows, Table
from wordlab.files.options import Options
from wordlab.files.tables.reading import TableReading
from wordlab.words.wording import wording

_LEARNT = "playtest"  # the source of answers that no sheet's list replaces


class Master(NamedTuple):
    """A whole deck that came in a file. The last two are a workbook's."""

    deck: Deck
    exported: str  # the version of the deck that wrote it
    on_sheets: list[Table]


def updated_from_master(deck: Deck, master: Master, options: Options) -> Deck:
    """A workbook is the master copy, so what is gone from it goes. An unedited one is only older than the deck."""
    new = master.deck
    opened = deck.language
    if new.links or new.language in deck.languages:
        deck = with_languages(deck, new.languages).edition(new.language)
    current = master.exported == deck.version
    # A version stamp speaks for one edition, so it cannot show that a workbook of several is unedited.
    edited = master.exported != new.version or bool(new.links)
    exact = master.on_sheets if current or edited else []
    deck = _updated_edition(deck, new, exact, current, options)
    if master.on_sheets and not options.table:
        deck = deck.with_details(**new.details)
    for code in new.links.others if new.links else ():
        edition = new.edition(code).with_stored(Rows((), ()))  # the topics are one table, and have gone in
        its_own = [table for table in exact if table is not deck.spec.table()]
        deck = _updated_edition(deck.edition(code), edition, its_own, current, options)
    if options.rules:
        deck = deck.with_rules(**new.rules)
    return deck.edition(opened) if opened in deck.languages else deck


def _updated_edition(deck: Deck, new: Deck, exact: list[Table], current: bool, options: Options) -> Deck:
    """The `exact` tables are taken even if they are empty. `current` says that the file began as this very deck."""
    for table in [deck.spec.table(options.table)] if options.table else deck.spec.tables:
        rows = new.stored(table.name)
        if table.hints.holds == "answers" and table not in exact:
            deck = _with_other_answers(deck, table, rows)
        elif table.hints.holds == "answers" and not current:
            deck = _with_playtest_words(deck, table, rows)
        elif rows or table in exact:
            deck = deck.with_stored(rows, table.name)
    takes_look = not options.table and (new.look != Look() or current)
    return replace(deck, look=new.look) if takes_look else deck


def updated_from_sheet(deck: Deck, reading: TableReading, keep_cards: bool) -> Deck:
    given = [*reading.roles, *reading.stored_headings]
    ready = ready_for(deck, list(reading.languages.values()))
    updated = _with_rows(ready, reading.table, reading.rows, given, keep_cards and reading.is_loose)
    return open_at(updated, deck.language)


def _with_rows(deck: Deck, table: Table, rows: Rows, given: Collection[str], keep_places: bool) -> Deck:
    """The deck with new rows for a table. Columns that were not `given` keep what the deck had."""
    if table.hints.holds == "answers":
        return _with_other_answers(deck, table, rows)
    old = deck.stored(table.name)
    if keep_places and table.hints.group:
        rows = table.read(_in_their_places(list(old), list(rows), table.key, table.hints.group), deck.language)
    worked_out = [column.name for column in table.columns if table.fill]
    kept = [name for name in old.columns if name not in given and name not in worked_out]
    if not kept or not old:
        return deck.with_stored(rows, table.name)
    naming = [column.name for column in table.columns if column.type is str and column.name in given]
    names = [tuple(row[name] for name in naming) for row in old]
    times = Counter(names)
    before = {name: row for name, row in zip(names, old) if times[name] == 1}
    new = list(rows)
    for row in new:
        if had := before.get(tuple(row[name] for name in naming)):
            row.update({name: had[name] for name in kept if had[name] not in ("", None) or not row.get(name)})
    return deck.with_table(new, table.name)


def _in_their_places(old: list[Row], new: list[Row], key: str, group: Group) -> list[Row]:
    """Topics keep their places, so that few cards need printing again. New ones fill the gaps, then the last do."""
    columns = (group.column, group.position)
    had = {row[key]: (row[group.column], row[group.position]) for row in reversed(old)}
    free = Counter(sorted((row[group.column], row[group.position]) for row in old)[: len(new)])
    placed = []
    waiting = []
    for row in new:
        place = had.pop(row[key], None)
        if place and free[place]:
            free[place] -= 1
            placed.append((place, row))
        else:
            waiting.append(row)
    gaps = list(free.elements())
    placed = sorted([*placed, *zip(gaps, waiting)], key=lambda pair: pair[0])
    rest = [row | dict.fromkeys(columns) for row in waiting[len(gaps) :]]
    return [row | dict(zip(columns, place)) for place, row in placed] + rest


def _with_other_answers(deck: Deck, table: Table, rows: Rows) -> Deck:
    """A sheet replaces the lists for the topics that it has. What playtests have found stays."""
    lists: dict[tuple[str, ...], list[Row]] = {}
    for row in rows:
        lists.setdefault(_list_of(row, deck.language), []).append(row)
    replaced = set(lists)
    merged = []
    for row in deck.stored(table.name):
        name = _list_of(row, deck.language)
        fresh = lists.pop(name, [])
        merged += [row] if row["source"] == _LEARNT or name not in replaced else fresh
    return deck.with_table(merged + [row for rest in lists.values() for row in rest], table.name)


def _with_playtest_words(deck: Deck, table: Table, rows: Rows) -> Deck:
    """The deck with these answers alone, and those that its playtests have found."""
    learnt = [row for row in deck.stored(table.name) if row["source"] == _LEARNT]
    ours = {_list_of(row, deck.language): row for row in learnt}
    merged = [ours.pop(_list_of(row, deck.language), row) for row in rows]
    return deck.with_table([*merged, *ours.values()], table.name)


def _list_of(row: Row, language: str) -> tuple[str, ...]:
    """A learnt word is a list of its own."""
    return wording(row["topic"], language), row["source"], row["word"] if row["source"] == _LEARNT else ""
