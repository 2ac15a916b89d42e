"""The bar above every lab: which deck, for whom, and undo and save."""

from collections import Counter
from collections.abc import Mapping, Sequence
from pathlib import Path
from typing import Protocol

from markupsafe import Markup

from wordlab.core.deck import Deck
from wordlab.core.profile import LEVELS, Profile
from wordlab.core.registry import kinds
from wordlab.files import load, shelf
from wordlab.widgets.addresses import start_address
from wordlab.widgets.desk import Desk, Step
from wordlab.widgets.html import button, enlarge, field, h, select
from wordlab.widgets.other_games import create_from, other_games_decks
from wordlab.widgets.pane import Pane
from wordlab.words.languages import language_menu, language_name

_PLURALS = {"child": "children", "adult": "adults", "expert": "experts"}


class Host(Protocol):
    """What the bar asks of its lab."""

    @property
    def playing(self) -> bool: ...
    def project(self, on: bool) -> None: ...
    def change_game(self, kind: str) -> None: ...
    def remove_deck(self) -> None: ...


def _blank(like: Deck, name: str, language: str = "") -> Deck:
    """A deck with an empty main table, and the starter's pieces where a designer seldom begins with their own."""
    spec = like.spec
    borrowed = [table.name for table in spec.tables if table.borrowed and spec.starters]
    tables = {table: load(spec.starters[0]).stored(table) for table in borrowed}
    return spec.deck(name, language or like.language, **tables)


def _labels(names: Mapping[Path, str]) -> dict[str, str]:
    """For the menu: each deck's file and its name, to which the file's is added where two have the same."""
    uses = Counter(names.values())
    return {str(path): name if uses[name] == 1 else f"{name} ({path.name})" for path, name in names.items()}


