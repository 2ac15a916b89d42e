"""The sizes that a print shop sells, and pieces set inside their safe margin."""

import math
from collections.abc import Iterator, Sequence
from typing import NamedTuple

from fontTools.misc.transform import Transform

from wordlab.printing.drawing import Drawing
from wordlab.printing.pieces import Part
from wordlab.printing.press import BLEED, MM

SHOP = "The Game Crafter"
SAFE = 9  # points inside the cut that text keeps clear of, since cutting drifts
_SAME_CARD = 0.03  # how far a product may be from a card size that the designer chose
_MOST_RESIZED = 2.1  # times larger or smaller, for a piece that is no card
_MOST_RESHAPED = 1.2
_ASCENT = 0.75  # of text, in ems
_DESCENT = 0.22


class Product(NamedTuple):
    """Its size is that of the cut piece, in inches."""

    name: str
    inches: tuple[float, float]
    bleed: float = BLEED
    safe: float = SAFE

    @property
    def points(self) -> tuple[float, float]:
        return self.inches[0] * 72, self.inches[1] * 72

    def __str__(self) -> str:
        return f"{self.name}, {_millimetres(*self.points)}"


CARDS = (
    Product("Micro Deck", (1.25, 1.75)),
    Product("Mini Deck", (1.75, 2.5)),
    Product("Business Deck", (2, 3.5)),
    Product("Bridge Deck", (2.25, 3.5)),
    Product("Poker Deck", (2.5, 3.5)),
    Product("Tarot Deck", (2.75, 4.75)),
    Product("Jumbo Deck", (3.5, 5.5)),
    Product("Small Square Deck", (2.5, 2.5)),
    Product("Square Deck", (3.5, 3.5)),
)
OTHERS = (
    Product("Small Square Chit", (0.5, 0.5)),
    Product("Medium Square Chit", (0.75, 0.75)),
    Product("Large Square Chit", (1, 1)),
    Product("Mini Square Tile", (1.25, 1.25)),
    Product("Small Square Tile", (2, 2)),
    Product("Medium Square Tile", (2.5, 2.5)),
    Product("Large Square Tile", (3.5, 3.5)),
    Product("Small Square Mat", (4, 4)),
    Product("Quarter Mat", (5, 5)),
    Product("Square Mat", (8, 8)),
    Product("Large Square Mat", (10, 10)),
    Product("Placard Mat", (4, 3)),
    Product("Postcard Mat", (6, 4)),
    Product("US Game Mat", (3.25, 4.5)),
    Product("Domino Mat", (4, 8)),
    Product("Big Mat", (10, 16)),
)
DIE = Product("Custom Color D6", (0.6, 0.6), bleed=0, safe=3)  # the printed square of a 16 mm die


def product_for(part: Part) -> Product | None:
    """The nearest thing that the shop sells. A card keeps the size that was chosen for it, or has none."""
    face = part.pieces[0].front
    if part.sides:
        return DIE
    if _is_card(face):
        nearest = _nearest(face, (*CARDS, *OTHERS))
        return nearest if _distance(face, nearest) <= 2 * _SAME_CARD else None
    fitting = [product for product in (*OTHERS, *CARDS) if product.points[0] <= part.widest and _suits(face, product)]
    return _nearest(face, fitting) if fitting else None


def shop_note(parts: Sequence[Part]) -> str:
    """What to order for each part, or that nothing fits it."""
    orders = []
    unsold = []
    for part in parts:
        face = part.pieces[0].front
        if product := product_for(part):
            orders.append(f"{part.name} as {product}")
            continue
        size = _millimetres(face.width, face.height)
        nearest = f" Its nearest card is the {_nearest(face, CARDS)}." if _is_card(face) else ""
        unsold.append(f"None of {SHOP}’s sizes fits the {part.name}, so their images stay {size}.{nearest}")
    order = [f"At {SHOP}, order the {'; '.join(orders)}."] if orders else []
    return " ".join([*order, *unsold])


def set_in(product: Product, faces: Sequence[Drawing]) -> Iterator[Drawing]:
    """The faces at the product's cut size, all made as much smaller as keeps their text in the safe area."""
    width, height = product.points
    turned = _is_turned(faces[0], product)
    across, down = (height, width) if turned else (width, height)
    reaches = [_text_reach(face) for face in faces]
    scale = min(
        across / faces[0].width,
        down / faces[0].height,
        (across / 2 - product.safe) / max(x for x, _ in reaches),
        (down / 2 - product.safe) / max(y for _, y in reaches),
    )
    centred = Transform().translate(width / 2, height / 2).rotate(math.pi / 2 if turned else 0).scale(scale)
    for face in faces:
        cut = Drawing(width, height, face.press)
        cut.ground(face.ground_colour)
        cut.place(face, centred.translate(-face.width / 2, -face.height / 2))
        yield cut


def _text_reach(face: Drawing) -> tuple[float, float]:
    """How far from the centre a face's text goes, across and down."""
    points = [(face.width / 2 + 1, face.height / 2 + 1)]
    for text, transform in face.placed_texts():
        top_left = text.x, text.baseline - _ASCENT * text.size
        bottom_right = text.x + text.run.width * text.size, text.baseline + _DESCENT * text.size
        points += transform.transformPoints([top_left, bottom_right])
    return max(abs(x - face.width / 2) for x, _ in points), max(abs(y - face.height / 2) for _, y in points)


def _is_card(face: Drawing) -> bool:
    return math.dist((face.width, face.height), face.press.card) < 0.01


def _is_turned(face: Drawing, product: Product) -> bool:
    return (face.width - face.height) * (product.inches[0] - product.inches[1]) < -0.01


def _stretches(face: Drawing, product: Product) -> list[float]:
    """The logarithms of how much longer the product's short and long sides are than the face's."""
    return [math.log(sold / drawn) for sold, drawn in zip(sorted(product.points), sorted((face.width, face.height)))]


def _distance(face: Drawing, product: Product) -> float:
    """How unlike they are. A change of shape counts for more than one of size."""
    short, long = _stretches(face, product)
    return abs(short) + abs(long) + 2 * abs(short - long)


def _nearest(face: Drawing, products: Sequence[Product]) -> Product:
    return min(products, key=lambda product: round(_distance(face, product), 6))


def _suits(face: Drawing, product: Product) -> bool:
    short, long = _stretches(face, product)
    # Square tiles must still meet edge to edge.
    reshaping = 1.001 if math.isclose(face.width, face.height) else _MOST_RESHAPED
    return abs(short) <= math.log(_MOST_RESIZED) and abs(short - long) <= math.log(reshaping)


def _millimetres(width: float, height: float) -> str:
    return f"{width / MM:.0f} × {height / MM:.0f} mm"
