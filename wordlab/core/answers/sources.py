"""A topic's answers in a deck: the designer's and the playtests' first, then a model's, then wordlab's."""

from collections.abc import Sequence
from dataclasses import replace
from functools import lru_cache
from typing import NamedTuple

import pandas as pd

from wordlab.core.deck import Deck, require_deck
from wordlab.core.errors import quoted
from wordlab.core.tables import Rows
from wordlab.words.alphabets import clean, language_code
from wordlab.words.answers import Answers, find_answers, ranked_answers
from wordlab.words.library import look_up
from wordlab.words.model_lists import model_answers
from wordlab.words.shares import MOST_SHARE, ranked_shares
from wordlab.words.slips import meant_word
from wordlab.words.wording import wording

LIST_WEIGHT = 10  # a list that is sure counts as this many playtest rounds
DOUBTFUL_WEIGHT = 1  # so that a word that was said once outranks any that was only guessed
ROUNDS_TO_BE_SURE = 2  # at an adult's 30 seconds each
REMEMBERED_SHARE = 0.03  # for a word that a table once accepted, with no count of rounds


class Own(NamedTuple):
    """A row of the deck's answers table."""

    word: str
    source: str
    said: float | None
    rounds: float | None


def answers(topic: str, language: str = "en", use_library: bool = True, deck: Deck | None = None) -> pd.DataFrame:
    """A topic's answers, likeliest first. `share` is the chance that an adult says the word within 30 seconds.

    `source` says where each word comes from. Where `sure` is false the list is a guess: see `review`.

    >>> wordlab.answers("Fruits").word[0]
    'apple'
    """
    if not isinstance(topic, str) or not isinstance(language, str):
        raise ValueError(f'{quoted(topic)} in {quoted(language)} is not a topic. Write answers("Fruits", "en").')
    topic = clean(topic)
    if deck is None:
        found = find_answers(topic, language_code(language), use_library)
        listing = found
        sources: dict[str, str] = {}
    else:
        found = answers_in(require_deck(deck), topic, use_library)
        listing = list_in(deck, topic, use_library)
        sources = dict.fromkeys(own_words(deck, topic, "added"), "designer")
        sources |= dict.fromkeys(said_words(deck, topic), "playtest")
    usual_source = listing.source if listing else "playtest"
    rows = []
    if found:
        for word, share in zip(found.words, found.shares):
            rows.append((word, share, sources.get(word, usual_source), found.sure))
    frame = pd.DataFrame(rows, columns=["word", "share", "source", "sure"]).astype({"share": float, "sure": bool})
    frame.attrs["matched"] = found.matched if found else ""
    return frame


def answers_in(deck: Deck, topic: str, use_library: bool = True) -> Answers | None:
    """The answers that this deck plays with, or None if the topic is unknown."""
    own = own_answers(deck, topic)
    if not own:
        return find_answers(topic, deck.language, use_library)
    return _played_with(topic, deck.language, own, use_library)


def unstruck_answers(deck: Deck, topic: str) -> Answers | None:
    """The answers that the deck would play with if no word were struck."""
    own = tuple(row for row in own_answers(deck, topic) if row.source != "struck")
    return _played_with(topic, deck.language, own, True)


def list_in(deck: Deck, topic: str, use_library: bool = True) -> Answers | None:
    """The list that a topic's answers start from, before playtests move it and words are struck."""
    return _chosen_list(topic, deck.language, own_answers(deck, topic), use_library)


def list_weight(found: Answers | None) -> float:
    """How many playtest rounds a list counts as."""
    return LIST_WEIGHT if found and found.sure else DOUBTFUL_WEIGHT


def source_of(deck: Deck, topic: str) -> str:
    """Where a topic's answers come from, as it is shown beside the topic."""
    found = answers_in(deck, topic)
    if found is None:
        return "unknown"
    return f"near “{found.matched}”" if found.near and found.source == "library" else found.source


def topic_key(topic: str, language: str) -> str:
    """The same for any two wordings of one topic. A topic with no words, such as an emoji, is only itself."""
    return wording(topic, language) or topic


def own_answers(deck: Deck, topic: str) -> tuple[Own, ...]:
    """The rows of the deck's answers table for a topic, however they word it."""
    rows = deck.stored("answers")
    return _by_topic(rows, deck.language).get(topic_key(topic, deck.language), ()) if rows else ()


def own_words(deck: Deck, topic: str, *sources: str) -> list[str]:
    """The words that the deck holds for a topic from these sources."""
    return _words(own_answers(deck, topic), *sources)


def struck_words(deck: Deck, topic: str) -> set[str]:
    """The words that never count for a topic, with their case folded."""
    return {word.casefold() for word in own_words(deck, topic, "struck")}


def has_own_list(deck: Deck, topic: str) -> bool:
    """Whether the deck holds or names the topic's list, so that nothing has to be estimated."""
    return bool(own_words(deck, topic, "designer", "model", "library"))


