"""A game of Syllable Chain on the table: click cards into place around the lead."""

from functools import partial
from typing import cast

from wordlab.core.errors import MoveError
from wordlab.core.kind import Move
from wordlab.core.profile import Profile
from wordlab.core.proposals import Proposal
from wordlab.core.vocabulary import words_of
from wordlab.core.wording.catalogues import catalogue_of, to_translate
from wordlab.games.syllables.engine.play import SyllableChain
from wordlab.games.syllables.engine.search import division_of
from wordlab.games.syllables.engine.words import own_words, with_word_allowed
from wordlab.games.syllables.lab.building import Building
from wordlab.games.syllables.lab.cards import CardPage
from wordlab.games.syllables.lab.felt import Felt, is_active, may_build
from wordlab.games.syllables.lab.story import seats, story
from wordlab.widgets.html import h
from wordlab.widgets.play.match import Match
from wordlab.widgets.play.scene import Scene
from wordlab.widgets.preview import preview

SECONDS_FOR_NEWS = 1.1  # to read it, before a bot moves
SECONDS_OTHERWISE = 0.1  # as after a rival has declined to steal
VARIANTS = {
    to_translate("Shedding: first to empty a hand"): {"mode": "shed"},
    to_translate("Banking: most cards won"): {"mode": "bank"},
}


class SyllableScene(Scene):
    variants = VARIANTS
    own_curtain = True
    page_class = CardPage

    def __init__(self, match: Match) -> None:
        super().__init__(match)
        self.page.add_class("wl-grow")
        self.building = Building([])
        self._moment: object = None
        self._events_told = 0
        self._has_news = True

    @property
    def game(self) -> SyllableChain:
        return cast(SyllableChain, self.match.shown)

    def drawn_for(self) -> object:
        """A turn has several moves, and a card that was picked for the word must not become the next lead."""
        return self.match.turn, self.game.moves_made

    def delay(self) -> float:
        return SECONDS_FOR_NEWS if self._has_news else SECONDS_OTHERWISE

    def draw(self) -> None:
        game = self.game
        _ = catalogue_of(game.deck)
        if self._moment != self.drawn_for():
            self._begin_move()
        felt = Felt(self.match, self.building, self._hint())
        self.page.show(h("div.sy-table", seats(game, _), felt.html(), story(game, _)))

    def _begin_move(self) -> None:
        self._moment = self.drawn_for()
        self._has_news = len(self.game.story) != self._events_told
        self._events_told = len(self.game.story)
        self.building = Building(self._on_table)

    @property
    def _on_table(self) -> list[int]:
        return self.game.word or self.game.lead

    def _hint(self) -> Move:
        """One of the deck's own words if possible. Hints overlook nothing, so that "no word" can be trusted."""
        if not (self.match.hint and is_active(self.match)):
            return {}
        own = own_words(self.game.deck)
        taught = [move for move in self.game.moves() if move.get("word") in own] if own else []
        return taught[0] if taught else self.game.suggest(Profile(self.desk.profile.vocabulary, overlook=0))

    # Clicks and keys

    def do_gap(self, place: int) -> None:
        self.building.gap = min(place, len(self.building.row))
        self.draw()

    def do_pick(self, number: int) -> None:
        if not is_active(self.match) or number not in self.game.hands[self.game.to_move]:
            return
        if self.game.phase == "lead":
            self.match.play({"name": "lead", "card": number})
        elif number in self.building.row:
            self.do_take_back(number)
        else:
            self.building.lay(number)
            self.draw()

    def do_take_back(self, number: int) -> None:
        self.building.take_back(number)
        self.draw()

    def do_clear(self) -> None:
        self.building = Building(self._on_table)
        self.draw()

    def do_replace(self) -> None:
        """Build on the next replace card in the hand; after the last, on the lead again."""
        cores = [self.game.lead] + [[number] for number in self.game.replace_cards()]
        if may_build(self.match) and self.building.core in cores:
            following = (cores.index(self.building.core) + 1) % len(cores)
            self.building = Building(cores[following], replacing=following > 0)
            self.draw()

    def do_follow(self) -> None:
        hint = self._hint()
        if "cards" not in hint:
            return
        row = hint["cards"]
        if hint["name"] == "replace":
            replacers = [number for number in row if number in self.game.replace_cards()]
            self.building = Building(replacers[:1], row, replacing=True)
        else:
            self.building = Building(self._on_table, row)
        self.draw()

    def do_play(self, accepted: bool = False) -> None:
        if not (may_build(self.match) and self.building.begun):
            return
        name = "replace" if self.building.replacing else self.game.phase
        letters = "".join(self.game.letters[number] for number in self.building.row)
        try:
            self.match.play({"name": name, "cards": self.building.row, "accepted": accepted})
        except MoveError:
            self._refuse(letters)
            return
        if accepted and not self.match.big:
            self._offer_to_allow(letters)

    def do_move(self, move: Move) -> None:
        if self.match.waiting:
            self.match.play(move)

    def do_nobody(self) -> None:
        """Decline for each person who is still to be asked, up to the next bot."""
        first_move = self.game.moves_made
        events = len(self.game.story)
        while self.match.waiting and self.game.phase == "steal" and len(self.game.story) == events:
            self.match.play({"name": "decline"}, step=self.game.moves_made == first_move)

    def _refuse(self, letters: str) -> None:
        """The screen lets cards go only where they may, so the fault is in the word."""
        _ = catalogue_of(self.game.deck)
        if division := division_of(letters, self.game.deck):
            fault = _("“{word}” divides as {syllables}.", word=letters, syllables=division)
        else:
            fault = _("“{word}” is not in the word list.", word=letters)
        self.building.refusal = fault + " " + _("Try other cards, or let the table accept it.")
        self.draw()

    def _offer_to_allow(self, word: str) -> None:
        deck = self.desk.deck
        allowing = Proposal(deck, with_word_allowed(deck, word), f"allow {word}")
        if word not in words_of(deck):
            choices = {"Add it to the deck's words": partial(self.desk.apply, allowing)}
            self.desk.notices.ask(f"Should “{word}” count in later games too?", choices, preview(allowing))
