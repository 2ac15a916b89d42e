"""A draft, described in plain words."""

from collections.abc import Iterable

from wordlab.experiments.runs import Run
from wordlab.games.syllables.engine.drafts.draft import (
    NEEDS_CARDS,
    NOT_FOR_CLASS,
    ONE_SYLLABLE,
    TOO_LONG,
    Draft,
)
from wordlab.games.syllables.engine.drafts.trials import Tried
from wordlab.games.syllables.engine.tables import copies_of
from wordlab.words.lexicon import unfit_for_children
from wordlab.words.phrases import counted, some
from wordlab.words.syllables import syllabify

MOST_LISTED = 60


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


def _own_words_met(own: set[str], run: Run) -> str:
    met = run.games.played.map(lambda played: len(own.intersection(played)))
    fewest = round(met.quantile(0.1))
    most = round(met.quantile(0.9))
    if most == 0:
        return "Most games had none of your words."
    if fewest == 0:
        return f"Most games had at most {most} of your words, among others."
    span = most if fewest == most else f"{fewest} to {most}"
    return f"Most games had {span} of your words, among others."
