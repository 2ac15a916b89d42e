"""A deck's tables: its lists, its die, the designer's own answers, and what people wrote in playtests."""

from collections.abc import Iterable, Mapping, Sequence

from wordlab.core.answers.table import ANSWERS, TOPIC
from wordlab.core.deck import Deck
from wordlab.core.errors import DeckError, quoted
from wordlab.core.hints import Group, Hints
from wordlab.core.tables import Column, Row, Table
from wordlab.core.topic_decks.groups import Groups, grouped, rows_by_topic
from wordlab.games.lists.engine.letters import usual_die
from wordlab.games.lists.engine.rules import USUAL_LIST_SIZE

LONGEST_LETTER = 3  # as the Hungarian Dzs
MOST_FACES = 100
SHORTEST_LINE = 0.01  # seconds

_LIST = Group("list", "number", USUAL_LIST_SIZE)


def _one_letter(text: str) -> str:
    if not text.isalpha() or len(text) > LONGEST_LETTER:
        raise ValueError(f"{quoted(text)} is not a letter. Give each face one, as B or Ng.")
    return text


def _within_limit(faces: list[Row]) -> list[Row]:
    if len(faces) > MOST_FACES:
        raise DeckError(f'table "die": {len(faces):,} faces are too many. Keep to {MOST_FACES}.')
    return faces


TOPICS = Table(
    "topics",
    (
        Column("list", int, high=100_000, aliases=("list number", "list no", "list #"), help="Filled in if empty."),
        Column("number", int, low=1, high=100_000, aliases=("line", "no", "#"), help="Its line on the list."),
        TOPIC,
    ),
    help="Twelve topics to a list. Paste a plain column of topics, and it is dealt into lists.",
    fill=_LIST.filled,
    hints=Hints("topics", group=_LIST),
)
DIE = Table(
    "die",
    (Column("face", aliases=("faces",), tidy=_one_letter, help="A letter. One that is given twice comes up more."),),
    help="The faces of the letter die.",
    fill=_within_limit,
    default=usual_die,
    hints=Hints(shape=r"[^\W\d]{1,2}"),
)
PLAYED = Table(
    "played",
    (
        Column("asked", help="The topic."),
        Column("rolled", help="The letter."),
        Column("wrote", help="The answer that stood. Only the letter, if it was on paper; nothing, for an empty line."),
        Column("times", int, default=1, high=1e6, help="How many players wrote it."),
        Column(
            "line_seconds", float, default=10.0, low=SHORTEST_LINE, help="The round's seconds, shared among its lines."
        ),
    ),
    help="What people wrote in playtests. Learning from them fills it in.",
)
TABLES = (TOPICS, DIE, ANSWERS, PLAYED)


def lists_of(deck: Deck) -> Groups:
    """Each list's topics, as they are played and printed.

    They are the table's lists while its longest has `list_size` topics. Otherwise they are counted off afresh.
    """
    written = written_lists(deck)
    size = deck.rules["list_size"]
    if max(map(len, written.values()), default=size) == size:
        return written
    return dict(enumerate(counted_off(in_order(written), size), 1))


def in_order(lists: Groups) -> list[str]:
    """All the topics, list after list."""
    return [topic for topics in lists.values() for topic in topics]


def usual_list_length(deck: Deck) -> float:
    """The topics on a list, on average: a deck's last list may be short."""
    return len(deck.rows()) / len(lists_of(deck))


def counted_off(topics: Sequence[str], size: int) -> list[tuple[str, ...]]:
    return [tuple(topics[start : start + size]) for start in range(0, len(topics), size)]


def written_lists(deck: Deck) -> Groups:
    """The lists as the table has them, whatever the rules say."""
    return grouped(deck, _LIST)


def with_lists(deck: Deck, lists: Iterable[Sequence[str]]) -> Deck:
    """The deck with its topics on these lists. Each keeps the designer's notes, and unfinished rows stay."""
    unused = rows_by_topic(deck)
    dealt = []
    for list_number, topics in enumerate(lists, 1):
        for number, topic in enumerate(topics, 1):
            row = unused[topic].pop(0)
            dealt.append(row | {"list": list_number, "number": number, "topic": topic})
    return deck.with_table(dealt + [row for row in deck.stored() if not row["topic"]])


def with_topics(deck: Deck, topics: Iterable[str]) -> Deck:
    """The deck with these topics added. They fill its short lists first, and no row that it has is moved."""
    written = written_lists(deck)
    size = deck.rules["list_size"]
    if list(written.values()) != list(lists_of(deck).values()):
        size = max(map(len, written.values()))  # so that they are still counted off afresh
    rows = list(deck.stored())
    lengths = {number: len(its_topics) for number, its_topics in written.items()}
    for topic in topics:
        short = (number for number, length in lengths.items() if length < size)
        new_list = max((row["list"] for row in rows), default=0) + 1
        number = next(short, new_list)
        last_line = max((row["number"] for row in rows if row["list"] == number), default=0)
        rows.append({"list": number, "number": last_line + 1, "topic": topic})
        lengths[number] = lengths.get(number, 0) + 1
    return deck.with_table(rows)


def replacing(deck: Deck, new_topics: Mapping[str, str]) -> Deck:
    """The deck with some topics replaced where they stand. The designer's notes go with the old ones."""
    rows = list(deck.stored())
    for index, row in enumerate(rows):
        if row["topic"] in new_topics:
            rows[index] = {"list": row["list"], "number": row["number"], "topic": new_topics[row["topic"]]}
    return deck.with_table(rows)
