"""Text files as people save them: any encoding, any line ending, any separator."""

import codecs
import re
from collections import Counter
from collections.abc import Iterator
from itertools import islice

from wordlab.core.errors import DeckError, quoted
from wordlab.core.saving.marks import unguard
from wordlab.core.tables import MOST_ROWS
from wordlab.files.asides import is_comment
from wordlab.files.headings import known_headings
from wordlab.files.sheet import MOST_COLUMNS, Question, Sheet, filled, limited, mostly, number_in
from wordlab.words.alphabets import clean

SEPARATORS = {"\t": "tabs", ";": "semicolons", ",": "commas", "|": "bars", " ": "spaces", "": "nothing"}
ENCODINGS = {"utf-8": "UTF-8", "utf-16": "UTF-16", "cp1252": "Windows, Western", "mac_roman": "Old Mac",
             "cp1250": "Windows, Central European", "cp1251": "Windows, Cyrillic", "cp850": "MS-DOS"}  # fmt: skip
_MARKS = {codecs.BOM_UTF32_LE: "utf-32", codecs.BOM_UTF32_BE: "utf-32", codecs.BOM_UTF16_LE: "utf-16",
          codecs.BOM_UTF16_BE: "utf-16"}  # fmt: skip
_OTHER_FILES = {b"\xd0\xcf\x11\xe0": "an old Excel or Word file, or one with a password", b"%PDF-": "a PDF",
                b"\x89PNG": "a picture", b"\xff\xd8\xff": "a picture", b"\x1f\x8b": "a compressed file",
                b"{\\rtf": "a rich text file"}  # fmt: skip
# What other encodings' letters become when they are read as Windows-1252.
_GARBLED = re.compile(r"\ufffd|[a-z][‚ƒ„†‡ˆ‰‹›˜ŒŠŸŽ¤¥³¹][a-z]|[ƒ†‡ˆ˜ŒŸ][a-z]|[À-ÿ]{5}")
_SEP_LINE = re.compile(r"\s*\"?sep=(.)\"?[,;\t ]*(\n|$)", re.IGNORECASE)
_SPACED = re.compile(r"(\S{1,5})( \S{1,5})?( \d+([.,]0+)?)+( \d \S+)*")
_CODE_MARKS = re.compile(r"^```\w*$|\x1b\[[\d;]*m", re.MULTILINE)  # from chats and terminals
_BULLET = re.compile(r"^[ \t]*(\d{1,5}[.)]|[-*•–])[ \t]+(?=\S)", re.MULTILINE)
_SAMPLE = 200


def decoded(content: bytes | str, name: str = "The file", encoding: str | None = None) -> str:
    """A file's text, with plain line ends."""
    text = content if isinstance(content, str) else _decode(content, name, encoding)
    text = text.lstrip("\ufeff").rstrip("\x1a\0")
    for line_end in ("\r\r\n", "\r\n", "\r", "\x85", "\u2028"):
        text = text.replace(line_end, "\n")
    text = _CODE_MARKS.sub("", text) if "```" in text or "\x1b" in text else text
    if len(re.findall("[\0-\x08\x0e-\x19]", text[:100_000])) > min(len(text), 100_000) / 50:
        raise DeckError(f"{name}: this is not text or an Excel workbook. Save the deck as .csv or .xlsx.")
    return text


def _decode(content: bytes, name: str, encoding: str | None) -> str:
    for start, what in _OTHER_FILES.items():
        if content.startswith(start):
            raise DeckError(f"{name}: this is {what}. Save the deck as .xlsx or .csv, or paste its cells.")
    encoding = encoding or _wide_encoding(content)
    try:
        return content.decode(encoding or "utf-8")
    except LookupError as error:
        raise DeckError(f'encoding: {quoted(encoding)} is not known. Try "utf-8" or "cp1252".') from error
    except UnicodeError as error:
        if encoding:
            raise DeckError(f"{name}: it is cut short, or is not {encoding}. Save it again as CSV UTF-8.") from error
    # Line by line, because a line added in another editor may be the only one that is not UTF-8.
    lines = content.split(b"\n", MOST_ROWS)
    text = "\n".join(map(_western, lines))
    if "\0" not in text and (odd := _GARBLED.search(text)):
        sample = clean(text[max(odd.start() - 8, 0) : odd.end() + 8])
        choices = {label: {"encoding": code} for code, label in ENCODINGS.items() if "utf" not in code}
        raise Question(name, f"It is not UTF-8, and {quoted(sample)} looks garbled. How was it saved?", choices)
    return text


def _wide_encoding(content: bytes) -> str | None:
    marked = next((encoding for mark, encoding in _MARKS.items() if content.startswith(mark)), None)
    even, odd = content[0:400:2].count(0), content[1:400:2].count(0)
    wide = max(even, odd) > min(len(content), 400) / 8 and min(even, odd) <= max(even, odd) / 4
    return marked or (("utf-16-le" if odd > even else "utf-16-be") if wide else None)


def _western(line: bytes) -> str:
    try:
        return line.decode()
    except UnicodeError:
        return line.decode("cp1252", "replace")


