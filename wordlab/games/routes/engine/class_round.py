"""The round for a whole class: one airport, then the letters that fit it, then their words."""

from wordlab.core.deck import Deck
from wordlab.core.profile import Profile
from wordlab.core.puzzles import Answer, Piece, Puzzle, Reveal, in_turn
from wordlab.core.wording.catalogues import catalogue_of
from wordlab.games.routes.engine.coverage import first_words, letters_taken
from wordlab.games.routes.engine.speller import speller_of
from wordlab.games.routes.engine.tables import box_of
from wordlab.words.alphabets import upper

VOCABULARY = "child"  # whoever the deck is for, only these words are safe on a classroom wall
WORDS_A_LETTER = 3


def class_round(deck: Deck, profile: Profile, seed: int, number: int) -> Puzzle | None:
    """The round of this number; or None, if no airport takes a letter."""
    _ = catalogue_of(deck)
    airports = box_of(deck).airports
    taken = letters_taken(deck, [airport.code for airport in airports], VOCABULARY)
    with_words = [airport for airport in airports if taken[airport.code]]
    if not with_words:
        return None
    airport = in_turn(with_words, seed, number)
    found = first_words(deck, airport.code, VOCABULARY)
    task = _.plural(
        "Add one letter, then mix them all into a word. We know {n} that fits.",
        "Add one letter, then mix them all into a word. We know {n} that fit.",
        len(found),
    )
    sign = [*(Piece(letter, "sign") for letter in airport.code), Piece("?", "marked")]
    reveals = [_letters(deck, found), _words(deck, airport.code, found)]
    return Puzzle(airport.name or airport.code, task, reveals, [sign])


def _letters(deck: Deck, found: dict[str, list[str]]) -> Reveal:
    _ = catalogue_of(deck)
    letters = [Answer([Piece(letter, "marked")]) for letter in found]
    return Reveal(_("Show the letters"), letters, _("These letters fit. Can you find a word for each?"))


def _words(deck: Deck, code: str, found: dict[str, list[str]]) -> Reveal:
    _ = catalogue_of(deck)
    answers = [
        Answer([Piece(letter, "marked")], upper(", ".join(words[:WORDS_A_LETTER]), deck.language))
        for letter, words in found.items()
    ]
    chain = speller_of(deck).longest_chain(code, box_of(deck).singles, VOCABULARY)
    onward = _("Keep adding: {words}", words=upper(" → ".join(chain), deck.language)) if len(chain) > 1 else ""
    return Reveal(_("Show the words"), answers, _("Our words. Others count if the class agrees."), onward)
