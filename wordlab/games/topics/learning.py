"""Rounds that people really played, and what the player model and the answer lists can learn from them."""

from collections import Counter
from collections.abc import Sequence
from typing import NamedTuple

import numpy as np

from wordlab.core.deck import Deck
from wordlab.core.profile import Profile
from wordlab.games.topics.answers import LIST_WEIGHT, answers_in, listed
from wordlab.games.topics.board import Board
from wordlab.games.topics.speaker import DELAY, chance, fluency, hunting_boost, recall
from wordlab.words.library import wording

TYPING = 0.7  # of the pace of speech
_PACES, _HUNTINGS = np.geomspace(0.05, 5, 185), np.geomspace(1, 27, 19)


class Said(NamedTuple):
    word: str  # or only its space, if it was tapped
    at: float | None = None
    accepted: bool = True


class Round(NamedTuple):
    topic: str
    seconds: float
    board: tuple[str, ...]
    needed: tuple[str, ...]  # the spaces that words could still change
    said: tuple[Said, ...]
    typed: bool = False
    id: str = ""

    def words(self) -> list[str]:
        return [s.word for s in self.said if s.accepted and (s.at or 0) <= self.seconds]

    def spaces(self, deck: Deck) -> list[str]:
        """The space of each word that stands; "" if it has none."""
        board = Board(self.board, deck.language, deck.rules["skip_articles"])
        return ["" if (space := board.space_of(word)) is None else self.board[space] for word in self.words()]

    def covered(self, deck: Deck) -> set[str]:
        return set(self.spaces(deck)) & set(self.needed)


def unlearnt(deck: Deck) -> Deck:
    """The deck as it was before it learnt, so that no round is counted twice."""
    return deck.with_table([row for row in deck.stored("answers") if row["rounds"] is None], "answers")


def needed_rates(deck: Deck, played: Round, profile: Profile, hunting: float | np.ndarray) -> np.ndarray | None:
    """The rate of each needed space at an adult's spoken pace, times 0.7 if typed. None for an unknown topic."""
    known = recall(deck, Board(played.board, deck.language, deck.rules["skip_articles"]), played.topic, profile)
    if known is None:
        return None
    rates = known.by_space[[played.board.index(space) for space in played.needed]]
    return np.multiply.outer(hunting_boost(rates.sum(), known.by_space.sum(), hunting), rates) * TYPING**played.typed


def fit_profile(deck: Deck, rounds: Sequence[Round], like: Profile) -> tuple[Profile, dict[str, tuple[float, float]]]:
    """The pace and hunting that best explain how many spaces these rounds covered, and their 95% ranges."""
    deck, speeds = unlearnt(deck), _PACES[:, None, None] * fluency(like) / like.pace
    belief = np.tile(-0.5 * np.log(_HUNTINGS / Profile().hunting) ** 2, (len(_PACES), 1))
    # Spaces, not words: people do not trouble to record a word that changes nothing.
    for played in rounds:
        if (rates := needed_rates(deck, played, like, _HUNTINGS)) is not None:
            expected = chance(speeds * rates, played.seconds).sum(axis=2) + 0.02
            belief += len(played.covered(deck)) * np.log(expected) - expected
    belief, fitted, ranges = np.exp(belief - belief.max()), {}, {}
    for name, grid, axis in (("pace", _PACES, 1), ("hunting", _HUNTINGS, 0)):
        weights = belief.sum(axis=axis) / belief.sum()
        low, middle, high = np.interp([0.025, 0.5, 0.975], weights.cumsum() - weights / 2, grid).round(2).tolist()
        fitted[name], ranges[name] = middle, (low, high)
    same = {"vocabulary": like.vocabulary, "overlook": like.overlook, "turn_seconds": like.turn_seconds}
    return Profile(like.name, **same, **fitted), ranges  # type: ignore[arg-type]


def learn(deck: Deck, rounds: Sequence[Round], group: Profile) -> Deck:
    """The deck with what this group said blended into its topics' answers. Learning again replaces this."""
    plain, learnt = unlearnt(deck), {}
    usable = [r for r in rounds if r.seconds > DELAY and not set(r.words()) & set(r.board)]
    for key, topic in {wording(row["topic"], deck.language): row["topic"] for row in deck.rows()}.items():
        if its := [played for played in usable if wording(played.topic, deck.language) == key]:
            learnt[key] = _evidence(plain, topic, its, group)
    kept = (
        r for r in deck.stored("answers") if r["rounds"] is None or wording(r["topic"], deck.language) not in learnt
    )
    return deck.with_table([*kept, *(row for rows in learnt.values() for row in rows)], "answers")


def _evidence(deck: Deck, topic: str, rounds: list[Round], group: Profile) -> list[dict]:
    """Rows for the answers table, with rounds of any length and pace counted as an adult's 30 seconds."""
    counts = Counter(w for r in rounds for w in dict.fromkeys(listed(deck, topic, w) or w.lower() for w in r.words()))
    found = answers_in(deck, topic)
    prior, weight = (dict(zip(found.words, found.shares)), LIST_WEIGHT) if found else ({}, 1)
    lengths = np.array([fluency(group) * TYPING**r.typed * (r.seconds - DELAY) / (30 - DELAY) for r in rounds])
    total, rows = max(round(float(lengths.sum()), 2), 0.01), []
    for word, count in (counts or dict.fromkeys(list(prior)[:1], 0)).items():
        said = float(count)
        for _ in range(5):  # A word is said once at most, so it takes its share to say what a longer round is worth.
            share = min(max((weight * prior.get(word, 0) + said) / (weight + total), 1e-6), 0.995)
            said = count * total * share / float((1 - (1 - share) ** lengths).sum())
        rows.append({"topic": topic, "word": word, "source": "playtest", "said": round(said, 2), "rounds": total})
    return sorted(rows, key=lambda row: -row["said"])  # type: ignore[operator]
