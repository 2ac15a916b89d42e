"""A game of Syllable Chain. A turn goes: draw, word, new lead, steals, action."""

from collections.abc import Iterable, Sequence
from functools import cache, partial
from hashlib import shake_128
from itertools import permutations
from struct import unpack
from typing import Any

from wordlab.core.errors import MoveError, quoted
from wordlab.core.game import Game, part
from wordlab.core.kind import Move
from wordlab.games.syllables.engine.search import card_words, judge_of, words_on
from wordlab.games.syllables.engine.tables import card_letters, cards_of, letters_on
from wordlab.words.chains import Chain, layout_of

DRAWS = {"flick": 1, "draw2": 2, "draw4": 4}
_DUE = {"word": "make a word or pass", "lead": "place a new lead", "steal": "steal or decline", "aim": "say who draws"}
_LOTS = 256  # random numbers for the order of stealing

# What the whole table saw: a seat; a move, "stuck" or an action; a word or syllable; its cards, or the seat hit.
Event = tuple[int, str, str, int]


def _lots(seed: int, count: int) -> tuple[int, ...]:
    """Random numbers from a hash, which is many times quicker to start than a generator."""
    return unpack(f"<{count}I", shake_128(b"%d" % seed).digest(4 * count))


@cache
def _orders(players: int, owner: int) -> list[tuple[int, ...]]:
    """Every order in which a word's rivals could be asked."""
    return list(permutations(seat for seat in range(players) if seat != owner))


