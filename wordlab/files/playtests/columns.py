"""What each column of a sheet of rounds holds, by its heading or else by its cells."""

import re
from itertools import pairwise

from wordlab.files.playtests.cells import TIME
from wordlab.files.sheet import Line, column_of, mostly
from wordlab.files.tables.headings import plain

_DEEPEST_HEADER = 20  # rows
_HEADINGS = {
    "round": "round|turn|game|session|player|team|participant|pupil|student|name|seat|runda|omgång|spelare",
    "topic": "topic|category|categories|prompt|theme|subject|ämne|kategori|paksa",
    "seconds": "second|sec|duration|length|(time )?limit|timer|round (length|time|second)|sekunder|segundo",
    "word": "word|answer|response|item|said|words? said|ord|svar|salita|sagot",
    "time": "time|at|when|said at|elapsed|timestamp|(word|response) time|tid|oras",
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

ROLES = list(_HEADINGS)


def role_of(heading: str) -> str:
    name = plain(heading).replace("-", " ").replace("–", " ")
    name = name.partition(",")[0]  # as in the record sheet's "Words, in the order said"
    bare = re.sub(r"( in seconds| s| no| number| id| ?#? ?\d+| #)$", "", name)
    for role, names in [*_HEADINGS.items(), *_ON_RECORD_SHEETS.items()]:
        if re.fullmatch(f"({names})s?", bare) or re.fullmatch(names, name):
            return role
    return ""


def header_in(lines: list[Line]) -> int:
    """The number of the row that names the topic's column and another, or 0."""
    for number, cells in lines[:_DEEPEST_HEADER]:
        roles = set(map(_role_in_header, cells)) - {""}
        if "topic" in roles and len(roles) > 1:
            return number
    return 0


def roles_by_heading(headings: list[str], body: list[Line]) -> list[str]:
    """Words may run on past the last heading, and an empty column has no role."""
    roles = list(map(_role_in_header, headings))
    last = max((index for index, heading in enumerate(headings) if heading), default=0)
    used = {index for _, cells in body for index, cell in enumerate(cells) if cell}
    for index, role in enumerate(roles):
        if index in used and index > last and roles[last] == "word":
            roles[index] = "word"
        elif index not in used and role not in ("topic", "word"):
            roles[index] = ""
    return roles


def roles_by_cells(body: list[Line], topics: int) -> list[str]:
    """Whatever stands before the topic tells rounds apart. A number just after it is the round's length."""
    roles = []
    for index in range(len(body[0].cells) if body else 0):
        cells = column_of(body, index)
        if index == topics:
            roles.append("topic")
        elif not cells:
            roles.append("")
        elif index < topics:
            roles.append("round")
        elif mostly(map(TIME.fullmatch, cells), 0.8):
            roles.append("seconds" if index == topics + 1 else "time")
        else:
            roles.append("word")
    return roles


def role_of_lone_time(column: int, roles: list[str], body: list[Line]) -> str:
    """A single column of times holds words' moments if it changes within a round, and otherwise its length."""
    rows = [cells for _, cells in body]
    if roles.count("word") > 1 or mostly(re.search("[,;]", row[roles.index("word")]) for row in rows):
        return "seconds"
    keys = [index for index, role in enumerate(roles) if role in ("topic", "round")]
    in_one_round = [(above, row) for above, row in pairwise(rows) if all(_continues(above, row, key) for key in keys)]
    if not in_one_round:
        return roles[column]
    changes = mostly((not _continues(above, row, column) for above, row in in_one_round), 0.6)
    return "time" if changes else "seconds"


def _role_in_header(heading: str) -> str:
    return "word" if heading.isdigit() else role_of(heading)


def _continues(above: list[str], row: list[str], column: int) -> bool:
    return row[column] in ("", above[column])
