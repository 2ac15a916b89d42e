"""Plain cards for any game: one for each row of its main table."""

from functools import partial

from wordlab.core.deck import Deck
from wordlab.core.kind import loaded
from wordlab.core.rules import show_value
from wordlab.core.tables import Row, cell_text
from wordlab.printing.art import Art
from wordlab.printing.document import Block, Heading, Paragraph, Theme, basis
from wordlab.printing.drawing import BLACK, GREY, Drawing, Look
from wordlab.printing.pieces import Part, Piece, blank_card, sized, stamp
from wordlab.printing.shapes import box, circle
from wordlab.words.phrases import counted

BLUE, PALE = "#0f6ea8", "#3f8dbd"


def faces(deck: Deck, look: Look, table: str, row: Row) -> list[Drawing]:
    main = deck.spec.table()
    return [_card(look, *_says(deck, row)), _card_back(look)] if table == main.name and cell_text(row[main.key]) else []


def parts(deck: Deck, look: Look, players: int) -> list[Part]:
    cards = []
    for row in deck.rows():
        says, count = _says(deck, row), row.get("count")
        cards.append(Piece(says[0], says, partial(_card, look, *says), count if isinstance(count, int) else 1))
    return [Part("cards", cards, counted(sum(card.copies for card in cards), "card"), _card_back(look))]


def rule_sheet(deck: Deck, look: Look) -> list[Block]:
    """The docstring of the game's class says how it is played."""
    told = [Paragraph(text) for text in (deck.spec.game.__doc__ or "").split("\n\n") if text.strip()]
    rules = [
        Paragraph(f"{rule.help}{basis(deck, rule.name)}", f"{rule.label}: {show_value(deck.rules[rule.name])}.")
        for rule in deck.spec.rules
    ]
    return [Heading("How to play"), *told, *rules]


def answer_key(deck: Deck, vocabulary: str) -> list[Block]:
    raise ValueError(f"{deck.spec.title} has no answer key. Print it without one.")


def _says(deck: Deck, row: Row) -> tuple[str, tuple[str, ...]]:
    """A row's key, and its other columns apart from the count."""
    main = deck.spec.table()
    others = (c.name for c in main.columns if c.name not in (main.key, "count") and cell_text(row[c.name]))
    return cell_text(row[main.key]), tuple(f"{name}: {cell_text(row[name])}" for name in others)


def _card(look: Look, heading: str, details: tuple[str, ...]) -> Drawing:
    d = blank_card(look)
    d.stroke(box(10, 10, d.width - 20, d.height - 20, 8), BLUE, 2)
    d.label(heading, 19, 25, 80, 13, "heavy", BLUE, align=0)
    below = min(18 * len(details), d.height * 0.35)
    d.fit(heading, d.width / 2, (d.height - below) / 2 + 3, (140, d.height - below - 76), 54, "heavy", BLACK)
    for index, detail in enumerate(details):
        each = below / len(details)
        d.fit(detail, d.width / 2, d.height - 30 - below + each * (index + 0.5), (140, each), 12, "bold", BLUE)
    stamp(d, d.width - 19, d.height - 19, GREY)
    return sized(d)


def _card_back(look: Look) -> Drawing:
    d = blank_card(look)
    d.ground(BLUE)
    d.decorate("".join(circle(x, y, 3) for x in range(0, 190, 18) for y in range(0, int(d.height) + 10, 18)), PALE)
    d.decorate(box(20, d.height / 2 - 36, 140, 72, 10), BLUE)
    d.stroke(box(20, d.height / 2 - 36, 140, 72, 10), d.on(BLUE), 2)
    d.title(d.width / 2, d.height / 2, (120, 56), 24, "heavy", d.on(BLUE))
    return sized(d)


PLAIN = Art(
    part_names=("cards",),
    theme=Theme(BLUE, "#bfe0f5", BLUE, "heavy"),
    parts=parts,
    faces=faces,
    rule_sheet=rule_sheet,
    answer_key=answer_key,
)


def art_of(deck: Deck) -> Art:
    """The game's own art, or else plain cards."""
    return loaded(deck.spec.art or PLAIN)
