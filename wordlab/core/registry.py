"""Which games exist. A name in a file is only ever looked up here, never imported."""

from __future__ import annotations

from collections.abc import Sequence
from functools import cache
from importlib.metadata import EntryPoint, entry_points
from typing import TYPE_CHECKING

from wordlab.core.errors import DeckError, choose_from, quoted

if TYPE_CHECKING:
    from wordlab.core.kind import Kind

ENTRY_POINTS = "wordlab.games"

EXPORTED: dict[str, str] = {}  # the module of each public name that belongs to one game
_BUILT_IN: dict[str, EntryPoint] = {}
_REGISTERED: dict[str, Kind] = {}


def announce(name: str, home: str, exports: Sequence[str] = ()) -> None:
    """Name a built-in game as an entry point would, as in "package.module:KIND". It loads when first needed.

    `exports` are other names of that module, which are public as `wordlab.<name>`.
    """
    _BUILT_IN[name] = EntryPoint(name, home, ENTRY_POINTS)
    EXPORTED.update(dict.fromkeys(exports, _BUILT_IN[name].module))


def register(kind: Kind) -> Kind:
    """Add a game of your own. Registering its name again replaces it, as a notebook cell run twice does.

    >>> import wordlab
    >>> from dataclasses import replace
    >>> wordlab.register(replace(wordlab.load("kids").spec, name="house-race", title="House Race", starters=()))
    <Kind 'house-race'>
    """
    if not hasattr(kind, "tables"):
        raise ValueError(f"register takes a wordlab.Kind, not {quoted(kind)}.")
    if kind.name in _BUILT_IN:
        raise ValueError(f'"{kind.name}" is a built-in game. Give yours another name.')
    _REGISTERED[kind.name] = kind
    return kind


def kind_names() -> list[str]:
    """The built-in games, then those of installed packages, then those registered in this program."""
    return list(_BUILT_IN | _installed() | _REGISTERED)


def kind_named(name: object) -> Kind:
    # The built-in games come first, since looking through the installed packages is slow.
    if isinstance(name, str) and name in _BUILT_IN:
        return _BUILT_IN[name].load()
    if not isinstance(name, str) or name not in kind_names():
        remedy = f"{choose_from(name, kind_names())} For a game of your own, give its script with --game."
        raise DeckError(f"kind: {quoted(name)} is not a kind of deck. {remedy}")
    return _REGISTERED.get(name) or _installed()[name].load()


def kinds() -> list[Kind]:
    return [kind_named(name) for name in kind_names()]


def is_built_in(kind: Kind) -> bool:
    """Whether every process has this very game already."""
    return kind.name in _BUILT_IN and kind_named(kind.name) is kind


@cache
def _installed() -> dict[str, EntryPoint]:
    return {entry.name: entry for entry in entry_points(group=ENTRY_POINTS)}
