"""What everyone at the table can see: the seats, the chain of steals, and what has happened."""

from markupsafe import Markup

from wordlab.games.syllables.engine.play import DRAWS, Event, SyllableChain
from wordlab.games.syllables.engine.tables import action_name
from wordlab.games.syllables.lab.cards import own_words
from wordlab.widgets.html import h
from wordlab.widgets.table import seat_mark
from wordlab.words.order import in_order

LINES = 30


def seats(game: SyllableChain) -> Markup:
    """The scoreboard. The figure that wins the game is the large one."""
    boards = []
    for seat, name in enumerate(game.names):
        figures = [(len(game.hands[seat]), "in hand"), (len(game.banks[seat]), "banked")]
        (score, label), (other, other_label) = figures if game.shedding else figures[::-1]
        mark = "★ " if seat in game.winners else "▶ " if seat == game.turn and not game.over else ""
        lines = h("span.sy-name", seat_mark(seat), f" {mark}{name}"), h("span", h("b", score), f" {label}")
        bank = " ".join(game.cards[card].syllable for card in game.banks[seat])
        rest = h("small", f"{other} {other_label}")
        boards.append(h("div.sy-seat", lines, rest, cls="sy-turn" if mark else "", title=f"Bank: {bank or 'empty'}"))
    return h("div.sy-seats", boards)


def steal_chain(game: SyllableChain) -> Markup:
    """This turn's word, and each steal of it."""
    links: list[tuple[int, str]] = []
    for seat, what, text, _ in reversed(game.story if game.word else []):
        if what in ("word", "replace", "steal"):
            links.insert(0, (seat, text))
        if what in ("word", "replace"):
            break
    shown = [[" → " if n else "", seat_mark(seat), " ", h("b", text)] for n, (seat, text) in enumerate(links)]
    return h("p.sy-chain", shown)


def recap(game: SyllableChain) -> Markup:
    """Every word of the game, the deck's own first."""
    own, played = own_words(game.deck), set(game.tally()["played"])
    language = game.deck.language
    words = [f"{word} ★" for word in in_order(played & own, language)] + in_order(played - own, language)
    return h("div.sy-words.sy-recap", [h("b", word) for word in words], aria_label="The words of this game")


def story(game: SyllableChain) -> Markup:
    own, lines = own_words(game.deck), []
    for event in game.story[-LINES:]:
        seat, what, _, _ = event
        lines.append(h("li", seat_mark(seat), h("span", _told(event, game, own)), cls=f"sy-told-{what}"))
    first = not lines and h("li", "Words and steals will be listed here.")
    return h("ol.sy-story.wl-card", lines[::-1], first, aria_label="What has happened, newest first")


def _told(event: Event, game: SyllableChain, own: set[str]) -> list[str]:
    _, what, text, number = event
    word = h("b", text, " ★" if text in own else "")
    if what in ("skip", "reverse", *DRAWS):
        action, hit = h("b", action_name(what, game.deck.language)), game.names[number]
        effects = {"skip": f"{hit} is skipped", "reverse": "play turns round"}
        return [action, ": ", effects.get(what) or f"{hit} draws {DRAWS[what]}"]
    return {
        "word": ["made ", word],
        "replace": ["made ", word, f" with {action_name('replace', game.deck.language)}"],
        "steal": ["stole it: ", word],
        "lead": [f"led with {text}"],
        "pass": ["passed"],
        "stuck": [f"turned up {text} as the lead"],
    }[what]
