"""A bot that stands in for a person with a rack."""

from random import Random

from wordlab.core.deck import Deck
from wordlab.core.kind import Move
from wordlab.core.profile import Profile
from wordlab.games.letters.engine.laying import Play
from wordlab.games.letters.engine.search import finder_of
from wordlab.games.letters.engine.turns import Sight, word_move
from wordlab.words.anagrams import BLANK

AT_A_GLANCE = 3  # letters; each one more is another chance to overlook a word


class LetterBot:
    """Plays the best word that it notices, and plans nothing. With no word it exchanges all but its blanks."""

    def __init__(self, deck: Deck, profile: Profile, random: Random) -> None:
        self.vocabulary = profile.vocabulary
        self.finder = finder_of(deck, profile.vocabulary)
        self.overlook = profile.overlook
        self.random = random

    def __call__(self, sight: Sight) -> Move:
        play = self.best_play(sight)
        return word_move(play, sight.hooks) if play else self.exchange_or_pass(sight)

    def best_play(self, sight: Sight) -> Play | None:
        return self.finder.best(sight.rack, sight.hooks, self._notices)

    def exchange_or_pass(self, sight: Sight) -> Move:
        lettered = [tile for tile in sight.rack if tile != BLANK]
        dearest_first = sorted(lettered, key=self.finder.set.points.__getitem__, reverse=True)
        if unwanted := dearest_first[: sight.bag]:
            return {"name": "exchange", "tiles": unwanted}
        return {"name": "pass"}

    def _notices(self, letters: int) -> bool:
        chances = 1 + max(letters - AT_A_GLANCE, 0)
        return self.random.random() < (1 - self.overlook) ** chances
