"""What is in a file: a whole deck, or sheets. The bytes count for more than the suffix."""

import codecs
from dataclasses import replace
from pathlib import PurePath

from wordlab.core.deck import Deck
from wordlab.core.disk import check_size
from wordlab.core.errors import DeckError
from wordlab.core.registry import kinds
from wordlab.core.saving.sheets import table_cells
from wordlab.files.decks.deck_file import deck_from, is_deck_text, read_deck
from wordlab.files.formats.affixes import encoding_in
from wordlab.files.formats.decoding import decode
from wordlab.files.formats.hunspell import hunspell_sheet, is_hunspell
from wordlab.files.formats.json_lists import json_sheets, parsed
from wordlab.files.formats.text import plain_text, split, text_sheet
from wordlab.files.options import Options
from wordlab.files.sheet import Sheet
from wordlab.files.tables.targets import own_targets, targets_of

WORKBOOK_STARTS = (b"PK\x03\x04", b"\xd0\xcf\x11\xe0")
_OTHER_FILES = {
    b"%PDF-": "a PDF",
    b"\x89PNG": "a picture",
    b"\xff\xd8\xff": "a picture",
    b"\x1f\x8b": "a compressed file",
    b"{\\rtf": "a rich text file",
}
_RESAVE = "Save it as .xlsx or .csv, or paste its cells."


def contents_of(content: bytes | str, name: str, options: Options) -> Deck | list[Sheet]:
    check_size(len(content), name)
    if isinstance(content, str):
        return _text_contents(plain_text(content, name), name, options)
    if content.startswith(WORKBOOK_STARTS):
        from wordlab.files.formats.workbook import workbook_sheets  # openpyxl is slow to import

        return workbook_sheets(content, name)
    for start, what in _OTHER_FILES.items():
        if content.startswith(start):
            raise DeckError(f"{name}: this is {what}. {_RESAVE}")
    encoding = options.encoding or encoding_in(options.aff_file or b"")
    text, code_page = decode(content, name, encoding, options.likely_language)
    text = plain_text(text, name)
    mark = _own_separator(content, text)
    if mark and options.separator is None:
        return [replace(text_sheet(text, name, mark), as_written=True)]
    contents = _text_contents(text, name, options)
    return contents if isinstance(contents, Deck) else [replace(sheet, encoding=code_page) for sheet in contents]


def sheets_of(content: bytes | str, name: str, options: Options, table: str = "") -> list[Sheet]:
    """A file's sheets. A deck file gives the one table that is wanted."""
    contents = contents_of(content, name, options)
    if not isinstance(contents, Deck):
        return contents
    if table not in (its.name for its in contents.spec.tables):
        raise DeckError(f"{name}: this is a deck, not a sheet. Open it on the Files tab.")
    return [Sheet(name, table_cells(contents, table), as_written=True)]


def _text_contents(text: str, name: str, options: Options) -> Deck | list[Sheet]:
    suffix = PurePath(name).suffix.lower()
    start = "".join(text.lstrip()[:100].lower().split())
    if not start:
        raise DeckError(f"{name}: there is nothing in it. Save or copy it again.")
    if suffix == ".toml" or is_deck_text(text):
        return read_deck(text, name, options.kind)
    if start.startswith(("<!doctype", "<html", "<?xml", "<table")) or (suffix == ".xlsx" and "\n" not in text):
        raise DeckError(f"{name}: this is not a workbook or a list. {_RESAVE}")
    if suffix == ".aff":
        raise DeckError(f"{name}: this holds a dictionary's prefixes and suffixes. Bring in its .dic file first.")
    is_json = suffix in (".json", ".jsonl")
    if is_json or start.startswith(("[", "{")):
        try:
            value = parsed(text, name)
        except DeckError:
            if is_json or start.startswith(('["', '{"', "[{", "[[")):
                raise
        else:
            return _json_contents(value, name, options)
    if options.separator is None and is_hunspell(text, suffix):
        return [hunspell_sheet(text, name, options.aff_file)]
    return [text_sheet(text, name, options.separator)]


def _own_separator(content: bytes, text: str) -> str:
    """The separator of a file that is encoded and headed just as wordlab writes one, or else ""."""
    if not (content.startswith(codecs.BOM_UTF8) and content.endswith(b"\r\n")):
        return ""
    mark = "\t" if "\t" in text.partition("\n")[0] else ","
    return mark if own_targets(next(split(text, mark), []), targets_of(kinds())) else ""


def _json_contents(value: object, name: str, options: Options) -> Deck | list[Sheet]:
    if not (isinstance(value, dict) and {"format", "kind"} <= value.keys()):
        return json_sheets(value, name)
    try:
        return deck_from(value, options.kind)
    except DeckError as error:
        raise DeckError(*(f"{name}: {fault}" for fault in error.faults)) from None
