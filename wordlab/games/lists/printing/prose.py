"""One Letter in words: its rules, its answer key and its record sheet."""

from wordlab.core.deck import Deck
from wordlab.core.profile import Profile
from wordlab.core.wording.catalogues import catalogue_of
from wordlab.games.lists.engine.letters import board_of, letters_on_die
from wordlab.games.lists.engine.odds import odds_of
from wordlab.games.lists.engine.tables import lists_of
from wordlab.games.lists.printing.art import letter_tile, list_card
from wordlab.printing.art import Blank
from wordlab.printing.blocks import Block, Figure, Heading, paragraph
from wordlab.printing.press import Press
from wordlab.printing.rule_sheet import heading, markdown

EXPLAINED = (
    "rounds",
    "seconds",
    "list_size",
    "unique_points",
    "shared_points",
    "alliteration",
    "skip_articles",
    "reading_seconds",  # it is no rule for players
)
_LISTS_SHOWN = 3
_TILES_SHOWN = 6


def rules(deck: Deck) -> str:
    _ = catalogue_of(deck)
    return markdown(
        _("**You also need** a pencil each, and a timer."),
        heading(_("The aim")),
        _("Find an answer for every topic of a list, all with one first letter, that nobody else thinks of."),
        "![](lists)",
        heading(_("Setting up")),
        _(
            "Play alone or in teams. Each takes an answer sheet and a set of lists. "
            "One of you shuffles their set into a face-down pile."
        ),
        heading(_("A round")),
        _(
            "**Draw a list** from the pile, and let everyone find the list with that number. "
            "If the pile runs out, shuffle it again."
        ),
        _("**Roll the die,** or draw a letter tile unseen. If that letter has come up before in this game, try again."),
        "![](letters)",
        _.plural(
            "**Write.** Start the timer. Everyone has {seconds} second, all at once and in secret, "
            "to write one answer for each topic. Every answer must start with the letter.",
            "**Write.** Start the timer. Everyone has {seconds} seconds, all at once and in secret, "
            "to write one answer for each topic. Every answer must start with the letter.",
            deck.rules["seconds"],
        ),
        _("**Read out** the answers, topic by topic, and score them."),
        heading(_("Which answers count")),
        _("An answer stands if most of the other players accept it. You may use an answer only once in a round."),
        *_first_letters(deck),
        heading(_("Scoring")),
        *_scoring(deck),
    )


def _first_letters(deck: Deck) -> list[str]:
    _ = catalogue_of(deck)
    if deck.rules["skip_articles"]:
        articles = _("An article at the start of an answer is skipped: the next word gives the letter.")
    else:
        articles = _("An article at the start of an answer counts, and gives the letter.")
    doubles = [letter for letter in board_of(deck).spaces if len(letter) > 1]
    if not doubles:
        return [articles]
    return [
        articles,
        _("An answer that starts with {letters} counts for that letter only.", letters=_.listed(doubles, True)),
    ]


def _scoring(deck: Deck) -> list[str]:
    _ = catalogue_of(deck)
    unique = _.plural(
        "An answer that nobody else gave scores {unique_points} point.",
        "An answer that nobody else gave scores {unique_points} points.",
        deck.rules["unique_points"],
    )
    shared = _.plural(
        "An answer that someone else gave too scores {shared_points} point.",
        "An answer that someone else gave too scores {shared_points} points.",
        deck.rules["shared_points"],
    )
    alliteration = _("Each further word of an answer that starts with the letter scores 1 more.")
    winning = _.plural(
        "The highest total after {rounds} round wins. A tie is shared.",
        "The highest total after {rounds} rounds wins. A tie is shared.",
        deck.rules["rounds"],
    )
    return [f"{unique} {shared}", alliteration if deck.rules["alliteration"] else "", winning]


def figures(deck: Deck, press: Press) -> dict[str, Figure]:
    cards = [list_card(press, *numbered) for numbered in list(lists_of(deck).items())[:_LISTS_SHOWN]]
    tiles = [letter_tile(press, letter) for letter in letters_on_die(deck)[:_TILES_SHOWN]]
    return {"lists": Figure(cards, 120), "letters": Figure(tiles, 26)}


def answer_key(deck: Deck, vocabulary: str) -> list[Block]:
    """For each topic, the likeliest answer for each letter of the die."""
    _ = catalogue_of(deck)
    warning = _(
        "Some likely answers. They are not the only ones, and the table has the last word. "
        "Answers that the designer did not write are model-labelled."
    )
    table = odds_of(deck, Profile(vocabulary))
    letters = letters_on_die(deck)
    blocks: list[Block] = [paragraph(warning)]
    for number, topics in lists_of(deck).items():
        blocks.append(Heading(_("List {number}", number=number)))
        for line, topic in enumerate(topics, 1):
            words = [odds.words[0] for letter, odds in table.of(topic).items() if letter in letters and odds.words]
            text = ", ".join(words) or _("No answers are known. Judge them yourself.")
            blocks.append(paragraph(text, f"{line}. {topic}:"))
    return blocks


def record(deck: Deck) -> list[Blank]:
    """A row for each player's line, as Playtests reads a sheet."""
    _ = catalogue_of(deck)
    return [
        Blank(_("Topic"), 4),
        Blank(_("Letter"), 1),
        Blank(_("Seconds"), 1.2),
        Blank(_("Answer"), 4),
        Blank(_("Fun, 1 to 5"), 1.3),
    ]
