"""The grid for a designer's own word list, which can be loaded from a file."""

from typing import Any

from wordlab.files import decoded
from wordlab.widgets.desk import Desk
from wordlab.widgets.editor import TableEditor
from wordlab.widgets.html import field, h
from wordlab.widgets.page import Page
from wordlab.words.wordlist import read_word_list


class WordListEditor(TableEditor):
    def __init__(self, desk: Desk) -> None:
        super().__init__(desk, "wordlist")
        upload = field("Load a list, a word on each line", h("input", type="file", accept=".txt,.csv,.tsv", do="load"))
        self.children: tuple[Any, ...] = (Page(self, upload), self.grid, self.page)

    def do_load(self, name: str, content: bytes) -> None:
        entries = read_word_list(decoded(content))
        rows = [{"word": e.word, "count": e.count, "syllables": "-".join(e.syllables or ())} for e in entries]
        self.desk.edit(self.desk.deck.with_table(rows, "wordlist"), "load a word list")
        self.desk.say(f"Loaded {len(rows):,} words from {name}. Set their language under Rules.")
