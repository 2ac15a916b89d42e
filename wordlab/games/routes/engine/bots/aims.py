"""What a bot is after in one turn: what each landing is worth to it, and which words come to its mind."""

from abc import ABC, abstractmethod
from collections import Counter
from collections.abc import Sequence
from functools import lru_cache

from wordlab.core.deck import Deck
from wordlab.core.profile import Profile
from wordlab.games.routes.engine.bots.flights import Landing, Plan
from wordlab.games.routes.engine.sight import Sight
from wordlab.games.routes.engine.spaces import Cell
from wordlab.games.routes.engine.speller import Tags, speller_of
from wordlab.games.routes.engine.tables import box_of
from wordlab.words.tiles import Word, vowels_in

# What ending a flight there is worth, in tags.
CONTROL = 6.0
HOME = 100.0

NOTHING: Landing = (0, (), 0)


class Aims(ABC):
    def __init__(self, deck: Deck, profile: Profile) -> None:
        self.speller = speller_of(deck)
        self.profile = profile

    def begin_turn(self, sight: Sight, luck: int) -> None:
        self.sight = sight
        self.luck = luck

    def notices(self, cell: Cell, letters: str, words: int) -> bool:
        """Whether one of so many words comes to mind. The answer holds for the whole turn."""
        draw = hash((self.luck, cell, *map(ord, letters))) * 2654435761 % 1_000_003 / 1_000_003
        return draw >= self.profile.overlook**words

    @abstractmethod
    def worth(self, airport: Cell, dropped: Tags) -> Landing:
        """What a landing is worth, after these tags have been dropped on the way."""

    def must_reach(self, plan: Plan) -> Cell | None:
        """The only airport that matters once this plan is flown, if there is one."""
        return None

    def tag_to_drop(self, airport: Cell, hand: Sequence[str]) -> str:
        return ""

    def tags_to_control_with(self, airport: Cell) -> Word:
        return []


class Dropper(Aims):
    """Sheds the letters that fewest airports take, and then flies home."""

    def __init__(self, deck: Deck, profile: Profile) -> None:
        super().__init__(deck, profile)
        self.hardness = _hardness(deck, profile.vocabulary)

    def begin_turn(self, sight: Sight, luck: int) -> None:
        super().begin_turn(sight, luck)
        self.held = {tag: sight.hand.count(tag) for tag in sorted(set(sight.hand))}
        self.pressing = sorted(self.held, key=lambda tag: -self.hardness[tag] * self.held[tag])
        self.home = sight.board.homes[sight.seat]
        self.noticed: dict[Cell, list[str]] = {airport: [] for airport in sight.served}

    def worth(self, airport: Cell, dropped: Tags) -> Landing:
        gain = 0.0
        for tag in self.noticed[airport] if airport in self.noticed else self._look_at(airport):
            if tag not in dropped or self.held[tag] > dropped.count(tag):
                gain = 1 + 2 * self.hardness[tag]
                dropped += (tag,)
                break
        wins = airport == self.home and len(dropped) == len(self.sight.hand)
        return gain, dropped, HOME if wins else 0

    def must_reach(self, plan: Plan) -> Cell | None:
        return self.home if len(plan.dropped) == len(self.sight.hand) else None

    def tag_to_drop(self, airport: Cell, hand: Sequence[str]) -> str:
        for tag in self.noticed[airport] if airport in self.noticed else self._look_at(airport):
            if tag in hand:
                return tag
        return ""

    def dead_tags(self) -> list[str]:
        """Those that it knows no word for, anywhere."""
        live = {tag for airport in self.sight.board.airports for tag in self._fits(airport)}
        return [tag for tag in self.sight.hand if tag not in live]

    def _look_at(self, airport: Cell) -> list[str]:
        """The tags that it sees a word for here, the most pressing first."""
        fits = self._fits(airport)
        seen = [tag for tag in self.pressing if tag in fits and self.notices(airport, tag, fits[tag])]
        self.noticed[airport] = seen
        return seen

    def _fits(self, airport: Cell) -> dict[str, int]:
        board = self.sight.board
        return self.speller.fits(board.airports[airport].code, board.tags[airport], self.profile.vocabulary)


class Collector(Aims):
    """Takes dear tags that balance its vowels, and then controls a dear airport."""

    def __init__(self, deck: Deck, profile: Profile) -> None:
        super().__init__(deck, profile)
        self.points = box_of(deck).points
        self.shortest = deck.rules["min_word"]
        self.vowel_tags = {tag for tag in self.points if vowels_in(self.speller.letters[tag])}

    def begin_turn(self, sight: Sight, luck: int) -> None:
        super().begin_turn(sight, luck)
        self.vowel_need = min(max(1 + 0.15 * self.speller.vowels_short(sight.hand), 0.6), 1.6)
        self.landings: dict[Cell, Landing] = {}
        self.noticed: dict[Cell, bool] = {}

    def worth(self, airport: Cell, dropped: Tags) -> Landing:
        if airport in self.landings:
            return self.landings[airport]
        sight = self.sight
        top = sight.board.tags[airport]
        landing = NOTHING
        if top and sight.collecting and airport not in sight.served:
            tag = top[0]
            balance = self.vowel_need if tag in self.vowel_tags else 1 / self.vowel_need
            landing = (0.6 + 0.2 * self.points[tag] / (1 + sight.hand.count(tag))) * balance, (), 0
        elif sight.controlling and self._can_control(airport):
            landing = 0, (), self._control_worth(airport)
        self.landings[airport] = landing
        return landing

    def tags_to_control_with(self, airport: Cell) -> Word:
        """Dear ones, and few."""
        if not self.sight.controlling or not self._can_control(airport):
            return []
        code = self.sight.board.airports[airport].code
        choices = self.speller.completions(code, self.sight.hand, self.shortest, self.profile.vocabulary)
        return max(choices, key=lambda tags: sum(self.points[tag] for tag in tags) - 1.5 * len(tags), default=[])

    def _can_control(self, airport: Cell) -> bool:
        sight = self.sight
        if sight.board.tags[airport] or airport in sight.served or airport in sight.board.controlled.values():
            return False
        if airport not in self.noticed:
            code = sight.board.airports[airport].code
            words = self.speller.with_code(code, sight.hand, self.shortest, self.profile.vocabulary)
            self.noticed[airport] = self.notices(airport, code, words.bit_count())
        return self.noticed[airport]

    def _control_worth(self, cell: Cell) -> float:
        airport = self.sight.board.airports[cell]
        return CONTROL + (airport.runway + sum(self.points.get(letter, 0) for letter in airport.code)) / 3


@lru_cache(maxsize=16)
def _hardness(deck: Deck, vocabulary: str) -> dict[str, float]:
    """For each tag: near 1 if one airport takes it, and near 0 if many do."""
    speller = speller_of(deck)
    places = Counter(tag for code in box_of(deck).codes for tag in speller.fits(code, (), vocabulary))
    return {tag: 4 / (3 + places[tag]) for tag in box_of(deck).points}
