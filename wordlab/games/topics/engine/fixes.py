"""Two fixes for a topic deck: library topics for its weak spaces, and cards that are alike in difficulty."""

from collections.abc import Collection, Sequence

import numpy as np
import pandas as pd

from wordlab.core.answers import answers_in
from wordlab.core.deck import Deck
from wordlab.core.profile import Player, profile_of
from wordlab.games.topics.engine.board import usual_board
from wordlab.games.topics.engine.checks import FEW_ANSWERS, LOPSIDED
from wordlab.games.topics.engine.coverage import coverage
from wordlab.games.topics.engine.tables import SIDES
from wordlab.words.library import library, look_up, wording
from wordlab.words.overlap import overlap

NEAR_DUPLICATE = 0.6  # of likeness


def likeness(deck: Deck, topics: Sequence[str], start: int = 0) -> np.ndarray:
    """Topics × those from `start` on: from 0 for no answer in common, to 1 for the same topic."""
    return overlap([wording(t, deck.language) for t in topics], [answers_in(deck, t) for t in topics], start)


def suggest_topics(
    deck: Deck,
    player: Player = "adult",
    most: int = 6,
    swap: bool = False,
    tag: str = "",
    skip: Collection[str] = (),
    fewest: int = 0,
) -> pd.DataFrame:
    """Library topics with this `tag`, each the best help after those above it. Those in `skip` neither come nor go.

    The list ends when no topic helps, unless it is still short of `fewest`.
    """
    wanted = {tag, "kids" if profile_of(player).vocabulary == "child" else ""} - {""}
    fit = (e for e in library(deck.language) if wanted <= e.tags and "adult" not in e.tags and e.topic not in skip)
    own = [row["topic"] for row in deck.rows()]
    topics = own + [entry.topic for entry in fit if len(entry.answers) >= FEW_ANSWERS]
    table = coverage(deck.with_table(topics), profile_of(player)).loc[topics]
    chances, twins = table.fillna(0).to_numpy(), likeness(deck, topics, len(own)) >= NEAR_DUPLICATE
    held, rows = (np.arange(len(topics)) < len(own)) & table.notna().any(axis=1).to_numpy(), list[tuple]()
    may_go, may_come = held & ~table.index.isin(skip), ~twins[: len(own)].any(axis=0)
    while len(rows) < most and may_come.any() and chances.size and (may_go.any() or not swap):
        total, size = chances[held].sum(axis=0), held.sum()
        old, rest, new_size = None, total, size + 1
        if swap:
            old = int(np.where(may_go, _waits(total - chances, size).sum(axis=1), np.inf).argmin())
            rest, new_size = total - chances[old], size
        gains = _waits(total, size) - _waits(rest + chances, new_size)
        new = len(own) + int(np.where(may_come, gains[len(own) :].sum(axis=1), -np.inf).argmax())
        gain = gains[new].sum() / _waits(total, size).sum()
        if gain < 1e-4 and len(rows) >= fewest:
            break
        helped = tuple(table.columns[s] for s in np.argsort(-gains[new])[:3] if gains[new, s] > gains[new].max() / 8)
        rows.append((topics[new], "" if old is None else topics[old], helped, gain))
        held[new], may_come = True, may_come & ~twins[new]
        if old is not None:
            held[old] = may_go[old] = False
    return pd.DataFrame(rows, columns=["topic", "replaces", "helps", "gain"])


def _waits(total: np.ndarray, topics: int) -> np.ndarray:
    """The turns spent waiting for each space (free covers cap it near 100), squared so that the worst count most."""
    return (total / max(topics, 1) + 0.01) ** -2


def with_suggestions(deck: Deck, suggestions: pd.DataFrame) -> Deck:
    """The deck with each topic in the place of the one that it replaces, or else on a short or a new card."""
    rows = list(deck.stored())
    for topic, replaces in zip(suggestions.topic, suggestions.replaces):
        cards = [row["card"] for row in rows]
        if (at := next((i for i, row in enumerate(rows) if row["topic"] == replaces), None)) is not None:
            rows[at] = {"card": rows[at]["card"], "number": rows[at]["number"], "topic": topic}
        else:
            short = (card for card in dict.fromkeys(cards) if cards.count(card) < SIDES)
            rows.append({"card": next(short, max(cards, default=0) + 1), "topic": topic})
    return deck.with_table(rows)


def in_language(deck: Deck, language: str) -> Deck:
    """The deck in another language, with that language's letter board unless the designer has made their own."""
    moved = deck.with_details(language=language)
    untouched = list(deck.stored("board")) == usual_board(deck.language)
    return moved.with_table(usual_board(language), "board") if untouched else moved


def deal_evenly(deck: Deck, player: Player = "adult") -> Deck:
    """The same topics on cards of six that are alike in difficulty, with near-duplicates kept apart."""
    rows = sorted(deck.rows(), key=lambda row: (row["card"], row["number"]))
    clash, everyone = _clashes(deck, [row["topic"] for row in rows], player), np.arange(len(rows))
    load = np.array([clash[start : start + SIDES].sum(axis=0, dtype=float) for start in everyone[::SIDES]])
    place, improved = everyone.copy(), True
    while improved:
        improved = False
        for a in everyone:
            card = place // SIDES
            change = load[card, a] + load[card[a]] - load[card[a], a] - load[card, everyone] - 2 * clash[a]
            if change[b := np.where(card == card[a], np.inf, change).argmin()] < -0.02 and card[a] != card[b]:
                load[[card[a], card[b]]] += np.outer([1, -1], clash[b].astype(float) - clash[a])
                place[[a, b]], improved = place[[b, a]], True
    cards = sorted({row["card"] for row in rows}) + [rows[-1]["card"] + extra for extra in range(1, len(load))]
    dealt = [rows[i] | {"card": cards[at // SIDES], "number": at % SIDES + 1} for at, i in enumerate(place.argsort())]
    noted = [row for row in deck.stored() if not row["topic"] and any(list(row.values())[3:])]
    return deck.with_table(dealt + [row | {"card": None, "number": None} for row in noted])


def _clashes(deck: Deck, topics: list[str], player: Player) -> np.ndarray:
    """The cost of each pair sharing a card. Summed over a card, the first term is its squared distance from even."""
    letters = coverage(deck, profile_of(player)).sum(axis=1, min_count=1).loc[topics].astype(np.float32)
    ease, known = (letters - letters.mean()).fillna(0).to_numpy(), letters.to_numpy()
    lopsided, alike = known[:, None] > LOPSIDED * known, likeness(deck, topics)
    themes = pd.factorize(pd.Series([getattr(look_up(t, deck.language), "theme", "") for t in topics]))[0]
    clash = np.outer(ease, ease) + 4 * alike + np.float32(0.5) * (themes[:, None] == themes)
    clash += np.float32(1000) * (alike >= NEAR_DUPLICATE) + np.float32(50) * (lopsided | lopsided.T)
    return clash - np.diag(clash.diagonal())
