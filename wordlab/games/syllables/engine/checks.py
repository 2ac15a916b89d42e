"""What keeps a syllable deck from being played, and what spoils it."""

from collections import defaultdict
from collections.abc import Iterator

from wordlab.core.deck import Deck
from wordlab.core.findings import Finding
from wordlab.core.profile import Profile
from wordlab.core.vocabulary import missing_words
from wordlab.games.syllables.engine.odds import chances, playability
from wordlab.games.syllables.engine.search import finder_of
from wordlab.games.syllables.engine.tables import action_name, card_letters, copies_of

MOST_CARDS = 20_000
HARD_LEAD, HARD_DECK, SAME_WORDS = 0.15, 0.6, 0.3


def errors(deck: Deck, players: int) -> Iterator[Finding]:
    yield from missing_words(deck)
    cards, needed = copies_of(deck).total(), players * deck.rules["hand_size"] + 1
    if cards < needed:
        message = f"Too few cards: {players} players need {needed} for their hands and a lead. The deck has {cards}."
        yield Finding("error", "cards", message, f"Add at least {needed - cards}, or deal smaller hands.")
    if cards > MOST_CARDS:
        yield Finding("error", "cards", f"{cards:,} cards are too many to play.", f"Keep to {MOST_CARDS:,}.")


def checks(deck: Deck, profile: Profile, players: int) -> Iterator[Finding]:
    cards, hand = copies_of(deck).total(), deck.rules["hand_size"]
    if 0 <= (pile := cards - players * hand - 1) < 3 * players:
        message = f"With {players} players the pile has {pile} cards, so it runs out within three rounds."
        yield Finding("warning", "cards", message, f"Add {3 * players - pile} cards, or deal smaller hands.")
    elif pile >= 0 and (seats := (cards - 1) // hand) < deck.spec.players[1]:
        remedy = f"Say so on the box, or grow the deck to {deck.spec.players[1] * (hand + 3) + 1} cards."
        yield Finding("hint", "cards", f"There are too few cards for more than {seats} players.", remedy)
    if cards and not missing_words(deck):
        yield from _variety(deck, profile.vocabulary)
        yield from _dead_weight(deck, profile.vocabulary)


def _variety(deck: Deck, vocabulary: str) -> Iterator[Finding]:
    if (playable := playability(deck, vocabulary)) < HARD_DECK:
        message = f"Only about {playable:.0%} of fresh hands have a word, so players will pass again and again."
        yield Finding("warning", "cards", message, "Swap rare syllables for those at the top of “Add and cut”.")
    offered = defaultdict[str, float](float)
    for word, chance in zip(finder_of(deck, vocabulary).chains.values(), chances(deck, vocabulary)[1].values()):
        offered[word] += chance
    top, total = sorted(offered, key=offered.__getitem__, reverse=True)[:10], sum(offered.values())
    if total and (share := sum(offered[word] for word in top) / total) > SAME_WORDS:
        message = f"The deck makes the same few words: ten of its {len(offered):,} are about {share:.0%} of those"
        remedy = "Swap copies of its commonest syllables for new ones."
        yield Finding("warning", "cards", f"{message} on offer ({', '.join(top[:4])}).", remedy)


def _dead_weight(deck: Deck, vocabulary: str) -> Iterator[Finding]:
    alive, playable = set().union(*finder_of(deck, vocabulary).chains), chances(deck, vocabulary)[0]
    for line, row in enumerate(deck.stored(), 1):
        syllable, where = card_letters(row["syllable"], deck.language), f"cards, row {line}"
        if not syllable or not row["count"]:
            continue
        if syllable not in alive:
            message = f'"{row["syllable"]}" is a dead syllable: the player knows no word that it can make here.'
            yield Finding("warning", where, message, "Cut it, add a syllable that joins it, or allow a word with it.")
        elif playable[syllable] < HARD_LEAD:
            message = f'Only about {playable[syllable]:.0%} of fresh hands have a word for "{syllable}" as the lead.'
            yield Finding("hint", where, message, "Add syllables that join it, or cut it.")
        if row["action"] and syllable not in alive:
            harm = "can never be used" if row["action"] == "replace" else "leaves a lead that nobody can play on"
            message = f'The action {action_name(row["action"], deck.language)} on "{row["syllable"]}" {harm}.'
            yield Finding("warning", where, message, "Move the action to a syllable that makes words.")
