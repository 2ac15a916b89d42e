"""What stops a topic deck being played, and what spoils it."""

from collections import Counter, defaultdict
from collections.abc import Iterator
from functools import partial

import pandas as pd

from wordlab.core.answers.leaning import LEANING, leans
from wordlab.core.answers.review import ASK, REVIEW, answer_findings, doubts_of
from wordlab.core.answers.sources import answers_in, own_words, topic_key
from wordlab.core.deck import Deck
from wordlab.core.editions.changing import in_language
from wordlab.core.editions.checks import edition_findings
from wordlab.core.errors import quoted
from wordlab.core.findings import Finding, Fix, Place
from wordlab.core.profile import Profile
from wordlab.games.topics.engine import rules
from wordlab.games.topics.engine.board import board_of, usual_board
from wordlab.games.topics.engine.coverage import card_letters, reach
from wordlab.games.topics.engine.dealing import dealing_helps, is_lopsided
from wordlab.games.topics.engine.fixes import renumbered, without_row
from wordlab.games.topics.engine.suggestions import FEW_ANSWERS
from wordlab.games.topics.engine.suiting import HARD_SPACE, suit_board
from wordlab.games.topics.engine.tables import SIDES, cards_of
from wordlab.words.alphabets import lower
from wordlab.words.answers import Answers
from wordlab.words.guessing import language_by_letters
from wordlab.words.languages import alphabet, language_name
from wordlab.words.library import language_of, library
from wordlab.words.phrases import counted, listed, roughly

RARE_SPACE = 0.015  # of 30-second turns
EASY_SPACE = 0.15  # players do not hunt for such a space, so its words may repeat
FEWEST_TO_LEAN = 30  # topics. With fewer, every letter has only a few words.

DEAL = Fix("Deal cards evenly", tab=("check", "deal"))


def errors(deck: Deck, players: int) -> Iterator[Finding]:
    if not cards_of(deck):
        remedy = "Type or paste some: six make a card."
        yield Finding("error", "topics", "The deck has no topics.", remedy, code="no-topics", place=Place("topics"))
    letters = Counter(letter for row in deck.rows("board") for letter in _letters(deck, row["space"]))
    if not letters:
        message = "The letter board has no spaces."
        yield Finding("error", "board", message, "Add a row for each letter.", code="no-spaces", place=Place("board"))
    for letter, count in letters.items():
        if count > 1:
            message = f"{quoted(letter.title())} is on the board twice."
            place = _on_board(deck, letter)
            yield Finding("error", "board", message, "Keep it on one space.", code="letter-twice", place=place)


def checks(deck: Deck, profile: Profile, players: int) -> Iterator[Finding]:
    chances = reach(deck, profile)
    yield from _rules(deck)
    yield from _language(deck)
    yield from _foreign_board(deck)
    yield from _nothing_known(deck)
    yield from answer_findings(deck)
    yield from edition_findings(deck, profile)
    yield from _hard_spaces(deck, profile, chances)
    yield from _leaning_spaces(deck, profile, chances)
    yield from _topics(deck)
    yield from _cards(deck, profile)


def likely_language(deck: Deck) -> str | None:
    """The language whose library has the most of the unknown topics, if they are half the deck or more."""
    doubts = doubts_of(deck)
    votes = Counter(filter(None, map(language_of, doubts.unknown)))
    # Neighbouring languages share a word or two, so a few matches say nothing.
    enough = max(doubts.total - len(doubts.unknown) + 1, doubts.total / 2)
    advised = (code for code, count in votes.most_common() if count >= enough and code not in deck.languages)
    return next(advised, None) or _by_script(deck)


def _by_script(deck: Deck) -> str | None:
    """The language that the topics' letters give away, if the board has a space for none of them."""
    topics = [row["topic"] for row in deck.rows()]
    code = language_by_letters(topics)
    if code and code != deck.language and all(board_of(deck).space_of(topic) is None for topic in topics):
        return code
    return None


def _rules(deck: Deck) -> Iterator[Finding]:
    spaces = len(board_of(deck).spaces)
    if rules.spaces_to_win(deck.rules, spaces) > spaces:
        yield Finding(
            "error",
            _rule_named(deck, "spaces_to_win"),
            f"Nobody can win: the board has only {counted(spaces, 'space')}.",
            f'Write "all", or {spaces} or fewer.',
            code="too-many-to-win",
            place=Place(rule="spaces_to_win"),
            fixes=[Fix("Win with all the spaces", partial(Deck.with_rules, spaces_to_win="all"))],
        )
    idle = {"remove"} if rules.free_covers(deck.rules) else {"remove", "free"}
    if idle.issuperset(rules.faces(deck.rules)):
        mode = deck.rules["mode"]
        yield Finding(
            "error",
            _rule_named(deck, mode),
            "Nobody can win: no turn covers a space.",
            "Add a timed turn, such as 30.",
            code="no-covering-turn",
            place=Place(rule=mode),
        )


