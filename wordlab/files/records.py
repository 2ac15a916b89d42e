"""A sheet's rows as a table's, once each column has its role."""

import re
from collections.abc import Iterator

from wordlab.core.errors import quoted
from wordlab.core.tables import Row, Table
from wordlab.files.headings import number_in_series
from wordlab.files.options import EXTRA
from wordlab.files.roles import spreads
from wordlab.files.sheet import SIDES, Line, Unreadable, cell_at, column_of, letter, mostly
from wordlab.words.wordlist import read_word_list

Record = tuple[int, Row]  # with the number of its row
_WORD_COLUMNS = ("word", "count", "syllables")


def records_of(table: Table, roles: list[str], header: list[str], body: list[Line]) -> Iterator[Record]:
    """A record for each row, or for each key cell where a row holds a card's topics or a topic's answers."""
    names, faces = _names(table, roles, header), _faces(table, roles, header)
    keys = [index for index, role in enumerate(roles) if role == table.key]
    lettered = _lettered(column_of(body, roles.index("card"))) if "card" in roles and spreads(table) else {}
    for place, (number, cells) in enumerate(body, 1):
        record: Row = {name: _value(cell_at(cells, index)) for index, name in names.items()}
        if "card" in roles and spreads(table):
            record["card"] = lettered.get(record["card"]) or re.sub(r"(?i)^card[ #]*", "", record["card"])
        if len(keys) == 1:
            yield number, record
            continue
        for index in faces or keys:
            if text := _value(cell_at(cells, index)):
                placed = {"card": record.get("card") or place, "number": faces[index]} if faces else {}
                yield number, record | placed | {table.key: text}


def _lettered(cards: list[str]) -> dict[str, int]:
    """Numbers for cards that are all called by names or letters."""
    numbered = any(re.search(r"\d", card) for card in cards)
    return {} if numbered else {card: number for number, card in enumerate(dict.fromkeys(cards), 1)}


def _value(cell: str) -> str:
    return "" if isinstance(cell, Unreadable) else str(cell)


def _names(table: Table, roles: list[str], header: list[str]) -> dict[int, str]:
    """What each column that is kept will be called."""
    taken, names = {column.name for column in table.columns}, {}
    for index, role in enumerate(roles):
        if role == EXTRA:
            name = str(cell_at(header, index)) or f"column {letter(index)}"
            while name in taken:
                name += "_"
            taken.add(name)
            names[index] = name
        elif role:
            names[index] = role
    return names


def _faces(table: Table, roles: list[str], header: list[str]) -> dict[int, int]:
    """Where each row is a card: its topic columns in order, each with the roll that picks it."""
    keys = [index for index, role in enumerate(roles) if role == table.key]
    if table.name != "topics" or len(keys) < 2:
        return {}
    numbered = sorted((number_in_series(cell_at(header, index)), index) for index in keys)
    if numbered[0][0] and len(dict(numbered)) == len(keys):
        return {index: face for face, index in numbered}
    return {index: face for face, index in enumerate(keys, 1)} if len(keys) == SIDES or "card" in roles else {}


def as_words(records: list[Record], place: str, faults: list[str]) -> list[Record]:
    """A designer's own word list, where hyphens may be divisions and counts may have thousands."""
    records = [(number, record) for number, record in records if record.get("word")]
    whole = mostly(record.get("count", "").isdigit() for _, record in records)
    for number, record in records:
        count = record["count"] = re.sub(r"(?<=\d) (?=\d{3})", "", record.get("count", ""))
        if whole and re.fullmatch(r"[1-9]\d{0,2}\.\d{3}", count):
            cause = f"can be read two ways. Write {count.replace('.', '')} or {float(count):.2f}."
        elif count and not re.fullmatch(r"[\d.,]*\d([eE][-+]?\d+)?", count):
            cause = "is not a number. Write one, as 12."
        else:
            continue
        faults.append(f'{place}, row {number}, column "count": {quoted(record.pop("count"))} {cause}')
    lines = ["\t".join(filter(None, map(record.get, _WORD_COLUMNS))) for _, record in records]
    try:
        entries = read_word_list("\n".join(["\t".join(_WORD_COLUMNS), *lines])) if lines else []
    except ValueError:
        entries = []
    if len(entries) != len(records):
        causes = ((number, _fault_in(line)) for (number, _), line in zip(records, lines))
        faults += [f'{place}, row {number}, column "word": {cause}' for number, cause in causes if cause]
        return [] if faults else records
    return [
        (number, record | {"word": entry.word, "count": entry.count, "syllables": "-".join(entry.syllables or ())})
        for (number, record), entry in zip(records, entries)
    ]


def _fault_in(line: str) -> str:
    try:
        read_word_list("\t".join(_WORD_COLUMNS) + "\n" + line)
    except ValueError as error:
        return str(error).removeprefix("Word list, line 2: ")
    return ""
