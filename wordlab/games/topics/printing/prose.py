"""Topic Race in words: its rule sheet and its answer key."""

from functools import partial

from wordlab.core.answers import source_of
from wordlab.core.deck import Deck
from wordlab.core.profile import Profile
from wordlab.core.recall import recall
from wordlab.core.rules import show_value
from wordlab.games.topics.engine.board import board_of
from wordlab.games.topics.engine.rules import faces, free_covers, spaces_to_win
from wordlab.games.topics.engine.tables import SIDES, cards_of
from wordlab.games.topics.printing.art import board, card
from wordlab.games.topics.printing.turns import die_face
from wordlab.printing.document import Block, Figure, Heading, Paragraph, basis
from wordlab.printing.drawing import Look
from wordlab.words.phrases import counted, shortened

_ANSWERS = 16  # for each topic
_SOURCES = {"library": "", "designer": "", "playtest": "", "estimate": " (estimated: check these)"}


def rule_sheet(deck: Deck, look: Look) -> list[Block]:
    spaces = len(board_of(deck).spaces)
    goal = spaces_to_win(deck.rules, spaces)
    target = f"all {spaces} spaces" if goal == spaces else f"{counted(goal, 'space')}{basis(deck, 'spaces_to_win')}"
    return [
        Paragraph("a timer with a loud alarm.", "You also need"),
        Heading("The aim"),
        Paragraph("Name things in a topic against the clock, and cover their first letters. "
                  f"Cover {target} of your board before anyone else, and you have won."),
        *_example(deck, look),
        Heading("Setting up"),
        Paragraph("Play alone or in teams. Each takes a letter board and some covers. Shuffle the cards into a "
                  "face-down pile, and shuffle again whenever it runs out (assumed)."),
        Paragraph("Everyone rolls the number die, and the highest goes first; roll again to settle a tie. "
                  "Whoever sits to the left of that player looks after the timer. Take turns clockwise."),
        Heading("Your turn"),
        *_turn(deck, look),
        Heading("Which words count"),
        *_words(deck),
    ]  # fmt: skip


def _example(deck: Deck, look: Look) -> list[Block]:
    spaces, cards = board_of(deck).spaces, list(cards_of(deck).items())
    return [Figure([card(look, *cards[0]), board(look, spaces, 0)], 112)] if spaces and cards else []


def _turn(deck: Deck, look: Look) -> list[Block]:
    rules, mark = deck.rules, partial(basis, deck)
    kinds = list(dict.fromkeys(faces(rules)))
    if rules["mode"] == "track":
        how = (
            f"One pawn serves everyone, and starts on the ringed space of the track{mark('track')}. Roll the number "
            f"die and move the pawn that far. Where it stops sets the kind of turn, and the same roll sets your topic."
        )
    else:
        special = "Roll the special die" if SIDES % len(rules["die"]) == 0 else "Draw a special die face from a cup"
        how = (
            f"{special} for the kind of turn, and roll the number die for your topic. "
            f"The faces are {shortened(show_value(rules['die']), 120)}{mark('die')}."
        )
    blocks: list[Block] = [Paragraph(how), Figure([die_face(look, kind) for kind in kinds[:6]], 42)]
    if seconds := [kind for kind in kinds if not isinstance(kind, str)]:
        lead = f"{' or '.join(map(str, sorted(seconds)))} seconds." if len(seconds) < 4 else "A number of seconds."
        blocks += [Paragraph("Turn up a card, and the timer starts. Call out things that belong to your topic. "
                             "Each one lets you cover its first letter, unless that is covered "
                             "already.", lead)]  # fmt: skip
    if "free" in kinds:
        blocks += [Paragraph(f"Cover any {counted(free_covers(rules), 'open space')}. You need no card.", "Free.")]
    if "remove" in kinds:
        blocks += [Paragraph(f"Pick an opponent, then turn up a card. You have "
                             f"{counted(rules['remove_seconds'], 'second')}. Each word takes the cover off its first "
                             f"letter on their board, if it has one. Your own board stays as it "
                             f"is.", "Remove.")]  # fmt: skip
    if rules["handicap"] != 1:
        whose = "by seat, from the first player on" if isinstance(rules["handicap"], list) else "for everyone"
        factors = shortened(show_value(rules["handicap"]), 80)
        blocks += [Paragraph(f"Multiply the seconds, {whose}: {factors}{mark('handicap')}.", "Handicap.")]
    other = "special die is" if rules["mode"] == "track" else "track and its pawn are"
    return [*blocks, Paragraph(f"The {other} for another way to play, and can stay in the box.")]


def _words(deck: Deck) -> list[Block]:
    article = "Ignore an article at the start" if deck.rules["skip_articles"] else "An article at the start counts"
    return [
        Paragraph("The others are the jury: a word is good if most of them say so. Saying it twice in a turn gains "
                  "nothing, and neither does a word that comes after the alarm."),
        Paragraph(f"{article}{basis(deck, 'skip_articles')}. If two spaces fit a word, as N and Ng might, use the "
                  f"longer. An accented letter with no space of its own counts as the plain letter (assumed)."),
    ]  # fmt: skip


def answer_key(deck: Deck, vocabulary: str) -> list[Block]:
    """Each topic's likeliest answers that suit these players, in the order of the alphabet."""
    letters = board_of(deck)
    blocks: list[Block] = [Paragraph("Some likely answers. They are not the only ones, and the table has the last "
                                     "word. Answers that you did not write yourself are model-labelled.")]  # fmt: skip
    for number, topics in cards_of(deck).items():
        blocks.append(Heading(f"Card {number}"))
        for roll, topic in enumerate(topics, 1):
            known, source = recall(deck, letters, topic, Profile(vocabulary)), source_of(deck, topic)
            likely = [word for word, rate in zip(known.words, known.rates) if word and rate > 0] if known else []
            words = ", ".join(sorted(likely[:_ANSWERS], key=letters.bare))
            text = (
                words + _SOURCES.get(source, f" ({source})") if words else "No answers are known. Judge them yourself."
            )
            blocks.append(Paragraph(text, f"{roll}. {topic}:"))
    return blocks
