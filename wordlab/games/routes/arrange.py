"""Arranging tags into words, and what they score."""

from collections.abc import Sequence
from random import Random

import numpy as np

from wordlab.core.deck import Deck
from wordlab.games.routes.speller import speller_of
from wordlab.games.routes.tables import Airport, box_of
from wordlab.words.anagrams import BLANK, VOWELS, members

Word = list[str]  # its tags, in order
BEST_EFFORT = 120  # attempts to improve an arrangement, when a person asks for the best
_NOISE = np.random.default_rng(0).random(4096)


def without(tags: Sequence[str], used: Sequence[str]) -> list[str] | None:
    """The tags that remain, or None if some that are used are not there."""
    rest = list(tags)
    for tag in used:
        if tag not in rest:
            return None
        rest.remove(tag)
    return rest


def score(
    deck: Deck, words: Sequence[Word], loose: Sequence[str], airport: Airport | None = None, control: Sequence[str] = ()
) -> dict[str, int]:
    """A score, itemised. `control` holds the tags that make a word with the airport's code."""
    points = box_of(deck).points
    used = [*(tag for word in words for tag in word), *control]
    items = {
        "words": sum(points.get(tag, 0) for tag in [*used, *(airport.code if airport else "")]),
        "runway": airport.runway if airport else 0,
        "tiles": len(used) + bool(airport),
        "leftover": -(len(loose) if deck.rules["leftover"] == "count" else sum(points[tag] for tag in loose)),
    }
    return items | {"total": sum(items.values())}


def arrange(
    deck: Deck, tags: Sequence[str], vocabulary: str = "expert", overlook: float = 0, effort: int = BEST_EFFORT,
    random: Random | None = None,
) -> list[Word]:  # fmt: skip
    """The best words found: place the hardest tags first, then break up a few words at a time and try again."""
    random, speller, rules = random or Random(0), speller_of(deck), deck.rules
    index, letters, points = speller.index, speller.letters, box_of(deck).points
    usable = index.sized(rules["min_word"], max(rules["min_word"] + 2, 8)) & index.known(vocabulary)
    stake = {tag: 1 + points[tag] + (1 if rules["leftover"] == "count" else points[tag]) for tag in tags}
    blind_spot = random.randrange(len(_NOISE))

    def word_for(hard: str, pool: list[str]) -> Word | None:
        """A word with this tag, that uses odd letters and leaves the rest their share of vowels."""
        words = usable & index.with_run(letters[hard]) if letters[hard] else usable
        offered = [tag for tag in pool if len(letters[tag]) < 2 or random.random() < 0.5]
        offered += [hard] * (hard not in offered)
        plain = [tag for tag in offered if len(letters[tag]) < 2] + [hard] * (len(letters[hard]) > 1)
        all_text = speller.text(pool)
        share = sum(letter in VOWELS for letter in all_text) / max(len(all_text), 1)
        for choice in (offered, plain)[: 1 + (len(offered) > len(plain))]:
            found = members(index.within(words, speller.text(choice), choice.count(BLANK)))
            found = found[_NOISE[(found + blind_spot) % len(_NOISE)] >= overlook]
            merit = index.oddity[found] - 2.6 * index.lengths[found]
            merit -= 2.5 * np.abs(index.vowels[found] - share * index.lengths[found])
            merit += 3 * _NOISE[(found + random.randrange(len(_NOISE))) % len(_NOISE)]
            for number in found[np.argsort(-merit, kind="stable")[:8]]:
                word = speller.spell(index.letters[number], choice) or []
                if len(word) > 1 and hard in word:
                    return word
        return None

    def fill(pool: list[str]) -> tuple[list[Word], list[str]]:
        words = []
        for hard in sorted(pool, key=lambda tag: -stake[tag] * len(letters[tag]) * (0.5 + random.random())):
            if hard in pool and len(pool) > 1 and (word := word_for(hard, pool)):
                words.append(word)
                pool = without(pool, word) or []
        return words, pool

    words, loose = fill(sorted(tags))
    best, least = words, sum(map(stake.__getitem__, loose))
    for _ in range(effort):
        if not least:
            break
        shuffled, broken = random.sample(words, len(words)), random.choice((1, 2, 2, 3))
        made, left = fill(loose + [tag for word in shuffled[:broken] for tag in word])
        loss = sum(map(stake.__getitem__, left))
        if loss <= least + 3:  # a slightly worse arrangement may lead to a better one
            words, loose = shuffled[broken:] + made, left
        if loss < least:
            best, least = words, loss
    return sorted(best, key=len, reverse=True)
