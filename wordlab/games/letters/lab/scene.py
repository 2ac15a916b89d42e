"""Letter Tiles at the table and on the projector."""

from typing import cast

from markupsafe import Markup

from wordlab.core.errors import MoveError
from wordlab.core.kind import Move
from wordlab.core.wording.catalogues import Catalogue, catalogue_of
from wordlab.games.letters.engine.laying import Laid
from wordlab.games.letters.engine.play import LetterTiles, UnknownWord
from wordlab.games.letters.engine.tables import Tile
from wordlab.games.letters.lab.building import Building
from wordlab.games.letters.lab.scores import final_scores, side_panel
from wordlab.games.letters.lab.tiles import TilePage, face_of, tile_html
from wordlab.widgets.html import button, h
from wordlab.widgets.play.match import Match
from wordlab.widgets.play.scene import Scene, curtain_button, seat_mark
from wordlab.words.alphabets import upper
from wordlab.words.languages import alphabet
from wordlab.words.order import in_order
from wordlab.words.tiles import is_single

BOT_SECONDS = 1.2  # to read the last word, before a bot plays the next


class RackScene(Scene):
    """A word is typed, or its tiles are tapped in order."""

    own_curtain = True
    page_class = TilePage

    def __init__(self, match: Match) -> None:
        super().__init__(match)
        self.page.add_class("wl-grow").add_class("wl-scroll")
        self.building = Building(self.game)
        self.doubted: Move | None = None  # a word that waits for the table's verdict
        self._turn = match.turn

    @property
    def game(self) -> LetterTiles:
        return cast(LetterTiles, self.match.game)

    @property
    def shown(self) -> LetterTiles:
        return cast(LetterTiles, self.match.shown)

    @property
    def may_move(self) -> bool:
        return self.match.waiting and self.match.open_seat == self.game.to_move

    def delay(self) -> float:
        return BOT_SECONDS

    # What people do

    def do_take(self, place: int) -> None:
        self.building.take(place)
        self._changed()

    def do_hook(self, place: int) -> None:
        self.building.take_hook(place)
        self._changed()

    def do_put_back(self, number: int) -> None:
        self.building.put_back(number)
        self._changed()

    def do_erase(self) -> None:
        self.do_put_back(len(self.building.picks) - 1)

    def do_name_blank(self, letter: str) -> None:
        self.building.name_blank(letter)
        self._changed()

    def do_clear(self) -> None:
        self.building = Building(self.game)
        self._changed()

    def do_word(self, word: str = "", exchange: str = "") -> None:
        """One form serves both buttons, so that typed letters can be exchanged too."""
        if exchange:
            self.match.play({"name": "exchange", "tiles": self.building.tiles or self._tiles_typed(word)})
            return
        _ = catalogue_of(self.game.deck)
        if self.building.needs_letter:
            raise ValueError(_("Choose a letter for the blank."))
        if not (self.building.picks or word.strip()):
            raise ValueError(_("Type a word, or click its tiles in order."))
        move = self.building.move if self.building.picks else {"name": "word", "word": word}
        try:
            self.match.play(move)
        except UnknownWord:
            self.doubted = move
            self.match.update()

    def do_accept(self) -> None:
        if self.doubted:
            self.match.play(self.doubted | {"accept": True})

    def _changed(self) -> None:
        self.doubted = None
        self.match.update()

    def _tiles_typed(self, text: str) -> list[Tile]:
        """The tiles that some typed letters name. A longer tile is matched first."""
        rest = upper("".join(text.replace(",", " ").split()), self.game.deck.language)
        free = sorted(self.game.racks[self.game.to_move], key=len, reverse=True)
        tiles = []
        while tile := next(filter(rest.startswith, free), ""):
            free.remove(tile)
            tiles.append(tile)
            rest = rest.removeprefix(tile)
        return [*tiles, rest] if rest else tiles

    # Drawing

    def draw(self) -> None:
        if self._turn != self.match.turn:
            self._turn = self.match.turn
            self.building = Building(self.game)
            self.doubted = None
        _ = catalogue_of(self.game.deck)
        middle = h("div.wl-card.wl-stack.lt-middle", self._middle(_))
        self.page.show(h("div.lt-table", middle, side_panel(self.shown, _)))

    def _middle(self, _: Catalogue) -> list[Markup | None]:
        game = self.shown
        if game.over:
            return final_scores(game, _)
        title = h("h2", seat_mark(game.to_move), " ", _("{name} to move", name=game.names[game.to_move]))
        parts = [title, self._last_chance(_), self._hooks(_), self._rack(_)]
        if self.match.curtained:
            return [*parts, h("div.wl-row", curtain_button(self.match))]
        if not self.may_move:
            return parts
        return [*parts, self._question(self.doubted, _) if self.doubted else self._entry(_), self._hint(_)]

    def _last_chance(self, _: Catalogue) -> Markup | None:
        left = self.shown.idle_turns_left
        if left > self.shown.players:
            return None
        warning = _.plural(
            "The game ends after {n} more turn with no word.", "The game ends after {n} more turns with no word.", left
        )
        return h("p", h("strong", warning))

    def _hooks(self, _: Catalogue) -> Markup | None:
        if not self.shown.hooks:
            return None
        hooks = [
            self._button(hook, _, "hook", self.building.has(place, is_hook=True), place=place)
            for place, hook in enumerate(self.shown.hooks)
        ]
        return h("div", h("p.wl-note", _("Open letters: use exactly one")), h("div.lt-tiles.lt-hooks", hooks))

    def _rack(self, _: Catalogue) -> Markup:
        game = self.shown
        seat = self.match.open_seat
        if seat is None:
            return h("div.lt-tiles.lt-rack", [h("span.lt-tile.lt-back") for _tile in game.racks[game.to_move]])
        tiles = [
            self._button(Laid(tile, ""), _, "take", self.building.has(place), place=place)
            for place, tile in enumerate(game.racks[seat])
        ]
        owner = h("p.wl-note", _("The rack of {name}", name=game.names[seat]))
        return h("div", owner, h("div.lt-tiles.lt-rack", tiles))

    def _entry(self, _: Catalogue) -> Markup:
        picks = self.building.picks
        if picks:
            tiles = [self._button(pick.laid, _, "put_back", number=number) for number, pick in enumerate(picks)]
            entry = h("div.lt-tiles.lt-draft", tiles, h("strong", self._worth(_)))
        else:
            entry = self._field(_)
        exchange = {"name": "exchange", "value": "yes", "key": "alt+x", "disabled": not self.game.bag}
        buttons = [
            h("button.wl-button.wl-primary", _("Play word"), h("kbd", "Enter"), key="enter" if picks else None),
            h("button.wl-button", _("Exchange these"), h("kbd", "Alt+X"), **exchange),
            button([_("Pass"), h("kbd", "Alt+P")], "move", "alt+p", move={"name": "pass"}),
            self._erasers(_) if picks else None,
        ]
        letters = self._alphabet(_) if self.building.needs_letter else None
        return h("form.wl-stack", entry, letters, h("div.wl-row", buttons), do="word")

    def _erasers(self, _: Catalogue) -> list[Markup]:
        """While a word is being put together, Backspace must not take back the turn before."""
        wiring = {"do": "erase", "key": "backspace", "repeat": True, "data_key_first": True}
        erase = h("button.wl-button", "⌫", type="button", aria_label=_("Put the last tile back"), **wiring)
        return [erase, button(_("Clear"), "clear", "delete")]

    def _field(self, _: Catalogue) -> Markup:
        plain = {"autocomplete": "off", "autocapitalize": "off", "autocorrect": "off", "spellcheck": "false"}
        labels = {"placeholder": _("Type a word, or click its tiles in order."), "aria_label": _("A word")}
        name = f"lt-word{self.game.moves_made}"  # a field with a new id starts empty, and takes the focus
        return h("input.lt-entry", id=name, name="word", autofocus=True, **labels, **plain)

    def _worth(self, _: Catalogue) -> str:
        try:
            play = self.game.play_for(self.building.move)
        except MoveError:
            return ""
        return _.plural("{n} point", "{n} points", play.score)

    def _alphabet(self, _: Catalogue) -> Markup:
        language = self.game.deck.language
        own = [tile for tile in self.game.set.lettered if is_single(tile, language)]
        usual = [upper(letter, language) for letter in alphabet(language) if len(letter) == 1]
        letters = [
            h("button.wl-button", letter, type="button", do="name_blank", args={"letter": letter}, key=letter.lower())
            for letter in in_order({*own, *usual}, language)
        ]
        return h("div", h("p.wl-note", _("Choose a letter for the blank.")), h("div.wl-row.lt-alphabet", letters))

    def _question(self, move: Move, _: Catalogue) -> Markup:
        asking = _("{word} is not in the word list. Does the table accept it?", word=self._upper(move["word"]))
        answers = button(_("Accept it"), "accept", "y"), button(_("Try another word"), "clear", "n", primary=True)
        return h("div.wl-stack", h("p", h("strong", asking)), h("div.wl-row", answers))

    def _hint(self, _: Catalogue) -> Markup | None:
        move = self.match.hint
        if not move:
            return None
        if move["name"] == "word":
            advice = _("Hint: play {word}.", word=self._upper(move["word"]))
        elif move["name"] == "exchange":
            advice = _("Hint: exchange {tiles}.", tiles=_.listed(move["tiles"]))
        else:
            advice = _("Hint: pass.")
        return h("div.wl-row", h("strong", advice), button(_("Do that"), "move", move=move))

    def _button(self, laid: Laid, _: Catalogue, do: str, used: bool = False, **args: int) -> Markup:
        label = _("Tile {letters}", letters=face_of(self.game, laid))
        wiring = {"type": "button", "do": do, "args": args, "disabled": used or not self.may_move}
        return tile_html(self.game, laid, "button", aria_label=label, data_used=used and self.may_move, **wiring)

    def _upper(self, text: str) -> str:
        return upper(text, self.game.deck.language)
