"""What people wrote in playtests, and how far it corrects the model for the whole deck."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass, field
from math import comb
from typing import NamedTuple

import numpy as np

from wordlab.core.answers.sources import topic_key
from wordlab.core.deck import Deck
from wordlab.core.playtests.rounds import Round
from wordlab.core.profile import Profile
from wordlab.games.lists.engine.letters import board_of
from wordlab.games.lists.engine.pairs import Pair, effort, pairs_of
from wordlab.games.lists.engine.scoring import spelling_of
from wordlab.games.lists.engine.tables import SHORTEST_LINE

MODEL_LINES = 48  # for the whole deck, the model counts as one round of four players
MODEL_MEETINGS = 48  # and as this many pairs of answers to one line
RANK_OFFSET = 2  # players avoid the obvious, so the first answer is only half again as likely as the second

# The corrections that are tried.
_EASES = np.geomspace(1 / 20, 20, 201)
_HERDINGS = np.linspace(0, 8, 81)


class Asked(NamedTuple):
    topic: str  # its key
    letter: str


@dataclass
class Written:
    """What people wrote for one topic and letter."""

    lines: int = 0
    filled: int = 0
    seconds: float = 0  # over all the lines
    words: Counter[str] = field(default_factory=Counter)

    def effort(self, group: Profile) -> float:
        return effort(group, self.seconds / self.lines)


class Answered(NamedTuple):
    """A row of the table of what was played, but for its count."""

    asked: str
    rolled: str
    wrote: str
    line_seconds: float


class Correction(NamedTuple):
    ease: float = 1  # a factor on every rate
    herding: float = 1  # above 1, people choose the likeliest answers more than the model says


class Evidence(NamedTuple):
    written: dict[Asked, Written]
    correction: Correction

    @property
    def lines(self) -> int:
        return sum(written.lines for written in self.written.values())


def learn(deck: Deck, rounds: Sequence[Round]) -> Deck:
    """The deck with these rounds in place of any that it had learnt from, so that none counts twice."""
    counts: Counter[Answered] = Counter()
    for played in rounds:
        if played.cued and len(played.needed) == 1:
            (letter,) = played.needed
            answer = next(iter(played.words()), "")
            line_seconds = max(round(played.seconds / deck.rules["list_size"], 2), SHORTEST_LINE)
            counts[Answered(played.topic, letter, answer, line_seconds)] += 1
    rows = [answered._asdict() | {"times": times} for answered, times in sorted(counts.items())]
    return deck.with_table(rows, "played")


def answer_shares(choice: int, herding: float) -> np.ndarray:
    """How an answer is chosen among so many, likeliest first."""
    weights = (np.arange(choice) + RANK_OFFSET) ** -float(herding)
    return weights / weights.sum() if choice else weights


def evidence_of(deck: Deck) -> Evidence:
    """The playtests are taken to be by the players that the deck is for."""
    group = Profile(deck.player)
    board = board_of(deck)
    written: dict[Asked, Written] = {}
    pairs: dict[Asked, Pair] = {}
    spellings: dict[str, str] = {}
    for row in deck.rows("played"):
        pair = pairs_of(deck, row["asked"], group).get(row["rolled"])
        if pair is None or not row["times"]:
            continue
        asked = Asked(topic_key(row["asked"], deck.language), row["rolled"])
        pairs[asked] = pair
        its = written.setdefault(asked, Written())
        its.lines += row["times"]
        its.seconds += row["times"] * row["line_seconds"]
        if row["wrote"]:
            its.filled += row["times"]
        is_spelt_out = row["wrote"] not in ("", row["rolled"])
        if is_spelt_out:
            word = spellings.setdefault(spelling_of(row["wrote"], board).key, row["wrote"])
            its.words[word] += row["times"]
    compared = [(pairs[asked], its) for asked, its in written.items() if pairs[asked].rate]
    return Evidence(written, Correction(_ease(compared, group), _herding(compared)))


def _ease(compared: Sequence[tuple[Pair, Written]], group: Profile) -> float:
    """The factor on the rates with which the model fills as many lines as people did."""
    if not compared:
        return 1
    lines = np.array([written.lines for _, written in compared])
    rates = np.array([pair.rate * written.effort(group) for pair, written in compared])
    filled = sum(written.filled for _, written in compared)
    expected = -np.expm1(-np.outer(_EASES, rates)) @ lines / lines.sum()
    predicted = -np.expm1(-rates) @ lines / lines.sum()
    believed = (filled + MODEL_LINES * predicted) / (lines.sum() + MODEL_LINES)
    return float(np.interp(believed, expected, _EASES))


def _herding(compared: Sequence[tuple[Pair, Written]]) -> float:
    """The herding with which two answers to a line are the same as often as people's were."""
    meetings: Counter[int] = Counter()  # by the number of answers to choose among
    matches = 0
    for pair, written in compared:
        if pair.choice > 1:
            meetings[pair.choice] += comb(written.words.total(), 2)
            matches += sum(comb(times, 2) for times in written.words.values())
    total = meetings.total()
    if not total:
        return 1

    def expected(herding: float) -> float:
        return sum(count * (answer_shares(choice, herding) ** 2).sum() for choice, count in meetings.items()) / total

    believed = (matches + MODEL_MEETINGS * expected(1)) / (total + MODEL_MEETINGS)
    return float(np.interp(believed, [expected(herding) for herding in _HERDINGS], _HERDINGS))
