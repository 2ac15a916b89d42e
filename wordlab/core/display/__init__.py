"""What a notebook cell shows of a deck, a game or a result: small HTML that needs no script and no style sheet.

Styles are inline, because a code host and a notebook that is not yet trusted drop all others.
"""

import base64
from collections.abc import Iterable, Sequence

from markupsafe import Markup

MOST_LINES = 12
MOST_CARDS = 30
LONGEST_CARD = 40  # characters

_CARD = "display:inline-block;margin:2px;padding:3px 8px;border:1px solid #aab3be;border-radius:6px;text-align:center"
_LOOKS = {
    "plain": "background:#fffaf0;color:#1f2933",
    "marked": "background:#0f6ea8;color:#fff",
    "sign": "background:#1f2933;color:#fff",
}


def panel(title: str, note: str, *parts: Markup) -> str:
    """The class keeps Jupyter from reading "$5 or $10" as a formula."""
    template = Markup('<div class="tex2jax_ignore mathjax_ignore"><p><b>{}</b> · {}</p>\n{}</div>')
    return str(template.format(title, note, Markup("\n").join(filter(None, parts))))


def remark(text: str) -> Markup:
    return Markup("<p><i>{}</i></p>").format(text) if text else Markup()


def card(text: str, look: str = "plain", label: str = "") -> Markup:
    below = Markup("<br><small>{}</small>").format(label) if label else ""
    return Markup('<span style="{};{}"><b>{}</b>{}</span>').format(_CARD, _LOOKS[look], text, below)


def cards(faces: Sequence[Markup], most: int = MOST_CARDS) -> Markup:
    more = f" … and {len(faces) - most:,} more" if len(faces) > most else ""
    return Markup().join([*faces[:most], more])


def lines(texts: Sequence[str]) -> Markup:
    shown = list(texts[:MOST_LINES])
    if len(texts) > MOST_LINES:
        shown.append(f"… and {len(texts) - MOST_LINES:,} more")
    items = Markup().join(Markup("<li>{}</li>").format(text) for text in shown)
    return Markup("<ul>{}</ul>").format(items) if shown else Markup()


def table(header: Sequence[str], rows: Iterable[Sequence[str]]) -> Markup:
    head = Markup("<thead>{}</thead>").format(_row("th", header)) if header else ""
    body = Markup("\n").join(_row("td", row) for row in rows)
    return Markup("<table>{}<tbody>{}</tbody></table>").format(head, body)


def picture(png: bytes, description: str, width: int) -> Markup:
    address = f"data:image/png;base64,{base64.b64encode(png).decode()}"
    return Markup('<img src="{}" alt="{}" width="{}">').format(address, description, width)


def _row(tag: str, cells: Sequence[str]) -> Markup:
    template = Markup('<{0} style="text-align:left">{1}</{0}>')
    return Markup("<tr>{}</tr>").format(Markup().join(template.format(tag, cell) for cell in cells))
