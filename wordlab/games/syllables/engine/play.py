"""A game of Syllable Chain. A turn goes: draw, word, new lead, steals, action."""

from collections.abc import Iterable, Sequence
from functools import cache, partial
from hashlib import shake_128
from itertools import permutations
from struct import unpack
from typing import NamedTuple

from wordlab.core.display.game import Spread
from wordlab.core.errors import MoveError, quoted
from wordlab.core.game import Game, part
from wordlab.core.kind import Bot, Move
from wordlab.core.puzzles import Piece
from wordlab.games.syllables.engine import quick
from wordlab.games.syllables.engine.bots import SyllableBot
from wordlab.games.syllables.engine.search import card_words, division_of, judge_of, words_on
from wordlab.games.syllables.engine.story import Event, plays_in, words_stolen
from wordlab.games.syllables.engine.tables import action_name, card_letters, cards_of, letters_on
from wordlab.games.syllables.engine.views import AimDue, LeadDue, StealOpen, View, WordDue
from wordlab.words.chains import Chain

DRAWS = {"flick": 1, "draw2": 2, "draw4": 4}
_DUE = {"word": "make a word or pass", "lead": "place a new lead", "steal": "steal or decline", "aim": "say who draws"}
_STEAL_LOTS = 256  # random numbers for the order of stealing


class Laying(NamedTuple):
    """A valid word, as its cards from left to right."""

    name: str  # of the move: word, replace or steal
    word: str
    cards: list[int]
    chain: Chain


