"""A deck's file, with its drafts, its earlier saves and what the lab remembers about it."""

import hashlib
import json
import re
import secrets
import time
from contextlib import suppress
from dataclasses import dataclass
from datetime import datetime
from pathlib import Path
from typing import Any

from wordlab.core.deck import Deck
from wordlab.core.errors import DeckError
from wordlab.core.saving.toml import deck_text
from wordlab.files.deck_file import read_deck
from wordlab.files.disk import SaveError, check_size, not_saved, read_bytes, write_atomic
from wordlab.files.shipped import DECKS
from wordlab.files.text import decoded

NOTES_FORMAT = 1
SAVES_KEPT = 200
_RESERVED = re.compile(r"con|prn|aux|nul|(com|lpt)[\d¹²³]")  # devices, on Windows


class Conflict(DeckError):
    """The file is not as it was when it was opened."""


@dataclass(frozen=True)
class Version:
    """The deck as it once was. A `draft` holds edits that were never saved."""

    path: Path
    saved: datetime
    draft: bool = False

    def deck(self) -> Deck:
        return _deck_in(read_bytes(self.path), self.path.name)


class Store:
    """One tab's hold on a deck file. Each has a draft of its own, so no tab writes over another's."""

    def __init__(self, path: Path) -> None:
        self.path = Path(path)
        self._notes = self.path.parent / ".wordlab" / self.path.name
        self._saves, self._drafts = self._notes / "saves", self._notes / "drafts"
        self._draft = self._drafts / f"{secrets.token_hex(4)}.toml"
        self._seen: bytes | None = None  # the file as this tab last read or wrote it
        self._opened: Deck | None = None
        self._offered: tuple[Version, Deck] | None = None

    def open(self) -> Deck:
        content = read_bytes(self.path)
        try:
            self._opened = _deck_in(content, self.path.name)
        except DeckError as error:
            earlier = [f"Earlier saves of it are in {self._saves}."] * self._saves.is_dir()
            raise DeckError(*error.faults, *earlier) from None
        self._seen = content
        return self._opened

    def save(self, deck: Deck, overwrite: bool = False) -> None:
        """Write the deck and drop its draft. Raises Conflict if the file changed since `open` or `save`."""
        content = deck_text(deck).encode()
        check_size(len(content), self.path.name)
        if self.path.is_file():
            found = read_bytes(self.path)
            if found not in (self._seen, content) and not overwrite:
                raise Conflict(f"{self.path.name} was changed by another tab or program since it was opened here.")
            try:
                self._archive(found, self.path.stat().st_mtime_ns)
            except SaveError as error:
                raise not_saved(self.path.name, error) from error
        write_atomic(self.path, content, parents=True)
        self._seen, self._opened = content, deck
        with suppress(OSError):  # the deck itself is safe by now
            self._archive(content, time.time_ns())
            for old in sorted(self._saves.glob("*.toml"))[:-SAVES_KEPT]:
                old.unlink()
        self.keep_draft(None)

    def keep_draft(self, deck: Deck | None) -> None:
        """Keep unsaved edits; None drops them."""
        if deck is None:
            with suppress(OSError):
                self._draft.unlink()
            self.discard_draft()
            return
        try:
            write_atomic(self._draft, deck_text(deck).encode(), durable=False, parents=True)
        except SaveError as error:
            raise not_saved("The draft of your edits", error) from error
        if self._offered and deck_text(self._offered[1]) == deck_text(deck):
            self.discard_draft()

    def draft(self) -> Deck | None:
        """The latest unsaved edits of any tab, if they can be read and differ from the file."""
        for version in _versions_in(self._drafts):
            with suppress(DeckError, OSError):
                deck, opened = version.deck(), self._opened
                if opened is None or (deck.kind == opened.kind and deck_text(deck) != deck_text(opened)):
                    self._offered = (version, deck) if version.path != self._draft else None
                    return deck
        return None

    def discard_draft(self) -> None:
        """Stop offering what `draft` gave. It joins the earlier saves, unless its tab has edited it since."""
        if self._offered and (version := self._offered[0]) in _versions_in(self._drafts):
            with suppress(OSError):
                self._saves.mkdir(exist_ok=True)
                version.path.replace(self._saves / f"{version.path.stat().st_mtime_ns:020}-draft.toml")
        self._offered = None

    def versions(self) -> list[Version]:
        """Every save and every draft but this tab's, newest first."""
        found = [v for v in _versions_in(self._saves) + _versions_in(self._drafts) if v.path != self._draft]
        with suppress(DeckError, OSError):
            if not self._is_archived(read_bytes(self.path)):
                found.append(Version(self.path, datetime.fromtimestamp(self.path.stat().st_mtime)))
        return sorted(found, key=lambda version: version.saved, reverse=True)

    def remember(self, name: str, data: Any) -> None:
        """Keep plain data, such as a game in progress, across reloads; None forgets it."""
        if data is None:
            with suppress(OSError):
                self._note(name).unlink()
        else:
            content = json.dumps({"format": NOTES_FORMAT, "data": data}).encode()
            write_atomic(self._note(name), content, durable=False, parents=True)

    def recall(self, name: str) -> Any:
        """What was remembered. A note that is damaged, or from a later wordlab, is set aside and gives None."""
        path = self._note(name)
        with suppress(OSError):
            with suppress(ValueError, LookupError, TypeError, RecursionError):
                note = json.loads(path.read_bytes())
                if note["format"] == NOTES_FORMAT:
                    return note["data"]
            path.replace(path.with_suffix(f".{time.time_ns()}.unread"))
        return None

    def _note(self, name: str) -> Path:
        return self._notes / f"{file_stem(name)}.json"

    def _archive(self, content: bytes, nanoseconds: int) -> None:
        if not self._is_archived(content):
            newest = max((path.name[:20] for path in self._saves.glob("*.toml")), default="")
            nanoseconds = max(nanoseconds, int(newest) + 1000 if newest.isdecimal() else 0)
            write_atomic(self._saves / f"{nanoseconds:020}-{_digest(content)}.toml", content, parents=True)

    def _is_archived(self, content: bytes) -> bool:
        saves = sorted(path.stem for path in self._saves.glob("*.toml") if not path.stem.endswith("draft"))
        return bool(saves) and saves[-1].endswith(_digest(content))


