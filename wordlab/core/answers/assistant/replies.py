"""The lists of answers in a language model's reply, however it is laid out. A reply is only ever text."""

import re
from collections.abc import Sequence
from typing import NamedTuple

from wordlab.core.answers.assistant.items import Names, answers_of, one_or_several, plain
from wordlab.core.answers.assistant.json_replies import json_values, lists_in, words_in
from wordlab.core.answers.own_lists import distinct
from wordlab.words.frequencies import frequency

LONGEST_REPLY = 1_000_000  # characters
LONGEST_LINE = 10_000
MOST_ANSWERS = 150  # for one topic
FEWEST_UNNAMED = 3  # answers, for a reply that names no topic to count as a list

_THOUGHT = re.compile(r"<(think|thinking|reasoning)>.*?(?:</\1>|\Z)", re.DOTALL)
_MARKER = re.compile(r"(\s*)(?:> ?)*(#+ ?|[-*+–]\s+|[•◦▪]\s*)?(\*\*)?(\d{1,4}[.)]\s+)?(\*\*)?")
_RULE = re.compile(r"[\s|:=_*~—–-]*|\s*(?:```|~~~).*")
_SEPARATOR = re.compile(r"[:：=→—?]|\s[-–]+>?\s|[.,](?=\s)|,")
_TOPIC_LABEL = re.compile(r"(?:topic|category|question|prompt)(?: ?#?\d+)?\s?[:.–—-]\s*", re.IGNORECASE)
_ANSWERS_LABEL = re.compile(
    r"(?:(?:top |common |likely |likeliest |more )?(?:answers?|words)|more|(?:by|per|other) letters?)\s?:\s*",
    re.IGNORECASE,
)
_MENTION = re.compile(r'[^:"“]{0,80}?(?:["“](?P<quoted>[^"”]+)["”][^:]{0,60}|\b[Ff]or (?P<after_for>[^:"“]+)):')
_LEAD_IN = re.compile(r"\W*(?:sure|here|okay|certainly)", re.IGNORECASE)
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


def read_lists(text: str, topics: Sequence[str], language: str) -> dict[str, list[str]]:
    """The answers that a reply gives for each of these topics that it names."""
    text = _spoken_part(text)
    names = Names(topics, language)
    lists = _from_json(text, names) or _from_lines(text, names)
    _drop_broken_word(lists, text, language)
    return {topic: kept for topic, words in lists.items() if (kept := _tidied(words, topic))}


def read_list(text: str, topic: str, language: str, cut_off: bool = False) -> list[str]:
    """The answers in a reply about one topic, which it need not name."""
    text = _spoken_part(text)
    names = Names([topic], language)
    if in_json := _from_json(text, names).get(topic):
        return _tidied(in_json, topic)
    words = _from_lines(text, names).get(topic) or _unnamed(text, topic, names)
    return _tidied(words[:-1] if cut_off else words, topic)


def _spoken_part(text: str) -> str:
    if len(text) > LONGEST_REPLY:
        raise ValueError(f"The reply has {len(text):,} characters. Paste it in parts of under {LONGEST_REPLY:,}.")
    return _THOUGHT.sub("", text.lstrip("\ufeff"))


def _tidied(words: list[str], topic: str) -> list[str]:
    return distinct(word for word in words if word.casefold() != topic.casefold())[:MOST_ANSWERS]


def _from_json(text: str, names: Names) -> dict[str, list[str]]:
    lists: dict[str, list[str]] = {}
    for value in json_values(text):
        for topic, words in lists_in(value, names):
            if words:
                lists.setdefault(topic, []).extend(words)
    return lists


def _from_lines(text: str, names: Names, topic: str | None = None) -> dict[str, list[str]]:
    reader = _LineReader(names, topic)
    for line in text.splitlines():
        reader.read(line[:LONGEST_LINE])
    return {topic: words for topic, words in reader.lists.items() if words}


def _unnamed(text: str, topic: str, names: Names) -> list[str]:
    """A bare list: an array, lines, or a run of words after "Here are some:"."""
    arrays = [value for value in json_values(text) if isinstance(value, list)]
    words = words_in(arrays[:1]) or _from_lines(text, names, topic).get(topic, [])
    lead_in, colon, rest = text.partition(":")
    if len(words) < FEWEST_UNNAMED and colon and ":" not in rest and _LEAD_IN.match(lead_in):
        words = answers_of(rest)
    return words if len(distinct(words)) >= FEWEST_UNNAMED else []


