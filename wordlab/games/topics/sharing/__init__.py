"""Topic Race in the shared file. Whatever follows from the rules alone is worked out here, by the engine."""

from pathlib import Path

from wordlab.core.answers.review import doubts_of
from wordlab.core.deck import Deck
from wordlab.games.topics.engine import rules
from wordlab.games.topics.engine.board import board_of
from wordlab.games.topics.engine.tables import SIDES, cards_of, rolled
from wordlab.sharing.script import Script

# Written out, so that a new rule is refused until rules.js follows it.
KNOWN_RULES = {
    "mode",
    "die",
    "track",
    "free_covers",
    "remove_seconds",
    "spaces_to_win",
    "skip_articles",
    "handicap",
    "equal_turns",
    "swap_topics",
}


def data(deck: Deck) -> dict[str, object]:
    spaces = len(board_of(deck).spaces)
    seats = range(deck.spec.players[1])
    cards = [
        {"number": number, "topics": [rolled(card, roll) for roll in range(1, SIDES + 1)]}
        for number, card in cards_of(deck).items()
    ]
    faces = [
        {"face": face, "seconds": [rules.seconds_for(deck.rules, face, seat) for seat in seats]}
        for face in rules.faces(deck.rules)
    ]
    return {
        "cards": cards,
        "sides": SIDES,
        "faces": faces,
        "hasTrack": deck.rules["mode"] == "track",
        "freeCovers": rules.free_covers(deck.rules),
        "goal": rules.spaces_to_win(deck.rules, spaces),
        "stop": rules.spaces_to_stop(deck.rules, spaces),
        "equalTurns": deck.rules["equal_turns"],
        "swapTopics": deck.rules["swap_topics"],
        "unknown": doubts_of(deck).unknown,
    }


_FILES = ("rules.js", "speaking.js", "race.js", "race.css")
SCRIPT = Script([Path(__file__).parent / name for name in _FILES], data, KNOWN_RULES)