def _language(deck: Deck) -> Iterator[Finding]:
    if code := likely_language(deck):
        name = language_name(code)
        sign = f"wordlab knows more of its topics in {name}" if library(code) else f"its topics look {name}"
        yield Finding(
            "warning",
            "language",
            f"The deck is set to {language_name(deck.language)}, but {sign}.",
            f'Set the deck\'s language to {name} ("{code}").',
            code="other-language",
            place=Place(rule="language"),
            fixes=[Fix(f"Make it {name}", partial(in_language, language=code))],
        )


def _foreign_board(deck: Deck) -> Iterator[Finding]:
    letters = alphabet(deck.language)
    board = board_of(deck)
    if letters and board.spaces and all(board.space_of(letter) is None for letter in letters):
        name = language_name(deck.language)
        yield Finding(
            "warning",
            "board",
            f"The board has no {name} letter, so no word can cover a space.",
            f"Use the {name} board.",
            code="foreign-board",
            place=Place("board"),
            fixes=[Fix(f"Use the {name} board", lambda deck: deck.with_table(usual_board(deck.language), "board"))],
        )


def _nothing_known(deck: Deck) -> Iterator[Finding]:
    doubts = doubts_of(deck)
    if doubts.unknown and len(doubts.unknown) == doubts.total and not likely_language(deck):
        yield Finding(
            "warning",
            "topics",
            f"wordlab knows no answers to these topics in {language_name(deck.language)}, so it can measure nothing.",
            "Check the deck's language, ask an assistant, or import a sheet of answers.",
            code="nothing-known",
            place=Place("topics"),
            fixes=[ASK],
        )


def _hard_spaces(deck: Deck, profile: Profile, chances: pd.Series) -> Iterator[Finding]:
    guessed = " That is a guess, until the doubtful and unknown topics are reviewed." if doubts_of(deck).mostly else ""
    share = [] if guessed else [Fix("Let hard letters share", partial(suit_board, profile=profile))]
    for space, chance in chances[chances < RARE_SPACE].sort_values().items():
        often = f"only 1 in {roughly(1 / chance)} turns of 30 seconds" if chance > 1e-6 else "no turn"
        yield Finding(
            "warning",
            f"board, space {space}",
            f"{space} is covered by {often}.{guessed}",
            f"Add topics with answers in {space}, let it share a space (as X/Y does), or take it off the board.",
            code="rare-space",
            place=_on_board(deck, str(space)),
            fixes=_suggest(deck) + share,
        )
    if hard := list(chances[chances.between(RARE_SPACE, HARD_SPACE)].sort_values().index):
        yield Finding(
            "hint",
            f"board, spaces {', '.join(hard)}",
            f"Hard to reach: under 1 turn in {1 / HARD_SPACE:.0f}, so players will wait for free covers.{guessed}",
            "Add topics with answers that start that way.",
            code="hard-spaces",
            place=_on_board(deck, *hard),
            fixes=_suggest(deck),
        )


def _leaning_spaces(deck: Deck, profile: Profile, chances: pd.Series) -> Iterator[Finding]:
    topics = doubts_of(deck).sure
    if len(topics) < FEWEST_TO_LEAN:
        return
    for space, lean in leans(deck, topics, profile).items():
        if lean.share >= LEANING and RARE_SPACE <= chances[space] < EASY_SPACE:
            words = listed(map(quoted, lean.words))
            yield Finding(
                "hint",
                f"board, space {space}",
                f"{space} leans on a few words: {lean.share:.0%} of the turns that cover it use {words}.",
                f"Add topics with other answers in {space}, so that it does not hang on thinking of those.",
                code="leaning-space",
                place=_on_board(deck, space),
                fixes=_suggest(deck),
            )


