"""A collector's tags: making words of them, and controlling an airport."""

from random import Random
from typing import Any

from markupsafe import Markup

from wordlab.core.errors import quoted
from wordlab.games.routes.engine.speller import arrange, packer, score, speller_of
from wordlab.games.routes.engine.tables import box_of
from wordlab.games.routes.lab.pieces import keyed, tag
from wordlab.games.routes.lab.players import itemised
from wordlab.widgets.html import h
from wordlab.widgets.match import Match
from wordlab.widgets.table import seat_mark
from wordlab.words.packing import QUICK_EFFORT
from wordlab.words.tiles import Word, without


def _made(number: int, word: dict[str, Any]) -> Markup:
    about = f"Break up {word['word'].upper()}"
    return h("button.ar-word", map(tag, word["tags"]), do="break", args={"number": number}, title=about)


class Rack:
    """The part of the scene that handles the tags of `seat`. `draft` is the word being laid out."""

    match: Match
    seat: int
    view: dict[str, Any]
    draft: Word
    entries = 0

    def draw(self) -> None:
        raise NotImplementedError

    @property
    def _own(self) -> dict[str, Any]:
        return self.view["players"][self.seat]

    @property
    def _words(self) -> list[Word]:
        return [word["tags"] for word in self._own["words"]]

    @property
    def _loose(self) -> list[str]:
        return sorted(without(self._own["hand"], [tag for word in self._words for tag in word]) or [])

    def rack(self, code: str) -> Markup:
        """`code` is that of an airport which could be controlled now, if there is one."""
        own, points, scoring = self._own, box_of(self.match.game.deck).points, self.view["phase"] == "score"
        if without(self._loose, self.draft) is None:
            self.draft = []
        words = [_made(number, word) for number, word in enumerate(own["words"])]
        control = own["control"] and h("span.ar-word.ar-control", "✈ ", own["control"]["word"].upper())
        loose = [tag(t, points[t], do="take", args={"tag": t}) for t in without(self._loose, self.draft) or []]
        draft = [tag(t, points[t], do="put_back", args={"number": n}) for n, t in enumerate(self.draft)]
        # A field with a new id loses the focus, which gives the keys back to the board.
        name = f"ar-word{0 if scoring else self.entries}"
        typing: dict[str, Any] = {"autocomplete": "off", "spellcheck": "false", "aria_label": "A word"}
        entry = h("input", id=name, name="word", placeholder="A word" if code else "Type a word", **typing)
        actions = code and h("button.wl-button.wl-primary", f"Control {code}", name="control", value="yes")
        form = h(
            "form.ar-entry",
            h("label", h("kbd", "W"), key="w", **{"for": name}),
            h("span.ar-draft", draft) if draft else entry,
            actions,
            h("button.wl-button", "Make word"),
            do="word",
            data_clear=True,
        )
        best = h("span.wl-push", keyed("Best words", "best", ["b"]))
        head = h("div.wl-row", h("h3", seat_mark(self.seat), " Tags"), best)
        if not own["hand"] and not control:
            return h("div.wl-card", h("p.wl-note", "Land at an airport to take its top tag. Your tags will show here."))
        return h(
            "div.wl-card.wl-stack.ar-rack", head, h("div.ar-tags", control, words, loose), form, itemised(own["score"])
        )

    def do_take(self, tag: str) -> None:
        self.draft.append(tag)
        self.draw()

    def do_put_back(self, number: int) -> None:
        del self.draft[number : number + 1]
        self.draw()

    def do_break(self, number: int) -> None:
        self._arrange([word for n, word in enumerate(self._words) if n != number])

    def do_best(self) -> None:
        """Familiar words, unless rarer ones score more. Children are offered only their own."""
        deck, hand = self.match.game.deck, self._own["hand"]

        def total(words: list[Word]) -> int:
            return score(deck, words, without(hand, [tag for word in words for tag in word]) or [])["total"]

        if self.match.desk.profile.name == "child":
            found = [arrange(deck, hand, "child")]
        else:
            found = [packer(deck, "adult", Random(0)).pack(hand, QUICK_EFFORT), arrange(deck, hand)]
        self._arrange(max([*found, self._words], key=total))

    def do_word(self, word: str = "", control: str = "") -> None:
        """Lay out the draft, or a typed word, as a word of its own or with the code of the airport."""
        if not (word.strip() or self.draft):
            raise ValueError("Type a word, or click its tags in order.")
        self.entries += 1
        if control:
            self.match.play({"name": "control", "tags": self.draft or self._control_tags(word)})
        else:
            self._arrange([*self._words, self.draft or self._spelt(word, self._loose, "your loose tags")])

    def _control_tags(self, word: str) -> Word:
        code = next(airport["code"] for airport in self.view["airports"] if airport["at"] == self._own["at"])
        singles = [tag for tag in self._own["hand"] if tag in speller_of(self.match.game.deck).singles]
        tags = without(self._spelt(word, [*code, *singles], f"{code} and your single-letter tags"), code)
        if tags is None:
            raise ValueError(f"{quoted(word)} does not use all of {code}. An airport's word needs its whole code.")
        return tags

    def _spelt(self, word: str, tags: list[str], source: str) -> Word:
        deck = self.match.game.deck
        if not (spelt := speller_of(deck).spell(word, tags)):
            raise ValueError(f"{quoted(word)} cannot be made from {source}. Try another word.")
        return spelt

    def _arrange(self, words: list[Word]) -> None:
        """Words may be arranged at any time, so this does not wait for the bots."""
        move = {"name": "arrange", "seat": self.seat, "words": words}
        if self.match.waiting:
            self.match.play(move)
        else:
            self.match.game.play(move)
        self.draft = []
        self.match.update()
