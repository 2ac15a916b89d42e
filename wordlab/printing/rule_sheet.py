"""The rule sheet: Markdown, the game's or the designer's, with fields that follow the deck."""

import re
from collections.abc import Iterator, Sequence

from wordlab.core.deck import Deck
from wordlab.core.errors import choose_from, quoted
from wordlab.core.rules import MAX_TURNS, Rule
from wordlab.core.wording.catalogues import Catalogue, catalogue_of
from wordlab.core.wording.fields import fields_in
from wordlab.printing.art import art_of
from wordlab.printing.blocks import Block, Figure
from wordlab.printing.drawing import Drawing
from wordlab.printing.markdown import Prose
from wordlab.printing.pieces import Part
from wordlab.printing.press import Press
from wordlab.words.phrases import shortened

_LONGEST_VALUE = 160  # characters
_LONGEST_HOOK = 600


class RuleSheet:
    """`blocks` are to be set; `faults` say which fields and pictures in the designer's text do not exist."""

    def __init__(self, deck: Deck, press: Press, box: Sequence[Part]) -> None:
        self.fields = rule_fields(deck) | {"contents": contents(press.catalogue, box)}
        self.figures = dict(art_of(deck).figures(deck, press)) | {"logo": _logo(press)}
        prose = Prose(deck.look.rules_text or generated_rules(deck), self.fields, self.figures)
        self.blocks: list[Block] = prose.blocks
        self.faults = list(self._faults(deck.look.rules_text, prose.missing)) if deck.look.rules_text else []

    def _faults(self, text: str, missing_pictures: Sequence[str]) -> Iterator[str]:
        for number, line in enumerate(text.split("\n"), 1):
            for name in fields_in(line):
                if name not in self.fields:
                    yield f"your rules, line {number}: {{{name[:40]}}} is not a field. {choose_from(name, self.fields)}"
        for name in missing_pictures:
            yield f"your rules: there is no picture {quoted(name)}. {choose_from(name, self.figures)}"


def generated_rules(deck: Deck) -> str:
    """The rules as the game words them, in Markdown, with their fields still to fill."""
    _ = catalogue_of(deck)
    opening = markdown(heading(_("In the box")), "{hook}", "**{players}.** " + _("You have {contents}."))
    others = [f"- **{_escaped(rule.label)}: {{{rule.name}}}.** {_escaped(rule.help)}" for rule in _unexplained(deck)]
    closing = markdown(heading(_("More rules")), "\n".join(others)) if others else ""
    return markdown(opening, art_of(deck).rules(deck), closing)


def markdown(*paragraphs: str) -> str:
    """Paragraphs as one text, less the empty ones."""
    return "\n\n".join(filter(None, paragraphs))


def heading(text: str) -> str:
    return f"# {text}"


def rule_fields(deck: Deck) -> dict[str, object]:
    """What each field of the rules stands for, but for the contents of the box."""
    _ = catalogue_of(deck)
    values = {name: shortened(_worded(_, value), _LONGEST_VALUE) for name, value in deck.rules.items()}
    details = {"name": deck.name, "hook": hook_of(deck), "players": players_of(deck), "ages": deck.look.ages}
    return {**details, **values, **art_of(deck).fields(deck)}


def unfollowed_rules(deck: Deck) -> list[Rule]:
    """The rules off their defaults for which the designer's own text has no field, so that it may be out of date."""
    if not deck.look.rules_text:
        return []
    followed = {*fields_in(deck.look.rules_text), *deck.spec.unused_rules(deck), MAX_TURNS.name}
    own = set(deck.look.rules_text.splitlines())
    generated = set(generated_rules(deck).splitlines())
    rules = [deck.spec.rule(name) for name in deck.changed_rules if name not in followed]
    if generated.isdisjoint(own):  # all rewritten, so there is no telling what it covers
        return rules
    return [rule for rule in rules if not _told_by(deck, rule, generated) <= own]


def _told_by(deck: Deck, rule: Rule, generated: set[str]) -> set[str]:
    """The lines of the generated rules that are there because this rule is off its default."""
    return generated - set(generated_rules(deck.with_rules(**{rule.name: rule.default})).splitlines())


def hook_of(deck: Deck) -> str:
    """The description stands in for a hook, but not in a translation: it is written once, for the master."""
    is_master = deck.language == deck.languages[0]
    stand_in = shortened(deck.about, _LONGEST_HOOK) if is_master else ""
    return deck.look.hook or stand_in


def players_of(deck: Deck) -> str:
    _ = catalogue_of(deck)
    fewest, most = deck.spec.players
    if fewest == most:
        return _.plural("{n} player", "{n} players", most)
    return _.plural("{fewest} to {n} player", "{fewest} to {n} players", most, fewest=fewest)


def contents(catalogue: Catalogue, box: Sequence[Part]) -> str:
    return catalogue.listed(part.contents for part in box if part.contents and not part.unused)


def _unexplained(deck: Deck) -> Iterator[Rule]:
    """The rules that the game's own prose leaves out, and that its players need."""
    explained = art_of(deck).explains
    silent = {*explained, *deck.spec.unused_rules(deck)}
    if explained:
        # A game that words its rules has nothing to say of an option left off, or of the guard for simulations.
        options = {rule.name for rule in deck.spec.rules if rule.default is False}
        silent |= {*options, MAX_TURNS.name} - set(deck.changed_rules)
    return (rule for rule in deck.spec.rules if rule.name not in silent)


def _worded(_: Catalogue, value: object) -> str:
    if isinstance(value, list):
        return ", ".join(_worded(_, item) for item in value)
    if isinstance(value, bool):
        return _("yes") if value else _("no")
    return str(value)


def _escaped(text: str) -> str:
    return re.sub(r"([\\*_`<\[])", r"\\\1", text)


def _logo(press: Press) -> Figure:
    if press.look.logo is None:
        return Figure([], 0)
    d = Drawing(100 * press.look.logo.width / press.look.logo.height, 100, press)
    d.logo(d.width / 2, 50, (d.width, 100), d.ground_colour)
    return Figure([d], 80, framed=False)
