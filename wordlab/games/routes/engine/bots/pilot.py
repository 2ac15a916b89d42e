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
from wordlab.words.tiles import Word

Leg = tuple[Cell, ...]  # the part of a flight that is one move

WORTH_TAKING_OFF = 3  # spaces left; with fewer, an airport is a good place to wait
USUAL_WIDTH = 2  # drafts of each length that an adult follows up
USUAL_EFFORT = 6  # attempts that an adult makes to improve their words
MOST_EFFORT = 100
WHIMS = 97  # how finely a whim ranks the airports


class Pilot:
    """A profile's pace sets how many plans it weighs, and how long it tries to rearrange its tags."""

    def __init__(self, deck: Deck, profile: Profile, random: Random) -> None:
        self.deck = deck
        self.profile = profile
        self.random = random
        rules = deck.rules
        self.dropping = rules["mode"] == "drop"
        self.tiles_can_change = rules["tile_changes"] > 0
        self.aims = Dropper(deck, profile) if self.dropping else Collector(deck, profile)
        self.width = max(1, round(USUAL_WIDTH * profile.pace**3))
        self.effort = min(round(USUAL_EFFORT * profile.pace**4), MOST_EFFORT)
        self._turns = -1
        self._planned: list[Move] | None = None  # the rest of this turn's flight, once it is planned

    def __call__(self, sight: Sight) -> Move:
        self._look(sight)
        if sight.phase == "lay":
            return self._lay(sight)
        if sight.phase == "close":
            space = space_to_close(sight.board, sight.seat, sight.standing, self.dropping)
            return {"name": "close", "at": place(space)}
        if sight.phase == "score":
            return {"name": "score", "words": self.final_words(sight)}
        if sight.lowerable:
            return {"name": "lower", "at": place(die_to_lower(sight, self.dropping))}
        if move := self._on_landing(sight):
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
        if self._should_go_on(plan, sky.spaces):
            plan = self._carried_on(sky, plan)
        is_stuck = not plan.path and sight.phase == "change"
        if is_stuck and self.aims.luck % 2:
            plan = quick_flight(sky, self._whim, USUAL_WIDTH)  # lest two planes wait for each other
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

    def final_words(self, sight: Sight) -> list[Word]:
        """The words that it makes of its tags, for scoring."""
        self._look(sight)
        words = packer(self.deck, self.profile.vocabulary, self.random)
        words.overlook(self.profile.overlook)
        return words.pack(sight.hand, self.effort)

    def _look(self, sight: Sight) -> None:
        """Take in what is seen. A new turn gets new luck, and no plan."""
        if sight.turns != self._turns:
            self._turns = sight.turns
            self._planned = None
            self.aims.begin_turn(sight, luck=self.random.getrandbits(30))
        self.aims.sight = sight

    # Flying

    def _bonus(self, plan: Plan) -> float:
        """What it is worth to end the flight where this plan does."""
        if not plan.path:
            return 0
        _, _, bonus = self.aims.worth(plan.path[-1], plan.dropped)
        return bonus

    def _should_go_on(self, plan: Plan, spaces: int) -> bool:
        """If the plan goes nowhere, or has spaces to spare and no reason to stop where it does."""
        if not plan.path:
            return True
        return spaces - len(plan.path) >= WORTH_TAKING_OFF and not self._bonus(plan)

    def _carried_on(self, sky: Sky, plan: Plan) -> Plan:
        """What is left of the turn goes on heading for the nearest useful airport."""
        worth = self.aims.worth

        def useful(airport: Cell) -> bool:
            gain, _, bonus = worth(airport, plan.dropped)
            return gain + bonus > 0 and airport not in plan.path and airport not in sky.barred

        goal = self.aims.must_reach(plan)
        if goal is not None:
            return head_for(sky, plan, lambda airport: airport == goal, self.tiles_can_change)
        tags_abound = self.aims.sight.collecting and not self.aims.sight.controlling
        if tags_abound or any(map(useful, sky.board.airports)):  # a search in vain covers the whole board
            return head_for(sky, plan, useful, self.tiles_can_change)
        return plan

    def _whim(self, airport: Cell, dropped: Tags) -> Landing:
        """Any airport is worth going to, and luck says which most."""
        return 0, (), 1 + hash((self.aims.luck, airport)) % WHIMS

    def _moves(self, plan: Plan) -> list[Move]:
        changes = [{"name": "change", "at": place(cell), "paths": lie.paths} for cell, lie in plan.changes.items()]
        flights = [{"name": "fly", "path": [place(cell) for cell in leg]} for leg in self.legs(plan)]
        return [*changes, *flights]

    # Tags and cards

    def _on_landing(self, sight: Sight) -> Move | None:
        """A drop or a control, if it has just landed and sees one."""
        if not sight.landed:
            return None
        if tag := self.aims.tag_to_drop(sight.here, sight.hand):
            return {"name": "drop", "tag": tag}
        return self._control(sight)

    def _swap(self, sight: Sight) -> list[Move]:
        """A dead tag, when no drop is in reach and no more airports are to come."""
        if not sight.may_swap or not isinstance(self.aims, Dropper) or sight.board.rim:
            return []
        if quick_flight(_sky(sight), self.aims.worth, self.width).path:
            return []
        return [{"name": "swap", "tag": tag} for tag in self.aims.dead_tags()[:1]]

    def _control(self, sight: Sight) -> Move | None:
        """At the end of its flight; or, if it is asked in the middle of one, when no better airport is in reach."""
        if self._planned:
            return None
        tags = self.aims.tags_to_control_with(sight.here)
        if not tags:
            return None
        if self._planned is None:
            onward = quick_flight(_sky(sight), self.aims.worth, self.width)
            if self._bonus(onward) > self._bonus(Plan((sight.here,))):
                return None
        return {"name": "control", "tags": tags}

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