def _deck_in(content: bytes, name: str) -> Deck:
    return read_deck(decoded(content, name), name)


def _digest(content: bytes) -> str:
    return hashlib.sha256(content).hexdigest()[:12]


def _versions_in(folder: Path) -> list[Version]:
    found = []
    for path in folder.glob("*.toml"):
        with suppress(OSError, ValueError):
            drafting = folder.name == "drafts"
            nanoseconds = path.stat().st_mtime_ns if drafting else int(path.name[:20])
            found.append(Version(path, datetime.fromtimestamp(nanoseconds / 1e9), drafting or "draft" in path.name))
    return sorted(found, key=lambda version: version.saved, reverse=True)


def file_stem(name: str) -> str:
    """A deck's name as a file name that is safe everywhere."""
    stem = re.sub(r"\W+", "-", name.lower()).strip("-")[:60].encode()[:150].decode(errors="ignore").strip("-")
    return f"{stem}-deck" if _RESERVED.fullmatch(stem) else stem or "deck"


def free_path(folder: Path, name: str) -> Path:
    """A path in the folder, named after the deck, that no file has."""
    stems = (file_stem(name) + (f"-{n}" if n > 1 else "") for n in range(1, 10_000))
    return next(path for stem in stems if not ((path := folder / f"{stem}.toml").exists() or path.is_symlink()))


def new_decks_folder(workspace: Path) -> Path:
    """The workspace's decks folder, unless it has none or that holds the starters themselves."""
    decks = workspace / "decks"
    return decks if decks.is_dir() and decks.resolve() != DECKS else workspace


def decks_in(workspace: Path, kind: str | None = None) -> list[Path]:
    """The deck files in a workspace and its decks folder."""
    paths = sorted([*workspace.glob("decks/*.toml"), *workspace.glob("*.toml")])
    return [path for path in paths if (found := _kind_in(path)) and kind in (None, found)]


def _kind_in(path: Path) -> str | None:
    with suppress(OSError), open(path, "rb") as file:
        start = file.read(4000).replace(b"\0", b"").decode("utf-8", "ignore").lstrip("\ufeff")
        found = re.search(r"""(?:^|[\r\n])\s*kind\s*=\s*["']([^"']+)""", start)
        return found[1] if found else None
    return None
