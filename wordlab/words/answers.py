"""What people answer to a topic, and how likely each answer is."""

import threading
from collections.abc import Callable, Sequence
from dataclasses import dataclass, replace

import numpy as np

from wordlab.words.english import could_be_topic
from wordlab.words.foreign_wording import joined_topics
from wordlab.words.kept import Estimate, keep, kept
from wordlab.words.library import Entry, look_up
from wordlab.words.near import alternatives, near_entry
from wordlab.words.patterns import Pattern, lexicon_answers, matches, pattern_of
from wordlab.words.shares import UNLISTED, entry_shares, ranked_shares, scaled_shares, yield_of
from wordlab.words.spelling_topics import by_ease, spelling_pattern, with_kindred
from wordlab.words.wording import wording

SURE = 0.5  # the trust from which a list is taken as it stands
OWN_LIST_YIELD = 12  # words in 30 seconds, which a designer's list approaches as it grows longer
MOST_OF_BROADER_YIELD = 0.6  # for "Animals starting with B", against "Animals": assumed
FOCUS = 12  # "Animals starting with B" brings them to mind up to this many times as fast as "Animals" does: assumed

# By topic, language and use of the library. No lru_cache, because `is_ready` must look into it.
_known: dict[tuple[str, str, bool], "Answers | None"] = {}
_estimating = threading.RLock()  # so that two threads do not both load the estimate's models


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
    stand_ins: tuple[str, ...] = ()  # for an estimate, the library topics whose lists could be taken in its place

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
    key = topic, language, bool(use_library)
    if key not in _known:
        _known.setdefault(key, _sought(*key))  # another thread may have been quicker
    return _known[key]


def ranked_answers(words: Sequence[str], topic: str = "", language: str = "en") -> Answers:
    """A designer's own list, likeliest first. Its yield is the library's for the topic, or follows its length."""
    words = tuple(dict.fromkeys(words))
    entry = look_up(topic, language)
    in30 = yield_of(entry) if entry else len(words) / (1 + len(words) / OWN_LIST_YIELD)
    return Answers(words, ranked_shares(len(words), in30), "designer", closed=bool(entry and "closed" in entry.tags))


def is_ready(topic: str, language: str = "en") -> bool:
    """Whether a topic's answers can be had at once, with no estimate to wait for."""
    if language != "en" or (topic, language, True) in _known:
        return True
    return look_up(topic) is not None or not could_be_topic(topic)


def work_out(topics: Sequence[str], progress: Callable[[float], None] | None = None) -> None:
    """Make English topics ready. Any thread may do it, and another process's work is found on disk."""
    for done, topic in enumerate(topics):
        if progress:
            progress(done / len(topics))
        find_answers(topic)


def warm_up(language: str = "en") -> None:
    """Load all that a first estimate would wait for. Any thread may do it, and only English has anything to load."""
    if language == "en":
        from wordlab.words.estimate import loading

        with _estimating:
            loading.load()


def release() -> None:
    """Give back the memory that estimating takes. Answers that are known stay so, and the next estimate loads again."""
    from wordlab.words.estimate import loading

    with _estimating:
        loading.unload()


def _sought(topic: str, language: str, use_library: bool) -> Answers | None:
    """The first that there is: its own list, words by their spelling, a near list, several joined, or an estimate."""
    if use_library and (entry := look_up(topic, language)):
        return _listed(entry)
    if not could_be_topic(topic):
        return None
    pattern = pattern_of(topic) if language == "en" else spelling_pattern(topic, language)
    if pattern:
        return _spelt(pattern, language, use_library)
    if use_library and (entry := near_entry(topic, language)):
        return replace(_listed(entry), near=True)
    topics = alternatives(topic) if language == "en" else joined_topics(topic, language)
    parts = [find_answers(part, language, use_library) for part in topics]
    if parts and all(parts):
        return _joined([part for part in parts if part])
    return _estimated(topic, use_library) if language == "en" else None


def _listed(entry: Entry) -> Answers:
    shares = entry_shares(entry)
    closed = "closed" in entry.tags
    unlisted = 0 if closed else UNLISTED * yield_of(entry)
    return Answers(tuple(shares), tuple(shares.values()), "library", entry.topic, closed=closed, unlisted=unlisted)


def _spelt(pattern: Pattern, language: str, use_library: bool) -> Answers | None:
    """The words that are spelt as a topic asks: any in the lexicon, or the answers to a broader topic."""
    if not pattern.among:
        shares = lexicon_answers(pattern, None if language == "en" else by_ease(language))
        trust = 1.0
    elif broader := find_answers(pattern.among, language, use_library):
        shares = _narrowed(broader, pattern, language)
        trust = broader.trust
    else:
        return None
    return Answers(tuple(shares), tuple(shares.values()), "estimate", trust=trust) if shares else None


def _narrowed(broader: Answers, pattern: Pattern, language: str) -> dict[str, float]:
    choices = dict(zip(broader.words, broader.shares))
    if language != "en":
        choices = with_kindred(choices, language)
    fitting = {word: share for word, share in choices.items() if matches(pattern, word)}
    rates = -np.log1p(-np.array(list(fitting.values())))
    in30 = min(-np.expm1(-FOCUS * rates).sum(), MOST_OF_BROADER_YIELD * broader.in30)
    return dict(zip(fitting, scaled_shares(rates, in30)))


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
    matched = " + ".join(part.matched for part in parts)
    closed = all(part.closed for part in parts)
    return replace(joined, source="library", matched=matched, closed=closed, near=True)


def _estimated(topic: str, use_library: bool) -> Answers | None:
    if use_library and (earlier := kept(topic)):
        return _guessed(earlier)
    with _estimating:
        return _newly_estimated(topic) if use_library else _estimated_without_its_list(topic)


def _newly_estimated(topic: str) -> Answers | None:
    # Imported here, so that a deck of library topics never pays for the models.
    from wordlab.words.estimate.model import estimate
    from wordlab.words.estimate.synonyms import synonymous
    from wordlab.words.estimate.understanding import understands

    if not understands(topic):
        return None
    if entry := next(synonymous(topic), None):
        return replace(_listed(entry), near=True)
    guess = estimate(topic)
    keep(topic, guess)
    return _guessed(guess)


def _estimated_without_its_list(topic: str) -> Answers | None:
    from wordlab.words.estimate.model import estimate
    from wordlab.words.estimate.synonyms import same_topics

    return _guessed(estimate(topic, same_topics(topic))) if find_answers(topic) else None


def _guessed(guess: Estimate) -> Answers:
    unlisted = UNLISTED * sum(guess.shares)
    return Answers(
        guess.words, guess.shares, "estimate", unlisted=unlisted, trust=guess.trust, stand_ins=guess.stand_ins
    )
