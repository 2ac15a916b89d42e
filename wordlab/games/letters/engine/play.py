"""A game of Letter Tiles."""

from collections.abc import Sequence

from wordlab.core.display.game import Spread
from wordlab.core.errors import MoveError
from wordlab.core.game import Game, part
from wordlab.core.kind import Bot, Move
from wordlab.core.puzzles import Piece
from wordlab.core.wording.catalogues import Catalogue, catalogue_of
from wordlab.games.letters.engine import measures, quick
from wordlab.games.letters.engine.bots import LetterBot
from wordlab.games.letters.engine.laying import Laid, Play, WordLayer, score_of
from wordlab.games.letters.engine.rules import IDLE_ROUNDS, MOST_LETTERS
from wordlab.games.letters.engine.search import finder_of
from wordlab.games.letters.engine.tables import Tile, tiles_of
from wordlab.games.letters.engine.turns import Sight, Turn, word_move
from wordlab.words.alphabets import upper
from wordlab.words.phrases import shortened
from wordlab.words.tiles import without

_LONGEST_SHOWN = 40  # letters of a word in a message


class UnknownWord(MoveError):
    """The tiles spell it, but the list lacks it. The table may still accept it."""


class LetterTiles(Game):
    """The moves are "word", "exchange" and "pass"."""

    def setup(self) -> None:
        self.set = tiles_of(self.deck)
        self.layer = WordLayer(self.deck)
        self.bag = self.shuffled(self.set.bag)
        self.racks: list[list[Tile]] = [[] for _ in range(self.players)]
        self.scores = [0] * self.players
        self.hooks: list[Laid] = []
        self.history: list[Turn] = []
        self.vocabularies = [self.deck.player] * self.players  # whose words decide whether a rack is dead
        self.drawn: list[Tile] = []  # every tile that has left the bag, as often as it has
        self._idle_turns = 0
        for rack in self.racks:
            self._refill(rack)

    # Moves

    def on_word(self, move: Move) -> None:
        """Play `word`, for its best score unless `tiles` names those of the rack or `hook` an open letter's place.

        With `accept`, the table lets a word stand that the list lacks.
        """
        play = self.play_for(move)
        accepted = part(move, "accept", bool, False)
        listed = self.fact(lambda: self.set.lexicon.spelt(play.word))
        if not (listed or accepted):
            _ = self._catalogue
            raise UnknownWord(_("{word} is not in the word list. Try another word.", word=self._shown(play.word)))
        self.score_word(play._replace(word=listed or play.word))

    def on_exchange(self, move: Move) -> None:
        """The new tiles are drawn before the old ones go back."""
        _ = self._catalogue
        tiles = self._held(part(move, "tiles", list))
        if not tiles:
            raise MoveError(_("Choose the tiles to exchange."))
        if len(tiles) > len(self.bag):
            raise MoveError(_("The bag has too few tiles for that. Exchange fewer, make a word or pass."))
        self.history.append(Turn(self.to_move, tuple(self.racks[self.to_move]), exchanged=len(tiles)))
        self._give_up(tiles)
        self.bag = self.shuffled(self.bag + tiles)
        self._end_idle_turn()

    def on_pass(self, move: Move) -> None:
        self.history.append(Turn(self.to_move, tuple(self.racks[self.to_move])))
        self._end_idle_turn()

    def play_for(self, move: Move) -> Play:
        """How a word would lie and what it would score, whether or not the list has it."""
        word = part(move, "word", str).strip()
        named = part(move, "tiles", list, None)
        rack = self.racks[self.to_move] if named is None else self._held(named)
        hooks = self._hooks_for(part(move, "hook", int, None))
        letters = len(self.set.lexicon.written(word))
        if letters < self.rules["min_word"]:
            _ = self._catalogue
            fewest = self.rules["min_word"]
            raise MoveError(_.plural("A word needs at least {n} letter.", "A word needs at least {n} letters.", fewest))
        if letters > MOST_LETTERS:
            raise MoveError(self._cannot_make(word))
        plays = [play for hook in hooks for play in self.layer.ways(word, rack, hook)]
        if named is not None:
            plays = [play for play in plays if len(play.tiles) == len(named)]
        if not plays:
            raise MoveError(self._cannot_make(word))
        return max(plays, key=score_of)

    def legal_moves(self) -> list[Move]:
        """The words, best first. Any tiles may be exchanged, but only each alone and all together are listed."""
        rack = self.racks[self.to_move]
        words = [word_move(play, self.hooks) for play in finder_of(self.deck, "expert").plays(rack, self.hooks)]
        choices = dict.fromkeys([*((tile,) for tile in rack), tuple(rack)])
        exchanges = [{"name": "exchange", "tiles": list(tiles)} for tiles in choices if len(tiles) <= len(self.bag)]
        return [*words, *exchanges, {"name": "pass"}]

    # What can be seen

    def standing(self) -> list[int]:
        return self.scores

    def seen_by(self, seat: int) -> dict[str, object]:
        return {
            "rack": list(self.racks[seat]),
            "hooks": [list(hook) for hook in self.hooks],
            "bag": len(self.bag),
            "scores": list(self.scores),
            "rack_sizes": [len(rack) for rack in self.racks],
            "words": [[turn.seat, turn.play.word, turn.play.score] for turn in self.history if turn.play],
        }

    def laid_out(self, seat: int) -> Spread:
        _ = self._catalogue
        rack = [Piece(tile, label=str(self.set.points[tile])) for tile in self.racks[seat]]
        hooks = [Piece(self._shown(hook.letters), "marked") for hook in self.hooks]
        scores = [Piece(str(score), label=name) for name, score in zip(self.names, self.scores)]
        rows = [(_("Open letters"), hooks), (_("Rack"), rack), (_("Scores"), scores)]
        return [(heading, pieces) for heading, pieces in rows if pieces]

    def bot_view(self, seat: int) -> Sight:
        return Sight(tuple(self.racks[seat]), tuple(self.hooks), len(self.bag))

    @property
    def idle_turns_left(self) -> int:
        """How many more turns in a row with no word end the game."""
        return IDLE_ROUNDS * self.players - self._idle_turns

    def penalty(self, seat: int) -> int:
        """What a seat's tiles cost it if the game ends now."""
        return self.set.points_of(self.racks[seat]) if self.rules["leftover"] else 0

    # Simulation

    def play_out(self, bots: Sequence[Bot]) -> None:
        self.vocabularies = [getattr(bot, "vocabulary", self.deck.player) for bot in bots]
        built_in = [bot for bot in bots if type(bot) is LetterBot]
        unwatched = type(self) is LetterTiles and not self._logged
        if unwatched and len(built_in) == len(bots) and quick.can_play(self):
            quick.play_out(self, built_in)
        else:
            super().play_out(bots)

    def tally(self) -> dict[str, object]:
        return measures.tally(self)

    # The steps of a turn

    def score_word(self, play: Play) -> None:
        """Its tiles leave the rack, and lie open if any do. A rack that the bag cannot refill at all ends the game."""
        seat = self.to_move
        self.history.append(Turn(seat, tuple(self.racks[seat]), play))
        self.scores[seat] += play.score
        self._give_up(play.tiles)
        if self.rules["hooks"]:
            self.hooks = [*self.hooks, *play.from_rack][-self.rules["hooks"] :]
        self._idle_turns = 0
        if not self.racks[seat]:
            self._end("won")
        self.end_turn()

    def _held(self, tiles: list[Tile]) -> list[Tile]:
        if without(self.racks[self.to_move], tiles) is None:
            _ = self._catalogue
            raise MoveError(_("Those tiles are not all in your rack. Choose from your own."))
        return tiles

    def _hooks_for(self, place: int | None) -> Sequence[Laid | None]:
        if place is None:
            return self.hooks or [None]
        if place not in range(len(self.hooks)):
            _ = self._catalogue
            raise MoveError(_("There is no such open letter. Choose one that is on the table."))
        return [self.hooks[place]]

    def _cannot_make(self, word: str) -> str:
        _ = self._catalogue
        if self.hooks:
            return _("{word} cannot be made from your tiles and exactly one open letter.", word=self._shown(word))
        return _("{word} cannot be made from your tiles. Try another word.", word=self._shown(word))

    def _give_up(self, tiles: list[Tile]) -> None:
        rack = self.racks[self.to_move]
        for tile in tiles:
            rack.remove(tile)
        self._refill(rack)

    def _refill(self, rack: list[Tile]) -> None:
        wanted = self.rules["rack_size"] - len(rack)
        drawn = self.bag[:wanted]
        del self.bag[:wanted]
        rack += drawn
        self.drawn += drawn

    def _end_idle_turn(self) -> None:
        self._idle_turns += 1
        if not self.idle_turns_left:
            self._end("stalemate")
        self.end_turn(dead=True)

    def _end(self, ending: str) -> None:
        self.scores = [score - self.penalty(seat) for seat, score in enumerate(self.scores)]
        self.finish([seat for seat, score in enumerate(self.scores) if score == max(self.scores)], ending)

    @property
    def _catalogue(self) -> Catalogue:
        return catalogue_of(self.deck)

    def _shown(self, word: str) -> str:
        return upper(shortened(word, _LONGEST_SHOWN), self.deck.language)
