"""Goals and locks in, and a short list of changes out, each to accept or take back."""

from functools import partial

from markupsafe import Markup

from wordlab.charts.readings import goal_readings, tune_headline
from wordlab.core.deck import Deck
from wordlab.core.proposals import Proposal
from wordlab.experiments.changes import applied, playing_as
from wordlab.experiments.tune import tune
from wordlab.experiments.tuned import Tuned
from wordlab.widgets.desk import Desk
from wordlab.widgets.experiments.base import Experiment, readings_table
from wordlab.widgets.experiments.wishes import TypedGoal, Wishes
from wordlab.widgets.html import button, empty, h, link
from wordlab.widgets.pane import box

Accepted = frozenset[int]  # rows of the proposed changes


class TunePane(Experiment[Tuned]):
    def __init__(self, desk: Desk) -> None:
        super().__init__(desk)
        self.wishes = Wishes()
        self.accepted = Accepted()
        self.accepted_in: dict[Deck, Accepted] = {}  # so that the desk's own Undo and Redo are followed
        form = box(self.page, cls="wl-side wl-scroll")
        self.children = (box(form, box(self.work, self.results, cls="wl-grow"), cls="wl-split wl-grow"),)

    def draw(self) -> None:
        self.wishes.fit_to(self.desk.deck)
        self.page.show(self.wishes.form(self.desk.deck))
        if self.found is None:
            hint = "Say what you want of the game. The lab looks for the fewest changes that get there."
            self.results.show(empty("Let the lab find the change", hint))
            return
        self.accepted = self.accepted_in.get(self.desk.deck, self.accepted)
        changes = self._changes(self.found) if self.found.proposals else None
        self.results.show(h("div.wl-stack", self._figures(self.found), changes))

    def _figures(self, tuned: Tuned) -> Markup:
        source = self.source(tuned.games, tuned.complete, self.accepted_in)
        table = readings_table(("", "Before → after", "After, 95% sure", ""), goal_readings(tuned))
        if self.work.busy:
            return h("div.wl-card", h("h2", "The best so far"), source, table)
        advice = not tuned.met and h("p", "Widen a range, unlock something, or let both rules and tables change.")
        fresh = h("p.wl-note", "The figures are for all the changes together, from games played after the search.")
        return h("div.wl-card", h("h2", tune_headline(tuned)), advice, source, table, bool(tuned.proposals) and fresh)

    def _changes(self, tuned: Tuned) -> Markup:
        texts = list(tuned.changes.text)
        alone = len(texts) == 1
        rows = [self._change(row, text, alone) for row, text in enumerate(texts)]
        every = len(self.accepted) == len(texts)
        label = "Take all back" if every else "Accept all"
        all_of = button(label, "all", primary=not every, enabled=not self.work.busy)
        top = h("div.wl-row", h("h3", "Proposed changes"), h("span.wl-push"), not alone and all_of)
        onward = bool(self.accepted) and h("div.wl-row", link("Play it", "play"), link("Print it", "print"))
        return h("div.wl-card.wl-stack", top, h("table.wl-table.wl-x-changes", h("tbody", rows)), onward)

    def _change(self, row: int, text: str, alone: bool) -> Markup:
        if row in self.accepted:
            return h("tr.wl-x-accepted", h("td", "✓ ", text), h("td", button("Take back", "toggle", row=row)))
        accept = button("Accept", "toggle", primary=alone, enabled=not self.work.busy, row=row)
        return h("tr", h("td", text), h("td", accept))

    # The form

    def do_measure(self, number: int, value: str) -> None:
        self.wishes.goals[number] = TypedGoal(value)
        self.draw()

    def do_goal(self, number: int, part: str, value: str) -> None:
        setattr(self.wishes.goals[number], part, value)
        self.draw()

    def do_add(self) -> None:
        self.wishes.goals.append(TypedGoal(self.wishes.unused(self.desk.deck)[0]))
        self.draw()

    def do_remove(self, number: int) -> None:
        del self.wishes.goals[number]
        self.draw()

    def do_change(self, value: str) -> None:
        self.wishes.change = value
        self.draw()

    def do_variety(self, value: bool) -> None:
        self.wishes.variety = value
        self.draw()

    def do_rows(self, value: str) -> None:
        self.wishes.locked_rows = value
        self.draw()

    def do_lock(self, name: str, value: bool) -> None:
        if value:
            self.wishes.locked_rules.add(name)
        else:
            self.wishes.locked_rules.discard(name)
        self.draw()

    # The search, and its changes

    def aim_for(self, minutes: float) -> None:
        """Start looking for a game of about this length."""
        slack = max(1, round(minutes / 15))
        self.wishes.goals = [TypedGoal("minutes", f"{max(minutes - slack, 0):g}", f"{minutes + slack:g}")]
        self.do_tune()

    def do_tune(self) -> None:
        deck = self.desk.deck
        wishes = self.wishes
        work = partial(
            tune,
            deck,
            wishes.ranges(deck),
            change=wishes.change,
            variety=wishes.variety,
            locked=wishes.locked,
            players=self.desk.seats,
        )
        self.found = None
        self.accepted = Accepted()
        self.accepted_in = {deck: self.accepted}
        self.start("Searching", work)
        self.draw()

    def do_toggle(self, row: int) -> None:
        if self.found:
            self._accept(self.found, self.accepted ^ {row})

    def do_all(self) -> None:
        if self.found:
            every = Accepted(range(len(self.found.proposals)))
            self._accept(self.found, Accepted() if self.accepted == every else every)

    def _accept(self, tuned: Tuned, wanted: Accepted) -> None:
        before = self.desk.deck
        after = self._with_only(tuned, wanted)
        what = "accept a tuned change" if wanted > self.accepted else "take back a tuned change"
        self.accepted_in.setdefault(before, self.accepted)
        self.accepted_in[after] = wanted
        self.desk.apply(Proposal(before, after, what))
        self.draw()

    def _with_only(self, tuned: Tuned, wanted: Accepted) -> Deck:
        """The deck with these changes made and the others unmade, keeping whatever else has been edited."""
        deck = self.desk.deck
        if deck == tuned.accept(*self.accepted):
            return playing_as(deck, tuned.accept(*wanted))  # exactly, down to the order of the rows
        unmade = [tuned.proposals[row].undoing() for row in sorted(self.accepted - wanted)]
        made = [tuned.proposals[row] for row in sorted(wanted - self.accepted)]
        return applied(deck, unmade + made)
