"""A bot fills in its sheet as the player model says, and challenges nothing."""

from collections.abc import Mapping
from random import Random
from typing import Any

from wordlab.core.deck import Deck
from wordlab.core.kind import Move
from wordlab.core.profile import Profile
from wordlab.games.lists.engine.odds import Odds, odds_of
from wordlab.games.lists.engine.scoring import Answer, spelling_of


class Writer:
    """With `spells_out`, it keeps to the words that the lab lists, wherever it lists any."""

    def __init__(self, deck: Deck, profile: Profile, random: Random, spells_out: bool = False) -> None:
        self.table = odds_of(deck, profile)
        self.random = random
        self.spells_out = spells_out

    def __call__(self, view: Mapping[str, Any]) -> Move:
        if view["phase"] == "judge":
            return {"name": "agree"}
        used: set[str] = set()
        answers = []
        for topic in view["topics"]:
            odds = self.table.of(topic).get(view["letter"])
            answer = self._answer(odds, used) if odds and self.random.random() < odds.chance else ""
            if answer and isinstance(answer, str):
                used.add(self._key(answer))
            answers.append(answer)
        return {"name": "write", "answers": answers}

    def _answer(self, odds: Odds, used: set[str]) -> Answer:
        """A word that is on the sheet already gives way to another, or to an empty line."""
        choices = odds.words if self.spells_out and odds.words else odds.answers
        shares = list(odds.shares[: len(choices)])
        while any(shares):
            (rank,) = self.random.choices(range(len(choices)), shares)
            answer = choices[rank]
            if isinstance(answer, int) or self._key(answer) not in used:
                return answer
            shares[rank] = 0
        return ""

    def _key(self, word: str) -> str:
        return spelling_of(word, self.table.board).key
