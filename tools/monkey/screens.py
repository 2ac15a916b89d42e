"""The screens that a session can start at, and the workspace that they open."""

import json
from collections.abc import Callable
from functools import cache, partial
from pathlib import Path
from typing import Any

from ipywidgets import Widget

import wordlab
from wordlab.core.registry import kinds
from wordlab.core.shipped import starters
from wordlab.core.workspace import RECORD, furnish
from wordlab.files.store import Store
from wordlab.widgets.lab import app_lab
from wordlab.widgets.pane import box

MANUAL = Path(__file__).parents[2] / "docs" / "api.md"
LONGEST_TABLE = 64
LESSON_PARTS = [("going-first", "guess"), ("going-first", "count"), ("last-letter", "simulate")]

Opener = Callable[[], Widget]


def screens() -> dict[str, Opener]:
    _manuals_deck()  # which registers its game
    found: dict[str, Opener] = {}
    for game in kinds():
        found[game.name] = partial(app_lab, {"game": game.name})
        found[f"{game.name}-table"] = partial(app_lab, {"game": game.name, "tab": "play", "view": "game"})
        found[f"{game.name}-projector"] = partial(app_lab, {"game": game.name, "tab": "projector"})
    found["editions"] = partial(app_lab, {"game": "topics", "deck": "decks/babel.toml"})
    return found | {"maker": wordlab.class_maker, "start": wordlab.start_page, "lessons": _lessons}


def lay_out_workspace(folder: Path) -> None:
    """A used workspace: the starters, a deck that no longer opens, and a notebook that has a newer version."""
    furnish(folder)
    for name, deck in _short_starters().items():
        deck.save(folder / "decks" / f"{name}.toml")
    _manuals_deck().save(folder / "decks" / "own-game.toml")
    broken = folder / "decks" / "broken.toml"
    Store(broken).save(_manuals_deck())
    broken.write_text('name = "Broken', "utf-8")
    (folder / "experiments.ipynb").write_text(json.dumps({"cells": []}), "utf-8")
    record = json.loads((folder / RECORD).read_text("utf-8"))
    del record["files"]["experiments.ipynb"]
    (folder / RECORD).write_text(json.dumps(record), "utf-8")


def _lessons() -> Widget:
    return box(*(wordlab.lesson(name, part) for name, part in LESSON_PARTS))


@cache
def _manuals_deck() -> wordlab.Deck:
    """The built-in games have scenes and tabs of their own, so only a user's game meets the plain ones."""
    section = MANUAL.read_text("utf-8").partition("## A game of your own")[2]
    source = section.partition("```python\n")[2].partition("```")[0]
    names: dict[str, Any] = {"__name__": "__main__"}
    exec(source, names)
    return names["deck"]


@cache
def _short_starters() -> dict[str, wordlab.Deck]:
    """The long starters, cut short: most of the time goes on working out every row."""
    decks = {name: wordlab.load(name) for name in starters()}
    long = {name: deck for name, deck in decks.items() if len(deck.rows()) > 2 * LONGEST_TABLE}
    return {name: deck.with_table(deck.rows()[:LONGEST_TABLE]) for name, deck in long.items()}
