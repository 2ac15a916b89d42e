"""Bots that fly as people do. Each plans a turn from what its seat sees, and keeps nothing between turns."""

from collections import Counter
from functools import cache, lru_cache
from itertools import pairwise
from math import hypot
from random import Random

from wordlab.core.deck import Deck
from wordlab.core.kind import Move
from wordlab.core.profile import Profile
from wordlab.games.routes.engine.board import ALL_EDGES, STEPS, Cell, faces_of, place
from wordlab.games.routes.engine.flights import Plan, Sky, best_flight, head_for
from wordlab.games.routes.engine.speller import packer, speller_of
from wordlab.games.routes.engine.state import Sight
from wordlab.games.routes.engine.tables import SIDES, Route, box_of
from wordlab.words.anagrams import VOWELS

CONTROL, HOME = 6.0, 100.0  # what ending a flight there is worth, in tags


@lru_cache(maxsize=16)
def _hardness(deck: Deck, vocabulary: str) -> dict[str, float]:
    """For each single-letter tag: near 1 if one airport takes it, and near 0 if many do."""
    speller = speller_of(deck)
    places = Counter(tag for airport in box_of(deck).airports for tag in speller.fits(airport.code, (), vocabulary))
    return {tag: 4 / (3 + places[tag]) for tag in speller.singles}


@cache
def _spaces(offset: Cell) -> int:
    """How many spaces apart two cells are, from their difference."""
    return sum(map(abs, place(offset)))


