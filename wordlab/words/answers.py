"""What people answer to a topic, and how likely each answer is."""

from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import dataclass, replace
from functools import cache, lru_cache

import numpy as np

from wordlab.words.english import could_be_topic, is_everyday, is_foreign
from wordlab.words.library import Entry, look_up, match
from wordlab.words.near import alternatives, near_entry
from wordlab.words.patterns import Pattern, lexicon_answers, matches, pattern_of
from wordlab.words.shares import UNLISTED, entry_shares, ranked_shares, scaled_shares, yield_of
from wordlab.words.wording import wording, words_of

LEAST_SUPPORT = 0.35  # an estimate with less is a guess, and is withheld
SURE = 0.5  # the trust from which a list is taken as it stands
ESTIMATE_TRUST = 0.25  # about the share of people's answers to party topics that an estimate finds
MOST_OFFERS = 3
FOCUS = 12  # "Animals starting with B" brings them to mind up to this many times as fast as "Animals" does: assumed

_adopted: dict[str, "Answers | None"] = {}  # English topics that another process has worked out


@dataclass(frozen=True, eq=False)
class Answers:
    """A topic's words, likeliest first. Hashed by identity, so that work on it can be cached."""

    words: tuple[str, ...]
    shares: tuple[float, ...]  # the chance that an adult says each word aloud within 30 seconds
    source: str  # "designer", "playtest", "model", "library" or "estimate"
    matched: str = ""  # the library topic that was used
    closed: bool = False  # no other answers exist
    near: bool = False  # `matched` is only close to the topic, not another wording of it
    unlisted: float = 0.0  # words in 30 seconds beyond `words`, which begin as answers to any topic do
    trust: float = 1.0  # how far the list can be believed, from 0 to 1

    @property
    def sure(self) -> bool:
        """Whether the list can be taken as it stands. Otherwise the topic is doubtful."""
        return self.trust >= SURE

    @property
    def in30(self) -> float:
        """How many words an adult says in 30 seconds."""
        return sum(self.shares)


def find_answers(topic: str, language: str = "en", use_library: bool = True) -> Answers | None:
    """The answers to a topic, or None where wordlab does not know them.

    Without the library, the topic's own list is left out, and so are those of its synonyms and near matches.
    """
    if use_library and language == "en" and topic in _adopted:
        return _adopted[topic]
    return _found(topic, language, bool(use_library))


def offers(topic: str, language: str = "en") -> list[Entry]:
    """Library lists that may stand in for a topic, best first: "Villains" for "Movie villains"."""
    words = words_of(topic, language)[:12]
    runs = (words[at : at + size] for size in range(len(words), 0, -1) for at in range(len(words) - size, -1, -1))
    matched = (found.entry for run in runs if (found := match(" ".join(run), language)))
    own = look_up(topic, language)
    entries = dict.fromkeys([near_entry(topic, language), *matched])
    return [entry for entry in entries if entry and entry != own][:MOST_OFFERS]


def ranked_answers(words: Sequence[str], topic: str = "", language: str = "en") -> Answers:
    """A designer's own list, likeliest first. Its yield is the library's for the topic, or follows its length."""
    words, entry = tuple(dict.fromkeys(words)), look_up(topic, language)
    in30 = yield_of(entry) if entry else len(words) / (1 + len(words) / 12)
    return Answers(words, ranked_shares(len(words), in30), "designer", closed=bool(entry and "closed" in entry.tags))


def is_ready(topic: str, language: str = "en") -> bool:
    """Whether a topic's answers can be had without the estimator, which takes some seconds to load."""
    return language != "en" or topic in _adopted or look_up(topic) is not None or not could_be_topic(topic)


def work_out(topics: Iterable[str], progress: Callable[[float], None] | None = None) -> dict[str, Answers | None]:
    """English topics' answers, for another process to `adopt`. It loads all that estimates need, even for no topic."""
    from wordlab.words.estimate.knowledge import knowledge

    knowledge()
    for load_word_lists in (is_everyday, is_foreign):
        load_word_lists("")
    return {topic: find_answers(topic) for topic in topics}


def adopt(found: Mapping[str, Answers | None]) -> None:
    _adopted.update(found)


@lru_cache(maxsize=50_000)
def _found(topic: str, language: str, use_library: bool) -> Answers | None:
    if use_library and (entry := look_up(topic, language)):
        return _listed(entry)
    if not could_be_topic(topic):
        return None
    if language == "en" and (pattern := pattern_of(topic)):
        return _spelt(pattern, use_library)
    if use_library and (entry := near_entry(topic, language)):
        return replace(_listed(entry), near=True)
    if language != "en":
        return None
    parts = [_found(part, language, use_library) for part in alternatives(topic)]
    return _joined([part for part in parts if part]) if parts and all(parts) else _estimated(topic, use_library)


@cache
def _listed(entry: Entry) -> Answers:
    shares, closed = entry_shares(entry), "closed" in entry.tags
    unlisted = 0 if closed else UNLISTED * yield_of(entry)
    return Answers(tuple(shares), tuple(shares.values()), "library", entry.topic, closed, unlisted=unlisted)


def _spelt(pattern: Pattern, use_library: bool) -> Answers | None:
    if not pattern.among:
        shares = lexicon_answers(pattern)
        trust = 1.0
    elif among := _found(pattern.among, "en", use_library):
        fitting = {word: share for word, share in zip(among.words, among.shares) if matches(pattern, word)}
        rates = -np.log1p(-np.array(list(fitting.values())))
        in30 = min(-np.expm1(-FOCUS * rates).sum(), 0.6 * among.in30)
        shares = dict(zip(fitting, scaled_shares(rates, in30)))
        trust = among.trust
    else:
        return None
    return Answers(tuple(shares), tuple(shares.values()), "estimate", trust=trust) if shares else None


def _joined(parts: list[Answers]) -> Answers:
    """Any of several topics: their words together, at the pace of the easiest."""
    if len(set(parts)) == 1:
        return parts[0]
    rates: dict[str, float] = {}
    spellings: dict[str, str] = {}
    for part in parts:
        for word, share in zip(part.words, part.shares):
            word = spellings.setdefault(wording(word), word)
            rates[word] = rates.get(word, 0) - np.log1p(-share)
    words = tuple(sorted(rates, key=rates.__getitem__, reverse=True))
    shares = scaled_shares(np.array([rates[word] for word in words]), max(part.in30 for part in parts))
    unlisted = max(part.unlisted for part in parts)
    joined = Answers(words, shares, "estimate", unlisted=unlisted, trust=min(part.trust for part in parts))
    if any(part.source != "library" for part in parts):
        return joined
    matched, closed = " + ".join(part.matched for part in parts), all(part.closed for part in parts)
    return replace(joined, source="library", matched=matched, closed=closed, near=True)


def _estimated(topic: str, use_library: bool) -> Answers | None:
    # Imported here, so that a deck of library topics never pays for the model.
    from wordlab.words.estimate.model import estimate
    from wordlab.words.estimate.synonyms import same_topics, synonymous
    from wordlab.words.estimate.understanding import understands

    answerable = not use_library and _found(topic, "en", True) is not None
    if not (answerable or understands(topic)):
        return None
    if use_library and (entry := next(synonymous(topic), None)):
        return replace(_listed(entry), near=True)
    guess = estimate(topic, () if use_library else same_topics(topic))
    if guess.support < LEAST_SUPPORT and not answerable:
        return None
    return Answers(guess.words, guess.shares, "estimate", unlisted=UNLISTED * sum(guess.shares), trust=ESTIMATE_TRUST)
