"""Decks drafted from a teacher's words: tried out by bots, fitted to a lesson, and described in plain words."""

from collections.abc import Iterable
from math import floor
from typing import NamedTuple

from wordlab.core.deck import Deck
from wordlab.core.profile import Profile
from wordlab.experiments.simulate import Progress, Run, obstacle, simulate
from wordlab.games.syllables.engine.draft import LARGEST_HAND, MOST_CARDS, Draft, draft_deck
from wordlab.games.syllables.engine.tables import copies_of
from wordlab.words.syllables import syllabify

GAMES, TRIES = 200, 5
_CARDS_A_TURN = 2.0  # how fast the pile goes, with the actions that draw and the leads that passes turn up
_LEFT_OUT = {
    "one syllable": "Too short for cards",
    "too long": "Too long for cards",
    "banned or not for class": "Banned, or not for class",
}


class Tried(NamedTuple):
    draft: Draft
    run: Run | None  # None if so many cannot play it


def tried_draft(
    text: str, size: int | None, like: Deck, player: Profile, players: int, progress: Progress = lambda share: None
) -> Tried:
    draft = draft_deck(text, size, vocabulary=player.vocabulary, like=like, players=players)
    progress(0.7)
    return Tried(draft, None if obstacle(draft.deck, players) else simulate(draft.deck, GAMES, [player] * players))


def largest_in_slot(
    text: str, like: Deck, player: Profile, players: int, minutes: float, within: float, progress: Progress
) -> Tried:
    """The largest draft found whose games end in time as often as `within`. Banking ends with the pile."""
    turns = minutes * 60 / like.spec.turn_seconds
    size = players * LARGEST_HAND + round(turns * _CARDS_A_TURN)
    tries, spare_turns = dict[int, Tried](), dict[int, float]()
    while (size := min(max(size, 20), MOST_CARDS)) not in tries and len(tries) < TRIES:
        progress(len(tries) / TRIES)
        _, run = tries[size] = tried_draft(text, size, like, player, players)
        spare_turns[size] = turns - run.games.turns.quantile(within) if run else 0
        if not 0 <= spare_turns[size] <= 1:
            size += floor((spare_turns[size] - 0.5) * _CARDS_A_TURN)
    draft, run = tries[max((size for size in tries if spare_turns[size] >= 0), default=min(tries))]
    return Tried(draft, run and simulate(draft.deck, GAMES, run.players, seed=2))  # games that did not choose it


def headline(draft: Draft) -> str:
    cards, made, words = copies_of(draft.deck).total(), draft.report.made.sum(), len(draft.report)
    if made == words:
        return f"{cards} cards make all {words:,} of your words" if words > 1 else f"{cards} cards make your word"
    return f"{cards} cards make {made:,} of your {words:,} words"


def how_it_plays(tried: Tried) -> list[str]:
    (deck, report, _), run = tried
    facts = []
    if deck.rules["quick_leads"]:
        facts.append(
            f"To keep play moving, hands have {deck.rules['hand_size']} cards, a pass turns up a new lead, "
            "and the largest bank wins."
        )
    if run:
        passes, low, high = run.summary().loc["passes"].to_numpy(float)
        own = set(report.word)
        met = run.games.played.map(lambda played: len(own.intersection(played)))
        facts.append(
            f"In {len(run.games)} simulated games {passes:.0%} of turns were passes (±{(high - low) * 50:.0f}). "
            f"Most games had {met.quantile(0.1):.0f} to {met.quantile(0.9):.0f} of your words, among others."
        )
    return facts


def about_the_words(draft: Draft) -> dict[str, str]:
    """Lists of words, each under a label that says what became of them."""
    deck, report, size_for_all = draft
    made = report[report.made]
    split = made.syllables.loc[[len(syllabify(word, deck.language)) == 1 for word in made.word]]
    remedy = f"{size_for_all} would make them all" if size_for_all <= MOST_CARDS else "split the list to make them all"
    lists = {f"Left out for want of cards ({remedy})": report.word[report.why == "needs more cards"]}
    lists |= {label: report.word[report.why == why] for why, label in _LEFT_OUT.items()}
    lists["Not in the word list, so check the spelling"] = report.word[report.new]
    lists["Split by sound, as they have one syllable"] = split
    return {label: some(words, 60) for label, words in lists.items() if len(words)}


def some(items: Iterable[str], most: int) -> str:
    items = list(items)
    return ", ".join(items[:most]) + (f" and {len(items) - most:,} more" if len(items) > most else "")
