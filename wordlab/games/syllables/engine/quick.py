"""A game between the built-in bots, with no moves to write out and check, and no rival asked who cannot steal.

It takes the steps of `play.py`, and a seed gives the very game that plain moves give.
"""

from __future__ import annotations

from collections.abc import Sequence
from typing import TYPE_CHECKING

from wordlab.experiments.runs import NOBODY
from wordlab.games.syllables.engine.bots import SyllableBot
from wordlab.games.syllables.engine.finder import ON_TABLE, Way
from wordlab.games.syllables.engine.story import Event

if TYPE_CHECKING:
    from wordlab.games.syllables.engine.play import SyllableChain

# With any other rule off its default, the plain game is played.
KNOWN_RULES = {"mode", "hand_size", "joins", "steal_inside", "stuck_rounds", "quick_leads", "linkers", "max_turns"}


def knows_the_rules(bot: SyllableBot) -> bool:
    return bot.study.changed_rules <= KNOWN_RULES


def play_out(game: SyllableChain, bots: Sequence[SyllableBot]) -> None:
    """From the start of a turn to the end of the game."""
    hands = game.hands
    pile = game.pile
    players = game.players
    last_turn = game.rules["max_turns"] - 1
    shedding = game.shedding
    heaps = hands if shedding else game.banks
    best_of = min if shedding else max
    studies = {bot.study for bot in bots}
    leader = NOBODY

    while not game.over:
        seat = game.turn
        bot = bots[seat]
        hand = hands[seat]
        seats_on = 1
        way, core = bot.best_word(hand, game.lead)
        if not way:
            game.count_pass()
        else:
            _make_word(game, bot, way, core)
            for study in studies:
                keys = study.steal_keys[way.chain]
                if keys and not all(map(keys.isdisjoint, hands)):
                    _steals(game, bots)
                    break
            if shedding and not hands[game.owner]:
                game.finish([game.owner])
            elif game.action:
                seats_on = _take_action(game, bot)

        if game.over or not pile or game.turns >= last_turn:
            game.next_turn(seats_on)
            continue

        # What `next_turn` comes to when the game goes on, and there is a card to draw.
        if way or shedding:  # a pass changes no bank
            sizes = [*map(len, heaps)]
            best = best_of(sizes)
            leader = sizes.index(best) if sizes.count(best) == 1 else NOBODY
        game.leaders.append(leader)
        game.held.append(sum(sizes if shedding else map(len, hands)) / players)
        game.turns += 1
        game.dead_turns += not way
        seat = (seat + seats_on * game.direction) % players
        game.turn = seat
        game.to_move = seat
        game.word = []
        game.action = ""
        hands[seat].append(pile.pop())


def _make_word(game: SyllableChain, bot: SyllableBot, way: Way, core: list[int]) -> None:
    """The word, and the new lead if one is due."""
    seat = game.turn
    hands = game.hands
    hand = hands[seat]
    if core is not game.lead:
        hand.remove(core[0])
        _bank(game, seat, "replace", way, core, bot)
        return
    _bank(game, seat, "word", way, core, bot)
    game.use_up_lead()
    if hand:
        ahead = hands[(seat + game.direction) % game.players]
        behind = hands[(seat - game.direction) % game.players]
        game.place_lead(bot.lead(hand, len(ahead), len(behind)))


def _steals(game: SyllableChain, bots: Sequence[SyllableBot]) -> None:
    """Ask the rivals until all decline, or until someone has shed their last card."""
    hands = game.hands
    while hands[game.owner] or not game.shedding:
        chain = game.chain
        for seat in reversed(game.luck.rivals(game.players, game.owner, len(game.story))):
            bot = bots[seat]
            if bot.study.steal_keys[chain].isdisjoint(hands[seat]):
                continue
            if way := bot.best_steal(hands[seat], chain):
                game.give_up_word()
                _bank(game, seat, "steal", way, game.word, bot)
                break
        else:
            return


def _take_action(game: SyllableChain, bot: SyllableBot) -> int:
    """Gives how many seats play then moves on."""
    if not game.must_aim():
        return game.reverse_or_skip()
    game.aim_at(bot.aim(game.turn, game.targets()))
    return 1


def _bank(game: SyllableChain, seat: int, name: str, way: Way, core: list[int], bot: SyllableBot) -> None:
    """Take each card from the hand as it is found, and bank the word."""
    hand = game.hands[seat]
    copies = bot.study.copies
    word, chain, layout = way
    on_table = iter(core)
    row = []
    for syllable in layout:
        if syllable == ON_TABLE:
            row.append(next(on_table))
            continue
        for card in copies[syllable]:
            if card in hand:
                hand.remove(card)
                row.append(card)
                break
    game.banks[seat] += row
    game.word = row
    game.chain = chain
    game.owner = seat
    game.last_passes = 0
    game.story.append(Event(seat, name, game.judge(chain) or word, len(row)))
