"""The link from a lesson to the start page."""

from markupsafe import Markup

from wordlab.widgets.addresses import start_address
from wordlab.widgets.html import h


def way_back() -> Markup:
    return h("a.wl-button.wl-push", "‹ Start page", href=start_address())
