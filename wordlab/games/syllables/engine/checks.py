"""What keeps a syllable deck from being played, and what spoils it."""

from collections import defaultdict
from collections.abc import Iterator
from functools import partial

from wordlab.core.deck import Deck
from wordlab.core.findings import Finding, Fix, Place
from wordlab.core.profile import Profile
from wordlab.core.vocabulary import missing_words
from wordlab.games.syllables.engine.edits import without_syllable
from wordlab.games.syllables.engine.improving import suggest
from wordlab.games.syllables.engine.odds import chances, playability
from wordlab.games.syllables.engine.search import finder_of
from wordlab.games.syllables.engine.tables import action_name, card_letters, copies_of
from wordlab.words.phrases import counted

MOST_CARDS = 20_000
HARD_LEAD = 0.15  # of fresh hands have a word for it
HARD_DECK = 0.6
SAME_WORDS = 0.3  # of the words on offer are the ten likeliest
FEWEST_ROUNDS = 3  # that the pile should last

_CARDS = Place("cards")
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
        yield Finding(
            "error",
            "cards",
            f"Too few cards: {players} players need {needed} for their hands and a lead. The deck has {cards}.",
            f"Add at least {needed - cards}, or deal smaller hands.",
            code="too-few-cards",
            place=_CARDS,
            fixes=fixes,
        )
    if cards > MOST_CARDS:
        message = f"{cards:,} cards are too many to play."
        yield Finding("error", "cards", message, f"Keep to {MOST_CARDS:,}.", code="too-many-cards", place=_CARDS)


def checks(deck: Deck, profile: Profile, players: int) -> Iterator[Finding]:
    yield from _size(deck, profile, players)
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
        yield Finding(
            "warning",
            "cards",
            f"With {players} players the pile has {counted(pile, 'card')}, so it runs out within three rounds.",
            f"Add {counted(lacking, 'card')}, or deal smaller hands.",
            code="short-pile",
            place=_CARDS,
            fixes=[_adding(lacking, profile)],
        )
    elif pile >= 0 and seats < most_seats:
        enough = most_seats * (hand + FEWEST_ROUNDS) + 1
        yield Finding(
            "hint",
            "cards",
            f"There are too few cards for more than {seats} players.",
            f"Say so on the box, or grow the deck to {enough} cards.",
            code="few-seats",
            place=_CARDS,
            fixes=[_adding(enough - cards, profile)],
        )


def _hard_hands(deck: Deck, vocabulary: str) -> Iterator[Finding]:
    playable = playability(deck, vocabulary)
    if playable < HARD_DECK:
        yield Finding(
            "warning",
            "cards",
            f"Only about {playable:.0%} of fresh hands have a word, so players will pass again and again.",
            "Swap rare syllables for those at the top of “Add and cut”.",
            code="hard-hands",
            place=_CARDS,
            fixes=[_ADD_AND_CUT],
        )


def _same_words(deck: Deck, vocabulary: str) -> Iterator[Finding]:
    chains = finder_of(deck, vocabulary).chains
    offered = defaultdict[str, float](float)
    for chain, chance in chances(deck, vocabulary).offered.items():
        offered[chains[chain]] += chance
    likeliest = sorted(offered, key=offered.__getitem__, reverse=True)[:10]
    all_offers = sum(offered.values())
    share = sum(offered[word] for word in likeliest) / all_offers if all_offers else 0
    if share <= SAME_WORDS:
        return
    if len(offered) > len(likeliest):
        detail = f"ten of its {len(offered):,} are about {share:.0%} of those on offer"
    else:
        detail = f"it has only {len(offered)}"
    yield Finding(
        "warning",
        "cards",
        f"The deck makes the same few words: {detail} ({', '.join(likeliest[:4])}).",
        "Swap copies of its commonest syllables for new ones.",
        code="same-words",
        place=_CARDS,
        fixes=[_ADD_AND_CUT],
    )


def _dead_weight(deck: Deck, vocabulary: str) -> Iterator[Finding]:
    alive = set().union(*finder_of(deck, vocabulary).chains)
    playable = chances(deck, vocabulary).playable
    for index, row in enumerate(deck.stored()):
        printed = row["syllable"]
        syllable = card_letters(printed, deck.language)
        if not syllable or not row["count"]:
            continue
        where = f"cards, row {index + 1}"
        place = Place("cards", (index,))
        fixes = [Fix(f"Cut “{printed}”", partial(without_syllable, syllable=syllable)), _ADD_AND_CUT]
        if syllable not in alive:
            message = f'"{printed}" is a dead syllable: the player knows no word that it can make here.'
            remedy = "Cut it, add a syllable that joins it, or allow a word with it."
            yield Finding("warning", where, message, remedy, code="dead-syllable", place=place, fixes=fixes)
        elif playable[syllable] < HARD_LEAD:
            message = f'Only about {playable[syllable]:.0%} of fresh hands have a word for "{printed}" as the lead.'
            remedy = "Add syllables that join it, or cut it."
            yield Finding("hint", where, message, remedy, code="hard-lead", place=place, fixes=fixes)
        if row["action"] and syllable not in alive:
            harm = "can never be used" if row["action"] == "replace" else "leaves a lead that nobody can play on"
            message = f'The action {action_name(row["action"], deck.language)} on "{printed}" {harm}.'
            remedy = "Move the action to a syllable that makes words."
            yield Finding("warning", where, message, remedy, code="dead-action", place=place, fixes=fixes)


def _adding(cards: int, profile: Profile) -> Fix:
    return Fix(f"Add {counted(cards, 'card')}", partial(suggest, profile=profile, count=cards))
