"""What a page of prose is made of."""

from collections.abc import Sequence
from typing import NamedTuple

from wordlab.printing.drawing import Drawing


class Span(NamedTuple):
    text: str
    style: str = "plain"


class Heading(NamedTuple):
    text: str
    minor: bool = False


class Paragraph(NamedTuple):
    spans: tuple[Span, ...]
    marker: str = ""  # a bullet or a number
    depth: int = 0  # in a list

    @property
    def text(self) -> str:
        return "".join(span.text for span in self.spans)


class Figure(NamedTuple):
    drawings: Sequence[Drawing]
    height: float
    gap: float = 6
    framed: bool = True


Block = Heading | Paragraph | Figure


def paragraph(text: str, lead: str = "") -> Paragraph:
    """Plain text, after a lead in bold."""
    return Paragraph((Span(f"{lead} ", "bold"), Span(text)) if lead else (Span(text),))
