"""Goals and locks in, and a short list of changes out, each to accept or undo."""

import re

from markupsafe import Markup

from wordlab.charts.readings import goal_readings, tune_headline
from wordlab.experiments.changes import applied
from wordlab.experiments.measures import measures_of
from wordlab.experiments.tune import tunable, tune
from wordlab.widgets.desk import Desk
from wordlab.widgets.experiments.base import Experiment, readings_table, submit
from wordlab.widgets.html import button, empty, field, h, link, select
from wordlab.widgets.pane import box

_CHANGE = {"both": "rules and tables", "rules": "rules only", "tables": "tables only"}


class TunePane(Experiment):
    def __init__(self, desk: Desk) -> None:
        super().__init__(desk)
        self.goals = [{"measure": "minutes", "low": "20", "high": "30"}]
        self.change, self.variety, self.locked, self.rows = "both", True, set[str](), ""
        self.accepted = frozenset[int]()
        self.children = (box(box(self.page, cls="wl-side wl-scroll"), box(self.work, self.results, cls="wl-grow"),
                             cls="wl-split wl-grow"),)  # fmt: skip

    def draw(self) -> None:
        self.page.show(self._form())
        if self.found is None:
            hint = "Say what you want of the game. The lab looks for the fewest changes that get there."
            self.results.show(empty("Let the lab find the change", hint))
            return
        # The desk's own Undo and Redo bring back decks whose accepted changes are known.
        self.accepted = self.states.get(self.desk.deck, self.accepted)
        tuned = self.found
        source = self.source(tuned.games, tuned.complete, self.states)
        fresh = h("p.wl-note", "The figures are for all the changes together, from games played after the search.")
        table = readings_table(("", "Before → after", "After, 95% sure", ""), goal_readings(tuned))
        advice = not tuned.met and h("p", "Widen a range, unlock something, or let both rules and tables change.")
        figures = h(
            "div.wl-card", h("h2", tune_headline(tuned)), advice, source, table, bool(tuned.proposals) and fresh
        )
        self.results.show(h("div.wl-stack", figures, bool(tuned.proposals) and self._changes()))

    def _form(self) -> Markup:
        deck = self.desk.deck
        locks = [_tick(deck.spec.rule(n).label, n in self.locked, do="lock", args={"name": n}) for n in tunable(deck)]
        examples = ", ".join(list(dict.fromkeys(str(row[deck.spec.table().key]) for row in deck.rows()))[:2])
        rows = h("input", value=self.rows, do="set", args={"name": "rows"}, placeholder=f"such as {examples}")
        return h(
            "form.wl-card.wl-stack.wl-x-goals",
            h("div.wl-row", h("h3", "Goals"), h("span.wl-note", "Leave an end empty for no limit.")),
            [self._goal(number) for number in range(len(self.goals))],
            h("p", button("+ Another goal", "add", enabled=len(self.goals) < len(measures_of(deck.spec)))),
            h("h3", "What may change"),
            h("div.wl-row", select(_CHANGE, self.change, do="set", args={"name": "change"}, aria_label="Change"),
              _tick("Keep the deck varied", self.variety, do="set", args={"name": "variety"})),
            h("h3", "What must stay"),
            self.change != "tables" and h("div.wl-x-locks", locks),
            self.change != "rules" and field("These rows", rows),
            submit("Find changes"),
            do="tune",
        )  # fmt: skip

    def _goal(self, number: int) -> Markup:
        goal, measures = self.goals[number], measures_of(self.desk.deck.spec)
        taken = {other["measure"] for other in self.goals if other is not goal}
        choices = {name: measure.label for name, measure in measures.items() if name not in taken}
        sent = {part: {"do": "goal", "args": {"number": number, "part": part}} for part in goal}
        low, high = (h("input", value=goal[end], inputmode="decimal", aria_label=label, **sent[end])
                     for end, label in (("low", "At least"), ("high", "At most")))  # fmt: skip
        unit = h("span.wl-note", "%" if measures[goal["measure"]].unit == "share" else "")
        remove = button("×", "remove", enabled=len(self.goals) > 1, number=number)
        chosen = select(choices, goal["measure"], aria_label="Measure", **sent["measure"])
        return h("div.wl-x-goal", chosen, low, "to", high, unit, remove)

    def _changes(self) -> Markup:
        texts = list(self.found.changes.text)
        rows = [self._change(row, text, alone=len(texts) == 1) for row, text in enumerate(texts)]
        every = len(self.accepted) == len(texts)
        all_of = len(texts) > 1 and button("Undo all" if every else "Accept all", "all", primary=not every)
        top = h("div.wl-row", h("h3", "Proposed changes"), h("span.wl-push"), all_of)
        onward = bool(self.accepted) and h("div.wl-row", link("Play it", "play"), link("Print it", "print"))
        return h("div.wl-card.wl-stack", top, h("table.wl-table.wl-x-changes", h("tbody", rows)), onward)

    def _change(self, row: int, text: str, alone: bool) -> Markup:
        if row in self.accepted:
            return h("tr.wl-x-accepted", h("td", "✓ ", text), h("td", button("Undo", "toggle", row=row)))
        return h("tr", h("td", text), h("td", button("Accept", "toggle", primary=alone, row=row)))

    def do_goal(self, number: int, part: str, value: str) -> None:
        self.goals[number] |= {part: value} | ({"low": "", "high": ""} if part == "measure" else {})
        self.draw()

    def do_add(self) -> None:
        free = [name for name in measures_of(self.desk.deck.spec) if all(g["measure"] != name for g in self.goals)]
        self.goals.append({"measure": min(free, key=lambda name: name == "turns"), "low": "", "high": ""})
        self.draw()

    def do_remove(self, number: int) -> None:
        self.goals = self.goals[:number] + self.goals[number + 1 :] or self.goals
        self.draw()

    def do_set(self, name: str, value: str | bool) -> None:
        setattr(self, name, value)
        self.draw()

    def do_lock(self, name: str, value: bool) -> None:
        self.locked = self.locked | {name} if value else self.locked - {name}
        self.draw()

    def aim_for(self, minutes: float) -> None:
        """Start looking for a game of about this length."""
        slack = max(1, round(minutes / 15))
        self.goals = [{"measure": "minutes", "low": f"{max(minutes - slack, 0):g}", "high": f"{minutes + slack:g}"}]
        self.found = None
        self.do_tune()
        self.draw()

    def do_tune(self) -> None:
        deck = self.desk.deck
        goals = {goal["measure"]: self._range(goal) for goal in self.goals}
        rows = [name.strip() for name in self.rows.split(";" if ";" in self.rows else ",") if name.strip()]
        limits = {"change": self.change, "variety": self.variety, "locked": [*sorted(self.locked), *rows]}
        self.start("Searching", tune, deck, goals, players=self.desk.seats, **limits)

    def _range(self, goal: dict[str, str]) -> list[float | None]:
        measure, texts = measures_of(self.desk.deck.spec)[goal["measure"]], [goal["low"], goal["high"]]
        texts = [text.strip("% ").replace(",", ".") for text in texts]
        if not any(texts) or not all(re.fullmatch(r"(-?\d*\.?\d+)?", text) for text in texts):
            raise ValueError(f"{measure.label}: the goal needs a number. Type one in either box, or in both.")
        whole = 100 if measure.unit == "share" else 1
        low, high = ends = [float(text) / whole if text else None for text in texts]
        if whole == 100 and any(not 0 <= end <= 1 for end in ends if end is not None):
            raise ValueError(f"{measure.label}: this is a share of games or turns. Give 0 to 100.")
        if low is not None and high is not None and low >= high and not (whole == 100 and low == high in (0, 1)):
            raise ValueError(f"{measure.label}: {texts[0]} to {texts[1]} is an empty range. Put the smaller first.")
        return ends

    def heard(self) -> None:
        self.accepted = frozenset()
        self.states = {self.deck: self.accepted}

    def do_toggle(self, row: int) -> None:
        self._accept(self.accepted ^ {row})

    def do_all(self) -> None:
        every = frozenset(range(len(self.found.proposals)))
        self._accept(every if self.accepted != every else frozenset())

    def _accept(self, wanted: frozenset[int]) -> None:
        """Make and unmake changes, keeping whatever else has been edited since the search."""
        deck, proposals = self.desk.deck, self.found.proposals
        if deck in self.states and deck.name == self.deck.name and deck == self.found.accept(*self.accepted):
            deck = self.found.accept(*wanted).with_details(about=deck.about)
        else:
            undone = [proposals[row] for row in sorted(self.accepted - wanted)]
            deck = applied(deck, [change._replace(old=change.new, new=change.old) for change in undone])
            deck = applied(deck, [proposals[row] for row in sorted(wanted - self.accepted)])
        self.states.setdefault(self.desk.deck, self.accepted)
        what = "accept a tuned change" if wanted > self.accepted else "undo a tuned change"
        self.accepted = self.states[deck] = wanted
        self.desk.edit(deck, what)
        self.draw()


def _tick(label: str, checked: bool, **sent: object) -> Markup:
    return h("label.wl-field", h("input", type="checkbox", checked=checked, **sent), label)
