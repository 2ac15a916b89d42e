"""Letter tiles on screen."""

from pathlib import Path

from markupsafe import Markup

from wordlab.games.letters.engine.laying import Laid
from wordlab.games.letters.engine.play import LetterTiles
from wordlab.widgets.html import classes, h
from wordlab.widgets.page import Page
from wordlab.words.alphabets import upper
from wordlab.words.anagrams import BLANK


class TilePage(Page):
    """A page that can draw tiles."""

    _css = (Path(__file__).parent / "letters.css").read_text("utf-8")


def tile_html(game: LetterTiles, laid: Laid, tag: str = "span", **attributes: object) -> Markup:
    points = h("sub", game.set.points[laid.tile])
    look = classes({"lt-blank": laid.tile == BLANK})
    return h(f"{tag}.lt-tile", face_of(game, laid), points, cls=look, **attributes)


def face_of(game: LetterTiles, laid: Laid) -> str:
    """A blank shows the letter that it stands for, once it has one."""
    return upper(laid.letters, game.deck.language) if laid.tile == BLANK and laid.letters else laid.tile
