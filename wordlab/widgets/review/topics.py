"""Going through a deck's topics by keyboard: accept a list, strike words, type some, or take the library's."""

import re
from zlib import crc32

from markupsafe import Markup

from wordlab.core.answers import own_lists
from wordlab.core.answers.review import doubts_of, in_review_order, on_offer, standing, topics_of
from wordlab.core.answers.sources import answers_in, own_words, said_words, source_of
from wordlab.core.deck import Deck
from wordlab.core.proposals import Proposal
from wordlab.widgets.desk import Desk
from wordlab.widgets.html import button, classes, empty, h, link, select
from wordlab.widgets.page import Page
from wordlab.widgets.pane import Pane
from wordlab.widgets.wire import static
from wordlab.words.library import look_up
from wordlab.words.phrases import counted

TOPICS_IN_VIEW = 11  # as many as a laptop shows, at two lines each
MOST_WORDS = 150
OFFER_WORDS = 8
TO_REVIEW = ("doubtful", "unknown")

_ORIGINS = {
    "doubtful": "Only a guess. Is this what people would say?",
    "unknown": "wordlab knows no answers. Type some, or ask an assistant.",
    "designer": "Your own list.",
    "model": "From a language model.",
    "playtest": "Moved by what players said.",
    "library": "From the model-labelled library.",
    "near": "A library list stands in.",
    "estimate": "Estimated, so worth a look.",
}


class ReviewPage(Page):
    _css = static("review.css")


def chosen_topic(desk: Desk) -> str:
    """The topic selected in the grid, or else the deck's first."""
    table, row = desk.selected
    selected = list(desk.deck.stored(table))[row : row + 1]
    topics = (row.get("topic") for row in (*selected, *desk.deck.rows()))
    return next(filter(None, topics), "")


def queue_of(deck: Deck) -> list[str]:
    """The topics in doubt, then the estimates, which can be sure and still wrong, then the rest."""
    worth_a_look = (*TO_REVIEW, "estimate")
    return sorted(in_review_order(deck), key=lambda topic: standing(deck, topic) not in worth_a_look)


def choose(desk: Desk, topic: str) -> None:
    """Select a topic's row in the grid, which every view of a topic follows."""
    topics = [row["topic"] for row in desk.deck.stored()]
    if topic in topics:
        desk.select(desk.deck.spec.table().name, topics.index(topic))


def no_topics() -> Markup:
    return empty("No topics yet", "Type or paste some under Topics.")


def source_badge(deck: Deck, topic: str) -> Markup:
    """Where a topic's answers come from, in a warning's colour if they need a review."""
    word = standing(deck, topic)
    if word in TO_REVIEW:
        return h("span.wl-badge.wl-warning", word, title="Its answers need a review")
    return h("span.wl-badge", source_of(deck, topic), title="Where its answers come from")


def typed_words(text: str) -> list[str]:
    """The words of a list with commas or lines between, less any numbers and bullets."""
    parts = (re.sub(r"^\s*(\d+[.)]|[-*•])\s+", "", part).strip() for part in re.split(r"[,;\t\r\n，、،]", text))
    return list(filter(None, parts))


