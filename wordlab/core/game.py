"""The one interface through which people, bots, replays and simulations play any game."""

from __future__ import annotations

import json
import secrets
from collections.abc import Callable, Iterable, Mapping, Sequence
from random import Random
from typing import Any, ClassVar, TypeVar

from wordlab.core.deck import Deck, require_deck
from wordlab.core.display.game import Spread, game_html, plainly, status
from wordlab.core.errors import DeckError, MoveError, choose_from, quoted, whole_number
from wordlab.core.findings import require_playable
from wordlab.core.formats import check_format
from wordlab.core.kind import Bot, Move
from wordlab.core.profile import Player, Profile, profile_of

LOG_FORMAT = 1
T = TypeVar("T")

Step = dict[str, Any]  # in a log: a "move", its "facts", and the "seat" that made it if several could have
_REQUIRED: Any = object()
_TYPES_IN_WORDS = {int: "a whole number", float: "a number", str: "text", bool: "true or false", list: "a list"}


class Game:
    """A game writes `setup`, `legal_moves`, `seen_by`, `standing` and an `on_<name>` for each move.

    An `on_` method raises MoveError before it changes anything. Whatever comes from chance or from a word
    list goes through `roll`, `shuffled` or `fact`, so that the log holds it and a replay needs neither.

    >>> import wordlab
    >>> class RaceToTen(wordlab.Game):
    ...     def setup(self):
    ...         self.steps = [0] * self.players
    ...     def legal_moves(self):
    ...         return [{"name": "roll"}]
    ...     def seen_by(self, seat):
    ...         return {"steps": list(self.steps)}
    ...     def standing(self):
    ...         return self.steps
    ...     def on_roll(self, move):
    ...         self.steps[self.to_move] += self.roll()
    ...         if self.steps[self.to_move] >= 10:
    ...             self.finish([self.to_move])
    ...         self.end_turn()

    A `Kind` makes it a game that the lab can open. your-own-game.ipynb builds one in full.
    """

    _handlers: ClassVar[dict[str, Callable[[Any, Move], None]]] = {}

    def __init_subclass__(cls) -> None:
        methods = [name for name in dir(cls) if name.startswith("on_")]
        cls._handlers = {name.removeprefix("on_"): getattr(cls, name) for name in methods}

    def __init__(
        self, deck: Deck, names: Sequence[str], seed: int, steps: Sequence[Step] = (), logged: bool = True
    ) -> None:
        """Use `new_game` or `replay`. A simulation's games are not `logged`, which saves their time."""
        self.deck = deck
        self.rules = deck.rules
        self.seed = seed
        self.names = list(names)
        self.players = len(names)
        self.to_move: Any = 0  # the seat that must decide next; None once the game is over
        self.over = False
        self.ending = ""  # "won", "stalemate" or "unfinished"
        self.winners: list[int] = []
        self.turns = 0
        self.dead_turns = 0  # those that achieved nothing
        self.moves_made = 0
        self.timed_seconds = 0.0  # spent against a timer, on top of each turn's usual time
        self.leaders: list[int] = []  # after each turn, the seat that is ahead, or -1 in a tie
        self._logged = logged
        self._steps: list[Step] = []
        self._facts: list[object] = []  # those of the move in hand
        self._random: Random | None = None
        self._tape = list(reversed(steps[0]["facts"])) if steps else None  # in a replay, the facts yet to come
        self.setup()
        self._steps.append({"move": None, "facts": self._facts})
        self.follow(steps[1:])

    # What a game writes

    def setup(self) -> None:
        """Deal and lay out."""
        raise NotImplementedError

    def legal_moves(self) -> list[Move]:
        """The choices of the seat to move."""
        raise NotImplementedError

    def seen_by(self, seat: int) -> dict[str, Any]:
        """What this seat may know, as plain JSON data."""
        raise NotImplementedError

    def standing(self) -> Sequence[float]:
        """How well each seat is doing: more is better."""
        raise NotImplementedError

    def movers(self) -> list[int]:
        """The seats that may move now. In a simultaneous turn, give all that have yet to; `to_move` is one of them."""
        return [] if self.over else [self.to_move]

    def tally(self) -> dict[str, Any]:
        """This game's own columns in `run.games`: numbers, or tuples."""
        return {}

    def laid_out(self, seat: int) -> Spread:
        """What a notebook cell shows of this seat's view: rows, each a heading and the texts of some cards."""
        return plainly(self.seen_by(seat))

    def bot_view(self, seat: int) -> Any:
        """What a bot is given. For speed a game may give it in a lighter form, but never more of it."""
        return self.view(seat)

    # What a game calls

    @property
    def random(self) -> Random:
        """Chance for use inside `fact`. Seeded per move, so that undoing a move cannot change its roll."""
        self._random = self._random or Random(f"{self.seed}/{self.moves_made}/{self.turns}")
        return self._random

    def fact(self, find: Callable[[], T]) -> T:
        """Plain data from chance or a word list: found and logged now, read back in a replay."""
        value = find() if self._tape is None else self._tape.pop()
        if self._logged:
            self._facts.append(_copied(value))
        return value

    def later_fact(self, find: Callable[[], T]) -> T | None:
        """A move's last fact, which older logs do not hold: None in a replay of one of those."""
        return None if self._tape == [] else self.fact(find)

    def count_move(self) -> None:
        """A fast path has made a move without `play`. Counting it keeps later rolls the same."""
        self.moves_made += 1

    def roll(self, sides: int = 6) -> int:
        """A die's number, from 1."""
        return self.fact(lambda: self.random.randrange(sides) + 1)

    def shuffled(self, items: Iterable[T]) -> list[T]:
        """The items in a new order."""
        pile = list(items)
        order = self.fact(lambda: self.random.sample(range(len(pile)), len(pile)))
        return [pile[place] for place in order]

    def end_turn(self, next_seat: int | None = None, dead: bool = False) -> None:
        """Count the turn, which is dead if it achieved nothing, and pass play on."""
        standing = list(self.standing())
        best = max(standing)
        self.leaders.append(standing.index(best) if standing.count(best) == 1 else -1)
        self.turns += 1
        self.dead_turns += dead
        if self.over:
            return
        self.to_move = (self.to_move + 1) % self.players if next_seat is None else next_seat
        if self.turns >= self.rules["max_turns"]:
            self.finish([], "unfinished")

    def finish(self, winners: Iterable[int], ending: str = "won") -> None:
        """End the game. Call `end_turn` afterwards, so that the last turn is counted."""
        self.over = True
        self.ending = ending
        self.winners = sorted(winners)
        self.to_move = None

    # What players call

    def moves(self) -> list[Move]:
        """The choices of the seat to move. Free text, such as a spoken word, is not listed."""
        return [] if self.over else self.legal_moves()

    def view(self, seat: int) -> dict[str, Any]:
        """What this seat may know: what every game shows, and this game's `seen_by`."""
        seat = whole_number("seat", seat, 0, self.players - 1)
        shared = {
            "seat": seat,
            "to_move": self.to_move,
            "turns": self.turns,
            "names": list(self.names),
            "over": self.over,
            "winners": list(self.winners),
        }
        return shared | self.seen_by(seat)

    def play(self, move: Move) -> None:
        """Make a move, or raise MoveError and change nothing."""
        if self.over:
            raise MoveError("The game is over. Undo a move, or start a new game.")
        if self._logged:
            move = _plain(move)
            self._facts = []
        try:
            handle = self._handlers[move["name"]]
        except KeyError:
            remedy = choose_from(move["name"], list(self._handlers))
            raise MoveError(f"{quoted(move['name'])} is not a move. {remedy}") from None
        chosen_seat = self.to_move if self._logged and len(self.movers()) > 1 else None
        self._random = None
        self.moves_made += 1
        try:
            handle(self, move)
        except MoveError:
            self.moves_made -= 1
            raise
        if self._logged:
            self._steps.append({"move": move, "facts": self._facts})
            if chosen_seat is not None:
                self._steps[-1]["seat"] = chosen_seat

    def turn_to(self, seat: int) -> None:
        """In a simultaneous turn, let another of the `movers` go next."""
        if seat not in self.movers():
            raise MoveError(f"Seat {quoted(seat)} cannot move now. {choose_from(seat, self.movers())}")
        self.to_move = seat

    def follow(self, steps: Iterable[Step]) -> None:
        """Make the moves of these steps of a log, with the chance that it recorded."""
        for step in steps:
            self._tape = list(reversed(step.get("facts", ())))
            if "seat" in step:
                self.turn_to(step["seat"])
            self.play(step["move"])
        self._tape = None

    def undo(self, moves: int = 1) -> None:
        """Take back the last move, or several."""
        if whole_number("moves", moves, 1) > self.moves_made:
            raise MoveError("There is no move to undo." if moves == 1 else "Fewer moves have been made.")
        # The game starts again in place and follows its log, so no game writes how to take a move back.
        start = self.deck, self.names, self.seed, self._steps_up_to(self.moves_made - moves)
        vars(self).clear()
        type(self).__init__(self, *start)

    def at(self, moves: int) -> Game:
        """A copy of the game as it was after so many moves."""
        return type(self)(self.deck, self.names, self.seed, self._steps_up_to(moves))

    def bot(self, profile: Profile, random: Random) -> Bot:
        """The game's own bot, or else one that makes any legal move."""
        if self.deck.spec.bot:
            return self.deck.spec.bot(self.deck, profile, random)
        return lambda view: random.choice(self.legal_moves())

    def play_out(self, bots: Sequence[Bot]) -> None:
        """Let a bot for each seat play to the end. A game may have a quicker way to the very same end."""
        while not self.over:
            self.play(bots[self.to_move](self.bot_view(self.to_move)))

    def suggest(self, player: Player = "adult") -> Move:
        """What a bot would do now. It has its own chance, the same all turn, so asking changes nothing."""
        if self.over:
            raise MoveError("The game is over, so there is no move to suggest.")
        # A bot that moves at random needs new chance for each move, or it could repeat itself for ever.
        move = "" if self.deck.spec.bot else self.moves_made
        random = Random(f"{self.seed}/bot/{self.turns}/{self.to_move}/{move}")
        choose = self.bot(profile_of(player), random)
        return _plain(choose(self.bot_view(self.to_move)))

    @property
    def log(self) -> dict[str, Any]:
        """The whole game as plain JSON data. Its first step is the deal."""
        return {
            "format": LOG_FORMAT,
            "deck": self.deck.to_data(brief=True),
            "names": list(self.names),
            "seed": self.seed,
            "steps": self._steps_up_to(self.moves_made),
        }

    def _steps_up_to(self, moves: int) -> list[Step]:
        last = whole_number("moves", moves, 0, self.moves_made)
        return _copied(self._steps[: last + 1])

    def __repr__(self) -> str:
        return f"<A game of {self.deck.spec.title}: {status(self)}>"

    def _repr_html_(self) -> str:
        return game_html(self)


