"""A deck's earlier saves: listed, compared and restored."""

from datetime import date, datetime
from functools import lru_cache

from markupsafe import Markup

from wordlab.core.differences import changes
from wordlab.core.editions.changing import open_at
from wordlab.core.errors import DeckError
from wordlab.core.proposals import Proposal
from wordlab.files.store import Version
from wordlab.widgets.desk import Desk
from wordlab.widgets.files.differences import change_list, tally, tally_by_table
from wordlab.widgets.html import button, empty, h
from wordlab.widgets.pane import Pane

_SUMMARISED = 8
_QUICK_TO_READ = 200_000  # bytes


def when(moment: datetime) -> str:
    days = (date.today() - moment.date()).days
    day = {0: "Today", 1: "Yesterday"}.get(days, f"{moment.day} {moment:%B %Y}")
    return f"{day}, {moment:%H:%M:%S}"


@lru_cache(maxsize=64)
def _summary(before: Version | None, version: Version) -> str:
    """What a save changed in the one before it."""
    if before is None:
        return "" if version.draft else "The earliest that is kept"
    try:
        if version.path.stat().st_size > _QUICK_TO_READ:
            return ""
        found = changes(before.deck(), version.deck())
    except (ValueError, OSError):
        return ""
    return found["text"][0] if len(found) == 1 else tally_by_table(found) or "No changes"


class HistoryPane(Pane):
    def __init__(self, desk: Desk) -> None:
        super().__init__(desk, "wl-history wl-card wl-scroll")
        self.versions: list[Version] = []
        self.opened: Version | None = None

    def depends_on(self) -> object:
        desk = self.desk
        return desk.deck, desk.deck.details, desk.store.versions(), self.opened

    def draw(self) -> None:
        self.versions = self.desk.store.versions()
        rows = [self._row(index, version) for index, version in enumerate(self.versions)]
        none = empty("Nothing saved yet", "Each time you save, that version is kept here to compare and restore.")
        self.page.show(h("h2", "Earlier saves"), rows or none)

    def do_compare(self, index: int) -> None:
        self.opened = None if self.opened == self.versions[index] else self.versions[index]
        self.refresh()

    def do_restore(self, index: int) -> None:
        version = self.versions[index]
        deck = open_at(version.deck(), self.desk.deck.language)
        if deck.kind != self.desk.deck.kind:
            raise DeckError(f"That save is a {deck.spec.title} deck. Open {version.path} in its own lab.")
        self.opened = None
        self.desk.apply(Proposal(self.desk.deck, deck, f"restore the save of {when(version.saved).lower()}"))

    def _row(self, index: int, version: Version) -> Markup:
        before = next((earlier for earlier in self.versions[index + 1 :] if not earlier.draft), None)
        opened = version == self.opened
        title = h("strong", when(version.saved)), version.draft and h("span.wl-badge", "never saved")
        summary = h("p.wl-note", _summary(before, version) if index < _SUMMARISED else "")
        compare = button("Close" if opened else "Compare", "compare", index=index)
        return h("div.wl-save", h("div", title, summary), compare, opened and self._comparison(index, version))

    def _comparison(self, index: int, version: Version) -> Markup:
        try:
            found = Proposal(open_at(self.desk.deck, ""), version.deck(), "restore").differences
        except ValueError as error:
            return h("p.wl-comparison", str(error))
        if found.empty:
            return h("p.wl-comparison", "This is the deck as you have it now.")
        restore = button("Restore this version", "restore", primary=True, index=index)
        summary = h("div.wl-row", h("span", f"Restoring it: {tally(found)}"), h("span.wl-push"), restore)
        return h("div.wl-comparison.wl-stack", summary, change_list(found))
