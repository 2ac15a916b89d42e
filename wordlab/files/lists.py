"""Words or topics from a file or from typed text, where no deck is wanted."""

import re
from dataclasses import replace

from wordlab.core.answers.table import TOPIC
from wordlab.core.errors import DeckError
from wordlab.core.tables import Column, Row, Rows, Table
from wordlab.core.vocabulary import WORD_LIST
from wordlab.files.formats.contents import sheets_of
from wordlab.files.options import Options
from wordlab.files.reading import Import
from wordlab.files.tables.reading import TableReading
from wordlab.files.tables.targets import Target
from wordlab.words.spelling import checked_code, spelling
from wordlab.words.wordlist import Entry, division

TOPIC_LIST = Table("topics", (TOPIC, Column("answers", aliases=("answer", "words", "examples"))))


def read_words(content: bytes | str, language: str, name: str = "The list", **options: object) -> list[Entry]:
    """The different words of a list or a passage, in lower case, with any counts and divisions."""
    entries: dict[str, Entry] = {}
    for row in _rows(content, WORD_LIST, language, name, options):
        word = spelling(row["word"], checked_code(language))
        if word and (word not in entries or (row["syllables"] and not entries[word].syllables)):
            entries[word] = Entry(word, row["count"], division(row["syllables"]) or None)
    return list(entries.values())


def read_topics(content: bytes | str, language: str, name: str = "The list", **options: object) -> dict[str, str]:
    """Each topic of a list, with the answers that follow its colon or stand in the cells beside it."""
    return _topics_in(_rows(content, TOPIC_LIST, language, name, options))


def understand_list(content: bytes | str, name: str, table: Table, options: Options) -> Import[TableReading]:
    """A file as one table, whose rows are those of the one reading."""
    if table is TOPIC_LIST and isinstance(content, str):  # typed topics may hold commas, unless all are on one line
        if "\n" not in content.strip() and ":" not in content:
            content = re.sub("[,;\t]", "\n", content)
        if options.separator is None and "\t" not in content:
            options = replace(options, separator="")
    found = Import[TableReading](name)
    with found.attempt():
        found.sheets = sheets_of(content, name, options, table.name)
        found.readings = [TableReading(found.one_sheet(options.sheet), options, targets=[Target(table)])]
        found.readings[0].read()
    return found


def as_text(rows: Rows) -> str:
    """Words or topics, one on each line, as they would be typed."""
    if "topic" in rows.columns:
        return "\n".join(f"{topic}: {answers}" if answers else topic for topic, answers in _topics_in(rows).items())
    return "\n".join(map(_word_line, rows))


def _rows(content: bytes | str, table: Table, language: str, name: str, options: dict[str, object]) -> Rows:
    """Blank text is an empty list, and doubt is a Question."""
    if not isinstance(content, bytes | str):
        raise DeckError(f"{name}: expected text, not {type(content).__name__}. Paste a passage or a list.")
    if not content.strip():
        return Rows((), ())
    found = understand_list(content, name, table, Options.of({"language": checked_code(language)} | options))
    if found.error:
        raise found.error
    return found.readings[0].rows


def _word_line(row: Row) -> str:
    """Dots divide a word, since hyphens might be read back as its spelling."""
    divided = row["word"].isalpha() and row["syllables"].replace("-", "·")
    return divided or row["word"]


def _topics_in(rows: Rows) -> dict[str, str]:
    topics = {}
    for row in rows:
        topic, _, answers = row.pop("topic").partition(":")
        beside = [cell for column, cell in row.items() if column == "answers" or column.startswith("column ")]
        listed = [text.strip() for text in (answers, *beside) if re.search(r"[^\W\d]", text)]
        if topic.strip():
            topics[topic.strip()] = ", ".join(listed)
    return topics
