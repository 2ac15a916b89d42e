"""A table from a spreadsheet taking the place of a deck's, with nothing else lost."""

from collections import Counter
from collections.abc import Collection

from wordlab.core.deck import Deck
from wordlab.core.hints import Group
from wordlab.core.tables import Row, Rows, Table
from wordlab.words.wording import wording

_LEARNT = "playtest"  # the source of answers that no sheet's list replaces


def updated(deck: Deck, table: Table, rows: Rows, given: Collection[str], keep_places: bool = False) -> Deck:
    """The deck with new rows for a table. Columns that were not `given` keep what the deck had."""
    if table.hints.holds == "answers":
        return with_other_answers(deck, table, rows)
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
        if (place := had.pop(row[key], None)) and free[place]:
            free[place] -= 1
            placed.append((place, row))
        else:
            waiting.append(row)
    gaps = list(free.elements())
    placed = sorted([*placed, *zip(gaps, waiting)], key=lambda pair: pair[0])
    rest = [row | dict.fromkeys(columns) for row in waiting[len(gaps) :]]
    return [row | dict(zip(columns, place)) for place, row in placed] + rest


def with_other_answers(deck: Deck, table: Table, rows: Rows) -> Deck:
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


def with_playtest_words(deck: Deck, table: Table, rows: Rows) -> Deck:
    """The deck with these answers alone, and those that its playtests have found."""
    learnt = [row for row in deck.stored(table.name) if row["source"] == _LEARNT]
    ours = {_list_of(row, deck.language): row for row in learnt}
    merged = [ours.pop(_list_of(row, deck.language), row) for row in rows]
    return deck.with_table([*merged, *ours.values()], table.name)


def _list_of(row: Row, language: str) -> tuple[str, ...]:
    """A learnt word is a list of its own."""
    return wording(row["topic"], language), row["source"], row["word"] if row["source"] == _LEARNT else ""
