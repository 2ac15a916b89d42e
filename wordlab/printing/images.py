"""One PNG for each piece, as print shops ask for them."""

import io
from collections.abc import Callable, Iterator, Sequence

import pypdfium2
from fontTools.misc.transform import Transform

from wordlab.files.store import file_stem
from wordlab.printing.drawing import Drawing
from wordlab.printing.kit import Kit
from wordlab.printing.options import Options
from wordlab.printing.pdf import pdf
from wordlab.printing.pieces import Part
from wordlab.printing.press import BLEED
from wordlab.printing.shop import product_for, set_in

DPI = 300
Progress = Callable[[float], None]


def pngs(pages: Sequence[Drawing], progress: Progress) -> Iterator[bytes]:
    """Each page at one pixel to a point. They are drawn through the PDF, so that the two cannot differ."""
    if not pages:
        return
    document = pypdfium2.PdfDocument(pdf(pages))
    try:
        for index in range(len(pages)):
            progress(index / len(pages))
            page = document[index]
            file = io.BytesIO()
            page.render(scale=1).to_pil().convert("RGB").save(file, "PNG", dpi=(DPI, DPI), compress_level=3)
            page.close()
            yield file.getvalue()
    finally:
        document.close()


def in_pixels(face: Drawing, bleed: float = 0, dpi: float = DPI) -> Drawing:
    scale = dpi / 72
    image = Drawing(round((face.width + 2 * bleed) * scale), round((face.height + 2 * bleed) * scale), face.press)
    image.place(face, Transform().scale(scale).translate(bleed, bleed))
    return image


def piece_images(kit: Kit, progress: Progress) -> dict[str, bytes]:
    """A file for every copy, in a folder for each part. A back that all of a part share comes once."""
    pages: dict[str, Drawing] = {}
    for part in kit.parts:
        pages |= part_images(part, kit.options)
    different = list(dict.fromkeys(pages.values()))
    images = dict(zip(different, pngs(different, progress)))
    return {name: images[page] for name, page in pages.items()}


def part_images(part: Part, options: Options) -> dict[str, Drawing]:
    """Each image of a part, in pixels, by the name of its file."""
    faces: dict[str, Drawing] = {}
    copies = part.sides or [piece for piece in part.pieces for _ in range(piece.copies)]
    digits = max(3, len(str(len(copies))))
    for number, piece in enumerate(copies, 1):
        stem = f"{part.name}/{number:0{digits}}-{file_stem(piece.name)[:24].strip('-')}"
        sides = {"-front": piece.front, "-back": piece.back} if piece.back else {"": piece.front}
        faces |= {f"{stem}{side}.png": face for side, face in sides.items()}
    groups = [list(dict.fromkeys(faces.values()))]
    if part.back and options.backs != "none":
        faces[f"{part.name}/back.png"] = part.back
        groups.append([part.back])
    product = product_for(part) if options.for_shop else None
    bleed = product.bleed if product else BLEED if options.bleed else 0
    images = {}
    for group in groups:
        for face, cut in zip(group, set_in(product, group) if product else group):
            images[face] = in_pixels(cut, bleed)
    return {name: images[face] for name, face in faces.items()}
