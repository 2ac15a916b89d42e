"""The bar above every lab: which deck, for whom, and undo and save."""

from collections.abc import Callable
from typing import Any

from markupsafe import Markup

from wordlab.core.deck import Deck
from wordlab.core.profile import LEVELS, Profile
from wordlab.core.registry import kinds
from wordlab.files import load
from wordlab.files.store import decks_in
from wordlab.widgets.desk import Desk
from wordlab.widgets.html import button, enlarge, field, h, select
from wordlab.widgets.pane import Pane

_PLURALS = {"child": "children", "adult": "adults", "expert": "experts"}


def blank(like: Deck, name: str) -> Deck:
    """A deck with an empty main table, and the starter's pieces where a designer seldom begins with their own."""
    spec = like.spec
    borrowed = [table.name for table in spec.tables if table.borrowed and spec.starters]
    return spec.deck(name, like.language, **{table: load(spec.starters[0]).stored(table) for table in borrowed})


class Bar(Pane):
    def __init__(self, desk: Desk, project: Callable[[], None], change_game: Callable[[str], None], home: str) -> None:
        super().__init__(desk, "")
        self.do_project, self.change_game, self.home = project, change_game, home
        self.do_undo, self.do_redo, self.do_save = desk.undo, desk.redo, desk.save
        self._store: Any = None

    def depends_on(self) -> Any:
        desk = self.desk
        return desk.store, desk.saved.name, desk.unsaved, desk.undos[-1:], desk.redos[-1:], desk.profile, desk.players

    def draw(self) -> None:
        desk, spec = self.desk, self.desk.deck.spec
        if self._store is not desk.store:
            self._store = desk.store
            self.paths = list(dict.fromkeys([*decks_in(desk.workspace, spec.name), desk.store.path]))
            if desk.store.path.is_relative_to(desk.workspace):
                self.page.set_address(deck=desk.store.path.relative_to(desk.workspace).as_posix())
        brand = h("a.wl-brand" if self.home else "span.wl-brand", "wordlab", href=self.home or None)
        names = {index: path.stem for index, path in enumerate(self.paths)}
        decks = field("Deck", select(names, self.paths.index(desk.store.path), do="open"))
        counts = {n: n for n in range(spec.players[0], spec.players[1] + 1)}
        players = field("For", select(counts, desk.players, do="players", aria_label="Number of players"))
        own = {} if desk.profile == Profile(desk.profile.name) else {"": "your group"}
        levels = {k: _PLURALS[k] for k in LEVELS} | own
        level = select(levels, "" if own else desk.profile.name, do="level", aria_label="Kind of player")
        history = [
            h(
                "button.wl-button",
                label,
                do=label.lower(),
                key=key,
                disabled=not steps,
                title=(steps and f"{label}: {steps[-1][1]}") or None,
            )
            for label, key, steps in (("Undo", "ctrl+z", desk.undos), ("Redo", "ctrl+y ctrl+shift+z", desk.redos))
        ]
        state = "Unsaved edits" if desk.unsaved else "Saved" if desk.store.path.exists() else "Not saved yet"
        left = (
            brand,
            h("span.wl-note", "/"),
            self._title(),
            decks,
            button("New", "new"),
            button("Duplicate", "duplicate"),
        )
        right = history, button("Save", "save", "ctrl+s", desk.unsaved), button("Projector", "project", "alt+0")
        middle = h("span.wl-push"), players, level, h("span.wl-push"), h("span.wl-note.wl-state", state, role="status")
        self.page.show(h("div.wl-bar", left, middle, right, enlarge()))

    def _title(self) -> Markup:
        spec, titles = self.desk.deck.spec, {game.name: game.title for game in kinds() if game.starters}
        return h("h1", select(titles, spec.name, do="game", aria_label="Game") if spec.name in titles else spec.title)

    def do_game(self, value: str) -> None:
        self.change_game(value)

    def do_open(self, value: str) -> None:
        self.desk.open(self.paths[int(value)])

    def do_new(self) -> None:
        self._name_and_create("Name the new deck:", "", lambda name: blank(self.desk.deck, name))

    def do_duplicate(self) -> None:
        self._name_and_create(
            "Name the copy:", f"{self.desk.deck.name} copy", lambda name: self.desk.deck.with_details(name=name)
        )

    def do_players(self, value: str) -> None:
        self.desk.design_for(players=int(value))
        self.page.set_address(players=value)

    def do_level(self, value: str) -> None:
        self.desk.design_for(Profile(value) if value else None)

    def _name_and_create(self, question: str, name: str, make: Callable[[str], Deck]) -> None:
        self.desk.notices.ask_text(question, name, "Create", lambda name: self.desk.create(make(name)))