def _drop_broken_word(lists: dict[str, list[str]], text: str, language: str) -> None:
    """A reply that was cut off may end in half a word: its last list is the shortest, and ends in no known word."""
    if len(lists) < 2:
        return
    *earlier, last = lists.values()
    stops_short = text.rstrip().endswith(last[-1]) and len(last) < min(map(len, earlier))
    if stops_short and frequency(last[-1].split()[-1].lower(), language) < 1e-7:
        last.pop()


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
        elif label := _ANSWERS_LABEL.match(text):
            self._add_run(text[label.end() :])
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
        words = answers_of(text)
        if self.complete or text.endswith(":") or self.item_look not in (None, _PLAIN):
            return
        if self.item_look and self.after_gap and len(words) < FEWEST_UNNAMED:
            self.complete = True
        elif len(words) >= FEWEST_UNNAMED and not re.search(r"[!?]|: |\s[-–—]\s", text):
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
                if not starts_a_run and (topic := self.names.meant(line[:start])):
                    return Heading(topic, _after(_ANSWERS_LABEL, line[end:].strip()))
        mention = _MENTION.match(text)
        if mention and (topic := self.names.meant(mention["quoted"] or mention["after_for"])):
            return Heading(topic, text[mention.end() :].strip())
        return None

    def _is_item(self, look: Look) -> bool:
        """Whether a line that names a topic is only an answer, as "- pets" may be in a deck that has "Pets"."""
        is_listed = look.numbered or look.marker == "-"
        return bool(self.topic) and is_listed and look != self.heading_look and self.item_look in (None, look)

    def _is_other_heading(self, look: Look, text: str) -> bool:
        """Whether a line starts on something that is not one of the topics."""
        has_words = bool(self.lists.get(self.topic or ""))
        if text.endswith(":") or _TOPIC_LABEL.match(text):
            return has_words
        if look == _PLAIN:
            return has_words and ": " in text and self.item_look is None
        is_title = look.marker == "#" or (look.bold and not look.marker and not look.numbered)
        like_a_heading = look == self.heading_look and look != self.item_look
        return has_words and (is_title or like_a_heading)

    def _read_row(self, line: str) -> bool:
        """Read a row of a table, and say whether it was one."""
        cells = [plain(cell) for cell in re.split(r"[|\t]", line.strip().strip("|"))]
        if line.lstrip().startswith("|") and not line.rstrip().endswith("|"):
            cells[-1] = cells[-1].rpartition(",")[0]  # the row was cut off
        topics = [self.names.meant(_look_and_text(cell)[1]) for cell in cells]
        named = [index for index, topic in enumerate(topics) if topic]
        if len(named) > 1 and len(named) >= len(cells) - 1 and not self.lists:
            self.columns = topics
        elif self.columns:
            for topic, cell in zip(self.columns, cells):
                self.topic = topic
                self._add(answers_of(cell))
        elif named and named[0] <= 1:
            self._open(topics[named[0]], None)
            self._add_run(", ".join(cell for cell in cells[named[0] + 1 :] if not cell.isdecimal()))
        elif self.heading_look is None and line.lstrip().startswith("|"):
            self.topic = None if cells[0] else self.topic
            self._add(answers_of(", ".join(cells)))
        elif line.lstrip().startswith("|"):
            self._add(answers_of(cells[1]) if len(cells) > 1 and len(cells[0]) <= 3 and cells[0] != "#" else [])
        else:
            return False
        return True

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


def _look_and_text(line: str) -> tuple[Look, str]:
    start = _MARKER.match(line)
    assert start  # every part of the pattern is optional
    indent, marker, bold, number, bold_after_number = start.groups()
    marker = "" if not marker else "#" if marker.startswith("#") else "-"
    look = Look(len(indent) > 1 and bool(marker or number), marker, bool(number), bool(bold or bold_after_number))
    return look, plain(line[start.end() :])


def _after(label: re.Pattern[str], text: str) -> str:
    found = label.match(text)
    return text[found.end() :] if found else text
