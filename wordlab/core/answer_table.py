"""The table in which a deck of topics keeps answers of its own."""

import re

from wordlab.core.tables import Column, Row, Table

TOPIC = Column(
    "topic",
    aliases=("topics", "category", "categories", "prompt", "theme", "subject", "ämne", "paksa"),
    help="What players name things in.",
)


def _one_word_a_row(rows: list[Row]) -> list[Row]:
    """A cell may list several answers, and a row without a topic continues the one above."""
    filled, topic = [], ""
    for row in rows:
        topic = row["topic"] or topic
        words = [word.strip() for word in re.split("[,;]", row["word"]) if word.strip()]
        filled += [row | {"topic": topic, "word": word} for word in words or [""]]
    return filled


ANSWERS = Table(
    "answers",
    (
        TOPIC,
        Column("word", aliases=("answer", "answers", "words"), help="An answer, or several with commas between."),
        Column(
            "source",
            default="designer",
            choices=("designer", "playtest"),
            case="lower",
            help="A designer's list replaces the library's. Playtest words are added to it.",
        ),
        Column("said", float, high=1e6, help="Playtests: in how many rounds the word was said."),
        Column("rounds", float, high=1e6, help="Playtests: the topic's rounds, counted as an adult's 30 seconds."),
    ),
    key="word",
    help="Your own answers to a topic, likeliest first.",
    fill=_one_word_a_row,
)
