"""A deck's tables: its lists, its die, the designer's own answers, and what people wrote in playtests."""

from collections import Counter
from collections.abc import Iterable, Mapping, Sequence
from functools import lru_cache

from wordlab.core.answers.table import ANSWERS, TOPIC
from wordlab.core.deck import Deck
from wordlab.core.errors import DeckError, quoted
from wordlab.core.hints import Group, Hints
from wordlab.core.tables import Column, Row, Rows, Table
from wordlab.games.lists.engine.letters import usual_die
from wordlab.games.lists.engine.rules import USUAL_LIST_SIZE

LONGEST_LETTER = 3  # as the Hungarian Dzs
MOST_FACES = 100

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
        Column("line_seconds", float, default=10.0, low=0.01, help="The round's seconds, shared among its lines."),
    ),
    help="What people wrote in playtests. Learning from them fills it in.",
)
TABLES = (TOPICS, DIE, ANSWERS, PLAYED)


def lists_of(deck: Deck) -> dict[int, tuple[str, ...]]:
    """Each list's topics, as they are played and printed.

    They are the table's lists while its longest has `list_size` topics. Otherwise they are counted off afresh.
    """
    written = written_lists(deck)
    size = deck.rules["list_size"]
    if max(map(len, written.values()), default=size) == size:
        return written
    topics = [topic for its_topics in written.values() for topic in its_topics]
    return dict(enumerate(counted_off(topics, size), 1))


def counted_off(topics: Sequence[str], size: int) -> list[tuple[str, ...]]:
    return [tuple(topics[start : start + size]) for start in range(0, len(topics), size)]


def written_lists(deck: Deck) -> dict[int, tuple[str, ...]]:
    return dict(_written(deck.stored("topics")))


def with_lists(deck: Deck, lists: Iterable[Sequence[str]]) -> Deck:
    """The deck with its topics on these lists. Each keeps the designer's notes, and unfinished rows stay."""
    rows = deck.rows()
    copies: dict[str, list[Row]] = {}
    for row in rows:
        copies.setdefault(row["topic"], []).append(row)
    used: Counter[str] = Counter()
    dealt = []
    for list_number, topics in enumerate(lists, 1):
        for number, topic in enumerate(topics, 1):
            own = copies.get(topic, [])[used[topic] :]
            used[topic] += 1
            dealt.append((own[0] if own else {}) | {"list": list_number, "number": number, "topic": topic})
    return deck.with_table(dealt + [row for row in deck.stored() if not row["topic"]])


def with_topics(deck: Deck, topics: Iterable[str]) -> Deck:
    """The deck with these topics added. They fill its short lists first."""
    size = deck.rules["list_size"]
    spare = list(topics)
    lists = []
    for its_topics in lists_of(deck).values():
        room = size - len(its_topics)
        lists.append((*its_topics, *spare[:room]))
        del spare[:room]
    return with_lists(deck, [*lists, *counted_off(spare, size)])


def replacing(deck: Deck, new_topics: Mapping[str, str]) -> Deck:
    """The deck with some topics replaced where they stand. The designer's notes go with the old ones."""
    rows = list(deck.stored())
    for index, row in enumerate(rows):
        if row["topic"] in new_topics:
            rows[index] = {"list": row["list"], "number": row["number"], "topic": new_topics[row["topic"]]}
    return deck.with_table(rows)


@lru_cache(maxsize=16)  # every simulated game asks
def _written(rows: Rows) -> dict[int, tuple[str, ...]]:
    lists: dict[int, list[str]] = {}
    filled = [row for row in rows if row["topic"]]
    for row in sorted(filled, key=lambda row: (row["list"], row["number"])):
        lists.setdefault(row["list"], []).append(row["topic"])
    return {number: tuple(topics) for number, topics in lists.items()}
