"""Topic Race in words: its rules, its answer key and its record sheet."""

from collections.abc import Iterator

from wordlab.core.answers.recall import recall
from wordlab.core.answers.review import standing
from wordlab.core.deck import Deck
from wordlab.core.profile import Profile
from wordlab.core.wording.catalogues import catalogue_of
from wordlab.games.topics.engine.board import board_of
from wordlab.games.topics.engine.rules import faces, free_covers, spaces_to_win
from wordlab.games.topics.engine.tables import SIDES, cards_of
from wordlab.games.topics.printing.art import board, card
from wordlab.games.topics.printing.turns import die_face, face_name
from wordlab.printing.art import Blank
from wordlab.printing.blocks import Block, Figure, Heading, paragraph
from wordlab.printing.press import Press
from wordlab.printing.rule_sheet import heading, markdown
from wordlab.words.order import in_order
from wordlab.words.phrases import shortened

# Written out, so that a new rule is listed on the sheet with its help until it is worded here.
EXPLAINED = (
    "mode",
    "die",
    "track",
    "free_covers",
    "remove_seconds",
    "spaces_to_win",
    "skip_articles",
    "handicap",
    "equal_turns",
    "swap_topics",
)
_ANSWERS = 16  # for each topic
_MOST_TIMES_NAMED = 3
_LONGEST_FIELD = 120  # characters, since a die may have a thousand faces


def fields(deck: Deck) -> dict[str, object]:
    _ = catalogue_of(deck)
    spaces = len(board_of(deck).spaces)
    return {
        "spaces": spaces,
        "spaces_to_win": spaces_to_win(deck.rules, spaces),
        "free_covers": free_covers(deck.rules),
        "die": shortened(", ".join(face_name(_, face) for face in deck.rules["die"]), _LONGEST_FIELD),
        "seconds": shortened(_.listed(_times(deck), either=True), _LONGEST_FIELD),
    }


def figures(deck: Deck, press: Press) -> dict[str, Figure]:
    spaces = board_of(deck).spaces
    first = next(iter(cards_of(deck).items()), None)
    example = [card(press, *first), board(press, spaces, 0)] if spaces and first else []
    kinds = list(dict.fromkeys(faces(deck.rules)))[:SIDES]
    return {"pieces": Figure(example, 112), "turns": Figure([die_face(press, kind) for kind in kinds], 42)}


def rules(deck: Deck) -> str:
    _ = catalogue_of(deck)
    spaces = len(board_of(deck).spaces)
    goal = spaces_to_win(deck.rules, spaces)
    if goal == spaces:
        winning = _("Cover all {spaces} spaces of your board before anyone else, and you have won.")
    else:
        winning = _.plural(
            "Cover {spaces_to_win} space of your board before anyone else, and you have won.",
            "Cover {spaces_to_win} spaces of your board before anyone else, and you have won.",
            goal,
        )
    return markdown(
        _("**You also need** a timer with a loud alarm."),
        heading(_("The aim")),
        _("Name things in a topic against the clock, and cover their first letters.") + " " + winning,
        _equal_turns(deck),
        "![](pieces)",
        heading(_("Setting up")),
        _(
            "Play alone or in teams. Each takes a letter board and some covers. Shuffle the cards into a "
            "face-down pile, and shuffle again whenever it runs out."
        ),
        _(
            "Everyone rolls the number die, and the highest goes first; roll again to settle a tie. "
            "Whoever sits to the left of that player looks after the timer. Take turns clockwise."
        ),
        heading(_("Your turn")),
        _roll(deck),
        "![](turns)",
        *_kinds_of_turn(deck),
        heading(_("Which words count")),
        *_words(deck),
    )


def _equal_turns(deck: Deck) -> str:
    _ = catalogue_of(deck)
    if not deck.rules["equal_turns"]:
        return ""
    return _(
        "**Equal turns.** Nobody wins until the round is over, so that all have had as many turns. "
        "If several then have enough spaces, the most spaces win, and a tie is shared."
    )


def _times(deck: Deck) -> list[float]:
    return sorted({face for face in faces(deck.rules) if not isinstance(face, str)})


