"""One PNG for each piece, as print shops ask for them."""

import io
from collections.abc import Iterator, Sequence

import pypdfium2
from fontTools.misc.transform import Transform

from wordlab.experiments.progress import Progress
from wordlab.files.store import file_stem
from wordlab.printing.drawing import Drawing
from wordlab.printing.kit import Kit
from wordlab.printing.options import Options
from wordlab.printing.pdf import pdf
from wordlab.printing.pieces import Part
from wordlab.printing.shop import product_for, set_in

DPI = 300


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
    """The face with its bleed, enlarged so that a point is a pixel."""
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
    faces = _faces_by_file(part)
    # The faces of a group are resized alike. A shared back needs no more room than its own text does.
    groups = [list(dict.fromkeys(faces.values()))]
    if part.back and options.backs != "none":
        faces[f"{part.name}/back.png"] = part.back
        groups.append([part.back])
    images: dict[Drawing, Drawing] = {}
    for group in groups:
        images |= dict(zip(group, _as_ordered(part, group, options)))
    return {name: images[face] for name, face in faces.items()}


def _faces_by_file(part: Part) -> dict[str, Drawing]:
    faces: dict[str, Drawing] = {}
    copies = part.sides or [piece for piece in part.pieces for _ in range(piece.copies)]
    digits = max(3, len(str(len(copies))))
    for number, piece in enumerate(copies, 1):
        stem = f"{part.name}/{number:0{digits}}-{file_stem(piece.name)[:24].strip('-')}"
        sides = {"-front": piece.front, "-back": piece.back} if piece.back else {"": piece.front}
        faces |= {f"{stem}{side}.png": face for side, face in sides.items()}
    return faces


def _as_ordered(part: Part, faces: Sequence[Drawing], options: Options) -> list[Drawing]:
    """The faces in pixels: in the shop's size if it has one for the part, or else in their own."""
    product = product_for(part) if options.for_shop else None
    if product:
        return [in_pixels(cut, product.bleed) for cut in set_in(product, faces)]
    return [in_pixels(face, options.bleed_width) for face in faces]
