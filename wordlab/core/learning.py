"""What the player model and the answer lists can learn from real rounds."""

from collections import Counter
from collections.abc import Sequence
from typing import Any

import numpy as np

from wordlab.core.answers import answers_in, list_weight, listed
from wordlab.core.deck import Deck
from wordlab.core.profile import Profile
from wordlab.core.recall import fluency, recall
from wordlab.core.rounds import Round
from wordlab.core.tables import Row
from wordlab.words.library import wording
from wordlab.words.speaker import DELAY, chance, hunting_boost

_PACES, _HUNTINGS = np.geomspace(0.05, 5, 185), np.geomspace(1, 27, 19)


def unlearnt(deck: Deck) -> Deck:
    """The deck as it was before it learnt, so that no round is counted twice."""
    return deck.with_table([row for row in deck.stored("answers") if row["rounds"] is None], "answers")


def hunt(deck: Deck, played: Round, profile: Profile, hunting: Any) -> tuple[np.ndarray, Any]:
    """The rates of the needed spaces at an adult's pace, and hunting's factor on them. No rates if it is unknown."""
    known = recall(deck, played.board_in(deck), played.topic, profile)
    rates = known.by_space[[played.board.index(space) for space in played.needed]] if known else np.empty(0)
    return rates * played.speed, hunting_boost(rates.sum(), known.by_space.sum(), hunting) if known else 1


def fit_profile(deck: Deck, rounds: Sequence[Round], like: Profile) -> tuple[Profile, dict[str, tuple[float, float]]]:
    """The pace and hunting that best explain how many spaces these rounds covered, and their 95% ranges."""
    deck, speeds = unlearnt(deck), _PACES[:, None, None] * fluency(like) / like.pace
    belief = np.tile(-0.5 * np.log(_HUNTINGS / Profile().hunting) ** 2, (len(_PACES), 1))
    for played in rounds:  # Spaces, not words: people do not trouble to record a word that changes nothing.
        rates, boosts = hunt(deck, played, like, _HUNTINGS[:, None])
        expected = chance(speeds * boosts * rates, played.seconds).sum(axis=2) + 0.02
        belief += len(played.covered(deck)) * np.log(expected) - expected
    belief, fitted, ranges = np.exp(belief - belief.max()), dict(vars(like)), {}
    for name, grid, axis in (("pace", _PACES, 1), ("hunting", _HUNTINGS, 0)):
        weights = belief.sum(axis=axis) / belief.sum()
        low, middle, high = np.interp([0.025, 0.5, 0.975], weights.cumsum() - weights / 2, grid).round(2).tolist()
        fitted[name], ranges[name] = middle, (low, high)
    return Profile(**fitted), ranges


def learn(deck: Deck, rounds: Sequence[Round], group: Profile) -> Deck:
    """The deck with what this group said blended into its topics' answers. Learning again replaces this."""
    plain, learnt = unlearnt(deck), {}
    usable = [r for r in rounds if r.seconds > DELAY and not set(r.words()) & set(r.board)]  # taps name no word
    for key, topic in {wording(row["topic"], deck.language): row["topic"] for row in deck.rows()}.items():
        if its := [played for played in usable if wording(played.topic, deck.language) == key]:
            learnt[key] = _evidence(plain, topic, its, group)
    kept = [r for r in deck.stored("answers") if not (r["rounds"] and wording(r["topic"], deck.language) in learnt)]
    return deck.with_table([*kept, *(row for rows in learnt.values() for row in rows)], "answers")


def _evidence(deck: Deck, topic: str, rounds: list[Round], group: Profile) -> list[Row]:
    """Rows for the answers table, with rounds of any length and pace counted as an adult's 30 seconds."""
    counts = Counter(w for r in rounds for w in dict.fromkeys(listed(deck, topic, w) or w.lower() for w in r.words()))
    found = answers_in(deck, topic)
    prior, weight = (dict(zip(found.words, found.shares)), list_weight(found)) if found else ({}, 1)
    lengths = np.array([max(fluency(group), 0.01) * r.speed * (r.seconds - DELAY) / (30 - DELAY) for r in rounds])
    boosts = np.array([hunt(deck, played, group, group.hunting)[1] for played in rounds])
    total, board, said = max(round(float(lengths.sum()), 2), 0.01), rounds[0].board_in(deck), dict[str, float]()
    for word, count in (counts or dict.fromkeys(list(prior)[:1], 0)).items():
        spare = [(s := board.space_of(word)) is None or board.spaces[s] not in r.needed for r in rounds]
        chances = lengths * boosts / np.where(spare, group.hunting, 1)
        for _ in range(5):  # A word is said once at most, so it takes its share to say what a longer round is worth.
            share = np.clip((weight * prior.get(word, 0) + said.get(word, count)) / (weight + total), 1e-6, 0.995)
            said[word] = round(float(count * total * share / (1 - (1 - share) ** chances).sum()), 2)
    return [{"topic": topic, "word": w, "source": "playtest", "said": n, "rounds": total} for w, n in said.items()]
