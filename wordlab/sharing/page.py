"""Puts a deck, its look and the scripts that play it into one page."""

import base64
import hashlib
import json
import os
from pathlib import Path

from jinja2 import Template

from wordlab.core.deck import Deck, require_deck
from wordlab.core.disk import write_atomic
from wordlab.core.errors import DeckError, quoted
from wordlab.core.findings import require_playable
from wordlab.core.kind import loaded
from wordlab.core.profile import Player, profile_of
from wordlab.core.wording.catalogues import catalogue_of
from wordlab.experiments.progress import Progress
from wordlab.printing.art import art_of
from wordlab.printing.colours import SEATS, WHITE, legible, mixed
from wordlab.sharing import STATIC
from wordlab.sharing.contents import contents, wording

MOST_BYTES = 3_000_000
BACK_PIXELS = 480

# In the order in which they need each other. A game's own files and then app.js follow them.
_TOOLS = ("catalogue.js", "dom.js", "state.js", "alarm.js", "clock.js", "fit.js", "board.js", "game.js")
_SCREENS = ("results.js", "table.js", "class-round.js", "testing.js")
_STYLES = ("page.css", "puzzle.css")


def share(deck: Deck, path: str | os.PathLike[str], player: Player = "adult") -> Path:
    """Write one HTML file that plays the deck in any browser. Its answers are those that `player` would know.

    >>> import pathlib, tempfile, wordlab
    >>> with tempfile.TemporaryDirectory() as folder:
    ...     wordlab.share(wordlab.load("kids").with_table(["Fruits"]), pathlib.Path(folder, "game.html")).name
    'game.html'
    """
    if not isinstance(path, str | os.PathLike) or Path(path).suffix.lower() not in (".html", ".htm"):
        raise ValueError(f'{quoted(str(path))} cannot hold a web page. End the name in .html, as in "game.html".')
    file = Path(path).expanduser()
    write_atomic(file, shared_page(deck, player))
    return file


def can_share(deck: Deck) -> bool:
    """Whether the deck's game has anything for a browser to play."""
    return bool(deck.spec.script or deck.spec.class_round or deck.spec.board)


def shared_page(deck: Deck, player: Player = "adult", progress: Progress = lambda share: None) -> bytes:
    """What `share` writes, in memory."""
    kind = require_deck(deck).spec
    script = loaded(kind.script) if kind.script else None
    if not can_share(deck):
        raise ValueError(f"{kind.title} has nothing that a browser can play. Give its Kind a class_round.")
    if script:
        script.require_known_rules(deck)
        require_playable(deck, kind.players[0])
    data = contents(deck, profile_of(player), progress)
    if not (script or data["hands"] or "toTest" in data):
        raise DeckError(f'table "{kind.table().name}": it is too small to deal a round from. Add some rows.')

    own = script.files if script else ()
    files = [*(STATIC / name for name in (*_STYLES, *_TOOLS, *_SCREENS)), *own, STATIC / "app.js"]
    code = _joined(files, ".js")
    data |= wording(deck, [code])
    data["game"] = script and script.data(deck)
    page = _filled(deck, data, code, _joined(files, ".css")).encode()
    if len(page) >= MOST_BYTES:
        cause = f"The file would take {len(page) / 1e6:.1f} MB, and must be under {MOST_BYTES / 1e6:g} to travel well."
        raise DeckError(f"{cause} Share a smaller deck, or use simpler pictures.")
    return page


def _joined(files: list[Path], suffix: str) -> str:
    return "\n".join(file.read_text("utf-8") for file in files if file.suffix == suffix)


def _filled(deck: Deck, data: dict[str, object], code: str, style: str) -> str:
    _ = catalogue_of(deck)
    template = Template((STATIC / "page.html").read_text("utf-8"), autoescape=True)
    return template.render(
        language=_.language,
        name=deck.name,
        no_script=_("To play, save this file and open it in a web browser."),
        # With no bracket in it, no text of a user's can close the element that holds it.
        data=json.dumps(data, ensure_ascii=False, separators=(",", ":")).replace("<", "\\u003c"),
        code=code,
        code_hash=base64.b64encode(hashlib.sha256(code.encode()).digest()).decode(),
        style=style,
        look=_look(deck),
    )


def _look(deck: Deck) -> dict[str, str]:
    """The style sheet's variables."""
    palette = art_of(deck).press(deck).palette
    back = deck.look.back
    return {
        "brand": palette.main,
        "on-brand": legible(palette.main),
        "main": palette.ink,
        "highlight": palette.highlight,
        "on-highlight": legible(palette.highlight, palette.ink),
        "ground": mixed(palette.main, WHITE, 0.94),
        "back": f"url({back.within(BACK_PIXELS).address})" if back else "none",
        **{f"seat-{seat}": colour for seat, colour in enumerate(SEATS)},
    }
