"""Which games exist. A name in a file is only ever looked up here, never imported."""

from __future__ import annotations

from importlib import import_module
from typing import TYPE_CHECKING

from wordlab.core.errors import DeckError, choose_from, quoted

if TYPE_CHECKING:
    from wordlab.core.kind import Kind

BUILT_IN: dict[str, str] = {}  # the module that holds each one's KIND
_REGISTERED: dict[str, Kind] = {}


def register(kind: Kind) -> Kind:
    """Add a game of your own. Registering its name again replaces it, as a notebook cell run twice does."""
    if not hasattr(kind, "tables"):
        raise ValueError(f"register takes a wordlab.Kind, not {quoted(kind)}.")
    if kind.name in BUILT_IN:
        raise ValueError(f'"{kind.name}" is a built-in game. Give yours another name.')
    _REGISTERED[kind.name] = kind
    return kind


def kind_names() -> list[str]:
    return [*BUILT_IN, *_REGISTERED]


def kind_named(name: object) -> Kind:
    if not isinstance(name, str) or name not in kind_names():
        raise DeckError(f"kind: {quoted(name)} is not a kind of deck. {choose_from(name, kind_names())}")
    return import_module(BUILT_IN[name]).KIND if name in BUILT_IN else _REGISTERED[name]
