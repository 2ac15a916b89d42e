"""Who holds what, and the final score."""

from collections.abc import Iterator, Mapping

from markupsafe import Markup

from wordlab.core.wording.catalogues import Catalogue
from wordlab.games.routes.engine.views import Data
from wordlab.games.routes.lab.pieces import tag
from wordlab.games.routes.lab.table.marks import Marks, at_of
from wordlab.widgets.html import h, table
from wordlab.widgets.play.scene import seat_mark


def players(marks: Marks) -> Markup:
    """A card for each, and a line about the game under them."""
    cards = [_player(marks, seat, player) for seat, player in enumerate(marks.view["players"])]
    return h("div.ar-players", cards, h("p.wl-note", " ".join(_about_game(marks))))


def _about_game(marks: Marks) -> Iterator[str]:
    _ = marks.catalogue
    view = marks.view
    if not view["turns"] and marks.game.dropping:
        yield _("Drop every tag to make words with the codes, then fly home.")
    elif not view["turns"]:
        yield _("Collect tags and make words. The highest score wins.")
    if not marks.game.dropping:
        yield _.plural("{n} tag on the board.", "{n} tags on the board.", view["tags_left"])
    if marks.game.cards:
        yield _.plural("{n} card to lay.", "{n} cards to lay.", view["cards_left"])
    elif not view["turns"]:
        starter = view["names"][0]
        yield _("{name} rolled {roll}, for the board's quarter turns.", name=starter, roll=view["quarter_turns"])


def _player(marks: Marks, seat: int, player: Data) -> Markup:
    view = marks.view
    star = seat in view["winners"] and "★ "
    facts = h("span.wl-note", " · ".join(_about_player(marks, player)))
    name = h("div.ar-who", h("strong", star, view["names"][seat]), facts)
    head = h("div.ar-head", seat_mark(seat), name, _figure(marks, player))
    is_open = view["over"] or not marks.game.dropping
    hand = is_open and h("div.ar-small", map(tag, sorted(player["hand"])))
    current = "ar-current" if seat == view["to_move"] else ""
    return h("div.wl-card.ar-player", head, hand, cls=current, style=f"--ar-seat: var(--wl-seat-{seat})")


def _about_player(marks: Marks, player: Data) -> Iterator[str]:
    _ = marks.catalogue
    if marks.game.dropping:
        yield _("home {code}", code=marks.airports[at_of(player["home"])]["code"])
    if marks.game.closures.in_play:
        yield _.plural("{n} die", "{n} dice", player["dice"])
    if marks.game.dropping and player["swaps"]:
        yield _.plural("{n} swap", "{n} swaps", player["swaps"])
    if player["control"]:
        yield _("controls {code}", code=marks.airports[at_of(player)]["code"])
    elif player["grounded"]:
        yield _("grounded")
    elif player["last_turns"] is not None:
        yield _.plural("{n} turn left", "{n} turns left", player["last_turns"])


def _figure(marks: Marks, player: Data) -> Markup:
    """The large number on a player's card."""
    _ = marks.catalogue
    figure = player["tags"]
    unit = _("Tags")
    if marks.view["over"] and not marks.game.dropping:
        figure = player["score"]["total"]
        unit = _("Score")
    return h("span.ar-figure", h("strong", figure), h("small", unit))


def rack_heading(marks: Marks, seat: int) -> Markup:
    """With the player's name, because a seat's number beside "Tags" would read as a count."""
    _ = marks.catalogue
    return h("h3.ar-owner", _("Tags"), " ", h("span.wl-note", marks.view["names"][seat]))


def itemised(score: Mapping[str, int], _: Catalogue) -> Markup:
    """A score's parts, and their total."""
    labels = {
        "words": _("Words"),
        "tiles": _("Tiles in words"),
        "runway": _("Runway"),
        "leftover": _("Leftover"),
        "total": _("Score"),
    }
    return h("div.ar-items", [h("span", h("strong", score[item]), h("small", label)) for item, label in labels.items()])


def results(marks: Marks) -> Markup:
    """Every player's score and words, or the tags that they are left with. Winners come first."""
    _ = marks.catalogue
    view = marks.view
    everyone = view["players"]
    names = [[seat_mark(seat), " ", h("strong", name)] for seat, name in enumerate(view["names"])]
    standing = marks.game.standing()
    order = sorted(range(len(everyone)), key=lambda seat: (seat not in view["winners"], -standing[seat]))
    if marks.game.dropping:
        return table(["", _("Tags left")], [[names[seat], everyone[seat]["tags"]] for seat in order])
    return h("div.wl-stack", [h("div.ar-result", h("p", names[seat]), _words(everyone[seat], _)) for seat in order])


def _words(player: Data, _: Catalogue) -> list[Markup]:
    words = [word["word"].upper() for word in [player["control"], *player["words"]] if word]
    return [itemised(player["score"], _), h("p.wl-note", ", ".join(words) or _("No words"))]
