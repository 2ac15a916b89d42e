"""A table from a spreadsheet taking the place of a deck's, with nothing else lost."""

from collections import Counter
from collections.abc import Collection

from wordlab.core.deck import Deck
from wordlab.core.tables import Row, Rows, Table
from wordlab.words.library import wording


def updated(deck: Deck, table: Table, rows: Rows, given: Collection[str], keep_cards: bool = False) -> Deck:
    """The deck with new rows for a table. Columns that were not `given` keep what the deck had."""
    old, new = deck.stored(table.name), list(rows)
    if (deck.kind, table.name) == ("topics", "answers"):
        return deck.with_table(_with_other_answers(list(old), new, deck.language), table.name)
    if keep_cards:
        new = _on_their_cards(list(old), new)
        rows = table.read(new, deck.language)
    worked_out = [column.name for column in table.columns if table.fill]
    kept = [name for name in old.columns if name not in given and name not in worked_out]
    if not kept or not old:
        return deck.with_stored(rows, table.name)
    naming = [column.name for column in table.columns if column.type is str and column.name in given]
    names = Counter(tuple(row[name] for name in naming) for row in old)
    before = {named: row for row in old if names[named := tuple(row[name] for name in naming)] == 1}
    for row in new:
        if had := before.get(tuple(row[name] for name in naming)):
            row.update({name: had[name] for name in kept})
    return deck.with_table(new, table.name)


def _on_their_cards(old: list[Row], new: list[Row]) -> list[Row]:
    """Topics keep their places, so that few cards need printing again. New ones fill the gaps, then the last do."""
    places = sorted((row["card"], row["number"]) for row in old)[: len(new)]
    free, had = Counter(places), {row["topic"]: (row["card"], row["number"]) for row in reversed(old)}
    placed, waiting = [], []
    for row in new:
        if (place := had.pop(row["topic"], None)) and free[place]:
            free[place] -= 1
            placed.append((place, row))
        else:
            waiting.append(row)
    gaps = list(free.elements())
    placed = sorted([*placed, *zip(gaps, waiting)], key=lambda pair: pair[0])
    rest = [row | {"card": None, "number": None} for row in waiting[len(gaps) :]]
    return [row | {"card": card, "number": number} for (card, number), row in placed] + rest


def _with_other_answers(old: list[Row], new: list[Row], language: str) -> list[Row]:
    """A sheet replaces the designer's lists for the topics that it has. What playtests have found stays."""

    def which(row: Row) -> tuple[str, ...]:
        return wording(row["topic"], language), row["source"], row["word"] * (row["source"] == "playtest")

    lists: dict[tuple[str, ...], list[Row]] = {}
    for row in new:
        lists.setdefault(which(row), []).append(row)
    replaced, merged = set(lists), []
    for row in old:
        fresh = lists.pop(which(row), [])
        merged += [row] if row["source"] == "playtest" or which(row) not in replaced else fresh
    return merged + [row for rows in lists.values() for row in rows]
