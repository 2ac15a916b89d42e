"""Decks drafted from a teacher's words: tried out by bots, fitted to a lesson, and described in plain words."""

from collections.abc import Iterable
from math import floor
from typing import NamedTuple

from wordlab.core.deck import Deck
from wordlab.core.profile import Profile
from wordlab.experiments.progress import Progress
from wordlab.experiments.runs import Run
from wordlab.experiments.simulate import obstacle, simulate
from wordlab.games.syllables.engine.choosing import FEWEST_CARDS
from wordlab.games.syllables.engine.draft import (
    LARGEST_HAND,
    MOST_CARDS,
    NEEDS_CARDS,
    NOT_FOR_CLASS,
    ONE_SYLLABLE,
    TOO_LONG,
    Draft,
    draft_deck,
)
from wordlab.games.syllables.engine.tables import copies_of
from wordlab.words.lexicon import unfit_for_children
from wordlab.words.phrases import counted, some
from wordlab.words.syllables import syllabify

GAMES = 200
TRIES = 5
MOST_LISTED = 60
_CARDS_A_TURN = 2.0  # how fast the pile goes, with the actions that draw and the leads that passes turn up


class Tried(NamedTuple):
    draft: Draft
    run: Run | None  # None if so many cannot play it


def tried_draft(
    text: str,
    size: int | None,
    like: Deck,
    player: Profile,
    players: int,
    language: str | None = None,
    progress: Progress = lambda share: None,
) -> Tried:
    draft = draft_deck(text, size, language, player.vocabulary, like, players)
    progress(0.7)
    if obstacle(draft.deck, players):
        return Tried(draft, None)
    return Tried(draft, simulate(draft.deck, GAMES, [player] * players))


def largest_in_slot(
    text: str, like: Deck, player: Profile, players: int, minutes: float, within: float, progress: Progress
) -> Tried:
    """The largest draft found whose games end in time as often as `within`. Banking ends with the pile."""
    turns = minutes * 60 / like.spec.turn_seconds
    tries: dict[int, Tried] = {}
    spare_turns: dict[int, float] = {}
    size = _allowed(players * LARGEST_HAND + round(turns * _CARDS_A_TURN))
    while size not in tries and len(tries) < TRIES:
        progress(len(tries) / TRIES)
        tries[size] = tried_draft(text, size, like, player, players)
        run = tries[size].run
        spare_turns[size] = turns - run.games.turns.quantile(within) if run else 0
        if not 0 <= spare_turns[size] <= 1:
            size = _allowed(size + floor((spare_turns[size] - 0.5) * _CARDS_A_TURN))

    size = max((size for size in tries if spare_turns[size] >= 0), default=min(tries))
    while True:
        draft, run = tries.get(size) or tried_draft(text, size, like, player, players)
        fresh = run and simulate(draft.deck, 2 * GAMES, run.players, seed=2)  # games that did not choose it
        if not fresh or (fresh.games.minutes <= minutes).mean() >= within or size == FEWEST_CARDS:
            return Tried(draft, fresh)
        size = _allowed(size - 3)


def headline(draft: Draft) -> str:
    cards = copies_of(draft.deck).total()
    made = draft.report.made.sum()
    words = len(draft.report)
    if made < words:
        return f"{cards} cards make {made:,} of your {counted(words, 'word')}"
    return f"{cards} cards make all {words:,} of your words" if words > 1 else f"{cards} cards make your word"


def how_it_plays(tried: Tried) -> list[str]:
    rules = tried.draft.deck.rules
    facts = []
    if rules["quick_leads"]:
        facts.append(
            f"To keep play moving, hands have {counted(rules['hand_size'], 'card')}, a pass turns up a new lead, "
            "and the largest bank wins."
        )
    if run := tried.run:
        passes = run.summary().loc["passes"]
        margin = 100 * (passes["high"] - passes["low"]) / 2
        facts.append(f"In {len(run.games)} simulated games {passes['value']:.0%} of turns were passes (±{margin:.0f}).")
        facts.append(_own_words_met(set(tried.draft.report.word), run))
    return facts


def about_the_words(draft: Draft) -> dict[str, str]:
    """Lists of words, each under a label that says what became of them."""
    report = draft.report
    language = draft.deck.language
    made = report[report.made]
    remedy = f"{draft.size_for_all} would make them all" if draft.could_hold_more else "split the list to make them all"
    lists: dict[str, Iterable[str]] = {
        f"Left out for want of cards ({remedy})": report.word[report.why == NEEDS_CARDS],
        "Too short for cards": report.word[report.why == ONE_SYLLABLE],
        "Too long for cards": report.word[report.why == TOO_LONG],
        "Banned, or not for class": report.word[report.why == NOT_FOR_CLASS],
        "Not in the word list, so check the spelling": report.word[report.new],
        "Split by sound, as they have one syllable": [
            division for word, division in zip(made.word, made.syllables) if len(syllabify(word, language)) == 1
        ],
        "Cards that may read as rude words": sorted(copies_of(draft.deck).keys() & unfit_for_children(language)),
    }
    shown = {label: some(words, MOST_LISTED) for label, words in lists.items()}
    return {label: words for label, words in shown.items() if words}


def _allowed(size: int) -> int:
    return min(max(size, FEWEST_CARDS), MOST_CARDS)


def _own_words_met(own: set[str], run: Run) -> str:
    met = run.games.played.map(lambda played: len(own.intersection(played)))
    fewest = round(met.quantile(0.1))
    most = round(met.quantile(0.9))
    if most == 0:
        return "Most games had none of your words."
    span = most if fewest == most else f"{fewest} to {most}"
    return f"Most games had {span} of your words, among others."
