"""A deck's file, with its drafts, its earlier saves and what the lab remembers about it."""

import hashlib
import re
import secrets
import time
from collections.abc import Callable
from contextlib import suppress
from dataclasses import dataclass
from datetime import datetime
from pathlib import Path
from typing import Any, NamedTuple

from wordlab.core.deck import Deck
from wordlab.core.disk import SaveError, check_size, not_saved, read_bytes, write_atomic
from wordlab.core.editions.changing import open_at
from wordlab.core.errors import DeckError
from wordlab.core.saving.toml import deck_text
from wordlab.files.decks.deck_file import read_deck
from wordlab.files.formats.text import decoded
from wordlab.files.notes import Misfit, Note, Stamp

SAVES_KEPT = 200
_DIGITS = 20  # of the nanoseconds that a kept save's name starts with, so that names sort by time
_LONGEST_STEM = 60  # characters
_MOST_STEM_BYTES = 150
NO_FILE = "new"  # the origin of a deck that has never been saved
_RESERVED = re.compile(r"con|prn|aux|nul|(com|lpt)[\d¹²³]")  # devices, on Windows


class Conflict(DeckError):
    """The file is not the one that these edits were made to."""


@dataclass(frozen=True)
class Version:
    """The deck as it once was. A `draft` holds edits that were never saved."""

    path: Path
    saved: datetime
    draft: bool = False

    def deck(self) -> Deck:
        return _deck_in(read_bytes(self.path), self.path.name)


class Draft(NamedTuple):
    """Edits that another tab never saved."""

    deck: Deck
    version: Version
    origin: str  # the digest of the save that they were made to


class Store:
    """One tab's hold on a deck file. Each has a draft of its own, so no tab writes over another's.

    `say` is told of any note that has to be set aside.
    """

    def __init__(self, path: Path, tab: str = "", say: Callable[[str], None] = lambda text: None) -> None:
        self.path = Path(path)
        self.tab = tab or secrets.token_hex(4)
        self.origin = NO_FILE  # the digest of the save that this tab's edits start from
        self.offered: Draft | None = None
        self.edition = ""  # the language that this tab works in, unless that is the deck's master
        self._say = say
        self._folder = kept_beside(self.path)
        self._saves = self._folder / "saves"
        self._drafts = self._folder / "drafts"
        self._opened: Deck | None = None
        self._read = NO_FILE  # the digest of the file as this tab last read or wrote it

    # The file

    def open(self) -> Deck:
        content = read_bytes(self.path)
        try:
            self._opened = _deck_in(content, self.path.name)
        except DeckError as error:
            if not self._saves.is_dir():
                raise
            raise DeckError(
                *error.faults, f"Earlier saves of it are on the start page, and in {self._saves}."
            ) from None
        self._read = _digest(content)
        self.origin = self._read
        return self._opened

    @property
    def moved_on(self) -> bool:
        """Whether another tab or program has changed the file since this one read or wrote it."""
        try:
            return _digest(read_bytes(self.path)) != self._read
        except DeckError:
            return self.path.exists()

    def save(self, deck: Deck, overwrite: bool = False) -> None:
        """Write the deck and drop its draft. Raises Conflict if the file is not the one that it was made from."""
        content = _filed(deck)
        check_size(len(content), self.path.name)
        if self.path.is_file():
            found = read_bytes(self.path)
            if found != content and _digest(found) != self.origin and not overwrite:
                raise Conflict(f"{self.path.name} was changed by another tab or program since these edits began.")
            try:
                self._archive(found, self.path.stat().st_mtime_ns)
            except SaveError as error:
                raise not_saved(self.path.name, error) from error
        write_atomic(self.path, content, parents=True)
        self._opened = open_at(deck, "")
        self._read = _digest(content)
        with suppress(OSError):  # the deck itself is safe by now
            self._archive(content, time.time_ns())
            for old in sorted(self._saves.glob("*.toml"))[:-SAVES_KEPT]:
                old.unlink()
        self.origin = self._read
        self.keep_draft(None)

    def versions(self) -> list[Version]:
        """Every save and every draft but this tab's, newest first."""
        found = _versions_in(self._saves) + self._other_drafts()
        with suppress(DeckError, OSError):
            if not self._is_archived(read_bytes(self.path)):
                found.append(Version(self.path, datetime.fromtimestamp(self.path.stat().st_mtime)))
        return sorted(found, key=lambda version: version.saved, reverse=True)

    def saved_as(self, origin: str) -> Deck | None:
        """The save with this digest, if it is still kept."""
        if origin == self._read:
            return self._opened
        for version in _versions_in(self._saves):
            if version.path.stem.endswith(f"-{origin}"):
                with suppress(DeckError):
                    return version.deck()
        return None

    # Drafts

    def keep_draft(self, deck: Deck | None) -> None:
        """Keep this tab's unsaved edits; None drops them."""
        kept = self._drafts / f"{self.tab}-{self.origin}.toml"
        if deck:
            try:
                write_atomic(kept, _filed(deck), durable=False, parents=True)
            except SaveError as error:
                raise not_saved("The draft of your edits", error) from error
        with suppress(OSError):
            for old in self._drafts.glob(f"{self.tab}-*.toml"):
                if old != kept or not deck:
                    old.unlink()
        if deck and self.offered and self.offered.deck.same_as(open_at(deck, "")):
            self.discard_draft()

    def draft(self, tab: str = "") -> Deck | None:
        """The latest unsaved edits of another tab, or of one named tab, if they differ from the file.

        They are then `offered`, until they are kept as this tab's own or discarded.
        """
        self.offered = None
        for version in self._other_drafts():
            if not version.path.name.startswith(tab):
                continue
            with suppress(DeckError, OSError):
                deck = version.deck()
                if self._opened is None or (deck.kind == self._opened.kind and not deck.same_as(self._opened)):
                    self.offered = Draft(deck, version, self._origin_of(version))
                    return deck
        return None

    def is_behind(self, draft: Draft) -> bool:
        """Whether the file has been saved again since the draft was begun."""
        return self._read not in (draft.origin, NO_FILE)

    def discard_draft(self) -> None:
        """Stop offering what `draft` gave. It joins the earlier saves, unless its tab has edited it since."""
        offered = self.offered
        self.offered = None
        if offered and offered.version in _versions_in(self._drafts):
            path = offered.version.path
            with suppress(OSError):
                self._saves.mkdir(exist_ok=True)
                path.replace(self._saves / f"{path.stat().st_mtime_ns:0{_DIGITS}}-draft.toml")

    def _other_drafts(self) -> list[Version]:
        return [version for version in _versions_in(self._drafts) if not version.path.name.startswith(self.tab)]

    def _origin_of(self, draft: Version) -> str:
        if origin := draft.path.stem.partition("-")[2]:
            return origin
        # The first release did not record it, so the clock must tell.
        if self.path.exists() and self.path.stat().st_mtime_ns > draft.path.stat().st_mtime_ns:
            return "unknown"
        return self._read

    # Notes

    def remember(self, name: str, data: object, stamp: Stamp | None = None) -> None:
        """Keep plain data, such as a game in progress, across reloads; None forgets it."""
        self._note(name).write(data, stamp or self._stamp())

    def recall(self, name: str, fresh: Any = None, stamp: Stamp | None = None) -> Any:
        """What was remembered, in the shape of `fresh`. A note that does not fit is set aside, and gives `fresh`."""
        try:
            return self._note(name).read(fresh, stamp or self._stamp())
        except Misfit as misfit:
            self.set_aside(name, str(misfit))
            return fresh

    def set_aside(self, name: str, why: str) -> None:
        self._note(name).set_aside()
        self._say(f"What was kept as “{name.replace('-', ' ')}” {why}, so it has been set aside.")

    def _note(self, name: str) -> Note:
        folder = self._folder / f"edition-{file_stem(self.edition)}" if self.edition else self._folder
        return Note(folder / f"{file_stem(name)}.json")

    def _stamp(self) -> Stamp:
        return Stamp(self._opened.kind if self._opened else "")

    # Earlier saves

    def _archive(self, content: bytes, nanoseconds: int) -> None:
        """Keep a save. It sorts after all the others, even if the clock has been put back."""
        if self._is_archived(content):
            return
        newest = max((path.name[:_DIGITS] for path in self._saves.glob("*.toml")), default="")
        if newest.isdecimal():
            nanoseconds = max(nanoseconds, int(newest) + 1000)
        write_atomic(self._saves / f"{nanoseconds:0{_DIGITS}}-{_digest(content)}.toml", content, parents=True)

    def _is_archived(self, content: bytes) -> bool:
        saves = sorted(path.stem for path in self._saves.glob("*.toml") if not path.stem.endswith("draft"))
        return bool(saves) and saves[-1].endswith(_digest(content))


