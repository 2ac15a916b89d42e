"""The middle of the table: the pile, the word that is being laid, the buttons and the hand."""

from typing import cast

from markupsafe import Markup

from wordlab.core.kind import Move
from wordlab.core.wording.catalogues import catalogue_of
from wordlab.games.syllables.engine.play import SyllableChain
from wordlab.games.syllables.engine.tables import DRAWS
from wordlab.games.syllables.engine.wording import printed_name
from wordlab.games.syllables.lab.building import Building
from wordlab.games.syllables.lab.cards import CARD_BACK, card, card_button, plain
from wordlab.games.syllables.lab.story import recap, steal_chain
from wordlab.widgets.html import button, h
from wordlab.widgets.play.match import Match
from wordlab.widgets.play.scene import curtain_button, seat_mark

CARD_KEYS = "1234567890qwetyuiodfgjklzcvbm"
MOST_THROWN_OUT_SHOWN = 6


class Felt:
    """One drawing of it. The `hint` is empty unless one was asked for."""

    def __init__(self, match: Match, building: Building, hint: Move) -> None:
        self.match = match
        self.game = cast(SyllableChain, match.shown)
        self.catalogue = catalogue_of(self.game.deck)
        self.building = building
        self.hint = hint

    def html(self) -> Markup:
        if self.game.over:
            return h("div.sy-felt", self._verdict(), recap(self.game, self.catalogue))
        corners = self._pile(), self._leads()
        word = self._prompt(), self._row(), steal_chain(self.game)
        return h("div.sy-felt", corners, word, self._controls(), self._hand())

    def _pile(self) -> Markup:
        _ = self.catalogue
        game = self.game
        pile = h("span.sy-card.sy-back", h("span.sy-tag", _("Pile")), h("b", len(game.pile)))
        way = _("Play goes right →") if game.direction > 0 else _("← Play goes left")
        goal = _("Empty your hand to win") if game.shedding else _("Bank the most cards")
        return h("div.sy-corner", pile, h("span", way, h("br"), goal))

    def _leads(self) -> Markup:
        """The lead that waits for the next turn, and the latest that nobody could use."""
        _ = self.catalogue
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

    def _verdict(self) -> Markup:
        _ = self.catalogue
        winners = [self.game.names[seat] for seat in self.game.winners]
        if not winners:
            verdict = _("No winner: out of turns")
        elif len(winners) == 1:
            verdict = _("{name} wins!", name=winners[0])
        else:
            verdict = _("{names} win!", names=_.listed(winners))
        return h("h2.sy-prompt.sy-end", verdict)

    def _prompt(self) -> Markup:
        game = self.game
        look = "sy-steal" if game.phase == "steal" and self.match.waiting else ""
        return h("h2.sy-prompt", seat_mark(game.to_move), " ", self._task(), cls=look, aria_live="polite")

    def _task(self) -> str:
        _ = self.catalogue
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

    def _row(self) -> Markup:
        row = self.building.row
        shown = [[self._gap(place), self._laid_card(number)] for place, number in enumerate(row)]
        return h("div.sy-row", shown, self._gap(len(row)), style=f"--cards: {len(row) + 2}")

    def _laid_card(self, number: int) -> Markup:
        _ = self.catalogue
        face = self.game.cards[number]
        if number not in self.building.core:
            return card_button(face, _, "take_back", number) if is_active(self.match) else CARD_BACK
        if self.building.replacing:
            return card(face, _, "sy-core") if is_active(self.match) else CARD_BACK
        return card(plain(face), _, "sy-core", tag="" if self.game.word else _("Lead"))

    def _gap(self, place: int) -> Markup | None:
        _ = self.catalogue
        gaps = self.building.gaps(inside=bool(self.game.word) and self.game.rules["steal_inside"])
        if not may_build(self.match) or place not in gaps:
            return None
        steps = gaps.index(place) - gaps.index(self.building.gap)  # to the right of the gap in use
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

    def _controls(self) -> Markup:
        _ = self.catalogue
        buttons: list[Markup] = []
        if self.match.curtained:
            buttons = [curtain_button(self.match), *self._declining()]
        elif may_build(self.match):
            passing = button(_("Pass"), "move", "p", move={"name": "pass"})
            buttons = self._laying() + (self._declining() or [passing])
        elif is_active(self.match) and self.game.phase == "aim":
            buttons = [self._aiming_at(seat) for seat in self.game.targets()]
        advice = h("p.sy-advice", self._advice(), role="status")
        return h("div.sy-controls", h("div.wl-row", buttons), advice)

    def _laying(self) -> list[Markup]:
        _ = self.catalogue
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
        buttons.append(button(_("Clear"), "clear", "x", enabled=begun or self.building.replacing))
        if game.replace_cards():
            label = _("Build on {action}", action=printed_name(_, "replace"))
            buttons.append(button(label, "replace", "r", repeat=True))
        return buttons

    def _aiming_at(self, seat: int) -> Markup:
        return button(self.game.names[seat], "move", str(seat + 1), move={"name": "aim", "seat": seat})

    def _declining(self) -> list[Markup]:
        _ = self.catalogue
        if self.game.phase != "steal":
            return []
        buttons = [button(_("No steal"), "move", "p", move={"name": "decline"})]
        if len(self.match.people) > 2:
            buttons.append(button(_("None of us can"), "nobody", "n"))
        return buttons

    def _advice(self) -> str:
        _ = self.catalogue
        hint = self.hint
        if not is_active(self.match):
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
        if may_build(self.match) and not self.building.begun:
            return _("Pick a + for the side, then your cards in reading order.")
        return ""

    def _hand(self) -> Markup:
        _ = self.catalogue
        hint = self.hint
        game = self.game
        seat = self.match.open_seat
        if seat is None:
            backs = [CARD_BACK] * len(game.hands[game.to_move])
            return h("div.sy-hand", backs, style=f"--cards: {len(backs)}")
        hinted = hint.get("cards", [hint.get("card")])
        cards = []
        for place, number in enumerate(sorted(game.hands[seat], key=game.cards.__getitem__)):
            look = "sy-hinted" if number in hinted else ""
            if number in self.building.row:
                look = "sy-laid"
            if is_active(self.match) and game.phase != "aim":
                key = CARD_KEYS[place] if place < len(CARD_KEYS) else ""
                cards.append(card_button(game.cards[number], _, "pick", number, look, key))
            else:
                cards.append(card(game.cards[number], _, look))
        whose = _("{name}'s hand", name=game.names[seat])
        return h("div.sy-hand", cards, style=f"--cards: {len(cards)}", aria_label=whose)


def is_active(match: Match) -> bool:
    """Whether a person is to move, and can see their hand."""
    return match.waiting and not match.curtained


def may_build(match: Match) -> bool:
    return is_active(match) and cast(SyllableChain, match.shown).phase in ("word", "steal")
