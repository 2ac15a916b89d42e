"""The round for a whole class: one rack for everyone, then its best words."""

from random import Random

from wordlab.core.deck import Deck
from wordlab.core.profile import Profile
from wordlab.core.puzzles import Answer, Piece, Puzzle, Reveal
from wordlab.core.wording.catalogues import catalogue_of
from wordlab.games.letters.engine.errors import can_be_drawn
from wordlab.games.letters.engine.laying import Play
from wordlab.games.letters.engine.search import finder_of
from wordlab.games.letters.engine.tables import Tile, tiles_of
from wordlab.words.alphabets import upper
from wordlab.words.anagrams import BLANK

VOCABULARY = "child"  # whoever the deck is for, only these words are safe on a classroom wall
SECONDS = 60
ENOUGH_WORDS = 8
MOST_DRAWS = 30
BEST_SHOWN = 3
MORE_SHOWN = 18


def class_round(deck: Deck, player: Profile, seed: int, number: int) -> Puzzle | None:
    if not can_be_drawn(deck):
        return None
    rack, plays = _lively_rack(deck, Random(f"{seed}/{number}"))
    if not plays:
        return None
    _ = catalogue_of(deck)
    task = _.plural(
        "Make the word that scores most. We know {n} word.",
        "Make the word that scores most. We know {n} words.",
        len(plays),
    )
    reveals = [Reveal(_("Show the best words"), [_laid_out(deck, play) for play in plays[:BEST_SHOWN]])]
    if len(plays) > BEST_SHOWN:
        words = [Answer(text=f"{upper(play.word, deck.language)} {play.score}") for play in plays[:MORE_SHOWN]]
        reveals.append(Reveal(_("Show more words"), words, _("Our words. Others count if the class agrees.")))
    points = tiles_of(deck).points
    pieces = [Piece(tile, "marked" if tile == BLANK else "plain", str(points[tile])) for tile in rack]
    return Puzzle(_("One rack for everyone"), task, reveals, [pieces], SECONDS)


def _lively_rack(deck: Deck, random: Random) -> tuple[list[Tile], list[Play]]:
    """The first rack drawn that has enough words, or else the one with most."""
    finder = finder_of(deck, VOCABULARY)
    tried = []
    for _ in range(MOST_DRAWS):
        rack = random.sample(finder.set.bag, deck.rules["rack_size"])
        plays = finder.plays(rack)
        tried.append((rack, plays))
        if len(plays) >= ENOUGH_WORDS:
            break
    return max(tried, key=lambda drawn: len(drawn[1]))


def _laid_out(deck: Deck, play: Play) -> Answer:
    _ = catalogue_of(deck)
    pieces = [Piece(upper(one.letters, deck.language), "marked" if one.tile == BLANK else "plain") for one in play.laid]
    return Answer(pieces, _.plural("{n} point", "{n} points", play.score))
