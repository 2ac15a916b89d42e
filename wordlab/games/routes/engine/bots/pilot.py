"""The built-in bot. It plans each turn from what its seat sees, and keeps nothing between turns."""

from random import Random

from wordlab.core.deck import Deck
from wordlab.core.kind import Move
from wordlab.core.profile import Profile
from wordlab.games.routes.engine.bots.aims import Collector, Dropper
from wordlab.games.routes.engine.bots.flights import Landing, Plan, Sky
from wordlab.games.routes.engine.bots.journeys import head_for
from wordlab.games.routes.engine.bots.placing import die_to_lower, lie_for_card, space_for_card, space_to_close
from wordlab.games.routes.engine.bots.quick_flights import quick_flight
from wordlab.games.routes.engine.scoring import packer
from wordlab.games.routes.engine.sight import Sight
from wordlab.games.routes.engine.spaces import Cell, place
from wordlab.games.routes.engine.speller import Tags
from wordlab.games.routes.engine.tables import Route

Leg = tuple[Cell, ...]

WORTH_TAKING_OFF = 3  # spaces left; with fewer, an airport is a good place to wait


class Pilot:
    """A profile's pace sets how many plans it weighs, and how long it tries to rearrange its tags."""

    def __init__(self, deck: Deck, profile: Profile, random: Random) -> None:
        self.deck = deck
        self.profile = profile
        self.random = random
        self.dropping = deck.rules["mode"] == "drop"
        self.tiles_can_change = deck.rules["tile_changes"] > 0
        self.aims = Dropper(deck, profile) if self.dropping else Collector(deck, profile)
        self.width = max(1, round(2 * profile.pace**3))
        self.effort = min(round(6 * profile.pace**4), 100)
        self._turns = -1
        self._planned: list[Move] | None = None  # the rest of this turn's flight, once it is planned

    def __call__(self, sight: Sight) -> Move:
        self._look(sight)
        if sight.phase == "lay":
            return self._lay(sight)
        if sight.phase == "close":
            return {
                "name": "close",
                "at": place(space_to_close(sight.board, sight.seat, sight.standing, self.dropping)),
            }
        if sight.phase == "score":
            return self._score(sight)
        if sight.lowerable:
            return {"name": "lower", "at": place(die_to_lower(sight, self.dropping))}
        if sight.landed and (move := self._drop(sight) or self._control(sight)):
            return move
        if self._planned is None:
            self._planned = self._swap(sight) or self._moves(self.plan(sight))
        if sight.grounded:
            return {"name": "end"}
        if self._planned:
            return self._planned.pop(0)
        return {"name": "roll" if sight.may_roll else "end"}

    def plan(self, sight: Sight) -> Plan:
        """The turn's tile changes and flight, which the caller is to make."""
        self._look(sight)
        self._planned = []
        sky = _sky(sight)
        plan = quick_flight(sky, self.aims.worth, self.width)
        if not plan.path or (sky.spaces - len(plan.path) >= WORTH_TAKING_OFF and not self._bonus(plan)):
            plan = self._carried_on(sky, plan)
        if not plan.path and sight.phase == "change" and self.aims.luck % 2:
            plan = quick_flight(sky, self._whim, 2)  # lest two planes wait for each other
        return plan

    def legs(self, plan: Plan) -> list[Leg]:
        """A flight, parted wherever it may stop to drop a tag."""
        legs = []
        start = 0
        if self.dropping:
            airports = self.aims.sight.board.airports
            for end, cell in enumerate(plan.path, 1):
                if cell in airports:
                    legs.append(plan.path[start:end])
                    start = end
        if start < len(plan.path):
            legs.append(plan.path[start:])
        return legs

    def _look(self, sight: Sight) -> None:
        if sight.turns != self._turns:
            self._turns = sight.turns
            self._planned = None
            self.aims.begin_turn(sight, luck=self.random.getrandbits(30))
        self.aims.sight = sight

    # Flying

    def _bonus(self, plan: Plan) -> float:
        """What it is worth to end the flight where this plan does."""
        return self.aims.worth(plan.path[-1], plan.dropped)[2] if plan.path else 0

    def _carried_on(self, sky: Sky, plan: Plan) -> Plan:
        """What is left of the turn goes on heading for the nearest useful airport."""
        worth = self.aims.worth

        def useful(airport: Cell) -> bool:
            gain, _, bonus = worth(airport, plan.dropped)
            return gain + bonus > 0 and airport not in plan.path and airport not in sky.barred

        goal = self.aims.must_reach(plan)
        if goal is not None:
            return head_for(sky, plan, lambda airport: airport == goal, self.tiles_can_change)
        if any(map(useful, sky.board.airports)):
            return head_for(sky, plan, useful, self.tiles_can_change)
        return plan

    def _whim(self, airport: Cell, dropped: Tags) -> Landing:
        return 0, (), 1 + hash((self.aims.luck, airport)) % 97

    def _moves(self, plan: Plan) -> list[Move]:
        changes = [{"name": "change", "at": place(cell), "paths": lie.paths} for cell, lie in plan.changes.items()]
        flights = [{"name": "fly", "path": [place(cell) for cell in leg]} for leg in self.legs(plan)]
        return [*changes, *flights]

    # Tags and cards

    def _drop(self, sight: Sight) -> Move | None:
        tag = self.aims.tag_to_drop(sight.here, sight.hand)
        return {"name": "drop", "tag": tag} if tag else None

    def _swap(self, sight: Sight) -> list[Move]:
        """A dead tag, when no drop is in reach and no more airports are to come."""
        if not (sight.may_swap and isinstance(self.aims, Dropper)) or sight.board.rim:
            return []
        if quick_flight(_sky(sight), self.aims.worth, self.width).path:
            return []
        return [{"name": "swap", "tag": tag} for tag in self.aims.dead_tags()[:1]]

    def _control(self, sight: Sight) -> Move | None:
        """At the end of its flight; or, if it is asked in the middle of one, when no better airport is in reach."""
        if self._planned or not (tags := self.aims.tags_to_control_with(sight.here)):
            return None
        if self._planned is None:
            onward = quick_flight(_sky(sight), self.aims.worth, self.width)
            if self._bonus(onward) > self._bonus(Plan((sight.here,))):
                return None
        return {"name": "control", "tags": tags}

    def _score(self, sight: Sight) -> Move:
        words = packer(self.deck, self.profile.vocabulary, self.random)
        words.overlook(self.profile.overlook)
        return {"name": "score", "words": words.pack(sight.hand, self.effort)}

    def _lay(self, sight: Sight) -> Move:
        card = sight.drawn[0]
        cell = space_for_card(sight)
        if isinstance(card, Route):
            return {"name": "lay", "at": place(cell), "paths": lie_for_card(sight.board, cell, card).paths}
        return {"name": "lay", "at": place(cell)}


def _sky(sight: Sight) -> Sky:
    board = sight.board
    exits = board.take_offs(sight.seat, may_turn_back=sight.phase == "change")
    fixed = {*board.planes, *sight.changed}
    return Sky(board, sight.here, exits, sight.spaces_left, sight.changes_left, board.barred(sight.seat), fixed)
