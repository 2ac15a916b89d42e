"""What a seat may see, which is its own hand and whatever lies open: for a bot, for a program and for a notebook."""

from __future__ import annotations

from collections.abc import Iterable
from typing import TYPE_CHECKING, NamedTuple

from wordlab.core.display.game import Spread
from wordlab.core.puzzles import Piece
from wordlab.games.syllables.engine.tables import action_name
from wordlab.words.chains import Chain

if TYPE_CHECKING:
    from wordlab.games.syllables.engine.play import SyllableChain


class WordDue(NamedTuple):
    hand: list[int]
    lead: list[int]  # one card


class LeadDue(NamedTuple):
    hand: list[int]
    ahead: int  # cards in the next player's hand
    behind: int  # and in the previous player's


class StealOpen(NamedTuple):
    hand: list[int]
    word: list[int]
    chain: Chain  # what the word's cards spell


class AimDue(NamedTuple):
    seat: int
    targets: dict[int, int]  # the seats that may be made to draw, and the cards in their hands


View = WordDue | LeadDue | StealOpen | AimDue


def bot_view(game: SyllableChain, seat: int) -> View:
    """Only what the decision in hand needs."""
    hand = game.hands[seat]
    if game.phase == "steal":
        return StealOpen(hand, game.word, game.chain)
    if game.phase == "word":
        return WordDue(hand, game.lead)
    if game.phase == "lead":
        ahead = game.hands[game.seat_after(1)]
        behind = game.hands[game.seat_after(-1)]
        return LeadDue(hand, len(ahead), len(behind))
    return AimDue(seat, game.targets())


def plain_view(game: SyllableChain, seat: int) -> dict[str, object]:
    def face(card: int) -> dict[str, object]:
        return {"card": card, "syllable": game.cards[card].syllable, "action": game.cards[card].action}

    def faces(cards: Iterable[int]) -> list[dict[str, object]]:
        return [face(card) for card in cards]

    return {
        "phase": "over" if game.over else game.phase,
        "turn": game.turn,
        "direction": game.direction,
        "lead": face(game.lead[0]) if game.lead else None,
        "action": game.action,
        "hand": faces(game.hands[seat]),
        "word": faces(game.word),
        "owner": game.owner if game.word else None,
        "pile": len(game.pile),
        "hands": [len(hand) for hand in game.hands],
        "banks": [len(bank) for bank in game.banks],
        "discards": faces(game.discards),
        "story": [event.to_data() for event in game.story],
    }


def spread(game: SyllableChain, seat: int) -> Spread:
    def piece(card: int) -> Piece:
        face = game.cards[card]
        action = action_name(face.action, game.deck.language)
        return Piece(face.syllable, "marked" if card in game.lead else "plain", action)

    def sizes(heaps: list[list[int]]) -> list[Piece]:
        return [Piece(str(len(heap)), label=name) for name, heap in zip(game.names, heaps)]

    face_up = {"Lead": game.lead, "This turn's word": game.word, f"{game.names[seat]}'s hand": game.hands[seat]}
    return [
        *((heading, [piece(card) for card in cards]) for heading, cards in face_up.items() if cards),
        ("Cards in hand", sizes(game.hands)),
        ("Cards banked", sizes(game.banks)),
        ("Pile", [Piece(str(len(game.pile)))]),
    ]
