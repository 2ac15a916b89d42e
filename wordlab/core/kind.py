"""A game as all generic code sees it: one declaration."""

from __future__ import annotations

import inspect
from collections.abc import Callable, Collection, Iterable, Mapping, Sequence
from dataclasses import dataclass
from pathlib import Path
from random import Random
from typing import TYPE_CHECKING, Any, Literal, SupportsIndex, TypeVar

import numpy as np
import pandas as pd

from wordlab.core.deck import Deck, require_deck
from wordlab.core.errors import DeckError, choose_from, quoted, whole_number
from wordlab.core.formats import FORMAT
from wordlab.core.profile import Player, Profile, profile_of
from wordlab.core.registry import is_built_in, kind_named
from wordlab.core.rules import MAX_TURNS, Rule
from wordlab.core.tables import Table

if TYPE_CHECKING:
    from wordlab.charts.base import Chart
    from wordlab.core.findings import Finding
    from wordlab.core.game import Game
    from wordlab.core.playtests.rounds import Round
    from wordlab.core.puzzles import ClassRound
    from wordlab.experiments.goals import Letters
    from wordlab.experiments.paths import Paths
    from wordlab.printing.art import Art
    from wordlab.sharing.script import Script
    from wordlab.widgets.layout import Layout
    from wordlab.widgets.play.scene import Scene
    from wordlab.words.board import Board

T = TypeVar("T")

Move = dict[str, Any]  # plain JSON data, with a "name"
Bot = Callable[[Any], Move]  # from what a seat sees to its move
Batch = Callable[[Deck, Sequence[Profile], int, np.random.Generator], Mapping[str, Any]]

USUAL_PLAYERS = 4


@dataclass(frozen=True)
class Measure:
    """A row of `summary()`: the mean of a figure per game or, with `per`, its total over another's total.

    >>> import wordlab
    >>> passes = wordlab.Measure("passes", "Turns that are passes", per="turns", unit="share")
    """

    name: str
    label: str
    figure: str | Callable[[pd.DataFrame], Any] = ""  # a column of `run.games`; by default, `name`
    per: str | Callable[[pd.DataFrame], Any] = ""
    unit: Literal["share", "minutes", "number"] = "number"


