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
from wordlab.words.anagrams import VOWELS
from wordlab.words.tiles import Word

# What ending a flight there is worth, in tags.
CONTROL = 6.0
HOME = 100.0
POINTS_A_TAG = 3  # for weighing an airport's runway and code against tags

# What taking or dropping a tag is worth, in tags.
ANY_TAG = 0.6
A_POINT = 0.2  # less for a tag that it has already
A_VOWEL_SHORT = 0.15  # how much each vowel that a hand lacks adds to the worth of vowels...
LEAST_VOWEL_NEED = 0.6  # ...between these bounds
MOST_VOWEL_NEED = 1.6
HARDEST_DROP = 2  # more than for a letter that fits everywhere
A_TAG_USED_UP = 1.5  # in points: what it costs to take a tag from the hand for an airport's word

CodePoints = tuple[int, ...]  # letters as numbers, because the hash of a text differs from run to run

NOTHING: Landing = (0.0, (), 0.0)

_SCRAMBLE = 2654435761  # Knuth's multiplier, which spreads hashes that are close
_DRAWS = 1_000_003


class Aims(ABC):
    """The answers given here are those of a bot whose game lacks the move."""

    def __init__(self, deck: Deck, profile: Profile) -> None:
        self.speller = speller_of(deck)
        self.vocabulary = profile.vocabulary
        self.overlook = profile.overlook

    def begin_turn(self, sight: Sight, luck: int) -> None:
        """`luck` is the turn's one random number, from which all its chances come."""
        self.sight = sight
        self.luck = luck

    def notices(self, cell: Cell, letters: CodePoints, words: int) -> bool:
        """Whether one of so many words comes to mind. The answer holds for the whole turn."""
        draw = hash((self.luck, cell, *letters)) * _SCRAMBLE % _DRAWS / _DRAWS
        return draw >= self.overlook**words

    @abstractmethod
    def worth(self, airport: Cell, dropped: Tags) -> Landing:
        """What a landing is worth, after these tags have been dropped on the way."""

    def must_reach(self, plan: Plan) -> Cell | None:
        """The only airport that matters once this plan is flown, if there is one."""
        return None

    def tag_to_drop(self, airport: Cell, hand: Sequence[str]) -> str:
        """Nothing, if it sees none."""
        return ""

    def tags_to_control_with(self, airport: Cell) -> Word:
        """None, if it cannot control this airport."""
        return []


class Dropper(Aims):
    """Sheds the letters that fewest airports take, and then flies home."""

    def __init__(self, deck: Deck, profile: Profile) -> None:
        super().__init__(deck, profile)
        self.hardness = _hardness(deck, profile.vocabulary)
        self.code_points = {tag: _code_points(tag) for tag in self.speller.singles}

    def begin_turn(self, sight: Sight, luck: int) -> None:
        super().begin_turn(sight, luck)
        self.held = {tag: sight.hand.count(tag) for tag in sorted(set(sight.hand))}
        self.pressing = sorted(self.held, key=lambda tag: -self.hardness[tag] * self.held[tag])
        self.home = sight.board.homes[sight.seat]
        self.noticed: dict[Cell, list[str]] = {airport: [] for airport in sight.served}

    def worth(self, airport: Cell, dropped: Tags) -> Landing:
        gain = 0.0
        for tag in self._seen_at(airport):
            if tag not in dropped or self.held[tag] > dropped.count(tag):
                gain = 1 + HARDEST_DROP * self.hardness[tag]
                dropped += (tag,)
                break
        wins = airport == self.home and len(dropped) == len(self.sight.hand)
        return gain, dropped, HOME if wins else 0.0

    def must_reach(self, plan: Plan) -> Cell | None:
        return self.home if len(plan.dropped) == len(self.sight.hand) else None

    def tag_to_drop(self, airport: Cell, hand: Sequence[str]) -> str:
        for tag in self._seen_at(airport):
            if tag in hand:
                return tag
        return ""

    def dead_tags(self) -> list[str]:
        """Those that it knows no word for, anywhere."""
        live = {tag for airport in self.sight.board.airports for tag in self._fits(airport)}
        return [tag for tag in self.sight.hand if tag not in live]

    def _seen_at(self, airport: Cell) -> list[str]:
        """The tags that it sees a word for here, the most pressing first."""
        seen = self.noticed.get(airport)
        if seen is None:
            fits = self._fits(airport)
            seen = []
            for tag in self.pressing:
                if tag in fits and self.notices(airport, self.code_points[tag], fits[tag]):
                    seen.append(tag)
            self.noticed[airport] = seen
        return seen

    def _fits(self, airport: Cell) -> dict[str, int]:
        board = self.sight.board
        return self.speller.fits(board.airports[airport].code, board.tags[airport], self.vocabulary)


