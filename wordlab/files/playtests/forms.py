"""An online form's export, as it comes: a row for each person, and a column for each topic."""

import re
from typing import NamedTuple

from wordlab.core.errors import DeckError
from wordlab.core.playtests.rounds import Playtests, Rating, Round, Said
from wordlab.files.options import Options
from wordlab.files.playtests.cells import LONGEST_WORD, UNKNOWN, fun_in, spaces_in
from wordlab.files.playtests.columns import role_of
from wordlab.files.playtests.reading import RoundsReading
from wordlab.files.playtests.setting import Setting
from wordlab.files.sheet import Line, column_of, filled, mostly, wide
from wordlab.files.tables.headings import plain
from wordlab.words.answers import find_answers

_DEEPEST_HEADER = 4  # rows
_ROWS_SAMPLED = 20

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


class _Asked(NamedTuple):
    """One of a form's questions that asks for words."""

    column: int
    topic: str
    seconds: float
    fun_column: int | None = None


def says_when(heading: str) -> bool:
    """Whether it heads the time at which a form was sent."""
    return bool(_WHEN.fullmatch(plain(heading)))


def form_header(lines: list[Line], setting: Setting, options: Options) -> int:
    """The number of the row that heads a form, or 0 if this is none."""
    lines = [line for line in lines if line.number >= (options.header or 0)]
    top = wide(lines[:_DEEPEST_HEADER])
    if not top or options.header not in (None, top[0].number) or options.topics == "down":
        return 0
    number, headings = top[0]
    lines = lines[lines.index(top[0]) :]
    roles = set(map(role_of, headings))
    if "topic" in roles and ("word" in roles or "1" in headings):
        return 0
    # "Jobs, nurse, student" is a round, though a form might head a column with its last word.
    if mostly((setting.is_topic(cells[0]) for _, cells in lines[:_ROWS_SAMPLED]), 0.6):
        return 0
    if any(says_when(heading) or _WHO.fullmatch(plain(heading)) for heading in headings):
        return number
    known = (setting.is_topic(_topic_in(heading, setting)) for heading in filled(headings))
    has_lists = mostly(re.search("[,;\n]", cell) for _, cells in lines[1:] for cell in filled(cells))
    return number if has_lists and (options.topics or mostly(known, 0.6)) else 0


class FormReading(RoundsReading):
    """A round for each answered question. Nothing of who answered is kept."""

    @property
    def possible_roles(self) -> list[str]:
        return ["word", "fun", "letter"]

    def read(self, header: int) -> None:
        self.take(self.sheet)
        self.skip_comments_and_left_out()
        self.take_header(header)
        self.skip_repeated_header()
        self.notes.append("It was read as a form: each row is a person, and each column a topic.")
        self._assign_roles()
        questions = self._questions()
        rounds: list[Round] = []
        ratings: list[Rating] = []
        for person in self.body:
            self._read_person(person, questions, rounds, ratings)
        if not (rounds or self.faults):
            remedy = "Head a column with each topic, and put each person's words below it."
            raise DeckError(f"{self.sheet.place}: no column holds answers to a topic. {remedy}")
        self.finish(Playtests(tuple(rounds), ratings=tuple(ratings)))

    def _assign_roles(self) -> None:
        """Among lists of words, a question that is no known topic and has one answer each is about the person."""
        body = self.body
        answers = [column_of(body, index) for index in range(len(self.headings))]
        self.roles = [_role(heading, cells, self.setting) for heading, cells in zip(self.headings, answers)]
        asking = [index for index, role in enumerate(self.roles) if role == "word"]
        single = [index for index in asking if not _are_lists(answers[index])]
        for index in single if single != asking else ():
            if not self.setting.is_topic(_topic_in(self.headings[index], self.setting)):
                self.roles[index] = ""
        for index, role in self.chosen_roles().items():
            self.roles[index] = role

    def _questions(self) -> list[_Asked]:
        questions = []
        for column, heading in enumerate(self.headings):
            if self.roles[column] == "word":
                own_seconds = _SECONDS.search(heading)
                seconds = int(own_seconds[1]) if own_seconds else self.setting.seconds
                questions.append(_Asked(column, _topic_in(heading or self.names[column], self.setting), seconds))
        for column, heading in enumerate(self.headings):
            if self.roles[column] != "fun":
                continue
            if rated := _rated_by(column, heading, questions):
                questions[questions.index(rated)] = rated._replace(fun_column=column)
            else:
                self.roles[column] = ""
        return questions

    def _read_person(self, person: Line, questions: list[_Asked], rounds: list[Round], ratings: list[Rating]) -> None:
        """An empty cell is a skipped question, unless a letter was given: then the person had no answer."""
        number, cells = person
        board = self.setting.board
        typed = self.setting.typed is not False
        cue: tuple[str, ...] = ()
        if "letter" in self.roles:
            with self.cell(number, self.roles.index("letter")):
                cue = spaces_in(cells[self.roles.index("letter")], board)
        # The moment of sending tells apart two people who wrote the same, in this export or a later one.
        sent = re.sub(r"\D", "", next(filter(_DATE.match, cells), ""))
        for column, topic, seconds, fun_column in questions:
            said = tuple(map(Said, self._words_in(cells[column], topic, bool(cue))))
            id = self.id_of(topic, said, sent, *cue)
            if cells[column] or cue:
                rounds.append(Round(topic, seconds, board, cue or board, said, typed, id, cued=bool(cue)))
            if fun_column is not None and cells[fun_column]:
                with self.cell(number, fun_column):
                    ratings.append(Rating(topic, fun_in(cells[fun_column]), id))

    def _words_in(self, cell: str, topic: str, cued: bool) -> list[str]:
        words = _words(cell)
        if len(words) == 1 and " " in words[0] and not cued:
            return _spaced(cell.strip(" .!…"), topic, self.setting.language)
        return words


def _role(heading: str, cells: list[str], setting: Setting) -> str:
    if _FUN.search(heading) and mostly(re.match(r"[\d★⭐]", cell) for cell in cells):
        return "fun"
    if _asks_for_words(heading, cells, setting):
        return "word"
    return "letter" if role_of(heading) == "letter" else ""


def _are_lists(cells: list[str]) -> bool:
    return mostly(len(_words(cell)) > 1 or len(cell.split()) > 3 for cell in cells)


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


def _rated_by(column: int, heading: str, questions: list[_Asked]) -> _Asked | None:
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
