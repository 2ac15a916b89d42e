"""The table in which a deck of topics keeps answers of its own."""

import re

from wordlab.core.hints import Hints
from wordlab.core.tables import Column, Row, Table

TOPIC = Column(
    "topic",
    aliases=("topics", "category", "categories", "prompt", "theme", "subject", "ämne", "paksa"),
    help="What players name things in.",
)
SOURCE = Column(
    "source",
    default="designer",
    choices=("designer", "playtest", "model", "library", "added", "struck"),
    case="lower",
    help="A designer's or a model's list replaces wordlab's, and playtest words are added to it. "
    'A "library" row names a library list that stands in. An added word goes ahead of a guess. '
    "A struck word never counts.",
)


def _one_word_a_row(rows: list[Row]) -> list[Row]:
    """A cell may list several answers, and a row without a topic continues the one above."""
    filled: list[Row] = []
    topic = ""
    for row in rows:
        topic = row["topic"] or topic
        names_a_list = row["source"] == "library"
        parts = [row["word"]] if names_a_list else re.split("[,;]", row["word"])
        words = [word.strip() for word in parts if word.strip()] or [""]
        filled += [row | {"topic": topic, "word": word} for word in words]
    return filled


ANSWERS = Table(
    "answers",
    (
        TOPIC,
        Column("word", aliases=("answer", "answers", "words"), help="An answer, or several with commas between."),
        SOURCE,
        Column("said", float, high=1e6, help="Playtests: in how many rounds the word was said."),
        Column("rounds", float, high=1e6, help="Playtests: the topic's rounds, counted as an adult's 30 seconds."),
    ),
    key="word",
    help="Your own answers to a topic, likeliest first.",
    fill=_one_word_a_row,
    hints=Hints("answers"),
)
