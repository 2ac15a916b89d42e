"""Syllable Chain's rules, in words."""

from collections.abc import Iterator

from wordlab.core.deck import Deck
from wordlab.core.wording.catalogues import catalogue_of
from wordlab.games.syllables.engine.tables import ACTIONS
from wordlab.games.syllables.engine.wording import printed_name, told
from wordlab.games.syllables.printing.art import card
from wordlab.printing.blocks import Figure
from wordlab.printing.press import Press
from wordlab.printing.rule_sheet import heading, markdown

EXPLAINED = ("mode", "hand_size", "joins", "steal_inside", "stuck_rounds", "quick_leads", "linkers")
_EXAMPLE_HEIGHT = 104  # points
_EXAMPLES = {
    "fil": ("ka", "ba", "yo"),
    "en": ("re", "mem", "ber"),
    "es": ("ca", "mi", "no"),
    "de": ("ba", "na", "ne"),
    "fr": ("cho", "co", "lat"),
    "sv": ("fa", "mil", "jen"),
}


def figures(deck: Deck, press: Press) -> dict[str, Figure]:
    example = [card(press, syllable, "") for syllable in _EXAMPLES.get(deck.language, ())]
    return {"word": Figure(example, _EXAMPLE_HEIGHT, gap=0)}


def rules(deck: Deck) -> str:
    _ = catalogue_of(deck)
    shedding = deck.rules["mode"] == "shed"
    aim = (
        _("Be the first with no cards in your hand.")
        if shedding
        else _("End the game with the most cards in your bank.")
    )
    # Translators: the lead is the face-up card that the next word must use; a bank is a player's pile of won cards.
    lead = _("Put the others face down as the pile, and turn one over. That is the lead. Ignore any action on it.")
    deal = _.plural(
        "Shuffle, and deal {hand_size} card to each player.",
        "Shuffle, and deal {hand_size} cards to each player.",
        deck.rules["hand_size"],
    )
    return markdown(
        heading(_("The aim")),
        _("Link syllables into words, and steal other players’ words by making them longer.") + " " + aim,
        heading(_("Setting up")),
        f"{deal} {lead}",
        heading(_("Your turn")),
        _("**1. Draw.** Take a card from the pile. On the very first turn of the game, skip this."),
        "![](word)",
        " ".join(_making(deck)),
        " ".join(_leading(deck)),
        _passing(deck),
        heading(_("Stealing")),
        " ".join(_stealing(deck)),
        *_actions(deck),
        heading(_("Winning")),
        _winning(deck),
    )


def _making(deck: Deck) -> Iterator[str]:
    _ = catalogue_of(deck)
    yield _(
        "**2. Make a word.** Put one or more of your cards in front of the lead, behind it, or both. "
        "Then move the whole word to your bank."
    )
    if deck.rules["joins"] == "spelling":
        yield _("Only the spelling matters.")
    else:
        yield _("Each card must be one syllable of the word.")
    if deck.language == "fil" and deck.rules["linkers"]:
        yield _("Forms with the linker -ng are allowed.")
    elif deck.language == "fil":
        yield _("Forms with the linker -ng are not allowed.")
    yield _("The table decides what is a word.")


def _leading(deck: Deck) -> Iterator[str]:
    _ = catalogue_of(deck)
    yield _("**3. Place a new lead.** Play any card from your hand for the next player to build on.")
    if deck.rules["mode"] == "bank":
        yield _("If you have none left, turn up the top of the pile, and ignore its action.")


def _passing(deck: Deck) -> str:
    _ = catalogue_of(deck)
    if deck.rules["quick_leads"]:
        return _("**No word?** Pass: put the lead out of the game and turn up another from the pile.")
    stuck = _("It stays, however often everyone passes.")
    if rounds := deck.rules["stuck_rounds"]:
        stuck = _.plural(
            "After {stuck_rounds} full round of passes, put it out of the game and turn up another from the pile.",
            "After {stuck_rounds} full rounds of passes, put it out of the game and turn up another from the pile.",
            rounds,
        )
    return _("**No word?** Pass, and leave the lead as it is.") + " " + stuck


def _stealing(deck: Deck) -> Iterator[str]:
    _ = catalogue_of(deck)
    yield _("A new word is open to theft until the next player draws.")
    if deck.rules["steal_inside"]:
        yield _("Add cards from your hand at its ends or inside it to make a different word.")
    else:
        yield _("Add cards from your hand at either end to make a different word.")
    yield _(
        "All its cards then go to your bank. The quickest thief gets it. Anyone else may then steal it again, "
        "even its maker. Stealing never changes whose turn is next."
    )


def _actions(deck: Deck) -> Iterator[str]:
    _ = catalogue_of(deck)
    on_cards = {row["action"] for row in deck.rows() if row["count"]}
    present = [action for action in ACTIONS if action in on_cards]
    if present:
        yield heading(_("Actions"))
        yield _("An action happens once, when a player places its card as the lead, and after any stealing.")
    for action in present:
        yield f"**{printed_name(_, action)}:** {told(_, action).in_rules}"


def _winning(deck: Deck) -> str:
    _ = catalogue_of(deck)
    if deck.rules["mode"] == "shed":
        return _(
            "You win the moment your last card leaves your hand, in a word, as a lead or in a steal. Once the pile "
            "is gone, play on without drawing. If everyone then passes in a row, the smallest hand wins."
        )
    return _(
        "The turn that empties the pile is the last. Count the cards in each bank: the most win, and a tie is shared."
    )
