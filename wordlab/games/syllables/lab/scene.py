"""A game of Syllable Chain on the table: click cards into place around the lead."""

from typing import Any

from markupsafe import Markup

from wordlab.core.errors import MoveError
from wordlab.core.kind import Move
from wordlab.core.profile import Profile
from wordlab.games.syllables.engine.play import DRAWS
from wordlab.games.syllables.engine.tables import action_name
from wordlab.games.syllables.lab.cards import card, own_words, use_card_page
from wordlab.games.syllables.lab.story import recap, seats, steal_chain, story
from wordlab.widgets.html import button, h
from wordlab.widgets.match import Match
from wordlab.widgets.table import Scene, seat_mark

CARD_KEYS = "1234567890qwetyuiodfgjklzcvbm"
VARIANTS = {"Shedding: first to empty a hand": {"mode": "shed"}, "Banking: most cards won": {"mode": "bank"}}


class SyllableScene(Scene):
    """`row` is the word being laid: the `core` that it builds on, and cards from the hand. `gap` takes the next."""

    variants = VARIANTS
    own_curtain = True

    def __init__(self, match: Match) -> None:
        super().__init__(match)
        use_card_page(self, "wl-grow")
        self.moment: Any = None
        self.events = 0
        self.news = True

    @property
    def game(self) -> Any:
        return self.match.shown

    def delay(self) -> float:
        return 1.1 if self.news else 0.1

    def draw(self) -> None:
        game = self.game
        if self.moment != (game.moves_made, self.match.replaying):
            self.moment = game.moves_made, self.match.replaying
            self.news, self.events = len(game.story) != self.events, len(game.story)
            self._start_row(game.word or game.lead)
        if game.over:
            felt = [self._prompt(), recap(game)]
        else:
            felt = [*self._corners(), self._prompt(), self._row(), steal_chain(game), self._controls(), self._hand()]
        self.page.show(h("div.sy-table", seats(game), h("div.sy-felt", felt), story(game)))

    # What the person at the screen may see and do

    @property
    def _active(self) -> bool:
        return self.match.waiting and not self.match.curtained

    @property
    def _building(self) -> bool:
        return self._active and self.game.phase in ("word", "steal")

    @property
    def _replacing(self) -> bool:
        return self.core != (self.game.word or self.game.lead)

    def _hint(self) -> Move:
        """One of the deck's own words if possible. Hints overlook nothing, so that "no word" can be trusted."""
        if not (self.match.hint and self._active):
            return {}
        own = own_words(self.game.deck)
        taught = [move for move in self.game.moves() if move.get("word") in own] if own else []
        return taught[0] if taught else self.game.suggest(Profile(self.desk.profile.vocabulary, overlook=0))

    # Drawing

    def _corners(self) -> list[Markup]:
        game = self.game
        lead = game.word and game.lead and card(game.cards[game.lead[0]], game.deck.language, tag="Next lead")
        goal = "Empty your hand to win" if game.shedding else "Bank the most cards"
        way = "Play goes right →" if game.direction > 0 else "← Play goes left"
        pile = h("span.sy-card.sy-back", h("span.sy-tag", "Pile"), h("b", len(game.pile)))
        return [h("div.sy-corner", pile, h("span", way, h("br"), goal)), h("div.sy-corner.sy-right", lead or None)]

    def _prompt(self) -> Markup:
        game = self.game
        if game.over:
            names = " and ".join(game.names[seat] for seat in game.winners)
            verdict = f"{names} {'win' if len(game.winners) > 1 else 'wins'}!" if names else "No winner: out of turns"
            return h("h2.sy-prompt.sy-end", verdict)
        name, action = game.names[game.to_move], action_name(game.action, game.deck.language)
        tasks = {"word": "make a word", "lead": "choose the next lead", "steal": "can you steal it?"}
        task = tasks.get(game.phase) or f"{action}! Who draws {DRAWS[game.action]}?"
        text = f" {name} is thinking…" if self.match.bots[game.to_move] else f" {name}: {task}"
        stealing = game.phase == "steal" and self.match.waiting
        return h("h2.sy-prompt", seat_mark(game.to_move), text, cls="sy-steal" if stealing else "", aria_live="polite")

    def _row(self) -> Markup:
        game, shown = self.game, list[Any]()
        for place, number in enumerate(self.row):
            if number in self.core:
                tag = "" if game.word or self._replacing else "Lead"
                face = game.cards[number] if self._replacing else game.cards[number]._replace(action="")
                piece = card(face, game.deck.language, "sy-core", tag)
            else:
                piece = card(game.cards[number], game.deck.language, do="take_back", args={"number": number})
            shown += [self._gap(place), piece]
        return h("div.sy-row", shown, self._gap(len(self.row)), style=f"--cards: {len(self.row) + 2}")

    def _gaps(self) -> list[int]:
        """Where a card may go: at either end, at the gap in use, and inside a word if the rules allow."""
        if not self._building:
            return []
        inside = range(len(self.row)) if self.game.word and self.game.rules["steal_inside"] else []
        return sorted({0, len(self.row), self.gap, *inside})

    def _gap(self, place: int) -> Markup | None:
        if place not in (gaps := self._gaps()):
            return None
        steps = gaps.index(place) - gaps.index(self.gap)
        key, label = {-1: ("left", "←"), 0: (None, "here"), 1: ("right", "→")}.get(steps, (None, ""))
        name = "Lay cards before" if place == 0 else "Lay cards after" if place == len(self.row) else "Lay cards inside"
        wiring = {"do": "gap", "args": {"place": place}, "key": key, "aria_pressed": str(not steps).lower()}
        return h("button.sy-gap", h("b", "+"), h("small", label), aria_label=name, **wiring)

    def _controls(self) -> Markup:
        game, controls = self.game, list[Any]()
        skip = button("No steal", "move", "p", move={"name": "decline"}) if game.phase == "steal" else None
        if skip and len(self.match.people) > 2:
            skip += button("None of us can", "nobody", "n")
        if self.match.curtained:
            controls = [button(f"I am {game.names[game.to_move]}: show my cards", "look", "space", True), skip]
        elif self._building:
            laid = len(self.row) > len(self.core)
            text = "".join(game.cards[number].syllable for number in self.row)
            verb = "Steal" if game.word else "Play"
            controls = [
                button(f"{verb} “{text}”" if laid else f"{verb} a word", "play", "enter", True, laid),
                bool(self.refusal) and button("The table accepts it", "play", "a", accepted=True),
                button("Clear", "clear", "x", enabled=laid or self._replacing),
                self._replace_button(),
                skip or button("Pass", "move", "p", move={"name": "pass"}),
            ]
        elif self._active and game.phase == "aim":
            controls = [button(game.names[m["seat"]], "move", str(m["seat"] + 1), move=m) for m in game.moves()]
        return h(
            "div.sy-controls",
            h("div.wl-row", controls),
            h("p.sy-advice", self.refusal or self._advice(), role="status"),
        )

    def _replace_cards(self) -> list[int]:
        game = self.game
        return [c for c in game.hands[game.to_move] if game.cards[c].action == "replace" and game.phase == "word"]

    def _replace_button(self) -> Markup | None:
        name = action_name("replace", self.game.deck.language)
        return button(f"Build on {name}", "replace", "r") if self._replace_cards() else None

    def _advice(self) -> Any:
        game, hint = self.game, self._hint()
        if "cards" in hint:
            return [f"Hint: “{hint['word']}” ", button("Lay it out", "follow", "h")]
        if "card" in hint:
            return f"Hint: lead with “{game.cards[hint['card']].syllable}”."
        if "seat" in hint:
            return f"Hint: {game.names[hint['seat']]}."
        if hint:
            return "Hint: there is no word that we would expect you to know."
        just_begun = self._building and len(self.row) == len(self.core)
        return "Pick a + for the side, then your cards in reading order." if just_begun else ""

    def _hand(self) -> Markup:
        game, seat = self.game, self.match.open_seat
        if seat is None:
            return h("div.sy-hand", [h("span.sy-card.sy-back")] * len(game.hands[game.to_move]))
        hint, cards = self._hint(), []
        for place, number in enumerate(sorted(game.hands[seat], key=game.cards.__getitem__)):
            wiring: dict[str, Any] = {}
            if self._active and game.phase != "aim":
                wiring = {"do": "pick", "args": {"number": number}, "key": CARD_KEYS[place : place + 1] or None}
            hinted = number in hint.get("cards", [hint.get("card")])
            cls = "sy-laid" if number in self.row else "sy-hinted" if hinted else ""
            cards.append(card(game.cards[number], game.deck.language, cls, **wiring))
        return h("div.sy-hand", cards, style=f"--cards: {len(cards)}", aria_label=f"{game.names[seat]}'s hand")

    # Clicks and keys. One that arrives after the game has moved on is dropped.

    def _start_row(self, core: list[int]) -> None:
        self.core, self.row, self.gap, self.refusal = list(core), list(core), len(core), ""

    def do_gap(self, place: int) -> None:
        self.gap = min(place, len(self.row))
        self.draw()

    def do_pick(self, number: int) -> None:
        if not self._active or number not in self.game.hands[self.game.to_move]:
            return
        if self.game.phase == "lead":
            self.match.play({"name": "lead", "card": number})
        elif number in self.row:
            self.do_take_back(number)
        else:
            self.row.insert(self.gap, number)
            self.gap, self.refusal = self.gap + 1, ""
            self.draw()

    def do_take_back(self, number: int) -> None:
        if number in self.row and number not in self.core:
            self.gap -= self.row.index(number) < self.gap
            self.row.remove(number)
            self.refusal = ""
            self.draw()

    def do_clear(self) -> None:
        self._start_row(self.game.word or self.game.lead)
        self.draw()

    def do_replace(self) -> None:
        """Build on the next replace card in the hand; after the last, on the lead again."""
        cores = [self.game.lead, *([number] for number in self._replace_cards())] if self._building else []
        if self.core in cores:
            self._start_row(cores[(cores.index(self.core) + 1) % len(cores)])
            self.draw()

    def do_follow(self) -> None:
        if row := (hint := self._hint()).get("cards"):
            spare = [number for number in row if number in self._replace_cards()]
            self._start_row(spare[:1] if hint["name"] == "replace" else self.game.word or self.game.lead)
            self.row, self.gap = row, len(row)
            self.draw()

    def do_play(self, accepted: bool = False) -> None:
        if not self._building or len(self.row) == len(self.core):
            return
        name = "steal" if self.game.word else "replace" if self._replacing else "word"
        word = "".join(self.game.cards[number].letters for number in self.row)
        try:
            self.match.play({"name": name, "cards": self.row, "accepted": accepted})
        except MoveError as error:
            self.refusal = str(error)
            self.draw()
            return
        if accepted and not self.match.big:
            self._offer_to_allow(word)

    def do_move(self, move: Move) -> None:
        if self.match.waiting:
            self.match.play(move)

    def do_nobody(self) -> None:
        """Decline for each person who is still to be asked, up to the next bot."""
        start = self.game.moves_made
        while self.match.waiting and self.game.phase == "steal":
            story = len(self.game.story)
            self.match.play({"name": "decline"}, step=self.game.moves_made == start)
            if len(self.game.story) != story:
                break

    def _offer_to_allow(self, word: str) -> None:
        def allow() -> None:
            deck = self.desk.deck
            others = [row for row in deck.stored("words") if row["word"] != word]
            self.desk.edit(deck.with_table([*others, {"word": word}], "words"), f"allow {word}")

        self.desk.notices.ask(f"Should “{word}” count in later games too?", {"Add it to the deck's words": allow})
