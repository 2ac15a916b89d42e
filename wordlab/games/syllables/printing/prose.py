"""Syllable Chain in words: its rule sheet and its answer key."""

from collections.abc import Iterable
from functools import partial
from itertools import groupby

from wordlab.core.deck import Deck
from wordlab.core.vocabulary import words_of
from wordlab.games.syllables.engine.tables import action_name
from wordlab.games.syllables.engine.words import deck_words
from wordlab.games.syllables.printing.art import card
from wordlab.printing.document import Block, Figure, Heading, Paragraph, basis
from wordlab.printing.drawing import Look
from wordlab.words.chains import Chain
from wordlab.words.phrases import counted

_MOST_WORDS = 600
_EXAMPLES = {"fil": ("ka", "ba", "yo"), "en": ("re", "mem", "ber")}
_DRAW = "Choose who draws {}: you or the next player, who still takes a normal turn (assumed)."
_ACTIONS = {
    "reverse": "Play changes direction.",
    "skip": "The next player loses their turn, and its draw.",
    "draw2": _DRAW.format("two cards"),
    "draw4": _DRAW.format("four cards"),
    "flick": "Pick any player to draw a card.",
    "replace": "This one works from your hand. After drawing, make your word from it and at least one more of your "
    "cards, ignoring the lead. The word can be stolen. The old lead stays, and you place no new one (assumed).",
}


def rule_sheet(deck: Deck, look: Look) -> list[Block]:
    rules, shedding = deck.rules, deck.rules["mode"] == "shed"
    aim = "Be the first with no cards in your hand." if shedding else "End the game with the most cards in your bank."
    ending = (
        "You win the moment your last card leaves your hand, in a word, as a lead or in a steal (assumed). Once the "
        "pile is gone, play on without drawing. If everyone then passes in a row, the smallest hand wins (assumed)."
        if shedding
        else "The turn that empties the pile is the last. Count the cards in each bank: the most win, and a tie is "
        "shared (assumed)."
    )
    where = "at its ends or inside it" if rules["steal_inside"] else "at either end"
    return [
        Heading("The aim"),
        Paragraph(f"Link syllables into words, and steal other players’ words by making them longer. {aim}"),
        Heading("Setting up"),
        Paragraph(f"Shuffle, and deal {counted(rules['hand_size'], 'card')} to each player. Put the others face down "
                  f"as the pile, and turn one over. That is the lead. Ignore any action on it."),
        Heading("Your turn"),
        *_turn(deck, look),
        Heading("Stealing"),
        Paragraph(f"A new word is open to theft until the next player draws. Add cards from your hand {where}"
                  f"{basis(deck, 'steal_inside')} to make a different word, and all its cards go to your bank. The "
                  "quickest thief gets it. Anyone else may then steal it again, even its maker (assumed). "
                  "Stealing never changes whose turn is next."),
        *_actions(deck),
        Heading("Winning"),
        Paragraph(ending),
    ]  # fmt: skip


def _turn(deck: Deck, look: Look) -> list[Block]:
    rules, mark = deck.rules, partial(basis, deck)
    joins = (
        "Only the spelling matters" if rules["joins"] == "spelling" else "Each card must be one syllable of the word"
    )
    linkers = f" Forms with the linker -ng {'are' if rules['linkers'] else 'are not'} allowed{mark('linkers')}."
    empty = " If you have none left, turn up the top of the pile, and ignore its action (assumed)."
    example = [card(look, syllable, "", deck.language) for syllable in _EXAMPLES.get(deck.language, ())]
    return [
        Paragraph("Take a card from the pile. On the very first turn of the game, skip this.", "1. Draw."),
        *([Figure(example, 104, gap=0)] if example else []),
        Paragraph("Put one or more of your cards in front of the lead, behind it, or both. Then move the whole word "
                  f"to your bank. {joins}{mark('joins')}.{linkers * (deck.language == 'fil')} "
                  "The table decides what is a word.", "2. Make a word."),
        Paragraph(f"Play any card from your hand for the next player to build on.{empty * (rules['mode'] == 'bank')}",
                  "3. Place a new lead."),
        Paragraph(_after_a_pass(deck), "No word?"),
    ]  # fmt: skip


def _after_a_pass(deck: Deck) -> str:
    new_lead, rounds = "put the lead out of the game and turn up another from the pile", deck.rules["stuck_rounds"]
    if deck.rules["quick_leads"]:
        return f"Pass: {new_lead}{basis(deck, 'quick_leads')}."
    stuck = (
        f"After {counted(rounds, 'full round')} of passes, {new_lead}"
        if rounds
        else "It stays, however often everyone passes"
    )
    return f"Pass, and leave the lead as it is. {stuck}{basis(deck, 'stuck_rounds')}."


def _actions(deck: Deck) -> list[Block]:
    present = {row["action"] for row in deck.rows() if row["count"]}
    lines = [Paragraph(text, f"{action_name(a, deck.language)}:") for a, text in _ACTIONS.items() if a in present]
    when = "An action happens once, when a player places its card as the lead, and after any stealing (assumed)."
    return [Heading("Actions"), Paragraph(when), *lines] if lines else []


def answer_key(deck: Deck, vocabulary: str) -> list[Block]:
    """The designer's own words, and then the words that the cards make, under their first cards."""
    words, divided = deck_words(deck, vocabulary), words_of(deck).syllables
    cards: dict[str, Chain] = {}
    for word, chain in zip(words.word, words.cards):
        if word not in cards or chain == divided(word):
            cards[word] = chain
    own = sorted(cards[row["word"]] for row in deck.rows("words") if row["word"] in cards)
    chains = sorted(list(cards.values())[:_MOST_WORDS])
    which = f"The {len(chains):,} likeliest of the {len(cards):,}" if len(chains) < len(cards) else f"The {len(cards)}"
    return [
        *([Paragraph(_spelt_out(own), "Your words:")] if own else []),
        Paragraph(f"{which} words in the {vocabulary} word list that these cards make. The table may accept others."),
        *(Paragraph(_spelt_out(group), f"{first}:") for first, group in groupby(chains, lambda chain: chain[0])),
    ]


def _spelt_out(chains: Iterable[Chain]) -> str:
    return ", ".join(map("·".join, chains))