def part(move: Move, name: str, kind: type[T], default: Any = _REQUIRED) -> T:
    """A field of a move, which must be of this type. With a `default` it may be left out."""
    value = move.get(name, default)
    fits = type(value) is kind or (kind is float and type(value) is int)
    if fits or (value is default and default is not _REQUIRED):
        return value
    wanted = _TYPES_IN_WORDS.get(kind, "an object")
    raise MoveError(f'The move "{move["name"]}" needs "{name}": {wanted}.')


def is_accepted(move: Move, players: int) -> bool:
    """Whether an answer stands: by the "votes" of most of the other players, or else as "accepted" says."""
    votes = part(move, "votes", list, None)
    if votes is None:
        return part(move, "accepted", bool, True)
    if len(votes) != players - 1 or any(type(vote) is not bool for vote in votes):
        raise MoveError(f'"votes" needs true or false from each of the other {players - 1} players.')
    return sum(votes) > len(votes) / 2


def _copied(data: T) -> T:
    """A copy through JSON, which is what a stored log gives back."""
    return json.loads(json.dumps(data))


def _plain(move: object) -> Move:
    """A copy of a move as plain data, with NumPy's numbers as Python's."""
    try:
        plain = json.loads(json.dumps(move, allow_nan=False, default=lambda number: number.item()))
    except (AttributeError, TypeError, ValueError):
        plain = None
    if not isinstance(plain, dict) or not isinstance(plain.get("name"), str):
        raise MoveError(f'{quoted(move)} is not a move. Give plain data with a "name", as moves() does.')
    return plain


