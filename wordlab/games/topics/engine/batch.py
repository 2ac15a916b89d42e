"""Thousands of games between bots at once, a turn at a time. A test holds it to the plain game."""

from collections.abc import Sequence
from functools import lru_cache
from itertools import compress
from typing import Any

import numpy as np

from wordlab.core.deck import Deck
from wordlab.core.errors import DeckError
from wordlab.core.profile import Profile
from wordlab.core.recall import space_rates
from wordlab.games.topics.engine import rules
from wordlab.games.topics.engine.board import board_of
from wordlab.games.topics.engine.coverage import draws, hardest_first
from wordlab.games.topics.engine.tables import SIDES
from wordlab.words.speaker import DELAY, hunting_boost

Games = np.ndarray  # the numbers of some of the games
_BITS = 1 << np.arange(8, dtype=np.uint8)
_ONLY_BIT = np.array([n.bit_length() - 1 if n.bit_count() == 1 else -1 for n in range(256)], np.int8)  # -1: a tie

# With any other rule off its default, the plain game runs.
KNOWN_RULES = {
    "mode",
    "die",
    "track",
    "free_covers",
    "remove_seconds",
    "spaces_to_win",
    "skip_articles",
    "handicap",
    "max_turns",
}


class Batch:
    """Boards are rows of one array: seat s of game g has row s × games + g."""

    def __init__(self, deck: Deck, profiles: Sequence[Profile], games: int, random: np.random.Generator) -> None:
        self.rules, self.profiles, self.size, self.random = deck.rules, profiles, games, random
        self.spaces, faces, seats = board_of(deck).spaces, rules.faces(self.rules), len(profiles)
        self.goal = rules.spaces_to_win(self.rules, len(self.spaces))
        self.most_covered, self.free_covers = min(self.goal, len(self.spaces)), rules.free_covers(self.rules)
        self.free, self.remove = (np.array([face == kind for face in faces]) for kind in ("free", "remove"))
        self.seconds = [np.array([rules.seconds_for(self.rules, f, s) for f in faces], float) for s in range(seats)]
        self.rates = [_rates(deck, profile) for profile in profiles]
        ranks = np.repeat([hardest_first(deck, profile) for profile in profiles], games, axis=0)
        self.urgency = len(self.spaces) + 1 - ranks + random.random(ranks.shape, np.float32) / 2  # ties fall at random
        self.dice = np.array([[SIDES], [len(faces)]], float)
        self.known = ~np.isnan(self.rates[0][1])
        if not self.known.any() and not self.free.all():
            raise DeckError("topics: none has known answers, so bots cannot play. Type or import answers for some.")
        self.piles = np.tile(np.arange(len(self.known) // SIDES), (games, 1))
        self.covered, self.by_free = np.zeros((2, seats * games, len(self.spaces)), bool)
        self.counts = np.zeros(seats * games, np.int16)
        self.standing = self.counts.reshape(-1, games)  # the same counts, seat by game
        self.pawn, self.turns, self.dead_turns, self.draws, self.unknown = np.zeros((5, games), int)
        self.last_space, self.timed, self.leaders = np.zeros(games, int), np.zeros(games), list[np.ndarray]()

    @np.errstate(divide="ignore", over="ignore")  # the wait for a space that no word reaches is endless
    def run(self) -> dict[str, Any]:
        games = np.arange(self.size)
        while len(games) and len(self.leaders) < self.rules["max_turns"]:
            seat = len(self.leaders) % len(self.profiles)
            self._turn(games, seat)
            self.leaders.append(self._leaders())
            self.turns[games] = len(self.leaders)
            games = games[self.standing[seat].take(games) < self.goal]
        return self._columns()

    def _turn(self, games: Games, seat: int) -> None:
        roll, face = (self.random.random((2, len(games))) * self.dice).astype(int)
        if self.rules["mode"] == "track":
            face = self.pawn[games] = (self.pawn[games] + roll + 1) % len(self.free)
        free = self.free[face]
        self._cover_freely(games[free], seat)
        if len(timed := (~free).nonzero()[0]):
            games, face = games[timed], face[timed]
            self._speak(games, seat, self._draw(games, roll[timed]), self.seconds[seat][face], self.remove[face])

    def _draw(self, games: Games, roll: np.ndarray) -> np.ndarray:
        """Each game's topic, as its place in `draws`."""
        drawn, cards = self.draws[games], self.piles.shape[1]
        top, self.draws[games] = drawn % cards, drawn + 1
        if len(spent := games[top == 0]):
            self.piles[spent] = self.random.permuted(self.piles[spent], axis=1)
        topic = self.piles.take(games * cards + top) * SIDES + roll
        if len(unknown := (~self.known.take(topic)).nonzero()[0]):
            self.unknown[games[unknown]] += 1
            topic[unknown] = self.random.choice(np.flatnonzero(self.known), len(unknown))
        return topic

    def _speak(self, games: Games, seat: int, topic: np.ndarray, seconds: np.ndarray, remove: np.ndarray) -> None:
        """A timed turn on the seat's own board or, where it removes, on the leading opponent's."""
        boards, removing = games + seat * self.size, remove.nonzero()[0]
        boards[removing] = self._leading_rivals(games[removing], seat)
        covered, (by_space, whole) = self.covered.take(boards, axis=0), self.rates[seat]
        needed = ~covered
        needed[removing] = covered.take(removing, axis=0)
        rates = by_space.take(topic, axis=0) * needed
        boost = hunting_boost(np.einsum("ij->i", rates), whole[topic], float(self.profiles[seat].hunting))
        waits = np.log(self.random.random(rates.shape, np.float32)) / rates  # negated, and before hunting
        hit = waits > ((DELAY - seconds) * boost).astype(np.float32)[:, None]
        gained, before = np.einsum("ij->i", hit.view(np.uint8), dtype=np.int16), self.counts[boards]
        self.dead_turns[games[gained == 0]] += 1
        gained[removing] *= -1
        after = before + gained
        self.covered[boards], self.counts[boards] = covered ^ hit, after
        if len(won := (after >= self.goal).nonzero()[0]):
            last = waits[won].argsort(axis=1)[np.arange(len(won)), before[won] - self.goal]
            self.last_space[games[won]], seconds[won] = last, DELAY - waits[won, last] / boost[won]
        self.timed[games] += seconds

    def _leading_rivals(self, games: Games, seat: int) -> np.ndarray:
        """The board of each game's leading opponent. Ties fall at random."""
        rivals = self.standing.take(games, axis=1) + self.random.random((len(self.profiles), len(games)))
        rivals[seat] = -1
        return games + rivals.argmax(axis=0) * self.size

    def _cover_freely(self, games: Games, seat: int) -> None:
        boards = games + seat * self.size
        covers = np.minimum(self.most_covered - self.counts[boards], self.free_covers)
        self.counts[boards] += covers
        self.dead_turns[games[covers == 0]] += 1
        for cover in range(covers.max(initial=0)):
            choosing = boards[covers > cover]
            space = (self.urgency.take(choosing, axis=0) * ~self.covered.take(choosing, axis=0)).argmax(axis=1)
            self.covered[choosing, space] = self.by_free[choosing, space] = True
            self.last_space[choosing - seat * self.size] = space

    def _leaders(self) -> np.ndarray:
        """The seat that leads each game alone, or -1."""
        ahead = self.standing == self.standing.max(axis=0)
        return _ONLY_BIT.take(np.einsum("i,ij->j", _BITS[: len(ahead)], ahead.view(np.uint8)))

    def _columns(self) -> dict[str, Any]:
        games, won, leaders = np.arange(self.size), self.standing.max(axis=0) >= self.goal, np.array(self.leaders)
        winner = np.where(won, self.standing.argmax(axis=0), -1)
        halfway = leaders[(self.turns - 1) // 2, games]
        free = map(np.ndarray.tobytes, self.by_free[winner * self.size + games] & won[:, None])
        return {
            "winner": winner,
            "turns": self.turns,
            "timed_seconds": self.timed,
            "ending": np.where(won, 0, 2),
            "lead_changes": _lead_changes(leaders),
            "halfway_leader_won": np.where(won & (halfway >= 0), halfway == winner, np.nan),
            "dead_turns": self.dead_turns,
            "draws": self.draws,
            "unknown_draws": self.unknown,
            "last_space": np.where(won, np.array(self.spaces, dtype=object)[self.last_space], ""),
            "free_spaces": [tuple(compress(self.spaces, row)) for row in free],
        }


def _lead_changes(leaders: np.ndarray) -> np.ndarray:
    """For each game, how often the lead passed to another seat. `leaders` is turn by game."""
    led = leaders.T >= 0
    games, seats = np.repeat(np.arange(len(led)), led.sum(axis=1)), leaders.T[led]
    passed = (seats[1:] != seats[:-1]) & (games[1:] == games[:-1])
    return np.bincount(games[1:][passed], minlength=len(led))


@lru_cache(maxsize=16)
def _rates(deck: Deck, profile: Profile) -> tuple[np.ndarray, np.ndarray]:
    """For each draw, the rate of words for each space, and of all words."""
    rates = space_rates(deck, draws(deck), profile).astype(np.float32)
    return np.ascontiguousarray(rates[:, :-1]), rates.sum(axis=1)
