"""The Files tab: bring a file in, download the deck, and go back to an earlier save."""

from markupsafe import Markup

from wordlab.core.saving import deck_bytes
from wordlab.files.store import file_stem
from wordlab.widgets.desk import Desk
from wordlab.widgets.files.deck_preview import DeckPreview
from wordlab.widgets.files.history import HistoryPane
from wordlab.widgets.files.pasting import PASTED
from wordlab.widgets.files.preview import FilesPage
from wordlab.widgets.html import button, field, h, select
from wordlab.widgets.pane import Pane, box
from wordlab.widgets.preview import title_of


class FilesPane(Pane):
    def __init__(self, desk: Desk) -> None:
        super().__init__(desk, "wl-grow")
        self.page = FilesPage(self, cls="wl-grow wl-scroll")
        self.preview = DeckPreview(desk)
        self.history = HistoryPane(desk)
        self.children = (box(self.page, self.history, cls="wl-split wl-grow wl-files"), self.preview)
        self.table = ""  # where the next file goes; "" leaves it to be worked out

    def drawn_for(self) -> object:
        return None  # a download or an upload means the deck as it is when it arrives

    def draw(self) -> None:
        self.page.show(h("div.wl-stack", self._bring_in(), self._downloads()))
        self.preview.draw()

    def do_table(self, value: str) -> None:
        self.table = value
        self.draw()

    def do_upload(self, name: str, content: bytes = b"") -> None:
        self.preview.bring_in(content, name, self.table)

    def do_paste(self, text: str) -> None:
        if not text.strip():
            raise ValueError("The box is empty. Copy cells in your spreadsheet, then paste them into it.")
        self.preview.bring_in(text, PASTED, self.table)

    def do_download(self, suffix: str, table: str | None = None) -> None:
        deck = self.desk.deck
        stem = f"{file_stem(deck.name)}-{file_stem(table)}" if table else file_stem(deck.name)
        self.page.download(stem + suffix, deck_bytes(deck, suffix, table))

    def _bring_in(self) -> Markup:
        tables = {"": "Work it out", **{table.name: title_of(table.name) for table in self.desk.deck.spec.tables}}
        drop = h(
            "label.wl-drop",
            h("strong", "Drop a file here, or choose one"),
            h("span.wl-note", "A spreadsheet, a plain list, flash cards, a dictionary or a deck file"),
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

    def _downloads(self) -> Markup:
        whole = [button("Excel workbook", "download", suffix=".xlsx"), button("Deck file", "download", suffix=".toml")]
        names = [table.name for table in self.desk.deck.spec.tables]
        tables = [button(title_of(name), "download", suffix=".csv", table=name) for name in names]
        rows = [h("span", "The whole deck"), h("div.wl-row", whole)]
        rows += [h("span", "One table, as CSV"), h("div.wl-row", tables)]
        return h("section.wl-card.wl-stack", h("h2", "Download"), h("div.wl-labelled", rows))
