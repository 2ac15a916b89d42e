"""A game of Syllable Chain. A turn goes: draw, word, new lead, steals, action."""

from collections.abc import Sequence

from wordlab.core.display.game import Spread
from wordlab.core.errors import MoveError
from wordlab.core.game import Game, part
from wordlab.core.kind import Bot, Move
from wordlab.games.syllables.engine import measures, quick, views
from wordlab.games.syllables.engine.bots import SyllableBot
from wordlab.games.syllables.engine.laying import Laying, checked_laying, layings_on
from wordlab.games.syllables.engine.luck import Luck
from wordlab.games.syllables.engine.search import judge_of
from wordlab.games.syllables.engine.story import Event
from wordlab.games.syllables.engine.tables import DRAWS, cards_of, letters_on
from wordlab.words.chains import Chain

_DUE = {"word": "make a word or pass", "lead": "place a new lead", "steal": "steal or decline", "aim": "say who draws"}


class SyllableChain(Game):
    """Cards are numbers: their places in `cards`. The top of the pile is its end."""

    def setup(self) -> None:
        self.cards = cards_of(self.deck)
        self.letters = letters_on(self.deck)
        self.judge = judge_of(self.deck)
        self.shedding = self.rules["mode"] == "shed"
        self.luck = Luck(self.seed, len(self.cards))

        self.pile = self.fact(self.luck.shuffled_pile)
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

    # The moves, in the order of a turn

    def on_word(self, move: Move) -> None:
        """A word uses up the lead, so its maker owes a new one."""
        self._expect("word")
        self._bank(checked_laying(self, move, self.lead))
        self.use_up_lead()
        if self.hands[self.turn]:
            self.phase = "lead"
        else:
            self._offer_steal()

    def on_replace(self, move: Move) -> None:
        """A word on a replace card leaves the lead where it is."""
        self._expect("word")
        row = part(move, "cards", list)
        if not any(card in row for card in self.replace_cards()):
            raise MoveError("Only a replace card can stand in for the lead. Build on the lead, or pass.")
        self._bank(checked_laying(self, move, []))
        self._offer_steal()

    def on_pass(self, move: Move) -> None:
        self._expect("word")
        self.count_pass()
        self.next_turn()

    def on_lead(self, move: Move) -> None:
        self._expect("lead")
        card = part(move, "card", int)
        if card not in self.hands[self.turn]:
            raise MoveError(f"Card {card} is not in your hand. Place one of your own as the lead.")
        self.place_lead(card)
        self._offer_steal()

    def on_steal(self, move: Move) -> None:
        """The thief takes the whole word, and then the others are asked again."""
        self._expect("steal")
        laying = checked_laying(self, move, self.word)
        self.give_up_word()
        self._bank(laying)
        self._offer_steal()

    def on_decline(self, move: Move) -> None:
        self._expect("steal")
        self._ask_next_rival()

    def on_aim(self, move: Move) -> None:
        self._expect("aim")
        seat = part(move, "seat", int)
        if seat not in self.targets():
            raise MoveError(f"Seat {seat} cannot be made to draw. Choose from seats {list(self.targets())}.")
        self.aim_at(seat)
        self.next_turn()

    def legal_moves(self) -> list[Move]:
        if self.phase == "lead":
            return [{"name": "lead", "card": card} for card in self.hands[self.turn]]
        if self.phase == "aim":
            return [{"name": "aim", "seat": seat} for seat in self.targets()]
        if self.phase == "steal":
            return [*layings_on(self, "steal", self.word), {"name": "decline"}]
        one_of_each = {self.cards[card]: card for card in self.replace_cards()}
        replacing = [move for card in one_of_each.values() for move in layings_on(self, "replace", [card])]
        return [*layings_on(self, "word", self.lead), *replacing, {"name": "pass"}]

    def _expect(self, phase: str) -> None:
        if self.phase != phase:
            raise MoveError(f"That move is not open now: {self.names[self.to_move]} must {_DUE[self.phase]}.")

    # Words and leads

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

    def use_up_lead(self) -> None:
        """When banking, the pile gives the new lead for a player who has no card to place."""
        self.passes = [0] * self.players
        self.lead = [] if self.hands[self.turn] or self.shedding else self._draw(1)

    def place_lead(self, card: int) -> None:
        face = self.cards[card]
        self.hands[self.turn].remove(card)
        self.lead = [card]
        self.action = face.action
        self.story.append(Event(self.turn, "lead", face.syllable, 1))

    def replace_cards(self) -> list[int]:
        """The cards that could stand in for the lead now."""
        if self.phase != "word":
            return []
        return [card for card in self.hands[self.turn] if self.cards[card].action == "replace"]

    def count_pass(self) -> None:
        """After enough passes, the pile's top card replaces the lead."""
        self.story.append(Event(self.turn, "pass"))
        self.passes[self.turn] += 1
        if not self.pile:
            self.last_passes += 1
        elif self.rules["quick_leads"] or 0 < self.rules["stuck_rounds"] <= min(self.passes):
            self._throw_out_lead()

    def _throw_out_lead(self) -> None:
        self.discards += self.lead
        self.lead = self._draw(1)
        self.passes = [0] * self.players
        self.story.append(Event(self.turn, "stuck", self.cards[self.lead[0]].syllable, 1))

    # Stealing

    def _offer_steal(self) -> None:
        """Whoever has shed their last card wins before anyone can steal."""
        if self.shedding and not self.hands[self.owner]:
            self.finish([self.owner])
            self.next_turn()
            return
        self.phase = "steal"
        self.rivals = self.fact(self._shuffled_rivals)
        self._ask_next_rival()

    def _shuffled_rivals(self) -> list[int]:
        """Those with cards to steal with, in a random order."""
        order = self.luck.rivals(self.players, self.owner, len(self.story))
        return [seat for seat in order if self.hands[seat]]

    def _ask_next_rival(self) -> None:
        if self.rivals:
            self.to_move = self.rivals.pop()
        else:
            self._take_action()

    def give_up_word(self) -> None:
        del self.banks[self.owner][-len(self.word) :]

    # Actions

    def _take_action(self) -> None:
        """The stealing is over, and the new lead's action takes effect."""
        if self.must_aim():
            self.phase = "aim"
            self.to_move = self.turn
        else:
            self.next_turn(self.reverse_or_skip())

    def must_aim(self) -> bool:
        """Whether the new lead makes someone draw, and there is a card for them."""
        return self.action in DRAWS and bool(self.pile)

    def targets(self) -> dict[int, int]:
        """The seats that may be made to draw, and the cards in their hands."""
        seats = range(self.players) if self.action == "flick" else (self.seat_after(1), self.turn)
        return {seat: len(self.hands[seat]) for seat in seats}

    def aim_at(self, seat: int) -> None:
        drawn = self._draw(DRAWS[self.action])
        self.hands[seat] += drawn
        self.story.append(Event(self.turn, self.action, number=seat, drawn=len(drawn)))

    def reverse_or_skip(self) -> int:
        """Do either, if the new lead says so. Gives how many seats play then moves on."""
        if self.action == "reverse":
            self.direction = -self.direction
        if self.action in ("reverse", "skip"):
            self.story.append(Event(self.turn, self.action, number=self.seat_after(1)))
        return 2 if self.action == "skip" else 1

    # The end of a turn, and of the game

    def next_turn(self, seats_on: int = 1) -> None:
        """Play moves on, and the next player draws."""
        if not self.pile and not self.over:
            self._finish_if_played_out()
        self.held.append(sum(map(len, self.hands)) / self.players)
        self.end_turn(self.seat_after(seats_on), dead=not self.word)
        if self.over:
            return
        self.phase = "word"
        self.turn = self.to_move
        self.word = []
        self.action = ""
        self.hands[self.turn] += self._draw(1)

    def _finish_if_played_out(self) -> None:
        """With the pile gone, banking is over. Shedding goes on until everyone has passed."""
        if self.shedding and self.last_passes < self.players:
            return
        standing = self.standing()
        leaders = [seat for seat, score in enumerate(standing) if score == max(standing)]
        self.finish(leaders, "stalemate" if self.shedding else "won")

    def standing(self) -> Sequence[float]:
        if self.shedding:
            return [-len(hand) for hand in self.hands]
        return [len(bank) for bank in self.banks]

    def seat_after(self, seats: int) -> int:
        return (self.turn + seats * self.direction) % self.players

    def _draw(self, cards: int) -> list[int]:
        """So many from the top of the pile, or as many as it has."""
        drawn = self.pile[-cards:]
        del self.pile[-cards:]
        return drawn[::-1]

    # What other modules work out

    def play_out(self, bots: Sequence[Bot]) -> None:
        built_in = [bot for bot in bots if type(bot) is SyllableBot]
        fresh = type(self) is SyllableChain and not self._logged and not self.moves_made
        if fresh and len(built_in) == len(bots) and quick.knows_the_rules(built_in[0]):
            quick.play_out(self, built_in)
        else:
            super().play_out(bots)

    def bot_view(self, seat: int) -> views.View:
        return views.bot_view(self, seat)

    def seen_by(self, seat: int) -> dict[str, object]:
        return views.plain_view(self, seat)

    def laid_out(self, seat: int) -> Spread:
        return views.spread(self, seat)

    def tally(self) -> dict[str, object]:
        return measures.tally(self)
