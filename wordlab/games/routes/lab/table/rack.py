"""A collector's tags: making words of them, and controlling an airport."""

from typing import NamedTuple, cast

from markupsafe import Markup

from wordlab.core.wording.catalogues import Catalogue, catalogue_of
from wordlab.games.routes.engine.play import AirRoutes
from wordlab.games.routes.engine.position import LaidWord, Luggage
from wordlab.games.routes.engine.scoring import total_for, words_to_offer
from wordlab.games.routes.engine.speller import speller_of
from wordlab.games.routes.engine.tables import box_of
from wordlab.games.routes.lab.pieces import keyed, tag, tag_button
from wordlab.games.routes.lab.table.marks import Marks
from wordlab.games.routes.lab.table.players import itemised, rack_heading
from wordlab.widgets.html import button, h
from wordlab.widgets.play.match import Match
from wordlab.words.tiles import Word, without


class Bid(NamedTuple):
    """What controlling an airport with some tags would do."""

    control: LaidWord
    broken: list[str]  # the words that would give up tags for it
    score_before: int
    score_after: int
    moment: int  # the moves made when it was worked out


class Rack:
    """The tags of one seat. `draft` is the word being laid out, and `bid` a control that waits for a yes."""

    def __init__(self, match: Match, seat: int) -> None:
        self.match = match
        self.seat = seat
        self.draft: Word = []
        self.bid: Bid | None = None
        self._entries = 0  # words entered so far

    @property
    def game(self) -> AirRoutes:
        return cast(AirRoutes, self.match.game)

    @property
    def own(self) -> Luggage:
        return self.game.position.luggage[self.seat]

    @property
    def words(self) -> list[Word]:
        return [word.tags for word in self.own.words]

    @property
    def code(self) -> str:
        """That of the airport which could be controlled now, if there is one."""
        if not (self.match.waiting and self.seat == self.game.to_move and self.game.mode.may_control(self.seat)):
            return ""
        return self.game.board.airports[self.game.board.planes[self.seat]].code

    # Drawing

    def drawing(self, marks: Marks) -> Markup:
        _ = marks.catalogue
        if without(self.own.loose, self.draft) is None:
            self.draft = []
        if self.bid and (self.bid.moment != self.game.moves_made or not self.code):
            self.bid = None
        if not self.own.hand and not self.own.control:
            note = _("Land at an airport to take its top tag. Your tags will show here.")
            return h("div.wl-card", h("p.wl-note", note))
        best = h("span.wl-push", keyed(_("Best words"), "best", ["b"]))
        head = h("div.wl-row", rack_heading(marks, self.seat), best)
        entry = self._question(self.bid, _) if self.bid else self._form(_)
        return h("div.wl-card.wl-stack.ar-rack", head, self._tags(_), entry, itemised(marks.own["score"], _))

    def _tags(self, _: Catalogue) -> Markup:
        control = self.own.control and h("span.ar-word.ar-control", "✈ ", self.own.control.word.upper())
        words = [self._made(number, word, _) for number, word in enumerate(self.own.words)]
        free = sorted(without(self.own.loose, self.draft) or [])
        loose = [self._button(letters, _, "take", tag=letters) for letters in free]
        return h("div.ar-tags", loose, control, words)

    def _made(self, number: int, word: LaidWord, _: Catalogue) -> Markup:
        """A word on the rack, which a click breaks up."""
        about = _("Break up {word}", word=word.word.upper())
        doomed = "ar-doomed" if self.bid and word.word in self.bid.broken else ""
        return h("button.ar-word", map(tag, word.tags), do="break", args={"number": number}, title=about, cls=doomed)

    def _button(self, letters: str, _: Catalogue, do: str, **args: object) -> Markup:
        points = box_of(self.game.deck).points[letters]
        return tag_button(letters, _("Tag {letters}", letters=letters), points, do=do, args=args, repeat=True)

    def _form(self, _: Catalogue) -> Markup:
        # A field with a new id loses the focus, which gives the keys back to the board.
        name = f"ar-word{0 if self.game.turn.phase == 'score' else self._entries}"
        if self.draft:
            tags = [self._button(letters, _, "put_back", number=number) for number, letters in enumerate(self.draft)]
            entry = h("span.ar-draft", tags)
        else:
            plain = {"autocomplete": "off", "autocapitalize": "off", "autocorrect": "off", "spellcheck": "false"}
            entry = h("input", id=name, name="word", placeholder=_("A word"), aria_label=_("A word"), **plain)
        enter = "enter" if self.draft else None  # in the field, Enter submits the form by itself
        buttons = [h("button.wl-button", _("Make word"), key=enter, id=f"ar-make{self._entries}")]
        if self.code:
            label = _("Control {code}", code=self.code)
            buttons.insert(0, h("button.wl-button.wl-primary", label, name="control", value="yes"))
        shortcut = h("label", h("kbd", "W"), key="w", **{"for": name})
        return h("form.ar-entry", shortcut, entry, buttons, do="word", data_clear=True)

    def _question(self, bid: Bid, _: Catalogue) -> Markup:
        lines = [_("Control {code} with {word}?", code=self.code, word=bid.control.word.upper())]
        if bid.broken:
            lines.append(_("That breaks up {words}.", words=_.listed(word.upper() for word in bid.broken)))
        scores = {"before": bid.score_before, "after": bid.score_after}
        lines.append(_("Your score goes from {before} to {after}, and you may still make words.", **scores))
        yes = button(_("Control {code}", code=self.code), "confirm", "y", primary=True)
        no = button(_("Not now"), "withdraw", "n")
        return h("div.wl-stack.ar-advice", h("p", " ".join(lines)), h("div.wl-row", yes, no))

    # Words

    def break_up(self, number: int) -> None:
        self._arrange([word for other, word in enumerate(self.words) if other != number])

    def find_best(self) -> None:
        """Lay out the best words found, unless those on the rack score more."""
        deck = self.game.deck
        found = words_to_offer(deck, self.own.hand, for_children=self.match.desk.profile.name == "child")
        self._arrange(max(found, self.words, key=lambda words: total_for(deck, self.own.hand, words)))

    def make_word(self, typed: str) -> None:
        """Lay out the draft, or else a typed word."""
        _ = catalogue_of(self.game.deck)
        tags = self.draft or speller_of(self.game.deck).spell(self._valid(typed), self.own.loose)
        if not tags:
            raise ValueError(_("{word} cannot be made from your loose tags. Try another word.", word=typed.upper()))
        self._entries += 1
        self._arrange([*self.words, tags])

    def _valid(self, typed: str) -> str:
        """A word is taken as it was typed. Its letters in another order are only offered."""
        _ = catalogue_of(self.game.deck)
        speller = speller_of(self.game.deck)
        if not typed.strip():
            raise ValueError(_("Type a word, or click its tags in order."))
        if word := speller.lexicon.spelt(typed):
            return word
        vocabulary = "child" if self.match.big else self.match.desk.profile.vocabulary
        if others := speller.unscramble(list(speller.lexicon.written(typed)), vocabulary):
            words = {"word": typed.upper(), "other": others[0].upper()}
            raise ValueError(_("{word} is not in the word list. Its letters make {other}.", **words))
        raise ValueError(_("{word} is not in the word list. Try another word.", word=typed.upper()))

    def _arrange(self, words: list[Word]) -> None:
        """Words may be arranged at any time, so this does not wait for the bots."""
        move = {"name": "arrange", "seat": self.seat, "words": words}
        if self.match.waiting:
            self.match.play(move)
        else:
            self.game.play(move)
        self.draft = []
        self.match.update()

    # Controlling

    def make_bid(self, typed: str) -> None:
        """Control the airport with the draft or a typed word. Anything that the player has not seen is asked first."""
        _ = catalogue_of(self.game.deck)
        word = "" if self.draft else self._valid(typed)
        tags = self.draft or speller_of(self.game.deck).joining(self.code, word, self.own.hand)
        if not tags:
            fields = {"word": word.upper(), "code": self.code}
            raise ValueError(_("{word} cannot be made from all of {code} and some of your single letters.", **fields))
        self._entries += 1
        self.bid = self._bid_with(tags)
        if self.bid.control.word == word and not self.bid.broken:
            self.confirm()
        else:
            self.match.update()

    def confirm(self) -> None:
        """Yes to the bid."""
        if bid := self.bid:
            self.bid = None
            self.draft = []
            self.match.play({"name": "control", "tags": bid.control.tags})

    def _bid_with(self, tags: Word) -> Bid:
        """Try it on a copy of the game."""
        trial = cast(AirRoutes, self.game.at(self.game.moves_made))
        trial.play({"name": "control", "tags": tags})
        after = trial.position.luggage[self.seat]
        broken = without((word.word for word in self.own.words), (word.word for word in after.words)) or []
        control = cast(LaidWord, after.control)
        return Bid(control, broken, self._score_in(self.game), self._score_in(trial), self.game.moves_made)

    def _score_in(self, game: AirRoutes) -> int:
        return game.view(self.seat)["players"][self.seat]["score"]["total"]
