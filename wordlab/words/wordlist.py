"""Reading a designer's own words: a list with a word on each line, or any pasted text."""

import csv
import math
import re
import unicodedata
from typing import NamedTuple

from wordlab.words.alphabets import without_accents
from wordlab.words.spelling import checked_code, is_letter, letters_of, spelling


class Entry(NamedTuple):
    """A word, with how often it is used and how it divides where the list says so."""

    word: str
    count: float | None = None  # type: ignore[assignment]
    syllables: tuple[str, ...] | None = None


Row = tuple[int, list[str]]  # a line's number and its cells

_HEADINGS = {
    "word": {"word", "words", "salita", "mga salita", "lemma", "term", "token", "vocabulary", "spelling"},
    "count": {"count", "counts", "frequency", "freq", "n", "uses", "occurrences", "bilang", "dalas"},
    "syllables": {"syllables", "syllable", "division", "divisions", "syllabification", "pantig", "pagpapantig"},
}
_DOTS = re.compile(r"\s*[·•‧∙⋅|/=]\s*|\.(?=\w)")
_CATALAN_L = re.compile(r"^[^·]*[aeiouàèéíòóú]l·l[aeiouàèéíòóú][^·]*$", re.IGNORECASE)
_BULLET = re.compile(r"^(?:\d+[.)]|[-*•–])\s+")
_NUMBER = re.compile(r"[-+]?[\d.,]*\d(?:[eE][-+]?\d+)?")
_THOUSANDS = re.compile(r"[1-9]\d{0,2}(?:,\d{3})+|[1-9]\d{0,2}(?:\.\d{3}){2,}")
_ADDRESS = re.compile(r"(?:https?://|www\.)\S+|\S+@\S+\.\w+")
_SHORT_SYLLABLE = re.compile(r"[^aeiou]{0,2}[aeiou](?:ng|[^aeiou]?s?)")
_ONE_VOWEL_SOUND = re.compile(r"[^aeiou]*(?:[aeiou]+[^aeiou]*(?:e[sd]?)?)?")


def read_word_list(text: str) -> list[Entry]:
    """The entries of a list with a word on each line, and perhaps its count and its division.

    Hyphens between single syllables are a division (ba-hay); others are spelling (araw-araw).
    """
    entries = [_entry(number, cells) for number, cells in _below_header(_rows(text))]
    if not entries:
        raise ValueError("The word list has no words. Write one word on each line.")
    all_divided = _hyphens_divide(entries)
    return [_divided_at_hyphens(e) if all_divided or _is_plainly_divided(e.word) else e for e in entries]


def words_in(text: str, language: str = "en") -> list[str]:
    """The different words of a text or a vocabulary list, in lower case, in the order of first use."""
    if not isinstance(text, str):
        raise ValueError(f"Expected text, not {type(text).__name__}. Paste a passage or a list of words.")
    code = checked_code(language)
    text = spelling(_ADDRESS.sub(" ", text), code)
    kept = "".join(c if is_letter(c) or c.isdigit() or c in "-'·" else " " for c in text.replace("--", " "))
    tokens = [token.strip("-'·") for token in kept.split()]
    entries = [Entry(token) for token in tokens if token and not any(map(str.isdigit, token))]
    if _hyphens_divide(entries) and sum("-" in entry.word for entry in entries) * 2 > len(entries):
        entries = [_divided_at_hyphens(entry) for entry in entries]
    words = (entry.word if code == "ca" else entry.word.replace("·", "") for entry in entries)
    return list(dict.fromkeys(_without_clitic(word, code) for word in words))


def _without_clitic(word: str, code: str) -> str:
    """Filipino ako'y is ako, and English dog's is dog."""
    clitic = {"fil": "'[yt]$", "en": "'s$"}.get(code)
    return re.sub(clitic, "", word) if clitic else word


def _rows(text: str) -> list[Row]:
    """The cells of each line that is neither blank nor a comment, with the line's number."""
    if not isinstance(text, str):
        raise ValueError(f"A word list is text, not {type(text).__name__}. Write one word on each line.")
    lines = unicodedata.normalize("NFC", text).lstrip("\ufeff").splitlines()
    bare = (_BULLET.sub("", re.split(r"(?:^|\s)#", line)[0].strip(" ")) for line in lines)
    rows = [(number, _cells(number, line)) for number, line in enumerate(bare, 1)]
    return [(number, cells) for number, cells in rows if any(cells)]


def _cells(number: int, line: str) -> list[str]:
    for delimiter in "\t;,":
        if delimiter in line and not (delimiter == "," and re.fullmatch(r"[^,]+ \d+(,\d+)+", line)):
            try:
                return [cell.strip() for cell in next(csv.reader([line], delimiter=delimiter))]
            except csv.Error as error:
                raise ValueError(f"Word list, line {number}: {error}. Write one word on each line.") from error
    cells = re.sub(r"(?<=[^\W\d]) *([-·•|]) +(?=[^\W\d])", r"\1", line.strip('"').replace(": ", " ")).split()
    words = [cell for cell in cells if not _NUMBER.fullmatch(cell)]
    is_phrase = all(word.isalpha() for word in words) and len({word.lower() for word in words}) > 1
    if is_phrase and not _is_header(cells):
        return [" ".join(words), *(cell for cell in cells if cell not in words)]
    return cells


