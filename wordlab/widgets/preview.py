"""A proposal on screen, before it is applied."""

from markupsafe import Markup

from wordlab.core.proposals import Proposal
from wordlab.widgets.html import h

MOST_LISTED = 200


def preview(proposal: Proposal) -> Markup:
    """All that would differ: counted, and then listed."""
    lines = list(proposal.differences.text)
    more = len(lines) > MOST_LISTED and h("li", f"… and {len(lines) - MOST_LISTED:,} more")
    listing = h("ul", [h("li", line) for line in lines[:MOST_LISTED]], more)
    summary = proposal.summary
    return h("div.wl-preview", h("p", h("strong", summary[0].upper() + summary[1:])), listing)
