"""What keeps a syllable deck from being played, and what spoils it."""

from collections import defaultdict
from collections.abc import Iterator
from functools import partial
from unicodedata import category

from wordlab.core.deck import Deck
from wordlab.core.findings import Finding, Fix, Place, Severity
from wordlab.core.profile import Profile
from wordlab.core.tables import Row
from wordlab.core.vocabulary import missing_words
from wordlab.games.syllables.engine.edits import without_syllable
from wordlab.games.syllables.engine.improving import suggest
from wordlab.games.syllables.engine.measures import TOP_WORDS
from wordlab.games.syllables.engine.odds import chances, playability
from wordlab.games.syllables.engine.search import finder_of
from wordlab.games.syllables.engine.tables import action_name, card_letters, copies_of
from wordlab.words.phrases import counted

MOST_CARDS = 20_000
HARD_LEAD = 0.15  # of fresh hands have a word for it
HARD_DECK = 0.6  # of fresh hands have a word
SAME_WORDS = 0.3  # of the words on offer are the ten likeliest
WORDS_NAMED = 4
FEWEST_ROUNDS = 3  # that the pile should last

_ADD_AND_CUT = Fix("Add and cut", tab=("check", "add-and-cut"))
_DRAFT = Fix("Draft from words", tab=("edit", "draft"))
_LOAD_WORDS = Fix("Load a word list", tab=("edit", "wordlist"))


def errors(deck: Deck, players: int) -> Iterator[Finding]:
    for found in missing_words(deck):
        fixes = [_LOAD_WORDS] if found.code == "no-word-list" else found.fixes
        yield Finding(*found, code=found.code, place=found.place, fixes=fixes)
    cards = copies_of(deck).total()
    needed = players * deck.rules["hand_size"] + 1
    if cards < needed:
        fixes = [_adding(needed - cards, Profile(deck.player)), _DRAFT] if cards else [_DRAFT]
        message = f"Too few cards: {players} players need {needed} for their hands and a lead. The deck has {cards}."
        remedy = f"Add at least {needed - cards}, or deal smaller hands."
        yield _of_the_cards("error", "too-few-cards", message, remedy, fixes)
    if cards > MOST_CARDS:
        message = f"{cards:,} cards are too many to play."
        yield _of_the_cards("error", "too-many-cards", message, f"Keep to {MOST_CARDS:,}.", [])


def checks(deck: Deck, profile: Profile, players: int) -> Iterator[Finding]:
    yield from _size(deck, profile, players)
    yield from _stray_marks(deck)
    if copies_of(deck) and not missing_words(deck):
        yield from _hard_hands(deck, profile.vocabulary)
        yield from _same_words(deck, profile.vocabulary)
        yield from _dead_weight(deck, profile.vocabulary)


def _size(deck: Deck, profile: Profile, players: int) -> Iterator[Finding]:
    cards = copies_of(deck).total()
    hand = deck.rules["hand_size"]
    pile = cards - players * hand - 1
    seats = (cards - 1) // hand
    most_seats = deck.spec.players[1]
    if 0 <= pile < FEWEST_ROUNDS * players:
        lacking = FEWEST_ROUNDS * players - pile
        message = f"With {players} players the pile has {counted(pile, 'card')}, so it runs out within three rounds."
        remedy = f"Add {counted(lacking, 'card')}, or deal smaller hands."
        yield _of_the_cards("warning", "short-pile", message, remedy, [_adding(lacking, profile)])
    elif pile >= 0 and seats < most_seats:
        enough = most_seats * (hand + FEWEST_ROUNDS) + 1
        message = f"There are too few cards for more than {seats} players."
        remedy = f"Say so on the box, or grow the deck to {enough} cards."
        yield _of_the_cards("hint", "few-seats", message, remedy, [_adding(enough - cards, profile)])


