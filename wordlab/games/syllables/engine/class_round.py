"""The round for a whole class: everyone hunts for words in one hand."""

from wordlab.core.deck import Deck
from wordlab.core.profile import Profile
from wordlab.core.puzzles import Answer, Piece, Puzzle, Reveal
from wordlab.core.wording.catalogues import catalogue_of
from wordlab.games.syllables.engine.dealing import FEWEST_TO_DEAL, Deal, deal
from wordlab.games.syllables.engine.tables import cards_of
from wordlab.games.syllables.engine.words import own_words


def class_round(deck: Deck, profile: Profile, seed: int, number: int) -> Puzzle | None:
    """Actions play no part in one hand, so the cards show only their syllables."""
    _ = catalogue_of(deck)
    cards = cards_of(deck)
    if len(cards) < FEWEST_TO_DEAL:
        return None
    dealt = deal(deck, seed + number, profile.vocabulary, teaching=True)
    lead = Piece(cards[dealt.lead].syllable, "marked", _("Lead"))
    hand = sorted(Piece(cards[card].syllable) for card in dealt.hand)
    title = _.plural("Find {n} word", "Find {n} words", len(dealt.words)) if dealt.words else _("Is there a word?")
    task = _("Use the lead and any of the other cards.")
    return Puzzle(title, task, [_words(deck, dealt)], [[lead], hand])


def _words(deck: Deck, dealt: Deal) -> Reveal:
    """Each word as its cards, the deck's own words first and starred."""
    _ = catalogue_of(deck)
    cards = cards_of(deck)
    own = own_words(deck)
    answers = []
    for word in dealt.answers(own):
        row = [Piece(cards[card].syllable, "marked" if card == dealt.lead else "plain") for card in dealt.words[word]]
        answers.append(Answer(row, "★" if word in own else ""))
    hidden = len(dealt.words) - len(answers)
    more = _.plural("And {n} more word.", "And {n} more words.", hidden) if hidden else ""
    note = _("Our words. Others count if the class agrees.") if answers else _("This hand has no word that we know.")
    return Reveal(_("Show the words"), answers, note, more)
