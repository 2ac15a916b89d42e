"""What a table is asked after a round."""

from markupsafe import Markup

from wordlab.core.playtests.rounds import DULLEST, MOST_FUN
from wordlab.core.wording.catalogues import Catalogue
from wordlab.widgets.desk import Desk
from wordlab.widgets.html import checkbox, h
from wordlab.widgets.playtests.keeping import is_keeping


def keep_switch(desk: Desk, _: Catalogue) -> Markup:
    """Calls `do_keep(value)`."""
    return checkbox(_("Keep as a playtest"), is_keeping(desk), do="keep")


def fun_buttons(chosen: int, _: Catalogue) -> Markup:
    """Five stars, which call `do_rate(fun)`. The chosen one takes the rating back, with 0."""
    stars = [
        h(
            "button.wl-star",
            "★" if fun <= chosen else "☆",
            do="rate",
            args={"fun": 0 if fun == chosen else fun},
            aria_label=_("Fun: {number} of 5", number=fun),
            type="button",
        )
        for fun in range(DULLEST, MOST_FUN + 1)
    ]
    return h("span.wl-stars", _("Was it fun?"), stars)
