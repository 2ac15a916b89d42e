"""Topics that repeat or run dry, and cards that are uneven."""

from collections import defaultdict
from collections.abc import Iterator, Mapping
from functools import partial

from wordlab.core.answers.review import ASK, MOST_NAMED, REVIEW, doubts_of
from wordlab.core.answers.sources import answers_in, own_words, topic_key
from wordlab.core.deck import Deck
from wordlab.core.errors import quoted
from wordlab.core.findings import Finding, Fix, Place
from wordlab.core.profile import Profile
from wordlab.core.tables import Row
from wordlab.core.topic_decks.findings import place_of, suggesting
from wordlab.games.topics.engine.coverage import letters_a_turn
from wordlab.games.topics.engine.dealing import dealing_helps, is_lopsided
from wordlab.games.topics.engine.suggestions import FEW_ANSWERS
from wordlab.games.topics.engine.tables import SIDES, cards_of
from wordlab.words.answers import Answers
from wordlab.words.phrases import listed

DEAL = Fix("Deal cards evenly", tab=("check", "deal"))


def errors(deck: Deck) -> Iterator[Finding]:
    if not cards_of(deck):
        remedy = "Type or paste some: six make a card."
        yield Finding("error", "topics", "The deck has no topics.", remedy, code="no-topics", place=Place("topics"))


def findings(deck: Deck, profile: Profile) -> Iterator[Finding]:
    yield from _topics(deck)
    yield from _short_replies(deck)
    yield from _cards(deck, profile)


def _topics(deck: Deck) -> Iterator[Finding]:
    first: dict[str, str] = {}  # by key, a topic and where it is
    for index, row in enumerate(deck.stored()):
        topic = row["topic"]
        if not topic:
            continue
        where = f"card {row['card']}, topic {row['number']}"
        found = answers_in(deck, topic)
        keys = _keys(deck, topic, found)
        earlier = [first[key] for key in keys if key in first]
        if earlier:
            yield _repeat(topic, earlier[0], where, index)
            continue
        first |= dict.fromkeys(keys, f"{quoted(topic)} ({where})")
        if found and found.sure and not _is_short_reply(found):
            yield from _answers(deck, topic, found, where, Place("topics", (index,)))


def _keys(deck: Deck, topic: str, found: Answers | None) -> list[str]:
    """A topic repeats another in the same words, or under another name that the library has for it."""
    names = [topic]
    if found and found.matched and not found.near:
        names.append(found.matched)
    return [topic_key(name, deck.language) for name in names]


def _repeat(topic: str, earlier: str, where: str, index: int) -> Finding:
    return Finding(
        "warning",
        where,
        f"{quoted(topic)} repeats {earlier}.",
        "Replace one of them.",
        code="repeated-topic",
        place=Place("topics", (index,)),
        fixes=[Fix("Delete it", partial(_without_row, index=index))],
    )


def _answers(deck: Deck, topic: str, found: Answers, where: str, place: Place) -> Iterator[Finding]:
    if len(found.words) < FEW_ANSWERS:
        message = f"{quoted(topic)} has too few answers ({len(found.words)}), so a turn runs dry."
        remedy = "Choose a broader topic." if found.closed else "Choose a broader topic, or add answers."
        fixes = [] if found.closed else [REVIEW]
        yield Finding("warning", where, message, remedy, code="few-answers", place=place, fixes=fixes)
    elif found.near and not own_words(deck, topic, "library"):
        message = f"{quoted(topic)} is measured with the answers to {quoted(found.matched)}."
        remedy = "Accept that list, or type its own answers."
        yield Finding("hint", where, message, remedy, code="near-topic", place=place, fixes=[REVIEW])


def _is_short_reply(found: Answers | None) -> bool:
    return found is not None and found.source == "model" and len(found.words) < FEW_ANSWERS


def _short_replies(deck: Deck) -> Iterator[Finding]:
    """One finding for them all, since a short list says more about the assistant than about the topic."""
    topics = [topic for topic in doubts_of(deck).sure if _is_short_reply(answers_in(deck, topic))]
    if topics:
        yield Finding(
            "warning",
            "topics",
            f"The assistant gave too few answers (under {FEW_ANSWERS}) for {listed(map(quoted, topics), MOST_NAMED)}.",
            'Add answers, or ask again with "Also the topics that are not in doubt".',
            code="few-answers",
            place=place_of(deck, topics),
            fixes=[REVIEW, ASK],
        )


def _cards(deck: Deck, profile: Profile) -> Iterator[Finding]:
    letters = letters_a_turn(deck, profile).loc[doubts_of(deck).sure].to_dict()
    cards = cards_of(deck)
    sure = {card: {topic: letters[topic] for topic in topics if topic in letters} for card, topics in cards.items()}
    lopsided = {card for card in cards if is_lopsided(sure[card].values())}
    dealing = [DEAL] if lopsided and dealing_helps(deck, profile) else []
    rows = list(deck.stored())
    for card, indices in _rows_by_card(rows).items():
        place = Place("topics", tuple(indices))
        yield from _size(deck, card, place)
        yield from _numbering(card, [rows[index]["number"] for index in indices], place)
        if card in lopsided:
            yield _lopsided(card, sure[card], place, dealing)


def _rows_by_card(rows: list[Row]) -> dict[int, list[int]]:
    on_card = defaultdict(list)
    for index, row in enumerate(rows):
        if row["topic"]:
            on_card[row["card"]].append(index)
    return dict(sorted(on_card.items()))


def _size(deck: Deck, card: int, place: Place) -> Iterator[Finding]:
    size = len(place.rows)
    if size < SIDES:
        message = f"The card is short: it has {size} of {SIDES} topics, so the roll counts round."
        remedy = f"Add {SIDES - size} more."
        fixes = suggesting(deck)
        yield Finding("warning", f"card {card}", message, remedy, code="short-card", place=place, fixes=fixes)
    elif size > SIDES:
        message = f"The card has {size} topics, and no roll picks those after the sixth."
        remedy = "Move them to another card."
        yield Finding("warning", f"card {card}", message, remedy, code="long-card", place=place, fixes=[DEAL])


def _numbering(card: int, numbers: list[int], place: Place) -> Iterator[Finding]:
    if len(set(numbers)) < len(numbers) <= SIDES:
        yield Finding(
            "warning",
            f"card {card}",
            "Two topics have the same number.",
            f"Number them 1 to {SIDES}.",
            code="same-number",
            place=place,
            fixes=[Fix("Number them in order", partial(_renumbered, card=card))],
        )


def _lopsided(card: int, letters: Mapping[str, float], place: Place, fixes: list[Fix]) -> Finding:
    easiest = max(letters, key=lambda topic: letters[topic])
    hardest = min(letters, key=lambda topic: letters[topic])
    contrast = " but ".join(f"{quoted(topic)} covers {letters[topic]:.1f}" for topic in (easiest, hardest))
    return Finding(
        "warning",
        f"card {card}",
        f"The card is lopsided: {contrast} letters a turn.",
        "Swap one of them for a middling topic.",
        code="lopsided-card",
        place=place,
        fixes=fixes,
    )


def _without_row(deck: Deck, index: int) -> Deck:
    rows = list(deck.stored())
    del rows[index]
    return deck.with_table(rows)


def _renumbered(deck: Deck, card: int) -> Deck:
    """The deck with one card's topics numbered from 1, in the order that they have."""
    rows = list(deck.stored())
    on_card = [row for row in rows if row["card"] == card and row["topic"]]
    for number, row in enumerate(sorted(on_card, key=lambda row: row["number"]), 1):
        row["number"] = number
    return deck.with_table(rows)
