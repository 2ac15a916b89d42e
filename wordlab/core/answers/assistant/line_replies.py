"""Lists of answers in lines of text: under headings, as bullets or numbers, in runs with commas, or in a table."""

import re
from typing import NamedTuple

from wordlab.core.answers.assistant.items import Names, answers_of, one_or_several, plain

LONGEST_LINE = 10_000  # characters
FEWEST_UNNAMED = 3  # answers, for a run that names no topic to count as a list
_LONGEST_ROW_LABEL = 3  # characters, as in "10." and "X/Y"

_MARKER = re.compile(r"(\s*)(?:> ?)*(#+ ?|[-*+–]\s+|[•◦▪]\s*)?(\*\*)?(\d{1,4}[.)]\s+|(?:\d\ufe0f?\u20e3)+\s*)?(\*\*)?")
_RULE = re.compile(r"[\s|:=_*~—–-]*|\s*(?:```|~~~).*")
_SEPARATOR = re.compile(r"[:：=→—?]|\s[-–]+>?\s|[.,](?=\s)|,")
_TOPIC_LABEL = re.compile(r"(?:topic|category|question|prompt)(?: ?#?\d+)?\s?[:.–—-]\s*", re.IGNORECASE)
_ANSWERS_LABEL = re.compile(
    r"(?:(?:top |common |likely |likeliest |more )?(?:answers?|words)|more|(?:by|per|other) letters?)\s?:\s*",
    re.IGNORECASE,
)
_MENTION = re.compile(r'[^:"“]{0,80}?(?:["“](?P<quoted>[^"”]+)["”][^:]{0,60}|\b[Ff]or (?P<after_for>[^:"“]+)):')
_LETTER_LABEL = re.compile(r"\w{1,2}(?:/\w)?\s?(?::|[-–—] )")


class Look(NamedTuple):
    """How a line is set. The items of one list look alike, and so do the headings of one reply."""

    indented: bool
    marker: str
    numbered: bool
    bold: bool


class Heading(NamedTuple):
    topic: str
    rest: str  # any answers on the same line


_PLAIN = Look(False, "", False, False)


def lists_in_lines(text: str, names: Names, topic: str | None = None) -> dict[str, list[str]]:
    """Each topic's words. Any that come before the first heading belong to `topic`."""
    reader = _LineReader(names, topic)
    for line in text.splitlines():
        reader.read(line[:LONGEST_LINE])
    return {topic: words for topic, words in reader.lists.items() if words}