def kept_beside(path: Path) -> Path:
    """The folder of a deck file's saves, drafts and notes."""
    return path.parent / ".wordlab" / path.name


def _filed(deck: Deck) -> bytes:
    """A file opens at its master, whichever edition was last worked on."""
    return deck_text(open_at(deck, "")).encode()


def _deck_in(content: bytes, name: str) -> Deck:
    return open_at(read_deck(decoded(content, name), name), "")


def _digest(content: bytes) -> str:
    return hashlib.sha256(content).hexdigest()[:12]


def _versions_in(folder: Path) -> list[Version]:
    """Newest first. A draft is written again and again, so its time is that of its file, and not in its name."""
    are_drafts = folder.name == "drafts"
    found = []
    for path in folder.glob("*.toml"):
        with suppress(OSError, ValueError):
            nanoseconds = path.stat().st_mtime_ns if are_drafts else int(path.name[:_DIGITS])
            found.append(Version(path, datetime.fromtimestamp(nanoseconds / 1e9), are_drafts or "draft" in path.name))
    return sorted(found, key=lambda version: version.saved, reverse=True)


def file_stem(name: str) -> str:
    """A deck's name as a file name that is safe everywhere."""
    words = re.sub(r"\W+", "-", name.lower()).strip("-")
    stem = words[:_LONGEST_STEM].encode()[:_MOST_STEM_BYTES].decode(errors="ignore").strip("-")
    if _RESERVED.fullmatch(stem):
        return f"{stem}-deck"
    return stem or "deck"


def edition_stem(deck: Deck) -> str:
    """A file name for what is made from one edition, such as its PDF. Editions share the deck's name."""
    stem = file_stem(deck.name)
    return f"{stem}-{file_stem(deck.language)}" if deck.links else stem
