import pytest

import wordlab
from wordlab.games.syllables import KIND

WORDS = ["bahay", "bata", "mata", "tama", "mabata", "kabataan", "bataan", "balita", "aso", "mag-aral"]


@pytest.fixture
def deck_of():
    """A deck from text such as "ba ba hay:skip", with a small word list of its own."""

    def make(cards, words=WORDS, **rules):
        rows = [dict(zip(("syllable", "action"), card.split(":"))) for card in cards.split()]
        return KIND.deck(cards=rows, wordlist=words).with_rules(**rules)

    return make


class Table:
    """A game with chosen hands, played by naming syllables."""

    def __init__(self, game):
        self.game = game

    def __getattr__(self, name):
        return getattr(self.game, name)

    def numbers(self, syllables):
        game = self.game
        row = []
        within_reach = [*(game.word or game.lead), *game.hands[game.to_move]]
        for syllable in syllables.split():
            row.append(next(c for c in within_reach if game.cards[c].syllable == syllable and c not in row))
        return row

    def lay(self, syllables, name="word", **more):
        self.game.play({"name": name, "cards": self.numbers(syllables), **more})

    def place(self, syllable):
        self.game.play({"name": "lead", "card": self.numbers(syllable)[0]})

    def passes(self, times=1):
        for _ in range(times):
            self.game.play({"name": "pass"})

    def decline(self, until=None):
        while self.game.view(0)["phase"] == "steal" and self.game.to_move != until:
            self.game.play({"name": "decline"})

    def sees(self, key):
        return self.game.view(0)[key]


@pytest.fixture
def table(deck_of):
    def deal(lead, *hands, pile="zo " * 12, **rules):
        places = [place.split() for place in (lead, pile, *hands)]
        deck = deck_of(" ".join([lead, pile, *hands]), hand_size=1, **rules).with_look(language="en")
        game = wordlab.new_game(deck, len(hands), seed=1)
        unused = {n: ":".join(filter(None, card[:2])) for n, card in enumerate(game.cards)}

        def take(name):
            number = next(n for n in unused if unused[n] == name)
            del unused[number]
            return number

        game.lead, pile, *game.hands = [[take(name) for name in place] for place in places]
        game.pile = pile[::-1]
        return Table(game)

    return deal
