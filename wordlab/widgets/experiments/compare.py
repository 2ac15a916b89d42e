"""This deck against another version, or against itself with one rule changed."""

from collections.abc import Callable
from functools import partial
from typing import NamedTuple

import pandas as pd
from markupsafe import Markup

from wordlab.charts.readings import compare_headline, compare_readings, games_to_tell
from wordlab.charts.settings import first_rule
from wordlab.core.deck import Deck
from wordlab.core.proposals import Proposal
from wordlab.core.rules import show_value
from wordlab.core.saving.sheets import frame_to_csv
from wordlab.experiments.changes import playing_as
from wordlab.experiments.compare import compare
from wordlab.experiments.other_values import other_values
from wordlab.files import load
from wordlab.files.shelf import decks_in
from wordlab.files.store import file_stem
from wordlab.widgets.desk import Desk
from wordlab.widgets.experiments.base import Experiment, readings_table, submit
from wordlab.widgets.html import button, empty, field, h, select
from wordlab.widgets.preview import preview

PATIENCE = 90  # seconds of each deck's games that are worth offering to settle a difference
MOST_OFFERED = 100_000  # games
EARLIER_SAVES = 10


class Other(NamedTuple):
    """A deck to compare with, read only if it is chosen."""

    label: str
    read: Callable[[], Deck]


class Pair(NamedTuple):
    before: Deck
    after: Deck


class ComparePane(Experiment[pd.DataFrame]):
    def __init__(self, desk: Desk) -> None:
        super().__init__(desk)
        self.other = "saved"
        self.pair = Pair(desk.deck, desk.deck)  # what `found` compares
        self._choose_rule(first_rule(desk.deck))

    def draw(self) -> None:
        self.page.show(h("div.wl-row.wl-x-apart", self._forms(), self.games_field()))
        if self.found is None:
            hint = "Edit the deck and compare it with its last save, or try another value for a rule."
            self.results.show(empty("Did a change help?", hint))
        else:
            self.results.show(h("div.wl-x-split", self._figures(self.found), self._changes()))

    def _forms(self) -> list[Markup]:
        edited = self.desk.ghost is not None
        others = select({key: other.label for key, other in self._others().items()}, self.other, name="other")
        rules = select({rule.name: rule.label for rule in self.desk.deck.spec.rules}, self.rule, do="rule")
        value = h("input", name="value", value=self.value, size=14, required=True)
        return [
            h("form.wl-row", field("This deck against", others), submit("Compare", edited), do="compare"),
            h("form.wl-row", field("What if", rules), field("were", value), submit("Try it", not edited), do="try"),
        ]

    def _figures(self, found: pd.DataFrame) -> Markup:
        headline = h("h2", compare_headline(self.deck, found))
        top = h("div.wl-row", headline, h("span.wl-push"), self._more_games(found), button("↓ CSV", "download"))
        table = readings_table(("", "Before → after", "Difference, 95% sure", ""), compare_readings(self.deck, found))
        return h("div.wl-card", top, self.source(found.attrs["games"], found.attrs["complete"], self.pair), table)

    def _more_games(self, found: pd.DataFrame) -> Markup | None:
        """An offer to settle the difference that is nearest to clear, if that would not take long."""
        needed = found.games_needed.min()
        if self.work.busy or not needed < min(MOST_OFFERED, PATIENCE * self.deck.spec.games_a_second):
            return None
        games = games_to_tell(needed)
        return button(f"Play {games:,} games", "more", games=games)

    def _changes(self) -> Markup:
        before, after = self.pair
        can_be_made = self.desk.deck == before != after
        use = can_be_made and h("p", button("Make this change", "use", primary=True))
        return h("div.wl-card.wl-stack", h("h3", "What changed"), preview(self._proposal(before)), use)

    def _proposal(self, deck: Deck) -> Proposal:
        return Proposal(deck, playing_as(deck, self.pair.after), "make the compared change")

    def _others(self) -> dict[str, Other]:
        desk = self.desk
        others = {"saved": Other("its last save", lambda: desk.saved)}
        saves = [version for version in desk.store.versions() if not version.draft]
        for save in saves[1 : EARLIER_SAVES + 1]:
            others[str(save.saved)] = Other(f"the save of {save.saved:%d %b, %H:%M}", save.deck)
        for path in decks_in(desk.workspace, desk.deck.kind):
            if path != desk.store.path:
                others[str(path)] = Other(path.name, partial(load, path))
        for name in desk.deck.spec.starters:
            others[name] = Other(f"the starter {name}", partial(load, name))
        return others

    def _choose_rule(self, name: str) -> None:
        now = self.desk.deck.rules[name]
        values = other_values(self.desk.deck.spec.rule(name), now) or [now]
        self.rule = name
        self.value = show_value(values[len(values) // 2])

    def _run(self, before: Deck, after: Deck) -> None:
        def heard() -> None:
            self.pair = Pair(before, after)

        self.start("Playing both", partial(compare, before, after, self.games, players=self.desk.seats), heard)

    def do_rule(self, value: str) -> None:
        self._choose_rule(value)
        self.draw()

    def do_compare(self, other: str) -> None:
        others = self._others()
        if other not in others:
            raise ValueError("That deck is no longer in the workspace. Choose another deck.")
        self.other = other
        self._run(others[other].read(), self.desk.deck)

    def do_try(self, value: str) -> None:
        deck = self.desk.deck
        self.value = value
        self._run(deck, deck.with_rules(**{self.rule: deck.spec.rule(self.rule).parse(value)}))

    def do_more(self, games: int) -> None:
        self.games = games
        self._run(*self.pair)
        self.draw()

    def do_use(self) -> None:
        self.desk.apply(self._proposal(self.desk.deck))

    def do_download(self) -> None:
        if self.found is not None:
            self.page.download(f"{file_stem(self.deck.name)}-comparison.csv", frame_to_csv(self.found.reset_index()))
