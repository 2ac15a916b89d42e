"""A drawing as SVG. Letters are outlines, so that the screen needs no font and shows just what will print."""

from html import escape

from fontTools.misc.transform import Identity, Transform

from wordlab.core.pictures import Picture
from wordlab.printing.colours import WHITE
from wordlab.printing.drawing import Drawing, Mark, Pictured, Placed, Text
from wordlab.printing.shapes import box

_SHARPEST = 700  # pixels; a preview is sent again at every change


def svg(drawing: Drawing, radius: float = 0) -> str:
    """The drawing trimmed to its size, on white, with corners of this radius."""
    parts = _Parts()
    trim = box(0, 0, drawing.width, drawing.height, radius)
    body = parts.placed(Placed(drawing, Identity, trim))
    size = f'width="{drawing.width * 2:g}" height="{drawing.height * 2:g}"'
    return (
        f'<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 {drawing.width:g} {drawing.height:g}" {size} '
        f'stroke-linecap="round" stroke-linejoin="round"><desc>{escape(" ".join(drawing.texts()))}</desc>'
        f'<defs>{"".join(parts.defined.values())}</defs><path d="{trim}" fill="{WHITE}"/>{body}</svg>'
    )


def _matrix(transform: Transform) -> str:
    return "" if transform == Identity else f' transform="matrix({" ".join(f"{n:.6g}" for n in transform)})"'


class _Parts:
    """Letters, clips and placed drawings are defined once each, however often they are used."""

    def __init__(self) -> None:
        self.defined: dict[str, str] = {}
        self._names: dict[Drawing | Picture | str, str] = {}

    def placed(self, placed: Placed) -> str:
        drawing, transform, clip = placed
        name = self._name(drawing)
        if name not in self.defined:
            self.defined[name] = f'<g id="{name}">{"".join(map(self._mark, drawing.marks))}</g>'
        if not clip:
            return f'<use href="#{name}"{_matrix(transform)}/>'
        edge = self._name(clip)
        self.defined[edge] = f'<clipPath id="{edge}"><path d="{clip}"/></clipPath>'
        return f'<g clip-path="url(#{edge})"{_matrix(transform)}><use href="#{name}"/></g>'

    def _name(self, part: Drawing | Picture | str) -> str:
        return self._names.setdefault(part, f"p{len(self._names)}")

    def _mark(self, mark: Mark) -> str:
        if isinstance(mark, Placed):
            return self.placed(mark)
        if isinstance(mark, Pictured):
            return self._picture(mark)
        if isinstance(mark, Text):
            return self._text(mark)
        stroke = f' stroke="{mark.stroke}" stroke-width="{mark.width:g}"' if mark.stroke else ""
        dash = f' stroke-dasharray="{" ".join(f"{n:g}" for n in mark.dash)}"' if mark.dash else ""
        return f'<path d="{mark.path}" fill="{mark.fill or "none"}"{stroke}{dash}{_matrix(mark.transform)}/>'

    def _picture(self, mark: Pictured) -> str:
        name = self._name(mark.picture)
        if name not in self.defined:
            address = mark.picture.within(_SHARPEST).address
            self.defined[name] = (
                f'<image id="{name}" width="1" height="1" preserveAspectRatio="none" href="{address}"/>'
            )
        return f'<use href="#{name}"{_matrix(Transform(mark.width, 0, 0, mark.height, mark.x, mark.y))}/>'

    def _text(self, text: Text) -> str:
        font = text.run.font
        letters = []
        for glyph in text.run.glyphs():
            if outline := font.outline(glyph.id):
                name = f"{font.name}-{glyph.id:x}"
                self.defined.setdefault(name, f'<path id="{name}" d="{outline}"/>')
                raised = f' y="{glyph.y * font.em:.0f}"' if glyph.y else ""
                letters.append(f'<use href="#{name}" x="{glyph.x * font.em:.0f}"{raised}/>')
        scale = text.size / font.em
        placing = _matrix(Transform(scale, 0, 0, -scale, text.x, text.baseline))
        return f'<g fill="{text.colour}"{placing}>{"".join(letters)}</g>'
