"""Drafting a deck from a teacher's words."""

from collections import Counter
from collections.abc import Callable, Iterable
from itertools import cycle
from typing import NamedTuple

import pandas as pd

from wordlab.aids.syllables.ranking import rank_changes
from wordlab.core.deck import Deck
from wordlab.core.errors import whole_number
from wordlab.core.registry import kind_named
from wordlab.core.vocabulary import words_of
from wordlab.games.syllables.odds import chances, playability
from wordlab.games.syllables.search import finder_of
from wordlab.games.syllables.tables import card_letters, copies_of
from wordlab.words.chains import Chain, common_words
from wordlab.words.wordlist import words_in

PLAYABLE_ENOUGH, MOST_WORDS = 0.8, 3000
ACTION_MIX = ("draw4", "replace", "draw2", "skip", "flick", "reverse", "draw2")
SHEDS_WELL = 0.9  # below this, most games of shedding end in a stalemate, while banking always has a winner


class Draft(NamedTuple):
    deck: Deck
    report: pd.DataFrame  # a row per word: word, syllables, made, why (not), new (to the word list)
    playable: float  # the chance that a fresh hand has a word


def draft_deck(text: str, size: int = 110, language: str = "fil", vocabulary: str = "adult",
               like: Deck | None = None, progress: Callable[[float], None] | None = None) -> Draft:  # fmt: skip
    """A deck of `size` cards that makes as many of the text's words as it can while staying playable.

    It starts from the language, rules and word changes of `like`, and allows the text's words, so bots know them.
    """
    deck = like or kind_named("syllables").deck("My words", language)
    size, given = whole_number("size", size, 20, 500), words_in(text, deck.language)[:MOST_WORDS]
    before = words_of(deck)
    wanted = {w: before.syllables(w) for w in given if w not in before or w in before.known("expert")}
    ruled = {row["word"]: row["use"] for row in deck.rows("words")}
    wanted = {word: chain for word, chain in wanted.items() if len(chain) > 1 and ruled.get(word) != "ban"}
    if not given:
        raise ValueError("There are no words here. Paste a vocabulary list or a text.")
    allowed = [{"word": word} for word in wanted if word not in ruled]
    deck = deck.with_table([*deck.stored("words"), *allowed], "words")
    if not (common := list(common_words(words_of(deck), vocabulary).values())):
        raise ValueError("None of these words has two syllables, so cards cannot make them. Add longer words.")
    deck = deck.with_rules(hand_size=min(deck.rules["hand_size"], max(4, size // 7)))
    drafts: list[Deck] = []
    for share in (0.8, 0.65, 0.52, 0.4):
        if progress:
            progress(len(drafts) / 4)
        copies = _covering(wanted.values(), Counter(), int(size * share))
        drafts.append(_filled(deck, _covering(common[:200], copies, size // 3), size, vocabulary))
        if playability(drafts[-1], vocabulary) >= PLAYABLE_ENOUGH:
            break
    deck = with_actions(max(drafts, key=lambda draft: playability(draft, vocabulary)), vocabulary)
    if playability(deck, vocabulary) < SHEDS_WELL:
        deck = deck.with_rules(mode="bank")
    made, copies = set(finder_of(deck, vocabulary).chains.values()), copies_of(deck)

    def why_not(word: str) -> str:
        if word not in wanted:
            return "has only one syllable" if len(before.syllables(word)) < 2 else "is banned or not for class"
        return "needs " + (", ".join(Counter(wanted[word]) - copies) or "too many cards")

    rows = [
        (w, "-".join(before.syllables(w)), w in made, "" if w in made else why_not(w), w not in before) for w in given
    ]
    report = pd.DataFrame(rows, columns=["word", "syllables", "made", "why", "new"])
    return Draft(deck, report, playability(deck, vocabulary))


def _covering(chains: Iterable[Chain], copies: Counter[str], cards: int) -> Counter[str]:
    """Up to so many cards, for as many chains as possible: a card is cheap when many chains share it."""
    lacking = [lack for chain in chains if (lack := Counter(chain) - copies)]
    while lacking := [lack for lack in lacking if 0 < lack.total() <= cards - copies.total()]:
        shared = Counter(syllable for lack in lacking for syllable in lack)
        cheapest = min(lacking, key=lambda lack: sum(n / shared[syllable] for syllable, n in lack.items()))
        copies = copies + cheapest
        lacking = [lack if cheapest.keys().isdisjoint(lack) else lack - cheapest for lack in lacking]
    return copies


def _filled(deck: Deck, copies: Counter[str], size: int, vocabulary: str) -> Deck:
    """These cards, and the best to add until there are enough."""
    while True:
        deck = deck.with_table([{"syllable": syllable, "count": n} for syllable, n in sorted(copies.items())])
        if copies.total() == size:
            return deck
        best = list(rank_changes(deck, vocabulary).query("change == 'add'").syllable) or sorted(copies)
        copies = copies + Counter(best[: min(size - copies.total(), max(2, size // 18))])


def with_actions(deck: Deck, vocabulary: str = "adult") -> Deck:
    """The deck with an action on one card in seven, each on a different one of the best leads."""
    copies, playable = copies_of(deck), chances(deck, vocabulary)[0]
    leads = sorted((s for s in copies if playable[s]), key=lambda s: -playable[s])[: copies.total() // 7]
    rows = [(s, action, 1) for s, action in zip(leads, cycle(ACTION_MIX))]
    rows += [(s, "", n) for s, n in (copies - Counter(leads)).items()]
    return deck.with_table(pd.DataFrame(sorted(rows), columns=["syllable", "action", "count"]))


def with_copy(deck: Deck, syllable: str, change: int) -> Deck:
    """The deck with one card more (+1) or fewer (-1). An action card is cut only when no plain one is left."""
    rows = list(deck.stored())
    its = [row for row in rows if card_letters(row["syllable"], deck.language) == syllable and row["count"]]
    row = next((row for row in its if not row["action"]), its[0] if its and change < 0 else None)
    if row is None:
        return deck.with_table([*rows, {"syllable": syllable}]) if change > 0 else deck
    row["count"] += change
    return deck.with_table([other for other in rows if other is not row or row["count"]])
