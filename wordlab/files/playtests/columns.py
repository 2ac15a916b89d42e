"""What each column of a sheet of rounds holds, by its heading or else by its cells."""

import re
from itertools import pairwise
from typing import NamedTuple

from wordlab.core.errors import DeckError, quoted
from wordlab.files.playtests.cells import TIME
from wordlab.files.playtests.setting import Setting
from wordlab.files.sheet import Line, filled, letter, mostly
from wordlab.files.tables.headings import plain

EXAMPLE = 'Head the columns "topic" and "word", with "round", "seconds", "time" and "accepted" if you have them.'
DEEPEST_HEADER = 20  # rows

_HEADINGS = {
    "round": "round|turn|game|session|player|team|participant|pupil|student|name|seat|runda|omgång|spelare",
    "topic": "topic|category|categories|prompt|theme|subject|ämne|kategori|paksa",
    "seconds": "second|sec|duration|length|(time )?limit|timer|round (length|time|second)|sekunder|segundo",
    "word": "word|answer|response|item|said|words? said|ord|svar|salita|sagot",
    "at": "time|at|when|said at|elapsed|timestamp|(word|response) time|tid|oras",
    "accepted": "accepted|verdict|valid|ok|correct|counted|godkänt|tama",
    "disputed": "dispute|disputed( word)?|challenged|argued( over)?",
    "needed": "(needed|open)( letter| space)?",
    "covered": "(already covered|covered (before|already))",
    "letter": "letter|given letter",
    "typed": "typed|written",
    "fun": r"fun( \d (to )?\d)?|rating|fun rating",
}
# The record sheet is printed in the players' language, and typed up under its own headings.
_ON_RECORD_SHEETS = {
    "topic": "tema|thema|thème",
    "seconds": "sekunden|seconde",
    "word": "palabra|wörter|mot|mga salita|respuesta|antwort|réponse",
    "letter": "bokstav|titik|letra|buchstabe|lettre",
    "disputed": "omstridda ord|pinagtalunang salita|palabras dudosas|strittige wörter|mots contestés",
    "fun": "kul|saya|nota|spaß|plaisir",
}


class Outline(NamedTuple):
    roles: list[str]  # "" for a column that is left out
    headings: list[str]
    body: list[Line]
    notes: list[str]


def role_of(heading: str) -> str:
    name = plain(heading).replace("-", " ").replace("–", " ")
    name = name.partition(",")[0]  # as in the record sheet's "Words, in the order said"
    bare = re.sub(r"( in seconds| s| no| number| id| ?#? ?\d+| #)$", "", name)
    for role, names in [*_HEADINGS.items(), *_ON_RECORD_SHEETS.items()]:
        if re.fullmatch(f"({names})s?", bare) or re.fullmatch(names, name):
            return role
    return ""


def outline_of(lines: list[Line], name: str, setting: Setting) -> Outline:
    outline = _headed(lines) or _unheaded(lines, name, setting)
    if "word" not in outline.roles or outline.roles.count("topic") > 1:
        raise DeckError(f"{name}: it needs one column of topics, and one or more of words. {EXAMPLE}")
    return _with_lone_time(_with_used_columns(outline, name))


def _headed(lines: list[Line]) -> Outline | None:
    for index, (_, cells) in enumerate(lines[:DEEPEST_HEADER]):
        roles = [role_of(cell) for cell in cells]
        if "topic" not in roles:
            continue
        roles = ["word" if cell.isdigit() else role for cell, role in zip(cells, roles)]
        if len(set(roles) - {""}) > 1:
            body = [line for line in lines[index + 1 :] if line[1] != cells]
            return Outline(roles, cells, body, [])
    return None


def _unheaded(lines: list[Line], name: str, setting: Setting) -> Outline:
    if mostly(": " in cells[0] for _, cells in lines):
        lines = [Line(number, _split_at_colon(cells)) for number, cells in lines]
    wide = [line for line in lines if len(filled(line[1])) > 1]
    if not wide:
        raise DeckError(f"{name}: no row has both a topic and a word. {EXAMPLE}")
    lines = lines[lines.index(wide[0]) :]
    edge = min(cells.index(filled(cells)[0]) for _, cells in wide)

    notes = []
    topics_across = [setting.is_topic(cell) for cell in filled(wide[0][1])]
    topics_down = [setting.is_topic(cells[edge]) for _, cells in lines]
    # A lone row is a round, even where its words could be topics, as "cat" could.
    if len(lines) > 1 and mostly(topics_across) and sum(topics_across[1:]) > sum(topics_down[1:]):
        notes.append("The topics are across the top, so rows and columns were swapped.")
        lines = [Line(number, cells) for number, cells in enumerate(_columns(lines), 1) if any(cells)]
        edge = 0
    elif not any(topics_down):
        raise DeckError(f"{name}: the first column holds no topic that wordlab knows. {EXAMPLE}")

    roles = [_role_by_cells(filled(column)) for column in _columns(lines)]
    roles[edge] = "topic"
    if roles[edge + 1 : edge + 2] == ["at"]:
        roles[edge + 1] = "seconds"
    return Outline(roles, [], lines, notes)


def _split_at_colon(cells: list[str]) -> list[str]:
    """As in "Fruits: apple, pear"."""
    topic, _, word = cells[0].partition(":")
    return [topic.strip(), word.strip(), *cells[1:]]


def _columns(lines: list[Line]) -> list[list[str]]:
    return [list(column) for column in zip(*(cells for _, cells in lines))]


def _role_by_cells(cells: list[str]) -> str:
    if not cells:
        return ""
    return "at" if mostly(map(TIME.fullmatch, cells), 0.8) else "word"


def _with_used_columns(outline: Outline, name: str) -> Outline:
    """Words may run on past the last heading, and an empty column has no role."""
    roles = list(outline.roles)
    headed = [index for index, heading in enumerate(outline.headings) if heading]
    used = [index for index in range(len(roles)) if any(cells[index] for _, cells in outline.body)]
    for index in range(len(roles)):
        if headed and index in used and index > headed[-1]:
            if roles[headed[-1]] != "word":
                raise DeckError(f"{name}, column {letter(index)}: it has no heading. Head it, or delete it.")
            roles[index] = "word"
        elif index not in used and roles[index] not in ("topic", "word"):
            roles[index] = ""
    ignored = [quoted(outline.headings[index]) for index in headed if index in used and not roles[index]]
    notes = [f"Columns left out: {', '.join(ignored)}."] if ignored else []
    return outline._replace(roles=roles, notes=outline.notes + notes)


def _with_lone_time(outline: Outline) -> Outline:
    """A single column of times holds words' moments if it changes within a round, and otherwise its length."""
    roles = list(outline.roles)
    times = [index for index, role in enumerate(roles) if role in ("at", "seconds")]
    if len(times) != 1:
        return outline
    time = times[0]
    rows = [cells for _, cells in outline.body]
    keys = [index for index, role in enumerate(roles) if role in ("topic", "round")]

    def continues(above: list[str], row: list[str], column: int) -> bool:
        return row[column] in ("", above[column])

    in_one_round = [(above, row) for above, row in pairwise(rows) if all(continues(above, row, key) for key in keys)]
    lists_words = mostly(re.search("[,;]", row[roles.index("word")]) for row in rows)
    if roles.count("word") > 1 or lists_words:
        roles[time] = "seconds"
    elif in_one_round:
        changes = mostly((not continues(above, row, time) for above, row in in_one_round), 0.6)
        roles[time] = "at" if changes else "seconds"
    return outline._replace(roles=roles)
