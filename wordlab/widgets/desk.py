"""The deck being worked on: its edits, its file, and whom it is being designed for."""

from collections.abc import Callable
from contextlib import suppress
from functools import partial
from pathlib import Path
from typing import Any, NamedTuple

from markupsafe import Markup

from wordlab.core.deck import Deck
from wordlab.core.editions.changing import open_at
from wordlab.core.profile import Profile
from wordlab.core.proposals import Proposal
from wordlab.files import shelf
from wordlab.files.notes import Stamp
from wordlab.files.store import Conflict, Draft, Store, file_stem
from wordlab.widgets.html import h
from wordlab.widgets.notices import Notices
from wordlab.widgets.preview import preview, titled_preview

UNDO_STEPS = 300


class Step(NamedTuple):
    """A deck to go back or forward to, and what was done in between."""

    deck: Deck
    what: str
    origin: str  # the save that the deck was made from


class Screen:
    """Whatever shows a desk. This one shows nothing, as a script needs."""

    def redraw(self) -> None:
        """Bring what is in view up to date."""

    def go(self, *tabs: str) -> Any:
        """Open a tab and a tab within it, by their ids, and give that pane."""

    def leave_deck(self) -> None:
        """Another deck is about to be opened."""

    def show_deck(self) -> None:
        """Another deck has been opened."""


