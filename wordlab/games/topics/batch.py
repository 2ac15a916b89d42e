"""Thousands of games between bots at once, a turn at a time. A test holds it to the plain game."""

from collections.abc import Sequence
from functools import lru_cache
from itertools import compress
from typing import Any

import numpy as np

from wordlab.core.deck import Deck
from wordlab.core.errors import DeckError
from wordlab.core.profile import Profile
from wordlab.games.topics import rules
from wordlab.games.topics.board import board_of
from wordlab.games.topics.coverage import draws, hardest_first
from wordlab.games.topics.speaker import DELAY, hunting_boost, space_rates
from wordlab.games.topics.tables import SIDES

Games = np.ndarray  # the numbers of some of the games
_BITS = 1 << np.arange(8, dtype=np.uint8)
_ONLY_BIT = np.array([n.bit_length() - 1 if n.bit_count() == 1 else -1 for n in range(256)])  # a tie gives -1


class Batch:
    """Boards are rows of one array: seat s of game g has row s × games + g."""

    def __init__(self, deck: Deck, profiles: Sequence[Profile], games: int, random: np.random.Generator) -> None:
        self.deck, self.rules, self.profiles, self.size, self.random = deck, deck.rules, profiles, games, random
        self.spaces, faces = board_of(deck).spaces, rules.faces(self.rules)
        self.goal = rules.spaces_to_win(self.rules, len(self.spaces))
        self.free, self.remove = (np.array([face == kind for face in faces]) for kind in ("free", "remove"))
        self.seconds = np.array([[rules.seconds_for(self.rules, f, s) for f in faces] for s in range(len(profiles))])
        self.known = ~np.isnan(_rates(deck, profiles[0])[1])
        if not self.known.any() and not self.free.all():
            raise DeckError("topics: none has known answers, so bots cannot play. Type or import answers for some.")
        self.piles = np.tile(np.arange(len(self.known) // SIDES, dtype=np.int32), (games, 1))
        self.covered, self.by_free = np.zeros((2, len(profiles) * games, len(self.spaces)), bool)
        self.counts = np.zeros(len(profiles) * games, int)
        self.pawn, self.turns, self.live_turns, self.draws, self.unknown, self.changes = np.zeros((6, games), int)
        self.winner, self.last_space, self.leader = np.full((3, games), -1)
        self.timed, self.leaders = np.zeros(games), list[np.ndarray]()

    def run(self) -> dict[str, Any]:
        games = np.arange(self.size)
        while len(games) and len(self.leaders) < self.rules["max_turns"]:
            seat = len(self.leaders) % len(self.profiles)
            self._turn(games, seat)
            standing = self._standing(games)
            self._note_leaders(games, standing)
            won = standing[seat] >= self.goal
            self.winner[games[won]], self.turns[games] = seat, len(self.leaders)
            games = games[~won]
        return self._columns()

    def _turn(self, games: Games, seat: int) -> None:
        roll, face = (self.random.random((2, len(games))) * [[SIDES], [len(self.free)]]).astype(int)
        if self.rules["mode"] == "track":
            face = self.pawn[games] = (self.pawn[games] + roll + 1) % len(self.free)
        free = self.free[face]
        self._cover_freely(games[free], seat)
        if len(timed := np.flatnonzero(~free)):
            games, face = games[timed], face[timed]
            self._speak(games, seat, self._draw(games, roll[timed]), self.seconds[seat][face], self.remove[face])

    def _draw(self, games: Games, roll: np.ndarray) -> np.ndarray:
        """Each game's topic, as its place in `draws`."""
        top = self.draws[games] % self.piles.shape[1]
        if len(spent := games[top == 0]):
            self.piles[spent] = self.random.permuted(self.piles[spent], axis=1)
        self.draws[games] += 1
        topic = self.piles.take(games * self.piles.shape[1] + top) * SIDES + roll
        if len(unknown := np.flatnonzero(~self.known[topic])):
            self.unknown[games[unknown]] += 1
            topic[unknown] = self.random.choice(np.flatnonzero(self.known), len(unknown))
        return topic

    def _speak(self, games: Games, seat: int, topic: np.ndarray, seconds: np.ndarray, remove: np.ndarray) -> None:
        """A timed turn on the seat's own board or, where it removes, on the leading opponent's."""
        boards, removing = games + seat * self.size, np.flatnonzero(remove)
        rivals = self._standing(games[removing]) + self.random.random((len(self.profiles), len(removing)))
        rivals[seat] = -1
        boards[removing] = games[removing] + rivals.argmax(axis=0) * self.size
        covered, (by_space, whole) = self.covered.take(boards, axis=0), _rates(self.deck, self.profiles[seat])
        rates = by_space.take(topic, axis=0) * (covered == remove[:, None])
        boost = hunting_boost(np.einsum("ij->i", rates), whole[topic], float(self.profiles[seat].hunting))
        with np.errstate(divide="ignore", over="ignore"):
            waits = -np.log(self.random.random(rates.shape, np.float32)) / rates  # for each space, before hunting
        hit = waits < ((seconds - DELAY) * boost).astype(np.float32)[:, None]
        gained, before = np.einsum("ij->i", hit.view(np.uint8), dtype=np.int32), self.counts[boards]
        self.covered[boards], self.counts[boards] = covered ^ hit, before + np.where(remove, -gained, gained)
        if len(won := np.flatnonzero(self.counts[boards] >= self.goal)):
            last = waits[won].argsort(axis=1)[np.arange(len(won)), self.goal - before[won] - 1]
            seconds = seconds.astype(float)
            self.last_space[games[won]], seconds[won] = last, DELAY + waits[won, last] / boost[won]
        self.timed[games] += seconds
        self.live_turns[games] += gained > 0

    def _cover_freely(self, games: Games, seat: int) -> None:
        ranks, boards = hardest_first(self.deck, self.profiles[seat]), games + seat * self.size
        for cover in range(min(rules.free_covers(self.rules), len(ranks))):
            boards = boards[self.counts[boards] < min(self.goal, len(ranks))]
            order = self.covered.take(boards, axis=0) * np.float32(len(ranks) + 1) + ranks
            space = (order + self.random.random(order.shape, np.float32) / 2).argmin(axis=1)
            self.covered[boards, space] = self.by_free[boards, space] = True
            self.counts[boards] += 1
            self.last_space[boards - seat * self.size] = space
            self.live_turns[boards - seat * self.size] += cover == 0

    def _standing(self, games: Games) -> np.ndarray:
        return self.counts.reshape(-1, self.size).take(games, axis=1)

    def _note_leaders(self, games: Games, standing: np.ndarray) -> None:
        ahead, before = standing == standing.max(axis=0), self.leader[games]
        leader = _ONLY_BIT[np.einsum("i,ij->j", _BITS[: len(ahead)], ahead.view(np.uint8))]
        changed = np.flatnonzero((leader >= 0) & (leader != before))
        self.changes[games[changed]] += before[changed] >= 0
        self.leader[games[changed]] = leader[changed]
        self.leaders.append(np.full(self.size, -1, np.int8))
        self.leaders[-1][games] = leader

    def _columns(self) -> dict[str, Any]:
        games, won = np.arange(self.size), self.winner >= 0
        halfway = np.array(self.leaders)[(self.turns - 1) // 2, games]
        free = (self.by_free[self.winner * self.size + games] & won[:, None]).tolist()
        return {
            "winner": self.winner,
            "turns": self.turns,
            "timed_seconds": self.timed,
            "ending": np.where(won, 0, 2),
            "lead_changes": self.changes,
            "halfway_leader_won": np.where(won & (halfway >= 0), halfway == self.winner, np.nan),
            "dead_turns": self.turns - self.live_turns,
            "draws": self.draws,
            "unknown_draws": self.unknown,
            "last_space": np.where(won, np.array(self.spaces, dtype=object)[self.last_space], ""),
            "free_spaces": [tuple(compress(self.spaces, row)) for row in free],
        }


@lru_cache(maxsize=16)
def _rates(deck: Deck, profile: Profile) -> tuple[np.ndarray, np.ndarray]:
    """For each draw, the rate of words for each space, and of all words."""
    rates = space_rates(deck, draws(deck), profile).astype(np.float32)
    return np.ascontiguousarray(rates[:, :-1]), rates.sum(axis=1)
