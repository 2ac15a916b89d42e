"""This deck against another version, or against itself with one rule changed."""

from collections.abc import Callable
from functools import partial

from wordlab.charts.readings import compare_headline, compare_readings, games_to_tell
from wordlab.charts.settings import first_rule
from wordlab.core.deck import Deck
from wordlab.core.differences import changes
from wordlab.core.rules import show_value
from wordlab.experiments.compare import compare
from wordlab.experiments.sweep import other_values
from wordlab.files import frame_to_csv, load
from wordlab.files.store import decks_in, file_stem
from wordlab.widgets.desk import Desk
from wordlab.widgets.experiments.base import Experiment, readings_table, submit
from wordlab.widgets.html import button, empty, field, h, select

MOST_CHANGES = 100
PATIENCE = 180  # seconds of games that are worth offering to settle a difference


class ComparePane(Experiment):
    def __init__(self, desk: Desk) -> None:
        super().__init__(desk)
        self.other = "saved"
        self._choose_rule(first_rule(desk.deck))

    def draw(self) -> None:
        labels = {key: label for key, (label, _) in self._others().items()}
        rules = select({rule.name: rule.label for rule in self.desk.deck.spec.rules}, self.rule, do="rule")
        edited = bool(self.desk.ghost)
        against = field("This deck against", select(labels, self.other, name="other")), submit("Compare", edited)
        value = field("were", h("input", name="value", value=self.value, size=14, required=True))
        forms = (
            h("form.wl-row", against, do="compare"),
            h("form.wl-row", field("What if", rules), value, submit("Try it", not edited), do="try"),
        )
        self.page.show(h("div.wl-row.wl-x-apart", forms, self.games_field()))
        if self.found is None:
            hint = "Edit the deck and compare it with its last save, or try another value for a rule."
            self.results.show(empty("Did a change help?", hint))
        else:
            self.results.show(h("div.wl-x-split", self._figures(), self._changes()))

    def _figures(self) -> object:
        found, (a, b) = self.found, self.pair
        quick = found.games_needed[found.games_needed < min(1e5, PATIENCE / 2 * a.spec.games_a_second)]
        more = len(quick) > 0 and button(f"Play {(n := games_to_tell(quick.min())):,} games", "more", games=n)
        top = h("div.wl-row", h("h2", compare_headline(a, found)), h("span.wl-push"), more, button("↓ CSV", "download"))
        table = readings_table(("", "Before → after", "Difference, 95% sure", ""), compare_readings(a, found))
        return h("div.wl-card", top, self.source(found.attrs["games"], found.attrs["complete"], (a, b)), table)

    def _changes(self) -> object:
        lines = list(changes(*self.pair).text)
        more = len(lines) > MOST_CHANGES and h("li", f"… and {len(lines) - MOST_CHANGES:,} more")
        listing = h("ul", [h("li", line) for line in lines[:MOST_CHANGES]], more) if lines else h("p", "Nothing.")
        use = self.desk.deck == self.pair[0] != self.pair[1] and h("p", button("Make this change", "use", primary=True))
        return h("div.wl-card.wl-stack", h("h3", "What changed"), listing, use)

    def _others(self) -> dict[str, tuple[str, Callable[[], Deck]]]:
        desk = self.desk
        others: dict[str, tuple[str, Callable[[], Deck]]] = {"saved": ("its last save", lambda: desk.saved)}
        saves = [version for version in desk.store.versions() if not version.draft][1:11]
        others |= {str(save.saved): (f"the save of {save.saved:%d %b, %H:%M}", save.deck) for save in saves}
        paths = [path for path in decks_in(desk.workspace, desk.deck.kind) if path != desk.store.path]
        others |= {str(path): (path.name, partial(load, path)) for path in paths}
        return others | {name: (f"the starter {name}", partial(load, name)) for name in desk.deck.spec.starters}

    def _choose_rule(self, name: str) -> None:
        now = self.desk.deck.rules[name]
        values = other_values(self.desk.deck.spec.rule(name), now) or [now]
        self.rule, self.value = name, show_value(values[len(values) // 2])

    def _run(self, a: Deck, b: Deck) -> None:
        self._asked = a, b
        self.start("Playing both", compare, a, b, self.games, players=self.desk.seats)

    def heard(self) -> None:
        self.pair = self._asked

    def do_rule(self, value: str) -> None:
        self._choose_rule(value)
        self.draw()

    def do_compare(self, other: str) -> None:
        if other not in (others := self._others()):
            raise ValueError("That deck is no longer in the workspace. Choose another deck.")
        self.other = other
        self._run(others[other][1](), self.desk.deck)

    def do_try(self, value: str) -> None:
        deck, self.value = self.desk.deck, value
        self._run(deck, deck.with_rules(**{self.rule: deck.spec.rule(self.rule).parse(value)}))

    def do_more(self, games: int) -> None:
        self.games = games
        self._run(*self.pair)
        self.draw()

    def do_use(self) -> None:
        self.desk.edit(self.desk.deck.with_rules(**self.pair[1].rules), "change a rule")

    def do_download(self) -> None:
        self.page.download(f"{file_stem(self.deck.name)}-comparison.csv", frame_to_csv(self.found.reset_index()))
