"""Topic Race for a class, from a topic a line. After a colon a line may give its own answers."""

from math import ceil
from typing import NamedTuple

from wordlab.classroom.maker.class_game import WITHIN_SLOT, ClassGame, Order, share_in_slot
from wordlab.core.answers.sources import answers_in
from wordlab.core.deck import Deck
from wordlab.core.profile import Profile
from wordlab.experiments.progress import Progress
from wordlab.experiments.runs import Run
from wordlab.experiments.simulate import simulate
from wordlab.files.lists import read_topics
from wordlab.games.topics import KIND
from wordlab.games.topics.engine.coverage import reach
from wordlab.games.topics.engine.dealing import deal_evenly
from wordlab.games.topics.engine.suggestions import suggest_topics
from wordlab.games.topics.engine.tables import SIDES
from wordlab.words.phrases import counted, name_after, some

WORTH_A_SPACE = 0.03  # a letter that a turn covers less often than this is left off the board
FEWEST_SPACES = 8
FEWEST_TOPICS = 12
GAMES_TO_TRY = 400
GAMES_TO_BE_SURE = 2000
_CLASS_DIE = [30, 30, 30, 30, 30, "free"]  # no removing: in a short game it only undoes the little that was done


class Board(NamedTuple):
    kept: list[str]  # the letters that are worth a space
    too_hard: list[str]


def topic_game(order: Order, progress: Progress = lambda share: None) -> ClassGame:
    topics = read_topics(order.text, order.language)
    if not topics:
        raise ValueError("There are no topics here. Write one on each line, such as Farm animals.")
    own_answers = [{"topic": topic, "word": words} for topic, words in topics.items() if words]
    deck = KIND.deck(name_after(topics), order.language, topics=list(topics), answers=own_answers)
    deck = deck.with_rules(die=_CLASS_DIE, equal_turns=True)
    unknown = [topic for topic in topics if answers_in(deck, topic) is None]
    known = len(topics) - len(unknown)

    run = None
    facts = []
    board = _board(deck, order.player) if known else Board([], [])
    if board.kept:
        progress(0.5)
        run = _longest_in_slot(deal_evenly(deck.with_table(board.kept, "board"), order.player), order)
        deck = run.deck
        facts = _facts(deck, board)

    wanted = len(topics) + max(0, FEWEST_TOPICS - known)
    lacking = ceil(wanted / SIDES) * SIDES - len(topics)
    additions = list(suggest_topics(deck, order.player, lacking, fewest=lacking).topic) if lacking else []
    advice = _advice(unknown, known, lacking)
    if known and not board.kept:
        advice.append("No answer starts with a letter of the board. Check the language.")
    return ClassGame(deck, run, facts, advice, additions)


def _board(deck: Deck, player: Profile) -> Board:
    chances = reach(deck, player)
    easiest = chances[chances > 0].nlargest(FEWEST_SPACES).index
    kept = (chances >= WORTH_A_SPACE) | chances.index.isin(easiest)
    return Board(list(chances.index[kept]), list(chances.index[~kept]))


def _longest_in_slot(deck: Deck, order: Order) -> Run:
    """Games of the longest race that fits: a few to try each length, and then many others to be sure of it."""
    for spaces in range(len(deck.rows("board")), 0, -1):
        race = deck.with_rules(spaces_to_win=spaces)
        if spaces > 1 and share_in_slot(simulate(race, GAMES_TO_TRY, order.seats), order.minutes) < WITHIN_SLOT:
            continue
        run = simulate(race, GAMES_TO_BE_SURE, order.seats, seed=2)
        if share_in_slot(run, order.minutes) >= WITHIN_SLOT:
            break
    return run


def _facts(deck: Deck, board: Board) -> list[str]:
    facts = [
        f"Teams race to cover {deck.rules['spaces_to_win']} of the {len(board.kept)} letters. "
        "The last round is played out, so that every team has as many turns."
    ]
    if board.too_hard:
        facts.append(f"Left off the board, as too hard to reach: {', '.join(board.too_hard)}.")
    return facts


def _advice(unknown: list[str], known: int, lacking: int) -> list[str]:
    advice = []
    if unknown:
        them = "it or print its key" if len(unknown) == 1 else "them or print their key"
        advice.append(
            f"wordlab knows no answers for {some(unknown, 4)}, so it cannot time {them}. "
            f"Give some after a colon, as in “{unknown[0]}: one, another”."
        )
    if known < FEWEST_TOPICS:
        advice.append(f"With {counted(known, 'known topic')} the same ones keep coming up. Add {lacking} more.")
    elif lacking:
        advice.append(f"The last card is short. Add {lacking} more to fill it.")
    return advice
