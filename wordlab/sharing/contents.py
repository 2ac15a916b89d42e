"""All that the shared file knows of a deck, as plain data. A designer's notes and playtests stay at home."""

from collections.abc import Iterable, Iterator

from wordlab.core.answers.review import doubts_of
from wordlab.core.deck import Deck
from wordlab.core.profile import Profile
from wordlab.core.puzzles import SECONDS, Puzzle
from wordlab.core.wording.catalogues import catalogue_of, plural_rule
from wordlab.core.wording.messages import messages_in_script
from wordlab.experiments.progress import Progress
from wordlab.files.playtests.entries import FORMAT
from wordlab.files.store import edition_stem
from wordlab.printing.art import art_of
from wordlab.printing.blocks import Heading, Paragraph
from wordlab.printing.credits import word_credit
from wordlab.printing.logos import plate_for
from wordlab.printing.rule_sheet import RuleSheet, hook_of
from wordlab.words.alphabets import lower
from wordlab.words.board import Board
from wordlab.words.languages import KNOWN
from wordlab.words.spelling import letter_set, written

Data = dict[str, object]

HANDS = 60
LOGO_PIXELS = 360
_ALPHABETS = range(0x80, 0x2000)  # every letter that has an accent to lose, or a stand-in
_PLURALS_LISTED = 200  # every language's plurals repeat by the hundred after the first


def contents(deck: Deck, profile: Profile, progress: Progress) -> Data:
    """What the scripts read as `DECK`, but for the wording and a game's own data."""
    look = deck.look
    data: Data = {
        "name": deck.name,
        "fileName": edition_stem(deck),
        "kind": deck.kind,
        "version": deck.version,
        "resultFormat": FORMAT,
        "players": deck.spec.players,
        "maxTurns": deck.rules["max_turns"],
        "logo": look.logo and look.logo.within(LOGO_PIXELS).address,
        "logoPlate": look.logo and plate_for(look.logo, art_of(deck).press(deck).palette.main),
        "hook": hook_of(deck),
        "credits": list(_credits(deck)),
        "contact": look.contact,
        "rules": list(_rules(deck)),
        "hands": [_plain(hand) for hand in hands(deck, profile, progress)],
        "handSeconds": SECONDS,
    }
    if deck.spec.board:
        doubts = doubts_of(deck)
        data["board"] = board_data(deck.spec.board(deck))
        data["toTest"] = [doubts.doubtful, doubts.unknown, doubts.sure]
    return data


def hands(deck: Deck, profile: Profile, progress: Progress) -> list[Puzzle]:
    """Different rounds for a whole class. One version of a deck always deals the same."""
    dealt: list[Puzzle] = []
    if deck.spec.class_round is None:
        return dealt
    seed = int.from_bytes(deck.version.encode())
    for number in range(HANDS):
        progress(number / HANDS)
        hand = deck.spec.class_round(deck, profile, seed, number)
        if hand and hand not in dealt:
            dealt.append(hand)
    return dealt


def board_data(board: Board) -> Data:
    """What static/board.js needs to read a first letter, so that it holds no language of its own."""
    language = board.language
    letters = letter_set(board.spaces, language)
    respelt = {sign: written(sign, language, letters) for sign in map(chr, _ALPHABETS) if sign == sign.lower()}
    has_articles = board.skip_articles and language in KNOWN
    return {
        "spaces": board.spaces,
        "articles": KNOWN[language].articles.split() if has_articles else [],
        "respelt": {sign: spelling for sign, spelling in respelt.items() if spelling not in ("", sign)},
        "smallI": lower("I", language),
    }


def wording(deck: Deck, scripts: Iterable[str]) -> Data:
    """The translations that these scripts ask for, and which form each number takes."""
    catalogue = catalogue_of(deck)
    asked = {message.english for script in scripts for message in messages_in_script(script)}
    return {
        "translations": {english: forms for english, forms in catalogue.translations.items() if english in asked},
        "plurals": [plural_rule(catalogue.language)(number) for number in range(_PLURALS_LISTED)],
    }


def _credits(deck: Deck) -> Iterator[str]:
    """The designer's own line, and what is owed for the words that the hands show."""
    if deck.look.credit:
        yield deck.look.credit
    yield from (block.text for block in word_credit(deck) if isinstance(block, Paragraph))


def _rules(deck: Deck) -> Iterator[Data]:
    """The rule sheet's text, without its pictures."""
    art = art_of(deck)
    press = art.press(deck)
    for block in RuleSheet(deck, press, art.box(deck, press, deck.spec.players[1])).blocks:
        if isinstance(block, Heading):
            yield {"heading": block.text}
        elif isinstance(block, Paragraph):
            yield {"spans": _plain(block.spans), "marker": block.marker, "depth": block.depth}


def _plain(value: object) -> object:
    """Named tuples as objects, which JSON would write as lists."""
    if hasattr(value, "_asdict"):
        return {name: _plain(part) for name, part in value._asdict().items()}
    if isinstance(value, list | tuple):
        return [_plain(item) for item in value]
    return value
