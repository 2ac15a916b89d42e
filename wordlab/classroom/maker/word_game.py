"""Syllable Chain for a class, from a vocabulary list or a text."""

from math import ceil

from wordlab.classroom.maker.class_game import WITHIN_SLOT, ClassGame, Order
from wordlab.experiments.progress import Progress
from wordlab.games.syllables import KIND
from wordlab.games.syllables.engine.drafts.draft import Draft
from wordlab.games.syllables.engine.drafts.telling import about_the_words, headline, how_it_plays
from wordlab.games.syllables.engine.drafts.trials import largest_in_slot, tried_draft
from wordlab.games.syllables.engine.tables import copies_of
from wordlab.words.chains import common_words
from wordlab.words.lexicon import lexicon
from wordlab.words.shipped import LANGUAGES

FEWEST_WORDS = 12
LIVELY = 0.55  # in a lively game, at most this share of turns are passes
MOST_ADDITIONS = 15


def word_game(order: Order, progress: Progress = lambda share: None) -> ClassGame:
    """Banking ends with the pile, so the number of cards sets the length."""
    blank = KIND.deck(language=order.language).with_rules(mode="bank")
    tried = largest_in_slot(order.text, blank, order.player, order.teams, order.minutes, WITHIN_SLOT, progress)
    draft, run = tried

    facts = [" ".join([f"Its {headline(draft)}.", *how_it_plays(tried)])]
    facts += [f"{label}: {words}." for label, words in about_the_words(draft).items()]
    if draft.could_hold_more:
        longer = tried_draft(order.text, draft.size_for_all, blank, order.player, order.teams).run
        if longer:
            slot = ceil(longer.games.minutes.quantile(WITHIN_SLOT))
            facts.append(f"For every word, allow {slot} minutes, or split the list between two games.")

    advice = []
    if draft.report.made.sum() < FEWEST_WORDS:
        advice.append("Most words in this game will not be yours. Add more of your own, best of two syllables.")
    passes = run.summary().value["passes"] if run else 0
    if passes > LIVELY:
        advice.append(f"Teams will pass on {passes:.0%} of turns. Add short words made of syllables that are in use.")
    additions = _words_from_the_same_cards(draft, order.player.vocabulary) if advice else []
    return ClassGame(draft.deck, run, facts, advice, additions)


def _words_from_the_same_cards(draft: Draft, vocabulary: str) -> list[str]:
    if draft.deck.language not in LANGUAGES:
        return []
    cards = set(copies_of(draft.deck))
    given = set(draft.report.word)
    common = common_words(lexicon(draft.deck.language), vocabulary)
    words = [word for word, chain in common.items() if len(chain) == 2 and cards >= set(chain) and word not in given]
    return words[:MOST_ADDITIONS]