class Collector(Aims):
    """Takes dear tags that balance its vowels, and then controls a dear airport."""

    def __init__(self, deck: Deck, profile: Profile) -> None:
        super().__init__(deck, profile)
        self.points = box_of(deck).points
        self.shortest = deck.rules["min_word"]
        self.vowel_tags = _vowel_tags(deck)
        self.in_a_code = _worth_in_a_code(deck)

    def begin_turn(self, sight: Sight, luck: int) -> None:
        super().begin_turn(sight, luck)
        need = 1 + A_VOWEL_SHORT * self.speller.vowels_short(sight.hand)
        self.vowel_need = min(max(need, LEAST_VOWEL_NEED), MOST_VOWEL_NEED)
        self.takings: dict[Tags, Landing] = {}  # by the tag on top
        self.noticed: dict[Cell, bool] = {}

    def worth(self, airport: Cell, dropped: Tags) -> Landing:
        sight = self.sight
        top = sight.board.tags[airport]
        if not top:
            return (0.0, (), self._control_worth(airport)) if sight.controlling else NOTHING
        if not sight.collecting or airport in sight.served:
            return NOTHING
        if top not in self.takings:
            self.takings[top] = self._tag_worth(top[0]), (), 0.0
        return self.takings[top]

    def tags_to_control_with(self, airport: Cell) -> Word:
        """Dear ones, and few."""
        if not self.sight.controlling or not self._can_control(airport):
            return []
        code = self.sight.board.airports[airport].code
        return self.speller.best_completion(code, self.sight.hand, self.shortest, self.vocabulary, self.in_a_code)

    def _can_control(self, airport: Cell) -> bool:
        """Whether the airport is empty and nobody's, and it thinks of a word for it."""
        sight = self.sight
        if sight.board.tags[airport] or airport in sight.served or airport in sight.board.controlled.values():
            return False
        if airport not in self.noticed:
            self.noticed[airport] = self._notices_a_word_for(airport)
        return self.noticed[airport]

    def _notices_a_word_for(self, airport: Cell) -> bool:
        """More words only make that likelier, so the search for all of them is seldom needed."""
        code = self.sight.board.airports[airport].code
        letters = _code_points(code)
        question = code, self.sight.hand, self.shortest, self.vocabulary
        if self.notices(airport, letters, self.speller.fewest_with_code(*question)):
            return True
        return self.notices(airport, letters, self.speller.with_code(*question).bit_count())

    def _tag_worth(self, tag: str) -> float:
        balance = self.vowel_need if tag in self.vowel_tags else 1 / self.vowel_need
        return (ANY_TAG + A_POINT * self.points[tag] / (1 + self.sight.hand.count(tag))) * balance

    def _control_worth(self, cell: Cell) -> float:
        if not self._can_control(cell):
            return 0.0
        airport = self.sight.board.airports[cell]
        code = sum(self.points.get(letter, 0) for letter in airport.code)
        return CONTROL + (airport.runway + code) / POINTS_A_TAG


def _code_points(letters: str) -> CodePoints:
    return tuple(map(ord, letters))


@lru_cache(maxsize=16)
def _vowel_tags(deck: Deck) -> set[str]:
    letters = speller_of(deck).letters
    return {tag for tag in box_of(deck).points if not VOWELS.isdisjoint(letters[tag])}


@lru_cache(maxsize=16)
def _worth_in_a_code(deck: Deck) -> dict[str, float]:
    """For each tag: what it gains by going into an airport's word."""
    return {tag: points - A_TAG_USED_UP for tag, points in box_of(deck).points.items()}


@lru_cache(maxsize=16)
def _hardness(deck: Deck, vocabulary: str) -> dict[str, float]:
    """For each tag: near 1 if one airport takes it, and near 0 if many do."""
    speller = speller_of(deck)
    places = Counter(tag for code in box_of(deck).codes for tag in speller.fits(code, (), vocabulary))
    return {tag: 4 / (3 + places[tag]) for tag in box_of(deck).points}
