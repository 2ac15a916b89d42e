"""What the answer lists say of each pair of a topic and a letter, before any playtest.

Every number here is assumed, or fitted to model-labelled lists. No human data checks them.
"""

from collections import defaultdict
from collections.abc import Iterable, Mapping
from functools import lru_cache
from math import expm1, log1p
from typing import NamedTuple

from wordlab.core.answers.recall import fluency
from wordlab.core.answers.sources import answers_in, own_answers
from wordlab.core.deck import Deck
from wordlab.core.profile import Profile
from wordlab.games.lists.engine.by_letter import Graded, Letters, by_letter
from wordlab.games.lists.engine.letters import board_of, start_shares
from wordlab.games.lists.engine.rules import USUAL_LIST_SIZE, USUAL_SECONDS
from wordlab.games.lists.engine.scoring import spelling_of
from wordlab.words.answers import Answers
from wordlab.words.board import Board
from wordlab.words.lexicon import unfit_for_children

USUAL_LINE_SECONDS = USUAL_SECONDS / USUAL_LIST_SIZE
CHANCE_OF_GRADE = {1: 0.2, 2: 0.5, 3: 0.8, 4: 0.96}  # for an adult, in the usual time
CHOICE_OF_GRADE = {1: 3, 2: 4, 3: 8, 4: 16}  # how many answers people choose among
SUREST = 0.999  # a chance of 1 would need an endless rate
OPEN_FROM = 3  # answers for a letter, from which they stand for others too
VOUCHED_GRADE = 2  # the least for a letter that the designer or an assistant gave a word
THOROUGH = 0.7  # a list of the deck's own that reaches this share of the letters was made letter by letter

# For a list that does not go by letter. They are set so that tools/measure_letters.py agrees with those that do.
CUE_GAIN = 3.5
CUE_POWER = 0.31
UNLISTED_GAIN = 34
BOLDEST_GUESS = 0.6


class Pair(NamedTuple):
    rate: float  # how many answers come to an adult in the usual time for a line
    words: tuple[str, ...]  # likeliest first
    choice: int  # how many answers there are to choose among, named or not
    known: bool  # False where the rate is a guess: the lists may simply not go deep enough


NO_ANSWER = Pair(rate=0, words=(), choice=0, known=True)


class Sources(NamedTuple):
    """All that is listed for a topic."""

    found: Answers
    letters: Letters
    vouched: frozenset[str]  # the words that the designer or an assistant gave
    struck: frozenset[str]


def is_known(deck: Deck, topic: str) -> bool:
    return answers_in(deck, topic) is not None


def pairs_of(deck: Deck, topic: str, profile: Profile) -> Mapping[str, Pair]:
    """A pair for every letter, or none if the topic is unknown."""
    sources = sources_of(deck, topic)
    return pairs_from(sources, board_of(deck), profile.vocabulary == "child") if sources else {}


def sources_of(deck: Deck, topic: str) -> Sources | None:
    found = answers_in(deck, topic)
    if found is None:
        return None
    own = own_answers(deck, topic)
    library_topic = next((row.word for row in own if row.source == "library"), topic)
    vouched = frozenset(row.word for row in own if row.source in ("designer", "added", "model"))
    struck = frozenset(row.word.casefold() for row in own if row.source == "struck")
    return Sources(found, by_letter(library_topic, deck.language), vouched, struck)


def effort(profile: Profile, line_seconds: float) -> float:
    """How far a player gets with a line, against an adult in the usual time."""
    return fluency(profile) * line_seconds / USUAL_LINE_SECONDS


def chance_for(rate: float) -> float:
    """The chance of at least one answer, when so many come on average."""
    return -expm1(-rate)


def rate_for(chance: float) -> float:
    return -log1p(-min(chance, SUREST))


