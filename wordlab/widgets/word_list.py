"""The grid for a designer's own word list, which can be loaded from a file."""

from wordlab.core.vocabulary import WORD_LIST
from wordlab.widgets.desk import Desk
from wordlab.widgets.editor import TableEditor
from wordlab.widgets.files.chooser import upload
from wordlab.widgets.files.deck_preview import DeckPreview
from wordlab.widgets.html import h
from wordlab.widgets.page import Page


class WordListEditor(TableEditor):
    def __init__(self, desk: Desk) -> None:
        super().__init__(desk, WORD_LIST.name)
        self.preview = DeckPreview(desk)
        note = h("span.wl-note", "A word on each line, a spreadsheet, flash cards or a Hunspell dictionary.")
        loading = h("div.wl-row", upload("Load a list", "load"), note)
        self.children = (Page(self, loading), *self.children, self.preview)

    def draw(self) -> None:
        super().draw()
        self.preview.draw()

    def do_load(self, name: str, content: bytes = b"") -> None:
        self.preview.bring_in(content, name, WORD_LIST.name)
