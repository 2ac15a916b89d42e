"""Thousands of games between bots at once, a turn at a time. A test holds it to the plain game.

`take` and `einsum` stand where indexing and `sum` would, because they are several times quicker on short rows.
"""

from collections.abc import Sequence
from functools import lru_cache
from itertools import compress
from typing import NamedTuple

import numpy as np

from wordlab.core.answers.recall import space_rates
from wordlab.core.deck import Deck
from wordlab.core.errors import DeckError
from wordlab.core.profile import Profile
from wordlab.games.topics.engine import rules
from wordlab.games.topics.engine.board import board_of
from wordlab.games.topics.engine.coverage import draws, hardest_first
from wordlab.games.topics.engine.tables import SIDES
from wordlab.words.speaker import DELAY, hunting_boost

Games = np.ndarray  # the numbers of some of the games
Boards = np.ndarray  # rows of `covered`: seat s of game g has row s × games + g

NOBODY = -1
WON, UNFINISHED = 0, 2  # as a run numbers its endings

# With any other rule off its default, the plain game runs. Bots never swap a topic that they know.
KNOWN_RULES = {
    "mode",
    "die",
    "track",
    "free_covers",
    "remove_seconds",
    "spaces_to_win",
    "skip_articles",
    "handicap",
    "equal_turns",
    "swap_topics",
    "max_turns",
}

# A set of seats as a byte, and from that byte the seat, if it is alone.
_SEAT_BITS = 1 << np.arange(8, dtype=np.uint8)
_LONE_SEAT = np.array([n.bit_length() - 1 if n.bit_count() == 1 else NOBODY for n in range(256)], np.int8)


class Rates(NamedTuple):
    """Words a second, for each card and roll."""

    by_space: np.ndarray
    whole: np.ndarray


