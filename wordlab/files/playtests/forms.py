"""An online form's export, as it comes: a row for each person, and a column for each topic."""

import re
from typing import NamedTuple

from wordlab.core.errors import DeckError, quoted
from wordlab.core.playtests.rounds import Playtests, Rating, Round, Said
from wordlab.files.playtests.cells import LONGEST_WORD, UNKNOWN, fun_in, spaces_in
from wordlab.files.playtests.columns import role_of
from wordlab.files.playtests.setting import Ids, Reading, Setting
from wordlab.files.sheet import Line, filled, mostly
from wordlab.files.tables.headings import plain
from wordlab.words.answers import find_answers

DEEPEST_HEADER = 4  # rows
ROWS_SAMPLED = 20

_WHEN = re.compile(
    r"time ?stamp|date|(start|end|completion|submit|submission|last modified) (time|date)|submitted( at| on)?"
    r"|tidstämpel|marca temporal|horodateur|zeitstempel|tijdstempel|carimbo de data/hora|informazioni cronologiche"
)
_WHO = re.compile(
    r"(what is |what s |please enter )?(your )?(first |last |full |team |player |student |pupil )?(user|nick|sur)?name"
    r"|who are you|(your )?e-?mail( address)?|(respondent|response|submission)( id)?|id|initials"
    r"|player|person|participant|pupil|student|team|namn|nombre|nom|prénom|naam|nome|pangalan"
)
_ASIDE = re.compile(
    r"(your )?(age|class|group|grade|school)|how old are you|(total )?(score|points)|(points|feedback) - .*"
    r"|(any )?(other )?(comments?|feedback|notes?)|anything else|.*\bconsent\b.*|ip address"
)
_FUN = re.compile(r"\b(fun|rate|rating|enjoy\w*|kul|divertido|amusant)\b", re.IGNORECASE)
_DATE = re.compile(r"\d{1,4}[-/.]\d{1,2}[-/.]\d{1,4}")
_NO_WORDS = re.compile(rf"{_DATE.pattern}.*|\S+@\S+\.\w+|[\d\W]+")
_SECONDS = re.compile(r"[(\[]?\b(?:in |you have )?([1-9]\d{0,2}) ?(?:s|secs?|seconds)\b[)\]]?", re.IGNORECASE)
_ORDERS = re.compile(
    r"^(?:(?:q(?:uestion)?|topic|round)? ?\d+ ?[.):-] *)?(?:(?:name|list|write(?: down)?|type) (?:as many |some )?)?"
    r"| as you can.*$|[\s:*?.!,]+$",
    re.IGNORECASE,
)
_PREAMBLE = re.compile(r"^.*\bas many (?:\w+ )?as (?:you can|possible)\b[^:–—-]*[:–—-]\s*(?=\w)", re.IGNORECASE)
_BULLET = re.compile(r"(?:^|\s)(?:\d{1,2}[.)]|[-*•])\s+")


class _Question(NamedTuple):
    column: int
    topic: str
    seconds: float
    fun_column: int | None = None


def form_header(lines: list[Line], setting: Setting) -> int | None:
    """Which line heads a form, if this is one."""
    for index, (_, headings) in enumerate(lines[:DEEPEST_HEADER]):
        if len(filled(headings)) < 2:
            continue
        roles = {role_of(heading) for heading in headings}
        if "topic" in roles and ("word" in roles or "1" in headings):
            return None
        # "Jobs, nurse, student" is a round, though a form might head a column with its last word.
        if mostly((setting.is_topic(cells[0]) for _, cells in lines[index:][:ROWS_SAMPLED]), 0.6):
            return None
        if any(_WHEN.fullmatch(plain(heading)) or _WHO.fullmatch(plain(heading)) for heading in headings):
            return index
        answers = [cell for _, cells in lines[index + 1 :] for cell in filled(cells)]
        all_topics = mostly((setting.is_topic(_topic_in(heading, setting)) for heading in filled(headings)), 0.6)
        return index if all_topics and mostly(re.search("[,;\n]", cell) for cell in answers) else None
    return None


def read_form(lines: list[Line], name: str, setting: Setting) -> Reading:
    """A round for each answered question. `lines` starts with the headings. Nothing of who answered is kept."""
    headings = lines[0][1]
    people = lines[1:]
    questions = _questions(headings, people, setting)
    form = _Form(name, headings, setting)
    for person in people:
        for question in questions:
            form.read(person, question)
    if form.faults:
        raise DeckError(*form.faults)
    if not form.rounds:
        remedy = "Head a column with each topic, and put each person's words below it."
        raise DeckError(f"{name}: no column holds answers to a topic. {remedy}")

    notes = ["It was read as a form: each row is a person, and each column a topic."]
    used = {form.letter_column} | {column for asked in questions for column in (asked.column, asked.fun_column)}
    if ignored := [quoted(heading) for column, heading in enumerate(headings) if heading and column not in used]:
        notes.append(f"Columns left out: {', '.join(ignored)}.")
    return Reading(Playtests(tuple(form.rounds), ratings=tuple(form.ratings)), notes)


