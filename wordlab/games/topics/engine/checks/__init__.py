"""What stops a topic deck being played, and what spoils it."""

from collections.abc import Iterator

from wordlab.core.answers.review import answer_findings
from wordlab.core.deck import Deck
from wordlab.core.editions.checks import edition_findings
from wordlab.core.findings import Finding
from wordlab.core.profile import Profile
from wordlab.games.topics.engine.checks import board, cards, language, winning


def errors(deck: Deck, players: int) -> Iterator[Finding]:
    yield from cards.errors(deck)
    yield from board.errors(deck)


def checks(deck: Deck, profile: Profile, players: int) -> Iterator[Finding]:
    yield from winning.findings(deck)
    yield from language.findings(deck)
    yield from answer_findings(deck)
    yield from edition_findings(deck, profile)
    yield from board.findings(deck, profile)
    yield from cards.findings(deck, profile)