def new_game(deck: Deck, players: int | Sequence[Player] = 4, seed: int | None = None) -> Game:
    """A game ready for its first move. `players` is a number, or a name for each player or team.

    >>> import wordlab
    >>> game = wordlab.new_game(wordlab.load("kids"), ["Owls", "Foxes"], seed=1)
    >>> game
    <A game of Topic Race: turn 1, Owls to move>
    >>> game.play(game.suggest())  # or one of game.moves()
    """
    limits = require_deck(deck).spec.players
    if isinstance(players, str) or not isinstance(players, Sequence):
        seats = range(whole_number("players", players, *limits))
        players = [f"Player {seat + 1}" for seat in seats]
    require_playable(deck, whole_number("The number of players", len(players), *limits))
    names = [player.name if isinstance(player, Profile) else str(player) for player in players]
    seed = secrets.randbits(32) if seed is None else whole_number("seed", seed, 0)
    return deck.spec.game(deck, names, seed)


def replay(log: Mapping[str, Any]) -> Game:
    """The game that a log records, from the log alone.

    >>> import wordlab
    >>> game = wordlab.new_game(wordlab.load("kids"), seed=1)
    >>> game.play(game.suggest())
    >>> wordlab.replay(game.log).view(0) == game.view(0)
    True
    """
    if not isinstance(log, Mapping):
        raise DeckError(f"{quoted(log)} is not a game log. Give game.log, or its JSON after json.loads.")
    check_format(log, LOG_FORMAT)
    try:
        deck = Deck.from_data(log["deck"])
        whole_number("The number of players", len(log["names"]), *deck.spec.players)
        deal, moves = log["steps"][0], log["steps"][1:]
        steps = _copied([deal, *moves])
        return deck.spec.game(deck, log["names"], log["seed"], steps)
    except (LookupError, TypeError, AttributeError) as error:
        raise DeckError(f"The game log is damaged ({error!r}). Use an unedited copy.") from error