@lru_cache(maxsize=8000)  # so that an edit works out only the topic that changed
def pairs_from(sources: Sources, board: Board, for_child: bool) -> dict[str, Pair]:
    """A pair for every letter: by the list that goes letter by letter, or else by the plain list, or else a guess."""
    found = sources.found
    unfit = unfit_for_children(board.language) if for_child else frozenset[str]()

    def is_usable(word: str) -> bool:
        return word.casefold() not in sources.struck and unfit.isdisjoint(word.lower().split())

    shares: dict[str, dict[str, float]] = defaultdict(dict)
    for word, share in zip(found.words, found.shares):
        if is_usable(word) or word in sources.vouched:
            shares[spelling_of(word, board).letter][word] = share
    graded = _graded_letters(sources.letters, board)
    vouched_letters = {spelling_of(word, board).letter for word in sources.vouched}
    is_complete = found.closed or len(vouched_letters) >= THOROUGH * len(board.spaces)
    breadth = sum(bool(shares[letter]) for letter in board.spaces) / len(board.spaces)

    pairs = {}
    for letter in board.spaces:
        if sources.letters:
            grade, words = graded.get(letter, Graded(0, ()))
            pair = _deep(Graded(grade, tuple(filter(is_usable, words))), shares[letter], found.closed, board)
        elif shares[letter]:
            pair = _listed(shares[letter], found)
        elif is_complete:
            pair = NO_ANSWER
        else:
            pair = _guessed(start_shares(board.language).get(letter, 0), breadth)
        if letter in vouched_letters and pair.words:
            pair = _at_least_vouched(pair)
        pairs[letter] = pair
    return pairs


def _graded_letters(letters: Letters, board: Board) -> dict[str, Graded]:
    """Each word goes by its own first letter, since a die may have Ch as well as C."""
    graded: dict[str, Graded] = {}
    for grade, words in letters:
        for word in words:
            letter = spelling_of(word, board).letter
            earlier = graded.get(letter, Graded(grade, ()))
            graded[letter] = Graded(earlier.grade, (*earlier.words, word))
    return graded


def _deep(graded: Graded, shares: Mapping[str, float], closed: bool, board: Board) -> Pair:
    """A letter of a list that goes by letter. The plain list's words follow its own."""
    words = _distinct([*graded.words, *shares], board)
    if not words:
        return NO_ANSWER
    if not graded.words:
        return Pair(rate_for(CHANCE_OF_GRADE[1]), words, len(words), known=True)
    is_open = len(graded.words) >= OPEN_FROM and not closed
    choice = max(len(words), CHOICE_OF_GRADE[graded.grade]) if is_open else len(words)
    return Pair(rate_for(CHANCE_OF_GRADE[graded.grade]), words, choice, known=True)


def _listed(shares: Mapping[str, float], found: Answers) -> Pair:
    """A letter brings to mind words that the topic alone seldom does, so the rate rises slowly with the shares."""
    unprompted = sum(map(rate_for, shares.values()))
    rate = min(CUE_GAIN * unprompted**CUE_POWER, rate_for(CHANCE_OF_GRADE[4]))
    choice = len(shares) if found.closed else 2 * len(shares) + 1
    return Pair(rate, tuple(shares), choice, found.sure)


def _guessed(start_share: float, breadth: float) -> Pair:
    """An unlisted answer is likelier for a common letter, and where the list reaches many others."""
    rate = min(UNLISTED_GAIN * start_share * breadth, rate_for(BOLDEST_GUESS))
    return Pair(rate, (), CHOICE_OF_GRADE[2], known=False)


def _at_least_vouched(pair: Pair) -> Pair:
    return pair._replace(rate=max(pair.rate, rate_for(CHANCE_OF_GRADE[VOUCHED_GRADE])), known=True)


def _distinct(words: Iterable[str], board: Board) -> tuple[str, ...]:
    """The first spelling of each answer."""
    first: dict[str, str] = {}
    for word in words:
        first.setdefault(spelling_of(word, board).key, word)
    return tuple(first.values())
