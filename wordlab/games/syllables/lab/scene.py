"""A game of Syllable Chain on the table: click cards into place around the lead."""

from functools import partial
from typing import cast

from markupsafe import Markup

from wordlab.core.errors import MoveError
from wordlab.core.kind import Move
from wordlab.core.profile import Profile
from wordlab.core.proposals import Proposal
from wordlab.core.vocabulary import words_of
from wordlab.core.wording.catalogues import Catalogue, catalogue_of, to_translate
from wordlab.games.syllables.engine.play import SyllableChain
from wordlab.games.syllables.engine.search import division_of
from wordlab.games.syllables.engine.tables import DRAWS
from wordlab.games.syllables.engine.wording import printed_name
from wordlab.games.syllables.engine.words import own_words, with_word_allowed
from wordlab.games.syllables.lab.building import Building
from wordlab.games.syllables.lab.cards import card, plain, use_card_page
from wordlab.games.syllables.lab.story import recap, seats, steal_chain, story
from wordlab.widgets.html import button, h
from wordlab.widgets.play.match import Match
from wordlab.widgets.play.scene import Scene, curtain_button, seat_mark
from wordlab.widgets.preview import preview

CARD_KEYS = "1234567890qwetyuiodfgjklzcvbm"
MOST_THROWN_OUT_SHOWN = 6
VARIANTS = {
    to_translate("Shedding: first to empty a hand"): {"mode": "shed"},
    to_translate("Banking: most cards won"): {"mode": "bank"},
}