def text_sheet(text: str, name: str, separator: str | None = None) -> Sheet:
    """The sheet in a text. The separator is worked out unless it is given; "" keeps each line whole."""
    if declared := _SEP_LINE.match(text):
        text = "\n" * declared[0].count("\n") + text[declared.end() :]
        separator = declared[1] if separator is None else separator
    notes = []
    if separator is None:
        if mostly(map(_BULLET.match, filter(str.strip, text[:20_000].split("\n"))), 0.75):
            text, notes = _BULLET.sub("", text), ["The list's bullets or numbers were left out."]
        separator = _separator(text)
    if len(separator) > 1 or separator in ('"', "\n"):
        raise DeckError(f'separator: {quoted(separator)} will not do. Give one character, or "" for none.')
    rows = ([unguard(clean(cell)) if cell else "" for cell in row] for row in split(text.rstrip(), separator))
    return Sheet(name, limited(rows, name), separator=separator, notes=notes)


def split(text: str, separator: str) -> Iterator[list[str]]:
    """Rows of cells. Unlike the csv module, this keeps the quotes in `"Friends" characters`, and a lone one."""
    ends = re.escape(separator) + "\n"
    cell = re.compile(rf' *+"((?:[^"]++|"")*+)" *?(?=[{ends}]|\Z)|([^{ends}]*)')
    at = 0
    while at < len(text):
        end = text.find("\n", at)
        line = text[at : len(text) if end < 0 else end]
        if '"' not in line:
            row, at = (line.split(separator) if separator else [line]), at + len(line) + 1
        else:
            row = []
            while (match := cell.match(text, at)) and len(row) <= MOST_COLUMNS:
                row.append(match[2] if match[1] is None else match[1].replace('""', '"'))
                at = match.end() + 1
                if text[at - 1 : at] in ("\n", ""):
                    break
        if separator == " ":
            row = filled(row)
        yield row[:MOST_COLUMNS] if len(row) > MOST_COLUMNS and not any(row[MOST_COLUMNS:]) else row


def _separator(text: str) -> str:
    """The separator that gives a header, or else the one that splits most lines. A plain list has none."""
    text = text.lstrip()[:50_000]
    others = sorted(set(re.findall(r"(?<=[\w\"]) ?([:~^¦/!\x1f]) ?(?=[\w\"])", text[:500])))
    samples = {mark: _sample(text, mark) for mark in [*"\t;,|", *others] if mark in text}
    named = {mark: _headings(rows) for mark, rows in samples.items()}
    if named and max(named.values()) > 1:
        return max(named, key=named.__getitem__)
    whole = _sample(text, "")
    listed = bool(whole) and whole[0][0].lower() == "topic"
    for mark in (mark for mark in "\t;,|" if mark in samples):
        rows = samples[mark]
        if not rows:
            return mark
        if named[mark] and _headings(rows[:1]) and (mark != "," or ", " not in whole[0][0]):
            return mark
        if _splits(rows, mark) and not (listed and mark == "," and _is_prose(whole)):
            return mark
    if _spaced([row[0] for row in whole]):
        return " "
    return "\t" if any(len(filled(row)) > 1 for row in samples.get("\t", [])) else ""


def _sample(text: str, separator: str) -> list[list[str]]:
    rows = ([clean(cell) for cell in row] for row in split(text, separator))
    return list(islice((row for row in rows if any(row) and not is_comment(row)), _SAMPLE))


def _headings(rows: list[list[str]]) -> int:
    return max((known_headings(row) for row in rows[:12] if len(filled(row)) > 1), default=0)


def _splits(rows: list[list[str]], separator: str) -> bool:
    """Whether most rows below any title have several cells, as against a list in which a few hold a comma."""
    titles = next((index for index, row in enumerate(rows[:4]) if len(row) > 1), 0)
    body = rows[titles:] if len(rows) - titles > max(titles, 1) else rows
    widths = Counter(len(row) for row in body if len(row) > 1)
    counted = mostly((number_in(row[-1]) is not None for row in body if len(row) > 1), 0.9)
    if counted and widths and mostly(len(row[0]) < 6 for row in body):
        return True
    return mostly((len(row) > 1 for row in body), 0.5 if separator == "\t" else 0.7)


def _is_prose(whole: list[list[str]]) -> bool:
    return not any(re.search(r",\S|,$", row[0]) for row in whole)


def _spaced(lines: list[str]) -> bool:
    """Whether spaces part the cells, as in "A 9 1", and not the words, as in "Top 10"."""
    if any(len(words := line.split()) > 1 and known_headings(words) == len(words) for line in lines[:3]):
        return mostly(re.search(r" \d", line) for line in lines)
    if mostly((re.fullmatch(r"([^\W\d]{1,4} ){3,}[^\W\d]{1,4}", line) and line.islower() for line in lines), 0.6):
        return sum(map(len, lines)) < 3.4 * sum(len(line.split()) for line in lines)  # as "ba ka la ma"
    matches = [_SPACED.fullmatch(line[:80]) for line in lines]
    starts = [match[1] for match in matches if match]
    short = mostly(len(start) < 3 or start.islower() for start in starts)
    return len(starts) > 1 and mostly(matches, 0.75) and short and len(set(starts)) > len(starts) / 2
