"""The word that a person is putting together, tile by tile."""

from typing import NamedTuple

from wordlab.core.kind import Move
from wordlab.games.letters.engine.laying import Laid
from wordlab.games.letters.engine.play import LetterTiles
from wordlab.games.letters.engine.tables import Tile
from wordlab.words.anagrams import BLANK


class Pick(NamedTuple):
    laid: Laid
    place: int  # in the rack, or among the open letters
    is_hook: bool = False


class Building:
    def __init__(self, game: LetterTiles) -> None:
        self.game = game
        self.picks: list[Pick] = []

    @property
    def tiles(self) -> list[Tile]:
        """Those from the rack."""
        return [pick.laid.tile for pick in self.picks if not pick.is_hook]

    @property
    def needs_letter(self) -> bool:
        """Whether a blank has yet to be named."""
        return any(not pick.laid.letters for pick in self.picks)

    @property
    def move(self) -> Move:
        move: Move = {"name": "word", "word": "".join(pick.laid.letters for pick in self.picks), "tiles": self.tiles}
        for pick in self.picks:
            if pick.is_hook:
                move["hook"] = pick.place
        return move

    def has(self, place: int, is_hook: bool = False) -> bool:
        return any(pick.place == place and pick.is_hook == is_hook for pick in self.picks)

    def take(self, place: int) -> None:
        if not self.has(place):
            tile = self.game.racks[self.game.to_move][place]
            self.picks.append(Pick(Laid(tile, self.game.set.letters[tile]), place))

    def take_hook(self, place: int) -> None:
        """A word has one open letter, so this one replaces any other."""
        self.picks = [pick for pick in self.picks if not pick.is_hook]
        self.picks.append(Pick(self.game.hooks[place], place, is_hook=True))

    def put_back(self, number: int) -> None:
        del self.picks[number : number + 1]

    def name_blank(self, letter: str) -> None:
        for number, pick in enumerate(self.picks):
            if not pick.laid.letters:
                self.picks[number] = pick._replace(laid=Laid(BLANK, self.game.set.lexicon.written(letter)))
                return
