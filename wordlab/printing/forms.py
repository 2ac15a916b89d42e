"""Two single pages: the sell sheet for a publisher, and the record sheet for a playtest."""

from collections.abc import Sequence
from typing import NamedTuple

from wordlab.core.deck import Deck, cached_by_deck
from wordlab.core.errors import DeckError
from wordlab.core.profile import Player
from wordlab.core.wording.catalogues import Catalogue, catalogue_of
from wordlab.experiments.simulate import games_in, simulate
from wordlab.printing.art import Blank, art_of
from wordlab.printing.blocks import Block, Heading, Paragraph
from wordlab.printing.colours import BLACK, GREY, RULED, WHITE, mixed
from wordlab.printing.document import MARGIN, TOP, banner, footer
from wordlab.printing.drawing import Drawing, Room
from wordlab.printing.pieces import Part
from wordlab.printing.press import Press
from wordlab.printing.rule_sheet import hook_of, players_of
from wordlab.printing.shapes import box, line

_MOST_GAMES = 1000
_SECONDS_TO_SIMULATE = 1.5
_MOST_SHOWN = 5
_PITCH_LENGTH = 520  # characters of the rules that a sell sheet quotes


class Length(NamedTuple):
    """Eight simulated games in ten took from `low` to `high` minutes."""

    low: int
    high: int
    games: int
    players: int


@cached_by_deck
def simulated_length(deck: Deck, player: Player) -> Length | None:
    """None if the deck cannot be played, or too few of its games end."""
    players = deck.spec.usual_players
    games = min(_MOST_GAMES, games_in(deck, _SECONDS_TO_SIMULATE, fewest=30))
    try:
        played = simulate(deck, games=games, players=[player] * players, seed=1).games
    except DeckError:  # people may be able to play what bots cannot, as with topics whose answers are unknown
        return None
    if (played.ending == "unfinished").mean() > 0.1:
        return None
    low, high = (max(1, round(minutes)) for minutes in played.minutes.quantile([0.1, 0.9]))
    return Length(low, high, games, players)


def sell_sheet(deck: Deck, press: Press, parts: Sequence[Part], rules: Sequence[Block], paper: Room) -> Drawing:
    _ = press.catalogue
    page = Drawing(*paper, press)
    width = page.width - 2 * MARGIN
    foot = page.height - 118
    length = simulated_length(deck, deck.player)
    _masthead(page, hook_of(deck))
    _facts(page, [players_of(deck), _ages(_, deck.look.ages), _minutes(_, length)], 222)
    _showcase(page, parts, 284, foot - 284 - 178)
    top = foot - 166
    listed = [f"• {part.contents}" for part in parts if part.contents]
    _column(page, _("How it plays"), [_pitch(rules, hook_of(deck), _)], MARGIN, top, width * 0.58)
    _column(page, _("In the box"), listed, MARGIN + width * 0.64, top, width * 0.36)
    if deck.look.contact:
        page.panel(box(MARGIN, foot, width, 44, 12), page.palette.main)
        page.fit(deck.look.contact, page.width / 2, foot + 22, (width - 30, 36), 15, "bold", page.on(page.palette.main))
    if length:
        basis = _(
            "The length is that of 8 games in 10, out of {games} simulated with {players} players.",
            games=length.games,
            players=length.players,
        )
        page.fit(basis, page.width / 2, foot + 60, (width, 14), 8.5, "plain", GREY)
    footer(page)
    return page


def _masthead(page: Drawing, hook: str) -> None:
    main = page.palette.main
    left = MARGIN + 26
    width = page.width - 2 * left
    page.panel(box(MARGIN, MARGIN, page.width - 2 * MARGIN, 172, 14), main)
    if page.logo(page.width - left - 62, MARGIN + 86, (124, 124), main):
        width -= 140
    page.title(left, 90 if hook else 122, (width, 68), 52, page.on(main), align=0)
    page.fit(hook, left, 160, (width, 62), 17, "bold", page.on(main, page.palette.highlight), align=0)


def _ages(_: Catalogue, ages: str) -> str:
    return _("Ages {ages}", ages=f"{ages}+" if ages.isdecimal() else ages) if ages else ""


def _minutes(_: Catalogue, length: Length | None) -> str:
    if length is None:
        return ""
    if length.low == length.high:
        return _.plural("{n} minute", "{n} minutes", length.high)
    return _.plural("{low} to {n} minute", "{low} to {n} minutes", length.high, low=length.low)


def _facts(page: Drawing, facts: list[str], top: float) -> None:
    facts = [fact for fact in facts if fact]
    pitch = (page.width - 2 * MARGIN + 10) / len(facts)
    tint = mixed(page.palette.main, WHITE, 0.9)
    for index, fact in enumerate(facts):
        left = MARGIN + index * pitch
        page.panel(box(left, top, pitch - 10, 46, 12), tint)
        page.fit(fact, left + pitch / 2 - 5, top + 23, (pitch - 28, 38), 18, "heavy", page.palette.ink)