class SyllableChain(Game):
    """Cards are numbers: their places in `cards`. The top of the pile is its end."""

    # Python reads the attributes of an object with over thirty of them more slowly, unless they are slots.
    __slots__ = (
        "action",  # the new lead's, which waits until the stealing is over
        "banks",
        "cards",
        "chain",  # what this turn's word spells, card by card
        "direction",
        "discards",  # leads that nobody could use
        "hands",
        "held",  # cards in the average hand, after each turn
        "judge",
        "last_passes",  # in a row, with no pile
        "lead",  # one card, or none while a new one is due
        "letters",
        "lots",
        "owner",  # of this turn's word
        "passes",  # by each seat, on this lead
        "phase",
        "pile",
        "rivals",  # those still to be asked for a steal, the next one last
        "shedding",
        "story",
        "turn",  # whose turn it is; during a steal, another seat is to move
        "word",  # this turn's cards, which lie at the end of their owner's bank
    )

    def setup(self) -> None:
        self.cards = cards_of(self.deck)
        self.letters = letters_on(self.deck)
        self.judge = judge_of(self.deck)
        self.shedding = self.rules["mode"] == "shed"
        self.lots = _lots(self.seed, _STEAL_LOTS + len(self.cards))

        self.pile = self.fact(self._shuffled_pile)
        self.hands = [self._draw(self.rules["hand_size"]) for _ in self.names]
        self.banks: list[list[int]] = [[] for _ in self.names]
        self.lead = self._draw(1)
        self.discards: list[int] = []

        self.phase = "word"
        self.turn = 0
        self.direction = 1
        self.word: list[int] = []
        self.chain: Chain = ()
        self.owner = 0
        self.action = ""
        self.rivals: list[int] = []
        self.passes = [0] * self.players
        self.last_passes = 0
        self.story: list[Event] = []
        self.held: list[float] = []

    # The rules: what each step does, once it is known to be legal

    def make_word(self, laying: Laying) -> None:
        """A word on the lead uses it up, so a new one is due."""
        self._bank(laying)
        self.lead = []
        self.passes = [0] * self.players
        if self.hands[self.turn]:
            self.phase = "lead"
            return
        if not self.shedding:
            self.lead = self._draw(1)
        self.offer_steal()

    def replace_lead(self, laying: Laying) -> None:
        """A word on a replace card leaves the lead where it is."""
        self._bank(laying)
        self.offer_steal()

    def place_lead(self, card: int) -> None:
        face = self.cards[card]
        self.hands[self.turn].remove(card)
        self.lead = [card]
        self.action = face.action
        self.story.append(Event(self.turn, "lead", face.syllable, 1))
        self.offer_steal()

    def steal(self, laying: Laying) -> None:
        """The thief takes the whole word, and then the others are asked again."""
        del self.banks[self.owner][-len(self.word) :]
        self._bank(laying)
        self.offer_steal()

    def ask_next_rival(self) -> None:
        if self.rivals:
            self.to_move = self.rivals.pop()
        else:
            self.take_action()

    def take_action(self) -> None:
        """The stealing is over, and the new lead's action takes effect."""
        if self.action in DRAWS and self.pile:
            self.phase = "aim"
            self.to_move = self.turn
            return
        if self.action == "reverse":
            self.direction = -self.direction
        if self.action in ("reverse", "skip"):
            self.story.append(Event(self.turn, self.action, number=self._seat_after(1)))
        self._next_turn(2 if self.action == "skip" else 1)

    def aim_at(self, seat: int) -> None:
        drawn = self._draw(DRAWS[self.action])
        self.hands[seat] += drawn
        self.story.append(Event(self.turn, self.action, number=seat, drawn=len(drawn)))
        self._next_turn()

    def pass_turn(self) -> None:
        self.story.append(Event(self.turn, "pass"))
        self.passes[self.turn] += 1
        if not self.pile:
            self.last_passes += 1
        elif self.rules["quick_leads"] or 0 < self.rules["stuck_rounds"] <= min(self.passes):
            self._throw_out_lead()
        self._next_turn()

    def standing(self) -> Sequence[float]:
        if self.shedding:
            return [-len(hand) for hand in self.hands]
        return [len(bank) for bank in self.banks]

    def _bank(self, laying: Laying) -> None:
        seat = self.to_move
        hand = self.hands[seat]
        for card in laying.cards:
            if card in hand:
                hand.remove(card)
        self.banks[seat] += laying.cards
        self.word = laying.cards
        self.chain = laying.chain
        self.owner = seat
        self.last_passes = 0
        self.story.append(Event(seat, laying.name, laying.word, len(laying.cards)))

    def offer_steal(self) -> None:
        if self.shedding and not self.hands[self.owner]:
            self.finish([self.owner])
            self._next_turn()
            return
        self.phase = "steal"
        self.rivals = self.fact(self.shuffled_rivals)
        self.ask_next_rival()

    def _throw_out_lead(self) -> None:
        self.discards += self.lead
        self.lead = self._draw(1)
        self.passes = [0] * self.players
        self.story.append(Event(self.turn, "stuck", self.cards[self.lead[0]].syllable, 1))

    def _next_turn(self, seats: int = 1) -> None:
        if not self.pile and not self.over:
            self._finish_if_played_out()
        self.held.append(sum(map(len, self.hands)) / self.players)
        self.end_turn(self._seat_after(seats), not self.word)
        if self.over:
            return
        self.phase = "word"
        self.turn = self.to_move
        self.word = []
        self.action = ""
        if self.pile:
            self.hands[self.turn].append(self.pile.pop())

    def _finish_if_played_out(self) -> None:
        """With the pile gone, banking is over. Shedding goes on until everyone has passed."""
        if self.shedding and self.last_passes < self.players:
            return
        standing = self.standing()
        leaders = [seat for seat, score in enumerate(standing) if score == max(standing)]
        self.finish(leaders, "stalemate" if self.shedding else "won")

    def _seat_after(self, seats: int) -> int:
        return (self.turn + seats * self.direction) % self.players

    def _targets(self) -> list[int]:
        if self.action == "flick":
            return list(range(self.players))
        return [self._seat_after(1), self.turn]

    def _draw(self, cards: int) -> list[int]:
        """So many from the pile, or as many as it has."""
        return [self.pile.pop() for _ in range(min(cards, len(self.pile)))]

    def _shuffled_pile(self) -> list[int]:
        lots = self.lots[_STEAL_LOTS:]
        return sorted(range(len(self.cards)), key=lots.__getitem__)

    def shuffled_rivals(self) -> list[int]:
        """Those with cards to steal with, in a random order."""
        orders = _orders(self.players, self.owner)
        lot = self.lots[len(self.story) % _STEAL_LOTS]
        order = orders[lot % len(orders)]
        if all(self.hands):
            return list(order)
        return [seat for seat in order if self.hands[seat]]

    # Moves: each is checked, and then made by its step

    def on_word(self, move: Move) -> None:
        self._expect("word")
        self.make_word(self._laying(move, self.lead))

    def on_replace(self, move: Move) -> None:
        self._expect("word")
        row = part(move, "cards", list)
        if not any(card in row for card in self.replace_cards()):
            raise MoveError("Only a replace card can stand in for the lead. Build on the lead, or pass.")
        self.replace_lead(self._laying(move, []))

    def on_lead(self, move: Move) -> None:
        self._expect("lead")
        card = part(move, "card", int)
        if card not in self.hands[self.turn]:
            raise MoveError(f"Card {card} is not in your hand. Place one of your own as the lead.")
        self.place_lead(card)

    def on_steal(self, move: Move) -> None:
        self._expect("steal")
        self.steal(self._laying(move, self.word))

    def on_decline(self, move: Move) -> None:
        self._expect("steal")
        self.ask_next_rival()

    def on_aim(self, move: Move) -> None:
        self._expect("aim")
        seat = part(move, "seat", int)
        if seat not in self._targets():
            raise MoveError(f"Seat {seat} cannot be made to draw. Choose from seats {self._targets()}.")
        self.aim_at(seat)

    def on_pass(self, move: Move) -> None:
        self._expect("word")
        self.pass_turn()

    def legal_moves(self) -> list[Move]:
        hand = self.hands[self.to_move]
        if self.phase == "lead":
            return [{"name": "lead", "card": card} for card in hand]
        if self.phase == "aim":
            return [{"name": "aim", "seat": seat} for seat in self._targets()]
        if self.phase == "steal":
            return [*self._words("steal", self.word, hand), {"name": "decline"}]
        moves = self._words("word", self.lead, hand)
        one_of_each = {self.cards[card]: card for card in self.replace_cards()}
        for card in one_of_each.values():
            rest = [other for other in hand if other != card]
            moves += self._words("replace", [card], rest)
        return [*moves, {"name": "pass"}]

    def replace_cards(self) -> list[int]:
        """The cards that could stand in for the lead now."""
        if self.phase != "word":
            return []
        return [card for card in self.hands[self.turn] if self.cards[card].action == "replace"]

    def _words(self, name: str, core: list[int], hand: list[int]) -> list[Move]:
        return [{"name": name, "word": word, "cards": row} for word, row in words_on(core, hand, self.cards, self.deck)]

    def _expect(self, phase: str) -> None:
        if self.phase != phase:
            raise MoveError(f"That move is not open now: {self.names[self.to_move]} must {_DUE[self.phase]}.")

    def _laying(self, move: Move, core: list[int]) -> Laying:
        """The move's cards, which must make a word of the core and some of the mover's own."""
        row = part(move, "cards", list)
        within_reach = {*self.hands[self.to_move], *core}
        for card in row:
            if type(card) is not int or card not in within_reach:
                raise MoveError(f"Card {quoted(card)} is not yours to lay. Use cards from your hand, once each.")
            within_reach.remove(card)
        self._require_core(row, core)
        if len(row) <= max(len(core), 1):
            raise MoveError("That adds nothing. Lay at least one more card from your hand.")
        chain = tuple(self.letters[card] for card in row)
        return Laying(move["name"], self._verdict(move, chain), row, chain)

    def _require_core(self, row: list[int], core: list[int]) -> None:
        in_order = [card for card in row if card in core] == core
        if self.phase != "steal":
            if not in_order:
                raise MoveError("A word must use the lead.")
        elif self.rules["steal_inside"]:
            if not in_order:
                raise MoveError("A steal keeps the word's cards in their order.")
        elif not in_order or row.index(core[-1]) - row.index(core[0]) >= len(core):
            raise MoveError("A steal keeps the word's cards together and in their order.")

    def _verdict(self, move: Move, chain: Chain) -> str:
        """The word that the cards make: one from the list, or one that the table has accepted."""
        valid = self.fact(partial(self.judge, chain))
        text = "".join(chain)
        said = part(move, "word", str, text)
        if said != valid and not self._spells(text, said):
            raise MoveError(f"These cards spell {quoted(text)}, not {quoted(said)}. Change the cards or the word.")
        if part(move, "accepted", bool, False) or valid:
            return valid or text
        division = division_of(text, self.deck)
        fault = f"divides as {division}" if division else "is not in the word list"
        raise MoveError(f"{quoted(text)} {fault}. Try other cards, or let the table accept it.")

    def _spells(self, text: str, said: str) -> bool:
        # The word list is asked last, because a replay has none.
        return text in (said, card_letters(said, self.deck.language)) or text == card_words(self.deck).written(said)

    # What bots and people see

    def play_out(self, bots: Sequence[Bot]) -> None:
        trusted = [bot for bot in bots if type(bot) is SyllableBot]
        fresh = type(self) is SyllableChain and not self._logged and not self.moves_made
        if fresh and len(trusted) == len(bots) and trusted[0].study.changed_rules <= quick.KNOWN_RULES:
            quick.play_out(self, trusted)
        else:
            super().play_out(bots)

    def bot_view(self, seat: int) -> View:
        hand = self.hands[seat]
        if self.phase == "steal":
            return StealOpen(hand, self.word, self.chain)
        if self.phase == "word":
            return WordDue(hand, self.lead)
        if self.phase == "lead":
            return LeadDue(hand, self._cards_held_after(1), self._cards_held_after(-1))
        return AimDue(seat, self.targets_held())

    def _cards_held_after(self, seats: int) -> int:
        return len(self.hands[self._seat_after(seats)])

    def targets_held(self) -> dict[int, int]:
        return {seat: len(self.hands[seat]) for seat in self._targets()}

    def seen_by(self, seat: int) -> dict[str, object]:
        return {
            "phase": "over" if self.over else self.phase,
            "turn": self.turn,
            "direction": self.direction,
            "lead": self._faces(self.lead)[0] if self.lead else None,
            "action": self.action,
            "hand": self._faces(self.hands[seat]),
            "word": self._faces(self.word),
            "owner": self.owner if self.word else None,
            "pile": len(self.pile),
            "hands": [len(hand) for hand in self.hands],
            "banks": [len(bank) for bank in self.banks],
            "discards": self._faces(self.discards),
            "story": [event.to_data() for event in self.story],
        }

    def laid_out(self, seat: int) -> Spread:
        rows = {"Lead": self.lead, "This turn's word": self.word, f"{self.names[seat]}'s hand": self.hands[seat]}
        spread = [(heading, [self._piece(card) for card in cards]) for heading, cards in rows.items() if cards]
        held = [Piece(str(len(hand)), label=name) for name, hand in zip(self.names, self.hands)]
        banked = [Piece(str(len(bank)), label=name) for name, bank in zip(self.names, self.banks)]
        return [*spread, ("Cards in hand", held), ("Cards banked", banked), ("Pile", [Piece(str(len(self.pile)))])]

    def _piece(self, card: int) -> Piece:
        face = self.cards[card]
        action = action_name(face.action, self.deck.language)
        return Piece(face.syllable, "marked" if card in self.lead else "plain", action)

    def _faces(self, cards: Iterable[int]) -> list[dict[str, object]]:
        faces = {card: self.cards[card] for card in cards}
        return [{"card": card, "syllable": face.syllable, "action": face.action} for card, face in faces.items()]

    def tally(self) -> dict[str, object]:
        plays = plays_in(self.story)
        return {
            "words": self.turns - self.dead_turns,
            "stolen": words_stolen(plays),
            "plays": len(plays),
            "played": tuple([play.text for play in plays]),
            "lengths": tuple([play.number for play in plays]),
            "hand_sizes": tuple(self.held),
            "unused": self._spelt([*self.hands, self.discards]),
            "banked": self._spelt(self.banks),
            "events": tuple([event.what for event in self.story]),
            "event_seats": tuple([event.seat for event in self.story]),
        }

    def _spelt(self, heaps: Iterable[list[int]]) -> Chain:
        return tuple([self.letters[card] for heap in heaps for card in heap])


def _lots(seed: int, count: int) -> tuple[int, ...]:
    """Random numbers from a hash, which is many times quicker to start than a generator."""
    return unpack(f"<{count}I", shake_128(b"%d" % seed).digest(4 * count))


@cache
def _orders(players: int, owner: int) -> list[tuple[int, ...]]:
    """Every order in which a word's rivals could be asked."""
    return list(permutations(seat for seat in range(players) if seat != owner))