class SyllableChain(Game):
    """Cards are numbers: their places in `cards`. The top of the pile is its end."""

    # Python reads the attributes of an object with over thirty of them more slowly, unless they are slots.
    __slots__ = ("action", "banks", "cards", "chain", "direction", "discards", "hands", "held", "judge", "last_passes",
                 "lead", "letters", "lots", "owner", "passes", "phase", "pile", "rivals", "shedding", "story", "turn",
                 "word")  # fmt: skip

    def setup(self) -> None:
        self.cards, self.letters, self.judge = cards_of(self.deck), letters_on(self.deck), judge_of(self.deck)
        self.shedding = self.rules["mode"] == "shed"
        self.lots = _lots(self.seed, _LOTS + len(self.cards))
        self.pile = self.fact(lambda: sorted(range(len(self.cards)), key=self.lots[_LOTS:].__getitem__))
        self.hands = [[self.pile.pop() for _ in range(self.rules["hand_size"])] for _ in self.names]
        self.banks: list[list[int]] = [[] for _ in self.names]
        self.lead = [self.pile.pop()]  # empty while a new one is due
        self.discards: list[int] = []
        self.phase, self.turn, self.direction = "word", 0, 1
        self.word: list[int] = []  # this turn's word, at the end of its owner's bank
        self.chain: Chain = ()  # what its cards spell
        self.owner, self.action, self.rivals = 0, "", list[int]()
        self.passes = [0] * self.players  # by each seat, on this lead
        self.last_passes = 0  # in a row, with no pile
        self.story: list[Event] = []
        self.held: list[float] = []  # cards in the average hand, after each turn

    def legal_moves(self) -> list[Move]:
        hand = self.hands[self.to_move]
        if self.phase == "lead":
            return [{"name": "lead", "card": card} for card in hand]
        if self.phase == "aim":
            return [{"name": "aim", "seat": seat} for seat in self._targets()]
        if self.phase == "steal":
            return [*self._words("steal", self.word, hand), {"name": "decline"}]
        moves = self._words("word", self.lead, hand)
        for card in {self.cards[c]: c for c in hand if self.cards[c].action == "replace"}.values():
            moves += self._words("replace", [card], [other for other in hand if other != card])
        return [*moves, {"name": "pass"}]

    def _words(self, name: str, core: list[int], hand: list[int]) -> list[Move]:
        return [{"name": name, "word": word, "cards": row} for word, row in words_on(core, hand, self.cards, self.deck)]

    def on_word(self, move: Move) -> None:
        self._expect("word")
        self._bank(move, self.lead)
        self.lead, self.passes = [], [0] * self.players
        if self.hands[self.turn]:
            self.phase = "lead"
            return
        if not self.shedding:
            self.lead = self._take(1)
        self._offer_steal()

    def on_replace(self, move: Move) -> None:
        self._expect("word")
        replacers = [card for card in self.hands[self.turn] if self.cards[card].action == "replace"]
        if not any(card in part(move, "cards", list) for card in replacers):
            raise MoveError("Only a replace card can stand in for the lead. Build on the lead, or pass.")
        self._bank(move, [])
        self._offer_steal()

    def on_lead(self, move: Move) -> None:
        self._expect("lead")
        card = part(move, "card", int)
        if card not in self.hands[self.turn]:
            raise MoveError(f"Card {card} is not in your hand. Place one of your own as the lead.")
        self.hands[self.turn].remove(card)
        self.lead, self.action = [card], self.cards[card].action
        self.story.append((self.turn, "lead", self.cards[card].syllable, 1))
        self._offer_steal()

    def on_steal(self, move: Move) -> None:
        self._expect("steal")
        word, robbed = self.word, self.owner
        self._bank(move, word)
        del self.banks[robbed][-len(word) :]
        self._offer_steal()

    def on_decline(self, move: Move) -> None:
        if self.rivals:
            self.to_move = self.rivals.pop()
        else:
            self._expect("steal")
            self._ask_next_rival()

    def on_aim(self, move: Move) -> None:
        self._expect("aim")
        seat = part(move, "seat", int)
        if seat not in self._targets():
            raise MoveError(f"Seat {seat} cannot be made to draw. Choose from seats {self._targets()}.")
        self.hands[seat] += self._take(DRAWS[self.action])
        self.story.append((self.turn, self.action, "", seat))
        self._next_turn()

    def on_pass(self, move: Move) -> None:
        self._expect("word")
        self.story.append((self.turn, "pass", "", 0))
        self.passes[self.turn] += 1
        self.last_passes += not self.pile
        if self.pile and (self.rules["quick_leads"] or 0 < self.rules["stuck_rounds"] <= min(self.passes)):
            self.discards += self.lead
            self.lead, self.passes = self._take(1), [0] * self.players
            self.story.append((self.turn, "stuck", self.cards[self.lead[0]].syllable, 1))
        self._next_turn()

    def _expect(self, phase: str) -> None:
        if self.phase != phase:
            raise MoveError(f"That move is not open now: {self.names[self.to_move]} must {_DUE[self.phase]}.")

    def _bank(self, move: Move, core: list[int]) -> None:
        """Bank the move's cards, which must make a word of the core and some of the mover's own."""
        seat, row, letters = self.to_move, part(move, "cards", list), self.letters
        kept, built_on, spelt = self.hands[seat].copy(), [], []
        for card in row:
            if type(card) is int and card in kept:
                kept.remove(card)
            elif type(card) is int and card in core and card not in built_on:
                built_on.append(card)
            else:
                raise MoveError(f"Card {quoted(card)} is not yours to lay. Use cards from your hand, once each.")
            spelt.append(letters[card])
        if built_on != core or (self.word and not layout_of(row, core, self.rules["steal_inside"])):
            rule = "in their order" if self.rules["steal_inside"] else "together and in their order"
            raise MoveError(f"A steal keeps the word's cards {rule}." if self.word else "A word must use the lead.")
        if len(row) <= (len(core) or 1):
            raise MoveError("That adds nothing. Lay at least one more card from your hand.")
        chain = tuple(spelt)
        word = self.fact(partial(self.judge, chain))
        if not word or move.get("word") != word or "accepted" in move:
            word = self._verdict(move, "".join(chain), word)
        self.hands[seat] = kept
        self.banks[seat] += row
        self.word, self.chain, self.owner, self.last_passes = row, chain, seat, 0
        self.story.append((seat, move["name"], word, len(row)))

    def _verdict(self, move: Move, text: str, valid: str | None) -> str:
        """The word that the cards make: one from the list, or one that the table has accepted."""
        said = part(move, "word", str, text)
        if text not in (said, card_letters(said, self.deck.language)) and text != card_words(self.deck).written(said):
            raise MoveError(f"These cards spell {quoted(text)}, not {quoted(said)}. Change the cards or the word.")
        if part(move, "accepted", bool, False) or valid:
            return valid or text
        words = card_words(self.deck)
        listed = words.spelt(text)
        fault = f"divides as {'-'.join(words.syllables(listed))}" if listed else "is not in the word list"
        raise MoveError(f"{quoted(text)} {fault}. Try other cards, or let the table accept it.")

    def _offer_steal(self) -> None:
        if self.shedding and not self.hands[self.owner]:
            self.finish([self.owner])
            return self._next_turn()
        self.phase, self.rivals = "steal", self.fact(self._rivals)
        self._ask_next_rival()

    def _rivals(self) -> list[int]:
        """Those with cards to steal with, in a random order."""
        orders = _orders(self.players, self.owner)
        order = orders[self.lots[len(self.story) % _LOTS] % len(orders)]
        return list(order) if all(self.hands) else [seat for seat in order if self.hands[seat]]

    def _ask_next_rival(self) -> None:
        if self.rivals:
            self.to_move = self.rivals.pop()
        elif self.action in DRAWS and self.pile:
            self.phase, self.to_move = "aim", self.turn
        elif self.action in ("reverse", "skip"):
            if self.action == "reverse":
                self.direction *= -1
            self.story.append((self.turn, self.action, "", self._after(1)))
            self._next_turn(2 if self.action == "skip" else 1)
        else:
            self._next_turn()

    def _next_turn(self, seats: int = 1) -> None:
        if not self.pile and not self.over and (not self.shedding or self.last_passes >= self.players):
            standing = self.standing()
            best = [seat for seat, score in enumerate(standing) if score == max(standing)]
            self.finish(best, "stalemate" if self.shedding else "won")
        self.held.append(sum(map(len, self.hands)) / self.players)
        self.end_turn((self.turn + seats * self.direction) % self.players, not self.word)
        if not self.over:
            self.phase, self.turn, self.word, self.action = "word", self.to_move, [], ""
            if self.pile:
                self.hands[self.turn].append(self.pile.pop())

    def _after(self, seats: int) -> int:
        return (self.turn + seats * self.direction) % self.players

    def _targets(self) -> list[int]:
        return list(range(self.players)) if self.action == "flick" else [self._after(1), self.turn]

    def _take(self, cards: int) -> list[int]:
        return [self.pile.pop() for _ in range(min(cards, len(self.pile)))]

    def standing(self) -> Sequence[float]:
        return [-len(hand) for hand in self.hands] if self.shedding else [*map(len, self.banks)]

    def bot_view(self, seat: int) -> tuple[Any, ...]:
        """The seat, the phase, its hand, the cards to build on, what they spell, and the hand sizes that matter."""
        if self.phase == "steal":
            return seat, "steal", self.hands[seat], self.word, self.chain, None
        phase, hands = self.phase, self.hands
        if phase == "word":
            return seat, phase, hands[seat], self.lead, (self.letters[self.lead[0]],), None
        if phase == "lead":
            ahead, behind = hands[(seat + self.direction) % self.players], hands[(seat - self.direction) % self.players]
            return seat, phase, hands[seat], None, None, (len(ahead), len(behind))
        return seat, phase, hands[seat], None, None, {other: len(hands[other]) for other in self._targets()}

    def seen_by(self, seat: int) -> dict[str, Any]:
        def shown(cards: Iterable[int]) -> list[dict[str, Any]]:
            return [{"card": c, "syllable": self.cards[c].syllable, "action": self.cards[c].action} for c in cards]

        table = {"phase": "over" if self.over else self.phase, "turn": self.turn, "direction": self.direction}
        table |= {"lead": next(iter(shown(self.lead)), None), "action": self.action, "hand": shown(self.hands[seat])}
        table |= {"word": shown(self.word), "owner": self.owner if self.word else None}
        sizes = {"pile": len(self.pile), "hands": [*map(len, self.hands)], "banks": [*map(len, self.banks)]}
        return table | sizes | {"story": [dict(zip(("seat", "what", "text", "number"), told)) for told in self.story]}

    def tally(self) -> dict[str, Any]:
        seats, events, _, _ = zip(*self.story)
        plays = [event for event in self.story if event[1] in ("word", "replace", "steal")]
        _, kinds, played, lengths = zip(*plays) if plays else [()] * 4
        return {
            "words": self.turns - self.dead_turns,
            "stolen": len([n for n, kind in enumerate(kinds) if kind == "steal" and kinds[n - 1] != "steal"]),
            "plays": len(plays),
            "played": played,
            "lengths": lengths,
            "hand_sizes": tuple(self.held),
            "unused": tuple([self.letters[card] for hand in (*self.hands, self.discards) for card in hand]),
            "banked": tuple([self.letters[card] for bank in self.banks for card in bank]),
            "events": events,
            "event_seats": seats,
        }
