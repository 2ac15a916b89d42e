"""A bot speaks as the player model says, spends free covers on its hardest space and removes from the leader."""

from collections.abc import Mapping
from random import Random
from typing import Any

import numpy as np

from wordlab.core.deck import Deck
from wordlab.core.kind import Move
from wordlab.core.profile import Profile
from wordlab.core.recall import fluency, recall
from wordlab.games.topics.engine.board import board_of
from wordlab.games.topics.engine.coverage import hardest_first
from wordlab.words.speaker import DELAY, Recall, hunting_boost

View = dict[str, Any]


class Speaker:
    def __init__(self, deck: Deck, profile: Profile, random: Random) -> None:
        self.deck, self.profile, self.random, self.board = deck, profile, random, board_of(deck)
        self.planned: tuple[int, str] | None = None  # the turn and topic that `plan` is for
        self.plan: list[tuple[float, str, str]] = []

    def __call__(self, view: View) -> Move:
        if view["phase"] == "free":
            ranks = dict(zip(view["spaces"], hardest_first(self.deck, self.profile)))
            covered = view["covered"][view["seat"]]
            return {"name": "cover", "space": self._best({s: -r for s, r in ranks.items() if s not in covered})}
        if view["phase"] == "target":
            rivals = {seat: len(board) for seat, board in enumerate(view["covered"]) if seat != view["seat"]}
            return {"name": "target", "seat": self._best(rivals)}
        return self._speak(view) if view["phase"] == "words" else {"name": "roll"}

    def _speak(self, view: View) -> Move:
        turn = view["turn"]
        known = recall(self.deck, self.board, turn["topic"], self.profile)
        if known is None:
            return {"name": "time_up" if turn["redrawn"] or turn["said"] else "redraw"}
        if self.planned != (view["turns"], turn["topic"]):
            self.planned, self.plan = (view["turns"], turn["topic"]), self._think(known, view)
        said = {said["word"] or (said["space"],) for said in turn["said"]}
        for at, word, space in self.plan:
            if (word or (space,)) not in said:
                move = {"name": "word", "word": word} if word else {"name": "letter", "space": space}
                return {**move, "accepted": True, "at": at}
        return {"name": "time_up"}

    def _think(self, known: Recall, view: View) -> list[tuple[float, str, str]]:
        """The words that will come in time, with their moments, hunting for what was needed as the turn began."""
        turn, hunting = view["turn"], self.profile.hunting
        covered = set(view["covered"][turn["target"]]) ^ set(turn["changed"])
        needed = np.array([*((space in covered) == (turn["face"] == "remove") for space in view["spaces"]), False])
        boost = hunting_boost(known.by_space[needed].sum(), known.by_space.sum(), hunting)
        rates = known.rates * fluency(self.profile) * np.where(needed[known.spaces], boost, boost / hunting)
        moments = ((DELAY + self.random.expovariate(rate), i) for i, rate in enumerate(rates.tolist()) if rate > 0)
        spaces, in_time = [*view["spaces"], ""], [(at, i) for at, i in moments if at <= turn["seconds"]]
        return sorted((int(at * 100) / 100, known.words[i], spaces[known.spaces[i]]) for at, i in in_time)

    def _best(self, scores: Mapping[Any, float]) -> Any:
        best = max(scores.values())
        return self.random.choice([choice for choice, score in scores.items() if score == best])