class Desk:
    """Panes read this, and change it only through its methods, which redraw whatever is in view."""

    profile: Profile
    players: int
    selected: tuple[str, int]  # a table, and a row of it
    undos: list[Step]
    redos: list[Step]

    def __init__(self, deck: Deck | Path, workspace: Path | None = None, screen: Screen | None = None) -> None:
        self.workspace = workspace or Path.cwd()
        self.notices = Notices()
        self.guard = self.notices.guard
        self.say = self.notices.say
        self.later = self.notices.later
        self.revision = 0  # counts the changes to the deck that were not typed
        self._screen = screen or Screen()
        self._take(*self._read(deck))

    @property
    def folder(self) -> Path:
        return shelf.new_decks_folder(self.workspace)

    @property
    def unsaved(self) -> bool:
        return not self.deck.same_as(self.saved)

    @property
    def ghost(self) -> Deck | None:
        """The last saved version, if it plays differently. Charts show it faintly behind the deck."""
        is_new_edition = self.deck.links is not None and self.deck.language != self.saved.language
        return None if self.saved == self.deck or is_new_edition else self.saved

    @property
    def seats(self) -> list[Profile]:
        return [self.profile] * self.players

    # The screen

    def redraw(self) -> None:
        self._screen.redraw()

    def go(self, *tabs: str) -> Any:
        """Open a tab and a tab within it, by their ids, and give that pane."""
        return self._screen.go(*tabs)

    def select(self, table: str, row: int) -> None:
        self.selected = (table, row)
        self.has_selected = True
        self.redraw()

    def design_for(self, profile: Profile | None = None, players: int | None = None) -> None:
        self.profile = profile or self.profile
        self.players = players or self.players
        self.redraw()

    # Changing the deck

    def edit(self, deck: Deck, what: str = "edit") -> None:
        """Take what the designer typed, as one step that can be undone. Any other change is a proposal."""
        self._change(deck, what, self.store.origin)

    def propose(self, proposal: Proposal, then: Callable[[], object] = lambda: None) -> None:
        """Show what a change would do, and ask. `then` runs once it is made.

        A pane that shows the `preview` itself calls `apply`.
        """
        if proposal.after.same_as(proposal.before):
            self.say("That would change nothing.", "aside")
            return

        def accept() -> None:
            self.apply(proposal)
            then()

        question = f"{proposal.what[:1].upper()}{proposal.what[1:]}?"
        self.notices.ask(question, {"Yes, change it": accept, "Leave it": lambda: None}, preview(proposal))

    def apply(self, proposal: Proposal) -> None:
        """Make a previewed change once, and report what really differs."""
        after = proposal.applied_to(self.deck)
        if after.same_as(self.deck):
            self.say("That would change nothing.", "aside")
            return
        self.revision += 1
        self.say(f"Done ({proposal.summary}). Undo takes it back.")
        self.edit(after, proposal.what)

    def undo(self) -> None:
        self._step(self.undos, self.redos)

    def redo(self) -> None:
        self._step(self.redos, self.undos)

    # Its file

    def open(self, source: Deck | Path) -> None:
        """Work on a deck file, or on a deck that will get a file when it is saved."""
        store, deck = self._read(source)
        self._screen.leave_deck()
        self._take(store, deck)
        self._screen.show_deck()

    def open_edition(self, language: str) -> None:
        """Work on the same deck in another of its languages. That is no edit, so there is nothing to save or undo."""
        self._turn_to(self.deck.edition(language))

    def create(self, deck: Deck, playtests: bool = False) -> None:
        """Save a deck as a new file, under a name of its own, and open it. It may take a copy of the playtests."""
        deck = deck.with_details(name=shelf.free_name(self.workspace, deck.name))
        path = shelf.free_path(self.folder, deck.name)
        Store(path).save(deck)
        copied = playtests and shelf.copy_playtests(self.store.path, path)
        self.open(path)
        self.say(f"Saved as {path.name}, with a copy of the playtests." if copied else f"Saved as {path.name}.")

    def save(self, overwrite: bool = False) -> None:
        try:
            self.store.save(self.deck, overwrite)
        except Conflict as conflict:
            self._ask_whose_to_keep(conflict)
            return
        self.saved = self.deck
        # Whatever Undo now reaches is a change to this save, and may be saved over it unasked.
        self.undos = [step._replace(origin=self.store.origin) for step in self.undos]
        self.redos = [step._replace(origin=self.store.origin) for step in self.redos]
        self.say(f"Saved to {self.store.path.name}.")
        self.redraw()

    def rename(self, name: str) -> None:
        """Rename the deck and its file. Unsaved edits stay unsaved, and every edit can still be undone."""
        edits = self.deck.with_details(name=name)
        if not self.store.path.exists():
            self.edit(edits, "rename the deck")
            return
        if self.store.moved_on:
            raise ValueError(f"{self.store.path.name} was changed elsewhere. Save it or load it, and then rename it.")
        undos, redos = self.undos, self.redos
        profile = self.profile
        players = self.players
        origin = self.store.origin
        self._screen.leave_deck()
        try:
            store = self._store_at(shelf.rename(self.store.path, name), self.store.tab)
            self._take(store, open_at(store.open(), edits.language))
            self.profile = profile
            self.players = players
            self.undos = [self._renamed(step, origin) for step in undos]
            self.redos = [self._renamed(step, origin) for step in redos]
            self._become(edits)
        finally:
            self._screen.show_deck()
        self.say(f"Renamed. Its file is {store.path.name}.")

    # What is kept beside it

    def remember(self, name: str, data: object) -> None:
        """Keep plain data beside this deck, across reloads. None forgets it."""
        self.store.remember(name, data, Stamp(self.deck.kind, self.deck.version))

    def recall(self, name: str, fresh: Any = None, same_version: bool = False) -> Any:
        """What was remembered, in the shape of `fresh`; or `fresh` itself, with a word, if the note does not fit."""
        return self.store.recall(name, fresh, Stamp(self.deck.kind, self.deck.version if same_version else ""))

    def offer_draft(self, tab: str = "") -> None:
        """Ask about edits that were never saved: the latest, or those of one tab."""
        self.store.draft(tab)
        draft = self.store.offered
        if not draft or draft.deck.kind != self.deck.kind:
            return
        deck = open_at(draft.deck, self.deck.language)
        if deck.same_as(self.deck):
            return
        restoring = Proposal(self.deck, deck, "restore the draft")

        def bring_back() -> None:
            if self.deck.same_as(restoring.before):
                self.restore(draft)
            else:
                self.offer_draft(tab)

        question = f"“{self.deck.name}” has edits that were never saved."
        choices: dict[str, Callable[[], object]] = {"Bring them back": bring_back}
        detail = preview(restoring)
        if self.store.is_behind(draft):
            question += " The file has been saved again since they were made, and they do not include that save."
            choices = {"Open them as a copy": partial(self._open_copy_of, draft), **choices}
            detail = h("div.wl-stack", self._both_sides(draft), titled_preview("Bringing them back", restoring))
        self.notices.ask(question, choices | {"Discard them": self.store.discard_draft}, detail)

    def restore(self, draft: Draft) -> None:
        """Take over a draft, and with it the save that it came from, so that a newer save is not lost unasked."""
        self.revision += 1
        self._change(draft.deck, "restore the draft", draft.origin)

    def _renamed(self, step: Step, old_origin: str) -> Step:
        """A step under the deck's new name. One made from an older save still says so."""
        origin = self.store.origin if step.origin == old_origin else step.origin
        return Step(step.deck.with_details(name=self.saved.name), step.what, origin)

    def _read(self, source: Deck | Path) -> tuple[Store, Deck]:
        if isinstance(source, Deck):
            return self._store_for(source), source
        store = self._store_at(source)
        return store, store.open()

    def _store_at(self, path: Path, tab: str = "") -> Store:
        return Store(path, tab, partial(self.say, tone="aside"))

    def _store_for(self, deck: Deck) -> Store:
        """The deck's own file if the workspace has it, or else a new one: never another deck's."""
        store = self._store_at(self.folder / f"{file_stem(deck.name)}.toml")
        with suppress(ValueError):
            if store.path.exists() and store.open().same_as(open_at(deck, "")):
                return store
        return self._store_at(shelf.free_path(self.folder, deck.name))

    def _take(self, store: Store, deck: Deck) -> None:
        """Start afresh on a deck that has just been read."""
        self.store = store
        self.saved = deck
        self._hold(deck)
        self.profile = Profile(deck.player)
        self.players = deck.spec.usual_players
        self.selected = (deck.spec.table().name, 0)
        self.has_selected = False  # the first row is on show, but nobody has asked for it
        self.waiting = 0  # rows that are still being worked out in the background
        self.undos = []
        self.redos = []
        self.revision += 1
        self.notices.start_afresh()
        with self.guard():
            self.offer_draft()

    def _change(self, deck: Deck, what: str, origin: str) -> None:
        self.notices.clear("error")
        if not deck.same_as(self.deck):
            self.undos = [*self.undos[-UNDO_STEPS:], Step(self.deck, what, self.store.origin)]
            self.redos = []
            self.store.origin = origin
            self._become(deck)

    def _step(self, source: list[Step], target: list[Step]) -> None:
        """Go to the last deck of one list, and leave the way back on the other."""
        if source:
            step = source.pop()
            target.append(Step(self.deck, step.what, self.store.origin))
            self.store.origin = step.origin
            self.revision += 1
            self.notices.clear("done")
            self._become(step.deck)

    def _turn_to(self, edition: Deck) -> None:
        """An edition has its own notes and playtests, so it gets new panes as another deck does."""
        self._screen.leave_deck()
        self._hold(edition)
        self.waiting = 0
        self.revision += 1
        self.notices.start_afresh()
        self._screen.show_deck()

    def _hold(self, deck: Deck) -> None:
        self.deck = deck
        self.saved = open_at(self.saved, deck.language)
        self.store.edition = _edition_of(deck)

    def _become(self, deck: Deck) -> None:
        """Show a changed deck in the edition that is open, and keep it as a draft."""
        deck = open_at(deck, self.deck.language) if self.deck.language in deck.languages else deck
        if _edition_of(deck) != self.store.edition:  # as when the adding of the open edition is undone
            self._turn_to(deck)
        self._hold(deck)
        with self.guard():
            self.store.keep_draft(deck if self.unsaved else None)
        self.redraw()

    def _ask_whose_to_keep(self, conflict: Conflict) -> None:
        def save_copy() -> None:
            store = self.store
            self.create(self.deck, playtests=True)
            store.keep_draft(None)

        detail = None
        with suppress(ValueError):  # the other file may be broken, or another game's
            theirs = Store(self.store.path).open()
            detail = titled_preview("Replacing it", Proposal(theirs, open_at(self.deck, ""), "replace it"))
        choices = {"Save mine as a copy": save_copy, "Replace it": lambda: self.save(overwrite=True)}
        self.notices.ask(str(conflict), choices, detail)

    def _open_copy_of(self, draft: Draft) -> None:
        store = self.store
        self.create(draft.deck, playtests=True)
        store.discard_draft()

    def _both_sides(self, draft: Draft) -> Markup | None:
        """What a draft and a newer save each did to the save that they both began from."""
        start = self.store.saved_as(draft.origin)
        if start is None or start.kind != self.deck.kind:
            return None
        edits = titled_preview("The unsaved edits", Proposal(start, draft.deck, "edit"))
        newer = titled_preview("The newer save", Proposal(start, open_at(self.saved, ""), "save"))
        return h("div.wl-sides", edits, newer)


def _edition_of(deck: Deck) -> str:
    """What sets an edition's playtests and notes apart from its master's."""
    return "" if deck.language == deck.languages[0] else deck.language