def _stray_marks(deck: Deck) -> Iterator[Finding]:
    """Digits and symbols are printed, but spell nothing. A hyphen or an apostrophe is at home on a card."""
    for index, row in enumerate(deck.stored()):
        printed = row["syllable"]
        letters = card_letters(printed, deck.language)
        if letters != printed and any(category(character)[0] in "NS" for character in printed):
            message = f'"{printed}" is played as "{letters}": only its letters count.'
            yield _of_a_row(index, "warning", "stray-marks", message, "Take out the rest, if it is a slip.", [])


def _hard_hands(deck: Deck, vocabulary: str) -> Iterator[Finding]:
    playable = playability(deck, vocabulary)
    if playable < HARD_DECK:
        message = f"{_few(playable)} fresh hands have a word, so players will pass again and again."
        remedy = "Swap rare syllables for those at the top of “Add and cut”."
        yield _of_the_cards("warning", "hard-hands", message, remedy, [_ADD_AND_CUT])


def _few(share: float) -> str:
    return f"Only about {share:.0%} of" if round(share, 2) else "Hardly any"


def _same_words(deck: Deck, vocabulary: str) -> Iterator[Finding]:
    chains = finder_of(deck, vocabulary).chains
    offered = defaultdict[str, float](float)
    for chain, chance in chances(deck, vocabulary).offered.items():
        offered[chains[chain]] += chance
    likeliest = sorted(offered, key=offered.__getitem__, reverse=True)[:TOP_WORDS]
    all_offers = sum(offered.values())
    share = sum(offered[word] for word in likeliest) / all_offers if all_offers else 0
    if share <= SAME_WORDS:
        return
    if len(offered) > len(likeliest):
        detail = f"ten of its {len(offered):,} are about {share:.0%} of those on offer"
    else:
        detail = f"it has only {len(offered)}"
    message = f"The deck makes the same few words: {detail} ({', '.join(likeliest[:WORDS_NAMED])})."
    remedy = "Swap copies of its commonest syllables for new ones."
    yield _of_the_cards("warning", "same-words", message, remedy, [_ADD_AND_CUT])


def _dead_weight(deck: Deck, vocabulary: str) -> Iterator[Finding]:
    alive = set().union(*finder_of(deck, vocabulary).chains)
    playable = chances(deck, vocabulary).playable
    for index, row in enumerate(deck.stored()):
        printed = row["syllable"]
        syllable = card_letters(printed, deck.language)
        if not syllable or not row["count"]:
            continue
        fixes = [Fix(f"Cut “{printed}”", partial(without_syllable, syllable=syllable)), _ADD_AND_CUT]
        if syllable not in alive:
            message = f'"{printed}" is a dead syllable: the player knows no word that it can make here.'
            remedy = "Cut it, add a syllable that joins it, or allow a word with it."
            yield _of_a_row(index, "warning", "dead-syllable", message, remedy, fixes)
            if row["action"]:
                remedy = "Move the action to a syllable that makes words."
                yield _of_a_row(index, "warning", "dead-action", _dead_action(row, deck.language), remedy, fixes)
        elif playable[syllable] < HARD_LEAD:
            message = f'{_few(playable[syllable])} fresh hands have a word for "{printed}" as the lead.'
            yield _of_a_row(index, "hint", "hard-lead", message, "Add syllables that join it, or cut it.", fixes)


def _dead_action(row: Row, language: str) -> str:
    harm = "can never be used" if row["action"] == "replace" else "leaves a lead that nobody can play on"
    return f'The action {action_name(row["action"], language)} on "{row["syllable"]}" {harm}.'


def _of_the_cards(severity: Severity, code: str, message: str, remedy: str, fixes: list[Fix]) -> Finding:
    return Finding(severity, "cards", message, remedy, code=code, place=Place("cards"), fixes=fixes)


def _of_a_row(index: int, severity: Severity, code: str, message: str, remedy: str, fixes: list[Fix]) -> Finding:
    place = Place("cards", (index,))
    return Finding(severity, f"cards, row {index + 1}", message, remedy, code=code, place=place, fixes=fixes)


def _adding(cards: int, profile: Profile) -> Fix:
    return Fix(f"Add {counted(cards, 'card')}", partial(suggest, profile=profile, count=cards))