def _roll(deck: Deck) -> str:
    _ = catalogue_of(deck)
    if deck.rules["mode"] == "track":
        return _(
            "One pawn serves everyone, and starts on the ringed space of the track. Roll the number die and move "
            "the pawn that far. Where it stops sets the kind of turn, and the same roll sets your topic."
        )
    if SIDES % len(deck.rules["die"]) == 0:
        how = _("Roll the special die for the kind of turn, and roll the number die for your topic.")
    else:
        how = _(
            "Draw a face of the special die from a cup for the kind of turn, and roll the number die for your topic."
        )
    return how + " " + _("The faces are {die}.")


def _kinds_of_turn(deck: Deck) -> Iterator[str]:
    _ = catalogue_of(deck)
    rules = deck.rules
    times = _times(deck)
    if times:
        lead = _("{seconds} seconds.") if len(times) <= _MOST_TIMES_NAMED else _("A number of seconds.")
        yield f"**{lead}** " + _(
            "Turn up a card, and the timer starts. Call out things that belong to your topic. "
            "Each one lets you cover its first letter, unless that is covered already."
        )
    if "free" in faces(rules):
        yield _.plural(
            "**Free.** Cover any {free_covers} open space. You need no card.",
            "**Free.** Cover any {free_covers} open spaces. You need no card.",
            free_covers(rules),
        )
    if "remove" in faces(rules):
        time = _.plural(
            "You have {remove_seconds} second.", "You have {remove_seconds} seconds.", rules["remove_seconds"]
        )
        effect = _(
            "Each word takes the cover off its first letter on their board, if it has one. "
            "Your own board stays as it is."
        )
        yield " ".join([_("**Remove.** Pick an opponent, then turn up a card."), time, effect])
        yield _("If no opponent has a covered space, a Remove turn just ends.")
    if rules["swap_topics"]:
        yield _("**Swap.** Once in a turn, before your first word, you may swap your topic for another.")
    if isinstance(rules["handicap"], list):
        yield _("**Handicap.** Multiply the seconds, by seat, from the first player on: {handicap}.")
    elif rules["handicap"] != 1:
        yield _("**Handicap.** Multiply everyone’s seconds by {handicap}.")


def _words(deck: Deck) -> Iterator[str]:
    _ = catalogue_of(deck)
    yield _(
        "The others are the jury: a word is good if most of them say so. Saying it twice in a turn gains "
        "nothing, and neither does a word that comes after the alarm."
    )
    skips = deck.rules["skip_articles"]
    article = _("Ignore an article at the start.") if skips else _("An article at the start counts.")
    yield f"{article} " + _(
        "If two spaces fit a word, as N and Ng might, use the longer. "
        "An accented letter with no space of its own counts as the plain letter."
    )


def answer_key(deck: Deck, vocabulary: str) -> list[Block]:
    """Each topic's likeliest answers that suit these players, in the order of the alphabet."""
    _ = catalogue_of(deck)
    warning = _(
        "Some likely answers. They are not the only ones, and the table has the last word. "
        "Answers that the designer did not write are model-labelled."
    )
    blocks: list[Block] = [paragraph(warning)]
    for number, topics in cards_of(deck).items():
        blocks.append(Heading(_("Card {number}", number=number)))
        for roll, topic in enumerate(topics, 1):
            blocks.append(paragraph(_answers(deck, topic, vocabulary), f"{roll}. {topic}:"))
    return blocks


def _answers(deck: Deck, topic: str, vocabulary: str) -> str:
    _ = catalogue_of(deck)
    letters = board_of(deck)
    known = recall(deck, letters, topic, Profile(vocabulary))
    likely = [word for word, rate in zip(known.words, known.rates) if word and rate > 0] if known else []
    if not likely:
        return _("No answers are known. Judge them yourself.")
    words = ", ".join(in_order(likely[:_ANSWERS], deck.language))
    unchecked = standing(deck, topic) in ("estimate", "doubtful", "model")
    return _("{words} (estimated: check these)", words=words) if unchecked else words


def record(deck: Deck) -> list[Blank]:
    """A row for each round, as Playtests reads a sheet."""
    _ = catalogue_of(deck)
    return [
        Blank(_("Topic"), 2.6),
        Blank(_("Seconds"), 1.1),
        Blank(_("Words, in the order said"), 6),
        Blank(_("Disputed words"), 2.2),
        Blank(_("Fun, 1 to 5"), 1),
    ]
