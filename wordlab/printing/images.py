"""One PNG for each piece, as print shops ask for them."""

import io
from collections.abc import Callable, Iterator, Sequence

import pypdfium2
from fontTools.misc.transform import Transform

from wordlab.files.store import file_stem
from wordlab.printing.drawing import Drawing
from wordlab.printing.kit import Kit
from wordlab.printing.pdf import pdf
from wordlab.printing.pieces import BLEED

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
            page, file = document[index], io.BytesIO()
            page.render(scale=1).to_pil().convert("RGB").save(file, "PNG", dpi=(DPI, DPI), compress_level=3)
            page.close()
            yield file.getvalue()
    finally:
        document.close()


def in_pixels(face: Drawing, bleed: float = 0, dpi: float = DPI) -> Drawing:
    scale = dpi / 72
    image = Drawing(round((face.width + 2 * bleed) * scale), round((face.height + 2 * bleed) * scale), face.look)
    image.place(face, Transform().scale(scale).translate(bleed, bleed))
    return image


def piece_images(kit: Kit, progress: Progress) -> dict[str, bytes]:
    """A file for every copy, in a folder for each part. A back that all of a part share comes once."""
    faces: dict[str, Drawing] = {}
    for part in kit.parts:
        copies = [piece for piece in part.pieces for _ in range(piece.copies)]
        for number, piece in enumerate(copies, 1):
            stem = f"{part.name}/{number:0{max(3, len(str(len(copies))))}}-{file_stem(piece.name)[:24].strip('-')}"
            sides = {"-front": piece.front, "-back": piece.back} if piece.back else {"": piece.front}
            faces |= {f"{stem}{side}.png": face for side, face in sides.items()}
        if part.back and kit.options.backs != "none":
            faces[f"{part.name}/back.png"] = part.back
    different = list(dict.fromkeys(faces.values()))
    images = dict(zip(different, pngs([in_pixels(face, BLEED * kit.options.bleed) for face in different], progress)))
    return {name: images[face] for name, face in faces.items()}
