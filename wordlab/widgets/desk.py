"""The deck being worked on: its edits, its file, and whom it is being designed for."""

from collections.abc import Callable
from pathlib import Path
from typing import Any

from wordlab.core.deck import Deck
from wordlab.core.profile import Profile
from wordlab.core.proposals import Proposal
from wordlab.files.store import Conflict, Store, file_stem, free_path, new_decks_folder
from wordlab.widgets.notices import Notices
from wordlab.widgets.preview import preview

UNDO_STEPS = 300


class Desk:
    """Panes read this, and change it only through its methods, which redraw whatever is in view."""

    def __init__(self, deck: Deck | Path, workspace: Path | None = None) -> None:
        self.workspace = workspace or Path.cwd()
        self.notices = Notices()
        self.guard, self.say, self.later = self.notices.guard, self.notices.say, self.notices.later
        self.redraw: Callable[[], None] = lambda: None
        self.go: Callable[..., Any] = lambda *tabs: None  # opens a tab and a tab within it, and gives that pane
        self.waiting = 0  # rows that are still being worked out in the background
        self.opened: Callable[[Desk], None] = lambda desk: None
        self.open(deck)

    @property
    def folder(self) -> Path:
        return new_decks_folder(self.workspace)

    @property
    def unsaved(self) -> bool:
        return not self.deck.same_as(self.saved)

    @property
    def ghost(self) -> Deck | None:
        """The last saved version, if it plays differently."""
        return None if self.saved == self.deck else self.saved

    @property
    def seats(self) -> list[Profile]:
        return [self.profile] * self.players

    def open(self, source: Deck | Path) -> None:
        """Work on a deck file, or on a deck that will get a file when it is saved."""
        if isinstance(source, Deck):
            deck, store = source, self._store_for(source)
        else:
            store = Store(source)
            deck = store.open()
        self.store, self.saved, self.deck = store, deck, deck
        self.profile, self.players = Profile(deck.player), deck.spec.usual_players
        self.selected: tuple[str, int] = (deck.spec.table().name, 0)  # a table, and a row of it
        self.undos: list[tuple[Deck, str]] = []
        self.redos: list[tuple[Deck, str]] = []
        self.notices.clear()
        with self.guard():
            self.opened(self)
            if (draft := store.draft()) and not draft.same_as(deck):
                choices = {"Bring them back": lambda: self.edit(draft, "restore the draft")}
                choices["Discard them"] = store.discard_draft
                self.notices.ask(f"“{deck.name}” has edits that were never saved.", choices)
        self.redraw()

    def create(self, deck: Deck) -> None:
        """Save a deck as a new file in the workspace, and open it."""
        path = free_path(self.folder, deck.name)
        Store(path).save(deck)
        self.open(path)
        self.say(f"Saved as {path.name}.")

    def edit(self, deck: Deck, what: str = "edit") -> None:
        """Take what the designer typed, as one step that can be undone. Any other change is a proposal."""
        self.notices.clear("error")
        if not deck.same_as(self.deck):
            self.undos, self.redos = [*self.undos[-UNDO_STEPS:], (self.deck, what)], []
            self._become(deck)

    def propose(self, proposal: Proposal) -> None:
        """Show what a change would do, and ask. A pane that shows the `preview` itself calls `apply`."""
        if proposal.after.same_as(proposal.before):
            self.say("That would change nothing.")
            return
        question = f"{proposal.what[0].upper()}{proposal.what[1:]}?"
        choices = {"Yes, change it": lambda: self.apply(proposal), "Leave it": lambda: None}
        self.notices.ask(question, choices, preview(proposal))

    def apply(self, proposal: Proposal) -> None:
        """Make a previewed change once, and report what really differs."""
        self.edit(proposal.applied_to(self.deck), proposal.what)
        self.say(f"Done ({proposal.summary}). Undo takes it back.")

    def undo(self) -> None:
        self._step(self.undos, self.redos)

    def redo(self) -> None:
        self._step(self.redos, self.undos)

    def save(self, overwrite: bool = False) -> None:
        try:
            self.store.save(self.deck, overwrite)
        except Conflict as conflict:
            choices = {"Save mine as a copy": lambda: self.create(self.deck), "Replace it": lambda: self.save(True)}
            self.notices.ask(str(conflict), choices)
            return
        self.saved = self.deck
        self.say(f"Saved to {self.store.path.name}.")
        self.redraw()

    def select(self, table: str, row: int) -> None:
        self.selected = (table, row)
        self.redraw()

    def design_for(self, profile: Profile | None = None, players: int | None = None) -> None:
        self.profile, self.players = profile or self.profile, players or self.players
        self.redraw()

    def _step(self, source: list[tuple[Deck, str]], target: list[tuple[Deck, str]]) -> None:
        if source:
            deck, what = source.pop()
            target.append((self.deck, what))
            self._become(deck)

    def _become(self, deck: Deck) -> None:
        self.deck = deck
        with self.guard():
            self.store.keep_draft(deck if self.unsaved else None)
        self.redraw()

    def _store_for(self, deck: Deck) -> Store:
        """The deck's own file if the workspace has it, or else a new one: never another deck's."""
        store = Store(self.folder / f"{file_stem(deck.name)}.toml")
        try:
            if store.path.exists() and store.open() == deck:
                return store
        except ValueError:
            pass
        return Store(free_path(self.folder, deck.name))
