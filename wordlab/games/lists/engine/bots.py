"""A bot fills in its sheet as the player model says, and challenges nothing."""

from bisect import bisect
from itertools import accumulate
from random import Random
from typing import Literal, TypedDict

from wordlab.core.deck import Deck
from wordlab.core.kind import Move
from wordlab.core.profile import Profile
from wordlab.games.lists.engine.odds import Odds, odds_of
from wordlab.games.lists.engine.scoring import Answer, spelling_of

Phase = Literal["write", "judge"]


class Task(TypedDict):
    """All that a bot needs to see."""

    phase: Phase
    letter: str
    topics: list[str]


class Writer:
    """With `spells_out`, it keeps to the words that the lab lists, wherever it lists any."""

    def __init__(self, deck: Deck, profile: Profile, random: Random, spells_out: bool = False) -> None:
        self.table = odds_of(deck, profile)
        self.random = random
        self.spells_out = spells_out

    def __call__(self, task: Task) -> Move:
        if task["phase"] == "judge":
            return {"name": "agree"}
        used: set[str] = set()
        answers = []
        for topic in task["topics"]:
            odds = self.table.of(topic).get(task["letter"])
            if odds and self.random.random() < odds.chance:
                answers.append(self._answer(odds, used))
            else:
                answers.append("")
        return {"name": "write", "answers": answers}

    def _answer(self, odds: Odds, used: set[str]) -> Answer:
        """A word that is on the sheet already gives way to another, or to an empty line. The new one joins `used`."""
        shares = list(odds.shares)
        if self.spells_out and odds.words:
            del shares[len(odds.words) :]
        while any(shares):
            rank = self._pick(shares)
            if rank >= len(odds.words):
                return rank  # a word that the lab cannot name
            key = spelling_of(odds.words[rank], self.table.board).key
            if key not in used:
                used.add(key)
                return odds.words[rank]
            shares[rank] = 0
        return ""

    def _pick(self, shares: list[float]) -> int:
        """As `random.choices` picks one, in half the time."""
        ends = list(accumulate(shares))
        return bisect(ends, self.random.random() * ends[-1], hi=len(ends) - 1)