def _showcase(page: Drawing, parts: Sequence[Part], top: float, height: float) -> None:
    """A row of pieces, each as large as the row allows. Small ones stay smaller."""
    main, *others = parts
    shown = [main.pieces[0].front, *filter(None, [main.back])]
    shown += [part.pieces[0].front for part in others if not part.paper_only]
    if len(shown) < 3 and main.pieces[1:]:
        shown.insert(1, main.pieces[len(main.pieces) // 2].front)
    tallest = max(face.height for face in shown)
    shown = [face for face in shown if face.height > tallest / 4][:_MOST_SHOWN]
    heights = [min(face.height, shown[0].height * 1.15) for face in shown]
    widths = [tall * face.width / face.height for tall, face in zip(heights, shown)]
    gaps = 10 * (len(shown) - 1)
    scale = min(height / max(heights), (page.width - 2 * MARGIN - gaps) / sum(widths))
    x = (page.width - scale * sum(widths) - gaps) / 2
    for face, wide, tall in zip(shown, widths, heights):
        page.inset(face, x, top + (height - tall * scale) / 2, wide * scale, radius=6)
        x += wide * scale + 10


def _pitch(rules: Sequence[Block], hook: str, _: Catalogue) -> str:
    """The first paragraphs of the rules that say how the game is played, as far as the next heading."""
    paragraphs: list[str] = []
    in_the_box = False
    for block in rules:
        if isinstance(block, Heading):
            if paragraphs:
                break
            in_the_box = block.text == _("In the box")
        elif isinstance(block, Paragraph) and not in_the_box and block.text != hook:
            if paragraphs and len(" ".join([*paragraphs, block.text])) > _PITCH_LENGTH:
                break
            paragraphs.append(block.text)
    text = " ".join(paragraphs)
    return text if len(text) <= _PITCH_LENGTH else text[:_PITCH_LENGTH].rpartition(" ")[0] + " …"


def _column(page: Drawing, title: str, items: list[str], x: float, top: float, width: float) -> None:
    page.fit(title, x, top + 10, (width, 22), 17, page.press.style, page.palette.ink, align=0)
    y = top + 28
    for item in items:
        size = 13 if len(item) < 300 else 11
        lines = 1 + int(page.face("plain").width(page.drawable(item, "plain")) * size * 1.08 / width)
        height = min(lines * size * 1.13 + 3, 130 / len(items))
        page.fit(item, x, y + height / 2, (width, height), size, "plain", BLACK, align=0)
        y += height


def record_sheet(deck: Deck, press: Press, paper: Room) -> Drawing:
    _ = press.catalogue
    page = Drawing(*paper, press)
    record = art_of(deck).record or _turn_by_turn
    banner(page, _("Playtest record"))
    _blanks(page, [_("Date"), _("Players"), _("Their ages")], TOP + 24)
    _blanks(page, [_("Started at"), _("Ended at"), _("Minutes in all")], TOP + 54)
    _grid(page, record(deck), TOP + 72, page.height - 130)
    _blanks(page, [_("The best moment")], page.height - 98)
    _blanks(page, [_("What dragged, or was unclear")], page.height - 66)
    footer(page)
    return page


def _turn_by_turn(deck: Deck) -> list[Blank]:
    _ = catalogue_of(deck)
    return [
        Blank(_("Turn"), 1),
        Blank(_("Seat"), 1),
        Blank(_("What was played"), 6),
        Blank(_("Disputed words"), 3),
        Blank(_("Fun, 1 to 5"), 1.3),
    ]


def _blanks(page: Drawing, labels: list[str], y: float) -> None:
    pitch = (page.width - 2 * MARGIN + 14) / len(labels)
    for index, label in enumerate(labels):
        left = MARGIN + index * pitch
        end = page.text(label, left, y - 4, 11, "bold", page.palette.ink, align=0)
        page.stroke(line((min(end + 6, left + pitch - 14), y + 1), (left + pitch - 14, y + 1)), GREY, 0.5)


def _grid(page: Drawing, columns: Sequence[Blank], top: float, bottom: float) -> None:
    width = page.width - 2 * MARGIN
    first = top + 28
    rows = int((bottom - first) // 32)
    page.decorate(box(MARGIN, top, width, 28), mixed(page.palette.main, WHITE, 0.9))
    for row in range(rows):
        y = first + (bottom - first) * row / rows
        page.stroke(line((MARGIN, y), (MARGIN + width, y)), RULED, 0.6)
    x = float(MARGIN)
    for heading, share in columns:
        wide = width * share / sum(column.share for column in columns)
        page.fit(heading, x + wide / 2, top + 14, (wide - 8, 25), 10, "bold", page.palette.ink)
        page.stroke(line((x, top), (x, bottom)), RULED, 0.6)
        x += wide
    page.stroke(box(MARGIN, top, width, bottom - top), GREY, 0.8)
