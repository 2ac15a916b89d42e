"""A workspace's decks: finding, naming, renaming and removing them, each with all that is kept beside it."""

import glob
import re
import shutil
import time
import tomllib
from contextlib import suppress
from datetime import datetime
from itertools import count
from pathlib import Path

from wordlab.core.disk import read_bytes
from wordlab.core.errors import DeckError
from wordlab.core.shipped import DECKS
from wordlab.core.tables import cell_text
from wordlab.core.workspace import mark_as_unwanted
from wordlab.files.formats.text import decoded
from wordlab.files.store import Store, file_stem, kept_beside

_REMOVED = Path(".wordlab") / "removed"
_OPENING = 4000  # bytes of a deck file, which hold its kind


def free_path(folder: Path, name: str) -> Path:
    """A path in the folder, named after the deck, that no deck has, nor had: it would inherit that one's past."""
    stem = file_stem(name)
    names = (f"{stem}.toml" if number == 1 else f"{stem}-{number}.toml" for number in count(1))
    return next(folder / name for name in names if not _was_ever_used(folder / name))


def new_decks_folder(workspace: Path) -> Path:
    """The workspace's decks folder, unless it has none or that holds the starters themselves."""
    decks = workspace / "decks"
    return decks if decks.is_dir() and decks.resolve() != DECKS else workspace


def decks_in(workspace: Path, kind: str | None = None) -> list[Path]:
    """The deck files in a workspace and its decks folder: those of one game, or all."""
    paths = sorted([*workspace.glob("decks/*.toml"), *workspace.glob("*.toml")])
    claimed = {path: kind_in(path) for path in paths}
    return [path for path, found in claimed.items() if found and kind in (None, found)]


def kind_in(path: Path) -> str | None:
    """The kind that a file claims, read without parsing it."""
    with suppress(OSError), open(path, "rb") as file:
        start = file.read(_OPENING).replace(b"\0", b"").decode("utf-8", "ignore").lstrip("\ufeff")
        found = re.search(r"""(?:^|[\r\n])\s*kind\s*=\s*["']([^"']+)""", start)
        return found[1] if found else None
    return None


def name_of(path: Path) -> str:
    """The name in a deck file's opening lines, or else the file's own."""
    with suppress(ValueError, RecursionError):
        opening = re.split(r"[\r\n]\s*\[", decoded(read_bytes(path), path.name), maxsplit=1)[0]
        return cell_text(tomllib.loads(opening).get("name")) or path.stem
    return path.stem


def last_changed(path: Path) -> datetime:
    return datetime.fromtimestamp(path.stat().st_mtime)


def deck_files(workspace: Path) -> list[Path]:
    """Every file that is a deck or was one: all those in the decks folder, and any other that looks the part."""
    loose = [path for path in workspace.glob("*.toml") if kind_in(path) or kept_beside(path).is_dir()]
    return sorted(path for path in [*workspace.glob("decks/*.toml"), *loose] if path.is_file())


def free_name(workspace: Path, name: str) -> str:
    """The name, with a number after it if a deck has it already."""
    taken = {name_of(path).casefold() for path in deck_files(workspace)}
    names = (name if number == 1 else f"{name} {number}" for number in count(1))
    return next(name for name in names if name.casefold() not in taken)


def rename(path: Path, name: str) -> Path:
    """Give a deck another name, and a file to match. Gives that file."""
    if not cell_text(name):
        raise DeckError("The name is empty. Type one.")
    store = Store(path)
    store.save(store.open().with_details(name=name))
    if file_stem(name) == path.stem:
        return path
    target = free_path(path.parent, name)
    _move(path, target)
    mark_as_unwanted(path)
    return target


def remove(path: Path) -> Path:
    """Move a deck out of sight. Gives the file to hand to `put_back`."""
    target = path.parent / _REMOVED / str(time.time_ns()) / path.name
    _move(path, target)
    mark_as_unwanted(path)
    return target


def removed_from(workspace: Path) -> list[Path]:
    """The decks that were removed, the latest first."""
    found = [path for folder in (workspace, workspace / "decks") for path in (folder / _REMOVED).glob("*/*.toml")]
    return sorted(found, key=lambda path: path.parent.name, reverse=True)


def put_back(removed: Path) -> Path:
    """Return a removed deck to its folder, beside any deck that has taken its place."""
    folder = removed.parents[len(_REMOVED.parts) + 1]
    target = folder / removed.name
    if target.exists():
        target = free_path(folder, removed.stem)
    _move(removed, target)
    shutil.rmtree(removed.parent, ignore_errors=True)
    return target


def copy_playtests(path: Path, target: Path) -> bool:
    """Give a copy of a deck its playtests too. Says whether there were any."""
    playtests = _playtests(path, target)
    for source, copy in playtests.items():
        shutil.copyfile(source, copy)
    return bool(playtests)


def _was_ever_used(path: Path) -> bool:
    return path.exists() or path.is_symlink() or (kept_beside(path) / "saves").exists()


def _playtests(path: Path, target: Path) -> dict[Path, Path]:
    """Each file of a deck's playtests, and its name beside another deck."""
    files = path.parent.glob(f"{glob.escape(path.stem)}.playtests*.json")
    return {file: target.with_name(target.stem + file.name.removeprefix(path.stem)) for file in files}


def _move(path: Path, target: Path) -> None:
    # The deck goes first: if that is refused, nothing has been parted from it.
    moves = {path: target, kept_beside(path): kept_beside(target), **_playtests(path, target)}
    for source, destination in moves.items():
        if source.exists():
            destination.parent.mkdir(parents=True, exist_ok=True)
            if destination.exists():
                destination.rename(destination.with_name(f"{destination.name}.{time.time_ns()}.unread"))
            source.rename(destination)
