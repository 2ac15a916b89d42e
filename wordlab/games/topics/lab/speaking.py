"""People's turn against the clock. Its words stay a draft until the table has had the last word on them."""

import secrets
from collections.abc import Callable
from typing import Any

from markupsafe import Markup

from wordlab.core.answer_lists import remembering
from wordlab.core.answers import answers_in, listed
from wordlab.core.game import Game
from wordlab.core.kind import Move
from wordlab.games.topics.engine.board import board_of
from wordlab.games.topics.engine.coverage import words_for
from wordlab.games.topics.lab import pieces
from wordlab.games.topics.lab.clock import Clock
from wordlab.games.topics.lab.playtests import keep_round, keep_switch
from wordlab.widgets.desk import Desk
from wordlab.widgets.html import button, h
from wordlab.widgets.page import Page
from wordlab.widgets.pane import Pane, box

MOST_MISSED = 8


def new_draft() -> dict[str, Any]:
    """A turn before its timer starts, as plain data that can be kept over a reload."""
    return {"id": secrets.token_hex(4), "stage": "ready", "at": 0, "moves": [], "doubted": []}


class Speaking(Pane):
    """The card, the clock and the words. `changed` is called whenever the draft does."""

    def __init__(self, desk: Desk, changed: Callable[[], None], editing: bool = True) -> None:
        super().__init__(desk, "tr-speaking")
        self.changed, self.editing = changed, editing
        self.card, self.clock, self.draft = Page(self), Clock(self), new_draft()
        self.children = (box(self.card, self.clock, cls="tr-top"), self.page)

    def depends_on(self) -> Any:
        return None  # its owner calls `show`

    def take(self, game: Game, draft: dict[str, Any]) -> None:
        """Work on a draft of the turn that this game has just drawn a card for."""
        if draft is not self.draft:
            self.game, self.draft, self.board = game, draft, board_of(game.deck)
            self.topic = game.view(0)["turn"]["topic"]
            self._rehearse()

    @property
    def moves(self) -> list[Move]:
        """The draft as the moves of a whole turn."""
        played = self.draft["moves"][: self.rehearsal.moves_made - self.game.moves_made]
        return played if self.rehearsal.over else [*played, {"name": "time_up"}]

    @property
    def needed(self) -> list[str]:
        return [move["space"] for move in self.rehearsal.moves() if move["name"] == "letter"]

    def show(self, paused: bool = False, note: Any = "", secret: bool = True) -> None:
        turn, stage = self.rehearsal.view(0)["turn"], self.draft["stage"]
        stage = "paused" if paused and stage == "running" else stage
        hidden = {"paused": "Paused", "ready": "Ready?" if secret else ""}.get(stage)
        self.card.show(pieces.card(hidden or self.topic, note, bool(hidden)))
        letters = [letter for space in self.board.spaces for letter in space.lower().split("/")]
        self.clock.show(self.draft["id"], stage, turn["seconds"], self.draft["at"], letters)
        words = h("div.tr-words", [self._word(i, said) for i, said in enumerate(turn["said"])], role="log")
        self.page.show(h("div.wl-stack", words, stage == "over" and self._review(turn["said"])))

    def watch(self, turn: dict[str, Any], note: str) -> None:
        """Show a turn that is not being typed: a bot's, or a replay's."""
        self.card.show(pieces.card(turn["topic"], note))
        self.clock.show("", "watched", turn["seconds"], max((said["at"] or 0 for said in turn["said"]), default=0))
        self.page.show(h("div.tr-words", map(pieces.word, turn["said"])))

    def missed(self) -> list[tuple[str, str]]:
        """The likeliest word for each space that is still needed, likeliest first."""
        found = ((space, words_for(self.desk.deck, self.topic, space, self.desk.profile)) for space in self._shared())
        best = sorted(
            ((max(words.values()), space, next(iter(words))) for space, words in found if words), reverse=True
        )
        return [(space, word) for _, space, word in best]

    def start(self) -> None:
        if self.draft["stage"] == "ready":
            self._note(stage="running")

    def tap(self, space: str, at: float | None = None) -> None:
        self._add({"name": "letter", "space": space, "accepted": True, "at": self.draft["at"] if at is None else at})

    def do_word(self, word: str, at: float) -> None:
        word, deck = word.strip()[:80], self.desk.deck
        if space := next((s for s in self.board.spaces if word.lower() in s.lower().split("/")), None):
            self.tap(space, at)
            return
        meant = listed(deck, self.topic, word)
        if meant and self.board.space_of(meant) == self.board.space_of(word):
            word = meant
        accepted = bool(meant) or not self._has_list()
        self._add({"name": "word", "word": word, "accepted": accepted, "at": at}, doubted=not meant)

    def do_tick(self, at: float) -> None:
        self._note(at=at)

    def do_time_up(self, at: float) -> None:
        self._note(stage="over", at=at)

    def do_judge(self, indices: list[int], accepted: bool) -> None:
        for index in indices:
            self.draft["moves"][index]["accepted"] = accepted
        self._rehearse()
        self._note()

    def do_keep(self, value: bool) -> None:
        self.desk.store.remember("keep-rounds", value)
        self._note()

    def do_remember(self) -> None:
        words = self._new_words()
        self.desk.edit(remembering(self.desk.deck, self.topic, words), "remember words")
        self.desk.say(f"Added to the answers for “{self.topic}”: {', '.join(words)}. Save the deck to keep them.")
        self._note()

    def _add(self, move: Move, doubted: bool = False) -> None:
        if self.draft["stage"] != "ready" and not self.rehearsal.over:
            self.rehearsal.play(move)
            if doubted:
                self.draft["doubted"].append(len(self.draft["moves"]))
            self.draft["moves"].append(move)
            self._note()

    def _note(self, **changes: Any) -> None:
        self.draft |= changes | ({"stage": "over"} if self.rehearsal.over else {})
        self.changed()
        if self.draft["stage"] == "over":
            keep_round(self.desk, self.draft["id"], self.game, self.rehearsal)

    def _rehearse(self) -> None:
        """Play the draft on a copy of the game, so that the engine says what each word does."""
        self.rehearsal = self.game.at(self.game.moves_made)
        for move in self.draft["moves"]:
            if not self.rehearsal.over:
                self.rehearsal.play(move)

    def _has_list(self) -> bool:
        """An estimate misses too many good words to doubt one by."""
        found = answers_in(self.desk.deck, self.topic)
        return found is not None and found.source != "estimate"

    def _shared(self) -> list[str]:
        """The needed spaces that the deck on the desk still has: it may have been edited since the game began."""
        return [space for space in board_of(self.desk.deck).spaces if space in self.needed]

    def _new_words(self) -> list[str]:
        moves = (self.draft["moves"][index] for index in self.draft["doubted"])
        return [m["word"] for m in moves if m["accepted"] and not listed(self.desk.deck, self.topic, m["word"])]

    def _word(self, index: int, said: dict[str, Any]) -> Markup:
        doubts, over = self.draft["doubted"][:9], self.draft["stage"] == "over"
        key = str(doubts.index(index) + 1) if over and index in doubts else None
        verdict = {"indices": [index], "accepted": not said["accepted"]}
        tip = "Reject this word" if said["accepted"] else "Accept this word"
        wiring = {"do": "judge", "args": verdict, "key": key, "title": tip}
        return pieces.word(said, key and [" ", h("kbd", key)], doubted=index in self.draft["doubted"], **wiring)

    def _review(self, said: list[dict[str, Any]]) -> list[Any]:
        refused, new = [i for i, s in enumerate(said) if s["result"] == "rejected"], self._new_words()
        why = "? is not on the topic's list. " if refused else ""
        if not self._has_list():
            why = "wordlab cannot judge this topic. "
        judging = bool(said) and h(
            "div.wl-row.wl-note",
            f"{why}Pick a word to change its verdict.",
            bool(refused) and button("Accept all", "judge", "a", indices=refused, accepted=True),
            self.editing and bool(new) and button(f"Remember {len(new)} in the deck", "remember", "r"),
            keep_switch(self.desk),
        )
        missed = [h("span", h("b", space), f" {word}") for space, word in self.missed()[:MOST_MISSED]]
        return [judging, bool(missed) and h("p.tr-missed", h("strong", "Missed:"), missed)]
