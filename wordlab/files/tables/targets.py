"""Which table of which game a sheet holds."""

from contextlib import suppress
from typing import NamedTuple

from wordlab.core.errors import DeckError, choose_from, quoted
from wordlab.core.kind import Kind
from wordlab.core.tables import Table
from wordlab.files.sheet import WIDEST_HEADER, Line, Question, Sheet, column_of, filled, mostly, numeric
from wordlab.files.tables.header import below, find_header
from wordlab.files.tables.headings import column_named, fits, in_series, is_count, names_key, plain


class Target(NamedTuple):
    """A table that a sheet might hold. A list that is read for no deck has no game."""

    table: Table
    kind: str = ""
    title: str = ""  # the game's
    language: str = "en"  # the game's usual one
    main: bool = True

    @property
    def holds(self) -> str:
        return self.table.hints.holds


class Score(NamedTuple):
    """How well a header suits a table, with the weightiest point first."""

    cells_fit: bool
    columns_named: int
    main: bool
    key_named_exactly: bool
    is_a_known_list: bool


def targets_of(kinds: list[Kind], table: str | None = None) -> list[Target]:
    targets = [
        Target(spec, kind.name, kind.title, kind.language, main=spec is kind.table())
        for kind in kinds
        for spec in kind.tables
    ]
    names = [target.table.name for target in targets]
    if table is not None and table not in names:
        raise DeckError(f"table {quoted(table)}: there is none. {choose_from(table, names)}")
    return [target for target in targets if table in (None, target.table.name)]


def own_targets(cells: list[str], targets: list[Target]) -> list[Target]:
    """The tables whose header, as wordlab writes it, starts this row."""
    headers = [[column.name for column in target.table.columns] for target in targets]
    longest = max((header for header in headers if cells[: len(header)] == header), key=len, default=None)
    return [target for target, header in zip(targets, headers) if header == longest]


def find_target(sheet: Sheet, header: list[str], body: list[Line], targets: list[Target]) -> Target:
    """The table that the headings name, or else the one that the cells look like."""
    if len(targets) == 1:
        return targets[0]
    return one_of(sheet, _best_named(header, body, targets) or _by_look(header, body, targets))


def one_of(sheet: Sheet, targets: list[Target]) -> Target:
    """The first game's, where all are main tables that hold the same. Any other doubt is a question."""
    first = targets[0]
    alike = all(target.main and target.holds and target.holds == first.holds for target in targets)
    if alike or len(targets) == 1:
        return first
    several_games = len({target.kind for target in targets}) > 1
    choices = {}
    for target in targets:
        options = {"kind": target.kind} if several_games else {}
        if not (target.main and several_games):
            options["table"] = target.table.name
        choices[f"{target.title} {target.table.name}"] = options
    raise Question(sheet.place, "It could hold more than one kind of thing. Which is it?", choices)


def _best_named(header: list[str], body: list[Line], targets: list[Target]) -> list[Target]:
    scores = [_score(target, header[:WIDEST_HEADER], body) for target in targets]
    best = max(filter(None, scores), default=None)
    return [target for target, score in zip(targets, scores) if score and score == best]


def _score(target: Target, header: list[str], body: list[Line]) -> Score | None:
    table = target.table
    keys = [index for index, cell in enumerate(header) if names_key(table, cell) or in_series(table, cell)]
    columns = [column_named(table, cell) for cell in header]
    named = {table.key, *(column.name for column in columns if column)}
    of_answers = target.holds == "answers"
    if not keys or (of_answers and ("topic" not in named or all(header[index].isdigit() for index in keys))):
        return None
    exact = any(plain(header[index]) == table.key for index in keys)
    fitting = of_answers or any(fits(table, column_of(body, index)) for index in keys)
    if not (fitting or exact or len(named) > 1):
        return None
    return Score(fitting, len(named), target.main, exact, bool(target.holds))


def _by_look(header: list[str], body: list[Line], targets: list[Target]) -> list[Target]:
    """With no heading to go by: what a table claims, or else phrases are topics, and short words could be anything."""
    mains = [target for target in targets if target.main] or targets
    columns = list(filter(None, (column_of(body, index) for index in range(WIDEST_HEADER))))
    names = next((cells for cells in columns if not numeric(cells)), [])
    names = names or next(iter(columns), [])
    if not names or (header and len(mains) == 1):
        return mains
    columns = [names, *(cells for cells in columns if cells is not names)]
    for target in targets:
        if target.table.hints.claims and target.table.hints.claims(columns):
            return [target]
    if len(mains) == 1:
        return _within_game(names, mains[0], targets)
    ends_in_numbers = len(columns) > 1 and numeric([filled(cells)[-1] for _, cells in body])
    counted = ends_in_numbers and mostly(len(name) < 5 for name in names)
    if _are_short(names) or counted or any(map(is_count, header)):
        return mains
    return [target for target in mains if target.holds == "topics"] or mains


def _are_short(names: list[str]) -> bool:
    """Whether they are like syllables or letters. Cars and Pets, with their capitals, are topics."""
    like_pieces = (len(name) < 3 or (len(name) < 6 and name.isalpha() and not name.istitle()) for name in names)
    return mostly(like_pieces, 0.8) and sum(map(len, names)) < 3.5 * len(names)


def _within_game(names: list[str], main: Target, targets: list[Target]) -> list[Target]:
    """The main table, unless the cells have only another's shape, or are perhaps whole words."""
    if not main.table.hints.shape:
        return [main]
    fitting = [target for target in targets if fits(target.table, names)]
    shaped = [target for target in fitting if target.table.hints.shape]
    if shaped and not fits(main.table, names):
        return shaped[:1]
    long = sum(map(len, names)) > 4.5 * len(names)
    return [main, *(target for target in fitting if long and target.holds == "words")]


def plain_target(sheet: Sheet, targets: list[Target]) -> Target | None:
    """The table that one of several sheets holds, if its header or its tab leaves no doubt."""
    with suppress(DeckError):
        lines = sheet.lines
        header = find_header(sheet, lines, [target.table for target in targets])
        if header and (named := _best_named(sheet.rows[header - 1], below(lines, header), targets)):
            return one_of(sheet, named)
        # Any game's pieces may be on a tab called Cards.
        if named := [target for target in targets if target.table.name == sheet.title.lower() != "cards"]:
            return one_of(sheet, named)
    return None
