"""One page that tells a publisher what the game is."""

from collections.abc import Sequence
from typing import NamedTuple

from wordlab.core.deck import Deck, cached_by_deck
from wordlab.core.errors import DeckError
from wordlab.core.profile import Player
from wordlab.core.wording.catalogues import Catalogue
from wordlab.experiments.simulate import games_in, simulate
from wordlab.printing.blocks import Block, Heading, Paragraph
from wordlab.printing.colours import BLACK, GREY, WHITE, mixed
from wordlab.printing.document import MARGIN, footer
from wordlab.printing.drawing import Drawing, Room
from wordlab.printing.pieces import Part
from wordlab.printing.press import Press
from wordlab.printing.rule_sheet import hook_of, players_of
from wordlab.printing.shapes import box

_MOST_GAMES = 1000
_SECONDS_TO_SIMULATE = 1.5
_MOST_UNFINISHED = 0.1  # of the games
_MOST_SHOWN = 5  # pieces
_PITCH_LENGTH = 520  # characters of the rules that a sell sheet quotes

# Down the page, in points
_FACTS_TOP = 222
_PIECES_TOP = 284
_COLUMNS_HEIGHT = 166
_FOOT_HEIGHT = 118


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
    if (played.ending == "unfinished").mean() > _MOST_UNFINISHED:
        return None
    low, high = (max(1, round(minutes)) for minutes in played.minutes.quantile([0.1, 0.9]))
    return Length(low, high, games, players)


def sell_sheet(deck: Deck, press: Press, parts: Sequence[Part], rules: Sequence[Block], paper: Room) -> Drawing:
    _ = press.catalogue
    page = Drawing(*paper, press)
    width = page.width - 2 * MARGIN
    foot = page.height - _FOOT_HEIGHT
    columns_top = foot - _COLUMNS_HEIGHT
    hook = hook_of(deck)
    length = simulated_length(deck, deck.player)
    contents = [f"• {part.contents}" for part in parts if part.contents]
    _masthead(page, hook)
    _facts(page, [players_of(deck), _ages(_, deck.look.ages), _minutes(_, length)], _FACTS_TOP)
    _showcase(page, _best_faces(parts), _PIECES_TOP, columns_top - _PIECES_TOP - 12)
    _column(page, _("How it plays"), [_pitch(rules, hook, _)], MARGIN, columns_top, width * 0.58)
    _column(page, _("In the box"), contents, MARGIN + width * 0.64, columns_top, width * 0.36)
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
    if not ages:
        return ""
    return _("Ages {ages}", ages=f"{ages}+" if ages.isdecimal() else ages)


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


def _best_faces(parts: Sequence[Part]) -> list[Drawing]:
    """A main piece and its back, then one of each other part that is not tiny."""
    main, *others = parts
    faces = [main.pieces[0].front]
    if main.back:
        faces.append(main.back)
    faces += [part.pieces[0].front for part in others if not part.paper_only]
    if len(faces) < 3 and len(main.pieces) > 1:
        faces.insert(1, main.pieces[len(main.pieces) // 2].front)
    tallest = max(face.height for face in faces)
    return [face for face in faces if face.height > tallest / 4][:_MOST_SHOWN]


def _showcase(page: Drawing, shown: Sequence[Drawing], top: float, height: float) -> None:
    """A row of pieces, each as large as the row allows. Small ones stay smaller."""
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
