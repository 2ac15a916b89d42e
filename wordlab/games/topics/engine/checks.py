"""What stops a topic deck being played, and what spoils it."""

from collections import Counter
from collections.abc import Iterator, Sequence

from wordlab.core.answers import answers_in, topic_key
from wordlab.core.deck import Deck
from wordlab.core.errors import quoted
from wordlab.core.findings import Finding
from wordlab.core.profile import Profile
from wordlab.games.topics.engine import rules
from wordlab.games.topics.engine.board import board_of
from wordlab.games.topics.engine.coverage import card_letters, reach
from wordlab.games.topics.engine.tables import SIDES, cards_of
from wordlab.words.alphabets import LANGUAGE_NAMES, lower
from wordlab.words.library import language_of, library

RARE_SPACE = 0.015  # of 30-second turns
HARD_SPACE = 0.04
FEW_ANSWERS = 10
LOPSIDED = 3  # times as many letters from a card's easiest topic as from its hardest


def errors(deck: Deck, players: int) -> Iterator[Finding]:
    if not cards_of(deck):
        yield Finding("error", "topics", "The deck has no topics.", "Type or paste some: six make a card.")
    letters = Counter(part for row in deck.rows("board") for part in lower(row["space"], deck.language).split("/"))
    if not letters:
        yield Finding("error", "board", "The letter board has no spaces.", "Add a row for each letter.")
    for letter in (letter for letter, count in letters.items() if count > 1):
        yield Finding("error", "board", f"{quoted(letter.title())} is on the board twice.", "Keep it on one space.")


def checks(deck: Deck, profile: Profile, players: int) -> Iterator[Finding]:
    yield from _rules(deck)
    yield from _language(deck)
    yield from _spaces(deck, profile)
    yield from _topics(deck)
    yield from _cards(deck, profile)


def _rules(deck: Deck) -> Iterator[Finding]:
    spaces, mode = len(board_of(deck).spaces), deck.rules["mode"]
    if rules.spaces_to_win(deck.rules, spaces) > spaces:
        message = f"Nobody can win: the board has only {spaces} spaces."
        yield Finding("error", 'rule "spaces_to_win"', message, f'Write "all", or {spaces} or fewer.')
    if all(f == "remove" or (f == "free" and not rules.free_covers(deck.rules)) for f in rules.faces(deck.rules)):
        message = "Nobody can win: no turn covers a space."
        yield Finding("error", f'rule "{mode}"', message, "Add a timed turn, such as 30.")


def likely_language(deck: Deck) -> str | None:
    """The language whose library has the most of the unknown topics, if those outnumber the known ones."""
    topics = [row["topic"] for row in deck.rows()]
    unknown = [topic for topic in topics if answers_in(deck, topic) is None]
    votes = Counter(filter(None, map(language_of, unknown)))
    return next((code for code, count in votes.most_common() if count > len(topics) - len(unknown)), None)


def _language(deck: Deck) -> Iterator[Finding]:
    if code := likely_language(deck):
        now, name = LANGUAGE_NAMES.get(deck.language, quoted(deck.language)), LANGUAGE_NAMES[code]
        message = f"The deck is set to {now}, but wordlab knows more of its topics in {name}."
        yield Finding("warning", "language", message, f'Set the deck\'s language to {name} ("{code}").')


def _spaces(deck: Deck, profile: Profile) -> Iterator[Finding]:
    chances = reach(deck, profile)
    if cards_of(deck) and len(chances) and chances.isna().all():
        message = f"wordlab knows no answers to these topics in {quoted(deck.language)}, so it can measure nothing."
        yield Finding("warning", "topics", message, "Check the deck's language, or import a sheet of answers.")
    for space, chance in chances[chances < RARE_SPACE].sort_values().items():
        often = f"only 1 in {1 / chance:,.0f} turns of 30 seconds" if chance > 1e-6 else "no turn"
        remedy = f"Add topics with answers in {space}, let it share a space (as X/Y does), or take it off the board."
        yield Finding("warning", f"board, space {space}", f"{space} is covered by {often}.", remedy)
    if hard := ", ".join(chances[chances.between(RARE_SPACE, HARD_SPACE)].sort_values().index):
        message = f"Hard to reach: under 1 turn in {1 / HARD_SPACE:.0f}, so players will wait for free covers."
        yield Finding("hint", f"board, spaces {hard}", message, "Add topics with answers that start that way.")


def _topics(deck: Deck) -> Iterator[Finding]:
    first: dict[str, str] = {}
    for row in deck.rows():
        topic, place = row["topic"], f"card {row['card']}, topic {row['number']}"
        found, key = answers_in(deck, topic), topic_key(topic, deck.language)
        same = topic_key(found.matched, deck.language) if found and found.matched and not found.near else key
        if earlier := first.get(key) or first.get(same):
            yield Finding("warning", place, f"{quoted(topic)} repeats {earlier}.", "Replace one of them.")
            continue
        first[key] = first[same] = f"{quoted(topic)} ({place})"
        if found is None:
            message = f"{quoted(topic)} is unknown: {_why_unknown(topic, deck)}, so it is left out of every figure."
            yield Finding("warning", place, message, "Type or import its answers, or reword it.")
        elif len(found.words) < FEW_ANSWERS:
            message = f"{quoted(topic)} has too few answers ({len(found.words)}), so a turn runs dry."
            remedy = "Choose a broader topic." if found.closed else "Choose a broader topic, or add answers."
            yield Finding("warning", place, message, remedy)
        elif found.near:
            message = f"{quoted(topic)} is measured with the answers to {quoted(found.matched)}."
            yield Finding("hint", place, message, "If they differ, type its own answers.")
    for topic in dict.fromkeys(row["topic"] for row in deck.rows("answers")):
        if topic_key(topic, deck.language) not in first:
            message = f"There are answers for {quoted(topic)}, which is on no card."
            yield Finding("hint", "answers", message, "Spell the topic as its card does, or delete them.")


def _why_unknown(topic: str, deck: Deck) -> str:
    if other := language_of(topic):
        return f"wordlab has answers for it only in {LANGUAGE_NAMES[other]}"
    return f"wordlab has no answers {'for it' if library(deck.language) else 'in this language'}"


def _cards(deck: Deck, profile: Profile) -> Iterator[Finding]:
    letters = card_letters(deck, profile).dropna().set_index("topic").letters.to_dict()
    numbers = Counter((row["card"], row["number"]) for row in deck.rows())
    for card, topics in cards_of(deck).items():
        yield from _card_size(f"card {card}", topics)
        if len(topics) <= SIDES and any(numbers[card, number] > 1 for number in range(1, SIDES + 1)):
            yield Finding("warning", f"card {card}", "Two topics have the same number.", "Number them 1 to 6.")
        known = sorted((letters[topic], topic) for topic in topics if topic in letters)
        if known and known[-1][0] > LOPSIDED * known[0][0]:
            ends = " but ".join(f"{quoted(topic)} covers {n:.1f}" for n, topic in (known[-1], known[0]))
            message = f"The card is lopsided: {ends} letters a turn."
            yield Finding("warning", f"card {card}", message, "Swap one of them for a middling topic.")


def _card_size(place: str, topics: Sequence[str]) -> Iterator[Finding]:
    if len(topics) < SIDES:
        message = f"The card is short: it has {len(topics)} of {SIDES} topics, so the roll counts round."
        yield Finding("warning", place, message, f"Add {SIDES - len(topics)} more.")
    elif len(topics) > SIDES:
        message = f"The card has {len(topics)} topics, and no roll picks those after the sixth."
        yield Finding("warning", place, message, "Move them to another card.")
