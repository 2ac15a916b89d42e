"""What stands beside a deck's grid: the game's length, and its shares of empty lines and shared answers."""

from markupsafe import Markup

from wordlab.core.answers.review import doubts_of
from wordlab.games.lists.charts import checked_by
from wordlab.games.lists.engine.coverage import outlook
from wordlab.widgets.desk import Desk
from wordlab.widgets.html import h, length_form
from wordlab.widgets.topic_decks import too_early


def glance(desk: Desk) -> Markup:
    doubts = doubts_of(desk.deck)
    if doubts.mostly:
        return too_early("Too early for figures", doubts)
    figures = outlook(desk.deck, desk.profile, desk.players)
    if figures is None:
        return h("p.wl-note", "The game's figures will show here once the deck has topics and a die.")
    blanks, duplicates = f"{figures.blanks:.0%}", f"{figures.duplicates:.0%}"
    shares = f"{desk.players} players leave {blanks} of lines empty, and share {duplicates} of answers."
    title = h("h3", f"A game: about {figures.minutes:.0f} minutes")
    note = h("p.wl-note", checked_by(desk.deck), style="margin-bottom: 4px")
    return h("div", title, h("p", shares), note, length_form())
