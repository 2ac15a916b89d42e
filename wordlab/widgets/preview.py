"""A proposal on screen, before it is applied."""

from markupsafe import Markup

from wordlab.core.differences import Change
from wordlab.core.proposals import Proposal
from wordlab.widgets.html import h

MOST_LISTED = 100  # of each kind of change to each table, so that many additions never hide a removal


def preview(proposal: Proposal) -> Markup:
    """All that would differ: counted, and then listed, with what would be lost first."""
    summary = proposal.summary
    named = len(proposal.parts) > 1
    lines = [
        [h("li.wl-part", part.capitalize()) if named else None, _lines(found)] for part, found in proposal.parts.items()
    ]
    return h("div.wl-preview", h("p", h("strong", summary[0].upper() + summary[1:])), h("ul", lines, tabindex=0))


def _lines(found: list[Change]) -> list[Markup]:
    lines = []
    for kind in ("removed", "changed", "added"):
        texts = [change.text for change in found if change.change == kind]
        lines += [h(f"li.wl-{kind}", text) for text in texts[:MOST_LISTED]]
        if len(texts) > MOST_LISTED:
            lines.append(h(f"li.wl-{kind}", f"… and {len(texts) - MOST_LISTED:,} more {kind}"))
    return lines
