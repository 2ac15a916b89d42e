"""What the teacher is shown of a game that was made."""

from collections.abc import Mapping
from functools import partial
from math import floor
from pathlib import Path

from markupsafe import Markup

from wordlab.classroom.maker.class_game import ClassGame, Order, share_in_slot
from wordlab.classroom.maker.making import Made, recipes
from wordlab.classroom.maker.paper import PAPERS, Paper
from wordlab.core.deck import Deck
from wordlab.core.findings import Finding
from wordlab.printing.pictures import pictures
from wordlab.widgets.addresses import app_address
from wordlab.widgets.findings import finding
from wordlab.widgets.html import button, empty, h, picture, select
from wordlab.words.languages import language_name
from wordlab.words.phrases import counted

MOST_FINDINGS = 4
CARDS_SHOWN = 6
ROWS_A_CARD = 6  # at most, as on a topic card
_SIZES = {"poker": "Playing cards", "large": "Large cards"}
_PAPER_NAMES = {"a4": "A4", "letter": "US Letter"}


def welcome() -> Markup:
    return empty("Paste this week's words or topics", "wordlab makes a game that fits your lesson.")


def last_game(deck: Deck, file: Path, teams: int) -> Markup:
    heading = h("h2", f"Your last game: {deck.name}")
    return h("div.wl-card.wl-stack", heading, _links(deck, file, teams, to_print=True))


def report(made: Made, order: Order, holds: str, file: Path | None) -> Markup:
    """`file` is where it was saved, within the workspace. A game that cannot be played has none."""
    game = made.game
    ways = [_links(game.deck, file, order.teams), _print_form(made.sheets)] if file else []
    facts = [h("p", fact) for fact in game.facts]
    return h(
        "div.wl-stack",
        h("div.wl-card.wl-stack", _verdict(game, order.minutes), ways, facts, _other_reading(holds)),
        [h("div.wl-card.wl-finding.wl-warning", advice) for advice in game.advice],
        h("p", button("Add these", "add"), " ", ", ".join(game.additions)) if game.additions else None,
        h("div.wl-fan", _sample_cards(game.deck)),
        [finding(found) for found in _not_yet_said(made)[:MOST_FINDINGS]],
    )


def _not_yet_said(made: Made) -> list[Finding]:
    """The advice already speaks of a short card, and offers topics to fill it."""
    return [found for found in made.findings if not (found.code == "short-card" and made.game.additions)]


def _links(deck: Deck, file: Path, teams: int, to_print: bool = False) -> Markup:
    address = partial(app_address, deck.spec.notebook, deck=file.as_posix(), players=str(teams))
    return h(
        "div.wl-row",
        h("a.wl-button.wl-primary", "Play on the projector", href=address(tab="projector")),
        to_print and h("a.wl-button", "Print", href=address(tab="print")),
        h("a.wl-button", "Edit in the lab", href=address()),
        h("span.wl-note", f"Saved as {file.name}"),
    )


def _verdict(game: ClassGame, slot: float) -> list[Markup]:
    what = f"{game.deck.spec.title} in {language_name(game.deck.language)}"
    if not game.run:
        return [h("h2", f"This is not enough for {what} yet")]
    mean, low, high = game.run.summary().loc["minutes"].to_numpy(float)
    percent = floor(round(100 * share_in_slot(game.run, slot), 6))  # down, so that 89.6% is not shown as 9 in 10
    note = (
        f"{percent}% of {len(game.run.games):,} simulated games ended within {slot} minutes "
        f"(the average is {low:.1f} to {high:.1f}, 95% sure). The pace of this age is assumed."
    )
    return [h("h2", f"{what}: about {counted(round(mean), 'minute')}"), h("p.wl-note", note, " ", game.run.caveat)]


def _print_form(sheets: Mapping[Paper, int]) -> Markup:
    ways = {
        PAPERS.index(way): f"{_SIZES[way.size]}: {counted(count, 'sheet')} of {_PAPER_NAMES[way.paper]}"
        for way, count in sheets.items()
    }
    menu = select(ways, 0, name="way", aria_label="Cards and paper")
    return h("form.wl-row", h("button.wl-button", "Print cards and key"), menu, do="print")


def _other_reading(holds: str) -> list[Markup]:
    """Plurals could be topics or spelling words, and only the teacher knows."""
    return [
        h("p.wl-note", f"The list was read as {holds}. ", button(f"They are {other}", "read_as", kind=other))
        for other in recipes()
        if other != holds
    ]


def _sample_cards(deck: Deck) -> list[Markup]:
    table = deck.spec.table().name
    rows = range(0, len(deck.stored()), ROWS_A_CARD)[:CARDS_SHOWN]
    fronts = [front for row in rows for front in pictures(deck, table, row)[:1]]
    return [picture(front, "A card") for front in fronts]
