"""What keeps a deck from being played, what spoils it, and what is worth a look."""

from collections.abc import Iterator

from wordlab.core.answers.review import answer_findings, doubts_of
from wordlab.core.deck import Deck
from wordlab.core.editions.checks import edition_findings
from wordlab.core.findings import Finding
from wordlab.core.profile import Profile
from wordlab.games.lists.engine.checks import faces, lists, measures, topics
from wordlab.games.lists.engine.letters import faces_of


def errors(deck: Deck, players: int) -> Iterator[Finding]:
    yield from topics.errors(deck)
    yield from faces.errors(deck)


def checks(deck: Deck, profile: Profile, players: int) -> Iterator[Finding]:
    yield from answer_findings(deck)
    yield from edition_findings(deck, profile)
    yield from topics.repeats(deck)
    yield from lists.sizes(deck)
    yield from measures.no_reward(deck)
    if _has_figures(deck):
        yield from faces.findings(deck, profile)
        yield from topics.empty_pairs(deck, profile)
        yield from topics.crowded_pairs(deck, profile, players)
        yield from measures.whole_game(deck, profile, players)
        yield from lists.uneven(deck, profile)
        yield from topics.shallow(deck, profile)
        yield from measures.unchecked(deck)


def _has_figures(deck: Deck) -> bool:
    """Whether the deck has a die, and enough topics with sure answers to advise by."""
    doubts = doubts_of(deck)
    return bool(doubts.total and faces_of(deck)) and not doubts.mostly
