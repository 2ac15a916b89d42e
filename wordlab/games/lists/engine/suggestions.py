"""Library topics that fill lines where the deck is weakest."""

from collections.abc import Collection, Sequence

import numpy as np

from wordlab.core.answers.likeness import NEAR_DUPLICATE, likeness
from wordlab.core.answers.review import doubts_of, topics_of
from wordlab.core.answers.sources import topic_key
from wordlab.core.deck import Deck
from wordlab.core.profile import Profile
from wordlab.games.lists.engine.by_letter import LANGUAGE, deep_topics
from wordlab.games.lists.engine.coverage import coverage
from wordlab.games.lists.engine.letters import letters_on_die
from wordlab.games.lists.engine.odds import Odds, odds_of
from wordlab.games.lists.engine.tables import with_topics
from wordlab.words.library import Entry, library, look_up

SHORTLIST = 120  # library topics that are weighed, beside those that go letter by letter
_EVEN_START = 1  # lines, so that a letter that nothing reaches has a finite weight


def suggest(deck: Deck, profile: Profile, count: int) -> Deck:
    """The deck with so many library topics added."""
    topics = suggest_topics(deck, profile, count)
    if count and not topics:
        raise ValueError("wordlab has no topics to suggest for this language and die. Type topics of your own.")
    return with_topics(deck, topics) if topics else deck


def suggest_topics(
    deck: Deck, profile: Profile, count: int, only: Sequence[str] = (), skip: Collection[str] = ()
) -> list[str]:
    """Each is the best help after those before it, and like no other. With `only`, no other letters count."""
    letters = list(only) or letters_on_die(deck)
    own = topics_of(deck)
    candidates = [topic for topic in _candidates(deck, profile, letters, count) if topic not in skip]
    if not (candidates and letters and count):
        return []
    table = odds_of(deck, profile)
    # A guess is no reason to suggest a topic.
    offers = np.array([[_sure_chance(table.of(topic).get(letter)) for letter in letters] for topic in candidates])
    alike = likeness(deck, [*own, *candidates], len(own)) >= NEAR_DUPLICATE
    is_open = ~alike[: len(own)].any(axis=0) & offers.any(axis=1)
    filled = coverage(deck, profile)[letters].sum().to_numpy() + _EVEN_START
    chosen: list[str] = []
    while len(chosen) < count and is_open.any():
        need = filled**-2  # squared, so that the emptiest letters count most
        best = int(np.where(is_open, offers @ need, -1).argmax())
        chosen.append(candidates[best])
        filled = filled + offers[best]
        is_open &= ~alike[len(own) + best]
    return chosen


def weakest_topics(deck: Deck, profile: Profile, only: Sequence[str] = ()) -> list[str]:
    """The topics that fill fewest lines first. Only one whose answers are sure can be called weak."""
    chances = coverage(deck, profile).loc[doubts_of(deck).sure, list(only) or letters_on_die(deck)]
    return list(chances.mean(axis=1).sort_values(kind="stable").index)


def replacements(
    deck: Deck, profile: Profile, going: Sequence[str], only: Sequence[str] = (), skip: Collection[str] = ()
) -> dict[str, str]:
    """A new topic for each of these, as far as the new one fills more lines."""
    letters = list(only) or letters_on_die(deck)
    table = odds_of(deck, profile)

    def lines(topic: str) -> float:
        return sum(odds.chance for letter, odds in table.of(topic).items() if letter in letters)

    coming = suggest_topics(deck, profile, len(going), only, skip)
    return {old: new for old, new in zip(going, coming) if lines(new) > lines(old)}


def _sure_chance(odds: Odds | None) -> float:
    return odds.chance if odds and odds.known else 0


def _candidates(deck: Deck, profile: Profile, letters: Sequence[str], count: int) -> list[str]:
    """Topics that suit the players: those that go letter by letter, and then the library's broadest."""
    entries = library(deck.language)
    tag = "kids" if profile.vocabulary == "child" else "party"
    suited = [entry for entry in entries if tag in entry.tags] or list(entries)
    initials = {letter[0].casefold() for letter in letters}

    def breadth(entry: Entry) -> int:
        return len(initials & {answer[0].casefold() for answer in (*entry.answers, *entry.rare)})

    broadest = sorted(suited, key=breadth, reverse=True)[: SHORTLIST + 2 * count]
    deep = deep_topics() if deck.language == LANGUAGE else {}
    topics = [topic for topic in deep if tag == "party" or look_up(topic) in suited]
    offered = {entry.topic for entry in map(look_up, deep) if entry}
    topics += [entry.topic for entry in broadest if entry.topic not in offered]
    own = {topic_key(topic, deck.language) for topic in topics_of(deck)}
    return [topic for topic in topics if topic_key(topic, deck.language) not in own]
