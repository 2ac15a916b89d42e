"""Markdown as blocks of prose. Fields are filled after it is parsed, so that what they hold stays text."""

import html
from collections.abc import Iterator, Mapping
from typing import Any

import mistune

from wordlab.core.wording.fields import filled
from wordlab.printing.blocks import Block, Figure, Heading, Paragraph, Span

Token = dict[str, Any]  # a node of mistune's tree

_parse = mistune.create_markdown(renderer=None, plugins=["table"])
_STYLES = {"strong": "bold", "emphasis": "italic"}


class Prose:
    """`blocks` is the text, set. `missing` names the pictures that it asks for and `figures` does not have."""

    def __init__(self, markdown: str, fields: Mapping[str, object], figures: Mapping[str, Figure]) -> None:
        self._fields = fields
        self._figures = figures
        self.missing: list[str] = []
        tokens = _parse(markdown)
        assert isinstance(tokens, list)
        self._top = min((token["attrs"]["level"] for token in tokens if token["type"] == "heading"), default=1)
        self.blocks = list(self._blocks(tokens, 0))

    def _blocks(self, tokens: list[Token], depth: int) -> Iterator[Block]:
        for token in tokens:
            children = token.get("children", [])
            match token["type"]:
                case "heading":
                    text = "".join(span.text for span in self._spans(children))
                    yield Heading(" ".join(text.split()), minor=token["attrs"]["level"] > self._top)
                case "paragraph" | "block_text":
                    yield from self._paragraph(children, depth)
                case "list":
                    yield from self._list(token, depth + 1)
                case "block_quote":
                    yield from self._blocks(children, depth + 1)
                case "table" | "table_body":
                    yield from self._blocks(children, depth)
                case "table_head" | "table_row":
                    yield self._row(children, "bold" if token["type"] == "table_head" else "plain", depth)
                case "block_code" | "block_html":
                    lines = filled(token["raw"], self._fields).splitlines()
                    yield from (Paragraph((Span(line),), depth=depth) for line in lines if line.strip())

    def _paragraph(self, inline: list[Token], depth: int) -> Iterator[Block]:
        for name in (token["attrs"]["url"] for token in inline if token["type"] == "image"):
            if name not in self._figures:
                self.missing.append(name)
            elif self._figures[name].drawings:
                yield self._figures[name]
        paragraph = Paragraph(tuple(self._spans(inline)), depth=depth)
        if paragraph.text.strip():
            yield paragraph

    def _list(self, token: Token, depth: int) -> Iterator[Block]:
        for number, item in enumerate(token["children"], token["attrs"].get("start", 1)):
            marker = f"{number}." if token["attrs"]["ordered"] else "•"
            for block in self._blocks(item["children"], depth):
                if isinstance(block, Paragraph) and not block.marker:
                    yield block._replace(marker=marker)
                    marker = ""
                else:
                    yield block

    def _row(self, cells: list[Token], style: str, depth: int) -> Paragraph:
        """A column is too narrow for a table, so each row is a line."""
        spans = [span for cell in cells for span in (Span(" · "), *self._spans(cell["children"], style))]
        return Paragraph(tuple(spans[1:]), depth=depth)

    def _spans(self, tokens: list[Token], style: str = "plain") -> list[Span]:
        spans: list[Span] = []
        for span in _inline(tokens, style):
            # Joined, since the parser may cut a field at its underscore.
            if spans and spans[-1].style == span.style:
                spans[-1] = Span(spans[-1].text + span.text, span.style)
            else:
                spans.append(span)
        return [Span(filled(span.text, self._fields), span.style) for span in spans]


def _inline(tokens: list[Token], style: str) -> Iterator[Span]:
    for token in tokens:
        match token["type"]:
            case "image":
                continue
            case "softbreak" | "linebreak":
                yield Span(" ", style)
            case "link":
                label = list(_inline(token["children"], style))
                yield from label
                if not token["attrs"]["url"].endswith("".join(span.text for span in label)):
                    yield Span(f" ({token['attrs']['url']})", style)
            case "text":
                yield Span(html.unescape(token["raw"]), style)
            case kind if "children" in token:
                yield from _inline(token["children"], style if style == "bold" else _STYLES.get(kind, style))
            case _:
                yield Span(token.get("raw", ""), style)
