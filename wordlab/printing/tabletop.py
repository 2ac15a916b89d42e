"""Tabletop Simulator: sheets of cards, and a saved object that lays them out."""

import hashlib
import json
import math
from collections.abc import Sequence
from typing import Any
from urllib.parse import quote

from fontTools.misc.transform import Transform

from wordlab.experiments.progress import Progress
from wordlab.files.store import file_stem
from wordlab.printing.drawing import Drawing
from wordlab.printing.images import DPI, in_pixels, pngs
from wordlab.printing.kit import Kit
from wordlab.printing.pieces import Part, Piece
from wordlab.printing.press import SIZES, Press

COLUMNS = 10  # the most that a sheet of cards may have
ROWS = 7
PIXELS = 4096
_CARD_UNITS = 3.06  # the height of a card on the table, at scale 1
_TILE_UNITS = 2
_APART = 7.0  # between things on the table
_POINTS_A_UNIT = SIZES["poker"][1] / _CARD_UNITS
_ROUNDED = 0  # a card's corners
_SQUARED = 1
_WIDEST_CARD = 400  # points; anything wider is a board
_SIX_SIDED = 1
_DIE_PIXELS = 512  # of one side
# A die's image is a grid of 3 × 3 with an empty top row. Each side's column, row and half turns:
_DIE_SIDES = ((0, 2, 1), (0, 1, 0), (1, 2, 0), (1, 1, 0), (2, 1, 0), (2, 2, 1))

Thing = dict[str, Any]  # an object in the simulator's own JSON


def tabletop_files(kit: Kit, pdfs: Sequence[str], progress: Progress) -> dict[str, bytes]:
    """The images and the saved object. `pdfs` names the files of prose that go with them."""
    name = kit.deck.name
    table = _Table(kit.options.url, _edition(kit.press))
    rows = [table.things(part) for part in kit.parts]
    if not kit.options.parts and not kit.options.since:
        rows.append([_thing("Die_6", "") for _ in range(kit.art.dice(kit.deck, kit.options.players))])
    rows.append([_thing("Custom_PDF", file, CustomPDF={"PDFUrl": table.address(file), "PDFPage": 0}) for file in pdfs])
    for row, things in enumerate(rows):
        for column, thing in enumerate(things):
            thing["Transform"] |= {"posX": _APART * column - 14, "posZ": 16 - _APART * row}
    saved = {"SaveName": name, "GameMode": name, "ObjectStates": [thing for things in rows for thing in things]}
    images = dict(zip(table.images, pngs(list(table.images.values()), progress)))
    return images | {f"{file_stem(name)}.json": json.dumps(saved, indent=1).encode()}


def _edition(press: Press) -> str:
    """Part of each image's name, because the simulator never fetches an address twice."""
    look = json.dumps(press.look.to_data())
    digest = hashlib.sha256(look.encode()).hexdigest()[:5]
    return press.version.lower() if look == "{}" else f"{press.version.lower()}-{digest}"


def _thing(kind: str, name: str, scale: float = 1, **more: Any) -> Thing:
    placing = {"posX": 0, "posY": 1, "posZ": 0, "rotX": 0, "rotY": 180, "rotZ": 0}
    scaling = {"scaleX": round(scale, 3), "scaleY": 1, "scaleZ": round(scale, 3)}
    return {"Name": kind, "Nickname": name, "Transform": placing | scaling, **more}


