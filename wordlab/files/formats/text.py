"""Text files as people save them: any line ending, and any separator."""

import re
from collections.abc import Iterator
from contextlib import suppress
from itertools import islice

from wordlab.core.disk import check_size
from wordlab.core.errors import DeckError, quoted
from wordlab.core.saving.marks import unguard
from wordlab.files.formats.decoding import decode
from wordlab.files.sheet import MOST_COLUMNS, Sheet, filled, is_number, limited, mostly
from wordlab.files.tables.asides import is_comment
from wordlab.files.tables.headings import known_headings
from wordlab.words.alphabets import clean

SEPARATORS = {"\t": "tabs", ";": "semicolons", ",": "commas", "|": "bars", " ": "spaces", "": "nothing"}
_SEP_LINE = re.compile(r"\s*\"?sep=(.)\"?[,;\t ]*(\n|$)", re.IGNORECASE)
_SPACED = re.compile(r"(\S{1,5})( \S{1,5})?( \d+([.,]0+)?)+( \d \S+)*")
_CODE_MARKS = re.compile(r"^```\w*$|\x1b\[[\d;]*m", re.MULTILINE)  # from chats and terminals
_CLOSING_NUMBER = re.compile(r"(?<=[^\W\d]|:)( \d{1,3})(,\d+)+$", re.MULTILINE)  # its comma parts no cells
_CONTROL_CODES = re.compile("[\0-\x08\x0e-\x19]")
_SAMPLE = 200  # rows


def decoded(content: bytes | str, name: str = "The file") -> str:
    """A file's text, with plain line ends."""
    return plain_text(content if isinstance(content, str) else decode(content, name, None, "").text, name)


def pasted_cells(text: str, name: str) -> list[list[str]]:
    """The cells on a spreadsheet's clipboard, just as they are."""
    check_size(len(text), name)
    rows = [[str(unguard(cell)) for cell in row] for row in split(plain_text(text, name), "\t")]
    limited(rows, name)
    return rows or [[""]]


def plain_text(text: str, name: str) -> str:
    """The text less what editors, chats and terminals have done to it."""
    text = text.lstrip("\ufeff").rstrip("\x1a\0")
    if "Ã" in text or "â€" in text:  # UTF-8 that was once opened as Western, and saved again
        with suppress(UnicodeError):
            text = text.encode("cp1252").decode().lstrip("\ufeff")
    for line_end in ("\r\r\n", "\r\n", "\r", "\x85", "\u2028"):
        text = text.replace(line_end, "\n")
    text = _CODE_MARKS.sub("", text)
    start = text[:100_000]
    if len(_CONTROL_CODES.findall(start)) > max(len(start) / 50, 1):
        raise DeckError(f"{name}: this is not text or a workbook. Save the deck as .csv or .xlsx.")
    return text


def text_sheet(text: str, name: str, separator: str | None = None) -> Sheet:
    """The sheet in a text. The separator is worked out unless it is given; "" keeps each line whole."""
    if declared := _SEP_LINE.match(text):
        text = "\n" * declared[0].count("\n") + text[declared.end() :]
        separator = declared[1] if separator is None else separator
    if separator is None:
        text = _in_lines(text.rstrip())
        separator = _separator(text)
    if len(separator) > 1 or separator in ('"', "\n"):
        raise DeckError(f'separator: {quoted(separator)} will not do. Give one character, or "" for none.')
    rows = ([cell and unguard(clean(cell)) for cell in row] for row in split(text.rstrip(), separator))
    return Sheet(name, limited(rows, name), separator=separator)


def _in_lines(text: str) -> str:
    """A whole list on one line: flash cards with semicolons between them, or more words than there are columns."""
    if "\n" in text:
        return text
    cards = text[:5000].split(";")
    if text.count(";") > 1 and mostly(("," in card or "\t" in card for card in cards), 0.6):
        return text.replace(";", "\n")
    return re.sub("[,;]", "\n", text) if text.count(",") + text.count(";") >= MOST_COLUMNS else text


