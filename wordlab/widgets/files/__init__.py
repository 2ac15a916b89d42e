"""The Files tab: bring a file in, download the deck, and go back to an earlier save."""

from typing import Any

from wordlab.core.saving import deck_bytes
from wordlab.files.store import file_stem
from wordlab.widgets.desk import Desk
from wordlab.widgets.files.history import HistoryPane
from wordlab.widgets.files.preview import Preview
from wordlab.widgets.html import button, field, h, select
from wordlab.widgets.page import Page, static
from wordlab.widgets.pane import Pane, box, redraw, set_visible

PASTED = "Pasted cells"


class _StyledPage(Page):
    _css = static("files.css")


class FilesPane(Pane):
    def __init__(self, desk: Desk) -> None:
        super().__init__(desk, "wl-grow")
        self.page = _StyledPage(self, cls="wl-grow wl-scroll")
        self.preview, self.history = Preview(desk, self._show_preview), HistoryPane(desk)
        self.home = box(self.page, self.history, cls="wl-split wl-grow wl-files")
        self.children = (self.home, self.preview)
        self.table = ""  # where the next file goes; "" leaves it to be worked out
        set_visible(self.preview, False)

    def draw(self) -> None:
        self.page.show(h("div.wl-stack", self._bring_in(), self._downloads()))

    def do_table(self, value: str) -> None:
        self.table = value
        self.draw()

    def do_upload(self, name: str, content: bytes = b"") -> None:
        self.preview.bring_in(content, name, self.table)

    def do_paste(self, text: str) -> None:
        if not text.strip():
            raise ValueError("The box is empty. Copy cells in your spreadsheet, then paste them into it.")
        self.preview.bring_in(text, PASTED, self.table, named=False)

    def do_download(self, suffix: str, table: str | None = None) -> None:
        deck = self.desk.deck
        stem = file_stem(deck.name) + (f"-{file_stem(table)}" if table else "")
        self.page.download(stem + suffix, deck_bytes(deck, suffix, table))

    def _show_preview(self, shown: bool) -> None:
        set_visible(self.preview, shown)
        set_visible(self.home, not shown)
        redraw(self)

    def _bring_in(self) -> Any:
        tables = {"": "Work it out", **{table.name: table.name.capitalize() for table in self.desk.deck.spec.tables}}
        drop = h(
            "label.wl-drop",
            h("strong", "Drop a file here, or choose one"),
            h("span.wl-note", "Excel, CSV, a plain list, JSON, a letter distribution or a deck file"),
            h("input", type="file", do="upload", aria_label="Choose a file"),
        )
        cells = h("textarea", name="text", placeholder="Or paste cells, or a list", aria_label=PASTED, wrap="off")
        paste = h("form.wl-paste", cells, h("button.wl-button", "Read the pasted cells"), do="paste")
        target = field("It holds", select(tables, self.table, do="table"))
        return h(
            "section.wl-card.wl-stack",
            h("div.wl-row", h("h2", "Bring in your own"), h("span.wl-push"), target),
            h("div.wl-two", drop, paste),
            h("p.wl-note", "You will see what was understood, and what would change, before anything does."),
        )

    def _downloads(self) -> Any:
        whole = button("Excel workbook", "download", suffix=".xlsx"), button("Deck file", "download", suffix=".toml")
        tables = [
            button(t.name.capitalize(), "download", suffix=".csv", table=t.name) for t in self.desk.deck.spec.tables
        ]
        return h(
            "section.wl-card.wl-stack",
            h("h2", "Download"),
            h("div.wl-labelled", h("span", "The whole deck"), h("div.wl-row", whole),
              h("span", "One table, as CSV"), h("div.wl-row", tables)),
        )  # fmt: skip
