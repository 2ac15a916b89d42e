"""From the words that a language model listed to the chance that people say each."""

from collections.abc import Sequence
from dataclasses import replace

import numpy as np

from wordlab.words.answers import Answers, ranked_answers
from wordlab.words.library import look_up
from wordlab.words.shares import OFFSET, STEEPNESS, scaled_shares

MODEL_TRUST = 0.8  # assumed: a small model finds fewer of people's answers than the library, and a large one as many
USUAL_YIELD = 6.5  # words in 30 seconds. A model lists as many as it is asked for, however hard the topic.
RANKED = 20  # later words are asked for letter by letter, so their order says nothing
_FEWEST_TO_LOOK_SORTED = 8


def model_answers(words: Sequence[str], topic: str, language: str) -> Answers:
    """A model's list, likeliest first, at the library's pace for the topic or else at a usual one."""
    ranked = ranked_answers(words, topic, language)
    in30 = ranked.in30 if look_up(topic, language) else min(ranked.in30, USUAL_YIELD)
    ranks = np.arange(len(ranked.words), dtype=float)
    first_unranked = 0 if _is_alphabetical(ranked.words) else RANKED
    rates = (ranks + OFFSET) ** -STEEPNESS
    if len(rates) > first_unranked:
        rates[first_unranked:] = rates[first_unranked:].mean()
    return replace(ranked, shares=scaled_shares(rates, in30), source="model", trust=MODEL_TRUST)


def _is_alphabetical(words: Sequence[str]) -> bool:
    """Whether the model sorted its list, so that the order says nothing of what is likely."""
    initials = [word[0].casefold() for word in words]
    return len(set(initials)) >= _FEWEST_TO_LOOK_SORTED and initials == sorted(initials)
