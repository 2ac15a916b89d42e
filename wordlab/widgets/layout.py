"""What a game adds to the lab that all games share."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass, field
from importlib import import_module
from typing import Any

from wordlab.games import PACKAGES
from wordlab.widgets.desk import Desk
from wordlab.widgets.editor import Notes
from wordlab.widgets.findings import Remedy, no_remedy
from wordlab.widgets.pane import Factory
from wordlab.widgets.table import Scene


@dataclass(frozen=True)
class Layout:
    """Each mapping is a row of tabs: a label, and what builds its pane. A game of a user's own needs none."""

    headline: str = ""  # the chart beside the grid
    edit: Mapping[str, Factory] = field(default_factory=dict)  # by default a grid for each table; Rules is added
    notes: Mapping[str, Notes] = field(default_factory=dict)  # worked-out columns for those default grids
    glance: Callable[[Desk], Any] | None = None  # a few lines beside the selected piece, drawn when typing pauses
    see: Mapping[str, Factory] = field(default_factory=dict)  # by default each chart that needs no simulation
    fix: Mapping[str, Factory] = field(default_factory=dict)  # tools that propose changes; shown after Check's findings
    remedy: Remedy = no_remedy  # the buttons that lead from a finding to its fix
    background: Factory | None = None  # works out slow figures, and counts them in `desk.waiting`
    play: Mapping[str, Factory] = field(default_factory=dict)  # ways to play besides a whole game; the first opens
    opened: Callable[[Desk], None] = lambda desk: None  # restores what the game keeps beside a deck
    scene: type[Scene] = Scene
    whole_class: Factory | None = None  # the projector's round for everyone at once


def layout_of(kind: str) -> Layout:
    return import_module(f"wordlab.widgets.{PACKAGES[kind]}").LAYOUT if kind in PACKAGES else Layout()
