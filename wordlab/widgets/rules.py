"""The rules panel, drawn from the game's own rule declarations."""

from typing import Any, NamedTuple

from markupsafe import Markup

from wordlab.core.editions.changing import in_language
from wordlab.core.profile import LEVELS, Profile
from wordlab.core.proposals import Proposal
from wordlab.core.rules import Rule, show_value
from wordlab.widgets.html import h, select
from wordlab.widgets.pane import Pane
from wordlab.words.alphabets import language_code
from wordlab.words.languages import language_menu, language_name


class Wording(NamedTuple):
    label: str
    help: str


_BASIS = {"assumed": "The published rules are silent or unclear here.", "added": "An option that wordlab adds."}
_DETAILS = {
    "name": Wording("Deck name", "Printed on the cards and the rule sheet."),
    "language": Wording("Language", "It picks the words and answers that the lab knows, and what players read."),
    "player": Wording("Made for", "The kind of player that the lab measures for when it opens this deck."),
    "about": Wording("Description", "A line for the start page and the report."),
}
_PLAYER = {
    "pace": Wording("Pace", "How fast words come, against an adult who speaks. Typing is about 0.7."),
    "overlook": Wording("Overlooking", "The share of known words that escape them, from 0 to 1."),
    "hunting": Wording("Hunting", "How many times likelier a word for a letter that they need is to come next."),
    "turn_seconds": Wording("Seconds a turn", "The time that a turn takes, apart from any timer."),
}


class RulesPanel(Pane):
    def depends_on(self) -> object:
        return super().depends_on(), self.desk.deck.details

    def draw(self) -> None:
        deck = self.desk.deck
        rules = [_rule(rule, deck.rules[rule.name]) for rule in deck.spec.rules]
        details = [_setting(wording, self._detail(name)) for name, wording in _DETAILS.items()]
        cards = [rules, [h("h3", "This deck"), details], self._player()]
        self.page.show(h("div.wl-stack", [h("div.wl-card", card) for card in cards]))

    def do_rule(self, name: str, value: str) -> None:
        rule = self.desk.deck.spec.rule(name)
        self.desk.edit(self.desk.deck.with_rules(**{name: rule.parse(value)}), f"change {rule.label.lower()}")

    def do_detail(self, name: str, value: str) -> None:
        if name == "language":
            self._change_language(value)
            return
        self.desk.edit(self.desk.deck.with_details(**{name: value}), f"change the {_DETAILS[name].label.lower()}")
        if name == "player":
            self.desk.design_for(Profile(value))

    def do_player(self, name: str, value: str) -> None:
        try:
            number = float(value.replace(",", "."))
        except ValueError:
            raise ValueError(f'{_PLAYER[name].label}: "{value}" is not a number. Write one, as 0.5.') from None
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
        value = self.desk.deck.details[name]
        wiring = {"do": "detail", "args": {"name": name}}
        if name == "language":
            return select(language_menu(value) | {"": "Another…"}, value, **wiring)
        if name == "player":
            return select({level: level for level in LEVELS}, value, **wiring)
        return h("input", value=value, **wiring)

    def _player(self) -> list[Markup]:
        profile = self.desk.profile
        values = dict(vars(profile))
        if profile.turn_seconds is None:
            values["turn_seconds"] = self.desk.deck.spec.turn_seconds
        lines = [
            h("h3", f"The {profile.name} player"),
            h("p.wl-note", "Every figure in the lab is for this player. It is not saved with the deck."),
        ]
        for name, wording in _PLAYER.items():
            entry = h("input", value=f"{values[name]:.3g}", do="player", args={"name": name})
            lines.append(_setting(wording, entry, "assumed"))
        return lines


def _rule(rule: Rule, value: object) -> Markup:
    wiring = {"do": "rule", "args": {"name": rule.name}}
    if rule.high is None and not rule.many:
        choices = [show_value(choice) for choice in rule.choices]
        control = select(dict(zip(choices, choices)), show_value(value), **wiring)
    else:
        control = h("input", value=show_value(value), title=f"Write {rule.allowed}.", **wiring)
    return _setting(Wording(rule.label, rule.help), control, rule.basis)


def _setting(wording: Wording, control: Markup, basis: str = "") -> Markup:
    badge = h("span.wl-badge", basis, title=_BASIS[basis]) if basis in _BASIS else None
    return h("label.wl-rule", h("span", h("strong", wording.label), badge), control, h("span.wl-note", wording.help))
