"""What the labs of all games of topics share: the controls for suggested topics, and figures that must wait."""

from collections.abc import Sequence
from typing import ClassVar

from markupsafe import Markup

from wordlab.core.answers.review import Doubts
from wordlab.widgets.desk import Desk
from wordlab.widgets.figures import ChartAndCard
from wordlab.widgets.html import button, h, link, select, table
from wordlab.words.phrases import counted


def too_early(title: str, doubts: Doubts) -> Markup:
    """What stands in place of a deck's figures while most of its topics are in doubt."""
    why = f"Topics with sure answers: {len(doubts.sure):,} of {doubts.total:,}."
    onward = link("Ask an assistant", "edit", "answers", "assistant"), link("Review", "edit", "answers", "topics")
    return h("div", h("h3", title), h("p.wl-note", why), h("div.wl-row", onward))


class Suggesting(ChartAndCard):
    """Offers topics to add or to swap in, and remembers which the designer turned down. A game writes `draw`."""

    counts: ClassVar[Sequence[int]]  # to choose from
    usual_count: ClassVar[int]
    going: ClassVar[str]  # the topics that a swap takes out, as "the weakest"

    def __init__(self, desk: Desk) -> None:
        super().__init__(desk)
        self.swap = False
        self.count = self.usual_count
        self.skip: set[str] = set()  # topics that neither come nor go

    def drawn_for(self) -> object:
        return self.desk.deck, self.swap, self.count, frozenset(self.skip)

    def do_mode(self, value: str) -> None:
        self.swap = value == "swap"
        self.draw()

    def do_count(self, value: str) -> None:
        self.count = int(value)
        self.draw()

    def do_skip(self, topic: str) -> None:
        self.skip.add(topic)
        self.draw()

    def do_unskip(self) -> None:
        self.skip.clear()
        self.draw()

    def choices(self, *more: Markup) -> Markup:
        modes = {"add": "Add", "swap": f"Swap out {self.going} for"}
        mode = select(modes, "swap" if self.swap else "add", do="mode", aria_label="Add or swap")
        counts = {count: counted(count, "topic") for count in self.counts}
        count = select(counts, self.count, do="count", aria_label="How many")
        reconsider = bool(self.skip) and button(f"Reconsider {len(self.skip)}", "unskip")
        return h("div.wl-row", mode, count, more, reconsider)

    def deed(self, topics: int) -> str:
        """The label of the button that takes so many."""
        return f"{'Swap in' if self.swap else 'Add'} {counted(topics, 'topic')}"

    def offers(self, rows: Sequence[Sequence[Markup]]) -> Markup:
        """Each row is a `coming_topic` and, in a swap, a `going_topic`."""
        header = ["Topic, best first", "In place of"] if self.swap else ["Topic, best first"]
        return table(header, rows)


def coming_topic(topic: str, answers: dict[str, str]) -> Markup:
    """A suggested topic, with its answers for the letters that it helps."""
    reasons = [[h("b", letter), f" {words}\u2002"] for letter, words in answers.items()]
    return _with_button([h("strong", topic), h("p.wl-note", reasons)], "Skip", topic)


def going_topic(topic: str, why: str = "") -> Markup:
    return _with_button([topic, bool(why) and h("p.wl-note", why)], "Keep", topic)


def _with_button(text: object, label: str, topic: str) -> Markup:
    skip = h("button.wl-button", label, do="skip", args={"topic": topic}, aria_label=f"{label} {topic}")
    return h("div.wl-row", h("div", text, style="flex: 1"), skip)
