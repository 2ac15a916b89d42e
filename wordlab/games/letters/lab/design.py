"""Designing a set: the grid of tiles, and the figures beside it."""

from markupsafe import Markup

from wordlab.charts.style import one_in
from wordlab.core.deck import Deck
from wordlab.core.profile import Profile
from wordlab.core.proposals import Proposal
from wordlab.games.letters.engine.racks import coverage, survey, vowels, word_lengths
from wordlab.games.letters.engine.rules import SMALLEST_RACK
from wordlab.games.letters.engine.suggestions import (
    USUAL_BLANKS,
    USUAL_TOTAL,
    letters_without_a_tile,
    with_suggested_tiles,
)
from wordlab.games.letters.engine.tables import MOST_TILES, tiles_of
from wordlab.widgets.desk import Desk
from wordlab.widgets.editor import TableEditor
from wordlab.widgets.html import field, h
from wordlab.widgets.page import Page
from wordlab.words.anagrams import BLANK
from wordlab.words.phrases import listed


def tile_notes(deck: Deck, player: Profile) -> dict[str, list[float | None]]:
    shares = (100 * coverage(deck, player).word_share).round(1).to_dict()
    return {"in % of words": [shares.get(row["letters"]) for row in deck.stored()]}


def glance(desk: Desk) -> list[Markup]:
    """Dead racks, vowels and word lengths."""
    found = survey(desk.deck, desk.profile.vocabulary)
    if not found.racks:
        return []
    dead = found.dead_share
    verdict = h("strong", f"{one_in(dead.value, 'fresh rack').capitalize()} is dead")
    meaning = "A dead rack makes no known word of 3 letters or more."
    lines = [h("p", verdict, f" ({dead.low:.1%} to {dead.high:.1%})", title=meaning)]
    if shares := vowels(desk.deck, desk.profile.vocabulary):
        lines.append(h("p", h("strong", f"{shares.on_tiles:.0%} vowels"), f", where words have {shares.in_words:.0%}"))
    lengths = word_lengths(desk.deck, desk.profile)
    margin = ((lengths.high - lengths.low) / 2).max()
    lines.append(h("p", h("strong", "Chance of a word"), f", by its letters (±{margin:.0%})"))
    chances = [
        h("span", h("span.wl-note", letters), h("br"), f"{chance:.0%}", style="text-align: center")
        for letters, chance in lengths.chance.items()
    ]
    return [h("div", lines, h("div.wl-row", chances, style="gap: 0 14px"))]


class TilesEditor(TableEditor):
    def __init__(self, desk: Desk) -> None:
        super().__init__(desk, "tiles", tile_notes)
        self.form = Page(self)
        self.children = (*self.children, self.form)

    def draw(self) -> None:
        super().draw()
        deck = self.desk.deck
        counts = tiles_of(deck).counts
        fields = [
            _number("Tiles", "total", min(counts.total(), MOST_TILES) or USUAL_TOTAL, 1),
            _number("Blanks", "blanks", counts[BLANK] if counts else USUAL_BLANKS, 0),
            _number("Rack", "rack_size", deck.rules["rack_size"], SMALLEST_RACK),
        ]
        about = "From the words of this deck's language. You see the changes first."
        submit = h("button.wl-button", "Suggest counts and points", title=about)
        self.form.show(h("form.wl-row", fields, submit, do="suggest"))

    def do_suggest(self, total: str, blanks: str, rack_size: str) -> None:
        deck = self.desk.deck
        sized = deck.with_rules(rack_size=_whole("Rack", rack_size))
        suggested = with_suggested_tiles(sized, _whole("Tiles", total), _whole("Blanks", blanks))
        what = "use the suggested counts and points"
        if rare := letters_without_a_tile(suggested):
            what += f", with no tile for the rare {listed(rare)}"
        self.desk.propose(Proposal(deck, suggested, what))


def _number(label: str, name: str, value: int, low: int) -> Markup:
    limits = {"min": low, "max": MOST_TILES, "required": True}
    return field(label, h("input", type="number", name=name, value=value, style="width: 4.6em", **limits))


def _whole(label: str, typed: object) -> int:
    text = str(typed).strip().removesuffix(".0")
    if not text.isdecimal() or len(text) > 9:
        raise ValueError(f"{label}: write a whole number, such as 7.")
    return int(text)