@dataclass(frozen=True, eq=False, repr=False)
class Kind:
    """A game: its tables (the main one first), rules, play, bot, and what to measure and check.

    >>> import wordlab
    >>> class Snap(wordlab.Game):
    ...     "Its moves go here: see help(wordlab.Game)."
    >>> cards = wordlab.Table("cards", [wordlab.Column("word")])
    >>> snap = wordlab.Kind("snap", [cards], rules=[], game=Snap)
    >>> snap.deck("Pets", cards=["cat", "dog"])
    <Snap deck 'Pets' (en) cards: 2>
    """

    name: str  # as deck files name it
    tables: Sequence[Table]
    rules: Sequence[Rule]
    game: type[Game]
    bot: Callable[[Deck, Profile, Random], Bot] | None = None  # None plays any legal move
    title: str = ""
    players: tuple[int, int] = (2, 8)  # the fewest and the most
    turn_seconds: float = 20  # a turn's time at a real table, apart from any timer
    language: str = "en"  # of a new deck
    starters: Sequence[str] = ()

    # Measuring and checking
    measures: Sequence[Measure] = ()
    coverage: Callable[..., pd.DataFrame] | None = None  # (deck, profile, **options)
    errors: Callable[[Deck, int], Iterable[Finding]] | None = None  # what stops so many playing; quick
    checks: Callable[[Deck, Profile, int], Iterable[Finding]] | None = None  # warnings and hints

    # Simulating and tuning
    batch: Batch | None = None  # many games at once, as the columns of `run.games`
    unused_rules: Callable[[Deck], Collection[str]] = lambda deck: ()  # those that this deck's mode never reads
    games_a_second: float = 300  # roughly; it sets how many games are played by default
    batch_knows: Collection[str] | None = None  # the rules that `batch` reads; None is all of them
    caveat: Callable[[Deck], str] = lambda deck: ""  # what must be said beside every figure of this deck
    usual_stalemate: str = ""  # where a stalemate is an ordinary end of the game, the sentences that say why
    tuning: Paths | None = None  # how the tuner may change its tables
    letter_goals: Letters | None = None  # lets the tuner aim at a letter's chance

    # In a game of topics
    board: Callable[[Deck], Board] | None = None  # the first letters that count
    suit_board: Callable[[Deck, Profile], Deck] | None = None  # the deck with letters that suit its language
    answers_by_letter: bool = False  # whether an assistant is asked about every letter
    shallow_topics: Callable[[Deck], Collection[str]] = lambda deck: ()  # sure ones that it is still asked about
    learn: Callable[[Deck, Sequence[Round]], Deck] | None = None  # keeps what else these rounds alone teach

    # What `suggest`, `deal`, `effects` and `draft` call
    suggest: Callable[[Deck, Profile, int], Deck] | None = None  # (deck, profile, count)
    deal: Callable[[Deck, Profile], Deck] | None = None
    effects: Callable[[Deck, Profile, int, int], pd.DataFrame] | None = None  # (deck, profile, players, seed)
    draft: Callable[[str | bytes, str, int | None, Profile, int], Deck] | None = None  # see `wordlab.draft`

    # The start page
    blurb: str = ""
    emblem: str = ""  # a few pieces, with spaces between
    notebook: str = ""  # the file that opens its lab

    # What people see. Each part may be given as a function that makes it, so that it loads on first use.
    charts: Sequence[Chart] | Callable[[], Sequence[Chart]] = ()
    art: Art | Callable[[], Art] | None = None
    scene: type[Scene] | None = None  # its table under Play, in a game that has no `lab` of its own
    lab: Layout | Callable[[], Layout] | None = None
    script: Script | Callable[[], Script] | None = None  # plays the whole game in the shared file

    # What its players get
    class_round: ClassRound | None = None  # (deck, profile, seed, number): a Puzzle for everyone at once
    locales: Path | None = None  # a folder with a .po file for each language that they read
    always_stamped: Collection[str] = ()  # rules and tables that count in `Deck.version` even at their defaults

    def __post_init__(self) -> None:
        if not self.tables:
            raise ValueError(f'The game "{self.name}" has no table. Give it at least one.')
        object.__setattr__(self, "title", self.title or self.name.capitalize())
        if all(rule.name != MAX_TURNS.name for rule in self.rules):
            object.__setattr__(self, "rules", (*self.rules, MAX_TURNS))

    @property
    def usual_players(self) -> int:
        """Four, or as near to that as the game allows."""
        fewest, most = self.players
        return min(max(USUAL_PLAYERS, fewest), most)

    def players_or_usual(self, players: int | None) -> int:
        """A public function's number of players, checked."""
        return self.usual_players if players is None else whole_number("players", players, *self.players)

    def batch_for(self, deck: Deck) -> Batch | None:
        """The fast simulator, unless the deck changes a rule that it does not know."""
        known = self.batch_knows is None or set(deck.changed_rules) <= set(self.batch_knows)
        return self.batch if known else None

    def table(self, name: str | None = None) -> Table:
        """The main table's description, or a named one's."""
        return self.tables[self.place_of(name)]

    def place_of(self, name: str | None) -> int:
        """Where a table comes among the game's."""
        for place, table in enumerate(self.tables):
            if name in (None, table.name):
                return place
        names = [table.name for table in self.tables]
        raise DeckError(f"table {quoted(name)}: there is none. {choose_from(name, names)}")

    def rule(self, name: str) -> Rule:
        for rule in self.rules:
            if rule.name == name:
                return rule
        names = [rule.name for rule in self.rules]
        raise DeckError(f"rule {quoted(name)}: there is none. {choose_from(name, names)}")

    def deck(self, name: str = "Untitled", language: str = "", **tables: object) -> Deck:
        """A new deck of this game, with the default rules and any tables given."""
        return Deck.from_data({"format": FORMAT, "name": name, "language": language, "tables": tables}, self)

    def __eq__(self, other: object) -> bool:
        return isinstance(other, Kind) and other.name == self.name

    def __hash__(self) -> int:
        return hash(self.name)

    def __reduce_ex__(self, protocol: SupportsIndex) -> str | tuple[Any, ...]:
        """Another process has the built-in games already; a user's own travels whole."""
        return (kind_named, (self.name,)) if is_built_in(self) else super().__reduce_ex__(protocol)

    def __repr__(self) -> str:
        return f"<Kind {self.name!r}>"


def loaded(part: T | Callable[[], T]) -> T:
    """A part of a Kind, made now if it was given as a function."""
    return part() if callable(part) else part


def coverage(deck: Deck, player: Player = "adult", **options: object) -> pd.DataFrame:
    """How well the deck's pieces can be used by this player. Its shape depends on the game.

    >>> import wordlab
    >>> chances = wordlab.coverage(wordlab.load("everyday"))  # topic × space
    >>> bool(chances["S"].mean() > chances["Q"].mean())
    True
    """
    measure = require_deck(deck).spec.coverage
    if measure is None:
        raise ValueError(f"{deck.spec.title} declares no coverage. Give its Kind a coverage function.")
    valid = list(inspect.signature(measure).parameters)[2:]
    for option in options.keys() - valid:
        raise ValueError(f'coverage has no option "{option}" here. {choose_from(option, ["player", *valid])}')
    return measure(deck, profile_of(player), **options)
