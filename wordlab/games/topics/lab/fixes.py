"""The two fixes, each beside a picture of what it would change."""

from collections.abc import Callable
from typing import Any

import pandas as pd
from markupsafe import Markup

from wordlab.charts.style import empty as empty_chart
from wordlab.core.deck import Deck
from wordlab.core.likeness import NEAR_DUPLICATE, likeness
from wordlab.core.profile import Profile
from wordlab.games.topics.charts.playtests import CARD_CHANGE, REACH_CHANGE
from wordlab.games.topics.engine.checks import RARE_SPACE
from wordlab.games.topics.engine.coverage import card_letters, reach, words_for
from wordlab.games.topics.engine.dealing import LOPSIDED, deal_evenly
from wordlab.games.topics.engine.suggestions import suggest_topics, with_suggestions
from wordlab.games.topics.engine.tables import SIDES, cards_of
from wordlab.games.topics.lab.edit import quick_run, usual_minutes
from wordlab.widgets.desk import Desk
from wordlab.widgets.figures import FigureView
from wordlab.widgets.html import button, empty, h, length_form, link, select, table
from wordlab.widgets.pane import Pane, box
from wordlab.words.library import library
from wordlab.words.phrases import counted, listed

COUNTS = (1, 3, 6, 12, 18, 30, 60)
MOST_CARDS = 60
MOST_DEALT = 3000


def tick(label: str, do: str, on: bool) -> Markup:
    return h("label.wl-field", h("input", type="checkbox", do=do, checked=on), label)


class ChartAndCard(Pane):
    """A card of choices, beside the chart of their effect."""

    waits = True

    def __init__(self, desk: Desk) -> None:
        super().__init__(desk, "wl-split wl-grow")
        self.view = FigureView(desk.guard)
        card = box(self.page, cls="wl-grow wl-scroll wl-card")
        card.layout.max_width = "560px"
        self.children = (card, box(self.view, cls="wl-grow"))


class SuggestTopics(ChartAndCard):
    def __init__(self, desk: Desk) -> None:
        super().__init__(desk)
        self.swap, self.most, self.party = False, SIDES, True
        self.skip: set[str] = set()
        self.accepted: Deck | None = None

    def draw(self) -> None:
        deck, profile = self.desk.deck, self.desk.profile
        gaps = 0 if self.swap else sum(max(SIDES - len(card), 0) for card in cards_of(deck).values())
        self.found = suggest_topics(deck, profile, self.most, self.swap, "party" if self.party else "", self.skip, gaps)
        self.proposed = with_suggestions(deck, self.found)
        if self.found.empty:
            self.view.show_figure(empty_chart("Nothing to suggest", self._why_not()), "suggested topics")
            self.page.show(h("div.wl-stack", self._choices(), empty("No topic would help", self._why_not())))
            return
        self.view.show_chart(REACH_CHANGE, deck, REACH_CHANGE.data(deck, profile, self.proposed))
        deed = f"{'Swap in' if self.swap else 'Add'} {counted(len(self.found), 'topic')}"
        accept = h("div.wl-row", button(deed, "accept", primary=True), h("span.wl-note", "Undo takes it back."))
        header = ["Topic, best first", "In place of"] if self.swap else ["Topic, best first"]
        rows = [self._row(*row) for row in zip(self.found.topic, self.found.replaces, self.found.helps)]
        offer = self._choices(), h("p", self._effect()), accept, table(header, rows)
        self.page.show(h("div.wl-stack", self._next_steps(), offer))

    def do_accept(self) -> None:
        self.accepted = self.proposed
        self.desk.edit(self.proposed, f"{'swap in' if self.swap else 'add'} {counted(len(self.found), 'topic')}")

    def do_mode(self, value: str) -> None:
        self.swap = value == "swap"
        self.draw()

    def do_most(self, value: str) -> None:
        self.most = int(value)
        self.draw()

    def do_party(self, value: bool) -> None:
        self.party = value
        self.draw()

    def do_skip(self, topic: str) -> None:
        self.skip.add(topic)
        self.draw()

    def do_unskip(self) -> None:
        self.skip.clear()
        self.draw()

    def _choices(self) -> Markup:
        modes = {"add": "Add", "swap": "Swap out the least useful for"}
        mode = select(modes, "swap" if self.swap else "add", do="mode", aria_label="Add or swap")
        most = select({n: counted(n, "topic") for n in COUNTS}, self.most, do="most", aria_label="How many")
        back = bool(self.skip) and button(f"Reconsider {len(self.skip)}", "unskip")
        return h("div.wl-row", mode, most, tick("Party topics only", "party", self.party), back)

    def _row(self, topic: str, replaces: str, helps: tuple[str, ...]) -> list[Any]:
        words = {s: list(words_for(self.proposed, topic, s, self.desk.profile))[:2] for s in helps}
        reasons = [[h("b", space), f" {', '.join(its)}\u2002"] for space, its in words.items() if its]
        new = self._with_button([h("strong", topic), h("p.wl-note", reasons)], "Skip", topic)
        return [new, self._with_button(replaces, "Keep", replaces)] if self.swap else [new]

    def _with_button(self, text: Any, label: str, topic: str) -> Markup:
        skip = h("button.wl-button", label, do="skip", args={"topic": topic}, aria_label=f"{label} {topic}")
        return h("div.wl-row", h("div", text, style="flex: 1"), skip)

    def _next_steps(self) -> Markup | None:
        if self.accepted != self.desk.deck:
            return None
        deal = link("Deal cards evenly", "check", "deal")
        done = h("p", h("strong", "✓ They are in the deck. "), "Go on, or take more below.")
        return h("div.wl-stack.wl-next", done, h("div.wl-row", deal, h("span.wl-push"), length_form()), role="status")

    def _effect(self) -> str:
        decks, profile = (self.desk.deck, self.proposed), self.desk.profile
        was, will = (set(chances.index[chances < RARE_SPACE]) for chances in (reach(d, profile) for d in decks))
        effects = []
        if was - will:
            effects.append(f"{listed(sorted(was - will))} would stop being too rare.")
        if will:
            effects.append(f"{listed(sorted(will))} would {'still be' if will <= was else 'be'} too rare.")
        now, then = (quick_run(deck, profile, self.desk.players) for deck in decks)
        if now and then and all((run.games.ending == "won").mean() > 0.95 for run in (now, then)):
            effects.append(
                f"A simulated game would take {usual_minutes(then)} minutes; now it takes {usual_minutes(now)}."
            )
        return " ".join(effects)

    def _why_not(self) -> str:
        deck = self.desk.deck
        if not library(deck.language):
            return "wordlab has no topic library in this deck's language. Type topics and answers of your own."
        if not deck.rows("board"):
            return "The deck has no letter board. Add its spaces on the Edit tab."
        if self.swap and reach(deck, self.desk.profile).isna().all():
            return "No topic of this deck has known answers, so none can be called least useful. Choose Add."
        return "The deck has the library's best already. A hard letter can still share a space, or leave the board."


