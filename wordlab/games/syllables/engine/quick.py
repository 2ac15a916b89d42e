"""A game between the built-in bots, with no moves to write out and check, and no steps that change nothing.

The rules are those of `play.py`, and a seed gives the very game that plain moves give.
"""

from __future__ import annotations

from collections.abc import Sequence
from typing import TYPE_CHECKING

from wordlab.games.syllables.engine.bots import SyllableBot
from wordlab.games.syllables.engine.story import Event
from wordlab.words.chains import Way

if TYPE_CHECKING:
    from wordlab.games.syllables.engine.play import SyllableChain

# With any other rule off its default, the plain game is played.
KNOWN_RULES = {"mode", "hand_size", "joins", "steal_inside", "stuck_rounds", "quick_leads", "linkers", "max_turns"}


def play_out(game: SyllableChain, bots: Sequence[SyllableBot]) -> None:
    """From the start of a turn to the end of the game."""
    hands = game.hands
    pile = game.pile
    story = game.story
    players = game.players
    max_turns = game.rules["max_turns"]
    shedding = game.shedding
    heaps = hands if shedding else game.banks
    best_of = min if shedding else max
    finders = {bot.finder for bot in bots}
    study = bots[0].study

    while not game.over:
        seat = game.turn
        bot = bots[seat]
        hand = hands[seat]
        way, core = bot.best_word(hand, game.lead)
        if not way:
            game.pass_turn()
            continue

        if core is not game.lead:
            hand.remove(core[0])
            _bank(game, seat, "replace", way, core, bot)
        else:
            _bank(game, seat, "word", way, core, bot)
            game.passes = [0] * players
            if hand:
                ahead = hands[(seat + game.direction) % players]
                behind = hands[(seat - game.direction) % players]
                card = bot.lead(hand, len(ahead), len(behind))
                face = study.cards[card]
                hand.remove(card)
                game.lead = [card]
                game.action = face.action
                story.append(Event(seat, "lead", face.syllable, 1))
            else:
                game.lead = [pile.pop()] if pile and not shedding else []

        for finder in finders:
            if finder.can_grow(way.chain):
                _steals(game, bots)
                break
        if shedding and not hands[game.owner]:
            game.offer_steal()  # which ends the game
            continue
        if game.action or not pile or game.turns + 1 >= max_turns:
            game.take_action()
            if game.phase == "aim" and not game.over:
                game.aim_at(bot.aim(seat, game.targets_held()))
            continue

        # The usual end of a turn: no action, and cards in the pile.
        sizes = [*map(len, heaps)]
        best = best_of(sizes)
        game.leaders.append(sizes.index(best) if sizes.count(best) == 1 else -1)
        game.held.append(sum(sizes if shedding else map(len, hands)) / players)
        game.turns += 1
        game.turn = game.to_move = (seat + game.direction) % players
        game.word = []
        hands[game.turn].append(pile.pop())


def _steals(game: SyllableChain, bots: Sequence[SyllableBot]) -> None:
    """Ask the rivals until all decline, or until someone has shed their last card."""
    while game.hands[game.owner] or not game.shedding:
        for seat in reversed(game.shuffled_rivals()):
            if way := bots[seat].best_steal(game.hands[seat], game.chain):
                del game.banks[game.owner][-len(game.word) :]
                _bank(game, seat, "steal", way, game.word, bots[seat])
                break
        else:
            return


def _bank(game: SyllableChain, seat: int, name: str, way: Way, core: list[int], bot: SyllableBot) -> None:
    hand = game.hands[seat]
    copies = bot.study.copies
    on_table = iter(core)
    row = []
    for syllable in way.layout:
        if not syllable:
            row.append(next(on_table))
            continue
        for card in copies[syllable]:
            if card in hand:
                hand.remove(card)
                row.append(card)
                break
    game.banks[seat] += row
    game.word = row
    game.chain = way.chain
    game.owner = seat
    game.last_passes = 0
    game.story.append(Event(seat, name, game.judge(way.chain) or way.word, len(row)))