class TopicByTopic(Pane):
    """Whatever is typed here goes into the deck as soon as its field is left."""

    waits = True

    def __init__(self, desk: Desk) -> None:
        super().__init__(desk, "wl-grow")
        self.page = ReviewPage(self, cls="wl-grow")
        self.children = (self.page,)
        self.order: list[str] = []  # fixed while the pane is in view, so that a topic does not jump once reviewed
        self.topic = ""
        self.cursor = 0
        self.visits = 0

    def depends_on(self) -> object:
        return self.desk.deck, self.desk.selected, self.cursor, bool(self.order)

    def hidden(self) -> None:
        self.order = []
        self.visits += 1

    def draw(self) -> None:
        deck = self.desk.deck
        topics = topics_of(deck)
        if not topics:
            self.page.show(no_topics())
            return
        arriving = not self.order
        if set(topics) != set(self.order):
            self.order = queue_of(deck)
        topic = chosen_topic(self.desk)
        nothing_chosen = topic == topics[0] and (not self.desk.has_selected or standing(deck, topic) == "library")
        if topic not in topics or (arriving and nothing_chosen and topic != self.order[0]):
            self.do_choose(self.order[0])
            return
        if topic != self.topic:
            self.topic = topic
            self.cursor = 0
        # Each visit takes the focus from the tabs, whose arrow keys would otherwise lead away.
        focus = {"id": f"wl-review-{id(self)}-{self.visits}", "tabindex": -1, "autofocus": True}
        self.page.show(h("div.wl-review", self._progress(), self._queue(), self._card(), **focus))

    def do_choose(self, value: str) -> None:
        choose(self.desk, value)

    def do_step(self, by: int) -> None:
        at = self.order.index(self.topic) + by
        if 0 <= at < len(self.order):
            self.do_choose(self.order[at])

    def do_point(self, by: int) -> None:
        self.cursor = max(0, min(self.cursor + by, len(self._words()) - 1))
        self.refresh()

    def do_strike(self, word: str = "") -> None:
        """Strike a word, or let it back in. With none given, the one at the cursor."""
        words = self._words()
        if word in words:
            self.cursor = words.index(word)
        elif words and not word:
            last = len(words) - 1
            word = words[min(self.cursor, last)]
            self.cursor = min(self.cursor + 1, last)
        else:
            return
        stands = word in own_lists.standing_words(self.desk.deck, self.topic)
        deck = own_lists.striking(self.desk.deck, self.topic, word, stands)
        self.desk.edit(deck, f"strike “{word}”" if stands else f"let “{word}” back in")

    def do_accept(self, topic: str) -> None:
        """Accept the words on show, which are their own preview, and go on."""
        deck = self.desk.deck
        if own_lists.awaits_acceptance(deck, topic):
            self.desk.apply(Proposal(deck, own_lists.accepting(deck, topic), f"accept the answers to “{topic}”"))
            self._say_what_stands(topic, "Accepted")
        self._go_on_from(topic)

    def do_take(self, topic: str, offer: str) -> None:
        """Take a library list. If it would replace words that the deck holds, that is shown first."""
        deck = self.desk.deck
        taken = Proposal(deck, own_lists.taking(deck, topic, offer), f"take the answers to “{offer}”")
        if own_words(deck, topic, "designer", "model"):
            self.desk.propose(taken, lambda: self._say_what_stands(topic, "Took"))
        else:
            self.desk.apply(taken)
            self._say_what_stands(topic, "Took")

    def do_add(self, topic: str, value: str) -> None:
        if words := typed_words(value):
            self.desk.edit(own_lists.adding(self.desk.deck, topic, words), f"add answers to “{topic}”")

    def do_enter(self, topic: str, text: str) -> None:
        """Enter adds what was typed. With nothing typed, it accepts the list."""
        if text.strip():
            self.do_add(topic, text)
        else:
            self.do_accept(topic)

    def do_rewrite(self, topic: str, value: str) -> None:
        deck = own_lists.with_answers(self.desk.deck, topic, typed_words(value))
        self.desk.edit(deck, f"rewrite the answers to “{topic}”")

    def do_forget(self, topic: str) -> None:
        deck = self.desk.deck
        what = f"go back to wordlab's answers to “{topic}”"
        self.desk.propose(Proposal(deck, own_lists.forgetting(deck, topic), what))

    def _say_what_stands(self, topic: str, verb: str) -> None:
        """Count answers, not the rows that hold them: a whole library list is one row."""
        words = own_lists.standing_words(self.desk.deck, topic)
        self.desk.say(f"{verb} {counted(len(words), 'answer')}. Undo takes it back.")

    def _go_on_from(self, topic: str) -> None:
        """Go to the next topic that needs a look, or else to the next."""
        at = self.order.index(topic)
        later = self.order[at + 1 :]
        waiting = [other for other in later + self.order[:at] if standing(self.desk.deck, other) in TO_REVIEW]
        following = waiting or later
        if following:
            self.do_choose(following[0])

    def _words(self) -> list[str]:
        return own_lists.words_on_show(self.desk.deck, self.topic)[:MOST_WORDS]

    def _progress(self) -> Markup:
        doubts = doubts_of(self.desk.deck)
        left = doubts.total - len(doubts.sure)
        if not left:
            return h("div.wl-row.wl-review-top", h("strong", "✓ No topic is in doubt"), role="status")
        count = h("strong", f"{left:,} of {counted(doubts.total, 'topic')} to review")
        bar = h("progress", value=len(doubts.sure), max=doubts.total, aria_label="Topics with sure answers")
        shortcut = link("Get them all at once", "edit", "answers", "assistant")
        return h("div.wl-row.wl-review-top", count, bar, shortcut, role="status")

    def _queue(self) -> Markup:
        at = self.order.index(self.topic)
        start = max(0, min(at - TOPICS_IN_VIEW // 2, len(self.order) - TOPICS_IN_VIEW))
        picker = select({topic: topic for topic in self.order}, self.topic, do="choose", aria_label="Topic")
        keys = _keys("step", {"up": -1, "down": 1})
        lines = [self._line(topic) for topic in self.order[start : start + TOPICS_IN_VIEW]]
        below = self.order[start + TOPICS_IN_VIEW :]
        return h("div.wl-review-queue", h("div.wl-row", picker, keys), lines, _more(below))

    def _line(self, topic: str) -> Markup:
        word = standing(self.desk.deck, topic)
        mark = h("b.wl-open", "?") if word in TO_REVIEW else h("b", "✓")
        state = {"aria_current": topic == self.topic and "true", "title": f"{topic} ({word})", "tabindex": -1}
        return h("button.wl-review-line", mark, h("span", topic), do="choose", args={"value": topic}, **state)

    def _card(self) -> Markup:
        deck = self.desk.deck
        topic = self.topic
        found = answers_in(deck, topic)
        origin = _ORIGINS[standing(deck, topic)]
        if found and found.sure:
            origin += f" {counted(len(found.words), 'answer')}; an adult says {found.in30:.0f} in 30 s."
        heading = h("div", h("h3", topic, source_badge(deck, topic)), h("p.wl-note", origin))
        parts = heading, self._actions(), self._chips(), self._offers(), self._fields()
        return h("div.wl-card.wl-stack.wl-review-card", parts)

    def _actions(self) -> Markup:
        accept = "Accept" if own_lists.awaits_acceptance(self.desk.deck, self.topic) else "Next"
        return h(
            "div.wl-row",
            button(accept, "accept", key="enter", primary=True, topic=self.topic),
            button("Strike", "strike", key="x", enabled=bool(self._words())),
            _opener("Type", "t", self._id("add")),
            _opener("Rewrite", "r", self._id("rewrite")),
            _keys("point", {"left": -1, "right": 1}),
        )

    def _chips(self) -> Markup:
        stands = set(own_lists.standing_words(self.desk.deck, self.topic))
        said = said_words(self.desk.deck, self.topic)
        chips = []
        for rank, word in enumerate(self._words()):
            look = classes({"wl-struck": word not in stands, "wl-said": word in said, "wl-cursor": rank == self.cursor})
            tip = "Said in a playtest" if word in said else None
            state = {"aria_pressed": str(word not in stands).lower(), "title": tip, "tabindex": -1}
            chips.append(h("button.wl-chip", word, do="strike", args={"word": word}, cls=look, **state))
        return h("div.wl-chips", chips, role="group", aria_label="Answers, likeliest first. Press one to strike it.")

    def _offers(self) -> list[Markup]:
        deck = self.desk.deck
        topic = self.topic
        rows = []
        for number, offer in enumerate(on_offer(deck, topic), 1):
            entry = look_up(offer, deck.language)
            words = ", ".join(entry.answers[:OFFER_WORDS]) if entry else ""
            take = button("Take", "take", key=str(number), topic=topic, offer=offer)
            rows.append(h("div.wl-offer", take, h("div", h("strong", offer), h("p.wl-note", words))))
        return rows

    def _fields(self) -> list[Markup]:
        about = {"topic": self.topic}
        hint = "Type answers, with commas between"
        entry = h("input", name="text", id=self._id("add"), do="add", args=about, placeholder=hint, aria_label=hint)
        text = ", ".join(own_lists.standing_words(self.desk.deck, self.topic))
        label = "The whole list, likeliest first"
        whole = h("textarea", text, id=self._id("rewrite"), do="rewrite", args=about, rows=7, aria_label=label)
        keys = "↑↓ topic · ←→ word · Esc ends typing"
        is_changed = own_lists.is_changed(self.desk.deck, self.topic)
        forget = is_changed and button("Drop my changes", "forget", topic=self.topic)
        return [
            h("form", entry, do="enter", args=about, data_clear=True, autocomplete="off"),
            h("div.wl-rewrite", whole),
            h("div.wl-row", h("p.wl-note.wl-grow", keys, key="escape"), forget),
        ]

    def _id(self, field: str) -> str:
        """Each topic has fields of its own, so that half-typed text never moves on to the next."""
        return f"wl-{field}-{id(self)}-{crc32(self.topic.encode())}"


def _more(below: list[str]) -> Markup:
    """The way to the topics that are out of view, for somebody with a mouse."""
    if not below:
        return Markup()
    return h("button.wl-review-more", f"{len(below):,} more ↓", do="choose", args={"value": below[0]}, tabindex=-1)


def _opener(label: str, key: str, field_id: str) -> Markup:
    """A key that puts the cursor in a field at once, so that no letter typed after it is taken for a key."""
    return h("label.wl-button", label, h("kbd", key.title()), key=key, **{"for": field_id})


def _keys(do: str, steps: dict[str, int]) -> list[Markup]:
    """Arrow keys, which need no buttons on show."""
    return [h("span.wl-key", do=do, args={"by": by}, key=key, repeat=True) for key, by in steps.items()]
