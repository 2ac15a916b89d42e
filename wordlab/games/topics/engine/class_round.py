"""The round for a whole class: everyone writes words for one topic, and the answers are shown letter by letter."""

from wordlab.core.answers.review import topics_of
from wordlab.core.deck import Deck
from wordlab.core.profile import Profile
from wordlab.core.puzzles import Answer, Piece, Puzzle, Reveal, in_turn
from wordlab.core.wording.catalogues import catalogue_of
from wordlab.games.topics.engine.board import board_of
from wordlab.games.topics.engine.coverage import words_for

SECONDS = 60
WORDS_A_SPACE = 3


def class_round(deck: Deck, profile: Profile, seed: int, number: int) -> Puzzle | None:
    _ = catalogue_of(deck)
    topics = topics_of(deck)
    if not topics:
        return None
    topic = in_turn(topics, seed, number)
    task = _("Write words that start with as many different letters as you can.")
    return Puzzle(topic, task, [_answers(deck, profile, topic)], seconds=SECONDS)


def _answers(deck: Deck, profile: Profile, topic: str) -> Reveal:
    _ = catalogue_of(deck)
    found = {space: list(words_for(deck, topic, space, profile)) for space in board_of(deck).spaces}
    answers = [Answer([Piece(space)], ", ".join(words[:WORDS_A_SPACE]) or "–") for space, words in found.items()]
    note = _("Some answers. Others count if the class agrees.")
    if not any(found.values()):
        answers = []
        note = _("We have no answers for this topic. Read yours out, and let the class judge.")
    return Reveal(_("Show the answers"), answers, note, _("Count a point for each different first letter."))