class DealEvenly(ChartAndCard):
    def draw(self) -> None:
        deck, profile = self.desk.deck, self.desk.profile
        if not SIDES < len(deck.rows()) <= MOST_DEALT:
            remedy = f"Dealing takes from {SIDES + 1} to {MOST_DEALT:,} topics, and this deck has {len(deck.rows()):,}."
            self.view.show_figure(empty_chart("Nothing to deal", remedy), "even cards")
            self.page.show(empty("Nothing to deal", remedy))
            return
        self.proposed = deal_evenly(deck, profile)
        self.view.show_chart(CARD_CHANGE, deck, CARD_CHANGE.data(deck, profile, self.proposed))
        faults = zip(_faults(deck, profile).items(), _faults(self.proposed, profile).values())
        counts = table(["Cards that", "Now", "Dealt"], [[fault, now, then] for (fault, now), then in faults])
        old, new = cards_of(deck), cards_of(self.proposed)
        if old == new:
            onward = h("div.wl-row", link("Print them", "print"), h("span.wl-push"), length_form())
            self.page.show(
                h("div.wl-stack", h("h2", "✓ The cards are as even as wordlab can make them"), counts, onward)
            )
            return
        moved = sum(topic not in old.get(card, ()) for card, topics in new.items() for topic in topics)
        note = h("span.wl-note", f"{counted(moved, 'topic')} would change card. Undo takes it back.")
        cards = [[card, " · ".join(topics)] for card, topics in list(new.items())[:MOST_CARDS]]
        accept = h("div.wl-row", button("Deal these cards", "accept", primary=True), note)
        self.page.show(h("div.wl-stack", accept, counts, table(["Card", "Its topics would be"], cards)))

    def do_accept(self) -> None:
        self.desk.edit(self.proposed, "deal cards evenly")
        self.desk.say("Dealt. Undo brings the old cards back.")


def _faults(deck: Deck, profile: Profile) -> dict[str, int]:
    letters = card_letters(deck, profile)
    twins = likeness(deck, list(letters.topic)) >= NEAR_DUPLICATE
    tests: dict[str, Callable[[pd.DataFrame], Any]] = {
        "are lopsided": lambda card: card.letters.max() > LOPSIDED * card.letters.min(),
        "hold near-duplicates": lambda card: twins[card.index][:, card.index].sum() > len(card),
        "do not have six topics": lambda card: len(card) != SIDES,
    }
    cards = [card for _, card in letters.groupby("card")]
    return {fault: sum(bool(test(card)) for card in cards) for fault, test in tests.items()}
