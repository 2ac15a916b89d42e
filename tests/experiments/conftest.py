"""A user's own game whose true figures are known: each turn scores with a set chance, and the first to a goal wins."""

import pytest

import wordlab
from wordlab.experiments.progress import Cancelled


@pytest.fixture(scope="session")
def sprint():
    # Defined here, as in a notebook, so that it reaches worker processes by value.
    class Sprint(wordlab.Game):
        def setup(self):
            self.scores = [0] * self.players
            self.cards = [row["steps"] for row in self.deck.rows() for _ in range(row["count"])]

        def legal_moves(self):
            return [{"name": "run"}]

        def seen_by(self, seat):
            return {}

        def standing(self):
            return self.scores

        def on_run(self, move):
            steps = self.cards[self.roll(len(self.cards)) - 1] * move.get("awake", True)
            self.scores[self.to_move] += steps
            if self.scores[self.to_move] >= self.rules["goal"]:
                self.finish([self.to_move])
            self.end_turn(dead=not steps)

    def bot(deck, profile, random):
        return lambda view: {"name": "run", "awake": random.random() >= profile.overlook}

    def errors(deck, players):
        if sum(row["count"] for row in deck.rows()) < 3 * players:
            yield wordlab.Finding("error", "cards", "Too few cards.", "Add some.")

    columns = [wordlab.Column("name"), wordlab.Column("steps", int, 0), wordlab.Column("count", int, 1)]
    rules = [
        wordlab.Rule("goal", 2, "Steps to win.", 1, 50, basis="assumed"),
        wordlab.Rule("flag", False, "Changes nothing.", basis="assumed"),
    ]
    kind = wordlab.Kind("sprint", [wordlab.Table("cards", columns)], rules, Sprint, bot, players=(2, 4), errors=errors)
    cards = [{"name": "rest", "steps": 0, "count": 6}, {"name": "step", "steps": 1, "count": 6}]
    return wordlab.register(kind).deck("Sprint", cards=cards)


@pytest.fixture(scope="session")
def everyday():
    return wordlab.load("everyday")


@pytest.fixture
def cancel_after():
    """Makes a `progress=` that cancels at its nth report."""

    def make(calls):
        told = []

        def progress(share):
            told.append(share)
            if len(told) >= calls:
                raise Cancelled

        return progress

    return make
