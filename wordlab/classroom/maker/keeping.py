"""What the maker keeps in the workspace: each game's file, and the form, so that both are there after Back."""

from contextlib import suppress
from pathlib import Path

from wordlab.classroom.maker.form import EMPTY_FORM, Choices, still_offered
from wordlab.core.deck import Deck
from wordlab.core.errors import DeckError
from wordlab.files import shelf
from wordlab.files.notes import Misfit, Note, Stamp
from wordlab.files.shelf import free_path, new_decks_folder
from wordlab.files.store import Store


class Keeper:
    def __init__(self, workspace: Path) -> None:
        self.workspace = workspace
        self._note = Note(workspace / ".wordlab" / "class-maker.json")
        self._store: Store | None = None  # of the last game that was made on this visit
        self._last_name = ""  # of the last game's file, on this visit or an earlier one

    @property
    def last_file(self) -> Path:
        """Where the last game was saved, within the workspace."""
        return (new_decks_folder(self.workspace) / self._last_name).relative_to(self.workspace)

    def recall(self) -> Choices:
        """The form as it was left."""
        try:
            kept = self._note.read({"choices": EMPTY_FORM, "file": ""}, Stamp())
        except Misfit:
            self._note.set_aside()
            return dict(EMPTY_FORM)
        self._last_name = Path(kept["file"]).name
        return EMPTY_FORM | still_offered(kept["choices"])

    def remember(self, choices: Choices) -> None:
        self._note.write({"choices": choices, "file": self._last_name}, Stamp())

    def last_game(self) -> Deck | None:
        """None if there was none, or if it has been renamed or removed since."""
        with suppress(DeckError):
            if self._last_name:
                return Store(self.workspace / self.last_file).open()
        return None

    def save(self, deck: Deck, improving: bool) -> Deck:
        """The deck under the name that it was saved with. Every game gets a file of its own.

        Only the same game again, or an improvement of one that nobody has edited since, replaces the last file.
        """
        last = self._unedited_game()
        if self._store and last and last.kind == deck.kind and _is_named_after(last, deck):
            renamed = deck.with_details(name=last.name)
            if improving or renamed.same_as(last):
                self._store.save(renamed)
                return renamed
        deck = deck.with_details(name=shelf.free_name(self.workspace, deck.name))
        self._store = Store(free_path(new_decks_folder(self.workspace), deck.name))
        self._store.save(deck)
        self._last_name = self._store.path.name
        return deck

    def let_go(self) -> None:
        """The list has moved on, so nothing that is made from it improves the last game."""
        self._store = None

    def _unedited_game(self) -> Deck | None:
        """The last game of this visit, if its file is as the maker left it."""
        with suppress(DeckError):
            if self._store and not self._store.moved_on and not self._store.draft():
                return self._store.open()
        return None


def _is_named_after(saved: Deck, deck: Deck) -> bool:
    """Whether it has the deck's name, perhaps with the number that made it unique."""
    return not saved.name.removeprefix(deck.name).strip(" 0123456789")
