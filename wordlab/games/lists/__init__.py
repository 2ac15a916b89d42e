"""One Letter: a letter, a list of topics, and everyone writes at once."""

from pathlib import Path
from typing import TYPE_CHECKING

from wordlab.core.kind import Kind, Measure
from wordlab.core.review import caveat
from wordlab.games.lists.engine.bots import Writer
from wordlab.games.lists.engine.class_round import class_round
from wordlab.games.lists.engine.coverage import coverage
from wordlab.games.lists.engine.errors import errors
from wordlab.games.lists.engine.letters import board_of
from wordlab.games.lists.engine.play import OneLetter
from wordlab.games.lists.engine.played import learn
from wordlab.games.lists.engine.rules import RULES
from wordlab.games.lists.engine.tables import TABLES

if TYPE_CHECKING:
    from wordlab.sharing.script import Script

MEASURES = (
    Measure("blanks", "Lines left empty", "empty_lines", "lines", "share"),
    Measure("duplicates", "Answers that were shared", "shared_answers", "answers", "share"),
    Measure("winning_score", "The winner's points"),
    Measure("ties", "Games that end in a tie", "tied", unit="share"),
)


def _script() -> "Script":
    from wordlab.games.lists.sharing import SCRIPT

    return SCRIPT


KIND = Kind(
    "lists",
    TABLES,
    RULES,
    OneLetter,
    Writer,
    title="One Letter",
    players=(2, 12),
    turn_seconds=0,
    starters=("one-letter",),
    measures=MEASURES,
    coverage=coverage,
    errors=errors,
    games_a_second=300,
    board=board_of,
    answers_by_letter=True,
    learn=learn,
    caveat=caveat,
    class_round=class_round,
    blurb="One letter, a list of topics, and everyone writes at once.",
    emblem="S 1 2 3",
    script=_script,
    locales=Path(__file__).parent / "locales",
)