def _questions(headings: list[str], people: list[Line], setting: Setting) -> list[_Question]:
    questions = []
    fun_columns = []
    for column, heading in enumerate(headings):
        cells = filled([cells[column] for _, cells in people])
        if _FUN.search(heading) and mostly(re.match(r"[\d★⭐]", cell) for cell in cells):
            fun_columns.append(column)
        elif _asks_for_words(heading, cells, setting):
            own_seconds = _SECONDS.search(heading)
            seconds = int(own_seconds[1]) if own_seconds else setting.seconds
            questions.append(_Question(column, _topic_in(heading, setting), seconds))

    # Among lists of words, a question that is no known topic and has one answer each is about the person.
    listing = [asked for asked in questions if _has_lists(people, asked.column)]
    if listing:
        questions = [asked for asked in questions if asked in listing or setting.is_topic(asked.topic)]
    for column in fun_columns:
        if rated := _rated_by(column, headings[column], questions):
            questions[questions.index(rated)] = rated._replace(fun_column=column)
    return questions


def _has_lists(people: list[Line], column: int) -> bool:
    answers = filled([cells[column] for _, cells in people])
    return mostly(len(_words(cell)) > 1 or len(cell.split()) > 3 for cell in answers)


def _asks_for_words(heading: str, cells: list[str], setting: Setting) -> bool:
    if not heading or mostly(map(_NO_WORDS.fullmatch, cells), 0.8):
        return False
    name = plain(heading)
    about_the_person = _WHO.fullmatch(name) or _WHEN.fullmatch(name) or _ASIDE.fullmatch(name)
    is_other = about_the_person or role_of(heading) == "letter"
    return heading in setting.topics.values() or not is_other


def _topic_in(heading: str, setting: Setting) -> str:
    """The topic of "3. Name as many fruits as you can (30 seconds)"."""
    if setting.in_deck(heading):
        return setting.worded(heading)
    untimed = _SECONDS.sub("", heading[:300]).strip()
    bare = _ORDERS.sub("", _PREAMBLE.sub("", untimed)) or heading
    return setting.worded(bare[0].upper() + bare[1:])


def _rated_by(column: int, heading: str, questions: list[_Question]) -> _Question | None:
    """The question that a rating's heading names, or else the one just before it."""
    named = [asked for asked in questions if asked.topic.lower() in heading.lower()]
    if named:
        return max(named, key=lambda asked: len(asked.topic))
    if re.search(r"\b(overall|game|whole)\b", heading, re.IGNORECASE):
        return None
    return next((asked for asked in questions if asked.column == column - 1), None)


def _words(cell: str) -> list[str]:
    parts = re.split("[,;\n、，]| / ", _BULLET.sub("\n", cell))
    words = (re.sub(r"^and ", "", part.strip()).strip(" .!…") for part in parts)
    return [word[:LONGEST_WORD] for word in words if word and word.lower() not in UNKNOWN]


def _spaced(text: str, topic: str, language: str) -> list[str]:
    """Words with only spaces between them, if most are known answers: "apple star fruit kiwi"."""
    found = find_answers(topic, language)
    known = {word.lower() for word in found.words} if found else set()
    parts = text.split()
    words = []
    while parts:
        size = next((size for size in (4, 3, 2) if " ".join(parts[:size]).lower() in known), 1)
        words.append(" ".join(parts[:size])[:LONGEST_WORD])
        del parts[:size]
    return words if mostly((word.lower() in known for word in words), 0.6) else [text[:LONGEST_WORD]]


class _Form:
    def __init__(self, name: str, headings: list[str], setting: Setting) -> None:
        self.name = name
        self.headings = headings
        self.setting = setting
        self.letter_column = next((at for at, heading in enumerate(headings) if role_of(heading) == "letter"), None)
        self.ids = Ids()
        self.rounds: list[Round] = []
        self.ratings: list[Rating] = []
        self.faults: list[str] = []

    def read(self, person: Line, question: _Question) -> None:
        """An empty cell is a skipped question, unless a letter was given: then the person had no answer."""
        row, cells = person
        column = self.letter_column
        try:
            cue = () if column is None else spaces_in(cells[column], self.setting.board)
            column = question.fun_column
            fun = fun_in(cells[column]) if column is not None and cells[column] else None
        except ValueError as error:
            self.faults.append(f"{self.name}, row {row}, column {quoted(self.headings[column or 0])}: {error}")
            return
        cell = cells[question.column]
        said = tuple(map(Said, self._words_in(cell, question.topic, bool(cue))))
        # The moment of sending tells apart two people who wrote the same, in this export or a later one.
        sent = next((cell for cell in cells if _DATE.match(cell)), "")
        id = self.ids.of(question.topic, said, re.sub(r"\D", "", sent), *cue)
        if cell or cue:
            board = self.setting.board
            typed = self.setting.typed is not False
            self.rounds.append(
                Round(question.topic, question.seconds, board, cue or board, said, typed, id, cued=bool(cue))
            )
        if fun:
            self.ratings.append(Rating(question.topic, fun, id))

    def _words_in(self, cell: str, topic: str, cued: bool) -> list[str]:
        words = _words(cell)
        if len(words) == 1 and " " in words[0] and not cued:
            return _spaced(cell.strip(" .!…"), topic, self.setting.language)
        return words
