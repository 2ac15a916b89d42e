"""Thousands of games between bots at once, a turn at a time. A test holds it to the plain game."""

from collections.abc import Sequence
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


class Batch:
    def __init__(self, deck: Deck, profiles: Sequence[Profile], games: int, random: np.random.Generator) -> None:
        self.rules, self.profiles, self.random, self.spaces = deck.rules, profiles, random, board_of(deck).spaces
        self.goal, faces = rules.spaces_to_win(self.rules, len(self.spaces)), rules.faces(self.rules)
        self.free, self.remove = (np.array([face == kind for face in faces]) for kind in ("free", "remove"))
        self.seconds = np.array([[rules.seconds_for(self.rules, f, s) for f in faces] for s in range(len(profiles))])
        rates = {p: space_rates(deck, draws(deck), p).astype(np.float32) for p in dict.fromkeys(profiles)}
        self.rates = {p: (np.ascontiguousarray(r[:, :-1]), r.sum(axis=1)) for p, r in rates.items()}
        self.ranks = {p: hardest_first(deck, p) for p in rates}
        self.known = ~np.isnan(rates[profiles[0]][:, 0])
        if not self.known.any() and not self.free.all():
            raise DeckError("topics: none has known answers, so bots cannot play. Type or import answers for some.")
        self.pile = np.tile(np.arange(len(self.known) // SIDES, dtype=np.int32), (games, 1))
        self.covered = np.zeros((len(profiles), games, len(self.spaces)), bool)
        self.by_free, self.counts = self.covered.copy(), np.zeros((len(profiles), games), np.int32)
        self.pawn, self.turns, self.live_turns, self.draws, self.unknown, self.changes = np.zeros((6, games), int)
        self.winner, self.last_space, self.leader = np.full((3, games), -1)
        self.timed, self.leaders = np.zeros(games), list[np.ndarray]()

    def run(self) -> dict[str, Any]:
        games = np.arange(len(self.turns))
        while len(games) and len(self.leaders) < self.rules["max_turns"]:
            seat = len(self.leaders) % len(self.profiles)
            self._turn(games, seat)
            self._note_leaders(games)
            won = self.counts[seat, games] >= self.goal
            self.winner[games[won]] = seat
            games = games[~won]
        return self._columns()

    def _turn(self, games: Games, seat: int) -> None:
        roll = self.random.integers(SIDES, size=len(games))
        if self.rules["mode"] == "track":
            face = self.pawn[games] = (self.pawn[games] + roll + 1) % len(self.free)
        else:
            face = self.random.integers(len(self.free), size=len(games))
        free, remove, seconds = self.free[face], self.remove[face], self.seconds[seat, face]
        self.turns[games] += 1
        self.timed[games] += seconds
        if free.any():
            self._cover_freely(games[free], seat)
        for chosen, play in ((remove, self._remove), (~free & ~remove, self._name_words)):
            if chosen.any():
                play(games[chosen], seat, self._draw(games[chosen], roll[chosen]), seconds[chosen])

    def _draw(self, games: Games, roll: np.ndarray) -> np.ndarray:
        """Each game's topic. Piles are shuffled a card at a time, as they are drawn."""
        top = self.draws[games] % self.pile.shape[1]
        picked = self.random.integers(top, self.pile.shape[1])
        card = self.pile[games, picked]
        self.pile[games, picked], self.pile[games, top] = self.pile[games, top], card
        self.draws[games] += 1
        topic = card * SIDES + roll
        if (unknown := ~self.known[topic]).any():
            self.unknown[games] += unknown
            topic[unknown] = self.random.choice(np.flatnonzero(self.known), unknown.sum())
        return topic

    def _moments(self, seat: int, topic: np.ndarray, needed: np.ndarray) -> np.ndarray:
        """When the first word for each needed space comes; never, for the others."""
        by_space, whole = self.rates[self.profiles[seat]]
        rates = by_space[topic] * needed
        rates *= hunting_boost(np.einsum("ij->i", rates), whole[topic], float(self.profiles[seat].hunting))[:, None]
        with np.errstate(divide="ignore", over="ignore"):
            return DELAY - np.log(self.random.random(rates.shape, np.float32)) / rates

    def _name_words(self, games: Games, seat: int, topic: np.ndarray, seconds: np.ndarray) -> None:
        moments = self._moments(seat, topic, ~self.covered[seat, games])
        won, last = self._cover(games, seat, moments <= seconds[:, None], moments)
        self.timed[games[won]] += moments[won, last] - seconds[won]

    def _cover_freely(self, games: Games, seat: int) -> None:
        open_spaces = ~self.covered[seat, games]
        order = np.where(open_spaces, self.ranks[self.profiles[seat]] + self.random.random(open_spaces.shape), np.inf)
        covers = np.clip(self.goal - self.counts[seat, games], 0, min(rules.free_covers(self.rules), len(self.spaces)))
        easiest = np.sort(order, axis=1)[np.arange(len(games)), covers - 1]
        chosen = open_spaces & (order <= easiest[:, None]) & (covers > 0)[:, None]
        self.by_free[seat, games] |= chosen
        self._cover(games, seat, chosen, order)

    def _cover(self, games: Games, seat: int, spaces: np.ndarray, order: np.ndarray) -> tuple[np.ndarray, np.ndarray]:
        """Cover spaces. Gives the positions in `games` that this wins, and the space that wins each."""
        gained, wanted = spaces.sum(axis=1), self.goal - self.counts[seat, games]
        won = np.flatnonzero(gained >= wanted)
        last = self.last_space[games[won]] = order[won].argsort(axis=1)[np.arange(len(won)), wanted[won] - 1]
        self.covered[seat, games] |= spaces
        self.counts[seat, games] += gained
        self.live_turns[games] += gained > 0
        return won, last

    def _remove(self, games: Games, seat: int, topic: np.ndarray, seconds: np.ndarray) -> None:
        standing = self.counts[:, games] + self.random.random((len(self.profiles), len(games)))
        standing[seat] = -1
        target = standing.argmax(axis=0)
        lost = self._moments(seat, topic, self.covered[target, games]) <= seconds[:, None]
        self.covered[target, games] &= ~lost
        self.by_free[target, games] &= ~lost
        self.counts[target, games] -= lost.sum(axis=1)
        self.live_turns[games] += lost.any(axis=1)

    def _note_leaders(self, games: Games) -> None:
        counts, before = self.counts[:, games], self.leader[games]
        leader = np.where((counts == counts.max(axis=0)).sum(axis=0) == 1, counts.argmax(axis=0), -1)
        self.changes[games] += (leader >= 0) & (before >= 0) & (leader != before)
        self.leader[games] = np.where(leader >= 0, leader, before)
        self.leaders.append(np.full(len(self.turns), -1, np.int8))
        self.leaders[-1][games] = leader

    def _columns(self) -> dict[str, Any]:
        games, won = np.arange(len(self.turns)), self.winner >= 0
        halfway = np.array(self.leaders)[(self.turns - 1) // 2, games]
        free = (self.by_free[self.winner, games] & won[:, None]).tolist()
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
            "last_space": np.array([*self.spaces, ""], dtype=object)[self.last_space],
            "free_spaces": [tuple(compress(self.spaces, row)) for row in free],
        }
