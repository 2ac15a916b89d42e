"""The lines of a word list as cells: "bahay 12", "ibon - bird", a flash card's HTML, or running text."""

import html
import re
from dataclasses import replace

from wordlab.core.tables import LONGEST_TEXT
from wordlab.files.sheet import ROWS_SAMPLED, Line, Sheet, filled, is_number, mostly
from wordlab.files.tables.asides import SECTION
from wordlab.files.word_lists.divisions import divides, is_syllable, spell_a_word
from wordlab.words.alphabets import clean

_MARKUP = re.compile(r"</?(b|i|u|em|strong|span|font|img|sub|sup)\b[^<>]*>|\[sound:[^]]*\]|\{\{c\d+::|\}\}|\*\*")
_BREAK = re.compile(r"</?(br|div|p|li|ul)\b[^<>]*>")
_ANKI_COLUMN = re.compile(r"#(?:guid|notetype|deck|tags) column:(\d{1,3})")
_DASH = re.compile(r" [-–—] |(?<=\w)=(?=\w)")
_BEFORE_MEANING = re.compile(r" (?:--?|[–=→]|[-=]>) | ?— ?|: ?|=|(?<=\w)[-–] | [-–](?=[^\W\d])| \((?=[^\d)]*(?:\)$|$))")
_NUMBER_FIRST = re.compile(r"(\d[\d.,]*) (\D.*)")
_NUMBER_LAST = re.compile(r"(\D*?\S) \(?(\d[\d.,]*(?: \d[\d.,]*)*)\)?")
_FULL_STOP = re.compile(r"[.!?][\"”»]?( |$)")
_CELL_MARKS = re.compile(r";|(?<!\d),|,(?!\d)")


class Meaning(str):
    """A cell that follows a dash, a colon or a bracket, and so explains the word."""


def is_running_text(lines: list[Line]) -> bool:
    """Whether the lines are sentences, and not words or phrases with something beside them."""
    rows = [cells for _, cells in lines[:ROWS_SAMPLED]]
    leads = [_leading_words(cells) for cells in rows]
    if len(rows) == 1:
        return leads[0] > 2 or _ends_a_sentence(rows[0])
    sentences = (lead > 2 or (lead > 1 and _ends_a_sentence(cells)) for lead, cells in zip(leads, rows))
    in_long_lines = sum(lead for lead in leads if lead > 5)
    return mostly(sentences, 0.6) or in_long_lines > sum(leads) / 2


def _leading_words(cells: list[str]) -> int:
    """How many words a line has before any meaning or bracket."""
    head = _BEFORE_MEANING.split(_tidied(filled(cells)[0][:500]))[0]
    return sum(not is_number(word) for word in head.partition("(")[0].split())


def _ends_a_sentence(cells: list[str]) -> bool:
    text = " ".join(cells)
    return len(text.split()) > 3 and bool(_FULL_STOP.search(text))


def in_cells(sheet: Sheet, body: list[Line], language: str, keep_cells: bool) -> Sheet:
    """The sheet with each line of the body tidied and, unless its cells are to be kept, cut into more."""
    settings = " ".join(cells[0] for cells in sheet.rows[:10] if cells)
    not_fields = {int(number) - 1 for number in _ANKI_COLUMN.findall(settings)}
    dashed = [_DASH.split(cells[0]) for _, cells in body[:ROWS_SAMPLED] if _DASH.search(cells[0])]
    in_syllables = mostly((all(map(is_syllable, parts)) and spell_a_word(parts, language) for parts in dashed), 0.7)
    rows = list(sheet.rows)
    for number, cells in body:
        if len(cells) == 1 and cells[0].isalpha():
            continue
        cells = [_tidied(cell) for index, cell in enumerate(cells) if index not in not_fields]
        if cells and not keep_cells:
            first = _DASH.sub("·", cells[0]) if in_syllables else cells[0]
            cut = _cut(first, at_commas=not sheet.separator and len(cells) == 1)
            explained = type(cut[-1]) is Meaning
            cells = [*cut, *(map(Meaning, cells[1:]) if explained else cells[1:])]
        rows[number - 1] = cells if filled(cells) else []
    return replace(sheet, rows=rows)


def _tidied(cell: str) -> str:
    """A cell less its markup, and any comment at its end."""
    if type(cell) is not str or cell.isalnum():
        return cell
    text = _BREAK.sub(", ", _MARKUP.sub("", cell))
    return clean(html.unescape(re.sub(r"(^| )(#(?![A-Z]+[/!?])|// ).*", "", text))).strip(", ")


def _cut(text: str, at_commas: bool) -> list[str]:
    """A line's word, its figures, any more words, and then its meaning."""
    if type(text) is not str or is_number(text) or len(text) > LONGEST_TEXT:
        return [text]
    label, colon, rest = text.partition(": ")
    if colon and SECTION.fullmatch(label):
        text = rest  # Week 1: because, friend
    head, *meaning = _BEFORE_MEANING.split(text, maxsplit=1)
    cells = [cell.strip(' "') for cell in _CELL_MARKS.split(head)] if at_commas else [head.strip()]
    return [*_word_and_figures(cells[0]), *cells[1:], *(Meaning(part.strip(" )")) for part in meaning)]


def _word_and_figures(text: str) -> list[str]:
    """The cells of "12 bahay", "bahay 12" or "bahay 12 ba-hay"."""
    if len(text) > 200:
        return [text]
    if found := _NUMBER_FIRST.fullmatch(text):
        word, *figures = _word_and_figures(found[2])
        is_list_number = found[1].endswith(".") or any(map(is_number, figures))
        return [word, *figures] if is_list_number else [word, found[1], *figures]
    first, *others = text.split(" ")
    if others and others[-1] != first and divides(first, others[-1]):
        return [first, *others]
    if found := _NUMBER_LAST.fullmatch(text):
        return [found[1], *([found[2]] if is_number(found[2]) else found[2].split())]
    return [text]