class SyllableScene(Scene):
    variants = VARIANTS
    own_curtain = True

    def __init__(self, match: Match) -> None:
        super().__init__(match)
        use_card_page(self, "wl-grow")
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
        return 1.1 if self._has_news else 0.1

    def draw(self) -> None:
        game = self.game
        _ = catalogue_of(game.deck)
        if self._moment != self.drawn_for():
            self._moment = self.drawn_for()
            self._has_news = len(game.story) != self._events_told
            self._events_told = len(game.story)
            self.building = Building(self._on_table)
        if game.over:
            felt = [self._verdict(_), recap(game, _)]
        else:
            hint = self._hint()
            felt = [self._pile(_), self._leads(_), self._prompt(_), self._row(_), steal_chain(game)]
            felt += [self._controls(hint, _), self._hand(hint, _)]
        self.page.show(h("div.sy-table", seats(game, _), h("div.sy-felt", felt), story(game, _)))

    # What the person at the screen may see and do

    @property
    def _on_table(self) -> list[int]:
        return self.game.word or self.game.lead

    @property
    def _active(self) -> bool:
        return self.match.waiting and not self.match.curtained

    @property
    def _may_build(self) -> bool:
        return self._active and self.game.phase in ("word", "steal")

    @property
    def _replacing(self) -> bool:
        return self.building.core != self._on_table

    def _hint(self) -> Move:
        """One of the deck's own words if possible. Hints overlook nothing, so that "no word" can be trusted."""
        if not (self.match.hint and self._active):
            return {}
        own = own_words(self.game.deck)
        taught = [move for move in self.game.moves() if move.get("word") in own] if own else []
        return taught[0] if taught else self.game.suggest(Profile(self.desk.profile.vocabulary, overlook=0))

    # Drawing

    def _pile(self, _: Catalogue) -> Markup:
        game = self.game
        pile = h("span.sy-card.sy-back", h("span.sy-tag", _("Pile")), h("b", len(game.pile)))
        way = _("Play goes right →") if game.direction > 0 else _("← Play goes left")
        goal = _("Empty your hand to win") if game.shedding else _("Bank the most cards")
        return h("div.sy-corner", pile, h("span", way, h("br"), goal))

    def _leads(self, _: Catalogue) -> Markup:
        """The lead that waits for the next turn, and the latest that nobody could use."""
        game = self.game
        shown = []
        if game.word and game.lead:
            shown.append(card(game.cards[game.lead[0]], _, tag=_("Next lead")))
        if game.discards:
            syllables = [game.cards[number].syllable for number in reversed(game.discards)]
            if len(syllables) > MOST_THROWN_OUT_SHOWN:
                syllables[MOST_THROWN_OUT_SHOWN:] = ["…"]
            shown.append(h("span.sy-thrown", _("Thrown out: {syllables}", syllables=", ".join(syllables))))
        return h("div.sy-corner.sy-right", shown)

    def _verdict(self, _: Catalogue) -> Markup:
        winners = [self.game.names[seat] for seat in self.game.winners]
        if not winners:
            verdict = _("No winner: out of turns")
        elif len(winners) == 1:
            verdict = _("{name} wins!", name=winners[0])
        else:
            verdict = _("{names} win!", names=_.listed(winners))
        return h("h2.sy-prompt.sy-end", verdict)

    def _prompt(self, _: Catalogue) -> Markup:
        game = self.game
        look = "sy-steal" if game.phase == "steal" and self.match.waiting else ""
        return h("h2.sy-prompt", seat_mark(game.to_move), " ", self._task(_), cls=look, aria_live="polite")

    def _task(self, _: Catalogue) -> str:
        game = self.game
        name = game.names[game.to_move]
        if self.match.bots[game.to_move]:
            return _("{name} is thinking…", name=name)
        if game.phase == "word":
            return _("{name}: make a word", name=name)
        if game.phase == "lead":
            return _("{name}: choose the next lead", name=name)
        if game.phase == "steal":
            return _("{name}: can you steal it?", name=name)
        return _.plural(
            "{name}: {action}! Who draws {n} card?",
            "{name}: {action}! Who draws {n} cards?",
            min(DRAWS[game.action], len(game.pile)),
            name=name,
            action=printed_name(_, game.action),
        )

    def _row(self, _: Catalogue) -> Markup:
        row = self.building.row
        shown = [[self._gap(place, _), self._laid_card(number, _)] for place, number in enumerate(row)]
        return h("div.sy-row", shown, self._gap(len(row), _), style=f"--cards: {len(row) + 2}")

    def _laid_card(self, number: int, _: Catalogue) -> Markup:
        face = self.game.cards[number]
        if number not in self.building.core:
            return card(face, _, do="take_back", number=number) if self._active else h("span.sy-card.sy-back")
        if self._replacing:
            return card(face, _, "sy-core") if self._active else h("span.sy-card.sy-back")
        return card(plain(face), _, "sy-core", tag="" if self.game.word else _("Lead"))

    def _gap(self, place: int, _: Catalogue) -> Markup | None:
        gaps = self.building.gaps(inside=bool(self.game.word) and self.game.rules["steal_inside"])
        if not self._may_build or place not in gaps:
            return None
        steps = gaps.index(place) - gaps.index(self.building.gap)
        ends = {0: _("Lay cards before"), len(self.building.row): _("Lay cards after")}
        return h(
            "button.sy-gap",
            h("b", "+"),
            h("small", {-1: "←", 0: _("here"), 1: "→"}.get(steps)),
            do="gap",
            args={"place": place},
            key={-1: "left", 1: "right"}.get(steps),
            aria_label=ends.get(place, _("Lay cards inside")),
            aria_pressed="false" if steps else "true",
        )

    def _controls(self, hint: Move, _: Catalogue) -> Markup:
        buttons: list[Markup] = []
        if self.match.curtained:
            buttons = [curtain_button(self.match), *self._declining(_)]
        elif self._may_build:
            passing = button(_("Pass"), "move", "p", move={"name": "pass"})
            buttons = self._laying(_) + (self._declining(_) or [passing])
        elif self._active and self.game.phase == "aim":
            names = self.game.names
            buttons = [button(names[move["seat"]], "move", str(move["seat"] + 1), move=move) for move in self.moves]
        advice = h("p.sy-advice", self._advice(hint, _), role="status")
        return h("div.sy-controls", h("div.wl-row", buttons), advice)

    def _laying(self, _: Catalogue) -> list[Markup]:
        game = self.game
        begun = self.building.begun
        word = "".join(game.cards[number].syllable for number in self.building.row)
        if game.word:
            label = _("Steal “{word}”", word=word) if begun else _("Steal a word")
        else:
            label = _("Play “{word}”", word=word) if begun else _("Play a word")
        buttons = [button(label, "play", "enter", primary=True, enabled=begun)]
        if self.building.refusal:
            buttons.append(button(_("The table accepts it"), "play", "a", accepted=True))
        buttons.append(button(_("Clear"), "clear", "x", enabled=begun or self._replacing))
        if game.replace_cards():
            label = _("Build on {action}", action=printed_name(_, "replace"))
            buttons.append(button(label, "replace", "r", repeat=True))
        return buttons

    def _declining(self, _: Catalogue) -> list[Markup]:
        if self.game.phase != "steal":
            return []
        buttons = [button(_("No steal"), "move", "p", move={"name": "decline"})]
        if len(self.match.people) > 2:
            buttons.append(button(_("None of us can"), "nobody", "n"))
        return buttons

    def _advice(self, hint: Move, _: Catalogue) -> str:
        if not self._active:
            return ""
        if self.building.refusal:
            return self.building.refusal
        if "cards" in hint:
            return _("Hint: “{word}”", word=hint["word"]) + " " + button(_("Lay it out"), "follow", "h")
        if "card" in hint:
            return _("Hint: lead with “{syllable}”.", syllable=self.game.cards[hint["card"]].syllable)
        if "seat" in hint:
            return _("Hint: {name}.", name=self.game.names[hint["seat"]])
        if hint:
            return _("Hint: there is no word that we would expect you to know.")
        if self._may_build and not self.building.begun:
            return _("Pick a + for the side, then your cards in reading order.")
        return ""

    def _hand(self, hint: Move, _: Catalogue) -> Markup:
        game = self.game
        seat = self.match.open_seat
        if seat is None:
            backs = [h("span.sy-card.sy-back") for number in game.hands[game.to_move]]
            return h("div.sy-hand", backs, style=f"--cards: {len(backs)}")
        hinted = hint.get("cards", [hint.get("card")])
        cards = []
        for place, number in enumerate(sorted(game.hands[seat], key=game.cards.__getitem__)):
            look = "sy-hinted" if number in hinted else ""
            if number in self.building.row:
                look = "sy-laid"
            if self._active and game.phase != "aim":
                cards.append(card(game.cards[number], _, look, do="pick", number=number, key=CARD_KEYS[place:][:1]))
            else:
                cards.append(card(game.cards[number], _, look))
        whose = _("{name}'s hand", name=game.names[seat])
        return h("div.sy-hand", cards, style=f"--cards: {len(cards)}", aria_label=whose)

    # Clicks and keys

    def do_gap(self, place: int) -> None:
        self.building.gap = min(place, len(self.building.row))
        self.draw()

    def do_pick(self, number: int) -> None:
        if not self._active or number not in self.game.hands[self.game.to_move]:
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
        if self._may_build and self.building.core in cores:
            following = cores.index(self.building.core) + 1
            self.building = Building(cores[following % len(cores)])
            self.draw()

    def do_follow(self) -> None:
        hint = self._hint()
        if row := hint.get("cards"):
            replacers = [number for number in row if number in self.game.replace_cards()]
            self.building = Building(replacers[:1] if hint["name"] == "replace" else self._on_table, row)
            self.draw()

    def do_play(self, accepted: bool = False) -> None:
        if not (self._may_build and self.building.begun):
            return
        name = "replace" if self._replacing else self.game.phase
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