class Batch:
    def __init__(self, deck: Deck, profiles: Sequence[Profile], games: int, random: np.random.Generator) -> None:
        self.rules = deck.rules
        self.profiles = profiles
        self.size = games
        self.random = random
        self.spaces = board_of(deck).spaces
        seats = len(profiles)
        spaces = len(self.spaces)

        # The rules, face by face.
        faces = rules.faces(self.rules)
        self.goal = rules.spaces_to_win(self.rules, spaces)
        self.stop = rules.spaces_to_stop(self.rules, spaces)
        self.most_covered = min(self.stop, spaces)
        self.free_covers = rules.free_covers(self.rules)
        self.dice = np.array([[SIDES], [len(faces)]], float)
        self.is_free = np.array([face == "free" for face in faces])
        self.is_remove = np.array([face == "remove" for face in faces])
        self.seconds = np.array(
            [[rules.seconds_for(self.rules, f, seat) for f in faces] for seat in range(seats)], float
        )

        # What the players know.
        self.rates = [_rates(deck, profile) for profile in profiles]
        self.known = ~np.isnan(self.rates[0].whole)
        if not self.known.any() and not self.is_free.all():
            raise DeckError("topics: none has known answers, so bots cannot play. Type or import answers for some.")
        ranks = np.repeat([hardest_first(deck, profile) for profile in profiles], games, axis=0)
        tie_breaks = random.random(ranks.shape, np.float32) / 2
        self.urgency = spaces + 1 - ranks + tie_breaks

        # The table.
        self.piles = np.tile(np.arange(len(self.known) // SIDES), (games, 1))
        self.pawn = np.zeros(games, int)
        self.covered = np.zeros((seats * games, spaces), bool)
        self.counts = np.zeros(seats * games, np.int16)
        self.standing = self.counts.reshape(seats, games)  # the same counts, seat by game

        # What is counted.
        self.turns = np.zeros(games, int)
        self.dead_turns = np.zeros(games, int)
        self.draws = np.zeros(games, int)
        self.unknown_draws = np.zeros(games, int)
        self.timed_seconds = np.zeros(games)
        self.by_free = np.zeros_like(self.covered)
        self.goal_spaces = np.zeros(seats * games, int)
        self.leaders: list[np.ndarray] = []  # after each turn

    @np.errstate(divide="ignore", over="ignore")  # the wait for a space that no word reaches is endless
    def run(self) -> dict[str, object]:
        games = np.arange(self.size)
        while len(games) and len(self.leaders) < self.rules["max_turns"]:
            seat = len(self.leaders) % len(self.profiles)
            self._turn(games, seat)
            self.leaders.append(self._leaders())
            self.turns[games] = len(self.leaders)
            games = self._still_going(games, seat)
        return self._columns(unfinished=games)

    def _still_going(self, games: Games, seat: int) -> Games:
        if not self.rules["equal_turns"]:
            return games[self.standing[seat].take(games) < self.goal]
        if seat < len(self.profiles) - 1:
            return games
        return games[self.standing.take(games, axis=1).max(axis=0) < self.goal]

    def _turn(self, games: Games, seat: int) -> None:
        roll, face = (self.random.random((2, len(games))) * self.dice).astype(int)  # both from 0
        if self.rules["mode"] == "track":
            face = (self.pawn[games] + roll + 1) % len(self.is_free)
            self.pawn[games] = face
        free = self.is_free[face]
        self._cover_freely(games[free], seat)
        timed = (~free).nonzero()[0]
        if len(timed):
            games = games[timed]
            self._speak(games, seat, self._draw(games, roll[timed]), face[timed])

    def _draw(self, games: Games, roll: np.ndarray) -> np.ndarray:
        """Each game's topic, as its place in `draws`. An unknown one is swapped."""
        cards = self.piles.shape[1]
        drawn = self.draws[games]
        self.draws[games] = drawn + 1
        top = drawn % cards
        spent = games[top == 0]
        if len(spent):
            self.piles[spent] = self.random.permuted(self.piles[spent], axis=1)
        topic = self.piles.take(games * cards + top) * SIDES + roll
        unknown = (~self.known.take(topic)).nonzero()[0]
        if len(unknown):
            self.unknown_draws[games[unknown]] += 1
            topic[unknown] = self.random.choice(np.flatnonzero(self.known), len(unknown))
        return topic

    def _speak(self, games: Games, seat: int, topic: np.ndarray, face: np.ndarray) -> None:
        """A timed turn on the seat's own board or, where it removes, on the leading opponent's."""
        seconds = self.seconds[seat][face]
        removing = self.is_remove[face].nonzero()[0]
        boards = games + seat * self.size
        boards[removing] = self._leading_rivals(games[removing], seat)
        covered = self.covered.take(boards, axis=0)
        needed = ~covered
        needed[removing] = covered.take(removing, axis=0)

        rates = self.rates[seat].by_space.take(topic, axis=0) * needed
        hunting = float(self.profiles[seat].hunting)
        boost = hunting_boost(np.einsum("ij->i", rates), self.rates[seat].whole[topic], hunting)
        # Each space's wait for its first word. It is left negative, and without the boost, to save two passes.
        minus_waits = np.log(self.random.random(rates.shape, np.float32)) / rates
        hit = minus_waits > ((DELAY - seconds) * boost).astype(np.float32)[:, None]

        gained = np.einsum("ij->i", hit.view(np.uint8), dtype=np.int16)
        self.dead_turns[games[gained == 0]] += 1
        gained[removing] *= -1
        before = self.counts[boards]
        after = before + gained
        self.covered[boards] = covered ^ hit
        self.counts[boards] = after

        reached = (after >= self.goal).nonzero()[0]
        if len(reached):
            reached = reached[before[reached] < self.goal]
            last_space = _nth_covered(minus_waits[reached], self.goal - before[reached])
            self.goal_spaces[boards[reached]] = last_space
            stopped = reached
            if self.stop > self.goal:
                stopped = ((before < self.stop) & (after >= self.stop)).nonzero()[0]
                last_space = _nth_covered(minus_waits[stopped], self.stop - before[stopped])
            seconds[stopped] = DELAY - minus_waits[stopped, last_space] / boost[stopped]
        self.timed_seconds[games] += seconds

    def _leading_rivals(self, games: Games, seat: int) -> Boards:
        """Ties fall at random."""
        rivals = self.standing.take(games, axis=1) + self.random.random((len(self.profiles), len(games)))
        rivals[seat] = -1
        return games + rivals.argmax(axis=0) * self.size

    def _cover_freely(self, games: Games, seat: int) -> None:
        boards = games + seat * self.size
        before = self.counts[boards]
        covers = np.minimum(self.most_covered - before, self.free_covers)
        self.counts[boards] = before + covers
        self.dead_turns[games[covers == 0]] += 1
        for spent in range(covers.max(initial=0)):
            has_more = covers > spent
            choosing = boards[has_more]
            is_open = ~self.covered.take(choosing, axis=0)
            space = (self.urgency.take(choosing, axis=0) * is_open).argmax(axis=1)
            self.covered[choosing, space] = True
            self.by_free[choosing, space] = True
            if self.stop > self.goal:  # a cover beyond the goal did not reach it
                short_of_goal = before[has_more] + spent < self.goal
                choosing = choosing[short_of_goal]
                space = space[short_of_goal]
            self.goal_spaces[choosing] = space

    def _leaders(self) -> np.ndarray:
        """The seat that leads each game alone."""
        ahead = self.standing == self.standing.max(axis=0)
        return _LONE_SEAT.take(np.einsum("i,ij->j", _SEAT_BITS[: len(ahead)], ahead.view(np.uint8)))

    def _columns(self, unfinished: Games) -> dict[str, object]:
        games = np.arange(self.size)
        won = np.ones(self.size, bool)
        won[unfinished] = False
        leaders = np.array(self.leaders)
        winner = np.where(won, leaders[-1].astype(int), NOBODY)
        has_winner = winner != NOBODY
        boards = winner * self.size + games
        halfway = leaders[(self.turns - 1) // 2, games]
        last_space = np.array(self.spaces, dtype=object)[self.goal_spaces[boards]]
        by_free = map(np.ndarray.tobytes, self.by_free[boards] & has_winner[:, None])
        return {
            "winner": winner,
            "turns": self.turns,
            "timed_seconds": self.timed_seconds,
            "ending": np.where(won, WON, UNFINISHED),
            "lead_changes": _lead_changes(leaders),
            "halfway_leader_won": np.where(has_winner & (halfway != NOBODY), halfway == winner, np.nan),
            "dead_turns": self.dead_turns,
            "draws": self.draws,
            "unknown_draws": self.unknown_draws,
            "last_space": np.where(has_winner, last_space, ""),
            "free_spaces": [tuple(compress(self.spaces, row)) for row in by_free],
        }


def _nth_covered(minus_waits: np.ndarray, nth: np.ndarray) -> np.ndarray:
    """For each row, the space that was covered nth, counting from 1."""
    latest_first = minus_waits.argsort(axis=1)
    return latest_first[np.arange(len(nth)), -nth]


def _lead_changes(leaders: np.ndarray) -> np.ndarray:
    """For each game, how often the lead passed to another seat. `leaders` is turn by game."""
    led = leaders.T != NOBODY
    games = np.repeat(np.arange(len(led)), led.sum(axis=1))
    seats = leaders.T[led]
    passed = (seats[1:] != seats[:-1]) & (games[1:] == games[:-1])
    return np.bincount(games[1:][passed], minlength=len(led))


@lru_cache(maxsize=16)  # a run is many batches of one deck
def _rates(deck: Deck, profile: Profile) -> Rates:
    rates = space_rates(deck, draws(deck), profile).astype(np.float32)
    return Rates(np.ascontiguousarray(rates[:, :-1]), rates.sum(axis=1))
