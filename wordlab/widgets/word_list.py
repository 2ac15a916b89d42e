"""The grid for a designer's own word list, which can be loaded from a file."""

from wordlab.core.vocabulary import WORD_LIST
from wordlab.widgets.desk import Desk
from wordlab.widgets.editor import TableEditor
from wordlab.widgets.files.deck_preview import DeckPreview
from wordlab.widgets.html import field, h
from wordlab.widgets.page import Page


class WordListEditor(TableEditor):
    def __init__(self, desk: Desk) -> None:
        super().__init__(desk, WORD_LIST.name)
        self.preview = DeckPreview(desk)
        upload = field("Load a list, flash cards or a dictionary", h("input", type="file", do="load"))
        self.children = (Page(self, upload), *self.children, self.preview)

    def draw(self) -> None:
        super().draw()
        self.preview.draw()

    def do_load(self, name: str, content: bytes = b"") -> None:
        self.preview.bring_in(content, name, WORD_LIST.name)
