"""A designer's own translation of what players read, as a sheet or as a .po file."""

import os
from collections import defaultdict
from pathlib import Path

import pandas as pd

from wordlab.core.deck import Deck
from wordlab.core.disk import read_bytes
from wordlab.core.errors import DeckError, choose_from, quoted
from wordlab.core.look import read_phrase
from wordlab.core.saving.sheets import frame_to_csv
from wordlab.core.wording.catalogues import catalogue_of, plural_forms, plural_rule, translations_in
from wordlab.core.wording.fields import field_fault
from wordlab.files.formats.contents import sheets_of
from wordlab.files.formats.text import decoded
from wordlab.files.options import Options
from wordlab.files.reading import Import
from wordlab.files.sheet import Line, Unreadable, cell_at

Wording = dict[str, list[str]]  # from English to a language's forms

_ENGLISH = "english"
_TRANSLATION = "translation"
_NUMBERS = "for the numbers"
_DEEPEST_HEADER = 20  # rows
_SUFFIXES = (".csv", ".po")


def load_wording(path: str | os.PathLike[str]) -> Wording:
    """The translations in a .csv, .xlsx or .po file. The Print tab and `wordlab wording` write one to fill in.

    >>> import wordlab
    >>> with open("italian.csv", "w") as file:
    ...     print("english,translation", "Rules,Regole", sep="\\n", file=file)
    >>> italian = wordlab.load("kids").with_look(language="it", wording=wordlab.load_wording("italian.csv"))
    """
    path = Path(os.path.expanduser(path))
    return read_wording(read_bytes(path), path.name)


def read_wording(content: bytes, name: str) -> Wording:
    if name.lower().endswith((".po", ".pot")):
        return _wording_in_po(content, name)
    sheet = Import(name, sheets_of(content, name, Options())).one_sheet(None)
    return _wording_in_lines(sheet.lines, name)


def wording_file(deck: Deck, suffix: str) -> bytes:
    """All that this deck's players may read, to be translated. What has a translation comes filled in."""
    from wordlab.core.wording.messages import messages_of, po_file

    if suffix.lower() not in _SUFFIXES:
        raise DeckError(f"The wording cannot be saved as {quoted(suffix)}. {choose_from(suffix, _SUFFIXES)}")
    catalogue = catalogue_of(deck)
    messages = messages_of(deck)
    if suffix.lower() == ".po":
        return po_file(messages, catalogue.language, catalogue.translations, "Keep whatever is in {braces} as it is.")
    examples = _numbers_by_form(catalogue.language)
    rows = []
    for message in messages:
        forms = catalogue.translations.get(message.english, ())
        for index, numbers in enumerate(examples if message.plural else [""]):
            rows.append((message.english, numbers, forms[index] if index < len(forms) else "", message.note))
    return frame_to_csv(pd.DataFrame(rows, columns=[_ENGLISH, _NUMBERS, _TRANSLATION, "note"]))


def _numbers_by_form(language: str) -> list[str]:
    """For each of a language's plural forms, some numbers that take it."""
    form_of = plural_rule(language)
    examples = []
    for form in range(plural_forms(language)[0]):
        numbers = [str(number) for number in range(1, 120) if form_of(number) == form] or ["0"]
        examples.append("for " + ", ".join(numbers[:4]) + (" …" if numbers[4:] else ""))
    return examples


def _wording_in_lines(lines: list[Line], name: str) -> Wording:
    """A plural has a row for each form, in the order of the file that wordlab gave. Empty rows stay in English."""
    headers = [[cell.lower() for cell in cells] for _, cells in lines[:_DEEPEST_HEADER]]
    start = next((index for index, header in enumerate(headers) if {_ENGLISH, _TRANSLATION} <= set(header)), None)
    if start is None:
        remedy = "Get the sheet to translate from the Print tab, and keep its first row."
        raise DeckError(f'{name}: it has no columns "{_ENGLISH}" and "{_TRANSLATION}". {remedy}')
    source = headers[start].index(_ENGLISH)
    target = headers[start].index(_TRANSLATION)
    forms: dict[str, dict[int, str]] = defaultdict(dict)
    for number, cells in lines[start + 1 :]:
        if english := cell_at(cells, source):
            forms[str(english)][number] = cell_at(cells, target)
    forms = {english: found for english, found in forms.items() if any(found.values())}
    faults = []
    for english, found in forms.items():
        for number, form in found.items():
            if fault := _fault(english, form, is_plural=len(found) > 1):
                faults.append(f'{name}, row {number}, column "{_TRANSLATION}": {fault}')
    return _whole({english: list(map(str, found.values())) for english, found in forms.items()}, faults, name)


def _fault(english: str, form: str, is_plural: bool) -> str | None:
    if isinstance(form, Unreadable):
        return form
    return field_fault(english, form, is_plural) if form else "this form is empty. Fill in each form."


def _wording_in_po(content: bytes, name: str) -> Wording:
    text = decoded(content, name)
    try:
        translations = translations_in(_as_utf8(text))
    except Exception as error:  # Babel has no one error for a damaged file
        raise DeckError(f"{name}: this is not a .po file ({str(error)[:100]}). Save it from a PO editor.") from None
    faults = []
    for english, forms in translations.items():
        try:
            read_phrase(english, forms)
        except DeckError as error:
            faults.append(f"{name}, {quoted(english)}: {error}")
    return _whole({english: list(forms) for english, forms in translations.items()}, faults, name)


def _as_utf8(text: str) -> list[bytes]:
    """The lines of a .po file, less the header that names the encoding that they no longer have."""
    return [line.encode() for line in text.splitlines() if not line.startswith('"Content-Type:')]


def _whole(wording: Wording, faults: list[str], name: str) -> Wording:
    if faults:
        raise DeckError(*faults)
    if not wording:
        raise DeckError(f"{name}: nothing in it is translated yet. Fill in the translations, and load it again.")
    return wording