def _topics(deck: Deck) -> Iterator[Finding]:
    first: dict[str, str] = {}
    for index, row in enumerate(deck.stored()):
        if not (topic := row["topic"]):
            continue
        where = f"card {row['card']}, topic {row['number']}"
        place = Place("topics", (index,))
        found = answers_in(deck, topic)
        keys = [topic_key(topic, deck.language)]
        if found and found.matched and not found.near:
            keys.append(topic_key(found.matched, deck.language))
        if earlier := next((first[key] for key in keys if key in first), None):
            message = f"{quoted(topic)} repeats {earlier}."
            fixes = [Fix("Delete it", partial(without_row, index=index))]
            yield Finding(
                "warning", where, message, "Replace one of them.", code="repeated-topic", place=place, fixes=fixes
            )
            continue
        first |= dict.fromkeys(keys, f"{quoted(topic)} ({where})")
        if found and found.sure:
            yield from _list(deck, topic, found, where, place)


def _list(deck: Deck, topic: str, found: Answers, where: str, place: Place) -> Iterator[Finding]:
    if len(found.words) < FEW_ANSWERS:
        message = f"{quoted(topic)} has too few answers ({len(found.words)}), so a turn runs dry."
        remedy = "Choose a broader topic." if found.closed else "Choose a broader topic, or add answers."
        fixes = [] if found.closed else [REVIEW]
        yield Finding("warning", where, message, remedy, code="few-answers", place=place, fixes=fixes)
    elif found.near and not own_words(deck, topic, "library"):
        message = f"{quoted(topic)} is measured with the answers to {quoted(found.matched)}."
        remedy = "Accept that list, or type its own answers."
        yield Finding("hint", where, message, remedy, code="near-topic", place=place, fixes=[REVIEW])


def _cards(deck: Deck, profile: Profile) -> Iterator[Finding]:
    sure = set(doubts_of(deck).sure)
    letters = card_letters(deck, profile).set_index("topic").letters.to_dict()
    rows = list(deck.stored())
    on_card = defaultdict(list)
    for index, row in enumerate(rows):
        if row["topic"]:
            on_card[row["card"]].append(index)
    for card, topics in cards_of(deck).items():
        place = Place("topics", tuple(on_card[card]))
        yield from _card_size(deck, card, place)
        numbers = [rows[index]["number"] for index in place.rows]
        if len(set(numbers)) < len(numbers) <= SIDES:
            yield Finding(
                "warning",
                f"card {card}",
                "Two topics have the same number.",
                "Number them 1 to 6.",
                code="same-number",
                place=place,
                fixes=[Fix("Number them in order", partial(renumbered, card=card))],
            )
        known = {topic: letters[topic] for topic in topics if topic in sure}
        if is_lopsided(known.values()):
            yield _lopsided(deck, profile, card, known, place)


def _card_size(deck: Deck, card: int, place: Place) -> Iterator[Finding]:
    size = len(place.rows)
    if size < SIDES:
        message = f"The card is short: it has {size} of {SIDES} topics, so the roll counts round."
        remedy = f"Add {SIDES - size} more."
        yield Finding("warning", f"card {card}", message, remedy, code="short-card", place=place, fixes=_suggest(deck))
    elif size > SIDES:
        message = f"The card has {size} topics, and no roll picks those after the sixth."
        remedy = "Move them to another card."
        yield Finding("warning", f"card {card}", message, remedy, code="long-card", place=place, fixes=[DEAL])


def _lopsided(deck: Deck, profile: Profile, card: int, letters: dict[str, float], place: Place) -> Finding:
    ends = max(letters, key=letters.__getitem__), min(letters, key=letters.__getitem__)
    contrast = " but ".join(f"{quoted(topic)} covers {letters[topic]:.1f}" for topic in ends)
    return Finding(
        "warning",
        f"card {card}",
        f"The card is lopsided: {contrast} letters a turn.",
        "Swap one of them for a middling topic.",
        code="lopsided-card",
        place=place,
        fixes=[DEAL] if dealing_helps(deck, profile) else [],
    )


def _rule_named(deck: Deck, name: str) -> str:
    return f"rule {quoted(deck.spec.rule(name).label)}"


def _suggest(deck: Deck) -> list[Fix]:
    return [Fix("Suggest topics", tab=("check", "suggest"))] if library(deck.language) else []


def _letters(deck: Deck, space: str) -> list[str]:
    return lower(space, deck.language).split("/")


def _on_board(deck: Deck, *spaces: str) -> Place:
    wanted = {letter for space in spaces for letter in _letters(deck, space)}
    rows = enumerate(deck.stored("board"))
    return Place("board", tuple(index for index, row in rows if wanted.intersection(_letters(deck, row["space"]))))