def said_words(deck: Deck, topic: str) -> set[str]:
    """The words that somebody said in a playtest. A row with a count of 0 only records the rounds."""
    return {row.word for row in own_answers(deck, topic) if row.source == "playtest" and row.said != 0}


def listed(deck: Deck, topic: str, word: str) -> str | None:
    """The known answer that a typed word means, tolerating case, plurals and a typo."""
    struck = struck_words(deck, topic)
    if word.casefold() in struck:
        return None
    found = answers_in(deck, topic)
    held = [own for own in own_words(deck, topic, "designer", "playtest") if own.casefold() not in struck]
    return meant_word(word, [*(found.words if found else ()), *held], deck.language)


@lru_cache(maxsize=16)
def _by_topic(rows: Rows, language: str) -> dict[str, tuple[Own, ...]]:
    topics: dict[str, list[Own]] = {}
    for row in rows:
        if row["word"]:
            own = Own(row["word"], row["source"], row["said"], row["rounds"])
            topics.setdefault(topic_key(row["topic"], language), []).append(own)
    return {topic: tuple(own) for topic, own in topics.items()}


def _words(own: Sequence[Own], *sources: str) -> list[str]:
    return [row.word for row in own if row.source in sources]


@lru_cache(maxsize=20_000)
def _played_with(topic: str, language: str, own: tuple[Own, ...], use_library: bool) -> Answers | None:
    """Struck words go twice: from the list, which may then be empty, and from what playtests add to it."""
    struck = {word.casefold() for word in _words(own, "struck")}
    listing = _without(struck, _chosen_list(topic, language, own, use_library))
    return _without(struck, _blended(listing, [row for row in own if row.source == "playtest"]))


def _chosen_list(topic: str, language: str, own: Sequence[Own], use_library: bool) -> Answers | None:
    """The designer's list, which keeps the pace of the one that it was made from; or else that one; or wordlab's."""
    stand_in = _stand_in(topic, language, own)
    typed = _words(own, "designer")
    if not typed:
        return _led_by(_words(own, "added"), stand_in or find_answers(topic, language, use_library))
    ranked = ranked_answers(typed, topic, language)
    if not ranked.closed and _is_mostly_from(typed, _words(own, "model")):
        # To accept a model's words is to say that they are right, and not that there are no others.
        return replace(model_answers(typed, topic, language), source="designer")
    if stand_in and stand_in.in30 < ranked.in30:
        return replace(ranked, shares=ranked_shares(len(ranked.words), stand_in.in30))
    return ranked


def _is_mostly_from(words: Sequence[str], others: Sequence[str]) -> bool:
    return 2 * len(set(words) & set(others)) > len(set(words))


def _led_by(added: Sequence[str], found: Answers | None) -> Answers | None:
    """A list with the designer's words first. The rest is trusted no more than it was."""
    if not added:
        return found
    if found is None:
        return ranked_answers(added)
    known = {word.casefold() for word in added}
    words = (*added, *(word for word in found.words if word.casefold() not in known))
    return replace(found, words=words, shares=ranked_shares(len(words), found.in30))


def _stand_in(topic: str, language: str, own: Sequence[Own]) -> Answers | None:
    """The library list that the designer took for the topic, or else a language model's."""
    for name in _words(own, "library"):
        taken = find_answers(name, language) if look_up(name, language) else None
        if taken:
            return replace(taken, near=True, trust=1.0)
    words = _words(own, "model")
    return model_answers(words, topic, language) if words else None


def _without(struck: set[str], found: Answers | None) -> Answers | None:
    if found is None or not struck:
        return found
    kept = {word: share for word, share in zip(found.words, found.shares) if word.casefold() not in struck}
    return replace(found, words=tuple(kept), shares=tuple(kept.values())) if kept else None


def _blended(listing: Answers | None, played: Sequence[Own]) -> Answers | None:
    """A list moved towards what playtests saw, by the weight of their rounds."""
    if not played:
        return listing
    rounds = max(row.rounds or 0 for row in played)
    if listing is None and not rounds:
        return _remembered(played)
    weight = list_weight(listing)
    counts = {word: share * weight for word, share in zip(listing.words, listing.shares)} if listing else {}
    for row in played:
        said = REMEMBERED_SHARE * (weight + rounds) if row.said is None else row.said
        if said:
            counts[row.word] = counts.get(row.word, 0) + said
    if not counts:
        return None
    words = tuple(sorted(counts, key=counts.__getitem__, reverse=True))
    shares = tuple(min(counts[word] / (weight + rounds), MOST_SHARE) for word in words)
    trust = rounds / (rounds + ROUNDS_TO_BE_SURE)
    if listing is None:
        return Answers(words, shares, "playtest", trust=trust)
    source = "playtest" if rounds else listing.source
    return replace(listing, words=words, shares=shares, source=source, trust=max(trust, listing.trust))


def _remembered(played: Sequence[Own]) -> Answers:
    """All that is known of a topic is words that a table accepted: a list of sorts, but a doubtful one."""
    return replace(ranked_answers([row.word for row in played]), source="playtest", trust=0.0)
