"""A proposal on screen, before it is applied."""

from markupsafe import Markup

from wordlab.core.differences import Change
from wordlab.core.proposals import Proposal
from wordlab.core.vocabulary import WORD_LIST
from wordlab.widgets.html import h

MOST_LISTED = 100  # of each kind of change to each table, so that many additions never hide a removal


def preview(proposal: Proposal) -> Markup:
    """All that would differ: counted, and then listed, with what would be lost first."""
    summary = proposal.summary
    lines: list[Markup] = []
    for part, found in proposal.parts.items():
        if len(proposal.parts) > 1:
            lines.append(h("li.wl-part", title_of(part)))
        lines += _lines(found)
    return h("div.wl-preview", h("p", h("strong", summary[0].upper() + summary[1:])), h("ul", lines, tabindex=0))


def title_of(part: str) -> str:
    """A table, or another part of a deck, as a designer would write it."""
    return "Word list" if part == WORD_LIST.name else part.capitalize()


def titled_preview(title: str, proposal: Proposal) -> Markup:
    return h("div", h("h3", title), preview(proposal))


def _lines(found: list[Change]) -> list[Markup]:
    lines = []
    for kind in ("removed", "changed", "added"):
        texts = [change.text for change in found if change.change == kind]
        lines += [h(f"li.wl-{kind}", text) for text in texts[:MOST_LISTED]]
        if len(texts) > MOST_LISTED:
            lines.append(h(f"li.wl-{kind}", f"… and {len(texts) - MOST_LISTED:,} more {kind}"))
    return lines
