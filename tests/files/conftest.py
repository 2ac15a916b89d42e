import io

import openpyxl
import pytest

import wordlab
from wordlab.core import registry


@pytest.fixture(autouse=True)
def built_in_games_only(request, monkeypatch):
    """A game that an earlier test registered would claim any sheet with its headings."""
    if "animals" not in request.fixturenames:
        monkeypatch.setattr(registry, "_REGISTERED", {})


@pytest.fixture
def write(tmp_path):
    def write(content, name="deck.csv"):
        (tmp_path / name).write_bytes(content.encode() if isinstance(content, str) else content)
        return tmp_path / name

    return write


@pytest.fixture
def read(write):
    """The deck in a file with this content."""
    return lambda content, name="deck.csv", **options: wordlab.load(write(content, name), **options)


@pytest.fixture
def refusal(read):
    """The message that a file with this content is refused with."""

    def refusal(*file, **options):
        with pytest.raises(wordlab.DeckError) as error:
            read(*file, **options)
        return str(error.value)

    return refusal


@pytest.fixture
def workbook():
    def workbook(**sheets):
        book = openpyxl.Workbook()
        file = io.BytesIO()
        book.remove(book.active)
        for title, rows in sheets.items():
            sheet = book.create_sheet(title)
            for row in rows:
                sheet.append(row)
        book.save(file)
        return file.getvalue()

    return workbook
