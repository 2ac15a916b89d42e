"""What everyone at the table can see: the scores, the last turns, and how the game ended."""

from markupsafe import Markup

from wordlab.core.wording.catalogues import Catalogue
from wordlab.games.letters.engine.laying import Laid
from wordlab.games.letters.engine.play import LetterTiles
from wordlab.games.letters.engine.turns import Turn
from wordlab.games.letters.lab.tiles import tile_html
from wordlab.widgets.html import classes, h
from wordlab.widgets.play.scene import seat_mark

TURNS_SHOWN = 5


def side_panel(game: LetterTiles, _: Catalogue) -> Markup:
    return h("div.wl-stack.lt-side", _scores(game, _), _history(game, _))


def final_scores(game: LetterTiles, _: Catalogue) -> list[Markup | None]:
    best_first = sorted(range(game.players), key=game.scores.__getitem__, reverse=True)
    return [h("h2", _("Final scores")), _ending(game, _), *(_result(game, seat, _) for seat in best_first)]


def _ending(game: LetterTiles, _: Catalogue) -> Markup | None:
    if game.ending != "stalemate":
        return None
    return h("p.wl-note", _("Nobody made a word for two rounds, so the game is over."))


def _result(game: LetterTiles, seat: int, _: Catalogue) -> Markup:
    left = h("span.lt-tiles.lt-small", [tile_html(game, Laid(tile, "")) for tile in game.racks[seat]])
    lost = game.penalty(seat)
    cost = h("span.wl-note", _("{points} for tiles left", points=f"−{lost}")) if lost else None
    score = h("strong", _.plural("{n} point", "{n} points", game.scores[seat]))
    return h("div.wl-row", seat_mark(seat), game.names[seat], score, left, cost)


def _scores(game: LetterTiles, _: Catalogue) -> Markup:
    rows = []
    for seat, name in enumerate(game.names):
        look = classes({"lt-current": seat == game.to_move})
        rows.append(h("div.lt-score", seat_mark(seat), h("span", name), h("b", game.scores[seat]), cls=look))
    bag = h("p.wl-note", _.plural("{n} tile in the bag", "{n} tiles in the bag", len(game.bag)))
    return h("div.wl-card", rows, bag)


def _history(game: LetterTiles, _: Catalogue) -> Markup | None:
    turns = [_past_turn(game, turn, _) for turn in reversed(game.history[-TURNS_SHOWN:])]
    return h("div.wl-card.wl-stack.lt-history", turns, aria_live="polite") if turns else None


def _past_turn(game: LetterTiles, turn: Turn, _: Catalogue) -> Markup:
    if play := turn.play:
        tiles = h("span.lt-tiles.lt-small", [tile_html(game, laid) for laid in play.laid], aria_label=play.word)
        return h("div.lt-score", seat_mark(turn.seat), tiles, h("b", f"+{play.score}"))
    did = _.plural("Exchanged {n} tile", "Exchanged {n} tiles", turn.exchanged) if turn.exchanged else _("Passed")
    return h("div.lt-score", seat_mark(turn.seat), h("span.wl-note", did))