def _below_header(rows: list[Row]) -> list[Row]:
    """The rows of words. Under a header, only the columns for the word, its count and its division."""
    if rows and _is_header(rows[0][1]):
        names = [cell.lower() for cell in rows[0][1]]
        return [(number, _named_cells(dict(zip(names, cells)))) for number, cells in rows[1:]]
    return rows[1:] if len(rows) > 1 and _heads_counts(rows[0][1], rows[1][1]) else rows


def _is_header(cells: list[str]) -> bool:
    names = [cell.lower() for cell in cells]
    if len(names) == 1:
        # Salita and term are words too, so alone they head a list only with a capital.
        return names[0] in ("word", "words") or (names[0] in _HEADINGS["word"] and cells[0].istitle())
    is_entry = any(map(_NUMBER.fullmatch, names)) or len(set(map(letters_of, names))) == 1
    return not is_entry and not _HEADINGS["word"].isdisjoint(names)


def _heads_counts(first: list[str], second: list[str]) -> bool:
    """A header in any language: several different names, above a row with a number."""
    names = {letters_of(cell).lower() for cell in first if cell}
    return len(names) > 1 and "" not in names and any(map(_NUMBER.fullmatch, second))


def _named_cells(row: dict[str, str]) -> list[str]:
    word, count, divided = (next((row[n] for n in row if n in names), "") for names in _HEADINGS.values())
    # A column of syllables may hold how many there are.
    return [word, count, "" if divided.isdigit() else divided]


def _entry(number: int, cells: list[str]) -> Entry:
    place = f"Word list, line {number}"
    numbers = [cell for cell in cells if _NUMBER.fullmatch(cell)]
    texts = [cell for cell in cells if cell and cell not in numbers]
    if not texts or not letters_of(texts[0]):
        raise ValueError(f'{place}: "{" ".join(cells)}" has no word. Write a word, or delete the line.')
    word, syllables = _undotted(texts[0])
    if not all(is_letter(c) or c.isdigit() or c in "-‐‑'’·. \u00ad\u200c\u200d" for c in word):
        raise ValueError(f'{place}: "{word}" is not a word. Use only letters, hyphens and apostrophes.')
    for other in texts[1:]:
        syllables = division(other)
        if "".join(syllables).casefold() != letters_of(word).casefold() and not _same_but_marks(other, word):
            raise ValueError(
                f'{place}: "{other}" is neither a count nor the syllables of "{word}". '
                "Write one word on each line, such as: bahay, 12, ba-hay"
            )
    # With two numbers, the first is a rank.
    return Entry(word, _count(place, numbers[-1]) if numbers else None, syllables)


def division(text: str) -> tuple[str, ...]:
    """The syllables of a division as people write it: ba-hay, ba·hay, ba.hay or ba hay."""
    pieces = re.split(r"[-‐‑–\s]+", _DOTS.sub("-", text))
    return tuple(filter(None, map(letters_of, pieces)))


def _same_but_marks(one: str, other: str) -> bool:
    return letters_of(spelling(one, "fil")) == letters_of(spelling(other, "fil"))


def _undotted(text: str) -> tuple[str, tuple[str, ...] | None]:
    """A word, and its syllables if dots divide it."""
    if not _DOTS.search(text) or _CATALAN_L.match(text):
        return text, None
    return _DOTS.sub("", text), division(text)


def _count(place: str, text: str) -> float:
    digits = re.sub("[.,]", "", text) if _THOUSANDS.fullmatch(text) else text.replace(",", ".")
    try:
        count = float(digits)
    except ValueError:
        count = math.nan
    if not 0 <= count < math.inf:
        raise ValueError(f'{place}: "{text}" is not a count. Write a number from 0 up, such as 12.')
    return int(count) if count.is_integer() else count


def _is_syllable(piece: str) -> bool:
    return bool(_ONE_VOWEL_SOUND.fullmatch(without_accents(piece).lower()))


def _looks_divided(word: str) -> bool:
    return "-" in word and all(map(_is_syllable, word.split("-")))


def _is_plainly_divided(word: str) -> bool:
    """Ba-hay is, even in a list of undivided words; x-ray, yo-yo and ice-cream are not."""
    pieces = without_accents(word).lower().split("-")
    return len(set(pieces)) > 1 and all(map(_SHORT_SYLLABLE.fullmatch, pieces))


def _hyphens_divide(entries: list[Entry]) -> bool:
    """Whether the list's longer words are mostly written in syllables."""
    words = [entry.word for entry in entries if entry.syllables is None]
    divided = sum(map(_looks_divided, words))
    return divided > 1 and divided > sum(not _looks_divided(word) and not _is_syllable(word) for word in words)


def _divided_at_hyphens(entry: Entry) -> Entry:
    if entry.syllables is None and _looks_divided(entry.word):
        return Entry(entry.word.replace("-", ""), entry.count, division(entry.word))
    return entry
