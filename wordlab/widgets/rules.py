"""The rules panel, drawn from the game's own rule declarations."""

from typing import Any

from markupsafe import Markup

from wordlab.core.editions.changing import in_language
from wordlab.core.profile import LEVELS, Profile
from wordlab.core.proposals import Proposal
from wordlab.core.rules import Rule, show_value
from wordlab.widgets.html import h, select
from wordlab.widgets.pane import Pane
from wordlab.words.alphabets import language_code
from wordlab.words.languages import language_menu, language_name

_BASIS = {"assumed": "The published rules are silent or unclear here.", "added": "An option that wordlab adds."}
_DETAILS = {
    "name": ("Deck name", "Printed on the cards and the rule sheet."),
    "language": ("Language", "It picks the words and answers that the lab knows, and what players read."),
    "player": ("Made for", "The kind of player that the lab measures for when it opens this deck."),
    "about": ("Description", "A line for the start page and the report."),
}
_PLAYER = {
    "pace": ("Pace", "How fast words come, against an adult who speaks. Typing is about 0.7."),
    "overlook": ("Overlooking", "The share of known words that escape them, from 0 to 1."),
    "hunting": ("Hunting", "How many times likelier a word for a letter that they need is to come next."),
    "turn_seconds": ("Seconds a turn", "The time that a turn takes, apart from any timer."),
}


def setting(label: str, help: str, control: Markup, basis: str = "") -> Markup:
    badge = h("span.wl-badge", basis, title=_BASIS[basis]) if basis in _BASIS else None
    return h("label.wl-rule", h("span", h("strong", label), badge), control, h("span.wl-note", help))


class RulesPanel(Pane):
    def depends_on(self) -> Any:
        return super().depends_on(), self.desk.deck.details

    def draw(self) -> None:
        deck, profile = self.desk.deck, self.desk.profile
        rules = [setting(r.label, r.help, self._control(r, deck.rules[r.name]), r.basis) for r in deck.spec.rules]
        details = [setting(*words, self._detail(name)) for name, words in _DETAILS.items()]
        values = vars(profile) | ({"turn_seconds": deck.spec.turn_seconds} if profile.turn_seconds is None else {})
        player = [
            setting(*words, h("input", value=f"{values[name]:.3g}", do="player", args={"name": name}), "assumed")
            for name, words in _PLAYER.items()
        ]
        about_player = h("p.wl-note", "Every figure in the lab is for this player. It is not saved with the deck.")
        cards = [rules], [h("h3", "This deck"), details], [h("h3", f"The {profile.name} player"), about_player, player]
        self.page.show(h("div.wl-stack", [h("div.wl-card", card) for card in cards]))

    def do_rule(self, name: str, value: str) -> None:
        rule = self.desk.deck.spec.rule(name)
        self.desk.edit(self.desk.deck.with_rules(**{name: rule.parse(value)}), f"change {rule.label.lower()}")

    def do_detail(self, name: str, value: str) -> None:
        if name == "language":
            self._change_language(value)
            return
        self.desk.edit(self.desk.deck.with_details(**{name: value}), f"change the {_DETAILS[name][0].lower()}")
        if name == "player":
            self.desk.design_for(Profile(value))

    def do_player(self, name: str, value: str) -> None:
        try:
            number = float(value.replace(",", "."))
        except ValueError:
            raise ValueError(f'{_PLAYER[name][0]}: "{value}" is not a number. Write one, as 0.5.') from None
        settings: dict[str, Any] = vars(self.desk.profile) | {name: number}
        self.desk.design_for(Profile(**settings))

    def _change_language(self, language: str) -> None:
        desk = self.desk
        if not language:
            desk.notices.ask_text("The language's code, such as ceb:", "", "Set", self._change_language)
        elif language_code(language) in desk.deck.languages:
            desk.open_edition(language)
        else:
            moved = in_language(desk.deck, language)
            name = language_name(moved.language)
            if moved == desk.deck.with_details(language=language):
                desk.edit(moved, "change the language")
            else:
                desk.propose(Proposal(desk.deck, moved, f"make the deck {name}, with the {name} board"))

    def _detail(self, name: str) -> Markup:
        value, wiring = self.desk.deck.details[name], dict[str, Any](do="detail", args={"name": name})
        if name == "language":
            return select(language_menu(value) | {"": "Another…"}, value, **wiring)
        if name == "player":
            return select({level: level for level in LEVELS}, value, **wiring)
        return h("input", value=value, **wiring)

    def _control(self, rule: Rule, value: Any) -> Markup:
        wiring: dict[str, Any] = {"do": "rule", "args": {"name": rule.name}}
        if rule.high is None and not rule.many:
            return select({show_value(c): show_value(c) for c in rule.choices}, show_value(value), **wiring)
        return h("input", value=show_value(value), title=f"Write {rule.allowed}.", **wiring)