class Bar(Pane):
    def __init__(self, desk: Desk, lab: Host) -> None:
        super().__init__(desk, "")
        self.lab = lab
        self.home = start_address()
        self._names = {path: shelf.name_of(path) for path in shelf.decks_in(desk.workspace, desk.deck.kind)}
        self.other_games = other_games_decks(desk)

    def depends_on(self) -> object:
        desk = self.desk
        history = desk.undos[-1:], desk.redos[-1:]
        return self.state, desk.saved.name, history, desk.profile, desk.players, desk.deck.languages, self.lab.playing

    def drawn_for(self) -> object:
        return None  # Undo and Save mean the deck as it is when they arrive

    @property
    def labels(self) -> dict[str, str]:
        """The decks of this game. The open one may have no file yet, or have been saved under a new name."""
        return _labels(self._names | {self.desk.store.path: self.desk.saved.name})

    @property
    def state(self) -> str:
        """It says "Saved" only if the file holds what is on screen."""
        if self.desk.unsaved:
            return "Unsaved edits"
        if not self.desk.store.path.exists():
            return "Not saved yet"
        return "Changed elsewhere" if self.desk.store.moved_on else "Saved"

    def draw(self) -> None:
        desk = self.desk
        state = self.state
        brand = h("a.wl-brand.wl-home", "wordlab", href=self.home)
        left = brand, h("span.wl-note", "/"), self._title(), self._decks()
        status = h("span.wl-note.wl-state", h("span", state), role="status")
        undo = self._history("Undo", desk.undos, "ctrl+z")
        redo = self._history("Redo", desk.redos, "ctrl+y ctrl+shift+z")
        load = state == "Changed elsewhere" and button("Load it", "open", value=str(desk.store.path))
        save = button("Save", "save", "ctrl+s", desk.unsaved)
        right = status, load, undo, redo, save, button("Projector", "project", "alt+0"), enlarge()
        self.page.show(h("div.wl-bar", left, h("span.wl-push"), self._audience(), h("span.wl-push"), right))

    def forget(self, path: Path) -> None:
        """Stop listing a deck that has been removed."""
        self._names.pop(path, None)
        self.draw()

    def do_undo(self) -> None:
        self.desk.undo()

    def do_redo(self) -> None:
        self.desk.redo()

    def do_save(self) -> None:
        self.desk.save()

    def do_project(self) -> None:
        self.lab.project(True)

    def do_game(self, value: str) -> None:
        self.lab.change_game(value)

    def do_open(self, value: str) -> None:
        if value in self.labels and Path(value).exists():
            self.desk.open(Path(value))
        elif value in self.other_games:
            create_from(self.desk, Path(value))

    def do_edition(self, value: str) -> None:
        self.desk.open_edition(value)

    def do_new(self) -> None:
        desk = self.desk

        def create(name: str, language: str = "") -> None:
            desk.create(_blank(desk.deck, name, language))
            desk.go("edit", desk.deck.spec.table().name).show_row(0)  # so that a paste has somewhere to go

        now = desk.deck.language
        languages = select(language_menu(now), now, name="language", aria_label="Language of the new deck")
        desk.notices.ask_text("Name the new deck:", "", "Create", create, languages)

    def do_duplicate(self) -> None:
        def copy(name: str) -> None:
            self.desk.create(self.desk.deck.with_details(name=name), playtests=True)

        self.desk.notices.ask_text("Name the copy:", f"{self.desk.deck.name} copy", "Create", copy)

    def do_rename(self) -> None:
        self.desk.notices.ask_text("Rename the deck:", self.desk.deck.name, "Rename", self.desk.rename)

    def do_remove(self) -> None:
        question = f"Remove “{self.desk.deck.name}”? The start page can put it back, with its saves and playtests."
        self.desk.notices.ask(question, {"Remove it": self.lab.remove_deck, "Keep it": lambda: None})

    def do_players(self, value: str) -> None:
        self.desk.design_for(players=int(value))

    def do_level(self, value: str) -> None:
        self.desk.design_for(Profile(value) if value else None)

    def _title(self) -> Markup:
        spec = self.desk.deck.spec
        titles = {game.name: game.title for game in kinds()}
        return h("h1", select(titles, spec.name, do="game", aria_label="Game"))

    def _decks(self) -> list[Markup | None]:
        path = self.desk.store.path
        rarer = button("Rename", "rename"), button("Remove", "remove", enabled=path.exists())
        menu = h("details.wl-menu", h("summary.wl-button", "⋯", aria_label="Rename or remove"), h("div", rarer))
        decks = select(self.labels | self.other_games, str(path), do="open", title=path.name, aria_label="Deck")
        picker = decks if self.desk.deck.links else field("Deck", decks)  # the menu of editions needs the room
        return [picker, self._editions(), button("New", "new"), button("Duplicate", "duplicate"), menu]

    def _editions(self) -> Markup | None:
        deck = self.desk.deck
        if not deck.links:
            return None
        names = {code: language_name(code) for code in deck.languages}
        return select(names, deck.language, do="edition", aria_label="Edition", cls="wl-edition")

    def _audience(self) -> list[Markup]:
        desk = self.desk
        fewest, most = desk.deck.spec.players
        counts = {count: count for count in range(fewest, most + 1)}
        levels = {level: _PLURALS[level] for level in LEVELS}
        chosen = desk.profile.name
        if desk.profile != Profile(chosen):
            levels[""] = "your group"
            chosen = ""
        players = field("For", select(counts, desk.players, do="players", aria_label="Number of players"))
        return [players, select(levels, chosen, do="level", aria_label="Kind of player")]

    def _history(self, label: str, steps: Sequence[Step], key: str) -> Markup:
        tip = f"{label}: {steps[-1].what}" if steps else None
        # At the play table these keys belong to the moves, and must not change a deck that is out of sight.
        keys = None if self.lab.playing else key
        return h("button.wl-button", label, do=label.lower(), key=keys, title=tip, repeat=True, disabled=not steps)
