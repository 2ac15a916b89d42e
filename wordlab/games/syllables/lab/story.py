"""What everyone at the table can see: the seats, the chain of steals, and what has happened."""

from collections.abc import Iterator

from markupsafe import Markup

from wordlab.core.wording.catalogues import Catalogue
from wordlab.games.syllables.engine.play import SyllableChain
from wordlab.games.syllables.engine.story import Event, latest_word, plays_in
from wordlab.games.syllables.engine.tables import DRAWS
from wordlab.games.syllables.engine.wording import printed_name
from wordlab.games.syllables.engine.words import own_words
from wordlab.widgets.html import h
from wordlab.widgets.play.scene import seat_mark
from wordlab.words.order import in_order

LINES = 30
_BOLD = "\0"  # stands for the word in a translated sentence, so that it can be set in bold


def seats(game: SyllableChain, _: Catalogue) -> Markup:
    return h("div.sy-seats", [_seat(game, seat, _) for seat in range(game.players)])


def steal_chain(game: SyllableChain) -> Markup:
    """This turn's word, and each steal of it."""
    plays = latest_word(game.story) if game.word else []
    links = [seat_mark(play.seat) + " " + h("b", play.text) for play in plays]
    return h("p.sy-chain", Markup(" → ").join(links))


def recap(game: SyllableChain, _: Catalogue) -> Markup:
    """Every word of the game, the deck's own first."""
    own = own_words(game.deck)
    played = {play.text for play in plays_in(game.story)}
    starred = [f"{word} ★" for word in in_order(played & own, game.deck.language)]
    others = in_order(played - own, game.deck.language)
    words = [h("b", word) for word in starred + others]
    return h("div.sy-words.sy-recap", words, aria_label=_("The words of this game"))


def story(game: SyllableChain, _: Catalogue) -> Markup:
    own = own_words(game.deck)
    thrown_out = reversed([game.cards[card].syllable for card in game.discards])
    lines = [
        h("li", seat_mark(event.seat), h("span", _told(event, game, own, thrown_out, _)), cls=f"sy-told-{event.what}")
        for event in reversed(game.story[-LINES:])
    ]
    opening = h("li", _("Words and steals will be listed here."))
    return h("ol.sy-story.wl-card", lines or opening, aria_label=_("What has happened, newest first"))


def _seat(game: SyllableChain, seat: int, _: Catalogue) -> Markup:
    """The figure that wins the game is the large one."""
    held = len(game.hands[seat])
    banked = len(game.banks[seat])
    if game.shedding:
        score = _with_bold(_("{number} in hand", number=_BOLD), held)
        other = _("{number} banked", number=banked)
    else:
        score = _with_bold(_("{number} banked", number=_BOLD), banked)
        other = _("{number} in hand", number=held)
    mark = ""
    if seat in game.winners:
        mark = "★ "
    elif seat == game.turn and not game.over:
        mark = "▶\ufe0e "  # the selector asks for the plain sign, where a tablet would draw an emoji
    name = h("span.sy-name", seat_mark(seat), f" {mark}{game.names[seat]}")
    bank = " ".join(game.cards[card].syllable for card in game.banks[seat])
    return h(
        "div.sy-seat", name, h("span", score), h("small", other), cls="sy-turn" if mark else "", title=bank or None
    )


def _told(event: Event, game: SyllableChain, own: set[str], thrown_out: Iterator[str], _: Catalogue) -> Markup:
    """One line of the story. Events come newest first, and so do the leads that were thrown out."""
    word = f"{event.text} ★" if event.text in own else event.text
    match event.what:
        case "word":
            return _with_bold(_("made {word}", word=_BOLD), word)
        case "replace":
            return _with_bold(_("made {word} with {action}", word=_BOLD, action=printed_name(_, "replace")), word)
        case "steal":
            return _with_bold(_("stole it: {word}", word=_BOLD), word)
        case "lead":
            return h("span", _("led with {syllable}", syllable=event.text))
        case "pass":
            return h("span", _("passed"))
        case "stuck":
            return h("span", _("threw out {old}, and turned up {new}", old=next(thrown_out), new=event.text))
    return h("b", printed_name(_, event.what)) + ": " + _effect(event, game.names[event.number], _)


def _effect(event: Event, name: str, _: Catalogue) -> str:
    if event.what in DRAWS:
        return _.plural("{name} draws {n} card", "{name} draws {n} cards", event.drawn, name=name)
    return _("{name} is skipped", name=name) if event.what == "skip" else _("play turns round")


def _with_bold(sentence: str, part: object) -> Markup:
    return h("b", part).join(sentence.split(_BOLD))
