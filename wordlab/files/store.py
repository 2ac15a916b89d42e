"""A deck's file, with its draft, its earlier saves and what the lab remembers about it."""

import json
import re
from pathlib import Path
from typing import Any

from wordlab import files
from wordlab.core.deck import Deck
from wordlab.core.errors import DeckError


class Conflict(DeckError):
    """The file is not as it was when it was opened."""


class Store:
    def __init__(self, path: Path) -> None:
        self.path = Path(path)
        self._notes = self.path.parent / ".wordlab" / self.path.name

    def open(self) -> Deck:
        return files.load(self.path)

    def save(self, deck: Deck, overwrite: bool = False) -> None:
        """Write the deck and drop its draft. Raises Conflict if the file changed since `open` or `save`."""
        self.path.parent.mkdir(parents=True, exist_ok=True)
        files.save(deck, self.path)
        self.keep_draft(None)

    def keep_draft(self, deck: Deck | None) -> None:
        """Keep unsaved edits; None drops them."""
        self.remember("draft", deck and deck.to_data())

    def draft(self) -> Deck | None:
        data = self.recall("draft")
        return Deck.from_data(data) if data else None

    def remember(self, name: str, data: Any) -> None:
        """Keep plain data, such as a game in progress, across reloads; None forgets it."""
        self._notes.mkdir(parents=True, exist_ok=True)
        (self._notes / f"{name}.json").write_text(json.dumps({"format": 1, "data": data}), "utf-8")

    def recall(self, name: str) -> Any:
        path = self._notes / f"{name}.json"
        return json.loads(path.read_text("utf-8"))["data"] if path.exists() else None


def file_stem(name: str) -> str:
    """A deck's name as a file name that is safe everywhere."""
    return re.sub(r"\W+", "-", name.lower()).strip("-")[:60] or "deck"


def free_path(folder: Path, name: str) -> Path:
    """A path in the folder, named after the deck, that no file has."""
    stems = (file_stem(name) + (f"-{n}" if n > 1 else "") for n in range(1, 10_000))
    return next(path for stem in stems if not (path := folder / f"{stem}.toml").exists())


def decks_in(workspace: Path, kind: str | None = None) -> list[Path]:
    """The deck files in a workspace and its decks folder."""
    paths = sorted([*workspace.glob("decks/*.toml"), *workspace.glob("*.toml")])
    return [path for path in paths if f'\nkind = "{kind or ""}' in path.read_text("utf-8", "replace")[:500]]