class _LineReader:
    """Follows headings, lists and tables down a reply. Whatever belongs to no known topic is passed over."""

    def __init__(self, names: Names, topic: str | None) -> None:
        self.names = names
        self.lists: dict[str, list[str]] = {}
        self.topic = topic
        self.heading_look: Look | None = None
        self.item_look: Look | None = None
        self.complete = False  # the topic's answers came as one run, so a further line is likely to be chatter
        self.after_gap = False
        self.columns: list[str | None] = []  # each column's topic, in a table with topics across the top

    def read(self, line: str) -> None:
        if _RULE.fullmatch(line):
            self.after_gap = True
            return
        is_row = line.lstrip().startswith("|") or "\t" in line.strip() or " | " in line
        if not (is_row and self._read_row(line)):
            self._read_text(*_look_and_text(line))
        self.after_gap = False

    def _read_text(self, look: Look, text: str) -> None:
        heading = self._heading(text)
        if heading and not (self._is_item(look) and len(answers_of(heading.rest)) <= 1):
            self._open(heading.topic, look)
            self._add_run(heading.rest)
        elif _ANSWERS_LABEL.match(text):
            self._add_run(_after(_ANSWERS_LABEL, text))
        elif _LETTER_LABEL.match(text) and self.topic:
            self._add(answers_of(text))
        elif self._is_other_heading(look, text):
            self.topic = None
        elif look == _PLAIN:
            self._read_plain(text)
        elif self.item_look in (None, look, look._replace(bold=not look.bold)):
            self.item_look = look
            self._add(one_or_several(text))

    def _read_plain(self, text: str) -> None:
        """A line with no bullet or number may be a run of answers, one answer, or chatter."""
        words = answers_of(text)
        if self.complete or text.endswith(":") or self.item_look not in (None, _PLAIN):
            return
        if self.item_look and self.after_gap and len(words) < FEWEST_UNNAMED:
            self.complete = True
        elif len(words) >= FEWEST_UNNAMED and not _is_chatter(text, words):
            self._add_run(text)
        elif not text.endswith((".", "!", "?")) or re.search(r"\s[-–—]\s", text):
            self.item_look = _PLAIN
            self._add(one_or_several(text))

    def _heading(self, text: str) -> Heading | None:
        """A line as the longest topic that it starts with, and what follows that."""
        for line in dict.fromkeys([text, _after(_TOPIC_LABEL, text)]):
            cuts = [cut.span() for cut in _SEPARATOR.finditer(line, 0, self.names.longest)]
            for start, end in [(len(line), len(line)), *reversed(cuts)]:
                starts_a_run = line[start:end] == "," and self.topic and not self.lists.get(self.topic)
                topic = None if starts_a_run else self.names.meant(line[:start])
                if topic:
                    return Heading(topic, _after(_ANSWERS_LABEL, line[end:].strip()))
        return self._mentioned(text)

    def _mentioned(self, text: str) -> Heading | None:
        """A heading that is a sentence, as "Here are some answers for Fruits:" is."""
        mention = _MENTION.match(text)
        if mention is None:
            return None
        topic = self.names.meant(mention["quoted"] or mention["after_for"])
        return Heading(topic, text[mention.end() :].strip()) if topic else None

    def _is_item(self, look: Look) -> bool:
        """Whether a line that names a topic is only an answer, as "- pets" may be in a deck that has "Pets"."""
        is_listed = look.numbered or look.marker == "-"
        return bool(self.topic) and is_listed and look != self.heading_look and self.item_look in (None, look)

    def _is_other_heading(self, look: Look, text: str) -> bool:
        """Whether a line starts on something that is not one of the topics."""
        has_words = bool(self.lists.get(self.topic or ""))
        if text.endswith(":") or _TOPIC_LABEL.match(text) or self.names.nearly_meant(text):
            return has_words
        if look == _PLAIN:
            return has_words and ": " in text and self.item_look is None
        is_title = look.marker == "#" or (look.bold and not look.marker and not look.numbered)
        like_a_heading = look == self.heading_look and look != self.item_look
        return has_words and (is_title or like_a_heading)

    def _read_row(self, line: str) -> bool:
        """Read a row of a table, and say whether it was one."""
        cells = [plain(cell) for cell in re.split(r"[|\t]", line.strip().strip("|"))]
        is_ruled = line.lstrip().startswith("|")
        if is_ruled and not line.rstrip().endswith("|"):
            cells[-1] = cells[-1].rpartition(",")[0]  # the row was cut off
        topics = [self.names.meant(_look_and_text(cell)[1]) for cell in cells]
        named = [index for index, topic in enumerate(topics) if topic]
        if len(named) > 1 and len(named) >= len(cells) - 1 and not self.lists:
            self.columns = topics
        elif self.columns:
            for topic, cell in zip(self.columns, cells):
                self.topic = topic
                self._add(answers_of(cell))
        elif named and named[0] <= 1:  # a number may stand before the topic
            self._open(topics[named[0]], None)
            self._add_run(", ".join(cell for cell in cells[named[0] + 1 :] if not cell.isdecimal()))
        elif is_ruled:
            self._read_unnamed_row(cells)
        else:
            return False
        return True

    def _read_unnamed_row(self, cells: list[str]) -> None:
        """In a table of topics, a row with an empty first cell goes on. Under a heading, rows are ranks or letters."""
        if self.heading_look is None:
            self.topic = None if cells[0] else self.topic
            self._add(answers_of(", ".join(cells)))
        elif len(cells) > 1 and len(cells[0]) <= _LONGEST_ROW_LABEL and cells[0] != "#":
            self._add(answers_of(cells[1]))

    def _open(self, topic: str | None, look: Look | None) -> None:
        self.topic = topic
        self.heading_look = look
        self.item_look = None
        self.complete = False
        self.columns = []

    def _add_run(self, text: str) -> None:
        words = answers_of(text)
        self._add(words)
        self.complete = bool(words) and not text.endswith(",")

    def _add(self, words: list[str]) -> None:
        if self.topic:
            self.lists.setdefault(self.topic, []).extend(words)


def _is_chatter(text: str, words: list[str]) -> bool:
    """Whether a line with commas is a sentence. A run of titles may exclaim or ask too, as "Mamma Mia!" does."""
    are_titles = not any(word[0].islower() for word in words)
    exclaims = bool(re.search(r"[!?]", text)) and not are_titles
    return exclaims or bool(re.search(r": |\s[-–—]\s", text))


def _look_and_text(line: str) -> tuple[Look, str]:
    start = _MARKER.match(line)
    assert start  # every part of the pattern is optional
    indent, marker, bold, number, bold_after_number = start.groups()
    look = Look(
        indented=len(indent) > 1 and bool(marker or number),
        marker=_kind_of_marker(marker or ""),
        numbered=bool(number),
        bold=bool(bold or bold_after_number),
    )
    return look, plain(line[start.end() :])


def _kind_of_marker(marker: str) -> str:
    """Every depth of heading is "#", and every sort of bullet is "-"."""
    if not marker:
        return ""
    return "#" if marker.startswith("#") else "-"


def _after(label: re.Pattern[str], text: str) -> str:
    """The text without this label, if it starts with it."""
    found = label.match(text)
    return text[found.end() :] if found else text