def split(text: str, separator: str) -> Iterator[list[str]]:
    """Rows of cells. Unlike the csv module, this keeps the quotes in `"Friends" characters`, and a lone one."""
    ends = re.escape(separator) + "\n"
    cell = re.compile(rf' *+"((?:[^"]++|"")*+)" *?(?=[{ends}]|\Z)|([^{ends}]*)')
    at = 0
    while at < len(text):
        end = text.find("\n", at)
        line = text[at : len(text) if end < 0 else end]
        if '"' not in line:
            row = line.split(separator) if separator else [line]
            at += len(line) + 1
        else:
            row = []
            while (match := cell.match(text, at)) and len(row) <= MOST_COLUMNS:
                row.append(match[2] if match[1] is None else match[1].replace('""', '"'))
                at = match.end() + 1
                if text[at - 1 : at] in ("\n", ""):
                    break
        if separator == " ":
            row = filled(row)
        yield row if any(row[MOST_COLUMNS:]) else row[:MOST_COLUMNS]


def _separator(text: str) -> str:
    """The separator that gives a header, or else the one that splits most lines. A plain list has none."""
    text = _CLOSING_NUMBER.sub(r"\1", text.lstrip()[:50_000])
    others = sorted(set(re.findall(r"(?<=[\w\"]) ?([:~^¦/!\x1f]) ?(?=[\w\"])", text[:500])))
    samples = {mark: _sample(text, mark) for mark in [*"\t;,|", *others] if mark in text}
    named = {mark: _headings(rows) for mark, rows in samples.items()}
    if max(named.values(), default=0) > 1:
        return max(named, key=named.__getitem__)
    lines = [cells[0] for cells in _sample(text, "")]
    # Under the heading Topic, "Red, white or blue" is one cell however many lines are like it.
    prose = lines and lines[0].lower() == "topic" and not any(re.search(r",\S|,$", line) for line in lines)
    for mark in (mark for mark in "\t;,|" if mark in samples):
        rows = samples[mark]
        if not (rows and lines) or (_headings(rows[:1]) and (mark != "," or ", " not in lines[0])):
            return mark
        if _splits(rows, mark) and not (prose and mark == ","):
            return mark
    if _spaced(lines):
        return " "
    return "\t" if any(len(filled(row)) > 1 for row in samples.get("\t", [])) else ""


def _sample(text: str, separator: str) -> list[list[str]]:
    rows = ([clean(cell) for cell in row] for row in split(text, separator))
    return list(islice((row for row in rows if any(row) and not is_comment(row)), _SAMPLE))


def _headings(rows: list[list[str]]) -> int:
    """The most known headings in any of the first rows."""
    return max((known_headings(row) for row in rows[:12] if len(filled(row)) > 1), default=0)


def _splits(rows: list[list[str]], separator: str) -> bool:
    """Whether most rows below any title have several cells, as against a list in which a few hold a comma."""
    titles = next((index for index, row in enumerate(rows[:4]) if len(row) > 1), 0)
    body = rows[titles:] if len(rows) - titles > max(titles, 1) else rows
    counted = mostly((is_number(row[-1]) for row in body if len(row) > 1), 0.9)
    if counted and mostly(len(row[0]) < 6 for row in body):
        return True
    return mostly((len(row) > 1 for row in body), 0.5 if separator == "\t" else 0.7)


def _spaced(lines: list[str]) -> bool:
    """Whether spaces part the cells, as in "A 9 1" and "ba ka la ma", and not the words, as in "Top 10"."""
    tops = [line.split() for line in lines[:3]]
    if any(1 < len(words) == known_headings(words) for words in tops):
        return mostly(re.search(r" \d", line) for line in lines)
    if mostly((line.islower() and re.fullmatch(r"([^\W\d]{1,4} ){3,}[^\W\d]{1,4}", line) for line in lines), 0.6):
        return sum(map(len, lines)) < 3.4 * sum(len(line.split()) for line in lines)
    matches = [_SPACED.fullmatch(line[:80]) for line in lines]
    starts = [match[1] for match in matches if match]
    short = mostly(len(start) < 3 or start.islower() for start in starts)
    return len(starts) > 1 and mostly(matches, 0.75) and short and len(set(starts)) > len(starts) / 2
