"""A workspace's decks: listing, renaming and removing them, each with all that is kept beside it."""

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
from wordlab.core.tables import cell_text
from wordlab.core.workspace import mark_as_unwanted
from wordlab.files.formats.text import decoded
from wordlab.files.store import Store, file_stem, free_path, kept_beside, kind_in

_REMOVED = Path(".wordlab") / "removed"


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
