"""What a game adds to the lab that all games share."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass

from wordlab.widgets.desk import Desk
from wordlab.widgets.pane import Factory, Tab
from wordlab.widgets.play.scene import PlainScene, Scene


@dataclass(frozen=True)
class Layout:
    """Every part has a default, so a game gives only what it has of its own, as `Kind(lab=...)`."""

    headline: str = ""  # the chart beside the grid
    edit: Sequence[Tab] = ()  # by default a grid for each table; Rules is added
    glance: Callable[[Desk], object] | None = None  # a few lines beside the selected piece, drawn when typing pauses
    see: Sequence[Tab] = ()  # by default each chart that needs no simulation
    fix: Sequence[Tab] = ()  # tools that propose changes; shown after Check's findings
    background: Factory | None = None  # works out slow figures, and counts them in `desk.waiting`
    play: Sequence[Tab] = ()  # ways to play besides a whole game; the first opens
    opened: Callable[[Desk], None] = lambda desk: None  # restores what the game keeps beside a deck
    scene: type[Scene] = PlainScene
    after_play: Sequence[Tab] = ()  # tabs that follow the whole game
