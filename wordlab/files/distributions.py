"""The letter distributions of macondo, MAGPIE, wolges and Quackle, which have no header."""

from dataclasses import replace

from wordlab.files.sheet import Sheet, mostly, number_in

_BLANKS = ("?", "BLANK")


def as_distribution(sheet: Sheet) -> tuple[Sheet, list[str]] | None:
    """The sheet cut down to each letter and its two numbers, and those columns' names; None if it is no such file."""
    if not 0 < len(sheet.rows) < 1000:
        return None
    rows = [" ".join(cells).split() for cells in sheet.rows]
    tiles = [row for row in rows if row and not row[0].startswith("#") and row[0].upper() not in _BLANKS]
    # All but macondo give each letter a second time, as it looks when a blank stands for it.
    twinned = mostly((len(row) > 4 and _is_twin(*row[:2]) and _are_numbers(row[2:5]) for row in tiles), 0.7)
    flagged = mostly(
        (len(row) == 4 and len(_bare(row[0])) < 4 and row[0].isupper() and _are_numbers(row[1:3]) and row[3] in "01"
         for row in tiles), 0.7)  # fmt: skip
    if not (twinned or flagged):
        return None
    cut = [_cut(row, twinned) for row in rows]
    named = [row for row in cut if row and row[0].lower() == "blank"]
    quackle = twinned and (".quackle_alphabet" in sheet.place.lower() or any(row[1:2] == ["0"] for row in named))
    source = "Quackle" if quackle else "MAGPIE or wolges" if twinned else "macondo"
    columns = ["letters", "points", "count"] if quackle else ["letters", "count", "points"]
    note = f"Read as a {source} letter distribution: {', '.join(columns)}. Its other columns were left out."
    return replace(sheet, rows=cut, notes=[*sheet.notes, note]), columns


def _cut(row: list[str], twinned: bool) -> list[str]:
    if not row or row[0].startswith("#"):
        return ["# " + " ".join(row).lstrip("# ")] if row else []
    has_twin = twinned and len(row) > 3
    return [row[0].strip("|"), *row[1 + has_twin : 3 + has_twin]]


def _bare(tile: str) -> str:
    return tile.strip("[]|")


def _is_twin(tile: str, twin: str) -> bool:
    return _bare(tile).casefold() == _bare(twin).casefold() or (len(tile) == len(twin) == 1 and not twin.isdigit())


def _are_numbers(cells: list[str]) -> bool:
    return all(number_in(cell) is not None for cell in cells)
