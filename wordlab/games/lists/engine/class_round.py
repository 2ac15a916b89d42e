"""The round for a whole class: one list and one letter for everyone, and then some answers."""

from wordlab.core.deck import Deck
from wordlab.core.profile import Profile
from wordlab.core.puzzles import Answer, Piece, Puzzle, Reveal, in_turn
from wordlab.core.wording.catalogues import catalogue_of
from wordlab.games.lists.engine.letters import letters_on_die
from wordlab.games.lists.engine.odds import odds_of
from wordlab.games.lists.engine.tables import lists_of

WORDS_A_LINE = 3


def class_round(deck: Deck, profile: Profile, seed: int, number: int) -> Puzzle | None:
    _ = catalogue_of(deck)
    lists = list(lists_of(deck).values())
    letters = letters_on_die(deck)
    if not (lists and letters):
        return None
    topics = in_turn(lists, seed, number)
    letter = in_turn(letters, seed, number)
    pieces = [Piece(topic, label=str(line)) for line, topic in enumerate(topics, 1)]
    words = [_words(deck, profile, topic, letter) for topic in topics]
    answers = [Answer([Piece(str(line))], its_words) for line, its_words in enumerate(words, 1)]
    note = _("Some answers. Others count if the class agrees.")
    reveal = Reveal(_("Show the answers"), answers, note, _("Count a point for each answer that no other team gave."))
    task = _("Write one answer for each topic. Each must start with {letter}.", letter=letter)
    return Puzzle(_("The letter is {letter}", letter=letter), task, [reveal], [pieces], deck.rules["seconds"])


def _words(deck: Deck, profile: Profile, topic: str, letter: str) -> str:
    odds = odds_of(deck, profile).of(topic).get(letter)
    return ", ".join(odds.words[:WORDS_A_LINE]) if odds and odds.words else "–"
