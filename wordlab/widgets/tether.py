"""What lets a lab outlive its kernel: its place in the address, and the edits that wait in the browser."""

from collections.abc import Callable, Mapping, Sequence
from pathlib import Path
from typing import NamedTuple, TypedDict

import traitlets

from wordlab.core.errors import quoted
from wordlab.widgets.desk import Desk
from wordlab.widgets.files.pasting import PastePreview
from wordlab.widgets.pane import Tab, Tabs, parts_in_view, retire
from wordlab.widgets.stage import Stage
from wordlab.widgets.wire import Message, Wired, module


class Address(NamedTuple):
    """A place in the app, as its query string gives it."""

    deck: str = ""  # a file, from the workspace
    tab: str = ""
    view: str = ""  # a tab within that one
    players: str = ""
    edition: str = ""  # a language of the deck, unless it is the master

    @classmethod
    def of(cls, query: Mapping[str, str]) -> "Address":
        return cls(*(query.get(name, "") for name in cls._fields))


class HeldEdit(TypedDict):
    """An edit that no kernel acknowledged, and where it was typed."""

    message: Message
    role: str
    tabs: list[str]  # the ids of those in view, outermost first
    edition: str
    selected: tuple[str, int]


class Tether(Wired):
    """Tells the browser where the lab is, and hears what the browser kept when the last kernel went away."""

    _esm = module("renderTether", "tether.js")
    place = traitlets.Dict().tag(sync=True)
    addressed = traitlets.Bool().tag(sync=True)  # whether the lab has been to the page's address already

    def __init__(self, desk: Desk, editors: Sequence[Tab], follow: Callable[[Address], None]) -> None:
        """`editors` are the main tabs in which the designer types into the deck."""
        self.guard = desk.guard
        super().__init__(self, "tether", _dom_classes=("wl-hidden",))
        self._desk = desk
        self._editors = editors
        self._follow = follow

    def show(self, address: Address, tabs: Sequence[str]) -> None:
        """`typing` is what the browser keeps with each edit. It is empty where nothing is typed into the deck."""
        store = self._desk.store
        typing = {"tabs": list(tabs), "edition": address.edition, "selected": list(self._desk.selected)}
        is_editing = any(editor.id == tabs[0] for editor in self._editors)
        self.place = {
            "address": address._asdict(),
            "file": str(store.path),
            "tab": store.tab,
            "origin": store.origin,
            "typing": typing if is_editing else None,
        }

    def do_arrive(self, query: dict[str, str]) -> None:
        """The page has opened at this address."""
        self.addressed = True
        self._follow(Address.of(query))

    def do_look(self) -> None:
        """The designer has come back from another window, where the file may have been changed."""
        self._desk.redraw()

    def do_resume(self, tab: str) -> None:
        """The page has reloaded by itself, so its own draft comes back unasked, unless the file has moved on."""
        store = self._desk.store
        if store.draft(tab) and store.offered and not store.is_behind(store.offered):
            self._desk.notices.clear("question")
            self._desk.restore(store.offered)
            self._desk.say("wordlab has started again, and your unsaved edits are back.")
        else:
            self._desk.offer_draft()

    def do_recover(self, tab: str, origin: str, edits: list[HeldEdit], resuming: bool = False) -> None:
        """Make the held edits again, out of sight, on the deck that they were typed into. Offer that as a draft.

        If this very page is `resuming` after it reloaded by itself, the draft comes back unasked.
        """
        desk = self._desk
        source = desk.store.path if desk.store.path.exists() else desk.saved
        stage = Stage(source, lambda desk: Tabs(desk, self._editors), desk.workspace)
        try:
            _go_back(stage.desk, tab, origin)
            faults = list(filter(None, [_make_again(stage, edit) for edit in edits]))
        finally:
            retire(stage)
        desk.notices.clear("question")
        if resuming:
            self.do_resume(stage.desk.store.tab)
        else:
            desk.offer_draft()
        if faults:
            desk.say("\n".join(["Some of what was typed while wordlab was away could not be used.", *faults]), "aside")


def relative_to(workspace: Path, path: Path) -> str:
    """A deck file as an address names it, or nothing if it lies elsewhere."""
    return path.relative_to(workspace).as_posix() if path.is_relative_to(workspace) else ""


def _go_back(desk: Desk, tab: str, origin: str) -> None:
    """Put on the desk what a tab last had: its draft, or else the save that it had opened."""
    store = desk.store
    if store.draft(tab) and store.offered:
        desk.restore(store.offered)
        return
    store.origin = origin
    opened = store.saved_as(origin)
    if opened and opened.kind == desk.deck.kind:
        desk.edit(opened)


def _make_again(stage: Stage, edit: HeldEdit) -> str:
    """Gives the reason if it cannot be made."""
    desk = stage.desk
    edition = edit["edition"] or desk.deck.languages[0]
    if edition not in desk.deck.languages:
        return "It was typed into an edition that the deck no longer has."
    if edition != desk.deck.language:
        desk.open_edition(edition)
    stage.pane.start_at(*edit["tabs"])
    desk.select(*edit["selected"])
    hearers = (part for part in parts_in_view(stage.pane) if isinstance(part, Wired) and part.role == edit["role"])
    hearer = next(hearers, None)
    if not hearer:
        return f"There is no longer a place for {_typed_in(edit)}."
    desk.notices.clear()
    try:
        hearer.act(edit["message"])
    except ValueError as error:
        return str(error)
    if previews := [part for part in parts_in_view(stage.pane) if isinstance(part, PastePreview)]:
        previews[0].hide()
        return f"wordlab must ask you how to read these cells, so paste them again:\n{previews[0].upload.content!s}"
    return f"wordlab must ask you about {_typed_in(edit)}, so enter it again." if desk.notices.asking else ""


def _typed_in(edit: HeldEdit) -> str:
    args = edit["message"]["args"]
    cells = ", ".join(text for _, _, text in args.get("cells", ()))
    typed = cells or args.get("value") or args.get("text")
    return quoted(typed) if typed else "one edit"
