"""People's turn against the clock: the card, the clock, the words and their verdicts."""

from collections.abc import Callable
from typing import NamedTuple

from markupsafe import Markup

from wordlab.core.answers.own_lists import remembering
from wordlab.core.answers.sources import answers_in, listed
from wordlab.core.proposals import Proposal
from wordlab.core.wording.catalogues import Catalogue
from wordlab.games.topics.engine.board import board_of
from wordlab.games.topics.engine.coverage import words_for
from wordlab.games.topics.engine.view import Spoken, Turn
from wordlab.games.topics.lab import pieces
from wordlab.games.topics.lab.draft import Draft
from wordlab.widgets.desk import Desk
from wordlab.widgets.html import button, h, join
from wordlab.widgets.pane import Pane, box
from wordlab.widgets.play.clock import Clock
from wordlab.widgets.playtests.controls import fun_buttons, keep_switch
from wordlab.widgets.playtests.keeping import set_keeping
from wordlab.words.phrases import counted, shortened

LONGEST_WORD = 80
MOST_MISSED = 8
MOST_KEYS = 9  # the digits, for the words that are in doubt


class Missed(NamedTuple):
    chance: float
    space: str
    word: str


class Speaking(Pane):
    """`changed` is called whenever the draft does. With `editing`, accepted words can be added to the deck."""

    draft: Draft

    def __init__(self, desk: Desk, changed: Callable[[], None], catalogue: Catalogue, editing: bool = True) -> None:
        super().__init__(desk, "tr-speaking")
        self.changed = changed
        self.catalogue = catalogue
        self.editing = editing
        self.card = pieces.StyledPage(self)
        self.clock = Clock(self, catalogue)
        self.children = (box(self.card, self.clock, cls="wl-clock-row"), self.page)

    def depends_on(self) -> None:
        return None  # its owner calls `show`

    def drawn_for(self) -> object:
        return self.draft.notes["id"] if hasattr(self, "draft") else None

    def show(self, paused: bool = False, note: object = "", secret: bool = True) -> None:
        """With `secret`, the topic stays face down until the clock starts."""
        _ = self.catalogue
        draft = self.draft
        turn = draft.rehearsal.turn
        stage = "paused" if paused and draft.stage == "running" else draft.stage
        if stage == "paused":
            self.card.show(pieces.card(_("Paused"), note, face_down=True))
        elif stage == "ready" and secret:
            self.card.show(pieces.card(_("Ready?"), note, face_down=True))
        else:
            self.card.show(pieces.card(draft.topic, note))
        lap = f"{draft.notes['id']}/{draft.notes['resumed']}"
        self.clock.show(lap, stage, turn.seconds, draft.notes["at"], list(self._spaces_by_letter()))
        words = h("div.tr-words", [self._word(place, said) for place, said in enumerate(turn.said)], role="log")
        self.page.show(h("div.wl-stack", words, stage == "over" and self._review(turn)))

    def watch(self, turn: Turn, note: object) -> None:
        """Show a turn that is not being typed: a bot's, or a replay's."""
        self.card.show(pieces.card(turn.topic or "", note))
        self.clock.show("", "watched", turn.seconds, max((said.at or 0 for said in turn.said), default=0))
        self.page.show(h("div.tr-words", [pieces.word(said, self.catalogue) for said in turn.said]))

    def missed(self) -> list[Missed]:
        """The likeliest word for each space that is still needed, likeliest first."""
        deck = self.desk.deck
        missed = []
        # The deck on the desk may have lost spaces since the game began.
        for space in set(self.draft.needed).intersection(board_of(deck).spaces):
            chances = words_for(deck, self.draft.topic, space, self.desk.profile)
            if chances:
                missed.append(Missed(max(chances.values()), space, next(iter(chances))))
        return sorted(missed, reverse=True)

    def start(self) -> None:
        self.draft.start()
        self.changed()

    def tap(self, space: str, at: float | None = None) -> None:
        moment = self.draft.notes["at"] if at is None else at
        self.draft.add({"name": "letter", "space": space, "accepted": True, "at": moment})
        self.changed()

    def do_word(self, word: str, at: float) -> None:
        """A letter on its own stands for a word that nobody wrote down."""
        word = word.strip()[:LONGEST_WORD]
        space = self._spaces_by_letter().get(word.lower())
        if space:
            self.tap(space, at)
            return
        is_listed = self._listed(word) is not None
        accepted = is_listed or not self._can_judge()
        self.draft.add({"name": "word", "word": word, "accepted": accepted, "at": at}, doubted=not is_listed)
        self.changed()

    def do_tick(self, at: float) -> None:
        self.draft.tick(at)
        self.changed()

    def do_time_up(self, at: float) -> None:
        self.draft.stop(at)
        self.changed()

    def do_judge(self, indices: list[int], accepted: bool) -> None:
        self.draft.judge(indices, accepted)
        self.changed()

    def do_rate(self, fun: int) -> None:
        self.draft.notes["fun"] = fun
        self.changed()

    def do_keep(self, value: bool) -> None:
        set_keeping(self.desk, value)
        self.changed()

    def do_remember(self) -> None:
        deck = self.desk.deck
        topic = self.draft.topic
        words = self._new_words()
        what = f"add {counted(len(words), 'word')} to the answers for “{shortened(topic, 40)}”"
        self.desk.propose(Proposal(deck, remembering(deck, topic, words), what), then=self.changed)

    def _spaces_by_letter(self) -> dict[str, str]:
        return {letter: space for space in self.draft.rehearsal.board.spaces for letter in space.lower().split("/")}

    def _listed(self, word: str) -> str | None:
        return listed(self.desk.deck, self.draft.topic, word)

    def _can_judge(self) -> bool:
        """A list that is a guess misses too many good words to doubt one by."""
        found = answers_in(self.desk.deck, self.draft.topic)
        return found is not None and found.sure and found.source != "estimate"

    def _new_words(self) -> list[str]:
        moves = [self.draft.notes["moves"][place] for place in self.draft.notes["doubted"]]
        return [move["word"] for move in moves if move["accepted"] and not self._listed(move["word"])]

    def _word(self, place: int, said: Spoken) -> Markup:
        _ = self.catalogue
        doubted = self.draft.notes["doubted"]
        has_key = self.draft.stage == "over" and place in doubted[:MOST_KEYS]
        key = str(doubted.index(place) + 1) if has_key else None
        struck = place in self.draft.notes["disputed"]
        label = pieces.word_label(said, _, doubted=place in doubted and not struck)
        return h(
            "button.tr-word",
            label,
            place not in doubted and self._correction(said.word),
            key and [" ", h("kbd", key)],
            cls=f"tr-{said.result}",
            do="judge",
            args={"indices": [place], "accepted": not said.accepted},
            key=key,
            title=_("Reject this word") if said.accepted else _("Accept this word"),
        )

    def _correction(self, word: str) -> Markup | None:
        """The listed word that this one was taken for, if it was typed otherwise."""
        meant = self._listed(word) if word else None
        if not meant or meant.casefold() == word.casefold():
            return None
        return h("small", f" → {meant}")

    def _review(self, turn: Turn) -> Markup:
        _ = self.catalogue
        missed = [h("span", h("b", one.space), f" {one.word}") for one in self.missed()[:MOST_MISSED]]
        opinion = fun_buttons(self.draft.notes["fun"], _), keep_switch(self.desk, _)
        return join(
            bool(turn.said) and self._judging(turn),
            bool(missed) and h("p.tr-missed", h("strong", _("Missed:")), missed),
            h("div.wl-row.wl-note", opinion),
        )

    def _judging(self, turn: Turn) -> Markup:
        _ = self.catalogue
        notes = self.draft.notes
        # What the table struck out itself is not for "Accept all" to bring back.
        undecided = [place for place in notes["doubted"] if place < len(turn.said) and place not in notes["disputed"]]
        refused = [place for place in undecided if turn.said[place].result == "rejected"]
        if not self._can_judge():
            advice = _("wordlab cannot judge this topic. Pick a word to change its verdict.")
        elif refused:
            advice = _("? is not on the topic's list. Pick a word to change its verdict.")
        else:
            advice = _("Pick a word to change its verdict.")
        new = len(self._new_words()) if self.editing else 0
        return h(
            "div.wl-row.wl-note",
            advice,
            bool(refused) and button(_("Accept all"), "judge", "a", indices=refused, accepted=True),
            bool(new) and button(f"Remember {new} in the deck", "remember", "r"),
        )