class Pilot:
    """A profile's pace sets how many plans it weighs, and how long it tries to rearrange its tags."""

    def __init__(self, deck: Deck, profile: Profile, random: Random) -> None:
        self.deck, self.rules, self.profile, self.random = deck, deck.rules, profile, random
        self.speller, self.points = speller_of(deck), box_of(deck).points
        self.dropping = self.rules["mode"] == "drop"
        self.hardness = _hardness(deck, profile.vocabulary) if self.dropping else {}
        self.width, self.effort = max(1, round(2 * profile.pace**3)), min(round(6 * profile.pace**4), 100)
        self.turns, self.vowel_tags = -1, {t for t in self.points if not VOWELS.isdisjoint(self.speller.letters[t])}

    def __call__(self, sight: Sight) -> Move:
        self.sight, self.board, self.hand, turn = sight, sight.board, sight.own.hand, sight.turn
        self.here, self.home = self.board.planes[sight.seat], self.board.homes[sight.seat]
        if sight.turns != self.turns:
            self.turns, self.luck = sight.turns, self.random.getrandbits(30)
            self.planned: list[Move] | None = None
            self.noticed: dict[Cell, list[str]] = {}
        if turn.phase == "score":
            words = packer(self.deck, self.profile.vocabulary, self.random)
            words.overlook(self.profile.overlook)
            return {"name": "score", "words": words.pack(self.hand, self.effort)}
        if turn.phase in ("lay", "close"):
            return self._lay() if turn.phase == "lay" else self._close()
        if self.rules["countdown"] == "optional" and self.board.dice and not turn.lowered:
            goal = self.home if self.dropping and not self.hand else self.here
            return {"name": "lower", "at": place(min(self.board.dice, key=lambda cell: _spaces(cell - goal)))}
        if turn.landed and (move := self._drop() if self.dropping else self._control()):
            return move
        if self.planned is None:
            self.planned = self._plan()
        if self.planned and not sight.own.grounded:
            return self.planned.pop(0)
        return {"name": "roll" if sight.may_roll and not sight.own.grounded else "end"}

    def _notices(self, cell: Cell, topic: str, words: int) -> bool:
        """Whether one of so many words comes to mind. The answer holds for the whole turn."""
        draw = hash((self.luck, cell, *map(ord, topic))) * 2654435761 % 1_000_003 / 1_000_003
        return draw >= self.profile.overlook**words

    def _droppable(self, cell: Cell) -> list[str]:
        """The tags that it sees a word for here, the most pressing first."""
        if cell not in self.noticed:
            fits = self.speller.fits(self.board.airports[cell].code, self.board.tags[cell], self.profile.vocabulary)
            seen = [tag for tag, words in fits.items() if tag in self.hand and self._notices(cell, tag, words)]
            self.noticed[cell] = sorted(seen, key=lambda tag: -self.hardness[tag] * self.hand.count(tag))
        return self.noticed[cell]

    def _drop(self) -> Move | None:
        return next(({"name": "drop", "tag": tag} for tag in self._droppable(self.here) if tag in self.hand), None)

    def _can_control(self, cell: Cell) -> bool:
        taken = cell in self.sight.turn.served or cell in self.board.controlled.values()
        if not self.sight.controlling or self.board.tags[cell] or taken:
            return False
        if cell not in self.noticed:
            code = self.board.airports[cell].code
            words = self.speller.with_code(code, self.hand, self.rules["min_word"], self.profile.vocabulary)
            self.noticed[cell] = [code] * self._notices(cell, code, words.bit_count())
        return bool(self.noticed[cell])

    def _control(self) -> Move | None:
        if self.planned or not self._can_control(self.here) or (self.planned is None and self._plan(stay=True)):
            return None
        code = self.board.airports[self.here].code
        choices = self.speller.completions(code, self.hand, self.rules["min_word"], self.profile.vocabulary)
        tags = max(choices, key=lambda tags: sum(map(self.points.__getitem__, tags)) - 1.5 * len(tags), default=None)
        return (tags and {"name": "control", "tags": tags}) or None

    def _drop_worth(self, cell: Cell, dropped: tuple[str, ...]) -> tuple[float, tuple[str, ...], float]:
        tags = self._droppable(cell) if cell not in self.sight.turn.served else ()
        gain = 0.0
        for tag in tags:
            if self.hand.count(tag) > dropped.count(tag):
                gain, dropped = 1 + 2 * self.hardness[tag], (*dropped, tag)
                break
        return gain, dropped, HOME if len(dropped) == len(self.hand) and cell == self.home else 0

    def _tag_worth(self, cell: Cell, dropped: tuple[str, ...]) -> tuple[float, tuple[str, ...], float]:
        sight, tags = self.sight, self.board.tags[cell]
        if cell in sight.turn.served or not (sight.collecting and tags):
            return 0, (), self._control_worth(cell) if sight.controlling and self._can_control(cell) else 0
        (tag,) = tags
        helps = self.vowel_need if tag in self.vowel_tags else 1 / self.vowel_need
        return (0.6 + 0.2 * self.points[tag] / (1 + self.hand.count(tag))) * helps, (), 0

    def _control_worth(self, cell: Cell) -> float:
        airport = self.board.airports[cell]
        return CONTROL + (airport.runway + sum(self.points.get(letter, 0) for letter in airport.code)) / 3

    def _plan(self, stay: bool = False) -> list[Move]:
        """The turn's moves. With `stay`, none unless they are better than controlling this airport."""
        sight, board, turn = self.sight, self.board, self.sight.turn
        self.vowel_need = min(max(1 + 0.15 * self.speller.vowels_short(self.hand), 0.6), 1.6)
        fresh, worth = turn.phase == "change", self._drop_worth if self.dropping else cache(self._tag_worth)
        exits = board.exits(self.here, board.entered[sight.seat], fresh)
        changes, fixed = self.rules["tile_changes"] - len(turn.changed) if fresh else 0, {*board.planes, *turn.changed}
        sky = Sky(board, self.here, exits, turn.spaces, changes, board.barred(sight.seat), fixed)
        plan = best_flight(sky, worth, self.width)
        bonus = worth(plan.path[-1], plan.dropped)[2] if plan.path else 0
        if stay and bonus <= self._control_worth(self.here):
            return []
        if not plan.path and sight.may_swap and not board.rim and (dead := self._dead_tags()):
            return [{"name": "swap", "tag": dead[0]}]

        def wanted(cell: Cell) -> bool:
            if self.dropping and len(plan.dropped) == len(self.hand):
                return cell == self.home
            gain, _, bonus = (0, (), 0) if cell in plan.path or cell in sky.barred else worth(cell, plan.dropped)
            return gain + bonus > 0

        onward = not plan.path or sky.spaces - len(plan.path) > 2  # an airport is a good place to wait
        if onward and not bonus and any(map(wanted, board.airports)):
            plan = head_for(sky, plan, wanted, self.rules["tile_changes"] > 0)
        if not plan.path and fresh and self.luck % 2:  # move along, lest two planes wait for each other
            plan = best_flight(sky, lambda cell, _: (0, (), 1 + hash((self.luck, cell)) % 97), 2)
        return self._moves(plan)

    def _moves(self, plan: Plan) -> list[Move]:
        moves: list[Move] = [{"name": "change", "at": place(c), "paths": SIDES[f]} for c, f in plan.changes.items()]
        stops = [n for n, cell in enumerate(plan.path, 1) if self.dropping and cell in self.board.airports]
        for start, end in pairwise(sorted({0, *stops, len(plan.path)})):
            moves.append({"name": "fly", "path": list(map(place, plan.path[start:end]))})
        return moves

    def _dead_tags(self) -> list[str]:
        known, tags = self.profile.vocabulary, self.board.tags
        live = {tag for c, a in self.board.airports.items() for tag in self.speller.fits(a.code, tags[c], known)}
        return [tag for tag in self.hand if tag not in live]

    def _lay(self) -> Move:
        """Near its own plane, keeping the table compact, and joined to as much as can be."""
        board, card = self.board, self.sight.turn.drawn[0]
        cell = min(board.spaces_for(card), key=lambda c: _spaces(c - self.here) + 3 * hypot(*place(c)))
        if not isinstance(card, Route):
            return {"name": "lay", "at": place(cell)}
        leads = [board.joins(cell, edge) or cell + STEPS[edge] in board.airports for edge in ALL_EDGES]
        face = max(faces_of(card), key=lambda f: sum(leads[e] * (1 + leads[f[e]]) for e in ALL_EDGES if f[e] >= 0))
        return {"name": "lay", "at": place(cell), "paths": SIDES[face]}

    def _close(self) -> Move:
        """In the way of the leading rival: at their home if they are bound for it, or else near their plane."""
        board, standing = self.board, self.sight.standing
        rivals = [seat for seat in range(len(standing)) if seat != self.sight.seat]
        leader = max(rivals, key=lambda seat: (seat not in board.controlled, standing[seat]))
        goal = board.homes[leader] if self.dropping and not standing[leader] else board.planes[leader]
        taken = {*board.planes, *board.dice}
        offsets = [cell - goal for cell, tags in board.tags.items() if (tags or self.dropping) and cell not in taken]
        return {"name": "close", "at": place(goal + min(offsets or [c - goal for c in board.closable()], key=_spaces))}
