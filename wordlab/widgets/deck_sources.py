"""Which deck a lab opens, for a starter's name, a game, or a file that an address names."""

import os
from collections.abc import Iterator
from pathlib import Path

from wordlab.core.deck import Deck
from wordlab.core.kind import Kind
from wordlab.core.registry import kind_named, kind_names
from wordlab.core.shipped import DECKS, starters
from wordlab.files import load
from wordlab.files.shelf import decks_in

Source = Deck | Path  # a deck file that can be saved over, or a deck that will get a new one


def first_starter() -> str:
    return next(starter for name in kind_names() for starter in kind_named(name).starters)


def copies_of(starter: str, workspace: Path) -> Iterator[Source]:
    """The workspace's copies of a starter, and then the starter as it was shipped."""
    yield from _own_copies(starter, workspace)
    yield load(starter)


def decks_of(game: Kind, workspace: Path) -> Iterator[Source]:
    """Decks to open a game's lab with, the likeliest first. The last needs no file."""
    first = game.starters[:1]
    for starter in first:
        yield from _own_copies(starter, workspace)
    yield from filter(_is_own, decks_in(workspace, game.name))
    yield from map(load, first)
    yield game.deck()


def file_at(workspace: Path, name: str) -> Source:
    """The deck that an address names. A starter that has no copy there opens as it was shipped."""
    path = Path(os.path.normpath(workspace / name))
    if not path.is_relative_to(workspace):
        raise ValueError(f"{name} is outside the workspace. Copy it in, then open it.")
    if not path.exists() and path.stem in starters():
        return load(path.stem)
    return source_of(path, workspace)


def source_of(deck: Deck | str | os.PathLike[str], workspace: Path) -> Source:
    """Only a deck file is ever saved over. A spreadsheet is read, and left alone."""
    if isinstance(deck, Deck):
        return deck
    if not isinstance(deck, str | os.PathLike):
        raise ValueError(f'lab takes a deck, a file or a starter\'s name, as in wordlab.lab("{first_starter()}").')
    path = workspace / deck
    return path if path.suffix.lower() == ".toml" and path.is_file() else load(deck)


def _own_copies(starter: str, workspace: Path) -> list[Path]:
    paths = [folder / f"{starter}.toml" for folder in (workspace / "decks", workspace)]
    return [path for path in paths if path.is_file() and _is_own(path)]


def _is_own(path: Path) -> bool:
    """In a checkout, the workspace's decks folder may be the one that holds the shipped starters."""
    return path.parent.resolve() != DECKS
