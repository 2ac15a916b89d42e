"""The preview of a list that is read for no deck, as for a draft or a class game."""

from collections.abc import Callable

from markupsafe import Markup

from wordlab.core.tables import Table, cell_text
from wordlab.core.vocabulary import WORD_LIST
from wordlab.files.decks.importing import Import
from wordlab.files.lists import as_text, inspect_list
from wordlab.widgets.files.preview import Guard, Preview
from wordlab.widgets.html import button, h, table

_SHOWN = 200


class ListChooser(Preview):
    """Put it among a pane's children. Once a list is accepted, `take` gets it as plain lines."""

    def __init__(self, guard: Guard, take: Callable[[str], object]) -> None:
        super().__init__(guard)
        self.take = take
        self.table = WORD_LIST

    def offer(self, content: bytes | str, name: str, table: Table, language: str) -> None:
        self.table = table
        self.read(content, name, {"language": language or None})
        self.do_open()

    def passes(self, text: str, table: Table, language: str) -> bool:
        """Whether a typed list reads without a question or a bad line. If not, it is offered."""
        self.table = table
        self.read(text, "Your list", {"language": language or None})
        if text.strip() and (self.found.error or self.found.readings[0].faults):
            self.do_open()
        return not self.is_open

    def understand(self, name: str) -> Import:
        return inspect_list(self.content, self.table, name, self.options)

    def outcome(self) -> tuple[Markup, Markup]:
        rows = self.found.readings[0].rows
        shown = table(rows.columns, (map(cell_text, cells) for cells in rows.cells[:_SHOWN]))
        more = len(rows) > _SHOWN and h("p.wl-note", f"… and {len(rows) - _SHOWN:,} more")
        use = button("Use these", "take", primary=True, enabled=bool(rows))
        return h("div.wl-rest", shown, more), h("div.wl-row", use)

    def do_take(self) -> None:
        if self.is_open:
            self.do_cancel()
            self.take(as_text(self.found.readings[0].rows))


def upload(label: str, do: str, **args: object) -> Markup:
    """A button that picks a file, and calls `do_<do>(name, content, **args)`."""
    return h("label.wl-button.wl-upload", label, h("input", type="file", do=do, args=args))
