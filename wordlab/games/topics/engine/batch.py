"""Thousands of games between bots at once, a turn at a time. A test holds it to the plain game.

`take`, `put`, `dot` and `einsum` stand where indexing and `sum` would: on short rows they are several times quicker.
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
from wordlab.experiments.runs import ENDINGS, NOBODY
from wordlab.games.topics.engine import rules
from wordlab.games.topics.engine.board import board_of
from wordlab.games.topics.engine.coverage import draws, hardest_first
from wordlab.games.topics.engine.standings import Standings, lead_changes
from wordlab.games.topics.engine.tables import SIDES
from wordlab.words.speaker import DELAY, hunting_boost

Games = np.ndarray  # the numbers of some of the games
Boards = np.ndarray  # rows of `covered`: seat s of game g has row s × games + g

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


class Rates(NamedTuple):
    """Words a second, for each card and roll."""

    by_space: np.ndarray
    whole: np.ndarray


class Waits(NamedTuple):
    """For each timed turn and space, the wait for its first word. The parts stay apart, to save two passes."""

    negated: np.ndarray
    boost: np.ndarray  # for each turn, how many times sooner hunting brings them

    def within(self, seconds: np.ndarray) -> np.ndarray:
        """Turns by spaces: whether a word comes in time."""
        return self.negated > ((DELAY - seconds) * self.boost).astype(np.float32)[:, None]

    def nth_space(self, turns: np.ndarray, nth: np.ndarray) -> np.ndarray:
        """For each of these turns, the space that is reached nth, counting from 1."""
        latest_first = self.negated.take(turns, axis=0).argsort(axis=1)
        return latest_first[np.arange(len(nth)), -nth]

    def seconds_until(self, turns: np.ndarray, spaces: np.ndarray) -> np.ndarray:
        return DELAY - self.negated[turns, spaces] / self.boost[turns]


class Batch:
    """Every game of the batch is at the same turn, so the same seat moves in all."""

    def __init__(self, deck: Deck, profiles: Sequence[Profile], games: int, random: np.random.Generator) -> None:
        self.rules = deck.rules
        self.profiles = profiles
        self.size = games
        self.random = random
        self.spaces = board_of(deck).spaces
        self._read_the_rules()
        self._seat_the_bots(deck)
        self._set_out_the_table()

    def _read_the_rules(self) -> None:
        spaces = len(self.spaces)
        self.goal = rules.spaces_to_win(self.rules, spaces)
        self.stop = rules.spaces_to_stop(self.rules, spaces)
        self.most_covered = min(self.stop, spaces)
        self.free_covers = min(rules.free_covers(self.rules), self.most_covered)

        faces = rules.faces(self.rules)
        seats = range(len(self.profiles))
        self.is_free = np.array([face == "free" for face in faces])
        self.is_remove = np.array([face == "remove" for face in faces])
        self.seconds = [np.array([rules.seconds_for(self.rules, f, seat) for f in faces], float) for seat in seats]

    def _seat_the_bots(self, deck: Deck) -> None:
        self.rates = [_rates(deck, profile) for profile in self.profiles]
        self.is_unknown = np.isnan(self.rates[0].whole)
        self.has_unknown = bool(self.is_unknown.any())
        if self.is_unknown.all() and not self.is_free.all():
            raise DeckError("topics: none has known answers, so bots cannot play. Type or import answers for some.")
        ranks = np.repeat([hardest_first(deck, profile) for profile in self.profiles], self.size, axis=0)
        tie_breaks = self.random.random(ranks.shape, np.float32) / 2
        self.urgency = len(self.spaces) + 1 - ranks + tie_breaks

    def _set_out_the_table(self) -> None:
        games = self.size
        boards = len(self.profiles) * games
        first_topics = np.arange(0, len(self.is_unknown), SIDES, dtype=np.int32)  # a card is known by its first
        self.piles = np.tile(first_topics, (games, 1))
        self.pawn = np.zeros(games, int)
        self.covered = np.zeros((boards, len(self.spaces)), bool)
        self.counts = np.zeros(boards, np.int16)
        self.standing = self.counts.reshape(-1, games)  # the same counts, seats by games
        self.board_type = np.dtype((np.void, len(self.spaces)))
        self.one_a_space = np.ones(len(self.spaces), np.float32)

        # What is counted.
        self.turns = np.zeros(games, int)
        self.draws = np.zeros(games, int)
        self.unknown_draws = np.zeros(games, int)
        self.timed_seconds = np.zeros(games)
        self.by_free = np.zeros_like(self.covered)
        self.goal_spaces = np.zeros(boards, int)
        self.standings = Standings(self.standing)

    @np.errstate(divide="ignore", over="ignore")  # the wait for a space that no word reaches is endless
    def run(self) -> dict[str, object]:
        """Play every game out, and give the columns of `run.games`."""
        games = np.arange(self.size)
        for turn in range(self.rules["max_turns"]):
            seat = turn % len(self.profiles)
            self._turn(games, seat)
            self.standings.record(self.standing)
            self.turns[games] = turn + 1
            games = self._still_going(games, seat)
            if not len(games):
                break
        return self._columns(unfinished=games)

    def _still_going(self, games: Games, seat: int) -> Games:
        if not self.rules["equal_turns"]:
            return games.compress(self.standing[seat].take(games) < self.goal)
        if seat < len(self.profiles) - 1:
            return games
        return games[self.standing.take(games, axis=1).max(axis=0) < self.goal]

    def _turn(self, games: Games, seat: int) -> None:
        roll = self._rolled(SIDES, games)
        face = self._rolled(len(self.is_free), games)
        if self.rules["mode"] == "track":
            face = (self.pawn[games] + roll + 1) % len(self.is_free)
            self.pawn[games] = face
        free = self.is_free[face]
        self._cover_freely(games.compress(free), seat)
        timed = (~free).nonzero()[0]
        if len(timed):
            games = games[timed]
            self._speak(games, seat, self._draw(games, roll[timed]), face[timed])

    def _rolled(self, sides: int, games: Games) -> np.ndarray:
        """A die for each game, counting from 0."""
        return (self.random.random(len(games)) * sides).astype(int)

    def _cover_freely(self, games: Games, seat: int) -> None:
        """Each cover goes on the hardest open space."""
        boards = games + seat * self.size
        for _ in range(self.free_covers):
            if not len(boards):
                return
            boards = boards[self.counts[boards] < self.most_covered]
            before = self.counts[boards]
            is_open = ~self.covered.take(boards, axis=0)
            spaces = (self.urgency.take(boards, axis=0) * is_open).argmax(axis=1)
            cells = boards * len(self.spaces) + spaces
            self.covered.put(cells, True)
            self.by_free.put(cells, True)
            self.counts[boards] = before + 1
            reached = (before == self.goal - 1).nonzero()[0]
            if len(reached):
                self.goal_spaces[boards[reached]] = spaces[reached]

    def _draw(self, games: Games, roll: np.ndarray) -> np.ndarray:
        """Each game's topic, as its place in `draws`."""
        cards = self.piles.shape[1]
        drawn = self.draws[games]
        self.draws[games] = drawn + 1
        top = drawn % cards
        spent = games[top == 0]
        if len(spent):
            self.piles[spent] = self.random.permuted(self.piles[spent], axis=1)
        topics = self.piles.take(games * cards + top) + roll
        if self.has_unknown:
            self._swap_unknown(games, topics)
        return topics

    def _swap_unknown(self, games: Games, topics: np.ndarray) -> None:
        unknown = self.is_unknown.take(topics).nonzero()[0]
        if len(unknown):
            self.unknown_draws[games[unknown]] += 1
            topics[unknown] = self.random.choice(np.flatnonzero(~self.is_unknown), len(unknown))

    def _speak(self, games: Games, seat: int, topics: np.ndarray, face: np.ndarray) -> None:
        """A timed turn on the seat's own board or, where it removes, on the leading opponent's."""
        seconds = self.seconds[seat][face]
        removing = self.is_remove[face].nonzero()[0]
        boards = games + seat * self.size
        boards[removing] = self._leading_rivals(games[removing], seat)
        covered = self.covered.take(boards, axis=0)
        needed = ~covered
        self._put_rows(needed, removing, covered.take(removing, axis=0))
        waits = self._waits(seat, topics, needed)

        changed = waits.within(seconds)
        self._put_rows(self.covered, boards, covered ^ changed)
        gained = changed.astype(np.float32).dot(self.one_a_space).astype(np.int16)
        gained[removing] *= -1
        before = self.counts[boards]
        after = before + gained
        self.counts[boards] = after

        reached = (after >= self.goal).nonzero()[0]
        if len(reached):
            reached = reached[before[reached] < self.goal]
            last_spaces = waits.nth_space(reached, self.goal - before[reached])
            self.goal_spaces[boards[reached]] = last_spaces
            stopped = reached
            if self.stop > self.goal:
                stopped = ((before < self.stop) & (after >= self.stop)).nonzero()[0]
                last_spaces = waits.nth_space(stopped, self.stop - before[stopped])
            seconds[stopped] = waits.seconds_until(stopped, last_spaces)
        self.timed_seconds[games] += seconds

    def _leading_rivals(self, games: Games, seat: int) -> Boards:
        """Ties fall at random."""
        rivals = self.random.random((len(self.profiles), len(games)))
        rivals += self.standing.take(games, axis=1)
        rivals[seat] = -1
        return games + rivals.argmax(axis=0) * self.size

    def _waits(self, seat: int, topics: np.ndarray, needed: np.ndarray) -> Waits:
        rates = self.rates[seat].by_space.take(topics, axis=0)
        rates *= needed
        hunting = float(self.profiles[seat].hunting)
        boost = hunting_boost(np.einsum("ij->i", rates), self.rates[seat].whole[topics], hunting)
        negated = self.random.random(rates.shape, np.float32)
        np.log(negated, out=negated)
        negated /= rates
        return Waits(negated, boost)

    def _put_rows(self, boards: np.ndarray, rows: np.ndarray, values: np.ndarray) -> None:
        """`boards[rows] = values`, with each board moved as one item."""
        boards.view(self.board_type).put(rows, values.view(self.board_type))

    def _columns(self, unfinished: Games) -> dict[str, object]:
        games = np.arange(self.size)
        won = np.ones(self.size, bool)
        won[unfinished] = False
        leaders = self.standings.leaders()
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
            "ending": np.where(won, ENDINGS.index("won"), ENDINGS.index("unfinished")),
            "lead_changes": lead_changes(leaders),
            "halfway_leader_won": np.where(has_winner & (halfway != NOBODY), halfway == winner, np.nan),
            "dead_turns": self.turns - self.standings.changes(),
            "draws": self.draws,
            "unknown_draws": self.unknown_draws,
            "last_space": np.where(has_winner, last_space, ""),
            "free_spaces": [tuple(compress(self.spaces, row)) for row in by_free],
        }


@lru_cache(maxsize=16)  # a run is many batches of one deck
def _rates(deck: Deck, profile: Profile) -> Rates:
    rates = space_rates(deck, draws(deck), profile).astype(np.float32)
    return Rates(np.ascontiguousarray(rates[:, :-1]), rates.sum(axis=1))
