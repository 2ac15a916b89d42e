"""Signs that a deck is set to the wrong language."""

from collections import Counter
from collections.abc import Iterator
from functools import partial

from wordlab.core.answers.review import ASK, doubts_of
from wordlab.core.deck import Deck
from wordlab.core.editions.changing import in_language
from wordlab.core.findings import Finding, Fix, Place
from wordlab.games.topics.engine.board import board_of, usual_board
from wordlab.words.guessing import language_by_letters
from wordlab.words.languages import alphabet, language_name
from wordlab.words.library import language_of, library


def findings(deck: Deck) -> Iterator[Finding]:
    likely = likely_language(deck)
    if likely:
        yield _other_language(deck, likely)
    yield from _foreign_board(deck)
    if not likely:
        yield from _nothing_known(deck)


def likely_language(deck: Deck) -> str | None:
    """The language whose library has the most of the unknown topics, if they are half the deck or more."""
    doubts = doubts_of(deck)
    votes = Counter(filter(None, map(language_of, doubts.unknown)))
    # Neighbouring languages share a word or two, so a few matches say nothing.
    enough = max(doubts.total - len(doubts.unknown) + 1, doubts.total / 2)
    advised = (code for code, count in votes.most_common() if count >= enough and code not in deck.languages)
    return next(advised, None) or _by_script(deck)


def _by_script(deck: Deck) -> str | None:
    """The language that the topics' letters give away, if the board has a space for none of them."""
    topics = [row["topic"] for row in deck.rows()]
    code = language_by_letters(topics)
    if code and code != deck.language and all(board_of(deck).space_of(topic) is None for topic in topics):
        return code
    return None


def _other_language(deck: Deck, code: str) -> Finding:
    name = language_name(code)
    sign = f"wordlab knows more of its topics in {name}" if library(code) else f"its topics look {name}"
    return Finding(
        "warning",
        "language",
        f"The deck is set to {language_name(deck.language)}, but {sign}.",
        f'Set the deck\'s language to {name} ("{code}").',
        code="other-language",
        place=Place(rule="language"),
        fixes=[Fix(f"Make it {name}", partial(in_language, language=code))],
    )


def _foreign_board(deck: Deck) -> Iterator[Finding]:
    letters = alphabet(deck.language)
    board = board_of(deck)
    if letters and board.spaces and all(board.space_of(letter) is None for letter in letters):
        name = language_name(deck.language)
        yield Finding(
            "warning",
            "board",
            f"The board has no {name} letter, so no word can cover a space.",
            f"Use the {name} board.",
            code="foreign-board",
            place=Place("board"),
            fixes=[Fix(f"Use the {name} board", lambda deck: deck.with_table(usual_board(deck.language), "board"))],
        )


def _nothing_known(deck: Deck) -> Iterator[Finding]:
    doubts = doubts_of(deck)
    if doubts.unknown and len(doubts.unknown) == doubts.total:
        yield Finding(
            "warning",
            "topics",
            f"wordlab knows no answers to these topics in {language_name(deck.language)}, so it can measure nothing.",
            "Check the deck's language, ask an assistant, or import a sheet of answers.",
            code="nothing-known",
            place=Place("topics"),
            fixes=[ASK],
        )
