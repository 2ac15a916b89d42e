"""The preview of a list that is read for no deck, as for a draft or a class game."""

from collections.abc import Callable

from markupsafe import Markup

from wordlab.core.tables import Rows, Table, cell_text
from wordlab.files.importing import Import, understand_list
from wordlab.files.targets import Target
from wordlab.widgets.files.preview import Guard, Preview
from wordlab.widgets.html import button, h, table

_SHOWN = 200


class ListChooser(Preview):
    """Put it among a pane's children. `take` gets the rows once they are accepted."""

    def __init__(self, guard: Guard, take: Callable[[Rows], object]) -> None:
        super().__init__(guard)
        self.take = take
        self.target: Target | None = None

    def offer(self, content: bytes | str, name: str, table: Table, language: str) -> None:
        self.target = Target(table, language=language)
        self.read(content, name, {})
        self.do_open()

    def understand(self, name: str) -> Import:
        assert self.target
        return understand_list(self.content, name, self.target, self.options)

    def outcome(self) -> tuple[Markup, Markup]:
        rows = self.found.readings[0].rows
        shown = table(rows.columns, (map(cell_text, cells) for cells in rows.cells[:_SHOWN]))
        more = len(rows) > _SHOWN and h("p.wl-note", f"… and {len(rows) - _SHOWN:,} more")
        use = button("Use these", "take", primary=True, enabled=bool(rows))
        return h("div.wl-rest", shown, more), h("div.wl-row", use)

    def do_take(self) -> None:
        if self.is_open:
            self.do_cancel()
            self.take(self.found.readings[0].rows)
