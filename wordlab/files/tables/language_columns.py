"""A sheet of topics that has a column for each language."""

import re
from collections.abc import Sequence
from typing import NamedTuple

from wordlab.core.answers.table import ANSWERS
from wordlab.core.tables import Table
from wordlab.files.sheet import WIDEST_HEADER, Sheet, column_of, numeric, wide
from wordlab.files.tables.header import below
from wordlab.files.tables.headings import column_named, names_key, plain
from wordlab.words.alphabets import language_code, without_accents
from wordlab.words.languages import KNOWN

_DEEPEST_HEADER = 10
_NOT_LANGUAGES = ("id",)  # far likelier to number the rows than to be Indonesian
_ROLES = ("master", "original", "source", "translation", "text", "edition", "in")


class LanguageColumns(NamedTuple):
    header: int  # the row's number
    codes: dict[int, str]  # each column's language, the master first


def language_columns(
    sheet: Sheet, table: Table, header: int | None, usual: str, declared: Sequence[str] = ()
) -> LanguageColumns | None:
    """The columns, if two or more are headed by languages. One that is only headed "Topic" is in the `usual` one."""
    candidates = [line for line in wide(sheet.lines[:_DEEPEST_HEADER]) if header in (None, line.number)]
    if not candidates:
        return None
    number, cells = candidates[0]
    headings = cells[:WIDEST_HEADER]
    body = below(sheet.lines, number)
    texts = {index: cell for index, cell in enumerate(headings) if not numeric(column_of(body, index))}
    codes = _codes(table, texts, usual, declared)
    if len(codes) < 2 or any(names_key(ANSWERS, cell) for cell in headings):
        return None
    # "Languages, English, French" is a topic with its answers.
    before = [cell for index, cell in texts.items() if cell and index < min(codes)]
    if all(column_named(table, cell) or plain(cell) in ("id", "key", "code") for cell in before):
        return LanguageColumns(number, codes)
    return None


def _codes(table: Table, headings: dict[int, str], usual: str, declared: Sequence[str]) -> dict[int, str]:
    """Each language's first column."""
    named = {index: cell if cell in declared else _language_of(table, cell) for index, cell in headings.items()}
    for writer in sorted(KNOWN.keys() & named.values()):
        for index, heading in headings.items():
            if not (named[index] or column_named(table, heading)):
                named[index] = _named_in(writer, heading)
    bare = [index for index, cell in headings.items() if names_key(table, cell) and not named[index]]
    if bare and usual in named.values():
        return {}
    codes = dict.fromkeys(bare[:1], usual)
    for index, code in named.items():
        if code and code not in codes.values():
            codes[index] = code
    return codes


def _language_of(table: Table, heading: str) -> str:
    """As in "de", "es-MX", "Español", "Spanish (Mexico)", "Topic (Spanish)" and "topic_es"."""
    words = re.findall(r"[^\W\d_]+", heading[:100].lower())
    rest = [word for word in words if not names_key(table, word) and word not in _ROLES]
    regional = re.fullmatch(r"[a-z]{2,3}[-_][A-Za-z]{2}|[^()]+ \([^()]+\)", heading)
    for name in [" ".join(rest), *(rest[:1] if regional else [])]:
        if name not in _NOT_LANGUAGES and language_code(name) in KNOWN:
            return language_code(name)
    return ""


def _named_in(language: str, heading: str) -> str:
    """The code of the language that a heading names in this one: a Spaniard heads a column "Inglés"."""
    from babel import Locale  # slow to import, and seldom needed

    names = Locale(language).languages
    codes = {without_accents(names[code].lower()): code for code in KNOWN if code in names}
    return codes.get(without_accents(plain(heading)), "")
