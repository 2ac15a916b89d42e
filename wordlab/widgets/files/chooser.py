"""The preview of a list that is read for no deck, as for a draft or a class game."""

from collections.abc import Callable

from markupsafe import Markup

from wordlab.core.tables import Table
from wordlab.core.vocabulary import WORD_LIST
from wordlab.files.lists import as_text, understand_list
from wordlab.files.reading import Import
from wordlab.files.tables.reading import TableReading
from wordlab.widgets.files.cells import rows_view
from wordlab.widgets.files.corrections import Corrections, Memory
from wordlab.widgets.files.preview import Guard, Preview, Upload
from wordlab.widgets.html import button, h


class ListChooser(Preview[Import[TableReading]]):
    """Put it among a pane's children. Once a list is accepted, `take` gets it as plain lines."""

    def __init__(self, guard: Guard, memory: Memory, take: Callable[[str], object]) -> None:
        super().__init__(guard)
        self.memory = memory
        self.take = take
        self.table = WORD_LIST

    def offer(self, content: bytes | str, name: str, table: Table, language: str) -> None:
        self.table = table
        corrections = Corrections(self.memory, f"list of {table.name}", content, name)
        self.read(Upload(content, name, {"language": language or None}, corrections))
        self.do_open()

    def passes(self, text: str, table: Table, language: str) -> bool:
        """Whether a typed list reads without a question or a bad line. If not, it is offered."""
        self.table = table
        self.read(Upload(text, "Your list", {"language": language or None}))
        if text.strip() and (self.found.error or self.found.readings[0].faults):
            self.do_open()
        return not self.is_open

    def understand(self, upload: Upload) -> Import[TableReading]:
        return understand_list(upload.content, upload.name, self.table, upload.options)

    def outcome(self) -> tuple[Markup, Markup]:
        rows = self.found.readings[0].rows
        return rows_view(rows), h("div.wl-row", button("Use these", "take", primary=True, enabled=bool(rows)))

    def do_take(self) -> None:
        if self.is_open:
            self.do_cancel()
            self.take(as_text(self.found.readings[0].rows))


def upload(label: str, do: str, **args: object) -> Markup:
    """A button that picks a file, and calls `do_<do>(name, content, **args)`."""
    return h("label.wl-button.wl-upload", label, h("input", type="file", do=do, args=args))
