"""Playtests as DataFrames, and rounds back from one."""

from collections.abc import Hashable, Mapping

import pandas as pd

from wordlab.core.answers.recall import board_of
from wordlab.core.deck import Deck
from wordlab.core.errors import choose_from, quoted
from wordlab.core.playtests.rounds import Playtests, Round, Said

USUAL_SECONDS = 30
NONE_NEEDED = "-"  # since an empty cell means the whole board
_COLUMNS = ["round", "topic", "seconds", "word", "time", "accepted", "disputed", "typed", "needed", "letter", "fun"]

_Row = Mapping[Hashable, object]


def table_of(playtests: Playtests, table: str = "words") -> pd.DataFrame:
    """A row for each word, each rating or each game."""
    if table == "words":
        return _words(playtests)
    if table == "ratings":
        return pd.DataFrame([(rating.topic, rating.fun) for rating in playtests.ratings], columns=["topic", "fun"])
    if table == "games":
        rows = [(game.minutes, game.players, game.version) for game in playtests.games]
        return pd.DataFrame(rows, columns=["minutes", "players", "version"])
    raise ValueError(f"Playtests have no table {quoted(table)}. {choose_from(table, ['words', 'ratings', 'games'])}")


def rounds_in(words: pd.DataFrame, deck: Deck) -> list[Round]:
    """The rounds of a table with a row for each word, on this deck's board."""
    for column in ("round", "topic", "word"):
        if column not in words:
            raise ValueError(f'The rounds have no column "{column}". Give a table such as wordlab.playtests gives.')
    by_round: dict[tuple[object, object], list[_Row]] = {}
    for record in words.to_dict("records"):
        row = {column: cell for column, cell in record.items() if pd.notna(cell) and cell != ""}
        by_round.setdefault((row.get("round"), row.get("topic")), []).append(row)
    board = board_of(deck).spaces
    return [_round(rows, board) for rows in by_round.values()]


def _words(playtests: Playtests) -> pd.DataFrame:
    fun = {rating.id: rating.fun for rating in playtests.ratings}
    rows = []
    for number, played in enumerate(playtests.rounds, 1):
        spaces = " ".join(played.needed) or NONE_NEEDED
        letter = spaces if played.cued else ""
        needed = "" if played.cued or played.needed == played.board else spaces
        rating = fun.get(played.id)
        # A round with no words still needs a row.
        for said in played.said or [Said("")]:
            rows.append((number, played.topic, played.seconds, *said, played.typed, needed, letter, rating))
    return pd.DataFrame(rows, columns=_COLUMNS).astype({"time": float, "fun": float})


def _round(rows: list[_Row], board: tuple[str, ...]) -> Round:
    first = rows[0]
    named = str(first.get("letter", first.get("needed", ""))).split()
    return Round(
        topic=str(first.get("topic", "")),
        seconds=_number(first, "seconds") or USUAL_SECONDS,
        board=board,
        needed=tuple(space for space in board if not named or space in named),
        said=tuple(_said(row) for row in rows if "word" in row),
        typed=bool(first.get("typed")),
        cued="letter" in first,
    )


def _said(row: _Row) -> Said:
    return Said(
        word=str(row["word"]),
        at=_number(row, "time"),
        accepted=bool(row.get("accepted", True)),
        disputed=bool(row.get("disputed")),
    )


def _number(row: _Row, column: str) -> float | None:
    if column not in row:
        return None
    try:
        return float(str(row[column]))
    except ValueError:
        place = f'Round {row.get("round")}, column "{column}"'
        raise ValueError(f"{place}: {quoted(row[column])} is not a number. Write seconds, as 30.") from None