class _Table:
    """Makes the things for each part, and gathers the `images` that they point at."""

    def __init__(self, url: str, edition: str) -> None:
        self.url = url
        self.images: dict[str, Drawing] = {}
        self._edition = edition
        self._sheets = 0

    def address(self, file: str) -> str:
        return f"{self.url.rstrip('/')}/{quote(file)}" if self.url else file

    def things(self, part: Part) -> list[Thing]:
        if part.sides:
            return [self._die(part)]
        if part.pieces[0].front.width > _WIDEST_CARD and part.back is None:
            return [self._board(f"{part.name}-{n}", piece) for n, piece in enumerate(part.pieces, 1)]
        return [self._pile(part)]

    def _pile(self, part: Part) -> Thing:
        """A deck of the part's pieces, face down; or its one card."""
        scale = part.pieces[0].front.height / SIZES["poker"][1]
        cards = []
        sheets: Thing = {}
        for number, start in enumerate(range(0, len(part.pieces), COLUMNS * ROWS), 1):
            pieces = part.pieces[start : start + COLUMNS * ROWS]
            self._sheets += 1
            sheet = {str(self._sheets): self._sheet(number, part, pieces)}
            sheets |= sheet
            for slot, piece in enumerate(pieces, 100 * self._sheets):  # a card's id is its sheet's, then its slot
                cards += [_thing("CardCustom", piece.name, scale, CardID=slot, CustomDeck=sheet)] * piece.copies
        if len(cards) == 1:
            return cards[0]
        ids = [card["CardID"] for card in cards]
        name = part.name.capitalize()
        deck = _thing("DeckCustom", name, scale, DeckIDs=ids, CustomDeck=sheets, ContainedObjects=cards)
        deck["Transform"]["rotZ"] = 180
        return deck

    def _image(self, stem: str, image: Drawing) -> str:
        name = f"{stem}-{self._edition}.png"
        self.images[name] = image
        return self.address(name)

    def _die(self, part: Part) -> Thing:
        image = Drawing(3 * _DIE_PIXELS, 3 * _DIE_PIXELS, part.sides[0].front.press)
        for piece, (column, row, half_turns) in zip(part.sides, _DIE_SIDES):
            face = piece.front
            centre = Transform().translate((column + 0.5) * _DIE_PIXELS, (row + 0.5) * _DIE_PIXELS)
            slot = centre.rotate(half_turns * math.pi).scale(_DIE_PIXELS / face.width)
            image.place(face, slot.translate(-face.width / 2, -face.height / 2), face.outline())
        custom = {"ImageURL": self._image(part.name, image), "CustomDice": {"Type": _SIX_SIDED}}
        return _thing("Custom_Dice", part.name.capitalize(), CustomImage=custom)

    def _board(self, stem: str, piece: Piece) -> Thing:
        tile = {"Type": 0, "Thickness": 0.1, "Stackable": False, "Stretch": True}
        image = {"ImageURL": self._image(stem, in_pixels(piece.front, dpi=200)), "CustomTile": tile}
        return _thing("Custom_Tile", piece.name, piece.front.height / _POINTS_A_UNIT / _TILE_UNITS, CustomImage=image)

    def _sheet(self, number: int, part: Part, pieces: Sequence[Piece]) -> Thing:
        stem = f"{part.name}-{number}"
        # The simulator takes no sheet under 2 × 2.
        columns = min(COLUMNS, max(2, math.ceil((1.4 * len(pieces)) ** 0.5)))
        rows = max(2, math.ceil(len(pieces) / columns))
        faces = self._image(stem, _contact_sheet([piece.front for piece in pieces], columns, rows))
        backs = faces
        if part.back:
            backs = self._image(f"{part.name}-back", in_pixels(part.back))
        elif reverses := [piece.back for piece in pieces if piece.back]:
            backs = self._image(f"{stem}-backs", _contact_sheet(reverses, columns, rows))
        # Without BackIsHidden, the last slot would be taken for the image of a hidden card.
        shape = {"NumWidth": columns, "NumHeight": rows, "Type": _ROUNDED if part.name == "cards" else _SQUARED}
        return {"FaceURL": faces, "BackURL": backs, "BackIsHidden": True, "UniqueBack": part.back is None, **shape}


def _contact_sheet(faces: Sequence[Drawing], columns: int, rows: int) -> Drawing:
    first = faces[0]
    scale = min(DPI / 72, PIXELS / columns / first.width, PIXELS / rows / first.height)
    width, height = int(first.width * scale), int(first.height * scale)
    sheet = Drawing(columns * width, rows * height, first.press)
    for index, face in enumerate(faces):
        row, column = divmod(index, columns)
        slot = Transform(width / face.width, 0, 0, height / face.height, column * width, row * height)
        sheet.place(face, slot, face.outline())
    return sheet
