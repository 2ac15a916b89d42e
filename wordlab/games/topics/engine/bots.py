"""A bot speaks as the player model says, spends free covers on its hardest space and removes from the leader."""

from collections.abc import Mapping
from math import inf
from random import Random
from typing import NamedTuple, TypeVar

import numpy as np

from wordlab.core.answers.recall import fluency, recall
from wordlab.core.deck import Deck
from wordlab.core.kind import Move
from wordlab.core.profile import Profile
from wordlab.games.topics.engine.board import board_of
from wordlab.games.topics.engine.coverage import hardest_first
from wordlab.games.topics.engine.view import Turn, View
from wordlab.words.speaker import DELAY, Recall, hunting_boost

Choice = TypeVar("Choice")


class Thought(NamedTuple):
    """A word that will come to mind."""

    at: float
    word: str  # empty for one that the list lacks, which is known only by its space
    space: str

    @property
    def move(self) -> Move:
        if self.word:
            return {"name": "word", "word": self.word, "accepted": True, "at": self.at}
        return {"name": "letter", "space": self.space, "accepted": True, "at": self.at}


class Speaker:
    def __init__(self, deck: Deck, profile: Profile, random: Random) -> None:
        self.deck = deck
        self.profile = profile
        self.random = random
        self.board = board_of(deck)
        self.plan: list[Thought] = []
        self.planned_for: tuple[int, str] | None = None  # a turn, and its topic

    def __call__(self, seen: View | dict[str, object]) -> Move:
        view = seen if isinstance(seen, View) else View.from_data(seen)
        match view.phase:
            case "roll":
                return {"name": "roll"}
            case "free":
                return {"name": "cover", "space": self._hardest_open_space(view)}
            case "target":
                return {"name": "target", "seat": self._leading_rival(view)}
            case "words":
                return self._speak(view)

    def _hardest_open_space(self, view: View) -> str:
        ranks = zip(view.spaces, hardest_first(self.deck, self.profile))
        return self._best({space: -rank for space, rank in ranks if space not in view.covered[view.seat]})

    def _leading_rival(self, view: View) -> int:
        return self._best({seat: len(covered) for seat, covered in enumerate(view.covered) if seat != view.seat})

    def _speak(self, view: View) -> Move:
        turn = view.turn
        topic = turn.topic or ""
        if self.planned_for != (view.turns, topic):
            known = recall(self.deck, self.board, topic, self.profile)
            if known is None:
                return {"name": "time_up" if turn.redrawn or turn.said else "redraw"}
            self.plan = self._think(known, view)
            self.planned_for = (view.turns, topic)
        return self._next_word(turn)

    def _next_word(self, turn: Turn) -> Move:
        words = {said.word for said in turn.said}
        letters = {said.space for said in turn.said if not said.word}
        for thought in self.plan:
            was_said = thought.word in words if thought.word else thought.space in letters
            if not was_said:
                return thought.move
        return {"name": "time_up"}

    def _think(self, known: Recall, view: View) -> list[Thought]:
        """The words that will come in time, in order."""
        spaces = [*view.spaces, ""]  # the last is for words off the board
        thoughts = []
        for index, rate in enumerate(self._rates(known, view).tolist()):
            at = DELAY + self.random.expovariate(rate) if rate > 0 else inf
            if at <= view.turn.seconds:
                to_the_hundredth = int(at * 100) / 100
                thoughts.append(Thought(to_the_hundredth, known.words[index], spaces[known.spaces[index]]))
        return sorted(thoughts)

    def _rates(self, known: Recall, view: View) -> np.ndarray:
        """Each word's rate, hunting for what was needed as the turn began."""
        wanted = set(view.needed_at_start())
        needed = np.array([space in wanted for space in view.spaces] + [False])
        hunting = self.profile.hunting
        boost = hunting_boost(known.by_space[needed].sum(), known.by_space.sum(), hunting)
        return known.rates * fluency(self.profile) * np.where(needed[known.spaces], boost, boost / hunting)

    def _best(self, scores: Mapping[Choice, float]) -> Choice:
        """Ties fall at random."""
        best = max(scores.values())
        return self.random.choice([choice for choice, score in scores.items() if score == best])
