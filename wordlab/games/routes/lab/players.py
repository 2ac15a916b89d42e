"""Who holds what, and the final score."""

from typing import Any

from markupsafe import Markup

from wordlab.games.routes.lab.pieces import tag
from wordlab.widgets.html import h, table
from wordlab.widgets.table import seat_mark
from wordlab.words.phrases import counted

GAMES = {
    "collect": ("Lost Luggage", "Collect tags and make words. The highest score wins."),
    "drop": ("Drop Your Bags", "Drop every tag to make words with the codes, then fly home."),
}
ITEMS = {"words": "Words", "tiles": "Tiles in words", "runway": "Runway", "leftover": "Leftover", "total": "Score"}


def players(view: dict[str, Any], rules: Any, closures: bool) -> Markup:
    cards = [_player(view, seat, rules["mode"] == "drop", closures) for seat in range(len(view["names"]))]
    name, goal = GAMES[rules["mode"]]
    facts = [f"{counted(view['tags_left'], 'tag')} on the board."] if rules["mode"] == "collect" else []
    if rules["layout"] == "cards":
        facts.append(f"{counted(view['cards_left'], 'card')} to lay.")
    if not view["turns"]:
        facts.insert(0, goal)
    if not view["turns"] and view["quarter_turns"]:
        facts.append(f"{view['names'][0]} rolled {view['quarter_turns']}, for the board's quarter turns.")
    return h("div.ar-players", cards, h("p.wl-note", h("strong", name), ". ", " ".join(facts)))


def _player(view: dict[str, Any], seat: int, dropping: bool, closures: bool) -> Markup:
    player = view["players"][seat]
    codes = {tuple(airport["at"]): airport["code"] for airport in view["airports"]}
    facts = [f"home {codes[tuple(player['home'])]}"] if dropping else []
    if closures:
        facts.append(counted(player["dice"], "die", "dice"))
    if dropping and player["swaps"]:
        facts.append(counted(player["swaps"], "swap"))
    if player["grounded"]:
        facts.append(f"controls {codes[tuple(player['at'])]}" if player["control"] else "grounded")
    elif player["last_turns"] is not None:
        facts.append(f"{counted(player['last_turns'], 'turn')} left")
    figure, unit = player["tags"], "to drop" if dropping else "tags"
    if view["over"] and not dropping:
        figure, unit = player["score"]["total"], "points"
    star = seat in view["winners"] and "★ "
    name = h("div.ar-who", h("strong", star, view["names"][seat]), h("span.wl-note", " · ".join(facts)))
    head = h("div.ar-head", seat_mark(seat), name, h("span.ar-figure", h("strong", figure), h("small", unit)))
    hand = (view["over"] or not dropping) and h("div.ar-small", map(tag, sorted(player["hand"])))
    current = "ar-current" if seat == view["to_move"] else ""
    return h("div.wl-card.ar-player", head, hand, cls=current, style=f"--ar-seat: var(--wl-seat-{seat})")


def itemised(score: dict[str, int]) -> Markup:
    return h("div.ar-items", [h("span", h("strong", score[item]), h("small", label)) for item, label in ITEMS.items()])


def results(view: dict[str, Any]) -> Markup:
    """Every player's score and words, the winner first."""
    if view["players"][0]["score"] is None:
        order = sorted(enumerate(view["players"]), key=lambda pair: (pair[0] not in view["winners"], pair[1]["tags"]))
        return table(["", "Tags left"], [[[seat_mark(s), " ", view["names"][s]], p["tags"]] for s, p in order])
    blocks = []
    for seat, player in sorted(enumerate(view["players"]), key=lambda pair: -pair[1]["score"]["total"]):
        words = [word["word"].upper() for word in [player["control"], *player["words"]] if word]
        name = h("p", seat_mark(seat), " ", h("strong", view["names"][seat]))
        blocks.append(
            h("div.ar-result", name, itemised(player["score"]), h("p.wl-note", ", ".join(words) or "No words"))
        )
    return h("div.wl-stack", blocks)
